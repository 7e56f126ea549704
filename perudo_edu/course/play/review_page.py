"""One person's review of a game. It shows finished rounds only."""

from dataclasses import dataclass

from perudo_edu.course.play import figures, review
from perudo_edu.course.play.notes import Notes
from perudo_edu.strategy.sitting import Sitting
from perudo_edu.text import Language
from perudo_edu.text.narration import Names, opening_text
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, say
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import typed_whole


@dataclass
class Review:
    """Its buttons call the page's action ``review``, which hands their value to ``tap``."""

    t: Language
    sitting: Sitting
    seat: int
    #: With None at ``seat``.
    names: Names
    notes: Notes

    def scene(self) -> str:
        return ""

    def tap(self, value: str) -> str | None:
        """Act on a button of the review, and give the selector of what to focus, if anything."""
        verb, _, argument = value.partition(" ")
        if verb == "bluff":
            self.notes.bluffs ^= {typed_whole(argument, "move", 0, len(self.sitting.written))}
        return None

    def render(self, buttons: Child) -> Html:
        """``buttons`` lead away from the review."""
        t, sitting, seat = self.t, self.sitting, self.seat
        view, turns = sitting.game.view(seat), sitting.turns(seat)
        made = review.decisions(turns, view.reveals, self.notes.bluffs, sitting.telling(seat))
        guesses = review.estimates(turns, self.notes.estimates)
        top = (
            h("h2", self._result()),
            view.winner not in (None, seat) and say(opening_text(t, view, self.names)),
            buttons,
            not made and aside(t("The review needs a finished round with a move of yours.")),
        )
        parts = (
            figures.luck_table(t, made),
            figures.next_steps(t, review.weaknesses(made, guesses)),
            figures.estimates_part(t, guesses),
            figures.rounds(t, view.reveals, self.names, made, guesses, self._own_up),
        )
        return h(
            "div.pe-game.pe-stack.pe-review",
            h("section.pe-felt.pe-stack.pe-result", top, cls=view.winner == seat and "pe-won"),
            bool(made) and (h("section.pe-box.pe-stack", part) for part in parts),
            data_key="review",
        )

    def _result(self) -> str:
        t, place = self.t, self.sitting.place(self.seat)
        if place is None:
            return t("You have left the table.")
        if place == 1:
            return t("You win the game.")
        return t("You finish in place {place} of {n}.", place=place, n=len(self.names))

    def _own_up(self, decision: review.Decision) -> Child:
        meant = decision.number in self.notes.bluffs
        if not meant and decision.reason != "long-shot":
            return None
        words, value = self.t("I meant it as a bluff"), f"bluff {decision.number}"
        return h("p.pe-choices", button(words, "review", value, aria_pressed=meant))
