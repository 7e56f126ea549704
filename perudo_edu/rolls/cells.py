"""Rows and columns, and what the text of one cell can stand for."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, Self

from perudo_edu.rolls.headings import LONGEST_CELL, forget_words, role

#: Direction marks, zero-width spaces and the like go; dice symbols become digits.
_TIDY = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF]) | {
    ord(symbol): f" {face} " for face, symbol in enumerate("⚀⚁⚂⚃⚄⚅", start=1)
}
_ALREADY_TIDY = re.compile(r"[A-Za-z0-9]++(?:[,:]?+ [A-Za-z0-9]++)*+")
#: "Pupil 17" has the role of "Pupil 00", which is worked out only once.
_SERIAL = re.compile(r"\d\d+")
_PLAIN = re.compile(r"\+?([0-9]+)(?:[.,]0{1,2}|[.,]0{4,})?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:[., '’][0-9]{3}){1,5})(?:[.,]0{1,2})?")
_SPACED = re.compile(r"[1-6](?:(?: ?[-–,;/|+.] ?| )[1-6])++,?")
_DECIMAL_OR_FRACTION = re.compile(r"[0-9][.,/][0-9]")
_STROKES = re.compile(r"[Il卌 ]+|[|卌 ]+|[/卌 ]+")
#: Four strokes and a gap may stand for a bundle of five.
_BUNDLE = re.compile(r"(?<!\S)[Il|/]{4} ")
_NUMERAL = re.compile(r"[-−+]?[0-9]++(?:[.,][0-9]+)?(?:[Ee]\+[0-9]+)?|[0-9](?:[-,;/ ]++[0-9]\b)++")
_LONGEST_COUNT = 25
#: Normalizing a run of accents takes the square of its length, and holds up every thread.
_PIECE = 1_000


class Line(NamedTuple):
    """A row or a column. Both count from 1, as in a spreadsheet."""

    number: int
    #: The filled cells of a row by column, or of a column by row.
    cells: dict[int, str]
    heading: str = ""
    role: str | None = None
    is_row: bool = True
    #: Whether the user has said to count it.
    kept: bool = False

    @classmethod
    def row(cls, number: int, cells: dict[int, str]) -> Self:
        """Its heading is its first cell, unless that is a number."""
        first = next(iter(cells.values()))
        if is_number(first):
            return cls(number, cells)
        return cls(number, cells, first, role(_SERIAL.sub("00", first[:LONGEST_CELL])))

    @classmethod
    def column(cls, number: int, cells: dict[int, str], heading: str) -> Self:
        return cls(number, cells, heading, role(heading), is_row=False)

    @property
    def place(self) -> str:
        """As in the answers ``skip-3`` and ``keep-b``."""
        return str(self.number) if self.is_row else letter(self.number).lower()

    def numbers(self) -> list[int]:
        return [count(text) or 0 for text in self.cells.values() if is_number(text)]

    def top(self) -> list[str]:
        """Enough cells to tell what kind of line it is. If it counts, every cell is checked."""
        return list(islice(self.cells.values(), 200))

    def cell(self, at: int = 0) -> dict[str, Any]:
        """The row, column and value of the cell ``at``, or else of the first number."""
        at = at or next((at for at in self.cells if is_number(self.cells[at])), min(self.cells))
        row, column = (self.number, at) if self.is_row else (at, self.number)
        return {"row": row, "column": column, "value": self.cells.get(at, "")}


@lru_cache(maxsize=100)
def tidy(text: str) -> str:
    """Without padding, invisible characters, or marks that force text. Dashes are empty."""
    if _ALREADY_TIDY.fullmatch(text):
        return text
    pieces = (text[at : at + _PIECE] for at in range(0, len(text), _PIECE))
    text = "".join(unicodedata.normalize("NFKC", piece).translate(_TIDY) for piece in pieces)
    text = " ".join(text.split())
    return text.removeprefix('="').strip("\"' ") if text.strip("-–—") else ""


@lru_cache(maxsize=1_000)
def count(text: str) -> int | None:
    """12, also when written 12.0; 1234, also when written 1,234 or 1.234; or tally marks."""
    if _STROKES.fullmatch(text) and not _BUNDLE.search(text):
        return len(text.replace(" ", "").replace("卌", "|||||"))
    found = len(text) < _LONGEST_COUNT and (_PLAIN.fullmatch(text) or _GROUPED.fullmatch(text))
    return int(re.sub(r"\D", "", found[1])) if found else None


@lru_cache(maxsize=1_000)
def dice(text: str) -> str | None:
    """The digits of a die or a throw: 4, 4.0, 44136, 44,136, 4 4 1 3 6 or [4, 4, 1, 3, 6]."""
    if not text.strip("123456"):
        return text
    text = text.strip("[](){} ")
    if found := _PLAIN.fullmatch(text):
        digits = found[1]
    elif _SPACED.fullmatch(text) and not _DECIMAL_OR_FRACTION.fullmatch(text):
        digits = re.sub(r"\D", "", text)
    elif (found := _GROUPED.fullmatch(text)) and len(found[1]) > len("3.456"):
        digits = re.sub(r"\D", "", found[1])
    else:
        return None
    return None if digits.strip("123456") else digits


@lru_cache(maxsize=1_000)
def is_number(text: str) -> bool:
    """Whether it was meant as dice or as a count, rightly or not."""
    if text.isdigit():
        return True
    if text[-1].isalpha() or text[0].isalpha():
        return bool(_STROKES.fullmatch(text))
    return bool(_NUMERAL.fullmatch(text) or dice(text) or count(text))


@contextmanager
def forgetting() -> Iterator[None]:
    """Cells are remembered only while a table is read. They may be names, or megabytes long."""
    try:
        yield
    finally:
        forget_words()
        for remembering in (tidy, count, dice, is_number):
            remembering.cache_clear()


def is_run(numbers: Sequence[int | None]) -> bool:
    """Whether three or more numbers count up from 0 or 1."""
    size = len(numbers)
    return size > 2 and list(numbers) in (list(range(size)), list(range(1, size + 1)))


def letter(column: int) -> str:
    """1 is A, and 27 is AA."""
    rest, last = divmod(column - 1, 26)
    return (letter(rest) if rest else "") + chr(ord("A") + last)
