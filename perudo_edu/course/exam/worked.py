"""Lesson 12's worked examples, in which the reader fills the blanks or picks the answer."""

from collections.abc import Sequence

from perudo_edu.binomial import Binomial
from perudo_edu.course.exam.examples import (
    CUP,
    EVENING,
    GAP,
    IN_A_ROW,
    JOKERS,
    LOST,
    PASS,
    PASSING,
    QUIZ,
    SHOTS,
    SPINNER,
    STRONG,
    TARGET,
    WON,
)
from perudo_edu.events import Event
from perudo_edu.text import notation
from perudo_edu.text.calculation import Printer, last_line, line
from perudo_edu.text.terms import binomial_formula, choose, number
from perudo_edu.views.html import Child, Html, h
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question, Quiz


class Stages(Blanks):
    def blanks(self) -> list[Question]:
        t = self.t
        whole_cup = t("A trial is now a whole cup, and a hit is a strong one.")
        trials = [
            (t.number(CUP.n), whole_cup),
            (t.number(EVENING.n), t("Yes, one for each round.")),
            (t.number(CUP.n * EVENING.n), whole_cup),
        ]
        chances = [
            (t.value(CUP.p), whole_cup),
            (
                t.chance(CUP.exactly(STRONG)),
                t("That is exactly {k} hits. A cup with more is strong too.", k=STRONG),
            ),
            (t.chance(EVENING.p), t("Yes. The first stage’s result is the second stage’s p.")),
        ]
        return [
            Question(t("How many trials does the evening have?"), trials, right=1),
            Question(t("What is the chance of a hit in one of them?"), chances, right=2),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        sentence = self.t("The number of strong cups, Y, is binomial: n is [1], and p is [2].")
        return h("p", with_gaps(sentence, gaps))


class NameTheEvent(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        expression = Printer(t).text(1 - binomial_formula(CUP, 0) - binomial_formula(CUP, 1))
        options = [
            (Event("at-most", 1), t("That is the two terms. But they are taken from 1.")),
            (Event("at-least", 1), t("That takes away only the first term. What is the second?")),
            (Event("at-least", 2), t("Yes: all counts but 0 and 1.")),
        ]
        asked = t("Which number of hits has the chance {expression}?", expression=expression)
        return [Question(asked, [(notation.in_words(t, one), why) for one, why in options], 2)]


class Halving(Quiz):
    def questions(self) -> list[Question]:
        t, (low, high), questions = self.t, GAP, []
        for _ in range(2):
            middle = (low + high) / 2
            found = Binomial(SHOTS, middle).at_least(JOKERS)
            halves, right = [(low, middle), (middle, high)], int(found < TARGET)
            if found < TARGET:
                why = t("{p} is too small, so p lies above it.", p=middle)
            else:
                why = t("{p} is more than enough, so p lies below it.", p=middle)
            asked = t(
                "The middle, {p}, gives the chance {chance}. Which half do you keep?",
                p=middle,
                chance=t.chance(found, 3),
            )
            options = [(t("{low} to {high}", low=a, high=b), why) for a, b in halves]
            questions.append(Question(asked, options, right))
            low, high = halves[right]
        return questions


class FromSpread(Blanks):
    def blanks(self) -> list[Question]:
        t, text, n, p = self.t, Printer(self.t).text, SPINNER.n, SPINNER.p
        mean, sd = number(n * p), number(SPINNER.sd)
        from_mean = [
            (text(mean / n), line(t, mean / n, "p")),
            (text(n / mean), t("A chance is never above 1. The mean is n times p.")),
        ]
        products = [
            (text(sd / n), t("n · p · (1 − p) is the variance. Square σ first.")),
            (text(sd**2 / n), line(t, sd**2 / n)),
        ]
        solutions = [
            (t.value(p), t("That fits, but so does another. Swap p and 1 − p.")),
            (t.value(p * (1 - p)), t("That is p · (1 − p). Go on, and solve for p.")),
            (
                t("{one} or {other}", one=t.value(p), other=t.value(1 - p)),
                line(t, number(p) * (1 - p)),
            ),
        ]
        return [
            Question(t("You are told only that the mean is {mean}.", mean=n * p), from_mean, 0),
            Question(t("You are told only that σ is {sd}.", sd=SPINNER.sd), products, right=1),
            Question(
                t("For which p is p · (1 − p) equal to {product}?", product=p * (1 - p)),
                solutions,
                right=2,
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        sentences = t("From the mean, p is [1]."), t("From σ, p · (1 − p) is [2], so p is [3].")
        return (h("p", with_gaps(sentence, gaps)) for sentence in sentences)


class Score(Blanks):
    def blanks(self) -> list[Question]:
        t, n, k = self.t, QUIZ.n, PASSING

        def score(hits: int) -> str:
            points = number(hits) * WON - number(n - hits) * LOST
            return t("With {hits} right, the score is {sum}.", hits=hits, sum=line(t, points))

        rules = [
            (f"{WON}X", t("That leaves out the points that the wrong answers lose.")),
            (f"{WON}X − {LOST} · {n}", t("Only the wrong answers lose points, not all of them.")),
            (f"{WON}X − {LOST} · ({n} − X)", t("Yes. Each answer that is not right is wrong.")),
        ]
        counts = [(t.number(hits), score(hits)) for hits in (k - 1, k, k + 1)]
        return [
            Question(t("What is your score with X right answers?"), rules, right=2),
            Question(t("What is the lowest count that passes?"), counts, right=1),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        sentence = self.t(
            "The score is [1]. It reaches {needed} if X is at least [2].", needed=PASS
        )
        return h("p", with_gaps(sentence, gaps))


class Places(Blanks):
    def blanks(self) -> list[Question]:
        t, text, k = self.t, Printer(self.t).text, IN_A_ROW
        hits, starts = number(CUP.p) ** k, CUP.n - k + 1
        path = hits * number(1 - CUP.p) ** (CUP.n - k)
        chances = [
            (text(hits), t("The misses have a chance too: multiply by 1 − p for each of them.")),
            (text(path), last_line(t, path, 3)),
        ]
        paths = [
            (
                t.number(starts),
                t("Yes. The row can begin at roll 1 to {last}.", last=starts),
            ),
            (t.number(CUP.n), t("A row cannot begin at the last roll.")),
            (
                text(choose(CUP.n, k)),
                t("That lets the hits come anywhere. Count only the paths that fit the question."),
            ),
        ]
        return [
            Question(t("How likely is it that the first two hit, and no other?"), chances, right=1),
            Question(t("How many paths have two hits in a row, and no other?"), paths, right=0),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        return h("p", with_gaps(self.t("Each path has the chance [1], and [2] paths fit."), gaps))


class InWords(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        general = t("True, but it could be said of any story.")
        certain = t("A test gives evidence, never certainty.")
        full = t("Yes. It says what this means in the story.")
        model = [
            (t("The trials are not independent."), general),
            (t("A die kept out changes the chance that the next is red."), full),
        ]
        rejected = [
            (t("There is evidence that this die’s chance of a six is not 1/6."), full),
            (t("Reject H₀"), general),
            (t("This proves that the die is loaded."), certain),
        ]
        kept = [
            (t("The die is fair."), certain),
            (t("There is not enough evidence that this die’s chance of a six is not 1/6."), full),
        ]
        return [
            Question(t("You draw dice from a bag. Why is the red count not binomial?"), model, 1),
            Question(t("The sixes fall in the critical region. Conclude the test."), rejected, 0),
            Question(t("The sixes fall outside the critical region. Conclude the test."), kept, 1),
        ]
