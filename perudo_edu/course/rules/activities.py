"""Lesson 1: how the game is played."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from perudo_edu.course.rules import playing, rounds, variants
from perudo_edu.course.rules.raises import Raise, draw_raise, lowest_by_face
from perudo_edu.errors import IllegalMove
from perudo_edu.odds import odds
from perudo_edu.rules import PERUDO, PRESETS, Bid
from perudo_edu.text import N_
from perudo_edu.text.variants import PRESET_NAMES
from perudo_edu.views.dice import bid_chip, dice_row
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, ask, note, row, status
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, menu
from perudo_edu.widgets.fields import Choice, Data, count
from perudo_edu.widgets.quiz import Question, Quiz
from perudo_edu.widgets.voting import Poll, Vote, Voting

MAX_CASES = 10**6


class RaiseDrill(Voting):
    """Is this raise legal? The cases never run out, and are the same for the whole class."""

    jokers: ClassVar[bool] = False
    goal: ClassVar[int] = 4
    in_any_scene = ("preset",)
    preset = Choice("perudo", PRESETS, N_("Rules"))
    number = Data(0, count(MAX_CASES))
    score = Data(0, count(MAX_CASES))
    said = Choice("", ("", "legal", "illegal"))

    @property
    def case(self) -> Raise:
        return draw_raise(PRESETS[self.preset], self.number, self.jokers)

    def scene(self) -> str:
        return f"{self.preset}/{self.number}"

    def changed(self, name: str) -> None:
        if name == "preset":
            self.said = ""

    @action
    def judge(self, value: str) -> None:
        if not self.said:
            self.said = value
            self.score += self.said == ("legal" if self.case.legal else "illegal")

    @action
    def advance(self) -> None:
        self.number, self.said = (self.number + 1) % MAX_CASES, ""
        self.focus(".pe-ask")

    def done(self) -> bool:
        return self.score >= self.goal

    def on_next(self) -> Click:
        if not self.said:
            return partial(self.cast, self.solution())
        return self.advance if self.number + 1 < self.goal else None

    def on_back(self) -> Click:
        if self.said:
            return partial(self.turn_to, self.asking())
        return partial(self.turn_to, self.asking() - 1) if self.number else None

    def _presets(self) -> list[str]:
        """The drill's own comes first."""
        return sorted(PRESETS, key=lambda preset: preset != type(self).preset.default)

    def asking(self) -> int:
        """Under other rules, the same raise is another question."""
        return self._presets().index(self.preset) * MAX_CASES + self.number

    def turn_to(self, question: int) -> None:
        rules, self.number = divmod(question, MAX_CASES)
        self.preset, self.said = self._presets()[rules], ""

    def poll(self) -> Poll:
        return Poll(self._asked(), {1: self.t("Legal"), 0: self.t("Not legal")})

    def votes(self) -> dict[int, Vote]:
        return {self.asking(): int(self.said == "legal")} if self.said else {}

    def cast(self, vote: Vote) -> None:
        self.judge("legal" if vote else "illegal")

    def solution(self) -> int:
        return int(self.case.legal)

    def _asked(self) -> Child:
        t, case, rules = self.t, self.case, PRESETS[self.preset]
        old, new = (bid_chip(t, bid, rules) for bid in (case.after, case.bid))
        return (
            ask(
                t(
                    "The bid is {old}. Is {new} a legal raise?",
                    old=t.bid(case.after, rules),
                    new=t.bid(case.bid, rules),
                )
            ),
            h(
                "div.pe-felt.pe-raise",
                h("span.pe-bubble.pe-past", old),
                "→",
                h("span.pe-bubble", new),
                aria_hidden=True,
            ),
        )

    def _feedback(self, case: Raise) -> Child:
        t, rules = self.t, PRESETS[self.preset]
        verdict = t("This raise is legal.") if case.legal else t("This raise is not legal.")
        right = (self.said == "legal") == case.legal
        lowest = (
            h("span", bid_chip(t, bid, rules), cls=face == case.bid.face and "pe-picked")
            for face, bid in lowest_by_face(rules, case.after).items()
            if self.jokers or face != rules.joker
        )
        return (
            note(
                f"**{verdict}** {t.explain(IllegalMove(case.rule))}",
                tone="good" if right else "bad",
            ),
            h(
                "div",
                aside(t("The lowest raise with each face:")),
                h("div.pe-lowest", lowest),
            ),
        )

    def render(self) -> Child:
        t, case = self.t, self.case
        truth = "legal" if case.legal else "illegal"
        mark = "pe-right" if self.said == truth else "pe-wrong"
        options = (
            button(label, "judge", value, cls=value == self.said and mark)
            for value, label in (("legal", t("Legal")), ("illegal", t("Not legal")))
        )
        done = self.done()
        return (
            self._asked(),
            h("div.pe-options", options),
            status(self.said and self._feedback(case)),
            row(
                self.said
                and button(t("One more") if done else t("Next"), "advance", primary=not done),
                aside(
                    t("{score} right: you are ready to read on.", score=self.score)
                    if done
                    else t(
                        "{score} right so far. Aim for {goal}.", score=self.score, goal=self.goal
                    )
                ),
            ),
        )


