"""``perudo-edu rolls FILE``."""

import json
import sys
from argparse import ArgumentParser, Namespace
from fractions import Fraction
from pathlib import Path

from perudo_edu import rolls
from perudo_edu.binomial import Binomial
from perudo_edu.errors import BadValue
from perudo_edu.inference.fit import fairness
from perudo_edu.rolls.result import MAX_BYTES, Rolls
from perudo_edu.rules import FACES, PERUDO
from perudo_edu.text import Language
from perudo_edu.text import rolls as words

_ANSWERS = (
    *("tally", "throws", "header", "no-header", "keep-A", "skip-A", "keep-1", "skip-1"),
    *("sheet-1", "all-sheets", "hits", "dice-5", "faces-1", "none-rolled"),
)
_COUNTING = PERUDO.counting_faces(4, False)


def add_arguments(parser: ArgumentParser, t: Language) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=t("CSV, TSV, xlsx or ods; - for standard input")
    )
    parser.add_argument(
        "--layout",
        action="append",
        default=[],
        metavar="ANSWER",
        help=t("Your answer, if the layout is ambiguous") + ": " + ", ".join(_ANSWERS),
    )
    parser.add_argument("--json", action="store_true", help=t("Print JSON"))


def _content(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadValue("rolls.no-file", path=name) from None
    except OSError as error:
        raise BadValue("rolls.unreadable", path=name, reason=error) from None


def _answers(given: list[str]) -> set[str]:
    answers = {answer.strip().lower() for each in given for answer in each.split(",")}
    for answer in answers:
        if not words.ANSWER.fullmatch(answer):
            raise BadValue("value.not-an-option", name="--layout", value=answer, options=_ANSWERS)
    return answers


def _print_table(
    t: Language, title: str, first: int, counts: list[int], model: list[float]
) -> None:
    total = sum(counts)
    rows = [(title, t("Rolled"), t("Expected"), t("Share"))] + [
        (str(place), t.number(count), t.number(total * chance, 1), t.percent(count / total))
        for place, (count, chance) in enumerate(zip(counts, model, strict=True), start=first)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print("", *("  ".join(map(str.rjust, row, widths)) for row in rows), sep="\n")


def _print_report(t: Language, found: Rolls) -> None:
    if cups := found.cups:
        p, whole = Fraction(found.hit_faces, 6), not found.notes["no-zero"]
        model = Binomial(len(cups) - 1, p)
        _print_table(t, t("Hits in a cup, with p = {p}", p=p), 0, cups, model.table())
        print("", *words.hits_verdict(t, cups, found.hit_faces, whole, technical=True), sep="\n")
        return
    _print_table(t, t("Face"), FACES[0], found.faces, [1 / 6] * 6)
    if cups := found.hits(_COUNTING):
        model = Binomial(len(cups) - 1, "1/3")
        _print_table(t, t("Fours and jokers in a cup"), 0, cups, model.table())
    test, _, sixes = words.verdict(t, found.faces, technical=True)
    print("", test, *words.verdict(t, found.faces), "", sixes, sep="\n")


def _figures(found: Rolls) -> dict[str, object]:
    size = {"dice": found.dice, "throws": found.thrown}
    if found.cups:
        test, hits = words.hits_test(found.cups, found.hit_faces)
        p_value = None if found.notes["no-zero"] else test.p_value(hits)
        return {"hits": found.cups, "hit_faces": found.hit_faces, **size, "p_value": p_value}
    fit = fairness(found.faces)
    result = {"chi_squared": fit.statistic, "p_value": fit.p_value, "exact": fit.exact}
    return {"faces": found.faces, **size, **result}


def run(args: Namespace, t: Language) -> int:
    answers = _answers(args.layout)
    try:
        found = rolls.read(_content(args.file), answers)
    except BadValue as trouble:
        if not (options := words.options(t, trouble)):
            raise
        choices = (f"--layout {name} ({label})" for name, label in options.items())
        advice = t("Add one of these: {options}.", options=", ".join(choices))
        print(f"perudo-edu: {t.explain(trouble)} {advice}", file=sys.stderr)
        return 2
    how = words.how_read(t, found.layout, words.brief_notes(found))
    if args.json:
        print(json.dumps(_figures(found) | {"layout": found.layout, "notes": how}))
    else:
        print(words.size(t, found.dice, found.thrown), *how, sep="\n")
        _print_report(t, found)
    return 0
