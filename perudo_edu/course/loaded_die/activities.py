"""Lesson 7: is that die loaded?"""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import getrandbits
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.loaded_die import model, weldon
from perudo_edu.course.loaded_die.figures import (
    errors_figure,
    pile_figure,
    region_figure,
    weldon_figure,
)
from perudo_edu.course.loaded_die.unknown_die import Mystery, tray
from perudo_edu.course.loaded_die.worked import FAIR, SEEN, Power, Seeds, Tail
from perudo_edu.events import Event
from perudo_edu.inference.significance import LEVEL, SIDES, BinomialTest, Side, no_likelier
from perudo_edu.text import N_, Language, notation
from perudo_edu.text import significance as words
from perudo_edu.views import charts
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, ask, columns, formula, note, row, say, stats, status
from perudo_edu.views.rolls import hits_figure
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.class_rolls import ClassRolls
from perudo_edu.widgets.controls import button, choices, roll_buttons, slider
from perudo_edu.widgets.fields import Choice, Data, Whole, count, typed_whole
from perudo_edu.widgets.quiz import Estimate, Question, Quiz
from perudo_edu.widgets.voting import Poll, Vote, Voting

LAST_BAR = 22
#: The two-sided example.
LONG_RUN, LONG_RUN_SIXES = Binomial(235, model.FAIR), 51
MOST_DICE = 5_000
#: The rolls, the level and the loaded die's sixtieths after each change that the lesson asks for.
CHANGES = ((60, 5, 15), (60, 1, 15), (240, 5, 15))


def fair_bars(t: Language, edge: int) -> charts.Figure:
    """A fair die's sixes, dark from ``edge`` on."""
    title = t("Sixes in {n} rolls", n=FAIR.n)
    return charts.distribution(t, FAIR, title, (edge, FAIR.n), counts=range(LAST_BAR + 1))


def lucky_tail(t: Language) -> Child:
    caption = t("A fair die’s chances. Dark: {k} or more sixes.", k=SEEN)
    return charts.chart(t, fair_bars(t, SEEN), caption, height=220)


class Predict(Estimate):
    def question(self) -> Child:
        t = self.t
        return ask(
            t(
                "Many fair dice are rolled {n} times each. What share of them show {k} or more "
                "sixes?",
                n=FAIR.n,
                k=SEEN,
            )
        )

    def truth(self) -> float:
        return 100 * FAIR.at_least(SEEN)

    def reveal(self) -> Child:
        return self.beside(self.t("The answer"), FAIR.at_least(SEEN)), lucky_tail(self.t)


class FairDice(Activity):
    seed = Data(0, count(2**32))
    dice = Data(0, count(MOST_DICE))

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self.reset()

    @action
    def add(self, dice: str) -> None:
        self.dice = min(self.dice + typed_whole(dice, "", 1, MOST_DICE), MOST_DICE)

    @action
    def reset(self) -> None:
        self.seed, self.dice = getrandbits(32), 0

    def done(self) -> bool:
        return self.dice >= 1_000

    def on_next(self) -> Click:
        return None if self.done() else partial(self.add, "1" if self.dice < 3 else "1000")

    def render(self) -> Child:
        t, full = self.t, self.dice == MOST_DICE
        pile = model.fair_sixes(self.seed, self.dice, FAIR.n)
        latest = model.fair_rolls(self.seed, self.dice - 1, FAIR.n) if self.dice else ()
        lucky = sum(pile[SEEN:])
        share = self.dice and t(
            "{some} of {all} ({share})",
            some=lucky,
            all=self.dice,
            share=t.percent(lucky / self.dice),
        )
        drawing = pile_figure(t, pile, SEEN, LAST_BAR)
        sizes = {1: t("Try one fair die")} | {n: t("Add {n}", n=n) for n in (100, 1_000)}
        again = button(t("Start again"), "reset", cls="pe-quiet")
        return (
            row(roll_buttons("add", sizes, 0 if full else MOST_DICE), again),
            tray(t, latest, FAIR.n),
            status(
                stats(
                    (t("Sixes of this die"), t.number(latest.count(6)) if latest else "–"),
                    (t("Dice with {k} or more", k=SEEN), share or "–"),
                )
            ),
            charts.chart(t, drawing, t("All the fair dice so far"), height=240),
        )


class Evidence(Quiz):
    def questions(self) -> Sequence[Question]:
        t, sixes = self.t, 18
        tail = words.p_value(t, BinomialTest(FAIR, "more"), sixes)
        options = (
            (t("Larger"), t("Look at the bars. Do more fair dice get that far, or fewer?")),
            (t("Smaller"), t("Yes: {tail}. Luck is now a poor explanation.", tail=tail)),
        )
        text = t("Another die gives {k} sixes. Is its p-value larger or smaller?", k=sixes)
        return [Question(text, options, 1, lucky_tail(t))]


