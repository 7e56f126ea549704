"""A real game, round by round: who lost or won dice, dice in sight, and a new game."""

from perudo_edu.course.dashboard.cup import FULL_HAND
from perudo_edu.course.dashboard.history import Moment, WithUndo
from perudo_edu.errors import IllegalMove
from perudo_edu.game.rounds import dudo_changes, first_with_dice, next_round, winner
from perudo_edu.rules import PRESETS
from perudo_edu.text import N_
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.fields import Whole, typed_whole


def _place(value: str, highest: int) -> int:
    """The number that a button sends. A tap stored under version 2 has another before it."""
    return typed_whole(value.rpartition(" ")[2], "", 0, highest)


class Rounds(WithUndo):
    #: Whoever has tapped the loser's cup goes on with the next round's dice and bid, or takes the
    #: tap back, and need not wait for that round to be drawn. All else rests on the cups on show.
    in_any_scene = (
        *("pick", "edit", "roll", "cover", "see", "undo"),
        *("bid", "quantity", "face", "rules", "jokers"),
    )
    #: How many dice the next tap on a cup takes, where a round can cost several.
    losing = Whole(1, 1, FULL_HAND, N_("Dice lost"), kept=False)

    def scene(self) -> str:
        return f"round {self.round_number}"

    @property
    def winner(self) -> int | None:
        return winner(self.dice)

    @property
    def over(self) -> bool:
        return self.players < 2

    @property
    def may_see_more(self) -> bool:
        """Whether another of the others' dice can be in sight. In Bluff each cup keeps one."""
        if self.obligar == "open":
            return self.missing > 0
        most = sum(held - 1 for held in self.cups if held)
        return PRESETS[self.rules].reroll and len(self.seen) < most

    @action
    def lose(self, value: str) -> None:
        seat = _place(value, len(self.cups))
        if self.plays(seat):
            lost = self.losing if PRESETS[self.rules].lose_difference else 1
            self._end_round(seat, self._only(seat, -min(lost, self.dice[seat])))

    @action
    def calza(self, value: str) -> None:
        """A calza that was right. One that was wrong is a die lost."""
        seat = _place(value, len(self.cups))
        if self.plays(seat):
            if code := self.calza_refusal(seat):
                raise IllegalMove(code)
            won = PRESETS[self.rules].calza_change(True, self.dice[seat])
            self._end_round(seat, self._only(seat, won))

    @action
    def exact(self, value: str) -> None:
        """The seat's bid was doubted, and was exact."""
        seat = _place(value, len(self.cups))
        if self.plays(seat):
            doubter = first_with_dice(self.dice, seat + 1)
            self._end_round(doubter, dudo_changes(self.variant(), self.dice, seat, doubter, 1, 1))

    @action
    def choose(self, form: str) -> None:
        if self.obligar == "ask":
            self.obligar = form
            self.changed("obligar")

    @action
    def see(self, face: str) -> None:
        if self.may_see_more:
            self.seen = [*self.seen, typed_whole(face, "face", 1, 6)]
            self.changed("seen")

    @action
    def unsee(self, value: str) -> None:
        if self.seen:
            at = _place(value, len(self.seen) - 1)
            self.seen = self.seen[:at] + self.seen[at + 1 :]
            self.changed("seen")

    @action
    def new_game(self) -> None:
        before = self.moment()
        self.had, self.last, self.palifico, self.obligar = [], [], False, "no"
        self._start_round([FULL_HAND] * self.seats, before)

    def plays(self, seat: int) -> bool:
        return bool(self.dice[seat]) and not self.over

    def changed(self, name: str) -> None:
        super().changed(name)
        if not name:  # another round may be on show
            self.losing, self.editing = 1, -1

    def _only(self, seat: int, change: int) -> list[int]:
        return [change * (other == seat) for other in range(len(self.dice))]

    def _end_round(self, caller: int, changes: list[int]) -> None:
        before, rules = self.moment(), self.variant()
        dice, special, had = next_round(rules, self.dice, changes, frozenset(self.had), caller)
        self.had, self.last, self.palifico = sorted(had), changes, special is not None
        self.obligar = "ask" if special is not None and rules.obligar else "no"
        self._start_round(list(dice), before)

    def _start_round(self, dice: list[int], before: Moment) -> None:
        self.own, *self.cups = dice
        self.round_number += 1
        self.finished = winner(dice) is not None
        self.seen, self.quantity = [], min(self.quantity, sum(dice))
        self.empty_hand()
        self.changed("")
        self.record("round", before)
