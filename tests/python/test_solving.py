"""Instances, boards, searches and evidence."""

import copy
import gzip
import io
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import nqueens as nq
import pytest
from samples import INSTANCES, NAUCK


@pytest.mark.parametrize(("instance", "total"), INSTANCES, ids=repr)
def test_every_rule_is_solved_listed_counted_and_certified(instance, total):
    boards = list(nq.solutions(instance))
    assert len(set(boards)) == total == nq.count(instance) == nq.count(instance, engine="sat")
    assert all(nq.check(board) and nq.check(list(board), instance) for board in boards)
    result = nq.solve(instance)
    assert (result.verdict, bool(result)) == (("sat", True) if total else ("unsat", False))
    assert result.board in (boards or [None])
    assert nq.certify(instance, "proof").count == total
    verified = nq.verify(Path("proof"))
    assert (verified.instance, verified.count) == (instance, total)


@pytest.mark.parametrize("instance", [instance for instance, _ in INSTANCES], ids=repr)
def test_an_instance_survives_files_pickles_and_its_repr(instance):
    instance.write("instance.json")
    copies = [
        nq.read("instance.json"),
        nq.parse(instance.to_text("json")),
        pickle.loads(pickle.dumps(instance)),
        copy.deepcopy(instance),
        eval(repr(instance), vars(nq)),
    ]
    assert {instance, *copies} == {instance}
    assert [other for other, _ in INSTANCES].count(instance) == 1
    assert ElementTree.fromstring(instance._repr_svg_()).tag.endswith("svg")


def test_givens_are_the_same_in_any_order_and_cannot_be_changed():
    assert nq.Instance(8, queens=iter([[3, 3], (4, 1), (3, 3)])) == NAUCK
    NAUCK.queens.clear()
    assert NAUCK.queens == [(4, 1), (3, 3)]
    with pytest.raises(AttributeError):
        NAUCK.n = 9


def test_an_instances_keywords_add_to_it():
    assert nq.count(nq.Instance(8, queens=[(4, 1)]), queens=[(3, 3)]) == 2
    assert nq.check([0, None, 1], place=2)
    assert nq.solve(4, place=0).board == [None] * 4


def test_a_board_is_a_sequence_that_remembers_its_instance():
    board = nq.solve(NAUCK).board
    assert (board[4], board[3], len(board)) == (1, 3, 8)
    assert board == list(board) == board
    assert board != list(board)[::-1]
    assert hash(board) == hash(tuple(board))
    assert pickle.loads(pickle.dumps(board)).instance == NAUCK
    assert board._repr_svg_() != nq.Board(board)._repr_svg_()
    assert nq.Board([0, -1]) == [0, None]


def test_a_board_with_two_queens_in_a_row_keeps_both():
    (board,) = nq.read_boards(io.StringIO(". Q . Q\n. . . Q\nQ . . .\n. . Q .\n"))
    assert board.queens == [(0, 1), (0, 3), (1, 3), (2, 0), (3, 2)]
    assert board != [1, 3, 0, 2]
    assert not nq.check(board)
    assert pickle.loads(pickle.dumps(board)).queens == nq.Board(board).queens == board.queens


def test_solutions_come_whole_and_in_order_across_batches():
    boards = list(nq.solutions(11))
    assert len(boards) == 2680
    assert boards == sorted(set(boards))
    assert len(set(nq.solutions(30, limit=3))) == 3
    assert len(list(nq.solutions(8, fundamental=True))) == 12


def test_iterators_and_other_calls_do_not_disturb_each_other():
    pairs = zip(nq.solutions(6), nq.solutions(6, engine="sat"), strict=True)
    assert [(a == b, nq.count(5)) for a, b in pairs] == [(True, 10)] * 4


def test_options_last_for_one_call():
    assert nq.solve(8, engine="mrv").engine == "mrv"
    assert nq.solve(8).engine == nq.solve(8, engine=None).engine == "sat"
    assert nq.count(8, fundamental=True, timeout=100) == 12
    assert nq.count(8) == nq.count(8, seed=1) == 92
    with pytest.raises(TypeError):
        nq.count(8, seed=True)


def test_a_result_has_its_numbers():
    result = nq.solve(8, place="min", dominating=True)
    assert (result.placed, result.bounds, len(result.board.queens)) == (5, (5, 5), 5)
    stats = nq.solve(8, amo="pairwise", textbook=True).stats
    assert (stats["variables"], type(stats["clauses"]), type(stats["seconds"])) == (64, int, float)
    assert pickle.loads(pickle.dumps(result)) == result


def test_unknown_is_never_taken_for_no_solution():
    for search in nq.count, nq.solve, lambda *a, **k: list(nq.solutions(*a, **k)):
        with pytest.raises(nq.Unknown, match="time ran out") as caught:
            search(32, engine="backtrack", timeout=0.001)
        assert not isinstance(caught.value, ValueError)
        result = pickle.loads(pickle.dumps(caught.value)).result
        assert result.verdict == "unknown"
        with pytest.raises(nq.Unknown):
            bool(result)


def test_a_damaged_certificate_does_not_hold():
    nq.certify(6, "proof")
    (proof,) = Path("proof").glob("*.drat")
    proof.write_text("")
    with pytest.raises(nq.Disagreement):
        nq.verify("proof")


def test_an_explanation_is_minimal():
    instance = nq.Instance(4, blocked=[(0, 1), (3, 3), (0, 2)])
    assert nq.explain(instance) == nq.Instance(4, blocked=[(0, 1), (0, 2)])
    with pytest.raises(ValueError, match="has a solution"):
        nq.explain(NAUCK)


def command(line):
    return subprocess.check_output([sys.executable, "-m", "nqueens", *line.split()], text=True)


def test_the_package_and_the_command_agree():
    made = nq.generate("diagonals", 12, count=9, min_free=4, seed=1)
    text = command("generate diagonals 12 --count 9 --min-free 4 --seed 1 --format param")
    assert nq.parse(text) == made
    assert nq.parse(text, diagonals=3).excluded == made.excluded[:3]
    assert nq.trace(5).text == command("trace 5")


def test_a_trace_is_text_and_a_page():
    steps = nq.trace(6, steps=5)
    assert "5 steps" in steps.note
    steps.write("trace.html")
    assert Path("trace.html").read_text() == steps.html
    assert "<script" in steps.html
    assert "<script" not in steps._repr_html_()


def test_many_boards_go_to_one_file():
    nq.write(nq.solutions(6), "six.txt.gz", format="list")
    assert gzip.decompress(Path("six.txt.gz").read_bytes()).startswith(b"2 4 6 1 3 5\n")
    assert nq.read_boards("six.txt.gz") == list(nq.solutions(6))


def test_threads_and_processes_share_instances():
    instances, totals = zip(*INSTANCES, strict=True)
    with ThreadPoolExecutor(4) as threads:
        assert tuple(threads.map(nq.count, instances * 5)) == totals * 5
    with multiprocessing.get_context("fork").Pool(2) as processes:
        assert processes.map(nq.solve, instances) == list(map(nq.solve, instances))


def test_a_weighting_is_found_only_where_there_is_no_solution():
    crowded = nq.Instance(6, blocked=[(r, c) for r in range(3) for c in range(2, 6)])
    found = nq.weighting(crowded)
    total = sum(sum(found[family]) for family in ("rows", "columns", "falling", "rising"))
    assert 0 < total < found["queens"] * found["bound"]
    with pytest.raises(nq.Unknown):
        nq.weighting(8)
