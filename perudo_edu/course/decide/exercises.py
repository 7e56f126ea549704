"""Lesson 6: expected value, and solving for k, n and p."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from perudo_edu import fair_value
from perudo_edu.binomial import Binomial
from perudo_edu.course.decide.model import Position, best, expected_change, option_name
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
    real,
)
from perudo_edu.exercises.rounding import from_rounded
from perudo_edu.exercises.working import cumulative_table, from_table, from_the_hand
from perudo_edu.inference.inverse import fewest_trials, largest_k, smallest_p
from perudo_edu.odds import Odds
from perudo_edu.rules import PERUDO
from perudo_edu.text import Language, notation
from perudo_edu.text.calculation import Printer, line
from perudo_edu.text.terms import Known, binomial_formula, number, side_of, total
from perudo_edu.text.working import by_logarithms

_TARGETS = tuple(map(Fraction, ("0.8", "0.9", "0.95", "0.99")))


def _weigh(t: Language) -> str:
    return t("Multiply each result by its chance, and add up.")


@kind
def expected_gain(draws: Draws) -> Question:
    stake = draws.between(2, 5)
    prizes = {
        0: Fraction(0),
        stake + draws.between(1, 3): Fraction(draws.between(3, 6), 20),
        5 * draws.between(2, 5): Fraction(draws.between(1, 2), 20),
    }
    prizes[0] = Fraction(1) - sum(prizes.values())
    payout = sum(prize * share for prize, share in prizes.items())
    mistakes: Mistakes = {
        "no-stake": payout,
        "unweighted": Fraction(sum(prizes), len(prizes)) - stake,
        "sign": stake - payout,
        "likeliest": -stake,
    }
    problem = real(payout - stake, mistakes).worded(expected_gain_words, stake, prizes)
    return problem.also({"stake-back": payout - stake * prizes[0]})


def expected_gain_words(
    t: Language, answer: float, stake: int, prizes: Mapping[int, Fraction]
) -> Wording:
    payout = total(prize * number(share) for prize, share in prizes.items()).about(2)
    gain = (payout - stake).rounded(2, "signed")
    return Wording(
        question=t(
            "A wheel at a fair costs {stake} tokens a spin. The table shows the prizes, in tokens."
            " What is your expected gain per spin, after paying? A loss is negative.",
            stake=stake,
        ),
        table=[
            [t("Prize"), *map(t.number, prizes)],
            [t("Chance"), *(t.number(share, 2) for share in prizes.values())],
        ],
        hints=[_weigh(t), t("That gives the expected prize. Every spin also has its price.")],
        solution=[
            t("Expected prize: {sum}", sum=line(t, payout)),
            t("After paying: {sum}", sum=line(t, gain)),
        ],
        mistakes={
            "no-stake": t("That is the expected prize. Take away the price of a spin."),
            "unweighted": t("The prizes are not equally likely. Multiply each by its chance."),
            "sign": t("Check the sign: a gain is positive and a loss is negative."),
            "likeliest": t("That is the likeliest result, not the average of all results."),
            "stake-back": t("You pay for every spin, also for those that win."),
        },
        names={
            "no-stake": t("Did not take the stake from the expected prize"),
            "unweighted": t("Did not weight the values by their chances"),
            "sign": t("Swapped the signs of gain and loss"),
            "likeliest": t("Gave the likeliest result in place of the expected value"),
            "stake-back": t("Paid the stake only for the spins that lose"),
        },
    )


def _calza_rule(t: Language) -> str:
    return t("A right calza wins a die back, unless you have all five. A wrong one costs a die.")


@kind
def calza_worth(draws: Draws) -> Question | None:
    hidden = draws.between(3, 9)
    found = bids.draw_bid(draws, hidden, hidden // 3 + draws.between(0, 1))
    own, exact = len(found.hand), found.exactly
    full = own == PERUDO.dice_per_player
    mistakes = {
        "full-cup": 2 * exact - 1 if full else None,
        "no-prize": None if full else exact - 1,
        "no-loss": exact,
    }
    answer = fair_value.calza_option(found, own).change
    problem = real(answer, mistakes).also_reached(
        lambda: from_rounded(lambda right: right - 1 if full else 2 * right - 1, exact)
    )
    return problem.worded(calza_worth_words, found).also({"sign": -answer})


def calza_worth_words(t: Language, answer: float, found: Odds) -> Wording:
    event, option = Event("exactly", found.needed), fair_value.calza_option(found, len(found.hand))
    right = binomial_formula(found.hidden, found.needed).about(4, "chance")
    change = expected_change(Position(found), option, right)
    show = Printer(t, change)
    exact = show.line(right, notation.symbol(event))
    asked = t(
        "You call calza. Take the hidden dice as fair. What is the expected change in your dice?"
        " A loss is negative."
    )
    return Wording(
        question=f"{bids.situation(t, found)} {asked}",
        cups=[found.hand],
        hints=[*bids.first_hints(t, found), exact, f"{_calza_rule(t)} {_weigh(t)}"],
        solution=[
            *from_the_hand(t, found),
            exact,
            _calza_rule(t),
            show.line(change),
        ],
        mistakes={
            "full-cup": t("You already have five dice, so a right calza wins you nothing."),
            "no-prize": t("You have fewer than five dice, so a right calza wins one back."),
            "no-loss": t("That is the chance of being right. A wrong call costs a die."),
            "sign": t("Check the sign: a gain is positive and a loss is negative."),
        },
        names={
            "full-cup": t("Let calza win a die for a cup that is full"),
            "no-prize": t("Left out the die that a right calza wins"),
            "no-loss": t("Gave the chance of a right calza in place of its expected value"),
            "sign": t("Swapped the signs of gain and loss"),
        },
    )


@kind
def best_move(draws: Draws) -> Question | None:
    """Each move is the answer equally often, by a margin that rounding cannot blur."""
    wanted, hidden = draws.pick(("raise", "dudo", "calza")), draws.between(3, 12)
    for _ in range(20):
        position = Position(
            bids.draw_bid(draws, hidden, max(hidden // 3 + draws.between(-2, 2), 1))
        )
        options = position.options()
        *_, second, first = sorted(option.change for option in options)
        if len(options) == 3 and best(options).move == wanted and first - second > 0.03:
            problem = choice(wanted, [option.move for option in options])
            return problem.worded(best_move_words, position)
        hidden = draws.between(3, 12)
    return None


def best_move_words(t: Language, answer: float, position: Position) -> Wording:
    found, options = position.odds, position.options()
    names = {str(option.move): option_name(t, option) for option in options}
    sums = {}
    for option in options:
        as_in_the_table = Known(option.success).rounded(3, "chance")
        sums[option.move] = line(t, expected_change(position, option, as_in_the_table))
    asked = t(
        "Use the simple model: the hidden dice are fair, a raise is doubted at once, and only your"
        " own dice count. Which move has the best expected change in your dice?"
    )
    return Wording(
        question=f"{bids.situation(t, found)} {asked}",
        cups=[found.hand],
        table=[
            [t("Move"), t("You are right")],
            *([names[option.move], t.percent(option.success)] for option in options),
        ],
        options=names,
        hints=[t("A raise or a dudo costs a die if wrong, and nothing if right."), _calza_rule(t)],
        solution=[f"{names[move]}: {worked}" for move, worked in sums.items()],
        mistakes={
            move: t("That is worth {sum}. Another move does better.", sum=worked)
            for move, worked in sums.items()
        },
        names={
            "dudo": t("Chose dudo where another move is worth more"),
            "calza": t("Chose calza where another move is worth more"),
            "raise": t("Chose to raise where a call is worth more"),
        },
    )


@kind
def largest_safe_k(draws: Draws) -> Question | None:
    model = Binomial(5 * draws.between(4, 10), draws.pick(("0.6", "0.7", "0.75", "0.8", "0.85")))
    target = draws.pick(_TARGETS[:3])
    k = largest_k(model, target)
    if min(abs(model.at_least(near) - target) for near in (k, k + 1)) < 0.002:
        return None
    problem = count(k, {"row-before": k - 1, "one-too-many": k + 1}).written_as("≥≤")
    problem = problem.also({"mean": model.mean})
    return problem.worded(largest_safe_k_words, model, target, k - draws.between(2, 3))


def largest_safe_k_words(
    t: Language, answer: float, model: Binomial, target: Fraction, first: int
) -> Wording:
    k, sure = int(answer), t.percent(target, 0)
    turn = "P(X ≥ k) = 1 − P(X ≤ k − 1)"
    return Wording(
        question=t(
            "A nursery sows {n} seeds. Each sprouts with chance {p}, independently of the others."
            " It wants to promise “at least k plants”, and be right with a chance of {target} or"
            " more. What is the largest k?",
            n=model.n,
            p=t.percent(model.p, 0),
            target=sure,
        ),
        table=cumulative_table(t, model, first, first + 4),
        hints=[
            t("The table gives the chance of k or fewer. Which counts do you need?"),
            turn,
            t("Try values of k until the chance drops below {target}.", target=sure),
        ],
        solution=[
            *(from_table(t, model, Event("at-least", near), target) for near in (k, k + 1)),
            t("So {k} reaches {target}, and the next count does not.", k=k, target=sure),
        ],
        mistakes={
            "row-before": t(
                "That promise is safe, but so is one more. Remember: {rule}.", rule=turn
            ),
            "one-too-many": t(
                "That promise is kept with a chance of only {chance}.",
                chance=t.percent(model.at_least(k + 1)),
            ),
            "mean": t("That is the mean, which is reached only about half of the time."),
        },
        names={
            "row-before": t("Promised one fewer than is safe"),
            "one-too-many": t("Promised one more than is safe"),
            "mean": t("Took the mean for a safe promise"),
        },
    )


def _opposite(t: Language) -> str:
    return t("The opposite of at least one hit is no hit at all.")


def _no_complement(t: Language, target: Fraction) -> str:
    return t(
        "The chance of no hit must come down to {rest}, not to {target}.",
        rest=t.percent(1 - target, 0),
        target=t.percent(target, 0),
    )


@kind
def fewest_tries(draws: Draws) -> Question:
    p, target = Fraction(1, draws.pick((4, 5, 8, 10, 12, 20, 25))), draws.pick(_TARGETS)
    n = fewest_trials(p, 1, target)
    problem = count(n, {"rounded-down": n - 1, "added": ceil(target / p)}).written_as("≥")
    problem = problem.also({"mean-of-one": 1 / p, "no-complement": fewest_trials(p, 1, 1 - target)})
    return problem.worded(fewest_tries_words, p, target)


def fewest_tries_words(t: Language, answer: float, p: Fraction, target: Fraction) -> Wording:
    n, miss, rest = int(answer), 1 - p, t.fraction(1 - target)
    condition = f"({t.fraction(miss)})ⁿ ≤ {rest}"
    no_prize = {tried: (number(miss) ** tried).about(5) for tried in (n - 1, n)}
    show = Printer(t, *(side_of(chance, 1 - target) for chance in no_prize.values()))
    return Wording(
        question=t(
            "One cereal box in {boxes} holds a prize, at random. How many boxes must you buy to get"
            " at least one prize with a chance of {target} or more?",
            boxes=p.denominator,
            target=t.percent(target, 0),
        ),
        hints=[
            _opposite(t),
            condition,
            t("Try values of n on your calculator, or take logarithms."),
        ],
        solution=[
            _opposite(t),
            condition,
            *(f"n = {tried}: {show.line(chance)}" for tried, chance in no_prize.items()),
            t("With logarithms: {sum}", sum=by_logarithms(t, p, target, n)),
        ],
        mistakes={
            "rounded-down": t("That falls just short of the target. For a smallest n, round up."),
            "added": t(
                "You added the chances, which counts a case with several hits more than once."
                " Start from the chance of no hit."
            ),
            "mean-of-one": t("That gives one prize on average, but often none at all."),
            "no-complement": _no_complement(t, target),
        },
        names={
            "rounded-down": t("Stopped one trial short of the target chance"),
            "added": t("Added the chances of a hit to get “at least one”"),
            "no-complement": t("Set the chance of no hit to the target, not to its complement"),
            "mean-of-one": t("Made the mean number of hits just enough, not the chance"),
        },
    )


@kind
def smallest_chance(draws: Draws) -> Question | None:
    n, target = draws.between(3, 12), draws.pick(_TARGETS)
    p = smallest_p(n, 1, target)
    if p * 1000 % 1 < 0.6:  # rounding to nearest must also be rounding up, to stay on target
        return None
    mistakes: Mistakes = {"miss": 1 - p, "divided": target / n, "all-hit": smallest_p(n, n, target)}
    problem = chance(p, mistakes).written_as("≥").worded(smallest_chance_words, n, target)
    return problem.also({"no-complement": smallest_p(n, 1, 1 - target)})


def smallest_chance_words(t: Language, answer: float, n: int, target: Fraction) -> Wording:
    rest = t.fraction(1 - target)
    condition = f"(1 − p){notation.raised(n)} = {rest}"
    miss = (number(1 - target) ** Fraction(1, n)).about(4)
    hit = (1 - miss).about(4)
    show = Printer(t, hit.rounded(3))
    return Wording(
        question=t(
            "An alarm has {n} sensors. Each notices a fire with chance p, independently of the"
            " others. At least one must notice it with a chance of {target} or more. What is the"
            " smallest p that will do?",
            n=n,
            target=t.percent(target, 0),
        ),
        hints=[_opposite(t), condition, f"1 − p = {show.text(miss.term)}"],
        solution=[_opposite(t), condition, show.line(miss, "1 − p"), show.line(hit, "p")],
        mistakes={
            "miss": t("That is 1 − p, the chance of a miss. Take it away from 1."),
            "divided": t("Chances of hits do not add up. Start from the chance of no hit."),
            "all-hit": t("That is for all the sensors to notice. One is enough."),
            "no-complement": _no_complement(t, target),
        },
        names={
            "miss": t("Gave the chance of a miss in place of a hit"),
            "divided": t("Added the chances of a hit to get “at least one”"),
            "all-hit": t("Required every trial to hit, where one hit is enough"),
            "no-complement": t("Set the chance of no hit to the target, not to its complement"),
        },
    )
