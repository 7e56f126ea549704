"""Lesson 1: counting the table, settling a round, and the lowest legal raise."""

from dataclasses import replace

from perudo_edu.course.rules.raises import lowest_by_face
from perudo_edu.exercises import Draws, Question, Wording, choice, count, kind
from perudo_edu.exercises.common_mistakes import misreadings
from perudo_edu.exercises.working import faces
from perudo_edu.game import Game, Reveal
from perudo_edu.rules import PERUDO, Bid
from perudo_edu.text import N_, Language
from perudo_edu.text.calculation import line
from perudo_edu.text.narration import count_text, letters, reveal_text
from perudo_edu.text.terms import number, over

_CLAIMS = {
    "seeds": N_("A gardener sows {n} seeds and claims that at least {k} will sprout."),
    "penalties": N_("A footballer takes {n} penalties and claims that at least {k} will go in."),
    "test": N_("A pupil answers {n} questions and claims that at least {k} answers are right."),
}


def _doubted(draws: Draws, over: int, palifico: bool = False) -> Reveal | None:
    """B doubts A's bid, which lies ``over`` above the count. Jokers lie on the table."""
    hands = [draws.dice(1 if palifico and seat == 0 else draws.between(3, 5)) for seat in range(3)]
    dice, face = sum(hands, ()), draws.between(2, 6)
    quantity = PERUDO.count(dice, face, palifico) + over
    if not (2 <= quantity <= len(dice) and 1 in dice and face in dice):
        return None
    game = replace(Game.start(hands, seed=0), palifico=palifico)
    return game.bid(Bid(quantity, face)).dudo().reveal


def _lowest(after: Bid, face: int) -> int:
    return lowest_by_face(PERUDO, after)[face].quantity


def _cups(t: Language, reveal: Reveal) -> str:
    a, b, c = map(faces, reveal.hands)
    return t(
        "A bids {bid}, and B calls dudo. A has {a}, B has {b} and C has {c}.",
        bid=reveal.bid,
        a=a,
        b=b,
        c=c,
    )


def _how_many(t: Language, reveal: Reveal) -> str:
    return f"{_cups(t, reveal)} {t('How many dice count toward the bid?')}"


def _counting_hints(t: Language, reveal: Reveal) -> list[str]:
    return [
        t("Count the {faces} in all three cups.", faces=t.face(reveal.bid.face)),
        t("Ones are jokers: add them too."),
    ]


@kind
def count_the_table(draws: Draws) -> Question | None:
    if (reveal := _doubted(draws, draws.between(-2, 2))) is None:
        return None
    face = reveal.bid.face
    mistakes = {
        "no-jokers": sum(reveal.hands, ()).count(face),
        "own-cup": PERUDO.count(reveal.hands[0], face),
    }
    problem = count(reveal.count, mistakes).written_as(face=face)
    return problem.also({"the-bid": reveal.bid.quantity}).worded(count_the_table_words, reveal)


def count_the_table_words(t: Language, answer: int, reveal: Reveal) -> Wording:
    return Wording(
        question=_how_many(t, reveal),
        hints=_counting_hints(t, reveal),
        solution=[count_text(t, reveal)],
        mistakes={
            "no-jokers": t("Ones are jokers: add them too."),
            "own-cup": t("That is only the bidder’s cup. A bid is about the whole table."),
            "the-bid": t("That is what was bid. Count what really lies on the table."),
        },
        names={
            "no-jokers": t("Did not count the ones as jokers"),
            "own-cup": t("Counted only the bidder’s cup"),
            "the-bid": t("Gave the bid in place of the count on the table"),
        },
        cups=reveal.hands,
    )


@kind
def who_loses(draws: Draws) -> Question | None:
    if (reveal := _doubted(draws, draws.pick((-1, 0, 0, 1, 1, 2)))) is None:
        return None
    loser = "bidder" if reveal.caller_right else "doubter"
    return choice(loser, ("bidder", "doubter", "nobody")).worded(who_loses_words, reveal)


