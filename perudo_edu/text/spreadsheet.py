"""CSV that a spreadsheet opens by a double click, with numbers as numbers and text as text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from typing import TypeAlias

from perudo_edu.text.catalogue import Language

Cell: TypeAlias = str | int | float | Decimal | datetime | None

# Control characters, line breaks, and the marks that reverse the direction of writing.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# A spreadsheet that expects the other separator would start a cell with a formula here.
_FORMULA_INSIDE = re.compile(r'[,;](?=[\s"]*[=+@-])')
# The spreadsheet's language decides what it converts, and that need not be the page's.
_IN_A_NUMBER_OR_DATE = re.compile(
    r"jan(uary?)?|jän(ner)?|feb(ruary?)?|mar(ch|s)?|märz?|mrz|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?"
    r"|aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[csz](ember)?|[ap]m?|e|t|z|kr|eur|nok"
)
_TRUTH_VALUES = ("true", "false", "wahr", "falsch", "sann", "usann")


def _may_be_converted(text: str) -> bool:
    """Whether a spreadsheet might take it for a formula, a number, a date or a truth value."""
    text = text.strip().lower()
    if not text[:1].isalnum():
        return bool(text)
    if not re.search(r"\d", text):
        return text in _TRUTH_VALUES
    if re.fullmatch(r"\d+[a-z]", text) or "[" in text:  # a class, 10a, or a heading, 1 [2]
        return False
    return all(_IN_A_NUMBER_OR_DATE.fullmatch(word) for word in re.findall(r"[^\W\d]+", text))


def _written(t: Language, cell: Cell) -> str:
    if cell is None:
        return ""
    if isinstance(cell, datetime):
        return cell.isoformat(timespec="seconds")
    if isinstance(cell, int):
        return str(int(cell))
    if isinstance(cell, float | Decimal):
        return str(cell).replace(".", t.decimal)
    text = _FORMULA_INSIDE.sub(r"\g<0>'", _UNPRINTABLE.sub(" ", cell))
    return f"'{text}" if _may_be_converted(text) else text


def as_csv(t: Language, rows: Iterable[Iterable[Cell]]) -> bytes:
    """The file, with the separator and the byte order mark that the language's Excel expects.

    A ``str`` is text, and gets a leading apostrophe where a spreadsheet would convert or run it.
    So pass numbers as numbers. True and False are written as 1 and 0.
    """
    return codecs.BOM_UTF8 + further_rows(t, rows)


def further_rows(t: Language, rows: Iterable[Iterable[Cell]]) -> bytes:
    """What to append to a file that ``as_csv`` began."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if t.decimal == "," else ",")
    writer.writerows([_written(t, cell) for cell in row] for row in rows)
    return out.getvalue().encode(errors="replace")
