"""Lesson 11's worked examples, in which the reader fills the blanks."""

from collections.abc import Sequence
from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.chances import phi
from perudo_edu.course.neighbours.examples import (
    BAG,
    FIRST_JOKER,
    PLAIN,
    PRIZES,
    RED,
    ROLL,
    SMOKERS,
)
from perudo_edu.inference.normal import Tail
from perudo_edu.neighbours import Geometric, Hypergeometric
from perudo_edu.text import Language
from perudo_edu.text.calculation import Printer, last_line, line
from perudo_edu.text.terms import (
    Term,
    binomial_formula,
    choose,
    normal_area,
    number,
    over,
    root,
    total,
)
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question, Quiz


def _first_hit(wait: Geometric, k: int) -> Term:
    return number(1 - wait.p) ** (k - 1) * wait.p


def _ways(urn: Hypergeometric, k: int) -> Term:
    return choose(urn.hits, k) * choose(urn.misses, urn.n - k)


def _share(urn: Hypergeometric, k: int) -> Term:
    return _ways(urn, k) / choose(urn.size, urn.n)


def _with_replacement(t: Language) -> str:
    return t("That is the binomial chance, with replacement. Here p changes with every draw.")


def _anywhere(t: Language) -> str:
    return t("That is one hit anywhere. Here it must come last, so there is no coefficient.")


