"""How often the moves that the review praises turn out right: ``python benchmarks/review.py``.

The player makes the odds bot's move half of the time. Otherwise they try any of the lowest raises,
one or two above it, dudo or calza, so that every kind of move occurs. The review was tuned on seeds
below 200,000. Exits with 1 if a kind of move that it calls good is more often wrong than right.
"""

import argparse
import sys
from collections import defaultdict
from random import Random
from statistics import fmean

from perudo_edu.course.play import review
from perudo_edu.game import Calza, Dudo
from perudo_edu.inference.intervals import Tally
from perudo_edu.rules import PERUDO, Bid
from perudo_edu.strategy.bots import BOTS, binomial_bot
from perudo_edu.strategy.sitting import Sitting

OPPONENTS = ("thirds", "reader", "binomial")


def some_move(view, rng):
    if rng.random() < 0.5:
        return binomial_bot(view, rng)
    raises = (Bid(low.quantity + up, low.face) for low in view.lowest_raises for up in (0, 1, 2))
    calls = [Dudo()] * 3 * view.may_dudo + [Calza(view.seat)] * view.may_calza
    return rng.choice([bid for bid in raises if bid in view.legal_bids] + calls)


def decisions(seed, opponents):
    """Each decision of one game, and whether the cups bore it out."""
    rng = Random(seed)
    bots = [rng.choice(opponents) for _ in range(rng.randint(1, 3))]
    table = Sitting(seed, PERUDO, [None, *bots])
    while table.place(0) is None:
        table.play(table.bot_move() or some_move(table.game.view(0), rng))
    reveals = table.game.reveals
    for made in review.decisions(table.turns(0), reveals, telling=table.telling(0)):
        bid, dice = made.odds.bid, sum(reveals[made.round].hands, ())
        over = PERUDO.count(dice, bid.face, made.view.palifico) - bid.quantity
        yield made, {"raise": over >= 0, "dudo": over < 0, "calza": over == 0}[made.chosen.move]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=200_000, help="the first game's")
    parser.add_argument("--against", nargs="+", choices=BOTS, default=OPPONENTS)
    options = parser.parse_args()
    kinds = defaultdict(list)
    for seed in range(options.seed, options.seed + options.games):
        for made, right in decisions(seed, options.against):
            kinds[made.reason, made.chosen.move].append((made.chosen.success, right))
    print("| Reason | Move | Moves | Chance shown | Right | 95% interval |\n" + "|---" * 6 + "|")
    honest = True
    for (reason, move), found in sorted(kinds.items()):
        tally = Tally(sum(right for _, right in found), len(found))
        low, high = tally.interval
        shown = fmean(chance for chance, _ in found)
        figures = f"{shown:.0%} | {tally.share:.0%} | {low:.0%} to {high:.0%}"
        print(f"| {reason} | {move} | {len(found):,} | {figures} |")
        honest &= reason != "likely" or tally.share >= 0.5
    return int(not honest)


if __name__ == "__main__":
    sys.exit(main())
