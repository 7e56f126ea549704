"""Lesson 2: the chance of one die, relative frequency, and the pile that twenty dice make."""

from functools import partial
from secrets import randbelow
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.course.how_many import figures as frequency
from perudo_edu.course.how_many import throws as experiments
from perudo_edu.course.how_many.closing import ExpectedCountRound
from perudo_edu.course.how_many.our_bids import OurBids
from perudo_edu.course.how_many.worked import Expected, Seeds
from perudo_edu.rules import FACES, PERUDO, Rules
from perudo_edu.text import N_, Language
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import over
from perudo_edu.views.charts import chart
from perudo_edu.views.dice import counted_row, cup, die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import ask, row, stats, status
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.class_rolls import ClassRolls
from perudo_edu.widgets.controls import button, roll_buttons, switch
from perudo_edu.widgets.fields import Data, Flag, Whole, count, typed_whole, wholes
from perudo_edu.widgets.quiz import Estimate, Question, Quiz, TapAll

FACE, HIDDEN, CUP = 4, 20, PERUDO.dice_per_player
P = PERUDO.chance(FACE)
MAX_THROWS = 10_000
#: The lengths through which a clicker takes a series. The last shows where it settles.
STAGES = (1, 10, 100, 1_000)
_SEEDS = 2**40


