"""Paths through a tree of trials, and draws that are not put back."""

from fractions import Fraction
from itertools import product
from math import comb

from perudo_edu.text import Language, terms
from perudo_edu.text.calculation import in_fractions

#: One way that a run of trials can go: True for a hit.
Path = tuple[bool, ...]


def paths(n: int) -> list[Path]:
    """Every path through ``n`` trials, in the order of a tree with misses to the left."""
    return list(product((False, True), repeat=n))


def path_chance(n: int, k: int, p: Fraction) -> Fraction:
    """The chance of any one path with ``k`` hits in ``n`` trials."""
    return p**k * (1 - p) ** (n - k)


def without_replacement(good: int, bad: int, draws: int, k: int) -> Fraction:
    """The chance of exactly ``k`` good ones when what is drawn is not put back."""
    return Fraction(comb(good, k) * comb(bad, draws - k), comb(good + bad, draws))


def path_product(t: Language, path: Path, p: Fraction) -> str:
    """``1/3 · 1/3 · 2/3 = 2/27``."""
    return in_fractions(t, terms.product(p if hit else 1 - p for hit in path))
