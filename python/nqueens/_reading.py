"""Reading instances and boards from files and text."""

from __future__ import annotations

from typing import Any

from . import _core
from ._boards import Board, Instance, boards_of, instance_of
from ._options import FIELDS, READING, File, keep_to, source_of_file, source_of_text
from ._session import call


def read(file: File, **options: Any) -> Instance:
    """The instance in a file, in any form that the command reads. `file` may also be open.

    Options: input_format, base, diagonals, glyphs.

    >>> nq.Instance(8, queens=[(4, 1)]).write("one-queen.param")
    >>> nq.read("one-queen.param")
    Instance(8, queens=[(4, 1)])
    """
    return _read(source_of_file(file), options)


def parse(text: str | bytes, **options: Any) -> Instance:
    """As `read`, for the text itself.

    >>> nq.parse('{"n": 8, "queens": [[5, 2]]}')
    Instance(8, queens=[(4, 1)])
    """
    return _read(source_of_text(text), options)


def _read(source: _core.Source, options: dict[str, Any]) -> Instance:
    rules = {name: options.pop(name) for name in FIELDS if name in options}
    keep_to(READING, options)
    return instance_of(Instance._of_handle(call(options, _core.Context.read, source)), rules)


def read_instances(file: File, **options: Any) -> list[Instance]:
    """As `read`, for a file that holds several.

    >>> nq.write([nq.Instance(4), nq.Instance(5, toroidal=True)], "two.json")
    >>> nq.read_instances("two.json")
    [Instance(4), Instance(5, toroidal=True)]
    """
    keep_to(READING, options)
    found = call(options, _core.Context.read_instances, source_of_file(file))
    return [Instance._of_fields(fields) for fields in found]


def read_boards(file: File, **options: Any) -> list[Board]:
    """The boards in a file, such as a program's output. They need not be solutions.

    >>> import io
    >>> nq.read_boards(io.StringIO("2 4 1 3\\n3 1 4 2\\n"))
    [Board([1, 3, 0, 2]), Board([2, 0, 3, 1])]
    """
    keep_to(READING, options)
    return boards_of(call(options, _core.Context.read_boards, source_of_file(file)))
