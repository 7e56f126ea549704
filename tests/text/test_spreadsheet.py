import csv
from decimal import Decimal

import pytest

from perudo_edu.text import language
from perudo_edu.text.spreadsheet import as_csv


def opened(lang, row, separator):
    lines = as_csv(language(lang), [row]).decode("utf-8-sig").splitlines()
    (cells,) = csv.reader(lines, delimiter=separator)
    return cells


def test_numbers_are_in_the_languages_notation():
    row = [1234, -2, 1234.5, Decimal("0.50"), True, None]
    assert opened("en", row, ",") == ["1234", "-2", "1234.5", "0.50", "1", ""]
    assert opened("de", row, ";") == ["1234", "-2", "1234,5", "0,50", "1", ""]


@pytest.mark.parametrize(("lang", "separator"), [("en", ","), ("nb", ";")])
def test_only_text_that_would_be_converted_gets_an_apostrophe(lang, separator):
    converted = ["1/3", "10.2", "0,5", "17-35", "34 %", "1e5", "Jan 2", "3. Mai", "TRUE", " =1+1"]
    assert opened(lang, converted, separator) == [f"'{text}" for text in converted]
    plain = ["Jan", "Pupil 2", "10a", "02-how-many/predict", "1 [2]", "Øy", 'a "b"', ""]
    assert opened(lang, plain, separator) == plain


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_separator_frees_a_formula(lang, separator):
    row = ["x", "a,=1+1", "a;=1+1", 'a;"=1+1', "a\t=1+1", "a\n=1+1", "a, @b"]
    cells = opened(lang, row, separator)
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "@"))]


def test_control_characters_do_not_reach_a_terminal():
    assert opened("en", ["a\x1b[2Jb\x9bc\u202ed\ud800"], ",") == ["a [2Jb c d?"]
