# shellcheck shell=bash disable=SC2154
# The Python package, for bench/run. The jobs time themselves, which leaves out Python's start.

python_job() {
    PYTHONPATH=$build/python /usr/bin/python3 -B "$root/bench/python_jobs.py" "$@"
}

# self_timed RUNS ANSWER COMMAND...: sets `measured` to the median of the first number it prints.
self_timed() {
    local runs=$1 answer=$2 run
    shift 2
    for ((run = 0; run < runs; run++)); do "$@"; done > "$output"
    [ "$(grep -c " $answer\$" "$output")" = "$runs" ] || fail "expected $answer from: $*"
    measured=$(sort -g "$output" | awk -v at=$((runs / 2 + 1)) 'NR == at { print $1 }')
}

# python_row JOB SECONDS COMPARISON
python_row() { printf '| Python: %s | %.3g s | | %s |\n' "$@"; }

bench_python() {
    local engine solved baseline
    [ -e "$build/python/nqueens/_core.abi3.so" ] || fail "the part 'python' needs python3-dev"
    for engine in auto mrv; do
        read -r _ solved < <(completion_loop "$engine" 12 4 3000)
        self_timed 9 "$solved" completion_loop "$engine" 12 4 3000
        baseline=$measured
        self_timed 9 "$solved" python_job completion "$engine" 12 4 3000
        python_row "3,000 completion instances of N=12, \`$engine\`" "$(calculate "$measured * 0.003" 4)" \
            "$(calculate "$measured - $baseline") µs each more than in C ($(calculate "$baseline") µs)"
    done

    self_timed 5 1646900 python_job plain_clauses 100
    baseline=$measured
    self_timed 5 1646900 python_job clauses 100
    python_row "\`encode(100, amo=\"pairwise\").clauses\`" "$measured" \
        "$(seconds=$measured against "plain Python" "$baseline")"

    timed 9 nqueens solve 13 --all --format list --quiet
    [ "$(wc -l < "$output")" -eq 73712 ] || fail "expected 73712 boards"
    self_timed 9 73712 python_job listing 13
    python_row "\`solutions(13)\`" "$measured" \
        "$(calculate "$measured / $seconds")× the time of \`solve 13 --all --format list\` ($(calculate "$seconds" 3) s)"

    self_timed 1 1000000 python_job small_calls 1000000
    printf '| Python: 1,000,000 small calls | | | %s kB more after the first tenth |\n' "$measured"
}
