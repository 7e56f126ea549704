"""What the lessons' pictures of finished rounds cost: ``python -m benchmarks.class_rounds``."""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from perudo_edu.classroom import referee, seating, tables
from perudo_edu.classroom.log import MAX_PUPILS, Log
from perudo_edu.classroom.rounds import finished_rounds
from perudo_edu.course.live import seats
from perudo_edu.course.live.class_rounds import MAX_ROUNDS, class_sample
from perudo_edu.course.slots import Slot
from perudo_edu.played.bot_rounds import bots_sample
from perudo_edu.strategy.bots import reader_bot

PICTURES = {
    "our-bids": "02-how-many",
    "came-true": "04-at-least",
    "before-after": "04-at-least",
    "held": "08-bayes",
    "dudos": "08-bayes",
}


def milliseconds(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return 1000 * (time.process_time() - start)


def play_a_round(log, rng):
    """At the first table that is playing. Once none is, everyone is seated again."""
    if not any(table.status == "playing" for table in tables.open_tables(log)):
        seating.seat_everyone(log)
    table = next(table for table in tables.open_tables(log) if table.status == "playing")
    game, number = table.game, len(table.moves)
    while len(game.reveals) == len(table.game.reveals):
        move = reader_bot(game.view(), rng)
        referee.play(log, table.seats[game.turn].pupil, table.id, number, move)
        game, number = game.play(move), number + 1


def main():
    print(f"The bots' rounds, once in a process: {milliseconds(bots_sample):.0f} ms")
    rng, news = Random(0), {"events": [{"do": "news"}]}
    with tempfile.TemporaryDirectory() as home, closing(Log(Path(home, "c"), "10b")) as log:
        log.database.writer.execute("PRAGMA synchronous = OFF")
        pupils = [log.join(f"{n:032}", ["Otter"]).id for n in range(MAX_PUPILS)]
        while len(finished_rounds(log)) < MAX_ROUNDS:
            play_a_round(log, rng)
        print(f"{MAX_ROUNDS} rounds, the first time: {milliseconds(class_sample, log):.0f} ms")
        for name, slug in PICTURES.items():
            session = Slot(slug, "en", name, {}).open(seats.seat(log, pupils[0]))
            session.answer({"events": [{"do": "lock"}]})
            first, others = [], []
            for _ in range(10):
                play_a_round(log, rng)
                first.append(milliseconds(session.answer, news))
                others.append(milliseconds(session.answer, news))
            print(
                f"{name}: {median(first):.1f} ms after a new round, {median(others):.1f} ms again"
            )


if __name__ == "__main__":
    main()
