"""Every pairing of the bots, and their slowest move: ``python benchmarks/bots.py [--advice]``.

The reader bot was tuned on seeds below 10. Exits with 1 if a target is missed.
"""

import argparse
import sys
from itertools import combinations
from random import Random
from time import process_time

from perudo_edu.course.bluffing import simulated_advice
from perudo_edu.game import Game
from perudo_edu.inference.intervals import Gap, Tally
from perudo_edu.rules import MAX_PLAYERS, PRESETS
from perudo_edu.strategy.arena import match, play_out
from perudo_edu.strategy.bots import BOTS
from perudo_edu.text import language
from perudo_edu.views.intervals import interval_text, points_text

READER_WINS = 0.6
MOVE_SECONDS = 0.05
t = language("en")


def pairings(games, seed):
    print("| Bot | Against | Games won | 95% interval |\n|---|---|---|---|")
    strong = True
    for name, rival in combinations(reversed(BOTS), 2):
        tally = match(BOTS[name], BOTS[rival], games, seed)
        print(f"| {name} | {rival} | {t.percent(tally.share)} | {interval_text(t, tally)} |")
        strong &= name != "reader" or tally.share >= READER_WINS
    return strong


def slowest_move(seed):
    """Over whole games in every preset, with two and with ten players and empty caches."""
    slowest = dict.fromkeys(BOTS, 0.0)

    def timed(name):
        def bot(view, rng):
            start = process_time()
            move = BOTS[name](view, rng)
            slowest[name] = max(slowest[name], process_time() - start)
            return move

        return bot

    for preset in PRESETS:
        for players in (MAX_PLAYERS, 2):
            for name in BOTS:
                game = Game.start(players=players, rules=preset, seed=seed)
                play_out(game, [timed(name)] * players, Random(seed))
    print("Slowest move:", ", ".join(f"{n} {1e3 * s:.1f} ms" for n, s in slowest.items()), "\n")
    return max(slowest.values()) < MOVE_SECONDS


def advice(trials, seed):
    print("| Advice |", " | ".join(simulated_advice.OPPONENTS), "|\n|---|---|---|---|")
    for test in simulated_advice.TESTS:
        cells = []
        for name in simulated_advice.OPPONENTS:
            results = [
                simulated_advice.trial(test, BOTS[name], number, seed) for number in range(trials)
            ]
            arms = (Tally(sum(arm), trials) for arm in zip(*results, strict=True))
            cells.append(points_text(t, Gap(*arms)))
        print(f"| {test} |", " | ".join(cells), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="10,000 a pairing, or 1,000 an arm of a test")
    parser.add_argument("--seed", type=int, help="2026, or lesson 9's own 0 for the advice")
    parser.add_argument("--advice", action="store_true", help="test the table advice instead")
    options = parser.parse_args()
    if options.advice:
        advice(options.games or 1_000, options.seed or 0)
        return 0
    seed = 2026 if options.seed is None else options.seed
    return int(not all([slowest_move(seed), pairings(options.games or 10_000, seed)]))


if __name__ == "__main__":
    sys.exit(main())
