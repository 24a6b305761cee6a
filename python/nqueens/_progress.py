"""The line that shows how long work is going, in a notebook or on a terminal."""

import sys
import time
from collections.abc import Callable
from typing import Any, TypeAlias

from ._errors import BadType

Wish: TypeAlias = bool | Callable[[str, int, int], object] | None

SILENT_SECONDS = 1.0  # shorter work shows nothing
SECONDS_BETWEEN_LINES = 0.25


def _notebook_display() -> Any:
    """IPython's `display`, if this runs in a notebook. IPython is no dependency."""
    ipython = sys.modules.get("IPython")
    if ipython is None or not hasattr(ipython.get_ipython(), "kernel"):
        return None
    return sys.modules["IPython.display"].display


class Progress:
    """`wish` is the keyword `progress`: None shows the line where somebody is watching."""

    def __init__(self, wish: Wish) -> None:
        if not (wish is None or isinstance(wish, bool) or callable(wish)):
            raise BadType(f"progress: expected True, False or a function, not {wish!r:.80}")
        self._wish = wish
        self._start = time.monotonic()
        self._due = self._start + (SECONDS_BETWEEN_LINES if callable(wish) else SILENT_SECONDS)
        self._output: Any = None  # in a notebook
        self._width = 0  # of the line on standard error

    def update(self, phase: str, done: int, total: int) -> None:
        """`total` is 0 where it is not known."""
        now = time.monotonic()
        if now < self._due or self._wish is False:
            return
        self._due = now + SECONDS_BETWEEN_LINES
        if callable(self._wish):
            self._wish(phase, done, total)
            return
        line = f"{phase or 'working'}, {now - self._start:.0f} s"
        if done:
            line += f": {done / total:.1%} done" if total else f": {done} done"
        self._show(line)

    def _show(self, line: str) -> None:
        display = _notebook_display()
        if self._output is not None:
            self._output.update({"text/plain": line}, raw=True)
        elif display is not None:
            self._output = display({"text/plain": line}, raw=True, display_id=True)
        elif sys.stderr is not None and (self._wish or sys.stderr.isatty()):
            print(f"\r{line:<{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = max(self._width, len(line))

    def hide(self) -> None:
        """Takes the line away, until the work has been silent for a while again."""
        if not callable(self._wish):
            self._due = time.monotonic() + SILENT_SECONDS
        if self._output is not None:
            self._output.update({"text/plain": ""}, raw=True)
            self._output = None
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
