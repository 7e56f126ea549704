"""Lesson 9, the solved game: a duel, the strategy as a picture, and the price of honesty."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, Any

from perudo_edu.course.bluffing import endgame
from perudo_edu.course.bluffing.endgame import DUEL, RULES
from perudo_edu.course.bluffing.strategy_figure import mix_table
from perudo_edu.errors import BadValue
from perudo_edu.game import Dudo, Game, Move, Reveal
from perudo_edu.rules import FACES, Bid
from perudo_edu.text import N_, Language
from perudo_edu.text.narration import count_text, move_text, verdict_text
from perudo_edu.views.dice import bid_chip
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, ask, note, progress, row, say, stats, status
from perudo_edu.views.table import table_html
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, choices, ticker
from perudo_edu.widgets.fields import Choice, Data, Flag, Whole, count, wholes
from perudo_edu.widgets.quiz import Estimate
from perudo_edu.widgets.secret_dice import is_ours, new_ticket, read_ticket, seed_of

if TYPE_CHECKING:
    from perudo_edu.strategy.solver import Solution

NAMES = (None, "B")
MAX_ROUNDS = 10_000
#: The rounds that the lesson asks for.
DUEL_ROUNDS = 5
MOVES: tuple[Move, ...] = (*DUEL.ladder, Dudo())
OPENINGS = {bid.face: bid for bid in DUEL.raises(None) if bid.quantity == 1}


class Duel(Activity):
    """The browser keeps the reader's moves. B's die and B's answers follow from the ticket."""

    #: Rounds won by the reader, and by B.
    score = Data([0, 0], wholes(0, MAX_ROUNDS, 2, 2))
    ticket = Data("", read_ticket)
    opener = Data(0, count(1))
    #: Places in ``MOVES``.
    moves = Data[list[int]]([], wholes(0, len(MOVES) - 1, len(MOVES)))

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self.changed("")
        self._stored = False

    @action
    def store(self) -> None:
        """Have the browser keep the first round too, whose die shows before any move."""
        self._stored = True

    def changed(self, name: str) -> None:
        self._stored = True
        if is_ours(self.ticket):
            with suppress(BadValue):
                self.game = self._replayed(self.moves)
                return
        self._deal(opener=0)

    def scene(self) -> str:
        return f"{self.ticket}/{len(self.moves)}"

    def done(self) -> bool:
        return sum(self.score) >= DUEL_ROUNDS

    def _deal(self, opener: int) -> None:
        self.ticket, self.opener, self.moves = new_ticket(), opener, []
        self.game = self._replayed([])

    def _replayed(self, moves: list[int]) -> Game:
        whims = Random(seed_of(self.ticket, "duel bot"))

        def answered(game: Game) -> Game:
            waiting = game.winner is None and game.turn == 1
            return game.play(endgame.solved_bot(game.view(), whims)) if waiting else game

        seed = seed_of(self.ticket, "duel")
        game = answered(Game.start(rules=RULES, seed=seed, players=2, opener=self.opener))
        for move in moves:
            game = answered(game.play(MOVES[move]))
        return game

    def _play(self, move: int) -> None:
        self.game = self._replayed([*self.moves, move])
        self.moves = [*self.moves, move]
        if (winner := self.game.winner) is not None:
            points = enumerate(self.score)
            self.score = [min(won + (seat == winner), MAX_ROUNDS) for seat, won in points]
        self.focus(".pe-ask")

    @action
    def bid(self, value: str) -> None:
        if value not in map(str, range(len(DUEL.ladder))):
            raise BadValue("game.not-a-move", value=value)
        self._play(int(value))

    @action
    def dudo(self) -> None:
        self._play(len(MOVES) - 1)

    @action
    def again(self) -> None:
        if self.game.reveal:
            self._deal(opener=1 - self.opener)
            self.focus(".pe-ask")

    def _turn(self) -> Child:
        t, view = self.t, self.game.view(0)
        bids = (
            button(bid_chip(t, bid), "bid", rung, disabled=bid not in view.legal_bids)
            for rung, bid in enumerate(DUEL.ladder)
        )
        if view.bid:
            question = f"{move_text(t, view.bid, NAMES[1])} {t('What do you do?')}"
        else:
            question = t("You open. The bids run from lowest to highest.")
        return (
            table_html(t, view, NAMES),
            ask(question),
            h("div.pe-duel-bids", bids),
            row(button(t("Dudo!"), "dudo", primary=True, disabled=not view.may_dudo)),
        )

    def _ending(self, reveal: Reveal) -> Child:
        t, won = self.t, self.game.winner == 0
        bids, hand = tuple(made.bid for made in reveal.bids), reveal.hands[1]
        bluffs = (
            t(
                "B’s bid of {bid} was a bluff. With that die, B plays it {chance} of the time.",
                bid=bid,
                chance=t.percent(endgame.mix(hand[0], bids[:place])[bid], 0),
            )
            for place, (seat, bid, _) in enumerate(reveal.bids)
            if seat == 1 and DUEL.is_bluff(hand, bid)
        )
        return (
            table_html(t, reveal, NAMES),
            ask(t("You win the round.") if won else t("B wins the round.")),
            note(" ".join((count_text(t, reveal), verdict_text(t, reveal), *bluffs))),
            row(button(t("Next round"), "again", primary=True)),
        )

    def render(self) -> Child:
        t, reveal = self.t, self.game.reveal
        return (
            self._ending(reveal) if reveal else self._turn(),
            aside(
                t("Rounds won: you {yours}, B {theirs}.", yours=self.score[0], theirs=self.score[1])
            ),
            not self._stored and ticker("store"),
        )


