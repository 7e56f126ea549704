"""Settings as traits, with real ipywidgets. The page is played by the messages that it sends."""

import json
from fractions import Fraction

import ipywidgets
import numpy as np
import pytest
from scipy.stats import binom
from traitlets import TraitError

import perudo_edu as pe
from perudo_edu.course.pages import PAGES
from perudo_edu.widgets.panel import Panel


def visitor(widget, *events):
    widget._handle_custom_msg({"events": list(events)}, [])


def heard(widget, *names):
    changes = []
    widget.observe(lambda change: changes.append((change.name, change.new)), list(names))
    return changes


def remembered(**settings):
    return {"restore": pe.dashboard(**settings).view["stored"]}


def test_settings_are_given_at_the_start_and_set_later():
    dash = pe.dashboard(hidden=np.int8(10), quantity=6.0, face=3.0, hand=np.array([3, 3, 1]))
    assert (dash.total, dash.hand) == (13, [3, 3, 1])
    assert dash.value.at_least == pytest.approx(binom.sf(2, 10, 1 / 3))
    dash.hidden, dash.jokers = 12, np.False_
    assert f"{binom.sf(3, 12, 1 / 6):.1%}" in dash.view["html"]
    dash.hand.append(6)
    assert dash.hand == [3, 3, 1]
    assert pe.dashboard(layout={"width": "30em"}).layout.width == "30em"
    for settings in ({"rules": "bluff", "jokers": False}, {"jokers": False, "rules": "bluff"}):
        assert not pe.dashboard(**settings).jokers


def test_links_work_both_ways_and_reach_what_depends_on_them():
    dash, hidden, total = pe.dashboard(), ipywidgets.IntSlider(15), ipywidgets.IntText()
    ipywidgets.link((hidden, "value"), (dash, "hidden"))
    ipywidgets.link((dash, "total"), (total, "value"))
    label = ipywidgets.FloatText()
    ipywidgets.dlink((dash, "value"), (label, "value"), lambda odds: odds.at_least)
    assert (dash.hidden, total.value) == (15, 20)
    visitor(dash, {"set": "hidden", "value": "30"})
    assert (hidden.value, total.value) == (30, 35)
    total.value = 17
    assert (hidden.value, label.value) == (12, pytest.approx(binom.sf(7, 12, 1 / 3)))


def test_a_chance_links_to_a_slider_of_floats():
    explorer, slider = pe.Page("explorer").show("explorer"), ipywidgets.FloatSlider(0.3, max=1)
    ipywidgets.link((slider, "value"), (explorer, "p"))
    assert explorer.p == Fraction(3, 10)
    visitor(explorer, {"set": "p", "value": "1/4"})
    assert slider.value == 0.25


def test_interact_takes_the_dashboard_as_a_control():
    dash, seen = pe.dashboard(), []
    ipywidgets.interactive(lambda odds: seen.append(odds.needed), odds=dash)
    dash.quantity = 5
    assert seen[-1] == 2


def test_observers_hear_of_each_change_once():
    dash = pe.dashboard()
    changes = heard(dash, "hidden", "total", "face")
    dash.hidden = 20
    dash.hidden = 7
    visitor(dash, {"set": "hidden", "value": "7"}, {"set": "face", "value": "seven"})
    with dash.hold_trait_notifications():
        dash.face = 2
        dash.face = 3
    assert changes == [("hidden", 7), ("total", 12), ("face", 3)]


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        *(("hidden", bad) for bad in (-1, 101, 2.5, None, True, "many", [3], np.nan)),
        *(("hand", bad) for bad in ([7], [1] * 6, 3, None)),
        ("face", 0),
        ("jokers", 2),
        ("total", 2),
        ("players", 11),
        ("faces", None),
        ("palifico", True),  # Bluff has none
    ],
)
def test_a_bad_value_changes_nothing(name, bad):
    dash = pe.dashboard(rules="bluff")
    before, changes = (dash.view, dash.activity.snapshot()), heard(dash, name, "value")
    with pytest.raises(ValueError):
        setattr(dash, name, bad)
    assert (dash.view, dash.activity.snapshot()) == before and not changes
    with pytest.raises(ValueError):
        pe.dashboard(rules="bluff", **{name: bad})


