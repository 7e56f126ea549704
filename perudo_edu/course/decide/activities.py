"""Lesson 6: raise, dudo or calza by expected value. Its searches are in ``backwards``."""

from functools import partial
from random import Random

from perudo_edu.course.decide import figures
from perudo_edu.course.decide.backwards import FewestDice, Gamblers, LargestK, SmallestP
from perudo_edu.course.decide.corrections import Corrections, NextPlayer
from perudo_edu.course.decide.model import Position, best, expected_sum, move_of, option_name
from perudo_edu.course.decide.tables import DILEMMAS, FACE, HAND, MOVES, OPENING
from perudo_edu.course.decide.worked import CalzaToWin, Costs, Insurance, Logarithms, Rivals
from perudo_edu.fair_value import Option, worth
from perudo_edu.game import View
from perudo_edu.inference import simulation
from perudo_edu.rules import Bid
from perudo_edu.strategy.advice import advise
from perudo_edu.text import N_
from perudo_edu.text.advice import move_name
from perudo_edu.views.charts import chart
from perudo_edu.views.dice import counted_row
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, ask, columns, row, say, status, table
from perudo_edu.views.position import hidden_dice, situation
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, roll_buttons, slider, switch
from perudo_edu.widgets.fields import Data, Flag, Whole, count, typed_whole, wholes
from perudo_edu.widgets.quiz import Question, Quiz

MAX_ROUNDS = 1_000_000


class PlayItOut(Activity):
    """The reader picks a move. Then the same position is dealt again and again."""

    picked = Data[list[int]]([], wholes(0, len(MOVES) - 1, 1))
    played = Data(0, count(MAX_ROUNDS))
    lost = Data([0] * len(MOVES), wholes(0, MAX_ROUNDS, len(MOVES), len(MOVES)))
    last = Data[list[int]]([], wholes(1, 6, OPENING.odds.hidden.n))

    def scene(self) -> str:
        return "dealing" if self.played else "asking"

    def done(self) -> bool:
        return self.played >= 1_000

    def on_next(self) -> Click:
        """A class has picked many moves, so the clicker deals without picking one."""
        if self.played >= 3_000:  # with fewer, the runner-up is too often ahead
            return None
        return partial(self.deal, "1000" if self.played else "1")

    @action
    def pick(self, index: str) -> None:
        self.picked = [typed_whole(index, "", 0, len(MOVES) - 1)]
        self.deal("1")
        self.focus(".pe-primary")

    @action
    def deal(self, times: str) -> None:
        rng, lost, more = Random(), self.lost, typed_whole(times, "", 1, 1_000)
        for _ in range(more):
            dice = simulation.deal(OPENING.odds.hidden.n, rng)
            lost = [n - OPENING.change(move, dice) for n, move in zip(lost, MOVES, strict=True)]
        self.played, self.lost, self.last = self.played + more, lost, dice

    @action
    def reset(self) -> None:
        self.picked, self.played, self.lost, self.last = [], 0, [0] * len(MOVES), []
        self.focus(".pe-ask")

    def render(self) -> Child:
        t = self.t
        picture = (
            situation(t, OPENING.odds),
            hidden_dice(t, self.last, OPENING.odds.hidden.n, FACE),
        )
        if not self.played:
            names = (option_name(t, move) for move in MOVES)
            moves = (button(name, "pick", index) for index, name in enumerate(names))
            question = ask(
                t("Predict: which move loses the fewest dice, if a raise is always doubted?")
            )
            return picture, question, h("div.pe-options", moves), status()
        sizes = {n: t.plural("Roll {n} round", "Roll {n} rounds", n) for n in (1, 1_000)}
        again = roll_buttons("deal", sizes, MAX_ROUNDS - self.played)
        return (
            picture,
            bool(self.picked)
            and ask(t("Your move is highlighted. Was it the best? Roll many rounds to find out.")),
            row(again, button(t("Start again"), "reset")),
            status(self._results()),
        )

    def _results(self) -> Child:
        t = self.t
        fours, ones = (t.dice(OPENING.count(face, self.last), face) for face in (FACE, 1))
        rows = (
            (
                option_name(t, move),
                t.signed(OPENING.change(move, self.last), 0),
                t.signed(-lost, 0),
                t.signed(-lost / self.played),
            )
            for move, lost in zip(MOVES, self.lost, strict=True)
        )
        caption = t.plural(
            "Change in your dice, {n} round", "Change in your dice, {n} rounds", self.played
        )
        return (
            say(
                t(
                    "With your own dice there are {fours}, jokers included, and {ones}.",
                    fours=fours,
                    ones=ones,
                )
            ),
            table(
                caption,
                (t("Move"), t("This round"), t("In all"), t("Per round")),
                rows,
                lit=self.picked,
            ),
        )


