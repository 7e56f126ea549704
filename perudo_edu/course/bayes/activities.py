"""Lesson 8: what a raise says about the bidder's cup, by counting and by Bayes' rule."""

from fractions import Fraction
from functools import partial
from random import Random

from perudo_edu.course.bayes import figures as bayes
from perudo_edu.course.bayes.model import Bidder, Clue
from perudo_edu.course.bayes.our_rounds import BiddersCups, Dudos
from perudo_edu.course.bayes.reading import TABLE, Factor
from perudo_edu.course.bayes.small_table import DUEL, small_bidder
from perudo_edu.course.bayes.worked import Paths, ThreeNames, Weights
from perudo_edu.text import N_
from perudo_edu.views.charts import chart
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, ask, columns, formula, note, row, say, stats, status
from perudo_edu.views.position import situation
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, slider, switch, ticker
from perudo_edu.widgets.fields import Data, Flag, Whole, wholes
from perudo_edu.widgets.quiz import Estimate, Question, Quiz

PEOPLE = 10_000
#: The percentage who are ill in the second group that is tested.
AT_RISK = 30
BATCH, BATCHES = 250, 40


def large_bidder(bluff: Fraction) -> Bidder:
    return Bidder(5, 3, bluff)


def percent_slider(activity: Activity, name: str, step: int = 1) -> Html:
    shown = activity.t.percent(getattr(activity, name) / 100, 0)
    return slider(activity, name, step=step, shown=shown)


class Guess(Estimate):
    def question(self) -> Child:
        t = self.t
        return situation(t, DUEL), ask(
            t("Predict: how likely is it that {bid} is true?", bid=DUEL.bid)
        )

    def truth(self) -> float:
        return 100 * float(small_bidder(Fraction(1, 2)).clue.after)

    def reveal(self) -> Child:
        t, clue = self.t, small_bidder(Fraction(1, 2)).clue
        return (
            self.beside(t("The answer"), clue.after),
            say(
                t(
                    "Not a half, and not the binomial {chance} either. The raise has told you"
                    " something.",
                    chance=t.percent(DUEL.at_least),
                )
            ),
        )


class Quarters(Activity):
    """The bluff rate moves in quarters, so that it always takes a whole number of cups."""

    quarters = Whole(0, 0, 4, N_("With no hit, B bluffs"))

    def bidder(self) -> Bidder:
        return small_bidder(Fraction(self.quarters, 4))

    def bluff_slider(self) -> Html:
        return slider(self, "quarters", shown=self.t.percent(self.bidder().bluff, 0))


class Cups(Quarters):
    raised = Flag(False, N_("B has raised"))

    def done(self) -> bool:
        return self.raised and self.quarters >= 2

    def on_next(self) -> Click:
        if not self.raised:
            return partial(setattr, self, "raised", True)
        more = 2 if self.quarters < 2 else 4
        return partial(setattr, self, "quarters", more) if self.quarters < 4 else None

    def on_back(self) -> Click:
        fewer = 2 if self.quarters > 2 else 0
        return partial(setattr, self, "quarters", fewer) if self.quarters else None

    def render(self) -> Child:
        t, bidder = self.t, self.bidder()
        clue = bidder.clue
        still = clue.seen if self.raised else 1
        counted = t(
            "Cups still possible: {possible}. With a hit: {hits}. That is {chance}.",
            possible=bayes.CUPS * still,
            hits=bayes.CUPS * clue.before,
            chance=f"**{t.percent(clue.after if self.raised else clue.before)}**",
        )
        return (
            columns(self.bluff_slider(), switch(self, "raised")),
            bayes.cups_grid(t, bidder, self.raised),
            status(note(counted)),
        )


