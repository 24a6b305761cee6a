#include "support/shell.h"

/* Shared memory and loopback only. Open MPI keeps its files in the test's folder. */
#define MPIRUN                                                                                     \
    "TMPDIR=$PWD mpirun --allow-run-as-root --oversubscribe --quiet --mca pml ob1 "                \
    "--mca btl self,vader --mca btl_vader_backing_directory $PWD --mca oob_tcp_if_include lo "     \
    "--mca odls_base_sigkill_timeout 0 "

static void need_mpi(void)
{
    need_program("mpirun");
    need_program("nqueens-mpi");
}

TEST(every_engine_with_jobs_counts_on_ranks)
{
    need_mpi();
    expect(MPIRUN "-np 1 nqueens-mpi count 12 --engine join", 0, "14200\n", NULL);
    expect(MPIRUN "-np 2 nqueens-mpi count 15 --engine color", 0, "2279184\n", NULL);
    expect(MPIRUN "-np 2 nqueens-mpi count 10 --queens 7", 0, "2119176\n", NULL);
    expect(MPIRUN "-np 3 nqueens-mpi count 14 --fundamental --threads 2", 0, "45752\n", NULL);
    expect(
        MPIRUN "-np 2 nqueens-mpi count 10 --amo ladder --json", 0,
        "{\"schema\":1,\"n\":10,\"engine\":\"sat\",\"verdict\":\"sat\",\"cross_check\":\"agreed\","
        "\"cross_checker\":\"backtrack\",\"count\":\"724\"}\n",
        NULL);
}

/* Nauck's puzzle has two solutions. */
TEST(only_rank_0_needs_the_instance)
{
    need_mpi();
    expect("nqueens show 8 --place b4 --format json | " MPIRUN
           "-np 2 nqueens-mpi count - --place d5",
           0, "2\n", NULL);
}

TEST(an_error_is_told_once)
{
    need_mpi();
    expect_error(MPIRUN "-np 3 nqueens-mpi count 8 --engine mrv", "has no jobs");
    expect_error(MPIRUN "-np 2 nqueens-mpi solve 8", "only counts");
    expect(MPIRUN "-np 2 nqueens-mpi count 10 --solver-command false", 2, "", "nqueens: rank ");
}

TEST(a_time_out_is_unknown)
{
    need_mpi();
    expect(MPIRUN "-np 2 nqueens-mpi count 22 --timeout 0.3 --checkpoint saved", 3, "",
           "unknown: time ran out\ncheckpoint: saved has ");
}

/* Each rank notes its process before it becomes the program. */
TEST(a_count_goes_on_after_a_rank_is_killed)
{
    skip_among_core_tests();
    need_mpi();
    expect(
        "ranks() { " MPIRUN "-np $1 bash -c 'echo $$ > rank$OMPI_COMM_WORLD_RANK; exec nqueens-mpi "
        "count 17 --engine bitboard --checkpoint saved \"$@\"' bash \"${@:2}\"; }; "
        "for victim in 1 0; do before=$(grep -s done saved); "
        "ranks 2 --set kernel=portable --threads 1 > count & pid=$!; "
        "while kill -0 $pid && [ \"$(grep -s done saved)\" = \"$before\" ]; do sleep 0.01; done; "
        "kill -KILL $(< rank$victim); wait $pid && exit 9; done; ranks 3",
        0, "95815104\n", "jobs came from saved");
}

TEST(all_ranks_take_the_jobs_of_an_earlier_release_from_its_checkpoint)
{
    need_mpi();
    expect("cat \"$SOURCE/tests/samples/checkpoint-1-torus-17.txt\" > saved; " MPIRUN
           "-np 2 nqueens-mpi count 17 --toroidal --checkpoint saved",
           0, "140692\n", "jobs came from saved");
}

/* The solver takes away the checkpoint's folder. */
TEST(a_finished_count_is_printed_though_it_cannot_be_saved)
{
    need_mpi();
    need_program("picosat");
    expect("mkdir disk; echo 'mv disk gone 2> /dev/null; exec picosat' > own; " MPIRUN
           "-np 2 nqueens-mpi count 6 --solver-command 'sh own' --checkpoint disk/saved",
           2, "4\n", "cannot write disk/saved");
}

TEST(a_checkpoint_keeps_neither_a_refuted_count_nor_a_mix_of_code)
{
    need_mpi();
    const char *wrong = "echo 'cat > /dev/null; echo s UNSATISFIABLE' > own; " MPIRUN
                        "-np 2 nqueens-mpi count 8 --solver-command 'sh own' --checkpoint saved";
    expect(text_of("%s; echo $?; test ! -e saved", wrong), 0, "4\n", "held the refuted count");
    expect(text_of("%s --no-cross-check; " MPIRUN "-np 2 nqueens-mpi count 8 --checkpoint saved",
                   wrong),
           2, "0\n", "is from another count, with a solver");
}

RUN_TESTS(T(all_ranks_take_the_jobs_of_an_earlier_release_from_its_checkpoint),
          T(a_finished_count_is_printed_though_it_cannot_be_saved),
          T(a_checkpoint_keeps_neither_a_refuted_count_nor_a_mix_of_code),
          T(every_engine_with_jobs_counts_on_ranks), T(only_rank_0_needs_the_instance),
          T(an_error_is_told_once), T(a_time_out_is_unknown),
          T(a_count_goes_on_after_a_rank_is_killed))
