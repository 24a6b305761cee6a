# shellcheck shell=bash disable=SC2154
# The other rules, on one thread. A baseline is stopped after $RULES_PATIENCE seconds (default 20).

# behind NAME COMMAND...: how the last `timed` compares with that command, which must print $answer.
behind() {
    local name=$1 patience=${RULES_PATIENCE:-20} time status
    shift
    read -r time _ status < <(measure "$output" timeout -s KILL "$patience" "$@" 2> /dev/null)
    if [[ $status =~ ^(0|30)$ ]]; then
        expect_output "$answer"
        against "$name" "$time"
    else
        [ "$(calculate "($time >= $patience)" 0)" = 1 ] || fail "exit status $status from: $*"
        printf 'over %s× as fast as %s (stopped after %s s)' \
            "$(calculate "int($patience / $seconds)" 0)" "$name" "$patience"
    fi
}

timed_domination() {
    local n=$1 answer='"placed":7|Optimization : 7' lines ordered rows
    local ours=(nqueens solve "$n" --dominating --queens min --threads 1 --json -q)
    local clingo=(clingo "$root/bench/domination.lp" -c "n=$n" -q)
    timed 3 "${ours[@]}"
    expect_output "$answer"
    lines=$(behind clingo "${clingo[@]}")
    ordered=$(behind "clingo with our symmetry breaking" "${clingo[@]}" -c symmetry=1)
    rows=$(behind "counted=rows" "${ours[@]}" --set counted=rows)
    row "solve $n --dominating --queens min" "$lines; $ordered; $rows"
}

bench_rules() {
    timed_domination 12
    timed_domination 13

    timed 3 nqueens solve 25 --dominating --queens min --threads 1 --json -q
    expect_output '"placed":13'
    row "solve 25 --dominating --queens min" ""

    local answer='^5180$|Models +: 5180$' comparison
    timed 3 nqueens count 14 --piece amazon --engine sat --threads 1 -q
    expect_output "$answer"
    comparison=$(behind clingo clingo "$root/bench/amazons.lp" -c n=14 0 -q)
    row "count 14 --piece amazon --engine sat" "$comparison"

    timed 11 nqueens solve 100 --threads 1 -q
    local plain=$seconds
    timed 11 nqueens solve "$root/bench/regions12.txt" --all --json --threads 1 -q
    expect_output '"count":"1"'
    row "solve regions12.txt --all" "$(against "solve 100" "$plain")"
}
