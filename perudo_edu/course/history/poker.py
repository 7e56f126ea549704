"""Lesson 10: rolling and counting the hands of poker dice."""

from collections.abc import Container
from functools import partial
from itertools import permutations
from math import comb, perm

from perudo_edu.course.history import poker_dice
from perudo_edu.course.history.figures import poker_row, rank_bars
from perudo_edu.course.history.poker_dice import (
    DICE,
    RANKS,
    ROLLS,
    Dice,
    hand_of,
    orders,
    selections,
)
from perudo_edu.course.history.words import RANK_NAMES, SYMBOLS, hand_name, symbols
from perudo_edu.game.dice import read_seed, roll
from perudo_edu.rules import FACES
from perudo_edu.text import Language
from perudo_edu.text.calculation import Printer, line
from perudo_edu.text.terms import number, product
from perudo_edu.views.dice import die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, ask, note, row, say, status, table
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, roll_buttons
from perudo_edu.widgets.fields import Choice, Data, typed_whole, wholes
from perudo_edu.widgets.quiz import Question, Quiz
from perudo_edu.widgets.voting import Poll, Vote, Voting

EXAMPLES = (
    (5, 5, 5, 5, 5),
    (3, 3, 3, 3, 6),
    (5, 5, 5, 1, 1),
    (1, 2, 3, 4, 5),
    (4, 4, 4, 2, 6),
    (6, 6, 2, 2, 3),
    (5, 5, 1, 3, 4),
    (1, 2, 4, 5, 6),
)
RIVALS = ("straight", "full-house")
BATCHES = (1, 100, 10_000)
MAX_ROLLS = 1_000_000
KING = 5


def dice_to_pick(t: Language, dice: Dice, picked: Container[int], off: bool = False) -> Html:
    """Dice as buttons for the action ``pick``. Those ``picked`` are to be rerolled."""
    buttons = (
        button(
            (die(t, SYMBOLS[face]), h("span", t("reroll") if at in picked else t("keep"))),
            "pick",
            at,
            aria_pressed=at in picked,
            disabled=off,
        )
        for at, face in enumerate(dice)
    )
    return h("div.pe-picking", buttons)


def toggled(picked: list[int], value: str) -> list[int]:
    return sorted({*picked} ^ {typed_whole(value, "", 0, DICE - 1)})


class Hands(Quiz):
    def questions(self) -> list[Question]:
        t = self.t
        rows = ((t(RANK_NAMES[hand_of(dice).rank]), poker_row(t, dice)) for dice in EXAMPLES)
        ranking = table(t("The hands, best first"), (t("Hand"), t("Example")), rows, words=True)
        options = [
            (
                poker_row(t, (6, 5, 6, 4, 5)),
                t("That is two pair. High faces do not lift its rank."),
            ),
            (poker_row(t, (1, 3, 1, 2, 1)), t("Right. Three of a kind beats two pair.")),
        ]
        return [Question(t("Which hand wins?"), options, 1, h("div.pe-examples", ranking))]


