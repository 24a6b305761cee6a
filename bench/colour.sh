# shellcheck shell=bash disable=SC2154,SC2034
# The jobs of bench/run that count by colours. The join that they are compared with is $RELEASE's.

# The flag for AVX2, on a machine whose default is AVX-512.
narrower_kernel() { ! nqueens info | grep -q '^kernels.*avx512' || echo "--set kernel=avx2"; }

# sampled PROGRAM N ENGINE SECONDS [FLAGS]: counts on one thread for that long, and sets `seconds` to
# what the whole count would take. On average, half of the job that was cut off was done.
sampled() {
    local checkpoint=$scratch/sample
    rm -f "$checkpoint"
    read -r seconds megabytes status < <(measure "$output" "$1" count "$2" --engine "$3" \
        "${ours[@]}" --timeout "$4" --checkpoint "$checkpoint" "${@:5}")
    [[ $status =~ ^[03]$ ]] || fail "exit status $status from: $1 count $2"
    megabytes=$(calculate "$megabytes" 0)
    [ "$status" = 0 ] || seconds=$(awk -v taken="$seconds" '
        $1 == "jobs" { jobs = $2 }
        $1 == "done" { ends = split($2, range, /\.\./); finished += range[ends] - range[1] + 1 }
        END { print taken * jobs / (finished + 0.5) }' "$checkpoint")
}

# Sets `join` to the sampled time of the first release's join, or to nothing without that program.
sample_join() {
    join=
    if [ -n "${RELEASE:-}" ]; then
        sampled "$RELEASE" "$1" join "$2"
        join=$seconds
    fi
}

bench_colour() {
    local join comparison narrow flags job=0
    narrow=$(narrower_kernel)
    in_turns 5 666090624 "nqueens count 18 ${ours[*]}" ${narrow:+"nqueens count 18 $narrow ${ours[*]}"} \
        ${PEER_18:+"$PEER_18 1"} ${RELEASE:+"$RELEASE count 18 --engine join ${ours[*]}"}
    for flags in "" ${narrow:+" $narrow"}; do
        recall $((job++))
        comparison=${RELEASE:+$(against "1.0.0's join" "${medians[-1]}")}
        comparison+=${PEER_18:+${comparison:+; }$(against "the peer" "${medians[${narrow:+1} + 1]}")}
        row "count 18$flags" "$comparison"
    done

    timed 3 nqueens count 19 "${ours[@]}"
    expect_output '^4968057848$'
    row "count 19" ""

    sample_join 22 40
    for flags in "" ${narrow:+" $narrow"}; do
        # shellcheck disable=SC2086
        sampled nqueens 22 colour 30 $flags
        row "count 22$flags, sampled" "${join:+$(against "1.0.0's join, sampled" "$join")}"
    done
}

bench_colour_20() {
    local ranks="mpirun --allow-run-as-root --oversubscribe --mca pml ob1 --mca btl self,vader \
--mca oob_tcp_if_include lo -np 2 nqueens-mpi count 20 --quiet"
    command -v nqueens-mpi > /dev/null || ranks=
    local join="" narrow
    narrow=$(narrower_kernel)
    if [ -n "${RELEASE:-}" ]; then
        timed 1 "$RELEASE" count 20 --engine join "${ours[@]}"
        expect_output '^39029188884$'
        join=$seconds
    fi
    in_turns 7 39029188884 "nqueens count 20 ${ours[*]}" "nqueens count 20 --threads 2 --quiet" \
        ${ranks:+"$ranks"} ${narrow:+"nqueens count 20 $narrow ${ours[*]}"}
    recall 0
    row "count 20" "${join:+$(against "1.0.0's join" "$join")}"
    if [ -n "$narrow" ]; then
        recall -1
        row "count 20 $narrow" "${join:+$(against "1.0.0's join" "$join")}"
    fi
    recall 1
    row "count 20 --threads 2" "$(against "one thread" "${medians[0]}" 2)"
    if [ -n "$ranks" ]; then
        recall 2
        row "mpirun -np 2 nqueens-mpi count 20" "$(against "one thread" "${medians[0]}" 2)"
    fi
}

# Jobs differ much in length, so a larger $SAMPLE_SECONDS gives far better estimates.
bench_estimates() {
    local n limit=${SAMPLE_SECONDS:-20}
    for n in {23..29}; do
        timed 1 sample_jobs "$n" "$limit"
        row "sample_jobs $n $limit" "$(< "$output")"
    done
}
