"""Rounds that bots play, for whoever has no class: about as many as a class plays in a period."""

from functools import cache
from random import Random

from perudo_edu.game import Game, Move, View
from perudo_edu.played.records import Round, record
from perudo_edu.played.sample import Sample
from perudo_edu.rules import Bid
from perudo_edu.strategy.bots import BOTS, Bot
from perudo_edu.strategy.move_values import expected

PLAYERS = 4
#: The bots that play the earlier rounds and the later, and the seed of each of their games.
EARLIER_BOT, EARLIER_SEEDS = "thirds", (1, 2)
LATER_BOT, LATER_SEEDS = "binomial", (3, 4)


def _opening(view: View, rng: Random) -> Move:
    """Near the expected count of the best face. Left alone, bots open on a bid that cannot fail."""
    faces = [bid.face for bid in view.lowest_raises]
    rng.shuffle(faces)
    face = max(faces, key=lambda face: expected(view, face))
    quantity = round(expected(view, face)) + rng.randint(-3, 1)
    return Bid(min(max(quantity, 1), view.total_dice), face)


def play(bot: Bot, seed: int) -> list[Round]:
    """The rounds of one game of Perudo with ``bot`` in every seat."""
    game, rng, rounds = Game.start(players=PLAYERS, seed=seed), Random(seed), []
    while game.winner is None:
        start = game
        game = game.play(_opening(game.view(), rng))
        while game.bids:
            game = game.play(bot(game.view(), rng))
        rounds.append(record(start, game.reveals[-1]))
    return rounds


@cache
def bots_sample() -> Sample:
    """It is played once in a process, and is the same everywhere."""
    earlier = [one for seed in EARLIER_SEEDS for one in play(BOTS[EARLIER_BOT], seed)]
    later = [one for seed in LATER_SEEDS for one in play(BOTS[LATER_BOT], seed)]
    return Sample(earlier, later, by_bots=True)
