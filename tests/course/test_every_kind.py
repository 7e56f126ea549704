"""What must hold for every kind of exercise, in every language. A new kind is covered unasked."""

import re

import pytest

import perudo_edu as pe
from perudo_edu.course.pages import LESSONS
from perudo_edu.text import language, languages

KINDS = [kind for lesson in LESSONS for kind in lesson.kinds()]
SEEDS = range(25)
every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda k: k.name)


def typed(t, problem, value):
    """A value as a pupil would enter it, rounded as the question asks."""
    if problem.form == "chance":
        return t.number(100 * value, problem.places - 2) + " %"
    return t.number(value, problem.places if problem.form == "real" or value % 1 == 0 else 2)


def test_names_are_unique():
    names = pe.Exercise.kinds()
    assert len(names) == len(set(names))


@every_kind
def test_versions_differ_and_repeat(kind):
    questions = [pe.Exercise.draw(kind.name, seed).question for seed in SEEDS]
    assert len(set(questions)) >= 5
    assert pe.Exercise.draw(kind.name, 3).question == questions[3]


@every_kind
def test_answers_and_mistakes_are_told_apart(kind):
    for seed in SEEDS:
        problem = kind.draw(seed)
        assert problem.mistakes
        assert problem.form != "chance" or 0 <= problem.answer <= 1
        for t in map(language, languages()):
            task = pe.Exercise(t, kind, problem, seed)
            assert type(task.answer) in (int, float)
            for entry in (task.answer, str(task.answer), task.shown_answer):
                assert task.check(entry).correct, (task, entry)
            said = set()
            for code, value in problem.mistakes.items():
                result = task.check(typed(t, problem, value))
                assert (result.correct, result.counted, result.mistake) == (False, True, code), task
                said.add(result.feedback)
            assert len(said) == len(problem.mistakes) or problem.form == "choice", task

            assert task.hints
            assert len(task.solution) > 1
            assert len(set(task.options)) == len(task.options)
            for text in (task.question, *task.hints, *task.solution, *said):
                assert text.strip()
                assert not re.search(r"\{\w*\}|\bNone\b(?! of)|Fraction\(|\d{12}e|\$", text), task
