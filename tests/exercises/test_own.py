"""A question that an author sets with ``Exercise.own``."""

import json
from decimal import Decimal
from fractions import Fraction
from itertools import repeat
from math import comb, inf, nan

import numpy as np
import pytest
from bs4 import BeautifulSoup
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.text import languages
from perudo_edu.views.html import Html
from tests.screen import Screen

GUESTS = {
    "question": "Of 50 guests, how likely are at least 40?",
    "answer": binom.sf(39, 50, 0.7),
    "mistakes": {binom.sf(40, 50, 0.7): "You left out 40 itself."},
    "hints": ["Count who comes.", "Use the opposite."],
    "solution": ["Take P(X ≤ 39) from 1."],
}


def guests(**changes):
    return pe.Exercise.own(**GUESTS | changes)


def test_it_reads_and_marks_as_the_course_does():
    task = guests()
    for entry in "7.9 %", "0,079", "7.9", "about 7.89 percent", "1-binomcdf(50, 0.7, 39)":
        assert task.check(entry).correct, entry
    missed = task.check("4.0%")
    assert (missed.correct, missed.counted) == (False, True)
    assert (missed.mistake, missed.feedback) == ("mistake-1", "You left out 40 itself.")
    assert not task.check("8%").counted and not task.check("no idea").counted


def test_it_has_every_member_of_an_exercise():
    task = guests(lang="de")
    assert task.question == f"{GUESTS['question']}\n{task.rounding}" == str(task)
    assert (task.answer, task.hints, task.options) == (GUESTS["answer"], GUESTS["hints"], [])
    assert task.solution == [*GUESTS["solution"], "Antwort: 7,9\N{NO-BREAK SPACE}%"]
    assert (task.kind, task.lesson, task.calculator, task.spreadsheet) == ("own", None, None, None)


@pytest.mark.parametrize(
    ("answer", "settings", "shown", "right", "not_right"),
    [
        (Fraction(1, 6), {}, "16.7%", "1/6", "16.6%"),
        ("1/6", {}, "16.7%", "0.167", "1/7"),
        (Decimal("0.25"), {}, "25.0%", "1/4", "0.26"),
        (np.float32(0.7), {}, "70.0%", "70", "7"),
        (np.array(0.7), {"form": "real"}, "0.70", "0.7", "70"),
        (17, {}, "17", "17 guests", "17.2"),
        (np.int64(-2), {}, "−2", "-2", "2"),
        (17.0, {"form": "count"}, "17", "34/2", "18"),
        (comb(52, 13), {}, "635,013,559,600", "52!/(13!*39!)", "635013559600+1"),
        (35.0, {}, "35.00", "35", "35.01"),
        (35, {"decimals": 1}, "35.0", "35.04", "35.1"),
        (10.5**0.5, {}, "3.24", "sqrt(10.5)", "3.2"),
        (10.5**0.5, {"decimals": 0}, "3", "3.24", "4"),
        (-1 / 37, {}, "−0.027", "a loss of 0.027", "0.027"),
        (0, {}, "0", "0%", "1"),
        (1, {"form": "chance"}, "100%", "1", "1%"),
        (0.0, {}, "0%", "0", "0.1%"),
        (1e-5, {}, "0.0010%", "1/100000", "0"),
        (1 / 139_838_160, {}, "0.00000072%", "7.2e-9", "7.1e-9"),
        (6.0**-20, {}, "0.000000000000027%", "(1/6)^20", "(1/6)^21"),
        (pe.Binomial(50, 0.7).at_least(1), {}, ">99.9%", "100%", "99.9%"),
        (0.999, {}, "99.9%", "0.999", "1"),
        (1 - 1e-5, {}, "99.999%", "0.99999", "100%"),
        (GUESTS["answer"], {"decimals": 3}, "7.885%", "0.07885", "7.9%"),
    ],
)
def test_the_form_and_the_digits_suit_the_answer(answer, settings, shown, right, not_right):
    task = pe.Exercise.own("How many guests?", answer, **settings)
    assert task.shown_answer == shown
    assert task.check(right).correct and not task.check(not_right).correct


@pytest.mark.parametrize("lang", languages())
def test_the_answer_as_shown_is_right_at_every_size_and_zero_is_not(lang):
    for power in np.linspace(-18, 9, 109):
        for answer in 10**power, -(10**power), 1 - 10 ** min(power / 3, -0.1):
            task = pe.Exercise.own("How much?", answer, lang=lang)
            assert task.check(task.shown_answer).correct and task.check(answer).correct, answer
            assert not task.check("0").correct and not task.check(2 * answer).correct, answer


def test_a_small_calculation_is_not_said_to_give_nothing():
    assert "gives 0.000020." in guests(answer=1e-5).check("2/100000").feedback


