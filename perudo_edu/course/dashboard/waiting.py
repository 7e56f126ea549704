"""When the dashboard gives no chance, and what it says in place of one."""

from perudo_edu.course.dashboard.rounds import Rounds
from perudo_edu.course.dashboard.seats import seat_name
from perudo_edu.course.dashboard.table import TYPED
from perudo_edu.widgets.refused import to_correct


def waiting_for(table: Rounds) -> str | None:
    """Why no chance can be given yet, or None. A chance for another table would mislead."""
    t, winner = table.t, table.winner
    correction = to_correct(table, TYPED)
    if correction:
        return correction
    if table.finished and winner is not None:
        won = t("{name} wins the game.", name=seat_name(t, winner))
        return won if winner else t("You win the game.")
    if table.obligar == "ask":
        return t("A player is down to one die. Nobody looks until they have chosen the round.")
    if not table.missing:
        return None
    if table.obligar == "open":
        return t.plural(
            "Enter the others’ dice: {n} is missing.",
            "Enter the others’ dice: {n} are missing.",
            table.missing,
        )
    return t.plural(
        "Enter your dice for this round: {n} is missing.",
        "Enter your dice for this round: {n} are missing.",
        table.missing,
    )
