"""Solving, listing and counting, and the evidence for an answer."""

from __future__ import annotations

import json
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _core
from ._boards import Board, Instance, InstanceOrSize, instance_of
from ._errors import BadValue, Unknown, error_of_status, with_keywords
from ._options import SEARCHING, Path, keep_to, keywords_in, path_of, whole_number
from ._session import Session, call, open_session, warn

Verdict = Literal["sat", "unsat", "unknown"]
CrossCheck = Literal["skipped", "agreed", "disagreed"]

_VERDICTS: dict[int, Verdict] = {0: "unknown", 10: "sat", 20: "unsat"}
_CROSS_CHECKS: tuple[CrossCheck, ...] = ("skipped", "agreed", "disagreed")
_COUNTING = SEARCHING | {"checkpoint"}


@dataclass(repr=False)
class Result:
    """What a search established. It is true if there is a solution.

    verdict        "sat" or "unsat"; in the exception Unknown, "unknown"
    board          a solution, or None; in Unknown, the best board so far
    count          the number of solutions, if all were accounted for
    engine         the engine that did the work
    cross_check    "agreed" or "skipped": the opinion of the engine `cross_checker`
    placed         with place="max" or "min", the queens on the best board
    bounds         then also the lower and the upper bound on the optimum
    stats          the engine's statistics, by name
    note           why the verdict is unknown, or an evident reason for "unsat"
    """

    instance: Instance
    verdict: Verdict
    board: Board | None
    count: int | None
    engine: str
    cross_check: CrossCheck
    cross_checker: str | None
    placed: int | None
    bounds: tuple[int, int] | None
    stats: dict[str, float] = field(compare=False)
    note: str

    def __bool__(self) -> bool:
        if self.verdict == "unknown":
            raise Unknown("the verdict is unknown, which is neither true nor false", self)
        return self.verdict == "sat"

    def __repr__(self) -> str:
        names = ("verdict", "board", "count", "placed", "engine", "cross_check", "note")
        values = ((name, getattr(self, name)) for name in names)
        return f"Result({', '.join(f'{k}={v!r}' for k, v in values if v or v == 0)})"

    def _repr_svg_(self) -> str | None:
        return self.board._repr_svg_() if self.board else None

    def _repr_html_(self) -> str | None:
        return self.board._repr_html_() if self.board else None


def result_of(raw: _core.RawResult, instance: Instance) -> Result:
    """Raises Unknown in place of returning that verdict."""
    verdict, board, count, engine, agreed, checker, placed, bounds, stats, stop, note, unsaved = raw
    result = Result(
        instance,
        _VERDICTS[verdict],
        Board._of_raw(board, instance) if board else None,
        int(count) if count else None,
        engine,
        _CROSS_CHECKS[agreed],
        checker,
        placed if placed >= 0 else None,
        bounds,
        stats,
        note and with_keywords(note),
    )
    if unsaved:
        warn(unsaved)
    if result.verdict == "unknown":
        raise error_of_status(stop, note, result)
    return result


def solve(instance: InstanceOrSize, **options: Any) -> Result:
    """Finds one solution, or proves that there is none. help(nqueens) lists the options.

    >>> result = nq.solve(8, amo="ladder")
    >>> result.verdict, len(result.board), result.engine, result.cross_check
    ('sat', 8, 'sat', 'agreed')
    >>> nq.solve(3).board is None
    True
    >>> nq.solve(8, dominating=True, place="min").placed
    5
    """
    instance = instance_of(instance, options)
    keep_to(SEARCHING, options)
    raw = call(options, _core.Context.solve, instance._handle, size=instance._n)
    return result_of(raw, instance)


def count(instance: InstanceOrSize, **options: Any) -> int:
    """The number of solutions.

    >>> nq.count(12), nq.count(8, fundamental=True)
    (14200, 12)
    """
    instance = instance_of(instance, options)
    keep_to(_COUNTING, options)
    raw = call(options, _core.Context.count, instance._handle, size=instance._n)
    total = result_of(raw, instance).count
    assert total is not None
    return total


def solutions(
    instance: InstanceOrSize, limit: int | None = None, **options: Any
) -> Generator[Board, None, None]:
    """Every solution in lexicographic order, or any `limit` of them.

    The search keeps a little ahead of the loop, and stops when the iterator is dropped or closed.
    A `timeout` counts from the first step, and includes the time that the loop takes.

    >>> list(nq.solutions(4))
    [Board([1, 3, 0, 2]), Board([2, 0, 3, 1])]
    """
    instance = instance_of(instance, options)
    keep_to(SEARCHING, options)
    most = 0 if limit is None else whole_number(limit, "limit", least=1)
    return _search(open_session(options), instance, most)


def _search(session: Session, instance: Instance, limit: int) -> Generator[Board, None, None]:
    is_plain = not instance._differences()
    with session.start(_core.Context.enumerate, instance._handle, limit) as task:
        is_done = False
        while not is_done:
            is_done = task.step()
            boards = session.context.take_boards(Board, instance.n)
            if not is_plain:
                for board in boards:
                    board.instance = instance
            if boards:
                task.progress.hide()
            yield from boards
    raw = task.value()
    session.close()
    result_of(raw, instance)


def explain(instance: InstanceOrSize, **options: Any) -> Instance:
    """Why there is no solution: a few of the givens, which have none already.

    Dropping any one of them gives a solution. If time or memory runs out before that is shown,
    there is a warning, and the explanation is the smallest found.

    >>> nq.explain(nq.Instance(4, queens=[(0, 0)], blocked=[(3, 3)]))
    Instance(4, queens=[(0, 0)])
    """
    instance = instance_of(instance, options)
    if solve(instance, **options):
        raise BadValue("the instance has a solution, so there is nothing to explain")
    handle, is_minimal = call(options, _core.Context.explain, instance._handle, size=instance.n)
    if not is_minimal:
        warn("time or memory ran out, so the explanation is only the smallest found")
    return Instance._of_handle(handle)


def weighting(instance: InstanceOrSize, **options: Any) -> dict[str, Any]:
    """Weights of the lines that prove that there is no solution. Unknown is raised if none do.

    The four lines through any free square weigh at least `bound` together, and all the lines weigh
    less than `queens` times that.

    >>> found = nq.weighting(nq.Instance(3, blocked=[(0, 0), (0, 1), (1, 0), (1, 1)]))
    >>> found["queens"], found["bound"], found["rows"], found["columns"]
    (3, 1, [0, 0, 1], [0, 0, 1])
    """
    items = [(True, instance_of(instance, options)._handle)]
    keep_to(keywords_in(), options)
    options |= {"engine": "weights", "format": "json"}
    found: dict[str, Any] = json.loads(call(options, _core.Context.write, items, None))
    return found


def certify(instance: InstanceOrSize, folder: Path, **options: Any) -> Result:
    """Writes all the solutions, and a proof that there are no more, to a new or empty folder.

    >>> nq.certify(6, "six").count
    4
    """
    instance = instance_of(instance, options)
    keep_to(keywords_in("encoding", "setting", "solver"), options)
    raw = call(options, _core.Context.certify, instance._handle, path_of(folder, "the folder"))
    return result_of(raw, instance)


def verify(folder: Path, **options: Any) -> Result:
    """Checks such a folder with no SAT solver. Raises Disagreement if it does not hold.

    >>> _ = nq.certify(5, "five")
    >>> result = nq.verify("five")
    >>> result.instance, result.count
    (Instance(5), 10)
    """
    keep_to(keywords_in(), options)
    raw, handle = call(options, _core.Context.verify, path_of(folder, "the folder"))
    return result_of(raw, Instance._of_handle(handle))
