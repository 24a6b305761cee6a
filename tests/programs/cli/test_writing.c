/* What each command does when it cannot write. */
#include "programs/cli/commands.h"
#include "support/shell.h"

#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

typedef struct sample {
    const char *command, *preparation, *arguments;
    bool writes_folder;
    bool grows_its_file; /* so that what was written before a failure stays */
} sample;

static const sample samples[] = {
    {"solve", .arguments = "6 --all"},
    {"count", .arguments = "6"},
    {"encode", .arguments = "40"},
    {"decode", "echo v 2 8 9 15 0 > answer", .arguments = "4 answer"},
    {"check", "echo 2 4 1 3 > board", .arguments = "board"},
    {"audit", "nqueens encode 5 -o formula", .arguments = "formula"},
    {"show", .arguments = "5"},
    {"trace", .arguments = "4"},
    {"generate", .arguments = "blocked 5 --count 2"},
    {"compare", .arguments = "4 --seeds 1", .grows_its_file = true},
    {"report", "nqueens compare 4 --seeds 1 -q -o results.jsonl",
     .arguments = "results.jsonl --format html"},
    {"certify", .arguments = "4", .writes_folder = true},
    {"verify", "nqueens certify 4 -o evidence", .arguments = "evidence"},
    {"amo", .arguments = "encode ladder 5"},
    {"info", .arguments = ""},
};

static const sample *sample_at(size_t index)
{
    const cli_command *command = cli_command_at(index);
    for (size_t i = 0; command && i < NQ_LENGTH(samples); i++)
        if (strcmp(samples[i].command, command->label.name) == 0)
            return &samples[i];
    if (command)
        fail_msg("the command '%s' needs a row among the samples", command->label.name);
    return NULL;
}

/* In the script, `run` is the sample's command, and the folder `d` is empty. */
static const char *with(const sample *s, const char *script)
{
    return text_of("%s > /dev/null; mkdir d; run() { nqueens %s %s -q \"$@\"; }; %s",
                   s->preparation ? text_of("(%s)", s->preparation) : ":", s->command, s->arguments,
                   script);
}

static const char *to_standard_output(const sample *s)
{
    return s->writes_folder ? "run -o d" : "run";
}

TEST(a_full_disk_is_an_error)
{
    const sample *s = NULL;
    for (size_t i = 0; (s = sample_at(i)); i++) {
        expect_error(with(s, text_of("%s > /dev/full", to_standard_output(s))), "No space left");
        if (!s->writes_folder)
            expect_error(with(s, "run -o /dev/full"), "No space left");
    }
    expect_error("nqueens --help > /dev/full", "No space left");
    expect_error("nqueens 10 --all > /dev/full", "No space left");
    expect_error("nqueens show 10000000 --format grid > /dev/full", "No space left");
}

/* The message goes through a pipe, which the limit does not touch. */
TEST(a_file_size_limit_is_an_error_and_leaves_the_older_file)
{
    const char *limited = "(ulimit -f 0; run -o d/f 2>&1; echo $?) | tr -d '\\n' | "
                          "grep -c '^nqueens: .*File too large.*2$'; ls -A d";
    const sample *s = NULL;
    for (size_t i = 0; (s = sample_at(i)); i++) {
        expect(with(s, limited), 0, s->grows_its_file ? "1\nf\n" : "1\n", NULL);
        if (!s->writes_folder && !s->grows_its_file)
            expect(with(s, text_of("echo old > d/f; %s; cat d/f", limited)), 0, "1\nf\nold\n",
                   NULL);
    }
}

TEST(a_closed_pipe_is_a_quiet_stop)
{
    const sample *s = NULL;
    for (size_t i = 0; (s = sample_at(i)); i++)
        expect(
            with(s, text_of("mkfifo p; exec 3<> p 4> p 3<&-; %s 2>&1 >&4", to_standard_output(s))),
            0, "", NULL);
    expect("(nqueens 20 --all --engine backtrack --format list | head -c 5) 2>&1", 0, "1 3 5",
           NULL);
    expect("(nqueens encode 2000 --amo pairwise | head -c 1) 2>&1", 0, "c", NULL);
    expect("(nqueens show 10000000 --format grid | head -c 3) 2>&1", 0, ". .", NULL);
    expect("(sleep 0.2; nqueens 3 --format numbered) | true", 1, "", NULL);
}

TEST(a_folder_that_is_missing_is_an_error)
{
    const sample *s = NULL;
    for (size_t i = 0; (s = sample_at(i)); i++)
        expect_error(with(s, "run -o d/missing/f"), "d/missing/f: No such file");
}

TEST(a_folder_that_is_unwritable_is_an_error)
{
#ifdef __linux__
    /* From here on, permissions bind the programs that this one starts, even under root. */
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
#endif
    if (shell("mkdir -m 555 d; touch d/f")->status == 0)
        skip_for_lack_of("permissions that bind");
    const sample *s = NULL;
    for (size_t i = 0; (s = sample_at(i)); i++)
        expect_error(with(s, "chmod 555 d; run -o d/f"), "d/f: Permission denied");
    expect_error("mkdir -m 555 d; nqueens certify 4 -o d", "d: Permission denied");
    expect("echo old > f; chmod 444 f; nqueens 4 -o f; cat f", 0, "old\n", "f: Permission denied");
}

TEST(a_checkpoint_or_a_report_that_cannot_be_written_is_an_error_before_the_work)
{
    expect_error("timeout 20 nqueens count 30 --checkpoint missing/f", "missing/f: No such file");
    expect("(ulimit -f 0; timeout 20 nqueens count 30 --checkpoint f 2>&1; echo $?) | cat; ls -A",
           0, "nqueens: cannot write f: File too large\n2\n", NULL);
    expect_error("timeout 20 nqueens compare 30 --task count --report missing/f.html",
                 "missing/f.html: No such file");
}

RUN_TESTS(T(a_checkpoint_or_a_report_that_cannot_be_written_is_an_error_before_the_work),
          T(a_full_disk_is_an_error), T(a_file_size_limit_is_an_error_and_leaves_the_older_file),
          T(a_closed_pipe_is_a_quiet_stop), T(a_folder_that_is_missing_is_an_error),
          T(a_folder_that_is_unwritable_is_an_error))
