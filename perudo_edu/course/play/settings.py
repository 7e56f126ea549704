"""What the players choose before a game, and what they can change during one."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from perudo_edu.errors import BadValue
from perudo_edu.game import Game
from perudo_edu.rules import MAX_DICE_PER_PLAYER, PERUDO, PRESETS, Rules
from perudo_edu.strategy.bots import BOTS
from perudo_edu.strategy.sitting import SHORT_GAME
from perudo_edu.text import N_, Language
from perudo_edu.text.bots import BOT_NAMES, BOT_SUMMARIES
from perudo_edu.text.errors import Refusal
from perudo_edu.text.narration import Names, letters
from perudo_edu.text.rule_card import EDITIONS_NOTE, OURS_NOTE, rule_card
from perudo_edu.text.variants import PRESET_NAMES
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, columns, more
from perudo_edu.views.table import table_html
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import button, choices, menu, stepper, switch, text_box
from perudo_edu.widgets.fields import Choice, Flag, Whole, Words

#: People and bots together. A larger table does not fit a phone.
MAX_SEATS = 6
MAX_NAME = 16
COACHES = {"off": N_("No help"), "odds": N_("Show the odds"), "ask": N_("Ask me first")}
PACES = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "tap": N_("On my tap")}
#: Milliseconds before a bot moves: as a rule, and while the player may call calza.
DELAYS = {"slow": (2_500, 6_000), "normal": (1_300, 3_000), "fast": (600, 1_500)}
#: Fields that are named after a setting of ``Rules``.
HOUSE_RULES = (
    "dice_per_player",
    "may_lower_face",
    "calza",
    "calza_by",
    "calza_cost",
    "calza_with_two_players",
    "palifico",
    "last_die_changes_face",
    "jokers_with_two_players",
    "exact_costs",
)
_MIXED = ("thirds", "reader", "binomial")
_NAME_FIELDS = [f"name_{number}" for number in range(1, MAX_SEATS + 1)]
#: It holds the parts of an emoji together.
_JOINER = "\u200d"


def tidy_name(typed: str) -> str:
    """On one line, and without the unseen marks that could turn a sentence around."""
    kept = (
        letter
        for letter in " ".join(typed.split())
        if letter == _JOINER or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept).strip(f" {_JOINER}")


def seat_names(t: Language, people: Sequence[str], bots: int) -> Names:
    """One person is the reader. Several go by their names, or else by their numbers."""
    if len(people) == 1:
        return None, *letters(bots)
    return (
        *(
            name or t("Player {number}", number=number)
            for number, name in enumerate(people, start=1)
        ),
        *(t("Bot {letter}", letter=letter) for letter in letters(bots)),
    )


def rules_part(t: Language, rules: Rules) -> Html:
    parts = (
        (h("h3", heading), h("ul", (h("li", str(line)) for line in lines)))
        for heading, lines in rule_card(t, rules).items()
    )
    return more(t("The rules in short"), parts, aside(t(OURS_NOTE)), aside(t(EDITIONS_NOTE)))


def coach_control(activity: Activity) -> Html:
    options = {name: activity.t(words) for name, words in COACHES.items()}
    return choices(activity, "coach", options, cls="pe-even")


def _counts(t: Language, counts: range) -> dict[int, str]:
    return {count: t.number(count) for count in counts}


class Settings(Activity):
    version = 3
    people = Choice(1, range(1, MAX_SEATS + 1), N_("People at this device"))
    name_1, name_2, name_3, name_4, name_5, name_6 = (
        Words("", MAX_NAME, N_("Name")) for _ in _NAME_FIELDS
    )
    bots = Choice(2, range(MAX_SEATS), N_("Number of bots"))
    level = Choice("thirds", (*BOTS, "mixed"), N_("Opponents"))
    rules = Choice("perudo", PRESETS, N_("Rules"))
    coach = Choice("odds", COACHES, N_("Coach"))
    pace = Choice("normal", PACES, N_("Pace of the bots"))

    dice_per_player = Whole(5, 1, MAX_DICE_PER_PLAYER, N_("Dice per player"))
    may_lower_face = Flag(True, N_("A larger quantity may name a lower face"))
    calza = Flag(True, N_("Calza"))
    calza_by = Choice("anyone", ("anyone", "turn"), N_("Who may call calza"))
    calza_cost = Choice(1, (1, 2), N_("Dice lost on a missed calza"))
    calza_with_two_players = Flag(False, N_("Calza also when two players are left"))
    palifico = Flag(True, N_("Palifico"))
    last_die_changes_face = Flag(False, N_("With one die you may change the fixed face"))
    jokers_with_two_players = Flag(True, N_("Jokers also when two players are left"))
    exact_costs = Choice("others", ("others", "doubter"), N_("Who loses a die on an exact bid"))

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self._follow_preset(but=state)
        self._fit_bots()

    def migrate(self, version: int, state: dict[str, Any]) -> dict[str, Any]:
        """Version 1 left it to the preset whether the face may fall."""
        preset = PRESETS.get(str(state.get("rules")), PERUDO)
        return {"may_lower_face": preset.may_lower_face, "calza_with_two_players": False, **state}

    def changed(self, name: str) -> None:
        if name == "rules":
            self._follow_preset(but=SHORT_GAME if self.is_short else ())
        self._fit_bots()

    def _bot_counts(self) -> range:
        return range(max(2 - self.people, 0), MAX_SEATS - self.people + 1)

    def _fit_bots(self) -> None:
        self.bots = min(self._bot_counts(), key=lambda count: abs(count - self.bots))

    @property
    def is_short(self) -> bool:
        return all(getattr(self, name) == value for name, value in SHORT_GAME.items())

    @action
    def length(self, value: str) -> None:
        """The short game is three house rules, and the full one the preset's own."""
        for name, short in SHORT_GAME.items():
            setattr(self, name, short if value == "short" else getattr(PRESETS[self.rules], name))

    def _typed_names(self) -> list[str]:
        return [tidy_name(getattr(self, name)) for name in _NAME_FIELDS[: self.people]]

    def given_names(self) -> list[str]:
        """No two seats may look alike, or the wrong person would lift a cup."""
        people = self._typed_names() if self.people > 1 else [""]
        for field in _NAME_FIELDS[: self.people]:
            if self.people > 1 and field in self.refused:
                raise BadValue("value.too-long", name=self.t("Name"), limit=MAX_NAME)
        taken = set()
        for name in filter(None, seat_names(self.t, people, self.bots)):
            if name.casefold() in taken:
                raise Refusal(N_("Two seats are called “{name}”. Please change one."), name=name)
            taken.add(name.casefold())
        return people

    def _follow_preset(self, but: Any = ()) -> None:
        for name in HOUSE_RULES:
            if name not in but:
                setattr(self, name, getattr(PRESETS[self.rules], name))

    def house_rules(self) -> dict[str, Any]:
        """The settings that differ from the preset."""
        chosen = {name: getattr(self, name) for name in HOUSE_RULES}
        return {name: v for name, v in chosen.items() if v != getattr(PRESETS[self.rules], name)}

    def opponents(self) -> list[str]:
        return list(islice(cycle(_MIXED if self.level == "mixed" else [self.level]), self.bots))

    def pace_control(self) -> Html:
        options = {name: self.t(words) for name, words in PACES.items()}
        return choices(self, "pace", options, cls="pe-even")

    def form(self) -> Child:
        t, house = self.t, self.house_rules()
        levels = {name: t(BOT_NAMES[name]) for name in BOTS} | {"mixed": t("A mix of bots")}
        about = BOT_SUMMARIES.get(self.level, N_("Each plays in its own way, and none by chance."))
        changed = t("House rules (changed: {n})", n=len(house)) if house else t("House rules")
        rules = Rules.preset(self.rules, **house)
        players = self.people + self.bots
        covered = replace(Game.start(players=players, rules=rules, seed=0), choosing=True)
        bots = [count for count in range(MAX_SEATS) if count not in self._bot_counts()]
        options = (
            columns(
                choices(self, "people", _counts(t, range(1, MAX_SEATS + 1)), cls="pe-even"),
                choices(self, "bots", _counts(t, range(MAX_SEATS)), disabled=bots, cls="pe-even"),
            ),
            self.people > 1 and self._name_boxes(),
            columns(
                self._length_control(),
                menu(self, "rules", {name: t(words) for name, words in PRESET_NAMES.items()}),
                self.bots > 0 and h("div.pe-control", menu(self, "level", levels), aside(t(about))),
                coach_control(self),
            ),
        )
        form = h(
            "div.pe-box.pe-stack",
            options,
            button(t("Start the game"), "start", primary=True, cls="pe-begin"),
            h("div", more(changed, self._house_controls()), rules_part(t, rules)),
        )
        seats = table_html(t, covered.view(0), seat_names(t, self._typed_names(), self.bots))
        return h("div.pe-stack.pe-setup", form, seats, data_key="setup")

    def _name_boxes(self) -> Html:
        t = self.t
        boxes = (
            text_box(
                self, name, t("Player {number}", number=number), placeholder=t("Name (optional)")
            )
            for number, name in enumerate(_NAME_FIELDS[: self.people], start=1)
        )
        return h("div.pe-names", boxes)

    def _length_control(self) -> Html:
        t, label = self.t, self.t("Length of the game")
        about = h("small", t("3 dice, no palifico or calza"))
        lengths = (
            button(t("Full game"), "length", "full", aria_pressed=not self.is_short),
            button((t("Short game"), " ", about), "length", "short", aria_pressed=self.is_short),
        )
        group = h("div.pe-choices.pe-even.pe-lengths", lengths, role="group", aria_label=label)
        return h("div.pe-control", h("div.pe-label", label), group)

    def _house_controls(self) -> Child:
        t, preset = self.t, PRESETS[self.rules]
        callers = {"anyone": t("Anyone but the bidder"), "turn": t("Only the player on turn")}
        payers = {"others": t("Everyone but the bidder"), "doubter": t("Only the doubter")}
        costs = {cost: t.number(cost) for cost in (1, 2)}
        return (
            stepper(self, "dice_per_player"),
            switch(self, "may_lower_face"),
            switch(self, "calza"),
            self.calza and menu(self, "calza_by", callers),
            self.calza and choices(self, "calza_cost", costs, cls="pe-even"),
            self.calza and switch(self, "calza_with_two_players"),
            switch(self, "palifico", t("Obligar") if preset.obligar else None),
            self.palifico and switch(self, "last_die_changes_face"),
            preset.joker is not None and switch(self, "jokers_with_two_players"),
            preset.lose_difference and menu(self, "exact_costs", payers),
        )
