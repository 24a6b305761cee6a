# shellcheck shell=bash disable=SC2154
# The hardest public instances, beside release 1.0.0, and on two threads.

# solve_hard_files PROGRAM KIND FLAGS...: solves each file whose name begins with KIND. Sets
# `seconds` to the sum and `megabytes` to the highest peak.
solve_hard_files() {
    local program=$1 kind=$2 total=0 peak=0 file diagonals verdict flags
    shift 2
    while read -r file diagonals verdict; do
        flags=("$@")
        [ "$diagonals" = - ] || flags+=(--diagonals "$diagonals")
        timed "$runs_each" "$program" solve "$data/hard/$file" "${ours[@]}" --no-cross-check "${flags[@]}"
        [[ $verdict$status =~ ^(sat0|unsat1)$ ]] || fail "the wrong verdict on $file"
        total=$(calculate "$total + $seconds" 5)
        peak=$((megabytes > peak ? megabytes : peak))
    done < <(grep "^$kind" "$data/hard/answers.tsv")
    seconds=$total megabytes=$peak
}

# beside_release KIND ENGINE [KERNEL]...
beside_release() {
    local kind=$1 engine=$2 runs_each=1 old kernel
    shift 2
    solve_hard_files "$RELEASE" "$kind" --engine "$engine"
    old=$seconds
    [ "$engine" = sat ] || runs_each=3
    for kernel in "" "$@"; do
        solve_hard_files nqueens "$kind" --engine "$engine" ${kernel:+--set "kernel=$kernel"}
        row "solve ${kind^^}_FILE --engine $engine${kernel:+ --set kernel=$kernel}" \
            "$(grep -c "^$kind" "$data/hard/answers.tsv") hard files: $(against "release 1.0.0" "$old")"
    done
}

# on_two_threads ROUNDS COMMAND FILE FLAGS...
on_two_threads() {
    local rounds=$1 command=$2 file=$3
    shift 3
    local job="nqueens $command $file $* --no-cross-check --quiet --json --threads"
    # shellcheck disable=SC2086
    timed 1 $job 1
    in_turns "$rounds" "$(grep -oE '"(count":"[0-9]+|verdict":"[a-z]+)"' "$output" | tail -n 1)" \
        "$job 1" "$job 2"
    recall 1
    row "$command ${file##*/} $* --threads 2" "$(against "one thread" "${medians[0]}" 2)"
}

bench_hard() {
    local data=${NQ_DATA_DIR:-$root/../shared/data}
    if [ ! -r "$data/hard/answers.tsv" ]; then
        echo "bench/run: skipping 'hard': there is no data in $data" >&2
        return
    fi
    if [ -n "${RELEASE:-}" ]; then
        beside_release blocked mrv portable
        beside_release diag mrv portable
        beside_release blocked sat
    fi
    local hardest=$data/instances/blocked/blockedqueens.56.1860451109.param
    local counted=$data/instances/diagonals/diag-18-4-6.param
    on_two_threads 15 solve "$hardest" --engine mrv
    on_two_threads 7 solve "$hardest" --engine sat
    on_two_threads 9 count "$counted" --diagonals 13 --engine mrv
    on_two_threads 3 count "$counted" --diagonals 16 --engine sat
}
