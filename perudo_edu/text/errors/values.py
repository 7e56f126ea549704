"""Values of the wrong kind or size, and answers that cannot be read."""

from fractions import Fraction
from typing import Any

from perudo_edu.text.catalogue import N_

MESSAGES = {
    "value.not-whole": N_("{name}: “{value}” is not a whole number."),
    "value.text": N_("{name}: “{value}” is text. Write the number without quotation marks."),
    "value.not-a-number": N_("{name}: “{value}” is not a number."),
    "value.too-small": N_("{name}: {value} is too small. The lowest allowed is {low}."),
    "value.too-large": N_("{name}: {value} is too large. The highest allowed is {high}."),
    "value.out-of-range": N_("{name}: {value} is outside the allowed range, {low} to {high}."),
    "value.too-long": N_("{name}: that is too long. The limit is {limit} characters."),
    "value.not-an-option": N_("{name}: “{value}” is not known. The options are {options}."),
    "value.not-a-chance": N_("{name}: “{value}” is not a probability from 0 to 1, such as 1/3."),
    "value.not-a-level": N_("level: “{value}” does not lie between 0 and 1. Write 5% as 0.05."),
    "value.not-a-pair": N_("{name}: “{value}” is not a first and a last count, such as (8, 20)."),
    "value.not-a-language": N_(
        "A figure’s first argument is its language, not “{value}”. A distribution’s figure takes "
        "shade=… and observed=… by name."
    ),
    "value.not-counts": N_("{name}: give one list of numbers, with a value for each throw."),
    "value.not-observable": N_(
        "observed: X cannot be {value}. A list holds one value for each throw. For a tally, give a "
        "dictionary, such as dict(enumerate(tally))."
    ),
    "value.too-many": N_("{name}: that is more than {limit} values."),
    "value.ragged": N_("{name}: the rows of that list differ in length."),
    "value.masked": N_("{name}: some values are masked. Leave them out with .compressed()."),
    "value.unpaired": N_("Arrays of the shapes {low} and {high} cannot be paired."),
    "value.never-hits": N_("p: with “{value}” the wait has no end. The lowest allowed is {low}."),
    "value.not-a-table": N_("“{value}” is not a dictionary with a chance for each value."),
    "value.not-one": N_("The chances add up to {value}, and not to 1. Write a third as 1/3."),
    "value.too-many-dice": N_("{times} throws of {dice} dice are more than {limit} dice in all."),
    "value.not-dice": N_("“{value}” is not a list of dice, such as [4, 4, 1, 3, 6]."),
    "value.wrong-type": N_("{name}: “{value}” is not a pe.{kind}."),
    "value.hand-too-large": N_("The hand has more dice ({hand}) than the whole table ({total})."),
    "value.fraction-n": N_("Exact fractions go up to n = {limit}, and n is {n}."),
    "value.fraction-digits": N_("That fraction would have over {limit} digits. Use a simpler p."),
    "answer.empty": N_("Type an answer first."),
    "answer.unreadable": N_("That could not be read. Type a number, a fraction or a calculation."),
    "answer.hedged": N_("Settle on one answer."),
    "answer.unknown-word": N_("The word “{value}” is not understood. Leave it out, or reword."),
    "answer.exponent": N_("Is an exponent meant? Type it with ^, as in 10^-1 or (5/6)^4."),
    "answer.reach": N_(
        "How far does the power or root reach? Add brackets, as in (2/3)^3, 9^(1/2) or √(4*9)."
    ),
    "answer.range": N_("Is that a range or a subtraction? Give one number."),
    "answer.several": N_("Which of those values is your answer? Give just that one."),
    "answer.sign": N_("Is that meant to be negative? Give just the number, with its sign."),
    "answer.arguments": N_("That command has too few or too many values in its brackets."),
    "answer.brackets": N_("That could not be read. Check the brackets."),
    "answer.undefined": N_("That calculation has no value. Does it divide by zero?"),
    "answer.too-large": N_("That calculation has a number that is too large."),
    "answer.too-long": N_("That is too long. The limit is {limit} characters."),
    "answer.too-deep": N_("That has too many levels of brackets or powers. The limit is {limit}."),
    "own.not-text": N_("{name}: “{value}” is not text. Put it in quotation marks."),
    "own.empty": N_("{name}: a text is empty."),
    "own.not-mistakes": N_(
        "mistakes: “{value}” is not a dictionary with a text for each wrong value."
    ),
    "own.too-small": N_("answer: that is too near to 0 to be asked for with {limit} decimals."),
    "own.too-many-digits": N_(
        "answer: with its decimals, that has more than {limit} digits. Ask for fewer decimals, or "
        "for a larger unit."
    ),
    "own.rounds-to-zero": N_(
        "With decimals={decimals}, the answer rounds to 0. Ask for more, or leave decimals out."
    ),
    "inverse.out-of-reach": N_("That chance is not reached with up to {limit} trials."),
    "solver.too-large": N_(
        "A round of {first} against {second} dice is too large to solve. Each extra die "
        "multiplies the possible rounds by 64, and four dice need gigabytes of memory. "
        "The solver takes one die each, or two against one."
    ),
    "solver.not-two-players": N_(
        "The solver needs the dice of two players, such as (1, 1), not “{value}”."
    ),
    "solver.rerolls": N_(
        "The solver cannot model rerolls. With these rules it takes only one die each."
    ),
    "solver.stakes": N_(
        "The solver counts wins, not dice lost. With these rules it takes only one die each."
    ),
    "solver.bad-ladder": N_("A ladder is a list of different bids, each of at most {total} dice."),
    "solver.not-a-round": N_("{bid} cannot be bid at that point of the round."),
    "solver.wrong-hand": N_("The hand of the player on turn must be of length {dice}."),
}
NAMES = {
    "face": N_("Face"),
    "quantity": N_("Quantity"),
    "total_dice": N_("Total dice"),
    "rules": N_("Rules"),
    "lang": N_("Language"),
    "bid": N_("Bid"),
    "lesson": N_("Lesson"),
    "versions": N_("Versions"),
    "seed": N_("Seed"),
}


def echo(value: Any, limit: int = 40) -> str:
    """What the user gave, cut short if it is long."""
    if (
        isinstance(value, int | Fraction)
        and max(abs(value.numerator), value.denominator) > 10**limit
    ):
        return "…"
    text = str(value)
    return text if len(text) <= limit else text[:limit] + "…"
