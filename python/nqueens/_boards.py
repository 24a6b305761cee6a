"""Instances and boards: making, checking and writing them."""

from __future__ import annotations

import array
import html
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias

from . import _core
from ._errors import BadKeyword, BadType, BadValue, Error
from ._notebook import image
from ._options import (
    FIELDS,
    OPTIONS,
    WRITING,
    Path,
    keep_to,
    keywords_in,
    path_of,
    text_of,
    unknown_keyword,
    whole_number,
)
from ._session import call

Pairs: TypeAlias = Iterable[Sequence[int]]

# Options that shape an instance while it is read or made, and would be ignored later.
_TOO_LATE = {"min_free", *(key for key, option in OPTIONS.items() if option.group == "instance")}
_OF_INSTANCES = _TOO_LATE.union(FIELDS)
_LARGEST_INT = 2**31 - 1


class _Writable:
    """What instances and boards share: the formats of the command."""

    __slots__ = ()

    def to_text(self, format: str | None = None, **options: Any) -> str:
        """The text in one of `nq.choices("format")`. Text counts rows and columns from 1.

        >>> nq.Board([1, 3, 0, 2]).to_text("algebraic")
        'b4 d3 a2 c1\\n'
        """
        return _write([self], None, {"format": format, **options})

    def write(self, path: Path, **options: Any) -> None:
        """Writes a file, as `format` or else its name says: .json, .param, .svg and more.

        >>> nq.Instance(8, queens=[(4, 1)]).write("one-queen.param")
        """
        _write([self], path_of(path), options)

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_text("svg")
        except Error:  # It is too large to draw, and the notebook falls back on repr.
            return None

    def _repr_html_(self) -> str | None:
        svg = self._repr_svg_()
        return svg and image(svg, "A board")


def _marks_of(regions: Any) -> tuple[int, bytes]:
    """The size, and an int for each square. Letters and small numbers keep their names."""
    if isinstance(regions, str):
        regions = regions.split()
    try:
        rows = [list(row) for row in regions]
        marks = list(dict.fromkeys(mark for row in rows for mark in row))
    except TypeError:
        raise BadType(
            f"regions: expected rows of marks, such as ['AB', 'AB'], not {regions!r:.80}"
        ) from None
    if any(len(row) != len(rows) for row in rows):
        raise BadValue(f"regions: each of the {len(rows)} rows needs {len(rows)} marks")
    if all(isinstance(mark, str) and len(mark) == 1 for mark in marks):
        numbers = {mark: ord(mark) for mark in marks}
    elif all(isinstance(mark, int) and 0 <= mark <= len(rows) for mark in marks):
        numbers = {mark: mark for mark in marks}
    else:
        numbers = {mark: number for number, mark in enumerate(marks, 1)}
    return len(rows), array.array("i", [numbers[mark] for row in rows for mark in row]).tobytes()