def test_a_right_entry_stays_right_and_the_nearer_mistake_is_named():
    near = {0.339: "The same", 0.3391: "Hidden", 0.342: "Near", 0.0402: "Low", 0.0404: "High"}
    task = guests(answer=0.339, mistakes=near)
    assert all(task.check(entry).correct for entry in ("33.9%", "0.34", "339/1000"))
    said = [task.check(entry).feedback for entry in ("34.2%", "4.02%", "4.04%")]
    assert said == ["Near", "Low", "High"]
    finer = guests(answer=0.339, mistakes=near, decimals=2)
    assert finer.check("33.91%").feedback == "Hidden"


def test_one_text_is_one_hint_and_no_hint_is_offered_where_there_is_none():
    task = guests(hints="Think.", solution="Add.")
    assert (task.hints, task.solution) == (["Think."], ["Add.", "Answer: 7.9%"])
    screen = Screen(pe.Exercise.own("How many?", 17).widget().activity)
    assert "hint" not in screen.set("entry", "3").click("Check").text.lower()
    assert screen.click("Show the solution").at(".pe-worked") == "Answer: 17"


@pytest.mark.parametrize("kind", [str, Html])
def test_text_stays_text(kind):
    text = kind("<b>{n}</b> &amp; 2**3 or 3**2, *a* {0} %s\n$5 or $6")
    task = pe.Exercise.own(text, 17, mistakes={3: text}, hints=text, solution=text)
    screen = Screen(task.widget().activity).click("Hint").set("entry", "3").click("Check")
    for place in ".pe-question", ".pe-bad", ".pe-info span":
        assert screen.soup.select_one(place).get_text() == text
    assert screen.click("Show the solution").soup.select_one(".pe-worked p").get_text() == text
    assert BeautifulSoup(task._repr_html_(), "html.parser").p.get_text() == text


def test_nothing_reaches_the_browser_before_it_is_due():
    task = guests()
    box = task.widget()

    def sent(*events):
        box.session.answer({"events": list(events)})
        shown = [box.setup, box.session.view, repr(box), repr(task), task._repr_html_()]
        return json.dumps(shown, ensure_ascii=False)

    secrets = ["Count who", "Use the opposite", "left out", "from 1.", "7.9%", "0.078", "0.040"]
    assert [secret for secret in secrets if secret in sent()] == []
    now = sent({"do": "hint"}, {"set": "entry", "value": "50%"}, {"do": "check"})
    assert [secret for secret in secrets if secret in now] == ["Count who"]
    assert "7.9%" in sent({"do": "reveal"})


def test_each_edit_is_remembered_apart_and_running_the_cell_again_is_none():
    edits = [
        {},
        {"question": "And now?"},
        {"answer": 0.5},
        {"mistakes": {0.5: "You left out 40 itself."}},
        {"hints": "Other"},
        {"solution": "Other"},
        {"decimals": 2},
        {"form": "real"},
    ]
    names = [guests(**edit).widget().setup["name"] for edit in edits * 2]
    assert len(set(names)) == len(edits)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"question": " "}, "question: a text is empty"),
        ({"question": 0.5}, "question: “0.5” is not text"),
        ({"question": "x" * 5_001}, "question: .* 5,000 characters"),
        *(({"answer": bad}, "answer: .* not a number") for bad in (None, True, nan, inf, [0.5])),
        ({"answer": "many"}, "answer: “many” is not a probability"),
        ({"answer": 7.9, "form": "chance"}, "answer: “7.9” is not a probability"),
        ({"answer": 2.5, "form": "count"}, "answer: “2.5” is not a whole number"),
        ({"answer": "1e-999"}, "too near to 0"),
        ({"answer": 1e-30}, "too near to 0"),
        ({"answer": Fraction(1, 6**500)}, "too near to 0"),
        ({"answer": pe.Binomial(5_000, 0.5).exactly(0)}, "too near to 0"),
        ({"answer": 10**13}, "more than 13 digits"),
        ({"answer": 1e-5, "decimals": 1}, "decimals=1, the answer rounds to 0"),
        ({"decimals": -1}, "decimals: .* 0 to 18"),
        ({"form": "mean"}, "chance, count and real"),
        ({"mistakes": [0.04]}, "not a dictionary"),
        ({"mistakes": {"Too low": 0.04}}, "mistakes: “Too low” is not"),
        ({"mistakes": dict.fromkeys(range(51), "No")}, "mistakes: .* more than 50"),
        ({"hints": repeat("Again")}, "hints: .* more than 50"),
        ({"solution": ["x" * 2_001]}, "solution: .* 2,000 characters"),
        ({"solution": 0.5}, "solution: “0.5” is not text"),
        ({"lang": "fr"}, "en, de and nb"),
    ],
)
def test_what_cannot_be_asked_is_refused_with_its_reason(changes, reason):
    with pytest.raises(ValueError, match=reason):
        guests(**changes)


@pytest.mark.parametrize(("answer", "entry"), [(35, "35%"), (35.0, "35 %"), (7.886, "7,89 %")])
def test_a_right_number_with_a_per_cent_sign_is_not_held_against_the_reader(answer, entry):
    task = pe.Exercise.own("What percentage of the guests came?", answer)
    result = task.check(entry)
    assert not result.counted and "Leave out the % sign" in result.feedback
    assert "Leave out" not in task.check("36%").feedback
