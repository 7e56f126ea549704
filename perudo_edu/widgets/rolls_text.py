"""The text in the rolls box: without its names, and with the answers that outlast a correction."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher
from functools import cache
from itertools import takewhile
from operator import eq

from perudo_edu.rolls.cells import Line
from perudo_edu.text import language, languages
from perudo_edu.text.headings import vocabulary

KEPT_CHARACTERS = 20_000
#: The time that comparing takes grows with the square of the rows, or faster.
_COMPARED_ROWS = 2_000
_ROW_ANSWER = re.compile(r"(keep|skip)-(\d+)")


@cache
def _heading_word() -> re.Pattern[str]:
    """A short stem takes no ending here, since it may begin a name.

    D, W and T number dice, and I and l are tally marks.
    """
    lists = (each for code in languages() for each in vocabulary(language(code)).values())
    known = {word for each in lists for word in " ".join(each).split() if len(word) > 1}
    words = (re.escape(word if len(word) > 4 else word.strip("*")) for word in known)
    return re.compile("|".join(words).replace(r"\*", r"\w*") + "|[dwts]|i+|l+|卌+", re.IGNORECASE)


def without_names(text: str) -> str:
    """With an X for each word but those of headings, so that the layout stays."""
    if len(text) > KEPT_CHARACTERS:
        return ""
    return re.sub(r"[^\W\d]+", lambda w: w[0] if _heading_word().fullmatch(w[0]) else "X", text)


def carried_over(answers: Collection[str], old: list[Line], new: list[Line]) -> list[str]:
    """The answers about ``old`` as they apply to ``new``. None do if it is another table."""
    before, after = (["\t".join(row.cells.values()) for row in rows] for rows in (old, new))
    blocks = _blocks(before, after) if answers else []
    pairs: dict[int, int] = {}
    changed: dict[int, range] = {}
    for start, stop, new_start, new_stop in blocks:
        if stop - start == new_stop - new_start:
            pairs.update(zip(range(start, stop), range(new_start, new_stop), strict=True))
        else:
            changed.update(dict.fromkeys(range(start, stop), range(new_start, new_stop)))
    for at, row in enumerate(old):  # where rows came or went, look for each one's likeness
        if at in changed and (len(changed) < 100 or f"skip-{row.number}" in answers):
            alike = [other for other in changed[at] if _alike(before[at], after[other])]
            if alike:
                pairs[at] = min(
                    alike, key=lambda other: (before[at] != after[other], abs(at - other))
                )
    same = sum(_alike(before[at], after[other]) for at, other in pairs.items())
    if 2 * same < min(len(old), len(new)) and len(changed) < 100:
        return []
    moved = {str(old[at].number): new[other].number for at, other in pairs.items()}
    carried = []
    for answer in answers:
        about_row = _ROW_ANSWER.fullmatch(answer)
        if not about_row:
            carried.append(answer)
        elif about_row[2] in moved:
            carried.append(f"{about_row[1]}-{moved[about_row[2]]}")
    return carried


def _blocks(before: list[str], after: list[str]) -> list[tuple[int, int, int, int]]:
    """Where each stretch of rows was and is. Rows stay in place unless moving matches more."""
    if max(len(before), len(after)) > _COMPARED_ROWS:
        return _long_blocks(before, after)
    matcher = SequenceMatcher(None, before, after)
    matched = sum(block.size for block in matcher.get_matching_blocks())
    if len(before) == len(after) and sum(map(eq, before, after)) >= matched:
        return [(0, len(before), 0, len(after))]
    return [opcode[1:] for opcode in matcher.get_opcodes()]


def _long_blocks(before: list[str], after: list[str]) -> list[tuple[int, int, int, int]]:
    """Only what lies between the first change and the last is compared, if that is short enough."""
    head = sum(takewhile(bool, map(eq, before, after)))
    tail = sum(takewhile(bool, map(eq, reversed(before[head:]), reversed(after[head:]))))
    stop, new_stop = len(before) - tail, len(after) - tail
    if max(stop, new_stop) - head > _COMPARED_ROWS:
        return [(0, len(before), 0, len(after))] if stop == new_stop else []
    middle = _blocks(before[head:stop], after[head:new_stop])
    moved = [(a + head, b + head, c + head, d + head) for a, b, c, d in middle]
    return [(0, head, 0, head), *moved, (stop, len(before), new_stop, len(after))]


def _alike(before: str, after: str) -> bool:
    """Whether a row is the same, but for one character put in, taken out or replaced."""
    shortest = min(len(before), len(after))
    start = next((at for at in range(shortest) if before[at] != after[at]), shortest)
    rests = before[start:], before[start + 1 :]
    return after[start:] in rests or after[start + 1 :] in rests
