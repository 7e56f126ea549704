"""Forms of question in which the hits must come in certain places."""

from math import comb

from perudo_edu.binomial import Binomial
from perudo_edu.exercises import Question, Wording, chance
from perudo_edu.exercises.rounding import from_rounded
from perudo_edu.text import Language
from perudo_edu.text.calculation import last_line
from perudo_edu.text.terms import binomial_formula, number


def _shots(t: Language, model: Binomial) -> str:
    return t(
        "A biathlete fires {n} shots. Each hits with chance {p}, independently.",
        n=model.n,
        p=model.p,
    )


def _any_places(t: Language) -> tuple[str, str]:
    """Its feedback and its name."""
    return (
        t("That lets the hits come anywhere. Count only the paths that fit the question."),
        t("Let the hits come anywhere, although their places are given"),
    )


def in_a_row(model: Binomial, k: int) -> Question:
    """Exactly ``k`` hits, with no miss between them."""
    path, starts = model.p**k * (1 - model.p) ** (model.n - k), model.n - k + 1

    def words(t: Language, answer: float) -> Wording:
        asked = t("What is the chance of exactly {k} hits, all in a row?", k=k)
        paths = t("The row can begin at shot 1 to {last}, so {last} paths fit.", last=starts)
        term = starts * number(model.p) ** k * number(1 - model.p) ** (model.n - k)
        anywhere, anywhere_name = _any_places(t)
        return Wording(
            question=f"{_shots(t, model)} {asked}",
            hints=[t("Find the chance of one such path. At which shots can the row begin?"), paths],
            solution=[paths, last_line(t, term, 3)],
            mistakes={
                "any-places": anywhere,
                "one-path": t("That is one path. The row can begin at several shots."),
                "one-start-short": t("That is one path too few. The row may end at the last shot."),
                "no-misses": t("The misses have a chance too: multiply by 1 − p for each of them."),
            },
            names={
                "any-places": anywhere_name,
                "one-path": t("Counted only one place for a row of hits"),
                "one-start-short": t("Counted one place too few for a row of hits"),
                "no-misses": t("Left the misses out of a path’s chance"),
            },
        )

    no_misses = starts * model.p**k
    lesser = {
        "one-start-short": (starts - 1) * path,
        "no-misses": no_misses if no_misses < 1 else None,
    }
    problem = chance(starts * path, {"any-places": model.exactly(k), "one-path": path}).also(lesser)
    return problem.also_reached(lambda: from_rounded(lambda p: starts * p, float(path))).worded(
        words
    )


def at_the_start(model: Binomial, first: int, k: int) -> Question:
    """The ``first`` trials hit, and ``k`` do in all."""
    start, rest = model.p**first, Binomial(model.n - first, model.p)
    later = rest.exactly(k - first)

    def words(t: Language, answer: float) -> Wording:
        asked = t(
            "What is the chance that the first {first} shots hit, and that exactly {k} hit in all?",
            first=first,
            k=k,
        )
        plan = t(
            "The first {first} shots are fixed. Of the other {rest}, any {more} must hit.",
            first=first,
            rest=rest.n,
            more=k - first,
        )
        term = number(model.p) ** first * binomial_formula(rest, k - first)
        anywhere, anywhere_name = _any_places(t)
        return Wording(
            question=f"{_shots(t, model)} {asked}",
            hints=[t("Split the shots into those that are fixed and those that are free."), plan],
            solution=[plan, last_line(t, term, 3)],
            mistakes={
                "any-places": anywhere,
                "rest-only": t("That is the free shots alone. Multiply by the fixed ones’ chance."),
                "counted-twice": t(
                    "That counts the first shots twice. Only {n} are free.", n=rest.n
                ),
                "one-path": t(
                    "That is one path. The other hits can come in any of the free shots."
                ),
            },
            names={
                "any-places": anywhere_name,
                "rest-only": t("Left out the chance of the hits in given places"),
                "counted-twice": t("Counted the trials in given places among the free ones too"),
                "one-path": t("Worked out one path, and left out the binomial coefficient"),
            },
        )

    answer = start * later
    mistakes = {"any-places": model.exactly(k), "rest-only": later}
    lesser = {
        "counted-twice": start * model.exactly(k),
        "one-path": answer / comb(rest.n, k - first),
    }
    problem = chance(answer, mistakes).also(lesser)
    return problem.also_reached(lambda: from_rounded(lambda p: start * p, later)).worded(words)
