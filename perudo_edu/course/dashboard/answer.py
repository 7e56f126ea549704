"""The answer at the top of the dashboard, and the line that says what it rests on."""

from perudo_edu.course.dashboard.rounds import Rounds
from perudo_edu.course.dashboard.waiting import waiting_for
from perudo_edu.game import View
from perudo_edu.odds import Odds
from perudo_edu.strategy.advice import Choice
from perudo_edu.text import Language, working
from perudo_edu.text.advice import move_name, read_chance
from perudo_edu.views.html import Child, Html, h


def _in_sight(t: Language, now: Odds) -> str:
    """The working for dice that are not all the reader's own."""
    values = {"held": now.held, "needed": now.needed, "p": now.hidden.p}
    if not now.needed:
        return t("{held} in sight, which is enough: the bid is certain.", held=now.held)
    if now.needed > now.hidden.n:
        return t(
            "Impossible: {held} in sight, {needed} more needed, but the hidden dice number {n}.",
            n=now.hidden.n,
            **values,
        )
    return t.plural(
        "{held} in sight, so the one hidden die must count, with a chance of {p}.",
        "{held} in sight, {needed} more needed among {n} hidden dice, each with a chance of {p}.",
        now.hidden.n,
        **values,
    )


def basis(table: Rounds, now: Odds) -> str:
    """One line on which dice the figures count."""
    t, holding = table.t, table.may_look and table.own
    if waiting := waiting_for(table):
        return waiting
    if holding and table.covered:
        return t("Your cup is covered. These are the chances for someone who cannot see it.")
    if holding and table.example:
        return t("Example: {working}", working=_in_sight(t, now))
    return working.in_one_line(t, now) if holding and not table.seen else _in_sight(t, now)


def answer(table: Rounds, view: View, line: str, best: Choice | None) -> Child:
    t, waiting, now = table.t, waiting_for(table), view.odds()

    def big(label: str, chance: float, cls: str) -> Html:
        return h("p", h("span", label), " ", h("b", "–" if waiting else t.percent(chance)), cls=cls)

    def fact(label: str, value: str | None) -> Html:
        return h("div", h("dt", label), h("dd", value if value and not waiting else "–"))

    exactly = t("Exactly") if table.calza_refusal() else t("Exactly (calza)")
    return (
        h(
            "div.pe-answer",
            big(t("At least {bid}", bid=t.bid(now.bid, now.rules)), now.at_least, "pe-true"),
            big(t("With the bids read"), read_chance(view, history=False), "pe-read"),
            big(exactly, now.exactly, "pe-exact"),
            role="status",
            cls=table.covered and "pe-onlooker",
        ),
        h("p.pe-working", line, cls=waiting and "pe-waiting", aria_live=waiting and "polite"),
        h(
            "dl.pe-facts-row",
            fact(t("Mean"), t.number(now.mean, 2)),
            fact(t("Highest bid ≥ 50%"), working.likely_bid(t, now)),
            fact(t("Advice"), move_name(t, best.move, now.rules) if best else None),
            cls=now.rules.reroll and "pe-long-advice",
        ),
    )
