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

    local engine kernel jobs=()
    in_turns 5 14772512 "plain_counter 16" "nqueens count 16 ${ours[*]}"
    local plain=${medians[0]}
    recall 1
    row "count 16" "$(against "the plain counter" "$plain")"

    for engine in join bitboard; do
        for kernel in $(nqueens info | sed -n 's/^kernels//p' | tr , ' '); do
            jobs+=("nqueens count 17 --engine $engine --set kernel=$kernel")
        done
    done
    timed 1 plain_counter 17
    expect_output '^95815104$'
    plain=$seconds
    in_turns 9 95815104 "${jobs[@]/%/ ${ours[*]}}" ${PEER_17:+"$PEER_17 1"}
    local job
    for job in "${!jobs[@]}"; do
        recall "$job"
        row "${jobs[job]#nqueens }" \
            "$(against "the plain counter" "$plain")${PEER_17:+; $(against "the peer" "${medians[-1]}")}"
    done

    in_turns 5 666090624 "nqueens count 18 ${ours[*]}" ${PEER_18:+"$PEER_18 1"}
    recall 0
    row "count 18" "${PEER_18:+$(against "the peer" "${medians[-1]}")}"
}

# in_turns ROUNDS COUNT COMMAND...: times the commands in turn, so that a busy spell of the machine
# slows all alike, and sets `medians` and `peaks`.
in_turns() {
    local rounds=$1 count=$2 round job samples=()
    shift 2
    local commands=("$@")
    for ((round = 0; round < rounds; round++)); do
        for job in "${!commands[@]}"; do
            # shellcheck disable=SC2086
            timed 1 ${commands[job]}
            expect_output "(^| )$count$"
            samples[job]+="$seconds"$'\n'
            peaks[job]=$megabytes
        done
    done
    medians=()
    for job in "${!commands[@]}"; do
        medians[job]=$(printf %s "${samples[job]}" | sort -g | sed -n "$((rounds / 2 + 1))p")
    done
}

# Makes one of those commands the last that was timed.
recall() { seconds=${medians[$1]} megabytes=${peaks[$1]}; }

bench_scaling() {
    local bitboard="count 17 --engine bitboard"
    in_turns 9 95815104 "nqueens $bitboard ${ours[*]}" "nqueens $bitboard --threads 2 --quiet"
    recall 1
    row "$bitboard --threads 2" "$(against "one thread" "${medians[0]}" 2)"

    local ranks="mpirun --allow-run-as-root --oversubscribe --mca pml ob1 --mca btl self,vader \
--mca oob_tcp_if_include lo -np 2 nqueens-mpi count 19 --quiet"
    command -v nqueens-mpi > /dev/null || ranks=
    in_turns 3 4968057848 "nqueens count 19 ${ours[*]}" "nqueens count 19 --threads 2 --quiet" \
        ${ranks:+"$ranks"}
    recall 0
    row "count 19" ""
    recall 1
    row "count 19 --threads 2" "$(against "one thread" "${medians[0]}" 2)"
    if [ -n "$ranks" ]; then
        recall 2
        row "mpirun -np 2 nqueens-mpi count 19" "$(against "one thread" "${medians[0]}" 2)"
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
