"""A moment of a finished round, played again. A try is made on a copy, and the game stays."""

from dataclasses import dataclass
from functools import cached_property

from perudo_edu.course.play import coach, review
from perudo_edu.course.play.coach_box import bids_so_far, working
from perudo_edu.course.play.notes import Replay
from perudo_edu.course.play.words import judgement_text
from perudo_edu.errors import BadValue
from perudo_edu.game import Calza, Dudo, Game, Move, View
from perudo_edu.game.notation import read_move, write_move
from perudo_edu.strategy.sitting import Sitting
from perudo_edu.text import Language
from perudo_edu.text.narration import Names, move_text, reveal_text
from perudo_edu.views.advice import choices_table
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import more, note
from perudo_edu.views.table import table_html
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.moment import tidy, tidy_reveal
from perudo_edu.widgets.moves import line, move_controls

#: How a try is stored that lets the chance of a calza out of turn go by.
QUIET = "quiet"


@dataclass
class ReplayPage:
    t: Language
    sitting: Sitting
    names: Names
    decision: review.Decision
    replay: Replay

    @property
    def view(self) -> View:
        return self.decision.weighed.view

    @cached_property
    def _before(self) -> Game:
        return self.sitting.game_before(self.decision.number)

    def _tried(self) -> Move | None:
        """The latest try, if it is a move that the player could make here."""
        try:
            move = read_move(self.replay.tried or "")
            self._before.play(move)
        except BadValue:
            return None
        own = move.seat == self.view.seat if isinstance(move, Calza) else self.view.on_turn
        return move if own else None

    def _kept_quiet(self) -> bool:
        return self.replay.tried == QUIET and not self.view.on_turn

    @property
    def draft(self) -> Draft | None:
        """None while the verdict on a try is shown."""
        if self._kept_quiet() or self._tried():
            return None
        self.replay.draft = self.replay.draft or Draft(self.view)
        return self.replay.draft

    def attempt(self, move: Move | None) -> None:
        """None is to keep quiet."""
        if self.draft is None or (move is None and self.view.on_turn):
            return
        if move is not None:
            self._before.play(move)  # refuses what the rules forbid
        self.replay.tried = QUIET if move is None else write_move(move)
        if self._is_good(move):
            self.replay.done.add(self.decision.number)

    def _is_good(self, move: Move | None) -> bool:
        if move is None:
            return review.cost(coach.advised(self.view), 0) <= review.CLOSE
        return review.weigh(self.view, move).good

    def render(self) -> Html:
        t, draft = self.t, self.draft
        back = button(t("Back to the review"), "review", "close")
        beside: Child
        if draft:
            turn, beside = self._asking(draft), line(back)
        else:
            turn, beside = self._answering(self._tried())
        title = t("Round {number}, played again", number=self.decision.round + 1)
        return h(
            "div.pe-game.pe-playing.pe-replay",
            table_html(t, tidy(self.view), self.names),
            h("div.pe-turn", turn),
            h(
                "div.pe-box.pe-stack.pe-coaching",
                h("h2", title),
                bids_so_far(t, self.view, self.names),
                beside,
            ),
            data_key=f"replay-{self.decision.number}",
        )

    def _asking(self, draft: Draft) -> Child:
        t, view = self.t, self.view
        if draft.laid is not None:
            prompt = t("Lay at least one die open, and keep at least one to reroll.")
        else:
            prompt = t("What would you do now?")
        quiet = not view.on_turn and line(button(t("Keep quiet"), "review", "quiet"))
        controls = move_controls(t, draft), quiet
        return (
            h("div.pe-told", h("p", h("b", prompt)), role="status"),
            h("div.pe-moves", controls, data_key="try", data_phase="move"),
        )

    def _answering(self, move: Move | None) -> tuple[Child, Child]:
        """The verdict and the ways on; and the answer, folded until the move is a good one."""
        t, view, good = self.t, self.view, self._is_good(move)
        if move is None:
            said = t("You keep quiet.")
        else:
            judged = judgement_text(t, review.weigh(view, move))
            said = f"{move_text(t, move, None, view.rules)} {judged}"
        headline = t("Well played.") if good else t("There is a better move.")
        verdict = note(h("p", h("b", headline), " ", said), tone="good" if good else "warn")
        ways_on = line(
            button(t("Try again"), "review", f"again {self.decision.number}", primary=not good),
            button(t("Back to the review"), "review", "close", primary=good),
        )
        answer = (
            move is not None and self._outcome(move),
            choices_table(t, view, coach.choices(view)),
            working(t, view),
        )
        turn = (
            h("div.pe-told", verdict, role="status"),
            h("div.pe-moves", ways_on, data_key="verdict"),
        )
        return turn, answer if good else more(t("Show the answer"), answer)

    def _outcome(self, move: Move) -> Child:
        """The cups as they were then. Nobody knows how a bid would have been answered."""
        t, is_call = self.t, isinstance(move, Dudo | Calza)
        game = self._before.play(move)
        reveal = (game if is_call else game.dudo()).reveals[-1]
        lead = t("What would have happened:") if is_call else t("If your bid had been doubted:")
        return (
            h("p", h("b", lead), " ", " ".join(reveal_text(t, reveal, self.names))),
            table_html(t, tidy_reveal(reveal), self.names),
        )
