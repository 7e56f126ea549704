"""Forms of question that ask for p: from the mean, from σ, and from the chance of one count."""

from fractions import Fraction
from math import floor, sqrt

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.exercises import Mistakes, Question, Wording, chance
from perudo_edu.inference.inverse import smallest_p
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import last_line, line, stated_beside
from perudo_edu.text.terms import named, number, root

_HALVINGS = 50


def from_mean(model: Binomial) -> Question:
    mean = model.n * model.p

    def words(t: Language, answer: float) -> Wording:
        rule = "μ = n · p"
        return Wording(
            question=t(
                "Each tray holds {n} seeds, and each seed sprouts with chance p, independently."
                " The mean number that sprout in a tray is {mean}. Find p.",
                n=model.n,
                mean=mean,
            ),
            hints=[t("Write down the formula for the mean, and put in what you know."), rule],
            solution=[rule, line(t, number(mean) / model.n, "p")],
            mistakes={
                "misses": t("That is the chance of a miss, 1 − p."),
                "per-hundred": t(
                    "The mean is a number of seeds out of {n}, not of 100.", n=model.n
                ),
            },
            names={
                "misses": t("Swapped hits and misses"),
                "per-hundred": t("Took the mean for p as a percentage"),
            },
        )

    return chance(model.p, {"misses": 1 - model.p, "per-hundred": mean / 100}).worded(words)


def _which(t: Language, larger: bool) -> str:
    if larger:
        return t("Two values of p fit. Find the larger one.")
    return t("Two values of p fit. Find the smaller one.")


def _other_solution(t: Language) -> tuple[str, str]:
    """Its feedback and its name."""
    return (
        t("That value fits too, but the question asks for the other one."),
        t("Gave the wrong one of two solutions for p"),
    )


def from_spread(model: Binomial, sd: Fraction) -> Question:
    """``sd`` is the model's own, with nothing rounded off."""
    larger, product = model.p > Fraction(1, 2), model.p * (1 - model.p)

    def words(t: Language, answer: float) -> Wording:
        rule, (other, other_name) = "σ² = n · p · (1 − p)", _other_solution(t)
        quadratic = f"p² − p + {t.value(product)} = 0"
        half, distance = number(Fraction(1, 2)), root(number(Fraction(1, 4)) - product)
        solutions = [half - distance, half + distance]
        return Wording(
            question=t(
                "{model}, and its standard deviation is {sd}. {which}",
                model=notation.family(t, model.n, "p"),
                sd=sd,
                which=_which(t, larger),
            ),
            hints=[
                t("Square σ, and put it into {rule}.", rule=rule),
                t("Solve the quadratic equation {equation}.", equation=quadratic),
            ],
            solution=[
                rule,
                line(t, number(sd) ** 2 / model.n, "p · (1 − p)"),
                quadratic,
                *(line(t, each, "p") for each in (solutions if larger else solutions[::-1])),
            ],
            mistakes={
                "other-solution": other,
                "not-squared": t("n · p · (1 − p) is the variance. Square σ first."),
                "no-misses": t("That is p · (1 − p). Go on, and solve for p."),
            },
            names={
                "other-solution": other_name,
                "not-squared": t("Worked with σ in place of the variance"),
                "no-misses": t("Took σ² divided by n for p"),
            },
        )

    unsquared = 0.5 + (1 if larger else -1) * sqrt(0.25 - sd / model.n)
    mistakes: Mistakes = {
        "other-solution": 1 - model.p,
        "not-squared": unsquared,
        "no-misses": product,
    }
    return chance(model.p, mistakes).worded(words)


def solution_for(n: int, k: int, target: Fraction, larger: bool) -> float:
    """A p with P(X = k) = ``target``. That chance rises until p is k/n, and then falls."""
    too_low, enough = float(larger), k / n
    for _ in range(_HALVINGS):
        middle = (too_low + enough) / 2
        if Binomial(n, middle).exactly(k) < target:
            too_low = middle
        else:
            enough = middle
    return enough


def from_exact_count(n: int, k: int, target: Fraction, larger: bool) -> Question:
    symbol = notation.symbol(Event("exactly", k))

    def tried(t: Language, p: Fraction) -> str:
        found = stated_beside(t, symbol, Binomial(n, p).exactly(k), target, 5)
        return f"p = {t.number(p, 4)}: {found}"

    def words(t: Language, answer: float) -> Wording:
        powers = f"p{notation.raised(k)} · (1 − p){notation.raised(n - k)}"
        equation = f"{notation.coefficient(t, n, k)} · {powers} = {t.value(target)}"
        shape = t(
            "As p grows, the chance rises until p is {k}/{n}, and then falls. So one solution lies"
            " on each side of that.",
            k=k,
            n=n,
        )
        between = t(
            "It lies between {low} and {high}. Halve the gap, again and again.",
            low=floor(answer * 20) / 20,
            high=floor(answer * 20 + 1) / 20,
        )
        ends = (Fraction(floor(answer * 10_000) + step, 10_000) for step in (0, 1))
        other, other_name = _other_solution(t)
        return Wording(
            question=t(
                "A spinner lands on red with chance p. In {n} spins, exactly {k} reds have the"
                " chance {target}. {which}",
                n=n,
                k=k,
                target=target,
                which=_which(t, larger),
            ),
            hints=[t("Graph or search for {equation}.", equation=equation), shape, between],
            solution=[
                notation.family(t, n, "p"),
                equation,
                shape,
                *(tried(t, p) for p in ends),
                last_line(t, named("p", answer), 3),
            ],
            mistakes={
                "other-solution": other,
                "peak": t("That p makes {k} the mean. The chance is then at its highest.", k=k),
                "at-least": t("That p gives this chance to at least {k}, not to exactly {k}.", k=k),
                "swapped": t("That is the chance of a miss, 1 − p."),
            },
            names={
                "other-solution": other_name,
                "peak": t("Took the count for the mean, and divided it by n"),
                "at-least": t("Solved for “at least k” in place of “exactly k”"),
                "swapped": t("Swapped hits and misses"),
            },
        )

    answer, other = (solution_for(n, k, target, side) for side in (larger, not larger))
    lesser = {"at-least": smallest_p(n, k, target), "swapped": 1 - answer}
    return chance(answer, {"other-solution": other, "peak": k / n}).also(lesser).worded(words)
