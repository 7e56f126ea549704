"""Formulas that a browser would set in a way that can be misread."""

from xml.etree.ElementTree import fromstring

import pytest

from perudo_edu.app.pages.maths import as_mathml


def formula(tex):
    return fromstring(as_mathml(tex, display=False).replace("xmlns", "ignored"))


def text(element):
    return "".join(element.itertext())


@pytest.mark.parametrize(
    ("tex", "sign", "spaced"),
    [
        ("0{,}25", ",", (False, False)),
        (r"a \approx -1", "−", (False, False)),
        ("(-1)", "−", (False, False)),
        ("(a)^2 - 1", "−", (True, True)),
        ("n! - 1", "−", (True, True)),
        ("1/3", "/", (False, False)),
        (r"X \sim B", "∼", (True, True)),
        ("1 : 3", ":", (True, True)),
        ("B(5; 1)", ";", (False, True)),
    ],
)
def test_a_sign_has_room_where_tex_gives_it_some(tex, sign, spaced):
    (found,) = (each for each in formula(tex).iter("mo") if each.text == sign)
    assert (found.get("lspace") != "0", found.get("rspace") != "0") == spaced


def test_a_function_keeps_apart_from_its_neighbours_but_not_from_a_bracket():
    (row,) = formula(r"n \ln 2 = \ln(2)").find("math")
    assert "".join(part.text or " " for part in row) == "n ln 2=ln(2)"


def test_a_letter_of_another_alphabet_needs_no_braces():
    assert text(formula(r"\mathbb P \mathbb{N}")) == "ℙℕ"


def test_a_binomials_brackets_are_as_high_as_it_is_and_no_higher():
    rows = formula(r"\binom31 \cdot \binom93").findall(".//mfrac/..")
    assert list(map(text, rows)) == ["(31)", "(93)"]
    assert "minsize" not in rows[0][0].attrib


@pytest.mark.parametrize("command", ["binom", "tbinom", "frac", "tfrac", "dfrac"])
@pytest.mark.parametrize("arguments", ["31", " 3 1", "{3}1", "3{1}"])
def test_an_argument_without_braces_is_one_digit(command, arguments):
    assert list(map(text, formula(rf"\{command}{arguments}5").find(".//mfrac"))) == ["3", "1"]


@pytest.mark.parametrize("name", ["aligned", "align", "align*", "gather", "eqnarray", "split"])
def test_lines_stay_lines_and_get_no_numbers(name):
    tab = "" if name == "gather" else "&"
    lines = formula(rf"\begin{{{name}}} a {tab}= b \\ {tab}= c \end{{{name}}}").iter("mtr")
    assert list(map(text, lines)) == ["a=b", "=c"]


@pytest.mark.parametrize(
    ("tex", "path", "covered"),
    [
        (r"\overline{A \cup B} C", ".//mrow[@notation='top']", "A∪B"),
        (r"\bar x y", ".//mrow[@notation='top']", "x"),
        (r"\cancel{2} 3", ".//mrow[@notation='updiagonalstrike']", "2"),
        (r"\sqrt23", ".//msqrt", "2"),
    ],
)
def test_a_line_covers_what_it_does_in_tex(tex, path, covered):
    assert text(formula(tex).find(path)) == covered


@pytest.mark.parametrize("mark", [r"\label{eq:mean}", r"\nonumber", r"\notag"])
def test_what_tex_does_not_print_is_not_shown(mark):
    assert text(formula(rf"\begin{{equation}} a = b {mark} \end{{equation}}")) == "a=b"


@pytest.mark.parametrize(("top", "shown"), [("{p^{2}}", "p2"), (r"\pi", "π"), (r"{\sqrt{2}}", "2")])
def test_a_denominator_without_braces_is_one_digit_after_any_numerator(top, shown):
    assert list(map(text, formula(rf"\frac{top}34").find(".//mfrac"))) == [shown, "3"]


def test_text_in_a_formula_stays_text():
    assert text(formula(r"\text{<b>} < 1")) == "<b><1"
