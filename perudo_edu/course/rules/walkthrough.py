"""A scripted round to step through. The script names the moves, and the engine plays them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from perudo_edu.errors import IllegalMove, whole
from perudo_edu.game import Calza, Dudo, Game, Move, Reveal, View
from perudo_edu.rules import Bid
from perudo_edu.text import Language, narration
from perudo_edu.views.html import Child, h, rich
from perudo_edu.views.parts import aside, ask, note, status
from perudo_edu.views.table import Call, table_html
from perudo_edu.widgets.activity import Click, action
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Data, count, wholes
from perudo_edu.widgets.quiz import Question
from perudo_edu.widgets.voting import Poll, Vote, Voting

MAX_STEPS = 30
UNANSWERED = -1


@dataclass(frozen=True)
class Step:
    table: View | Reveal
    sentences: Sequence[str]
    question: Question | None = None
    #: Called, with the cups still down. Any answer to this step's question leads on.
    call: Call | None = None
    counted: bool = True


class Script:
    """Each method adds a step, or a question to the last step. The reader sits in seat ``you``."""

    def __init__(
        self, t: Language, hands: list[list[int]], you: int, rules: str = "perudo"
    ) -> None:
        self.t, self.you = t, you
        self.game = Game.start(hands, rules, seed=1)
        self.names = [None if s == you else n for s, n in enumerate(narration.letters(len(hands)))]
        self.steps: list[Step] = []
        self.reveals: list[Reveal] = []

    @property
    def view(self) -> View:
        return self.game.view(self.you)

    @property
    def reveal(self) -> Reveal:
        return self.reveals[-1]

    def skip_round(self, bid: Bid, next_hands: list[list[int]]) -> None:
        """Let ``bid`` be doubted off stage, and fix the dice of the round that follows."""
        self.go_to(self.game.bid(bid).dudo(), next_hands)

    def go_to(self, game: Game, hands: list[list[int]]) -> None:
        """Carry on from ``game``, which is at the start of a round, with these dice."""
        self.game = replace(game, hands=tuple(map(tuple, hands)))

    def say(self, *sentences: str) -> None:
        self.steps.append(Step(self.view, sentences))

    def play(self, move: Move, *comments: str) -> None:
        told = narration.move_text(self.t, move, self.names[self.game.turn], self.game.rules)
        self.game = self.game.play(move)
        self.say(f"**{told}**", *comments)

    def call(self, move: Dudo | Calza, *comments: str) -> None:
        """Dudo or calza, and the reader's guess before any cup comes up."""
        t, before = self.t, self.view
        self.game = self.game.play(move)
        self.reveals.append(self.game.reveals[-1])
        reveal, quantity = self.reveal, self.reveal.bid.quantity
        if reveal.call == "dudo":
            text, yes = t("What do you guess: is the bid true?"), reveal.count >= quantity
        else:
            text, yes = t("What do you guess: is the bid exact?"), reveal.count == quantity
        guess = Question(text, [(t("Yes"), ""), (t("No"), "")], right=int(not yes))
        told = narration.move_text(t, move, self.names[reveal.caller])
        self.steps.append(
            Step(before, (f"**{told}**", *comments), guess, (reveal.caller, reveal.call))
        )

    def lift(self, *sentences: str) -> None:
        """The cups are up, and nothing is counted yet."""
        self.steps.append(Step(self.reveal, sentences, counted=False))

    def settle(self, *comments: str) -> None:
        counted, verdict, *changes = narration.reveal_text(self.t, self.reveal, self.names)
        self.steps.append(
            Step(self.reveal, (counted, verdict, f"**{' '.join(changes)}**", *comments))
        )

    def next_round(self, *comments: str) -> None:
        self.say(f"**{narration.opening_text(self.t, self.view, self.names)}**", *comments)

    def ask(self, text: str, options: Sequence[tuple[Child, str]], right: int) -> None:
        self.steps[-1] = replace(self.steps[-1], question=Question(text, options, right))

    def ask_number(self, text: str, right: int, praise: str, wrong: Mapping[int, str]) -> None:
        options = sorted({**wrong, right: praise}.items())
        labelled = [(self.t.number(number), feedback) for number, feedback in options]
        self.ask(text, labelled, options.index((right, praise)))

    def ask_count(self, wrong: Mapping[int, str]) -> None:
        """How many dice count, once the cups are up."""
        t, reveal = self.t, self.reveal
        text = t("How many dice count toward the bid?")
        self.ask_number(text, reveal.count, t("Right."), wrong)

    def ask_raise(self, text: str, bids: Iterable[Bid]) -> None:
        """Which of ``bids`` is the lowest legal one for the player on turn."""
        t, view, bids = self.t, self.game.view(), list(bids)
        lowest = next(bid for bid in view.legal_bids if bid in bids)

        def feedback(bid: Bid) -> str:
            if code := view.rules.refusal(bid, view.bid, view.total_dice, view.palifico):
                return t.explain(IllegalMove(code))
            return t("Right.") if bid == lowest else t("That is legal, but not the lowest.")

        self.ask(
            text, [(t.bid(bid, view.rules), feedback(bid)) for bid in bids], bids.index(lowest)
        )


