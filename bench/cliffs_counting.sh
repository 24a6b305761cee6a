# shellcheck shell=bash disable=SC2154
# Counts one step off the empty board, against release 1.1.0 in $RELEASE_1_1.

# sampled_cliff ANSWER N FLAGS...: where the release counts by jobs, of which it runs a sample.
sampled_cliff() {
    sampled "$RELEASE_1_1" "$2" auto 6 "${@:3}"
    local old=$seconds
    timed 1 nqueens count "${@:2}" "${ours[@]}"
    expect_output "^$1$"
    row "count ${*:2}" "$(against "release 1.1.0, sampled" "$old")"
}

# cliff ANSWER N FLAGS...: where it has no jobs to sample, and is stopped after ten seconds.
cliff() {
    local old stopped
    read -r old _ stopped < <(measure "$output" "$RELEASE_1_1" count "${@:2}" "${ours[@]}" --timeout 10 2> /dev/null)
    [[ $stopped =~ ^[03]$ ]] || fail "exit status $stopped from: $RELEASE_1_1 count ${*:2}"
    timed 3 nqueens count "${@:2}" "${ours[@]}"
    expect_output "^$1$"
    row "count ${*:2}" "$([ "$stopped" = 0 ] || echo "over ")$(against "release 1.1.0" "$old")"
}

bench_cliffs_counting() {
    if [ -z "${RELEASE_1_1:-}" ]; then
        echo "bench/run: skipping 'cliffs_counting': RELEASE_1_1 is not set" >&2
        return
    fi
    sampled_cliff 586933394 18 --block 5,7 --block 9,2
    sampled_cliff 2163324456 20 --place 3,7
    sampled_cliff 128850048 23 --toroidal
    cliff 8924976 18 --piece amazon
    cliff 207667564 12 --queens 8
    cliff 365106738 20 --queens 4
    cliff 48348300 100 --queens 2

    in_turns 5 666090624 "$RELEASE_1_1 count 18 ${ours[*]}" "nqueens count 18 ${ours[*]}"
    recall 1
    row "count 18" "$(against "release 1.1.0" "${medians[0]}" 2)"
    in_turns 1 39029188884 "$RELEASE_1_1 count 20 ${ours[*]}" "nqueens count 20 ${ours[*]}"
    recall 1
    row "count 20" "$(against "release 1.1.0" "${medians[0]}" 2)"
}
