# shellcheck shell=bash disable=SC2154
# The jobs of bench/run that count.

bench_count() {
    local model clingo=1e9
    for model in free_choice exactly_one; do
        timed 3 clingo "$root/bench/$model.lp" -c n=12 -n0 -q
        expect_output '^Models +: 14200$'
        clingo=$(calculate "($seconds < $clingo ? $seconds : $clingo)" 5)
    done
    timed 5 nqueens count 12 --engine sat "${ours[@]}"
    expect_output '^14200$'
    row "count 12 --engine sat" "$(against clingo "$clingo")"

    timed 3 plain_counter 16
    expect_output '^14772512$'
    local plain=$seconds kernel engine
    timed 11 nqueens count 16 "${ours[@]}"
    expect_output '^14772512$'
    row "count 16" "$(against "the plain counter" "$plain")"

    timed 1 plain_counter 17
    expect_output '^95815104$'
    plain=$seconds
    local peer=
    time_peer 17 95815104
    for engine in join bitboard; do
        for kernel in $(nqueens info | sed -n 's/^kernels//p' | tr , ' '); do
            timed 7 nqueens count 17 --engine $engine --set "kernel=$kernel" "${ours[@]}"
            expect_output '^95815104$'
            row "count 17 --engine $engine --set kernel=$kernel" \
                "$(against "the plain counter" "$plain")${peer:+; $(against "the peer" "$peer")}"
        done
    done

    time_peer 18 666090624
    timed 5 nqueens count 18 "${ours[@]}"
    expect_output '^666090624$'
    row "count 18" "${peer:+$(against "the peer" "$peer")}"
}

# time_peer N COUNT: sets `peer` to the time of the program in $PEER_N, if there is one.
time_peer() {
    local program=PEER_$1
    peer=
    [ -n "${!program:-}" ] || return 0
    timed 3 "${!program}" 1
    expect_output "^Result: $2$"
    peer=$seconds
}

bench_scaling() {
    timed 3 nqueens count 19 "${ours[@]}"
    expect_output '^4968057848$'
    local one_thread=$seconds
    row "count 19" ""
    timed 3 nqueens count 19 --threads 2 --quiet
    expect_output '^4968057848$'
    row "count 19 --threads 2" "$(against "one thread" "$one_thread")"

    if command -v nqueens-mpi > /dev/null; then
        timed 3 mpirun --allow-run-as-root --oversubscribe --mca pml ob1 --mca btl self,vader \
            --mca oob_tcp_if_include lo -np 2 nqueens-mpi count 19 --quiet
        expect_output '^4968057848$'
        row "mpirun -np 2 nqueens-mpi count 19" "$(against "one thread" "$one_thread")"
    fi

    timed 1 nqueens count 20 "${ours[@]}"
    expect_output '^39029188884$'
    row "count 20" ""
}

bench_estimates() {
    local n
    for n in {21..27}; do
        timed 1 sample_jobs "$n" 40
        row "sample_jobs $n 40" "$(< "$output")"
    done
}