class Region(Activity):
    edge = Whole(12, 8, LAST_BAR, N_("Reject from this many sixes"))
    best = BinomialTest(FAIR, "more").upper

    def done(self) -> bool:
        return self.edge == self.best

    def on_next(self) -> Click:
        nearer = self.edge + (1 if self.edge < self.best else -1)
        return None if self.done() else partial(setattr, self, "edge", nearer)

    def render(self) -> Child:
        t, alarm = self.t, FAIR.at_least(self.edge)
        bars, level = fair_bars(t, self.edge), t.percent(LEVEL, 0)
        charts.mark_line(bars, self.edge - 0.5, t("reject from {k}", k=self.edge))
        if self.edge < self.best:
            verdict = note(t("That is over {level}: too many fair dice are accused.", level=level))
        elif self.edge > self.best:
            verdict = note(t("That is under {level}, but a lower edge would do too.", level=level))
        else:
            verdict = note(t("This is the lowest edge within {level}.", level=level), tone="good")
        label = t(
            "A fair die is accused: {symbol}", symbol=notation.symbol(Event("at-least", self.edge))
        )
        caption = t("A fair die’s chances. Dark bars are the critical region.")
        return (
            slider(self, "edge"),
            charts.chart(t, bars, caption, sets="edge", limits=(8, LAST_BAR), height=250),
            status(stats((label, t.percent(alarm))), verdict),
        )


class Errors(Activity):
    rolls = Whole(60, 10, 400, N_("Rolls"))
    level = Whole(5, 1, 20, N_("Significance level"))
    sixtieths = Whole(20, 11, 30, N_("Loaded die’s chance of a six"))

    def done(self) -> bool:
        """The last change is the one to many more rolls."""
        return self.rolls >= 200

    def on_next(self) -> Click:
        if self.done():
            return None
        now = self.rolls, self.level, self.sixtieths
        return partial(self._change, *CHANGES[CHANGES.index(now) + 1 if now in CHANGES else 0])

    def _change(self, rolls: int, level: int, sixtieths: int) -> None:
        self.rolls, self.level, self.sixtieths = rolls, level, sixtieths

    def render(self) -> Child:
        t, p = self.t, Fraction(self.sixtieths, 60)
        test = BinomialTest(Binomial(self.rolls, model.FAIR), "more", self.level / 100)
        return (
            h(
                "div.pe-test-sliders",
                slider(self, "sixtieths", shown=t.percent(p)),
                slider(self, "level", shown=t.percent(test.level, 0)),
                slider(self, "rolls", step=10),
            ),
            charts.chart(t, errors_figure(t, test, p), t("Dark bars: H₀ is rejected"), height=340),
            h(
                "div.pe-test-errors",
                stats(
                    (t("Type I: fair die accused"), t.percent(test.size)),
                    (t("Type II: loaded die missed"), t.percent(test.missed(p))),
                    (t("Power: loaded die caught"), t.percent(test.power(p))),
                ),
                role="status",
            ),
        )


class Sides(Activity):
    side = Choice[Side]("more", SIDES, N_("What do you suspect?"))
    sixes = Whole(LONG_RUN_SIXES, 20, 60, N_("Sixes seen"))

    def done(self) -> bool:
        return self.side == "either"

    def on_next(self) -> Click:
        following = "fewer" if self.side == "more" else "either"
        return None if self.done() else partial(setattr, self, "side", following)

    def render(self) -> Child:
        t, test = self.t, BinomialTest(LONG_RUN, self.side)
        sides = {"more": t("Too many sixes"), "fewer": t("Too few"), "either": t("Either")}
        caption = t("A fair die’s chances. Dark bars are the critical region.")
        drawing = region_figure(t, test, self.sixes)
        rejected = test.rejects(self.sixes)
        null = t("If H₀ is true, then {model}.", model=notation.distribution(t, LONG_RUN))
        return (
            columns(choices(self, "side", sides), slider(self, "sixes")),
            columns(formula(words.hypotheses(t, test)), say(null)),
            charts.chart(t, drawing, caption, sets="sixes", limits=(20, 60), height=240),
            status(
                stats(
                    (t("Critical region"), words.region(t, test)),
                    (t("p-value"), t.percent(test.p_value(self.sixes))),
                    (t("Decision"), t("Reject H₀") if rejected else t("Do not reject H₀")),
                ),
                formula(words.p_value(t, test, self.sixes)),
            ),
            self.side == "either"
            and aside(
                t(
                    "This p-value doubles the smaller tail, as schools do. Programs such as R add "
                    "up all bars no taller than the one seen, and get {other}.",
                    other=t.percent(no_likelier(LONG_RUN, self.sixes)),
                )
            ),
        )


