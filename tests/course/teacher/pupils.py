"""Homework done through the pupil's page."""

from base64 import b64decode

from perudo_edu.course.pages import question_named
from perudo_edu.exercises.homework_code import Assignment
from perudo_edu.exercises.question_set import Item, QuestionSet
from tests.screen import Screen


def code(*names, title=""):
    return Assignment(QuestionSet(tuple(Item(question_named(name)) for name in names), title)).code


def opened(homework, lang="en", stored=None):
    screen = Screen.of("homework", "homework", lang)
    screen.activity.handle({"restore": stored, "query": f"?questions={homework}"})
    return screen


def seed(screen):
    return screen.activity.books[screen.activity.questions]["seed"]


def downloaded(screen, action, value=""):
    screen.activity.handle({"do": action, "value": value})
    effect = screen.activity.effects[-1]
    return effect["download"], b64decode(effect["base64"])


def done(homework, name, answers, lang="en"):
    """The file of a pupil who typed ``answers(seed)``, one entry for each question."""
    screen = opened(homework, lang)
    for number, typed in enumerate(answers(seed(screen)), start=1):
        screen.activity.handle({"do": "go", "value": number})
        screen.set("part_a", typed)
    return downloaded(screen.set("name", name), "save")
