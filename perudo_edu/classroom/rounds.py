"""The rounds that a class has finished. Their cups have come up, so anyone may see them."""

from collections.abc import Sequence

from perudo_edu.classroom.log import Log
from perudo_edu.classroom.replays import Round

__all__ = ["Round", "finished_rounds"]


def finished_rounds(log: Log) -> Sequence[Round]:
    """Of all the tables that the class has had, oldest first. Only new moves are replayed."""
    return log.replays.rounds()
