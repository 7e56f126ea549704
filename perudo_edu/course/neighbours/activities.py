"""Lesson 11: waiting for a hit, drawing from a bag, a scaled count, and the curve's area."""

from functools import partial
from random import Random

from perudo_edu.course.neighbours import figures, worked
from perudo_edu.course.neighbours.examples import BAG, BET, CUP, FIRST_JOKER, JOKER, RED, TOURNAMENT
from perudo_edu.inference import simulation
from perudo_edu.inference.normal import Tail
from perudo_edu.inference.scaling import Scale
from perudo_edu.neighbours import Hypergeometric
from perudo_edu.rules import PERUDO
from perudo_edu.text import N_, notation
from perudo_edu.text.normal import NormalWorking
from perudo_edu.views.charts import chart
from perudo_edu.views.dice import counted_row, dice_row
from perudo_edu.views.html import Child
from perudo_edu.views.normal import curve_figure
from perudo_edu.views.parts import ask, columns, formula, row, say, stats, status
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, choices, roll_buttons, slider, switch
from perudo_edu.widgets.fields import Choice, Data, Flag, Whole, count, typed_whole, wholes
from perudo_edu.widgets.quiz import Estimate, Question, Quiz

MAX_WAITS, _LONGEST_SHOWN = 1_000_000, 200
#: To show the shape of the bars.
_ENOUGH_WAITS = 1_000


class LikeliestWait(Estimate):
    guess = Whole(6, 1, 12, N_("Your guess"))

    def truth(self) -> float:
        return 1

    def shown(self) -> str:
        return self.t("roll {k}", k=self.guess)

    def question(self) -> Child:
        t = self.t
        return dice_row(t, (3, 5, 2, JOKER), PERUDO), ask(
            t("Predict: which roll is the likeliest to bring your **first** joker?")
        )

    def reveal(self) -> Child:
        t = self.t
        best = t("roll {k}", k=1)
        return (
            self.with_guess((t("The answer"), best)),
            say(
                t(
                    "The very first! Each later roll gets its turn only if all the earlier ones"
                    " have missed."
                )
            ),
        )


class Waiting(Activity):
    #: How often the first joker came on roll 1, 2, …; the last place takes all longer waits.
    tally = Data(
        [0] * (figures.WAITS + 1), wholes(0, MAX_WAITS, figures.WAITS + 1, figures.WAITS + 1)
    )
    rolls = Data(0, count(1_000 * MAX_WAITS))
    last = Data[list[int]]([], wholes(1, 6, _LONGEST_SHOWN))

    @action
    def roll(self, times: str) -> None:
        rng, tally = Random(), list(self.tally)
        for _ in range(typed_whole(times, "", 1, 1_000)):
            dice: list[int] = []
            while JOKER not in dice[-1:]:
                dice += simulation.deal(1, rng)
            tally[min(len(dice) - 1, figures.WAITS)] += 1
            self.rolls += len(dice)
        self.tally, self.last = tally, dice[-_LONGEST_SHOWN:]

    @action
    def reset(self) -> None:
        self.tally, self.rolls, self.last = [0] * len(self.tally), 0, []

    def done(self) -> bool:
        return sum(self.tally) >= _ENOUGH_WAITS

    def on_next(self) -> Click:
        times = _ENOUGH_WAITS if any(self.tally) else 1
        return None if self.done() else partial(self.roll, str(times))

    def render(self) -> Child:
        t, waits = self.t, sum(self.tally)
        sizes = {1: t("Roll until a joker")} | {n: t("{n} times", n=n) for n in (10, 1_000)}
        numbers = stats(
            (t("This wait"), t.number(len(self.last)) if self.last else "–"),
            (t("Waits"), t.number(waits)),
            (t("Average"), t.number(self.rolls / waits, 2) if waits else "–"),
        )
        caption = t("Bars: your waits. Dots: the exact chances")
        return (
            row(
                roll_buttons("roll", sizes, MAX_WAITS - waits),
                button(t("Start again"), "reset", disabled=not waits),
            ),
            status(numbers),
            chart(t, figures.waits(t, FIRST_JOKER, self.tally), caption, height=240),
            bool(self.last) and counted_row(t, self.last, JOKER),
        )


