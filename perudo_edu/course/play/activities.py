"""What a game at one device shows between turns. It is drawn from a ``Moment``."""

from typing import TYPE_CHECKING

from perudo_edu.course.play.flow import Flow
from perudo_edu.course.play.player import OWN_TURN
from perudo_edu.course.play.settings import DELAYS, coach_control, rules_part
from perudo_edu.text.bots import BOT_NAMES
from perudo_edu.text.variants import PRESET_NAMES
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import more, row
from perudo_edu.widgets.activity import Activity
from perudo_edu.widgets.controls import button, ticker
from perudo_edu.widgets.moves import calza_button, line

if TYPE_CHECKING:
    from perudo_edu.classroom.log import Log

CALL_MS = 1_200


class Play(Flow):
    def at_class_tables(self, log: "Log", pupil: int) -> Activity:
        """What stands in for it in a live class. The static site has no SQLite to import."""
        from perudo_edu.course.play.in_class import InClass

        return InClass(self, log, pupil)

    def render(self) -> Child:
        phase = self.phase
        if phase == "setup":
            return self.form()
        if phase == "review":
            return self._whose_review(), self.own_review().render(self._ways_on())
        if phase in OWN_TURN:
            return self.playing(self.turn_prompt(), self.turn_controls(), self._options())
        controls = {
            "cover": self._out_of_turn,
            "look": self._look,
            "waiting": self._bots,
            "call": self._call,
            "reveal": self._reveal,
        }[phase]()
        # No button of another phase lies above the news, so a tap too many lifts no cup.
        turn = self.saved.sitting.game.turn
        above = phase == "cover" and line(self._lift(turn), cls="pe-pass")
        return self.playing(self._prompt(), controls, self._options(), above)

    def _prompt(self) -> str:
        t, phase, sitting = self.t, self.phase, self.saved.sitting
        if phase == "cover":
            return t("Pass the device to {name}.", name=self.names[sitting.game.turn])
        if phase == "look":
            return t("Only {name} should be looking.", name=self.names[self.moment.view.seat])
        if phase == "call" and self.shared:
            return t("Let everyone see the screen.")
        return self.moment.whose_turn(t) if phase == "waiting" else ""

    def _lift(self, seat: int) -> Html:
        """It is not the primary button, on which the keyboard lands after a move."""
        words = h("span", self.t("I am {name}", name=self.names[seat]))
        return button((words, " ", h("small", self.t("Show my cup"))), "lift", seat)

    def _others(self) -> list[int]:
        """The people who could take the device out of turn."""
        if not self.shared or self.holder is not None:
            return []
        return [seat for seat in self.people_in() if seat != self.saved.sitting.game.turn]

    def _may_calza(self) -> bool:
        """Whether a person may call it out of turn."""
        game = self.saved.sitting.game
        return any(game.view(seat).may_calza for seat in self.people_in() if seat != game.turn)

    def _lifts(self) -> Html:
        return line(map(self._lift, self._others()), cls="pe-others")

    def _out_of_turn(self) -> Child:
        t = self.t
        words = t("Look or call calza out of turn") if self._may_calza() else t("Look out of turn")
        return bool(self._others()) and more(words, self._lifts())

    def _look(self) -> Child:
        calza = calza_button(self.t, self.moment.view, self.remark)
        return line(calza, button(self.t("Cover my cup"), "cover", primary=True))

    def _bots(self) -> Child:
        """The buttons lie where the faces will be, so a tap that comes too late makes no move."""
        t, moment = self.t, self.moment
        running = self.pace in DELAYS and not self.paused
        delay = DELAYS[self.pace][self._may_calza()] if running else 0
        wait = (
            t("Wait, to look or call calza") if self._others() and self._may_calza() else t("Wait")
        )
        return (
            line(
                moment.has_cup and calza_button(t, moment.view, self.remark),
                self.pace in DELAYS and button(wait, "wait", disabled=self.paused),
                button(t("Next move"), "go_on", primary=True),
            ),
            running and (h("div.pe-fuse", style=f"--delay:{delay}ms"), ticker("tick", delay)),
            not running and self._out_of_turn(),
        )

    def _call(self) -> Child:
        """People lift the cups themselves, once they have put their heads together."""
        lift = button(self.t("Lift the cups"), "go_on", primary=True)
        by_clock = self.pace in DELAYS and self.seat is not None
        return line(lift), by_clock and ticker("tick", CALL_MS)

    def _reveal(self) -> Child:
        words = self.t("Next round") if self.goes_on else self.t("See the review")
        return line(button(words, "go_on", primary=True))

    def _options(self) -> Child:
        t, saved = self.t, self.saved
        bots = zip(self.names[len(saved.people) :], saved.bots, strict=True)
        who = [t(PRESET_NAMES[saved.preset]), *(f"{n}: {t(BOT_NAMES[bot])}" for n, bot in bots)]
        if self.phase != "call" and not (self.goes_on and self.people_in()):
            leave = t("See the review")
        else:
            leave = t("Reviews, or start again") if self.shared else t("Give up or start again")
        cover = self.shared and self.phase in OWN_TURN and button(t("Cover my cup"), "cover")
        return (
            h("div.pe-columns", coach_control(self), bool(saved.bots) and self.pace_control()),
            row(cover, button(leave, "leave"), h("p.pe-aside", " · ".join(who))),
            rules_part(t, saved.sitting.game.rules),
        )

    def _whose_review(self) -> Child:
        if not self.shared:
            return None
        label = self.t("Whose review?")
        people = (
            button(self.names[seat], "review_of", seat, aria_pressed=seat == self.saved.reviewed)
            for seat in self.saved.sitting.people
        )
        group = h("div.pe-choices", people, role="group", aria_label=label)
        return h("div.pe-control", h("div.pe-label", label), group)

    def _ways_on(self) -> Child:
        t, unfinished = self.t, self.saved.sitting.game.winner is None
        back = t("Back to the game") if self.people_in() else t("Watch the bots finish")
        # A game that a person is still in goes only if they say so.
        sure = t("End this game for good?") if unfinished and self.people_in() else None
        return row(
            button(t("Play again"), "start", primary=True, data_confirm=sure),
            button(t("Change the settings"), "set_up", data_confirm=sure),
            unfinished and button(back, "come_back"),
        )


ACTIVITIES = {"game": Play}