def test_a_misspelt_setting_and_the_value_cannot_be_set():
    dash = pe.dashboard()
    with pytest.raises(AttributeError, match="Did you mean 'hidden'"):
        dash.hiden = 5
    with pytest.raises(ValueError, match="hiden"):
        dash.observe(print, "hiden")
    with pytest.raises(ValueError, match="setting: “hiden”"):
        pe.dashboard(hiden=5)
    with pytest.raises(TraitError, match="read-only"):
        dash.value = dash.value


def test_python_wins_over_the_browser_which_keeps_the_rest():
    dash = pe.dashboard(hidden=10)
    dash.face = dash.face
    changes = heard(dash, "hidden", "face", "quantity")
    visitor(dash, remembered(hidden=30, face=6, quantity=3, hand=[2]), {"set": "face", "value": 5})
    assert (dash.hidden, dash.face, dash.quantity, dash.hand, dash.total) == (10, 4, 3, [2], 11)
    assert changes == [("quantity", 3)]
    visitor(dash, {"restore": None, "query": "?hidden=7&quantity=2"})
    assert (dash.hidden, dash.quantity) == (10, 2)
    visitor(dash, {"set": "hidden", "value": "11"})
    assert dash.hidden == 11


def test_what_is_remembered_gives_way_where_it_rules_out_pythons_value():
    dash = pe.dashboard(palifico=True)
    visitor(dash, remembered(rules="bluff", quantity=3))
    assert (dash.palifico, dash.rules, dash.quantity) == (True, "perudo", 3)


def test_start_settings_that_contradict_each_other_are_refused():
    with pytest.raises(ValueError, match="palifico: True does not go"):
        pe.Page("dashboard").show("odds", rules="bluff", palifico=True)


def test_a_visitor_can_neither_set_nor_read_a_trait():
    dash = pe.dashboard(hidden=10)
    before = dash.activity.snapshot()
    forged = {"hidden": 3, "faces": [6] * 5, "view": {}, "_esm": "alert(1)"}
    dash._handle_msg({"content": {"data": {"method": "update", "state": forged}}, "buffers": []})
    visitor(dash, {"set": "faces", "value": [6] * 5}, {"set": "value"}, {"do": "_assign"})
    assert dash.activity.snapshot() == before and dash._esm == Panel._esm
    assert dash.get_state().keys() == Panel(dash.session).get_state().keys()


@pytest.mark.parametrize("slug", PAGES)
def test_every_setting_of_every_activity_is_a_trait_and_takes_its_own_value(slug):
    page = pe.Page(slug)
    for name in PAGES[slug].activities().ACTIVITIES:
        widget = page.show(name)
        before = json.dumps(widget.view)
        for setting in widget.activity.fields:
            assert widget.has_trait(setting) and not hasattr(Panel, setting), (name, setting)
            setattr(widget, setting, getattr(widget, setting))
        assert json.dumps(widget.view) == before, name


def test_practice_has_settings_too():
    practice = pe.Page("04-at-least").practice(seed=7)
    changes = heard(practice, "hints")
    visitor(practice, {"do": "hint"})
    assert (practice.seed, changes) == (7, [("hints", 1)])


def test_an_exercise_stands_alone_and_keeps_its_answer_from_the_page():
    task = pe.Exercise.draw("at-least", seed=7)
    box = task.widget(hints=1)
    changes = heard(box, "value")
    sent = json.dumps(box.get_state(), ensure_ascii=False)
    assert task.hints[0] in sent and task.hints[1] not in sent
    assert task.shown_answer not in sent
    for answer in ("0.001%", task.shown_answer):
        visitor(box, {"set": "entry", "value": answer}, {"do": "check"})
    assert [result.correct for _, result in changes] == [False, True]