class Walkthrough(Voting):
    """Forward and back through ``script()``. A question holds the reader until it is answered."""

    step = Data(0, count(MAX_STEPS))
    #: The option last picked at each step.
    picks = Data([UNANSWERED] * MAX_STEPS, wholes(UNANSWERED, 9, MAX_STEPS, MAX_STEPS))

    def script(self) -> Script:
        raise NotImplementedError

    @cached_property
    def played(self) -> Script:
        return self.script()

    def changed(self, name: str) -> None:
        self.step = min(self.step, len(self.played.steps) - 1)

    def _may_go_on(self) -> bool:
        step, pick = self.played.steps[self.step], self.picks[self.step]
        return not step.question or (
            pick != UNANSWERED if step.call else pick == step.question.right
        )

    @action
    def choose(self, value: str) -> None:
        step = self.played.steps[self.step]
        if step.question:
            last = len(step.question.options) - 1
            self.picks[self.step] = whole(int(value) if value.isdecimal() else value, "", 0, last)
            if step.call:
                self.forward()

    @action
    def forward(self) -> None:
        if self.step + 1 < len(self.played.steps) and self._may_go_on():
            self.step += 1
            if not self._may_go_on():
                self.focus(".pe-ask")

    @action
    def back(self) -> None:
        self.step = max(self.step - 1, 0)

    @action
    def restart(self) -> None:
        self.step, self.picks = 0, [UNANSWERED] * MAX_STEPS

    def done(self) -> bool:
        return self.step + 1 == len(self.played.steps) and self._may_go_on()

    def on_next(self) -> Click:
        """A guess with the cups down is left to the class."""
        step = self.played.steps[self.step]
        if step.call:
            return partial(self.turn_to, self.step + 1)
        if step.question and not self._may_go_on():
            return partial(self.cast, step.question.right)
        return None if self.done() else self.forward

    def on_back(self) -> Click:
        return partial(self.turn_to, self.step - 1) if self.step else None

    def asking(self) -> int:
        return self.step

    def turn_to(self, question: int) -> None:
        self.step = min(question, len(self.played.steps) - 1)
        self.picks[self.step] = UNANSWERED

    def poll(self) -> Poll | None:
        step = self.played.steps[self.step]
        if not step.question:
            return None
        asked = step.question.poll()
        told = h("p", rich(" ".join(step.sentences)))
        return replace(asked, question=(self._table(step), told, asked.question))

    def votes(self) -> dict[int, Vote]:
        return {step: pick for step, pick in enumerate(self.picks) if pick != UNANSWERED}

    def cast(self, vote: Vote) -> None:
        assert isinstance(vote, int)
        self.picks[self.step] = vote

    def solution(self) -> int | None:
        """A guess with the cups down has none: the next step lifts them."""
        step = self.played.steps[self.step]
        return step.question.right if step.question and not step.call else None

    def _table(self, step: Step) -> Child:
        names = self.played.names
        return table_html(self.t, step.table, names, call=step.call, counted=step.counted)

    def _question(self, step: Step) -> tuple[Child, Child]:
        """The question with its options, and the feedback on the reader's pick."""
        if not (question := step.question):
            return None, None
        pick = self.picks[self.step]
        right = pick == question.right
        mark = "pe-guessed" if step.call else "pe-right" if right else "pe-wrong"
        options = (
            button(label, "choose", index, cls=index == pick and mark)
            for index, (label, _) in enumerate(question.options)
        )
        answered = 0 <= pick < len(question.options) and not step.call
        feedback = answered and note(question.options[pick][1], tone="good" if right else "bad")
        return (ask(question.text), h("div.pe-options", options, data_key=self.step)), feedback

    def _guess_recalled(self, step: Step) -> Child:
        if not (isinstance(step.table, Reveal) and step.counted):
            return None
        t, steps = self.t, self.played.steps
        at = max(at for at in range(self.step) if steps[at].call)
        guess = steps[at].question
        if self.picks[at] == UNANSWERED:  # the teacher led the way past it
            return None
        if guess and self.picks[at] == guess.right:
            return aside(t("Your guess was right."))
        return aside(t("Your guess was wrong. Nobody can be sure while the cups are down."))

    def render(self) -> Child:
        t, script = self.t, self.played
        step, total = script.steps[self.step], len(script.steps)
        question, feedback = self._question(step)
        if self.step + 1 < total:
            onward = button(t("Next"), "forward", primary=True, disabled=not self._may_go_on())
        else:
            onward = button(t("Start again"), "restart")
        place = t("Step {number} of {total}", number=self.step + 1, total=total)
        dots = (h("i", cls=at <= self.step and "pe-been") for at in range(total))
        return (
            self._table(step),
            h(
                "div.pe-stack.pe-telling",
                status(h("p", rich(" ".join(step.sentences))), self._guess_recalled(step)),
                question,
                status(feedback),
            ),
            h(
                "div.pe-stepping",
                button(t("Back"), "back", disabled=self.step == 0),
                h("span.pe-dots", dots, role="img", aria_label=place),
                onward,
            ),
        )
