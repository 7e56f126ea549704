"""Forms of question on the binomial's neighbours. A kind or a story gives each its wording."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb, perm

from perudo_edu.binomial import Binomial
from perudo_edu.exercises import Draws, Mistakes, Question, Wording, chance, real
from perudo_edu.exercises.rounding import from_rounded, roots
from perudo_edu.exercises.story import Said
from perudo_edu.inference.scaling import Scale, squares_about
from perudo_edu.neighbours import Distribution, Geometric, Hypergeometric
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import Printer, last_line, line
from perudo_edu.text.terms import about, choose, number, root, total


def first_hit_at(wait: Geometric, k: int, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        path = number(1 - wait.p) ** (k - 1) * wait.p
        order = t("There is one path: {misses} misses, and then a hit.", misses=k - 1)
        return Wording(
            question=ask(t),
            hints=[t("What must happen in all the trials before?"), order],
            solution=[order, last_line(t, path, 3)],
            mistakes={
                "miss-too-many": t("That has one miss too many. The last trial is the hit."),
                "any-order": t(
                    "That is one hit anywhere. Here it must come last, so there is no coefficient."
                ),
                "no-hit": t("That is the misses alone. Multiply by the chance of the hit."),
                "by-then": t("That is a first hit in this trial or earlier."),
            },
            names={
                "miss-too-many": t("Put one miss too many before the first hit"),
                "any-order": t("Let the first hit come in any trial, not in the last"),
                "no-hit": t("Multiplied the misses, and left out the first hit"),
                "by-then": t("Included earlier trials in “the first hit in trial k”"),
            },
        )

    mistakes: Mistakes = {
        "miss-too-many": wait.exactly(k + 1),
        "any-order": Binomial(k, wait.p).exactly(1),
        "no-hit": wait.at_least(k),
    }
    problem = chance(wait.exactly(k), mistakes).also({"by-then": wait.at_most(k)})
    return problem.worded(words)


def mean_wait_for(wait: Geometric, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        return Wording(
            question=ask(t),
            hints=[
                t("How many hits do you expect in 100 trials? So how many trials go to each hit?")
            ],
            solution=[last_line(t, 1 / number(wait.p), 1, "1/p")],
            mistakes={
                "misses-only": t("That counts only the misses. The hit is a trial too."),
                "swapped": t(
                    "Hits and misses are swapped: a hit has the chance p = {p}.", p=wait.p
                ),
            },
            names={
                "misses-only": t("Counted only the misses in the mean wait"),
                "swapped": t("Swapped hits and misses"),
            },
        )

    mistakes = {"misses-only": wait.mean - 1, "swapped": Geometric(1 - wait.p).mean}
    return real(wait.mean, mistakes, places=1).worded(words)


def from_the_urn(urn: Hypergeometric, k: int, ask: Said) -> Question:
    """Exactly ``k`` hits."""

    def words(t: Language, answer: float) -> Wording:
        choices = ((urn.hits, k), (urn.misses, urn.n - k), (urn.size, urn.n))
        hits, misses, every = (choose(*pair).about(0) for pair in choices)
        others = notation.coefficient(t, urn.misses, urn.n - k)
        plan = t(
            "Choose {k} of the {hits} hits and {rest} of the {misses} others. Divide by all"
            " ways to choose {n} of {size}.",
            k=k,
            hits=urn.hits,
            rest=urn.n - k,
            misses=urn.misses,
            n=urn.n,
            size=urn.size,
        )
        return Wording(
            question=ask(t),
            hints=[t("Nothing is put back, so count the selections."), plan],
            solution=[plan, last_line(t, hits * misses / every, 3, unfold=True)],
            mistakes={
                "put-back": t(
                    "That is the binomial chance, with replacement. Here p changes with every draw."
                ),
                "one-order": t(
                    "That is the chance of one path. Multiply by the number of paths, the"
                    " binomial coefficient."
                ),
                "hits-only": t("The others must be chosen too. Multiply by {ways}.", ways=others),
            },
            names={
                "put-back": t("Used the binomial for draws without replacement"),
                "one-order": t("Worked out one path, and left out the binomial coefficient"),
                "hits-only": t("Counted the ways to choose the hits, but not the others"),
            },
        )

    one_order = perm(urn.hits, k) * perm(urn.misses, urn.n - k) / perm(urn.size, urn.n)
    lesser = {"one-order": one_order, "hits-only": comb(urn.hits, k) / urn.handfuls}
    return chance(urn.exactly(k), {"put-back": urn.replaced.exactly(k)}).also(lesser).worded(words)


def draw_table(draws: Draws, values: Sequence[int]) -> Distribution:
    """Chances in twentieths, none of them 0, with the larger ones for the smaller values."""
    cuts = [0, *sorted(draws.shuffled(range(1, 20))[: len(values) - 1]), 20]
    shares = sorted((high - low for low, high in pairwise(cuts)), reverse=True)
    return Distribution({k: Fraction(share, 20) for k, share in zip(values, shares, strict=True)})


def _rows(t: Language, table: Distribution) -> list[list[str]]:
    chances = [t.number(chance, 2) for chance in table.chances.values()]
    return [["k", *map(t.number, table.chances)], ["P(X = k)", *chances]]


def mean_of_table(table: Distribution, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        terms = total(number(k) * p for k, p in table.chances.items())
        return Wording(
            question=ask(t),
            table=_rows(t, table),
            hints=[t("Multiply each value by its chance, and add up.")],
            solution=[line(t, terms, "μ = E(X)")],
            mistakes={
                "unweighted": t(
                    "That treats all values as equally likely. Weight each by its chance."
                ),
                "divided": t("Do not divide at the end: the chances already add up to 1."),
            },
            names={
                "unweighted": t("Did not weight the values by their chances"),
                "divided": t("Divided the weighted sum by the number of values"),
            },
        )

    values = len(table.chances)
    mistakes = {"unweighted": sum(table.chances) / values, "divided": table.mean / values}
    return real(table.mean, mistakes).worded(words)


def sd_of_table(table: Distribution, ask: Said, with_table: bool = True) -> Question:
    def words(t: Language, answer: float) -> Wording:
        mean = about(table.mean)
        variance = total((k - mean) ** 2 * p for k, p in table.chances.items()).about()
        sd = root(variance).about(3)
        show = Printer(t, sd.rounded(2))
        return Wording(
            question=ask(t),
            table=_rows(t, table) if with_table else (),
            hints=[
                t(
                    "Square each value’s distance from the mean, weight it by its chance, and add"
                    " up. Then take the root."
                )
            ],
            solution=[show.line(mean, "μ"), show.line(variance, "Var(X)"), show.line(sd, "σ")],
            mistakes={
                "variance": t("That is the variance. Take its square root."),
                "uncentred": t(
                    "That squares the values themselves. Take the mean from each first."
                ),
                "unweighted": t(
                    "That treats all values as equally likely. Weight each by its chance."
                ),
            },
            names={
                "variance": t("Gave the variance in place of the standard deviation"),
                "uncentred": t("Squared the values, not their distances from the mean"),
                "unweighted": t("Did not weight the values by their chances"),
            },
        )

    plain = sum((k - table.mean) ** 2 for k in table.chances) / len(table.chances)
    mistakes = {"variance": table.sd**2, "uncentred": squares_about(table, 0) ** 0.5}
    problem = real(table.sd, mistakes).also({"unweighted": plain**0.5})
    return problem.also_reached(lambda: sd_by_distances(table, table.mean)).worded(words)


def sd_by_distances(table: Distribution, mean: float) -> set[float]:
    """σ from the squared distances, for one who takes ``mean`` to be the mean."""
    return roots(squares_about(table, mean))


def sd_by_squares(table: Distribution, mean: float) -> set[float]:
    """The same from E(X²) − μ², which leads elsewhere if that mean is wrong."""
    return roots(squares_about(table, 0) - mean**2)


def mean_when_scaled(scale: Scale, mean: float, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        rule = f"Y = {notation.linear(t, scale.a, scale.b)}"
        put_in = abs(scale.b) * about(mean)
        amount = scale.a + put_in if scale.b > 0 else scale.a - put_in
        return Wording(
            question=ask(t),
            hints=[t("Write the amount as Y = a + bX. Then E(Y) = a + b · E(X)."), rule],
            solution=[rule, line(t, about(mean), "E(X)"), last_line(t, amount, 2, "E(Y)")],
            mistakes={
                "no-shift": t("That leaves out the fixed amount."),
                "sign": t("Check the signs: which amount is gained, and which is paid?"),
                "unscaled": t("That is the mean of X. Turn it into the amount."),
            },
            names={
                "no-shift": t("Left the fixed amount out of the mean of a + bX"),
                "sign": t("Gave the fixed amount in a + bX the wrong sign"),
                "unscaled": t("Gave the mean of X in place of that of a + bX"),
            },
        )

    lesser = {"sign": scale.b * mean - scale.a, "unscaled": mean}
    return real(scale.of(mean), {"no-shift": scale.b * mean}).also(lesser).worded(words)


def sd_when_scaled(scale: Scale, sd: float, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        rule = t(
            "Adding a fixed amount leaves the spread as it is. Multiplying by b multiplies σ"
            " by |b|."
        )
        spread = about(sd, 3)
        scaled = (abs(scale.b) * spread).about(3)
        show = Printer(t, scaled.rounded(2))
        return Wording(
            question=ask(t),
            hints=[t("Find the standard deviation of X first."), rule],
            solution=[
                f"Y = {notation.linear(t, scale.a, scale.b)}",
                show.line(spread, "σ(X)"),
                rule,
                show.line(scaled, "σ(Y)"),
            ],
            mistakes={
                "shifted": t(
                    "The fixed amount moves every result alike, so it is no part of the spread."
                ),
                "squared": t("b² belongs to the variance. The standard deviation takes |b|."),
                "unscaled": t("That is the standard deviation of X. Multiply it by |b|."),
                "negative": t("A standard deviation is never negative."),
                "variance": t("That is the variance. Take its square root."),
            },
            names={
                "shifted": t("Included the fixed amount in the spread of a + bX"),
                "squared": t("Multiplied σ by b² for the spread of a + bX"),
                "unscaled": t("Gave the spread of X in place of that of a + bX"),
                "negative": t("Gave a negative standard deviation"),
                "variance": t("Gave the variance in place of the standard deviation"),
            },
        )

    answer = scale.sd(sd)
    mistakes = {"shifted": scale.of(sd), "squared": scale.b**2 * sd, "unscaled": sd}
    problem = real(answer, mistakes).also({"negative": -answer, "variance": answer**2})
    problem = problem.also_reached(lambda: from_rounded(scale.sd, roots(sd**2)))
    return problem.worded(words)
