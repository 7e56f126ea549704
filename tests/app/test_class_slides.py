"""Every slide on the projector of a class of 30, walked through with a clicker at 1280 × 720.

With a folder in the variable SLIDES, each state of each slide is saved there as a picture.
"""

import os
import re
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from benchmarks.live_class import live, path_in
from perudo_edu.classroom import pooling, stage
from perudo_edu.classroom.log import Entry, Log, Work
from perudo_edu.course.live import seats
from perudo_edu.course.pages import LESSONS, PAGES
from perudo_edu.text import language, languages
from perudo_edu.widgets.practice import Practice
from perudo_edu.widgets.quiz import TapAll
from perudo_edu.widgets.voting import Pooling, Voting
from tests.browsing import open_page
from tests.course.test_slides import STATE, assert_all_fit, walk

PUPILS = 30


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    with live(home) as server, closing(Log(path_in(home))) as log:
        log.database.writer.execute("PRAGMA synchronous = OFF")
        for number in range(PUPILS):
            log.join(f"{number:032}", ["Otter"])
        yield server, log


def polls(activity):
    found = {}
    while True:
        if activity.asking() not in found and (poll := activity.poll()):
            found[activity.asking()] = poll
        if not (click := activity.on_next()):
            return found
        click()


def enter(log, pupil, topic, entries):
    log.save(pupil.id, topic, Work(log.work(pupil.id, topic).revision + 1), entries)


def take_part(log, lesson, random):
    """Everybody votes on every question, throws, tests a die and makes a named mistake."""
    t = language()
    for name, kind in lesson.activities().ACTIVITIES.items():
        activity, topic = kind(t), f"{lesson.slug}/{name}"
        asked = polls(activity) if isinstance(activity, Voting) else {}
        for pupil in log.pupils():
            own, votes = log.entries(topic=topic, pupil=pupil.id), []
            for question, poll in asked.items():
                pick = random.choice([*poll.options])
                answer = [pick] if isinstance(activity, TapAll) else pick
                votes += pooling.new_vote(own, question, answer)
            if votes:
                enter(log, pupil, topic, votes)
            if isinstance(activity, Pooling):
                tester = seats.for_pupil(log, pupil.id, kind(t), lesson.slug, name)
                plan = random.choice(kind.plan.options)
                tester.handle({"set": "plan", "value": plan}, {"do": "roll", "value": plan})
                tester.handle(*({"do": "decide", "value": say} for say in ("reject", "keep")))
    for pupil in log.pupils():
        faces = "".join(random.choices("123456", k=5))
        enter(log, pupil, pooling.THROWS, [Entry("throw", lesson.slug, {"answer": faces})])
        if lesson.kinds():
            make_a_mistake(log, pupil, lesson, random)


def make_a_mistake(log, pupil, lesson, random):
    own = Practice(language(), lesson.kinds())
    page = seats.for_pupil(log, pupil.id, own, lesson.slug, "practice")
    page.handle({"do": "jump", "value": random.randint(1, len(lesson.kinds()))})
    if wrong := [*own.task.problem.mistakes.values()]:
        page.handle({"do": "choose", "value": str(random.choice(wrong))})


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
@pytest.mark.parametrize("lang", languages())
def test_every_slide_fits_with_a_classs_answers(served, page, slug, lang):
    server, log = served
    stage.reset(log, slug)
    take_part(log, PAGES[slug], Random(slug))
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(re.search(r"http\S+key=\S+", server.printed)[0])
    open_page(page, server.url, f"{lang}/{slug}#present")
    page.wait_for_selector(".pe-now")
    folder = os.environ.get("SLIDES")
    states = []
    for state in walk(page, folder and Path(folder) / f"{slug}-{lang}"):
        states.append(state)
        if page.locator(".pe-now:not(.pe-concluded) .pe-mistakes").count():
            page.locator(".pe-now .pe-mistakes button").first.click()
            states.append(page.evaluate(STATE))
    assert_all_fit(page, states)
    assert log.settings(f"shown {slug}/*")
