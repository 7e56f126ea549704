"""Lesson 2: the chance of one die, the sample space, relative frequency and the expected count."""

from fractions import Fraction

from perudo_edu.binomial import Binomial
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
from perudo_edu.exercises.common_mistakes import NOT_DIVIDED
from perudo_edu.exercises.working import faces
from perudo_edu.odds import Odds
from perudo_edu.rules import FACES, PERUDO
from perudo_edu.text import N_, Language
from perudo_edu.text.calculation import Printer, last_line, line
from perudo_edu.text.terms import binomial_mean, number, over

_PLAIN = PERUDO.without_jokers()
_NO_JOKERS = N_("Ones are jokers, so they count too.")
_HITS_TO_MISSES = N_("That is the hits divided by the misses. Divide by hits and misses together.")


def _rule(t: Language, face: int, jokers: bool) -> str:
    if jokers:
        return t("You are counting {face}, and ones are jokers.", face=t.face(face))
    return t("You are counting {face}, in a game without jokers.", face=t.face(face))


@kind
def one_die(draws: Draws) -> Question:
    face, jokers = draws.between(1, 6), draws.pick((True, True, False))
    counting = (PERUDO if jokers else _PLAIN).counting_faces(face)
    p = Fraction(len(counting), len(FACES))
    slip = "no-jokers" if len(counting) == 2 else "ones-twice" if face == 1 else "jokers-off"
    mistakes = {slip: Fraction(1, 2) - p, "misses": 1 - p, "hits-to-misses": p / (1 - p)}
    return chance(p, mistakes).worded(one_die_words, face, jokers, counting)


def one_die_words(
    t: Language, answer: float, face: int, jokers: bool, counting: tuple[int, ...]
) -> Wording:
    listed = t("The faces that count: {faces}.", faces=t.listing(sorted(counting)))
    return Wording(
        question=f"{_rule(t, face, jokers)} {t('What is the chance that one hidden die counts?')}",
        hints=[t("A die has six faces, all equally likely. How many of them count?"), listed],
        solution=[
            listed,
            t(
                "That is {hits} of 6 faces: {share}.",
                hits=len(counting),
                share=last_line(t, over(len(counting), 6), 3),
            ),
        ],
        mistakes={
            "no-jokers": t(_NO_JOKERS),
            "ones-twice": t("When you count ones, no other face helps. Only one face counts."),
            "jokers-off": t("There are no jokers in this game. Only one face counts."),
            "misses": t("That is the chance that the die does not count."),
            "hits-to-misses": t(_HITS_TO_MISSES),
        },
        names={
            "no-jokers": t("Did not count the ones as jokers"),
            "jokers-off": t("Counted jokers in a game without them"),
            "ones-twice": t("Let two faces count for a bid on ones"),
            "misses": t("Gave the chance of a miss in place of a hit"),
            "hits-to-misses": t("Divided the hits by the misses, not by all cases"),
        },
    )


@kind
def two_dice(draws: Draws) -> Question:
    face, jokers, hits = draws.between(2, 6), draws.pick((True, False)), draws.between(0, 2)
    p = (PERUDO if jokers else _PLAIN).chance(face)
    answer = Binomial(2, p).exactly(hits)
    mistakes = {
        "one-order": answer / 2 if hits == 1 else None,
        "one-die": {0: 1 - p, 2: p}.get(hits),
        "added": 2 * p if hits == 2 else None,
    }
    lesser = {
        "three-outcomes": Fraction(1, 3),
        "no-jokers": Binomial(2, _PLAIN.chance(face)).exactly(hits) if jokers else None,
        "both-included": Binomial(2, p).at_least(1) if hits == 1 else None,
        "count": outcomes if (outcomes := round(36 * answer)) > 1 else None,
    }
    return chance(answer, mistakes).worded(two_dice_words, face, jokers, hits, p).also(lesser)


