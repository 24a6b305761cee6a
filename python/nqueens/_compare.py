"""Comparisons and their reports. The program makes both; this turns keywords into its flags."""

from __future__ import annotations

import contextlib
import json
import math
import os
import pathlib
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any, SupportsIndex, TypeAlias

from . import _core
from ._boards import Instance, InstanceOrSize, instance_of
from ._calls import Calls
from ._errors import BadKeyword, BadType, BadValue, Disagreement, Error, Unknown, with_keywords
from ._functions import ROLE_OF_KEYWORD, Function, name_for, names_taken
from ._notebook import framed, image
from ._options import FIELDS, OPTIONS, Path, path_of, text_of, whole_number
from ._program import FOLDER, PROGRAM
from ._progress import Progress, Wish
from ._session import STOP_SECONDS, warn

Subject: TypeAlias = InstanceOrSize | Path

# The program's exit statuses.
_DONE, _UNKNOWN, _DISAGREED = 0, 3, 4

# Keywords of `compare` that shape its reports, and so are kept for the later ones.
_OF_REPORTS = ("metric", "x", "rows", "columns", "baseline", "against", "details", "where")


def _text(value: object, keyword: str) -> str:
    return os.fsdecode(text_of(value, keyword))


def _file_name(path: object) -> str:
    """Such that the program takes it for neither a size nor a standard stream."""
    return os.path.join(".", os.fsdecode(path_of(path)))


def _values_of(value: object, keyword: str) -> list[object]:
    """A keyword takes one value or several. A dict gives them names."""
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return [value]
    values = list(value)
    if not values:
        raise BadValue(f"{keyword}: {value!r:.80} is empty")
    return values


def _flags_for(keyword: str, value: object) -> list[str]:
    """An unknown keyword becomes a flag too, which the program then refuses."""
    option = OPTIONS.get(keyword)
    is_setting = option is not None and option.group == "setting"
    flag = ("--set=" if is_setting else "--") + keyword.replace("_", "-")
    if value is None:
        return []
    if isinstance(value, bool) and not is_setting:
        return [flag] if value else []

    texts = []
    values = _values_of(value, keyword)
    if keyword in ("seeds", "samples") and values != [value]:
        raise BadType(f"{keyword}: expected how many, not {value!r:.80}; `seed` is the first seed")
    for item in values:
        if isinstance(item, tuple) and isinstance(value, Mapping):
            listed = (_text(part, keyword) for part in _values_of(item[1], keyword))
            texts.append(f"{_text(item[0], keyword)}={','.join(listed)}")
        else:
            texts.append(_text(item, keyword))
    if all(isinstance(item, SupportsIndex) for item in values):
        texts = [",".join(texts)]
    return [f"{flag}={text}" for text in texts]


def _flags_of_rules(rules: dict[str, Any]) -> list[str]:
    """An instance's keywords, for every instance of the comparison. Flags count from 1."""
    if unfit := rules.keys() & {"excluded", "regions"}:
        raise BadKeyword(f"compare takes {min(unfit)!r} only as part of an Instance")
    any_size = 100_000_000
    instance = Instance(any_size, **rules)
    return [
        *(f"--place={row + 1},{column + 1}" for row, column in instance.queens),
        *(f"--block={row + 1},{column + 1}" for row, column in instance.blocked),
        *(f"--leap={rows},{columns}" for rows, columns in instance.leaps),
        *_flags_for("queens", instance.place),
        *_flags_for("toroidal", instance.toroidal),
        *_flags_for("dominating", instance.dominating),
    ]


def _flags_with_functions(keyword: str, value: object, calls: Calls) -> list[str]:
    """For a keyword that takes functions among its values."""
    role = ROLE_OF_KEYWORD[keyword]
    taken = names_taken(_core.Context(), role)
    flags = []
    for item in _values_of(value, keyword):
        name, choice = item if isinstance(item, tuple) and len(item) == 2 else (None, item)
        if not callable(choice):
            flags += _flags_for(keyword, choice if name is None else {name: choice})
            continue
        if name is None:
            name = name_for(choice, taken | calls.functions.keys())
        elif name in calls.functions:
            raise BadValue(f"{keyword}: two functions have the name {name!r}")
        command = calls.command_for(Function(role, _text(name, keyword), choice))
        flags += _flags_for(role.command, command)
        if role.command != keyword:
            flags += _flags_for(keyword, name)
    return flags


