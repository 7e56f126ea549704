"""One pupil's questions from a teacher's choice."""

import pytest

import perudo_edu as pe
from perudo_edu.course.pages import question_named
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.exercises.question_set import Item, QuestionSet
from perudo_edu.text import language


def asked(name, times, seed, lang="en", **options):
    chosen = QuestionSet((Item(question_named(name)),) * times)
    return chosen.questions(language(lang), seed, **options)


def as_printed(task):
    return task.wording.question, tuple(sorted(task.options))


def texts(questions):
    return [as_printed(question.parts[0].task) for question in questions]


def released(name, times, seed):
    """Release 0.1.0 added 10¹⁶ to the seed for each earlier asking."""
    return [as_printed(pe.Exercise.draw(name, seed + 10**16 * n)) for n in range(times)]


@pytest.mark.parametrize("name", ["one-die", "first-hit", "count-paths", "judge-the-model"])
def test_only_a_question_that_would_print_twice_gets_other_numbers(name):
    replaced = 0
    for seed in range(15):
        before, now = released(name, 8, seed), texts(asked(name, 8, seed))
        assert len(set(now)) == 8
        for place, question in enumerate(before):
            is_repeat = question in before[:place]
            assert (now[place] != question) == is_repeat
            replaced += is_repeat
    assert replaced


def test_a_kind_with_few_versions_gives_all_of_them_before_any_twice():
    versions = {as_printed(pe.Exercise.draw("mean-wait", seed)) for seed in range(300)}
    now = texts(asked("mean-wait", len(versions) + 3, seed=1))
    assert set(now) == versions


def test_every_language_gets_the_same_numbers():
    seeds = [[each.seed for each in asked("one-die", 10, 3, lang)] for lang in ("en", "de", "nb")]
    assert seeds[0] == seeds[1] == seeds[2]


def test_the_released_numbers_can_still_be_had():
    assert texts(asked("one-die", 12, 1, may_repeat=True)) == released("one-die", 12, 1)


@pytest.mark.parametrize(
    ("entry", "earned", "outcome"),
    [("1/3", 3, "right"), ("0.9", 0, "wrong"), ("no idea", 0, "unread"), (" ", 0, "blank")],
)
def test_an_exercise_is_marked_as_a_question_of_one_part(entry, earned, outcome):
    seed = next(n for n in range(99) if pe.Exercise.draw("one-die", n).answer == 1 / 3)
    question = PosedQuestion(language(), question_named("one-die"), seed, marks=3)
    [result] = question.mark({"a": entry})
    assert (result.earned, result.outcome) == (earned, outcome)
    assert question.label(4, question.parts[0]) == "4"
