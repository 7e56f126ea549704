"""What a teacher reads about a mistake, for every kind and story. A new one is covered unasked."""

import operator
import re
from collections import defaultdict
from functools import cache

import pytest
from scipy.stats import binom

from perudo_edu.course.pages import LESSONS, question_named, stories
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.text import language, languages

SOURCES = [*(kind for lesson in LESSONS for kind in lesson.kinds()), *stories()]
SEEDS = range(40)
#: What a slide has room for.
MAX_LENGTH = 90
MEANINGS = {
    "exactly": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "fewer than": operator.lt,
}
every_source = pytest.mark.parametrize("name", [source.name for source in SOURCES])


@cache
def mistakes(name, lang="en"):
    """Each known mistake of each part of each version: the letter, the task and the code."""
    versions = (PosedQuestion(language(lang), question_named(name), seed) for seed in SEEDS)
    parts = [part for version in versions for part in version.parts if part.task]
    return [(part.letter, part.task, code) for part in parts for code in part.task.problem.mistakes]


def gist(feedback):
    """Without its numbers, its working, and the face of a poker die."""
    words = re.sub(r"(: | must be | is worth ).*", "", feedback)
    return re.sub(r"[^a-z]+", " ", words.lower())


def misread(task, code):
    found = re.fullmatch("Took “(.*) k” to mean “(.*) k”", task.wording.names[code])
    return found and (MEANINGS[found[1]], MEANINGS[found[2]])


@every_source
def test_each_mistake_has_a_name_without_numbers_and_all_languages_count_alike(name):
    named = []
    for lang in languages():
        for _, task, code in mistakes(name, lang):
            assert code in task.wording.names, f"Give {code!r} a name in Wording(names=…)"
        named.append([task.wording.names[code] for _, task, code in mistakes(name, lang)])
    for translations in set(zip(*named, strict=True)):
        assert len(set(translations)) == len(languages())
        assert not re.search(r"[0-9{]|^That\b", translations[0].replace("1 − p", ""))
        assert max(map(len, translations)) <= MAX_LENGTH
    assert {len(set(names)) for names in named} == {len(set(zip(*named, strict=True)))}


@every_source
def test_answers_under_one_name_are_all_told_the_same_thing(name):
    """The feedback is written for each version, so a name that spans two meanings shows here."""
    told = defaultdict(set)
    for letter, task, code in mistakes(name):
        told[letter, task.wording.names[code]].add((code, gist(task.wording.mistakes[code])))
    assert not {key: said for key, said in told.items() if len(said) > 1}


@every_source
def test_a_misreading_names_what_was_asked_and_what_was_worked_out(name):
    for _, task, code in mistakes(name):
        if (relations := misread(task, code)) and task.wording.asked:
            model, event = task.wording.asked
            bars = binom.pmf(range(model.n + 1), model.n, float(model.p))
            wanted, taken = (
                sum(bar for hits, bar in enumerate(bars) if holds(hits, event.k))
                for holds in relations
            )
            assert wanted == pytest.approx(task.answer, abs=0.001)
            assert taken == pytest.approx(task.problem.mistakes[code], abs=0.001)


def test_a_misread_range_names_the_counts_of_both_options():
    for _, task, code in mistakes("words-to-range"):
        n, k = map(int, re.findall(r"\d+", task.wording.question))
        options = task.shown_answer, task.options[int(task.problem.mistakes[code]) - 1]
        for holds, option in zip(misread(task, code), options, strict=True):
            counts = [hits for hits in range(n + 1) if holds(hits, k)]
            shown = [int(number) for number in re.findall(r"\d+", option)]
            assert (shown[0], shown[-1]) == (counts[0], counts[-1])


def test_who_loses_is_named_by_the_dice_on_the_table():
    endings = {-1: "the bid was false", 0: "exactly met", 1: "more dice than bid"}
    for _, task, code in mistakes("who-loses"):
        bid = task.problem.facts["reveal"].bid
        spare = sum(die in (1, bid.face) for cup in task.wording.cups for die in cup) - bid.quantity
        if code != "nobody":
            assert task.wording.names[code].endswith(endings[max(-1, min(spare, 1))])


def test_a_wrong_hypothesis_is_named_by_the_right_one():
    endings = {">": "too many are suspected", "<": "too few are suspected", "≠": "sides matter"}
    for _, task, code in mistakes("hypotheses"):
        if code in ("fewer", "more"):
            assert task.wording.names[code].endswith(endings[task.shown_answer.split()[1]])
