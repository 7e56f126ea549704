"""Lesson 12: finding p, a threshold on a score, and hits in given places."""

from fractions import Fraction
from math import ceil

from perudo_edu.binomial import Binomial
from perudo_edu.course.exam import finding_p, places
from perudo_edu.events import Event
from perudo_edu.exercises import Draws, Question, Wording, chance, common_mistakes, kind
from perudo_edu.exercises.working import working
from perudo_edu.text import Language
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import number


@kind
def p_from_mean(draws: Draws) -> Question:
    return finding_p.from_mean(
        Binomial(5 * draws.between(3, 16), Fraction(2 * draws.between(15, 47), 100))
    )


@kind
def p_from_spread(draws: Draws) -> Question | None:
    p, sd = Fraction(draws.between(2, 18), 20), Fraction(draws.between(12, 90), 10)
    n = sd**2 / (p * (1 - p))
    return finding_p.from_spread(Binomial(int(n), p), sd) if n.denominator == 1 else None


@kind
def p_from_exact_count(draws: Draws) -> Question | None:
    n, target = draws.between(6, 14), Fraction(draws.between(8, 22), 100)
    k, larger = draws.between(2, n - 2), draws.pick((False, True))
    if target > 0.85 * Binomial(n, Fraction(k, n)).exactly(k):
        return None
    if not common_mistakes.fair_to_ask(finding_p.solution_for(n, k, target, larger)):
        return None
    return finding_p.from_exact_count(n, k, target, larger)


@kind
def score_threshold(draws: Draws) -> Question | None:
    model = Binomial(draws.between(10, 25), draws.pick(("0.55", "0.6", "0.65", "0.7", "0.75")))
    won, lost, needed = draws.between(3, 5), draws.between(1, 2), 5 * draws.between(3, 14)
    border = Fraction(needed + lost * model.n, won + lost)
    k = ceil(border)
    if k == border or k >= model.n or not common_mistakes.fair_to_ask(model.at_least(k)):
        return None
    mistakes = {
        "rounded-down": model.at_least(k - 1),
        "no-penalty": model.at_least(ceil(needed / won)),
    }
    lesser = {"exactly": model.exactly(k), "fewer-than": model.at_most(k - 1)}
    problem = chance(model.at_least(k), mistakes).also(lesser)
    return problem.worded(score_threshold_words, model, won, lost, needed, k)


def score_threshold_words(
    t: Language, answer: float, model: Binomial, won: int, lost: int, needed: int, k: int
) -> Wording:
    event = Event("at-least", k)
    short, enough = (
        t(
            "With {hits} right, the score is {sum}.",
            hits=hits,
            sum=line(t, number(hits) * won - number(model.n - hits) * lost),
        )
        for hits in (k - 1, k)
    )
    turned = t("So {needed} points or more means at least {k} right answers.", needed=needed, k=k)
    return Wording(
        question=t(
            "A quiz has {n} questions. A right answer wins {won} points, and a wrong one loses"
            " {lost}. You answer all, each rightly with chance {p}, independently. What is the"
            " chance of {needed} points or more?",
            n=model.n,
            won=won,
            lost=lost,
            p=model.p,
            needed=needed,
        ),
        hints=[t("The score is not binomial. How many right answers does it take?"), turned],
        solution=[short, enough, turned, *working(t, model, event)],
        mistakes=common_mistakes.feedback(t, model, event)
        | {
            "rounded-down": t("That includes a count that falls short. {working}", working=short),
            "no-penalty": t("That leaves out the points that the wrong answers lose."),
        },
        names=common_mistakes.names(t, event)
        | {
            "rounded-down": t("Included a count whose score falls just short"),
            "no-penalty": t("Left the points lost for misses out of a score"),
            "exactly": t("Took only the lowest count that reaches a score"),
            "fewer-than": t("Gave the chance of falling short of a score"),
        },
        asked=(model, event),
    )


def _draw_shots(draws: Draws, fewest: int, most: int) -> Binomial:
    return Binomial(draws.between(fewest, most), Fraction(draws.between(6, 16), 20))


def _not_tiny(question: Question) -> Question | None:
    """A tenth of a per cent still gives two figures of the answer."""
    return question if question.answer > 0.03 else None


@kind
def hits_in_a_row(draws: Draws) -> Question | None:
    model = _draw_shots(draws, 4, 8)
    return _not_tiny(places.in_a_row(model, draws.between(2, model.n - 2)))


@kind
def hits_in_given_places(draws: Draws) -> Question | None:
    model, first = _draw_shots(draws, 7, 12), draws.between(2, 3)
    return _not_tiny(places.at_the_start(model, first, draws.between(first + 2, model.n - 1)))
