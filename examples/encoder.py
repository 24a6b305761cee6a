#!/usr/bin/env python3
# Prints N-Queens as DIMACS: encoder.py N. It has a bug, which docs/tutorial-compare.md finds.
import sys
from itertools import combinations

n = int(sys.argv[1])
squares = [(row, column) for row in range(n) for column in range(n)]
variable = {(row, column): row * n + column + 1 for row, column in squares}
clauses = [[variable[row, column] for column in range(n)] for row in range(n)]
for (r1, c1), (r2, c2) in combinations(squares, 2):
    if r1 == r2 or c1 == c2 or r2 - r1 == c2 - c1:
        clauses.append([-variable[r1, c1], -variable[r2, c2]])
print("p cnf", n * n, len(clauses))
for clause in clauses:
    print(*clause, 0)
