# shellcheck shell=bash disable=SC2154
# Audits of our own exports, for bench/run.

bench_audit() {
    local formula=$scratch/formula.cnf smaller counting
    nqueens encode 46 --amo pairwise -o "$formula"
    timed 9 nqueens audit "$formula"
    expect_output 'is right for N=46'
    smaller=$seconds
    nqueens encode 100 --amo pairwise -o "$formula"
    timed 5 nqueens audit "$formula"
    expect_output 'is right for N=100'
    row "audit of encode 100 --amo pairwise" "$(printf '%s× as long as at N=46 (%.3g s), which has a tenth of the clauses' \
        "$(calculate "$seconds / $smaller")" "$smaller")"

    timed 5 nqueens count 12 --engine sat --threads 1 --quiet
    expect_output '^14200$'
    counting=$seconds
    nqueens encode 12 --amo sequential -o "$formula"
    timed 5 nqueens audit "$formula"
    expect_output 'keeps all 14200 solutions'
    row "audit of encode 12 --amo sequential" "$(against "\`count 12 --engine sat\` on one thread" "$counting")"
}
