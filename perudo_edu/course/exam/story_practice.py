"""The stories, one at a time, each marked once all of it is handed in."""

from functools import partial
from typing import Any

from perudo_edu.course.exam import stories
from perudo_edu.exercises.figures import hint_notes, solution
from perudo_edu.exercises.posed_question import Part, PosedQuestion, pose
from perudo_edu.exercises.progress import new_misses, read_misses
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import Tone, aside, more, note, row, status
from perudo_edu.widgets.activity import Click, action
from perudo_edu.widgets.answering import Answering
from perudo_edu.widgets.chips import Chip, chip_bar
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Data, count, typed_whole

STORIES = {story.name: story for story in stories()}
_TONES: dict[str, Tone] = {"right": "good", "followed": "good", "unread": "warn"}


def _scores(stored: Any) -> dict[str, list[int]]:
    return {
        name: [count(100)(stored[name][n]) for n in (0, 1)] for name in STORIES if name in stored
    }


class StoryPractice(Answering):
    keep = "browser"
    current = Data(next(iter(STORIES)), lambda name: STORIES[name].name)
    #: By story, the marks that it last earned and those that it had.
    scores = Data[dict[str, list[int]]]({}, _scores)
    #: The kinds behind parts that lost their marks. Mixed revision reads it, with ``misses``.
    record = Data[dict[str, list[str]]](
        {"missed": []}, lambda stored: {"missed": [str(name) for name in stored["missed"]]}
    )
    misses = Data[dict[str, int]]({}, read_misses)
    #: The scene whose answers a slide shows. That marks nothing.
    shown = Data("", str, kept=False)

    @property
    def question(self) -> PosedQuestion:
        return pose(self.t, STORIES[self.current], self.seed)

    def changed(self, name: str) -> None:
        super().changed(name)
        if self.revealed:  # an earlier release may have given a stored story other marks
            self._keep_score()

    def done(self) -> bool:
        """One story is enough, as each is long."""
        return bool(self.scores)

    def begun(self) -> bool:
        return bool(self.scores or self.left or any(self.entries.values()))

    def on_next(self) -> Click:
        return None if self.shown == self.scene() else partial(setattr, self, "shown", self.scene())

    def on_back(self) -> Click:
        return partial(setattr, self, "shown", "") if self.shown == self.scene() else None

    def doubt(self, part: Part) -> str:
        result = self.results[part.letter]
        return result.feedback if result.outcome in ("blank", "unread") else ""

    @action
    def hand_in(self) -> None:
        if self.revealed or self.point_out_doubts():
            return
        self.revealed = True
        self._keep_score()
        calculated = [part for part in self.question.parts if part.task]
        for part in calculated:
            self.report_answer(part, self.results[part.letter])
        lost = {part.kind for part in calculated if not self.results[part.letter].earned}
        others = set(self.record["missed"]) - {part.kind for part in calculated}
        self.record = {"missed": sorted(others | lost)}
        self.misses = self.misses | new_misses(*lost)
        self.focus(".pe-question")

    def _keep_score(self) -> None:
        earned = sum(result.earned for result in self.results.values())
        self.scores = {**self.scores, self.current: [earned, self.question.marks]}

    @action
    def jump(self, value: str) -> None:
        self.turn_to(list(STORIES)[typed_whole(value, "story", 1, len(STORIES)) - 1])
        self.changed("current")
        self.focus(".pe-question")

    @action
    def skip(self, value: str) -> None:
        if not self.revealed:
            self.report_move("skip")
        self.jump(value)

    @action
    def redraw(self) -> None:
        self.start_afresh()
        self.focus(".pe-question")

    def render(self) -> Child:
        t = self.t
        earned, marks = (sum(score[n] for score in self.scores.values()) for n in (0, 1))
        so_far = t("Marks so far: {earned} of {marks}", earned=earned, marks=marks) if marks else ""
        manner = t(
            "Style of paper: {exam}. Marks: {marks}.",
            exam=STORIES[self.current].manner,
            marks=self.question.marks,
        )
        return (
            chip_bar(t, map(self._chip, STORIES), so_far),
            aside(manner),
            self.form(self._buttons(), lead=status(self.revealed and self._total())),
            self.store_at_once(),
        )

    def _chip(self, name: str) -> Chip:
        title, current = self.t(STORIES[name].title), name == self.current
        if name not in self.scores:
            return Chip(title, "open", current)
        earned, marks = self.scores[name]
        return Chip(f"{title}: {earned}/{marks}", "solved" if earned == marks else "again", current)

    def _buttons(self) -> Child:
        t = self.t
        following = (list(STORIES).index(self.current) + 1) % len(STORIES) + 1
        if self.revealed:
            onward = button(t("Next"), "jump", following, primary=True)
            return row(onward, button(t("New numbers"), "redraw"))
        label = t("Mark it as it is") if self.checked == self.entries else t("Mark my answers")
        return row(button(label, "hand_in", primary=True), button(t("Skip"), "skip", following))

    def _total(self) -> Child:
        results = self.results.values()
        total = self.t(
            "Marks: {earned} of {marks}. Of these, self-marked: {own}.",
            earned=sum(result.earned for result in results),
            marks=self.question.marks,
            own=sum(result.earned for result in results if result.outcome == "self-marked"),
        )
        return note(h("b", total))

    def under(self, part: Part) -> Child:
        answer = part.task.shown_answer if part.task else part.model_answer
        on_the_slide = self.shown == self.scene() and h("p.pe-slide-answer", answer)
        return self._marking(part), on_the_slide

    def _marking(self, part: Part) -> Child:
        t, task = self.t, part.task
        if task is None:
            return super().under(part)
        if not self.revealed:
            return super().under(part), more(t("Hint"), hint_notes(t, task.hints))
        result = self.results[part.letter]
        feedback = result.feedback
        if result.outcome == "wrong" and not result.mistake:
            feedback = t("That is not the answer. Compare your working with the solution.")
        score = h("b", f"{result.earned}/{result.marks}")
        said = note(score, " ", h("span", feedback), tone=_TONES.get(result.outcome, "bad"))
        return said, more(t("Show the solution"), solution(t, task))