def two_dice_words(
    t: Language, answer: float, face: int, jokers: bool, hits: int, p: Fraction
) -> Wording:
    asked = (
        t("Two dice are hidden. What is the chance that neither counts?"),
        t("Two dice are hidden. What is the chance that exactly one of them counts?"),
        t("Two dice are hidden. What is the chance that both count?"),
    )
    hit, miss = int(6 * p), int(6 * (1 - p))
    ways = (number(miss) * miss, number(hit) * miss + number(miss) * hit, number(hit) * hit)[hits]
    grid = t("Draw a grid of 6 by 6: a row for each face of one die, a column for the other.")
    each = t("Faces of one die that count: {hit}. Faces that do not: {miss}.", hit=hit, miss=miss)
    return Wording(
        question=f"{_rule(t, face, jokers)} {asked[hits]}",
        hints=[grid, each, t("Mark the squares that fit the question, and divide by 36.")],
        solution=[
            t("Two dice have {sum} outcomes, all equally likely.", sum=line(t, number(6) * 6)),
            each,
            t(
                "Outcomes that fit: {sum}, so {share}.",
                sum=line(t, ways),
                share=last_line(t, over(ways.about(), 36), 3),
            ),
        ],
        mistakes={
            "one-order": t(
                "That is only half: the die that counts can be the first or the second."
            ),
            "one-die": t("That is the chance for one die. Here it must happen with both."),
            "added": t(
                "You added the chances. Both dice counting is rarer than one, not commoner."
            ),
            "three-outcomes": t(
                "Zero, one and two hits are not equally likely, and chances cannot simply be"
                " added. Count among the 36 outcomes."
            ),
            "no-jokers": t(_NO_JOKERS),
            "count": t(NOT_DIVIDED),
            "both-included": t("That includes the outcomes in which both dice count."),
        },
        names={
            "one-order": t("Counted only one order of a hit and a miss"),
            "one-die": t("Gave the chance for one die in place of two"),
            "added": t("Added the chances along a path"),
            "three-outcomes": t("Gave a third, as if no, one and two hits were equally likely"),
            "no-jokers": t("Did not count the ones as jokers"),
            "both-included": t("Included two hits in “exactly one”"),
            "count": t("Gave a number of cases, and did not divide by all cases"),
        },
    )


@kind
def relative_frequency(draws: Draws) -> Question:
    rolls, face = draws.dice(draws.pick((40, 50, 60, 75, 80, 120))), draws.between(2, 6)
    hits, total = PERUDO.count(rolls, face), len(rolls)
    mistakes: Mistakes = {
        "no-jokers": rolls.count(face) / total,
        "model": PERUDO.chance(face),
        "hits-to-misses": hits / (total - hits),
    }
    problem = chance(hits / total, mistakes).also({"count": hits})
    return problem.worded(relative_frequency_words, face, [rolls.count(f) for f in FACES])


def relative_frequency_words(t: Language, answer: float, face: int, tally: list[int]) -> Wording:
    own, ones, total = tally[face - 1], tally[0], sum(tally)
    counted = t("Dice that count: {sum}.", sum=line(t, number(own) + ones))
    asked = t(
        "The table shows {total} rolls of a die. What is the relative frequency of a roll that"
        " counts?",
        total=total,
    )
    meaning = t("Relative frequency is the number of hits divided by the number of rolls.")
    return Wording(
        question=f"{_rule(t, face, jokers=True)} {asked}",
        table=[[t("Face"), *map(str, FACES)], [t("Rolls"), *map(str, tally)]],
        hints=[meaning, counted],
        solution=[counted, meaning, last_line(t, over(own + ones, total), 3)],
        mistakes={
            "no-jokers": t(_NO_JOKERS),
            "count": t("That is how often it happened. Divide by the number of rolls."),
            "model": t("That is the probability. Relative frequency is what really happened."),
            "hits-to-misses": t(_HITS_TO_MISSES),
        },
        names={
            "no-jokers": t("Did not count the ones as jokers"),
            "model": t("Gave the probability in place of the relative frequency"),
            "hits-to-misses": t("Divided the hits by the misses, not by all cases"),
            "count": t("Gave a number of cases, and did not divide by all cases"),
        },
    )


@kind
def expected_count(draws: Draws) -> Question:
    found = bids.draw_bid(draws, hidden=draws.between(6, 25), needed=1)
    p, ones = found.hidden.p, found.hand.count(1)
    mistakes: Mistakes = {
        "hidden-only": found.hidden.mean,
        "no-jokers": found.held + found.hidden.n * _PLAIN.chance(found.bid.face),
        "all-dice": found.held + found.total_dice * p,
    }
    lesser: Mistakes = {"own-ones": found.mean - ones, "hand-unseen": found.total_dice * p}
    problem = real(found.mean, mistakes, places=1).written_as(face=found.bid.face).also(lesser)
    return problem.worded(expected_count_words, found)