class WhichWay(Quiz):
    def questions(self) -> list[Question]:
        t, clue = self.t, small_bidder(Fraction(1, 2)).clue
        honest, _, bluffs, quiet = clue.out_of(bayes.CUPS)
        raises, weak = honest + bluffs, bluffs + quiet
        of_all = t("That is a share of all the cups. Keep only those that fit what is known.")
        of_weak = t("That is a share of the cups with no hit: B’s bluff rate.")
        of_raises = t("That is a share of the cups with a raise.")
        return [
            Question(
                t("Take the B who bluffs half of the time. What is P(raise | hit)?"),
                [
                    (f"{honest}/{bayes.CUPS}", of_all),
                    (f"{honest}/{raises}", f"{of_raises} {t('That is the wrong way round.')}"),
                    (
                        f"{honest}/{honest}",
                        t("With a hit, B always raises. So P(raise | hit) is not P(hit | raise)."),
                    ),
                ],
                2,
            ),
            Question(
                t("The same B raises. What is P(no hit | raise), the chance of a bluff?"),
                [
                    (f"{bluffs}/{weak}", of_weak),
                    (
                        f"{bluffs}/{raises}",
                        t(
                            "B bluffs with half of the bad cups, yet only {chance} of the raises"
                            " are bluffs.",
                            chance=t.percent(1 - clue.after),
                        ),
                    ),
                    (f"{bluffs}/{bayes.CUPS}", of_all),
                ],
                1,
            ),
        ]


class Tree(Quarters):
    quarters = Whole(2, 0, 4, N_("With no hit, B bluffs"))

    def on_next(self) -> Click:
        return partial(setattr, self, "quarters", self.quarters + 1) if self.quarters < 4 else None

    def render(self) -> Child:
        t, clue = self.t, self.bidder().clue
        facts, moves = (t("a hit"), t("no hit")), (t("raise"), t("no raise"))
        result = bayes.share_of_clues(t, clue, bayes.CUPS)
        return (
            self.bluff_slider(),
            bayes.tree(t, clue, bayes.CUPS, t("cups"), facts, moves),
            status(formula(t("P(hit | raise)"), " = ", h("span.pe-unbroken", result))),
        )


class AtTheTable(Activity):
    bluff = Whole(0, 0, 100, N_("With a weak cup, B bluffs"))

    def bidder(self) -> Bidder:
        return large_bidder(Fraction(self.bluff, 100))

    def true(self) -> float:
        return self.bidder().true_after_raise(TABLE.hidden.n, TABLE.needed)


class Shift(AtTheTable):
    def done(self) -> bool:
        return self.true() < 0.5

    def on_next(self) -> Click:
        return None if self.done() else partial(setattr, self, "bluff", self.bluff + 5)

    def on_back(self) -> Click:
        return partial(setattr, self, "bluff", max(self.bluff - 5, 0)) if self.bluff else None

    def render(self) -> Child:
        t, bidder, hidden = self.t, self.bidder(), TABLE.hidden
        held = [float(chance) for chance in bidder.cup_after_raise()]
        cup = bayes.shift_figure(t, t("Hits in B’s cup"), bidder.cup, held, bidder.least)
        everything = bayes.shift_figure(
            t,
            t("Hits on the table"),
            hidden,
            bidder.table_after_raise(hidden.n),
            TABLE.bid.quantity,
            TABLE.held,
        )
        figures = stats(
            (t("Bid true, binomial"), t.percent(TABLE.at_least)),
            (t("Bid true, given the raise"), t.percent(self.true())),
        )
        return (
            percent_slider(self, "bluff", 5),
            status(figures),
            columns(
                chart(t, cup, t("B’s cup, given the raise"), height=240),
                chart(t, everything, t("The table, given the raise"), height=240),
            ),
            aside(t("Dark bars are strong cups, and counts that make the bid true.")),
        )