class JokerDrill(RaiseDrill):
    jokers = True


class VariantDrill(JokerDrill):
    preset = Choice("norwegian", PRESETS, N_("Rules"))

    def poll(self) -> Poll:
        """A vote has no menu, so it names its rules."""
        poll, name = super().poll(), self.t(PRESET_NAMES[self.preset])
        rules = ask(self.t("Rules: {name}", name=name))
        return replace(poll, question=(rules, poll.question))

    def render(self) -> Child:
        names = {preset: self.t(name) for preset, name in PRESET_NAMES.items()}
        return row(menu(self, "preset", names)), super().render()


class MistakesQuiz(Quiz):
    """A beginner thinks aloud, and the reader finds the flaw."""

    def questions(self) -> list[Question]:
        t = self.t
        cups, poor = ((6, 1, 2, 4, 4), (3, 6, 1, 5, 2)), (2, 4, 5, 5, 6)
        both, modest = sum(cups, ()), odds(Bid(3, 3), poor, total_dice=20)

        def felt(*hands: tuple[int, ...]) -> Html:
            return h("div.pe-felt.pe-hands", (dice_row(t, hand) for hand in hands))

        def flaw(said: str, right: int, picture: Child, *options: tuple[str, str]) -> Question:
            return Question(f"{said} {t('What is wrong?')}", options, right, picture)

        return [
            flaw(
                t("“The bid was three sixes and I count two, so it is false.”"),
                1,
                felt(*cups),
                (t("Two is enough"), t("A bid of three needs at least three.")),
                (
                    t("The jokers are left out"),
                    t("Right. With the ones the count is {count}.", count=PERUDO.count(both, 6)),
                ),
            ),
            flaw(
                t("“I cannot bid six fives. I have only five dice.”"),
                0,
                felt(poor),
                (
                    t("A bid is about all cups"),
                    t("Right. You may even bid a face that you do not hold."),
                ),
                (
                    t("Nothing"),
                    t(
                        "A bid claims that at least that many dice on the whole table show that"
                        " face."
                    ),
                ),
            ),
            flaw(
                t("“The bid is three ones, so I double it: six fours.”"),
                1,
                None,
                (
                    t("It should be halved"),
                    t("Halving is for the switch to ones, not for the way back."),
                ),
                (
                    t("It is one too few"),
                    t("A switch back from jokers needs double the quantity, plus one."),
                ),
            ),
            flaw(
                t(
                    "“Three threes among {total} dice? I have none, so I doubt.”",
                    total=modest.total_dice,
                ),
                0,
                felt(poor),
                (
                    t("The bid is probably true"),
                    t(
                        "Right. {n} dice are hidden, and the bid is true {chance} of the time."
                        " Lesson 4 shows why.",
                        n=modest.hidden.n,
                        chance=t.percent(modest.at_least, 0),
                    ),
                ),
                (
                    t("Dudo is not allowed yet"),
                    t("You may doubt any bid on your turn. But is it wise?"),
                ),
            ),
            flaw(
                t("“It is palifico, and the bid is two fours. I raise to three sixes.”"),
                0,
                None,
                (
                    t("The face is fixed"),
                    t("Right. And remember that ones are not jokers in this round."),
                ),
                (
                    t("The quantity is fixed"),
                    t("In this round the face is fixed, and only the quantity may rise."),
                ),
            ),
        ]


ACTIVITIES: dict[str, type[Activity]] = {
    "play": playing.BidsAndDudo,
    "play-jokers": playing.WithJokers,
    "play-ones": playing.OnOnes,
    "play-calza": playing.WithCalza,
    "first-round": rounds.FirstRound,
    "raises": RaiseDrill,
    "jokers": rounds.Jokers,
    "ones": rounds.Ones,
    "raises-with-ones": JokerDrill,
    "calza": rounds.CalzaRound,
    "palifico": rounds.Palifico,
    "mistakes": MistakesQuiz,
    "obligar": variants.ObligarRound,
    "bluff": variants.BluffRound,
    "differences": variants.Differences,
    "raises-by-variant": VariantDrill,
    "rule-card": variants.RuleCard,
}
