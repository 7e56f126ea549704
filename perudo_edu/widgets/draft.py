"""The bid that a player is putting together. It stays legal whatever is tapped."""

from typing import Any

from perudo_edu.game import Reroll, View
from perudo_edu.rules import Bid
from perudo_edu.strategy.sitting import quantities, safe_quantity


class Draft:
    """It starts as the lowest raise, or a modest opening. Neither depends on a die.

    Without ``on_jokers`` it offers no bid on jokers, for a reader who has not met that rule.
    """

    def __init__(self, view: View, on_jokers: bool = True) -> None:
        self.view = view
        #: For each face that may be bid, its legal quantities.
        self.legal = quantities(view)
        if not on_jokers and view.rules.joker:
            self.legal.pop(view.rules.joker, None)
        self.bid = next((bid for bid in view.legal_bids if bid.face in self.legal), Bid(1, 2))
        if self.legal and not view.bid:
            face = next(face for face in self.legal if face != view.rules.joker)
            self.bid = Bid(safe_quantity(view, face), face)
        #: Which dice of the sorted cup to lay open, or None for a bid without a reroll.
        self.laid: set[int] | None = None

    @property
    def move(self) -> Bid | Reroll:
        if self.laid is None:
            return self.bid
        cup = sorted(self.view.in_cup)
        return Reroll(self.bid, tuple(cup[place] for place in sorted(self.laid)))

    def quantity_on(self, face: int) -> int:
        """What a tap on that face picks: the lowest raise. An opening keeps its quantity."""
        legal = self.legal[face]
        return legal[0] if self.view.bid else min(self.bid.quantity, legal[-1])

    def pick_face(self, face: int) -> None:
        if face in self.legal:
            self.bid = Bid(self.quantity_on(face), face)
            self.reroll(self.laid is not None)

    def step(self, by: int) -> None:
        if self.bid.quantity + by in self.legal.get(self.bid.face, ()):
            self.bid = Bid(self.bid.quantity + by, self.bid.face)

    def reroll(self, wanted: bool) -> None:
        """Begin to choose dice to lay open, with those that help the bid; or think better of it."""
        view = self.view
        if view.may_reroll:
            helping = view.rules.counting_faces(self.bid.face, view.palifico)
            places = {at for at, face in enumerate(sorted(view.in_cup)) if face in helping}
            self.laid = places if wanted else None

    def lay(self, place: int) -> None:
        if self.laid is not None and place < len(self.view.in_cup):
            self.laid ^= {place}

    def write(self) -> dict[str, Any]:
        laid = None if self.laid is None else sorted(self.laid)
        return {"draft": [self.bid.quantity, self.bid.face], "laid": laid}

    def take_back(self, written: dict[str, Any]) -> None:
        """What ``write`` gave, as far as it is legal here."""
        bid = Bid(*written["draft"])
        if bid.quantity in self.legal.get(bid.face, ()):
            self.bid = bid
            if written["laid"] is not None and self.view.may_reroll:
                self.laid = set(range(len(self.view.in_cup))) & set(written["laid"])
