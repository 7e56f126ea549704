import errno
import os

import pytest

from perudo_edu.app.writing import write_files
from perudo_edu.errors import BadValue


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def before_second_call(monkeypatch, step, happen):
    real, calls = getattr(os, step), []

    def instead(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            happen()
        return real(*arguments)

    monkeypatch.setattr(os, step, instead)


def fill_the_disk():
    raise OSError(errno.ENOSPC, "full")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_nothing_and_the_retry_works(tmp_path, monkeypatch, step):
    monkeypatch.delattr(os, "link")
    before_second_call(monkeypatch, step, fill_the_disk)
    files = {tmp_path / "sheets": b"1", tmp_path / "key": b"2"}
    with pytest.raises(BadValue, match="key” cannot be written: the disk is full"):
        write_files(files)
    assert held(tmp_path) == {}
    write_files(files)
    write_files(files)
    assert held(tmp_path) == {"sheets": b"1", "key": b"2"}


def test_a_file_in_the_way_stops_them_all(tmp_path):
    (tmp_path / "key").write_bytes(b"hers")
    with pytest.raises(BadValue, match="key” already exists"):
        write_files({tmp_path / "sheets": b"1", tmp_path / "key": b"2"})
    assert held(tmp_path) == {"key": b"hers"}


def test_a_file_that_appears_meanwhile_is_kept(tmp_path, monkeypatch):
    before_second_call(monkeypatch, "fsync", lambda: (tmp_path / "key").write_bytes(b"hers"))
    with pytest.raises(BadValue, match="key” already exists"):
        write_files({tmp_path / "sheets": b"1", tmp_path / "key": b"2"})
    assert held(tmp_path) == {"key": b"hers"}


def test_our_own_file_is_replaced_only_when_the_rest_is_written(tmp_path, monkeypatch):
    (tmp_path / "record").write_bytes(b"old")
    before_second_call(monkeypatch, "fsync", fill_the_disk)
    files = {tmp_path / "record": b"new", tmp_path / "page": b"1"}
    with pytest.raises(BadValue):
        write_files(files, replacing={tmp_path / "record"})
    assert held(tmp_path) == {"record": b"old"}
    write_files(files, replacing={tmp_path / "record"})
    assert held(tmp_path) == {"record": b"new", "page": b"1"}
