"""The rule that a move breaks."""

from collections.abc import Mapping
from typing import Any

from perudo_edu.text.catalogue import N_, Language

MESSAGES = {
    "bid.more-than-dice": N_("A bid cannot name more dice than are in play."),
    "bid.off-track": N_("That bid lies past the end of the track."),
    "bid.opens-on-joker": N_("A round may not open on jokers."),
    "bid.face-fixed": N_("In this round the face is fixed, and only the quantity may rise."),
    "bid.lower-face": N_("Under these rules a raise may never lower the face."),
    "bid.not-higher": N_(
        "A raise needs a larger quantity, or the same quantity with a higher face."
    ),
    "bid.to-joker-above": N_("A switch to jokers needs at least half the quantity, rounded up."),
    "bid.from-joker-above": N_("A switch back from jokers needs double the quantity, plus one."),
    "bid.to-joker-below": N_("A switch to jokers needs more than half the quantity."),
    "bid.from-joker-below": N_("A switch back from jokers needs at least double the quantity."),
    "calza.off": N_("These rules have no calza."),
    "calza.palifico": N_("Calza is not allowed in a palifico or obligar round."),
    "calza.two-players": N_("Calza is not allowed with two players left."),
    "calza.not-on-turn": N_("Under these rules only the player on turn may call calza."),
    "calza.too-few-dice": N_(
        "Calza needs at least half of the starting dice in play, unless the caller has one die."
    ),
    "game.hands": N_("A game needs from 2 to {limit} hands, and dice in at least two of them."),
    "game.hand-too-large": N_("A hand has {dice} dice, and these rules allow {limit}."),
    "game.hands-or-players": N_(
        "Give either the hands or the number of players, such as players=4."
    ),
    "game.not-a-move": N_("“{value}” is not a move."),
    "game.too-many-moves": N_("A game can have at most {limit} moves. Please start a new one."),
    "game.not-a-view": N_("The advice needs what a player sees, game.view(), and not a {value}."),
    "game.over": N_("The game is over."),
    "game.out": N_("A player without dice is out of the game."),
    "game.no-bid": N_("There is no bid yet. The round must open with one."),
    "game.own-bid": N_("Nobody may call calza on their own bid."),
    "game.no-obligar": N_("Obligar is a choice for a player who has just dropped to one die."),
    "game.no-reroll": N_("These rules have no rerolls."),
    "game.show-some": N_("Lay at least one die open, and keep at least one to reroll."),
    "game.not-in-cup": N_("You can only lay open dice that are in your cup."),
    "game.foreign-dice": N_(
        "Your saved dice were rolled on another server, and only that one knows them. "
        "Please start again."
    ),
}


def bad_bid(t: Language, code: str, details: Mapping[str, Any]) -> str:
    rule = t(MESSAGES[code])
    if "nearest" not in details:
        return rule
    if details["nearest"] is None:
        return f"{rule} {t('No higher bid is left.')}"
    nearest = t.bid(details["nearest"], details["rules"])
    return f"{rule} {t('The nearest legal bid is {bid}.', bid=nearest)}"
