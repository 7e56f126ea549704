"""One story in hand: a box for each part, and the marks once all of it is handed in."""

from collections.abc import Mapping
from typing import Any

from perudo_edu.exercises.answers import MAX_LENGTH
from perudo_edu.exercises.figures import given, hint_notes, part_heading, solution
from perudo_edu.exercises.story import LETTERS
from perudo_edu.exercises.story_task import MAX_WORDS_LENGTH, Part, PartResult, StoryTask
from perudo_edu.text import N_
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import Tone, aside, more, note, row, status
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import button, text_box
from perudo_edu.widgets.fields import Data, Words

_TONES: dict[str, Tone] = {"right": "good", "followed": "good", "unread": "warn"}


def _ticks(stored: Any) -> dict[str, list[int]]:
    return {part: [n for n in range(9) if n in stored[part]] for part in LETTERS if part in stored}


class StoryAnswering(Activity):
    """Subclasses say which ``story`` is asked, and may follow it with ``story_marked``.

    No name here is one of ``Answering``, so an activity can be both.
    """

    part_a = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    part_b = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    part_c = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    part_d = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    part_e = Words("", MAX_WORDS_LENGTH, N_("Your answer"))
    #: By part, the points of its model answer that the reader has ticked.
    ticks = Data[dict[str, list[int]]]({}, _ticks)
    #: The entries as they stood when marking was last held up by a blank or unreadable one.
    queried = Data[dict[str, str] | None](
        None, lambda said: said and {part: str(said[part]) for part in LETTERS if part in said}
    )
    handed_in = Data(False, bool)

    @property
    def story(self) -> StoryTask:
        raise NotImplementedError

    @property
    def entries(self) -> dict[str, str]:
        return {part.letter: getattr(self, f"part_{part.letter}") for part in self.story.parts}

    @property
    def part_results(self) -> list[PartResult]:
        return self.story.mark(self.entries, self.ticks)

    def story_marked(self) -> None:
        """Called when the story is handed in, and when a tick changes its marks."""

    def story_work(self) -> dict[str, Any]:
        """What the reader has done with this story, as JSON."""
        return {name: getattr(self, name) for name in StoryAnswering.fields}

    def take_up_story(self, work: dict[str, Any]) -> None:
        """Go on from ``story_work()``, or with ``{}`` from empty boxes."""
        for name, field in StoryAnswering.fields.items():
            setattr(self, name, work.get(name, field.default))

    def _take(self, event: Mapping[str, Any]) -> None:
        """Once the solutions show, the answers stay as they were handed in."""
        if not (self.handed_in and event.get("set") in StoryAnswering.fields):
            super()._take(event)

    @action
    def hand_in(self) -> None:
        """Mark the story. An entry that is blank or cannot be judged is pointed out first."""
        doubtful = [r.letter for r in self.part_results if r.outcome in ("blank", "unread")]
        if doubtful and self.queried != self.entries:
            self.queried = self.entries
            self.focus(f"[data-set=part_{doubtful[0]}]")
        elif not self.handed_in:
            self.handed_in = True
            self.story_marked()
            self.focus(".pe-question")

    @action
    def tick(self, value: str) -> None:
        for part in self.story.parts:
            for point in range(len(part.points)):
                if self.handed_in and value == f"{part.letter}{point}":
                    ticked = set(self.ticks.get(part.letter, ())) ^ {point}
                    self.ticks = {**self.ticks, part.letter: sorted(ticked)}
                    self.story_marked()

    def render(self) -> Child:
        return self.story_form(row(self.hand_in_button()))

    def hand_in_button(self) -> Child:
        t = self.t
        label = t("Mark it as it is") if self.queried == self.entries else t("Mark my answers")
        return not self.handed_in and button(label, "hand_in", primary=True)

    def story_form(self, buttons: Child, hints: bool = True) -> Html:
        """The story, its parts and all that has come of them, above ``buttons``."""
        t, story, results = self.t, self.story, self.part_results
        earned = sum(result.earned for result in results)
        own = sum(result.earned for result in results if result.outcome == "self-marked")
        total = t(
            "Marks: {earned} of {marks}. Of these, self-marked: {own}.",
            earned=earned,
            marks=story.marks,
            own=own,
        )
        return h(
            "div.pe-stack.pe-exercise",
            h("p.pe-question", h("b", f"{story.title}. "), story.text),
            status(self.handed_in and note(h("b", total))),
            (self._part(*both, hints) for both in zip(story.parts, results, strict=True)),
            buttons,
            data_key=f"{story.name}/{story.seed}",
        )

    def _part(self, part: Part, result: PartResult, hints: bool) -> Child:
        t, task = self.t, part.task
        unchanged = (self.queried or {}).get(part.letter) == self.entries[part.letter]
        if self.handed_in:
            below: Child = self._outcome(part, result)
        else:
            held_up = unchanged and result.outcome in ("blank", "unread")
            below = (
                status(held_up and note(h("span", result.feedback), tone="warn")),
                hints and task is not None and more(t("Hint"), hint_notes(t, task.hints)),
            )
        return h(
            "div.pe-stack.pe-part",
            h("p", h("b", f"({part.letter})"), " ", part_heading(t, part)),
            task is not None and given(t, task),
            self._part_entry(part),
            below,
            role="group",
            aria_label=f"({part.letter})",
        )

    def _part_entry(self, part: Part) -> Child:
        t, task, name, done = self.t, part.task, f"part_{part.letter}", self.handed_in
        if task is None:
            box = text_box(self, name, lines=3, disabled=done)
            return box, not done and aside(
                t("Self-marked: you will compare your words with a model answer.")
            )
        if not task.options:
            box = text_box(self, name, disabled=done, maxlength=MAX_LENGTH)
            return h("div.pe-entry", box, aside(task.rounding))
        options = (
            h(
                "button",
                label,
                type="button",
                data_set=name,
                data_value=place,
                aria_pressed=str(place) == getattr(self, name),
                disabled=done,
            )
            for place, label in enumerate(task.options, start=1)
        )
        return h("div.pe-options.pe-listed", options)

    def _outcome(self, part: Part, result: PartResult) -> Child:
        t = self.t
        score = h("b", f"{result.earned}/{result.marks}")
        if part.task:
            said = note(
                score, " ", h("span", result.feedback), tone=_TONES.get(result.outcome, "bad")
            )
            return said, more(t("Show the solution"), solution(t, part.task))
        ticked, blank = self.ticks.get(part.letter, ()), result.outcome == "blank"
        points = (
            button(
                (h("span", "☑ " if n in ticked else "☐ ", aria_hidden=True), point),
                "tick",
                f"{part.letter}{n}",
                aria_pressed=n in ticked,
                disabled=blank,
            )
            for n, point in enumerate(part.points)
        )
        return (
            note(h("b", t("Model answer:")), " ", h("span", part.model_answer)),
            not blank and aside(t("Tick each point that your own answer makes.")),
            h("div.pe-options.pe-listed", points),
            status(note(score, " ", h("span", result.feedback))),
        )
