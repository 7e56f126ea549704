"""Every calculation that is printed anywhere is redone from the numbers on show."""

import json
import os
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import perudo_edu as pe
from perudo_edu.app.cli import main
from perudo_edu.course.pages import LESSONS, PAGES, stories
from perudo_edu.course.teacher import handouts
from perudo_edu.exercises.story import Calculated
from perudo_edu.text import language, languages
from perudo_edu.widgets.blanks import Blanks
from tests.course.working.printed import View, prose_lines, question_lines, views_in_use
from tests.course.working.redoing import ends_in, out_of_nowhere, redo

#: Raise it to look harder.
ROUNDS = int(os.environ.get("WORKING_ROUNDS", "1"))
KINDS = [kind for lesson in LESSONS for kind in lesson.kinds()]
ACTIVITIES = [(slug, name) for slug in PAGES for name in PAGES[slug].activities().ACTIVITIES]
NOTEBOOKS = Path(__file__).parents[3] / "notebooks"


def check(lines, lang, where):
    """The lines that had something to redo."""
    redone, faults = redo(lines, lang)
    assert not faults, f"{where} in {lang}:\n" + "\n".join(faults)
    return redone


def check_question(source, question, lang, where):
    task = pe.Exercise(language(lang), source, question)
    check(question_lines(task, question.mistakes), lang, where)
    assert not out_of_nowhere(task.question.split("\t"), task.solution, lang), where
    if question.form in ("chance", "real"):
        assert ends_in(task.solution[:-1], task.shown_answer, lang), (where, task.solution)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_kinds_working_follows_and_rounds_to_its_answer(kind):
    for seed in range(12 * ROUNDS):
        question = kind.draw(seed)
        for lang in languages():
            check_question(kind, question, lang, f"seed {seed}")


@pytest.mark.parametrize("story", stories(), ids=lambda story: story.name)
def test_a_storys_working_follows_and_rounds_to_its_answers(story):
    for seed in range(6 * ROUNDS):
        plot = story.draw(seed)
        for lang in languages():
            t, where = language(lang), f"seed {seed}"
            check([plot.text(t)], lang, where)
            for part in plot.parts:
                if isinstance(part, Calculated):
                    check_question(story, part.question, lang, where)
                else:
                    said = (part.question, part.model_answer, *part.points)
                    check([words(t) for words in said], lang, where)


@pytest.mark.parametrize(("slug", "name"), ACTIVITIES)
def test_an_activitys_working_follows_wherever_its_controls_lead(slug, name):
    """An activity that turns out to calculate is used for longer."""
    for lang in languages():
        activity = pe.Page(slug, lang).show(name).activity
        views = views_in_use(activity, Random(f"{slug} {name} {lang}"))
        redone = [check(lines, lang, name) for lines in islice(views, 5 * ROUNDS)]
        if any(redone):
            for lines in islice(views, 15 * ROUNDS):
                check(lines, lang, name)
        while isinstance(activity, Blanks) and not activity.done():
            activity.clicker("next")
            check(View(activity.html()).lines, lang, name)


@pytest.mark.parametrize("mode", ["chance", "test", "solve", "simulate"])
@pytest.mark.parametrize("lang", languages())
def test_the_explorers_working_follows_in_each_mode(mode, lang):
    explorer = pe.Page("explorer", lang).show("explorer", mode=mode, side="either").activity
    for lines in islice(views_in_use(explorer, Random(f"{mode} {lang}")), 20 * ROUNDS):
        check(lines, lang, mode)
        explorer.handle({"set": "mode", "value": mode})


@pytest.mark.parametrize("lang", languages())
def test_the_sums_in_the_prose_follow(lang):
    redone = []
    for path in sorted((NOTEBOOKS / lang).glob("*.ipynb")):
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            if cell["cell_type"] == "markdown":
                for line in prose_lines("".join(cell["source"])):
                    redone += check([line], lang, path.name)
    assert len(redone) > 10


@pytest.mark.parametrize("lang", languages())
def test_the_odds_of_a_bid_follow_in_a_terminal(lang, capsys):
    for quantity in range(1, 26, 2):
        main(["odds", f"{quantity}x4", "--hand", "44136", "--total", "25", "--lang", lang])
        assert check(capsys.readouterr().out.splitlines(), lang, quantity)


def test_the_odds_of_a_bid_follow_in_a_notebook():
    for quantity in range(1, 26, 2):
        shown = pe.odds(pe.Bid(quantity, 4), (4, 4, 1, 3, 6), 25)._repr_html_()
        assert check(View(shown).lines, "en", quantity)


@pytest.mark.parametrize("lang", languages())
def test_the_handouts_follow(lang):
    t = language(lang)
    for page in (
        handouts.binomial_tables(t),
        handouts.rule_card(t, "perudo"),
        handouts.tally_sheet(t),
    ):
        check(View(page.html).lines, lang, page)
