"""The checks of lesson 9’s Python workshop."""

from contextlib import redirect_stdout
from io import StringIO
from typing import Any

from perudo_edu.course.bluffing.activities import TASK_GAMES
from perudo_edu.course.bluffing.pupil_bot import as_bot
from perudo_edu.errors import BadValue
from perudo_edu.exercises.tasks.functions import WrongFunctions, is_untouched, mark_function
from perudo_edu.exercises.tasks.values import mark_number
from perudo_edu.exercises.tasks.verdict import untouched, verdict
from perudo_edu.inference.intervals import rough_margin
from perudo_edu.strategy.arena import match
from perudo_edu.strategy.bots import thirds_bot
from perudo_edu.text import Language
from perudo_edu.views.html import Html
from perudo_edu.views.intervals import interval_text


def check_bot(t: Language, answer: Any) -> Html:
    """The task is a bot whose whole interval against the thirds bot lies above a half."""
    if is_untouched(answer):
        return untouched(t)
    try:
        with redirect_stdout(StringIO()):
            tally = match(as_bot(answer), thirds_bot, TASK_GAMES)
    except BadValue as error:
        return verdict(t, t.explain(error), "bad")
    result = t(
        "Your bot won {wins} of {games} games against the thirds bot. The interval is {interval}.",
        wins=tally.wins,
        games=tally.games,
        interval=interval_text(t, tally),
    )
    if tally.side() == "above":
        return verdict(t, f"{result} {t('It is the stronger player. Well done!')}", "good")
    advice = t("Not yet. Does it pick a safe raise? Does it doubt too soon?")
    return verdict(t, f"{result} {advice}", "warn")


def check_games(t: Language, answer: Any) -> Html:
    games = (rough_margin(0.5, 1) / 0.02) ** 2
    mistakes = {
        games / 4: t("The margin is two standard deviations. The 2 is missing."),
        games / 2: t("When you square both sides, the 2 is squared as well."),
        games**0.5: t("The number of games stands under a root, so square your result."),
        games / 5: t("A fifth of the margin takes 25 times as many games, not 5 times."),
    }
    hint = t("Try `margin(0.5, 400)`, then more games, until it gives 0.02.")
    return mark_number(t, answer, games, hint, mistakes, tolerance=1.001)


def _end(wins: int, games: int, margins: float) -> float:
    return wins / games + margins * rough_margin(wins / games, games)


def is_stronger(wins: int, games: int) -> bool:
    return _end(wins, games, -1) > 0.5


def check_is_stronger(t: Language, answer: Any) -> Html:
    cases = [(58, 100), (70, 100), (48, 100), (30, 100), (540, 1000), (7, 10)]
    mistakes: WrongFunctions = {
        lambda wins, games: _end(wins, games, 0) > 0.5: t(
            "A share above one half can be luck. Take the margin away first."
        ),
        lambda wins, games: _end(wins, games, 1) > 0.5: t(
            "That is the upper end of the interval. The lower end must be above one half."
        ),
        lambda wins, games: _end(wins, games, -0.5) > 0.5: t(
            "The margin is two standard deviations. The 2 is missing."
        ),
    }
    hint = t("The share is `wins / games`. Take its margin away, and compare with 0.5.")
    return mark_function(t, answer, is_stronger, cases, hint, mistakes)


TASKS = {"task": check_bot, "games": check_games, "is-stronger": check_is_stronger}
