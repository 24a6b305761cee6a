/* --timeout and Ctrl-C, in every engine and phase. The work would take minutes or never end, and a
 * run that does not stop is killed after a generous time. */
#include "solve/engine/table.h"
#include "support/shell.h"

/* Both ways at once, each in a folder of its own that is also its TMPDIR and must stay empty. */
static void expect_stops(const char *preparation, const char *arguments)
{
    const char *script = text_of(
        "stop() { mkdir $1; cd $1; shift; TMPDIR=$PWD timeout --foreground --preserve-status -k 30 "
        "\"$@\"; echo $? $(ls -A) >&2; }; "
        "(stop a -s KILL 30 nqueens %s --timeout 0.15 2> late) & "
        "(stop b -s INT 0.3 nqueens %s 2> interrupted); wait $!; cat late interrupted",
        arguments, arguments);
    expect(text_of("%s; %s", preparation, script), 0,
           "unknown: time ran out\n3\nunknown: interrupted\n130\n", NULL);
}

TEST(every_engine_stops)
{
    skip_among_core_tests();
    static const char *const long_work[][2] = {{"sat", "count 20"},
                                               {"backtrack", "solve 200"},
                                               {"mrv", "count 24"},
                                               {"balance", "count 24"},
                                               {"weights", "solve 8000"},
                                               {"bitboard", "count 30"},
                                               {"join", "count 24"},
                                               {"colour", "count 29"},
                                               {"sparse", "count 40 --queens 20"},
                                               {"local", "solve 100000000"},
                                               {"construct", "solve 10000000 --format grid"}};
    for (size_t i = 0; nq_engine_at(i); i++) {
        const char *name = nq_engine_at(i)->label.name;
        size_t row = 0;
        while (row < NQ_LENGTH(long_work) && strcmp(long_work[row][0], name) != 0)
            row++;
        if (row == NQ_LENGTH(long_work))
            fail_msg("the engine '%s' needs a row of long work", name);
        else
            expect_stops(":", text_of("%s --engine %s -o /dev/null", long_work[row][1], name));
    }
}

TEST(every_phase_stops)
{
    skip_among_core_tests();
    const char *silent = "mkfifo p; exec 3<> p";
    expect_stops(silent, "check ../p -o f");
    expect_stops(silent, "decode 8 ../p -o f");
    expect_stops(silent, "encode 25 --amo pairwise -o ../p");
    expect_stops(silent, "solve 300 --engine mrv --format grid -o ../p");
    expect_stops(":", "encode 2000 --amo pairwise -o f.xz");
    expect_stops(":", "solve 600 --textbook -o f");
    expect_stops(":", "solve 20 --all --engine sat -o f");
    expect_stops(":", "solve 16 --toroidal --block 1,1 --explain --implied none -o f");
    expect_stops(silent, "trace 10 --all -o ../p");
    expect_stops(":", "certify 16 --toroidal -o c");
    expect_stops(":", "amo verify sorting-network --inputs 0..5000 -o f");
    expect_stops("nqueens certify 4 -o c > /dev/null; rm c/proof.drat; mkfifo c/proof.drat",
                 "verify ../c -o f");
}

/* The child holds the pipe to `cat`, which ends only when every process has let go of it. */
TEST(no_child_is_left)
{
    const char *uses[] = {"--solver-command 'sh ../slow {cnf} {out}'",
                          "--amo-command 'x=sh ../slow'"};
    for (size_t i = 0; i < NQ_LENGTH(uses); i++)
        expect_stops("echo 'sleep 200 & wait' > slow; exec 5> >(timeout 60 cat); reader=$!; "
                     "trap 'exec 5>&-; wait $reader || echo a child is left' EXIT",
                     text_of("solve 8 %s -o f", uses[i]));
}

RUN_TESTS(T(every_engine_stops), T(every_phase_stops), T(no_child_is_left))
