# shellcheck shell=bash disable=SC2154
# Audits of our own exports, for bench/run.

bench_audit() {
    local formula=$scratch/formula.cnf smaller counting verifying literals
    nqueens encode 46 --amo pairwise -o "$formula"
    timed 9 nqueens audit "$formula"
    expect_output 'is right for N=46'
    smaller=$seconds
    nqueens encode 100 --amo pairwise -o "$formula"
    timed 5 nqueens audit "$formula"
    expect_output 'is right for N=100'
    row "audit of encode 100 --amo pairwise" "$(printf '%s× as long as at N=46 (%.3g s), which has a tenth of the clauses' \
        "$(calculate "$seconds / $smaller")" "$smaller")"

    nqueens encode 32 --amo sequential -o "$formula"
    timed 9 nqueens audit "$formula"
    expect_output 'is right for N=32'
    smaller=$seconds
    nqueens encode 100 --amo sequential -o "$formula"
    timed 5 nqueens audit "$formula"
    expect_output 'is right for N=100'
    row "audit of encode 100 --amo sequential" "$(printf '%s× as long as at N=32 (%.3g s), which has a tenth of the clauses' \
        "$(calculate "$seconds / $smaller")" "$smaller")"

    for literals in 10000 100000; do
        smaller=$seconds
        seq -s ' ' -- "-$literals" -1 | sed 's/$/ 0/' > "$formula"
        timed 5 nqueens audit "$formula" --instance 8
        expect_output 'is wrong for N=8'
    done
    row "audit of one clause of 100,000 literals" "$(printf '%s× as long as for 10,000 (%.3g s)' \
        "$(calculate "$seconds / $smaller")" "$smaller")"

    # shellcheck disable=SC2016
    echo 'sleep 0.05; nqueens amo encode pairwise "$1"' > "$scratch/slow.sh"
    timed 1 nqueens amo verify slow --amo-command "slow=sh $scratch/slow.sh"
    expect_output '^correct +yes'
    verifying=$seconds
    timed 3 nqueens solve 8 --amo-command "slow=sh $scratch/slow.sh" --quiet
    expect_board
    row "solve 8 --amo-command, with a script that takes 0.05 s" "$(against "auditing it up to 64 inputs" "$verifying")"

    timed 5 nqueens count 12 --engine sat --threads 1 --quiet
    expect_output '^14200$'
    counting=$seconds
    nqueens encode 12 --amo sequential -o "$formula"
    timed 5 nqueens audit "$formula"
    expect_output 'keeps all 14200 solutions'
    row "audit of encode 12 --amo sequential" "$(against "\`count 12 --engine sat\` on one thread" "$counting")"
}
