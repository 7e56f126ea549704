"""What an activity tells a live class: the question that it asks, or the results that it pools."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from perudo_edu.views.html import Child
from perudo_edu.widgets.activity import Activity

#: An option's number, a guess, or all the options that were tapped.
Vote: TypeAlias = int | list[int]


@dataclass(frozen=True)
class Poll:
    question: Child
    #: Every answer that can be given, with its label.
    options: Mapping[int, Child]
    #: The options are a scale, on which the reader guesses.
    scale: bool = False

    def offers(self, vote: Vote) -> bool:
        """False for a stored vote that is damaged, or older than a change to the question."""
        return all(one in self.options for one in (vote if isinstance(vote, list) else [vote]))


class Voting(Activity):
    """A run of numbered questions, or just question 0. A class pools each pupil's first answer."""

    def asking(self) -> int:
        return 0

    def scene(self) -> str:
        return str(self.asking())

    def unanswered(self) -> Self:
        """Another of the same activity, as it starts."""
        return type(self)(self.t)

    def posed(self, question: int, seed: int) -> Self:
        """Another of the same activity, as a class with this seed gets that question."""
        fresh = self.unanswered()
        fresh.deal(seed)
        fresh.turn_to(question)
        return fresh

    def is_last(self, question: int) -> bool:
        """Whether a clicker would reach no other question after this one."""
        trial = self.posed(question, 0)
        while click := trial.on_next():
            click()
            if trial.asking() != question and trial.poll():
                return False
        return True

    def turn_to(self, question: int) -> None:
        """Go to that question, unanswered."""

    def poll(self) -> Poll | None:
        """The question in hand, with nothing that gives it away. None if this step asks nothing."""
        raise NotImplementedError

    def votes(self) -> dict[int, Vote]:
        """The answers that the reader has committed to, by question."""
        raise NotImplementedError

    def cast(self, vote: Vote) -> None:
        """Answer the question in hand, and stay on it."""
        raise NotImplementedError

    def deal(self, seed: int) -> None:
        """Take the class's seed for any chance in the answer, so that every page has the same."""

    def reveal_to_class(self, usual: Vote | None) -> None:
        """Show the answer on the projector. ``usual`` is the class's, if anybody has voted."""
        right, poll = self.solution(), self.poll()
        assert poll
        self.cast(next(vote for vote in (right, usual, *poll.options) if vote is not None))

    def solution(self) -> Vote | None:
        """The right answer to the question in hand, if it is one of the options."""
        return None

    def truth(self) -> float | None:
        """The value to mark on a scale, if the activity gives it away."""
        return None


class Pooling(Activity):
    """Each pupil gets results of their own, and hands them in with ``report``."""

    def pooled(self, results: Sequence[Mapping[str, Any]], /) -> Child:
        """The picture of the whole class's, from the facts of each report."""
        raise NotImplementedError
