"""The teacher drops her pupils' files on the page. Nothing of them is stored."""

import json
from base64 import b64decode

from perudo_edu.course.teacher import mark_sheet, own_tests
from perudo_edu.course.teacher.marking import Answer, Marked, mark
from perudo_edu.exercises.class_mistakes import mistakes_table
from perudo_edu.exercises.handed_in import MAX_BYTES
from perudo_edu.text import N_
from perudo_edu.text.errors import Refusal
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, more, note, row, status, table
from perudo_edu.widgets.activity import MISSHAPEN, Activity, action
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import typed_whole

#: As many of the largest files as one message to Python can carry.
MAX_FILES = 150


class Marking(Activity):
    _files: tuple[tuple[str, bytes], ...] = ()
    _marked = Marked(None, [], [])
    #: The pupil whose answers are on show.
    _opened: int | None = None

    def restorable(self) -> bool:
        return not self._files

    @action
    def take(self, value: str) -> None:
        """``value`` is a JSON list of ``"NAME/BASE64"``. They join those dropped before."""
        try:
            parts = [file.partition("/") for file in json.loads(value)]
            files = (*self._files, *((name[:200], b64decode(data)) for name, _, data in parts))
        except MISSHAPEN:
            raise Refusal(N_("The files did not arrive whole. Drop them again.")) from None
        if len(files) > MAX_FILES:
            raise Refusal(N_("Mark at most {limit} files at a time."), limit=MAX_FILES)
        self._files, self._marked, self._opened = files, mark(self.t, files), None

    @action
    def clear(self) -> None:
        self._files, self._marked, self._opened = (), Marked(None, [], []), None

    @action
    def look(self, value: str) -> None:
        self._opened = typed_whole(value, self.t("Pupil"), 0, len(self._marked.pupils) - 1)
        self.focus(".pe-typed .pe-scroll")

    @action
    def save(self) -> None:
        if homework := self._marked.homework:
            name = f"marks-{homework.tag}-{self.t.code}.csv"
            self.download(name, mark_sheet.as_csv(self.t, self._marked), "text/csv")

    def render(self) -> Child:
        t, marked = self.t, self._marked
        limits = {"data_limit": MAX_BYTES + 1, "data_most": MAX_FILES + 1}
        box = h("input", type="file", multiple=True, data_upload="take", **limits)
        refused = [h("li", h("b", name), ": ", why) for name, why in marked.refused]
        return (
            h("label.pe-upload.pe-drop", box, h("span", t("Drop the files here, or choose them"))),
            aside(mark_sheet.caution(t)),
            status(
                bool(marked.pupils) and h("h3", mark_sheet.title(t, marked)),
                bool(refused) and note(h("b", t("Not marked")), h("ul", refused), tone="warn"),
            ),
            bool(marked.pupils) and self._results(),
            bool(self._files)
            and row(
                bool(marked.pupils) and button(t("Save as CSV"), "save", primary=True),
                button(t("Start again"), "clear"),
            ),
        )

    def _results(self) -> Child:
        t, marked = self.t, self._marked
        head, *body, average = mark_sheet.rows(t, marked)
        lines = [
            [button(name, "look", place, cls="pe-quiet"), *marks]
            for place, (name, *marks) in enumerate(body)
        ]
        asked = marked.homework.questions.items if marked.homework else ()
        examples = h("ol", (h("li", own_tests.example(t, item.source)) for item in asked))
        common = marked.mistakes()
        return (
            aside(t("Choose a pupil to see their answers.")),
            h("div.pe-marked", table(t("Marks"), head, [*lines, average], lit=[len(lines)])),
            h("div.pe-typed", self._typed()),
            mistakes_table(t, common) if common else aside(t("No answer shows a known mistake.")),
            more(t("The questions, with example numbers"), examples),
        )

    def _typed(self) -> Child:
        if self._opened is None:
            return None
        t, pupil = self.t, self._marked.pupils[self._opened]

        def line(answer: Answer) -> list[Child]:
            part, result = answer.part, answer.result
            right = part.task.shown_answer if part.task else part.model_answer
            remarks = {"followed": t("Follow-through"), "self-marked": t("Self-marked")}
            remarks["unread"] = t("Not readable, or not rounded as asked")
            remark = remarks.get(result.outcome, answer.mistake)
            typed = answer.typed or "–", bool(remark) and aside(remark)
            return [answer.label, typed, right, f"{result.earned}/{result.marks}"]

        head = ["", t("Answer"), t("Right answer"), t("Marks")]
        return table(pupil.name, head, map(line, pupil.answers), words=True)
