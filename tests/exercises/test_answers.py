"""Typed answers in every notation, and entries that must be refused."""

from fractions import Fraction
from math import comb, log

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binom

from perudo_edu.errors import BadValue
from perudo_edu.exercises.answers import read

TERM = binom.pmf(8, 20, 1 / 3)


@pytest.mark.parametrize(
    ("entry", "value"),
    [
        *[(e, 0.339) for e in ("0.339", "0,339", ".339", ",339", "33.9%", "33,9 %", "3.39e-1")],
        *[(e, 0.339) for e in ("33,9\u00a0%", "33,9\u202f%", " = 0.339", "≈33.9%", "0.339.")],
        *[(e, 0.339) for e in ("P(X ≥ 8) = 0,339", "０．３３９", "1 − 0,661", "100% – 66.1%")],
        *[(e, 1 / 3) for e in ("1/3", "2 / 6", "1:3", "1÷3", "⅓", "3^-1", "3⁻¹", "33⅓%")],
        ("100/3 %", 1 / 3),
        ("3 (1/6)", 0.5),
        ("0,5(1-0,5)", 0.25),
        *[(e, 20 / 3) for e in ("6 2/3", "6⅔", "20·1/3", "20 x 1/3", "20×(1/3)")],
        *[(e, 1 - (5 / 6) ** 4) for e in ("1-(5/6)^4", "1 − (5/6)⁴", "1-[5/6]**4", "1-5^4/6^4")],
        *[(e, 1234.5) for e in ("1.234,5", "1,234.5", "1 234,5", "1\u202f234.5", "1'234.5")],
        *[(e, 1e6) for e in ("1,000,000", "1.000.000", "1 000 000", "10^6")],
        *[(e, comb(20, 8)) for e in ("C(20,8)", "nCr(20; 8)", "20C8", "20 nCr 8", "20!/(8!12!)")],
        ("(20 über 8)", comb(20, 8)),
        ("C(20, 8) · (1/3)⁸ · (2/3)¹²", TERM),
        ("C(20,8)(1/3)^8(2/3)^12", TERM),
        ("binompdf(20,1/3,8)", TERM),
        ("1 − binomcdf(20, 1/3, 7)", binom.sf(7, 20, 1 / 3)),
        ("binomcdf(20, 0,3, 7)", binom.cdf(7, 20, 0.3)),
        ("binomcdf(20;0,3;7)", binom.cdf(7, 20, 0.3)),
        ("C(10,2)*C(20,3)/C(30,5)", comb(10, 2) * comb(20, 3) / comb(30, 5)),
        ("ln(0,05)/ln(5/6)", log(0.05) / log(5 / 6)),
        ("√(20·2/9)", (40 / 9) ** 0.5),
        ("2√9", 6),
        ("−0,25", -0.25),
        ("+0.25", 0.25),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("8-2-1", 5),
        ("8/4/2", 1),
        (0.339, 0.339),
        (1e-7, 1e-7),
        (-3, -3),
        (Fraction(1, 3), 1 / 3),
    ],
)
@pytest.mark.parametrize("group", [",", ".", "\u00a0"])
def test_notations(entry, value, group):
    assert [reading.value for reading in read(entry, group)] == [pytest.approx(value, rel=1e-12)]


@pytest.mark.parametrize("entry", ["1/3 (33.3%)", "33,3 % (0,333)", "0.333 (1/3)", "2/6 (0.33)"])
def test_a_value_that_is_said_twice_is_not_multiplied(entry):
    assert read(entry)[0].value == pytest.approx(1 / 3, abs=0.001)


def test_a_separator_before_three_digits_is_read_both_ways():
    assert [reading.value for reading in read("1,250", ",")] == [1250, 1.25]
    assert [reading.value for reading in read("1,250", ".")] == [1.25, 1250]
    assert [reading.value for reading in read("300/7.776", ".")] == [300 / 7776, 300 / 7.776]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        *[(e, "too-large") for e in ("9^9^9^9", "9**9**9", "171!", "99999999!", "1e999")],
        *[
            (e, "too-large")
            for e in ("C(99999999,4999999)", "binomcdf(999999,0.5,9)", "9e300*9e300")
        ],
        pytest.param(10**5000, "too-large", id="huge-int"),
        pytest.param("1" * 1_000_000, "too-long", id="long"),
        *[(e, "too-deep") for e in ("(" * 100 + "1" + ")" * 100, "-" * 200 + "1", "1^" * 99 + "1")],
        *[
            (e, "undefined")
            for e in ("1/0", "0^-1", "(-1)^0.5", "ln(0)", "2.5!", "binompdf(5,2,1)")
        ],
        *[(e, "empty") for e in ("", "  ", "=")],
        pytest.param("1" + "a" * 290 + "#", "unknown-word", id="long-word"),
        ("(1/3", "brackets"),
        *[(e, "arguments") for e in ("C(5)", "binomcdf(20, 0.3)", "BinomialDist(20, 0.3, 7)")],
        *[
            (e, "unreadable")
            for e in ("no idea", "1.2.3", "1,2,3", "1 2", "1-", "%", "1/3)", "3!!")
        ],
        *[(e, "unreadable") for e in ("__import__('os')", "nan", "inf", "<b>1</b>")],
        *[(e, "unreadable") for e in (None, True, [1], float("nan"), float("inf"))],
    ],
)
def test_refusals(entry, reason):
    with pytest.raises(BadValue) as refusal:
        read(entry)
    assert refusal.value.code == f"answer.{reason}"
    assert str(refusal.value)


PIECES = [*"0123456789.,;+-*/^!%() e²½√=", "c(", "binomcdf(", "ln", "999", "000", "٣"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused_with_a_reason(entry):
    try:
        assert all(abs(reading.value) < float("inf") for reading in read(entry))
    except BadValue as error:
        assert error.code.startswith("answer.")
