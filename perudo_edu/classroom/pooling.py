"""What follows from the entries of one topic: votes and throws."""

from collections.abc import Sequence
from typing import Any

from perudo_edu.classroom.log import Entry, Log

#: The topic of real throws, which all lessons share.
THROWS = "throws"


def standing(entries: Sequence[Entry], kind: str) -> list[Entry]:
    """Those of a kind that neither their pupil nor the teacher has taken out."""
    out = {(e.topic, e.pupil, e.id) for e in entries if e.kind == "out"}
    return [e for e in entries if e.kind == kind and (e.topic, e.pupil, e.id) not in out]


def question_of(vote: Entry) -> int:
    """A vote's id is its question's number: ``3``, and then ``3/1`` if that is asked again."""
    return int(vote.id.partition("/")[0])


def votes_on(entries: Sequence[Entry], question: int) -> list[Entry]:
    return [vote for vote in standing(entries, "vote") if question_of(vote) == question]


def times_voted(own: Sequence[Entry], question: int) -> int:
    """``own`` are one pupil's entries in one topic. Votes that were taken out count too."""
    return sum(entry.kind == "vote" and question_of(entry) == question for entry in own)


def new_vote(own: Sequence[Entry], question: int, answer: Any) -> list[Entry]:
    """The entry for a pupil's answer, or none if they have a vote that counts."""
    earlier = times_voted(own, question)
    key = f"{question}/{earlier}" if earlier else str(question)
    return [] if votes_on(own, question) else [Entry("vote", key, {"answer": answer})]


def hand_over_votes(log: Log, giver: int, taker: int) -> None:
    """Two aliases are one person, who keeps one vote on each question: the taker's, if any."""
    given = standing(log.entries(pupil=giver), "vote")
    taken = [
        entry._replace(pupil=taker, topic=vote.topic)
        for vote in given
        for entry in new_vote(
            log.entries(topic=vote.topic, pupil=taker), question_of(vote), vote.facts["answer"]
        )
    ]
    log.hand_over(giver, given, taken)


def votes(entries: Sequence[Entry], question: int) -> dict[int, Any]:
    """By pupil. The log holds only their first answer."""
    return {vote.pupil: vote.facts["answer"] for vote in votes_on(entries, question)}
