#!/usr/bin/env python3
# Prints the first solution of N-Queens that plain backtracking finds: backtracker.py N.
import sys


def complete(n, queens):
    row = len(queens)
    if row == n:
        return queens
    for column in range(1, n + 1):
        if all(column != c and abs(column - c) != row - r for r, c in enumerate(queens)):
            solution = complete(n, queens + [column])
            if solution:
                return solution
    return None


print(*complete(int(sys.argv[1]), []) or ["no solution"])
