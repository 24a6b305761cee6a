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

    for engine in colour join bitboard; do
        for kernel in $(nqueens info | sed -n 's/^kernels//p' | tr , ' '); do
            [ "$engine $kernel" != "join avx512" ] || continue # It has none, and would use AVX2.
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
}

# in_turns ROUNDS ANSWER COMMAND...: times the commands in turn, so that a busy spell of the machine
# slows all alike, and sets `medians` and `peaks`.
in_turns() {
    local rounds=$1 answer=$2 round job samples=()
    shift 2
    local commands=("$@")
    for ((round = 0; round < rounds; round++)); do
        for job in "${!commands[@]}"; do
            # shellcheck disable=SC2086
            timed 1 ${commands[job]}
            expect_output "(^|[ ,])$answer([,}]|$)"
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
