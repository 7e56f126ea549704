"""The workshops as a reader meets them: their shape, their solutions and their wrong attempts."""

import json
import re
from ast import literal_eval
from base64 import b64decode
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

import perudo_edu as pe
from notebooks.source import build, saved
from perudo_edu.course.pages import LESSONS, PAGES
from perudo_edu.text import language, languages
from tests.notebooks.reader import lab_cells, tasks

#: By lesson and task: a piece of the solution, what a reader writes instead, and the feedback.
WRONG = {
    "01-rules": {
        "task": [(" + table.count(1)", "", "jokers"), ("table.count(3) + ", "", "real threes")],
        "hidden": [
            ("cups[1:]", "cups", "includes your own"),
            ("cups[1:]", "cups[0]", "own cup alone"),
            (" | (hidden == 1)", "", "jokers"),
            (".sum()", "", "row of values"),
        ],
        "loser": [
            (">=", ">", "exactly that many"),
            (">=", "==", "more than that many"),
            (">=", "<", "other way round"),
            ("count(dice, face)", "(dice == face).sum()", "jokers"),
            ("count(dice, face)", "(dice == face).sum() + (dice == 1).sum()", "only once"),
            ("count(dice,", "count(cups,", "never uses <code>dice"),
            ("count(dice, face)", "count", "brackets after its name"),
            ('"bidder"', "bidder", "NameError"),
            ('    else:\n        return "bidder"', "", "must end in a"),
        ],
    },
    "02-how-many": {
        "task": [
            (" / len(rolls)", "", "Divide it"),
            ("4) + rolls.count(1", "4 and 1", "one face at a time"),
            ("(rolls.count(4) + rolls.count(1))", "rolls.count(4) + rolls.count(1)", "brackets"),
        ],
        "count-hits": [
            ("axis=1", "", "all the throws together"),
            ("axis=1", "axis=0", "columns"),
            (" | (throws == 1)", "", "jokers"),
            ("|", "or", "Between arrays"),
            ("(axis=1)", "", "brackets after its name"),
            ("hits.sum(axis=1)", "throws.count(face)", "Only lists"),
        ],
        "no-hit": [
            (", 10)", ", 20)", "20 dice"),
            (" | (small == 1)", "", "jokers"),
            ("== 0", "> 0", "complement"),
            ("mean", "sum", "never above 1"),
        ],
    },
    "03-exactly": {
        "ways": [("== 3", ">= 3", "or more"), ("3).sum()", "3).mean()", "a share")],
        "task": [("comb(10, 4) * ", "", "one path"), ("comb(", "100 * comb(", "per cent")],
        "exactly": [
            ("comb(n, k) * ", "", "one path"),
            (" * (1 - p) ** (n - k)", "", "misses need"),
            ("(n - k)", "n - k", "brackets in a power"),
            ("(1 - p)", "1 - p", "needs brackets before"),
            ("p**k * (1 - p)", "(1 - p)**k * p", "swapped"),
            ("p**k * (1 - p)", "(1 / 3)**k * (2 / 3)", "only for p = 1/3"),
            ("**", "^", "power as"),
            (" * (1", "(1", "missing before a bracket"),
            ("return ", "return 100 * ", "per cent"),
        ],
    },
    "04-at-least": {
        "task": [
            ("46", "45", "leaves out 45"),
            ("46:", ":46", "complement"),
            ("46:", "46:47", "single bar"),
        ],
        "between": [
            ("high + 1", "high", "<code>high</code> is missing"),
            ("[low ", "[low + 1 ", "<code>low</code> is missing"),
            (".sum()", "", "row of values"),
            (
                "chances[low : high + 1].sum()",
                "chances.cumsum()[high] - chances.cumsum()[low - 1]",
                "Place -1",
            ),
        ],
        "nine-fives": [
            ("7:", "9:", "own cup"),
            ("7:", "8:", "joker counts"),
            ("15", "20", "not hidden"),
        ],
    },
    "05-mean": {
        "sigma": [
            ("np.sqrt", "", "variance"),
            ("(1 - p)", "1 - p", "no brackets"),
            ("np.sqrt(n * p * (1 - p))", "(n * p * (1 - p)) ** 1 / 2", "only halves"),
            ("np.sqrt(n * p * (1 - p))", "np.sqrt(n) * p * (1 - p)", "under the root"),
        ],
        "how-far": [
            ("np.sqrt", "", "by the variance"),
            ("(125 - 600 / 6)", "125 - 600 / 6", "in brackets"),
        ],
        "task": [("130, 170", "140, 160", "one standard"), ("130, 170", "131, 169", "both ends")],
    },
    "06-decide": {
        "gain": [
            ("-1,", "0,", "lose a coin"),
            ("1 / 6", "1 / 3", "no jokers"),
            ("pe.Binomial(3, 1 / 6).table()", "[0.25] * 4", "not equally"),
        ],
        "task": [("1 / 3", "1 / 6", "jokers")],
        "largest-k": [
            ("(k + 1)", "(k)", "the one before"),
            ("return k", "return k - 1", "too early"),
            ("        k = k + 1\n", "        k = k + 1\n        return k\n", "Indent"),
        ],
    },
    "07-loaded-die": {
        "too-few": [
            ("<=", "<", "includes the count"),
            ("<=", ">=", "wrong tail"),
            ("mean", "sum", "number of dice"),
            ("(counts <= seen)", "counts <= seen", "Are brackets missing"),
        ],
        "slips": [
            ("< 16", ">= 16", "the power"),
            ("< 16", "<= 16", "16 itself"),
            ("0.3", "1 / 6", "own chance"),
        ],
        "task": [("2 * ", "", "one tail"), ("61", "62", "includes the count")],
    },
    "08-bayes": {
        "two-hits": [
            ("[raised]", "", "all the deals"),
            ("[raised]", "[good]", "bluffs included"),
            ("== 2", ">= 1", "at least one"),
        ],
        "bayes": [
            (" / (wanted + other)", "", "one path"),
            ("(1 - before) * ", "", "other path"),
            ("(wanted + other)", "wanted + other", "brackets"),
            ("return wanted", "return other", "complement"),
        ],
        "task": [
            ("at_least(2)", "at_least(1)", "two hits, not one"),
            ("at_least(2)", "exactly(2)", "exactly two hits"),
            ("= strong /", "= pe.Binomial(5, 1 / 3).exactly(2) /", "exactly two hits"),
            ("at_least(2)", "at_least(3)", "two itself"),
            ("at_least(2)", "at_most(2)", "at most two"),
            ("1 / 3", "1 / 6", "jokers"),
        ],
        "bold": [
            ("paths[2] / paths.sum()", "shares[2]", "is the prior"),
            ("paths[2] / paths.sum()", "fits[2]", "is the likelihood"),
            ("paths[2] / paths.sum()", "5 / 9", "share of bluffs"),
            (" / paths.sum()", "", "one path"),
            ("shares * fits", "fits", "leaves out the prior"),
            ("paths[2]", "paths[1]", "middle rate"),
            ("paths[2]", "paths", "row of values"),
            ("pe.Binomial(9, rate).exactly(5)", "rate**5", "without a bluff"),
            ("exactly(5)", "exactly(4)", "swapped"),
        ],
    },
    "09-bluffing": {
        "games": [(" / 2", "", "2 is missing"), ("0.5 * 0.5 / (0.02 / 2) ** 2", "500", "25 times")],
        "is-stronger": [
            ("share - ", "share + ", "upper end"),
            (" - margin(share, games)", "", "can be luck"),
        ],
        "task": [
            ("raises[np.argmax(chances)]", "raises[0]", "safe raise"),
            ("raises[np.argmax(chances)]", "max(chances)", "not a move"),
        ],
    },
    "10-history": {
        "royal": [
            ("&", "|", "Both must hold"),
            ("==", ">=", "three kings"),
            ("sum", "mean", "share"),
        ],
        "orders": [
            ("set(", "list(", "only once"),
            ("set(permutations(roll))", "list(permutations(set(roll)))", "throws away"),
        ],
        "task": [("at_least", "exactly", "exactly one"), ("(3,", "(2,", "two dice")],
    },
    "11-neighbours": {
        "first-hit": [("(k - 1)", "k", "one miss too many"), (") * p", ") * p * k", "anywhere")],
        "bag": [(" * comb(20, 3)", "", "chosen too")],
        "task": [
            ("3 * cup.sd", "-4 + 3 * cup.sd", "fixed amount"),
            ("3 * cup", "9 * cup", "variance"),
        ],
    },
    "12-exam": {
        "task": [("(10, p)", "(10, 0.1)", "single item"), ("at_most", "exactly", "single bar")],
        "search": [("at_least(3)", "at_least(2)", "two sixes"), ("0.95", "0.9", "target")],
        "size": [("at_least(upper)", "at_least(upper + 1)", "belongs to the upper tail")],
    },
}


