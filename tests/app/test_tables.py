"""A class's tables on a real server: what reaches whom, races, a restart, and dropping out."""

import asyncio
import json
import re
import shutil
from contextlib import closing
from itertools import count

import pytest
from playwright.sync_api import expect

from benchmarks.live_class import LESSON, NAME, VIEW, live, path_in
from benchmarks.phone import PLAY, Phone
from benchmarks.serving import run
from benchmarks.visitor import Visitor
from perudo_edu.classroom import seating, stage, tables
from perudo_edu.classroom.log import Log
from perudo_edu.game import Game
from perudo_edu.rules import Bid
from tests.browsing import serious_violations
from tests.classroom.playing import joined, make_a_move, on_turn, seated

QUICK_CLOCK = """from perudo_edu.classroom import clock
clock.TURN_SECONDS, clock.WARNING_SECONDS, clock.START_SECONDS, clock.REVEAL_SECONDS = 1, 0, 0, 0"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("tables")
    with live(home) as server, closing(Log(path_in(home))) as log:
        log.database.writer.execute("PRAGMA synchronous = OFF")
        yield server, log


@pytest.fixture
def classroom(served):
    """With nobody in it."""
    _, log = served
    seating.end_all(log)
    tables.set_up(log, **tables.Setup()._asdict())
    stage.set_stage(log, stage.Stage())
    for pupil in log.pupils():
        log.remove(pupil.id)
    return served


async def phones_at(server, log, number, rules="short"):
    """Each pupil's phone, by their id, once the teacher has seated them."""
    phones, teacher = [Phone(server.url) for _ in range(number)], await Visitor.teacher(server)
    await asyncio.gather(*(phone.wake() for phone in phones))
    await teacher.open(VIEW)
    await teacher.act({"set": "rules", "value": rules}, {"do": "seat_everyone"})
    for phone in phones:
        await phone.until(lambda phone=phone: phone.heard)
    return {log.pupils(token=phone.token)[0].id: phone for phone in phones}


def first_table(log):
    return tables.open_tables(log)[0]


def mover(log, phones):
    return phones[on_turn(first_table(log)).own.pupil]


def twin_seeds(rules):
    """Two games that deal seat 0 the same cup and have it open, but differ in each other cup."""
    games = (Game.start(players=3, rules=rules, seed=2**100 + n, opener="roll") for n in count())
    first = next(game for game in games if game.turn == 0)

    def is_twin(game):
        same = [sorted(a) == sorted(b) for a, b in zip(first.hands, game.hands, strict=True)]
        return game.turn == 0 and same == [True, False, False]

    return first.seed, next(filter(is_twin, games)).seed


async def all_that_is_sent(server, log):
    """To seat 0, to seat 1 and to the projector, over a round's bids."""
    teacher, sent = await Visitor.teacher(server), {0: [], 1: [], "projector": []}
    await teacher.open(VIEW)
    phones, news = {}, {}
    for seat in (0, 1):
        (pupil,) = log.pupils(id=first_table(log).seats[seat].pupil)
        phones[seat] = phone = Visitor(server.url)
        await phone.fetch("/")
        await phone.post(code=pupil.code)
        page = await phone.open(PLAY)
        sent[seat].append(page.replace(phone.plan["page"], ""))
        news[seat] = await phone.websocket("/class/news?page=play")
        sent[seat] += sorted([await news[seat].read_message(), await news[seat].read_message()])
    for quantity in range(1, 6):
        make_a_move(log, first_table(log), Bid(quantity, 3))
        asking = {"id": f"page-{quantity}", "events": [{"do": "news"}]}
        for seat, phone in phones.items():
            sent[seat].append(await news[seat].read_message())
            sent[seat].append(json.dumps(await phone.tell(next(iter(phone.cells)), asking)))
        asking["events"] = [{"set": "part", "value": "tables"}]
        sent["projector"].append(json.dumps(await teacher.tell("overview", asking)))
    return sent


