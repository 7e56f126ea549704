import os
import subprocess
import sys

import pytest

from perudo_edu.errors import BadValue
from perudo_edu.widgets import secret_dice


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    monkeypatch.delenv(secret_dice.VARIABLE, raising=False)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    secret_dice._own_secret.cache_clear()
    yield tmp_path
    secret_dice._own_secret.cache_clear()


def test_a_new_kernel_finds_the_same_dice(data_dir):
    ticket = secret_dice.new_ticket()
    seed = secret_dice.seed_of(ticket)
    secret_dice._own_secret.cache_clear()
    assert secret_dice.seed_of(ticket) == seed
    assert seed not in (
        secret_dice.seed_of(secret_dice.new_ticket()),
        secret_dice.seed_of(ticket, "bots"),
    )
    (secret,) = (data_dir / "perudo-edu").iterdir()
    assert os.name == "nt" or secret.stat().st_mode & 0o777 == 0o600


def test_a_kernel_that_loses_the_race_keeps_the_winners_secret(data_dir):
    path = data_dir / "secret"
    secret_dice._create(path)
    first = path.read_bytes()
    secret_dice._create(path)
    assert path.read_bytes() == first
    assert list(data_dir.iterdir()) == [path]


def test_another_process_opens_the_ticket():
    ticket = secret_dice.new_ticket()
    code = f"from perudo_edu.widgets.secret_dice import seed_of; print(seed_of({ticket!r}))"
    assert int(subprocess.check_output([sys.executable, "-c", code])) == secret_dice.seed_of(ticket)


def test_a_ticket_from_another_server_is_recognised(monkeypatch):
    ticket = secret_dice.new_ticket()
    monkeypatch.setenv(secret_dice.VARIABLE, "another")
    assert not secret_dice.is_ours(ticket)
    with pytest.raises(BadValue, match="another server"):
        secret_dice.seed_of(ticket)


def test_it_works_where_nothing_can_be_written(data_dir):
    (data_dir / "perudo-edu").write_text("a file is in the way", encoding="utf-8")
    ticket = secret_dice.new_ticket()
    secret_dice._own_secret.cache_clear()  # as for a thread that asked at the same moment
    assert secret_dice.is_ours(ticket)


@pytest.mark.parametrize("value", ["abc", "é" * 33, 7, None, ["a"]])
def test_what_is_no_ticket_is_refused(value):
    with pytest.raises((ValueError, TypeError)):
        secret_dice.read_ticket(value)