class Rarer(Voting):
    """A guess, and then as many rolls as it takes to check it."""

    guess = Choice("", ("", *RIVALS, "same"))
    found = Data([0] * len(RANKS), wholes(0, MAX_ROLLS, len(RANKS), len(RANKS)))
    last = Data[list[int]]([], wholes(1, 6, DICE))

    @action
    def predict(self, value: str) -> None:
        self.guess = value

    @action
    def throw(self, value: str) -> None:
        size = typed_whole(value, "", 1, max(BATCHES))
        if size := min(size, MAX_ROLLS - sum(self.found)):
            faces = roll(read_seed(None), "poker", DICE * size)
            rolls = [faces[at : at + DICE] for at in range(0, len(faces), DICE)]
            new = poker_dice.tally(rolls).values()
            self.found = [old + more for old, more in zip(self.found, new, strict=True)]
            self.last = list(rolls[-1])

    @action
    def restart(self) -> None:
        self.found, self.last = [0] * len(RANKS), []

    def done(self) -> bool:
        return sum(self.found) >= max(BATCHES)

    def on_next(self) -> Click:
        size = BATCHES[-1] if sum(self.found) >= BATCHES[-2] else BATCHES[-2]
        return None if self.done() else partial(self.throw, str(size))

    def poll(self) -> Poll:
        asked = ask(self.t("What do you guess: which of these is rarer?"))
        return Poll(asked, dict(enumerate(self._options().values())))

    def votes(self) -> dict[int, Vote]:
        return {0: [*self._options()].index(self.guess)} if self.guess else {}

    def cast(self, vote: Vote) -> None:
        assert isinstance(vote, int)
        self.guess = [*self._options()][vote]

    def reveal_to_class(self, usual: Vote | None) -> None:
        """The class's guesses stand beside the rolls, so the projector has none of its own."""
        self.throw("1")

    def _options(self) -> dict[str, str]:
        t = self.t
        return {rank: t(RANK_NAMES[rank]) for rank in RIVALS} | {"same": t("Equally rare")}

    def _so_far(self, found: dict[str, int]) -> Child:
        t, total = self.t, sum(found.values())
        if total < max(BATCHES):
            return aside(
                t("Both hands are rare, so it takes thousands of rolls to tell them apart.")
            )
        return note(
            t(
                "Straights: {straights}. Full houses: {houses}. Roll again: does the same hand"
                " stay behind?",
                straights=found["straight"],
                houses=found["full-house"],
            )
        )

    def render(self) -> Child:
        t, total, options = self.t, sum(self.found), self._options()
        if not (self.guess or total):
            return self.poll().question, h(
                "div.pe-options", (button(w, "predict", v) for v, w in options.items())
            )
        found = dict(zip(RANKS, self.found, strict=True))
        sizes = {size: t.plural("Roll once", "Roll {n} times", size) for size in BATCHES}
        suggested = next((batch for batch in BATCHES if batch > total), BATCHES[-1])
        throws = roll_buttons("throw", sizes, MAX_ROLLS * (total < MAX_ROLLS), suggested)
        shown = self.last if len(self.last) == DICE else ()
        last = poker_row(t, shown) if shown else h("span.pe-dice", [die(t, None)] * DICE)
        caption = t.plural("After {n} roll", "After {n} rolls", total)
        guess = options.get(self.guess)
        return (
            guess and say(t("Your guess: **{guess}**. Now roll and see.", guess=guess)),
            h("div.pe-felt.pe-hands.pe-rolled", last, data_key=total),
            row(throws, button(t("Start again"), "restart", cls="pe-quiet")),
            rank_bars(t, caption, (t("Hand"), t("Rolls"), t("Share")), found, lit=RIVALS),
            status(self._so_far(found)),
        )


def _numbers(
    t: Language, text: str, right: tuple[int, str], wrong: dict[int, str], **parts: Child
) -> Question:
    options = sorted([right, *wrong.items()])
    return Question(text, [(t.number(n), why) for n, why in options], options.index(right), **parts)


class CountRolls(Quiz):
    """The straights and the full houses, counted in four small steps."""

    def questions(self) -> list[Question]:
        t, faces = self.t, len(FACES)
        straights, houses = selections("straight"), selections("full-house")
        straight, house = straights[0], EXAMPLES[2]
        arranged = sorted(set(permutations(house)), reverse=True)
        return [
            _numbers(
                t,
                t("Straights first. How many choices of five faces in a row are there?"),
                (
                    len(straights),
                    t("Right: {straights}.", straights=t.listing(map(symbols, straights))),
                ),
                {
                    1: t("A straight can start at the 9, but it need not."),
                    faces: t("The five faces must be neighbours, with no gap."),
                },
                picture=poker_row(t, FACES),
            ),
            _numbers(
                t,
                t("In how many orders can these five different faces fall?"),
                (
                    orders(straight),
                    t("Right: {sum}.", sum=line(t, product(range(DICE, 0, -1)))),
                ),
                {
                    DICE: t(
                        "That is for the first die. Then four faces are left for the second, and"
                        " so on."
                    ),
                    sum(range(DICE + 1)): t(
                        "Each choice for the first die goes with each for the second: multiply."
                    ),
                },
                picture=poker_row(t, straight),
                reveal=say(
                    t(
                        "So there are **{sum}** straights.",
                        sum=line(t, number(len(straights)) * orders(straight)),
                    )
                ),
            ),
            _numbers(
                t,
                t(
                    "Now the full house. Pick a face for the three, then another for the pair."
                    " How many choices is that?"
                ),
                (len(houses), t("Right: {sum}.", sum=line(t, number(faces) * (faces - 1)))),
                {
                    comb(faces, 2): t(
                        "Three kings and two nines is not the same as three nines and two kings."
                    ),
                    faces**2: t("The pair needs a different face, or it would be five of a kind."),
                },
                picture=poker_row(t, house),
            ),
            _numbers(
                t,
                t("In how many orders can these fall? Only the places of the two nines matter."),
                (orders(house), t("Right. Here they all are.")),
                {
                    perm(DICE, 2): t(
                        "That counts each order twice, since swapping the nines changes nothing."
                    ),
                    orders(straight): t(
                        "That would be right if all were different, but some are alike."
                    ),
                },
                picture=poker_row(t, house),
                reveal=(
                    h(
                        "div.pe-orders",
                        (
                            h(
                                "span.pe-dice",
                                (
                                    die(t, SYMBOLS[f], "lit" if f == house[-1] else "plain")
                                    for f in order
                                ),
                            )
                            for order in arranged
                        ),
                    ),
                    say(
                        t(
                            "So there are **{sum}** full houses.",
                            sum=line(t, number(len(houses)) * orders(house)),
                        )
                    ),
                ),
            ),
        ]