def test_other_hidden_dice_change_no_byte_for_a_phone_or_the_projector(tmp_path):
    path_in(tmp_path / "class").parent.mkdir(parents=True)
    with closing(Log(path_in(tmp_path / "class"), NAME)) as log:
        tables.set_up(log, coach=True)
        seated(log, 3)
        seeds, sent = twin_seeds(first_table(log).rules), []
    for seed in seeds:
        home = shutil.copytree(tmp_path / "class", tmp_path / str(seed))
        with closing(Log(path_in(home))) as log:
            log.database.writer.execute("UPDATE tables SET seed = ?", (f"{seed:x}",))
            with live(home) as server:
                sent.append(run(all_that_is_sent(server, log)))
    one, other = sent
    assert one[0] == other[0] and "pe-board" in one[0][-1]
    assert one["projector"] == other["projector"] and "Round 1" in one["projector"][-1]
    assert one[1] != other[1]


def test_a_move_reaches_its_own_table_and_no_other(classroom):
    server, log = classroom

    async def visit():
        phones = await phones_at(server, log, 6)
        here, there = ([phones[s.pupil] for s in t.seats] for t in tables.open_tables(log))
        await mover(log, phones).press("bid")
        for phone in here:
            await phone.until(lambda phone=phone: "pe-bubble" in phone.html)
        assert [len(phone.heard) for phone in there] == [1, 1, 1]

    run(visit())


def test_two_tabs_and_two_calzas_make_one_move_each(classroom):
    server, log = classroom

    async def race(*pairs):
        """Each taps what it showed before any of them did."""
        for phone, action in pairs:
            await phone.until(lambda phone=phone, action=action: phone.tap_on(action))
        taps = [(phone, phone.tap_on(action)) for phone, action in pairs]
        shown = await asyncio.gather(*(phone.send(tap) for phone, tap in taps))
        refusal = re.compile("came first|already made your move")
        return sum(bool(refusal.search(html)) for html in shown)

    async def visit():
        phones = await phones_at(server, log, 4, "perudo")
        bidder, tab = mover(log, phones), Phone(server.url)
        tab.jar = bidder.jar
        await tab.wake()
        assert await race((bidder, "bid"), (tab, "bid")) == 1
        assert len(first_table(log).moves) == 1
        callers = [(phone, "call_calza") for phone in phones.values() if phone is not bidder]
        assert await race(*callers) == 2
        assert [made.written.split()[0] for made in first_table(log).moves[1:]] == ["calza"]

    run(visit())


def test_a_killed_server_goes_on_with_the_same_game(tmp_path):
    async def before(server, log):
        phones = await phones_at(server, log, 3)
        for action in ("bid", "dudo"):
            await mover(log, phones).press(action)
        await mover(log, phones).press("go_on")
        server.process.kill()
        return phones

    async def after(server, log, phones):
        for phone in phones.values():
            phone.url = server.url
            await phone.wake()
        assert sum("pe-counted" in phone.html for phone in phones.values()) == 2
        await mover(log, phones).press("bid")

    with live(tmp_path) as server, closing(Log(path_in(tmp_path))) as log:
        phones, game = run(before(server, log)), first_table(log).game
    with live(tmp_path) as server, closing(Log(path_in(tmp_path))) as log:
        run(after(server, log, phones))
        now = first_table(log).game
    assert (now.hands, now.moves[:2], len(now.moves)) == (game.hands, game.moves, 3)


