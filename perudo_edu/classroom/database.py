"""A class's file as many threads share it. Nobody who reads waits for the disk's sync."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock
from typing import Any, TypeVar

from perudo_edu.classroom import files
from perudo_edu.errors import BadValue

Result = TypeVar("Result")
_Write = tuple[Callable[[sqlite3.Connection], Any], Future[Any]]


class Database:
    def __init__(self, path: Path, new_name: str | None = None) -> None:
        self.path = path
        self.writer, self._writing = files.connect(path, new_name), Lock()
        self._waiting: SimpleQueue[_Write] = SimpleQueue()
        self._watcher, self._watching = files.connect(path), Lock()
        self._idle_readers: SimpleQueue[sqlite3.Connection] = SimpleQueue()

    def close(self) -> None:
        with self._watching:
            self._watcher.close()
        while not self._idle_readers.empty():
            self._idle_readers.get().close()
        with self._writing:
            self.writer.close()

    def rows(self, query: str, *values: Any) -> list[Any]:
        try:
            reader = self._idle_readers.get_nowait()
        except Empty:
            reader = files.connect(self.path)
        try:
            with files.explained(self.path):
                return reader.execute(query, values).fetchall()
        finally:
            self._idle_readers.put(reader)

    def changes(self) -> int:
        """Differs from the last call if anybody has written since, in any process."""
        with self._watching, files.explained(self.path):
            return int(self._watcher.execute("PRAGMA data_version").fetchone()[0])

    def write(self, job: Callable[[sqlite3.Connection], Result]) -> Result:
        """Do all of ``job`` or none. It is on the disk when this returns.

        Jobs that arrive during one sync share the next, so a slow disk builds no backlog.
        """
        outcome: Future[Result] = Future()
        self._waiting.put((job, outcome))
        with self._writing:
            if not outcome.done():
                self._commit([self._waiting.get() for _ in range(self._waiting.qsize())])
        return outcome.result()

    def _commit(self, writes: list[_Write]) -> None:
        try:
            with files.explained(self.path), self.writer:
                self.writer.execute("BEGIN IMMEDIATE")
                results = [self._attempt(job) for job, _ in writes]
        except Exception as error:
            results = [error] * len(writes)
        for (_, outcome), result in zip(writes, results, strict=True):
            if isinstance(result, Exception):
                outcome.set_exception(result)
            else:
                outcome.set_result(result)

    def _attempt(self, job: Callable[[sqlite3.Connection], Any]) -> Any:
        """The job's result, or its refusal, which undoes that job alone."""
        self.writer.execute("SAVEPOINT job")
        try:
            return job(self.writer)
        except BadValue as refusal:
            self.writer.execute("ROLLBACK TO job")
            return refusal
