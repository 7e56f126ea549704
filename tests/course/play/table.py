"""Ways to reach a position in a game at one device."""

from perudo_edu.game.notation import read_move
from tests.screen import Screen


def start(**settings):
    return Screen.of("play", "game", **settings).click("Start the game")


def table(**settings):
    """A game that the player opens."""
    while (screen := start(**settings)).activity.phase != "move":
        pass
    return screen


def act(screen, *written):
    """Make these moves for whoever is on turn, person or bot."""
    for move in written:
        screen.activity.make(read_move(move))
    return screen


def press(screen, action):
    return screen.press(screen.soup.select_one(f"[data-do={action}]:not([disabled])"))
