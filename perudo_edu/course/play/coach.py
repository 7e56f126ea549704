"""The judgement of ``strategy.advice``, made once for each position and not for each redraw."""

from functools import lru_cache

from perudo_edu.game import Move, View
from perudo_edu.strategy.advice import Choice, Judge, advise

#: Enough for every player of a large class to have a position of their own.
POSITIONS_KEPT = 256


@lru_cache(maxsize=POSITIONS_KEPT)
def choices(view: View) -> tuple[Choice, ...]:
    """What the player can do, best first. Out of turn that is a calza, where one is allowed."""
    if view.on_turn:
        return tuple(advise(view))
    return tuple(map(Judge(view).choice, view.legal_moves))


def choice_of(view: View, move: Move) -> Choice:
    """Any legal move, also a reroll that the advice does not list."""
    listed = next((choice for choice in choices(view) if choice.move == move), None)
    return listed or Judge(view).choice(move)


def advised(view: View) -> Choice | None:
    """The coach's move. None is to keep quiet, which out of turn is worth 0."""
    worthwhile = (choice for choice in choices(view) if view.on_turn or choice.worth > 0)
    return next(worthwhile, None)
