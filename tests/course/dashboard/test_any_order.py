"""Taps, slips, Undo, reloads, links and Back in any order, while the engine keeps the books."""

import json
from collections import Counter
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

import perudo_edu as pe
from perudo_edu.course.dashboard import cup
from perudo_edu.course.dashboard.activities import Dashboard
from perudo_edu.course.dashboard.waiting import waiting_for
from perudo_edu.game import Calza, Dudo
from perudo_edu.text import language, languages

STEPS = 250


class Known(NamedTuple):
    """What the dashboard has been told."""

    game: pe.Game
    hand: list[int]


def opened(stored=None, query="", lang="en"):
    table = Dashboard(language(lang))
    table.handle({"restore": json.loads(json.dumps(stored)), "query": query})
    assert not table.problems
    return table


def played_to_the_reveal(game, rng):
    game = game.play(rng.choice(game.view().legal_bids[:12]))
    callers = [seat for seat in range(len(game.dice)) if game.view(seat).may_calza]
    return game.play(Calza(rng.choice(callers)) if callers and rng.random() < 0.3 else Dudo())


class Evening:
    """A player's tab, and what should be in it. ``past`` has an entry for each step of Undo."""

    def __init__(self, preset, seed):
        self.preset, self.rng, self.met = preset, Random(seed), Counter()
        self.table = opened(query=f"rules={preset}&players=3&hidden=10")
        self.tap("new_game")
        self.now, self.past = Known(self.dealt(3), []), []
        self.addresses = []

    def dealt(self, players):
        return pe.Game.start(players=players, rules=self.preset, seed=self.rng.randrange(1000))

    def tap(self, action, value="", scene=None):
        self.table.handle({"do": action, "value": value, "scene": scene or self.table.scene()})

    def set(self, name, value):
        self.table.handle({"set": name, "value": value, "scene": self.table.scene()})

    def step(self, **changes):
        self.past.append(self.now)
        self.now = self.now._replace(**changes)

    @property
    def may_look(self):
        game = self.now.game
        if game.winner is not None or not game.dice[0] or game.view().choosing:
            return False
        return game.view(0).obligar is None or bool(game.view(0).hand)

    def end_a_round(self):
        game, shown = self.now.game, self.table.scene()
        if game.winner is not None:
            return
        if game.view().choosing:
            move = self.rng.choice(game.view().legal_moves)
            self.tap("choose", move.form or "no")
            self.step(game=game.play(move))
            return
        game = played_to_the_reveal(game, self.rng)
        losers = [seat for seat, change in enumerate(game.reveal.changes) if change < 0]
        if not losers:
            tap = "calza", game.reveal.caller
        elif len(losers) > 1:
            tap = "exact", game.reveal.bidder
        else:
            self.set("losing", -game.reveal.changes[losers[0]])
            tap = "lose", losers[0]
        self.tap(*tap)
        self.step(game=game, hand=[])
        # The new round is not on show yet.
        self.tap(*tap, scene=shown)
        for _ in range(self.rng.randrange(7)):
            self.tap_a_face(shown)
        self.met["finished"] += game.winner is not None

    def tap_a_face(self, scene=None):
        face = self.rng.randint(1, 6)
        self.tap("pick", face, scene)
        if self.may_look and len(self.now.hand) < self.now.game.dice[0]:
            self.step(hand=[*self.now.hand, face])
        else:
            self.met["one tap too many"] += 1

    def roll_by_mistake(self):
        if self.may_look:
            self.tap("roll")
            self.tap("undo")

    def undo(self):
        if self.past:
            self.tap("undo")
            self.now = self.past.pop()
            self.met["undo"] += 1

    def slip(self):
        name = self.rng.choice(["total", "hidden", "players"])
        before = getattr(self.table, name)
        self.set(name, self.rng.choice([before + 1, before + 7, "1 8", 999]))
        if self.table.problems and name == "hidden":  # a slider sends no such value
            self.set(name, before)
        else:
            self.tap("undo")

    def up_and_down(self):
        name = self.rng.choice(["total", "players"])
        start = getattr(self.table, name)
        if self.table.over:
            return
        lowest = 2 if name == "players" else self.table.own
        way = self.rng.choice([1, -1])
        out = [value for value in range(start, start + 4 * way, way) if value >= lowest]
        tables = [self.table.dice]
        for value in out[1:]:
            self.set(name, value)
            tables.append(self.table.dice)
        if self.rng.random() < 0.3:
            self.reload()
        for value, dice in zip(out[-2::-1], tables[-2::-1], strict=True):
            self.set(name, value)
            assert self.table.dice == dice
        self.check()
        for _ in range(2 * len(out[1:])):
            self.tap("undo")

    def new_game(self):
        if self.now.game.winner is None and self.rng.random() < 0.9:
            return
        players, steps = len(self.now.game.dice), 1
        if self.rng.random() < 0.6:
            players = self.rng.choice([n for n in (2, 3, 4, 5) if n != self.table.players])
            self.set("players", players)
            steps += 1
        self.tap("new_game")
        self.step(game=self.dealt(players), hand=[])
        if steps > 1:  # Undo would stop at a table that the engine never had
            self.past.clear()

    def cover(self):
        self.tap("cover")

    def reload(self):
        self.table = opened(self.table.snapshot(), urlencode(self.table.query()))

    def back(self):
        """Back, Forward and the language switch open the stored state, whatever the address."""
        self.table = opened(self.table.snapshot(), lang=self.rng.choice(list(languages())))

    def share(self):
        self.addresses.append((urlencode(self.table.query()), self.now.game))
        visitor = opened(query=self.addresses[-1][0])
        self.compare(visitor, self.now.game)
        assert visitor.example and visitor.covered == self.table.covered

    def follow_an_old_link(self):
        if not self.addresses:
            return
        address, game = self.rng.choice(self.addresses)
        if game.dice != self.now.game.dice:
            self.table = opened(self.table.snapshot(), address)
            self.compare(self.table, game)
            assert self.table.hand == cup.EXAMPLE[: game.dice[0]] and self.table.example
            self.tap("undo")
            self.met["old link"] += 1

    def compare(self, table, game):
        assert table.dice == list(game.dice)
        assert table.rules == self.preset
        if game.winner is not None:
            assert table.finished and table.winner == game.winner and waiting_for(table)
        elif game.view().choosing:
            assert table.obligar == "ask"
        else:
            view = game.view(0)
            assert (table.total, table.players) == (view.total_dice, view.players)
            assert (table.palifico, table.obligar) == (view.palifico, view.obligar or "no")
            assert table.hidden == view.hidden

    def check(self):
        self.compare(self.table, self.now.game)
        assert (self.table.hand, self.table.example) == (self.now.hand, False)
        assert not self.table.refused


MOVES = {
    Evening.end_a_round: 8,
    Evening.tap_a_face: 2,
    Evening.undo: 6,
    Evening.new_game: 2,
    Evening.slip: 2,
    Evening.up_and_down: 2,
    Evening.roll_by_mistake: 1,
    Evening.cover: 1,
    Evening.reload: 1,
    Evening.back: 1,
    Evening.share: 2,
    Evening.follow_an_old_link: 1,
}


@pytest.mark.parametrize("preset", ["perudo", "dudo", "bluff", "plain"])
def test_the_table_and_the_hand_are_the_games_after_anything(preset, monkeypatch):
    evening = Evening(preset, seed=1)
    monkeypatch.setattr(cup, "choice", evening.rng.choice)
    for move in evening.rng.choices(list(MOVES), list(MOVES.values()), k=STEPS):
        move(evening)
        evening.check()
    assert all(evening.met[case] for case in ("finished", "one tap too many", "undo", "old link"))
