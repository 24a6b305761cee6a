# Prints the pairwise formula for a board of size n, with the mistake that `slip` names, if any.

function variable(square) { return first + int(square / n) * step + square % n }

function attack(a, b,    down, right) {
    down = int(b / n) - int(a / n)
    right = b % n - a % n
    if (slip == "short" && down > 0 && b >= n * (n - 1))
        return 0
    if (slip == "wrap" && ((down + right) % n == 0 || (down - right) % n == 0))
        return 1
    return down == 0 || right == 0 || down == right || (down == -right && slip != "rising")
}

BEGIN {
    first = slip == "zero" ? 0 : slip == "two" ? 2 : slip == "ten" ? 11 : 1
    step = slip == "ten" ? 10 : slip == "narrow" ? n - 1 : n
    for (row = 0; row < n && slip != "empty"; row++) {
        count++
        for (column = 0; column < n; column++)
            clauses[count] = clauses[count] variable(row * n + column) " "
    }
    for (a = 0; a < n * n; a++)
        for (b = slip == "self" ? a : a + 1; b < n * n; b++)
            if (attack(a, b))
                clauses[++count] = "-" variable(a) " -" variable(b) " "
    print "p cnf", variable(n * n - 1), count
    for (i = 1; i <= count; i++)
        print clauses[i] 0
}
