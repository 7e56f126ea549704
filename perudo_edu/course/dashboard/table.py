"""The table as one player knows it: a cup for each seat, and the same in the sliders' numbers.

Seat 0 is the reader's. ``cups`` and ``own`` are what counts: hidden dice, total dice and players
follow from them, and setting one of those three refits the cups. An empty cup is that of a player
who is out. One who is taken away by setting a number leaves no seat behind.
"""

from collections.abc import Collection, Mapping
from sys import maxsize
from typing import Any
from urllib.parse import parse_qsl

from perudo_edu.course.dashboard import seating
from perudo_edu.course.dashboard.cup import EXAMPLE, FULL_HAND, WithCup
from perudo_edu.course.dashboard.seating import MAX_OTHERS, holders
from perudo_edu.errors import BadValue, whole
from perudo_edu.odds import Odds, odds
from perudo_edu.rules import FACES, MAX_PLAYERS, PRESETS, Bid, Rules
from perudo_edu.text import N_, Language
from perudo_edu.widgets.fields import Choice, Data, Field, Flag, Whole, count, typed_whole, wholes

MAX_HIDDEN = 100
MAX_TOTAL = MAX_HIDDEN + FULL_HAND
#: The fields that have a box to type in.
TYPED = ("total", "players")
_LISTS = ("cups", "had", "seen")


class Numbers(Field[list[int]]):
    """A list of whole numbers, which a link writes as ``5-4-0``."""

    def __init__(self, low: int, high: int, longest: int, label: str) -> None:
        super().__init__([], label, url=True)
        self.low, self.high, self.longest = low, high, longest

    def read(self, value: Any, name: str) -> list[int]:
        items = value if isinstance(value, list | tuple) else str(value).split("-")
        if len(items) > self.longest:
            raise BadValue("value.too-large", name=name, value=len(items), high=self.longest)
        return [typed_whole(item, name, self.low, self.high) for item in items]