class PutBack(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        values = {"back": t.percent(BAG.replaced.exactly(RED)), "out": t.percent(BAG.exactly(RED))}
        asked = t(
            "If each die were put back, exactly {k} red would have the chance {back}."
            " Predict: what if you keep them out?",
            k=RED,
            **values,
        )
        options = [
            (
                t("Lower"),
                t(
                    "A run of red makes red rarer, and a run of blue makes it commoner. Where does"
                    " that push the count?"
                ),
            ),
            (
                t("The same"),
                t("The first draw is the same. But what is left in the bag for the second?"),
            ),
            (
                t("Higher"),
                t(
                    "Yes, {out}. The bag evens things out, so counts near the mean gain and extreme"
                    " ones lose.",
                    **values,
                ),
            ),
        ]
        return [Question(asked, options, right=2)]


class Bag(Activity):
    size = Choice(BAG.size, (6, 9, 15, 30, 90, 600), N_("Dice in the bag, a third of them red"))

    def done(self) -> bool:
        return self.size > BAG.size

    def on_next(self) -> Click:
        larger = [size for size in type(self).size.options if size > self.size]
        return partial(setattr, self, "size", larger[0]) if larger else None

    def render(self) -> Child:
        t, urn = self.t, Hypergeometric(hits=self.size // 3, misses=2 * self.size // 3, n=BAG.n)
        both = stats(
            (t("Two red, kept out"), t.percent(urn.exactly(RED))),
            (t("Two red, put back"), t.percent(urn.replaced.exactly(RED))),
        )
        caption = t("Bars: kept out. Dots: put back")
        return (
            choices(self, "size", {size: t.number(size) for size in type(self).size.options}),
            chart(t, figures.handfuls(t, urn), caption, height=240),
            status(both),
        )


class HigherStake(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        asked = t(
            "Predict: the stake goes up by 2 tokens. What happens to the standard deviation"
            " of your gain?"
        )
        moved = t("Every result drops by 2. Do the results move closer together, or further apart?")
        same = t("Yes. All results move together, so their distances stay. Only the mean drops.")
        options = [(t("It falls"), moved), (t("It stays"), same), (t("It rises"), moved)]
        return [Question(asked, options, right=1)]


class Bet(Activity):
    stake = Whole(-BET.a, 0, 10, N_("Stake"))
    prize = Whole(BET.b, 1, 5, N_("Prize for each hit"))
    #: The sliders that the reader has moved.
    moved = Data[list[str]]([], lambda names: [n for n in ("stake", "prize") if n in names])

    def changed(self, name: str) -> None:
        self.moved = [*self.moved, name]

    def done(self) -> bool:
        return len(self.moved) == 2

    def on_next(self) -> Click:
        name = "prize" if "stake" in self.moved else "stake"
        move = {"set": name, "value": self.fields[name].default + 2}
        return None if self.done() else partial(self.handle, move)

    def render(self) -> Child:
        t, scale = self.t, Scale(-self.stake, self.prize)
        numbers = stats(
            (t("Mean"), t.signed(scale.of(CUP.mean))),
            (t("Standard deviation, σ"), t.number(scale.sd(CUP.sd), 2)),
        )
        rule = f"Y = {notation.linear(t, scale.a, scale.b)}"
        return (
            columns(slider(self, "stake"), slider(self, "prize")),
            chart(t, figures.gains(t, CUP, scale), rule, height=240),
            status(numbers),
        )


class BigTable(Estimate):
    def truth(self) -> float:
        return 100 * TOURNAMENT.exact

    def question(self) -> Child:
        model = TOURNAMENT.model
        return ask(
            self.t(
                "Predict: how likely are at least {k} hits among {n} dice? The mean is {mean},"
                " and σ is {sd}.",
                k=TOURNAMENT.k,
                n=model.n,
                mean=model.mean,
                sd=model.sd,
            )
        )

    def reveal(self) -> Child:
        return self.beside(self.t("The answer"), TOURNAMENT.exact)


class Area(Activity):
    needed = Whole(TOURNAMENT.k, 14, 34, N_("Hits needed, k"))
    corrected = Flag(False, N_("Continuity correction"))

    def done(self) -> bool:
        return self.corrected

    def on_next(self) -> Click:
        return None if self.corrected else partial(setattr, self, "corrected", True)

    def render(self) -> Child:
        t, field = self.t, type(self).needed
        tail = Tail(TOURNAMENT.model, self.needed, True, self.corrected)
        working = NormalWorking(t, tail)
        drawing = curve_figure(t, tail.model, tail.k, tail.corrected)
        both = stats(
            (t("Dark bars (exact)"), t.percent(tail.exact)),
            (t("Hatched area (curve)"), working.percent),
        )
        return (
            columns(slider(self, "needed"), switch(self, "corrected")),
            chart(
                t,
                drawing,
                t("At least k hits, by bars and by curve"),
                "needed",
                (field.low, field.high),
            ),
            formula(working.z_step),
            formula(working.area_step),
            status(both),
        )


ACTIVITIES = {
    "predict": LikeliestWait,
    "wait": Waiting,
    "wait-path": worked.WaitPath,
    "put-back": PutBack,
    "handfuls": worked.Handfuls,
    "some-red": worked.SomeRed,
    "bag": Bag,
    "stake": HigherStake,
    "bet": Bet,
    "prizes": worked.Prizes,
    "big-table": BigTable,
    "z": worked.ZScore,
    "area": Area,
    "far-tail": worked.FarTail,
    "away": worked.Away,
}
