"""Lesson 6's worked examples, which the reader completes."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, log

from perudo_edu.course.decide import figures
from perudo_edu.course.decide.tables import MOVES, OPENING
from perudo_edu.views.html import Child, Html
from perudo_edu.views.parts import formula, say
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question

#: How often the dudo is right, and at how large a table.
RIGHT, PLAYERS = Fraction(3, 5), 5
#: The chance of a broken screen in a year, and the prices of a repair and of insurance.
BREAKS, REPAIR, COVER = Fraction(1, 10), 200, 30
#: The number of dice that solves (5/6)ⁿ = 0.05.
BY_LOGARITHM = log(0.05) / log(5 / 6)


class Costs(Blanks):
    """Dudo's expected value, and then that of every move."""

    def blanks(self) -> list[Question]:
        t, true = self.t, OPENING.odds.at_least
        chances = [
            (t.chance(1 - true, 3), t("That is how often the bid is false, and you lose nothing.")),
            (t.chance(0.5, 3), t("There are two results, but they are not equally likely.")),
            (t.chance(true, 3), t("Yes: your dudo loses when the bid is true.")),
        ]
        sums = [
            (t.signed(-true), t("Yes. The other moves are worked out in the same way.")),
            (t.signed(1 - 2 * true), t("A right dudo wins you no die, so that part is 0.")),
            (t.signed(true), t("You lose the die, so it counts −1.")),
        ]
        everything = figures.cost_bars(t, OPENING, MOVES)
        return [
            Question(t("What is the chance that your dudo costs you a die?"), chances, 2),
            Question(t("What does that come to?"), sums, 0, reveal=everything),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        false = self.t.chance(OPENING.odds.false, 3)
        return formula(with_gaps(f"0 · {false} + (−1) · [1] ≈ [2]", gaps))


class CalzaToWin(Blanks):
    def blanks(self) -> list[Question]:
        t, exact = self.t, OPENING.odds.exactly
        prizes = [
            (t.number(-1), t("That is what a wrong calza costs.")),
            (t.number(0), t("That was with all five dice. Now you can win one back.")),
            (t.number(1), t("Yes: you win a die back.")),
        ]
        sums = [
            (t.signed(exact - 1), t("That leaves out the die that you can win.")),
            (t.signed(2 * exact - 1), t("Yes: it still loses on average.")),
            (t.signed(exact), t("That leaves out the die that you can lose.")),
        ]
        return [
            Question(t("What is a right calza worth now?"), prizes, 2),
            Question(t("What does that come to?"), sums, 1),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        exact = OPENING.odds.exactly
        right, wrong = self.t.chance(exact, 3), self.t.chance(1 - exact, 3)
        return formula(with_gaps(f"[1] · {right} + (−1) · {wrong} ≈ [2]", gaps))


class Rivals(Blanks):
    """The same dudo in a duel and at a large table."""

    def blanks(self) -> list[Question]:
        t, share, wrong = self.t, Fraction(1, PLAYERS - 1), 1 - RIGHT
        shares = [
            (str(Fraction(1, PLAYERS)), t("You are not your own rival.")),
            (str(share), t("Yes: you have {n} rivals.", n=PLAYERS - 1)),
            ("1", t("That is for a duel. Here only one of several rivals gets weaker.")),
        ]
        sums = [
            (t.signed(-wrong), t("That is the simple model, where a rival’s die counts 0.")),
            (t.signed(share * RIGHT), t("That leaves out the die that you can lose.")),
            (t.signed(share * RIGHT - wrong), t("Yes: here it loses on average.")),
        ]
        asked = t(
            "A dudo is right {chance} of the time. What does a rival’s die count among {n} "
            "players?",
            chance=t.percent(RIGHT, 0),
            n=PLAYERS,
        )
        return [Question(asked, shares, 1), Question(t("What does that come to?"), sums, 2)]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        outcomes = f"{t.number(RIGHT)} + (−1) · {t.number(1 - RIGHT)}"
        lines = {
            2: f"1 · {outcomes} = {t.signed(2 * RIGHT - 1)}",
            PLAYERS: f"[1] · {outcomes} = [2]",
        }
        return [
            (say(t("With {n} players:", n=players)), formula(with_gaps(line, gaps)))
            for players, line in lines.items()
        ]


class Insurance(Blanks):
    def blanks(self) -> list[Question]:
        t = self.t
        results = [
            (t.number(-REPAIR), t("Yes: you pay for the repair.")),
            (t.number(-COVER), t("That is the price of the insurance, which you do not have.")),
            (t.number(REPAIR), t("You pay it, so it is negative.")),
        ]
        sums = [
            (
                t.number(Fraction(-REPAIR, 2)),
                t("There are two results, but they are not equally likely."),
            ),
            (t.number(-REPAIR * BREAKS), t("Yes. Compare it with the insurance.")),
        ]
        return [
            Question(t("Without insurance, what is your result if the screen breaks?"), results, 0),
            Question(t("What does that come to?"), sums, 1),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        without = f"0 · {t.number(1 - BREAKS)} + ([1]) · {t.number(BREAKS)} = [2]"
        return (
            say(t("With insurance, in euros: {result}", result=t.number(-COVER))),
            say(t("Without insurance:")),
            formula(with_gaps(without, gaps)),
        )


class Logarithms(Blanks):
    def blanks(self) -> list[Question]:
        t = self.t
        signs = [
            ("≥", t("Yes: dividing by a negative number turns the sign round.")),
            ("≤", t("You divide by a negative number. Try it: −4 ≤ −2.")),
        ]
        counts = [
            (t.number(floor(BY_LOGARITHM)), t("That misses the target.")),
            (t.number(ceil(BY_LOGARITHM)), t("Yes: the first whole number that is large enough.")),
        ]
        return [
            Question(t("Which sign belongs here?"), signs, 0),
            Question(t("So how many dice do you need?"), counts, 1),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        quotient = f"ln({t.number(0.05)}) / ln(5/6) ≈ {t.number(BY_LOGARITHM, 2)}"
        return formula("n ", gaps[0], " ", quotient), formula("n = ", gaps[1])
