"""Paths of hits and misses: as a row, as a tree, and folded into Pascal's triangle."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from perudo_edu.binomial import Binomial
from perudo_edu.course.exactly.model import Path, paths
from perudo_edu.text import Language
from perudo_edu.views import theme
from perudo_edu.views.dice import die
from perudo_edu.views.html import Child, Html, h, join

HIT, MISS = "✓", "✗"
_WIDTH, _LEVEL, _TOP = 360, 58, 16


def trial(t: Language, hit: bool) -> Html:
    """A die of which only one thing matters: whether it counts."""
    picture = die(t, HIT if hit else MISS, "lit" if hit else "plain")
    return h("span.pe-trial", picture, role="img", aria_label=t("hit") if hit else t("miss"))


def path_row(t: Language, path: Path) -> Html:
    return h("span.pe-dice", (trial(t, hit) for hit in path))


def _place(path: Path, n: int, fold: float) -> tuple[float, float]:
    """Where a path ends: in its own place in the tree, or, folded, by its number of hits alone."""
    depth = len(path)
    index = sum(hit << shift for shift, hit in enumerate(reversed(path)))
    in_tree = (index + 0.5) / 2**depth
    in_triangle = 0.5 + (sum(path) - depth / 2) / (n + 1)
    return round(_WIDTH * (in_tree + fold * (in_triangle - in_tree)), 1), _TOP + _LEVEL * depth


def _label(x: float, y: float, words: str, size: int = 12, **style: object) -> Html:
    return h("text", words, x=x, y=y + size / 3, font_size=size, text_anchor="middle", **style)


def _branches(t: Language, n: int, k: int, fold: float, p: Fraction | None) -> Iterator[Html]:
    every = [path for depth in range(1, n + 1) for path in paths(depth)]

    def wanted(path: Path) -> bool:
        return sum(path) <= k <= sum(path) + n - len(path)

    for path in sorted(every, key=wanted):  # dark lines last, to lie on top
        (x1, y1), (x2, y2) = _place(path[:-1], n, fold), _place(path, n, fold)
        colour, width = (theme.FELT, 3) if wanted(path) else (theme.SAND, 1.5)
        yield h("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, stroke_width=width)
    for path in every if p and n <= 3 else ():
        assert p
        (x1, y1), (x2, y2) = _place(path[:-1], n, fold), _place(path, n, fold)
        aside = 13 if path[-1] else -13
        lift = 9 if len(path) == 1 else 3
        yield _label((x1 + x2) / 2 + aside, (y1 + y2) / 2 - lift, str(p if path[-1] else 1 - p), 11)


def _node(x: float, y: float, words: str, lit: bool, size: int) -> Html:
    fill = theme.AMBER if lit else theme.CARD
    box = {"x": x - size / 2, "y": y - size / 2, "width": size, "height": size, "rx": size / 4}
    return join(
        h("rect", fill=fill, stroke=theme.INK, **box),
        _label(x, y, words, size * 2 // 3, font_weight=700),
    )


def tree(t: Language, n: int, k: int, fold: float = 0, p: Fraction | None = None) -> Html:
    """The tree of ``n`` trials, dark along the paths with ``k`` hits.

    As ``fold`` goes from 0 to 1, points with equally many hits slide together. With ``p`` the
    branches carry their chances.
    """
    if fold < 1:
        nodes = [
            _node(*_place(path, n, fold), HIT if path[-1] else MISS, path[-1], 18)
            for depth in range(1, n + 1)
            for path in paths(depth)
        ]
        nodes.append(h("circle", cx=_WIDTH / 2, cy=_TOP, r=4, fill=theme.INK))
    else:
        nodes = [
            _node(
                *_place((True,) * hits + (False,) * (depth - hits), n, 1),
                str(comb(depth, hits)),
                (depth, hits) == (n, k),
                26,
            )
            for depth in range(n + 1)
            for hits in range(depth + 1)
        ]
    ends = {_place(path, n, fold): sum(path) for path in paths(n)} if fold in (0, 1) else {}
    totals = (
        _label(x, y + 28, str(hits), 14, font_weight=800 if hits == k else 400)
        for (x, y), hits in ends.items()
    )
    bottom = _TOP + _LEVEL * n
    return h(
        "svg.pe-tree",
        _branches(t, n, k, fold, p),
        nodes,
        totals,
        _label(_WIDTH / 2, bottom + 48, t("Number of hits"), fill=theme.SOFT),
        viewBox=f"0 0 {_WIDTH} {bottom + 58}",
        fill=theme.INK,
        role="img",
        aria_label=t(
            "A tree of {n} trials. Paths with {k} hits: {ways}.", n=n, k=k, ways=comb(n, k)
        ),
    )


def coefficient(n: int | str, k: int | str) -> Html:
    """n over k, in tall brackets."""
    stack = h("span", h("span", str(n)), h("span", str(k)))
    return h("span.pe-choose", stack, role="img", aria_label=f"C({n}, {k})")


def three_factors(t: Language, model: Binomial, k: int) -> Html:
    """The binomial formula with its numbers put in, each factor named."""
    n, p = model.n, model.p

    def factor(value: Child, meaning: str) -> Html:
        return h("span.pe-factor", h("span", value), h("small", meaning))

    def power(base: Fraction, exponent: int) -> Child:
        return f"({t.fraction(base)})", h("sup", str(exponent))

    ways = comb(n, k)
    return h(
        "p.pe-formula.pe-factors",
        factor(coefficient(n, k), t.plural("{n} path", "{n} paths", ways)),
        h("span", "·"),
        factor(power(p, k), t.plural("{n} hit", "{n} hits", k)),
        h("span", "·"),
        factor(power(1 - p, n - k), t.plural("{n} miss", "{n} misses", n - k)),
    )
