"""Marking whole stories."""

import re

import pytest
from scipy import stats

import perudo_edu as pe
from perudo_edu.course.exam.syllabus import SYLLABUSES
from perudo_edu.course.pages import question_named, stories
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.exercises.story import LETTERS, Calculated
from perudo_edu.text import language, languages
from tests.course.test_every_kind import typed

every_story = pytest.mark.parametrize("story", stories(), ids=lambda story: story.name)


def calculated(story, seed):
    parts = zip(LETTERS, story.draw(seed).parts, strict=False)
    return {letter: part for letter, part in parts if isinstance(part, Calculated)}


def marked(task, entries, ticks=None):
    return {result.letter: result for result in task.mark(entries, ticks)}


def results_of(part, earlier):
    found = part.follow(*earlier.values())
    return sorted(found) if isinstance(found, set) else [found]


def tiles():
    """Boxes of 24 with p = 0.08; at most 3 of 7 boxes; 90 boxes a week."""
    return PosedQuestion(language(), question_named("cracked-tiles"), 1)


def test_there_are_eight_or_more_and_no_name_is_also_a_kind():
    names = {story.name for story in stories()}
    assert len(names) >= 8
    assert names.isdisjoint(pe.Exercise.kinds())


@every_story
def test_the_key_earns_every_mark_and_each_known_mistake_is_named(story):
    shapes, texts = set(), set()
    for seed in range(6):
        t, parts = language(languages()[seed % len(languages())]), calculated(story, seed)
        task = PosedQuestion(t, story, seed)
        key = {p.letter: p.task.shown_answer if p.task else p.model_answer for p in task.parts}
        results = task.mark(key, dict.fromkeys(LETTERS, range(9)))
        assert sum(result.earned for result in results) == task.marks
        assert {result.outcome for result in results} == {"right", "self-marked"}
        for letter, part in parts.items():
            assert part.question.mistakes
            assert part.kind in pe.Exercise.kinds()
            for code, value in part.question.mistakes.items():
                result = marked(task, key | {letter: typed(t, part.question, value)})[letter]
                assert (result.earned, result.mistake) == (0, code), (seed, letter)
        shapes.add(tuple(part.marks for part in task.parts))
        texts.add(task.text + "".join(part.task.question for part in task.parts if part.task))
        assert not re.search(
            r"\{\w*\}|Fraction\(", str([task.text, *(p.question for p in task.parts)])
        )
    assert len(shapes) == 1 and 3 <= len(shapes.pop()) <= 5
    assert len(texts) > 4


@every_story
def test_a_later_part_follows_each_known_mistake(story):
    t, followed = language(), 0
    for seed in range(3):
        task, parts = PosedQuestion(t, story, seed), calculated(story, seed)
        for letter, part in parts.items():
            right = {used: parts[used].question.answer for used in part.uses}
            for used in part.uses:
                assert pytest.approx(part.question.answer) in results_of(part, right)
                for wrong in parts[used].question.mistakes.values():
                    own = right | {used: wrong}
                    value = results_of(part, own)[0]
                    if part.question.form == "chance" and not 0.01 < value < 0.99:
                        continue
                    entries = {
                        k: typed(t, parts[k].question, v)
                        for k, v in (own | {letter: value}).items()
                    }
                    result = marked(task, entries)[letter]
                    assert result.earned == part.marks, (seed, entries)
                    if result.outcome == "followed":
                        followed += 1
                        assert f"your own answer to ({used})" in result.feedback
    assert followed


def test_follow_through_needs_the_pupils_own_value():
    own = f"{stats.binom.cdf(3, 7, 0.45):.3f}"
    results = marked(tiles(), {"a": "45%", "b": own, "c": "40.5"})
    assert [results[k].outcome for k in "abcd"] == ["wrong", "followed", "followed", "blank"]
    for first in ("", "no idea", "58.3%", "20%"):
        assert marked(tiles(), {"a": first, "b": own})["b"].outcome == "wrong"


@pytest.mark.parametrize(
    "first, second", [("0", "1"), ("100%", "0"), ("0.1%", "100%"), ("-3", "1")]
)
def test_a_value_that_leaves_nothing_to_work_out_is_not_followed(first, second):
    assert marked(tiles(), {"a": first, "b": second})["b"].earned == 0


def test_working_on_from_a_rounded_right_value_is_no_error():
    result = marked(tiles(), {"a": "58%", "c": "52.2"})["c"]
    assert (result.outcome, result.earned) == ("right", 1)
    assert "rounded" in result.feedback


def test_words_earn_only_real_points_and_only_when_written():
    assert marked(tiles(), {"d": "They fall together."}, {"d": [1, 1, 7]})["d"].earned == 1
    assert marked(tiles(), {"d": " "}, {"d": [0, 1]})["d"].earned == 0


@every_story
@pytest.mark.parametrize("entry", ["0", "-1", "1e300", "9^9^9^9", "0.5", "1", "X ≥ 3", "x" * 999])
def test_marking_never_raises(story, entry):
    results = PosedQuestion(language(), story, 0).mark(dict.fromkeys(LETTERS, entry))
    assert all(0 <= result.earned <= result.marks for result in results)


def test_the_syllabuses_name_only_kinds_that_exist():
    named = {k for syllabus in SYLLABUSES for _, (_, kinds) in syllabus.rows for k in kinds.split()}
    assert named <= set(pe.Exercise.kinds())
