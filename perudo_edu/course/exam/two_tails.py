"""A two-tailed critical region by either school convention, and the questions on it."""

from dataclasses import dataclass
from operator import add

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.exercises import Question, Wording, chance, choice, count
from perudo_edu.exercises.rounding import binomial_chances, from_rounded
from perudo_edu.exercises.story import Said
from perudo_edu.exercises.working import cumulative_table, from_table, table_chance
from perudo_edu.inference.significance import BinomialTest
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import Printer
from perudo_edu.text.terms import Figure, about


@dataclass(frozen=True, slots=True)
class Region:
    """Each tail has at most half of ``level`` or, if ``nearest``, as near to half as it can."""

    null: Binomial
    level: float
    nearest: bool

    def tail(self, upper: bool) -> Event:
        test = BinomialTest(self.null, "either", self.level)
        within = Event("at-least", test.upper) if upper else Event("at-most", test.lower)
        if not self.nearest:
            return within
        both = within, widened(within, 1)
        return min(both, key=lambda tail: abs(tail.chance(self.null) - self.level / 2))

    @property
    def tails(self) -> tuple[Event, Event]:
        return self.tail(False), self.tail(True)

    @property
    def size(self) -> float:
        return size_between(self.null, *(tail.k for tail in self.tails))

    @property
    def fair_to_ask(self) -> bool:
        """Both tails have counts to spare, and a four-place table settles where they end."""
        for tail in self.tails:
            gaps = [widened(tail, step).chance(self.null) - self.level / 2 for step in (-1, 0, 1)]
            ties = [abs(gaps[1]) - abs(gap) for gap in gaps[::2]]
            if not 2 <= tail.k <= self.null.n - 2 or min(map(abs, gaps + ties)) < 0.001:
                return False
        return abs(self.size * 1000 % 1 - 0.5) > 0.15


def widened(tail: Event, counts: int) -> Event:
    return Event(tail.relation, tail.k + (counts if tail.relation == "at-most" else -counts))


def size_between(null: Binomial, lower: float, upper: float) -> float:
    """The chance of the region X ≤ ``lower`` or X ≥ ``upper``."""
    return null.at_most(int(lower)) + null.at_least(int(upper))


def sizes_between(null: Binomial, lower: float, upper: float) -> set[float]:
    """The same, with each tail rounded or read from a table."""
    tails = Event("at-most", int(lower)), Event("at-least", int(upper))
    return from_rounded(add, *(binomial_chances(null, tail) for tail in tails))


def size_in_percent(region: Region) -> tuple[Figure, Figure, Figure]:
    """The two tails and their sum, as percentages to two decimals."""
    below, above = (about(tail.chance(region.null), 2, "percent") for tail in region.tails)
    return below, above, (below + above).rounded(2, "percent")


def rule(t: Language, region: Region) -> str:
    half = t.percent(region.level / 2, 1)
    if region.nearest:
        return t("The chance of each tail is to be as near as possible to {half}.", half=half)
    return t("The chance of each tail is to be at most {half}.", half=half)


def written(t: Language, region: Region) -> str:
    lower, upper = region.tails
    return t("X ≤ {lower} or X ≥ {upper}", lower=lower.k, upper=upper.k)


def which_edge(t: Language, upper: bool) -> str:
    if upper:
        return t("The upper tail of the critical region is X ≥ k. Find k.")
    return t("The lower tail of the critical region is X ≤ k. Find k.")


