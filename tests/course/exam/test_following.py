"""Pupils who slip, round, read tables and copy printed values, played through every story.

They work from the printed question, with scipy and formulas of their own.
"""

import re
from decimal import ROUND_HALF_UP, Decimal
from math import sqrt
from random import Random

import pytest
from scipy import special

import perudo_edu as pe
from perudo_edu.course.pages import question_named, stories
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.text import language
from tests.course.exam import test_answers as solved
from tests.course.exam.test_answers import asked, numbers

SEEDS, PUPILS = range(6), 12


def to_places(value, places):
    return float(Decimal(f"{value:.12f}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


def to_figures(value, figures):
    return to_places(value, max(figures - 1 - Decimal(value).adjusted(), 0))


HABITS = {
    "all digits": lambda value: value,
    "three figures": lambda value: to_figures(value, 3),
    "four figures": lambda value: to_figures(value, 4),
    "four places": lambda value: to_places(value, 4),
}


class Pupil:
    """Gets at most one part wrong, may leave one blank, and otherwise works soundly."""

    def __init__(self, told, rng):
        self.rng, self.entries, self.trivial = rng, {}, False
        self.tasks = {part.letter: part.task for part in told.parts if part.task}
        self.keeps = HABITS[rng.choice(list(HABITS))]
        self.uses_tables = rng.random() < 0.5
        self.slip, self.blank = (rng.choice([*self.tasks, None]) for _ in range(2))
        if self.slip == self.blank:
            self.blank = None

    def answers(self, letter, value):
        """Write an answer down, and return the value to go on with."""
        task, rng = self.tasks[letter], self.rng
        is_chance = "percentage" in task.rounding
        places = sum(numbers(task.rounding)) + 2 * is_chance
        if letter == self.slip:
            factor = rng.choice((rng.uniform(0.9, 1.1), rng.uniform(0.4, 2)))
            value = value * factor if places else value + rng.choice((-1, 1))
            by_chance = task.check(to_places(value, places))
            if by_chance.correct or by_chance.mistake:  # then its other digits are taken as known
                value = to_places(value, places)
        self.trivial |= is_chance and not 0.002 < value < 0.998
        written = to_places(value, places)
        if letter != self.blank:
            self.entries[letter] = f"{written:.{places}f}"
        printed = map(float, re.findall(r"\d+\.\d+", task.solution[-2]))
        copied = [shown for shown in printed if shown == to_places(value, len(str(shown)) - 2)]
        unslipped = self.slip is None or self.slip > letter
        return rng.choice([written, self.keeps(value), *(copied if unslipped else ())])

    def decides(self, letter, rejects):
        self.answers(letter, 1 if rejects else 2)

    def at_most(self, k, n, p):
        value = special.bdtr(k, n, p)
        return to_places(value, 4) if self.uses_tables else value

    def terms(self, counts, n, p):
        return sum(self.keeps(special.comb(n, k) * p**k * (1 - p) ** (n - k)) for k in counts)

    def above(self, z):
        if self.uses_tables:
            return 1 - to_places(special.ndtr(to_places(z, 2)), 4)
        return 1 - self.keeps(special.ndtr(z))

    def spread(self, values, chances, mean):
        pairs = list(zip(values, chances, strict=True))
        variance = sum(p * value**2 for value, p in pairs) - mean**2
        if variance <= 0 or self.rng.random() < 0.5:
            variance = sum(p * (value - mean) ** 2 for value, p in pairs)
        return sqrt(self.keeps(variance))


def cracked_tiles(pupil, text, a, b, c):
    returned = pupil.answers("a", 1 - pupil.terms((0, 1), *numbers(text)))
    boxes, k = asked(b)
    pupil.answers("b", pupil.terms(range(k + 1), boxes, returned))
    pupil.answers("c", asked(c)[0] * returned)


def school_trip(pupil, text, a, c):
    (size, hits, n), (days, k) = numbers(text), asked(c)
    ways = special.comb(hits, 2) * special.comb(size - hits, n - 2)
    two = pupil.answers("a", ways / special.comb(size, n))
    pupil.answers("c", 1 - pupil.terms(range(k), days, two))


def door_to_door(pupil, text, a, b, c, d):
    (p,), (price, fares) = numbers(text), asked(d)
    pupil.answers("a", (1 - p) ** (asked(a)[0] - 1) * p)
    pupil.answers("b", 1 / p)
    pupil.answers("d", price * pupil.answers("c", asked(c)[0] * p) - fares)


def wheel_at_the_fair(pupil, text, a, b, c, d):
    sectors, price = numbers(text)
    pupil.answers("a", 1 - pupil.terms(range(3), *asked(a), 1 / sectors))
    pupil.answers("d", price * pupil.answers("c", solved.fewest(1 / sectors, *asked(c))))


def new_menu(pupil, text, a, b, c, d):
    p, _, n, half = numbers(text)
    edges = {}
    for k in range(n + 1):
        edges["a", k], edges["b", k + 1] = special.bdtr(k, n, p), special.bdtrc(k, n, p)

    def edge(letter):
        tails = {k: tail for (side, k), tail in edges.items() if side == letter}
        allowed = [k for k in tails if "as near" in text or tails[k] <= half]
        return int(pupil.answers(letter, min(allowed, key=lambda k: abs(tails[k] - half))))

    low, high = edge("a"), edge("b")
    tails = pupil.at_most(low, n, p), 1 - pupil.at_most(high - 1, n, p)
    pupil.answers("c", sum(map(pupil.keeps, tails)))
    pupil.decides("d", not low < asked(d)[0] < high)


def overbooked_ferry(pupil, text, a, b, c, d):
    seats, n, p = numbers(text)
    mean = pupil.answers("a", n * p)
    sd = pupil.answers("b", sqrt(pupil.keeps(pupil.rng.choice((mean, n * p)) * (1 - p))))
    z = pupil.answers("c", (seats + 0.5 - mean) / sd)
    pupil.answers("d", pupil.above(z))


def canoes_for_hire(pupil, text, a, b, c, d):
    hours, chances = ([float(cell) for cell in row[1:]] for row in a.wording.table)
    fixed, rate = asked(c)
    mean = pupil.answers("a", sum(k * p for k, p in zip(hours, chances, strict=True)))
    sd = pupil.answers("b", pupil.spread(hours, chances, mean))
    mean_bill = pupil.answers("c", fixed + rate * mean)
    bills = [fixed + rate * k for k in hours]
    afresh = sqrt(sum(p * (bill - mean_bill) ** 2 for bill, p in zip(bills, chances, strict=True)))
    pupil.answers("d", pupil.rng.choice((rate * sd, rate * sd, afresh)))


def shooting_range(pupil, text, a, b, c):
    series, k = asked(b)
    stairs = [to_places(height, 2) for height in solved.heights(a.wording.charts[0])]
    pupil.answers("b", series * pupil.answers("a", stairs[k] - stairs[k - 1]))


def tree_nursery(pupil, text, a, b, d):
    p, n, k = numbers(text)
    pupil.decides("b", pupil.answers("a", pupil.at_most(k, n, p)) <= asked(b)[0])


def played(story, seeds, pupils):
    for seed in seeds:
        told = PosedQuestion(language(), story, seed)
        for number in range(pupils):
            pupil = Pupil(told, Random(f"{story.name} {seed} {number}"))
            globals()[story.name.replace("-", "_")](pupil, told.text, *pupil.tasks.values())
            if not pupil.trivial:
                yield told, pupil


def marked(told, entries):
    return {result.letter: result for result in told.mark(entries)}


@pytest.mark.parametrize("story", stories(), ids=lambda story: story.name)
def test_sound_working_loses_marks_only_where_it_slipped(story):
    followed = 0
    for told, pupil in played(story, SEEDS, PUPILS):
        results = marked(told, pupil.entries)
        for letter in pupil.entries.keys() - {pupil.slip}:
            result = results[letter]
            assert result.earned == result.marks, (told.seed, letter, pupil.entries)
            if result.outcome == "followed":
                followed += 1
                assert pupil.slip is not None and pupil.slip < letter
    assert followed


@pytest.mark.parametrize("story", stories(), ids=lambda story: story.name)
def test_an_answer_a_little_off_earns_nothing_after_right_ones(story):
    for seed in SEEDS:
        told = PosedQuestion(language(), story, seed)
        tasks = {part.letter: part.task for part in told.parts if part.task}
        key = {letter: task.shown_answer for letter, task in tasks.items()}
        for letter, task in tasks.items():
            for factor in (0.94, 1.06):
                assert not marked(told, key | {letter: str(task.answer * factor)})[letter].earned


@pytest.mark.parametrize(
    ("name", "seed", "entries", "outcome"),
    [
        ("overbooked-ferry", 2, {"c": "1.68", "d": "4.7%"}, "followed"),
        ("overbooked-ferry", 44, {"a": "211", "b": "5.63"}, "followed"),
        ("canoes-for-hire", 111, {"b": "1.22", "d": "7.33"}, "right"),
    ],
)
def test_the_last_entry_earns_its_marks(name, seed, entries, outcome):
    results = marked(PosedQuestion(language(), question_named(name), seed), entries)
    assert results[max(entries)].outcome == outcome


@pytest.mark.parametrize("kind", ["normal-area", "corrected-area"])
def test_the_printed_table_of_phi_leads_to_a_right_answer(kind):
    for seed in range(25):
        task, z = pe.Exercise.draw(kind, seed), solved.z(pe.Exercise.draw(kind, seed))
        zs, areas = ([float(cell) for cell in row[1:]] for row in task.wording.table)
        listed = areas[zs.index(to_places(abs(z), 2))]
        area = listed if (z < 0) == ("≥" in task.question) else 1 - listed
        assert task.check(f"{area:.4f}").correct, task
        assert task.check(f"{1 - area:.4f}").correct is False, task
