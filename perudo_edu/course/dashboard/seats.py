"""The table on the page: a cup for each seat, the dice in sight, and what this round allows."""

from perudo_edu.course.dashboard.cup import FULL_HAND
from perudo_edu.course.dashboard.rounds import Rounds
from perudo_edu.rules import FACES, PRESETS
from perudo_edu.text import Language
from perudo_edu.views.dice import counted_die, die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.controls import button, choices


def seat_name(t: Language, seat: int) -> str:
    return t("Player {number}", number=seat + 1) if seat else t("You")


def cups(table: Rounds) -> Child:
    t, preset = table.t, PRESETS[table.rules]
    several = preset.lose_difference
    undo = button(t("Undo"), "undo", disabled=not table.can_undo)
    new = button(t("New game"), "new_game", primary=table.over)
    ask = t("Who lost dice?") if several else t("Who lost a die?")
    how = t("Tap the number, then the loser’s cup.") if several else t("Tap the loser’s cup.")
    seats = h(
        "div.pe-players",
        (_seat(table, seat) for seat in range(len(table.dice))),
        role="group",
        aria_label=t("The table"),
        cls=len(table.dice) > 6 and "pe-many",
    )
    amounts = {lost: t.number(lost) for lost in range(1, FULL_HAND + 1)}
    return (
        h("div.pe-table-head", h("b", t("The game is over.") if table.over else ask), undo, new),
        several and choices(table, "losing", amounts, cls="pe-amounts"),
        seats,
        h("p.pe-aside.pe-table-key", how, " ", t("Seat 2 is on your left.")),
    )


def _seat(table: Rounds, seat: int) -> Html:
    t, preset, held = table.t, PRESETS[table.rules], table.dice[seat]
    name = seat_name(t, seat)
    idle, change = not table.plays(seat), table.last and table.last[seat]
    holds = t.plural("{name}: {n} die", "{name}: {n} dice", held, name=name)
    lose = button(
        (
            h("small", t.number(seat + 1) if seat else name),
            h("b", t.number(held)),
            h("em", t.signed(change, 0)) if change else None,
        ),
        "lose",
        seat,
        aria_label=t("{cup}. Lost this round", cup=holds) if not idle else holds,
        disabled=idle,
    )
    other = None
    if preset.lose_difference:
        label = t("{name}: exact bid", name=name)
        words = h("small", t.context("bid", "exact")), "="
        other = button(words, "exact", seat, aria_label=label, disabled=idle)
    elif preset.calza:
        sign = "+1" if preset.calza_change(True, held) else "±0"
        refused = bool(table.calza_refusal(seat))
        label = t("{name}: calza was right", name=name)
        words = h("small", t("Calza")), sign
        other = button(words, "calza", seat, aria_label=label, disabled=refused)
    return h(
        "div", lose, other, cls="pe-last-cup" if seat == table.winner else not held and "pe-gone"
    )


def dice_in_sight(table: Rounds, label: str) -> Html:
    """The others' dice that the reader can see. A face adds one, and a die takes itself back."""
    t, rules = table.t, table.variant()
    dice = (
        button(
            counted_die(t, face, table.face, rules, table.palifico),
            "unsee",
            index,
            title=t("Tap to take this die back"),
        )
        for index, face in enumerate(table.seen)
    )
    full = not table.may_see_more
    faces = (
        button(die(t, face, rules=rules), "see", face, data_repeat=True, disabled=full)
        for face in FACES
    )
    return h(
        "div.pe-felt.pe-mycup.pe-sight",
        h("p", label),
        h("div.pe-picker", faces),
        h("div.pe-seen", dice),
        role="group",
        aria_label=label,
    )


def own_place(table: Rounds) -> Html:
    """The reader's cup, or what stands in for it in an obligar round."""
    t = table.t
    if table.may_look:
        return table.cup(table.face, table.variant(), table.palifico)
    if table.obligar == "open":
        label = t("The others’ dice: {seen} of {n}", seen=len(table.seen), n=sum(table.cups))
        return dice_in_sight(table, label)
    return h("div.pe-felt.pe-mycup", table.unseen_hand())


def obligar_forms(table: Rounds) -> Html:
    """The choice of round. It lies over the answer, where no control takes its place afterwards."""
    t = table.t
    forms = {"no": t("Ordinary round"), "open": t("Open round"), "closed": t("Closed round")}
    return h("div.pe-forms", (button(words, "choose", form) for form, words in forms.items()))


def notice(table: Rounds) -> Html:
    """What is special about this round, or else how to use the cup."""
    t = table.t
    special = {
        "ask": t("Obligar: which round was chosen?"),
        "open": t("Open round: no jokers, fixed face. You see every cup but your own."),
        "closed": t("Closed round: no jokers, fixed face. Only a player with one die may look."),
    }.get(table.obligar)
    if table.palifico and not special:
        special = t("Palifico: no jokers, fixed face.")
    if special:
        return h("p.pe-hint.pe-special", special)
    if not table.own:
        hint = t("You have no dice, so you see what an onlooker sees.")
    elif table.example and table.editing < 0 and not table.covered:
        hint = t("An example hand. Tap the faces that you rolled.")
    elif table.next_die is not None:
        hint = t("Tap the faces that you rolled, one after another.")
    else:
        hint = t("Tap a die to set it, or drag the dice into the cup.")
    return h("p.pe-aside.pe-hint", hint)