def edge_of(region: Region, upper: bool, ask: Said) -> Question:
    null, tail = region.null, region.tail(upper)
    first = tail.k - upper - 1 - null.n // 5 % 3

    def words(t: Language, answer: float) -> Wording:
        half = region.level / 2
        near = [from_table(t, null, widened(tail, step), half) for step in (-1, 0, 1)]
        if region.nearest:
            other_rule = t("Kept a tail under half the level, where the nearest was asked")
        else:
            other_rule = t("Took the tail nearest to half the level, though it is above it")
        return Wording(
            question=ask(t),
            table=cumulative_table(t, null, first, first + 4),
            hints=[
                t("Work out the chance of a few tails, and compare each with half the level."),
                t("Try one: {working}.", working=near[2]),
            ],
            solution=[notation.distribution(t, null), *near, rule(t, region)],
            mistakes={
                "other-rule": t(
                    "That is the edge by the other convention. {rule}", rule=rule(t, region)
                ),
                "whole-level": t("That gives this tail the whole level. Each tail gets half."),
                "too-wide": t("That tail is too large: {working}.", working=near[2]),
                "too-narrow": t("That tail is too small: {working}.", working=near[0]),
            },
            names={
                "other-rule": other_rule,
                "whole-level": t("Gave one tail the whole level in a two-sided test"),
                "too-wide": t("Made the critical region one count too large"),
                "too-narrow": t("Made the critical region one count too small"),
            },
            asked=(null, tail),
        )

    mistakes = {
        "other-rule": Region(null, region.level, not region.nearest).tail(upper).k,
        "whole-level": Region(null, 2 * region.level, region.nearest).tail(upper).k,
        "too-wide": widened(tail, 1).k,
        "too-narrow": widened(tail, -1).k,
    }
    problem = count(tail.k, {}).also(mistakes).written_as("≥" if upper else "≤", end=null.n)
    return problem.worded(words)


def size_of(region: Region, ask: Said, with_table: bool = True) -> Question:
    null, (lower, upper) = region.null, region.tails

    def words(t: Language, answer: float) -> Wording:
        ends = (cumulative_table(t, null, first, first + 1) for first in (lower.k, upper.k - 1))
        table = [low + high[1:] for low, high in zip(*ends, strict=True)]
        below, above = table_chance(null, lower), table_chance(null, upper)
        added = (below + above).about(4)
        show = Printer(t, added.rounded(3))
        return Wording(
            question=ask(t),
            table=table if with_table else (),
            hints=[t("Add the chances of the two tails, as they are if H₀ is true.")],
            solution=[
                notation.distribution(t, null),
                show.line(below, notation.symbol(lower), unfold=True),
                show.line(above, notation.symbol(upper), unfold=True),
                show.line(added),
            ],
            mistakes={
                "nominal": t(
                    "That is the level aimed at. Counts are whole, so the tails do not fill it"
                    " exactly."
                ),
                "lower-only": t("That is the lower tail alone. Add the upper one."),
                "upper-only": t("That is the upper tail alone. Add the lower one."),
                "edge-left-out": t(
                    "The upper tail includes {k}: {working}.",
                    k=upper.k,
                    working=f"{notation.symbol(upper)} = {notation.as_cumulative(upper, null.n)}",
                ),
            },
            names={
                "nominal": t("Gave the level aimed at in place of the actual size"),
                "lower-only": t("Left the upper tail out of the actual size"),
                "upper-only": t("Left the lower tail out of the actual size"),
                "edge-left-out": t("Left the critical value out of the upper tail"),
            },
        )

    lesser = {
        "edge-left-out": size_between(null, lower.k, upper.k + 1),
        "lower-only": lower.chance(null),
        "upper-only": upper.chance(null),
    }
    problem = chance(region.size, {"nominal": region.level}).also(lesser)
    return problem.also_reached(lambda: sizes_between(null, lower.k, upper.k)).worded(words)


def option_for(rejects: bool) -> int:
    """The number of the right option of a ``decision``."""
    return 1 if rejects else 2


def decision(rejects: bool, ask: Said, reason: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        return Wording(
            question=ask(t),
            options={"reject": t("Reject H₀"), "keep": t("Do not reject H₀")},
            hints=[t("H₀ is rejected when the result would be rare if H₀ were true.")],
            solution=[reason(t)],
            mistakes=dict.fromkeys(("reject", "keep"), reason(t)),
            names={
                "reject": t("Rejected H₀, though the result is not significant"),
                "keep": t("Kept H₀, though the result is significant"),
            },
        )

    return choice("reject" if rejects else "keep", ("reject", "keep")).worded(words)
