"""What the terminal is told: each fault once, however many visitors meet it, and nothing else."""

import logging
import traceback


def report_once() -> None:
    seen: set[object] = set()

    def is_new(record: logging.LogRecord) -> bool:
        frames = traceback.extract_tb(record.exc_info[2] if record.exc_info else None)
        place = record.getMessage(), *((frame.name, frame.lineno) for frame in frames[-2:])
        known = place in seen
        seen.add(place)
        return not known

    terminal = logging.StreamHandler()
    terminal.addFilter(is_new)
    logging.getLogger().addHandler(terminal)
    logging.getLogger("tornado").setLevel(logging.ERROR)  # it warns of every refused request
