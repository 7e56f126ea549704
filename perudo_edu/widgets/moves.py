"""The controls of a player's turn. They offer legal moves only, and call ``Bidder``'s actions."""

from collections.abc import Callable

from perudo_edu.game import Calza, Dudo, Move, Reroll, View
from perudo_edu.rules import FACES
from perudo_edu.text import Language
from perudo_edu.views.dice import bid_chip, die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.draft import Draft

#: What a move's button says under its name, such as the coach's chances.
Remark = Callable[[Language, View, Move], Child]


def line(*children: Child, cls: str | None = None, label: str | None = None) -> Html:
    """Buttons side by side."""
    return h("div.pe-moves-row", children, cls=cls, role=label and "group", aria_label=label)


def calza_button(t: Language, view: View, remark: Remark | None) -> Child:
    if not view.may_calza:
        return None
    chance = remark and remark(t, view, Calza(view.seat))
    return button(
        (h("span", t("Calza (exact)")), chance), "call_calza", cls="pe-calza", data_final=True
    )


def _faces(t: Language, draft: Draft) -> Html:
    view = draft.view
    marking = None if view.palifico and view.rules.joker == 1 else view.rules

    def face_button(face: int) -> Html:
        picked, quantity = face == draft.bid.face, 0
        if face in draft.legal:
            quantity = draft.bid.quantity if picked else draft.quantity_on(face)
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

    return line(map(face_button, FACES), cls="pe-raises", label=t("The bid: face"))


def _bid(t: Language, draft: Draft, remark: Remark | None) -> Html:
    view, move, name = draft.view, draft.move, t("Quantity")
    legal = draft.legal[draft.bid.face]
    ready = not isinstance(move, Reroll) or 0 < len(move.show) < len(view.in_cup)
    rerolls = isinstance(move, Reroll) and (" ", h("small", t("then reroll")))
    words = h("span", t.context("verb", "Bid"), " ", bid_chip(t, draft.bid, view.rules), rerolls)
    chance = ready and remark and remark(t, view, move)

    def step(sign: str, way: str, label: str, end: int) -> Html:
        at_end = draft.bid.quantity == end
        return button(
            sign, "step", way, aria_label=label, disabled=at_end, cls="pe-nudge", data_repeat=True
        )

    return line(
        step("−", "down", t("{name}: less", name=name), legal[0]),
        button((words, chance), "bid", primary=True, disabled=not ready, data_final=True),
        step("+", "up", t("{name}: more", name=name), legal[-1]),
    )


def _laying(t: Language, view: View, laid: set[int]) -> Html:
    dice = (
        button(die(t, face, rules=view.rules), "lay", place, aria_pressed=place in laid)
        for place, face in enumerate(sorted(view.in_cup))
    )
    cancel = button("✕", "reroll", "no", aria_label=t("No reroll"))
    return line(dice, cancel, cls="pe-laying", label=t("Dice to lay open"))


def move_controls(t: Language, draft: Draft, remark: Remark | None = None) -> Child:
    view = draft.view
    bidding = bool(draft.legal) and (_faces(t, draft), _bid(t, draft, remark))
    if draft.laid is not None:
        return bidding, _laying(t, view, draft.laid)
    dudo = view.may_dudo and button(
        (h("span", t("Dudo (doubt)")), remark and remark(t, view, Dudo())),
        "dudo",
        cls="pe-dudo",
        data_final=True,
    )
    reroll = bidding and view.may_reroll and button(t("Lay open and reroll…"), "reroll", "yes")
    return bidding, line(dudo, calza_button(t, view, remark), reroll)


def estimate_controls(t: Language) -> Child:
    guesses = (
        button(t.percent(percent / 100, 0), "estimate", percent) for percent in range(0, 101, 10)
    )
    return line(guesses, cls="pe-guesses", label=t("Your estimate"))


def obligar_controls(t: Language) -> Child:
    forms = (
        ("open", t("Open round"), t("Everyone sees all cups but their own.")),
        ("closed", t("Closed round"), t("Only a player with one die may look.")),
        ("", t("Ordinary round"), t("Jokers count, and the face may change.")),
    )
    return (
        line(button((h("span", name), " ", h("small", about)), "obligar", form))
        for form, name, about in forms
    )
