"""Whether the advice wins, whether its chances come true, and how soon it answers.

``python benchmarks/advice.py``. The constants were chosen on other seeds. Exits with 1 if a target
is missed.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, median
from time import process_time

from opponents import OPPONENTS, UNSEEN

from perudo_edu import Rules, advise
from perudo_edu.game import Calza, Dudo, Game, Move, Obligar, Reroll
from perudo_edu.inference.intervals import Tally
from perudo_edu.rules import MAX_DICE_PER_PLAYER, MAX_PLAYERS, PRESETS
from perudo_edu.strategy.arena import next_move

BANDS = 10
MOST_OFF = 0.10
#: A band with fewer moves than this says too little to be judged.
ENOUGH = 200
MOST_SECONDS = 0.02
Band = tuple[str, int]


@dataclass
class Results:
    """Games won and, for each kind of move and band of chances, how the moves turned out."""

    wins: int = 0
    moves: Counter[Band] = field(default_factory=Counter)
    right: Counter[Band] = field(default_factory=Counter)
    shown: Counter[Band] = field(default_factory=Counter)

    def note(self, kind: str, chance: float, right: bool) -> None:
        band = kind, min(int(chance * BANDS), BANDS - 1)
        self.moves[band] += 1
        self.right[band] += right
        self.shown[band] += chance


def is_right(game: Game, move: Move) -> bool:
    """Whether the cups would bear the move out."""
    if isinstance(move, Dudo | Calza):
        return game.play(move).reveal.caller_right
    bid, after = move.bid if isinstance(move, Reroll) else move, game.play(move)
    return game.round_rules.count(sum(after.hands, ()), bid.face, game.palifico) >= bid.quantity


def play_cell(cell: tuple[bool, str, int], games: int, rules: str, seed: int) -> Results:
    """One seat follows the advice, and each seat takes that part equally often."""
    history, opponent, players = cell
    results = Results()
    for number in range(games):
        seat, rng = number % players, Random(f"{seed}/{opponent}/{players}/{number}")
        game = Game.start(players=players, rules=rules, seed=rng.getrandbits(64))
        bots = [None if other == seat else OPPONENTS[opponent] for other in range(players)]
        while game.winner is None and game.hands[seat]:
            move = next_move(game, bots, rng)
            if move is None:
                choices = advise(game.view(), history)
                move = choices[0].move
                if not isinstance(move, Obligar):
                    results.note("advised", choices[0].chance, is_right(game, move))
                for dudo in (choice for choice in choices if isinstance(choice.move, Dudo)):
                    results.note("standing", 1 - dudo.chance, not is_right(game, dudo.move))
            game = game.play(move)
        results.wins += game.winner == seat
    return results


def wins_table(found: dict, history: bool, games: int) -> bool:
    opponents = list(dict.fromkeys(opponent for _, opponent, _ in found))
    sizes = sorted({players for _, _, players in found})
    print("| Against |", " | ".join(f"{n} players (fair: {1 / n:.0%})" for n in sizes), "|")
    print("|---" * (len(sizes) + 1) + "|")
    shares = []
    for opponent in opponents:
        cells = []
        for players in sizes:
            tally = Tally(found[history, opponent, players].wins, games)
            low, high = tally.interval
            cells.append(f"{tally.share:.0%} ({100 * low:.0f}–{100 * high:.0f})")
            shares.append(tally.share * players)
        print(f"| {opponent}{'' if opponent in UNSEEN else '*'} |", " | ".join(cells), "|")
    print(f"\nTimes a fair share: {fmean(shares):.2f} on average, {min(shares):.2f} at least\n")
    return (min(shares) if history else fmean(shares)) >= 1


def bands(results: list[Results], kind: str) -> dict[int, tuple[float, float, int]]:
    """For each band with enough moves: the chance shown, the share that was right, the moves."""
    found = {}
    for band in range(BANDS):
        moves = sum(one.moves[kind, band] for one in results)
        if moves >= ENOUGH:
            shown = sum(one.shown[kind, band] for one in results)
            right = sum(one.right[kind, band] for one in results)
            found[band] = shown / moves, right / moves, moves
    return found


def chances_table(found: dict, history: bool) -> bool:
    """Points by which what came true lies above the chance shown."""
    cells = {cell: results for cell, results in found.items() if cell[0] == history}
    rows = {"all unseen": [results for cell, results in cells.items() if cell[1] in UNSEEN]}
    for (_, opponent, _), results in cells.items():
        rows.setdefault(opponent, []).append(results)
    heads = (f"{100 * band // BANDS}–{100 * (band + 1) // BANDS}%" for band in range(BANDS))
    print("| Chance of | Against |", " | ".join(heads), "| Moves |\n" + "|---" * (BANDS + 3) + "|")
    close = True
    for kind, (name, results) in product(("advised", "standing"), rows.items()):
        known = bands(results, kind)
        off = {band: right - shown for band, (shown, right, _) in known.items()}
        texts = (f"{round(100 * off[band]):+}" if band in off else "" for band in range(BANDS))
        moves = sum(moves for _, _, moves in known.values())
        print(f"| {kind} | {name} |", " | ".join(texts), f"| {moves:,} |")
        close &= name != "all unseen" or all(abs(gap) <= MOST_OFF for gap in off.values())
    print()
    return close


def times_table(seed: int) -> bool:
    """Every move of the first rounds in each preset, before any cache is warm."""
    print("| Table | Median | Longest |\n|---|---|---|")
    longest = 0.0
    for players, dice in ((6, 5), (MAX_PLAYERS, 5), (MAX_PLAYERS, MAX_DICE_PER_PLAYER)):
        times = []
        for preset in PRESETS:
            rules = Rules.preset(preset, dice_per_player=dice)
            game, rng = Game.start(players=players, rules=rules, seed=seed), Random(seed)
            while len(game.reveals) < 3:
                view, start = game.view(), process_time()
                advise(view)
                times.append(process_time() - start)
                game = game.play(OPPONENTS["by-feel"](view, rng))
        print(
            f"| {players} players with {dice} dice |",
            f"{1e3 * median(times):.1f} ms | {1e3 * max(times):.1f} ms |",
        )
        longest = max(longest, *times)
    print()
    return longest <= MOST_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000, help="for each cell")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 6])
    parser.add_argument("--against", nargs="+", choices=OPPONENTS, default=list(OPPONENTS))
    parser.add_argument("--rules", choices=PRESETS, default="perudo")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    met = [times_table(options.seed)]
    cells = list(product((True, False), options.against, options.players))
    play = partial(play_cell, games=options.games, rules=options.rules, seed=options.seed)
    with ProcessPoolExecutor(options.jobs) as pool:
        found = dict(zip(cells, pool.map(play, cells), strict=True))
    for history in (True, False):
        print("Reading the whole round\n" if history else "Reading the standing bid only\n")
        met += [wins_table(found, history, options.games), chances_table(found, history)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
