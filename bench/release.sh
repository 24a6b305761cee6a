# shellcheck shell=bash disable=SC2154
# Work that release 1.0.0 did by the same method, which must not have become slower.

bench_release() {
    local job old new turn
    if [ -z "${RELEASE:-}" ]; then
        echo "bench/run: skipping 'release': RELEASE is not set" >&2
        return
    fi
    for job in "solve 1000" "solve 3000000 --engine local" "count 12 --engine sat --no-cross-check" \
        "count 13 --engine backtrack" "count 16 --engine bitboard" "count 17 --engine join" \
        "encode 200 --amo pairwise" "encode 700 --amo sequential" "encode 700 --amo totalizer" \
        "encode 700 --amo cardinality-network"; do
        old=1e9 new=1e9
        # In turns, and the best of each, so that a busy spell counts against neither.
        # shellcheck disable=SC2086,SC2034
        for turn in 1 2 3 4 5; do
            timed 1 "$RELEASE" $job "${ours[@]}"
            old=$(calculate "($seconds < $old ? $seconds : $old)" 5)
            timed 1 nqueens $job "${ours[@]}"
            new=$(calculate "($seconds < $new ? $seconds : $new)" 5)
        done
        seconds=$new
        row "$job" "$(against "release 1.0.0" "$old" 2)"
    done
}
