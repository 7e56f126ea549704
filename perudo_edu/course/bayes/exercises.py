"""Lesson 8: conditional probability and Bayes' rule."""

from fractions import Fraction
from operator import add, truediv
from typing import NamedTuple

from perudo_edu.course.bayes.model import Bidder, Clue
from perudo_edu.exercises import Draws, Mistakes, Question, Wording, chance, choice, kind
from perudo_edu.exercises.common_mistakes import NOT_DIVIDED
from perudo_edu.exercises.rounding import from_rounded
from perudo_edu.text import N_, Language
from perudo_edu.text.calculation import Printer, last_line, line
from perudo_edu.text.terms import Figure, number

_PARTS = 10_000
#: What A and B stand for, a statement of P(A | B), and one of P(B | A).
_STATEMENTS = {
    "spam": (
        N_("A: an email is spam. B: it contains a link."),
        N_("Of the emails with a link, {share} are spam."),
        N_("Of all spam emails, {share} contain a link."),
    ),
    "illness": (
        N_("A: a patient has flu. B: the patient has a fever."),
        N_("A patient with a fever has flu in {share} of cases."),
        N_("A patient with flu has a fever in {share} of cases."),
    ),
    "bluff": (
        N_("A: a player has no hit. B: the player raises."),
        N_("In {share} of the raises, the player has no hit."),
        N_("Holding no hit, the player raises {share} of the time."),
    ),
}


def _backwards(clue: Clue) -> Mistakes:
    """What is given for P(fact | clue) in its place."""
    return {
        "reversed": clue.if_true,
        "before": clue.before,
        "joint": clue.rightly,
        "opposite": 1 - clue.after,
    }


def _backwards_names(t: Language) -> dict[str, str]:
    return {
        "reversed": t("Turned a conditional chance the wrong way round"),
        "before": t("Left out the condition of a conditional chance"),
        "joint": t("Took a share of all cases, not of those that meet the condition"),
        "opposite": t("Gave the complement of the conditional chance"),
        "seen": t("Gave the chance of the condition itself"),
    }


def _bidder(draws: Draws) -> Bidder:
    bluff = Fraction(draws.pick((10, 20, 25, 30, 40, 50, 60, 75)), 100)
    return Bidder(draws.between(1, 4), 1, bluff, draws.between(2, 6))


