"""A pupil's real throws, entered by tapping dice."""

import secrets

from perudo_edu.classroom import pooling
from perudo_edu.classroom.log import Entry, Log
from perudo_edu.rules import FACES, PERUDO
from perudo_edu.text import N_, Language
from perudo_edu.text.errors import Refusal
from perudo_edu.views.dice import dice_row, die
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, ask, status
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Data, typed_whole, wholes

CUP = PERUDO.dice_per_player
MAX_THROWS = 100


def thrown(t: Language, throw: Entry) -> Html:
    return dice_row(t, map(int, throw.facts["answer"]))


class OwnThrows(Activity):
    #: The dice of the throw that is being entered.
    tray = Data[list[int]]([], wholes(1, 6, CUP - 1))

    def __init__(self, t: Language, log: Log, pupil: int) -> None:
        super().__init__(t)
        self._log, self._pupil = log, pupil
        self._earlier = {throw.id for throw in self._throws()}

    def done(self) -> bool:
        """Lessons share the throws, so only one from this page is this step's work."""
        return any(throw.id not in self._earlier for throw in self._throws())

    def _throws(self) -> list[Entry]:
        return pooling.standing(self._log.entries(topic=pooling.THROWS, pupil=self._pupil), "throw")

    @action
    def tap(self, face: str) -> None:
        dice = [*self.tray, typed_whole(face, "", 1, 6)]
        if len(dice) == CUP:
            if len(self._throws()) >= MAX_THROWS:
                raise Refusal(N_("A pupil can enter {limit} throws."), limit=MAX_THROWS)
            self.report("throw", secrets.token_hex(6), answer="".join(map(str, dice)))
        self.tray = dice if len(dice) < CUP else []

    @action
    def undo(self) -> None:
        self.tray = self.tray[:-1]

    @action
    def take_back(self, throw: str) -> None:
        if any(own.id == throw for own in self._throws()):
            self.report("out", throw)

    def render(self) -> Child:
        t, throws = self.t, self._throws()
        places = (*(die(t, face) for face in self.tray), *[h("i")] * (CUP - len(self.tray)))
        keys = (button(die(t, face), "tap", face, data_repeat=True) for face in FACES)
        undo = button("⌫", "undo", aria_label=t("Undo"), disabled=not self.tray, data_repeat=True)
        listed = (
            h("li", thrown(t, throw), button(t("Take back"), "take_back", throw.id, cls="pe-quiet"))
            for throw in reversed(throws)
        )
        done = t.plural("{n} throw of yours is in.", "{n} throws of yours are in.", len(throws))
        return (
            ask(t("Roll {n} real dice, and tap what each one shows.", n=CUP)),
            h("div.pe-felt.pe-own-throw", places, undo),
            h("div.pe-choices.pe-faces.pe-die-keys", keys),
            status(bool(throws) and h("p", h("b", done), " ", t("Roll again."))),
            h("ul.pe-throws", listed),
            aside(t("The class’s chart is on the projector.")),
        )
