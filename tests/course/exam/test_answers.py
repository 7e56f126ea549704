"""Lessons 11 and 12, solved from the numbers in each printed question with scipy."""

import re
from itertools import combinations, count, product

import pytest
from scipy import optimize, stats

import perudo_edu as pe
from perudo_edu.course.pages import stories
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.text import language

B = stats.binom
SEEDS = range(8)


def numbers(text):
    found = re.findall(r"(?<![\w.])(\d+(?:\.\d+)?)(%?)", text)
    return [float(n) / 100 if percent else float(n) if "." in n else int(n) for n, percent in found]


def asked(task):
    return numbers(task.wording.question)


def chance_of(words, n, p):
    k = numbers(words)[0]
    if "at least" in words:
        return B.sf(k - 1, n, p)
    return B.cdf(k, n, p) if "at most" in words else B.pmf(k, n, p)


def table_of(task):
    values, chances = ([float(cell) for cell in row[1:]] for row in task.wording.table)
    return stats.rv_discrete(values=(values, chances))


def heights(chart):
    return chart.figure["data"][0]["y"]


def only(options):
    (place,) = [place for place, fits in enumerate(options, start=1) if fits]
    return place


def event_named(task, n, p):
    expression = task.wording.question.partition("has the chance")[2]
    ks = [int(k) for k in re.findall(r"C\(\d+, (\d+)\)", expression)]
    counts = set(range(n + 1)) - set(ks) if expression.startswith(" 1 −") else set(ks)

    def meant(label):
        k = numbers(label)[0]
        return set(range(k, n + 1) if "at least" in label else range(k + 1))

    return only(meant(label) == counts for label in task.options)


def chart_named(task, n, p):
    table = pytest.approx(B.pmf(range(n + 1), n, p))
    return only(heights(chart) == table for chart in task.wording.charts)


def step(task, k):
    stairs = heights(task.wording.charts[0])
    n = len(stairs) - 1
    p = 1 - stairs[0] ** (1 / n)
    assert stairs == pytest.approx(B.cdf(range(n + 1), n, p))
    return round(B.pmf(k, n, p), 2)


def fewest(p, k, target):
    return next(n for n in count(1) if B.sf(k - 1, n, p) >= target)


def least_p(n, k, target):
    return optimize.brentq(lambda p: B.sf(k - 1, n, p) - target, 0, 1)


def edge(text, n, p, half, upper):
    tails = {k: B.sf(k - 1, n, p) if upper else B.cdf(k, n, p) for k in range(n + 1)}
    if "as near as possible" in text:
        return min(tails, key=lambda k: abs(tails[k] - half))
    return max((k for k in tails if tails[k] <= half), key=tails.get)


def region_edge(task):
    p, _, n, level, half = asked(task)
    assert half == level / 2
    return edge(task.question, n, p, half, "upper" in task.question)


def z(task):
    n, p, k = asked(task)
    shift = 0 if "without" in task.question else -0.5 if "≥" in task.question else 0.5
    return (k + shift - B.mean(n, p)) / B.std(n, p)


def area(task):
    listed, areas = ([float(cell) for cell in row[1:]] for row in task.wording.table)
    assert abs(round(z(task), 2)) in listed
    assert areas == pytest.approx(stats.norm.cdf(listed), abs=5.1e-5)
    return stats.norm.sf(z(task)) if "≥" in task.question else stats.norm.cdf(z(task))


def gain(task):
    a, n, b = asked(task)
    side = 1 if "You pay" in task.question else -1
    gains = [side * (b * k - a) for k in range(n + 1)]
    return stats.rv_discrete(values=(gains, B.pmf(range(n + 1), n, 1 / 3)))


def two_stages(task):
    n, needed, rounds, _ = asked(task)
    return chance_of(task.question.partition("chance that")[2], rounds, B.sf(needed - 1, n, 1 / 3))


def conclusion(task):
    p, level, n, k, shown = asked(task)
    value = stats.binomtest(k, n, p, "greater").pvalue
    assert shown == pytest.approx(value, abs=5e-4)
    opening = "There is evidence" if value < level else "There is not enough"
    return only(label.startswith(opening) for label in task.options)


def reason(task):
    clues = {"flu": "infect", "darts": "improves", "sixes": "not fixed", "left-handed": "so large"}
    (clue,) = [clue for word, clue in clues.items() if word in task.wording.question]
    return only(clue in label for label in task.options)


def far_tail(task, p, n, k):
    side = 1 if "at least" in task.question else -1
    edge = k if "without" in task.question else k - side / 2
    away = side * (edge - B.mean(n, p)) / B.std(n, p)
    listed, areas = ([float(cell) for cell in row[1:]] for row in task.wording.table)
    assert 1 - areas[listed.index(round(away, 2))] == pytest.approx(task.answer, abs=5e-5)
    assert stats.norm.sf(away) < 0.01
    return stats.norm.sf(away)


def root_asked(task, gap, peak):
    return optimize.brentq(gap, *((peak, 1) if "larger" in task.question else (0, peak)))


def score(task, n, won, lost, p, needed):
    return sum(B.pmf(k, n, p) for k in range(n + 1) if won * k - lost * (n - k) >= needed)


def paths(n, p, k, fits):
    """Every path of n shots is tried, written with H for a hit."""
    every = map("".join, product("Hm", repeat=n))
    return sum(p**k * (1 - p) ** (n - k) for path in every if path.count("H") == k and fits(path))


