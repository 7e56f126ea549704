"""A class at its tables: python -m benchmarks.tables [moves] [year]

moves  each table of five makes a move every two seconds, while the projector follows
year   how long a class with a year of games takes to check and to export

The clients run on the same machine, over loopback, and take their share of its cores.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import closing

from benchmarks.live_class import NAME, VIEW, live, milliseconds, most, path_in, watch
from benchmarks.phone import Phone
from benchmarks.serving import command_line, print_table
from benchmarks.visitor import Visitor
from perudo_edu.classroom import referee, seating, tables
from perudo_edu.classroom.log import Log
from perudo_edu.course.live import export
from perudo_edu.text import language

MOVE_SECONDS = 2
#: Four bids and a dudo. With five dice each, nobody is out before the fifth round ends.
ROUND_MOVES, MOST_MOVES = 5, 24


async def sleep_until(moment):
    await asyncio.sleep(moment - time.perf_counter())


async def play(phones, start, moves):
    """For each move, the seconds until it is confirmed, and until the last other phone shows it.

    Half-way between two moves, everyone goes on from a reveal, and the next player picks a face.
    """
    figures = []
    for number in range(moves):
        due = start + MOVE_SECONDS * number
        await sleep_until(due - MOVE_SECONDS / 2)
        if number and number % ROUND_MOVES == 0:
            await asyncio.gather(*(phone.press("go_on") for phone in phones))
        await phones[0].until(lambda: any(phone.tap_on("bid") for phone in phones))
        mover = next(phone for phone in phones if phone.tap_on("bid"))
        await mover.press("pick_face")
        await sleep_until(due)
        others = {phone: phone.html for phone in phones if phone is not mover}
        await mover.press("bid" if (number + 1) % ROUND_MOVES else "dudo")
        confirmed = time.perf_counter()
        for phone, before in others.items():
            await phone.until(lambda phone=phone, before=before: phone.html != before)
        figures.append((confirmed - due, max(phone.changed for phone in others) - due))
    return figures


async def period(server, log, count, moves, coach):
    phones, teacher = [Phone(server.url) for _ in range(count)], await Visitor.teacher(server)
    for first in range(0, count, 6):
        await asyncio.gather(*(phone.wake() for phone in phones[first : first + 6]))
    await teacher.open(VIEW)
    choices = {"part": "tables", "rules": "perudo", "coach": coach}
    await teacher.act(*({"set": name, "value": value} for name, value in choices.items()))
    tapped, views = time.perf_counter(), []
    await teacher.act({"do": "seat_everyone"})
    for phone in phones:
        await phone.until(lambda phone=phone: phone.heard and phone.changed > tapped)
    seating_takes = max(phone.changed for phone in phones) - tapped

    by_id = {log.pupils(token=phone.token)[0].id: phone for phone in phones}
    groups = [[by_id[seat.pupil] for seat in table.seats] for table in tables.open_tables(log)]
    watching = asyncio.ensure_future(watch(teacher, "overview", len, views))
    start = time.perf_counter() + MOVE_SECONDS
    starts = [start + MOVE_SECONDS * place / len(groups) for place in range(len(groups))]
    each = await asyncio.gather(*(play(*pair, moves) for pair in zip(groups, starts, strict=True)))
    watching.cancel()
    assert [len(table.moves) for table in tables.open_tables(log)] == [moves] * len(groups)
    replies, shown = zip(*(pair for figures in each for pair in figures), strict=True)
    figures = seating_takes, most(replies), statistics.median(shown), most(shown)
    rate = len(views) / (views[-1][0] - views[0][0])
    return [*map(milliseconds, figures), f"{rate:.1f}", f"{server.megabytes():.0f} MB"]


def moves(args):
    rows = []
    for count in args.pupils:
        for coach in (False, True):
            with (
                tempfile.TemporaryDirectory() as home,
                live(home) as server,
                closing(Log(path_in(home))) as log,
            ):
                figures = asyncio.run(period(server, log, count, args.moves, coach))
            rows.append([f"{count} pupils, coach {'on' if coach else 'off'}", *figures])
    head = ["All seated", "Reply, 95%", "On all other phones, median", "The same, 95%"]
    print_table(["", *head, "Projector redraws a second", "Memory"], rows)


def fill_a_year(log, weeks=40, pupils=30):
    """Two short games a week at each table, which bots play."""
    log.database.writer.execute("PRAGMA synchronous = OFF")
    for number in range(pupils):
        log.join(f"{number:032}", ["Otter"])
    for _ in range(2 * weeks):
        seating.seat_everyone(log, anew=True)
        while playing := [table for table in tables.open_tables(log) if table.status == "playing"]:
            for table in playing:
                referee.let_a_bot_move(log, tables.Place(table, table.game.turn))


def seconds_for(job):
    start = time.perf_counter()
    job()
    return f"{time.perf_counter() - start:.2f} s"


def year(args):
    with tempfile.TemporaryDirectory() as home:
        path = path_in(home)
        path.parent.mkdir(parents=True)
        with closing(Log(path, NAME)) as log:
            fill_a_year(log)
        with closing(Log(path)) as log:
            ((games, made),) = log.database.rows("SELECT max(table_id), count(*) FROM moves")
            times = (
                seconds_for(log.check),
                seconds_for(lambda: list(export.as_json(language(), log))),
            )
        row = [f"{games} games, {made} moves", f"{path.stat().st_size / 1e6:.1f} MB", *times]
    print_table(["A year", "File", "Check", "JSON export"], [row])


def add_options(parser):
    add = parser.add_argument
    add("--pupils", type=int, nargs="+", default=[30, 200], choices=range(5, 201, 5), metavar="N")
    add("--moves", type=int, default=15, choices=range(2, MOST_MOVES + 1), metavar="N")


if __name__ == "__main__":
    command_line(__doc__, {"moves": moves, "year": year}, add_options)
