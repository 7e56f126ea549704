"""A pupil's function as a bot: whatever goes wrong in it comes out as a reason, with the scene."""

import inspect
from random import Random
from typing import Any

from perudo_edu.errors import BadValue, IllegalMove
from perudo_edu.exercises.tasks.time_limit import TooSlow, call_in_time, line_of
from perudo_edu.game import Calza, Dudo, Move, View
from perudo_edu.rules import Bid
from perudo_edu.strategy.bots import Bot
from perudo_edu.text.catalogue import N_, Language
from perudo_edu.text.errors.values import echo


def as_bot(function: Any) -> Bot:
    """``function(view)`` or ``function(view, rng)`` returns a bid, ``"dudo"`` or ``"calza"``."""
    arguments = _arguments(function)

    def bot(view: View, rng: Random) -> Move:
        try:
            answer = call_in_time(function, *(view, rng)[:arguments])
        except TooSlow:
            raise BotError("too-slow", view=view) from None
        except (Exception, SystemExit) as error:
            line = line_of(error, function)
            raise BotError("crashed", view=view, error=error, line=line) from error
        return _legal_move(answer, view)

    return bot


def _arguments(function: Any) -> int:
    for arguments in (2, 1):
        try:
            bound = inspect.signature(function).bind(*range(arguments))
        except (TypeError, ValueError):
            continue
        # A second parameter with a default is the pupil's own setting, unless it is called rng.
        *_, (name, _) = bound.arguments.items()
        default = bound.signature.parameters[name].default
        if arguments == 1 or name == "rng" or default is inspect.Parameter.empty:
            return arguments
    raise BotError("not-a-function")


def _legal_move(answer: Any, view: View) -> Move:
    if isinstance(answer, str):
        answer = {"dudo": Dudo(), "calza": Calza(view.seat)}.get(answer.strip().lower(), answer)
    if not isinstance(answer, Move):
        code = "no-answer" if answer is None else "not-a-move"
        raise BotError(code, view=view, value=answer)
    try:
        if isinstance(answer, Bid):
            last_die = view.dice[view.seat] == 1
            view.rules.check_bid(answer, view.bid, view.total_dice, view.palifico, last_die)
        elif isinstance(answer, Dudo) and not view.may_dudo:
            raise IllegalMove("game.no-bid")
        elif isinstance(answer, Calza) and view.calza_refusal:
            raise IllegalMove(view.calza_refusal)
    except IllegalMove as error:
        raise BotError("illegal", view=view, error=error) from error
    return answer


_MESSAGES = {
    "not-a-function": N_(
        "A bot is a function that takes a view, such as def my_bot(view). "
        "Give its name without brackets."
    ),
    "crashed": N_("Your bot crashed in line {line}: {error}"),
    "too-slow": N_(
        "Your bot needs so long for one move that it was stopped. Does a loop never end?"
    ),
    "no-answer": N_("Your bot returned nothing. Every way through it must end in a return."),
    "not-a-move": N_("Your bot returned {value}, which is not a move. Return a bid or “dudo”."),
    "illegal": N_("Your bot broke a rule. {error}"),
}


def _scene(t: Language, view: View) -> str:
    hand = str(list(view.hand))
    if view.bid is None:
        return t("It held {hand} and had to open, so view.bid was None.", hand=hand)
    return t(
        "It held {hand} and faced a bid of {bid}, with {total} dice in play.",
        hand=hand,
        bid=t.bid(view.bid, view.rules),
        total=view.total_dice,
    )


class BotError(BadValue):
    def explain(self, t: Language) -> str:
        values = dict(self.details)
        if isinstance(error := values.get("error"), BadValue):
            values["error"] = t.explain(error)
        elif error is not None:
            values["error"] = f"{type(error).__name__} ({echo(error, 200)})."
        values |= {"value": echo(repr(values.get("value"))), "line": values.get("line") or "?"}
        view = values.pop("view", None)
        said = t(_MESSAGES[self.code], **values)
        return f"{said} {_scene(t, view)}" if view else said
