"""Marking answers whose number is right, but stands beside words that keep it from its marks."""

import re
from collections.abc import Iterator

from perudo_edu.exercises.exercise import Exercise
from perudo_edu.exercises.posed_question import PartResult, PosedQuestion
from perudo_edu.exercises.vocabulary import any_of

# Release 0.1.0 passed over these, as over every word that it did not know. They have a meaning now.
_NEW_WORDS = """
    min minimum atleast upwards onwards max maximum atmost upto from false inverse reciprocal
    mind mindest minimal zumindest aufwärts höchst hoechstens hochstens abwärts von
    gegenwahrscheinlichkeit gegenereignis kehrwert zuviel verlieren verloren verluste negativ
    maksimum høgst høgstens høyest nedover opp fra frå meir fleire motsett komplement* usant
    tape tapet tapte tapar
"""
_NEW_DENIALS = "isnt nope incorrect keinesfalls nix nich ikkje ikkj inkje korkje anten galt gale"
# A denial just before the number denies that number.
_PASSED_OVER_BEFORE = re.compile(
    rf"{any_of(_NEW_WORDS.split())}|{any_of(_NEW_DENIALS.split())}(?!\s*\d)", re.IGNORECASE
)


def _without_odd_words(task: Exercise, entry: str, as_before: bool) -> tuple[str, list[str]]:
    """The entry with a harmless word in place of each odd one, and the odd words."""
    passed_over = []
    if as_before and not task.options:
        found = task.judge(entry)
        if found is None or found.verdict not in ("right", "other-side"):
            passed_over = _PASSED_OVER_BEFORE.findall(entry)
            entry = _PASSED_OVER_BEFORE.sub("ok", entry)
    entry, unknown = task.without_unknown_words(entry)
    return entry, [*passed_over, *unknown]


def results_with_odd_words(
    question: PosedQuestion, entries: dict[str, str], ticks: dict[str, list[int]], as_before: bool
) -> Iterator[tuple[PartResult, list[str]]]:
    """Each part's result, and the words that alone keep it from being right.

    Release 0.1.0 warned no pupil of such words, so its homework is marked ``as_before``: the
    answer keeps its marks.
    """
    cleaned, odd = dict(entries), {}
    for part in question.parts:
        if part.task and (entry := entries.get(part.letter)):
            cleaned[part.letter], odd[part.letter] = _without_odd_words(part.task, entry, as_before)
    strict = question.mark(entries, ticks)
    lenient = question.mark(cleaned, ticks) if any(odd.values()) else strict
    for as_typed, without in zip(strict, lenient, strict=True):
        words = odd.get(without.letter, []) if without.earned > as_typed.earned else []
        yield without if as_before and without.earned >= as_typed.earned else as_typed, words
