"""A live class: python -m benchmarks.live_class [load] [year] [kills]

load   pupils answer and throw while the teacher watches, beside a server with no class
year   how long a new class and one with a year of entries take to open
kills  the server and its kernels are killed at seeded moments: is every confirmed tap there, once?

The clients run on the same machine, over loopback, and take their share of its cores.
"""

import argparse
import asyncio
import os
import random
import re
import statistics
import tempfile
import time
import uuid
from contextlib import closing, suppress
from pathlib import Path

import psutil
from tornado.websocket import WebSocketClosedError

from benchmarks.serving import ours, print_machine, print_table, run
from benchmarks.visitor import Visitor
from perudo_edu.classroom import files, pooling
from perudo_edu.classroom.log import Entry, Log, Work
from perudo_edu.course.pages import LESSONS, kind_named

NAME = "10b"
LESSON = "/voila/render/en/02-how-many.ipynb"
VIEW = "/voila/render/en/class.ipynb"
ROUND_SECONDS = 2


def live(home, name=NAME):
    """``serve --class``, with ``home`` as Jupyter's data folder."""
    environment = {**os.environ, "JUPYTER_DATA_DIR": str(home)}
    return ours("--class", name, env=environment)


def path_in(home, name=NAME):
    return files.path_of(Path(home, "perudo-edu", "classes"), name)


async def watch(teacher, name, count, views):
    """Redraw at each piece of news, one at a time as the page does, and note what was shown."""
    news, due = await teacher.news(), asyncio.Event()

    async def listen():
        while await news.read_message():
            due.set()

    listening = asyncio.ensure_future(listen())
    try:
        while await due.wait():
            due.clear()
            html = (await teacher.use(name, {"do": "news"}))["html"]
            views.append((time.perf_counter(), count(html)))
    finally:
        listening.cancel()
        news.close()


def marks_shown(html):
    """Each pupil misses a kind and then solves it, so the grid tells how many entries it holds."""
    grid = html.partition("<tbody>")[2]
    return grid.count("pe-stuck-mark") + 2 * grid.count("pe-after-a-miss-mark")


def throws_shown(html):
    return int(found[1]) if (found := re.search(r"(\d+) cups of", html)) else 0


