"""Text in any usual encoding and with any usual separator, as rows."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from perudo_edu.errors import BadValue
from perudo_edu.rolls import typed
from perudo_edu.rolls.cells import Line, tidy
from perudo_edu.rolls.headings import LONGEST_CELL
from perudo_edu.rolls.result import MAX_BYTES, MAX_DICE

_NARROW = ["utf_8", "cp1252", "latin_1"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_CONTROLS = [chr(code) for code in (*range(0x09), *range(0x0E, 0x20))]
_OTHER_FORMAT = re.compile(r"%PDF|\{\\rtf|<(\?xml|!doctype|html|table)", re.IGNORECASE)
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029")
_DIGIT = re.compile(r"[\d⚀-⚅]")
_SAMPLE_LINES = 200
#: A bar that is not between two words may be a tally mark.
_SEPARATORS = {"\t": "\t", ";": ";", ",": ",", "|": r"\w *\| *\w"}


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    encodings = _WIDE if b"\0" in content.rstrip(b"\0") else _NARROW
    found = from_bytes(content, cp_isolation=encodings, threshold=100).best()
    if found is None or content.startswith(b"\xd0\xcf\x11\xe0"):  # .xls, or a password
        raise BadValue("rolls.other-format")
    return str(found)


def rows(text: str, most_cells: int) -> Iterator[Line]:
    """Every row that has something in it.

    No pattern searches the whole text, since no other thread can run until it is done.
    """
    text = re.sub(r"\r\r\r+", "\r", text) if "\r\r\r" in text else text
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    text = text.lstrip("\ufeff").rstrip("\x1a\x00") + "\n"
    if any(control in text for control in _CONTROLS) or _OTHER_FORMAT.match(text.lstrip()):
        raise BadValue("rolls.other-format")
    text = typed.pairs_as_lines(text)
    lines = (line.strip(" \n") for line in io.StringIO(text) if _has_a_digit(line))
    sample = [line[:1_000] for line in islice(lines, _SAMPLE_LINES)]
    separator = _separator(sample)
    return _separated(text, separator) if separator else typed.rows(text, sample, most_cells)


def _has_a_digit(line: str) -> bool:
    return line != "\n" and bool(_DIGIT.search(line, 0, LONGEST_CELL))


def _separator(sample: list[str]) -> str | None:
    """The separator that most lines use. None for text as people type it."""
    bare = [re.sub(r'"[^"]*"', "", line) for line in sample]
    half = len(bare) / 2
    if sum(map(typed.starts_with_name, bare)) > half:
        return None
    for mark, pattern in _SEPARATORS.items():
        if sum(bool(re.search(pattern, line)) for line in bare) >= half:
            return mark
    return None


def _separated(text: str, separator: str) -> Iterator[Line]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES + 1))
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    swallowed = re.compile(re.escape(separator) + r" ?[0-9]+(\n|" + re.escape(separator) + ")")
    for number, record in enumerate(records, start=1):
        if len(record) - record.count("") > MAX_DICE + 1:  # and a name
            raise BadValue("rolls.too-many")
        cells = {}
        for column, cell in enumerate(record, start=1):
            if "\n" in cell and swallowed.search(cell):
                raise BadValue("rolls.open-quote", row=number, column=column)
            if cell := tidy(cell):
                cells[column] = cell
        if cells:
            yield Line.row(number, cells)
