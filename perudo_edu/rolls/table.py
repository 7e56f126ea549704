"""A table, the lines of it that are still to be accounted for, and how to ask about them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence

from perudo_edu.errors import BadValue
from perudo_edu.rolls.cells import Line, count, dice, is_number
from perudo_edu.rolls.headings import DICE, NOT_ROLLED, face, hidden_dice, role, stem
from perudo_edu.rolls.result import Ambiguous, Rolls


class Table:
    def __init__(self, rows: list[Line], answers: Collection[str]) -> None:
        self.answers, self.header = answers, Line(0, {})
        self.notes: defaultdict[str, list[int]] = defaultdict(list)
        self.rows = list(map(self._marked, rows))
        self.leave_out("skipped", [row for row in rows if self._skipped(row)])
        self.totals: list[Line] = []
        self.all_columns: list[Line] = []
        #: The columns that may hold a key, counts or dice.
        self.columns: list[Line] = []

    def _marked(self, line: Line) -> Line:
        kept = self.answers and f"keep-{line.place}" in self.answers
        return line._replace(kept=True) if kept else line

    def _skipped(self, line: Line) -> bool:
        return bool(self.answers) and f"skip-{line.place}" in self.answers

    def leave_out(self, note: str, rows: Sequence[Line]) -> list[Line]:
        """Take these rows from the table, unless the user has taken them in."""
        out = {row.number: row for row in rows if not row.kept}
        self.notes[note] += out
        self.rows = [row for row in self.rows if row.number not in out] if out else self.rows
        if not self.rows:
            raise BadValue("rolls.no-dice")
        return list(out.values())

    def sort_columns(self) -> None:
        cells: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for row in self.rows:
            for column, text in row.cells.items():
                cells[column][row.number] = text
        lines = (Line.column(c, cells[c], self.header.cells.get(c, "")) for c in sorted(cells))
        self.all_columns = list(map(self._marked, lines))
        lines = (line for line in self.all_columns if not self._skipped(line))
        numeric = [line for line in lines if line.kept or self._may_count(line)]
        sums = sum_of_the_rest(numeric)
        self.columns = [line for line in numeric if line not in sums]

    def _may_count(self, line: Line) -> bool:
        """Not so a column of words, or one of guesses or averages."""
        if line.role in NOT_ROLLED and line.role != "total":
            return False
        top = line.top()
        numbers = sum(bool(is_number(text) or face(text)) for text in top)
        if line.role == "die" or 2 * numbers >= len(top):
            return True
        # Words with no heading, after the dice and in few rows, are strays and not remarks.
        leads = line.number <= min(self.rows[0].cells)
        if not (line.heading or leads or 2 * len(line.cells) > max(len(self.rows), 2)):
            return True
        check_words(line)
        return False

    def ask(self, question: str, lines: Sequence[Line]) -> None:
        """Ask about the first of these lines that the user has not taken in, or about them all."""
        lines = [line for line in lines if not line.kept]
        if lines:
            options = [
                ",".join(f"{verb}-{line.place}" for line in group)
                for group in ([lines[:1], lines] if 1 < len(lines) <= 50 else [lines[:1]])
                for verb in ("keep", "skip")
            ]
            raise Ambiguous(f"rolls.{question}", options=options, **lines[0].cell())

    def with_skipped(self, lines: list[Line]) -> list[Line]:
        """And the columns of numbers that the user left out, since that settles no other."""
        skipped = [line for line in self.all_columns if self._skipped(line) and line.numbers()]
        return sorted(lines + skipped, key=lambda line: line.number)

    def check_headings(
        self, question: str, lines: list[Line], roles: Sequence[str], odd: Callable[[Line], bool]
    ) -> None:
        """Lines count if they are headed like ``Die 2``, or else if they are one series.

        The series is that of the headings with one of ``roles``, if there are any. The others are
        asked about, as are those that are ``odd`` or share their heading.
        """
        rivals = self.with_skipped(lines)
        named = [line for line in rivals if line.role == "die"]
        if not named:
            series = [line for line in rivals if line.role in roles] or rivals
            if len({stem(line.heading) for line in series}) == 1:
                named = [line for line in series if line.role in (None, *roles)]
        headings = Counter(line.heading for line in named if line.heading)
        tables = max(list(self.header.cells.values()).count(self.header.heading), 1)
        sure = {line.number for line in named if headings[line.heading] <= tables}
        self.ask(question, [line for line in lines if line.number not in sure or odd(line)])

    def refusal(self, why: str, strays: Sequence[tuple[Line, int]]) -> BadValue:
        """It names the first stray, and offers to do without its row, or its column if that is
        largely strays. Each stray is a line and a place in it.
        """
        cells = [line.cell(at) for line, at in strays]
        first = min(cells, key=lambda cell: (cell["row"], cell["column"]))
        options = []
        if len({cell["row"] for cell in cells}) < len(self.rows):
            options.append(f"skip-{first['row']}")
        column = next(line for line in self.all_columns if line.number == first["column"])
        in_column = sum(cell["column"] == column.number for cell in cells)
        if len(self.columns) > 1 and 3 * in_column > len(column.cells):
            options.append(f"skip-{column.place}")
        why = "formula" if first["value"].startswith("=") else why
        return BadValue(f"rolls.{why}", options=options, **first)

    def locate(self, found: Rolls, rows: set[int], columns: set[int], key: int = 0) -> Rolls:
        """Say in ``found`` where its cells were. ``key`` is the column that lists the faces."""
        others = (line.number for line in self.all_columns if line.number not in columns)
        self.notes["other-columns"] += [number for number in others if number != key]
        found.notes, found.rows, found.columns = self.notes, rows, columns
        return found


def check_words(line: Line, shortest: int = 1) -> None:
    """Titles, names and remarks are left out only if no dice can be hiding in them."""
    headed = not line.is_row and line.role not in (None, *DICE)
    for text in dict.fromkeys(line.cells.values()):
        known = headed or (line.is_row and role(text))
        hidden = dice(text) or ("" if known else hidden_dice(text))
        if len(hidden) >= shortest:
            at = next(at for at in line.cells if line.cells[at] == text)
            cell = line.cell(at) | {"value": hidden}
            raise BadValue("rolls.among-words", options=[f"skip-{line.place}"], **cell)


def sum_of_the_rest(lines: list[Line]) -> list[Line]:
    """The first line or the last, if it adds up the others, or all but one that numbers them."""
    for at, parts in ((-1, lines[:-1]), (-1, lines[1:-1]), (0, lines[1:])):
        if len(parts) > 1 and not (lines[at].kept or face(lines[at].heading)):
            total = lines[at].cells
            places = [place for place in total if is_number(total[place])]
            sums = (
                sum(count(part.cells.get(place, "")) or 0 for part in parts) for place in places
            )
            large = len(places) > 4 or sum(lines[at].numbers()) >= 20  # or it may be chance
            if large and all(count(total[place]) == next(sums) for place in places):
                return [lines[at]]
    return []
