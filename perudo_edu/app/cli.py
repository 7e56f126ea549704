"""The ``perudo-edu`` command. Each subcommand is a module of ``app.commands``.

Such a module has ``add_arguments(parser, t)`` and ``run(args, t) -> int``. It raises BadValue for
bad input, and is imported only when its command is the one asked for.
"""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from perudo_edu.errors import BadValue
from perudo_edu.text import N_, Language, language, languages

COMMANDS = {
    "serve": N_("Serve the dashboard and the course (the default)"),
    "dashboard": N_("Open the odds dashboard alone, under Voilà"),
    "class": N_("List, export, back up, restore or delete live classes"),
    "link": N_("Open or renew the teacher’s own link to the server"),
    "lab": N_("Copy the notebooks to a folder and open JupyterLab"),
    "odds": N_("The chance of a bid, with the working"),
    "rolls": N_("Set a class’s rolls beside the model"),
    "worksheet": N_("Write printable worksheets and their key"),
    "mark": N_("Mark handed-in homework"),
    "site": N_("Build a static site that needs no server"),
}
# argparse words its complaints in English; these patterns recover their reasons.
_COMPLAINTS = {
    r"argument (?P<name>\S+): invalid int value: '(?P<value>.*)'": "value.not-whole",
    r"argument (?P<name>\S+): invalid choice: '?(?P<value>.*?)'? \(.*": "usage.bad-choice",
    r"argument (?P<name>\S+): expected .*": "usage.needs-value",
    r"the following arguments are required: (?P<name>.*)": "usage.missing",
    r"unrecognized arguments: (?P<name>.*)": "usage.unknown",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        for pattern, code in _COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                raise BadValue(code, **found.groupdict())
        raise BadValue("usage.other", message=message)


def _parser(t: Language, command: str | None) -> _Parser:
    """The parser for ``command``; without one, the overview that ``--help`` shows."""
    overview = "\n".join(f"  {name:<10} {t(summary)}" for name, summary in COMMANDS.items())

    class Formatter(argparse.RawDescriptionHelpFormatter):
        """argparse's own headings are English."""

        def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
            super().add_usage(usage, actions, groups, t("Usage:") + " ")

        def start_section(self, heading: str | None) -> None:
            super().start_section(t("Options") if heading == "options" else t("Arguments"))

    parser = _Parser(
        prog=f"perudo-edu {command or '[' + t('Command').upper() + ']'}",
        description=t(COMMANDS[command]) if command else f"{t('Commands:')}\n{overview}",
        formatter_class=Formatter,
        add_help=False,
        allow_abbrev=False,
    )
    parser.add_argument("-h", "--help", action="help", help=t("Show this help"))
    parser.add_argument("--lang", metavar="|".join(languages()), help=t("Language"))
    parser.add_argument(
        "--version", action="version", version=version("perudo-edu"), help=t("Show the version")
    )
    return parser


def _run(t: Language, words: list[str], lang: str | None) -> int:
    if words[:1] in (["-h"], ["--help"]):
        _parser(t, None).parse_args(words)
    command = words.pop(0) if words and not words[0].startswith("-") else "serve"
    if command not in COMMANDS:
        raise BadValue("value.not-an-option", name=t("Command"), value=command, options=COMMANDS)
    match command:
        case "serve":
            from perudo_edu.app.commands.serve import add_arguments, run
        case "dashboard":
            from perudo_edu.app.commands.dashboard import add_arguments, run
        case "class":
            from perudo_edu.app.commands.classes import add_arguments, run
        case "link":
            from perudo_edu.app.commands.link import add_arguments, run
        case "lab":
            from perudo_edu.app.commands.lab import add_arguments, run
        case "odds":
            from perudo_edu.app.commands.odds import add_arguments, run
        case "rolls":
            from perudo_edu.app.commands.rolls import add_arguments, run
        case "worksheet":
            from perudo_edu.app.commands.worksheet import add_arguments, run
        case "mark":
            from perudo_edu.app.commands.mark import add_arguments, run
        case "site":
            from perudo_edu.app.commands.site import add_arguments, run
    add_arguments(parser := _parser(t, command), t)
    status = run(parser.parse_args(words, argparse.Namespace(lang=lang)), t)
    sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. ``args.lang`` is None unless ``--lang`` was given."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe a code page with no ≥
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    t = language("en")
    try:
        first = _Parser(add_help=False, allow_abbrev=False)
        first.add_argument("--lang")
        chosen, words = first.parse_known_args(argv)
        t = language(chosen.lang or "en")
        return _run(t, words, chosen.lang and t.code)
    except BadValue as error:
        print(f"perudo-edu: {t.explain(error)}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as after "| head"; Python would flush the closed pipe once more
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
