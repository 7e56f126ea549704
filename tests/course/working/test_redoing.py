"""The check of printed lines must be able to fail."""

import pytest

from tests.course.working.printed import View, prose_lines
from tests.course.working.redoing import ends_in, out_of_nowhere, redo

MODEL = "X ~ B(20, 1/3)"


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "P(X ≥ 27) ≈ 1 − Φ(0.63) ≈ 0.2676"),
        ("en", "σ(Y) ≈ 5 · 1.633 ≈ 8.16497"),
        ("en", "n · p = 60 · 0.2642 ≈ 15.8496"),
        ("en", "0.0446 + 0.0483 ≈ 0.0930"),
        ("de", "Zusammen 2,38 % + 1,38 % ≈ 3,77 %."),
        ("nb", "1\xa0200 : 8 = 25"),
        ("de", "(5 über 2) · 0,5⁵ = 0,312"),
        ("en", "1/8 ≈ 0.12"),
        ("en", "σ = √(25 · 1/3 · 2/3) ≈ √5.5555 ≈ 2.36"),
        ("en", "0.0500 > 0.05"),
        ("en", "P(X ≥ 8) = 1 − P(X ≤ 8)"),
        ("en", "P(X ≥ 8) = P(X = 9) + P(X = 10) + … + P(X = 20)"),
        ("en", "P(X ≥ 8) = 1 − P(X ≤ 7) ≈ 1 − 0.6616 = 0.3384"),
        ("en", "P(X ≥ 20) = P(X ≤ 20) − P(X ≤ 18)"),
        ("en", "n = 10 p = 1/6 P(X ≥ 1) ≈ 83.9%"),
        ("en", "9 + x = 18 − 2x ⇒ x = 4"),
    ],
)
def test_a_line_that_does_not_follow_is_a_fault(lang, line):
    assert redo([MODEL, line], lang) == ([], [f"does not follow: {line}"])


@pytest.mark.parametrize(
    "line",
    [
        "μ + 2σ ≈ 53.59",
        "n · p ≈ 6.67",
        "2 · P(X ≥ 51) ≈ 5.3%",
        "≈ 0.3162",
        "sin(1) + 1 ≈ 1.84",
        "3 * 4 + 1 = 5",
        "[1 + 2] · 3 = 9",
        "2 + 3 = five",
        "half · 8 = 4",
        "P(X ≥ 20) ≈ <0.1%",
    ],
)
def test_a_calculation_that_cannot_be_checked_is_a_fault(line):
    redone, faults = redo([line], "en")
    assert not redone
    assert faults[0].startswith("cannot be")


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "So there are 1,200 ÷ 8 = 150 of them (1/8 ≈ 0.13)."),
        ("de", "1.200 : 8 = 150"),
        ("en", "0 · 0.479 + (−1) · 0.525 ≈ −0.53"),
        ("en", "P(X ≥ 8) = P(X = 8) + P(X = 9) + … + P(X = 20) ≈ 33.9%"),
        ("en", "n ≥ ln(0.05) ÷ ln(5/6) ≈ 16.43"),
    ],
)
def test_a_right_line_counts_as_redone(lang, line):
    assert redo([MODEL, line], lang) == ([line], [])


def test_a_value_that_is_tried_completes_the_model():
    tried = ["n = 17: P(X ≥ 2) ≈ 0.7475", "n = 18: P(X ≥ 2) ≈ 0.7475"]
    assert redo(["X ~ B(n, 0.15)", *tried], "en") == ([tried[0]], [f"does not follow: {tried[1]}"])


def test_a_sum_must_use_the_figures_of_the_lines_before():
    given, first = ["It is right 66.5% of the time."], "σ = √18.75 ≈ 4.330"
    assert not out_of_nowhere(given, [first, "z ≈ 0.335 ÷ 4.330 ≈ 0.08"], "en")
    assert out_of_nowhere(given, [first, "z ≈ 0.335 ÷ 4.333 ≈ 0.08"], "en")
    assert out_of_nowhere(given, [first, "z ≈ 0.3349 ÷ 4.330 ≈ 0.08"], "en")


def test_the_last_result_must_round_to_the_answer():
    assert ends_in(["1 − 0.98451 = 0.01549"], "1.5%", "en")
    assert not ends_in(["1 − 0.9845 = 0.0155"], "1.5%", "en")
    assert not ends_in(["Add the chances."], "1.5%", "en")


def test_sums_are_found_in_latex_and_in_html():
    latex = prose_lines(r"So $\binom{4}{2} \cdot \left(\frac12\right)^{4} \approx 0{,}37$.")
    html = View("<p><b>Sum</b><span>2<sup>3</sup> + 1 = <strong>10</strong></span></p>").lines
    assert redo(latex, "de")[1][0].startswith("does not follow")
    assert redo(html, "en")[1] == ["does not follow: Sum 2^3 + 1 = 10"]
