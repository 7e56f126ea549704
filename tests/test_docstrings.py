"""Shift-Tab teaches every public name. The examples themselves are run as doctests."""

import re
from doctest import DocTestParser
from inspect import getdoc, getmembers_static, isclass, ismemberdescriptor, isroutine

import pytest

import perudo_edu as pe
from perudo_edu.discrete import ScipyName


def has_example(thing):
    return bool(DocTestParser().get_examples(getdoc(thing) or ""))


def own_members(cls):
    """Without those that it has from Python or from ipywidgets, overridden or not."""
    foreign = [base for base in cls.__mro__ if not base.__module__.startswith("perudo_edu")]
    return {
        name: member
        for name, member in getmembers_static(cls)
        if not name.startswith("_")
        and not any(name in vars(base) for base in foreign)
        and not isinstance(member, ScipyName)
    }


def is_documented(cls, name, member):
    if ismemberdescriptor(member):  # a field has no docstring, so its class lists it
        return bool(re.search(rf"^ +(\w+, )*{name}(, \w+)*: ", getdoc(cls), re.MULTILINE))
    found = getattr(cls, name)
    return has_example(found) if callable(found) and isroutine(found) else bool(getdoc(found))


@pytest.mark.parametrize("name", pe.__all__)
def test_each_public_name_and_method_has_an_example_and_each_property_a_sentence(name):
    public = getattr(pe, name)
    assert has_example(public)
    members = own_members(public) if isclass(public) else {}
    assert [each for each in members if not is_documented(public, each, members[each])] == []
