"""One seat's part in a game: its turn, its coach and its review.

That is the same against bots, at one device and at a class's table. A subclass says what the
reader may see (``moment``), where a move goes (``make``), and draws what lies between turns.
"""

from typing import Any, Literal

from perudo_edu.course.play.coach_box import advice_text, chance_on_button, coaching
from perudo_edu.course.play.figures import estimate_text
from perudo_edu.course.play.notes import Notes
from perudo_edu.course.play.review_page import Review
from perudo_edu.game import Calza, Move, Obligar
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.bidder import Bidder
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.fields import typed_whole
from perudo_edu.widgets.moment import Moment
from perudo_edu.widgets.moves import Remark, estimate_controls, move_controls, obligar_controls

#: ``setup``: no game is under way. ``cover``: a person is to take the device. ``look``: one has it
#: out of turn. ``waiting``: another seat is to move. ``call``: the cups are about to come up.
Phase = Literal[
    "setup", "cover", "look", "waiting", "obligar", "estimate", "move", "call", "reveal", "review"
]
OWN_TURN = ("obligar", "estimate", "move")


class Player(Bidder):
    framed = False

    @property
    def phase(self) -> Phase:
        raise NotImplementedError

    @property
    def moment(self) -> Moment:
        raise NotImplementedError

    @property
    def notes(self) -> Notes:
        """Those of the seat whose cup is in sight."""
        raise NotImplementedError

    @property
    def coaching(self) -> str:
        """What the coach does: a key of ``COACHES``."""
        raise NotImplementedError

    @property
    def remark(self) -> Remark | None:
        return None if self.coaching == "off" else chance_on_button

    def make(self, move: Move) -> None:
        raise NotImplementedError

    def own_review(self) -> Review:
        raise NotImplementedError

    def turn_phase(self) -> Phase:
        """The phase while the reader is on turn."""
        view = self.moment.view
        if view.choosing:
            return "obligar"
        return "estimate" if self.coaching == "ask" and view.bid and self.said is None else "move"

    @property
    def said(self) -> int | None:
        """The player's estimate of the standing bid, in per cent."""
        return self.notes.estimates.get(len(self.moment.sitting.written))

    @property
    def draft(self) -> Draft | None:
        if self.phase == "review":
            return self.own_review().draft
        return self.draft_at(self.moment.view) if self.phase == "move" else None

    def decide(self, move: Move) -> None:
        """Every move of the reader passes through here. In the review it is only a try."""
        if self.phase == "review":
            self.own_review().attempt(move)
        else:
            self.make(move)
        self._draft = None

    @action
    def estimate(self, value: str) -> None:
        if self.phase == "estimate":
            percent = typed_whole(value, self.t("Your estimate"), 0, 100)
            self.notes.estimates[len(self.moment.sitting.written)] = percent

    @action
    def call_calza(self) -> None:
        if self.draft:
            super().call_calza()
        elif self.phase in ("waiting", "look") and self.moment.has_cup:
            self.decide(Calza(self.moment.view.seat))

    @action
    def obligar(self, value: str) -> None:
        if self.phase == "obligar":
            form: Any = value
            self.decide(Obligar(form or None))

    @action
    def review(self, value: str) -> None:
        if self.phase == "review" and (target := self.own_review().tap(value)):
            self.focus(target)

    def turn_prompt(self) -> str:
        t, view, draft = self.t, self.moment.view, self.draft
        if self.phase == "estimate":
            return t("How likely is that bid to be true?")
        if draft and draft.laid is not None:
            return t("Lay at least one die open, and keep at least one to reroll.")
        advice = advice_text(t, view) if draft and self.coaching != "off" else ""
        if self.said is not None and view.bid:
            return f"{estimate_text(t, self.said / 100, view.odds().at_least)} {advice}".strip()
        if advice:
            return advice
        if not view.legal_bids:
            return t("No higher bid is possible.")
        return self.moment.whose_turn(t)

    def turn_controls(self) -> Child:
        if self.draft:
            return move_controls(self.t, self.draft, self.remark)
        return estimate_controls(self.t) if self.phase == "estimate" else obligar_controls(self.t)

    def playing(self, prompt: str, controls: Child, options: Child, above: Child = None) -> Html:
        """The page during a game. ``above`` lies between the table and the news."""
        t, moment, phase = self.t, self.moment, self.phase
        helps = self.coaching != "off" and phase != "estimate" and moment.has_cup
        told = h("div.pe-told", moment.told(t, prompt), role="status")
        # Keyed by the scene, so that each move has buttons of its own.
        moves = h("div.pe-moves", controls, data_key=self.scene(), data_phase=phase)
        coach = coaching(t, moment.view, moment.names, moment.seen + 1, helps, phase)
        return h(
            "div.pe-game.pe-playing",
            moment.table(t),
            h("div.pe-turn", h("div.pe-above", above), told, moves),
            h("div.pe-box.pe-stack.pe-coaching", coach),
            h("div.pe-box.pe-stack.pe-during", options),
            data_key="playing",
        )
