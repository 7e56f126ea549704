"""A pupil's homework: their own numbers, kept in the browser, and a file to hand in."""

import re
import secrets
from functools import lru_cache
from typing import Any

from perudo_edu.course.pages import question_named
from perudo_edu.errors import BadValue, whole
from perudo_edu.exercises.answers import MAX_LENGTH
from perudo_edu.exercises.figures import given
from perudo_edu.exercises.handed_in import SEEDS, HandedIn
from perudo_edu.exercises.homework_code import MAX_LINK, Assignment, read_code
from perudo_edu.exercises.question_set import Posed, tag
from perudo_edu.exercises.story_task import StoryTask
from perudo_edu.text import N_, Language, languages
from perudo_edu.text.errors import Refusal
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, more, note, row, status
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.controls import button, choices, text_box
from perudo_edu.widgets.fields import Data, Words, typed_whole
from perudo_edu.widgets.story_answering import StoryAnswering

#: Beyond these, the homework that was opened longest ago is forgotten.
MAX_KEPT = 50
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')
#: One homework's ``seed``, ``lang``, the question it is ``at``, files ``saved``, and ``work``.
Book = dict[str, Any]


@lru_cache(maxsize=MAX_KEPT)
def _homework(code: str) -> Assignment:
    return read_code(code, question_named)


@lru_cache(maxsize=2)
def _posed(t: Language, code: str, seed: int) -> list[Posed]:
    return _homework(code).posed(t, seed)


def _checked_books(stored: Any) -> dict[str, Book]:
    fields = StoryAnswering.fields
    return {
        code: {
            "seed": whole(book["seed"], "seed", 0, SEEDS),
            "lang": book["lang"] if book["lang"] in languages() else "en",
            "at": whole(book["at"], "at", 0, len(book["work"]) - 1),
            "saved": whole(book["saved"], "saved", 0),
            "work": [
                {name: fields[name].read(value, name) for name, value in work.items()}
                for work in book["work"]
            ],
        }
        for code, book in stored.items()
    }