def test_a_bot_plays_for_a_sleeping_phone_until_it_wakes(tmp_path):
    async def visit(server, log):
        teacher = await Visitor.teacher(server)
        await teacher.open(VIEW)
        phones = [Phone(server.url), Phone(server.url)]
        for phone in phones:
            await phone.wake()
            seating.join(log, log.pupils(token=phone.token)[0].id)
        stage.set_stage(log, stage.Stage("02-how-many", "predict", paced=True))
        seating.start(log, log.pupils()[0].id)
        own = on_turn(first_table(log)).own
        sleeper, other = phones if own.pupil == log.pupils()[0].id else phones[::-1]
        sleeper.sleep()
        await teacher.act({"set": "part", "value": "tables"}, {"do": "resume_tables"})
        await other.until(lambda: other.tap_on("dudo"))
        tables.set_up(log, paused=True)
        assert first_table(log).moves[0].by_bot
        assert f"Bot for {own.alias}" in (await teacher.act({"do": "news"}))["html"]
        await sleeper.wake()
        assert not tables.place(log, own.pupil).own.is_bots

    with live(tmp_path, before=QUICK_CLOCK) as server, closing(Log(path_in(tmp_path))) as log:
        run(visit(server, log))


def test_a_pupil_cannot_do_what_the_teacher_does(classroom):
    server, log = classroom

    async def visit():
        (phone,) = (await phones_at(server, log, 1)).values()
        for action in ("pause_tables", "end_tables", "seat_anew"):
            await phone.send({"do": action, "value": first_table(log).id})
        await phone.send({"set": "coach", "value": "odds"})
        assert (first_table(log).status, tables.setup(log)) == ("playing", tables.Setup())

    run(visit())


def test_her_choices_are_the_class_s_whichever_page_makes_them(classroom):
    server, log = classroom

    async def visit():
        laptop, projector = [await Visitor.teacher(server) for _ in range(2)]
        await asyncio.gather(laptop.open(VIEW), projector.open(VIEW))
        await laptop.act({"set": "rules", "value": "bluff"}, {"set": "coach", "value": True})
        await laptop.act({"do": "pause_tables"})
        assert tables.setup(log) == ("bluff", True, True)
        await projector.act({"set": "rules", "value": "short"}, {"do": "resume_tables"})
        assert tables.setup(log) == ("short", True, False)

    run(visit())


def test_a_tap_that_arrives_twice_ends_no_new_game(classroom):
    server, log = classroom

    async def visit():
        seated(log, 6)
        teacher, newest = await Visitor.teacher(server), tables.open_tables(log)[-1].id
        await teacher.open(VIEW)
        for action in ("seat_anew", "seat_anew", "end_tables"):
            await teacher.act({"do": action, "value": newest})
        assert [table.id for table in tables.open_tables(log)] == [newest + 1, newest + 2]

    run(visit())


def test_a_phone_is_taken_to_its_table_and_back_after_a_hold(classroom, page, browser):
    server, log = classroom
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(re.search(r"http\S+key=\S+", server.printed)[0])
    with browser.new_context(viewport={"width": 390, "height": 780}) as context:
        phone = context.new_page()
        phone.goto(server.url + LESSON)
        expect(page.locator(".pe-aliases li")).to_have_count(1)
        joined(log, 29)
        page.get_by_text("Game tables").click()
        page.get_by_text("Seat everyone").click()
        expect(phone.locator(".pe-playing .pe-board")).to_be_visible()
        expect(page.locator(".pe-class-tables > li")).to_have_count(6)
        expect(page.locator(".pe-class-tables")).to_be_in_viewport(ratio=1)
        assert serious_violations(page) == []
        for table in tables.open_tables(log):
            make_a_move(log, table)
        expect(phone.locator(".pe-playing .pe-bubble")).to_be_visible()

        stage.set_stage(log, stage.Stage("02-how-many", "predict", paced=True))
        phone.wait_for_url(f"**{LESSON}")
        page.get_by_text("Go on playing").click()
        expect(phone.locator(".pe-playing .pe-bubble")).to_be_visible()
        phone.goto(server.url + LESSON)
        phone.get_by_text("Back to your table").click()

        page.get_by_text("End all").click()
        page.locator(".pe-confirm .pe-primary").click()
        expect(page.get_by_text("Seat everyone")).to_be_visible()
        expect(phone.locator(".pe-playing")).to_have_count(0)
        phone.goto("about:blank")
