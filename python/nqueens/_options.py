"""Keywords and other arguments, as the library takes them. The options come from its table."""

import difflib
import functools
import numbers
import operator
import os
import textwrap
from collections.abc import Collection, Mapping
from typing import IO, Any, NamedTuple, TypeAlias

from . import _core
from ._errors import BadKeyword, BadType, BadValue, with_keywords

Path: TypeAlias = str | os.PathLike[str]
File: TypeAlias = Path | IO[str] | IO[bytes]

# The arguments of Instance after the size, in their order.
FIELDS = ("queens", "blocked", "excluded", "toroidal", "leaps", "regions", "place", "dominating")

LARGEST_NUMBER = 2**64 - 1
MOST_LISTED = 20  # keywords in a message


class Option(NamedTuple):
    name: str
    kind: str
    group: str
    summary: str
    rivals: list[str]

    @property
    def keyword(self) -> str:
        return self.name.replace("-", "_")


OPTIONS = {option.keyword: option for option in map(Option._make, _core.OPTIONS)}


def unknown_keyword(keyword: str, known: Collection[str]) -> BadKeyword:
    nearest = difflib.get_close_matches(keyword, known, n=1, cutoff=0.7)
    if nearest:
        advice = f"did you mean {nearest[0]!r}?"
    elif len(known) > MOST_LISTED:
        advice = "help(nqueens) lists them"
    else:
        advice = f"choose from {', '.join(known)}"
    return BadKeyword(f"unknown keyword {keyword!r}; {advice}")


@functools.cache
def keywords_in(*names: str) -> frozenset[str]:
    """The options with these keywords or in these groups, and those that every function takes."""
    wanted = {*names, "resources"}
    found = (key for key, option in OPTIONS.items() if key in wanted or option.group in wanted)
    return frozenset([*found, "progress"])


_OF_FORMULAS = ("encoding", "setting", "fundamental", "scramble", "textbook")

SEARCHING = keywords_in(*_OF_FORMULAS, "engine", "solver") - {"cubes", "projection"}
ENCODING = keywords_in(*_OF_FORMULAS, "format", "comments") - {"split", "restart", "kernel"}
READING = keywords_in("instance", "glyphs")
WRITING = keywords_in("format", "glyphs")


def keep_to(useful: frozenset[str], options: Mapping[str, object]) -> None:
    """The library passes over an option that a call has no use for, so that is refused here."""
    if useful.issuperset(options):
        return
    for keyword in sorted(options.keys() - useful):
        if keyword in FIELDS:
            raise BadKeyword(f"{keyword!r} belongs to an instance, and has no use here")
        if keyword not in OPTIONS:
            raise unknown_keyword(keyword, [*sorted(useful), *FIELDS])
        if options[keyword] is not None:
            raise BadKeyword(f"{keyword!r} does not apply to this function")


def encoded(text: str, what: str) -> bytes:
    try:
        if "\0" not in text:
            return os.fsencode(text)
    except UnicodeEncodeError:
        pass
    raise BadValue(f"{what}: {text!r:.80} has a character that no name or option can hold")


def text_of(value: object, what: str, kind: str | None = None) -> bytes:
    """The value as it would be typed. `kind` is that of the option, where it is known."""
    if isinstance(value, str):
        return encoded(value, what)
    if isinstance(value, bool):
        if kind in ("switch", None):
            return b"on" if value else b"off"
    elif isinstance(value, int | numbers.Integral):
        if kind in ("number", "seconds", "bytes", None):
            return b"%d" % whole_number(value, what, least=-LARGEST_NUMBER)
    elif isinstance(value, float | numbers.Real):
        if kind in ("seconds", None):
            return (b"%.12f" % float(value)).rstrip(b"0").rstrip(b".")
    elif isinstance(value, os.PathLike):
        return path_of(value, what)
    wanted = {
        "switch": "True or False",
        "number": "an int",
        "seconds": "a number of seconds",
        "bytes": "an int, or a size such as '4G'",
        None: "a str or a number",
    }
    raise BadType(f"{what}: expected {wanted.get(kind, 'a str')}, not {value!r:.80}")


def whole_number(value: Any, what: str, least: int = 0, most: int = LARGEST_NUMBER) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise BadType(f"{what}: expected an int, not {value!r:.80}")
    number = operator.index(value)
    if number < least:
        raise BadValue(f"{what} must be at least {least}")
    if number > most:
        raise BadValue(f"{what} must be at most {most}")
    return number


def path_of(path: object, what: str = "the path") -> bytes:
    if not isinstance(path, str | bytes | os.PathLike):
        raise BadType(f"{what}: expected a path, not {path!r:.80}")
    return encoded(os.fsdecode(path), what)


def source_of_text(text: object, name: str = "the text") -> tuple[bytes, bytes]:
    if isinstance(text, str):
        text = text.encode(errors="replace")
    if not isinstance(text, bytes):
        raise BadType(f"{name}: expected a str or bytes, not {text!r:.80}")
    return encoded(name, "the name"), text


def source_of_file(file: object) -> tuple[bytes, bytes | None]:
    """A path, or an open file."""
    read = getattr(file, "read", None)
    if callable(read):
        return source_of_text(read(), str(getattr(file, "name", "the file")))
    if isinstance(file, str) and "\n" in file:
        raise BadValue(f"expected a path, not the text {file!r:.40}; wrap it in io.StringIO")
    return path_of(file), None


def choices(option: str) -> dict[str, str]:
    """The names that an option takes, each with a line on what it is.

    >>> list(nq.choices("amo"))[:3]
    ['pairwise', 'sequential', 'ladder']
    """
    if not isinstance(option, str):
        raise BadType(f"expected the name of an option, not {option!r:.80}")
    if option not in OPTIONS:
        raise unknown_keyword(option, OPTIONS)
    return dict(_core.Context().choices(OPTIONS[option].name))


def describe_options() -> str:
    """The table, for help(nqueens)."""
    return "\n".join(
        textwrap.fill(
            with_keywords(option.summary),
            width=92,
            initial_indent=f"    {option.keyword:<20} ",
            subsequent_indent=" " * 25,
        )
        for option in OPTIONS.values()
    )