@pytest.mark.parametrize("slug", [*(lesson.slug for lesson in LESSONS), "own-dashboard"])
@pytest.mark.parametrize("lang", languages())
def test_a_workshop_is_short_cells_that_can_be_read_before_they_are_run(slug, lang):
    code = [cell for cell in lab_cells(slug, lang) if cell["cell_type"] == "code"]
    steps = [cell for cell in code if cell["outputs"]]
    assert len(steps) >= 8
    assert max(len(cell["source"].splitlines()) for cell in code) <= 12
    assert [c["source"] for c in code[1:] if not c["outputs"] and "page." not in c["source"]] == []
    pictures = [
        o["data"]["image/png"]
        for c in steps
        for o in c["outputs"]
        if "image/png" in o.get("data", ())
    ]
    assert pictures
    assert all(len(Image.open(BytesIO(b64decode(png))).getcolors(99_999)) > 20 for png in pictures)
    assert (build.BUILT / lang / f"{slug}.ipynb").stat().st_size < 150_000


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
def test_solutions_are_right_and_typical_attempts_have_their_mistake_named(slug):
    found = tasks(slug)
    assert len(found) >= 3
    assert set(found) == set(PAGES[slug].workshop().TASKS) == set(WRONG[slug])
    assert any(task.starter.startswith("def ") for task in found.values())
    for name, task in found.items():
        assert "three dots" in task.run(task.starter)
        assert "pe-good" in task.run(task.solution), name
        for old, new, feedback in WRONG[slug][name]:
            said = task.altered(old, new)
            assert feedback in said and "pe-good" not in said, (name, new)
        if task.starter.startswith("def ") and name != "task":
            printing = re.sub(r"return (.+)", r"print(\1)", task.solution)
            assert "in place of <code>print" in task.run(printing)