async def answer(pupil, number):
    """The events of a pupil's next answer: by turns a known mistake, and the right one."""
    if number % 2 == 0:
        jump = {"do": "jump", "value": number // 2 + 1}
        state = (await pupil.use("practice", jump))["stored"]["state"]
        pupil.question = kind_named(state["record"]["queue"][0]).draw(state["seed"])
    value = pupil.question.answer if number % 2 else next(iter(pupil.question.mistakes.values()))
    return "practice", {"do": "choose", "value": f"{value:.4f}".removesuffix(".0000")}


async def throw(pupil, number):
    for _ in range(4):
        await pupil.use("class-rolls", {"do": "tap", "value": random.randint(1, 6)})
    return "class-rolls", {"do": "tap", "value": 4}


async def one_round(pupils, prepare, number):
    """Each pupil makes one entry, evenly spread. When each was due, and when it was confirmed."""
    messages = await asyncio.gather(*(prepare(pupil, number) for pupil in pupils))
    await asyncio.sleep(0.3)
    start = time.perf_counter()

    async def enter(place):
        due = start + ROUND_SECONDS * place / len(pupils)
        await asyncio.sleep(due - time.perf_counter())
        await pupils[place].use(*messages[place])
        return due, time.perf_counter()

    times = await asyncio.gather(*map(enter, range(len(pupils))))
    await asyncio.sleep(0.6)
    return times


def delays(times, views):
    """For the nth entry to be confirmed: from its tap to the first view that holds n entries."""
    ordered = enumerate(sorted(times, key=lambda pair: pair[1]), start=1)
    return [
        next((at for at, shown in views if shown >= n), float("inf")) - due
        for n, (due, _) in ordered
    ]


def most(values):
    return sorted(values)[int(0.95 * len(values))]


async def seated(server, count):
    pupils = [Visitor(server.url) for _ in range(count)]
    for first in range(0, count, 6):
        await asyncio.gather(*(pupil.open(LESSON) for pupil in pupils[first : first + 6]))
    for pupil in pupils:
        await pupil.use("practice", {"do": "store"})
    return pupils


async def lesson(plain, classed, count, rounds):
    alone, together = await seated(plain, count), await seated(classed, count)
    listening = [await pupil.news() for pupil in together]
    teacher, projector = await Visitor.teacher(classed), await Visitor.teacher(classed)
    await teacher.open(VIEW)
    await teacher.use("overview", {"set": "part", "value": "progress"})
    await teacher.use("overview", {"set": "lesson", "value": "02-how-many"})
    await projector.open(LESSON)
    await projector.use("class-rolls", {"do": "show", "value": 1})

    without, within, grid = [], [], []
    watching = asyncio.ensure_future(watch(teacher, "overview", marks_shown, grid))
    for number in range(rounds):  # by turns, so that the machine's moods touch both
        without += await one_round(alone, answer, number)
        within += await one_round(together, answer, number)
    watching.cancel()
    throws, chart = [], []
    watching = asyncio.ensure_future(watch(projector, "class-rolls", throws_shown, chart))
    for number in range(rounds // 2):
        throws += await one_round(together, throw, number)
    watching.cancel()
    for news in listening:
        news.close()

    row = [
        count,
        *(f"{1000 * most(delays(*pair)):.0f} ms" for pair in ((within, grid), (throws, chart))),
    ]
    for summary in (statistics.median, most):
        before, after = (summary([end - due for due, end in times]) for times in (without, within))
        row.append(f"{1000 * before:.1f} → {1000 * after:.1f} ms (× {after / before:.2f})")
    return [*row, f"{plain.megabytes():.0f} → {classed.megabytes():.0f} MB"]


def load(args):
    rows = []
    for count in args.pupils:
        with (
            tempfile.TemporaryDirectory() as home,
            ours() as plain,
            live(home) as classed,
        ):
            rows.append(asyncio.run(lesson(plain, classed, count, args.rounds)))
    shown = ["In her grid, 95%", "In her chart, 95%"]
    print_table(["Pupils", *shown, "Reply, median", "Reply, 95%", "Memory"], rows)


def fill_a_year(path, pupils=30, periods=80, answers=25):
    """Two periods a week, with 25 answers from each pupil in each."""
    path.parent.mkdir(parents=True)
    with closing(Log(path, NAME)) as log:
        for number in range(pupils):
            pupil = log.join(uuid.uuid4().hex, ["Otter"]).id
            for period in range(periods):
                taught = LESSONS[period % len(LESSONS)]
                kinds, topic = taught.kinds(), f"{taught.slug}/practice"
                entries = []
                for seed in range(period * answers, (period + 1) * answers):
                    kind, right = kinds[seed % len(kinds)].name, bool((seed + number) % 3)
                    facts = {"exercise": kind, "seed": seed, "answer": "0.25", "right": right}
                    entries.append(Entry("answer", f"{kind}/{seed}/0.25", facts))
                log.save(pupil, topic, Work(log.work(pupil, topic).revision + 1), entries)
    return pupils * periods * answers


async def first_look(server):
    teacher = await Visitor.teacher(server)
    await teacher.open(VIEW)
    await teacher.use("overview", {"set": "part", "value": "progress"})
    await Visitor(server.url).open(LESSON)


def year(args):
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        entries, seconds = fill_a_year(path_in(old)), {new: [], old: []}
        for home in (new, old) * 3:
            start = time.perf_counter()
            with live(home) as server:
                run(first_look(server))
                seconds[home].append(time.perf_counter() - start)
        fresh, aged = (min(seconds[home]) for home in (new, old))
        size = f"{entries} entries, {path_in(old).stat().st_size / 1e6:.0f} MB"
    row = [size, f"{fresh:.2f} s", f"{aged:.2f} s", f"× {aged / fresh:.2f}"]
    print_table(["A year", "Opening a new class", "Opening that one", "Ratio"], [row])


class Tapper(Visitor):
    """Taps dice without pause. As the page does, it sends an unconfirmed tap again."""

    def __init__(self, rng):
        super().__init__("")
        self.rng, self.confirmed, self.pending = rng, "", None

    async def tap(self):
        self.pending = self.pending or {
            "do": "tap",
            "value": self.rng.randint(1, 6),
            "id": uuid.uuid4().hex,
        }
        if "pe-bad" not in (await self.use("class-rolls", self.pending))["html"]:
            self.confirmed += str(self.pending["value"])
            self.pending = None

    async def tap_on(self):
        with suppress(ConnectionError, WebSocketClosedError):
            while True:
                await self.tap()
                await asyncio.sleep(0.005)

    def stored(self, log):
        (token,) = (item.value for name, item in self.jar.items() if name.endswith("-pupil"))
        (pupil,) = log.pupils(token=token)
        throws = log.entries(topic=pooling.THROWS, pupil=pupil.id)
        state = log.work(pupil.id, pooling.THROWS).state or {"state": {"tray": []}}
        return "".join([*(e.facts["answer"] for e in throws), *map(str, state["state"]["tray"])])


async def until_killed(server, tappers, seconds):
    for tapper in tappers:
        tapper.url = server.url
    await asyncio.gather(*(tapper.open(LESSON) for tapper in tappers))
    await asyncio.gather(*(tapper.tap() for tapper in tappers))
    family = server.family()
    tapping = asyncio.gather(*(tapper.tap_on() for tapper in tappers))
    await asyncio.sleep(seconds)
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    await tapping
    server.process.wait()


def killed(times, pupils=6, seed=1):
    """How many taps were confirmed, were on disk unconfirmed at a kill, and were found wrong."""
    rng, everyone, unheard, wrong = random.Random(seed), [], 0, 0
    with tempfile.TemporaryDirectory() as home:
        for number in range(times):
            if number % 10 == 0:  # before anyone reaches the limit on throws
                everyone += [Tapper(random.Random(rng.random())) for _ in range(pupils)]
            with live(home) as server:
                run(until_killed(server, everyone[-pupils:], rng.uniform(0.01, 0.3)))
            with closing(Log(path_in(home))) as log:
                log.check()
                for tapper in everyone:
                    stored, pending = (
                        tapper.stored(log),
                        str((tapper.pending or {}).get("value", "")),
                    )
                    wrong += stored not in (tapper.confirmed, tapper.confirmed + pending)
                    unheard += tapper in everyone[-pupils:] and stored != tapper.confirmed
    return sum(len(tapper.confirmed) for tapper in everyone), unheard, wrong


def kills(args):
    head = ["Kills", "Taps confirmed", "Saved but cut off", "Logs with a tap lost or doubled"]
    print_table(head, [[args.kills, *killed(args.kills)]])


if __name__ == "__main__":
    parts = {"load": load, "year": year, "kills": kills}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--pupils", type=int, nargs="+", default=[30, 120])
    parser.add_argument("--rounds", type=int, default=8, help="answers from each pupil")
    parser.add_argument("--kills", type=int, default=50)
    args = parser.parse_args()
    print_machine()
    for part in args.parts:
        parts[part](args)
