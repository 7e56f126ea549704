from fractions import Fraction
from math import sqrt

import pytest

from perudo_edu import Binomial
from perudo_edu.text import language
from perudo_edu.text.calculation import Printer, last_line, line, stated_beside
from perudo_edu.text.terms import about, named, normal_area, number, over, root

EN, DE = language("en"), language("de")
THIRD = Fraction(1, 3)


@pytest.mark.parametrize(
    ("term", "written"),
    [
        (number(20) - 8, "20 − 8 = 12"),
        (1 - (number(THIRD) + THIRD), "1 − (1/3 + 1/3) ≈ 0.3333"),
        (1 / number(THIRD), "1 ÷ (1/3) = 3"),
        (number(-4) + number(-1) * 3, "−4 + (−1) · 3 = −7"),
        (number(THIRD) ** 2 * 9, "(1/3)² · 9 = 1"),
        (number(Fraction(1, 100)) ** Fraction(1, 4), "0.01^(1/4) ≈ 0.3162"),
        (root(number(72) * THIRD * (1 - THIRD)), "√(72 · 1/3 · 2/3) = 4"),
        (over(6, number(4) + 4).about(1, "percent"), "6/(4 + 4) = 75%"),
        (over(1, 8).rounded(2), "1/8 ≈ 0.13"),
        ((number(3) * 0.35).rounded(1), "3 · 0.35 ≈ 1.1"),
        ((number(3) - 2).rounded(2, "signed"), "3 − 2 = +1.00"),
    ],
)
def test_a_line_has_the_brackets_and_the_sign_that_it_needs(term, written):
    assert line(EN, term) == written


def test_a_result_comes_from_the_operands_as_shown():
    added = about(0.04464) + about(0.04834)
    assert last_line(EN, added, 3, "P") == "P ≈ 0.0446 + 0.0483 = 0.0929"
    assert last_line(DE, added / 2, 3) == "(0,04464 + 0,04834) : 2 = 0,04649"


def test_operands_get_more_digits_until_the_line_rounds_to_the_true_answer():
    """5 · 1.633 = 8.165 would end in 8.17, and the answer is 8.16."""
    assert last_line(EN, 5 * about(sqrt(8 / 3), 3), 2) == "5 · 1.63299 = 8.16495"


def test_a_half_is_rounded_up_in_the_text_and_in_what_follows_from_it():
    z = ((number(26.5) - 24) / 4).rounded(2)
    area = (1 - normal_area(z)).about(4)
    show = Printer(EN, area)
    assert show.line(z, "z") == "z = (26.5 − 24) ÷ 4 ≈ 0.63"
    assert show.line(area, "P") == "P ≈ 1 − Φ(0.63) ≈ 0.2643"


def test_an_unfolded_line_begins_with_the_names():
    tail = 1 - named("P(X ≤ 7)", Binomial(20, THIRD).at_most(7)).about(4)
    assert line(EN, tail, "P(X ≥ 8)", unfold=True) == (
        "P(X ≥ 8) = 1 − P(X ≤ 7) ≈ 1 − 0.6615 = 0.3385"
    )


def test_only_the_certain_is_1_and_only_the_impossible_is_0():
    rare = number(THIRD) ** 20
    assert line(EN, rare.about(4, "chance")) == "(1/3)²⁰ < 0.0001"
    assert line(EN, (1 - rare).rounded(1, "percent")) == "1 − (1/3)²⁰ > 99.9%"
    assert line(EN, (number(1) ** 20).about(4, "chance")) == "1²⁰ = 1"


def test_a_chance_that_misses_a_limit_is_not_shown_as_the_limit():
    chance, limit = 1 - Fraction(5, 6) ** 25, Fraction(99, 100)
    assert stated_beside(EN, "P", chance, limit, 1, "percent") == "P ≈ 98.95%"
    assert stated_beside(EN, "P", chance, Fraction(9, 10), 1, "percent") == "P ≈ 99.0%"
    assert stated_beside(EN, "P", limit, limit) == "P = 0.99"
