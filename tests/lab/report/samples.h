/* Results to report on, as shell commands.
 *
 * The stored sample has these wall times, in seconds by seed, under a limit of 1 s:
 *
 *         sat                             backtrack
 *     8   .004 .002 .003 .010 .001        .0001 .0002 .0003 .0004 .0005
 *    12   .02  .04  .06  .08  .1          .03   .05   .07   .09   -
 *    30   .1   .2   .3   .4   .5          -     -     .8    -     -
 *
 * PAR-2 is 1.82 / 15 for sat, and (1.0415 + 5 * 2) / 15 for backtrack. Seed by seed, sat's totals
 * are all below .7 and backtrack's all above .8. At N=12 their times alternate. */
#pragma once

#include "support/shell.h"

/* The command succeeds, and prints those words, wherever its lines break. */
static inline void expect_words(const char *command, const char *words)
{
    const outcome *o = shell(text_of("set -o pipefail; { %s; } | tr -s ' \\n' ' '", command));
    assert_int_equal(o->status, 0);
    assert_contains(o->out, words);
}

#define SAMPLE "\"$SOURCE/tests/samples/results-1.jsonl\""
#define REPORT "nqueens report " SAMPLE

/* A file and an encoding whose names are markup in every format. */
#define NAME "=1+<img src=x onerror=alert(1)>&\"|*_\\%$#{},"
#define HOSTILE                                                                                    \
    "name='" NAME "'$'\\e\\xff'; nqueens show 5 --format json > \"./$name\"; "                     \
    "nqueens compare \"./$name\" 6 --amo=-a_b,ladder --set audit=off --seeds 1 -o r "              \
    "--amo-command '-a_b=nqueens amo encode ladder' > /dev/null; "                                 \
    "sed -i 's|\"ladder\"|\"</script><svg onload=alert(1)>\"|' r; nqueens report r "

#define THOUSAND_ROWS                                                                              \
    "head -n 1 " SAMPLE " | awk '{ for (n = 1; n <= 1000; n++) { line = $0; "                      \
    "sub(/\"8\"/, \"\\\"<B>\" n \"\\\"\", line); print line } }' | nqueens report -"

/* Writes the file r from awk statements that call run(). That takes the instance's name and size,
 * the engine, the members of its options, its seconds, and more members; the caller may set the
 * variables `verdict` and `seed`. In the members, ` stands for a quotation mark. */
#define RESULTS(statements)                                                                        \
    "awk 'function run(name, n, engine, options, seconds, more,  line) {"                          \
    "  line = \"{`schema`:1,`task`:`solve`,`instance`:`\" name \"`,`instance_hash`:`0`,`n`:\" n "  \
    "  \",`engine`:`\" engine \"`,`options`:{\" options \"},`timeout_seconds`:10,\" "              \
    "  \"`memory_limit_bytes`:1000000,`threads`:1,`version`:`1`,`picosat`:`1`,`cpu`:`c`,\" "       \
    "  \"`jobs`:1,`seed`:\" seed \",`status`:`solved`,`verdict`:`\" verdict "                      \
    "\"`,`wall_seconds`:\" "                                                                       \
    "  seconds more \"}\"; gsub(/`/, \"\\\"\", line); print line }"                                \
    "BEGIN { verdict = \"sat\"; seed = 0; " statements " }' > r; "

/* Ten instances for each number of diagonals from 1 to 4. Of those 10, 8, 2 and 0 have a solution,
 * and the conflicts are 10, 30, 20 and 5. */
#define SWEEP                                                                                      \
    RESULTS("split(\"10 8 2 0\", solvable); split(\"10 30 20 5\", conflicts);"                     \
            "for (d = 1; d <= 4; d++) for (i = 1; i <= 10; i++) {"                                 \
            "  verdict = i <= solvable[d] ? \"sat\" : \"unsat\";"                                  \
            "  run(d \"-\" i, 9, \"sat\", \"\", 1, "                                               \
            "      \",`sweep`:`diagonals`,`givens`:\" d \",`conflicts`:\" conflicts[d]) }")
