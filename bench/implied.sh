# shellcheck shell=bash disable=SC2154,SC2034
# The identities as clauses and as a search, and the weighting of lines. Times are set against
# `solve 1000` of release 1.1.0.

# kissat_conflicts FILE IMPLIED: sets `conflicts`.
kissat_conflicts() {
    nqueens encode "$data/hard/$1" --diagonals 19 --implied "$2" -o "$scratch/formula.cnf"
    timed 1 "$KISSAT" "$scratch/formula.cnf"
    expect_output '^s UNSATISFIABLE'
    conflicts=$(awk '$2 == "conflicts:" { print $3 }' "$output")
}

implied_for_kissat() {
    local file plain conflicts comparison
    for file in diag-21-4-{12,17,21}.param; do
        if [ -n "${PLAIN_KISSAT:-}" ]; then
            kissat_conflicts "$file" none
            plain=$conflicts
        fi
        kissat_conflicts "$file" all
        comparison="$conflicts conflicts"
        [ -z "${PLAIN_KISSAT:-}" ] || comparison+=", $((plain / conflicts))× fewer than the plain $plain"
        row "kissat on encode $file --implied all" "$comparison"
    done
}

# slowest_of STATUS ARGUMENTS...: solves once, and keeps the longest time and the highest peak so far
# in `slowest` and `peak`.
slowest_of() {
    local expected=$1
    shift
    timed 1 nqueens solve "$@" "${ours[@]}"
    [ "$status" = "$expected" ] || fail "the wrong verdict from: solve $*"
    slowest=$(calculate "($seconds > $slowest ? $seconds : $slowest)" 5)
    peak=$((megabytes > peak ? megabytes : peak))
}

# slowest_row JOB WHAT: reports those, and starts afresh.
slowest_row() {
    seconds=$slowest megabytes=$peak slowest=0 peak=0
    row "$1" "$2: $(calculate "$seconds / $yardstick" 2) times the yardstick"
}

large_diagonals() {
    local size n count seed verdict
    for size in $(awk 'NR > 1 { print $1 }' "$data/diagonals-large.tsv" | uniq); do
        while read -r n count seed verdict; do
            nqueens generate diagonals "$n" --count "$count" --min-free 4 --seed "$seed" \
                -o "$scratch/large.json"
            slowest_of "$([ "$verdict" = sat ] && echo 0 || echo 1)" "$scratch/large.json"
        done < <(awk -v n="$size" '$1 == n' "$data/diagonals-large.tsv")
        slowest_row "solve DIAGONALS_$size" "the slowest of six"
    done
}

# refute_where N CONDITION: only the squares r, c that meet the condition are free.
refute_where() {
    awk "BEGIN { for (r = 0; r < $1; r++) { for (c = 0; c < $1; c++) printf(($2) ? \".\" : \"#\"); print \"\" } }" \
        > "$scratch/free.txt"
    slowest_of 1 "$scratch/free.txt"
}

# refute_centre N K: a solution for K stands in the centre.
refute_centre() {
    local flags=() r first=$((($1 - $2) / 2 + 1))
    for ((r = 0; r < $2; r++)); do
        flags+=(--place "$((first + r)),$((first + 2 * r % $2))")
    done
    slowest_of 1 "$1" "${flags[@]}"
}

pigeonholes() {
    refute_where 40 "r >= 18 || c < 17"
    refute_where 100 "r >= 40 || c < 39"
    refute_where 40 "(r + c) % 2 == 0"
    refute_where 40 "r - c <= 19 && c - r <= 19"
    refute_where 40 "(r < 20) == (c < 20)"
    refute_where 40 "r < 8 || r >= 32 || c < 8 || c >= 32"
    refute_centre 61 17
    refute_centre 101 29
    slowest_row "solve HIDDEN_PIGEONHOLE" "the slowest of eight"
}

# no_slower LABEL FUNCTION: the function takes a program and sets `seconds`. The best of three turns
# counts, so that a busy spell counts against neither.
no_slower() {
    local old=1e9 new=1e9
    for _ in 1 2 3; do
        "$2" "$RELEASE_1_1"
        old=$(calculate "($seconds < $old ? $seconds : $old)" 5)
        "$2" nqueens
        new=$(calculate "($seconds < $new ? $seconds : $new)" 5)
    done
    seconds=$new
    row "$1" "$(against "release 1.1.0" "$old" 2)"
}

solve_roomy() { timed 1 "$1" solve 1000 "${ours[@]}"; }

solve_competition() {
    local file total=0
    while read -r file; do
        timed 1 "$1" solve "$data/instances/$file" "${ours[@]}"
        total=$(calculate "$total + $seconds" 5)
    done < <(awk '/blockedqueens.*two solvers/ { print $1 }' "$data/answers.tsv")
    seconds=$total
}

sweep_tiny() {
    timed 1 "$1" compare 8 --generate blocked --count 1..10 --samples 50 --seeds 1 --engine auto,sat
}

bench_implied() {
    local data=${NQ_DATA_DIR:-$root/../shared/data} slowest=0 peak=0 runs_each=1 yardstick old n
    if [ ! -r "$data/diagonals-large.tsv" ] || [ -z "${RELEASE_1_1:-}" ]; then
        echo "bench/run: skipping 'implied': it needs RELEASE_1_1, and the data in $data" >&2
        return
    fi
    timed 5 "$RELEASE_1_1" solve 1000 "${ours[@]}"
    yardstick=$seconds
    row "solve 1000" "release 1.1.0: the yardstick"
    [ -z "${KISSAT:-}" ] || implied_for_kissat

    solve_hard_files "$RELEASE_1_1" diag --engine sat
    old=$seconds
    solve_hard_files nqueens diag --engine sat
    row "solve DIAG_FILE --engine sat" "12 hard files: $(against "release 1.1.0" "$old")"

    large_diagonals
    pigeonholes
    for n in {4..24}; do
        slowest_of 0 "$n" --toroidal --queens max
    done
    slowest_row "solve N --toroidal --queens max" "the slowest up to N=24"

    no_slower "solve 1000" solve_roomy
    no_slower "solve COMPETITION_FILE" solve_competition
    no_slower "compare, a sweep of 500 tiny instances" sweep_tiny
}