class Table(WithCup):
    version = 3
    quantity = Whole(11, 1, MAX_TOTAL, N_("Quantity"), url=True)
    face = Choice(4, FACES, N_("Face"), url=True)
    #: The dice that the rules keep from the reader's sight.
    hidden = Whole(20, 0, MAX_HIDDEN, N_("Hidden dice"), url=True)
    #: Those who have dice. It can fall to one, but cannot be set so.
    players = Whole(5, 1, MAX_PLAYERS, N_("Players"), url=True)
    rules = Choice("perudo", PRESETS, N_("Rules"), url=True)
    jokers = Flag(True, N_("Jokers"), url=True)
    palifico = Flag(False, N_("Palifico"), url=True)
    #: Its range depends on the hand, so ``changed`` checks it.
    total = Whole(25, -maxsize, maxsize, N_("Total dice"), kept=False)
    #: The dice of seats 1 and up, with 0 for a player who is out.
    cups = Numbers(0, MAX_HIDDEN, MAX_OTHERS, N_("Cups"))
    #: The seats that have had their palifico.
    had = Numbers(0, MAX_OTHERS, MAX_PLAYERS, N_("Palifico"))
    #: ``ask`` while a player who has dropped to one die is choosing.
    obligar = Choice("no", ("no", "ask", "open", "closed"), N_("Obligar"), url=True)
    #: The others' dice that are in sight: laid open in Bluff, or all in an open obligar round.
    seen = Numbers(1, 6, MAX_HIDDEN, N_("Open dice"))
    #: What each seat won or lost in the last round, until the table is set by hand.
    last: Data[list[int]] = Data([], wholes(-FULL_HAND, 1, MAX_PLAYERS))
    #: The game was played to its end. A table that was set to no hidden dice is not finished.
    finished = Flag(False, N_("Game over"), url=True)
    #: It goes up with each new round, also from one game to the next.
    round_number = Data(0, count(10**9))
    #: Players was set while the reader had no dice, so that number leaves out the reader's seat.
    unseated = Data(False, bool)
    #: The Jokers switch as it stood under the last rules that have jokers.
    jokers_chosen = Data(True, bool)
    #: The settings that a link or a program has just given.
    _named: Collection[str] = ()
    #: Whether the page is making the present change, and not a program.
    _by_page = False

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self._checked_players()
        if "hand" in state:
            self.take_hand()
        elif "faces" in state:
            self.example = False
        if "total" in state:
            self.hidden = self._checked_total() - self.own
        elif "players" in state and state.keys().isdisjoint({"hidden", "cups"}):
            self.hidden = (self.players - bool(self.own)) * FULL_HAND
        self._seat({*state, "hidden"} if "total" in state else state)

    @property
    def dice(self) -> list[int]:
        """How many dice each seat has."""
        return [self.own, *self.cups]

    @property
    def seats(self) -> int:
        """How many sit at the table, with dice or without."""
        return max(len(self.dice) - self.unseated, 2)

    @property
    def next_die(self) -> int | None:
        return super().next_die if self.may_look and not self.finished else None

    @property
    def may_look(self) -> bool:
        """Whether the rules let the reader see their own dice."""
        return self.obligar == "no" or (self.obligar == "closed" and self.own == 1)

    @property
    def missing(self) -> int:
        """Dice that the reader can see at the table, and has yet to enter."""
        if self.obligar == "open":
            return sum(self.cups) - len(self.seen)
        return self.own - len(self.hand) if self.may_look else 0

    @property
    def hand_on_show(self) -> list[int]:
        return self.hand if self.may_look and not self.covered else []

    def variant(self) -> Rules:
        preset = PRESETS[self.rules]
        return preset if self.jokers else preset.without_jokers()

    def odds(self) -> Odds:
        """From the dice on show. Those that are covered or not yet entered count as hidden."""
        bid = Bid(self.quantity, self.face)
        return odds(bid, self.hand_on_show + self.seen, self.total, self.variant(), self.palifico)

    def calza_refusal(self, seat: int = 0) -> str | None:
        """The code of the rule that keeps ``seat`` from calling calza on its turn, or None."""
        if not self.dice[seat]:
            return "game.out"
        return PRESETS[self.rules].calza_refusal(
            players=self.players,
            own_dice=self.dice[seat],
            total_dice=self.total,
            starting_dice=len(self.dice) * FULL_HAND,
            palifico=self.palifico,
        )

    def follow(self) -> None:
        super().follow()
        preset = PRESETS[self.rules]
        if sum(self.cups) > MAX_HIDDEN:
            self.cups = seating.fitted(self.cups, MAX_HIDDEN, holders(self.cups))
        self.total = sum(self.dice)
        self.players = max(holders(self.dice), 1)
        self.had = [seat for seat in self.had if seat <= len(self.cups)]
        self.finished &= holders(self.dice) == 1
        self.unseated &= not self.own
        if len(self.last) != len(self.dice):
            self.last = []
        if not preset.obligar or self.total > MAX_HIDDEN:
            self.obligar = "no"
        if preset.joker is None:
            self.jokers = False
        else:
            self.jokers_chosen = self.jokers
        self.palifico &= preset.palifico
        if self.obligar != "no":
            self.palifico = self.obligar != "ask"
        self.seen = self.seen[: sum(self.cups)] if preset.reroll or self.obligar == "open" else []
        others = 0 if self.obligar == "open" else sum(self.cups) - len(self.seen)
        self.hidden = others + (0 if self.may_look else self.own)

    def handle(self, *events: Mapping[str, Any]) -> None:
        self._by_page = True
        try:
            super().handle(*events)
        finally:
            self._by_page = False

    def changed(self, name: str) -> None:
        try:
            self._refit(name)
        finally:  # a refused number goes back to what the cups say
            self.follow()

    def _refit(self, name: str) -> None:
        match name:
            case "":
                self._seat(self._named)
            case "hand":
                self.take_hand()
            case "hidden":
                self.move(name, self.hidden)
            case "total":
                self.move(name, self._checked_total())
            case "players":
                self.move(name, self._checked_players())
            case "cups":
                self.cups, self.last = self.cups or [0], []
            case "rules":
                # The menu leaves the switch beside it alone. A program gets the preset as it is.
                self.jokers = self.jokers_chosen if self._by_page else True
                self.seen = []
            case "palifico":
                self.obligar = "no"
            case "obligar":
                self.palifico = False

    def move(self, name: str, value: int) -> None:
        """Refit the cups to another number of hidden dice, total dice or players."""
        self.last = []
        if name == "hidden":
            self._hide(value, holders(self.cups))
        elif name == "players":
            self._seat_only(seating.with_players(self.cups, value - bool(self.own)))
        elif value == sum(self.dice) - 1 and 1 in self.cups:
            # It may have been somebody's last die. To count a player too many would allow a calza
            # that the rules forbid.
            self.cups = seating.fitted(self.cups, value - self.own, holders(self.cups) - 1)
        else:
            self._reseat(seating.fitted(self.cups, value - self.own, holders(self.cups)))

    def _seat_only(self, cups: list[int]) -> None:
        """Take ``cups`` as everyone who is at the table."""
        self._keep_seats(cups, [seat for seat, held in enumerate(cups, 1) if held])
        self.unseated = not self.own

    def _reseat(self, cups: list[int]) -> None:
        """Take ``cups``, of which the empty ones stay only for those who were out before."""
        out = [seat for seat, held in enumerate(self.cups, 1) if not held]
        self._keep_seats(cups, [seat for seat, held in enumerate(cups, 1) if held or seat in out])

    def _keep_seats(self, cups: list[int], seats: list[int]) -> None:
        self.had = [new for new, old in enumerate([0, *seats]) if old in self.had]
        self.cups = [cups[seat - 1] for seat in seats] or [0]

    def _checked_players(self) -> int:
        return whole(self.players, self.t("Players"), 2, MAX_PLAYERS)

    def _checked_total(self) -> int:
        return whole(self.total, "total_dice", self.own, self.own + MAX_HIDDEN)

    def _hide(self, hidden: int, others: int) -> None:
        """The slider knows only of rounds in which each player sees their own cup."""
        if self.obligar != "no":
            self.obligar, self.seen = "no", []
        self._reseat(seating.fitted(self.cups, min(hidden + len(self.seen), MAX_HIDDEN), others))

    def _seat(self, named: Collection[str]) -> None:
        """Agree on one table. Hidden dice and players overrule the cups if they are ``named``."""
        hidden, players = self.hidden, self.players
        if not self.cups:
            dice = min(hidden + len(self.seen) * PRESETS[self.rules].reroll, MAX_HIDDEN)
            self._seat_only(seating.fitted([], dice, players - bool(self.own)))
        else:
            self.follow()
            others = (players if "players" in named else self.players) - bool(self.own)
            if "hidden" in named and hidden != self.hidden:
                self._hide(hidden, others)
            elif "players" in named and players != self.players:
                self._seat_only(seating.fitted(self.cups, sum(self.cups), others))
        self.follow()

    def query(self) -> dict[str, str]:
        lists = {name: "-".join(map(str, getattr(self, name))) for name in _LISTS}
        if self.obligar == "open":  # these are the others' hands, which they may not see
            lists["seen"] = ""
        return super().query() | lists

    def restore(self, stored: Any, query: str = "") -> None:
        super().restore(stored)
        asked = {name.lower(): value for name, value in parse_qsl(query[:2_000].lstrip("?"))}
        here = self.query()
        same = {name for name, value in here.items() if asked.get(name, "") == value}
        if same != here.keys() and not asked.keys().isdisjoint(here):
            self.open_link(query, asked.keys(), same)

    def open_link(self, query: str, named: Collection[str], same: Collection[str]) -> None:
        """Take the table of a link, which agrees with this one in the parameters ``same``."""
        dice, self._named, self.unseated = self.dice, named, False
        unless_named = f"own={self.own}&covered={self.covered:d}"
        super().restore(None, f"{unless_named}&{query.lstrip('?')}")
        self._named = ()
        if any(name in named and name not in same for name in ("own", "cups")):
            self.example_hand()  # the tab's dice are those of another round
        if "cups" in named and "finished" not in named:
            self.finished = True  # it holds only if all cups but one are empty
        if self.dice != dice:
            self.last = []
            self.round_number += 1
        self.follow()

    def migrate(self, version: int, state: dict[str, Any]) -> dict[str, Any]:
        if version > 1:
            return state
        hidden = whole(state.get("hidden", 20), "hidden", 0, MAX_HIDDEN)
        players = whole(state.get("players", 5), "players", 2, MAX_PLAYERS)
        defaults = {name: field.default for name, field in self.fields.items()}
        cups = seating.fitted([], hidden, players - 1)
        return defaults | state | {"cups": cups, "example": state.get("faces", EXAMPLE) == EXAMPLE}