def _operands(instances: object, folder: pathlib.Path) -> Iterator[str]:
    """An Instance goes into a file, whose name the results then show."""
    is_named = isinstance(instances, Mapping)
    for place, item in enumerate(_values_of(instances, "the instances"), 1):
        name, subject = item if is_named and isinstance(item, tuple) else (None, item)
        if is_named or (isinstance(subject, Instance) and subject._differences()):
            name = f"instance-{place}" if name is None else _text(name, "an instance's name")
            if "/" in name or name in ("", ".", "..") or (folder / name).exists():
                raise BadValue(
                    f"{name!r} cannot name an instance: it is empty, twice there or has a /"
                )
            instance_of(subject, {}).write(folder / name, format="json")
            yield str(folder / name)
        elif isinstance(subject, Instance):
            yield str(subject.n)
        elif isinstance(subject, range):
            yield from map(str, subject)
        elif isinstance(subject, os.PathLike):
            yield _file_name(subject)
        elif isinstance(subject, str):
            yield _text(subject, "an instance")
        elif isinstance(subject, SupportsIndex):
            yield str(whole_number(subject, "a size", least=1))
        else:
            raise BadType(f"expected sizes, instances or paths, not {subject!r:.80}")


def _message_in(complaints: bytes) -> str:
    lines = complaints.decode(errors="replace").splitlines()
    return with_keywords("\n".join(line.removeprefix("nqueens: ") for line in lines))


def _error_of(status: int, complaints: bytes) -> Error:
    message = _message_in(complaints) or f"the program ended with the status {status}"
    if status == _UNKNOWN or status < 0:
        return Unknown(message)
    if message.startswith("unknown flag"):
        return BadKeyword(message.replace("flag", "keyword", 1).replace("'--", "'"))
    return BadValue(message)


def _without_gaps(run: dict[str, Any]) -> dict[str, Any]:
    """A run that has been through pandas has NaN for each field that only others have."""
    gaps = {key for key, value in run.items() if isinstance(value, float) and math.isnan(value)}
    return {key: value for key, value in run.items() if key not in gaps}


class Comparison:
    """The runs of a comparison. It prints as tables with a conclusion, and is a page in a notebook.

    `runs` is a list of dicts, as in the results file: pandas.DataFrame(comparison.runs) takes it,
    and pandas.json_normalize also gives each option a column. Comparison(runs) reports on any
    such list: a selection, several joined, or the lines of a stored results file.

    >>> comparison = nq.compare([4, 5], engine=["sat", "mrv"], seeds=1)
    >>> small = nq.Comparison(run for run in comparison.runs if run["n"] == 4)
    >>> small.report("small.csv")
    """

    def __init__(self, runs: Iterable[dict[str, Any]], **options: Any) -> None:
        if isinstance(runs, str | bytes | Mapping) or not isinstance(runs, Iterable):
            raise BadType(f"expected a list of runs, not {runs!r:.80}")
        self.runs = list(runs)
        if not all(isinstance(run, dict) for run in self.runs):
            raise BadType('expected runs as dicts; for a DataFrame, pass its to_dict("records")')
        self._options = options

    def _report(self, options: dict[str, Any]) -> str:
        keywords = self._options | options
        flags = [flag for item in keywords.items() for flag in _flags_for(*item)]
        try:
            lines = "".join(json.dumps(_without_gaps(run)) + "\n" for run in self.runs)
        except TypeError as error:
            raise BadType(f"a run is not as in a results file: {error}") from None
        ended = subprocess.run(
            [PROGRAM, "report", "-", *flags], input=lines.encode(), capture_output=True, check=False
        )
        if ended.returncode not in (_DONE, _DISAGREED):  # The report itself tells of the second.
            raise _error_of(ended.returncode, ended.stderr)
        return ended.stdout.decode(errors="replace")

    def report(self, path: Path, **options: Any) -> None:
        """Writes a page, a table or a plot, as the name says: .html, .csv, .md, .tex or .svg.

        The options are the flags of `nqueens report`, such as metric, plot, rows and baseline.
        """
        self._report({**options, "output": _file_name(path)})

    def to_text(self, format: str | None = None, **options: Any) -> str:
        """What `report` would put in a file; by default, the tables and the conclusion."""
        return self._report({**options, "format": format})

    def plot(self, name: str = "time", **options: Any) -> Plot:
        """One plot of the page, such as "time", "cactus" or "scatter".

        >>> nq.compare([4, 5], seeds=1).plot("cactus").svg[:4]
        '<svg'
        """
        return Plot(self.to_text("svg", plot=name, **options))

    def __str__(self) -> str:
        return self.to_text().rstrip("\n") if self.runs else "no runs"

    def __repr__(self) -> str:
        return f"<Comparison of {len(self.runs)} runs>"

    def _repr_html_(self) -> str | None:
        if not self.runs:
            return None
        return framed(self.to_text("html"), "The report of a comparison", height=900)