def who_loses_words(t: Language, answer: int, reveal: Reveal) -> Wording:
    if reveal.count == reveal.bid.quantity:
        doubted = t("Count the jokers too. A bid means “at least”, so just enough is enough.")
    else:
        doubted = t("Count the jokers too. A bid means “at least”, so it is true with more.")
    if reveal.count == reveal.bid.quantity:
        bidder_loses = t("Made the bidder lose, though the bid was exactly met")
    else:
        bidder_loses = t("Made the bidder lose, though there were more dice than bid")
    return Wording(
        question=f"{_cups(t, reveal)} {t('Who loses a die?')}",
        hints=[
            *_counting_hints(t, reveal),
            t("If there are too few, the bidder loses a die. Otherwise the doubter does."),
        ],
        solution=reveal_text(t, reveal, letters(3)),
        options={"bidder": t("A, who bid"), "doubter": t("B, who doubted"), "nobody": t("Nobody")},
        mistakes={
            "bidder": doubted,
            "doubter": t("Even with the jokers there are too few, so the doubter was right."),
            "nobody": t("After dudo one of the two always loses a die."),
        },
        names={
            "bidder": bidder_loses,
            "doubter": t("Made the doubter lose, though the bid was false"),
            "nobody": t("Let nobody lose a die after dudo"),
        },
        cups=reveal.hands,
    )


def _fewest(t: Language, bid: Bid, face: int) -> str:
    return t(
        "The bid is {bid}. You want to raise with {faces}. What is the lowest legal quantity?",
        bid=bid,
        faces=t.face(face),
    )


@kind
def lowest_raise(draws: Draws) -> Question:
    bid, face = Bid(draws.between(2, 12), draws.between(2, 6)), draws.between(2, 6)
    lowest = _lowest(bid, face)
    if lowest == bid.quantity:
        problem = count(lowest, {"not-lowest": lowest + 1, "fewer": lowest - 1}).written_as(
            "≥", face
        )
        return problem.worded(lowest_raise_words, bid, face)
    problem = count(lowest, {"same": bid.quantity, "fewer": bid.quantity - 1}).written_as("≥", face)
    return problem.worded(lowest_raise_words, bid, face)


def lowest_raise_words(t: Language, answer: int, bid: Bid, face: int) -> Wording:
    if answer == bid.quantity:
        reason = t("Your face is higher, so the same quantity is enough.")
    else:
        reason = t("Your face is not higher, so the quantity must go up.")
    return Wording(
        question=_fewest(t, bid, face),
        hints=[
            t("A raise needs a larger quantity, or the same quantity with a higher face."),
            t("Is {face} a higher face than {old}?", face=face, old=bid.face),
        ],
        solution=[reason],
        mistakes={
            "same": reason,
            "not-lowest": f"{t('That is legal, but not the lowest.')} {reason}",
            "fewer": t("Among the faces 2 to 6 the quantity never goes down."),
        },
        names={
            "same": t("Kept the quantity with a face that is not higher"),
            "not-lowest": t("Raised the quantity, though the higher face was enough"),
            "fewer": t("Lowered the quantity without a switch to ones"),
        },
    )


@kind
def switch_to_ones(draws: Draws) -> Question:
    bid = Bid(draws.between(5, 17), draws.between(2, 6))
    lowest, odd = _lowest(bid, 1), bid.quantity % 2
    mistakes = {
        "rounded-down": lowest - 1 if odd else None,
        "not-rounded": bid.quantity / 2 if odd else None,
        "not-lowest": lowest + 1,
        "not-halved": bid.quantity,
        "doubled": 2 * bid.quantity + 1,
    }
    return count(lowest, mistakes).written_as("≥", face=1).worded(switch_to_ones_words, bid)