@kind
def given_a_raise(draws: Draws) -> Question:
    cases = 10 * draws.between(6, 15)
    strong = draws.between(cases // 3, 2 * cases // 3)
    weak = cases - strong
    clue = Clue(
        Fraction(strong, cases),
        Fraction(draws.between(2 * strong // 3, strong - 2), strong),
        Fraction(draws.between(3, weak // 2), weak),
    )
    problem = chance(clue.after, _backwards(clue)).worded(given_a_raise_words, clue, cases)
    return problem.also({"seen": clue.seen, "count": clue.out_of(cases)[0]})


def given_a_raise_words(t: Language, answer: float, clue: Clue, cases: int) -> Wording:
    honest, silent, bluffs, neither = map(int, clue.out_of(cases))
    raises = t("B raised in {sum} rounds.", sum=line(t, number(honest) + bluffs))
    return Wording(
        question=t(
            "You noted B’s cup and move in {cases} rounds. Pick one of them at random. Given that B"
            " raised, what is the chance that B held a hit?",
            cases=cases,
        ),
        table=[
            ["B", t("raises"), t("does not raise")],
            [t("a hit"), t.number(honest), t.number(silent)],
            [t("no hit"), t.number(bluffs), t.number(neither)],
        ],
        hints=[t("Cross out the rounds in which B did not raise."), raises],
        solution=[
            raises,
            t("B held a hit in {count} of those.", count=honest),
            last_line(t, number(honest) / (honest + bluffs), 3),
        ],
        mistakes={
            "reversed": t("That is the wrong way round: the chance of a raise, given a hit."),
            "before": t("That is the chance of a hit before you know of the raise."),
            "joint": t("You divided by all rounds. Only those with a raise are still possible."),
            "opposite": t("That is the chance that the raise is a bluff."),
            "seen": t("That is the chance of a raise."),
            "count": t(NOT_DIVIDED),
        },
        names=_backwards_names(t)
        | {"count": t("Gave a number of cases, and did not divide by all cases")},
    )


@kind
def which_way_round(draws: Draws) -> Question:
    options = draws.shuffled(("given", "reversed", "joint", "alone"))
    story = draws.pick(("spam", "illness", "bluff"))
    share = Fraction(draws.between(6, 19), 20)
    problem = choice("given", options)
    return problem.worded(which_way_round_words, story, draws.pick((True, False)), share)


def which_way_round_words(
    t: Language, answer: float, story: str, flipped: bool, share: Fraction
) -> Wording:
    letters, *statements = _STATEMENTS[story]
    asked, known = "BA" if flipped else "AB"
    statement = t(statements[flipped], share=t.percent(share, 0))
    group = t("The percentage is a share of the cases with {known}.", known=known)
    place = t("What is known stands after the upright line.")
    return Wording(
        question=f"{t(letters)} {t('Which chance does this give? “{words}”', words=statement)}",
        options={
            "given": f"P({asked} | {known})",
            "reversed": f"P({known} | {asked})",
            "joint": t("P(A and B)"),
            "alone": f"P({asked})",
        },
        hints=[t("Which group is the percentage a share of?"), place],
        solution=[group, place],
        mistakes={
            "reversed": f"{t('That is the wrong way round.')} {place}",
            "joint": t("That would be a share of all cases, with both things true."),
            "alone": t("That would be a share of all cases, with nothing known."),
        },
        names=_backwards_names(t) | {"alone": t("Left out the condition of a conditional chance")},
    )


def _habits(t: Language, bidder: Bidder) -> str:
    cup = t.plural(
        "B has {n} hidden die. The bidding is on {face}, and ones are jokers.",
        "B has {n} hidden dice. The bidding is on {face}, and ones are jokers.",
        bidder.dice,
        face=t.face(bidder.face),
    )
    habit = t(
        "With at least one hit, B always raises. With no hit, B raises {bluff} of the time.",
        bluff=t.percent(bidder.bluff, 0),
    )
    return f"{cup} {habit}"


class _Tree(NamedTuple):
    """The chances on the way to a raise."""

    no_hit: Figure
    honest: Figure
    bluff: Figure
    raises: Figure


def _tree(bidder: Bidder) -> _Tree:
    no_hit = (number(1 - bidder.cup.p) ** bidder.cup.n).about()
    honest, bluff = ((1 - no_hit) * 1).about(), (no_hit * bidder.bluff).about()
    return _Tree(no_hit, honest, bluff, (honest + bluff).about())


def _paths(t: Language, show: Printer, tree: _Tree) -> list[str]:
    return [
        t("No hit: {sum}", sum=show.line(tree.no_hit)),
        t("A hit and a raise: {sum}", sum=show.line(tree.honest)),
        t("No hit and a raise: {sum}", sum=show.line(tree.bluff)),
        t("A raise: {sum}", sum=show.line(tree.raises)),
    ]


def _draw_a_tree(t: Language) -> str:
    return t("Draw a tree: first the cup, then the move. Two paths lead to a raise.")


@kind
def chance_of_a_raise(draws: Draws) -> Question:
    bidder = _bidder(draws)
    clue = bidder.clue
    mistakes = {
        "no-bluffs": clue.rightly,
        "only-bluffs": clue.wrongly,
        "added": clue.before + clue.if_false,
    }
    problem = chance(clue.seen, mistakes).also({"after": clue.after})
    problem = problem.also_reached(
        lambda: (
            from_rounded(add, float(clue.rightly), float(clue.wrongly))
            | from_rounded(lambda none: 1 - none + none * bidder.bluff, float(1 - clue.before))
        )
    )
    return problem.worded(chance_of_a_raise_words, bidder)


def chance_of_a_raise_words(t: Language, answer: float, bidder: Bidder) -> Wording:
    tree = _tree(bidder)
    paths = _paths(t, Printer(t, tree.raises.rounded(3)), tree)
    return Wording(
        question=f"{_habits(t, bidder)} {t('What is the chance that B raises?')}",
        hints=[_draw_a_tree(t), paths[0], t("Multiply along each path, then add the two paths.")],
        solution=paths,
        mistakes={
            "no-bluffs": t("Those are the honest raises. Add the bluffs."),
            "only-bluffs": t("Those are the bluffs. Add the honest raises."),
            "added": t("B bluffs only with no hit. Multiply the bluff rate by the chance of that."),
            "after": t("That is the chance of a hit, given a raise."),
        },
        names={
            "no-bluffs": t("Left the bluffs out of the chance of a raise"),
            "only-bluffs": t("Left the honest raises out of the chance of a raise"),
            "added": t("Did not multiply the bluff rate by the chance of no hit"),
            "after": t("Gave the chance of a hit after a raise, not that of the raise"),
        },
    )


@kind
def read_the_bidder(draws: Draws) -> Question:
    bidder = _bidder(draws)
    clue = bidder.clue
    mistakes = {"before": clue.before, "opposite": 1 - clue.after, "not-bluffing": 1 - bidder.bluff}
    lesser = {
        "reversed": clue.if_true,
        "seen": clue.seen,
        "unweighted": clue.before / (clue.before + clue.if_false),
    }
    problem = chance(clue.after, mistakes).also_reached(
        lambda: (
            from_rounded(truediv, float(clue.rightly), float(clue.seen))
            | from_rounded(
                lambda hit, bluff: hit / (hit + bluff), float(clue.rightly), float(clue.wrongly)
            )
        )
    )
    return problem.worded(read_the_bidder_words, bidder).also(lesser)


def read_the_bidder_words(t: Language, answer: float, bidder: Bidder) -> Wording:
    tree = _tree(bidder)
    after = (tree.honest / tree.raises).about()
    show = Printer(t, after.rounded(3))
    paths = _paths(t, show, tree)
    divide = t(
        "Divide the chance of the path you want by the total for all paths that fit what you saw."
    )
    asked = t("B raises. What is the chance that B holds a hit?")
    return Wording(
        question=f"{_habits(t, bidder)} {asked}",
        hints=[_draw_a_tree(t), paths[0], divide],
        solution=[*paths, divide, show.line(after)],
        mistakes={
            "before": t("That is the chance of a hit before you know of the raise."),
            "opposite": t("That is the chance that the raise is a bluff."),
            "not-bluffing": t("The bluff rate is a share of the cups with no hit, not of raises."),
            "reversed": t("That is the wrong way round: the chance of a raise, given a hit."),
            "seen": t("That is the chance of a raise."),
            "unweighted": t(
                "B bluffs only with no hit. Multiply the bluff rate by the chance of that."
            ),
        },
        names=_backwards_names(t)
        | {
            "not-bluffing": t("Took the bluff rate for the share of bluffs among the bids"),
            "unweighted": t("Did not multiply the bluff rate by the chance of no hit"),
        },
    )


@kind
def false_alarm(draws: Draws) -> Question:
    clue = Clue(*(Fraction(draws.between(*span), 100) for span in ((1, 6), (85, 98), (2, 10))))
    backwards = _backwards(clue)
    mistakes = {code: backwards[code] for code in ("reversed", "opposite", "before")}
    lesser = {"joint": clue.rightly, "seen": clue.seen, "not-false-alarm": 1 - clue.if_false}
    return chance(clue.after, mistakes).worded(false_alarm_words, clue).also(lesser)


def false_alarm_words(t: Language, answer: float, clue: Clue) -> Wording:
    caught, missed, alarms, passed = map(int, clue.out_of(_PARTS))
    split = t(
        "Of {parts} parts, {faulty} are faulty and {sound} are sound.",
        parts=_PARTS,
        faulty=caught + missed,
        sound=alarms + passed,
    )
    rejected = t(
        "The scanner rejects {caught} faulty parts and {alarms} sound ones.",
        caught=caught,
        alarms=alarms,
    )
    return Wording(
        question=t(
            "Of the parts that a factory makes, {faulty} are faulty. A scanner rejects {caught} of"
            " the faulty parts, and {alarms} of the sound ones. A part is rejected. What is the"
            " chance that it is faulty?",
            faulty=t.percent(clue.before, 0),
            caught=t.percent(clue.if_true, 0),
            alarms=t.percent(clue.if_false, 0),
        ),
        hints=[t("Imagine {parts} parts, and count.", parts=_PARTS), split, rejected],
        solution=[
            split,
            rejected,
            last_line(t, caught / (number(caught) + alarms), 3),
        ],
        mistakes={
            "reversed": t("That is the wrong way round: the chance of rejection, given a fault."),
            "opposite": t("That is the chance that the rejected part is sound."),
            "before": t("That is the chance of a fault before the scan."),
            "joint": t("That is a share of all parts. Divide by the share that is rejected."),
            "seen": t("That is the chance that a part is rejected."),
            "not-false-alarm": t("That is the chance that a sound part passes."),
        },
        names=_backwards_names(t)
        | {"not-false-alarm": t("Took the complement of the false alarm rate for the answer")},
    )
