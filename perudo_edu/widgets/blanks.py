"""A worked example or a formula with blanks, which fills up as the reader picks each one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from perudo_edu.views.html import Child, Html, h, rich
from perudo_edu.widgets.quiz import Question, Quiz
from perudo_edu.widgets.voting import Poll


class Blanks(Quiz):
    """Subclasses give a question for each blank, and the reasoning in which the blanks stand.

    A blank is filled with the label of its right option. The last question's ``reveal`` is shown
    when the reasoning is complete.
    """

    def blanks(self) -> Sequence[Question]:
        """In the order in which they are asked."""
        raise NotImplementedError

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        """``gaps[0]`` is the first blank as it now looks, and so on. See ``with_gaps``."""
        raise NotImplementedError

    def asking(self) -> int:
        """Not by way of ``questions``, so that ``reasoning`` may ask."""
        return self.step % len(self.blanks())

    def questions(self) -> list[Question]:
        blanks = self.blanks()
        asked = self.step % len(blanks)
        return [
            self._pictured(blanks, place, solved=place == asked and blank.right in self.tried)
            for place, blank in enumerate(blanks)
        ]

    def poll(self) -> Poll:
        return self._pictured(self.blanks(), self.asking(), solved=False).poll()

    def _pictured(self, blanks: Sequence[Question], asked: int, solved: bool) -> Question:
        def gap(place: int, blank: Question) -> Html:
            if place < asked or (place == asked and solved):
                return h("span.pe-gap.pe-gap-filled", blank.options[blank.right][0])
            if place == asked:
                return h("span.pe-gap.pe-gap-asked", "?")
            return h("span.pe-gap", "…")

        gaps = [gap(place, blank) for place, blank in enumerate(blanks)]
        picture = h("div.pe-reasoning", blanks[asked].picture, self.reasoning(gaps))
        return replace(blanks[asked], picture=picture)


def with_gaps(sentence: str, gaps: Sequence[Html]) -> Html:
    """A sentence in which ``[1]`` stands for the first gap, ``[2]`` for the second, and so on."""

    def placed(mark: re.Match[str]) -> Html:
        return h("span.pe-gap-and-stop", gaps[int(mark[1]) - 1], mark[2])

    return Html(re.sub(r"\[(\d+)\]([.,]?)", placed, rich(sentence)))
