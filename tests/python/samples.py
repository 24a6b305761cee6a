"""Instances under every rule, and functions as users write them, and what else tests share."""

import threading
from itertools import combinations

import nqueens as nq

NAUCK = nq.Instance(8, queens=[(4, 1), (3, 3)])

# Each with its number of solutions.
INSTANCES = [
    (nq.Instance(6), 4),
    (NAUCK, 2),
    (nq.Instance(4, blocked=[(0, 1)]), 1),
    (nq.Instance(4, excluded=[("rising", 1)]), 0),
    (nq.Instance(5, excluded=[("falling", 4)]), 0),
    (nq.Instance(5, toroidal=True), 10),
    (nq.Instance(10, leaps=[(1, 2)]), 4),
    (nq.Instance(regions=["AABB", "AABB", "CCDD", "CCDD"]), 2),
    (nq.Instance(3, place=2), 8),
    (nq.Instance(3, place=1, dominating=True), 1),
]


def pairs(literals, new_variable):
    return [[-a, -b] for a, b in combinations(literals, 2)]


def chain(literals, new_variable):
    seen = literals[0]
    for literal in literals[1:]:
        now = new_variable()
        yield from ([-seen, -literal], [-seen, now], [-literal, now])
        seen = now


def subsets(literals, bound, new_variable):
    return [[-literal for literal in chosen] for chosen in combinations(literals, bound + 1)]


def textbook(instance):
    n = instance.n
    squares = [(row, column) for row in range(n) for column in range(n)]
    clauses = [[row * n + column + 1 for column in range(n)] for row in range(n)]
    for (a, b), (c, d) in combinations(squares, 2):
        if a == c or b == d or abs(a - c) == abs(b - d):
            clauses.append([-(a * n + b + 1), -(c * n + d + 1)])
    return clauses + [[row * n + column + 1] for row, column in instance.queens]


def without_the_corner(instance):
    return [*textbook(instance), [-1]]


def model_of(formula, board):
    true = {formula.variable(*queen) for queen in board.queens}
    return [variable if variable in true else -variable for variable in range(1, formula.nv + 1)]


def join_searches():
    """Never returns if one was left running."""
    for thread in threading.enumerate():
        if thread.name == "nqueens":
            thread.join()
