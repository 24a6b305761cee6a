# Prints a formula for a board of size n line by line, with `amo` for "at most one". Its auxiliary
# variables start `early` too soon, and `slip` names other mistakes.

function has(name) { return index(slip, name) }
function clause(text) { clauses[++count] = text " 0" }

function pairwise(k,    i, j) {
    for (i = 1; i <= k; i++)
        for (j = i + 1; j <= k; j++)
            clause(-x[i] " " (-x[j]))
}

function sequential(k,    i) {
    for (i = 1; i < k; i++) {
        clause(-x[i] " " (++last))
        clause(-last " " (-x[i + 1]))
        if (i > 1)
            clause(1 - last " " last)
    }
}

function bitwise(k,    i, bit) {
    for (bit = 1; bit < k; bit *= 2) {
        last++
        for (i = 1; i <= k; i++)
            clause(-x[i] " " (int((i - 1) / bit) % 2 ? last : -last))
    }
}

# "One of them and not the others", with "and" taken for "or".
function one_positive(k,    i, j, text) {
    for (i = 1; i <= k && k > 1; i++) {
        text = ""
        for (j = 1; j <= k; j++)
            text = text " " (i == j ? x[j] : -x[j])
        clause(text)
    }
}

function line(row, column, down, right, needs_queen,    k, square, text) {
    for (square = row * n + column; square < n * n; square += down * n + right) {
        if ((column < 0 || column >= n) && !(has("runs-on") && down && right == 1))
            break
        x[++k] = square + 1
        text = text " " x[k]
        column += right
    }
    if (needs_queen && amo != "one-positive")
        clause(text)
    if (has("shared") && ++lines == 2)
        last = n * n
    if (amo == "sequential") sequential(k)
    else if (amo == "bitwise") bitwise(k)
    else if (amo == "one-positive") one_positive(k)
    else pairwise(k)
}

BEGIN {
    last = n * n - early
    for (i = 0; i < n; i++)
        line(i, 0, 0, 1, 1)
    for (i = 0; i < n && !has("no-columns"); i++)
        line(0, i, 1, 0, 0)
    for (i = 1 - n; i < n; i++) {
        line(i > 0 ? i : 0, i > 0 ? 0 : -i, 1, 1, has("exactly"))
        if (!has("no-rising"))
            line(i > 0 ? i : 0, i > 0 ? n - 1 : -i, 1, -1, 0)
    }
    print "p cnf", (last > n * n ? last : n * n), count
    for (i = 1; i <= count; i++)
        print clauses[i]
}