@pytest.mark.parametrize(
    ("slug", "name", "change"),
    [
        ("01-rules", "task", "table = [3, 3, 1, 2, 5] * 4"),
        ("01-rules", "hidden", "cups = pe.roll(5, times=40, seed=1)"),
        ("02-how-many", "task", "rolls = Random(5).choices([1, 2, 3, 4, 5, 6], k=60)"),
        ("10-history", "royal", "rolls = rolls[::7]; kings = kings[::7]"),
        ("08-bayes", "two-hits", "raised = good | (mood < 0.1)"),
        ("08-bayes", "two-hits", "raised = (good & (mood < 0.6)) | (mood < 0.5)"),
    ],
)
def test_a_task_is_marked_on_the_data_as_the_reader_changed_it(slug, name, change):
    task = tasks(slug)[name]
    changed = task.run(f"{change}\n{task.solution}")
    assert "pe-good" in changed and changed.split("<script")[0] not in task.run(task.solution)
    old, new, feedback = WRONG[slug][name][0]
    assert feedback in task.run(f"{change}\n{task.solution.replace(old, new)}")


def test_the_hidden_cups_may_be_kept_under_the_name_of_all_cups():
    task = tasks("01-rules")["hidden"]
    assert "pe-good" in task.altered("hidden = cups[1:]", "hidden = cups = cups[1:]")


