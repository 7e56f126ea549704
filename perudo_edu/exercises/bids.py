"""A hand and a bid on an ordinary face with jokers on, and the mistakes in reading them."""

from collections.abc import Callable

from perudo_edu.binomial import Binomial
from perudo_edu.exercises.draws import Draws
from perudo_edu.exercises.working import faces
from perudo_edu.odds import Odds, odds
from perudo_edu.rules import Bid
from perudo_edu.text.catalogue import Language


def draw_bid(draws: Draws, hidden: int, needed: int) -> Odds:
    """A bid that needs ``needed`` of ``hidden`` dice, seen from a hand that helps it."""
    face = draws.between(2, 6)
    hand = tuple(draws.shuffled((face, *draws.dice(draws.pick((2, 3, 4, 4, 4))))))
    held = odds(Bid(1, face), hand, len(hand)).held
    return odds(Bid(held + needed, face), hand, hidden + len(hand))


def misjudged(found: Odds, ask: Callable[[Binomial, int], float]) -> dict[str, float | None]:
    """What ``ask(model, needed)`` gives with a wrong n, p or k."""
    hidden, needed, ones = found.hidden, found.needed, found.hand.count(1)
    no_jokers = Binomial(hidden.n, found.rules.without_jokers().chance(found.bid.face))
    return {
        "no-jokers": ask(no_jokers, needed),
        "own-ones": ask(hidden, needed + ones) if ones else None,
        "own-dice": ask(hidden, found.bid.quantity),
        "all-dice": ask(Binomial(found.total_dice, hidden.p), needed),
    }


def situation(t: Language, found: Odds) -> str:
    return t(
        "There are {total} dice in play, yours included, and ones are jokers. You hold {hand}."
        " The bid is {bid}.",
        total=found.total_dice,
        hand=faces(found.hand),
        bid=found.bid,
    )


def first_hints(t: Language, found: Odds) -> list[str]:
    return [
        t("Start with your own dice. How many of them count, jokers included?"),
        t(
            "You need {needed} more from the {n} hidden dice. Each counts with chance {p}.",
            needed=found.needed,
            n=found.hidden.n,
            p=found.hidden.p,
        ),
    ]


def misjudged_feedback(t: Language, found: Odds) -> dict[str, str]:
    return {
        "no-jokers": t("Ones are jokers, so two faces count: p is {p}.", p=found.hidden.p),
        "own-ones": t("Your own ones count too: they are jokers."),
        "own-dice": t(
            "You already hold {held} of them. The hidden dice need only supply the rest.",
            held=found.held,
        ),
        "all-dice": t(
            "Only {n} dice are hidden, not {total}. You can see your own.",
            n=found.hidden.n,
            total=found.total_dice,
        ),
    }


def misjudged_names(t: Language) -> dict[str, str]:
    return {
        "no-jokers": t("Did not count the ones as jokers"),
        "own-ones": t("Did not count the ones in their own cup"),
        "own-dice": t("Did not take their own hits away from the bid"),
        "all-dice": t("Counted their own dice among the hidden ones"),
    }
