"""What the player chooses before a game, and what they can change during one."""

from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from perudo_edu.game import Game
from perudo_edu.rules import MAX_DICE_PER_PLAYER, PERUDO, PRESETS, Rules
from perudo_edu.strategy.bots import BOTS
from perudo_edu.text import N_, Language
from perudo_edu.text.bots import BOT_NAMES, BOT_SUMMARIES
from perudo_edu.text.narration import letters
from perudo_edu.text.rule_card import EDITIONS_NOTE, OURS_NOTE, rule_card
from perudo_edu.text.variants import PRESET_NAMES
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, columns, more
from perudo_edu.views.table import table_html
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.controls import button, choices, menu, stepper, switch
from perudo_edu.widgets.fields import Choice, Flag, Whole

MAX_BOTS = 5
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


def rules_part(t: Language, rules: Rules) -> Html:
    parts = (
        (h("h3", heading), h("ul", (h("li", str(line)) for line in lines)))
        for heading, lines in rule_card(t, rules).items()
    )
    return more(t("The rules in short"), parts, aside(t(OURS_NOTE)), aside(t(EDITIONS_NOTE)))


class Settings(Activity):
    version = 2
    bots = Choice(2, range(1, MAX_BOTS + 1), N_("Number of bots"))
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

    def migrate(self, version: int, state: dict[str, Any]) -> dict[str, Any]:
        """Version 1 left it to the preset whether the face may fall."""
        preset = PRESETS.get(str(state.get("rules")), PERUDO)
        return {"may_lower_face": preset.may_lower_face, "calza_with_two_players": False, **state}

    def changed(self, name: str) -> None:
        if name == "rules":
            self._follow_preset()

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

    def coach_control(self) -> Html:
        options = {name: self.t(words) for name, words in COACHES.items()}
        return choices(self, "coach", options, cls="pe-even")

    def pace_control(self) -> Html:
        options = {name: self.t(words) for name, words in PACES.items()}
        return choices(self, "pace", options, cls="pe-even")

    def form(self) -> Child:
        t, house = self.t, self.house_rules()
        levels = {name: t(BOT_NAMES[name]) for name in BOTS} | {"mixed": t("A mix of bots")}
        about = BOT_SUMMARIES.get(self.level, N_("Each plays in its own way, and none by chance."))
        count = {n: t.number(n) for n in range(1, MAX_BOTS + 1)}
        changed = t("House rules (changed: {n})", n=len(house)) if house else t("House rules")
        rules = Rules.preset(self.rules, **house)
        covered = replace(Game.start(players=self.bots + 1, rules=rules, seed=0), choosing=True)
        options = columns(
            choices(self, "bots", count, cls="pe-even"),
            h("div.pe-control", menu(self, "level", levels), aside(t(about))),
            menu(self, "rules", {name: t(words) for name, words in PRESET_NAMES.items()}),
            self.coach_control(),
        )
        form = h(
            "div.pe-box.pe-stack",
            options,
            button(t("Start the game"), "start", primary=True, cls="pe-begin"),
            h("div", more(changed, self._house_controls()), rules_part(t, rules)),
        )
        seats = table_html(t, covered.view(0), (None, *letters(self.bots)))
        return h("div.pe-stack.pe-setup", form, seats, data_key="setup")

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