KINDS = {
    "first-hit": lambda task, k: stats.geom.pmf(k, 1 / 3 if "four" in task.question else 1 / 6),
    "long-wait": lambda task, p, k: stats.geom.sf(k, p),
    "mean-wait": lambda task, p: stats.geom.mean(p),
    "without-replacement": lambda task, red, blue, n, k: stats.hypergeom.pmf(k, red + blue, red, n),
    "table-mean": lambda task: table_of(task).mean(),
    "table-spread": lambda task: table_of(task).std(),
    "scaled-mean": lambda task, *_: gain(task).mean(),
    "scaled-spread": lambda task, *_: gain(task).std(),
    "z-value": lambda task, *_: z(task),
    "normal-area": lambda task, *_: area(task),
    "corrected-area": lambda task, *_: area(task),
    "name-the-event": lambda task, n, p, *_: event_named(task, n, p),
    "cumulative-chart": step,
    "which-chart": chart_named,
    "two-stages": lambda task, *_: two_stages(task),
    "trials-for-several": lambda task, *given: fewest(*given),
    "chance-for-several": lambda task, *given: least_p(*given),
    "tails-at-most-half": lambda task, *_: region_edge(task),
    "tails-nearest-half": lambda task, *_: region_edge(task),
    "actual-size": lambda task, p, _, n, level, low, high: B.cdf(low, n, p) + B.sf(high - 1, n, p),
    "judge-the-model": lambda task, _: reason(task),
    "conclude-in-context": lambda task, *_: conclusion(task),
    "at-least-without-replacement": lambda task, hits, misses, n, k: stats.hypergeom.sf(
        k - 1, hits + misses, hits, n
    ),
    "far-tail": far_tail,
    "p-from-mean": lambda task, n, mean: optimize.brentq(lambda p: B.mean(n, p) - mean, 0.01, 0.99),
    "p-from-spread": lambda task, n, sd: root_asked(task, lambda p: B.std(n, p) - sd, 0.5),
    "p-from-exact-count": lambda task, n, k, target: root_asked(
        task, lambda p: B.pmf(k, n, p) - target, k / n
    ),
    "score-threshold": score,
    "hits-in-a-row": lambda task, n, p, k: paths(n, p, k, lambda path: "H" * k in path),
    "hits-in-given-places": lambda task, n, p, first, k: paths(
        n, p, k, lambda path: path.startswith("H" * first)
    ),
}


@pytest.mark.parametrize("kind", pe.Exercise.kinds(11) + pe.Exercise.kinds(12))
def test_each_kind(kind):
    for seed in SEEDS:
        task = pe.Exercise.draw(kind, seed)
        assert task.answer == pytest.approx(KINDS[kind](task, *asked(task)), abs=1e-9), task


def test_a_far_tail_needs_all_four_decimals_of_the_table():
    for seed in range(40):
        task = pe.Exercise.draw("far-tail", seed)
        in_full, cut_short = round(task.answer, 4), round(task.answer, 3)
        assert task.check(f"{in_full:.2%}").correct
        if abs(cut_short - task.answer) > 0.00015:  # more than a table’s last digit
            assert not task.check(f"{cut_short:.1%}").correct, task


def cracked_tiles(text, a, b, c):
    returned = B.sf(1, *numbers(text))
    boxes, k = asked(b)
    return returned, B.cdf(k, boxes, returned), asked(c)[0] * returned


def school_trip(text, a, c):
    (size, hits, n), (days, k) = numbers(text), asked(c)
    teams = [sum(pupil < hits for pupil in team) for team in combinations(range(size), n)]
    two = teams.count(2) / len(teams)
    return two, B.sf(k - 1, days, two)


def door_to_door(text, a, b, c, d):
    (p,), (price, fares) = numbers(text), asked(d)
    sales = B.mean(*asked(c), p)
    return stats.geom.pmf(*asked(a), p), stats.geom.mean(p), sales, price * sales - fares


def wheel_at_the_fair(text, a, b, c, d):
    sectors, price = numbers(text)
    spins = fewest(p := 1 / sectors, *asked(c))
    return B.sf(2, *asked(a), p), event_named(b, asked(b)[0], p), spins, spins * price


def new_menu(text, a, b, c, d):
    p, _, n, half = numbers(text)
    low, high = (edge(text, n, p, half, upper) for upper in (False, True))
    decision = d.options.index("Do not reject H₀" if low < asked(d)[0] < high else "Reject H₀")
    return low, high, B.cdf(low, n, p) + B.sf(high - 1, n, p), decision + 1


def overbooked_ferry(text, a, b, c, d):
    seats, n, p = numbers(text)
    mean, sd = B.mean(n, p), B.std(n, p)
    return mean, sd, (seats + 0.5 - mean) / sd, stats.norm.sf(seats + 0.5, mean, sd)


def canoes_for_hire(text, a, b, c, d):
    hours, (fixed, rate) = table_of(a), asked(c)
    bill = stats.rv_discrete(values=(fixed + rate * hours.xk, hours.pk))
    return hours.mean(), hours.std(), bill.mean(), bill.std()


def shooting_range(text, a, b, c):
    series, k = asked(b)
    return step(a, *asked(a)), series * step(a, k), chart_named(c, *asked(c))


def tree_nursery(text, a, b, d):
    p, n, k = numbers(text)
    value = stats.binomtest(k, n, p, "less").pvalue
    decision = b.options.index("Reject H₀" if value < asked(b)[0] else "Do not reject H₀")
    return value, decision + 1, least_p(*asked(d))


@pytest.mark.parametrize("story", stories(), ids=lambda story: story.name)
def test_each_part_of_each_story(story):
    solve = globals()[story.name.replace("-", "_")]
    for seed in SEEDS:
        told = PosedQuestion(language(), story, seed)
        tasks = [part.task for part in told.parts if part.task]
        assert [task.answer for task in tasks] == pytest.approx(solve(told.text, *tasks), abs=1e-9)
