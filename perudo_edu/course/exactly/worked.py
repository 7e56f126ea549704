"""The binomial formula, which the reader assembles and then uses."""

from collections.abc import Sequence
from math import comb, factorial, perm

from perudo_edu.binomial import Binomial
from perudo_edu.course.exactly.figures import coefficient
from perudo_edu.course.exactly.questions import P
from perudo_edu.events import Event
from perudo_edu.odds import odds
from perudo_edu.rules import Bid
from perudo_edu.text import Language, notation
from perudo_edu.views.dice import bid_chip, dice_row
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import formula
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question

#: The calza with which the lesson opens.
HIDDEN, NEEDED = Binomial(20, P), 7


def _power(base: Child, exponent: Child) -> Html:
    return h("span.pe-power", "(", base, ")", h("sup", exponent))


def _product(k: int | str, ways: Child, hits: Child, misses: Child) -> Html:
    chance = f"P(X\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{k})"
    return formula(chance, " = ", h("span.pe-product", ways, " · ", hits, " · ", misses))


def _result(t: Language, model: Binomial, k: int) -> Html:
    return formula(f"{notation.symbol(Event('exactly', k))} ≈ {t.percent(model.exactly(k))}")


class Assemble(Blanks):
    def reasoning(self, gaps: Sequence[Html]) -> Child:
        p, hits, q, misses, ways = gaps
        return _product(NEEDED, ways, _power(p, hits), _power(q, misses))

    def blanks(self) -> list[Question]:
        t, n, k = self.t, HIDDEN.n, NEEDED
        of_hit = [
            (str(P / 2), t("That forgets the jokers. Two faces of the six are hits.")),
            (str(P), t("Right. Each hit on the path gives this factor.")),
            (f"{k}/{n}", t("That is the share of hits that you need, not the chance of one die.")),
        ]
        hits = [
            (str(k), t("Right: one factor for each hit.")),
            (str(n - k), t("That is the number of misses.")),
            (str(n), t("That would make every die a hit.")),
        ]
        of_miss = [
            (str(P), t("That is the chance of a hit. A miss has what is left of 1.")),
            (str(1 - P / 2), t("That forgets the jokers. Two faces of the six are hits.")),
            (str(1 - P), t("Right: four faces of the six are misses.")),
        ]
        misses = [
            (str(k), t("That is the number of hits. All the other dice must miss.")),
            (str(n - k), t("Right. Now you have the chance of one path.")),
            (str(n), t("That would make every die a miss.")),
        ]
        ways: list[tuple[Child, str]] = [
            ("1", t("That is one path only. The hits can fall on other dice too.")),
            (f"{n} · {k}", t("The number of paths is not n times k. Use Pascal’s triangle.")),
            (coefficient(n, k), t("Right: {ways} paths, all equally likely.", ways=comb(n, k))),
        ]
        return [
            Question(t("Start with one path. What is the chance of a hit?"), of_hit, 1),
            Question(t("How many times is that a factor?"), hits, 0),
            Question(t("What is the chance of a miss?"), of_miss, 2),
            Question(t("How many times is that a factor?"), misses, 1),
            Question(t("How many such paths are there?"), ways, 2, reveal=_result(t, HIDDEN, k)),
        ]


class InLetters(Blanks):
    def reasoning(self, gaps: Sequence[Html]) -> Child:
        hits, q, misses = gaps
        return _product("k", coefficient("n", "k"), ("p", h("sup", hits)), _power(q, misses))

    def blanks(self) -> list[Question]:
        t = self.t
        hits = [
            ("n", t("That would make every trial a hit.")),
            ("k", t("Right: one factor for each hit.")),
        ]
        of_miss = [
            ("1 − p", t("Right. A hit and a miss together have the chance 1.")),
            ("p − 1", t("That is below zero. Take p away from 1.")),
            ("2p", t("That happens to fit p = 1/3, but no other p.")),
        ]
        misses = [
            ("k", t("That is the number of hits.")),
            ("n", t("That would make every trial a miss.")),
            ("n − k", t("Right: all the trials that are not hits.")),
        ]
        return [
            Question(t("How many times is p a factor?"), hits, 1),
            Question(t("What is the chance of a miss?"), of_miss, 0),
            Question(t("How many misses are there?"), misses, 2),
        ]


