"""A private cup of dice: roll it, cover it, or set it to match a real roll."""

from secrets import choice
from typing import Any

from perudo_edu.errors import whole
from perudo_edu.rules import FACES, PERUDO, Rules, read_dice
from perudo_edu.text import N_
from perudo_edu.views.dice import counted_die, cup, die
from perudo_edu.views.html import Html, h
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Data, Field, Flag, Whole, count, typed_whole, wholes

FULL_HAND = PERUDO.dice_per_player
EXAMPLE = [4, 4, 1, 3, 6]


class Hand(Field[list[int]]):
    """Up to a full hand of faces."""

    def read(self, value: Any, name: str) -> list[int]:
        faces = read_dice(value)
        whole(len(faces), name, 0, FULL_HAND)
        return list(faces)


class WithCup(Activity):
    """An activity in which the reader holds dice."""

    faces = Data(EXAMPLE, wholes(1, 6, FULL_HAND, FULL_HAND))
    own = Whole(FULL_HAND, 0, FULL_HAND, N_("Your dice"), url=True)
    #: How many of ``faces`` belong to this round. The others are left over and never shown.
    entered = Data(FULL_HAND, count(FULL_HAND))
    #: The dice of this round that are known. It follows the three fields above, and sets them.
    hand = Hand(EXAMPLE, N_("Your dice"), kept=False)
    #: The reader has neither rolled nor entered these dice.
    example = Data(True, bool)
    covered = Flag(False, N_("Cover"), url=True)
    #: The die that the reader has tapped in order to change it, or a later one, or -1.
    editing = Whole(-1, -1, FULL_HAND - 1, kept=False)
    rolls = 0

    @property
    def next_die(self) -> int | None:
        """The die that a tap on a face sets. With all dice in, such a tap changes nothing."""
        if self.editing >= 0:
            return self.editing
        if self.own and self.example and not self.covered:
            return 0
        return self.entered if self.entered < self.own else None

    def follow(self) -> None:
        """Bring the fields that follow from others up to date."""
        self.hand = self.faces[: min(self.own, self.entered)]
        if self.editing >= len(self.hand):
            self.editing = -1

    def take_hand(self) -> None:
        """Make ``hand``, which has just been set, the reader's whole hand."""
        self.own = self.entered = len(self.hand)
        self.faces = self.hand + self.faces[self.own :]
        self.example, self.editing = False, -1

    def empty_hand(self) -> None:
        self.entered, self.example, self.covered, self.editing = 0, False, False, -1

    def example_hand(self) -> None:
        self.faces, self.entered, self.example, self.editing = EXAMPLE, FULL_HAND, True, -1

    @action
    def roll(self) -> None:
        self.faces = [choice(FACES) for _ in self.faces]
        self.entered, self.example, self.covered, self.editing = FULL_HAND, False, False, -1
        self.rolls += 1
        self.changed("faces")

    @action
    def cover(self) -> None:
        self.covered, self.editing = not self.covered, -1
        self.changed("covered")

    @action
    def hold(self, more: str) -> None:
        self.own = min(max(self.own + typed_whole(more, "", -1, 1), 0), FULL_HAND)
        self.editing = -1
        self.changed("own")

    @action
    def edit(self, index: str) -> None:
        at = typed_whole(index, "", -1, FULL_HAND - 1)
        starts = at != self.editing and at < len(self.hand) and not self.covered
        self.editing = at if starts else -1
        if self.editing >= 0:
            self.focus(".pe-mycup .pe-picker button")

    @action
    def pick(self, face: str) -> None:
        value, at = typed_whole(face, "face", 1, 6), self.next_die
        if at is None:
            return
        if self.editing >= 0:
            self.editing = at + 1 if at + 1 < self.own <= self.entered else -1
        elif self.example:  # the first die of a real hand
            self.empty_hand()
        self.faces = [*self.faces[:at], value, *self.faces[at + 1 :]]
        self.entered, self.example = max(self.entered, at + 1), False
        self.changed("faces")

    def cup(self, face: int, rules: Rules, palifico: bool) -> Html:
        """The cup and its controls, with the dice lit that count toward a bid on ``face``.

        Every control keeps its place in every state, so that one tap too many meets no other.
        """
        t, missing = self.t, self.own - len(self.hand)
        marked = self.next_die if missing else self.editing
        pictures = [counted_die(t, value, face, rules, palifico) for value in self.hand]
        dice = (
            button(
                picture,
                "edit",
                index,
                aria_pressed=index == marked,
                title=t("Tap to set this die"),
            )
            for index, picture in enumerate(pictures + [die(t, None)] * missing)
        )
        if self.covered:
            tray = self.unseen_hand()
        else:
            look = self.rolls and not missing and "pe-rolled"
            tray = h("div.pe-hand", dice, data_throw="roll", data_key=self.rolls, cls=look)
        bowl = h("div.pe-bowl", cup(upright=not self.covered), data_bowl=True)
        return h(
            "div.pe-felt.pe-mycup",
            h("div.pe-tray", h("div", tray), bowl),
            self._picker(rules),
            self._buttons(),
            role="group",
            aria_label=t("Your cup"),
        )

    def unseen_hand(self) -> Html:
        return h("div.pe-hand", [h("span", die(self.t, None))] * self.own)

    def _buttons(self) -> Html:
        t, own = self.t, self.own
        label = t("Your dice")

        def step(sign: str, by: int, words: str) -> Html:
            off = not 0 <= own + by <= FULL_HAND
            return button(sign, "hold", by, aria_label=words, disabled=off, data_repeat=True)

        return h(
            "div.pe-cup-buttons",
            button(t.context("verb", "Roll"), "roll", cls="pe-roll", disabled=not own),
            button(t("Uncover") if self.covered else t("Cover"), "cover"),
            step("−", -1, t("{name}: less", name=label)),
            step("+", 1, t("{name}: more", name=label)),
        )

    def _picker(self, rules: Rules) -> Html:
        """It is never disabled: a new round's dice may be tapped before that round is on show."""
        t, at = self.t, self.next_die
        faces = (button(die(t, f, rules=rules), "pick", f, data_repeat=True) for f in FACES)
        done = button("✓", "edit", -1, aria_label=t("Done"))
        label = t("Faces") if at is None else t("Face of die {number}", number=at + 1)
        idle = at is None and "pe-idle"
        return h("div.pe-picker", faces, done, role="group", aria_label=label, cls=idle)
