"""Lesson 11: several counts from a bag, and a far tail by the normal curve."""

from math import comb

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.exercises import Draws, Question, Wording, chance, common_mistakes, kind
from perudo_edu.exercises.normal_curve import FAR, area_of, correction, settled_by_a_table
from perudo_edu.exercises.rounding import from_rounded
from perudo_edu.inference.normal import Tail
from perudo_edu.neighbours import Hypergeometric
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import Printer
from perudo_edu.text.normal import event_of
from perudo_edu.text.terms import choose, total


@kind
def at_least_without_replacement(draws: Draws) -> Question | None:
    hits, misses = draws.between(4, 12), draws.between(8, 18)
    urn, k = Hypergeometric(hits=hits, misses=misses, n=draws.between(4, 6)), draws.between(1, 3)
    if not common_mistakes.fair_to_ask(urn.at_least(k)):
        return None
    mistakes = {
        "put-back": urn.replaced.at_least(k),
        "exactly": urn.exactly(k),
        "more-than": urn.at_least(k + 1),
        "fewer-than": urn.at_most(k - 1),
    }
    counted_twice = comb(hits, k) * comb(urn.size - k, urn.n - k) / urn.handfuls
    lesser = {"counted-twice": counted_twice if counted_twice < 1 else None}
    problem = chance(urn.at_least(k), mistakes).also(lesser)
    problem = problem.also_reached(
        lambda: from_rounded(lambda *terms: 1 - sum(terms), *map(urn.exactly, range(k)))
    )
    return problem.worded(at_least_without_replacement_words, urn, k)


def at_least_without_replacement_words(
    t: Language, answer: float, urn: Hypergeometric, k: int
) -> Wording:
    event, every = Event("at-least", k), choose(urn.size, urn.n).about(0)
    ways = [
        choose(urn.hits, hits).about(0) * choose(urn.misses, urn.n - hits).about(0)
        for hits in range(k)
    ]
    terms = [(each / every).about(4, "chance") for each in ways]
    rest = (1 - total(terms)).about(4, "chance")
    show = Printer(t, rest.rounded(3))
    plan = t("Work out the chance of each count below {k}, and take their sum from 1.", k=k)
    return Wording(
        question=t(
            "A club has {juniors} juniors and {seniors} seniors. It draws {n} different members"
            " by lot for a trip. What is the chance that the number of juniors is at least {k}?",
            juniors=urn.hits,
            seniors=urn.misses,
            n=urn.n,
            k=k,
        ),
        hints=[t("Nothing is put back, so count the selections."), plan],
        solution=[
            plan,
            *(
                show.line(term, notation.symbol(Event("exactly", hits)), unfold=True)
                for hits, term in enumerate(terms)
            ),
            show.line(rest, notation.symbol(event)),
        ],
        mistakes=common_mistakes.feedback(t, urn.replaced, event)
        | {
            "put-back": t(
                "That is the binomial chance, with replacement. Here p changes with every draw."
            ),
            "counted-twice": t(
                "Choosing the juniors that are needed, and then anyone, counts a group with more"
                " juniors several times."
            ),
        },
        names=common_mistakes.names(t, event)
        | {
            "put-back": t("Used the binomial for draws without replacement"),
            "counted-twice": t("Chose k hits and then any others, which counts selections twice"),
        },
    )


#: Of the chance, so two of a percentage: all that a table of Φ has.
_FAR_PLACES = 4


@kind
def far_tail(draws: Draws) -> Question | None:
    model = Binomial(50 * draws.between(4, 16), draws.pick(("0.1", "0.15", "0.2", "0.25", "0.3")))
    upward = draws.pick((True, False))
    distance = model.sd * draws.between(23, 31) / 10
    k = round(model.mean + distance if upward else model.mean - distance)
    tail = Tail(model, k, upward, corrected=draws.pick((True, False)))
    if not (tail.area < FAR and settled_by_a_table(tail, _FAR_PLACES)):
        return None

    def ask(t: Language) -> str:
        return t(
            "In a large city, {p} of the adults smoke. A survey picks {n} at random. How likely is"
            " it that {how_many} of them smoke? Use the normal curve, {way}.",
            p=t.percent(model.p, 0),
            n=model.n,
            how_many=notation.in_words(t, event_of(tail)),
            way=correction(t, tail),
        )

    return area_of(tail, ask, places=_FAR_PLACES)
