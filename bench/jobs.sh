# shellcheck shell=bash disable=SC2154
# The jobs of bench/run, which defines the helpers and variables used here.

ours=(--threads 1 --quiet)

bench_solve() {
    timed 1 clingo "$root/bench/free_choice.lp" -c n=1000 --sign-def=pos -q
    expect_output '^SATISFIABLE'
    local clingo=$seconds peer="clingo, in $megabytes MB" job
    for job in "1000" "1000 --set widen=off"; do
        # shellcheck disable=SC2086
        timed 3 nqueens solve $job "${ours[@]}"
        expect_board
        row "solve $job" "$(against "$peer" "$clingo")"
    done

    timed 3 nqueens solve 5000 --engine sat "${ours[@]}"
    expect_board
    row "solve 5000 --engine sat" ""

    local seed times=()
    for seed in {0..99}; do
        timed 1 nqueens solve 150 --seed "$seed" "${ours[@]}"
        times+=("$seconds")
    done
    mapfile -t times < <(printf '%s\n' "${times[@]}" | sort -g)
    seconds=${times[50]}
    row "solve 150" "median of 100 seeds; the worst is $(calculate "${times[99]} / $seconds")× that"
}

bytes_per_second() { calculate "$(wc -c < "$output") / $seconds" 0; }

bench_export() {
    timed 3 fprintf_export 200
    local loop=$seconds
    timed 7 nqueens encode 200 --amo pairwise
    expect_output '^p cnf 40000 13253800$'
    local pairwise
    pairwise=$(bytes_per_second)
    row "encode 200 --amo pairwise" "$(against "an fprintf loop" "$loop")"

    local amo measuring
    for amo in $(nqueens amo list | awk '$1 != "pairwise" { print $1 }'); do
        # Its formula would be 5 GB.
        [ "$amo" != sorting-network ] || continue
        timed 5 nqueens encode 1000 --amo "$amo" --size
        measuring=$seconds
        timed 3 nqueens encode 1000 --amo "$amo"
        row "encode 1000 --amo $amo" "$(calculate "$(bytes_per_second) / $pairwise" 2)× pairwise's \
bytes a second; \`--size\` takes $(calculate "100 * $measuring / $seconds")% of the time"
    done
}

# total_time VERDICTS FLAGS...: solves every competition file, and sets `seconds` to the sum.
total_time() {
    local table=$1 total=0 peak=0 file verdict
    shift
    while read -r file _ verdict; do
        timed 1 nqueens solve "$data/instances/$file" "${ours[@]}" "$@"
        [[ $verdict$status =~ ^(sat0|unsat1)$ ]] || fail "the wrong verdict on $file"
        total=$(calculate "$total + $seconds" 5)
        peak=$((megabytes > peak ? megabytes : peak))
    done < "$table"
    seconds=$total megabytes=$peak
}

bench_tight() {
    local data=${NQ_DATA_DIR:-$root/../shared/data} table=$scratch/verdicts clingo=0 file n
    if [ ! -r "$data/answers.tsv" ]; then
        echo "bench/run: skipping 'tight': there is no data in $data" >&2
        return
    fi
    awk '/blockedqueens.*two solvers/ { print $1, $2, $4 }' "$data/answers.tsv" > "$table"
    while read -r file n _; do
        grep -oE '[0-9]+,[0-9]+' "$data/instances/$file" | sed 's/.*/blocked(&)./' > "$scratch/facts"
        timed 3 clingo "$root/bench/blocked.lp" "$scratch/facts" -c "n=$n" -q
        expect_output 'SATISFIABLE$'
        clingo=$(calculate "$clingo + $seconds" 5)
    done < "$table"

    local engine seed totals
    for engine in mrv sat; do
        totals=()
        for seed in {0..4}; do
            total_time "$table" --engine $engine --seed "$seed"
            totals+=("$seconds")
        done
        mapfile -t totals < <(printf '%s\n' "${totals[@]}" | sort -g)
        seconds=${totals[2]}
        row "solve FILE --engine $engine" "$(wc -l < "$table") competition files, median of five \
seeds (${totals[0]%???} to ${totals[4]%???} s): $(against clingo "$clingo")"
    done

    timed 9 nqueens solve 200 "${ours[@]}"
    local small_board=$seconds
    for file in from-diag-10-4-1-first{6,10}.param; do
        timed 9 nqueens solve "$data/instances/completion/$file" "${ours[@]}"
        row "solve $file" "N near 2,500: $(against "\`solve 200\`" "$small_board")"
    done
}

bench_large() {
    timed 5 nqueens solve 1000 "${ours[@]}"
    local sat=$seconds
    timed 21 nqueens solve 1000 --engine mrv "${ours[@]}"
    expect_board
    row "solve 1000 --engine mrv" "$(against SAT "$sat")"

    timed 7 nqueens solve 1000000 --engine local "${ours[@]}"
    local million=$seconds
    timed 5 nqueens solve 10000000 --engine local "${ours[@]}"
    expect_board
    row "solve 10000000 --engine local" "$(calculate "$seconds / $million")× the time of 10⁶"
    timed 5 nqueens solve 10000000 --engine construct "${ours[@]}"
    expect_board
    row "solve 10000000 --engine construct" ""

    local n smaller=()
    for n in 1000000 10000000; do
        nqueens solve $n --engine construct --quiet > "$scratch/board"
        timed 5 nqueens check "$scratch/board"
        expect_output ': valid$'
        smaller+=("$seconds" "$megabytes")
    done
    row "check LIST" "10⁷ queens: $(calculate "$seconds / ${smaller[0]}")× the time and \
$(calculate "$megabytes / ${smaller[1]}")× the memory of 10⁶"
}

bench_compare() {
    local first seed alone=0 together=0 inside
    for first in {0..90..10}; do
        for ((seed = first; seed < first + 10; seed++)); do
            timed 1 nqueens solve 200 --seed "$seed" --no-cross-check "${ours[@]}"
            alone=$(calculate "$alone + $seconds" 5)
        done
        timed 1 nqueens compare 200 --engine auto --seed "$first" --seeds 10 --quiet \
            -o "$scratch/runs-$first.jsonl"
        expect_output 'All 10 runs finished'
        together=$(calculate "$together + $seconds" 5)
    done
    inside=$(cat "$scratch"/runs-*.jsonl | grep -o '"wall_seconds":[^,]*' | awk -F: '{ s += $2 } END { print s }')
    seconds=$together
    row "compare 200 --engine auto --seeds 10" "ten times over: $(calculate "100 * ($seconds / $inside - 1)")% \
more than its runs' own times, and $(calculate "$seconds / $alone" 2)× the time of those 100 \`solve\` commands"

    nqueens compare 4..13 --engine backtrack,mrv --seeds 5000 --jobs 2 --quiet \
        -o "$scratch/many.jsonl" > /dev/null
    head -n 10000 "$scratch/many.jsonl" > "$scratch/fewer.jsonl"
    timed 5 nqueens report "$scratch/fewer.jsonl" --format html
    local fewer=$seconds
    timed 5 nqueens report "$scratch/many.jsonl" --format html
    expect_output '</html>'
    row "report RESULTS --format html" "100,000 results: $(calculate "$seconds / $fewer")× the time \
of 10,000; the page is $(($(wc -c < "$output") / 1024)) kB"
}
