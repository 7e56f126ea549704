"""A row of numbered buttons that lead to questions, and show how each one stands."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from perudo_edu.text import Language
from perudo_edu.views.html import Html, h
from perudo_edu.widgets.controls import button

#: "answered" says nothing of right and wrong.
Standing = Literal["open", "answered", "solved", "again"]
_SIGNS = {"solved": "✓", "again": "↻"}
_LOOKS = {"answered": "pe-solved", "solved": "pe-solved", "again": "pe-again"}


class Chip(NamedTuple):
    #: Its tooltip, and its name for a screen reader.
    label: str
    standing: Standing
    current: bool


def chip_bar(t: Language, chips: Iterable[Chip], score: str) -> Html:
    """A chip calls the action ``jump`` with its number, counted from 1."""
    buttons = (
        button(
            _SIGNS.get(chip.standing, str(number)),
            "jump",
            number,
            cls=_LOOKS.get(chip.standing),
            aria_label=chip.label,
            title=chip.label,
            aria_current=chip.current,
        )
        for number, chip in enumerate(chips, start=1)
    )
    return h(
        "div.pe-overview",
        h("div.pe-chips", buttons, role="group", aria_label=t("Exercises")),
        bool(score) and h("b.pe-score", score),
    )
