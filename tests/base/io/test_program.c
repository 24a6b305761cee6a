/* A user's command: its words, its placeholders, its children, and when it hangs. */
#include "base/io/program.h"
#include "base/os/system.h"
#include "support/shell.h"

#include <time.h>

static const char *const flags[] = {
    "solve 6 --solver-command", "solve 6 --encoder",   "solve 6 --preprocess",
    "solve 6 --amo-command",    "compare 6 --program", "solve 6 --queens 3 --cardinality-command"};

TEST(what_only_a_shell_could_obey_is_refused_with_the_way_to_write_it)
{
    static const char *const commands[] = {"a | b",  "a|b", "a > f", "a >>f", "a < f", "a 2>&1",
                                           "a && b", "a &", "a; b",  "a `b`", "a $(b)"};
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect_error(text_of("nqueens %s 'x=%s'", flags[0], commands[i]), "write sh -c");
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect_error(text_of("nqueens %s 'x=echo | cat'", flags[i]), "'|' would be an argument");
    assert_true(nq_is_command("a '|' \">\" \\; $HOME", &(nq_error){0}));
}

TEST(a_name_ends_at_an_equals_sign_in_the_first_word)
{
    static const char *const cases[][3] = {{"a=b c=d", "a", "b c=d"},
                                           {"b --c=d", "", "b --c=d"},
                                           {"./a=b/c", "", "./a=b/c"},
                                           {"=b", "", "=b"}};
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        nq_definition definition = nq_definition_in(cases[i][0]);
        assert_string_equal(definition.name, cases[i][1]);
        assert_string_equal(definition.command, cases[i][2]);
    }
    expect_error("nqueens 6 --solver-command mine=false", "the solver 'mine' failed");
    expect_error("nqueens 6 --solver-command false", "the solver 'false' failed");
    expect_error("nqueens 6 --solver-command mine=", "the command is empty");
    expect_error("nqueens 6 --encoder false", "expected NAME=COMMAND");
}

#define SPY                                                                                        \
    "echo 'nqueens count -q $3 > count; echo $1 $2 $(cat count) > told; echo rubbish > $4' > "     \
    "spy; "
#define PLACEHOLDERS "'x=sh spy {n} {seed} {instance} {out}' > log 2>&1; cat told"

TEST(every_program_that_is_run_for_a_board_has_the_same_placeholders)
{
    static const char *const kinds[] = {"solver-command", "encoder", "preprocess"};
    for (size_t i = 0; i < NQ_LENGTH(kinds); i++)
        expect(text_of(SPY "nqueens solve 6 --seed 7 --%s " PLACEHOLDERS, kinds[i]), 0, "6 7 4\n",
               NULL);
    expect(SPY "nqueens compare 6 --seed 7 --seeds 1 --program " PLACEHOLDERS, 0, "6 7 4\n", NULL);
}

TEST(an_encoding_command_may_write_a_file_and_keeps_its_last_argument)
{
    expect("echo 'nqueens amo encode ladder $2 > $1' > e; nqueens count 6 --amo-command 'e=sh e "
           "{out}'",
           0, "4\n", NULL);
}

TEST(a_placeholder_with_no_value_is_refused)
{
    expect_error("nqueens 6 --amo-command 'e=echo {n}'", "cannot have {n}");
    expect_error("nqueens 6 --encoder 'e=cat {cnf}'", "cannot have {cnf}");
}

/* Every process inherits descriptor 5, so `cat` ends only when all are gone. With -m, bash gives
 * each job a process group of its own. */
static void expect_no_survivor(const char *script, const char *flag)
{
    expect(text_of("echo 'set -m; %s' > s; { nqueens %s 'x=bash s' --timeout 0.5 5>&1 > log 2>&1; "
                   "true; } | cat; ls survived 2> log; true",
                   script, flag),
           0, "", NULL);
}

#define SURVIVE "sleep 20; touch survived"

TEST(a_grandchild_with_a_group_of_its_own_dies_at_the_time_out)
{
    need_list_of_processes();
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect_no_survivor("(" SURVIVE ") > /dev/null 2>&1 & wait", flags[i]);
}

TEST(so_does_one_whose_parent_has_ended)
{
    need_linux();
    expect_no_survivor("(" SURVIVE ") &", flags[0]);
}

static void read_nothing(void *user, nq_reader *output)
{
    (void)user, (void)output;
}

/* As on a busy machine, the time passes while the program can do nothing about it. */
static void read_late(void *user, nq_reader *output)
{
    (void)user;
    nq_reader_refill(output);
    nanosleep(&(struct timespec){.tv_sec = 1, .tv_nsec = 500000000}, NULL);
}

static bool hangs(const char *command, nq_output_reader read)
{
    nq_error error = {0};
    nq_program program = {.who = "it", .patience = 0.5, .read = read};
    assert_true(nq_program_set_command(&program, command, &error));
    if (!nq_program_run(&program, &(nq_budget){0}, &error))
        assert_contains(error.message, "it hangs");
    nq_program_release(&program);
    return !nq_ok(&error);
}

TEST(a_program_hangs_by_computing_or_by_idling)
{
    assert_true(hangs("sleep 100", read_nothing));
    assert_true(hangs("sh -c 'while :; do sleep 0.1; done'", read_nothing));
    assert_true(hangs("sh -c '(while :; do :; done) & wait'", read_nothing));
}

TEST(but_not_by_waiting_for_us)
{
    assert_false(hangs("dd if=/dev/zero bs=1024 count=1000", read_late));
}

/* Rivals leave it a small share of a processor. It works until the clock shows twice its patience,
 * and then needs only the shell's own commands. */
TEST(nor_by_waiting_for_a_processor)
{
    need_list_of_processes();
    const char *command = text_of(
        "for ((i = 0; i < %d; i++)); do (while [ ! -e over ]; do :; done) & done; "
        "echo 'echo > begun; while [ ! -e late ]; do :; done; echo p cnf 1 1; echo 1 0' > e; "
        "(until [ -e begun ] || [ -e over ]; do sleep 0.05; done; sleep 1; touch late) & "
        "nqueens count 1 --encoder 'e=nice -n 19 sh e' --set patience=0.5; touch over; wait",
        2 * nq_available_cores());
    expect(command, 0, "1\n", NULL);
}

RUN_TESTS(T(what_only_a_shell_could_obey_is_refused_with_the_way_to_write_it),
          T(a_name_ends_at_an_equals_sign_in_the_first_word),
          T(every_program_that_is_run_for_a_board_has_the_same_placeholders),
          T(an_encoding_command_may_write_a_file_and_keeps_its_last_argument),
          T(a_placeholder_with_no_value_is_refused),
          T(a_grandchild_with_a_group_of_its_own_dies_at_the_time_out),
          T(so_does_one_whose_parent_has_ended), T(a_program_hangs_by_computing_or_by_idling),
          T(but_not_by_waiting_for_us), T(nor_by_waiting_for_a_processor))
