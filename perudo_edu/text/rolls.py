"""A class's rolls in words: how they were read, and what the test for fairness says."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.errors import BadValue
from perudo_edu.inference.fit import fairness
from perudo_edu.inference.significance import LEVEL, BinomialTest
from perudo_edu.rolls.cells import letter
from perudo_edu.rolls.result import MAX_CUP, Rolls
from perudo_edu.rules import FACES
from perudo_edu.text.catalogue import N_, Language
from perudo_edu.text.errors.values import echo
from perudo_edu.text.spreadsheet import as_csv

#: With fewer dice, even a die that shows one face twice as often as it should mostly passes.
FEW_DICE = 50
SHOWN_PLACES = 8

LAYOUTS = {
    "columns": N_("Read as a throw on each row and a die in each cell."),
    "cells": N_("Read as a whole throw in each cell."),
    "tally": N_("Read as a tally: how often each face came up."),
    "hits": N_("Read as a table of how many hits each throw had."),
    "sheets": N_("Read from several sheets, and added up."),
}
#: ``unnamed`` and ``wrong-total`` are only found in rolls that were stored.
NOTES = {
    "title": N_("Title: {places}."),
    "header": N_("Header: {places}."),
    "captions": N_("Left out as a title or a label: {places}."),
    "totals": N_("Left out as totals, averages or guesses: {places}."),
    "unnamed": N_("Left out, since other rows are named as the dice: {places}."),
    "second-table": N_("Left out as a second table: {places}."),
    "side-tally": N_("Left out as a tally beside the rolls: {places}."),
    "skipped": N_("Left out by your choice: {places}."),
    "no-dice": N_("No dice in {places}."),
    "other-columns": N_("Left out as names, numbering or other notes: {places}."),
    "added": N_("Added up: {places}."),
    "other-sheets": N_("Not read: {places}."),
    "uneven": N_("Counted, but with more or fewer dice than the rest: {places}."),
    "no-count": N_("No count given, so taken as 0: {places}."),
    "wrong-total": N_("The total is not the sum of the counts. Check {places}."),
    "no-zero": N_("The table does not say how many throws had no hit. It starts in {places}."),
}
#: Notes that ask for a second look.
DOUBTS = {"uneven", "no-count", "wrong-total", "no-dice", "no-zero", "unnamed", "second-table"}
#: Every form of answer that the reader knows.
ANSWER = re.compile(
    r"tally|throws|hits|(no-)?header|none-rolled|all-sheets|(sheet|dice|faces)-\d{1,4}|"
    r"(keep|skip)-([a-z]{1,5}|\d{1,8})"
)
_OPTIONS = {
    "tally": N_("A tally of the faces"),
    "throws": N_("Dice"),
    "hits": N_("A table of hits"),
    "header": N_("A header"),
    "no-header": N_("A throw"),
    "none-rolled": N_("It never came up"),
    "faces-1": N_("One, such as sixes"),
    "faces-2": N_("Two, such as fours and ones"),
    "faces-3": N_("Three, such as the even faces"),
    "all-sheets": N_("All of them, added up"),
}


def brief_notes(reading: Rolls) -> dict[str, list[int]]:
    """Each kind of note as how many places it has, and then the first few of them."""
    found = ((kind, reading.notes.get(kind)) for kind in NOTES)
    return {kind: [len(at), *sorted(at)[:SHOWN_PLACES]] for kind, at in found if at}


def how_read(t: Language, layout: str, notes: Mapping[str, Sequence[int]]) -> list[str]:
    """A sentence for the layout, and one for each of ``brief_notes``."""
    noted = (t(NOTES[kind], places=_places(t, kind, *note)) for kind, note in notes.items())
    return [t(LAYOUTS[layout]), *noted]


def _places(t: Language, kind: str, total: int, *first: int) -> str:
    """``rows 3, 5 and 12 more``."""
    if kind == "no-count":
        return t.listing(t.face(face) for face in first if face in FACES)
    columns = kind in ("other-columns", "added", "side-tally")
    names = [letter(place) if columns else str(place) for place in first]
    if total > len(first):
        names.append(t("{number} more", number=total - len(first)))
    if kind == "other-sheets":
        return t.plural("sheet {list}", "sheets {list}", total, list=t.listing(names))
    return _lines(t, names, columns)


def _lines(t: Language, names: Sequence[str], columns: bool) -> str:
    if columns:
        return t.plural("column {list}", "columns {list}", len(names), list=t.listing(names))
    return t.plural("row {list}", "rows {list}", len(names), list=t.listing(names))


def size(t: Language, dice: int, throws: int) -> str:
    """``150 dice in 30 throws``."""
    count = t.plural("{n} die", "{n} dice", dice)
    if throws in (0, dice):
        return count
    return t.plural("{dice} in {n} throw", "{dice} in {n} throws", throws, dice=count)


def options(t: Language, trouble: BadValue) -> dict[str, str]:
    """The label of each answer to a question, or of each way past a refusal."""
    return {option: _option(t, trouble, option) for option in trouble.details.get("options", ())}


def _option(t: Language, trouble: BadValue, option: str) -> str:
    verb, _, place = option.rpartition("-")
    if known := _OPTIONS.get(option):
        return t(known)
    if verb == "sheet":
        return echo(trouble.details["titles"][option])
    if verb == "dice":
        return size(t, int(place), 0)
    names = [each.partition("-")[2].upper() for each in option.split(",")]
    if len(names) > SHOWN_PLACES:
        names[SHOWN_PLACES:] = [t("{number} more", number=len(names) - SHOWN_PLACES)]
    places = _lines(t, names, not place.isdigit())
    if option.startswith("keep"):
        return t("Count {places}", places=places)
    return t("Leave out {places}", places=places)


def verdict(t: Language, faces: Sequence[int], technical: bool = False) -> list[str]:
    """What the test for fairness found, and what follows from that."""
    fit = fairness(faces)
    lines = [_as_a_test(t, faces) if technical else _in_classes(t, fit.p_value)]
    lines.append(_conclusion(t, fit.p_value, sum(faces)))
    return [*lines, _sixes(t, faces, fit.p_value <= LEVEL)] if technical else lines


def _conclusion(t: Language, p_value: float, dice: int) -> str:
    if p_value <= LEVEL:
        return t(
            "That is evidence that the dice are not fair, but no proof. Check how the rolls "
            "were written down, then roll afresh."
        )
    if dice < FEW_DICE:
        return t("With so few rolls, even loaded dice would often pass. Roll more.")
    return t(
        "So this test finds too little evidence that your dice are unfair. A bias could still "
        "be hiding in them."
    )


def _sixes(t: Language, faces: Sequence[int], uneven: bool) -> str:
    """The one-sided test for too many sixes, which can disagree with that of all faces."""
    test, sixes = BinomialTest(Binomial(sum(faces), "1/6"), "more"), faces[-1]
    values = {"sixes": sixes, "dice": sum(faces), "p": t.percent(test.p_value(sixes))}
    found = t("The test for too many sixes: {sixes} in {dice}, p-value {p}.", **values)
    if not test.rejects(sixes):
        return f"{found} {t('There is not enough evidence that your dice favour sixes.')}"
    meaning = t(
        "If you suspected sixes before you rolled, that is evidence that your dice favour them."
    )
    why = t(
        "The two tests differ because χ² watches all six faces, and so needs more to notice one. "
        "Choose your test before you roll."
    )
    return f"{found} {meaning}" if uneven else f"{found} {meaning} {why}"


def hits_test(cups: Sequence[int], hit_faces: int) -> tuple[BinomialTest, int]:
    """The two-sided test for all the hits in a table of hits per throw, and their number."""
    model = Binomial(sum(cups) * (len(cups) - 1), Fraction(hit_faces, 6))
    return BinomialTest(model, "either"), sum(hits * throws for hits, throws in enumerate(cups))


def hits_verdict(
    t: Language, cups: Sequence[int], hit_faces: int, whole: bool, technical: bool = False
) -> list[str]:
    """A table of hits says nothing of single faces; nor of anything, unless it is ``whole``."""
    if not whole:
        return [
            t("Add a count for 0 hits, even if it is 0. Without it, the dice cannot be tested.")
        ]
    test, hits = hits_test(cups, hit_faces)
    p_value, mean = test.p_value(hits), t.number(test.null.mean, 1)
    found = t("Hits in all: {hits}. Fair dice give {mean} on average.", hits=hits, mean=mean)
    chance = t("The two-sided p-value is {p}.", p=t.percent(p_value))
    return [f"{found} {chance}" if technical else found, _conclusion(t, p_value, test.null.n)]


def _in_classes(t: Language, chance: float) -> str:
    if chance < 0.001:
        return t("Fair dice give counts this uneven, or more so, in under 1 of 1,000 classes.")
    classes = 10 if 0.095 <= chance < 0.95 else 100 if chance >= 0.0095 else 1_000
    if chance >= 0.995:
        return t("Fair dice almost always give counts this uneven, or more so.")
    return t(
        "Fair dice give counts this uneven, or more so, in about {some} of {all} classes.",
        some=t.number(chance * classes, 0),
        all=classes,
    )


def _as_a_test(t: Language, faces: Sequence[int]) -> str:
    fit = fairness(faces)
    values = {"statistic": t.number(fit.statistic, 2), "p": t.percent(fit.p_value)}
    if fit.exact:
        found = t("All six faces at once: χ² = {statistic}, exact p-value {p}.", **values)
    else:
        found = t(
            "All six faces at once: χ² = {statistic} with 5 degrees of freedom, p-value {p}.",
            **values,
        )
    level = t.percent(LEVEL, 0)
    if fit.p_value <= LEVEL:
        return f"{found} {t('At the {level} level, “fair” is rejected.', level=level)}"
    return f"{found} {t('At the {level} level, “fair” is not rejected.', level=level)}"


def template(t: Language) -> bytes:
    return as_csv(t, [[t("Name"), *_dice(t, 5)]])


def _dice(t: Language, size: int) -> list[str]:
    return [t("Die {number}", number=number) for number in range(1, size + 1)]


def plain_table(t: Language, rolls: Rolls) -> Sequence[Sequence[str | int]]:
    """Only what was counted, under headings with which it is read back."""
    if rolls.cups:
        first = int(bool(rolls.notes["no-zero"]))
        return [(t("Hits"), t("Frequency")), *[*enumerate(rolls.cups)][first:]]
    if not rolls.throws:
        return [(t("Face"), t("Frequency")), *zip(FACES, rolls.faces, strict=True)]
    longest = max(map(len, rolls.throws))
    if longest > MAX_CUP:
        return [_dice(t, 1), *([int(die)] for die in "".join(rolls.throws))]
    return [_dice(t, longest), *(list(map(int, throw)) for throw in rolls.throws)]
