"""A sheet's rows, sorted into a header, a body, and what is known to be neither."""

from collections.abc import Collection
from itertools import pairwise

from perudo_edu.errors import BadValue
from perudo_edu.rolls.cells import Line, dice, is_number, is_run, letter
from perudo_edu.rolls.headings import DICE, NOT_ROLLED, face, hidden_dice, kinds, role
from perudo_edu.rolls.result import choose
from perudo_edu.rolls.table import Table, check_words, sum_of_the_rest
from perudo_edu.rules import FACES

_KEY_ROLES = ("hits", *DICE[1:])


def table(rows: list[Line], answers: Collection[str]) -> Table:
    found = Table(rows, answers)
    _cut_off_tally_beside(found)
    found.leave_out("captions", _captions(found.rows))
    _take_head(found)
    _cut_off_second_table(found)
    found.totals = found.leave_out("totals", _not_rolled(found))
    found.leave_out("totals", sum_of_the_rest(found.rows))
    found.sort_columns()
    return found


def _is_header(row: Line) -> bool:
    """By its words: two known headings, or one and then the numbers 1, 2, 3 and so on."""
    texts = row.cells.values()
    if not any(map(is_number, texts)):
        return sum(bool(role(text)) for text in texts) > 1
    if row.role != "label" and row.role not in _KEY_ROLES:
        return False
    numbers, side_by_side = row.numbers(), list(texts).count(row.heading)
    numbers = numbers[: len(numbers) // side_by_side]
    return is_run(numbers) or sorted(numbers) == list(FACES)


def _lists_faces(rows: list[Line], column: int) -> bool:
    texts = (row.cells[column] for row in rows if column in row.cells)
    faces = (face(dice(text) or text) for text in texts)
    return list(filter(None, faces)) == list(FACES)


def _cut_off_tally_beside(table: Table) -> None:
    """It starts at a list of the faces that is set apart from the dice, or shorter than they."""
    top = [row for row in table.rows[:30] if len(row.cells) < 100]
    columns = sorted({column for row in top for column in row.cells})
    for before, start in pairwise(columns[:-1]):
        if _lists_faces(top, start) and not _lists_faces(top, columns[0]):
            rolled = [row for row in top if dice(row.cells.get(before, "?"))]
            if (rolled and start - before > 1) or sum(start not in row.cells for row in rolled) > 1:
                side = [c for c in columns if c >= start]
                side = [c for c in side if f"keep-{letter(c).lower()}" not in table.answers]
                table.notes["side-tally"] += side
                for at, row in enumerate(table.rows):
                    cells = {c: text for c, text in row.cells.items() if c not in side}
                    table.rows[at] = row._replace(cells=cells)
                table.rows = [row for row in table.rows if row.cells]
                return


def _captions(rows: list[Line]) -> list[Line]:
    """Lines of words among the rows, labels such as ``Group,2``, and ``Cups,5`` above a header."""
    header = next((row.number for row in rows[:7] if _is_header(row)), 0)
    start = next((row.number for row in rows if row.numbers()), 0)
    words, settings = [], []
    for row in rows:
        most = 2 if row.number < header or row.role == "label" else 1
        if len(row.cells) > most or not row.heading or face(row.heading) or row.role in NOT_ROLLED:
            continue
        value = row.cells[max(row.cells)]
        if len(row.cells) == 1 and row.number > start and not hidden_dice(value):
            words.append(row)
        elif len(row.cells) == 2 and value[0].isdigit() and len(dice(value) or "") < 4:
            settings.append(row)
    stray = len(words) == 1 and words[0].heading.isalpha()
    return (words if not stray else []) + (settings if 2 * len(settings) <= len(rows) else [])


def _take_head(table: Table) -> None:
    """The rows above the first number are titles, but for a header."""
    start = next((at for at, row in enumerate(table.rows) if row.numbers() or row.kept), None)
    if start is None:
        raise BadValue("rolls.no-dice")
    head, (first, *rest) = table.rows[:start], table.rows[start : start + 4]
    wide = [row for row in head if len(row.cells) > 1 or max(first.cells) in row.cells]
    table.header = max(wide[::-1], key=_is_header, default=table.header)
    check_words(table.header, shortest=min(len(table.header.cells), 2))  # as in “Set 1”, “Set 2”
    unheaded = rest and first.cells.keys() - table.header.cells.keys() and not first.kept
    if unheaded and _is_numbered_header(first, rest, table.answers):
        table.header = first
    titles = [row for row in head if row not in wide or row.number < table.header.number]
    for row in titles:
        check_words(row)
    table.leave_out("title", titles)
    table.leave_out("header", [row for row in table.rows if row.cells == table.header.cells])


def _is_numbered_header(row: Line, below: list[Line], answers: Collection[str]) -> bool:
    """A first row of 1 2 3 4 5 may be a throw, or may number the dice or the faces."""
    numbers = row.numbers()
    if _is_header(row) and row.heading != below[0].heading:
        return True
    if not (is_run(numbers) or is_run(numbers[::-1])):
        return False
    cornered = all(min(other.cells) < min(row.cells) for other in below)
    over_counts = len(numbers) == 6 and not set(below[0].numbers()) <= set(FACES)
    if cornered or over_counts or not set(numbers) <= set(FACES) or "tally" in answers:
        return True
    return choose(answers, "header-or-dice", ("header", "no-header"), **row.cell()) == "header"


def _cut_off_second_table(table: Table) -> None:
    """A tally may follow rolls. Any other table with a header of its own is in doubt."""
    rows = table.rows
    for at, (row, below) in enumerate(pairwise(rows[1:]), start=1):
        heads = row.heading not in ("", below.heading) and _is_header(row)
        if _is_a_tally(rows, at, heads):
            table.leave_out("second-table", rows[at:])
            return
        if heads or (len(row.cells) == 1 and row.role in NOT_ROLLED):  # such as "Expected"
            options = [",".join(f"skip-{other.number}" for other in rows[at : at + 500])]
            raise BadValue("rolls.second-table", options=options, **below.cell())


def _is_a_tally(rows: list[Line], at: int, headed: bool) -> bool:
    """Whether the rows from ``at`` on are one: by their header, or as six pairs below throws."""
    if headed:
        roles = {rows[at + 1].role, *map(role, rows[at].cells.values())}
        return rows[at].role in _KEY_ROLES and not roles.isdisjoint({"count", "total"})
    if len(rows) - at != 6 or any(len(row.cells) != 2 for row in rows[at:]):
        return False
    column = min(rows[at].cells)
    return _lists_faces(rows[at:], column) and not _lists_faces(rows[:6], column)


def _may_be_a_pupil(row: Line) -> bool:
    """Whether a row named like a total has an unknown word in its name, or holds only dice."""
    digits = [dice(cell) or "" for cell in row.cells.values() if is_number(cell)]
    if digits and "unknown" in kinds(row.heading):
        return True
    thrown = {0, 2, 3}.isdisjoint(map(len, digits)) and len("".join(digits)) > 2
    return thrown and row.role in ("total", "derived")


def _not_rolled(table: Table) -> list[Line]:
    """Totals, guesses and examples. A row that may be a pupil's is asked about."""
    texts = {text for row in table.rows for text in row.cells.values() if text != row.heading}
    remarks = {text for text in texts if text[0].isalpha() and role(text) in NOT_ROLLED}
    named = [row for row in table.rows if row.role in NOT_ROLLED]
    remarked = [
        row
        for row in table.rows
        if row.role not in NOT_ROLLED and not remarks.isdisjoint(row.cells.values())
    ]
    table.ask("row", [*filter(_may_be_a_pupil, named), *remarked])
    if len(named) == len(table.rows) and table.header.numbers():  # a tally of the totals alone
        return [row for row in named if row.role != "total"]
    return named
