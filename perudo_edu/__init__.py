"""Learn the binomial distribution by playing Perudo (Liar's Dice)."""

# ruff: noqa: F401
from typing import TYPE_CHECKING, Any

from perudo_edu.binomial import Binomial
from perudo_edu.errors import IllegalMove
from perudo_edu.odds import odds
from perudo_edu.rules import Bid, Rules

if TYPE_CHECKING:
    from perudo_edu.course.notebook import Page, dashboard, explorer
    from perudo_edu.exercises.exercise import Exercise
    from perudo_edu.game import Game
    from perudo_edu.inference.inverse import fewest_trials, smallest_p
    from perudo_edu.inference.significance import BinomialTest
    from perudo_edu.neighbours import Distribution, Geometric, Hypergeometric
    from perudo_edu.sampling import roll
    from perudo_edu.strategy.advice import advise
    from perudo_edu.strategy.solver import solve
    from perudo_edu.widgets.chart import Chart

__all__ = [
    "Bid",
    "Binomial",
    "BinomialTest",
    "Chart",
    "Distribution",
    "Exercise",
    "Game",
    "Geometric",
    "Hypergeometric",
    "IllegalMove",
    "Page",
    "Rules",
    "advise",
    "dashboard",
    "explorer",
    "fewest_trials",
    "odds",
    "roll",
    "smallest_p",
    "solve",
]


def __getattr__(name: str) -> Any:
    """These load on first use, so that importing the package loads neither numpy nor widgets."""
    match name:
        case "BinomialTest":
            from perudo_edu.inference.significance import BinomialTest
        case "Chart":
            from perudo_edu.widgets.chart import Chart
        case "Distribution" | "Geometric" | "Hypergeometric":
            from perudo_edu.neighbours import Distribution, Geometric, Hypergeometric
        case "Exercise":
            from perudo_edu.exercises.exercise import Exercise
        case "Game":
            from perudo_edu.game import Game
        case "Page" | "dashboard" | "explorer":
            from perudo_edu.course.notebook import Page, dashboard, explorer
        case "advise":
            from perudo_edu.strategy.advice import advise
        case "fewest_trials" | "smallest_p":
            from perudo_edu.inference.inverse import fewest_trials, smallest_p
        case "roll":
            from perudo_edu.sampling import roll
        case "solve":
            from perudo_edu.strategy.solver import solve
        case _:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return locals()[name]


def __dir__() -> list[str]:
    return list(__all__)
