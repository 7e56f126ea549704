"""One person's review of a game. It shows finished rounds only."""

from dataclasses import dataclass
from functools import cached_property

from perudo_edu.course.play import figures, review
from perudo_edu.course.play.notes import Notes
from perudo_edu.course.play.replay_page import ReplayPage
from perudo_edu.course.play.review import Decision
from perudo_edu.course.play.words import judgement_text, why_it_matters
from perudo_edu.game import Move
from perudo_edu.strategy.sitting import Sitting, Turn
from perudo_edu.text import Language
from perudo_edu.text.narration import Names, opening_text
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, row
from perudo_edu.views.table import table_html
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.fields import typed_whole
from perudo_edu.widgets.moment import tidy


@dataclass
class Review:
    """Its buttons call the page's action ``review``, which hands their value to ``tap``.

    While a moment is played again, the page's move controls act on ``draft`` and ``attempt``.
    """

    t: Language
    sitting: Sitting
    seat: int
    #: With None at ``seat``.
    names: Names
    notes: Notes
    #: The teacher has ended the game before anyone won.
    is_cut_short: bool = False

    @cached_property
    def _turns(self) -> list[Turn]:
        """Even the odds of a turn in the unfinished round would give its cup away."""
        finished = len(self.sitting.game.reveals)
        return [turn for turn in self.sitting.turns(self.seat) if len(turn.view.reveals) < finished]

    def _replay_page(self) -> ReplayPage | None:
        replay = self.notes.replay
        turns = (turn for turn in self._turns if turn.number == replay.number)
        found = review.decisions(turns, self.sitting.game.reveals)
        return ReplayPage(self.t, self.sitting, self.names, found[0], replay) if found else None

    def scene(self) -> str:
        replay = self.notes.replay
        if replay.number is None:
            return ""
        return f".{'try' if replay.tried is None else 'tried'}{replay.number}"

    @property
    def draft(self) -> Draft | None:
        page = self._replay_page()
        return page.draft if page else None

    def attempt(self, move: Move | None) -> None:
        if page := self._replay_page():
            page.attempt(move)

    def tap(self, value: str) -> str | None:
        """Act on a button of the review, and give the selector of what to focus, if anything."""
        verb, _, argument = value.partition(" ")
        last = len(self.sitting.written)
        if verb == "bluff":
            self.notes.bluffs ^= {typed_whole(argument, "move", 0, last)}
        elif verb == "quiet":
            self.attempt(None)
        elif verb == "again":
            self.notes.replay.show(typed_whole(argument, "move", 0, last))
            return ".pe-replay .pe-board"
        elif verb == "close":
            self.notes.replay.show(None)
            return ".pe-moments"
        return None

    def render(self, buttons: Child) -> Html:
        """``buttons`` lead away from the review."""
        if page := self._replay_page():
            return page.render()
        t, view = self.t, self.sitting.game.view(self.seat)
        made = review.decisions(self._turns, view.reveals)
        top = (
            h("h2", self._result()),
            view.winner not in (None, self.seat) and h("p", opening_text(t, view, self.names)),
            buttons,
            not made and aside(t("The review needs a finished round with a move of yours.")),
        )
        return h(
            "div.pe-game.pe-stack.pe-review",
            h("section.pe-felt.pe-stack.pe-result", top, cls=view.winner == self.seat and "pe-won"),
            bool(made) and self._parts(made),
            data_key="review",
        )

    def _parts(self, made: list[Decision]) -> Child:
        t, reveals = self.t, self.sitting.game.reveals
        guesses = review.estimates(self._turns, self.notes.estimates)
        moments = h("ol", map(self._key_moment, review.key_moments(made)))
        rounds = figures.rounds(t, reveals, self.names, made, guesses, self._buttons)
        steps = figures.next_steps(t, review.weaknesses(made, guesses, self.notes.bluffs))
        return (
            h("section.pe-box.pe-stack.pe-moments", h("h3", t("Key moments")), moments),
            h("section.pe-box.pe-stack", figures.tally(t, made), rounds),
            h("section.pe-box.pe-stack", steps),
            bool(guesses) and h("section.pe-box.pe-stack", figures.estimates_part(t, guesses)),
        )

    def _result(self) -> str:
        t, place = self.t, self.sitting.place(self.seat)
        if place is None and self.is_cut_short:
            return t("The game was not finished.")
        if place is None:
            return t("You have left the table.")
        if place == 1:
            return t("You win the game.")
        return t("You finish in place {place} of {n}.", place=place, n=len(self.names))

    def _key_moment(self, decision: Decision) -> Html:
        t, weighed = self.t, decision.weighed
        title = t("Round {number}", number=decision.round + 1)
        return h(
            "li.pe-stack",
            h("p", h("b", title, ":"), " ", why_it_matters(t, decision)),
            table_html(t, tidy(weighed.view), self.names),
            figures.move_and_verdict(t, decision),
            h("p", judgement_text(t, weighed)),
            self._buttons(decision),
        )

    def _buttons(self, decision: Decision) -> Child:
        t, number = self.t, decision.number
        meant = number in self.notes.bluffs
        own_up = button(t("I meant it as a bluff"), "review", f"bluff {number}", aria_pressed=meant)
        return row(
            button(t("Play this moment again"), "review", f"again {number}"),
            (meant or review.may_be_a_bluff(decision.weighed)) and h("p.pe-choices", own_up),
            number in self.notes.replay.done and h("span.pe-verdict", t("Played again well")),
        )
