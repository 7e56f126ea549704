"""The class's finished rounds as the lessons use them, without the moves that bots made."""

from collections.abc import Sequence
from math import inf
from statistics import median_low
from threading import Lock
from weakref import WeakKeyDictionary

from perudo_edu.classroom import rounds
from perudo_edu.classroom.log import Log
from perudo_edu.played.records import Round, record
from perudo_edu.played.sample import Sample

#: The lesson that parts the earlier rounds from the later.
TURNING_LESSON = "04-at-least"
#: Of the earlier rounds, and of the later, only the latest so many are used.
MAX_ROUNDS = 500


class _Records:
    """One class's sample, which all of its pages share. Each round is worked through once."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._changes: int | None = None
        #: By table and number.
        self._records: dict[tuple[int, int], Round] = {}
        self._sample = Sample([], [])

    def sample(self, log: Log) -> Sample:
        with self._lock:
            changes = log.changes()
            if changes != self._changes:
                self._renew(log)
                self._changes = changes
            return self._sample

    def _renew(self, log: Log) -> None:
        finished = rounds.finished_rounds(log)
        # The middle pupil's time, so that one who reads ahead does not count for the class.
        began = median_low(log.first_votes(TURNING_LESSON) or [inf])
        earlier = [one for one in finished if one.ended < began][-MAX_ROUNDS:]
        later = [one for one in finished if one.ended >= began][-MAX_ROUNDS:]
        self._records = {(one.table, one.number): self._record(one) for one in (*earlier, *later)}
        renewed = Sample(self._listed(earlier), self._listed(later))
        if renewed != self._sample:  # an equal one has its figures already
            self._sample = renewed

    def _record(self, one: rounds.Round) -> Round:
        known = self._records.get((one.table, one.number))
        return known or record(one.opening, one.reveal, one.bids_by_bot, one.call_by_bot)

    def _listed(self, finished: Sequence[rounds.Round]) -> list[Round]:
        return [self._records[one.table, one.number] for one in finished]


_of_classes: WeakKeyDictionary[Log, _Records] = WeakKeyDictionary()


def class_sample(log: Log) -> Sample:
    return _of_classes.setdefault(log, _Records()).sample(log)
