"""What the coach says during a game. It knows only the player's view."""

from perudo_edu.course.play import coach
from perudo_edu.course.play.words import what_is_needed
from perudo_edu.game import View
from perudo_edu.text import Language
from perudo_edu.text.narration import Names, seat_name
from perudo_edu.text.working import headline
from perudo_edu.views.charts import chart
from perudo_edu.views.dice import bid_chip
from perudo_edu.views.html import Child, h
from perudo_edu.views.odds import full_working, options_table, tail_figure
from perudo_edu.views.parts import aside, more


def chance_on_button(t: Language, view: View, move: coach.Weighable) -> Child:
    chance = t.percent(coach.option_of(view, move).success, 0)
    return " ", h("small", t("{chance} right", chance=chance))


def coaching(
    t: Language, view: View, names: Names, round_number: int, helps: bool, phase: str
) -> Child:
    """The bids of the round on the table and, if it ``helps``, the coach's word on the last."""
    bids = (
        h("li", h("span", seat_name(t, names[seat])), " ", bid_chip(t, bid, view.rules))
        for seat, bid, _ in view.bids
    )
    return (
        h("h2", t("Round {number}", number=round_number)),
        h("div.pe-stack", helps and view.bid is not None and _odds(t, view, phase)),
        h("ol.pe-log", bids, aria_label=t("The bids so far"))
        if view.bids
        else aside(t("No bid yet.")),
    )


def _odds(t: Language, view: View, phase: str) -> Child:
    odds = view.odds()
    options = coach.options(view) if phase == "move" else []
    caption = t("Dark bars make the bid true.")
    return (
        phase == "reveal" and aside(t("Before the cups came up:")),
        h("p", headline(t, odds), " ", what_is_needed(t, view)),
        aside(t("Judged by the dice in sight, with the hidden ones taken as fair.")),
        bool(options)
        and more(
            t("Show the working"),
            chart(t, tail_figure(t, odds), caption, height=220),
            full_working(t, odds),
            options_table(t, options, view.rules),
        ),
    )
