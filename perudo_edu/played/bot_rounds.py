"""Rounds that bots play, for whoever has no class: about as many as a class plays in one go."""

from functools import cache
from random import Random
from typing import NamedTuple

from perudo_edu.game import Game, View
from perudo_edu.played.records import Round, record
from perudo_edu.played.sample import Sample
from perudo_edu.rules import Bid
from perudo_edu.strategy.bots import Bot, reader_bot, thirds_bot
from perudo_edu.strategy.move_values import expected

PLAYERS = 4


class Style(NamedTuple):
    """Left alone, bots open on a bid that cannot fail. These open on their best face, with a
    quantity from ``lowest`` to ``highest`` times its expected count, and then play as ``bot``.
    """

    bot: Bot
    lowest: float
    highest: float

    def opening(self, view: View, rng: Random) -> Bid:
        faces = [bid.face for bid in view.lowest_raises]
        rng.shuffle(faces)
        face = max(faces, key=lambda face: expected(view, face))
        quantity = round(expected(view, face) * rng.uniform(self.lowest, self.highest))
        return Bid(min(max(quantity, 1), view.total_dice), face)


RASH = Style(thirds_bot, 0.4, 1.7)
CAREFUL = Style(reader_bot, 0.5, 1.1)


def play(style: Style, seed: int) -> list[Round]:
    """The rounds of one game of Perudo, in which every seat has the same ``style``."""
    game, rng, rounds = Game.start(players=PLAYERS, seed=seed), Random(seed), []
    while game.winner is None:
        start = game
        game = game.play(style.opening(game.view(), rng))
        while game.bids:
            game = game.play(style.bot(game.view(), rng))
        rounds.append(record(start, game.reveals[-1]))
    return rounds


@cache
def bots_sample() -> Sample:
    """It is played once in a process, and is the same everywhere."""
    return Sample(play(RASH, 1) + play(RASH, 2), play(CAREFUL, 3) + play(CAREFUL, 4), by_bots=True)
