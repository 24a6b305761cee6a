"""Stopping, progress and memory."""

import gc
import os
import signal
import subprocess
import sys
import threading

import nqueens as nq
import pytest
from nqueens import _progress
from samples import NAUCK, join_searches, pairs

# Each would take years.
ENDLESS = [
    lambda **options: nq.count(28, threads=1, **options),
    lambda **options: nq.solve(60, engine="backtrack", **options),
    lambda **options: next(nq.solutions(60, engine="backtrack", **options)),
    lambda **options: nq.compare(60, engine="backtrack", timeout=10**6, **options),
]


@pytest.fixture(autouse=True)
def eager_progress(monkeypatch):
    monkeypatch.setattr(_progress, "SILENT_SECONDS", 0)
    monkeypatch.setattr(_progress, "SECONDS_BETWEEN_LINES", 0)
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, earlier)


def press_ctrl_c(*progress):
    os.kill(os.getpid(), signal.SIGINT)


@pytest.mark.parametrize("work", ENDLESS)
def test_ctrl_c_stops_the_work_and_leaves_the_package_usable(work):
    with pytest.raises(KeyboardInterrupt):
        work(progress=press_ctrl_c)
    assert nq.count(8) == 92


def test_progress_is_a_line_that_is_taken_away(capsys):
    nq.count(5, amo=pairs)
    assert capsys.readouterr().err == ""
    nq.count(5, amo=pairs, progress=True)
    shown = capsys.readouterr().err
    assert "\rauditing, " in shown
    assert shown.endswith(" \r")


def test_leaving_the_loop_stops_the_search():
    for board in nq.solutions(20):
        assert nq.check(board)
        assert threading.active_count() > 1
        break
    join_searches()


def test_python_may_exit_during_a_search():
    code = "import nqueens; boards = nqueens.solutions(20); next(boards)"
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_calls_leave_no_objects_behind():
    def work(rounds):
        for seed in range(rounds):
            formula = nq.encode(4, encoder=lambda instance: [[1, 300]])
            nq.audit(formula.clauses, nq.Instance(4, queens=[(0, 1)], excluded=[("rising", 0)]))
            nq.check(nq.solve(NAUCK, seed=seed).board).board.to_text()
            list(nq.solutions(nq.parse("4")))
            with pytest.raises(nq.Error):
                nq.Instance(4, blocked=[(0, 400)])
        join_searches()
        gc.collect()
        return sys.getallocatedblocks()

    rounds = 100
    before = work(rounds)
    assert work(rounds) - before < rounds
