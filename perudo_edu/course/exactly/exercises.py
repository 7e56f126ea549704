"""Lesson 3: paths, their number, the binomial formula, and when it applies."""

from math import comb, perm

from perudo_edu.binomial import Binomial
from perudo_edu.course.exactly.model import path_chance, path_product
from perudo_edu.events import Event
from perudo_edu.exercises import (
    Draws,
    Mistakes,
    Question,
    Wording,
    bids,
    chance,
    choice,
    count,
    kind,
    stories,
)
from perudo_edu.exercises.common_mistakes import (
    fair_to_ask,
    feedback,
    misread,
    misused_formula,
    names,
    rounded_p,
)
from perudo_edu.exercises.working import from_the_hand, working
from perudo_edu.odds import Odds
from perudo_edu.text import N_, Language, notation
from perudo_edu.text.calculation import Printer
from perudo_edu.text.terms import binomial_formula

_SITUATIONS = {
    "sixes": "binomial",
    "put-back": "binomial",
    "guessing": "binomial",
    "kept-out": "chance-changes",
    "cards": "chance-changes",
    "until": "not-fixed",
    "total": "not-hits",
}
_TOLD = {
    "sixes": N_("You roll {n} dice. X is the number of sixes."),
    "put-back": N_(
        "A bag holds {red} red and {blue} blue balls. You draw {n} times, and put the ball back"
        " each time. X is the number of red balls drawn."
    ),
    "guessing": N_(
        "A pupil answers {n} true-or-false questions by tossing a coin. X is the number of right"
        " answers."
    ),
    "kept-out": N_(
        "A bag holds {red} red and {blue} blue balls. You draw {n} balls and keep them. X is the"
        " number of red balls drawn."
    ),
    "cards": N_("You are dealt {n} cards from one pack. X is the number of hearts."),
    "until": N_("You roll a die until you have seen {n} sixes. X is the number of rolls."),
    "total": N_("You roll {n} dice. X is the sum of their faces."),
}
_REASONS = {
    "binomial": N_("There are {n} independent trials with the same chance, and X counts the hits."),
    "not-fixed": N_("You cannot say beforehand how many trials there will be."),
    "not-hits": N_("Each die adds 1 to 6 to X. A binomial X grows by 1 for a hit, 0 for a miss."),
    "chance-changes": N_("Nothing is put back, so each draw changes the chance for the next."),
}


@kind
def one_path(draws: Draws) -> Question | None:
    path = tuple(draws.pick((True, False)) for _ in range(draws.between(3, 5)))
    k = sum(path)
    model = Binomial(len(path), draws.pick(("1/3", "1/3", "1/6")))
    if k in (0, model.n) or path_chance(model.n, k, model.p) < 0.02:
        return None
    lesser: Mistakes = {
        "no-misses": model.p**k,
        "swapped": path_chance(model.n, model.n - k, model.p),
        "added": k * model.p + (model.n - k) * (1 - model.p),
        "equal-paths": 0.5**model.n,
    }
    mistakes = {"all-paths": model.exactly(k)}
    problem = chance(path_chance(model.n, k, model.p), mistakes).also(lesser)
    return problem.worded(one_path_words, model, path)


def one_path_words(t: Language, answer: float, model: Binomial, path: tuple[bool, ...]) -> Wording:
    words = [t("hit") if hit else t("miss") for hit in path]
    rule = t("Multiply the chances along the path.")
    each = t("A hit has the chance {p}, and a miss {q}.", p=model.p, q=1 - model.p)
    return Wording(
        question=t(
            "You look at {n} hidden dice, one after another. Each is a hit with chance {p}. What is"
            " the chance of just this order: {path}?",
            n=model.n,
            p=model.p,
            path=", ".join(words),
        ),
        hints=[each, rule],
        solution=[
            each,
            rule,
            path_product(t, path, model.p),
        ],
        mistakes=feedback(t, model, Event("exactly", sum(path)))
        | {
            "all-paths": t("That is for these hits in any order. Here the order is given."),
            "added": t("You added the chances. Along a path they are multiplied."),
            "equal-paths": t("The paths are not equally likely: a miss is likelier than a hit."),
        },
        names=names(t, Event("exactly", sum(path)))
        | {
            "all-paths": t("Allowed any order where the order was given"),
            "added": t("Added the chances along a path"),
            "equal-paths": t("Took all paths to be equally likely"),
        },
    )


@kind
def count_paths(draws: Draws) -> Question:
    n = draws.between(4, 9)
    k = draws.between(2, n - 2)
    lesser = {"multiplied": n * k, "row-above": comb(n - 1, k), "counted-from-one": comb(n, k - 1)}
    problem = count(comb(n, k), {"all-paths": 2**n, "ordered": perm(n, k)}).also(lesser)
    return problem.worded(count_paths_words, n, k)


