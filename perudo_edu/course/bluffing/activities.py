"""Lesson 9: how often should I bluff?"""

from collections.abc import Sequence
from functools import partial
from secrets import randbelow

from perudo_edu.course.bluffing import endgame
from perudo_edu.course.bluffing.calculated_advice import VERDICTS, Evidence, all_evidence
from perudo_edu.course.bluffing.claim_figure import claim_chart
from perudo_edu.course.bluffing.claim_game import ClaimGame
from perudo_edu.course.bluffing.solved import NAMES, Duel, Honesty, Mixture, ThreeDice
from perudo_edu.course.bluffing.trials import DoubtLate, Experiment, Tournament
from perudo_edu.course.bluffing.worked import Bridge, Crossing, Margin, Points
from perudo_edu.game import Game
from perudo_edu.rules import Bid
from perudo_edu.text import N_
from perudo_edu.views import charts
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.intervals import interval_text, runs_chart
from perudo_edu.views.parts import aside, ask, note, row, say, stats, status, table
from perudo_edu.views.table import table_html
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, choices, slider
from perudo_edu.widgets.fields import Choice, Data, Whole, count
from perudo_edu.widgets.quiz import Estimate, Question, Quiz

RUNS = 20
SIZES = (25, 100, 400, 1_600)
TASK_GAMES = Tournament.batch  # the very games of its first run, so that the two agree
_SEEDS = 10**9


class Predict(Estimate):
    def question(self) -> Child:
        return ask(self.t("A perfect player opens the round. How often is that bid a bluff?"))

    def truth(self) -> float:
        return 100 * endgame.opening_bluffs()

    def reveal(self) -> Child:
        t = self.t
        return (
            self.beside(t("The perfect player on this page"), endgame.opening_bluffs(), 0),
            say(t("Not never, and not always. Why would a perfect player take that risk?")),
        )


class Tells(Quiz):
    def questions(self) -> Sequence[Question]:
        t = self.t
        game = Game.start(hands=[[5], [5]], rules=endgame.RULES, opener=1).bid(Bid(1, 5))
        picture = table_html(t, game.view(0), NAMES)
        return (
            Question(
                t("B never bluffs, and opens with one five. What is under B’s cup?"),
                (
                    (t("A five"), t("Nearly. A one is a joker, so it counts as a five too.")),
                    (
                        t("A five or a one"),
                        t("Right. One bid has ruled out four of the six faces."),
                    ),
                    (t("It could be anything"), t("B only bids a face that B holds.")),
                ),
                1,
                picture,
            ),
            Question(
                t("You hold a five too. How likely is it that two fives is true?"),
                (
                    ("1/6", t("That ignores the jokers, and what B’s bid told you.")),
                    ("1/3", t("That was the chance before B’s bid. Now you know more.")),
                    (t("Certain"), t("Right. B’s honesty has handed you a raise without risk.")),
                ),
                2,
                picture,
            ),
            Question(
                t("Now suppose B was bluffing with a three. You raise to two fives. And then?"),
                (
                    (
                        t("B doubts, and you lose"),
                        t("Right. The bluff was a trap, and you fell in."),
                    ),
                    (t("B doubts, and you win"), t("Count again: your five, and B’s three.")),
                ),
                0,
                picture,
            ),
        )


