from random import Random
from types import SimpleNamespace

import pytest

from perudo_edu.classroom import seating
from perudo_edu.game import engine
from perudo_edu.widgets import secret_dice


@pytest.fixture(autouse=True)
def _known_dice(monkeypatch):
    """The secret of the stored sample, and the same tickets and tables in every run."""
    monkeypatch.setenv(secret_dice.VARIABLE, "the secret of the samples")
    rng = Random(1)
    seeded = SimpleNamespace(
        token_hex=lambda size: rng.randbytes(size).hex(), SystemRandom=lambda: rng
    )
    monkeypatch.setattr(secret_dice, "secrets", seeded)
    monkeypatch.setattr(seating, "secrets", seeded)


@pytest.fixture
def deal(monkeypatch):
    """Have every round dealt from the given hands."""

    def fix(hands):
        def dealt(seed, round_number, dice):
            return tuple(tuple(hand[:held]) for hand, held in zip(hands, dice, strict=True))

        monkeypatch.setattr(engine, "deal", dealt)

    return fix