class Mixture(Activity):
    shown = Flag(False)
    #: The face of the opening that B answers, or 0 for B's own opening.
    after = Choice(0, (0, *OPENINGS))

    @action
    def solve(self) -> None:
        self.shown = True

    def done(self) -> bool:
        return self.shown

    def on_next(self) -> Click:
        return None if self.shown else self.solve

    def render(self) -> Child:
        t = self.t
        if not self.shown:
            return (
                ask(t("B holds a six and opens. Do you think that it always bids one six?")),
                row(button(t("Show B’s strategy"), "solve", primary=True)),
            )
        bids: tuple[Bid, ...] = (OPENINGS[self.after],) if self.after else ()
        options = {0: t("B opens"), **{face: bid_chip(t, bid) for face, bid in OPENINGS.items()}}
        caption = t("How B answers {bid}", bid=bids[0]) if bids else t("How B opens")
        return (
            choices(self, "after", options, t("B opens, or answers your opening")),
            mix_table(t, DUEL, {face: endgame.mix(face, bids) for face in FACES}, caption),
            aside(t("Each row adds up to 100%, apart from rounding.")),
        )


class Honesty(Estimate):
    guess = Whole(25, 0, 50, N_("Your guess"))

    def question(self) -> Child:
        return ask(self.t("You open, and B knows that you never bluff. How often can you win?"))

    def truth(self) -> float:
        return 100 * endgame.solved(0).opener_wins

    def reveal(self) -> Child:
        t, free, honest = self.t, endgame.solved().opener_wins, endgame.solved(0).opener_wins
        return (
            self.with_guess(
                (t("Never bluffing"), t.percent(honest)),
                (t("With the right bluffs"), t.percent(free)),
            ),
            say(
                t(
                    "In 36 rounds that is {honest} wins instead of {free}. Both figures are "
                    "for your best play against a perfect opponent.",
                    honest=round(36 * honest),
                    free=round(36 * free),
                )
            ),
        )


class ThreeDice(Activity):
    """Two dice against one, solved a step for each tick."""

    dice = Choice(2, (2, 1), N_("The opener has"))
    #: The opener's wins in thousandths, with one die and with two; 0 until solved.
    found = Data([0, 0], wholes(0, 1_000, 2, 2))

    _work: Iterator["Solution"] | None = None
    _done = 0.0

    def changed(self, name: str) -> None:
        self.stop()

    @action
    def start(self) -> None:
        self._work, self._done = endgame.solving((self.dice, 3 - self.dice)), 0.0

    @action
    def stop(self) -> None:
        self._work = None

    @action
    def work(self) -> None:
        if self._work:
            solution = next(self._work)
            self._done = solution.progress
            if solution.progress == 1:
                self.found[self.dice - 1] = round(1_000 * solution.opener_wins)
                self.stop()

    def render(self) -> Child:
        t, found = self.t, self.found[self.dice - 1]
        options = {n: t.plural("{n} die", "{n} dice", n) for n in (2, 1)}
        if self._work:
            controls = (
                row(button(t("Stop"), "stop")),
                progress(t("Solving…"), self._done, 1),
                ticker("work"),
            )
        return (
            ask(t("Two dice against one: how often does the opener win? Guess, then solve.")),
            choices(self, "dice", options),
            controls if self._work else row(button(t("Solve"), "start", primary=True)),
            status(found > 0 and stats((t("The opener wins"), t.percent(found / 1_000, 0)))),
        )