def count_paths_words(t: Language, answer: float, n: int, k: int) -> Wording:
    def row(number: int) -> str:
        entries = ", ".join(str(comb(number, place)) for place in range(number + 1))
        return t("Row {n} of Pascal’s triangle is {entries}.", n=number, entries=entries)

    counting = t("The first number in a row is for 0 hits, the next for 1 hit, and so on.")
    return Wording(
        question=t(
            "Each of {n} dice is a hit or a miss. How many paths through the tree have exactly"
            " {k} hits?",
            n=n,
            k=k,
        ),
        hints=[
            t("Use Pascal’s triangle: each number is the sum of the two above it."),
            row(n - 1),
            counting,
        ],
        solution=[row(n), counting],
        mistakes={
            "all-paths": t("That is the number of all paths, with any number of hits."),
            "ordered": t("That counts each path several times: swapping two hits changes nothing."),
            "multiplied": t("The number of paths is not n times k. Use Pascal’s triangle."),
            "row-above": t("That is for {n} dice. Go down one more row.", n=n - 1),
            "counted-from-one": counting,
        },
        names={
            "all-paths": t("Counted all paths, whatever their number of hits"),
            "ordered": t("Counted a path again for each order of its hits"),
            "multiplied": t("Took n times k for the number of paths"),
            "row-above": t("Read Pascal’s triangle one row too high"),
            "counted-from-one": t("Counted along Pascal’s triangle from one hit, not from none"),
        },
    )


def _formula_hints(t: Language, model: Binomial, event: Event) -> list[str]:
    return [
        t("Multiply the number of paths by the chance of one path."),
        f"{notation.symbol(event)} = {Printer(t).text(binomial_formula(model, event.k))}",
    ]


@kind
def calza(draws: Draws) -> Question | None:
    hidden = draws.between(5, 12)
    found = bids.draw_bid(draws, hidden, max(hidden // 3 + draws.between(-1, 2), 1))
    model, event = found.hidden, Event("exactly", found.needed)
    if not fair_to_ask(found.exactly):
        return None
    mistakes = (
        {"no-coefficient": path_chance(model.n, event.k, model.p)}
        | misread(model, event)
        | bids.misjudged(found, Binomial.exactly)
    )
    lesser = misused_formula(model, event.k) | rounded_p(model, event)
    return chance(found.exactly, mistakes).worded(calza_words, found).also(lesser)


def calza_words(t: Language, answer: float, found: Odds) -> Wording:
    model, event = found.hidden, Event("exactly", found.needed)
    asked = t("You call calza. What is the chance that the bid is exactly right?")
    return Wording(
        question=f"{bids.situation(t, found)} {asked}",
        cups=[found.hand],
        hints=[*bids.first_hints(t, found), *_formula_hints(t, model, event)],
        solution=[*from_the_hand(t, found), *working(t, model, event)],
        mistakes=feedback(t, model, event) | bids.misjudged_feedback(t, found),
        names=names(t, event) | bids.misjudged_names(t),
        asked=(model, event),
    )


@kind
def is_it_binomial(draws: Draws) -> Question:
    situation = draws.pick(tuple(_SITUATIONS))
    options = ("binomial", "not-fixed", "not-hits", "chance-changes")
    n, red, blue = draws.between(4, 8), draws.between(8, 12), draws.between(8, 12)
    verdict = _SITUATIONS[situation]
    return choice(verdict, options).worded(is_it_binomial_words, situation, verdict, n, red, blue)


def is_it_binomial_words(
    t: Language, answer: float, situation: str, verdict: str, n: int, red: int, blue: int
) -> Wording:
    if verdict == "not-fixed":
        overlooked = t("Called X binomial, though the number of trials is not fixed")
    elif verdict == "not-hits":
        overlooked = t("Called X binomial, though it does not count hits")
    else:
        overlooked = t("Called X binomial, though the chance of a hit changes")
    return Wording(
        question=f"{t(_TOLD[situation], n=n, red=red, blue=blue)} {t('Is X binomial?')}",
        options={
            "binomial": t("Yes"),
            "not-fixed": t("No: the number of trials is not fixed"),
            "not-hits": t("No: a trial is not just a hit or a miss"),
            "chance-changes": t("No: one trial changes the chance for the next"),
        },
        hints=[
            t(
                "Is the number of trials fixed? Is each a hit or a miss? Is the chance always the"
                " same? Are the trials independent?"
            )
        ],
        solution=[t(_REASONS[verdict], n=n)],
        mistakes={
            "binomial": t(_REASONS[verdict], n=n),
            "not-fixed": t("The number of trials is fixed: it is {n}.", n=n),
            "not-hits": t("Here each trial can be seen as a hit or a miss."),
            "chance-changes": t("Here each trial starts afresh, whatever came before."),
        },
        names={
            "binomial": overlooked,
            "not-fixed": t("Did not see that the number of trials is fixed"),
            "not-hits": t("Did not see that each trial is a hit or a miss"),
            "chance-changes": t("Did not see that each trial starts afresh"),
        },
    )


@kind
def exactly(draws: Draws) -> Question | None:
    story, model = stories.draw_story(draws, 5, 15)
    event = Event("exactly", draws.between(1, model.n - 1))
    if not fair_to_ask(event.chance(model)):
        return None
    mistakes = {"no-coefficient": path_chance(model.n, event.k, model.p)} | misread(model, event)
    lesser = misused_formula(model, event.k) | rounded_p(model, event)
    problem = chance(event.chance(model), mistakes).also(lesser)
    return problem.worded(exactly_words, story, model, event)


def exactly_words(t: Language, answer: float, story: str, model: Binomial, event: Event) -> Wording:
    return Wording(
        question=stories.question(t, story, model, event),
        hints=[*stories.first_hints(t, story, model), *_formula_hints(t, model, event)],
        solution=[stories.trials(t, story), *working(t, model, event)],
        mistakes=feedback(t, model, event),
        names=names(t, event),
        asked=(model, event),
    )
