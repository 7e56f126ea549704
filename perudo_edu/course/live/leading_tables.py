"""The teacher's side of the tables. It is for the projector, and so has no die and no bid."""

from collections.abc import Mapping, Sequence
from typing import Any

from perudo_edu.classroom import seating, stage, tables
from perudo_edu.classroom.log import Pupil
from perudo_edu.classroom.replays import RULES
from perudo_edu.classroom.tables import TURN_SECONDS, Seat, Table
from perudo_edu.course.live.projector import Projected
from perudo_edu.text import N_, Language
from perudo_edu.text.variants import PRESET_NAMES
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, progress, row, say
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.controls import button, menu, switch
from perudo_edu.widgets.fields import Choice, Flag, typed_whole

_RULE_NAMES = {"short": N_("Short game"), **PRESET_NAMES}
#: Up to this many tables get large type.
_FEW = 6


class LeadingTables(Projected):
    """The class's file has the setup. The two fields only show it, and take her changes."""

    rules = Choice("short", RULES, N_("Rules for new games"), kept=False)
    coach = Flag(False, N_("Coach"), kept=False)

    def _read_setup(self) -> tables.Setup:
        setup = tables.setup(self.log)
        self.rules, self.coach = setup.rules, setup.coach
        return setup

    def handle(self, *events: Mapping[str, Any]) -> None:
        self._read_setup()
        super().handle(*events)

    def changed(self, name: str) -> None:
        super().changed(name)
        if name in ("rules", "coach"):
            tables.set_up(self.log, **{name: getattr(self, name)})

    @action
    def release(self) -> None:
        stage.release(self.log)

    @action
    def seat_everyone(self) -> None:
        seating.seat_everyone(self.log)
        self.release()

    @action
    def seat_anew(self, newest: str) -> None:
        if self._are_still_open(newest):
            seating.seat_everyone(self.log, anew=True)
            self.release()

    @action
    def end_tables(self, newest: str) -> None:
        if self._are_still_open(newest):
            seating.end_all(self.log)

    def _are_still_open(self, newest: str) -> bool:
        """A tap that arrives twice must not end the tables that the first has made."""
        last = typed_whole(newest, "", 1, 2**62)
        return any(table.id <= last for table in tables.open_tables(self.log))

    @action
    def pause_tables(self) -> None:
        tables.set_up(self.log, paused=True)

    @action
    def resume_tables(self) -> None:
        tables.set_up(self.log, paused=False)
        self.release()

    def tables_part(self, pupils: Sequence[Pupil]) -> Child:
        t, setup, found = self.t, self._read_setup(), tables.open_tables(self.log)
        playing = {
            seat.pupil
            for table in found
            for seat in table.seats
            if table.status == "playing" and seat.presence != "left"
        }
        unseated = sum(pupil.present and pupil.id not in playing for pupil in pupils)
        is_stopped = setup.paused or stage.stage(self.log).paced
        options = row(
            menu(self, "rules", {name: t(words) for name, words in _RULE_NAMES.items()}),
            switch(self, "coach"),
        )
        buttons = self._buttons(found, unseated, is_stopped)
        cards = (_card(t, table, is_stopped) for table in found)
        size = "pe-few-tables" if len(found) <= _FEW else None
        return (
            h("div.pe-row.pe-apart.pe-table-controls", row(buttons), options),
            h("ul.pe-class-tables", cards, cls=size) if found else self._explained(unseated),
        )

    def _buttons(self, found: Sequence[Table], unseated: int, is_stopped: bool) -> Child:
        t = self.t
        if not found:
            return button(t("Seat everyone"), "seat_everyone", primary=True)
        newest, is_on = found[-1].id, any(table.status == "playing" for table in found)
        ending = t("End the games at all tables? Their finished rounds are kept.")
        rest = t.plural("Seat {n} more", "Seat {n} more", unseated)
        return (
            button(t("Go on playing"), "resume_tables", primary=True, data_key="resume")
            if is_stopped
            else button(t("Pause all"), "pause_tables", data_key="pause"),
            button(t("End all"), "end_tables", newest, data_confirm=ending, data_key="end"),
            button(
                t("Seat anew"),
                "seat_anew",
                newest,
                data_confirm=ending if is_on else None,
                data_key="anew",
            ),
            is_on and unseated > 0 and button(rest, "seat_everyone", data_key="rest"),
        )

    def _explained(self, present: int) -> Html:
        t = self.t
        return h(
            "section.pe-box.pe-stack",
            h("h2", t.plural("{n} pupil is here", "{n} pupils are here", present)),
            say(
                t(
                    "One tap seats them at random tables of three to five, and takes their phones "
                    "there. They can also join a table on the Play page."
                )
            ),
            aside(t("The short game has three dice each, and no palifico or calza.")),
            aside(
                t(
                    "When a pupil does not move for {n} seconds, a bot plays until they are back.",
                    n=TURN_SECONDS,
                )
            ),
        )


def _name(t: Language, seat: Seat) -> str:
    return seat.alias or t("Bot")


def _chip(t: Language, seat: Seat, is_playing: bool) -> Html:
    is_stood_in = is_playing and seat.is_bots and seat.alias
    words = t("Bot for {name}", name=seat.alias) if is_stood_in else _name(t, seat)
    return h("li", words, cls="pe-bots-seat" if is_stood_in or not seat.alias else None)


def _card(t: Language, table: Table, is_stopped: bool) -> Html:
    """The dice are counted for the whole table, so that nobody is seen to lose theirs."""
    game, dice = table.game, table.rules.dice_per_player * len(table.seats)
    left = sum(game.dice) if game else dice
    if game is None:
        state = t("Waiting to start")
    elif game.winner is not None:
        state, left = t("{name} has won", name=_name(t, table.seats[game.winner])), 0
    elif is_stopped:
        state = t("Paused")
    else:
        number, counted = len(game.reveals) + 1, t.plural("{n} die", "{n} dice", left)
        state = f"{t('Round {number}', number=number)} · {counted}"
    chips = (
        _chip(t, seat, game is not None and game.winner is None and game.dice[number] > 0)
        for number, seat in enumerate(table.seats)
    )
    return h(
        "li.pe-box",
        h("p", h("b", t("Table {number}", number=table.number)), " ", h("span", state)),
        progress(t("Dice that have left the game"), dice - left, dice),
        h("ul.pe-aliases", chips),
        cls=f"pe-{table.status}-table",
        data_key=table.id,
    )
