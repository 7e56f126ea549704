"""What one reader may see of a game at one moment, and the table and sentences that show it."""

from dataclasses import dataclass, replace
from functools import cached_property

from perudo_edu.game import Reveal, View
from perudo_edu.strategy.sitting import Sitting, in_sight
from perudo_edu.text import Language
from perudo_edu.text.narration import Names, move_text, opening_text, reveal_text
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.table import table_html


@dataclass(frozen=True)
class Moment:
    sitting: Sitting
    #: Whose cup is in sight. With None, or a seat that is out, nobody's is.
    seat: int | None
    names: Names
    #: How many reveals the reader has gone on from. The game may be further on.
    seen: int
    #: The next of them has been called, and the cups are still down.
    calling: bool = False

    @property
    def reveal(self) -> Reveal | None:
        """The end of the round on show, if it has ended."""
        reveals = self.sitting.game.reveals
        return reveals[self.seen] if self.seen < len(reveals) else None

    @cached_property
    def view(self) -> View:
        """The round on show, with the cups down."""
        game = self.sitting.endings[self.seen] if self.reveal else self.sitting.game
        return in_sight(game, self.seat)

    @property
    def has_cup(self) -> bool:
        return self.seat is not None and self.view.dice[self.seat] > 0

    def table(self, t: Language) -> Html:
        reveal = self.reveal
        if reveal is None:
            return table_html(t, tidy(self.view), self.names)
        if self.calling:
            return table_html(t, tidy(self.view), self.names, call=(reveal.caller, reveal.call))
        return table_html(t, tidy_reveal(reveal), self.names)

    def told(self, t: Language, prompt: str) -> Child:
        """What has just happened, and then ``prompt``, which says what is to happen next."""
        if self.reveal and not self.calling:
            return self._outcome(t, self.reveal), bool(prompt) and h("p", h("b", prompt))
        if self.reveal:
            return h("p", h("b", self._call(t, self.reveal)), " ", prompt)
        if latest := self.sitting.latest:
            seat, move = latest
            name = self.names[seat]
            if name is None and not self.sitting.is_latest_a_persons:
                name = t("The bot in your seat")
            news = move_text(t, move, name, self.view.rules)
        else:
            news = opening_text(t, self.view, self.names)
        return h("p", news, " ", h("b", prompt))

    def whose_turn(self, t: Language) -> str:
        """Nothing before the round's first move, where the opening says it."""
        if not self.sitting.latest:
            return ""
        name = self.names[self.view.turn]
        return t("Your turn.") if name is None else t("It is {name}’s turn.", name=name)

    def _call(self, t: Language, reveal: Reveal) -> str:
        call = self.sitting.game.moves[len(self.sitting.endings[self.seen].moves)]
        return move_text(t, call, self.names[reveal.caller])

    def _outcome(self, t: Language, reveal: Reveal) -> Child:
        count, verdict, *changes = reveal_text(t, reveal, self.names)
        game = self.sitting.game
        if game.winner is not None and reveal is game.reveal:
            changes.append(opening_text(t, game.view(), self.names))
        return (
            h("p", " ".join([self._call(t, reveal), count, verdict])),
            h("p.pe-outcome", " ".join(changes)),
        )


def tidy(view: View) -> View:
    """With the dice of each cup in order, as a player would push them together."""
    pairs = zip(view.shown, view.seen, strict=True)
    return replace(view, seen=tuple((*laid, *sorted(seen[len(laid) :])) for laid, seen in pairs))


def tidy_reveal(reveal: Reveal) -> Reveal:
    return replace(reveal, hands=tuple(tuple(sorted(hand)) for hand in reveal.hands))
