"""Mistakes that any binomial question invites, and the feedback on them."""

from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.events import RELATIONS, Event, Relation
from perudo_edu.text import notation
from perudo_edu.text.catalogue import N_, Language, rounded

NOT_DIVIDED = N_("That is the number of cases that fit. Divide by the number that are possible.")
_NEIGHBOURS: dict[Relation, tuple[Relation, ...]] = {
    "exactly": ("at-least", "at-most"),
    "at-least": ("exactly", "more-than", "at-most", "fewer-than"),
    "at-most": ("exactly", "fewer-than", "at-least", "more-than"),
    "more-than": ("exactly", "at-least", "at-most", "fewer-than"),
    "fewer-than": ("exactly", "at-most", "at-least", "more-than"),
}


def fair_to_ask(chance: float) -> bool:
    """Neither tiny nor near certain, and rounded alike whether worked to four places or more."""
    return 0.1 < chance < 0.9 and abs(chance * 1000 % 1 - 0.5) > 0.15


def misread(model: Binomial, event: Event) -> dict[str, float]:
    """The chances of the events that ``event`` is taken for, by their relation."""
    if event.relation != "between":
        others = _NEIGHBOURS[event.relation]
        return {other: Event(other, event.k).chance(model) for other in others}
    low, high = event.k, event.upper
    return {
        "without-low": model.between(low + 1, high),
        "without-high": model.between(low, high - 1),
        "without-ends": model.between(low + 1, high - 1),
        "not-subtracted": model.at_most(high),
    }


def misused_formula(model: Binomial, k: int) -> dict[str, float]:
    """Mistakes in the formula for P(X = k), other than leaving out the coefficient."""
    return {
        "no-misses": model.exactly(k) / float((1 - model.p) ** (model.n - k)),
        "swapped": model.exactly(model.n - k),
    }


def rounded_p(model: Binomial, event: Event) -> dict[str, float | None]:
    """What comes of working with p to two decimals, if that changes p."""
    p = Fraction(rounded(model.p, 2))
    return {"rounded-p": None if p == model.p else event.chance(Binomial(model.n, p))}


def feedback(t: Language, model: Binomial, event: Event) -> dict[str, str]:
    """Feedback for every code of ``exercises.common_mistakes``, and for ``no-coefficient``."""
    wanted, low, high = notation.in_words(t, event), event.k, event.upper
    misread: dict[str, str] = {
        other: t(
            "That is the chance of {taken}, not of {wanted}.",
            taken=notation.in_words(t, Event(other, event.k)),
            wanted=wanted,
        )
        for other in RELATIONS
    }
    return misread | {
        "without-low": t("That leaves out {k}, which belongs to the range.", k=low),
        "without-high": t("That leaves out {k}, which belongs to the range.", k=high),
        "without-ends": t("That leaves out both ends, and they belong to the range."),
        "not-subtracted": t("That includes the counts below {k}. Take them away.", k=low),
        "no-coefficient": t(
            "That is the chance of one path. Multiply by the number of paths, the binomial"
            " coefficient."
        ),
        "no-misses": t("The misses have a chance too: multiply by 1 − p for each of them."),
        "swapped": t("Hits and misses are swapped: a hit has the chance p = {p}.", p=model.p),
        "rounded-p": t(
            "The method is right, but p was rounded to {rounded}. Keep it as {p}.",
            rounded=t.number(model.p, 2),
            p=model.p,
        ),
    }


def misreadings(t: Language, wanted: Relation) -> dict[str, str]:
    """The names of the mistakes of taking another relation for ``wanted``."""
    return {
        other: t(
            "Took “{wanted} k” to mean “{taken} k”",
            wanted=t(notation.RELATION_NAMES[wanted]),
            taken=t(notation.RELATION_NAMES[other]),
        )
        for other in RELATIONS
    }


def names(t: Language, event: Event) -> dict[str, str]:
    """A name for every code of ``feedback``."""
    return misreadings(t, event.relation) | {
        "without-low": t("Left out the lower end of a range"),
        "without-high": t("Left out the upper end of a range"),
        "without-ends": t("Left out both ends of a range"),
        "not-subtracted": t("Did not take away the counts below a range"),
        "no-coefficient": t("Worked out one path, and left out the binomial coefficient"),
        "no-misses": t("Left the misses out of a path’s chance"),
        "swapped": t("Swapped hits and misses"),
        "rounded-p": t("Rounded p before working with it"),
    }