class Homework(StoryAnswering):
    """The question in hand is in ``StoryAnswering``'s fields; a single one uses its first box."""

    keep = "browser"
    #: The homework's code. It is not stored, so that two tabs can each show their own.
    questions = Words("", MAX_LINK, N_("Link or code"), url=True, kept=False)
    pasted = Words("", MAX_LINK, N_("Link or code"), kept=False)
    name = Words("", 60, N_("Your name, for the file’s name only"), kept=False)
    #: By code, with the one that was opened last at the end.
    books = Data[dict[str, Book]]({}, _checked_books, limit=4_000_000)
    _code = ""
    _saved_as = ""
    #: The pupil has been told why an answer to this question cannot be judged.
    _queried = False

    @property
    def _book(self) -> Book:
        return self.books[self._code]

    @property
    def _all(self) -> list[Posed]:
        return _posed(self.t, self._code, self._book["seed"])

    @property
    def story(self) -> StoryTask:
        story = self._all[self._book["at"]].story if self._code else None
        if story is None:
            raise Refusal(N_("That did not work. Nothing was changed."))
        return story

    def changed(self, name: str) -> None:
        if name in ("", "questions"):
            self._code = ""
            if asked := self.questions or next(reversed(self.books), ""):
                try:
                    self._open(_homework(asked))
                except BadValue as error:
                    self.problems.append(self.t.explain(error))
        elif name in StoryAnswering.fields and self._code:
            self._book["lang"] = self.t.code
            self.story_marked()

    def story_marked(self) -> None:
        work = {name: value for name, value in self.story_work().items() if value}
        self._book["work"][self._book["at"]], self._saved_as = work, ""

    def _open(self, homework: Assignment, afresh: bool = False) -> None:
        books, count = dict(self.books), len(homework.questions.items)
        book = books.pop(homework.code, None)
        if afresh or book is None or len(book["work"]) != count:
            book = {"seed": secrets.randbelow(SEEDS), "lang": self.t.code, "at": 0, "saved": 0}
            book["work"] = [{}] * count
        self.books = dict([*books.items(), (homework.code, book)][-MAX_KEPT:])
        self.questions = self._code = homework.code
        self._saved_as = ""
        self.take_up_story(self._book["work"][self._book["at"]])

    @action
    def open(self, code: str) -> None:
        self._open(_homework(code or self.pasted))
        self.pasted = ""
        self.focus(".pe-question")

    @action
    def go(self, value: str) -> None:
        if self._code:
            self._book["at"] = typed_whole(value, self.t("Question"), 1, len(self._all)) - 1
            self.take_up_story(self._book["work"][self._book["at"]])
            self._queried = False
            self.focus(".pe-question")

    @action
    def onward(self) -> None:
        """To the next question. An answer that cannot be judged is pointed out first."""
        if self._code:
            place = self._book["at"]
            if self._doubts(place) and not self._queried:
                self._queried = True
            elif place + 1 < len(self._all):
                self.go(str(place + 2))
            else:
                self.focus("[data-set=name]")

    @action
    def restart(self) -> None:
        if self._code:
            self._open(_homework(self._code), afresh=True)
            self.name = ""

    @action
    def save(self) -> None:
        if not self._code:
            return
        book, homework = self._book, _homework(self._code)
        places = range(len(self._all))
        answers = [self._entries(place) for place in places]
        ticks = [work.get("ticks", {}) for work in book["work"]]
        file = HandedIn(homework, book["seed"], book["lang"], book["saved"] + 1, answers, ticks)
        who = _NOT_IN_FILE_NAMES.sub(" ", self.name).strip(" .") or tag(str(book["seed"])).lower()
        self.download(name := f"{who}-{homework.tag}.json", file.to_bytes(), "application/json")
        book["saved"], self._saved_as = file.saved, name

    def _entries(self, place: int) -> dict[str, str]:
        work = self._book["work"][place]
        return {part.letter: work.get(f"part_{part.letter}", "") for part in self._all[place].parts}

    def _doubts(self, place: int) -> list[str]:
        """Why answers cannot be judged as they stand. Nothing is said of right and wrong."""
        posed = self._all[place]
        results = zip(posed.parts, posed.mark(self._entries(place), {}), strict=True)
        return [
            f"{posed.label(place + 1, part)}: {result.feedback}"
            for part, result in results
            if result.outcome == "unread"
        ]

    def render(self) -> Child:
        if not self._code:
            return self._others()
        t, homework = self.t, _homework(self._code)
        again = button(
            t("Start again"),
            "restart",
            data_confirm=t("Clear these answers and get new numbers? Save your file first."),
        )
        return (
            bool(homework.title) and h("h2", homework.title),
            self._overview(),
            self._question(),
            self._handing_in(),
            more(
                t("Another homework, or another pupil"),
                self._others(),
                row(again, aside(t("For a second pupil on this device."))),
            ),
        )

    def _others(self) -> Child:
        t, kept = self.t, []
        for code in reversed(self.books):
            try:
                homework = _homework(code)
            except BadValue:
                continue
            if code != self._code:
                label = f"{homework.title or t('Homework')} · {homework.tag}"
                kept.append(button(label, "open", code))
        box = text_box(self, "pasted", t("Paste the link or code from your teacher"), enter="open")
        opener = button(t("Open"), "open", primary=not self._code)
        return h("div.pe-entry", row(box, opener)), bool(kept) and row(kept)

    def _answered(self) -> list[bool]:
        entries = (self._entries(place).values() for place in range(len(self._all)))
        return [all(entry.strip() for entry in each) for each in entries]

    def _overview(self) -> Child:
        t, answered, chips = self.t, self._answered(), []
        for number, done in enumerate(answered, start=1):
            label = N_("Question {number}: answered") if done else N_("Question {number}")
            marks = {"aria_label": t(label, number=number), "cls": done and "pe-solved"}
            current = number == self._book["at"] + 1
            chips.append(button(str(number), "go", number, False, aria_current=current, **marks))
        count = t("{done} of {total} answered", done=sum(answered), total=len(answered))
        return h(
            "div.pe-overview",
            h("div.pe-chips", chips, role="group", aria_label=t("Exercises")),
            h("b.pe-score", count),
        )

    def _question(self) -> Child:
        t, place = self.t, self._book["at"]
        posed, part = self._all[place], self._all[place].parts[0]
        doubts = self._doubts(place) if self._queried else []
        warnings = status(note(h("span", doubt), tone="warn") for doubt in doubts)
        onward = button(t("Next"), "onward", primary=True)
        if posed.story or part.task is None:
            in_words = any(part.task is None for part in posed.parts) and not self.handed_in
            advice = t(
                "Have this question marked to see the model answer. You cannot change it"
                " after that."
            )
            buttons = row(in_words and self.hand_in_button(), onward)
            return self.story_form((warnings, in_words and aside(advice), buttons), hints=False)
        if options := {str(n): label for n, label in enumerate(part.task.options, start=1)}:
            entry = choices(self, "part_a", options, cls="pe-listed")
        else:
            box = text_box(self, "part_a", enter="onward", maxlength=MAX_LENGTH)
            entry = h("div.pe-entry", box, aside(part.task.how_to_type))
        worth = f"[{t.plural('{n} mark', '{n} marks', part.marks)}]"
        return h(
            "div.pe-stack.pe-exercise",
            h("p.pe-question", part.question, " ", h("span.pe-worth", worth)),
            given(t, part.task),
            entry,
            warnings,
            row(onward),
            data_key=f"{place}/{self._book['seed']}",
        )

    def _handing_in(self) -> Child:
        t, receipt = self.t, list[Child]()
        if self._saved_as:
            done = t("Hand in {file}, which is in your downloads.", file=self._saved_as)
            receipt.append(note(h("span", done), tone="good"))
            doubts = [doubt for place in range(len(self._all)) for doubt in self._doubts(place)]
            if gaps := [n for n, full in enumerate(self._answered(), start=1) if not full]:
                doubts.append(t("Still to answer: {numbers}.", numbers=t.listing(gaps)))
            receipt += (note(h("span", doubt), tone="warn") for doubt in doubts)
        save = button(t("Save my file"), "save", primary=all(self._answered()))
        return h(
            "div.pe-stack.pe-handing-in",
            h("div.pe-entry", row(text_box(self, "name", enter="save", maxlength=60), save)),
            status(receipt),
            aside(t("If you change an answer, save the file again and hand in the new one.")),
        )


ACTIVITIES = {"homework": Homework}
