"""One use of the library: a context with the caller's options, and calls that Ctrl-C can stop.

A call runs on a thread of its own. The caller's thread waits in Python, where it sees signals,
shows progress, and runs the user's functions when the library asks for them. So those run one at
a time, and their exceptions need no carrying.

A thread costs more than a small board takes. So a call that may be repeated is first tried in
place, for a few milliseconds, unless the last of its kind was slow.
"""

import atexit
import collections
import contextlib
import functools
import os
import queue
import sys
import threading
import warnings
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any, Generic, TypeVar

from . import _core
from ._errors import BadType, BadValue, Error, with_keywords
from ._functions import ROLE_OF_KEYWORD, ROLES, Answer, Function, name_for, names_taken
from ._options import OPTIONS, text_of
from ._progress import Progress

T = TypeVar("T")

TICK_SECONDS = 0.05  # how often a waiting thread looks up
STOP_SECONDS = 0.5  # how long Ctrl-C waits for the library, which then winds up unwatched
QUICK_SECONDS = 0.005  # the most that a try in place can waste
LARGEST_QUICK_BOARD = 32  # up to here, the library looks at its clock well within that time

_QUICK_TIMEOUT = text_of(QUICK_SECONDS, "timeout")

# Options that start a program or name a file, with which a call must not be made twice.
_OUTWARD = {"solver"} | {
    keyword
    for keyword, option in OPTIONS.items()
    if option.kind in ("command", "named command", "input", "output")
}

_idle_sessions: list["Session"] = []  # a new context costs more than a small board, too
_slow_methods: set[object] = set()
_running: set["Task[Any]"] = set()


def warn(message: str) -> None:
    """A warning that points at the user's line."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(with_keywords(message), RuntimeWarning, stacklevel=level)


class _Requests:
    """Calls of the user's functions, on their way from the library's threads to the caller's."""

    def __init__(self) -> None:
        self.is_closed = False
        self._waiting: collections.deque[tuple[Callable[[], Answer], queue.SimpleQueue[Answer]]]
        self._waiting = collections.deque()

    def relay(
        self, function: Function, context: _core.Context, variables: int, arguments: tuple[Any]
    ) -> Answer | None:
        reply: queue.SimpleQueue[Answer] = queue.SimpleQueue()
        self._waiting.append((lambda: function.answer(variables, *arguments), reply))
        context.wake()
        while not self.is_closed:
            with contextlib.suppress(queue.Empty):
                return reply.get(timeout=TICK_SECONDS)
        return None

    def serve(self) -> None:
        for _ in range(len(self._waiting)):
            call, reply = self._waiting.popleft()
            reply.put(call())


