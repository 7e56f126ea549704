"""From the simple model to the dashboard's advice, one correction at a time."""

from functools import partial

from perudo_edu.course.decide import figures
from perudo_edu.course.decide.model import move_of
from perudo_edu.course.decide.tables import FACE, MOVES, OPENING, OPENING_VIEW
from perudo_edu.game import Calza
from perudo_edu.rules import Bid
from perudo_edu.strategy.advice import Choice, Judge, advise
from perudo_edu.text import N_
from perudo_edu.text.advice import move_name, rival_share, stakes_sum, worth_sum
from perudo_edu.text.terms import Figure
from perudo_edu.views.advice import worth_working
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import say, status
from perudo_edu.widgets import fields
from perudo_edu.widgets.activity import Activity, Click
from perudo_edu.widgets.controls import choices, slider

JUDGE = Judge(OPENING_VIEW, history=False)
#: Each model includes those before it. Here are its name and what it changes.
MODELS = {
    "simple": (N_("Simple model"), N_("A right move is worth 0, and a wrong one −1.")),
    "rival": (
        N_("1. Rivals’ dice"),
        N_("A right dudo or raise now takes a die from a rival. A calza does not."),
    ),
    "read": (
        N_("2. Bids read"),
        N_("The bidder probably holds fours, so dudo is right less often."),
    ),
    "next": (
        N_("3. Next player"),
        N_("A raise counts only when it is doubted. These are the dashboard’s figures."),
    ),
}


def compared() -> list[Choice]:
    """The opening's four moves as the advice judges them, after its own best if that is another."""
    judged = {choice.move: choice for choice in advise(OPENING_VIEW, history=False)}
    moves = [move_of(option, OPENING_VIEW.seat) for option in MOVES]
    best = next(iter(judged))
    return [judged[move] for move in (moves if best in moves else [best, *moves])]


def worth_in(model: str, choice: Choice) -> Figure:
    if model == "next":
        return worth_sum(JUDGE, choice)
    right = choice.chance if model == "read" else choice.fair_chance
    if isinstance(choice.move, Calza):
        return stakes_sum(right, *OPENING.stakes(MOVES[-1]))
    return stakes_sum(right, 0 if model == "simple" else rival_share(OPENING_VIEW), -1)


class Corrections(Activity):
    model = fields.Choice("simple", MODELS, N_("Model"))

    def done(self) -> bool:
        return self.model == list(MODELS)[-1]

    def on_next(self) -> Click:
        return self._moving(1)

    def on_back(self) -> Click:
        return self._moving(-1)

    def _moving(self, by: int) -> Click:
        models = list(MODELS)
        place = models.index(self.model) + by
        return partial(setattr, self, "model", models[place]) if 0 <= place < len(models) else None

    def render(self) -> Child:
        t = self.t
        sums = {
            move_name(t, choice.move, OPENING_VIEW.rules): worth_in(self.model, choice)
            for choice in compared()
        }
        return (
            choices(self, "model", {model: t(name) for model, (name, _) in MODELS.items()}),
            status(say(t(MODELS[self.model][1]))),
            figures.loss_bars(t, sums, t("The worth of each move. The shortest bar loses least.")),
        )


class NextPlayer(Activity):
    """The opening's raise on the same face, as the next player meets it."""

    quantity = fields.Whole(11, 11, 15, N_("Your raise"))

    def done(self) -> bool:
        return self.quantity > type(self).quantity.low

    def on_next(self) -> Click:
        return None if self.done() else partial(setattr, self, "quantity", self.quantity + 1)

    def render(self) -> Child:
        t, bid = self.t, Bid(self.quantity, FACE)
        working = worth_working(t, JUDGE, JUDGE.choice(bid), answers=True)
        return slider(self, "quantity", shown=t.bid(bid)), status(h("div.pe-stack", working))
