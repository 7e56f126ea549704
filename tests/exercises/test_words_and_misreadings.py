"""No unknown word is dropped, and an entry that may be meant otherwise is marked as unsure."""

from math import comb, perm, sqrt

import pytest
from scipy.stats import binom, geom, hypergeom, norm

import perudo_edu as pe
from perudo_edu.errors import BadValue
from perudo_edu.exercises.answers import read, read_option, without_unknown_words


def each(*groups):
    return [
        (entry.strip(), expected)
        for expected, *lines in groups
        for line in lines
        for entry in line.split("|")
    ]


@pytest.mark.parametrize(
    ("entry", "value"),
    each(
        (
            0.34,
            "about 34 percent of the time | I think it's 34% or so | 34% of 50 games",
            "Die Trefferwahrscheinlichkeit liegt bei 34 % | eg trur sannsynet er om lag 34 %",
            "0.34 (2 s.f.) | 0.34 to two decimal places | 0,34 (auf 2 Stellen gerundet) | 34%!",
            "a) 0.34 | (b) 0.34 | 2a) 0.34 | Question 2: 0.34 | chance of 3 hits: 0.34 | O.34",
        ),
        (17, "17 Würfel insgesamt | 17 terningar til saman | most likely 17 | 1/3 of 51"),
        (17, "løsningen min er 17 | kalkulatoren min viser 17 | 17 pers."),
        (0.25, "0.25 / 25% | 25%/0,25 | 1/4 - 25 % | 25% / 1/4"),
        (0.5, "25% / 0.5 | 75% - 0.25"),
        (0.765889346, "0.765 889 346"),
        (-1.7, "the loss is 1.70 | Verlust = 1,70"),
        (-2, "ein Verlust 2"),
        (8 / 81, "⅔³×⅓ | ⅔³⅓ | ⅔^3*⅓ | ⁸⁄₈₁ | (2/3)³ 1/3"),
        (sqrt(18.9), "18.9^½ | 18.9¹ᐟ²"),
        (6, "2/⅓ | 1½·4"),
        (comb(7, 4), "⁷C₄ | ₇C₄ | 7C₄ | ⁷C4"),
        (perm(7, 4), "nPr(7,4) | =VARIATIONEN(7;4)"),
        (binom.pmf(2, 9, 0.3), "C(9,2)0.3^2*0.7^7 | ⁹C₂0.3²0.7⁷ | 9C2 0.3^2 0.7^7"),
        (
            binom.pmf([1, 2, 3], 10, 0.2).sum(),
            "BinomialDist(10, 0.2, {1,2,3}) | Binomial(10; 0,2; {1; 2; 3; 3})",
            "sum(binompdf(10,0.2,{1,2,3}))",
        ),
        (geom.pmf(5, 0.2), "geompdf(0.2,5) | geometpdf(0,2,5) | GeoPD(5,0.2) | geomcdf(0.2,5,5)"),
        (geom.cdf(5, 0.2), "geomcdf(0.2,5) | GeoCD(5,0.2)"),
        (hypergeom.pmf(2, 15, 7, 4), "HypergeoPD(2,4,7,15) | =HYPGEOM.DIST(2,4,7,15,FALSE)"),
        (hypergeom.cdf(2, 15, 7, 4), "=HYPGEOM.VERT(2;4;7;15;WAHR)"),
        (
            norm.cdf(45, 48, 6),
            "normalcdf(-1E99,45,48,6) | normCdf(-∞,45,48,√36) | normalcdf(-99,-0.5) | 1-Φ(0,5)",
            "NormCD(-99,45,6,48) | Normal(48, 6, 45) | =NORM.DIST(45,48,6,TRUE)",
            "=NORM.S.FORDELING(-0,5;SANN)",
        ),
    ),
)
def test_what_is_read(entry, value):
    first = read(entry)[0]
    assert (first.value, first.sense, first.unsure) == (pytest.approx(value), "", "")


@pytest.mark.parametrize(
    ("entry", "meant"),
    each(
        (("≤", 25, None), "max 25 | høgst 25 | 25 max. | max = 25 | X < = 25 | 0 to 25 | til 25"),
        (("≤", 25, None), "the maximum number is 25 | max k = 25 | maks antall er 25"),
        (("≥", 8, None), "min. 8 | a minimum of 8 | 8 eller fleire | from 8 | the minimum is 8"),
        (("≥", 17, 35), "17-35 | 17 to 35 hits | von 17 bis 35 | 17, 18, …, 35 | Bereich: {17–35}"),
    ),
)
def test_bounds_and_ranges(entry, meant):
    first = read(entry)[0]
    assert (first.sense, first.value, first.end) == meant