class Session:
    """A context with some keywords set; open_session gives one. After a failure it is dropped."""

    def __init__(self) -> None:
        self.context = _core.Context()
        self.progress: Any = None
        self.requests: _Requests | None = None
        self.keywords: Mapping[str, Any] = {}
        self.types: tuple[type, ...] = ()  # of their values, since 1 == 1.0 == True
        self._timeout: Any = None
        self._names: list[str] = []  # of the options that are set
        self._is_inward = True  # it reaches no program, file or function
        self._may_hurry = True
        self._is_hurried = False  # the context has the short time limit in place of the user's

    def configure(self, keywords: Mapping[str, Any], types: tuple[type, ...]) -> None:
        for name in self._names:
            self.context.set(name, None)
        self._names.clear()
        self.progress = self._timeout = None
        self.keywords, self.types = dict(keywords), types
        if not _OUTWARD.isdisjoint(keywords):
            keywords = self._with_commands_first(keywords)
        for keyword, value in keywords.items():
            self._set(keyword, value, keywords)
        timeout = self._timeout
        has_time = timeout is None or (isinstance(timeout, int | float) and timeout > QUICK_SECONDS)
        self._may_hurry = self._is_inward and has_time

    def _with_commands_first(self, keywords: Mapping[str, Any]) -> Mapping[str, Any]:
        """Other keywords can then name a command's encoding. If none does, it is the one used."""
        self._is_inward = False
        first = {}
        for role in ROLES:
            definition = keywords.get(role.command)
            if isinstance(definition, str) and role.command != role.name:
                first[role.command] = definition
                name = definition.partition("=")[0]
                if not any(keywords.get(keyword) == name for keyword in role.keywords):
                    first[role.name] = name
        return first | {key: value for key, value in keywords.items() if value is not None}

    def _set(self, keyword: str, value: Any, keywords: Mapping[str, Any]) -> None:
        if keyword == "progress":
            Progress(value)
            self.progress = value
            return
        if value is None:
            return
        option = OPTIONS[keyword]
        for rival in option.rivals:
            if keywords.get(rival.replace("-", "_")) is not None:
                raise BadValue(with_keywords(f"give --{option.name} or --{rival}, not both"))
        if keyword in ROLE_OF_KEYWORD and not isinstance(value, str):
            if not callable(value):
                raise BadType(f"{keyword}: expected a str or a function, not {value!r:.80}")
            value = self.register(keyword, value)
        self.context.set(option.name, text_of(value, keyword, option.kind))
        if keyword == "timeout":  # Each call sets it anew.
            self._timeout, self._is_hurried = value, False
        else:
            self._names.append(option.name)

    def register(self, keyword: str, function: Callable[..., object]) -> str:
        """Gives the name by which the library knows the function from then on."""
        role = ROLE_OF_KEYWORD[keyword]
        self._is_inward = self._may_hurry = False
        self.requests = self.requests or _Requests()
        name = name_for(function, names_taken(self.context, role))
        relay = functools.partial(self.requests.relay, Function(role, name, function))
        self.context.register(role.name, name, relay)
        return name

    def run(self, method: Callable[..., T], *arguments: object, size: int | None = None) -> T:
        """Calls a method of the context. Give the board's size if it only computes a value."""
        is_small = size is not None and size <= LARGEST_QUICK_BOARD
        if is_small and self._may_hurry and method not in _slow_methods:
            if not self._is_hurried:
                self.context.set("timeout", _QUICK_TIMEOUT)
                self._is_hurried = True
            late = monotonic() + QUICK_SECONDS
            try:
                value = method(self.context, *arguments)
                if monotonic() < late:
                    return value
            except Error:
                if monotonic() < late:
                    raise
            self.context.finish()
        with self.start(method, *arguments) as task:
            while not task.step():
                pass
        (_slow_methods.add if task.seconds > QUICK_SECONDS / 2 else _slow_methods.discard)(method)
        return task.value()

    def start(self, method: Callable[..., T], *arguments: object) -> "Task[T]":
        timeout = self._timeout
        self.context.set("timeout", None if timeout is None else text_of(timeout, "timeout"))
        self._is_hurried = False
        return Task(self, functools.partial(method, self.context, *arguments))

    def close(self) -> None:
        """Call it only when all went well."""
        remarks = self.context.finish()
        if self._is_inward:
            _idle_sessions.append(self)
        if remarks:
            for remark in remarks.splitlines():
                warn(remark)


def open_session(keywords: Mapping[str, Any]) -> Session:
    """In a loop, the last session mostly has the same keywords already."""
    try:
        session = _idle_sessions.pop()
    except IndexError:
        session = Session()
    types = tuple(map(type, keywords.values()))
    if types != session.types or keywords != session.keywords:
        session.configure(keywords, types)
    return session


def call(
    keywords: Mapping[str, Any],
    method: Callable[..., T],
    *arguments: object,
    size: int | None = None,
) -> T:
    """A session of one call."""
    session = open_session(keywords)
    value = session.run(method, *arguments, size=size)
    session.close()
    return value


class Task(Generic[T]):
    """A call on a thread of its own. Leaving the `with` stops it."""

    def __init__(self, session: Session, work: Callable[[], T]) -> None:
        self.progress = Progress(session.progress)
        self.seconds = 0.0
        self._context = session.context
        self._requests = session.requests
        self._work = work
        self._values: list[T] = []
        self._failures: list[BaseException] = []
        self._is_done = threading.Event()

    def _run(self) -> None:
        start = monotonic()
        try:
            self._values.append(self._work())
        except BaseException as failure:
            self._failures.append(failure)
        self.seconds = monotonic() - start
        _running.discard(self)
        self._is_done.set()
        self._context.wake()

    def __enter__(self) -> "Task[T]":
        _running.add(self)
        try:
            threading.Thread(target=self._run, name="nqueens", daemon=True).start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self.progress.hide()

    def step(self) -> bool:
        """Waits for news, at most a tick, and says whether the call has ended."""
        self._context.wait(TICK_SECONDS)
        if self._is_done.is_set():
            return True
        if self._requests:
            self._requests.serve()
        self.progress.update(*self._context.progress())
        return False

    def stop(self) -> None:
        if self not in _running:
            return
        self._context.interrupt()
        if self._requests:
            self._requests.is_closed = True
        self._is_done.wait(STOP_SECONDS)

    def value(self) -> T:
        if self._failures:
            raise self._failures.pop()
        return self._values.pop()


@atexit.register
def _stop_all() -> None:
    """An iterator that was left unfinished still has its search, and perhaps a solver's process."""
    for task in list(_running):
        task.stop()
    _running.clear()


os.register_at_fork(after_in_child=_running.clear)