class Instance(_Writable):
    """A problem to solve: a size, its givens and its rules. It never changes.

    queens      given queens, each as (row, column), from 0
    blocked     squares where no queen may stand
    excluded    diagonals where none may: ("rising", row + column), or
                ("falling", row - column + n - 1)
    toroidal    attacks wrap around the edges
    leaps       further attacks, as (rows, columns); [(1, 2)] makes amazons
    regions     the rows of a region puzzle, as strings or lists of marks; n may then be left out
    place       how many queens stand on the board: a number, "max" or "min"; None for n
    dominating  every square holds a queen or is attacked

    Wherever an instance is wanted, a size will do, and these keywords may stand beside it.

    >>> nauck = nq.Instance(8, queens=[(4, 1), (3, 3)])
    >>> nq.count(nauck), nq.count(5, toroidal=True)
    (2, 10)
    """

    __slots__ = ("_handle", "_known_fields", "_known_key", "_n")
    _handle: _core.Handle
    _known_fields: tuple[Any, ...] | None
    _known_key: tuple[Hashable, ...] | None
    _n: int

    def __new__(
        cls,
        n: SupportsIndex | None = None,
        queens: Pairs = (),
        blocked: Pairs = (),
        excluded: Iterable[tuple[str, int]] = (),
        toroidal: bool = False,
        leaps: Pairs = (),
        regions: Iterable[Iterable[Hashable]] | None = None,
        place: int | Literal["max", "min"] | None = None,
        dominating: bool = False,
        **unknown: object,
    ) -> Instance:
        if unknown:
            raise unknown_keyword(next(iter(unknown)), FIELDS)
        marks = None
        if regions is not None:
            rows, marks = _marks_of(regions)
            n = rows if n is None else n
        return cls._of_handle(
            _core.instance(n, queens, blocked, excluded, toroidal, leaps, marks, place, dominating)
        )

    @classmethod
    def _of_handle(cls, handle: _core.Handle) -> Instance:
        self = object.__new__(cls)
        self._handle = handle
        self._n = _core.size(handle)
        self._known_fields = self._known_key = None
        return self

    @classmethod
    def _of_fields(cls, fields: _core.Fields) -> Instance:
        return cls(*fields)

    def _fields(self) -> tuple[Any, ...]:
        if self._known_fields is None:
            fields = _core.fields(self._handle)
            regions = tuple(tuple(row) for row in fields[6]) if fields[6] else None
            self._known_fields = (*fields[:6], regions, *fields[7:])
        return self._known_fields

    def _differences(self) -> dict[str, Any]:
        """The fields that the empty board does not have."""
        fields = zip(FIELDS, self._fields()[1:], strict=True)
        return {name: value for name, value in fields if value or type(value) is int}

    def _key(self) -> tuple[Hashable, ...]:
        """Givens are the same in any order."""
        if self._known_key is None:
            self._known_key = tuple(
                frozenset(field) if isinstance(field, list) else field for field in self._fields()
            )
        return self._known_key

    @property
    def n(self) -> int:
        return self._n

    @property
    def queens(self) -> list[tuple[int, int]]:
        return list(self._fields()[1])

    @property
    def blocked(self) -> list[tuple[int, int]]:
        return list(self._fields()[2])

    @property
    def excluded(self) -> list[tuple[str, int]]:
        return list(self._fields()[3])

    @property
    def toroidal(self) -> bool:
        return bool(self._fields()[4])

    @property
    def leaps(self) -> list[tuple[int, int]]:
        return list(self._fields()[5])

    @property
    def regions(self) -> tuple[tuple[int, ...], ...] | None:
        """Each square's region, numbered from 0 in the order in which they appear."""
        regions: tuple[tuple[int, ...], ...] | None = self._fields()[6]
        return regions

    @property
    def place(self) -> int | Literal["max", "min"] | None:
        place: int | Literal["max", "min"] | None = self._fields()[7]
        return place

    @property
    def dominating(self) -> bool:
        return bool(self._fields()[8])

    def replace(self, **changes: Any) -> Instance:
        """A copy with other values for those fields.

        >>> nq.Instance(7, queens=[(0, 0)]).replace(toroidal=True)
        Instance(7, queens=[(0, 0)], toroidal=True)
        """
        fields: dict[str, Any] = {"n": self._n, **self._differences(), **changes}
        return Instance(**fields)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Instance):
            return NotImplemented
        return self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._fields()

    def __repr__(self) -> str:
        keywords = "".join(f", {name}={value!r}" for name, value in self._differences().items())
        return f"Instance({self._n}{keywords})"


InstanceOrSize: TypeAlias = Instance | SupportsIndex


def instance_of(value: object, keywords: dict[str, Any]) -> Instance:
    """What a caller means by an instance or a size. It uses up an instance's keywords."""
    if isinstance(value, Instance):
        instance = value
    elif hasattr(value, "__index__"):
        instance = Instance(value)
    else:
        advice = "; nq.read reads a file" if isinstance(value, str | PathLike) else ""
        raise BadType(f"expected an Instance or a size, not {value!r:.80}{advice}")
    if _OF_INSTANCES.isdisjoint(keywords):
        return instance
    if late := _TOO_LATE.intersection(keywords):
        raise BadKeyword(
            f"{min(late)!r} is for reading or generating an instance, not for using it"
        )
    changes = {name: keywords.pop(name) for name in FIELDS if name in keywords}
    for name in changes.keys() & {"queens", "blocked", "excluded", "leaps"}:
        if earlier := getattr(instance, name):  # They add to the instance's own, as flags do.
            changes[name] = earlier + getattr(instance.replace(**{name: changes[name]}), name)
    return instance.replace(**changes)


