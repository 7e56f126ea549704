"""Lesson 4: at least, at most, more than and between."""

from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.events import RELATIONS, Event, Relation
from perudo_edu.exercises import (
    Draws,
    Problem,
    Question,
    Wording,
    bids,
    chance,
    choice,
    kind,
    stories,
)
from perudo_edu.exercises.common_mistakes import (
    fair_to_ask,
    feedback,
    misread,
    misreadings,
    names,
    rounded_p,
)
from perudo_edu.exercises.working import cumulative_table, from_table, from_the_hand, working
from perudo_edu.odds import Odds
from perudo_edu.rules import PERUDO
from perudo_edu.text import N_, Language, notation
from perudo_edu.text.calculation import Printer, last_line
from perudo_edu.text.terms import number

_TAILS: tuple[Relation, ...] = ("at-least", "more-than", "at-most", "fewer-than")
_PHRASES: dict[str, Relation] = {
    **{relation: relation for relation in _TAILS},
    "no-more-than": "at-most",
    "no-fewer-than": "at-least",
}
_OTHER_PHRASES = {"no-more-than": N_("no more than {k}"), "no-fewer-than": N_("no fewer than {k}")}


def bid_is_true(found: Odds) -> Question:
    """The chance of a bid, with every known way to get it wrong."""
    event = Event("at-least", found.needed)
    mistakes = (
        misread(found.hidden, event)
        | bids.misjudged(found, Binomial.at_least)
        | rounded_p(found.hidden, event)
    )
    return chance(found.at_least, mistakes).worded(at_least_words, found)


def _counts(event: Event, n: int) -> str:
    """``8, 9, …, 20``."""
    low, high = event.bounds(n)
    counts = range(low, high + 1) if high - low < 4 else (low, low + 1, "…", high)
    return ", ".join(map(str, counts))


def _asked(model: Binomial, event: Event) -> Problem | None:
    answer = event.chance(model)
    if not fair_to_ask(answer):
        return None
    problem = chance(answer, misread(model, event))
    return problem.also(rounded_p(model, event))


@kind
def words_to_range(draws: Draws) -> Question:
    phrase, n = draws.pick(tuple(_PHRASES)), draws.between(12, 25)
    event = Event(_PHRASES[phrase], draws.between(5, n - 5))
    problem = choice(event.relation, draws.shuffled(_TAILS))
    return problem.worded(words_to_range_words, phrase, n, event)


def words_to_range_words(t: Language, answer: float, phrase: str, n: int, event: Event) -> Wording:
    other = _OTHER_PHRASES.get(phrase)
    words = t(other, k=event.k) if other else notation.in_words(t, event)
    events: dict[str, Event] = {relation: Event(relation, event.k) for relation in RELATIONS}
    return Wording(
        question=t(
            "X is the number of hits among {n} dice. Which counts mean “{words}”?", n=n, words=words
        ),
        options={code: _counts(each, n) for code, each in events.items()},
        hints=[
            t("Do the counts go up or down from {k}?", k=event.k),
            t("Suppose there are exactly {k} hits. Are the words true then?", k=event.k),
        ],
        solution=[t("In symbols, the chance is {symbol}.", symbol=notation.symbol(event))],
        mistakes={
            code: t("Those counts mean “{words}”.", words=notation.in_words(t, each))
            for code, each in events.items()
        },
        names=misreadings(t, event.relation),
    )


@kind
def at_least_one(draws: Draws) -> Question:
    face = draws.pick((1, draws.between(2, 6), draws.between(2, 6)))
    model = Binomial(draws.between(3, 9 if face == 1 else 6), PERUDO.chance(face))
    mistakes = {
        "added": model.mean,
        "none": model.exactly(0),
        "not-all": 1 - model.exactly(model.n),
    }
    lesser = {
        "exactly": model.exactly(1),
        "no-jokers": Binomial(model.n, PERUDO.chance(1)).at_least(1),
    }
    return chance(model.at_least(1), mistakes).worded(at_least_one_words, model, face).also(lesser)


def at_least_one_words(t: Language, answer: float, model: Binomial, face: int) -> Wording:
    event = Event("at-least", 1)
    opposite = t("The opposite of at least one hit is no hit at all.")
    none = number(1 - model.p) ** model.n
    all_miss = t("All {n} dice miss with chance {none}.", n=model.n, none=Printer(t).text(none))
    each = t("A hit has the chance {p}, and a miss {q}.", p=model.p, q=1 - model.p)
    return Wording(
        question=t(
            "Ones are jokers, and {n} dice are hidden. What is the chance that at least one of them"
            " counts for a bid on {face}?",
            n=model.n,
            face=t.face(face),
        ),
        hints=[each, opposite, all_miss],
        solution=[each, all_miss, last_line(t, 1 - none, 3, notation.symbol(event))],
        mistakes=feedback(t, model, event)
        | {
            "added": t(
                "You added the chances, which counts rolls with several hits more than once."
                " Start from the chance of no hit."
            ),
            "none": t("That is the chance of no hit. Take it away from 1."),
            "not-all": t("That is the chance of at least one miss, not of at least one hit."),
            "no-jokers": t("Ones are jokers, so two faces count: p is {p}.", p=model.p),
        },
        names=names(t, event)
        | {
            "added": t("Added the chances of a hit to get “at least one”"),
            "none": t("Gave the chance of no hit in place of at least one"),
            "not-all": t("Worked out at least one miss in place of at least one hit"),
            "no-jokers": t("Did not count the ones as jokers"),
        },
        asked=(model, event),
    )


