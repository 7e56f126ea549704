"""The class's own rolls, typed, pasted or uploaded, beside the model."""

import binascii
import re
from base64 import b64decode
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from perudo_edu import rolls
from perudo_edu.errors import BadValue, whole
from perudo_edu.rolls.cells import Line, letter
from perudo_edu.rolls.result import MAX_BYTES, MAX_CUP, MAX_DICE, Ambiguous, Rolls
from perudo_edu.rules import PERUDO
from perudo_edu.text import N_, Language
from perudo_edu.text import rolls as words
from perudo_edu.text.spreadsheet import as_csv
from perudo_edu.views import rolls as pictures
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, ask, note, row, say, status
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import button, switch, text_box, upload
from perudo_edu.widgets.fields import Data, Flag, Words, wholes
from perudo_edu.widgets.rolls_sheet import Window
from perudo_edu.widgets.rolls_text import KEPT_CHARACTERS, carried_over, without_names

#: Up to this many dice, the throws come back into the box after a reload, without their names.
KEPT_DICE = 5_000
_ACCEPTED = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.numbers,text/*"
#: A page keeps its table in memory, which a class shares.
MAX_CELLS = 100_000
_CUPS = wholes(0, MAX_DICE, MAX_CUP + 1)


def _summary(stored: Any) -> dict[str, Any] | None:
    """Numbers only: no word of the input can pass this check into the browser's storage."""
    if stored is None:
        return None
    if stored["layout"] == "hits":
        counts = {"faces": [], "cups": _CUPS(stored["cups"])}
        sizes = {"hit_faces": whole(stored["hit_faces"], "faces", 1, 3)}
    else:
        counts, sizes = {"faces": wholes(0, MAX_DICE, 6, 6)(stored["faces"])}, {}
    counts |= {name: _CUPS(stored[name]) for name in ("fours", "jokers")}
    places = wholes(1, 2**40, words.SHOWN_PLACES + 1, 2)
    notes = {kind: places(stored["notes"][kind]) for kind in words.NOTES if kind in stored["notes"]}
    if stored["layout"] not in words.LAYOUTS or not re.fullmatch(r"[1-6\n]*", stored["digits"]):
        raise ValueError(stored["layout"])
    sizes["throws"] = whole(stored["throws"], "throws", 0, MAX_DICE)
    summary = {**counts, **sizes, "notes": notes, **{n: stored[n] for n in ("layout", "digits")}}
    whole(_kept(summary).dice, "dice", 1, MAX_DICE)
    return summary


def _summarised(found: Rolls) -> dict[str, Any]:
    return {
        "faces": found.faces,
        "throws": found.thrown,
        "fours": found.hits((4,)),
        "jokers": found.hits(PERUDO.counting_faces(4, False)),
        "cups": found.cups,
        "hit_faces": found.hit_faces,
        "layout": found.layout,
        "notes": words.brief_notes(found),
        "digits": "\n".join(found.throws) if found.dice <= KEPT_DICE else "",
    }


def _kept(summary: dict[str, Any]) -> Rolls:
    """As much of the rolls as a summary holds."""
    found = Rolls(summary["layout"], summary["faces"], summary["digits"].split())
    if sum(map(len, found.throws)) != found.dice:  # one of several sheets was a tally
        found.throws = []
    found.notes = defaultdict(list, {kind: at[1:] for kind, at in summary["notes"].items()})
    found.cups, found.hit_faces = summary.get("cups", []), summary.get("hit_faces", 0)
    return found


def _only_sheet(sheets: rolls.Sheets) -> list[Line]:
    return sheets[1][1] if sheets else []


def _answers(stored: Any) -> list[str]:
    return sorted({answer for answer in stored if words.ANSWER.fullmatch(answer)})


class ClassRolls(Activity):
    """``technical`` words the test for fairness for readers who know what a p-value is."""

    keep = "browser"
    #: Version 1 lacks ``answers`` and tables of hits, and 2 ``source``. Both open as they are.
    version = 3
    in_any_scene = ("typed", "jokers", "read_typed", "read_file", "template", "save", "clear")

    typed = Words("", MAX_BYTES, N_("One throw on each line"), kept=False)
    technical = Flag(False, kept=False)
    jokers = Flag(True, N_("Count jokers too"))
    summary = Data[dict[str, Any] | None](None, _summary)
    #: What is in the box, without names.
    draft = Data("", without_names, limit=20 * KEPT_CHARACTERS)
    #: The text of the table on show, without names. Empty for an upload.
    source = Data("", without_names, limit=20 * KEPT_CHARACTERS)
    #: How many tables have been shown. A tap on a row belongs to one of them.
    tables = Data(0, lambda stored: whole(stored, "tables", 0))
    #: What the user has said about the layout of the table on show.
    answers = Data[list[str]]([], _answers)

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self._open({}, "")

    def _open(self, sheets: rolls.Sheets, text: str) -> None:
        """``text`` is what the box held, if the sheets are from there."""
        self._sheets, self._text = sheets, text
        self._found: Rolls | None = None
        self._trouble: BadValue | None = None
        self._window: Window | None = None

    def scene(self) -> str:
        return str(self.tables)

    def done(self) -> bool:
        return self.summary is not None

    def begun(self) -> bool:
        return self.done() or bool(self.draft)

    def changed(self, name: str) -> None:
        if name == "typed":
            self.draft = without_names(self.typed)
        elif not name:
            self._reopen()

    def _reopen(self) -> None:
        self._open({}, "")
        if self.draft and self.draft != without_names(self.typed):
            self.typed = self.draft
        if self.summary and not self.typed:
            kept = _kept(self.summary)
            table = words.plain_table(self.t, kept)
            tally = "\n".join("\t".join(map(str, cells)) for cells in table)
            self.typed, self.source = "\n".join(kept.throws) or tally, ""
            self.tables += 1  # its rows are not those of the upload
            said = {f"dice-{len(kept.cups) - 1}", f"faces-{kept.hit_faces}"}
            self.answers = sorted(said) if kept.cups else []
        text = self.typed if self.source in ("", without_names(self.typed)) else self.source
        found = self._as_shown(text)
        if not (found or self.source):
            return
        try:
            self._open(rolls.load(text), text)
            if not found:  # a question was open
                rolls.count(self._sheets, set(self.answers))
        except BadValue as trouble:
            self._trouble = trouble.with_traceback(None)
        if found or self._trouble:
            self._found = found
            self._place_window()
        else:  # without its names it reads differently, so the question must be put again
            self._open({}, "")

    def _as_shown(self, text: str) -> Rolls | None:
        """The rolls in ``text``, if they are those of the summary."""
        with suppress(BadValue):
            if self.summary and len(text) <= KEPT_CHARACTERS:
                found, kept = rolls.read(text, self.answers), _kept(self.summary)
                return found if (found.faces, found.cups) == (kept.faces, kept.cups) else None
        return None

    def restorable(self) -> bool:
        waiting = self._trouble and not self._text
        return not waiting and (len(self.typed) <= KEPT_CHARACTERS or self.typed == self._text)

    @action
    def read_typed(self) -> None:
        old = _only_sheet(self._sheets) if self._text else []
        self._load(self.typed)
        self._count(carried_over(self.answers, old, _only_sheet(self._sheets)))

    @action
    def read_file(self, upload: str) -> None:
        try:
            content = b64decode(upload.partition("/")[2])
        except (binascii.Error, ValueError):
            raise BadValue("rolls.other-format") from None
        self._load(content)
        self._count(())

    @action
    def answer(self, option: str) -> None:
        if self._trouble and option in self._trouble.details.get("options", ()):
            overruled = option.replace("skip", "keep").split(",")
            self._count(set(self.answers).difference(overruled).union(option.split(",")))

    @action
    def toggle(self, place: str) -> None:
        """Take a row or a column in or out. A second tap takes the first one back."""
        keep, skip = f"keep-{place}", f"skip-{place}"
        if not (self._window and words.ANSWER.fullmatch(keep)):
            return
        before, others = self.answers, set(self.answers) - {keep, skip}
        lit = self._is_lit(place) if self._found else skip not in before
        if len(others) < len(before):
            with suppress(BadValue):
                self._count(others)
            if self._found and self._is_lit(place) != lit:
                return
        self._count({*others, skip if lit else keep})
        if self._found and self._is_lit(place) == lit:
            self._count(before)
            raise BadValue("rolls.nothing-there")

    def _is_lit(self, place: str) -> bool:
        assert self._found
        if place.isdigit():
            return int(place) in self._found.rows
        return place.upper() in map(letter, self._found.columns)

    @action
    def move(self, way: str) -> None:
        if self._window:
            self._window.move(way)

    @action
    def ask_again(self) -> None:
        self._count(())

    @action
    def clear(self) -> None:
        self.summary, self.typed, self.draft, self.answers = None, "", "", []
        self._load("")

    @action
    def template(self) -> None:
        self.download("rolls.csv", words.template(self.t), "text/csv")

    @action
    def save(self) -> None:
        if self.summary:
            table = words.plain_table(self.t, self._found or _kept(self.summary))
            self.download("class-rolls.csv", as_csv(self.t, table), "text/csv")

    def _load(self, content: bytes | str) -> None:
        self._open(rolls.load(content, MAX_CELLS), content if isinstance(content, str) else "")
        self.source = without_names(self._text)
        self.tables += 1

    def _count(self, answers: Collection[str]) -> None:
        self.answers, self._found, self._trouble = sorted(answers), None, None
        try:
            self._found = rolls.count(self._sheets, set(answers))
        except BadValue as trouble:
            self._trouble = trouble.with_traceback(None)
            if not isinstance(trouble, Ambiguous):
                raise
            self.focus(".pe-warn .pe-ask")
            return
        finally:
            self._place_window()
        self.summary = _summarised(self._found)
        if self.source and not self._as_shown(self.source):  # never keep what reads differently
            self.draft = "" if self.draft == self.source else self.draft
            self.source = ""

    def _marked(self) -> tuple[int, int]:
        details = self._trouble.details if self._trouble else {}
        return details.get("row", 0), details.get("column", 0)

    def _place_window(self) -> None:
        """On the one sheet that is in use, or that is in doubt."""
        used = [self._sheets[number] for number in rolls.in_use(self._sheets, self.answers)]
        doubted = self._trouble and self._trouble.details.get("sheet")
        shown = [rows for title, rows in used if len(used) == 1 or title == doubted]
        if not (shown and self._window and self._window.rows is shown[0]):
            self._window = Window(shown[0]) if shown else None
        if self._window:
            self._window.reveal(*self._marked())

    def render(self) -> Child:
        t, summary = self.t, None if self._trouble else self.summary
        uncounted = self.summary and self.typed.strip() and not self._text
        apart = t("What is in the box is not counted below. “Show the rolls” counts it instead.")
        return (
            ask(t("Type or paste your class’s rolls, or upload a spreadsheet.")),
            text_box(self, "typed", lines=5, placeholder="4 4 1 3 6\n25561"),
            row(
                button(t("Show the rolls"), "read_typed", primary=True),
                upload(t("Upload a file"), "read_file", _ACCEPTED, MAX_BYTES),
                self.summary and button(t("Clear"), "clear", data_confirm=t("Clear these rolls?")),
                summary and button(t("Download the rolls"), "save", cls="pe-quiet"),
                button(t("Download a template"), "template", cls="pe-quiet"),
            ),
            aside(t("A tally of each face and its count works too. Names are not kept.")),
            status(
                self._asking(),
                summary and self._how_read(summary),
                uncounted and note(apart, tone="warn"),
            ),
            self._window.render(t, self._found, self._marked()) if self._window else None,
            bool(self._sheets and self.answers)
            and row(button(t("Undo my choices"), "ask_again", cls="pe-quiet")),
            h("div.pe-stack", self._findings(summary), data_key="findings") if summary else None,
        )

    def _asking(self) -> Child:
        if not self._trouble:
            return None
        options = words.options(self.t, self._trouble).items()
        buttons = [button(label, "answer", name) for name, label in options]
        why = not self.problems and ask(self.t.explain(self._trouble))
        return bool(why or buttons) and note(why, h("div.pe-options", buttons), tone="warn")

    def _how_read(self, summary: dict[str, Any]) -> Child:
        t, notes = self.t, summary["notes"]
        size = words.size(t, _kept(summary).dice, summary["throws"])
        if self.problems:
            return note(t("Still showing the earlier rolls: {size}.", size=size))
        how = " ".join(words.how_read(t, summary["layout"], notes))
        doubtful = notes.keys() & words.DOUBTS
        return note(h("p", h("strong", size)), say(how), tone="warn" if doubtful else "good")

    def _findings(self, summary: dict[str, Any]) -> Child:
        if summary["layout"] == "hits":
            table = summary["cups"], summary["hit_faces"], "no-zero" not in summary["notes"]
            return pictures.hits_findings(self.t, *table, self.technical)
        cups, control = summary["jokers" if self.jokers else "fours"], switch(self, "jokers")
        return pictures.findings(
            self.t, summary["faces"], cups, self.jokers, self.technical, control
        )
