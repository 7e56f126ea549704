"""The checks of lesson 1’s Python workshop."""

from typing import Any

from perudo_edu.course.rules import rounds
from perudo_edu.exercises.tasks.functions import WrongFunctions, mark_function
from perudo_edu.exercises.tasks.reader import readers_data
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.rules import FACES, PERUDO
from perudo_edu.text import Language
from perudo_edu.views.html import Html

#: As in the notebook.
TASK_TABLE, TASK_FACE = (3, 1, 6, 3, 2, 5, 5, 1, 3, 4, 6, 6, 1, 3, 2, 4, 3, 5, 2, 6), 3


def check_threes(t: Language, answer: Any) -> Html:
    table = readers_data("table", FACES, 1) or TASK_TABLE
    mistakes: dict[float, str] = {
        table.count(TASK_FACE): rounds.forgot_jokers(t),
        table.count(1): t("Those are the jokers. Add the real {faces}.", faces=t.face(TASK_FACE)),
    }
    hint = t("Add two counts with +: one for the threes and one for the ones.")
    return mark_number(t, answer, PERUDO.count(table, TASK_FACE), hint, mistakes)


def check_hidden(t: Language, answer: Any) -> Html:
    as_printed = TASK_TABLE[: PERUDO.dice_per_player], TASK_TABLE[PERUDO.dice_per_player :]
    cups = readers_data("cups", FACES, 2) or as_printed
    if tuple(die for cup in cups for die in cup) == as_printed[1]:  # after `cups = cups[1:]`
        cups = as_printed
    own, *others = cups
    hidden = [die for cup in others for die in cup]
    mistakes: dict[float, str] = {
        PERUDO.count([*own, *hidden], 6): t("That includes your own cup. Start at row 1."),
        hidden.count(6): t("Ones are jokers, so they are hits too."),
        PERUDO.count(own, 6): t("That is your own cup alone. The hidden dice are `cups[1:]`."),
    }
    hint = t("Compare `hidden` with 6 and with 1, put each comparison in brackets, and add up.")
    return mark_number(t, answer, PERUDO.count(hidden, 6), hint, mistakes)


def _loser_if(bid_is_true: bool) -> str:
    return "doubter" if bid_is_true else "bidder"


def _count(dice: Any, face: int) -> int:
    return PERUDO.count(dice.tolist(), face)


def loser(dice: Any, quantity: int, face: int) -> str:
    return _loser_if(_count(dice, face) >= quantity)


def check_loser(t: Language, answer: Any) -> Html:
    import numpy as np

    first, second = np.array([4, 4, 1, 3, 6]), np.array([1, 5, 2, 1, 5, 5, 6, 3])
    cases = [(first, 4, 4), (first, 3, 4), (first, 1, 4), (second, 3, 1), (second, 2, 1)]
    cases += [(second, 5, 5), (second, 4, 6)]
    mistakes: WrongFunctions = {
        lambda dice, quantity, face: _loser_if(_count(dice, face) > quantity): t(
            "A bid is also true when there are exactly that many."
        ),
        lambda dice, quantity, face: _loser_if(_count(dice, face) == quantity): t(
            "A bid is also true when there are more than that many."
        ),
        lambda dice, quantity, face: _loser_if(_count(dice, face) < quantity): t(
            "It is the other way round: if the bid is true, the doubter loses."
        ),
        lambda dice, quantity, face: _loser_if(sum(dice == face) >= quantity): t(
            "Ones are jokers, so they are hits too."
        ),
        lambda dice, quantity, face: _loser_if(sum(dice == face) + sum(dice == 1) >= quantity): t(
            "In a bid on ones, each one counts only once."
        ),
    }
    hint = t('Compare `count(dice, face)` with `quantity`, and return `"doubter"` or `"bidder"`.')
    return mark_function(t, answer, loser, cases, hint, mistakes)


TASKS = {"task": check_threes, "hidden": check_hidden, "loser": check_loser}
