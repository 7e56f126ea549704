"""Whose work a file is, from the names that the pupil and the school's platform gave it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from perudo_edu.course.teacher.submissions import Submission
from perudo_edu.exercises.handed_in import HandedIn

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<account>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)")
_CANVAS = re.compile(
    r"(?P<name>[^\W\d_]+)_(?:LATE_)?(?P<account>\d{3,})_(?:\d{3,}_|text)(?P<rest>.*)"
)
# Folders that Teams puts around a pupil's own.
_VERSION = re.compile(r"vers[ij]on \d+", re.IGNORECASE)
_STAGES = {
    *("submitted files", "working files"),
    *("übermittelte dateien", "arbeitsdateien"),
    *("innsendte filer", "arbeidsfiler"),
}
_LONGEST_NAME = 255


class Owner(NamedTuple):
    #: Empty if neither the pupil nor the platform gave one.
    name: str
    #: The same for files that seem to be one pupil's.
    identity: str


def one_line(text: str) -> str:
    """Without what would steer a terminal or turn the direction of writing."""
    composed = unicodedata.normalize("NFC", text)
    return " ".join("".join(c if c.isprintable() else " " for c in composed).split())


def _parts(path: str) -> list[str]:
    return [one_line(part[:_LONGEST_NAME]) for part in path.split("/")]


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def _identity(name: str) -> str:
    return " ".join(sorted(_words(name))) or name


def _own_folders(path: str) -> list[str]:
    folders = _parts(path)[:-1]
    return [name for name in folders if not (_VERSION.fullmatch(name) or name.lower() in _STAGES)]


def _pupils_level(files: Sequence[tuple[Submission, HandedIn]]) -> int | None:
    """The outermost of the levels with most folders, if that is about one for each pupil."""
    pupils = len({work.seed for _, work in files})
    paths = [_own_folders(file.path) for file, _ in files]
    folders = [
        len({path[level] for path in paths if level < len(path)})
        for level in range(max(map(len, paths)))
    ]
    most = max(folders, default=0)
    return folders.index(most) if most > max(1, pupils / 2) else None


def _pupils_folder(path: str, level: int | None) -> str:
    folders = _own_folders(path)
    if level is not None:
        return folders[level] if level < len(folders) else ""
    if folders and any(map(_VERSION.fullmatch, _parts(path)[:-1])):
        return folders[-2:][0]  # Teams has PUPIL/ASSIGNMENT/Version 1
    return ""


def _owner(file: Submission, work: HandedIn, level: int | None) -> Owner:
    *folders, file_name = _parts(file.path)
    given, account = _pupils_folder(file.path, level), ""
    if found := _MOODLE.fullmatch(file_name) or _CANVAS.fullmatch(file_name):
        given, account, file_name = found["name"], found["account"], found["rest"]
    for found in filter(None, map(_MOODLE.fullmatch, folders)):
        given, account = found["name"], found["account"]
    typed, added = work.names_in(one_line(file.saved_as[:_LONGEST_NAME]) or file_name)
    given = given or added
    if not given:
        name = typed or work.names_in(file_name)[0]
        return Owner(name, _identity(name))
    # The platform knows who handed it in. Another name on the file is worth seeing.
    agrees = all(word in given.casefold() for word in _words(typed))
    return Owner(given if agrees else f"{given} ({typed})", account or _identity(given))


def owners(files: Sequence[tuple[Submission, HandedIn]]) -> list[Owner]:
    """One for each file. Each zip has its own layout, and so have the files outside any."""
    archives: dict[str, list[tuple[Submission, HandedIn]]] = {}
    for file, work in files:
        archives.setdefault(file.archive, []).append((file, work))
    levels = {archive: _pupils_level(inside) for archive, inside in archives.items()}
    return [_owner(file, work, levels[file.archive]) for file, work in files]
