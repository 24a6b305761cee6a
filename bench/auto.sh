# shellcheck shell=bash disable=SC2154
# Commands on which SAT alone, or the fastest counter, would take seconds or hours.

# at_once STATUS LABEL ARGUMENTS...: the first release gets five seconds for the same.
at_once() {
    local expected=$1 label=$2 comparison="" old=
    shift 2
    if [ -n "${RELEASE:-}" ]; then
        read -r old _ status < <(measure "$output" "$RELEASE" "$@" "${ours[@]}" --timeout 5 2> /dev/null)
        [[ $status == "$expected" && $(calculate "($old < 5)" 0) == 1 ]] || old=
        comparison="release 1.0.0 has not finished after 5 s"
        [ "$status" != 2 ] || comparison="release 1.0.0 refuses it"
    fi
    timed 3 nqueens "$@" "${ours[@]}"
    [ "$status" = "$expected" ] || fail "the wrong verdict from: $label"
    [ -z "$old" ] || comparison=$(against "release 1.0.0" "$old")
    row "$label" "$comparison"
}

# blocks ROW FIRST LAST: the flags that block those squares of a row.
blocks() { seq -f "--block=$1,%g" "$2" "$3"; }

bench_auto() {
    local job flags hardest=${NQ_DATA_DIR:-$root/../shared/data}/instances/blocked/blockedqueens.56.1860451109.param
    for job in "1 solve 16 --toroidal" "0 count 24 --toroidal" "0 solve 101 --toroidal" \
        "0 solve 20000 --place 1,1" "0 solve 100000 --place 1,1" "0 solve 30 --limit 10000" \
        "0 solve 600 --fundamental" "0 solve 40 --fundamental --engine mrv" \
        "0 solve 28 --all --limit 1 --engine mrv" "1 solve 1000 --place 1,1 --place 2,2 --explain"; do
        # shellcheck disable=SC2086
        at_once "${job%% *}" "${job#* }" ${job#* }
    done
    mapfile -t flags < <(blocks 29 2 30 && blocks 30 2 30)
    at_once 0 "count TWO_ROWS_WITH_ONE_COLUMN" count 30 "${flags[@]}"
    mapfile -t flags < <(blocks 200 1 200)
    at_once 1 "solve BLOCKED_ROW --explain" solve 200 --explain "${flags[@]}"
    [ ! -r "$hardest" ] || at_once 1 "solve ${hardest##*/}" solve "$hardest"
}
