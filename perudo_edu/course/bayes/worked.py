"""Lesson 8's worked examples, which the reader completes blank by blank."""

from collections.abc import Sequence
from fractions import Fraction

from perudo_edu.course.bayes.figures import CUPS, face_weights
from perudo_edu.course.bayes.reading import BID, TABLE, VIEW
from perudo_edu.course.bayes.small_table import small_bidder
from perudo_edu.rules import FACES, PERUDO
from perudo_edu.strategy.advice import read_bids
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import about, over
from perudo_edu.views.advice import advice_working
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import formula, more
from perudo_edu.widgets.blanks import Blanks
from perudo_edu.widgets.quiz import Question

RAISE = small_bidder(Fraction(1, 2)).clue


def _of_cups(chance: Fraction) -> str:
    return f"{chance * CUPS}/{CUPS}"


class Paths(Blanks):
    """Bayes' rule with chances in place of counts."""

    def blanks(self) -> list[Question]:
        t = self.t
        honest, bluff, either = map(_of_cups, (RAISE.rightly, RAISE.wrongly, RAISE.seen))
        result = over(int(RAISE.rightly * CUPS), int(RAISE.seen * CUPS)).rounded(1, "percent")
        return [
            Question(
                t("What is the chance of no hit, and then a raise?"),
                [
                    (bluff, t("Right. Multiply along the path.")),
                    (_of_cups(1 - RAISE.before), t("That is every bad cup. B raises with half.")),
                    (f"{RAISE.if_false}", t("That is a share of the bad cups, not of all cups.")),
                ],
                0,
            ),
            Question(
                t("What is the chance of a raise?"),
                [
                    (honest, t("A bluff is a raise too.")),
                    (either, t("Right. Add the two paths that end in a raise.")),
                    (_of_cups(Fraction(1)), t("With half of the bad cups, B does not raise.")),
                ],
                1,
            ),
            Question(
                t("Which path do you want, as a share of all raises?"),
                [
                    (bluff, t("That gives the chance of a bluff.")),
                    (honest, t("Right. The honest raises are those with a hit.")),
                ],
                1,
                reveal=formula(t("P(hit | raise)"), " = ", line(t, result)),
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        good, bad = _of_cups(RAISE.before), _of_cups(1 - RAISE.before)
        return (
            h("p", t("Honest raise:"), f" {good} · {RAISE.if_true} = {_of_cups(RAISE.rightly)}"),
            h("p", t("Bluff:"), f" {bad} · {RAISE.if_false} = ", gaps[0]),
            h("p", t("P(raise)"), " = ", gaps[1]),
            h("p", t("P(hit | raise)"), " = ", gaps[2], f" {t.divide} ", t("P(raise)")),
        )


class ThreeNames(Blanks):
    def _names(self) -> tuple[str, str, str]:
        t = self.t
        return t("Prior"), t("Likelihood"), t("Posterior")

    def blanks(self) -> list[Question]:
        t = self.t
        after = f"{RAISE.rightly * CUPS}/{RAISE.seen * CUPS}"
        prior, likelihood, posterior = (
            (
                f"{t('P(hit)')} = {_of_cups(RAISE.before)}",
                t("That is the chance of a hit before B has said anything."),
            ),
            (
                f"{t('P(raise | hit)')} = {RAISE.if_true}",
                t("That is how likely the raise is if B has a hit."),
            ),
            (
                f"{t('P(hit | raise)')} = {after}",
                t("That is the chance of a hit once you have heard the raise."),
            ),
        )
        options = [posterior, prior, likelihood]
        asked = (
            (t("Which is the prior?"), prior),
            (t("Which is the likelihood?"), likelihood),
            (t("Which is the posterior?"), posterior),
        )
        return [Question(text, options, options.index(right)) for text, right in asked]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        return [h("p", name, ": ", gap) for name, gap in zip(self._names(), gaps, strict=True)]


class Weights(Blanks):
    """The p that the advice gives to each of the bidder's dice."""

    def _weights(self) -> dict[int, float]:
        assert VIEW.bidder is not None
        weights = read_bids(VIEW).weights[VIEW.bidder]
        return {face: weights[face] for face in FACES}

    def blanks(self) -> list[Question]:
        t, weights = self.t, self._weights()
        four, joker = (about(weights[face], 2) for face in (BID.face, 1))
        others = len(FACES) - len(PERUDO.counting_faces(BID.face))
        named = t.number(weights[BID.face], 2)
        hits = f"{named} + {t.number(weights[1], 2)}"
        p = ((four + joker) / (four + joker + others)).rounded(2)
        return [
            Question(
                t("What do the faces that are hits weigh together?"),
                [
                    (named, t("A joker is a hit too.")),
                    (hits, t("Right.")),
                    ("1 + 1", t("That was before the bid, when every face weighed 1.")),
                ],
                1,
            ),
            Question(
                t("What do all six faces weigh together?"),
                [
                    (f"{others}", t("Those are only the faces that are no hits.")),
                    (f"{len(FACES)}", t("That was before the bid, when every face weighed 1.")),
                    (
                        f"{hits} + {others}",
                        t("Right. Before the bid, p was {p}.", p=f"{TABLE.hidden.p}"),
                    ),
                ],
                2,
                reveal=(
                    formula(line(t, p, "p")),
                    more(t("The dashboard’s working"), advice_working(t, VIEW, [], history=False)),
                ),
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        weights = face_weights(self.t, self._weights(), BID.face)
        return weights, h("p", "p = (", gaps[0], f") {self.t.divide} (", gaps[1], ")")
