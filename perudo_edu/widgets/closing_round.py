"""The round that closes a lesson: the reader moves, and the lesson's idea then judges her move."""

from perudo_edu.game import Calza, Move, View
from perudo_edu.game.notation import read_move
from perudo_edu.rules import Bid
from perudo_edu.views.html import Child, h, rich
from perudo_edu.views.parts import aside, note
from perudo_edu.widgets.lesson_round import YOU, LessonRound


class ClosingRound(LessonRound):
    """Only the first move is judged, and before any cup comes up.

    Its positions are ones in which the lesson's idea and ``pe.advise`` agree about every move.
    """

    def is_sound(self, view: View, move: Move) -> bool:
        raise NotImplementedError

    def working(self, view: View, move: Move) -> list[str]:
        """The idea, worked out for this position and this move: a paragraph each."""
        raise NotImplementedError

    def better(self, move: Move) -> str:
        t = self.t
        return (
            t("Better: bid {bid}.", bid=move) if isinstance(move, Bid) else t("Better: call dudo.")
        )

    def pauses(self) -> bool:
        return len(self.moves) == 1

    def remarks(self) -> Child:
        if not self.moves:
            return None
        t, move = self.t, read_move(self.moves[0])
        view = self.position.sitting(self.rules, seed=0).game.view(YOU)
        sound = self.is_sound(view, move)
        if self.phase == "reveal":
            return aside(self._looking_back(sound))
        if len(self.moves) > 1:
            return None
        verdict = t("A sound move.") if sound else t("There was a better move.")
        first, *rest = self.working(view, move)
        lines = (h("p", rich(words)) for words in (f"**{verdict}** {first}", *rest))
        return note(h("div.pe-judged", lines), tone="good" if sound else "bad")

    def _looking_back(self, sound: bool) -> str:
        t, lost = self.t, self.sitting.game.reveals[0].changes[YOU] < 0
        if sound and lost:
            return t("Your first move was sound all the same. A good decision can lose.")
        if sound:
            return t("Your first move was sound, whatever the cups held.")
        if lost:
            return t("Your first move was not the best, whatever the cups held.")
        return t("You got away with it, but your first move was not the best.")


def chance_right(view: View, move: Move) -> float:
    """The chance that ``move`` is right if the cups come up, with fair dice under them."""
    if isinstance(move, Bid):
        return view.odds(move).at_least
    return view.odds().exactly if isinstance(move, Calza) else view.odds().false


class LikeliestMove(ClosingRound):
    """The sound move is the one that is likeliest to be right."""

    def is_sound(self, view: View, move: Move) -> bool:
        best = max(chance_right(view, other) for other in view.legal_moves)
        return round(best - chance_right(view, move), 9) == 0

    def raises(self, view: View, move: Move) -> list[Bid]:
        """The likeliest raise, and the reader's own if that is a worse one."""
        best = max(view.lowest_raises, key=lambda bid: chance_right(view, bid))
        if not isinstance(move, Bid):
            return [best]
        is_as_good = chance_right(view, move) == chance_right(view, best)
        return [move] if is_as_good else [best, move]
