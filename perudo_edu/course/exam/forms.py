"""Forms of question that both the kinds and the stories ask. Each is given its own wording."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.exercises import Question, Wording, chance, common_mistakes, count, real
from perudo_edu.exercises.rounding import binomial_chances, roots, roundings
from perudo_edu.exercises.story import Said
from perudo_edu.exercises.working import from_table, working
from perudo_edu.inference.inverse import fewest_trials, smallest_p
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import last_line, line, stated_beside
from perudo_edu.text.catalogue import rounded
from perudo_edu.text.terms import about, binomial_variance, named, number, root


def binomial_chance(model: Binomial, event: Event, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        return Wording(
            question=ask(t),
            hints=[
                t("What is one trial here, and what is a hit? Write down n and p."),
                f"{notation.distribution(t, model)}: {notation.symbol(event)}",
            ],
            solution=working(t, model, event),
            mistakes=common_mistakes.feedback(t, model, event),
            names=common_mistakes.names(t, event),
            asked=(model, event),
        )

    problem = chance(event.chance(model), {}).also(common_mistakes.misread(model, event))
    return problem.worded(words)


def of_groups(single: Binomial, p: float, groups: int, event: Event, ask: Said) -> Question:
    """A binomial whose trial is a whole group, which is a hit with the binomial chance ``p``."""
    model = Binomial(groups, p)

    def words(t: Language, answer: float) -> Wording:
        shown = _with_rounded_p(model, event)
        stage = t("Each whole group is now one trial: n = {n} and p ≈ {p}.", n=groups, p=shown.p)
        cumulative = notation.as_cumulative(event, groups)
        steps = " = ".join(dict.fromkeys((notation.symbol(event), cumulative))).replace("X", "Y")
        return Wording(
            question=ask(t),
            hints=[
                t("There are two stages. The chance for one group is the p of the second."),
                stage,
            ],
            solution=[
                stage,
                notation.distribution(t, shown).replace("X", "Y"),
                last_line(t, named(steps, event.chance(shown)), 3),
            ],
            mistakes=common_mistakes.feedback(t, model, event)
            | {
                "single-p": t(
                    "That uses the chance for a single item. A trial is now a whole group."
                ),
                "one-group": t(
                    "That is the chance for one group. Use it as p in a second binomial."
                ),
            },
            names=common_mistakes.names(t, event)
            | {
                "single-p": t("Used the chance for one item where a trial is a whole group"),
                "one-group": t("Stopped at the chance for one group, before the second stage"),
            },
            asked=(shown, event),
        )

    mistakes = {"single-p": event.chance(Binomial(groups, single.p)), "one-group": p}
    problem = chance(event.chance(model), mistakes).also(common_mistakes.misread(model, event))
    problem = problem.also_reached(
        lambda: {found for shown in roundings(p) for found in second_stage(groups, event, shown)}
    )
    return problem.worded(words)


def _with_rounded_p(model: Binomial, event: Event) -> Binomial:
    """The model with p to four decimals, or to more if the answer would change."""
    answer = rounded(event.chance(model), 3)
    models = (Binomial(model.n, Fraction(rounded(model.p, places))) for places in range(4, 9))
    return next((each for each in models if rounded(event.chance(each), 3) == answer), model)


def second_stage(groups: int, event: Event, p: float) -> set[float]:
    """What ``of_groups`` comes to with this chance for one group."""
    return binomial_chances(Binomial(groups, p), event)


def with_first_stage(question: Question, single: Binomial, event: Event) -> Question:
    """``of_groups`` on its own, where no earlier part has found the chance for one group."""

    def words(t: Language) -> Wording:
        second = question.wording(t)
        first = [notation.distribution(t, single), from_table(t, single, event)]
        return replace(second, solution=[*first, *second.solution])

    return replace(question, wording=words)


def expected_count(n: int, p: float, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        return Wording(
            question=ask(t),
            hints=["E(X) = n · p"],
            solution=[last_line(t, n * about(p), 1, "n · p")],
            mistakes={"misses": t("That is the expected number of misses.")},
            names={"misses": t("Gave the expected number of misses in place of hits")},
        )

    return real(n * p, {"misses": n * (1 - p)}, places=1).worded(words)


def binomial_mean(model: Binomial, ask: Said) -> Question:
    return expected_count(model.n, float(model.p), ask)


def binomial_sd(model: Binomial, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        return Wording(
            question=ask(t),
            hints=["σ = √(n · p · (1 − p))"],
            solution=[last_line(t, root(binomial_variance(model)), 2, "σ")],
            mistakes={
                "variance": t("That is the variance. Take its square root."),
                "no-misses": t("The factor 1 − p is missing under the root."),
            },
            names={
                "variance": t("Gave the variance in place of the standard deviation"),
                "no-misses": t("Left the factor 1 − p out of the standard deviation"),
            },
        )

    problem = real(model.sd, {"variance": model.variance, "no-misses": model.mean**0.5})
    return problem.also_reached(lambda: roots(model.variance)).worded(words)


def _several_hits(t: Language, k: int) -> dict[str, str]:
    return {
        "one-hit": t("That is enough for one hit, but you need {k}.", k=k),
        "mean": t("That makes the mean {k}, which leaves the chance far short of the target.", k=k),
        "more-than": t(
            "That is for more than {k} hits. The complement of at least {k} is at most {fewer}.",
            k=k,
            fewer=k - 1,
        ),
    }


def _several_hits_names(t: Language) -> dict[str, str]:
    return {
        "one-hit": t("Aimed for one hit where several are needed"),
        "mean": t("Made the mean number of hits just enough, not the chance"),
        "more-than": t("Aimed for more than k hits where k are enough"),
    }


def _search_hint(t: Language, k: int) -> str:
    return t(
        "No formula solves this. Work out {chance} for a value, and go up or down until"
        " you pass the target.",
        chance=f"P(X ≥ {k}) = 1 − P(X ≤ {k - 1})",
    )


def settled_by_a_table(p: Fraction, k: int, target: float) -> bool:
    """Whether four places tell which n is the first to reach the target."""
    n = fewest_trials(p, k, target)
    return all(abs(Binomial(m, p).at_least(k) - target) > 0.0005 for m in (n - 1, n))


def _either_side(t: Language, short: str, enough: str, target: float) -> list[str]:
    return [f"{short} < {t.number(target)}", f"{enough} ≥ {t.number(target)}"]


def trials_for(p: Fraction, k: int, target: float, ask: Said) -> Question:
    n, event = fewest_trials(p, k, target), Event("at-least", k)

    def words(t: Language, answer: float) -> Wording:
        short, enough = (
            f"n = {m}: {from_table(t, Binomial(m, p), event, target)}" for m in (n - 1, n)
        )
        return Wording(
            question=ask(t),
            hints=[_search_hint(t, k), t("Try one: {working}.", working=short)],
            solution=[notation.family(t, "n", p), *_either_side(t, short, enough, target)],
            mistakes=_several_hits(t, k)
            | {"one-short": t("That falls just short: {working}.", working=short)},
            names=_several_hits_names(t)
            | {"one-short": t("Stopped one trial short of the target chance")},
            asked=(Binomial(n, p), event),
        )

    mistakes = {"one-short": n - 1, "one-hit": fewest_trials(p, 1, target)}
    lesser = {"more-than": fewest_trials(p, k + 1, target), "mean": ceil(k / p)}
    return count(n, mistakes).also(lesser).written_as("≥").worded(words)


def chance_for(n: int, k: int, target: float, ask: Said) -> Question:
    event = Event("at-least", k)

    def words(t: Language, answer: float) -> Wording:
        ends = (Fraction(floor(answer * 10_000) + step, 10_000) for step in (0, 1))
        short, enough = (
            f"p = {t.number(p, 4)}: "
            + stated_beside(t, notation.symbol(event), event.chance(Binomial(n, p)), target, 5)
            for p in ends
        )
        between = t(
            "It lies between {low} and {high}. Halve the gap, again and again.",
            low=floor(answer * 20) / 20,
            high=floor(answer * 20 + 1) / 20,
        )
        return Wording(
            question=ask(t),
            hints=[_search_hint(t, k), between],
            solution=[
                notation.family(t, n, "p"),
                *_either_side(t, short, enough, target),
                last_line(t, named("p", answer), 3),
            ],
            mistakes=_several_hits(t, k),
            names=_several_hits_names(t),
        )

    mistakes = {"one-hit": smallest_p(n, 1, target), "more-than": smallest_p(n, k + 1, target)}
    problem = chance(smallest_p(n, k, target), mistakes).also({"mean": k / n})
    return problem.written_as("≥").worded(words)


def rounds_up(n: int, k: int, target: float) -> bool:
    """Whether the smallest p, rounded as asked, still reaches the target."""
    return 0.6 < smallest_p(n, k, target) * 1000 % 1 < 0.95


def cost_of(trials: int, price: int, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        return Wording(
            question=ask(t),
            hints=[t("Use your answer to the part before.")],
            solution=[line(t, number(trials) * price)],
            mistakes={"trials": t("That is the number of tries. Multiply by the price.")},
            names={"trials": t("Gave the number of tries in place of their cost")},
        )

    return count(trials * price, {"trials": trials}).worded(words)