@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("beyond 25", "beyond"),
        ("25 tops", "tops"),
        ("hardly = 25", "hardly"),
        ("it can’t be 25", "can't"),
        ("15 of barely 40", "barely"),
        ("most 25", "most"),
        ("Höchstzahl 25", "höchstzahl"),
        ("不 25", "不"),
    ],
)
def test_an_unknown_word_is_named(entry, word):
    with pytest.raises(BadValue, match=f"“{word}”"):
        read(entry)
    assert without_unknown_words(entry)[1] == [word]


def test_a_questions_own_words_are_harmless_unless_they_have_a_meaning():
    question = "A zoo has at most 9 llamas. How many are grey?"
    assert read("5 grey llamas", question=question) == read("5")
    assert read("1 llama", question=question) == read("1")
    for entry, asked in (("5 llamas", ""), ("most 5", question)):
        with pytest.raises(BadValue, match="is not understood"):
            read(entry, question=asked)


def test_only_unknown_words_are_put_aside():
    entry, words = without_unknown_words("Probabilty: 34 % (gronk)")
    assert (read(entry), words) == (read("34 %"), ["probabilty", "gronk"])
    for entry in ("ikkje 76,6 %", "max 25", "half of 3", "no idea", "34%"):
        assert without_unknown_words(entry) == (entry, [])


@pytest.mark.parametrize(
    ("entry", "question"),
    each(
        ("answer.exponent", "7.66x10-1 | 7,66·10−1"),
        ("answer.reach", "2/3^3*1/3 | 18.9^1/2 | √210*0.09"),
        ("answer.range", "70-80% | 0.7-0.8 | 24-25"),
        ("answer.several", "0.766, n = 20 | 25 because P is 0.9 | 0.766, P(X<5) = 0.234"),
        ("answer.unreadable", "every 3rd | jeder 3. | hver 3. | point 333"),
        ("answer.sign", "34% chance to lose"),
        ("", "1-0.2 | 1-23.4% | 5^4/6^4 | 1/3^2 | n = 19.3, so n = 20 | 1 - 0.3 = 0.7"),
    ),
)
def test_what_may_be_meant_otherwise(entry, question):
    assert read(entry)[-1].unsure == question


@pytest.mark.parametrize(
    "entry", ["one in 3", "about 1 in three", "two out of six", "eins von 3", "en av 3", "to av 6"]
)
def test_a_number_in_words_is_part_of_a_share(entry):
    assert [reading.value for reading in read(entry) if not reading.sense] == [pytest.approx(1 / 3)]


def test_a_number_behind_a_bracket_may_be_a_lost_exponent():
    with pytest.raises(BadValue, match="exponent"):
        read("1-(5/6)4")


def test_an_option_is_named_by_its_words_or_its_letter():
    charts = ["Chart A", "Chart B", "Chart C"]
    for entry in ("C", "c)", "(C)", "chart  c"):
        assert [reading.value for reading in read_option(entry, charts)] == [3]
    assert read_option("D", charts) == read_option("A", ["No", "A fair die"]) == []


@pytest.mark.parametrize(
    ("kind", "entry", "correct", "counted"),
    [
        ("trials-for-several", "min. 25 people", True, True),
        ("trials-for-several", "25 petition signs", True, True),
        ("trials-for-several", "max 25", False, True),
        ("trials-for-several", "25 tops", False, False),
        ("one-path", "⅔³×⅓", True, True),
        ("one-path", "2/3^3*1/3", False, False),
        ("one-path", "9.88x10-2", False, False),
        ("one-path", "eight in 81", True, True),
        ("one-path", "0.099/9.9%", True, True),
        ("standard-deviation", "18.9^½", True, True),
        ("tails-at-most-half", "17-35", True, True),
        ("tails-at-most-half", "18-35", False, True),
        ("switch-to-ones", "til 7", True, True),
        ("switch-to-ones", "up to 7", False, True),
        ("trials-for-several", "til 25", False, True),
        ("which-chart", "C", True, True),
    ],
)
def test_what_an_exercise_makes_of_it(kind, entry, correct, counted):
    result = pe.Exercise.draw(kind, seed=1).check(entry)
    assert (result.correct, result.counted) == (correct, counted)
