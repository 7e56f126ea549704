"""What the player sees. It is drawn from their view and from reveals, never from the game."""

from dataclasses import replace

from perudo_edu.course.play import figures as pictures
from perudo_edu.course.play.coach_box import coaching
from perudo_edu.course.play.flow import Flow
from perudo_edu.course.play.moves import controls
from perudo_edu.course.play.review_page import Review
from perudo_edu.course.play.settings import rules_part
from perudo_edu.game import View
from perudo_edu.text.bots import BOT_NAMES
from perudo_edu.text.narration import (
    Names,
    letters,
    move_text,
    opening_text,
    reveal_text,
)
from perudo_edu.text.variants import PRESET_NAMES
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, row
from perudo_edu.views.table import table_html
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.controls import button


def _tidy(view: View) -> View:
    """With the dice of each cup in order, as a player would push them together."""
    pairs = zip(view.shown, view.seen, strict=True)
    return replace(view, seen=tuple((*laid, *sorted(seen[len(laid) :])) for laid, seen in pairs))


class Play(Flow):
    @property
    def names(self) -> Names:
        return None, *letters(len(self.saved.sitting.seats[1:]))

    def render(self) -> Child:
        if self.phase == "setup":
            return self.form()
        if self.phase == "review":
            return self._review().render(self._ways_on())
        return h(
            "div.pe-game.pe-playing",
            self._table(),
            h("div.pe-turn", h("div.pe-told", self._told(), role="status"), controls(self)),
            h("div.pe-box.pe-stack.pe-coaching", self._coaching()),
            h("div.pe-box.pe-stack.pe-during", self._options()),
            data_key="playing",
        )

    def _table(self) -> Html:
        t, sitting, names = self.t, self.saved.sitting, self.names
        if self.phase not in ("call", "reveal"):
            return table_html(t, _tidy(self.view), names)
        reveal = self.view.reveals[-1]
        if self.phase == "call":
            before = _tidy(sitting.before.view(self.seat))
            return table_html(t, before, names, call=(reveal.caller, reveal.call))
        hands = tuple(tuple(sorted(hand)) for hand in reveal.hands)
        return table_html(t, replace(reveal, hands=hands), names)

    def _told(self) -> Child:
        """What has just happened, and what the player is to do."""
        t, sitting, names, phase = self.t, self.saved.sitting, self.names, self.phase
        view = self.view
        if phase in ("call", "reveal"):
            reveal = view.reveals[-1]
            call = move_text(t, sitting.game.moves[-1], names[reveal.caller])
            if phase == "call":
                return h("p", h("b", call))
            count, verdict, *changes = reveal_text(t, reveal, names)
            if view.winner is not None:
                changes.append(opening_text(t, view, names))
            return h("p", " ".join([call, count, verdict])), h("p.pe-outcome", " ".join(changes))
        if latest := sitting.latest:
            seat, move = latest
            news = move_text(t, move, names[seat], view.rules)
        else:
            news = opening_text(t, view, names)
        return h("p", news, " ", h("b", self._prompt(view, bool(latest))))

    def _prompt(self, view: View, under_way: bool) -> str:
        t = self.t
        if self.phase == "estimate":
            return t("How likely is that bid to be true?")
        if self.phase == "bots":
            return t("It is {name}’s turn.", name=self.names[view.turn]) if under_way else ""
        if self.laid is not None:
            return t("Lay at least one die open, and keep at least one to reroll.")
        if self.said is not None and view.bid:
            return pictures.estimate_text(t, self.said / 100, view.odds().at_least)
        if not view.legal_bids:
            return t("No higher bid is possible.")
        return t("Your turn.") if under_way else ""

    def _coaching(self) -> Child:
        """The bids of the round on the table, and the coach's word on the last one."""
        t, sitting = self.t, self.saved.sitting
        view = sitting.before.view(self.seat) if self.phase in ("call", "reveal") else self.view
        helps = self.coach != "off" and self.phase != "estimate" and view.dice[self.seat] > 0
        return coaching(t, view, self.names, self.saved.seen + 1, helps, self.phase)

    def _options(self) -> Child:
        t, sitting = self.t, self.saved.sitting
        seats = zip(self.names[1:], sitting.seats[1:], strict=True)
        who = [t(PRESET_NAMES[self.saved.preset])]
        who += [f"{name}: {t(BOT_NAMES[bot])}" for name, bot in seats if bot]
        finished = self.phase != "call" and sitting.place(self.seat)
        leave = t("See the review") if finished else t("Give up or start again")
        return (
            h("div.pe-columns", self.coach_control(), self.pace_control()),
            row(button(leave, "leave"), aside(" · ".join(who))),
            rules_part(t, sitting.game.rules),
        )

    def _review(self) -> Review:
        return Review(self.t, self.saved.sitting, self.seat, self.names, self.saved.notes)

    def scene(self) -> str:
        return super().scene() + (self._review().scene() if self.phase == "review" else "")

    @action
    def review(self, value: str) -> None:
        if self.phase == "review" and (target := self._review().tap(value)):
            self.focus(target)

    def _ways_on(self) -> Child:
        t, view = self.t, self.view
        back = t("Back to the game") if view.dice[self.seat] else t("Watch the bots finish")
        # A game that the player is still in goes only if they say so.
        sure = None if self.saved.sitting.place(self.seat) else t("End this game for good?")
        return row(
            button(t("Play again"), "start", primary=True, data_confirm=sure),
            button(t("Change the settings"), "set_up", data_confirm=sure),
            view.winner is None and button(back, "come_back"),
        )


ACTIVITIES = {"game": Play}
