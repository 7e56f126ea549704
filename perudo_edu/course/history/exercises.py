"""Lesson 10: counting rolls of poker dice, and the chances of a reroll."""

from collections import Counter
from collections.abc import Iterable
from math import factorial, prod

from perudo_edu.binomial import Binomial
from perudo_edu.course.history import poker_dice
from perudo_edu.course.history.poker_dice import DICE, ROLLS, Dice, Hand
from perudo_edu.course.history.words import SYMBOLS, face_name, hand_name, symbols
from perudo_edu.events import Event
from perudo_edu.exercises import Draws, Problem, Question, Wording, chance, count, kind
from perudo_edu.exercises.common_mistakes import NOT_DIVIDED
from perudo_edu.exercises.problem import Mistakes
from perudo_edu.rules import FACES
from perudo_edu.text import Language
from perudo_edu.text.calculation import Printer, last_line, line
from perudo_edu.text.terms import number, over, product

#: Names and loan words that are spelt alike in many languages.
_WORDS = (
    "ANNA",
    "KAYAK",
    "RADAR",
    "LEVEL",
    "PANAMA",
    "OSLO",
    "SAHARA",
    "TORONTO",
    "TITICACA",
    "ATACAMA",
    "CARACAS",
)


def _repeats(items: Iterable[object]) -> list[int]:
    return sorted((n for n in Counter(items).values() if n > 1), reverse=True)


