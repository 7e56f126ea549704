"""``pe.dashboard`` and ``pe.explorer``: what Shift-Tab shows, and the explorer's value."""

from inspect import signature

import pytest
from scipy.stats import binom

import perudo_edu as pe

#: With the settings that follow from others, and so are in no link.
WIDGETS = [(pe.dashboard, {"hand", "total"}), (pe.explorer, set())]


def defaults(function):
    parameters = signature(function).parameters
    return {name: parameters[name].default for name in parameters if name not in ("lang", "layout")}


@pytest.mark.parametrize(("function", "derived"), WIDGETS)
def test_the_signature_names_every_setting_with_its_default(function, derived):
    plain = function()
    assert defaults(function).keys() == plain.activity.query().keys() | derived
    for name, default in defaults(function).items():
        assert getattr(function(**{name: default}), name) == getattr(plain, name), name
    for name in signature(function).parameters:
        assert f" {name}: " in function.__doc__


def test_only_what_the_caller_gave_wins_over_what_is_remembered():
    remembered = pe.explorer(n=99, k=3).activity.snapshot()
    widget = pe.explorer(n=20)
    widget.session.answer({"events": [{"restore": remembered}]})
    assert (widget.n, widget.k) == (20, 3)


def test_a_widget_is_remembered_under_its_settings_in_the_order_given():
    assert pe.dashboard().setup["name"] == "odds"
    assert pe.dashboard("de", hidden=20, face=3).setup["name"] == "odds hidden=20 face=3"
    assert pe.explorer(p="1/6", n=60).setup["name"] == "explorer p=1/6 n=60"


@pytest.mark.parametrize(("function", "known"), [(pe.dashboard, "hidden"), (pe.explorer, "level")])
def test_an_unknown_setting_is_answered_with_the_known_ones(function, known):
    with pytest.raises(ValueError, match=known):
        function(colour="red")


def test_the_explorers_value_follows_the_reader_and_python():
    widget, heard = pe.explorer(n=60, p="1/6"), []
    assert widget.value == pe.Binomial(60, "1/6")
    widget.observe(lambda change: heard.append(change.new), "value")
    widget.k = 12
    widget.n = 30
    widget.session.answer({"events": [{"set": "p", "value": "25%"}]})
    widget.answered()
    assert heard == [pe.Binomial(30, "1/6"), pe.Binomial(30, "1/4")]


def test_after_solving_the_value_is_the_distribution_found():
    widget = pe.explorer(mode="solve", p="1/6", k=2, target=0.95)
    fewest = next(n for n in range(2, 100) if binom.sf(1, n, 1 / 6) >= 0.95)
    assert widget.value == pe.Binomial(fewest, "1/6")
    widget.p = 0  # no n is enough
    assert widget.value == pe.Binomial(20, 0)
