# shellcheck shell=bash disable=SC2154
# The cost of a comparison itself, which must grow no faster than its number of instances.

# timed_sweep SAMPLES RUNS: ten counts, each with so many samples, by the three usual engines.
timed_sweep() {
    timed "$2" nqueens compare 6 --generate blocked --count 1..10 --samples "$1" --seeds 1
    expect_output "All [0-9,]+ runs finished"
}

bench_sweeps() {
    timed_sweep 200 3
    local small=$seconds
    row "compare, a sweep of 2,000 instances" "three runs for each"
    timed_sweep 2000 1
    row "compare, a sweep of 20,000 instances" \
        "$(calculate "$seconds / $small") times as long as 2,000"
}
