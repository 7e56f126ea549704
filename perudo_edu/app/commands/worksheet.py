"""``perudo-edu worksheet``: one lesson's sheets, or a test of any lessons, kinds and stories."""

from argparse import ArgumentParser, Namespace
from errno import ENOENT
from pathlib import Path
from textwrap import shorten
from typing import Any

from perudo_edu.app.writing import write_files
from perudo_edu.course.pages import lesson_numbered, question_named
from perudo_edu.course.teacher import own_tests
from perudo_edu.course.teacher.seeds import is_short, new_seed
from perudo_edu.course.teacher.worksheets import worksheets
from perudo_edu.errors import BadValue, whole
from perudo_edu.exercises.homework_code import assign
from perudo_edu.exercises.posed_question import USUAL_MARKS
from perudo_edu.exercises.question_set import (
    MAX_HOMEWORK,
    MAX_LINES,
    MAX_MARKS,
    USUAL_LINES,
    Item,
    QuestionSet,
)
from perudo_edu.exercises.story import Story
from perudo_edu.text import N_, Language
from perudo_edu.text.errors import Refusal
from perudo_edu.text.notation import CALCULATORS
from perudo_edu.widgets.fields import typed_whole


def add_arguments(parser: ArgumentParser, t: Language) -> None:
    add = parser.add_argument
    chosen: dict[str, Any] = {"action": "append", "dest": "chosen"}  # one list keeps her order
    add("--lesson", type=int, metavar="N", help=t("A lesson’s number; can be repeated"), **chosen)
    add(
        "--kind",
        "--story",
        metavar="NAME[:M[:L]]",
        help=t("A kind or a story, with its marks and lines; can be repeated"),
        **chosen,
    )
    add("--list", action="store_true", help=t("Show every kind and story, with an example"))
    add("--marks", type=int, metavar="M", help=t("Marks for each question of a test"))
    add("--lines", type=int, metavar="L", help=t("Lines for working under each question"))
    add("--title", metavar="TEXT", help=t("The title of a test"))
    add("--versions", type=int, default=30, metavar="N", help=t("How many different sheets"))
    add(
        "--seed",
        type=int,
        metavar="N",
        help=t("The seed on a key gives its sheets again. By default it is random"),
    )
    add(
        "--calculator",
        default="ti",
        type=str.lower,
        choices=CALCULATORS,
        help=t("Whose commands to show"),
    )
    add("--out", default="worksheets", metavar="DIR", help=t("The folder to write to"))


def _folder(name: str) -> Path:
    try:
        return Path(name).expanduser()
    except RuntimeError as error:  # ~name, and there is no such user
        missing = FileNotFoundError(ENOENT, str(error))
        raise BadValue("file.unwritable", path=name, reason=missing) from error


def _items(chosen: int | str, marks: int, lines: int) -> list[Item]:
    if isinstance(chosen, int):
        return [Item(kind, marks, lines) for kind in lesson_numbered(chosen).worksheet_kinds()]
    name, own_marks, own_lines = [*chosen.split(":", 2), "", ""][:3]
    source = question_named(name.strip().lower())
    if own_marks and isinstance(source, Story):
        raise Refusal(N_("A story has its own marks. For its lines, write {name}::5."), name=name)
    marks = typed_whole(own_marks or marks, chosen, 1, MAX_MARKS)
    return [Item(source, marks, typed_whole(own_lines or lines, chosen, 0, MAX_LINES))]


def _test(args: Namespace) -> QuestionSet | None:
    """None for one lesson and nothing else, which gives that lesson's worksheets."""
    plain = (args.marks, args.lines, args.title) == (None, None, None)
    if plain and len(args.chosen) == 1 and isinstance(args.chosen[0], int):
        return None
    marks = USUAL_MARKS if args.marks is None else whole(args.marks, "--marks", 1, MAX_MARKS)
    lines = USUAL_LINES if args.lines is None else whole(args.lines, "--lines", 0, MAX_LINES)
    items = (item for chosen in args.chosen for item in _items(chosen, marks, lines))
    return QuestionSet(tuple(items), (args.title or "").encode(errors="replace").decode().strip())


def _print_list(t: Language) -> None:
    for name, sources in own_tests.shelves(t).values():
        print(name)
        for source in sources():
            print(" ", shorten(f"{source.name}: {own_tests.example(t, source)}", 116))


def _print_homework(t: Language, test: QuestionSet) -> None:
    homework, marking_code = assign(test)
    print(t("Your code for marking homework, to keep from the pupils: {code}", code=marking_code))
    print(t("To set the same questions as homework, give this code: {code}", code=homework.code))


def run(args: Namespace, t: Language) -> int:
    if args.list:
        _print_list(t)
        return 0
    if not args.chosen:
        raise BadValue("usage.missing", name=t("{one} or {other}", one="--lesson", other="--kind"))
    test, seed = _test(args), new_seed() if args.seed is None else args.seed
    if test:
        documents = own_tests.printed(t, test, args.versions, seed, args.calculator)
    else:
        documents = worksheets(t, args.chosen[0], args.versions, seed, args.calculator)
    files = {_folder(args.out) / name: html.encode() for name, html in documents}
    write_files(files)
    sheets, key = files
    print(f"{t('Worksheets')}: {sheets}", f"{t('Answer key')}: {key}", sep="\n")
    print(t("Open them in a browser to print them."))
    if is_short(seed):
        print(t("A pupil can guess so short a seed, and make the key with it."))
    if test and len(test.items) <= MAX_HOMEWORK:
        _print_homework(t, test)
    return 0