class FaultyParts(Blanks):
    MODEL, FAULTY = Binomial(12, "0.1"), 2

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        _, ways, q, misses = gaps
        hits = _power(self.t.fraction(self.MODEL.p), str(self.FAULTY))
        return (
            h("p", with_gaps(self.t("X counts the [1]."), gaps)),
            _product(self.FAULTY, ways, hits, _power(q, misses)),
        )

    def blanks(self) -> list[Question]:
        t, n, p, k = self.t, self.MODEL.n, self.MODEL.p, self.FAULTY
        counted = [
            (t("good parts"), t("The question counts faulty parts. A hit need not be good news.")),
            (t("faulty parts"), t("Right. A hit is whatever the question counts.")),
        ]
        ways: list[tuple[Child, str]] = [
            (coefficient(n, k), t("Right: {ways} paths, all equally likely.", ways=comb(n, k))),
            (coefficient(n - k, k), t("The top number counts all trials, hits and misses.")),
            (f"{n}/{k}", t("The binomial coefficient is not a fraction.")),
        ]
        of_miss = [
            (t.fraction(p), t("That is the chance of a hit. A miss has what is left of 1.")),
            (str(1 - P), t("That belongs to the dice. Here p is another.")),
            (t.fraction(1 - p), t("Right. A hit and a miss together have the chance 1.")),
        ]
        misses = [
            (str(k), t("That is the number of hits.")),
            (str(n - k), t("Right: all the trials that are not hits.")),
            (str(n), t("That would make every trial a miss.")),
        ]
        return [
            Question(t("What is a hit here?"), counted, 1),
            Question(t("How many paths have {k} hits?", k=k), ways, 0),
            Question(t("What is the chance of a miss?"), of_miss, 2),
            Question(t("How many misses are there?"), misses, 1, reveal=_result(t, self.MODEL, k)),
        ]


class FromTheCup(Blanks):
    """From a hand and a bid to n, k and p."""

    TABLE = odds(Bid(5, 5), hand=(5, 1, 2, 6), total_dice=12)

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t, table = self.t, self.TABLE
        return (
            h("p", t("Your dice"), " ", dice_row(t, table.hand)),
            h("p", t("The bid"), " ", bid_chip(t, table.bid)),
            h("p", with_gaps(t("You hold [1], so k = [2]. There are n = [3] trials."), gaps)),
        )

    def blanks(self) -> list[Question]:
        t, table = self.t, self.TABLE
        own, quantity, model = len(table.hand), table.bid.quantity, table.hidden
        held = [
            (str(table.held - 1), t("Your own ones are jokers too.")),
            (str(table.held), t("Right: a five and a joker.")),
            (str(own), t("Only fives and jokers count.")),
        ]
        needed = [
            (str(quantity - own), t("Subtract only your dice that count.")),
            (str(table.needed), t("Right: the bid, less what you hold.")),
            (str(quantity), t("The bid is about the whole table, your own cup included.")),
        ]
        trials = [
            (str(model.n), t("Right. Only the hidden dice are left to chance.")),
            (
                str(table.total_dice - table.held),
                t("You can also see your dice that do not count. They are not trials."),
            ),
            (str(table.total_dice), t("You can see your own dice, so they are not trials.")),
        ]
        how_many = t(
            "There are {total} dice in play. What is n, the number of trials?",
            total=table.total_dice,
        )
        return [
            Question(t("How many of your own dice count toward this bid?"), held, 1),
            Question(t("Exactly how many hits must the other cups hold?"), needed, 1),
            Question(how_many, trials, 0),
        ]


class Choosing(Blanks):
    """The binomial coefficient without the triangle."""

    N, K = 5, 2

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        second, orders = gaps
        return formula(coefficient(self.N, self.K), f" = ({self.N} · ", second, ") / ", orders)

    def blanks(self) -> list[Question]:
        t, n, k = self.t, self.N, self.K
        places = [
            (str(n - 1), t("Right: every place but the one that is taken.")),
            (str(n), t("One place is taken by the first hit.")),
        ]
        orders = [
            ("1", t("First die 2 and then die 4, or first 4 and then 2: that is the same path.")),
            (str(factorial(k)), t("Right: once for each order of the two hits.")),
            (str(n), t("Only the two hits can change places.")),
        ]
        result = formula(f"{perm(n, k)}/{factorial(k)} = {comb(n, k)}")
        return [
            Question(t("How many places are left for the second hit?"), places, 0),
            Question(t("How often has each path been counted?"), orders, 1, reveal=result),
        ]