class Dilemmas(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        reasons = (
            t("Your cup is full of hits, so a higher bid is still safe."),
            t("You hold none, so the hidden dice must supply all of them."),
            t("With so few hidden dice an exact count is not rare, and you have a die to win."),
            t("Your cup is no help with fours, but it is with sixes. Change the face."),
        )
        return [self._question(*pair) for pair in zip(DILEMMAS, reasons, strict=True)]

    def _question(self, view: View, reason: str) -> Question:
        t, now = self.t, Position(view.odds())
        options, advised = now.options(), advise(view, history=False)[0].move
        differs = advised != move_of(best(options), view.seat) and aside(
            t(
                "The dashboard’s advice differs: {move}. You will soon see why.",
                move=move_name(t, advised, view.rules),
            )
        )

        def feedback(option: Option) -> str:
            if option is best(options):
                return reason
            working = expected_sum(t, now, option)
            return t("That is worth {sum}. Another move does better.", sum=working)

        return Question(
            t("The bid is {bid}. Which move is best in the simple model?", bid=now.odds.bid),
            [(option_name(t, option), feedback(option)) for option in options],
            options.index(best(options)),
            situation(t, now.odds),
            (figures.cost_bars(t, now, options), differs),
        )


class Ladder(Activity):
    hidden = Whole(20, 2, 25, N_("Hidden dice"))
    short = Flag(False, N_("You have lost a die"))

    def _hand(self) -> tuple[int, ...]:
        return HAND[:-1] if self.short else HAND

    def _best_moves(self) -> dict[Bid, list[str]]:
        options = figures.ladder(self._hand(), self.hidden, FACE)
        return {
            Bid(q, FACE): [each.move for each in found if worth(each) == worth(best(found))]
            for q, found in options.items()
        }

    def done(self) -> bool:
        return ["calza"] in self._best_moves().values()

    def on_next(self) -> Click:
        return None if self.done() else self._shrink

    def _shrink(self) -> None:
        self.hidden, self.short = 4, True

    def render(self) -> Child:
        t, hand, tops = self.t, self._hand(), self._best_moves()
        wins = [bid for bid, moves in tops.items() if moves == ["calza"]]
        ties = [bid for bid, moves in tops.items() if "calza" in moves and bid not in wins]
        said = [t("Calza is best against {bids}.", bids=t.listing(wins))] if wins else []
        said += [t("Calza ties for best against {bids}.", bids=t.listing(ties))] if ties else []
        drawing = figures.ladder_figure(t, figures.ladder(hand, self.hidden, FACE), FACE)
        return (
            columns(slider(self, "hidden"), row(switch(self, "short"), counted_row(t, hand, FACE))),
            chart(t, drawing, t("The highest line is the simple model’s best move"), height=310),
            status(say(" ".join(said) or t("Here calza is not the best move against any bid."))),
        )


ACTIVITIES = {
    "predict": PlayItOut,
    "costs": Costs,
    "calza": CalzaToWin,
    "dilemmas": Dilemmas,
    "ladder": Ladder,
    "rivals": Rivals,
    "corrections": Corrections,
    "next-player": NextPlayer,
    "largest-k": LargestK,
    "smallest-n": FewestDice,
    "smallest-p": SmallestP,
    "insurance": Insurance,
    "gamblers": Gamblers,
    "logarithms": Logarithms,
}