def switch_to_ones_words(t: Language, answer: int, bid: Bid) -> Wording:
    rule = t("A switch to jokers needs at least half the quantity, rounded up.")
    return Wording(
        question=_fewest(t, bid, 1),
        hints=[t("A bid on ones gets no help from jokers, so it may name fewer dice."), rule],
        solution=[rule, line(t, over(bid.quantity, 2))],
        mistakes={
            "rounded-down": t("Halving is right, but round up, not down."),
            "not-rounded": t("Halving is right. Now round up to whole dice."),
            "not-lowest": t("That is legal, but not the lowest."),
            "not-halved": t("You need not keep the quantity: a switch to ones may halve it."),
            "doubled": t("That is the rule for the way back from ones."),
        },
        names={
            "rounded-down": t("Rounded down in the switch to ones"),
            "not-rounded": t("Left half a die in the switch to ones"),
            "not-lowest": t("Bid one more than the switch to ones needs"),
            "not-halved": t("Did not halve the quantity in the switch to ones"),
            "doubled": t("Used the rule for leaving ones in the switch to ones"),
        },
    )


@kind
def switch_from_ones(draws: Draws) -> Question:
    bid, face = Bid(draws.between(2, 9), 1), draws.between(2, 6)
    mistakes = {"only-doubled": 2 * bid.quantity, "not-doubled": bid.quantity + 1}
    problem = count(_lowest(bid, face), mistakes).written_as("≥", face).also({"same": bid.quantity})
    return problem.worded(switch_from_ones_words, bid, face)


def switch_from_ones_words(t: Language, answer: int, bid: Bid, face: int) -> Wording:
    rule = t("A switch back from jokers needs double the quantity, plus one.")
    return Wording(
        question=_fewest(t, bid, face),
        hints=[t("The switch to ones halved the quantity. The way back must undo that."), rule],
        solution=[rule, line(t, 2 * number(bid.quantity) + 1)],
        mistakes={
            "only-doubled": t("Doubling is right, but then add one."),
            "not-doubled": t("One more is enough only while you stay on ones."),
            "same": t("Ones do not rank as the lowest face: they are jokers."),
        },
        names={
            "only-doubled": t("Doubled on leaving ones, but did not add one"),
            "not-doubled": t("Added one on leaving ones, but did not double"),
            "same": t("Kept the quantity on leaving ones"),
        },
    )


@kind
def count_in_palifico(draws: Draws) -> Question | None:
    if (reveal := _doubted(draws, draws.between(-1, 1), palifico=True)) is None:
        return None
    with_jokers = PERUDO.count(sum(reveal.hands, ()), reveal.bid.face)
    problem = count(reveal.count, {"jokers": with_jokers}).written_as(face=reveal.bid.face)
    return problem.worded(count_in_palifico_words, reveal)


def count_in_palifico_words(t: Language, answer: int, reveal: Reveal) -> Wording:
    rule = t("In a palifico round ones are not jokers.")
    return Wording(
        question=f"{t('This is a palifico round.')} {_how_many(t, reveal)}",
        hints=[t("What is different about ones in this round?"), _counting_hints(t, reveal)[0]],
        solution=[rule, count_text(t, reveal)],
        mistakes={"jokers": rule},
        names={"jokers": t("Counted ones as jokers in a palifico round")},
        cups=reveal.hands,
    )


@kind
def true_results(draws: Draws) -> Question:
    n = draws.between(8, 15)
    k = draws.between(3, n - 2)
    mistakes = {"more-than": n - k, "exactly": 1, "at-most": k + 1}
    problem = count(n - k + 1, mistakes)
    return problem.worded(true_results_words, n, k, draws.pick(("seeds", "penalties", "test")))


def true_results_words(t: Language, answer: int, n: int, k: int, story: str) -> Wording:
    included = t("“At least {k}” includes {k} itself.", k=k)
    asked = t(
        "The result can be any number from 0 to {n}. How many of these make the claim true?", n=n
    )
    return Wording(
        question=f"{t(_CLAIMS[story], n=n, k=k)} {asked}",
        hints=[t("Write down the results that make the claim true, and count them."), included],
        solution=[
            included,
            t("The claim is true for {results}.", results=t.listing(range(k, n + 1))),
        ],
        mistakes={
            "more-than": included,
            "exactly": t(
                "That would be “exactly {k}”. Higher results make the claim true too.", k=k
            ),
            "at-most": t(
                "That would be “at most {k}”. Count upwards from {k}, not downwards.", k=k
            ),
        },
        names=misreadings(t, "at-least"),
    )