def expected_count_words(t: Language, answer: float, found: Odds) -> Wording:
    hidden = found.hidden
    among_hidden = binomial_mean(hidden).about(2)
    on_the_table = (found.held + among_hidden).about(2)
    show = Printer(t, on_the_table.rounded(1))
    return Wording(
        question=t(
            "There are {total} dice in play, yours included, and ones are jokers. You hold {hand}."
            " How many {face} do you expect on the whole table, jokers included?",
            total=found.total_dice,
            hand=faces(found.hand),
            face=t.face(found.bid.face),
        ),
        cups=[found.hand],
        hints=[
            bids.first_hints(t, found)[0],
            t("On average a third of the {n} hidden dice count. Add your own.", n=hidden.n),
        ],
        solution=[
            t("Dice of yours that count: {held}.", held=found.held),
            t(
                "Expected among the {n} hidden dice: {sum}.",
                n=hidden.n,
                sum=show.line(among_hidden),
            ),
            show.line(on_the_table),
        ],
        mistakes=bids.misjudged_feedback(t, found)
        | {
            "hidden-only": t("That is for the hidden dice alone. Add your own that count."),
            "hand-unseen": t("That is a third of all the dice. Count your own: you can see them."),
        },
        names=bids.misjudged_names(t)
        | {
            "hidden-only": t("Did not add their own hits to those of the hidden dice"),
            "hand-unseen": t("Took a third of all dice, without looking at their own"),
        },
    )


@kind
def long_run(draws: Draws) -> Question:
    rolls, face = draws.pick((12, 18, 24, 30)), draws.between(2, 6)
    seen = draws.pick((0, 1, rolls // 3 + 1, rolls // 3 + 2))
    options = draws.shuffled(("settles", "evens-out", "continues", "exact"))
    more = draws.pick((3_000, 6_000, 12_000))
    return choice("settles", options).worded(long_run_words, face, rolls, seen, more)


def long_run_words(
    t: Language, answer: float, face: int, rolls: int, seen: int, more: int
) -> Wording:
    memory = t("A die has no memory. Each roll has the chance 1/6, whatever came before.")
    return Wording(
        question=t(
            "A fair die shows {seen} in {rolls} rolls. You roll it {more} more times. What do you"
            " expect of the share of {face} in these new rolls?",
            seen=t.dice(seen, face),
            rolls=rolls,
            more=more,
            face=t.face(face),
        ),
        options={
            "settles": t("It will be close to 1/6"),
            "evens-out": t("It will make up for the first rolls"),
            "continues": t("It will be close to {seen}/{rolls} again", seen=seen, rolls=rolls),
            "exact": t("It will be exactly 1/6"),
        },
        hints=[t("Does the die know what it has shown so far?")],
        solution=[
            memory,
            t("Over many rolls the share settles near the chance, but it is seldom exactly that."),
        ],
        mistakes={
            "evens-out": memory,
            "continues": t("The die is fair. A few rolls can stray far from 1/6 by luck alone."),
            "exact": t("Even after thousands of rolls, the share is seldom exactly the chance."),
        },
        names={
            "evens-out": t("Expected a die to make up for its earlier rolls"),
            "continues": t("Expected a fair die’s streak to go on"),
            "exact": t("Expected the share of hits to equal the chance exactly"),
        },
    )


@kind
def from_a_sample(draws: Draws) -> Question:
    tested, faulty = draws.pick((50, 80, 200, 250)), draws.between(3, 12)
    batch = draws.pick((2_000, 4_000, 6_000, 10_000))
    expected = batch * faulty // tested
    mistakes = {"sound": batch - expected, "share": 100 * faulty / tested}
    problem = count(expected, mistakes).worded(from_a_sample_words, tested, faulty, batch)
    return problem.also({"as-percent": batch * faulty // 100})


def from_a_sample_words(
    t: Language, answer: float, tested: int, faulty: int, batch: int
) -> Wording:
    share = over(faulty, tested).about()
    estimate = t(
        "The relative frequency, {sum}, is your estimate of the chance.", sum=line(t, share)
    )
    return Wording(
        question=t(
            "A factory tests {tested} lamps and finds that {faulty} are faulty. How many faulty"
            " lamps should it expect among {batch}?",
            tested=tested,
            faulty=faulty,
            batch=batch,
        ),
        hints=[t("What share of the tested lamps is faulty?"), estimate],
        solution=[estimate, line(t, batch * share)],
        mistakes={
            "sound": t("That is the number of lamps that work."),
            "share": t("That is the percentage that is faulty. How many lamps does it make?"),
            "as-percent": t("{tested} lamps were tested, not 100.", tested=tested),
        },
        names={
            "sound": t("Counted the sound items in place of the faulty ones"),
            "share": t("Gave a percentage where a number of items was asked"),
            "as-percent": t("Took the count in the sample for a percentage"),
        },
    )