class Counts(Quiz):
    def questions(self) -> list[Question]:
        t, ways = self.t, poker_dice.counts()
        common = t("Every hand that beats it has fewer rolls.")
        rare = t("Right. It beats no hand, yet has only {rolls} rolls.", rolls=ways[RANKS[0]])
        options = [(t(RANK_NAMES[rank]), common) for rank in RANKS[3:0:-1]]
        asked = t("The straight is rarer than a hand that beats it. Which other hand is?")
        right = (t(RANK_NAMES[RANKS[0]]), rare)
        return [Question(asked, [*options, right], len(options), self._table())]

    def _table(self) -> Html:
        t, ways, chances = self.t, poker_dice.counts(), poker_dice.chances()
        ranks = RANKS[::-1]
        rows = (
            (
                t(RANK_NAMES[rank]),
                Printer(t).text(number(len(selections(rank))) * orders(selections(rank)[0])),
                t.number(ways[rank]),
                t.percent(chances[rank], 2),
            )
            for rank in ranks
        )
        head = (t("Hand"), t("Choices · orders"), t("Rolls"), t("Chance"))
        return table(t("All {rolls} rolls", rolls=ROLLS), head, rows, lit=map(ranks.index, RIVALS))


class Keep(Activity):
    """Pick dice to reroll, and see every way that it can end."""

    in_any_scene = ("deal", "restart")
    dice = Data([5, 5, 5, 1, 4], wholes(1, 6, DICE, DICE))
    picked = Data[list[int]]([], wholes(0, DICE - 1, DICE))

    def scene(self) -> str:
        return "".join(map(str, self.dice))

    @action
    def pick(self, value: str) -> None:
        self.picked = toggled(self.picked, value)

    @action
    def deal(self) -> None:
        self.dice, self.picked = list(roll(read_seed(None), "poker", DICE)), []

    @action
    def restart(self) -> None:
        self.dice, self.picked = type(self).dice.default, []

    def _to_tap(self) -> list[int]:
        """The taps that are left if the kings alone are to be kept."""
        return sorted({at for at, face in enumerate(self.dice) if face != KING} ^ {*self.picked})

    def done(self) -> bool:
        return not self._to_tap()

    def on_next(self) -> Click:
        return None if self.done() else partial(self.pick, str(self._to_tap()[0]))

    def render(self) -> Child:
        t, hand = self.t, hand_of(self.dice)
        ways = poker_dice.counts(face for at, face in enumerate(self.dice) if at not in self.picked)
        total = sum(ways.values())
        caption = t.plural("{n} possible result", "{n} possible results", total)
        return (
            ask(t("You have {hand}. Tap the dice that you would reroll.", hand=hand_name(t, hand))),
            h("div.pe-felt", dice_to_pick(t, tuple(self.dice), self.picked)),
            status(rank_bars(t, caption, (t("Hand"), t("Rolls"), t("Chance")), ways)),
            row(
                button(t("Other dice"), "deal"), button(t("Start again"), "restart", cls="pe-quiet")
            ),
        )
