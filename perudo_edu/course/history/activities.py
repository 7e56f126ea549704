"""Lesson 10: where the game comes from, and its cousin with poker dice."""

from functools import partial

from perudo_edu.course.history import poker
from perudo_edu.course.history.round import Round
from perudo_edu.course.history.timeline import STANDINGS, TIMELINE, Entry
from perudo_edu.course.history.worked import Opposite, Shortcut
from perudo_edu.text import N_
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, table
from perudo_edu.widgets.activity import Activity, Click
from perudo_edu.widgets.controls import switch
from perudo_edu.widgets.fields import Data, Flag, count
from perudo_edu.widgets.quiz import Question, Quiz


class HowOld(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        options = [
            (
                t("The 16th century"),
                t(
                    "So the story would suggest. But those who chronicled the conquest never"
                    " mention the game."
                ),
            ),
            (
                t("The 19th century"),
                t(
                    "Right. The story about Atahualpa is younger still: it turns up only in the"
                    " 20th century."
                ),
            ),
            (
                t("The 1980s"),
                t("That is when the name Perudo was made up. The game itself is older."),
            ),
        ]
        return [
            Question(t("What do you guess: when is the game first found in writing?"), options, 1)
        ]


class Timeline(Activity):
    records_only = Flag(False, N_("Show only what is on record"))
    #: A slide has room for one entry's story at a time.
    told = Data(0, count(len(TIMELINE) - 1))

    def done(self) -> bool:
        return self.records_only

    def on_next(self) -> Click:
        if self.records_only:
            return None
        if self.told + 1 < len(TIMELINE):
            return partial(setattr, self, "told", self.told + 1)
        return partial(setattr, self, "records_only", True)

    def on_back(self) -> Click:
        if self.records_only:
            return partial(setattr, self, "records_only", False)
        return partial(setattr, self, "told", self.told - 1) if self.told else None

    def _entry(self, entry: Entry, told: bool) -> Html:
        t = self.t
        return h(
            f"li.pe-{entry.standing}",
            h("div.pe-when", h("b", t(entry.when)), h("span", t(STANDINGS[entry.standing]))),
            h(
                "div.pe-what",
                h("h3", t(entry.title)),
                h("p", t(entry.story)),
                entry.doubt and aside(t(entry.doubt)),
            ),
            cls=told and "pe-with-story",
        )

    def render(self) -> Child:
        shown = [
            e for e in TIMELINE if e.standing in ("record", "disputed") or not self.records_only
        ]
        told = TIMELINE[self.told] if TIMELINE[self.told] in shown else shown[0]
        entries = (self._entry(entry, entry == told) for entry in shown)
        return switch(self, "records_only"), h("ol.pe-timeline", entries)


class Judge(Quiz):
    """How firm is each statement?"""

    def questions(self) -> list[Question]:
        t = self.t
        labels = (t("On record"), t("Legend"), t("Sources differ"))
        cases = (
            (
                t("Bluff won Spiel des Jahres in 1993."),
                0,
                t("The prize is on record, and nobody disputes it."),
            ),
            (
                t("Pizarro learnt the game from the Incas."),
                1,
                t("No source from that time says so."),
            ),
            (
                t("Perudo first went on sale in the 1980s."),
                2,
                t("One guide gives 1994 for the first sales."),
            ),
            (
                t("The game has been played for 500 years."),
                1,
                t("It might be so, but only the story of Atahualpa reaches back that far."),
            ),
        )
        return [
            Question(
                f"{t('How firm is this?')} **{said}**", [(label, why) for label in labels], right
            )
            for said, right, why in cases
        ]


class Family(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        games = (
            ("Liar’s Dice", t("5 each"), t("Bid on dice that you cannot see")),
            ("Yatzy", t("5, shared"), t("Collect combinations on a score sheet")),
            ("Kismet", t("5, coloured"), t("Combinations, and the colours matter")),
            ("Farkle", t("6, shared"), t("Pile up points, and stop in time")),
            (t("Pass the Pigs"), t("2 toy pigs"), t("Score by the way the pigs land")),
        )
        head = (t("Game"), t("Dice"), t("Idea"))
        picture = table(t("Dice games for two or more"), head, games, words=True)
        options = [
            (t("Luck"), t("Every game with dice has that.")),
            (t("Decisions"), t("In the others you decide too: what to keep, or when to stop.")),
            (t("Bluffing"), t("Right.")),
        ]
        asked = t("What does Liar’s Dice have that the others lack?")
        return [Question(asked, options, 2, h("div.pe-findings", picture))]


ACTIVITIES: dict[str, type[Activity]] = {
    "how-old": HowOld,
    "timeline": Timeline,
    "judge": Judge,
    "hands": poker.Hands,
    "round": Round,
    "rarer": poker.Rarer,
    "count-rolls": poker.CountRolls,
    "shortcut": Shortcut,
    "counts": poker.Counts,
    "keep": poker.Keep,
    "opposite": Opposite,
    "family": Family,
}
