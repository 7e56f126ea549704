"""Pictures of a pupil's books. They say what is answered, and nothing of right and wrong."""

from collections.abc import Mapping

from perudo_edu.course.homework.books import Book, as_file, begun, homework_of
from perudo_edu.errors import BadValue
from perudo_edu.exercises.posed_question import Part, PosedQuestion
from perudo_edu.text import N_, Language
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import row
from perudo_edu.widgets.chips import Chip, chip_bar
from perudo_edu.widgets.controls import button


def doubt(part: Part, entry: str) -> str:
    """What is amiss with the form of an entry, whatever the answer is."""
    if part.task is None or not entry.strip():
        return ""
    return part.task.check_form(entry) or ""


def answered(book: Book, questions: list[PosedQuestion]) -> list[bool]:
    return [all(map(str.strip, entries.values())) for entries in as_file(book, questions).answers]


def overview(t: Language, book: Book, questions: list[PosedQuestion]) -> Child:
    full, chips = answered(book, questions), []
    for place, done in enumerate(full):
        label = N_("Question {number}: answered") if done else N_("Question {number}")
        is_current = place == book["at"]
        chips.append(Chip(t(label, number=place + 1), "answered" if done else "open", is_current))
    return chip_bar(t, chips, t("{done} of {total} answered", done=sum(full), total=len(full)))


def loose_ends(t: Language, book: Book, questions: list[PosedQuestion]) -> list[str]:
    """What a pupil should know before she hands in."""
    file, ends, gaps, unmarked = as_file(book, questions), [], [], []
    for place, question in enumerate(questions):
        for part in question.parts:
            label, entry = question.label(place + 1, part), file.answers[place][part.letter]
            if flaw := doubt(part, entry):
                ends.append(f"{label}: {flaw}")
            if not entry.strip():
                gaps.append(label)
            elif not part.task and part.letter not in file.ticks[place]:
                unmarked.append(label)
    if gaps:
        ends.append(t("Still to answer: {numbers}.", numbers=t.listing(gaps)))
    if unmarked:
        ends.append(t("Still to mark yourself: {numbers}.", numbers=t.listing(unmarked)))
    if not book["name"].strip():
        ends.append(t("You have typed no name, so your teacher may not know whose this is."))
    return ends


def book_buttons(t: Language, books: Mapping[str, Book], keys: list[str]) -> Child:
    """A button that opens each of these books, the latest first."""
    buttons = []
    for key in reversed(keys):
        book = books[key]
        try:
            title = homework_of(book["code"]).title
        except BadValue:
            continue
        count = t("{done} of {total} begun", done=begun(book), total=len(book["work"]))
        who = h("b", book["name"].strip() or t("No name"))
        label = h("span", who, f" · {title or t('Homework')} · {count}")
        buttons.append(button(label, "go_on", key))
    return bool(buttons) and h("div.pe-options.pe-listed.pe-books", buttons)


def text_to_copy(t: Language, text: str) -> Child:
    return h(
        "pe-copied-text.pe-stack",
        h("textarea", text, readonly=True, rows=4, aria_label=t("Text")),
        row(h("button.pe-primary", t("Copy the text"), type="button", data_copy=True)),
        h("p", role="status"),
        data_copied=t("Copied."),
    )
