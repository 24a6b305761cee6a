# shellcheck shell=bash disable=SC2154
# The main jobs against the strongest peers, and the cliffs of solving against release 1.1.0.
# Kissat's row needs its path in $KISSAT, and the release's rows need its program in $RELEASE_1_1.

# fastest ROUNDS COMMAND...: the commands in turn, for jobs whose answers differ from run to run.
# Each must find a board. Sets `medians` to the best times, and `peaks`.
fastest() {
    local rounds=$1 round job
    shift
    local commands=("$@")
    medians=()
    for ((round = 0; round < rounds; round++)); do
        for job in "${!commands[@]}"; do
            # shellcheck disable=SC2086
            timed 1 ${commands[job]}
            expect_board
            medians[job]=$(calculate "($seconds < ${medians[job]:-1e9} ? $seconds : ${medians[job]:-1e9})" 5)
            peaks[job]=$megabytes
        done
    done
}

against_gecode() {
    local gecode=$scratch/gecode_queens
    if ! c++ -O2 -o "$gecode" "$root/bench/gecode_queens.cpp" -pthread \
        -lgecode{int,search,kernel,support} 2> /dev/null; then
        echo "bench/run: skipping Gecode: it needs libgecode-dev and g++" >&2
        return
    fi
    fastest 1 "$gecode 1000 "{1..3}
    local peer
    peer=$(printf '%s\n' "${medians[@]}" | sort -g | sed -n 1p)
    fastest 5 "nqueens solve 1000 ${ours[*]}"
    recall 0
    row "solve 1000" "$(against "Gecode, the best of three seeds" "$peer")"
}

against_kissat() {
    local seed peer=1e9
    if [ -z "${KISSAT:-}" ]; then
        echo "bench/run: skipping Kissat: KISSAT is not set" >&2
        return
    fi
    for seed in 0 1 2; do
        nqueens encode 1000 --numbering shuffled --seed $seed > "$scratch/formula.cnf"
        timed 1 "$KISSAT" -q -n --time=8 "$scratch/formula.cnf"
        [ "$status" != 10 ] || peer=$(calculate "($seconds < $peer ? $seconds : $peer)" 5)
    done
    fastest 2 "nqueens solve 1000 --set widen=off ${ours[*]}"
    recall 0
    if [ "$peer" = 1e9 ]; then
        row "solve 1000 --set widen=off" "Kissat finishes none of three seeds of our export in 8 s"
    else
        row "solve 1000 --set widen=off" "$(against "Kissat on our export, the best of three seeds" "$peer")"
    fi
}

against_clasp() {
    local n=$1 count=$2
    if ! command -v clasp > /dev/null; then
        echo "bench/run: skipping clasp: it is not installed" >&2
        return
    fi
    nqueens encode "$n" --amo pairwise > "$scratch/formula.cnf"
    in_turns 3 "$count" "nqueens count $n --engine sat --no-cross-check ${ours[*]}" \
        "clasp -n0 -q $scratch/formula.cnf"
    recall 0
    row "count $n --engine sat" "$(against "clasp on our pairwise export" "${medians[1]}")"
}

bench_peers() {
    against_gecode
    against_kissat
    against_clasp 12 14200
    against_clasp 13 73712
}

# beside_solve_1000 NAME ARGUMENT...: a row for one solve, as a multiple of $yardstick.
beside_solve_1000() {
    timed 3 nqueens solve "${@:2}" "${ours[@]}"
    nqueens check "$output" --instance "${@:2}" > /dev/null || fail "the board of '$1' is no solution"
    row "solve $1" "$(calculate "$seconds / $yardstick" 2)× the time of 1.1.0's \`solve 1000\`"
}

bench_cliffs_solving() {
    local job yardstick="" line forced_row=() forced_column=()
    if [ -z "${RELEASE_1_1:-}" ]; then
        echo "bench/run: skipping 'cliffs_solving': RELEASE_1_1 is not set" >&2
        return
    fi
    for job in "9 solve 1000" "2 solve 1000 --set widen=off"; do
        fastest "${job%% *}" {nqueens,"$RELEASE_1_1"}" ${job#* } ${ours[*]}"
        recall 0
        row "${job#* }" "$(against "1.1.0 in ${peaks[1]} MB" "${medians[1]}" 2)"
        yardstick=${yardstick:-${medians[1]}}
    done

    for line in {1..999}; do
        forced_row+=(--block "1,$line")
        forced_column+=(--block "$line,700")
    done
    beside_solve_1000 "100000 --piece amazon" 100000 --piece amazon
    beside_solve_1000 "5000 --queens 4999" 5000 --queens 4999
    beside_solve_1000 "1000 FORCED_ROW" 1000 "${forced_row[@]}"
    beside_solve_1000 "1000 FORCED_COLUMN" 1000 "${forced_column[@]}"

    timed 1 "$RELEASE_1_1" solve 14 --dominating --queens 7 "${ours[@]}"
    yardstick=$seconds
    for job in 14 20; do
        timed 1 nqueens solve $job --dominating --queens $((job / 2)) "${ours[@]}"
        [ "$status" = 1 ] || fail "$((job / 2)) queens do not dominate N=$job"
        row "solve $job --dominating --queens $((job / 2))" "$(against "1.1.0 at N=14" "$yardstick")"
    done
}