class Watch(AtTheTable):
    bluff = Whole(20, 0, 100, N_("With a weak cup, B bluffs"))
    #: Running totals, after each batch of rounds.
    raises = Data[list[int]]([], wholes(0, BATCH * BATCHES, BATCHES))
    trues = Data[list[int]]([], wholes(0, BATCH * BATCHES, BATCHES))
    running = Flag(False, kept=False)

    def changed(self, name: str) -> None:
        if name == "bluff" or len(self.raises) != len(self.trues):
            self.raises, self.trues, self.running = [], [], False

    @action
    def start(self) -> None:
        self.raises, self.trues, self.running = [], [], True

    @action
    def stop(self) -> None:
        self.running = False

    @action
    def more(self) -> None:
        if self.running:
            raises, true = self.bidder().watch(TABLE.hidden.n, TABLE.needed, BATCH, Random())
            self.raises = [*self.raises, sum(self.raises[-1:]) + raises]
            self.trues = [*self.trues, sum(self.trues[-1:]) + true]
            self.running = len(self.raises) < BATCHES

    def done(self) -> bool:
        return len(self.raises) == BATCHES

    def on_next(self) -> Click:
        return None if self.running or self.done() else self.start

    def render(self) -> Child:
        t, most = self.t, BATCH * BATCHES
        totals = enumerate(zip(self.raises, self.trues, strict=True), start=1)
        shares = {BATCH * batch: true / raises for batch, (raises, true) in totals if raises}
        figures = stats(
            (t("Rounds"), t.number(BATCH * len(self.raises))),
            (t("B raised"), t.number(sum(self.raises[-1:]))),
            (t("Bid true"), t.number(sum(self.trues[-1:]))),
            (t("Share"), t.percent(shares[max(shares)]) if shares else "–"),
        )
        start = button(t.plural("Roll {n} round", "Roll {n} rounds", most), "start", primary=True)
        drawing = bayes.watch_figure(t, shares, most, self.true(), TABLE.at_least)
        return (
            percent_slider(self, "bluff", 5),
            row(button(t("Stop"), "stop") if self.running else start),
            chart(t, drawing, t("The share of B’s raises that were true"), height=260),
            h("div", figures, role=None if self.running else "status"),
            self.running and ticker("more", 60),
        )


class Screening(Estimate):
    ill = Whole(1, 1, 50, N_("People who are ill"))
    found = Whole(90, 50, 100, N_("Ill people who test positive"))
    alarms = Whole(5, 0, 30, N_("Healthy people who test positive"))

    def question(self) -> Child:
        return ask(self.t("Predict: a person tests positive. How likely is it that they are ill?"))

    def _clue(self) -> Clue:
        return Clue(*(Fraction(n, 100) for n in (self.ill, self.found, self.alarms)))

    def truth(self) -> float:
        return 100 * float(self._clue().after)

    def reveal(self) -> Child:
        return self.guesser == "reader" and say(
            self.t("Your guess was {guess}.", guess=self.shown())
        )

    def done(self) -> bool:
        return self.locked and self.ill >= AT_RISK

    def on_next(self) -> Click:
        if self.locked and not self.done():
            return partial(setattr, self, "ill", AT_RISK)
        return super().on_next()

    def render(self) -> Child:
        if not self.locked:
            return super().render()
        t, clue = self.t, self._clue()
        facts, results = (t("ill"), t("healthy")), (t("positive"), t("negative"))
        result = bayes.share_of_clues(t, clue, PEOPLE)
        return (
            super().render(),
            bayes.tree(t, clue, PEOPLE, t("people"), facts, results),
            status(formula(t("P(ill | positive)"), " = ", h("span.pe-unbroken", result))),
            columns(*(percent_slider(self, name) for name in ("ill", "found", "alarms"))),
        )


ACTIVITIES = {
    "predict": Guess,
    "cups": Cups,
    "which-way": WhichWay,
    "tree": Tree,
    "paths": Paths,
    "three-names": ThreeNames,
    "shift": Shift,
    "watch": Watch,
    "factor": Factor,
    "weights": Weights,
    "held": BiddersCups,
    "dudos": Dudos,
    "screening": Screening,
}