class Conclude(Quiz):
    def questions(self) -> Sequence[Question]:
        t = self.t

        def result(sixes: int) -> str:
            return t(
                "A die shows {k} sixes in {n} rolls. The p-value is {p}. What may you say at the "
                "{level} level?",
                k=sixes,
                n=FAIR.n,
                p=t.percent(FAIR.at_least(sixes)),
                level=t.percent(LEVEL, 0),
            )

        few = (
            (
                t("The die is proved fair."),
                t("Loaded dice often give such a count too. No test can prove a die fair."),
            ),
            (
                t("There is not enough evidence that it favours sixes."),
                t("Yes. It may be fair or loaded; these rolls do not settle it."),
            ),
            (
                t("It favours sixes, since only {k} were expected.", k=FAIR.mean),
                t("Fair dice beat the expected count all the time. Look at the p-value."),
            ),
        )
        many = (
            (
                t("The chance that it is fair is {p}.", p=t.percent(FAIR.at_least(17))),
                t(
                    "The p-value assumes a fair die, and gives the chance of so many sixes. It "
                    "cannot tell you the chance that the die is fair."
                ),
            ),
            (t("The die is proved loaded."), t("A fair die can do this too. It is only rare.")),
            (
                t("There is evidence that it favours sixes."),
                t("Yes. It could still be a false alarm, so we say evidence and not proof."),
            ),
        )
        return [Question(result(SEEN), few, 1), Question(result(17), many, 2)]


class Weldon(Voting):
    guess = Choice("", ("", "fair", "loaded"), N_("Were his dice fair? Make a guess."))

    def poll(self) -> Poll:
        t = self.t
        asked = self._throws(), ask(t(type(self).guess.label))
        return Poll(asked, {1: t("Fair"), 2: t("Not fair")})

    def votes(self) -> dict[int, Vote]:
        return {0: type(self).guess.options.index(self.guess)} if self.guess else {}

    def cast(self, vote: Vote) -> None:
        assert isinstance(vote, int)
        self.guess = type(self).guess.options[vote]

    def solution(self) -> int:
        return 2 if weldon.TEST.rejects(weldon.HITS) else 1

    def done(self) -> bool:
        return bool(self.guess)

    def on_next(self) -> Click:
        return None if self.done() else partial(self.cast, self.solution())

    def _throws(self) -> Child:
        t = self.t
        throws = hits_figure(t, weldon.THROWS, weldon.ONE_THROW, t("Fives and sixes in a throw"))
        return (
            charts.chart(t, throws, t("Weldon’s {n} throws", n=sum(weldon.THROWS))),
            aside(t("Data: W. F. R. Weldon, published by Karl Pearson in 1900.")),
        )

    def render(self) -> Child:
        t = self.t
        return (
            self._throws(),
            choices(self, "guess", {"fair": t("Fair"), "loaded": t("Not fair")}),
            status(bool(self.guess) and self._tested()),
        )

    def _tested(self) -> Child:
        t, null, p_value = self.t, weldon.TEST.null, weldon.TEST.p_value(weldon.HITS)
        return (
            say(t("Now treat each die as a trial: n = {n} and p = {p}.", n=null.n, p=null.p)),
            stats(
                (t("Expected"), f"{t.number(null.mean)} ({t.percent(null.p, 2)})"),
                (t("Seen"), f"{t.number(weldon.HITS)} ({t.percent(weldon.HITS / null.n, 2)})"),
            ),
            charts.chart(t, weldon_figure(t), t("The totals that fair dice give"), height=200),
            note(
                t(
                    "**H₀ is rejected.** The picture looked right, but the one-sided p-value is "
                    "{p}: about 1 in {millions} million. Doubled for two sides, it is still tiny.",
                    p=t.chance(p_value, 7),
                    millions=round(1e-6 / p_value),
                ),
                tone="warn",
            ),
            say(
                t(
                    "**In context:** there is very strong evidence that Weldon’s dice showed a "
                    "five or a six more often than fair dice would."
                )
            ),
        )


ACTIVITIES = {
    "predict": Predict,
    "fair-dice": FairDice,
    "tail": Tail,
    "evidence": Evidence,
    "region": Region,
    "mystery": Mystery,
    "power": Power,
    "errors": Errors,
    "conclude": Conclude,
    "sides": Sides,
    "weldon": Weldon,
    "seeds": Seeds,
    "class-rolls": ClassRolls,
}
