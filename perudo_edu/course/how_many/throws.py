"""A seeded series of throws, and how many dice count in each."""

from functools import lru_cache
from itertools import accumulate

from perudo_edu.game.dice import roll
from perudo_edu.rules import PERUDO


def throw(seed: int, number: int, dice: int) -> tuple[int, ...]:
    """The faces of throw ``number``, counted from 0, in the series that ``seed`` stands for."""
    return roll(seed, "throws", (number + 1) * dice)[-dice:]


@lru_cache(maxsize=256)
def counts(seed: int, throws: int, dice: int, face: int) -> bytes:
    """How many dice count toward a bid on ``face``, in each of the series' first throws."""
    counting = PERUDO.counting_faces(face)
    hits = bytes(roll(seed, "throws", throws * dice)).translate(
        bytes(value in counting for value in range(256))
    )
    return bytes(hits.count(1, start, start + dice) for start in range(0, len(hits), dice))


def tally(seed: int, throws: int, dice: int, face: int) -> list[int]:
    """How many of those throws had 0, 1, … ``dice`` dice that count."""
    found = counts(seed, throws, dice, face)
    return [found.count(count) for count in range(dice + 1)]


def running_share(seed: int, rolls: int, face: int) -> list[float]:
    """The relative frequency of a die that counts, after each single roll."""
    so_far = accumulate(counts(seed, rolls, 1, face))
    return [hits / number for number, hits in enumerate(so_far, start=1)]