def _range_hint(t: Language, event: Event, n: int) -> str:
    return t("These counts belong to it: {counts}.", counts=_counts(event, n))


def _by_table(event: Event, n: int) -> str:
    return f"{notation.symbol(event)} = {notation.as_cumulative(event, n)}"


@kind
def from_a_table(draws: Draws) -> Question | None:
    model = Binomial(draws.between(10, 30), draws.pick(("1/6", "1/4", "1/3", "0.4", "0.7")))
    relation: Relation = draws.pick(("at-least", "more-than", "fewer-than"))
    if (problem := _asked(model, event := Event(relation, draws.between(3, model.n - 2)))) is None:
        return None
    return problem.worded(from_a_table_words, model, event)


def from_a_table_words(t: Language, answer: float, model: Binomial, event: Event) -> Wording:
    return Wording(
        question=t(
            "X is binomial with n = {n} and p = {p}. Use the table to find the chance that X is"
            " {how_many}.",
            n=model.n,
            p=model.p,
            how_many=notation.in_words(t, event),
        ),
        table=cumulative_table(t, model, event.k - 2, event.k + 2),
        hints=[
            t("The table gives the chance of k or fewer. Which counts do you need?"),
            _range_hint(t, event, model.n),
            _by_table(event, model.n),
        ],
        solution=[_range_hint(t, event, model.n), from_table(t, model, event)],
        mistakes=feedback(t, model, event),
        names=names(t, event),
        asked=(model, event),
    )


def _rows_to_choose_from(t: Language, found: Odds) -> list[list[str]]:
    """A table that leaves n and p to the pupil."""
    first = max(found.needed - 2, 0)
    counts = range(first, first + 5)
    models = [
        Binomial(n, Fraction(faces, 6))
        for faces in (1, 2)
        for n in (found.hidden.n, found.total_dice)
    ]
    return [["P(X ≤ k)", *(f"k = {k}" for k in counts)]] + [
        [f"n = {model.n}, p = {model.p}", *(t.chance(model.at_most(k)) for k in counts)]
        for model in models
    ]


@kind
def at_least(draws: Draws) -> Question | None:
    hidden = draws.between(10, 25)
    found = bids.draw_bid(draws, hidden, hidden // 3 + draws.between(-1, 3))
    return bid_is_true(found) if fair_to_ask(found.at_least) else None


def at_least_words(t: Language, answer: float, found: Odds) -> Wording:
    model, event = found.hidden, Event("at-least", found.needed)
    return Wording(
        question=f"{bids.situation(t, found)} {t('What is the chance that the bid is true?')}",
        cups=[found.hand],
        table=_rows_to_choose_from(t, found),
        hints=[*bids.first_hints(t, found), _by_table(event, model.n)],
        solution=[*from_the_hand(t, found), *working(t, model, event, by_table=True)],
        mistakes=feedback(t, model, event)
        | bids.misjudged_feedback(t, found)
        | {"fewer-than": t("That is the chance that the bid is false.")},
        names=names(t, event) | bids.misjudged_names(t),
        asked=(model, event),
    )


@kind
def at_most(draws: Draws) -> Question | None:
    story, model = stories.draw_story(draws, 5, 25)
    if (problem := _asked(model, event := Event("at-most", draws.between(1, 2)))) is None:
        return None
    return problem.worded(at_most_words, story, model, event)


def at_most_words(t: Language, answer: float, story: str, model: Binomial, event: Event) -> Wording:
    low, high = event.bounds(model.n)
    if high - low < low or low == 0:
        way = t("Use the binomial formula for each of these counts, and add the chances.")
    else:
        way = t("It is quicker to add the chances of the other counts, and take that from 1.")
    return Wording(
        question=stories.question(t, story, model, event),
        hints=[*stories.first_hints(t, story, model), _range_hint(t, event, model.n), way],
        solution=[stories.trials(t, story), *working(t, model, event)],
        mistakes=feedback(t, model, event),
        names=names(t, event),
        asked=(model, event),
    )


@kind
def more_than(draws: Draws) -> Question | None:
    """Within three terms of either end, so that a plain calculator will do."""
    story, model = stories.draw_story(draws, 6, 20)
    k = draws.pick((1, 2, model.n - 3, model.n - 2))
    if (problem := _asked(model, event := Event("more-than", k))) is None:
        return None
    return problem.worded(at_most_words, story, model, event)


@kind
def between(draws: Draws) -> Question | None:
    story, model = stories.draw_story(draws, 15, 40)
    low = draws.between(2, model.n - 4)
    if (problem := _asked(model, event := Event("between", low, low + 3))) is None:
        return None
    return problem.worded(between_words, story, model, event)


def between_words(t: Language, answer: float, story: str, model: Binomial, event: Event) -> Wording:
    return Wording(
        question=f"{stories.question(t, story, model, event)} {t('Both ends are included.')}",
        table=cumulative_table(t, model, event.k - 1, event.upper + 1),
        hints=[
            t("The table gives the chance of k or fewer. Which counts do you need?"),
            _range_hint(t, event, model.n),
            _by_table(event, model.n),
        ],
        solution=[stories.trials(t, story), *working(t, model, event, by_table=True)],
        mistakes=feedback(t, model, event),
        names=names(t, event),
        asked=(model, event),
    )