def _orders(answer: int, size: int, repeats: list[int]) -> Problem:
    every = factorial(size)
    problem = count(answer, {"all-different": every})
    return problem.also(
        {"one-group": every // factorial(repeats[0]), "by-size": every / prod(repeats)}
    )


def _orders_words(
    t: Language, question: str, answer: int, size: int, repeats: list[int]
) -> Wording:
    every = product(range(size, 0, -1)).about()
    swaps = product(factorial(group) for group in repeats)
    steps = [
        t("If all were different, there would be {sum} orders.", sum=line(t, every)),
        t(
            "Swapping equal ones changes nothing. Divide by {two} for each pair, by {three} for "
            "three alike and by {four} for four alike.",
            two=factorial(2),
            three=factorial(3),
            four=factorial(4),
        ),
    ]
    return Wording(
        question=question,
        hints=steps,
        solution=[*steps, line(t, over(every, swaps))],
        mistakes={
            "all-different": t("That would be right if all were different, but some are alike."),
            "one-group": t("More than one group is alike. Divide for each of them."),
            "by-size": t("Divide by the number of orders within a group, not by its size."),
        },
        names={
            "all-different": t("Counted orders as if no two items were alike"),
            "one-group": t("Divided for only one of the groups of equal items"),
            "by-size": t("Divided by a group’s size, not by its number of orders"),
        },
    )


@kind
def poker_orders(draws: Draws) -> Question:
    rank = draws.pick(("four", "full-house", "three", "two-pair", "pair"))
    dice = draws.pick(poker_dice.selections(rank))
    problem = _orders(poker_dice.orders(dice), len(dice), repeats := _repeats(dice))
    return problem.worded(poker_orders_words, dice, repeats)


def poker_orders_words(t: Language, answer: int, dice: Dice, repeats: list[int]) -> Wording:
    question = t(
        "Five poker dice, rolled one after another, show {dice} in some order. "
        "How many different orders are there?",
        dice=symbols(dice),
    )
    return _orders_words(t, question, answer, DICE, repeats)


@kind
def poker_chance(draws: Draws) -> Question:
    rank, face = draws.pick(("pair", "three", "full-house", "four")), draws.pick(FACES)
    hand = poker_dice.Hand(rank, face)
    choices = [dice for dice in poker_dice.selections(rank) if poker_dice.hand_of(dice) == hand]
    orders, rolls = poker_dice.orders(choices[0]), poker_dice.ROLLS
    mistakes = {"any-face": poker_dice.chances()[rank], "one-order": len(choices) / rolls}
    problem = chance(len(choices) * orders / rolls, mistakes, places=4)
    return problem.also({"one-choice": orders / rolls, "count": len(choices) * orders}).worded(
        poker_chance_words, hand, choices[0], len(choices), orders
    )


def poker_chance_words(
    t: Language, answer: float, hand: Hand, example: Dice, choices: int, orders: int
) -> Wording:
    steps = [
        t(
            "There are {choices} ways to choose the other faces. One of them is {dice}.",
            choices=choices,
            dice=symbols(example),
        ),
        t("Each choice can fall in {orders} orders.", orders=orders),
    ]
    return Wording(
        question=t(
            "You roll five poker dice once. What is the chance that your hand is {hand}, "
            "and nothing better?",
            hand=hand_name(t, hand),
        ),
        hints=[
            t("Multiply choices of faces by orders, and divide by {rolls}.", rolls=ROLLS),
            *steps,
        ],
        solution=[*steps, last_line(t, choices * over(orders, ROLLS), 4)],
        mistakes={
            "any-face": t(
                "That allows any face. It must be {faces}.", faces=face_name(t, hand.face)
            ),
            "one-order": t("Each choice of faces can fall in several orders. Multiply by them."),
            "count": t(NOT_DIVIDED),
            "one-choice": t("The other faces can be chosen in several ways. Multiply by them."),
        },
        names={
            "any-face": t("Allowed any face where one face was named"),
            "one-order": t("Counted each poker hand in one order only"),
            "one-choice": t("Counted only one choice of a poker hand’s other faces"),
            "count": t("Gave a number of cases, and did not divide by all cases"),
        },
    )


def _at_least_once(model: Binomial) -> Problem:
    mistakes: Mistakes = {"added": model.mean, "never": model.exactly(0), "one-try": model.p}
    return chance(model.at_least(1), mistakes).also({"exactly-one": model.exactly(1)})


def _at_least_once_words(t: Language, question: str, first: str, model: Binomial) -> Wording:
    miss = number(1 - model.p) ** model.n
    opposite = t("Start with the opposite: every roll misses.")
    return Wording(
        question=question,
        hints=[first, opposite, Printer(t).text(1 - miss)],
        solution=[
            first,
            f"{opposite} {line(t, miss)}",
            last_line(t, 1 - miss, 3),
        ],
        mistakes={
            "added": t("Adding the chances counts a case with several hits more than once."),
            "never": t("That is the chance that every roll misses. Take it away from 1."),
            "one-try": t("That is the chance for one roll, and you have {n}.", n=model.n),
            "exactly-one": t("That is exactly one hit. More hits are fine too."),
            "one-end": t("Two different faces complete this straight, one at each end."),
        },
        names={
            "added": t("Added the chances of a hit to get “at least one”"),
            "never": t("Gave the chance of no hit in place of at least one"),
            "one-try": t("Gave the chance for one roll in place of several"),
            "exactly-one": t("Worked out exactly one hit in place of at least one"),
            "one-end": t("Saw only one of the two faces that complete a straight"),
        },
        asked=(model, Event("at-least", 1)),
    )


@kind
def poker_reroll(draws: Draws) -> Question:
    face, *others = draws.shuffled(FACES)
    rolled = draws.between(2, 3)
    dice = (face,) * (poker_dice.DICE - rolled) + tuple(others[:rolled])
    model = Binomial(rolled, "1/6")
    return _at_least_once(model).worded(poker_reroll_words, model, dice)


def poker_reroll_words(t: Language, answer: float, model: Binomial, dice: Dice) -> Wording:
    question = t(
        "Your poker dice show {dice}. You keep the {faces} and reroll the other {n} once. "
        "What is the chance of at least one more {symbol}?",
        dice=symbols(dice),
        faces=face_name(t, dice[0]),
        n=model.n,
        symbol=SYMBOLS[dice[0]],
    )
    return _at_least_once_words(t, question, t("Each roll hits with chance {p}.", p=model.p), model)


@kind
def poker_straight(draws: Draws) -> Question | None:
    kept = tuple(sorted(draws.shuffled(FACES)[:4]))
    helpful = [face for face in FACES if poker_dice.hand_of((*kept, face)).rank == "straight"]
    model = Binomial(draws.between(2, 3), poker_dice.chances(kept)["straight"])
    if not helpful:
        return None
    one_end = Binomial(model.n, "1/6").at_least(1) if len(helpful) > 1 else None
    problem = _at_least_once(model).also({"one-end": one_end})
    return problem.worded(poker_straight_words, model, kept, helpful)


def poker_straight_words(
    t: Language, answer: float, model: Binomial, kept: Dice, helpful: list[int]
) -> Wording:
    question = t(
        "You keep the poker dice {dice} and may roll the fifth die up to {n} times. What is the "
        "chance that you complete a straight (9 10 J Q K or 10 J Q K A)?",
        dice=symbols(kept),
        n=model.n,
    )
    useful = t("Faces that complete it: {faces}.", faces=t.listing(SYMBOLS[f] for f in helpful))
    first = f"{useful} {t('Each roll hits with chance {p}.', p=model.p)}"
    return _at_least_once_words(t, question, first, model)


@kind
def word_orders(draws: Draws) -> Question:
    word = draws.pick(_WORDS)
    repeats = _repeats(word)
    problem = _orders(factorial(len(word)) // prod(map(factorial, repeats)), len(word), repeats)
    return problem.worded(word_orders_words, word, repeats)


def word_orders_words(t: Language, answer: int, word: str, repeats: list[int]) -> Wording:
    question = t("In how many different orders can you write the letters of {word}?", word=word)
    return _orders_words(t, question, answer, len(word), repeats)
