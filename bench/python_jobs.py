"""The jobs of bench/python.sh: python_jobs.py JOB [ARGUMENT]...

Each prints what it measured, and then a number by which its answer is checked.
"""

import resource
import sys
from itertools import combinations
from time import perf_counter

import nqueens as nq


def completion(engine, n, givens, instances):
    """Microseconds to build and solve one instance, as in completion_loop.c."""
    n, givens, instances = int(n), int(givens), int(instances)
    lists = [nq.generate("completion", n, givens, seed=seed).queens for seed in range(instances)]
    solved = 0
    start = perf_counter()
    for queens in lists:
        solved += nq.solve(nq.Instance(n, queens=queens), engine=engine).board is not None
    return (perf_counter() - start) * 1e6 / instances, solved


def clauses(n):
    start = perf_counter()
    made = nq.encode(int(n), amo="pairwise").clauses
    return perf_counter() - start, len(made)


def plain_clauses(n):
    """The same lists, in plain Python that takes care to be quick."""
    n = int(n)
    start = perf_counter()
    rows = [[row * n + column + 1 for column in range(n)] for row in range(n)]
    columns = [list(column) for column in zip(*rows, strict=True)]
    diagonals = [[] for _ in range(4 * n)]
    for row in range(n):
        for column in range(n):
            diagonals[row + column].append(rows[row][column])
            diagonals[3 * n + row - column].append(rows[row][column])
    made = rows + columns
    for line in rows + columns + diagonals:
        made += [[a, b] for a, b in combinations([-variable for variable in line], 2)]
    return perf_counter() - start, len(made)


def listing(n):
    start = perf_counter()
    boards = sum(1 for _ in nq.solutions(int(n)))
    return perf_counter() - start, boards


def small_calls(calls):
    """Kilobytes by which the peak memory grows after the first tenth of the calls."""
    rounds = int(calls) // 4
    formula = nq.encode(6)
    right = 0
    for done in range(rounds):
        if done == rounds // 10:
            before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        instance = nq.Instance(6, queens=[(0, 1 + done % 4)])
        board = nq.solve(instance, engine="mrv").board
        right += bool(nq.check(board)) and formula.variable(0, board[0]) == board[0] + 1
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before, 4 * right


if __name__ == "__main__":
    print(*globals()[sys.argv[1]](*sys.argv[2:]))
