"""``perudo-edu class``: list, export and delete what live classes have stored."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from perudo_edu.app.writing import write_files
from perudo_edu.classroom import files
from perudo_edu.classroom.log import Log
from perudo_edu.errors import BadValue
from perudo_edu.text import Language


def folder() -> Path:
    return Path(jupyter_data_dir(), "perudo-edu", "classes").absolute()


def add_arguments(parser: argparse.ArgumentParser, t: Language) -> None:
    add = parser.add_argument
    add("job", choices=("list", "export", "delete"), help=t("What to do"))
    add("name", nargs="?", metavar="NAME", help=t("The class to export or delete"))
    add("--json", action="store_true", help=t("Export JSON, not CSV"))
    add("--out", metavar="FILE", help=t("Export to this new file"))
    add("--yes", action="store_true", help=t("Delete without asking"))


def _list(t: Language) -> int:
    status = 0
    for path in (stored := files.stored(folder())):
        try:
            with closing(Log(path)) as log:
                pupils = log.pupils()
                sizes = (
                    t.plural("{n} pupil", "{n} pupils", len(pupils)),
                    t.plural("{n} entry", "{n} entries", sum(pupil.entries for pupil in pupils)),
                )
                print(log.get("name"), *sizes, path, sep="\t")
        except BadValue as error:
            print(f"perudo-edu: {t.explain(error)}", file=sys.stderr)
            status = 2
    if not stored:
        print(t("No class is stored. Start one with: perudo-edu serve --class NAME"))
    return status


def _export(t: Language, path: Path, as_json: bool, out: str | None) -> int:
    from perudo_edu.course.live import export  # slow to load, and only this job needs it

    as_json = as_json or (out or "").lower().endswith(".json")
    with closing(Log(path)) as log:
        content = export.as_json(t, log) if as_json else export.as_csv(t, log)
    if out is None:
        sys.stdout.buffer.write(content)
    else:
        write_files({Path(os.path.expanduser(out)): content})
        print(t("The class is exported to {path}", path=out))
    return 0


def _confirmed(t: Language, name: str) -> bool:
    question = t("This erases all its pupils and entries. To go on, type the class’s name again:")
    print(question, flush=True)
    typed = sys.stdin.readline() if sys.stdin else ""
    return typed.casefold().split() == name.casefold().split()


def _delete(t: Language, path: Path, name: str, ask: bool) -> int:
    if ask and not _confirmed(t, name):
        print(t("Nothing was deleted. To delete without being asked, add --yes."))
        return 1
    files.delete(path)
    print(t("The class “{name}” is deleted.", name=name))
    return 0


def run(args: argparse.Namespace, t: Language) -> int:
    if args.job == "list":
        return _list(t)
    if args.name is None:
        raise BadValue("usage.missing", name="NAME")
    if not (path := files.path_of(folder(), args.name)).exists():
        raise BadValue("class.unknown", value=args.name)
    if args.job == "export":
        return _export(t, path, args.json, args.out)
    return _delete(t, path, files.tidy(args.name), ask=not args.yes)
