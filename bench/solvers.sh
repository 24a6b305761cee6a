# shellcheck shell=bash disable=SC2154
# Other solvers and their proofs, for bench/run. Kissat's rows need its path in $KISSAT.

bench_solvers() {
    local library=$scratch/cadical.so options=(--threads 1 --no-cross-check --quiet) program baseline=""
    if ! command -v cadical > /dev/null ||
        ! c++ -shared -o "$library" -Wl,--whole-archive -l:libcadical.a -Wl,--no-whole-archive; then
        echo "bench/run: skipping 'solvers': it needs cadical, libcadical-dev and g++" >&2
        return
    fi
    if [ -n "${RELEASE:-}" ]; then
        timed 3 "$RELEASE" count 10 --solver cadical "${options[@]}"
        baseline=$seconds
    fi
    timed 3 nqueens count 10 --solver cadical "${options[@]}"
    expect_output '^724$'
    program=$seconds
    row "count 10 --solver cadical" "${baseline:+$(against "release 1.0.0" "$baseline" 2)}"
    timed 9 nqueens count 10 --solver-library "$library" "${options[@]}"
    expect_output '^724$'
    row "count 10 --solver-library cadical.so" "$(against "\`--solver cadical\`" "$program")"
}

# prove NAME SOLVER INSTANCE...: one row for certifying them all, and one for verifying.
prove() {
    local name=$1 solver=$2 instance certifying=0 trimming=0 verifying=0 certify_peak=0 verify_peak=0
    shift 2
    for instance in "$@"; do
        rm -rf "$scratch/proof"
        timed 1 nqueens certify "$instance" --solver "$solver" -o "$scratch/proof"
        certifying=$(calculate "$certifying + $seconds" 5)
        certify_peak=$((megabytes > certify_peak ? megabytes : certify_peak))
        timed 1 "$DRAT_TRIM" "$scratch"/proof/{formula.cnf,proof.drat}
        expect_output 's VERIFIED'
        trimming=$(calculate "$trimming + $seconds" 5)
        timed 1 nqueens verify "$scratch/proof"
        expect_output '^verified'
        verifying=$(calculate "$verifying + $seconds" 5)
        verify_peak=$((megabytes > verify_peak ? megabytes : verify_peak))
    done
    megabytes=$certify_peak seconds=$certifying
    row "certify $name --solver $solver" "$([ $# -eq 1 ] || echo "$# competition files in all")"
    megabytes=$verify_peak seconds=$verifying
    row "verify" "that of $name by $solver: $(against drat-trim "$trimming")"
}

bench_proofs() {
    local data=${NQ_DATA_DIR:-$root/../shared/data} files=() solvers=(picosat) solver PATH=$PATH
    if [ -z "${DRAT_TRIM:-}" ]; then
        echo "bench/run: skipping 'proofs': DRAT_TRIM is not set" >&2
        return
    fi
    ! command -v cadical > /dev/null || solvers+=(cadical)
    if [ -n "${KISSAT:-}" ]; then
        PATH=$(dirname "$KISSAT"):$PATH
        solvers+=(kissat)
    fi
    [ ! -r "$data/answers.tsv" ] || mapfile -t files < <(awk -v folder="$data/instances/" \
        '/blockedqueens.*unsat.*two solvers/ { print folder $1 }' "$data/answers.tsv")
    for solver in "${solvers[@]}"; do
        prove 11 "$solver" 11
        [ ${#files[@]} -eq 0 ] || prove UNSATISFIABLE_FILE "$solver" "${files[@]}"
    done
}
