"""The coach and the review of a game, in words."""

from perudo_edu.course.play import review
from perudo_edu.course.play.review import Decision, Weighed
from perudo_edu.game import View
from perudo_edu.text import working
from perudo_edu.text.advice import assumptions, move_name
from perudo_edu.text.catalogue import N_, Language

VERDICTS = {
    "sound": N_("Sound"),
    "bad-luck": N_("Bad luck"),
    "missed": N_("Missed chance"),
    "lucky": N_("Lucky escape"),
    "mistake": N_("Bad decision"),
}

#: For each weakness, what was seen and the lesson that helps.
WEAKNESSES = {
    "hasty-dudo": (N_("You doubted a bid that was probably true."), "04-at-least"),
    "ignored-bids": (N_("You doubted although the bids pointed to that face."), "08-bayes"),
    "missed-dudo": (N_("You raised when a dudo was worth more."), "06-decide"),
    "long-shot": (N_("You made a bid that was probably false."), "05-mean"),
    "better-move": (
        N_("Your move was likely to be right, but another was worth more."),
        "06-decide",
    ),
    "poor-calza": (N_("You called calza when it was not worth the risk."), "03-exactly"),
    "bluff": (N_("You bluffed where it was likely to cost you."), "09-bluffing"),
    "one-sixth": (N_("You guessed too high when only one face in six counted."), "02-how-many"),
    "too-high": (N_("Your estimate was much too high."), "04-at-least"),
    "too-low": (N_("Your estimate was much too low."), "04-at-least"),
    "far-off": (N_("Your estimate was far off."), "04-at-least"),
}


def what_is_needed(t: Language, view: View) -> str:
    """The working for the standing bid, also where the dice in sight are not the player's own."""
    odds = view.odds()
    if view.hand and view.hand == view.visible:
        return working.in_one_line(t, odds)
    return t(
        "In sight and counting: {held}. Still needed: {needed}. "
        "Hidden dice: {n}, each with a chance of {p}.",
        held=odds.held,
        needed=odds.needed,
        n=odds.hidden.n,
        p=odds.hidden.p,
    )


def judgement_text(t: Language, weighed: Weighed) -> str:
    """The chances of a move and what it gave up. It does not give the best move away."""
    chances = t(
        "Your chance of being right: {fair} with fair dice, {read} with the bids read.",
        fair=t.percent(weighed.chosen.fair_chance),
        read=t.percent(weighed.chosen.chance),
    )
    if not weighed.good:
        worth = t(
            "Against the best choice it gives up {cost} dice, on average.",
            cost=t.number(weighed.cost, 2),
        )
    elif weighed.chosen == weighed.best:
        worth = t("That is the coach’s move too.")
    else:
        worth = t("No other move was clearly better.")
    return f"{chances} {worth}"


def better_text(t: Language, weighed: Weighed) -> str:
    if weighed.best is None:
        return t("Keeping quiet would have cost nothing.")
    view = weighed.view
    name = move_name(t, weighed.best.move, view.rules, opening=not view.bids)
    return t("Coach: {move}.", move=name)


def why_it_matters(t: Language, decision: Decision) -> str:
    """What makes a key moment of this decision."""
    if not decision.weighed.good:
        return t("One of your costliest moves.")
    if decision.verdict == "bad-luck":
        return t("You played well, and lost all the same.")
    return t("One of your closest choices, and you made it well.")


def how_it_judges(t: Language) -> list[str]:
    return [
        t(
            "A move is judged by what you could see, as the coach would. It is good if it gives up "
            "at most {close} dice against the best choice, on average. How it ended only tells "
            "luck from judgement.",
            close=review.CLOSE,
        ),
        assumptions(t),
    ]
