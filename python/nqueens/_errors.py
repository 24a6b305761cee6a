"""The exceptions, and the library's failures as exceptions."""

import re
from typing import Any


class Error(Exception):
    """Whatever nqueens refuses or fails to do.

    For a bad value it is also a ValueError, for a wrong type a TypeError, and for a file that
    cannot be read or written an OSError. An unknown keyword is both of the first two.

    >>> nq.solve(8, amo="ladders")
    Traceback (most recent call last):
    nqueens.BadValue: `amo`: unknown encoding 'ladders'; did you mean 'ladder'?
    """


class BadValue(Error, ValueError):
    """A value, or the content of a file, that makes no sense or is past a limit."""


class BadType(Error, TypeError):
    """An argument of the wrong type."""


class BadKeyword(BadValue, BadType):
    """A keyword that is no option."""


class FileError(Error, OSError):
    """A read or a write failed."""


class Unknown(Error):
    """Time or memory ran out, or the solver gave up. It does not mean "no solution".

    `result` is the Result so far, or None if the work had not reached a search.

    >>> try:
    ...     nq.count(24, timeout=0.01)
    ... except nq.Unknown as unknown:
    ...     print(unknown.result.verdict)
    unknown
    """

    def __init__(self, message: str, result: Any = None) -> None:
        super().__init__(message)
        self.result = result


class Disagreement(Unknown):
    """Two opinions differ, a board fails the checker, or a certificate does not hold.

    With an encoder of your own, `audit` finds the cause. `result` is the Result or the Comparison.
    """


# By nq_status. The statuses that are missing here stop the work, and leave the answer unknown.
_KINDS: dict[int, type[Error]] = {
    1: BadValue,
    2: BadValue,
    3: BadValue,
    4: FileError,
    5: FileError,
}
_DISAGREEMENT = 10

# The flags whose keyword is not just the flag with _ for -.
_KEYWORDS = {"queens": "place", "place": "queens", "block": "blocked", "leap": "leaps"}

# Python has no `piece`.
_PHRASES = {"--piece amazon": "leaps=[(1, 2)]", ", --piece": ""}

# What is quoted, and the command in brackets after a name, is the user's own text.
_USERS_TEXT = r"(?<!\w)'[^']*'(?: \([^)]*\))?"
_FLAG = re.compile("|".join([_USERS_TEXT, *_PHRASES, r"(?<![\w/.-])--(?:set )?([a-z][a-z-]*)"]))


def with_keywords(message: str) -> str:
    """The library's message, with each flag of the command named by its keyword."""

    def keyword(match: re.Match[str]) -> str:
        flag = match[1]
        if not flag:
            return _PHRASES.get(match[0], match[0])
        return f"`{_KEYWORDS.get(flag, flag.replace('-', '_'))}`"

    return _FLAG.sub(keyword, message)


def error_of_status(status: int, message: str, result: object = None) -> Error:
    message = with_keywords(message)
    if status == _DISAGREEMENT:
        return Disagreement(message, result)
    if result is None and status in _KINDS:
        return _KINDS[status](message)
    return Unknown(message, result)