class Plot:
    """It draws itself in a notebook, and `svg` is its text."""

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        return image(self.svg, "A plot of a comparison")


@contextlib.contextmanager
def _running(
    command: list[str], complaints: IO[bytes], calls: Calls
) -> Iterator[subprocess.Popen[bytes]]:
    """The program. Leaving the `with` ends it."""
    path = os.pathsep.join([*os.get_exec_path(), str(FOLDER)])
    program = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=complaints,
        env={**os.environ, **calls.environment, "PATH": path},
    )
    try:
        yield program
    finally:
        program.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            program.wait(STOP_SECONDS)
        program.kill()
        program.wait()


def _bytes_in(path: str, start: int = 0) -> bytes:
    """The results file does not exist until the program has a use for it."""
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        file.seek(start)
        return file.read()


def _carry_out(
    command: list[str], results: str, calls: Calls, progress: Progress
) -> tuple[int, bytes]:
    """Gives the program's exit status, and what it wrote to standard error."""
    size = runs = 0
    with tempfile.TemporaryFile() as complaints, _running(command, complaints, calls) as program:
        try:
            while program.poll() is None:
                calls.serve()
                news = _bytes_in(results, size)
                size, runs = size + len(news), runs + news.count(b"\n")
                progress.update("comparing", runs, 0)
        finally:
            progress.hide()
        complaints.seek(0)
        return program.returncode, complaints.read()


def compare(
    instances: Subject | Iterable[Subject] | Mapping[str, InstanceOrSize],
    *,
    output: Path | None = None,
    progress: Wish = None,
    **options: Any,
) -> Comparison:
    """Races engines, encodings and solvers on the same instances, and checks that they agree.

    The instances are sizes, Instances, or paths of files and folders; a dict gives them names.
    The keywords are the flags of `nqueens compare`. Those of a configuration take a list, and
    every combination runs: engine, amo, encoder, implied, solver and so on. Others are
    task ("solve" or "count"), seeds (default 5), timeout (10 s a run), jobs, and for random
    instances generate, count and samples. With `output`, each run goes to that file as it ends,
    and the same call later makes only the runs that are missing.

    A list may hold your functions, or be a dict that names them. An encoding is audited and
    called before any clock starts. An encoder is called in each run: its time is the run's
    `encoder_seconds`, and is no part of `solve_seconds`. Functions run in this process, one at a
    time. If the answers disagree, Disagreement is raised, with the Comparison as its `result`.

    >>> def my_amo(literals, new_variable):
    ...     return [[-a, -b] for i, a in enumerate(literals) for b in literals[:i]]
    >>> comparison = nq.compare(range(8, 11), amo=["sequential", my_amo], seeds=3)
    >>> len(comparison.runs), sorted({run["options"]["amo"] for run in comparison.runs})
    (18, ['my_amo', 'sequential'])
    >>> comparison.report("report.html")  # print(comparison) gives the tables, and who wins
    """
    flags = _flags_of_rules({name: options.pop(name) for name in FIELDS if name in options})
    with tempfile.TemporaryDirectory(prefix="nqueens-") as name:
        folder = pathlib.Path(name).absolute()
        results = _file_name(folder / "runs.jsonl" if output is None else output)
        (folder / "instances").mkdir()
        operands = list(_operands(instances, folder / "instances"))
        with contextlib.closing(Calls(folder)) as calls:
            for keyword, value in options.items():
                if keyword in ROLE_OF_KEYWORD and value is not None:
                    flags += _flags_with_functions(keyword, value, calls)
                else:
                    flags += _flags_for(keyword, value)
            command = [str(PROGRAM), "compare", f"--output={results}", *flags, "--", *operands]
            status, complaints = _carry_out(command, results, calls, Progress(progress))
        if status not in (_DONE, _DISAGREED):
            raise _error_of(status, complaints)
        runs = [json.loads(line) for line in _bytes_in(results).splitlines() if line.strip()]

    kept = {keyword: options[keyword] for keyword in _OF_REPORTS if keyword in options}
    comparison = Comparison(runs, **kept, partial=options.get("shard") is not None)
    if status == _DISAGREED:
        raise Disagreement(_message_in(complaints), comparison)
    for remark in _message_in(complaints).splitlines():
        if "already holds" not in remark:  # Going on from the file is what `output` is for.
            warn(remark)
    return comparison
