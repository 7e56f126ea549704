"""What the coach says during a game. It knows only the player's view."""

from functools import lru_cache

from perudo_edu.course.play import coach
from perudo_edu.course.play.words import what_is_needed
from perudo_edu.game import Move, View
from perudo_edu.text import Language
from perudo_edu.text.advice import move_name, read_chance
from perudo_edu.text.narration import Names, seat_name
from perudo_edu.text.working import headline
from perudo_edu.views.advice import advice_working, choices_table
from perudo_edu.views.charts import chart
from perudo_edu.views.dice import bid_chip
from perudo_edu.views.html import Child, h
from perudo_edu.views.odds import full_working, tail_figure
from perudo_edu.views.parts import aside, more


def chance_on_button(t: Language, view: View, move: Move) -> Child:
    """Both chances of being right. The first alone would flatter a dudo."""
    choice = coach.choice_of(view, move)
    fair = t("{chance} right (fair dice)", chance=t.percent(choice.fair_chance, 0))
    read = t("{chance} with the bids read", chance=t.percent(choice.chance, 0))
    advised = choice == coach.advised(view)
    return " ", h("small.pe-chances", h("b", fair), " ", read, cls=advised and "pe-advised")


def advice_text(t: Language, view: View) -> str:
    best = coach.advised(view)
    if best is None:
        return t("The coach advises against calza.")
    return t("Coach: {move}.", move=move_name(t, best.move, view.rules, opening=not view.bids))


def coaching(
    t: Language, view: View, names: Names, round_number: int, helps: bool, phase: str
) -> Child:
    """The bids of the round on the table and, if it ``helps``, the coach's word on the last."""
    return (
        h("h2", t("Round {number}", number=round_number)),
        h("div.pe-stack", helps and _word(t, view, phase)),
        bids_so_far(t, view, names),
    )


def bids_so_far(t: Language, view: View, names: Names) -> Child:
    if not view.bids:
        return aside(t("No bid yet."))
    bids = (
        h("li", h("span", seat_name(t, names[seat])), " ", bid_chip(t, bid, view.rules))
        for seat, bid, _ in view.bids
    )
    return h("ol.pe-log", bids, aria_label=t("The bids so far"))


def _word(t: Language, view: View, phase: str) -> Child:
    cups_are_down = phase not in ("call", "reveal")
    may_interrupt = cups_are_down and view.may_calza and not view.on_turn
    return (
        view.bid is not None and _chances(t, view, phase),
        may_interrupt and h("p", h("b", advice_text(t, view))),
        phase == "move" and more(t("Why this move?"), choices_table(t, view, coach.choices(view))),
        phase == "move" and working(t, view),
    )


def _chances(t: Language, view: View, phase: str) -> Child:
    return (
        phase == "reveal" and aside(t("Before the cups came up:")),
        h("p", headline(t, view.odds()), " ", what_is_needed(t, view)),
        aside(t("Judged by the dice in sight, with the hidden ones taken as fair.")),
        h("p", t("With the bids read: {chance} true.", chance=t.percent(read_chance(view)))),
    )


@lru_cache(maxsize=coach.POSITIONS_KEPT)  # it is most of the cost of a redraw
def working(t: Language, view: View) -> Child:
    """The binomial chance of the standing bid, then the bids read, then each move's worth."""
    binomial: Child = None
    if view.bid:
        odds, caption = view.odds(), t("Dark bars make the bid true.")
        binomial = chart(t, tail_figure(t, odds), caption, height=220), full_working(t, odds)
    return more(t("Show the working"), binomial, advice_working(t, view, coach.choices(view)))
