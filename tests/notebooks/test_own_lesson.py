"""“Write your own lesson”: its steps, and the finished program that an author pastes."""

import json

import pytest
from scipy.stats import binom

from notebooks.source import build, saved
from perudo_edu.text import language, languages
from tests.notebooks.reader import listing, variables


def after_the_steps(lang):
    return variables("own-lesson", lang)


def after_pasting(lang):
    cells = json.loads((build.BUILT / lang / "own-lesson.ipynb").read_bytes())["cells"]
    sources = ("".join(cell["source"]) for cell in cells)
    names = {}
    printed, figures, shown = saved.run(listing(next(s for s in sources if "<details" in s)), names)
    assert (printed, figures) == ("", [])
    assert list(shown.children) == names["parts"]
    return names


@pytest.mark.parametrize("run", [after_the_steps, after_pasting])
@pytest.mark.parametrize("lang", languages())
def test_the_slider_the_simulation_and_the_question_work(run, lang):
    t, lesson = language(lang), run(lang)
    tickets, chart, result = lesson["tickets"], lesson["chart"], lesson["result"]
    for sold in tickets.min, 53, tickets.max:
        tickets.value = sold
        assert t.percent(binom.sf(50, sold, 0.9)) in chart.figure.layout.title.text
        assert len(chart.figure.data) == 1 and not result.value

        lesson["button"].click()
        dots = chart.figure.data[1]
        too_full = sum(percent for come, percent in zip(dots.x, dots.y, strict=True) if come > 50)
        assert f">{round(2 * too_full)} / 200<" in result.value

    question = lesson["question"]
    assert question.check(t.percent(binom.sf(30, 33, 0.85))).correct
    said = question.check(t.percent(binom.sf(29, 33, 0.85))).feedback
    assert said == t("If 30 bookings are used, everyone still gets a room.")
