"""An activity about finished rounds: a live class's own, or else those of bots."""

from collections.abc import Callable, Sized
from typing import Self

from perudo_edu.played.bot_rounds import bots_sample
from perudo_edu.played.sample import Sample
from perudo_edu.views.html import Child
from perudo_edu.views.parts import aside
from perudo_edu.widgets.controls import ticker
from perudo_edu.widgets.voting import Voting

#: A class's page asks this often for new rounds, so a move at a table redraws no pupil's lesson.
REFRESH_SECONDS = 15


class FromRounds(Voting):
    #: Gives the class's rounds so far. A live class sets it.
    class_rounds: Callable[[], Sample] | None = None

    def usable(self, sample: Sample) -> Sized:
        """The rounds that have something for this activity's picture."""
        return sample.with_bids

    def sample(self) -> Sample:
        ours = self.class_rounds() if self.class_rounds else None
        return ours if ours and self.usable(ours) else bots_sample()

    def unanswered(self) -> Self:
        fresh = super().unanswered()
        fresh.class_rounds = self.class_rounds
        return fresh

    def small_print(self, sample: Sample, *cautions: str, rounds: int | None = None) -> Child:
        """Whose rounds they are and how few, and then the picture's own ``cautions``."""
        t = self.t
        rounds = len(self.usable(sample)) if rounds is None else rounds
        if not sample.by_bots:
            whose = t.plural(
                "From just **{n} round of your class**, without the bots’ moves.",
                "From just **{n} rounds of your class**, without the bots’ moves.",
                rounds,
            )
        else:
            whose = t("From just **{n} rounds that bots played**.", n=rounds)
            if self.class_rounds:
                whose += " " + t("Your class has none for this picture yet.")
        return (
            aside(" ".join([whose, *cautions]).strip()),
            self.class_rounds and ticker("news", 1000 * REFRESH_SECONDS),
        )