class Claims(Activity):
    game = ClaimGame()
    bluffs = Whole(game.bad // 2, 0, game.bad, N_("Bluffs"))

    def done(self) -> bool:
        return self.bluffs == self.game.best_bluffs

    def on_next(self) -> Click:
        nearer = self.bluffs + (1 if self.bluffs < self.game.best_bluffs else -1)
        return None if self.done() else partial(setattr, self, "bluffs", nearer)

    def _comment(self) -> Html:
        t, best = self.t, self.game.best_bluffs
        if self.bluffs > best:
            return note(t("You bluff so often that B does best to doubt every claim."))
        if self.bluffs < best:
            return note(t("You bluff so rarely that B does best to believe every claim."))
        return note(t("This is your best mix. Whatever B does, you score the same."), tone="good")

    def render(self) -> Child:
        t, game, bluffs = self.t, self.game, self.bluffs
        label = t("Bluffs in your {bad} bad rolls", bad=game.bad)
        caption = t("Your points in {rounds} rounds", rounds=game.good + game.bad)
        return (
            ask(t("B picks the lower line for you. Get the dot as high as you can.")),
            slider(self, "bluffs", label),
            charts.chart(t, claim_chart(t, game, bluffs), caption, "bluffs", (0, game.bad)),
            stats(
                (t("B believes"), t.signed(game.if_believed(bluffs), 0)),
                (t("B doubts"), t.signed(game.if_doubted(bluffs), 0)),
            ),
            status(self._comment()),
        )


class Intervals(Activity):
    rounds = Choice(100, SIZES, N_("Rounds in each simulation"))
    #: 0 until the first run.
    seed = Data(0, count(_SEEDS))

    @action
    def run(self) -> None:
        self.seed = 1 + randbelow(_SEEDS)

    def done(self) -> bool:
        return self.seed > 0 and self.rounds != type(self).rounds.default

    def on_next(self) -> Click:
        if not self.seed:
            return self.run
        longer = [rounds for rounds in SIZES if rounds > self.rounds]
        return partial(setattr, self, "rounds", longer[0]) if longer else None

    def _result(self) -> Child:
        t, truth = self.t, endgame.solved().opener_wins
        runs = [endgame.self_play(self.rounds, f"{self.seed}/{run}") for run in range(RUNS)]
        caption = t("How often the opener won. The dashed line is the true chance.")
        summary = t(
            "The first simulation gave {share}, with the interval {interval}. "
            "**{caught} of the {runs}** intervals contain the true {truth}.",
            share=t.percent(runs[0].share),
            interval=interval_text(t, runs[0]),
            caught=sum(run.side(truth) == "unclear" for run in runs),
            runs=RUNS,
            truth=t.percent(truth),
        )
        return charts.chart(t, runs_chart(t, runs, truth), caption, height=320), status(
            say(summary)
        )

    def render(self) -> Child:
        t = self.t
        sizes = {rounds: t.number(rounds) for rounds in SIZES}
        return (
            choices(self, "rounds", sizes),
            row(button(t("Run {runs} simulations", runs=RUNS), "run", primary=True)),
            self.seed > 0 and self._result(),
        )


class Sayings(Quiz):
    """Any verdict, right or wrong, brings up the evidence."""

    def _question(self, shown: Evidence) -> Question:
        t, found = self.t, shown.verdict
        right = f"**{t(VERDICTS[found])}.** {shown.comment}"
        options = [
            (t(words), right if code == found else t("Study the table below, and try again."))
            for code, words in VERDICTS.items()
        ]
        proof = h("div.pe-findings", table(shown.caption, shown.head, shown.rows))
        assumed = aside(t("An exact calculation, for fair dice and no opponent in particular."))
        quoted = t("“{advice}”", advice=shown.advice)
        return Question(quoted, options, list(VERDICTS).index(found), reveal=(proof, assumed))

    def questions(self) -> Sequence[Question]:
        return [self._question(shown) for shown in all_evidence(self.t)]

    def render(self) -> Child:
        question, _ = self._current()
        only_wrong = bool(self.tried) and question.right not in self.tried
        return super().render(), only_wrong and question.reveal


ACTIVITIES = {
    "predict": Predict,
    "tells": Tells,
    "points": Points,
    "claims": Claims,
    "crossing": Crossing,
    "duel": Duel,
    "mixture": Mixture,
    "honesty": Honesty,
    "three-dice": ThreeDice,
    "margin": Margin,
    "intervals": Intervals,
    "bridge": Bridge,
    "sayings": Sayings,
    "experiment": Experiment,
    "doubt-late": DoubtLate,
    "tournament": Tournament,
}