@pytest.mark.parametrize("rolls", ["None", "[]", "'dice'", "[[1], [2, 3]]", "[0.5, 7]", "[{}]"])
def test_a_variable_that_holds_no_dice_any_more_is_not_taken_for_them(rolls):
    task = tasks("02-how-many")["task"]
    assert "pe-good" in task.altered("page.check", f"rolls = {rolls}\npage.check")


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
def test_each_call_that_a_check_quotes_can_be_pasted_and_gives_what_it_should(slug):
    for name, task in tasks(slug).items():
        if not task.starter.startswith("def ") or name == "task":
            continue
        function = re.match(r"def (\w+)", task.starter)[1]
        solution = task.solution.rpartition("page.check")[0]
        for failing in range(100):
            said = task.run(
                f"{solution}\nsolved, case = {function}, iter(range(100))\n"
                f"def {function}(*given):\n"
                f"    return 'no' if next(case) == {failing} else solved(*given)\n"
                f"page.check({function}, {name!r})"
            )
            if "pe-good" in said:
                break
            call, _, wanted = map(unescape, re.findall("<code>(.+?)</code>", said)[:3])
            got = task.run(f"{solution}\nnp.asarray({call}).tolist()")
            wanted = literal_eval(wanted)
            assert got == wanted or got == pytest.approx(wanted, rel=1e-3), call
        assert failing >= 3


EVERY_PATH = """def exactly(n, k, p):
    if n == 0:
        return float(k == 0)
    return p * exactly(n - 1, k - 1, p) + (1 - p) * exactly(n - 1, k, p)
def tail(n, p, low, high):
    return sum(exactly(n, k, p) for k in range(low, high + 1))
def largest_k(n, p, target):
    return max(k for k in range(n + 1) if tail(n, p, k, n) >= target)
def size(n, p, lower, upper):
    return 1 - tail(n, p, lower + 1, upper - 1)
"""


@pytest.mark.parametrize(
    ("slug", "name"), [("03-exactly", "exactly"), ("06-decide", "largest-k"), ("12-exam", "size")]
)
def test_a_recursion_through_every_path_is_right(slug, name):
    check = f"page.check({name.replace('-', '_')}, {name!r})"
    assert "pe-good" in tasks(slug)[name].run(EVERY_PATH + check)


def test_labels_in_cells_are_in_the_notebooks_language():
    for lang in languages():
        code = "".join(cell["source"] for cell in lab_cells("03-exactly", lang))
        assert f'xaxis_title="{language(lang)("Hits needed")}"' in code
        assert f'pe.Page("03-exactly", lang="{lang}")' in code


def test_a_saved_line_has_its_full_width():
    source = """import plotly.graph_objects as go
go.Figure(go.Scatter(y=[0, 1], mode="lines", line_color="red")).show()"""
    cell = {"cell_type": "code", "source": [source], "metadata": {"tags": []}}
    saved.add_results([cell], language())
    picture = Image.open(BytesIO(b64decode(cell["outputs"][0]["data"]["image/png"])))
    assert {colour: n for n, colour in picture.convert("RGB").getcolors(99_999)}[255, 0, 0] > 400


def test_an_unknown_task_is_refused():
    with pytest.raises(ValueError, match="ways"):
        pe.Page("03-exactly").check(1, "paths")


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
def test_the_app_runs_only_activities_whatever_the_workshops_cells_are_called(slug):
    cells = json.loads((build.BUILT / "en" / f"{slug}.ipynb").read_bytes())["cells"]
    _setup, *shown = (c for c in cells if c["cell_type"] == "code" and not c["metadata"])
    assert all("".join(c["source"]).startswith(("page.show(", "page.practice(")) for c in shown)
    assert not any(cell["outputs"] for cell in shown)