class WaitPath(Blanks):
    def blanks(self) -> list[Question]:
        t, text, wait = self.t, Printer(self.t).text, FIRST_JOKER
        path, later, misses = _first_hit(wait, ROLL), _first_hit(wait, ROLL + 1), number(1 - wait.p)
        exactly = [
            (text(ROLL * path), _anywhere(t)),
            (text(path), t("There is one path: {misses} misses, and then a hit.", misses=ROLL - 1)),
            (text(later), t("That has one miss too many. The last trial is the hit.")),
        ]
        longer = [
            (
                text(misses**ROLL),
                t("It takes more than {k} just when the first {k} all miss.", k=ROLL),
            ),
            (text(later), t("That is a hit in the very next trial. It may come later still.")),
            (text(1 - misses**ROLL), t("That is the complement of what is asked.")),
        ]
        return [
            Question(t("What must the rolls up to the first joker be?"), exactly, right=1),
            Question(t("What must happen for the wait to be longer?"), longer, right=0),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        sentence = self.t(
            "The first joker comes on roll {k} with the chance [1], and later than that with the"
            " chance [2].",
            k=ROLL,
        )
        return h("p", with_gaps(sentence, gaps))


class Handfuls(Blanks):
    def blanks(self) -> list[Question]:
        t, text = self.t, Printer(self.t).text
        every, reds, blues = (
            choose(BAG.size, BAG.n),
            choose(BAG.hits, RED),
            choose(BAG.misses, BAG.n - RED),
        )
        handfuls = [
            (text(number(BAG.size) ** BAG.n), t("That lets the same die be drawn again.")),
            (text(every), line(t, every)),
        ]
        fitting = [
            (text(reds), t("The others must be chosen too. Multiply by {ways}.", ways=text(blues))),
            (text(reds + blues), t("Each choice of red goes with each choice of blue.")),
            (text(reds * blues), line(t, reds.about(0) * blues.about(0), unfold=True)),
        ]
        return [
            Question(t("How many handfuls are possible?"), handfuls, right=1),
            Question(t("How many of them fit?"), fitting, right=2),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        sentence = self.t(
            "There are [1] handfuls of {n} dice. Of these, [2] hold {red} red and {blue} blue.",
            n=BAG.n,
            red=RED,
            blue=BAG.n - RED,
        )
        return h("p", with_gaps(sentence, gaps))


class SomeRed(Blanks):
    def blanks(self) -> list[Question]:
        t, text = self.t, Printer(self.t).text
        counts = [
            (t("0 or 1"), t("Yes. That is two counts to work out, in place of four.")),
            (t("0, 1 or 2"), t("Exactly two is at least two, so it belongs to the event.")),
            (t("only 1"), t("A handful with no red die falls short too.")),
        ]
        none = [
            (text(number(1 - BAG.replaced.p) ** BAG.n), _with_replacement(t)),
            (text(_share(BAG, 0)), last_line(t, _share(BAG, 0), 3)),
        ]
        one = [
            (text(_share(BAG, 1)), last_line(t, _share(BAG, 1), 3)),
            (text(binomial_formula(BAG.replaced, 1)), _with_replacement(t)),
        ]
        return [
            Question(t("Which counts are not “at least two”?"), counts, right=0),
            Question(t("How likely is no red die?"), none, right=1),
            Question(t("How likely is exactly one red die?"), one, right=0),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        sentence = self.t("You fall short with [1] red. So take [2] and [3] away from 1.")
        return h("p", with_gaps(sentence, gaps))


class Prizes(Blanks):
    def blanks(self) -> list[Question]:
        t, text = self.t, Printer(self.t).text
        chances = {k: over(p.numerator, p.denominator) for k, p in PRIZES.chances.items()}
        centre = Fraction(PRIZES.mean)
        mean = total(number(k) * p for k, p in chances.items())
        variance = total(number(Fraction(k) - centre) ** 2 * p for k, p in chances.items())
        means = [
            (
                text(total(map(number, chances)) / len(chances)),
                t("That treats all values as equally likely. Weight each by its chance."),
            ),
            (text(mean), line(t, mean, "μ")),
        ]
        variances = [
            (text(variance), line(t, variance)),
            (
                text(total(number(k) ** 2 * p for k, p in chances.items())),
                t("That squares the values themselves. Take the mean from each first."),
            ),
        ]
        square = variance.about()
        spreads = [
            (text(square), t("That is the variance. Take its square root.")),
            (text(root(square)), line(t, root(square).rounded(2), "σ")),
        ]
        return [
            Question(t("What do you win on average?"), means, right=1),
            Question(t("What is the average squared distance from that mean?"), variances, right=0),
            Question(t("What is the standard deviation?"), spreads, right=1),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        return h(
            "p", with_gaps(self.t("The mean is [1], the variance is [2], and σ is [3]."), gaps)
        )


def _z_blank(t: Language, tail: Tail, right: int) -> Question:
    text, model = Printer(t).text, tail.model
    distance = number(tail.edge) - model.mean
    options = [
        (
            text(distance / model.variance),
            t("You divided by the variance. Take its square root first."),
        ),
        (
            text((model.mean - number(tail.edge)) / model.sd),
            t("Take the mean from the count, not the count from the mean."),
        ),
    ]
    options.insert(right, (text(distance / model.sd), line(t, distance / model.sd, "z")))
    return Question(t("Which z do you need?"), options, right)


def _area_blank(t: Language, tail: Tail) -> Question:
    """For a tail that lies on one side of the mean, from a table that starts at z = 0."""
    text, listed = Printer(t).text, normal_area(abs(tail.z)).about(4)
    other_side = t("That is the area on the other side. Φ gives the area to the left of z.")
    options = [
        (text(listed.term), other_side),
        (text(1 - listed.term), line(t, 1 - listed, unfold=True)),
    ]
    asked = t(
        "A table gives {listed}. Which area is the tail?", listed=line(t, listed.term.rounded(4))
    )
    return Question(asked, options, right=1)


class ZScore(Blanks):
    def blanks(self) -> list[Question]:
        return [_z_blank(self.t, PLAIN, right=0), _area_blank(self.t, PLAIN)]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        return h("p", with_gaps(self.t("Here z is [1], and the tail has the area [2]."), gaps))


class FarTail(Blanks):
    def blanks(self) -> list[Question]:
        t, area = self.t, phi(SMOKERS.z)
        moved = t("A percentage is 100 times the decimal. Move the point by two places.")
        percentages = [
            (t.percent(area, 2), t("Yes: about once in {n} surveys.", n=int(round(1 / area, -1)))),
            (t.percent(10 * area, 1), moved),
            (t.percent(area / 100, 4), moved),
        ]
        return [
            _z_blank(t, SMOKERS, right=2),
            _area_blank(t, SMOKERS),
            Question(t("What is {area} as a percentage?", area=t.chance(area)), percentages, 0),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        sentence = self.t("Here z is [1], and the tail has the area [2], which is [3].")
        return h("p", with_gaps(sentence, gaps))


class Away(Quiz):
    def questions(self) -> list[Question]:
        t, text = self.t, Printer(self.t).text
        calls, call = Geometric(Fraction(1, 5)), 4
        batch = Hypergeometric(hits=3, misses=9, n=4)
        fixed = binomial_formula(Binomial(call, calls.p), 1)
        helpline = Question(
            t(
                "A helpline answers each call with chance {p}. How likely is it that you first get"
                " through on call {k}?",
                p=calls.p,
                k=call,
            ),
            [
                (text(fixed), _anywhere(t)),
                (text(_first_hit(calls, call)), last_line(t, _first_hit(calls, call), 3)),
            ],
            right=1,
        )
        batteries = Question(
            t(
                "Of {size} batteries, {flat} are flat. You take {n}. How likely is exactly one flat"
                " one?",
                size=batch.size,
                flat=batch.hits,
                n=batch.n,
            ),
            [
                (text(_share(batch, 1)), last_line(t, _share(batch, 1), 3)),
                (text(binomial_formula(batch.replaced, 1)), _with_replacement(t)),
            ],
            right=0,
        )
        return [helpline, batteries, self._edge(Tail(Binomial(150, "0.4"), 52, False, True))]

    def _edge(self, tail: Tail) -> Question:
        t = self.t
        asked = t(
            "You want the chance that at most {k} of {n} voters say yes, by the normal curve with"
            " the correction. Where is the edge?",
            k=tail.k,
            n=tail.model.n,
        )
        whole_bar = t("The whole bar of {k} belongs to the area.", k=tail.k)
        options = [
            (t.number(tail.k - 0.5), whole_bar),
            (t.number(tail.k), whole_bar),
            (t.number(tail.edge), t("Yes. That is where the bar of {k} ends.", k=tail.k)),
        ]
        return Question(asked, options, right=2)
