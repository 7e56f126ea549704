"""A player with a phone follows random games, tapping only what the dashboard offers."""

from collections import Counter
from random import Random

import pytest
from bs4 import BeautifulSoup

import perudo_edu as pe
from perudo_edu.game import Calza, Dudo, Reroll
from perudo_edu.rules import PRESETS
from perudo_edu.text import language, working
from perudo_edu.text.advice import move_name
from perudo_edu.views.odds import calza_figure, tail_figure
from tests.screen import Screen

t = language()
FORMS = {None: "Ordinary round", "open": "Open round", "closed": "Closed round"}


class Phone(Screen):
    """Reads the page once after each tap, and only as far down as it is asked to."""

    @property
    def soup(self):
        if self.read is None:
            top = self.activity.html().partition("pe-at-tail")[0]
            self.read = BeautifulSoup(top + '">', "html.parser")
        return self.read

    read = None

    def press(self, button):
        assert not button.has_attr("disabled"), button
        self.read = None
        super().press(button)
        assert not self.activity.problems
        return self

    def set(self, name, value):
        super().set(name, value).read = None
        return self

    def of_seat(self, action, seat):
        return self.soup.select(f"[data-do={action}]")[seat]

    def tap_faces(self, action, faces):
        picker = self.soup.select(f"[data-do={action}]")
        for face in faces:
            self.press(picker[face - 1])


def random_move(game, rng):
    view = game.view()
    if view.choosing:
        return rng.choice(view.legal_moves)
    callers = [seat for seat in range(len(game.dice)) if game.view(seat).may_calza]
    exact = view.bid and view.rules.count(sum(game.hands, ()), view.bid.face) == view.bid.quantity
    if callers and rng.random() < (0.8 if exact else 0.1):
        return Calza(rng.choice(callers))
    if view.may_dudo and (not view.legal_bids or rng.random() < 0.7):
        return Dudo()
    modest = [bid for bid in view.legal_bids if bid.quantity <= view.total_dice / 3 + 1]
    bid = rng.choice(modest or view.legal_bids[:1])
    if view.may_reroll and rng.random() < 0.5:
        return Reroll(bid, view.in_cup[: rng.randrange(1, len(view.in_cup))])
    return bid


def enter_dice(phone, view):
    """One tap for each die in sight, and no chance on show before the last."""
    if view.visible:
        assert phone.at(".pe-true b") == phone.at(".pe-exact b") == "–"
        phone.tap_faces("see" if view.obligar == "open" else "pick", view.visible)


def tell_result(phone, reveal, met):
    losers = [seat for seat, change in enumerate(reveal.changes) if change < 0]
    if not losers:
        met["won back" if any(reveal.changes) else "calza with a full cup"] += 1
        tap = phone.of_seat("calza", reveal.caller)
    elif len(losers) > 1:
        met["several lose"] += 1
        tap = phone.of_seat("exact", reveal.bidder)
    else:
        if (lost := -reveal.changes[losers[0]]) > 1:
            met["several dice"] += 1
            phone.press(phone.soup.select("[data-set=losing]")[lost - 1])
        tap = phone.of_seat("lose", losers[0])
    phone.press(tap).press(tap)  # the finger bounces


