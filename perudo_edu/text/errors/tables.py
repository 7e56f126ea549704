"""What a class's tables refuse."""

from perudo_edu.text.catalogue import N_

MESSAGES = {
    "table.not-seated": N_("You are not at that table any more."),
    "table.not-begun": N_("The game at this table has not begun."),
    "table.ended": N_("Your teacher has ended this game."),
    "table.paused": N_("Your teacher has paused the tables."),
    "table.not-your-turn": N_("It is not your turn."),
    "table.moved-on": N_("Another move came first, so this one was not made."),
    "table.nobody": N_("No pupil is here yet."),
    "table.too-many": N_("A class can have {limit} games. Start a new class to play on."),
    "table.too-many-games": N_("A pupil can join {limit} games in one class."),
}
