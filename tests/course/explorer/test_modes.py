"""The explorer's test, solver and simulation, against scipy."""

from fractions import Fraction
from itertools import product
from urllib.parse import urlencode

import numpy as np
import pytest
from scipy.stats import binom, chisquare

import perudo_edu as pe
from perudo_edu.course.explorer.simulating import results
from perudo_edu.course.explorer.solving import Case, solve
from tests.screen import Screen


def linked(query, lang="en"):
    screen = Screen.of("explorer", "explorer", lang)
    screen.activity.handle({"restore": None, "query": query})
    return screen


def figures(screen):
    return [" ".join(dd.get_text().split()) for dd in screen.soup.select(".pe-stats dd")]


@pytest.mark.parametrize("side", ["more", "fewer", "either"])
@pytest.mark.parametrize(("n", "p", "k", "truth"), [(60, 1 / 6, 14, 0.2), (900, 0.4, 338, 0.38)])
def test_a_test_has_scipys_region_size_power_and_p_value(side, n, p, k, truth):
    screen = linked(f"mode=test&side={side}&n={n}&p={p}&k={k}&truth={truth}&level=0.1")
    counts, share = np.arange(n + 1), 0.05 if side == "either" else 0.1
    low = counts[(binom.cdf(counts, n, p) <= share) & (side != "more")]
    high = counts[(binom.sf(counts - 1, n, p) <= share) & (side != "fewer")]
    region = [f"X ≤ {k}" for k in low[-1:]] + [f"X ≥ {k}" for k in high[:1]]
    tails = {"fewer": binom.cdf(k, n, p), "more": binom.sf(k - 1, n, p)}
    size, power = (binom.pmf([*low, *high], n, chance).sum() for chance in (p, truth))
    expected = size, power, tails.get(side, 2 * min(tails.values()))
    assert figures(screen) == [" or ".join(region), *(f"{v:.2%}" for v in expected)]
    assert ("do not reject" in screen.text) == (k not in [*low, *high])
    assert f" {size:.4f}. The power" in screen.at(".pe-working")


@pytest.mark.parametrize(("unknown", "tail"), list(product("nkp", ["at-least", "at-most"])))
@pytest.mark.parametrize("given", [(20, 8, "1/3"), (10, 1, "1/6"), (50_000, 3, "1/10000")])
def test_a_solution_is_enough_and_its_neighbour_is_not(unknown, tail, given):
    def chance(n, k, p):
        return binom.sf(k - 1, n, float(p)) if tail == "at-least" else binom.cdf(k, n, float(p))

    n, k, p = given
    found, step = solve(unknown, Case(n, k, Fraction(p)), tail, Fraction(9, 10))
    beyond = found._replace(**{unknown: getattr(found, unknown) + step})
    assert chance(*beyond) < 0.9 <= chance(*found)
    screen = linked(f"mode=solve&unknown={unknown}&tail={tail}&n={n}&k={k}&p={p}")
    assert float(figures(screen)[0].replace(",", "")) == float(getattr(found, unknown))


def test_at_least_one_hit_is_also_solved_by_logarithms():
    screen = linked("mode=solve&k=1&p=1/6&target=95%25")
    assert figures(screen)[0] == "17"
    assert "ln(0.05) ÷ ln(5/6) ≈ 16.43" in screen.text


@pytest.mark.parametrize(("n", "p"), [(20, 1 / 3), (1_000_000, 0.5), (1_000_000, 2e-6)])
def test_runs_follow_the_distribution(n, p):
    hits = results(pe.Binomial(n, p), 20_000, 1)
    edges = np.unique(binom.ppf([0.1, 0.3, 0.5, 0.7, 0.9], n, p))
    expected = np.diff([0, *binom.cdf(edges, n, p), 1]) * len(hits)
    assert chisquare(np.bincount(np.searchsorted(edges, hits)), expected).pvalue > 0.01


def test_a_link_brings_back_the_same_runs_and_more_runs_keep_the_earlier():
    screen = linked("mode=simulate").click("Start again").click("Add 100")
    first = screen.at(".pe-working li")
    screen.click("Add 10,000")
    assert figures(screen)[0] == "10,100" and screen.at(".pe-working li") == first
    assert linked(urlencode(screen.activity.query())).text == screen.text


def test_a_link_without_a_mode_asks_for_a_chance_whatever_was_stored():
    screen = linked("mode=test")
    screen.activity.handle({"restore": screen.activity.snapshot(), "query": "n=60&p=1/6&k=16"})
    assert figures(screen)[0] == f"{binom.sf(15, 60, 1 / 6):.4f}"


@pytest.mark.parametrize(("n", "p", "k"), list(product([0, 3], ["0", "1/2", "1"], [0, 1, 3, 7])))
def test_edge_cases_draw(n, p, k):
    modes = ["mode=simulate", *(f"mode=test&side={side}" for side in ("more", "fewer", "either"))]
    modes += [f"mode=solve&unknown={u}&tail=at-{t}" for u in "nkp" for t in ("least", "most")]
    for mode in modes:
        screen = linked(f"{mode}&n={n}&p={p}&k={k}")
        assert not screen.activity.problems and screen.at(".pe-status")


@pytest.mark.parametrize(
    ("mode", "name", "label"),
    [("test", "level", "Significance level"), ("solve", "target", "With a chance of at least")],
)
def test_a_chance_of_one_is_refused_with_its_label_and_what_was_typed(mode, name, label):
    screen = linked(f"mode={mode}").set(name, "100%")
    assert screen.at(".pe-alerts").startswith(f"{label}: “100%” will not do.")


@pytest.mark.parametrize("side", ["more", "fewer", "either"])
@pytest.mark.parametrize(("n", "p"), [(20, 1 / 2), (60, 1 / 6), (900, 0.9), (100_000, 0.001)])
def test_the_power_is_for_a_p_on_the_suspected_side_until_one_is_typed(side, n, p):
    screen = linked(f"mode=test&side={side}&n={n}&p={p}")
    truth = float(screen.soup.select_one("[data-set=truth]")["placeholder"])
    assert {"more": truth > p, "fewer": truth < p, "either": truth != p}[side]
    suggested = figures(screen)
    assert 30 < float(suggested[2].rstrip("%")) < 99
    assert figures(linked(urlencode(screen.activity.query()))) == suggested
    assert figures(screen.set("truth", str(truth))) == suggested
    assert figures(screen.set("truth", str(p)))[2] == suggested[1]
    assert figures(screen.set("truth", "")) == suggested
