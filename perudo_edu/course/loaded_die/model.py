"""Dice that may be loaded toward sixes. A seed settles which die it is, and all its rolls."""

from fractions import Fraction
from functools import lru_cache

from perudo_edu.game.dice import roll

FAIR = Fraction(1, 6)
#: The chance of a six, for each face of the die that picks the mystery die.
_BOX = (FAIR, FAIR, FAIR, Fraction(1, 4), Fraction(1, 4), Fraction(1, 3))


def chance_of_six(seed: int) -> Fraction:
    return _BOX[roll(seed, "which die", 1)[0] - 1]


def rolls(seed: int, count: int) -> list[int]:
    """The die's first rolls. Two fair dice make 36 cases, and its share of those are sixes."""
    sixes = 36 * chance_of_six(seed)
    cases = zip(roll(seed, "first", count), roll(seed, "second", count), strict=True)
    others = (face for face in roll(seed, "others", 2 * count + 200) if face != 6)
    return [6 if 6 * (first - 1) + second <= sixes else next(others) for first, second in cases]


def fair_rolls(seed: int, die: int, count: int) -> tuple[int, ...]:
    """The rolls of fair die number ``die``."""
    return roll(seed, f"fair die {die}", count)


@lru_cache(maxsize=256)
def fair_sixes(seed: int, dice: int, count: int) -> tuple[int, ...]:
    """How many of ``dice`` fair dice showed 0, 1, … sixes in ``count`` rolls each."""
    sixes = [fair_rolls(seed, die, count).count(6) for die in range(dice)]
    return tuple(sixes.count(k) for k in range(count + 1))
