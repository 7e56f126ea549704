"""Pictures of Bayes' rule: cups to count, a tree of cases, and chances before and after."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product

from perudo_edu.binomial import Binomial
from perudo_edu.course.bayes.model import Bidder, Clue
from perudo_edu.inference.simulation import hits
from perudo_edu.rules import FACES, PERUDO
from perudo_edu.text import Language, calculation
from perudo_edu.text.terms import about
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure, level_line
from perudo_edu.views.dice import counted_die, die
from perudo_edu.views.html import Html, h
from perudo_edu.views.traces import line

CUPS = len(FACES) ** 2


def cups_grid(t: Language, bidder: Bidder, raised: bool) -> Html:
    """All cups of two dice, marked by what ``bidder`` does. ``raised`` empties the quiet ones."""
    honest, _, bluffs, quiet = bidder.clue.out_of(CUPS)
    faces = sorted(FACES, key=lambda face: -hits([face], bidder.face))
    weak = iter(["bluff"] * int(bluffs) + ["quiet"] * int(quiet))
    cups = []
    for cup in product(faces, repeat=2):
        does = "honest" if hits(cup, bidder.face) >= bidder.least else next(weak)
        gone = raised and does == "quiet"
        dice = () if gone else (die(t, face, rules=PERUDO) for face in cup)
        cups.append(h(f"span.pe-does-{does}", dice, cls=gone and "pe-ruled-out"))
    key = {
        "honest": t("A hit, so B raises: {count}", count=honest),
        "bluff": t("No hit, but B bluffs: {count}", count=bluffs),
        "quiet": t("No hit, and no raise: {count}", count=quiet),
    }
    return h(
        "div.pe-all-cups",
        h("div.pe-cups-grid", cups, role="img", aria_label=t("B’s 36 possible cups")),
        h("ul.pe-cups-key", (h("li", h(f"span.pe-does-{k}"), words) for k, words in key.items())),
    )


def share_of_clues(t: Language, clue: Clue, cases: int) -> str:
    """``20 ÷ (20 + 8) ≈ 71.4%``."""
    rightly, _, wrongly, _ = (about(count) for count in clue.out_of(cases))
    return calculation.line(t, (rightly / (rightly + wrongly)).rounded(1, "percent"))


def tree(
    t: Language, clue: Clue, cases: int, root: str, facts: Sequence[str], clues: Sequence[str]
) -> Html:
    """``cases`` split by ``facts`` (true, false), then by ``clues`` (seen, not seen)."""

    def node(share: Fraction | None, size: Fraction, name: str, look: str = "") -> Html:
        branch = share is not None and h("span.pe-case-share", _share(t, share, cases))
        return h("div", branch, h("p.pe-case", h("b", t.number(size)), " ", name, cls=look))

    def limb(share: Fraction, seen: Fraction, name: str, look: str) -> Html:
        size = cases * share
        leaves = (
            node(seen, size * seen, clues[0], look),
            node(1 - seen, size * (1 - seen), clues[1]),
        )
        return h("li", node(share, size, name), h("ul", (h("li", leaf) for leaf in leaves)))

    limbs = (
        limb(clue.before, clue.if_true, facts[0], "pe-does-honest"),
        limb(1 - clue.before, clue.if_false, facts[1], "pe-does-bluff"),
    )
    return h("div.pe-cases", node(None, Fraction(cases), root), h("ul", limbs))


def _share(t: Language, share: Fraction, cases: int) -> str:
    """A branch's chance: in whole per cent if it can be, or else out of ``cases``."""
    return t.percent(share, 0) if (100 * share).denominator == 1 else f"{share * cases}/{cases}"


def face_weights(t: Language, weights: Mapping[int, Fraction | float], named: int) -> Html:
    """Each face over its weight, in a bid on the face ``named``."""
    faces = (
        h("li", counted_die(t, face, named, PERUDO, False), t.number(round(weight, 2)))
        for face, weight in weights.items()
    )
    return h("ul.pe-face-weights", faces, aria_label=t("The weight of each face in B’s cup"))


def shift_figure(
    t: Language, title: str, before: Binomial, after: Sequence[float], first: int, held: int = 0
) -> Figure:
    """Chances ``after`` a raise as bars, dark from ``first`` up, under those ``before`` as dots."""
    shown = range(min(before.n, round(before.mean + 3.5 * before.sd)) + 1)
    counts = [held + count for count in shown]
    colours = [theme.FELT if count >= first else theme.SAND for count in counts]
    bars = charts.chance_bars(t, counts, [after[k] for k in shown], colours)
    dots = charts.model_dots(t, counts, [before.exactly(k) for k in shown], t("Before the raise"))
    top = 0.85 if before.n <= PERUDO.dice_per_player else 0.25
    return charts.figure(
        t,
        [bars | {"showlegend": False}, dots],
        charts.count_axis(title, counts[0], counts[-1]) | {"ticks": "outside"},
        charts.percent_axis(t, top),
        legend=True,
    )


def watch_figure(
    t: Language, shares: dict[int, float], rounds: int, bayes: float, binomial: float
) -> Figure:
    """The share of true raises as the rounds go by, against the two predictions."""
    so_far = line(shares, charts.percents(list(shares.values())), theme.FELT, marker={"size": 5})
    so_far |= {"mode": "lines+markers", "hoverinfo": "x+text"}
    so_far["hovertext"] = [t.percent(share) for share in shares.values()]
    x = charts.value_axis(t("Rounds"), range=[0, 1.07 * rounds], nticks=4, showgrid=False)
    x |= {"separatethousands": True, "ticks": "outside"}
    heights = [22, 78, *(100 * share for share in shares.values())]
    reach = [min(heights) - 2, max(heights) + 2]
    chart = charts.figure(t, [so_far], x, charts.percent_axis(t) | {"range": reach})
    level_line(chart, bayes, t("Bayes: {chance}", chance=t.percent(bayes)))
    level_line(chart, binomial, t("Binomial: {chance}", chance=t.percent(binomial)), "dot")
    chart["layout"]["annotations"][-1] |= {"yanchor": "top", "yshift": -2}
    return chart
