"""Two games that differ only in dice the player cannot see must look alike to the browser."""

import json

import pytest

import perudo_edu as pe
from perudo_edu.game.notation import read_move
from perudo_edu.rules import PRESETS
from perudo_edu.widgets import secret_dice
from tests.course.play.table import table
from tests.screen import Screen

MINE, OTHER = [4, 4, 1, 3, 6], [5, 2, 2, 6, 3]
THEIRS = [[2, 3, 5, 5, 6], [6, 2, 3, 3, 5]]
LOADED = [[4, 1, 4, 4, 1], [1, 4, 4, 4, 4]]
MOVES_ON = {"bid", "dudo", "call_calza", "go_on", "obligar", "start"}


def sent(stored, script):
    """All that a panel sends while ``script`` is played and every other button is tried.

    The bots' moves are scripted, since what they choose is meant to tell something.
    """
    panel = pe.Page("play").show("game")
    screen, wire = Screen(panel.activity), []
    panel.send = lambda content, buffers=None: wire.append(content)

    def tell(*events):
        panel._receive(panel, {"events": list(events), "id": "id"}, [])
        wire.append(
            {key: getattr(panel, key) for key in panel.keys if key[0] != "_" and key != "layout"}
        )

    def try_everything():
        tell()
        tried = set(MOVES_ON)
        while fresh := [
            button
            for button in screen.soup.select(".pe-moves [data-do]:not([disabled])")
            if button["data-do"] not in tried
        ]:
            tried.add(fresh[-1]["data-do"])
            tell({"do": fresh[-1]["data-do"], "value": fresh[-1].get("data-value", "")})
        tell({"do": "leave"})
        tell({"do": "come_back"})

    tell({"restore": stored})
    try_everything()
    for move in script:
        panel.activity.make(read_move(move))
        try_everything()
    return json.dumps(wire)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_bots_dice_cannot_be_told(deal, preset):
    stored, script = table(rules=preset, coach="ask").activity.snapshot(), ["2x4", "3x4", "6x4"]
    wires = []
    for hands in ([MINE, *THEIRS], [MINE, *LOADED], [OTHER, *THEIRS]):
        deal(hands)
        wires.append(sent(stored, script))
    assert wires[0] == wires[1]
    assert wires[0] != wires[2]  # the comparison does notice dice that are sent
    assert "You said" in wires[0]
    assert "true with a chance of" in wires[0]


def test_the_seed_is_never_sent():
    stored = table().activity.snapshot()
    seed, wire = secret_dice.seed_of(stored["state"]["game"]["ticket"]), sent(stored, ["2x4"])
    assert str(seed)[:12] not in wire
    assert f"{seed:x}"[:12] not in wire


def after_a_loss(monkeypatch, loser, hands):
    """A stored game of Dudo in which ``loser`` may force obligar, with ``hands`` dealt for it."""

    def dealt(seed, round_number, dice):
        cups = hands if round_number else [[2, 3], [2, 3], [2, 3]]
        return tuple(tuple(cup[:held]) for cup, held in zip(cups, dice, strict=True))

    monkeypatch.setattr("perudo_edu.game.engine.deal", dealt)
    return [*["1x2"][:loser], "6x6", "dudo"]


@pytest.mark.parametrize(
    ("loser", "script", "unseen", "seen"),
    [
        (0, [], [OTHER, *LOADED], None),
        (0, ["obligar open", "1x4", "2x4", "3x4"], [OTHER, *THEIRS], [MINE, *LOADED]),
        (0, ["obligar closed", "1x4", "2x4", "3x4"], [MINE, *LOADED], [OTHER, *THEIRS]),
        (1, ["obligar open", "1x4", "2x4"], [OTHER, *THEIRS], [MINE, *LOADED]),
        (1, ["obligar closed", "1x4", "2x4"], [OTHER, *LOADED], None),
    ],
)
def test_obligar_hides_what_it_should(monkeypatch, loser, script, unseen, seen):
    stored = table(rules="dudo", dice_per_player=2).activity.snapshot()

    def wire(hands):
        stored["state"]["game"] |= {"moves": after_a_loss(monkeypatch, loser, hands), "seen": 1}
        return sent(stored, script)

    plain = wire([MINE, *THEIRS])
    assert wire(unseen) == plain
    assert seen is None or wire(seen) != plain


def test_a_reveal_shows_nothing_of_the_next_round(monkeypatch):
    stored = table(dice_per_player=2).activity.snapshot()
    wires = {
        sent(stored, after_a_loss(monkeypatch, 0, hands))
        for hands in ([MINE, *THEIRS], [OTHER, *LOADED])
    }
    assert len(wires) == 1
    assert "You lose 1 die." in wires.pop()
