"""What our scripts do in a notebook editor, on a page that stands in for one."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.course.index.home import home
from perudo_edu.text import language
from perudo_edu.widgets import assets
from perudo_edu.widgets.supplies import supply

SAMPLE = Path(__file__).parents[1] / "samples" / "solved-tasks-v1.json"
METER = "[data-tasks='04-at-least']"


@pytest.fixture
def editor(page):
    body = f"<meta charset=utf-8><body>{home(language(), str)}</body>"
    page.route("**/*", lambda route: route.fulfill(body=body, content_type="text/html"))
    page.goto("http://localhost/index.ipynb")
    page.add_script_tag(content=assets.script())
    return page


def verdict():
    return pe.Page("04-at-least").check(binom.sf(45, 50, 0.9))


def show(page, output):
    page.evaluate(
        "html => document.body.append(document.createRange().createContextualFragment(html))",
        str(output),
    )


def test_a_saved_verdict_does_not_undo_clear_my_progress(editor):
    saved = verdict()
    show(editor, saved)
    expect(editor.locator(METER)).to_have_text("Python: 1 of 3")
    editor.get_by_role("button", name="Clear my progress").click()
    editor.get_by_role("alertdialog").get_by_role("button", name="Clear my progress").click()
    expect(editor.locator(METER)).to_be_empty()
    show(editor, saved)
    expect(editor.locator(METER)).to_be_empty()
    show(editor, verdict())
    expect(editor.locator(METER)).to_have_text("Python: 1 of 3")


def test_stored_tasks_are_counted_and_a_later_version_is_left_alone(editor):
    stored = {key: json.dumps(value) for key, value in json.loads(SAMPLE.read_bytes()).items()}
    editor.evaluate("stored => Object.assign(localStorage, stored)", stored)
    show(editor, verdict())  # one of the sample's two
    expect(editor.locator(METER)).to_have_text("Python: 2 of 3")
    later = {next(iter(stored)): '{"version": 2}'}
    editor.evaluate("stored => Object.assign(localStorage, stored)", later)
    show(editor, verdict())
    assert later.items() <= editor.evaluate("({ ...localStorage })").items()


def test_plotly_is_asked_for_again_when_its_answer_is_lost(editor):
    answers = []
    supply(SimpleNamespace(send=answers.append), {"need": "plotly"})
    editor.clock.install()
    editor.evaluate(
        """answer => {
          const lost = { on() {}, send() {} };
          const living = { on: (_, heard) => (living.send = () => heard(answer)) };
          for (const model of [lost, living]) perudoEdu.loadPlotly(model, []);
        }""",
        answers[0],
    )
    editor.clock.run_for("01:00")
    editor.wait_for_function("globalThis.Plotly")


def start_widget(page, widget):
    """Start a widget whose ipywidgets model is the JavaScript ``widget``."""
    starting = (assets.STATIC / "starting.js").read_text(encoding="utf-8")
    model = f"{{ get() {{}}, widget_manager: {{ get_model: () => ({widget}) }} }}"
    return page.evaluate(f"() => {{ {starting}; return start({model}, document.body); }}")


def test_a_widget_starts_though_anywidget_and_jupyterlab_have_changed(editor):
    assert start_widget(editor, "{ comm: {}, widget_manager: { context: { path: 'index' } } }")


@pytest.mark.parametrize(("starting", "scrolled"), [("early", 0), ("late", 500)])
def test_only_the_first_widget_takes_the_reader_to_the_top(editor, starting, scrolled):
    show(
        editor,
        """<div class="jp-Notebook">
        <div class="jp-WindowedPanel-outer" style="height: 100px; overflow: auto">
        <p class="jp-mod-active" data-windowed-list-index="3" style="height: 900px">""",
    )
    scroller = editor.locator(".jp-WindowedPanel-outer")
    scroller.evaluate("scroller => scroller.scrollTop = 500")
    view = "application/vnd.jupyter.widget-view+json"
    cells = [{view: "early"}, {view: "late"}, "Some prose", "pe-onward"]
    manager = {"context": {"path": "index.ipynb", "model": {"cells": cells}}}
    start_widget(editor, json.dumps({"comm": {}, "model_id": starting, "widget_manager": manager}))
    assert scroller.evaluate("scroller => scroller.scrollTop") == scrolled
