"""An activity in which the reader makes moves with the controls of ``moves``."""

from typing import Any

from perudo_edu.game import Calza, Dudo, Move, View
from perudo_edu.rules import MAX_DICE_PER_PLAYER
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.fields import typed_whole


class Bidder(Activity):
    _draft: Draft | None = None

    @property
    def draft(self) -> Draft | None:
        """The move being put together, or None while the reader has none to make."""
        raise NotImplementedError

    def decide(self, move: Move) -> None:
        """Every move of the reader passes through here."""
        raise NotImplementedError

    def draft_at(self, view: View, on_jokers: bool = True) -> Draft:
        """A draft that lasts as long as the position does."""
        if self._draft is None or self._draft.view != view:
            self._draft = Draft(view, on_jokers)
        return self._draft

    def passing(self) -> dict[str, Any]:
        return self.draft.write() if self.draft else {}

    def resume(self, passing: dict[str, Any]) -> None:
        if self.draft:
            self.draft.take_back(passing)

    @action
    def pick_face(self, value: str) -> None:
        if self.draft:
            self.draft.pick_face(typed_whole(value, self.t("Face"), 1, 6))

    @action
    def step(self, way: str) -> None:
        if self.draft:
            self.draft.step(1 if way == "up" else -1)

    @action
    def reroll(self, wanted: str) -> None:
        if self.draft:
            self.draft.reroll(wanted == "yes")

    @action
    def lay(self, value: str) -> None:
        if self.draft:
            self.draft.lay(typed_whole(value, "die", 0, MAX_DICE_PER_PLAYER))

    @action
    def bid(self) -> None:
        if self.draft:
            self.decide(self.draft.move)

    @action
    def dudo(self) -> None:
        if self.draft:
            self.decide(Dudo())

    @action
    def call_calza(self) -> None:
        if self.draft:
            self.decide(Calza(self.draft.view.seat))
