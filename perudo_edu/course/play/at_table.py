"""A pupil's phone at a class's table. The game is the class file's, and the referee judges it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from perudo_edu.classroom import referee, seating, tables
from perudo_edu.classroom.log import Log
from perudo_edu.classroom.replays import MAX_SEATS, RULES
from perudo_edu.classroom.tables import TURN_SECONDS, WARNING_SECONDS, Place, Seat
from perudo_edu.course.play.notes import Notes
from perudo_edu.course.play.player import OWN_TURN, Phase, Player
from perudo_edu.course.play.review_page import Review
from perudo_edu.course.play.settings import COACHES, coach_control, rules_part
from perudo_edu.errors import BadValue
from perudo_edu.game import Move
from perudo_edu.rules import Rules
from perudo_edu.strategy.sitting import Sitting
from perudo_edu.text import N_, Language
from perudo_edu.text.narration import Names, letters
from perudo_edu.views.dice import cup
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, note, row
from perudo_edu.widgets.activity import MISSHAPEN, action
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Choice
from perudo_edu.widgets.moment import Moment
from perudo_edu.widgets.moves import calza_button, line

_MOVES = ("bid", "dudo", "call_calza", "obligar")


class AtTable(Player):
    """Only a move changes the scene, so other news costs the pupil neither a draft nor a tap."""

    in_any_scene = ("coach", "come_back", "wait_in_review")
    #: It counts only while the teacher allows the coach.
    coach = Choice("odds", COACHES, N_("Coach"))

    def __init__(self, t: Language, log: Log, pupil: int) -> None:
        super().__init__(t)
        self.log, self.pupil = log, pupil
        self._place: Place | None = None
        self._notes = Notes()
        #: The pupil is out, and reads the review while the others play on.
        self._reviewing = False
        self.setup = tables.Setup()

    def look(self) -> bool:
        """Read the table as it is now, and say whether the pupil has one."""
        known = self._place
        self._place = place = tables.place(self.log, self.pupil)
        if place:
            self.setup = tables.setup(self.log)
        if not (place and known and place.table.id == known.table.id):
            self._notes, self._reviewing, self._draft = Notes(), False, None
        return place is not None

    def snapshot(self) -> dict[str, Any]:
        """The browser keeps what the pupil says about their own moves, and nothing of the game."""
        return {
            "coach": self.coach,
            "table": self._place.table.id if self._place else None,
            "notes": self._notes.write(),
            "reviewing": self._reviewing,
        }

    def restore(self, stored: Any, query: str = "") -> None:
        with suppress(*MISSHAPEN):
            self.coach = stored["coach"]
            if self._place and stored["table"] == self._place.table.id:
                self._notes = Notes.read(stored["notes"], len(self._place.table.moves))
                self._reviewing = stored["reviewing"] is True

    def passing(self) -> dict[str, Any]:
        return super().passing() | {"scene": self.scene()} if self._place else {}

    def resume(self, passing: dict[str, Any]) -> None:
        if self._place and passing.get("scene") == self.scene():
            super().resume(passing)

    @property
    def place(self) -> Place:
        assert self._place
        return self._place

    @property
    def sitting(self) -> Sitting:
        assert self.place.table.sitting
        return self.place.table.sitting

    def _name(self, seat: Seat, letter: str) -> str:
        if seat.alias is None:
            return self.t("Bot {letter}", letter=letter)
        return self.t("Bot for {name}", name=seat.alias) if seat.is_bots else seat.alias

    @property
    def names(self) -> Names:
        seats = self.place.table.seats
        names: list[str | None] = list(map(self._name, seats, letters(len(seats))))
        names[self.place.seat] = None
        return names

    @property
    def moment(self) -> Moment:
        return Moment(self.sitting, self.place.seat, self.names, self.place.own.seen)

    @property
    def notes(self) -> Notes:
        return self._notes

    @property
    def coaching(self) -> str:
        return self.coach if self.setup.coach else "off"

    def own_review(self) -> Review:
        seat = self.place.seat
        return Review(self.t, self.sitting, seat, self.names, self._notes, self._is_cut_short)

    @property
    def _is_cut_short(self) -> bool:
        return self.place.table.status == "ended" and self.sitting.game.winner is None

    @property
    def phase(self) -> Phase:
        place = self.place
        if place.table.sitting is None:
            return "setup"
        if self._is_cut_short or (self._reviewing and not place.is_playing):
            return "review"
        if place.unseen:
            return "reveal"
        if self.sitting.game.winner is not None:
            return "review"
        return self.turn_phase() if self.sitting.game.turn == place.seat else "waiting"

    def scene(self) -> str:
        table, phase = self.place.table, self.phase
        if phase == "setup":
            return f"table{table.id}"
        if phase == "review":
            return f"table{table.id}.review{self.own_review().scene()}"
        if phase == "reveal":
            return f"table{table.id}.reveal.{self.place.own.seen}"
        return self._scene_of_move(len(table.moves))

    def _scene_of_move(self, number: int) -> str:
        return f"table{self.place.table.id}.move.{number}"

    def _take(self, event: Mapping[str, Any]) -> None:
        if event.get("do") in _MOVES and not self._may_move(event):
            raise BadValue(self._why_no_move())
        super()._take(event)

    def _may_move(self, event: Mapping[str, Any]) -> bool:
        if self.draft or self.phase in OWN_TURN:
            return True
        return event.get("do") == "call_calza" and self.phase == "waiting" and self.place.is_playing

    def _why_no_move(self) -> str:
        if self.phase == "setup":
            return "table.not-begun"
        if self._is_cut_short:
            return "table.ended"
        if self.sitting.game.winner is not None:
            return "game.over"
        return "table.not-your-turn" if self.place.is_playing else "game.out"

    def take_late(self, event: Mapping[str, Any]) -> None:
        """A move is told what came before it. To start or to go on twice needs no apology."""
        if event.get("do") in _MOVES and ".move." in str(event["scene"]):
            self.late[""] = self._what_came_first(str(event["scene"]))
        elif event.get("do") not in ("go_on", "start_table"):
            super().take_late(event)

    def _what_came_first(self, scene: str) -> str:
        t = self.t
        for number, made in enumerate(self.place.table.moves):
            if scene == self._scene_of_move(number):
                if made.seat != self.place.seat:
                    return t.explain(BadValue("table.moved-on"))
                if made.by_bot:
                    return t("A bot had already moved for you, so this move was not made.")
                return t("You have already made your move.")
        ended = self.place.table.status == "ended"
        return t.explain(BadValue("table.ended" if ended else "table.moved-on"))

    def make(self, move: Move) -> None:
        table = self.place.table
        referee.play(self.log, self.pupil, table.id, len(table.moves), move)
        # A further tap of the same message is then known to be late.
        if (now := tables.place(self.log, self.pupil)) and now.table.id == table.id:
            self._place = now

    @action
    def start_table(self) -> None:
        seating.start(self.log, self.pupil)

    @action
    def go_on(self, how_far: str) -> None:
        if self.phase == "reveal":
            last = len(self.sitting.game.reveals) - 1
            seen = last if how_far == "all" else self.place.own.seen
            referee.go_on(self.log, self.pupil, self.place.table.id, seen)

    @action
    def come_back(self) -> None:
        referee.come_back(self.log, self.pupil)

    @action
    def wait_in_review(self, wanted: str) -> None:
        self._reviewing = wanted == "yes"

    def render(self) -> Child:
        t, phase, place = self.t, self.phase, self.place
        if phase == "setup":
            return self._waiting_room()
        if phase == "review":
            ended = self._is_cut_short and note(t.explain(BadValue("table.ended")))
            return ended, self.own_review().render(self._ways_on())
        options = self._options()
        if place.own.presence == "away" and place.is_playing:
            back = line(button(t("I am back"), "come_back", primary=True))
            return self.playing(t("A bot is playing for you."), back, options)
        if phase == "reveal":
            return self.playing(self._reveal_prompt(), self._reveal(), options, self._fuse())
        if self.setup.paused:
            paused = h("p.pe-paused", t("Paused"))
            return self.playing(t.explain(BadValue("table.paused")), paused, options)
        if phase == "waiting":
            prompt, controls = self.moment.whose_turn(t), self._waiting()
        else:
            prompt, controls = self.turn_prompt(), self.turn_controls()
        return self.playing(self._hurry() or prompt, controls, options, self._fuse())

    def _hurry(self) -> str:
        """The warning for the seat on turn, if its time is running out."""
        t, turn = self.t, self.sitting.game.turn
        if self.place.table.seats[turn].presence != "hurried" or self.setup.paused:
            return ""
        if turn == self.place.seat:
            return t("Move within {seconds} seconds.", seconds=WARNING_SECONDS)
        words = N_("A bot moves for {name} within {seconds} seconds.")
        return t(words, name=self.names[turn], seconds=WARNING_SECONDS)

    def _fuse(self) -> Child:
        return bool(self._hurry()) and h("div.pe-fuse", style=f"--delay:{WARNING_SECONDS}s")

    def _reveal_prompt(self) -> str:
        """The game goes on while the pupil looks."""
        if self.setup.paused:
            return self.t.explain(BadValue("table.paused"))
        if self.place.is_playing and self.sitting.game.turn == self.place.seat:
            return self._hurry() or self.t("It is your turn next.")
        return ""

    def _reveal(self) -> Child:
        t, game = self.t, self.sitting.game
        later = len(game.reveals) - 1 - self.place.own.seen
        words = t("Next round") if later or game.winner is None else t("See the review")
        return (
            line(
                button(words, "go_on", primary=True),
                later > 0 and button(t("Skip to the present"), "go_on", "all"),
            ),
            game.winner is None and not self.place.is_playing and not later and self._once_out(),
        )

    def _waiting(self) -> Child:
        if not self.place.is_playing:
            return aside(self.t("You are out, and watch the others finish.")), self._once_out()
        return line(calza_button(self.t, self.moment.view, self.remark))

    def _once_out(self) -> Html:
        t = self.t
        return line(
            button(t("Join another table"), "join"),
            button(t("See the review"), "wait_in_review", "yes"),
        )

    def _ways_on(self) -> Html:
        t, goes_on = self.t, self.place.table.status == "playing"
        return row(
            button(t("Join another table") if goes_on else t("Play again"), "join", primary=True),
            goes_on and button(t("Watch the others finish"), "wait_in_review", "no"),
            self._leave(),
        )

    def _leave(self) -> Html:
        sure = self.t("A bot plays on in your seat. Leave?") if self.place.is_playing else None
        return button(self.t("Leave the table"), "leave_table", data_confirm=sure)

    def _time_limit(self) -> Html:
        words = N_("If the others wait {seconds} seconds for you, a bot plays until you are back.")
        return aside(self.t(words, seconds=TURN_SECONDS))

    def _options(self) -> Child:
        t, table = self.t, self.place.table
        return (
            self.setup.coach and coach_control(self),
            row(h("b", t("Table {number}", number=table.number)), self._leave()),
            self._time_limit(),
            rules_part(t, self.sitting.game.rules),
        )

    def _waiting_room(self) -> Html:
        t, table, paused = self.t, self.place.table, self.setup.paused
        preset, house = RULES[self.setup.rules]
        seated = (
            h("li", cup(), h("span.pe-name", seat.alias), aria_current=seat == self.place.own)
            for seat in table.seats
        )
        free = (
            h("li.pe-free", cup(), aria_hidden=True) for _ in range(MAX_SEATS - len(table.seats))
        )
        if paused:
            state = t.explain(BadValue("table.paused"))
        elif len(table.seats) == 1:
            state = t("Waiting for others to join.")
        else:
            state = t("Anyone here can start. A full table starts by itself.")
        start = t("Start with bots") if len(table.seats) == 1 else t("Start")
        felt = h(
            "section.pe-felt.pe-stack.pe-result",
            h("h2", t("Table {number}", number=table.number)),
            h("ul.pe-seated", seated, free),
            h("p", state, role="status"),
            row(button(start, "start_table", primary=True, disabled=paused), self._leave()),
        )
        rules = rules_part(t, Rules.preset(preset, **house))
        about = h("div.pe-box.pe-stack", self._time_limit(), rules)
        return h("div.pe-game.pe-stack", felt, about, data_key="waiting-room")
