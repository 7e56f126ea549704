"""The controls under the table. They offer legal moves only."""

from perudo_edu.course.play import coach
from perudo_edu.course.play.coach_box import chance_on_button
from perudo_edu.course.play.flow import Flow
from perudo_edu.course.play.settings import DELAYS
from perudo_edu.game import Calza, Dudo, Reroll, View
from perudo_edu.rules import FACES
from perudo_edu.strategy.sitting import quantities
from perudo_edu.views.dice import bid_chip, die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.controls import button, ticker

CALL_MS = 1_200


def _line(*children: Child, cls: str | None = None, label: str | None = None) -> Html:
    return h("div.pe-moves-row", children, cls=cls, role=label and "group", aria_label=label)


def _chance(play: Flow, view: View, move: coach.Weighable) -> Child:
    """The coach's word on a button."""
    return play.coach != "off" and chance_on_button(play.t, view, move)


def _calza(play: Flow, view: View) -> Child:
    if not view.may_calza:
        return None
    words = h("span", play.t("Calza (exact)")), _chance(play, view, Calza(view.seat))
    return button(words, "call_calza", cls="pe-calza")


def _faces(play: Flow, view: View) -> Html:
    t, legal = play.t, quantities(view)
    marking = None if view.palifico and view.rules.joker == 1 else view.rules

    def face_button(face: int) -> Html:
        picked, quantity = face == play.draft.face, 0
        if face in legal:
            quantity = play.draft.quantity if picked else play.quantity_for(legal[face])
        # After a bot's move the keyboard lands on the picked face, where Enter does no harm.
        return button(
            (h("b", t.number(quantity) if quantity else "–"), die(t, face, rules=marking)),
            "pick_face",
            face,
            primary=picked,
            aria_pressed=picked,
            aria_label=t.dice(quantity, face, view.rules) if quantity else t.face(face, view.rules),
            disabled=not quantity,
        )

    return _line(map(face_button, FACES), cls="pe-raises", label=t("The bid: face"))


def _bid(play: Flow, view: View) -> Html:
    t, move, name = play.t, play.drafted(), play.t("Quantity")
    legal = quantities(view)[play.draft.face]
    ready = not isinstance(move, Reroll) or 0 < len(move.show) < len(view.in_cup)
    rerolls = isinstance(move, Reroll) and (" ", h("small", t("then reroll")))
    words = h("span", t.context("verb", "Bid"), " ", bid_chip(t, play.draft, view.rules), rerolls)

    def step(sign: str, way: str, label: str, end: int) -> Html:
        at_end = play.draft.quantity == end
        return button(
            sign, "step", way, aria_label=label, disabled=at_end, cls="pe-nudge", data_repeat=True
        )

    return _line(
        step("−", "down", t("{name}: less", name=name), legal[0]),
        button(
            (words, ready and _chance(play, view, move)),
            "bid",
            primary=True,
            disabled=not ready,
        ),
        step("+", "up", t("{name}: more", name=name), legal[-1]),
    )


def _laying(play: Flow, view: View, laid: set[int]) -> Html:
    t = play.t
    dice = (
        button(die(t, face, rules=view.rules), "lay", place, aria_pressed=place in laid)
        for place, face in enumerate(sorted(view.in_cup))
    )
    cancel = button("✕", "reroll", "no", aria_label=t("No reroll"))
    return _line(dice, cancel, cls="pe-laying", label=t("Dice to lay open"))


def _move(play: Flow, view: View) -> Child:
    t = play.t
    bidding = bool(view.legal_bids) and (_faces(play, view), _bid(play, view))
    if play.laid is not None:
        return bidding, _laying(play, view, play.laid)
    dudo = view.may_dudo and button(
        (h("span", t("Dudo (doubt)")), _chance(play, view, Dudo())),
        "dudo",
        cls="pe-dudo",
    )
    reroll = bidding and view.may_reroll and button(t("Lay open and reroll…"), "reroll", "yes")
    return bidding, _line(dudo, _calza(play, view), reroll)


def _estimate(play: Flow, view: View) -> Child:
    t = play.t
    guesses = (
        button(t.percent(percent / 100, 0), "estimate", percent) for percent in range(0, 101, 10)
    )
    return _line(guesses, cls="pe-guesses", label=t("Your estimate"))


def _obligar(play: Flow, view: View) -> Child:
    t = play.t
    forms = (
        ("open", t("Open round"), t("Everyone sees all cups but their own.")),
        ("closed", t("Closed round"), t("Only a player with one die may look.")),
        ("", t("Ordinary round"), t("Jokers count, and the face may change.")),
    )
    return (
        _line(button((h("span", name), " ", h("small", about)), "obligar", form))
        for form, name, about in forms
    )


def _bots(play: Flow, view: View) -> Child:
    """The buttons lie where the faces will be, so a tap that comes too late makes no move."""
    t = play.t
    running = play.pace in DELAYS and not play.paused
    delay = DELAYS[play.pace][view.may_calza] if running else 0
    return (
        _line(
            _calza(play, view),
            play.pace in DELAYS and button(t("Wait"), "wait", disabled=play.paused),
            button(t("Next move"), "go_on", primary=True),
        ),
        running and (h("div.pe-fuse", style=f"--delay:{delay}ms"), ticker("tick", delay)),
    )


def _call(play: Flow, view: View) -> Child:
    lift = button(play.t("Lift the cups"), "go_on", primary=True)
    return _line(lift), play.pace in DELAYS and ticker("tick", CALL_MS)


def _reveal(play: Flow, view: View) -> Child:
    t = play.t
    goes_on = view.winner is None and (view.dice[view.seat] or play.saved.presence == "watching")
    words = t("Next round") if goes_on else t("See the review")
    return _line(button(words, "go_on", primary=True))


_CONTROLS = {
    "move": _move,
    "estimate": _estimate,
    "obligar": _obligar,
    "bots": _bots,
    "call": _call,
    "reveal": _reveal,
}


def controls(play: Flow) -> Html:
    """Keyed by the scene, so that each move has buttons of its own."""
    inner = _CONTROLS[play.phase](play, play.view)
    return h("div.pe-moves", inner, data_key=play.scene(), data_phase=play.phase)