def compare(phone, game, met):
    view = game.view(0)
    expected, own = view.odds(), view.dice[0]
    phone.set("face", view.bid.face).set("quantity", view.bid.quantity)
    shown = phone.activity.odds()
    assert sorted(shown.hand) == sorted(expected.hand)
    assert (shown.hidden, shown.palifico) == (expected.hidden, view.palifico)
    assert phone.at(".pe-true b") == t.percent(expected.at_least)
    assert phone.at(".pe-exact b") == t.percent(expected.exactly)
    assert [int(cup.text) for cup in phone.soup.select(".pe-players b")] == list(view.dice)
    boxes = {box["data-set"]: box.get("value") for box in phone.soup.select("input")}
    numbers = [int(boxes[name]) for name in ("hidden", "total", "players")]
    assert numbers == [view.hidden, view.total_dice, view.players]

    # The dashboard is not told whose turn it is, or who has bid.
    allowed = (None, "game.own-bid", "calza.not-on-turn")
    may_calza = [game.view(seat).calza_refusal in allowed for seat in range(len(view.dice))]
    offered = [not b.has_attr("disabled") for b in phone.soup.select("[data-do=calza]")]
    assert offered == (may_calza if view.rules.calza else [])
    assert ("calza" in phone.at(".pe-exact")) == may_calza[0]
    mean, likely, advice = (fact.text for fact in phone.soup.select(".pe-facts-row dd"))
    assert (mean, likely) == (t.number(expected.mean, 2), working.likely_bid(t, expected))
    assert (advice == "–") == (not own)
    # Nor is it told whose dice lie open.
    if view.on_turn and not any(view.shown):
        choices = pe.advise(view, history=False)
        doubt = next(choice for choice in choices if choice.move == Dudo())
        assert advice == move_name(t, choices[0].move, view.rules)
        assert phone.at(".pe-read b") == t.percent(1 - doubt.chance)
        met["advised"] += 1
    met.update([view.obligar, view.palifico and "palifico", not own and "out"])
    met.update([view.calza_refusal, any(view.shown[1:]) and "laid open"])


def follow(preset, players, seed, met):
    rng, game = Random(seed), pe.Game.start(players=players, rules=preset, seed=seed)
    phone = Phone.of("dashboard", "odds").set("rules", preset).set("players", players)
    enter_dice(phone.click("New game"), game.view(0))
    while game.winner is None:
        before, game = game, game.play(move := random_move(game, rng))
        view = game.view(0)
        if before.choosing:
            met[FORMS[move.form]] += 1
            enter_dice(phone.click(FORMS[move.form]), view)
        elif len(game.reveals) > len(before.reveals):
            slip = rng.random() < 0.15
            if slip:
                phone.press(rng.choice(phone.soup.select("[data-do=lose]:not([disabled])")))
            if rng.random() < 0.3:
                phone = phone.reloaded(Phone.of("dashboard", "odds"))
            if slip:
                compare(phone.click("Undo"), before, met)
            tell_result(phone, game.reveal, met)
            if game.winner is None:
                enter_dice(phone, view)
        else:
            if isinstance(move, Reroll) and before.turn:
                phone.tap_faces("see", move.show)
            elif isinstance(move, Reroll):
                phone.press(phone.of_seat("edit", 0)).tap_faces("pick", view.hand)
            compare(phone, game, met)
            if rng.random() < 0.1:
                charts = tail_figure(t, view.odds()), calza_figure(t, view.odds())
                drawn = Screen(phone.activity).figures
                assert [chart["data"] for chart in drawn] == [chart["data"] for chart in charts]
    name = f"Player {game.winner + 1} wins" if game.winner else "You win"
    assert phone.at(".pe-working") == f"{name} the game."
    assert phone.at(".pe-true b") == "–"


PLAYERS = {
    "perudo": (6, 3, 4),
    "norwegian": (4,),
    "dudo": (6, 3, 4),
    "bluff": (6, 3),
    "plain": (3, 2),
}
#: What the games of each preset must have come across, or the test proves too little.
TO_MEET = {
    "perudo": ["palifico", "won back", "calza with a full cup", "calza.two-players", "out"],
    "norwegian": ["palifico", "won back", "out"],
    "dudo": ["open", "closed", "Ordinary round", "calza.too-few-dice", "won back", "out"],
    "bluff": ["several lose", "several dice", "laid open", "out"],
    "plain": ["out"],
}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_figure_is_the_games_own_from_full_cups_to_the_last_die(preset):
    met = Counter()
    for seed, players in enumerate(PLAYERS[preset]):
        follow(preset, players, seed, met)
    assert [case for case in [*TO_MEET[preset], "advised"] if not met[case]] == []
