"""Whether those whom the review faults also lose: ``python benchmarks/review.py``.

The coach and each bot play the reviewed seat against the thirds, reader and odds bots. Exits with 1
if a move of the coach is called poor.
"""

import argparse
import sys
from random import Random
from statistics import fmean

from perudo_edu.course.play import review
from perudo_edu.inference.intervals import Tally
from perudo_edu.rules import PERUDO
from perudo_edu.strategy.advice import advise
from perudo_edu.strategy.bots import BOTS
from perudo_edu.strategy.sitting import Sitting

PLAYERS = {"coach": lambda view, rng: advise(view)[0].move, **BOTS}


def reviewed(player, seed):
    """Whether the player won that game, and each of their moves beside the coach's."""
    rng, sitting = Random(seed), Sitting(seed, PERUDO, [None, "thirds", "reader", "binomial"])
    while sitting.place(0) is None:
        sitting.play(sitting.bot_move() or player(sitting.game.view(), rng))
    made = review.decisions(sitting.turns(0), sitting.game.reveals)
    return sitting.place(0) == 1, [decision.weighed for decision in made]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    print("| Player | Moves | Poor | Dice given up per move | Games won (95% interval) |")
    print("|---" * 5 + "|")
    poor = {}
    for name, player in PLAYERS.items():
        results = [reviewed(player, seed) for seed in range(games)]
        moves = [weighed for _, made in results for weighed in made]
        poor[name] = fmean(not weighed.good for weighed in moves)
        cost = fmean(weighed.cost for weighed in moves)
        wins = Tally(sum(won for won, _ in results), games)
        low, high = wins.interval
        won = f"{wins.share:.0%} ({100 * low:.0f}–{100 * high:.0f})"
        print(f"| {name} | {len(moves):,} | {poor[name]:.0%} | {cost:.2f} | {won} |")
    return int(poor["coach"] > 0)


if __name__ == "__main__":
    sys.exit(main())
