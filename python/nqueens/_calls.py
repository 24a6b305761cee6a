"""Lets the program of a comparison call functions that live in this process.

The program takes a user's code as a command. For a function that is bin/nqueens-python-call, which
writes a line to the pipe `requests`, waits for a line on a pipe of its own, and prints the file
that was left for it. So a function needs neither a source file nor pickling.
"""

import contextlib
import functools
import hashlib
import os
import select
import threading
import types
from collections.abc import Iterator
from pathlib import Path

from . import _core
from ._errors import FileError
from ._formulas import dimacs_lines
from ._functions import Function
from ._reading import read
from ._session import TICK_SECONDS


class _Abandoned(BaseException):
    """Ends a function whose run is over, so that it cannot use up the time of the next run."""


def _parts_of(value: object, seen: set[int]) -> Iterator[str]:
    """What a function does, as far as its code and the plain values that it uses show it."""
    if isinstance(value, str | bytes | int | float):
        yield repr(value)
    if id(value) in seen:
        return
    parts: list[object] = []
    if isinstance(value, tuple):
        parts = list(value)
    elif isinstance(value, functools.partial):
        parts = [value.func, value.args, *value.keywords.items()]
    elif isinstance(value, types.CodeType):
        parts = [value.co_code, value.co_names, value.co_consts]
    elif isinstance(value, types.FunctionType):
        seen.add(id(value))
        parts = [value.__code__, value.__defaults__, *(value.__kwdefaults__ or {}).items()]
        for cell in value.__closure__ or ():
            with contextlib.suppress(ValueError):  # The cell is empty.
                parts.append(cell.cell_contents)
        parts += [value.__globals__.get(name) for name in _names_in(value.__code__)]
    elif isinstance(value, types.MethodType):
        parts = [value.__func__, *getattr(value.__self__, "__dict__", {}).items()]
    elif callable(value) and not isinstance(value, type | types.BuiltinFunctionType):
        seen.add(id(value))
        parts = [type(value).__call__, *getattr(value, "__dict__", {}).items()]
    for part in parts:
        yield from _parts_of(part, seen)


def _names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names_in(constant)


def _is_running(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True


class Calls:
    """The functions of one comparison, and the folder through which they are called."""

    def __init__(self, folder: Path) -> None:
        self.functions: dict[str, Function] = {}
        self.environment = {"NQUEENS_PYTHON_CALLS": str(folder)}
        self._folder = folder
        self._unread = b""
        self._answered: set[int] = set()
        os.mkfifo(folder / "requests")
        self._requests = os.open(folder / "requests", os.O_RDWR)

    def close(self) -> None:
        os.close(self._requests)

    def command_for(self, function: Function) -> str:
        """NAME=COMMAND. The results record it, so that it shows if an encoder has been edited.

        For an encoding, the program records a hash of the clauses themselves.
        """
        self.functions[function.name] = function
        command = f"{function.name}=nqueens-python-call {function.name}"
        if not function.role.takes_instance:
            return f"{command} -"
        code = "\n".join(_parts_of(function.function, set()))
        return f"{command} {hashlib.sha256(code.encode()).hexdigest()[:16]} {{instance}}"

    def serve(self) -> None:
        """Waits at most a tick for requests, and answers them."""
        poll = select.poll()
        poll.register(self._requests, select.POLLIN)
        if not poll.poll(TICK_SECONDS * 1000):
            return
        *lines, self._unread = (self._unread + os.read(self._requests, 1 << 16)).split(b"\n")
        for line in lines:
            caller, name, _, arguments = os.fsdecode(line).split(" ", 3)
            self._answered.add(int(caller))
            with contextlib.suppress(_Abandoned):
                self._answer(int(caller), self.functions[name], arguments)
        for finished in [process for process in self._answered if not _is_running(process)]:
            self._answered.remove(finished)
            for ending in ("", ".cnf"):
                (self._folder / f"{finished}{ending}").unlink(missing_ok=True)

    def _answer(self, caller: int, function: Function, words: str) -> None:
        """The words are the path of an instance, or the number of inputs and perhaps a bound."""
        arguments: list[object]
        if function.role.takes_instance:
            try:
                instance = read(words)
            except FileError:  # Its run is over.
                return
            variables, arguments = instance.n**2, [_core.fields(instance._handle)]
        else:
            variables, *bound = map(int, words.split())
            arguments = [list(range(1, variables + 1)), *bound]
        with _only_while_running(caller):
            packed, variables = function.answer(variables, *arguments)
            clauses = dimacs_lines(packed)
        count = clauses.count("\n")
        (self._folder / f"{caller}.cnf").write_text(f"p cnf {variables} {count}\n{clauses}")
        pipe = os.open(self._folder / str(caller), os.O_RDWR)
        os.write(pipe, b"\n")
        os.close(pipe)


@contextlib.contextmanager
def _only_while_running(process: int) -> Iterator[None]:
    """Raises _Abandoned in the body once the process has gone."""
    thread = threading.get_ident()
    is_over = threading.Event()

    def watch() -> None:
        while not is_over.wait(TICK_SECONDS):
            if not _is_running(process):
                _core.abandon(thread, _Abandoned)
                return

    watcher = threading.Thread(target=watch, name="nqueens", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        is_over.set()
        watcher.join()
        _core.abandon(thread, None)
