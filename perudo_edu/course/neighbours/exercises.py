"""Lesson 11: the binomial's neighbours."""

from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.exercises import Draws, Question, Wording, chance, kind, neighbours, normal_curve
from perudo_edu.exercises.common_mistakes import fair_to_ask
from perudo_edu.inference.normal import Tail
from perudo_edu.inference.scaling import Scale
from perudo_edu.neighbours import Geometric, Hypergeometric
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import last_line
from perudo_edu.text.normal import event_of
from perudo_edu.text.terms import number


@kind
def first_hit(draws: Draws) -> Question:
    wait, k = Geometric(Fraction(1, draws.pick((3, 6)))), draws.between(3, 8)

    def ask(t: Language) -> str:
        if wait.mean == 6:
            return t(
                "You roll one die again and again. What is the chance that the first joker comes"
                " on roll {k}?",
                k=k,
            )
        return t(
            "You roll one die until it shows a four or a joker. What is the chance that you"
            " need exactly {k} rolls?",
            k=k,
        )

    return neighbours.first_hit_at(wait, k, ask)


@kind
def long_wait(draws: Draws) -> Question | None:
    wait, k = Geometric(Fraction(draws.between(2, 7), 20)), draws.between(3, 9)
    answer = wait.at_least(k + 1)
    if not fair_to_ask(answer):
        return None
    mistakes = {"complement": wait.at_most(k), "at-least": wait.at_least(k)}
    problem = chance(answer, mistakes).also({"one-path": wait.exactly(k + 1)})
    return problem.worded(long_wait_words, wait, k)


def long_wait_words(t: Language, answer: float, wait: Geometric, k: int) -> Wording:
    meaning = t("It takes more than {k} just when the first {k} all miss.", k=k)
    return Wording(
        question=t(
            "Each cast of a fishing line catches a fish with chance {p}, independently. What"
            " is the chance that the first fish takes more than {k} casts?",
            p=wait.p,
            k=k,
        ),
        hints=[t("What must happen in all the trials before?"), meaning],
        solution=[meaning, last_line(t, number(1 - wait.p) ** k, 3)],
        mistakes={
            "complement": t("That is the complement of what is asked."),
            "at-least": t("That is {k} or more. For more than {k}, trial {k} must miss too.", k=k),
            "one-path": t("That is a hit in the very next trial. It may come later still."),
        },
        names={
            "complement": t("Gave the chance of a short wait in place of a long one"),
            "at-least": t("Included trial k in a wait of more than k trials"),
            "one-path": t("Let a long wait end only in the very next trial"),
        },
    )


@kind
def mean_wait(draws: Draws) -> Question:
    wait = Geometric(Fraction(draws.pick((2, 3, 4, 5, 6, 8, 12, 15, 24, 30)), 100))
    return neighbours.mean_wait_for(
        wait,
        lambda t: t(
            "Each pack of stickers holds a golden one with chance {p}. You open packs until"
            " you find one. How many do you open, on average?",
            p=wait.p,
        ),
    )


@kind
def without_replacement(draws: Draws) -> Question | None:
    hits, misses = draws.between(4, 10), draws.between(6, 15)
    urn = Hypergeometric(hits=hits, misses=misses, n=draws.between(4, 6))
    k = draws.between(1, 3)
    if not fair_to_ask(urn.exactly(k)):
        return None
    return neighbours.from_the_urn(
        urn,
        k,
        lambda t: t(
            "A bag holds {red} red and {blue} blue dice. You take out {n} without looking."
            " What is the chance that the number of red ones is exactly {k}?",
            red=urn.hits,
            blue=urn.misses,
            n=urn.n,
            k=k,
        ),
    )


@kind
def table_mean(draws: Draws) -> Question:
    table = neighbours.draw_table(draws, (0, 1, draws.between(2, 4), draws.between(5, 10)))
    return neighbours.mean_of_table(
        table,
        lambda t: t("The table gives the chances of a prize of X tokens. Find the mean of X."),
    )


@kind
def table_spread(draws: Draws) -> Question:
    table = neighbours.draw_table(draws, (0, draws.between(1, 2), draws.between(3, 6)))
    return neighbours.sd_of_table(
        table,
        lambda t: t(
            "The table gives the chances of a prize of X tokens. Find the standard deviation of X."
        ),
    )


def _bet(t: Language, dice: Binomial, scale: Scale) -> str:
    if scale.b > 0:
        return t(
            "You pay {a} tokens and roll {n} dice. Each four or joker wins you {b} tokens.",
            a=-scale.a,
            b=scale.b,
            n=dice.n,
        )
    return t(
        "You are given {a} tokens and roll {n} dice. Each four or joker costs you {b} tokens.",
        a=scale.a,
        b=-scale.b,
        n=dice.n,
    )


def _draw_bet(draws: Draws) -> tuple[Binomial, Scale]:
    side = draws.pick((1, -1))
    scale = Scale(-side * draws.between(5, 25), side * draws.between(2, 5))
    return Binomial(3 * draws.between(2, 8), "1/3"), scale


@kind
def scaled_mean(draws: Draws) -> Question:
    dice, scale = _draw_bet(draws)
    return neighbours.mean_when_scaled(
        scale,
        dice.mean,
        lambda t: t(
            "{bet} What is your expected gain? A loss is negative.", bet=_bet(t, dice, scale)
        ),
    )


@kind
def scaled_spread(draws: Draws) -> Question:
    dice, scale = _draw_bet(draws)
    return neighbours.sd_when_scaled(
        scale,
        dice.sd,
        lambda t: t("{bet} What is the standard deviation of your gain?", bet=_bet(t, dice, scale)),
    )


def _draw_tail(draws: Draws, corrected: bool) -> Tail:
    model = Binomial(20 * draws.between(4, 15), draws.pick(("0.2", "0.25", "0.3", "0.4", "0.6")))
    k = round(model.mean) + draws.between(-12, 12)
    return Tail(model, k, draws.pick((True, False)), corrected)


def _tail_question(t: Language, tail: Tail, task: str) -> str:
    values = {
        "model": notation.distribution(t, tail.model),
        "event": notation.symbol(event_of(tail)),
    }
    return t(
        "{model}. Approximate {event} by the normal curve, {way}. {task}",
        way=normal_curve.correction(t, tail),
        task=task,
        **values,
    )


@kind
def z_value(draws: Draws) -> Question | None:
    if not normal_curve.suits_a_table(tail := _draw_tail(draws, draws.pick((True, False)))):
        return None
    return normal_curve.z_of(tail, lambda t: _tail_question(t, tail, t("Which z do you need?")))


def _area(tail: Tail) -> Question | None:
    if not normal_curve.suits_a_table(tail):
        return None
    return normal_curve.area_of(tail, lambda t: _tail_question(t, tail, t("What do you get?")))


@kind
def normal_area(draws: Draws) -> Question | None:
    return _area(_draw_tail(draws, corrected=False))


@kind
def corrected_area(draws: Draws) -> Question | None:
    return _area(_draw_tail(draws, corrected=True))
