/* CSPLib's instances and real solvers' output, from NQ_DATA_DIR. The instances that take PicoSAT
 * seconds each run only with NQ_SLOW_TESTS set. */
#include "support/shell.h"

#include <unistd.h>

#define DECODE(n, file) "nqueens decode " #n " --format list \"$DATA/solver-output/" file

TEST(real_output_is_read_rightly)
{
    expect(DECODE(8, "q8.minisat.result\""), 0, "4 2 7 3 6 8 5 1\n", NULL);
    const struct {
        const char *files;
        const char *outcome; /* boards and exit status */
    } cases[] = {
        {"q8.{picosat,picosat-partial,cadical,clasp,cryptominisat5}.out q8.*.result "
         "q8.*-dump.stdout",
         "1 0\n"},
        {"q8.*-all.out q8.*-maxsol.out", "92 0\n"},
        {"q3.*", "0 1\n"},
        {"*-unknown.out", "0 3\n"},
        {"q8.minisat.stdout q8.picosat-nomodel.out q8.picosat-parse-error.out", "0 2\n"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(text_of(
                   "cd \"$DATA/solver-output\"; for f in %s; do "
                   "b=$(nqueens decode ${f:1:1} $f --format list | wc -l); echo $b $?; done | uniq",
                   cases[i].files),
               0, cases[i].outcome, NULL);
}

static bool is_quick(const char *file, const char *size, const char *diagonals)
{
    long n = strtol(size, NULL, 10);
    if (strstr(file, "blocked/"))
        return n < 48;
    return !strstr(file, "diagonals/") || n < 18 || strtol(diagonals, NULL, 10) > 2 * n;
}

TEST(instances_have_their_confirmed_answers)
{
    need_program("cadical");
    FILE *table = fopen(NQ_DATA_DIR "/answers.tsv", "r");
    assert_non_null(table);
    char file[128], n[16], diagonals[16], verdict[16], count[16], source[64];
    int tested = 0;
    while (fscanf(table, "%127s %15s %15s %15s %15s %63[^\n]", file, n, diagonals, verdict, count,
                  source) == 6) {
        if (!strchr(file, '/') || !(getenv("NQ_SLOW_TESTS") || is_quick(file, n, diagonals)))
            continue;
        const char *instance =
            text_of("\"$DATA/instances/%s\" %s", file,
                    *diagonals == '-' ? "" : text_of("--diagonals %s", diagonals));
        const char *ways[] = {"--engine mrv", "--engine sat", "--solver cadical", ""};
        size_t way_count = strstr(source, "hard") ? 1 : NQ_LENGTH(ways);
        for (size_t i = 0; i < way_count; i++) {
            if (*ways[i])
                expect(text_of("nqueens solve %s %s", instance, ways[i]),
                       strcmp(verdict, "sat") != 0, NULL, NULL);
            if (*count != '-')
                expect(text_of("nqueens count %s %s", instance, ways[i]), 0, text_of("%s\n", count),
                       NULL);
        }
        if (way_count > 1 && strcmp(verdict, "unsat") == 0)
            expect(text_of("nqueens certify %s -o c && nqueens verify c", instance), 0, NULL, NULL);
        tested++;
    }
    fclose(table);
    assert_true(tested >= 40);
}

int main(void)
{
    if (access(NQ_DATA_DIR "/answers.tsv", R_OK) != 0)
        return skip_all_for_lack_of("the public data");
    const struct CMUnitTest tests[] = {T(real_output_is_read_rightly),
                                       T(instances_have_their_confirmed_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