class Board(_Writable, tuple[int | None, ...]):
    """A board as a sequence: the column of each row's queen, from 0, or None for an empty row.

    It equals a list or a tuple of the same columns. `instance` is what it was found for, or None;
    a picture shows its givens, and `check` goes by it.

    >>> board = nq.Board([1, 3, 0, 2])
    >>> board[0], board.queens[:2]
    (1, [(0, 1), (1, 3)])
    >>> print(board)
    . Q . .
    . . . Q
    Q . . .
    . . Q .
    """

    instance: Instance | None = None
    _surplus: Sequence[tuple[int, int]] = ()  # queens that share a row with the one in the tuple

    def __new__(cls, columns: Iterable[int | None]) -> Board:
        return cls._of_raw(_core.board(_queens_of(columns)), None)

    @classmethod
    def _of_raw(cls, raw: _core.RawBoard, instance: Instance | None) -> Board:
        self = tuple.__new__(cls, raw[0])
        if instance is not None:
            self.instance = instance
        if raw[1]:
            self._surplus = raw[1]
        return self

    @property
    def n(self) -> int:
        return len(self)

    @property
    def queens(self) -> list[tuple[int, int]]:
        """Each queen as (row, column). A board that is no solution may have several in a row."""
        first = [(row, column) for row, column in enumerate(self) if column is not None]
        return sorted([*first, *self._surplus])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple | list):
            return NotImplemented
        if self._surplus or getattr(other, "_surplus", None):
            return isinstance(other, Board) and (self.n, self.queens) == (other.n, other.queens)
        return tuple.__eq__(self, other if isinstance(other, tuple) else tuple(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple(self.queens)) if self._surplus else tuple.__hash__(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (tuple(self),), self.__dict__ or None

    def __repr__(self) -> str:
        more = f" with more queens at {list(self._surplus)}" if self._surplus else ""
        return f"Board({list(self)}){more}"

    def __str__(self) -> str:
        return self.to_text().rstrip("\n")


def _queens_of(board: object) -> _core.Queens:
    if isinstance(board, Board) and board._surplus:
        return Instance(board.n, queens=board.queens)._handle
    if isinstance(board, str | bytes | Mapping | Set) or not isinstance(board, Iterable):
        raise BadType(f"expected a board, such as [1, 3, 0, 2], not {board!r:.80}")
    return tuple(board)


def boards_of(raw: _core.RawBoards, instance: Instance | None = None) -> list[Board]:
    return [
        Board._of_raw(board, Instance._of_fields(stated) if stated else instance)
        for board, stated in raw
    ]


@dataclass(frozen=True)
class Check:
    """True if the board is a solution. Otherwise `flaw` says why not, counting from 1."""

    board: Board
    flaw: str | None

    def __bool__(self) -> bool:
        return self.flaw is None

    def __repr__(self) -> str:
        return f"Check(flaw={self.flaw!r})"

    def _repr_html_(self) -> str:
        verdict = f"No solution: {self.flaw}" if self.flaw else "A solution"
        return f"{self.board._repr_html_() or ''}<p>{html.escape(verdict)}</p>"


def check(
    board: Iterable[int | None], instance: InstanceOrSize | None = None, **rules: Any
) -> Check:
    """Whether a board is a solution of the instance: by default its own, or the empty board.

    Under place="max" or "min" any number of queens passes.

    >>> bool(nq.check([1, 3, 0, 2]))
    True
    >>> nq.check([0, 1, 2, 3]).flaw
    'the queens at 1,1 and 2,2 attack each other along a diagonal'
    """
    checked = Board._of_raw(_core.board(_queens_of(board)), None)
    if instance is None:
        instance = (board.instance if isinstance(board, Board) else None) or checked.n
    checked.instance = instance_of(instance, rules)
    if rules:
        raise unknown_keyword(next(iter(rules)), FIELDS)
    return Check(checked, _core.flaw(_queens_of(checked), checked.instance._handle))


def write(things: Iterable[Instance | Sequence[int | None]], path: Path, **options: Any) -> None:
    """Writes several boards or instances to one file, as `format` or else its name says.

    >>> nq.write(nq.solutions(6), "six.svg")
    """
    if isinstance(things, Board | Instance):
        things = [things]
    if not isinstance(things, Iterable):
        raise BadType(f"expected boards or instances, not {things!r:.80}")
    _write(things, path_of(path), options)


def _write(things: Iterable[object], target: bytes | None, options: dict[str, Any]) -> str:
    keep_to(WRITING, options)
    items: list[tuple[_core.Queens | None, _core.Handle | None]] = []
    for thing in things:
        if isinstance(thing, Instance):
            items.append((None, thing._handle))
        else:
            instance = thing.instance if isinstance(thing, Board) else None
            items.append((_queens_of(thing), instance._handle if instance else None))
    return call(options, _core.Context.write, items, target)


def generate(kind: str, n: SupportsIndex, count: int, **options: Any) -> Instance:
    """A random instance with `count` givens. A seed gives the same one in every release.

    The kind is "completion", "blocked" or "diagonals". Options: seed, min_free.

    >>> len(nq.generate("diagonals", 30, count=29, min_free=4, seed=1).excluded)
    29
    """
    keep_to(keywords_in("min_free"), options)
    size = whole_number(n, "the size", least=1, most=_LARGEST_INT)
    arguments = text_of(kind, "the kind", "choice"), size, whole_number(count, "count")
    return Instance._of_handle(call(options, _core.Context.generate, *arguments, size=size))
