"""Lines as people type them, such as ``4 4 1 3 6``, ``09:10 A: 44136`` or ``3: 12``, as rows."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from perudo_edu.errors import BadValue
from perudo_edu.rolls import headings
from perudo_edu.rolls.cells import Line, is_number, is_run, tidy
from perudo_edu.rolls.headings import WHEN
from perudo_edu.rolls.result import MAX_DICE

#: What sets a last number apart, as in ``4 4 1 (2)`` or ``4 4 1 = 2``, is a cell of its own.
_APART = r"[=(\[](?= ?\d\d?[)\]]?$)"
_WORD = re.compile(rf"{WHEN.pattern}|[^\s,;:=|\"\[\](){{}}]+|{_APART}")
#: Up to the last colon that is not within a time or a throw.
_NAME = re.compile(r".{0,200}(?:[^\W\d][\W\d]{0,9}?:(?!\d\d\b)|:(?= |$))|\d+[.)](?= )")
_NAME_AND_COLON = re.compile(r"[^,;\t]+(?:: |(?<!\d):)|\d+[.)] ")
_NAME_AND_DIE = re.compile(r"([^\d,;\t]+) [1-6][,;]")
_PAIR = r"([0-6])(?:s|er|ere)? ?([-:=]) ?([0-9]{1,4})\b"
_PAIRS = re.compile(rf"^([^\d\n]{{0,60}}|.{{0,60}}: )((?:{_PAIR}[,; )}}]*){{3,7}})$", re.MULTILINE)
_PAIRS_LENGTHS = range(len("1=12=23=3"), 1_000)
#: The commonest line, which needs no closer look.
_PLAIN_THROW = re.compile(r"(?:((?:[^\W\d]++ ?){1,3}:) )?([1-6](?:,? [1-6]){2,99}|[1-6]{1,99})\n")
_TALLY_LINE = re.compile(r"([0-6])(?:(: | ?= ?)| ?[-:] ?| )([0-9]+|[Il|/卌 ]+)( ?[x×]| [^\W\d]+)?")


def pairs_as_lines(text: str) -> str:
    """A tally typed as ``1=3 2=5 …``. With hyphens it may be dice, and so must list every face."""

    def spread(line: re.Match[str]) -> str:
        pairs = re.findall(_PAIR, line[2])
        if pairs[0][1] == "-" and [face for face, _, _ in pairs] != list("123456"):
            return line[0]
        lines = [line[1].strip(), *(f"{face}={count}" for face, _, count in pairs)]
        return "\n".join(lines).strip()

    lines = io.StringIO(text)
    return "".join(
        _PAIRS.sub(spread, line) if len(line) in _PAIRS_LENGTHS else line for line in lines
    )


def starts_with_name(line: str) -> bool:
    """As ``A: 4,4,1`` and ``A 4,4,1`` do. In ``Group 4,4,1`` the first 4 is part of a cell."""
    line = WHEN.sub("", line).lstrip("[], -\t")
    before_die = _NAME_AND_DIE.match(line)
    return bool(_NAME_AND_COLON.match(line) or (before_die and not headings.role(before_die[1])))


def rows(text: str, sample: list[str], most_cells: int) -> Iterator[Line]:
    """If the lines of ``sample`` have names, the first column is kept for them."""
    split = [_name_and_rest(tidy(line), most_cells) for line in sample]
    names = [name for name, rest in split if rest and all(map(is_number, rest))]
    widths = {bool(name) + len(rest) for name, rest in split if all(map(is_number, rest))}
    with_names = (
        any(name.endswith((":", ".", ")")) for name in names) or names.count("") < len(names) / 2
    )
    for number, written in enumerate(io.StringIO(text), start=1):
        if written == "\n":
            continue
        if plain := _PLAIN_THROW.fullmatch(written):
            name, throw = tidy(plain[1] or ""), plain[2].replace(",", "")
            dice = dict(enumerate(throw.split(), start=2 if name or with_names else 1))
            yield Line.row(number, {1: name} | dice if name else dice)
            continue
        line = tidy(written.strip())
        name, rest = _name_and_rest(line, most_cells)
        if name and (header := _header(line, widths)):
            cells = header
        elif name and len(rest) == 1 and not with_names and headings.role(line) == "die":
            cells = [line]
        elif name and 2 * sum(map(is_number, rest)) <= len(rest) and len(rest) != 1:
            cells = [line]  # a sentence
        else:
            cells = [name, *rest] if name or with_names else rest
        if any(cells):
            yield Line.row(number, {column: cell for column, cell in enumerate(cells, 1) if cell})


def _name_and_rest(line: str, most_cells: int) -> tuple[str, list[str]]:
    """A name keeps its colon, so that ``3:`` is never a die."""
    pair = _TALLY_LINE.fullmatch(line)
    if pair and (not pair[4] or (pair[2] and _is_times(pair[4]))):
        return (f"{pair[1]}:", [pair[3]]) if pair[2] else ("", [pair[1], pair[3]])
    named = _NAME.match(line)
    name = named[0] if named else ""
    found = (tidy(word[0]) for word in _WORD.finditer(line, len(name)))
    words = list(islice(filter(None, found), min(most_cells + 1, MAX_DICE + 2)))
    if len(words) > most_cells:
        raise BadValue("rolls.too-many-cells", cells=most_cells)
    if len(words) > MAX_DICE + 1:
        raise BadValue("rolls.too-many")
    first = next(
        (at for at, word in enumerate(words) if is_number(word) and word not in "Il/"), len(words)
    )
    return " ".join([name, *words[:first]]).strip(), words[first:]


def _is_times(unit: str) -> bool:
    """As in ``3: 12x`` and ``3: 12 times``."""
    return unit.strip() in ("x", "×") or headings.role(unit) == "count"


def _header(line: str, widths: set[int]) -> list[str]:
    """``Name Die 1 Die 2`` as three cells. Nothing, if the line is not made of headings."""
    if len(line) > 300 or not headings.role(line.partition(" ")[0]):
        return []
    cells = headings.split(line)
    words = [cell for cell in cells if not cell.isdecimal()]
    numbers = [int(cell) for cell in cells if cell.isdecimal()]
    if len(words) < 2 or (numbers and not is_run(numbers)):
        return []
    known = sum(bool(headings.role(word)) for word in words)
    fits = len(cells) in widths and 2 * known >= len(words)
    return cells if fits or known == len(words) > 2 else []
