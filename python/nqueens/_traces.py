"""Traces of a search."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from . import _core
from ._boards import Instance, InstanceOrSize, instance_of
from ._errors import with_keywords
from ._notebook import framed
from ._options import LARGEST_NUMBER, Path, keep_to, keywords_in, path_of, whole_number
from ._session import call


class Trace:
    """A search step by step. It prints as text, and is an animated page in a notebook.

    `stats` has the counters of the search in `text`. `note` says if `steps` cut it short.
    """

    def __init__(self, instance: Instance, limit: int, options: dict[str, Any]) -> None:
        self.instance = instance
        self._limit = limit
        self._options = options
        raw, self.text = self._make(None, format="text")
        *_, self.stats, _, note, _ = raw
        self.note = with_keywords(note)

    def _make(self, target: bytes | None, **options: Any) -> tuple[_core.RawResult, str]:
        options = self._options | options
        keep_to(keywords_in("engine", "encoding", "setting", "steps", "format"), options)
        return call(options, _core.Context.trace, self.instance._handle, self._limit, target)

    @cached_property
    def html(self) -> str:
        """The page. Unless an engine was named, it has backtracking and SAT side by side."""
        return self._make(None, format="html")[1]

    def write(self, path: Path, **options: Any) -> None:
        """Writes the page if the name ends in .html, and otherwise the text."""
        self._make(path_of(path), **options)

    def __str__(self) -> str:
        return self.text.rstrip("\n")

    def __repr__(self) -> str:
        return f"<Trace of {self.instance!r}>"

    def _repr_html_(self) -> str:
        return framed(self.html, "A trace of the search", height=760)


def trace(instance: InstanceOrSize, limit: int | None = 1, **options: Any) -> Trace:
    """The search up to its `limit`th solution, or with None to its end.

    Options: engine ("backtrack" or "sat"), steps, and those of the encoding.

    >>> steps = nq.trace(4)
    >>> steps.stats["placements"]
    8
    >>> steps.write("four.html")
    """
    instance = instance_of(instance, options)
    most = LARGEST_NUMBER if limit is None else whole_number(limit, "limit", least=1)
    return Trace(instance, most, options)