class Series(Activity):
    """A series of throws that differs between visitors, and is the same after a reload."""

    seed = Data(0, count(_SEEDS))
    throws = Data(0, count(MAX_THROWS))

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **{"seed": randbelow(_SEEDS), **state})

    @action
    def throw(self, times: str) -> None:
        self.throws = min(self.throws + typed_whole(times, "", 1, MAX_THROWS), MAX_THROWS)

    @action
    def restart(self) -> None:
        self.seed, self.throws = randbelow(_SEEDS), 0

    def next_stage(self) -> Click:
        missing = [stage - self.throws for stage in STAGES if stage > self.throws]
        return partial(self.throw, str(missing[0])) if missing else None

    def buttons(self, once: str) -> Html:
        t, room = self.t, MAX_THROWS * (self.throws < MAX_THROWS)
        sizes = {1: once} | {n: f"+{t.number(n)}" for n in (10, 100, 1_000)}
        again = button(t("Start again"), "restart", disabled=not self.throws)
        return row(roll_buttons("throw", sizes, room), again)

    def cups(self) -> Html:
        """The four other cups: down, or lifted on the latest throw."""
        if not self.throws:
            return h("div.pe-felt.pe-cups", [cup()] * (HIDDEN // CUP))
        dice = experiments.throw(self.seed, self.throws - 1, HIDDEN)
        hands = (counted_row(self.t, dice[at : at + CUP], FACE) for at in range(0, HIDDEN, CUP))
        return h("div.pe-felt.pe-cups.pe-rolled", hands, data_key=self.throws)

    def counts(self) -> bytes:
        return experiments.counts(self.seed, self.throws, HIDDEN, FACE)


class Predict(Series, Estimate):
    guess = Whole(10, 0, HIDDEN, N_("Your guess"))

    def shown(self) -> str:
        return self.t.number(self.guess)

    @action
    def lock(self) -> None:
        self.locked, self.throws = True, 1

    def _cover(self) -> None:
        self.locked, self.throws = False, 0

    def on_back(self) -> Click:
        return self._cover if self.locked else None

    def question(self) -> Child:
        words = self.t("How many of these {n} hidden dice will count as fours?", n=HIDDEN)
        return ask(words), self.cups()

    def truth(self) -> float:
        return self.counts()[0]

    def deal(self, seed: int) -> None:
        self.seed = seed

    def reveal(self) -> Child:
        t, found = self.t, self.counts()[-12:]
        return (
            self.with_guess((t("Your counts"), ", ".join(map(str, found)))),
            row(button(t("Shake and lift again"), "throw", 1, primary=True, data_repeat=True)),
        )


class Favourable(TapAll):
    rounds = 3

    def _bid(self) -> tuple[int, Rules]:
        return ((FACE, PERUDO.without_jokers()), (FACE, PERUDO), (1, PERUDO))[self.step]

    def question(self) -> str:
        t = self.t
        return (
            t("First without jokers. The bid is on fours. Tap every face that counts."),
            t("Now ones are jokers. The bid is on fours. Tap every face that counts."),
            t("Ones are still jokers, but the bid is on ones. Tap every face that counts."),
        )[self.step]

    def options(self) -> dict[int, Child]:
        return {face: die(self.t, face, rules=self._bid()[1]) for face in FACES}

    def verdict(self) -> tuple[bool, str]:
        t, (face, rules) = self.t, self._bid()
        if {*self.picked} != {*rules.counting_faces(face)}:
            return False, (
                t("Without jokers, only a four counts as a four."),
                t("A four counts, and so does the joker. Nothing else does."),
                t("A one is a joker for other faces. No other face is a joker for ones."),
            )[self.step]
        return True, t.plural(
            "{n} of the 6 faces counts, so the chance is {p}, about {chance}.",
            "{n} of the 6 faces count, so the chance is {n}/6 = {p}, about {chance}.",
            len(self.picked),
            p=rules.chance(face),
            chance=t.percent(rules.chance(face)),
        )


class TwoDice(Quiz):
    def questions(self) -> list[Question]:
        t, model = self.t, Binomial(2, P)
        none, one, both = (int(36 * model.exactly(k, as_fraction=True)) for k in range(3))
        cells = (
            (t("Neither counts"), f"{none}/36"),
            (t("One counts"), f"{one}/36"),
            (t("Both count"), f"{both}/36"),
        )
        options = [
            (
                t("All three are equally likely"),
                t("Three results need not be three equal chances. How often do both dice count?"),
            ),
            (
                t("“Both count” is the rarest"),
                t(
                    "Right. Each of the 36 pairs below is equally likely, and only {both} of them "
                    "have two dice that count.",
                    both=both,
                ),
            ),
            (
                t("“Neither counts” is the rarest"),
                t("Four of the six faces do not count, so a die misses more often than not."),
            ),
        ]
        text = t("The bid is on fours. Of two dice, neither, one or both may count. Which is true?")
        counted = h("div.pe-row.pe-all-pairs", frequency.pairs_grid(t, FACE), stats(*cells))
        return [Question(text, options, 1, reveal=counted)]


class LongRun(Series):
    #: Seed and length of the run before this one.
    earlier = Data[list[int]]([0, 0], wholes(0, _SEEDS, 2, 2))

    @action
    def restart(self) -> None:
        self.earlier = [self.seed, self.throws]
        super().restart()

    def done(self) -> bool:
        return max(self.throws, self.earlier[1]) >= STAGES[-1]

    def on_next(self) -> Click:
        return self.next_stage()

    def render(self) -> Child:
        t = self.t
        series = self.earlier, (self.seed, self.throws)
        runs = [experiments.running_share(s, min(n, MAX_THROWS), FACE) for s, n in series]
        hits = sum(experiments.counts(self.seed, self.throws, 1, FACE))
        recent = range(max(self.throws - 6, 0), self.throws)
        dice = counted_row(t, (experiments.throw(self.seed, n, 1)[0] for n in recent), FACE)
        label = t("chance {p}", p=P)
        drawing = frequency.share_figure(t, runs, float(P), label)
        share = line(t, over(hits, self.throws).rounded(1, "percent")) if self.throws else "–"
        return (
            self.buttons(t("Roll one die")),
            h("div.pe-felt.pe-cups", dice if self.throws else die(t, None)),
            status(stats((t("Relative frequency"), share))),
            chart(t, drawing, t("The share of rolls that count as a four")),
        )


class Memory(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        options = [
            (
                t("Less than {p}", p=P),
                t("A fair die has no bad spells. Five misses in a row simply happen now and then."),
            ),
            (
                t.fraction(P),
                t(
                    "Right. The die has no memory. The share settles because later rolls outnumber "
                    "the early ones, not because the die makes up for them."
                ),
            ),
            (
                t("More than {p}", p=P),
                t("It feels as if a four were due. But how would the die know about the past?"),
            ),
        ]
        text = t("Five rolls in a row did not count. What is the chance that the next one does?")
        return [Question(text, options, 1, counted_row(t, (2, 6, 3, 3, 5), FACE))]


class Pile(Series):
    model = Flag(False, N_("Show the model"))

    def done(self) -> bool:
        return self.throws >= STAGES[-1] and self.model

    def on_next(self) -> Click:
        if self.done():
            return None
        return self.next_stage() or partial(setattr, self, "model", True)

    def render(self) -> Child:
        t, found = self.t, self.counts()
        tally = experiments.tally(self.seed, self.throws, HIDDEN, FACE)
        title = t("Dice that count, out of {n}", n=HIDDEN)
        if self.model or max(tally) > frequency.PILE_HEIGHT:
            drawing = frequency.histogram(
                t, tally, Binomial(HIDDEN, P) if self.model else None, title
            )
            picture = chart(t, drawing, t("The share of throws with each count"))
        else:
            picture = frequency.pile(t, tally, found[-1] if found else None, title)
        figures = stats(
            (t("Throws"), t.number(self.throws)),
            (t("Latest count"), t.number(found[-1]) if found else "–"),
            (t("Average count"), t.number(sum(found) / len(found), 2) if found else "–"),
        )
        throw = t("Throw {n} dice", n=HIDDEN)
        return (
            self.buttons(throw),
            self.cups(),
            picture,
            row(status(figures), switch(self, "model")),
        )


ACTIVITIES = {
    "predict": Predict,
    "favourable": Favourable,
    "two-dice": TwoDice,
    "long-run": LongRun,
    "memory": Memory,
    "pile": Pile,
    "expected": Expected,
    "seeds": Seeds,
    "round": ExpectedCountRound,
    "class-rolls": ClassRolls,
    "our-bids": OurBids,
}
