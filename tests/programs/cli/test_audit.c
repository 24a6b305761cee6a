/* What `audit` tells the author of a faulty encoder. */
#include "support/shell.h"

/* `encode N [SLIP]` prints the pairwise formula of a textbook, with that slip. */
#define ENCODER                                                                                    \
    "cp \"$SOURCE/tests/programs/cli/textbook_encoder.awk\" e.awk; "                               \
    "encode() { awk -v n=$1 -v slip=$2 -f e.awk; }; "

static void expect_words(const char *command, int status, const char *words)
{
    const outcome *o = shell(text_of(ENCODER "%s", command));
    assert_contains(o->out, words);
    assert_int_equal(o->status, status);
}

static void expect_slip(const char *slip, const char *words)
{
    expect_words(text_of("encode 8 %s | nqueens audit - --instance 8", slip), 1, words);
}

TEST(a_right_formula_gets_four_answers)
{
    expect(ENCODER "encode 8 > f; nqueens audit f --instance 8", 0,
           "f is right for N=8\n"
           "sound             yes: every model is a solution\n"
           "complete          yes: it keeps all 92 solutions\n"
           "count-preserving  yes: each solution has one model\n"
           "propagation       yes: a queen rules out all that she attacks by unit propagation\n",
           NULL);
    expect_words("nqueens encode 6 --amo sequential | nqueens audit -", 0,
                 "count-preserving  no: a solution has several models");
    expect_words("nqueens encode 6 --model log | nqueens audit -", 0, "propagation       no");
    expect_words("encode 6 | sed '1s/36/37/' | nqueens audit - --instance 6", 0,
                 "variable 37 is in no clause");
}

/* Without its clauses for two queens in a row, it is right only by the pigeonhole principle. */
TEST(a_formula_that_is_right_by_counting_is_proved)
{
    expect_words(
        "encode 20 | awk 'NR > 1 && ($1 > 0 || int((-$1 - 1) / 20) != int((-$2 - 1) / 20))' "
        "| nqueens audit - --instance 20",
        0, "does not rule out 1,2");
}

TEST(what_is_missing_is_said_in_general)
{
    expect_slip("rising", "no clause forbids two queens on a rising diagonal: 140 pairs");
    expect_slip("rising", "1,2 and 2,1, which lacks the clause \"-2 -9 0\"");
    expect_slip("short", "Each pair has a square in the last row");
    expect_slip("empty", "no clause requires a queen in a row: 8 rows");
    expect_words("encode 6 | nqueens audit - --instance 6 --place 1,2", 1,
                 "no clause places a given queen: 1,2");
    expect_words("encode 6 | nqueens audit - --instance 6 --block 1,2", 1, "blocked");
    expect_words("encode 6 | nqueens audit - --instance 6 --toroidal", 1, "around an edge");
    expect_words("encode 6 | nqueens audit - --instance 6 --piece amazon", 1, "a leap apart");
}

TEST(the_admitted_board_has_one_fault_marked)
{
    expect_words("{ encode 8 rising | nqueens audit - --instance 8; true; } | grep '^[.Q!] ' | "
                 "tr -cd 'Q!' | fold -w1 | LC_ALL=C sort | tr -d '\\n'",
                 0, "!!QQQQQQ");
}

TEST(the_usual_slips_are_recognised)
{
    expect_slip("zero", "off by one: line 2, column 1 uses 0 as a variable");
    expect_slip("two", "off by one: the first square is variable 2");
    expect_slip("two", "No fault shows with --map 2:8:1");
    expect_slip("ten", "No fault shows with --map 11:10:1");
    expect_slip("narrow", "step from row to row is 7, not 8");
    expect_slip("wrap", "The diagonals wrap");
    expect_words("for mark in A B C D E; do echo $mark$mark$mark$mark$mark; done > r; "
                 "encode 5 | nqueens audit - --instance r --input-format regions",
                 1, "Those pairs share a diagonal");
    expect_slip("self", "paired with itself");
    expect_words("encode 7 | nqueens audit - --instance 8", 1, "Is it a formula for N=7");
    expect_words("encode 9 | nqueens audit - --instance 8", 1, "is it a formula for N=9");
    expect_words("encode 8 | sed '2s/ 0$//' | nqueens audit - --instance 8", 1,
                 "Line 2 does not end with 0");
    expect_words("encode 8 | sed '1s/736/700/' | nqueens audit - --instance 8", 0,
                 "should read \"p cnf 64 736\"");
    expect_words("encode 8 | sed '1s/64 736/736 64/' | nqueens audit - --instance 8", 0,
                 "the variables come first, as in \"p cnf 64 736\"");
    expect_words("encode 8 | awk '$2 > -57 && $2 % 8 != -1' | nqueens audit - --instance 8", 1,
                 "last row or the first column");
    expect_words(
        "nqueens encode 7 --place 1,2 | grep -v ^c | nqueens audit - --instance 7 --place 2,1", 1,
        "it goes down the columns");
}

TEST(at_most_one_miswritten_is_not_called_missing)
{
    expect_words("encode 8 | tr -d - | nqueens audit - --instance 8", 1,
                 "A minus sign is missing in 728 clauses");
    expect_words("encode 8 | sed 's/ -/ /' | nqueens audit - --instance 8", 1,
                 "then 1,2 has a queen. \"Not both\" is \"-1 -2 0\"");
    expect(ENCODER "encode 8 | tr -d - | nqueens audit - --instance 8 | grep -c 'Missing\\|loop'",
           1, "0\n", NULL);
    expect_words("{ encode 4 | grep -v '^-[1-4] '; echo -1 -2 -3 -4 0; } | "
                 "nqueens audit - --instance 4",
                 1, "only forbids queens on all of its 4 squares at once");
}

/* No board of size 8 has the two squares beside a corner as its only attack; one of size 3 does. */
TEST(a_gap_that_is_harmless_at_one_size_gets_a_hint)
{
    expect_words("encode 8 | grep -v '^-56 -63 ' | nqueens audit - --instance 8", 0,
                 "No clause seems to forbid queens at 7,8 and 8,7");
    expect_words("encode 3 | grep -v '^-6 -8 ' | nqueens audit - --instance 3", 1,
                 "2,3 and 3,2, which lacks");
    expect("for amo in bitwise product ladder; do nqueens encode 6 --amo $amo --place 1,2 | "
           "nqueens audit -; done | grep -c Hint",
           1, "0\n", NULL);
}

TEST(a_plain_loss_gets_no_hint)
{
    expect(ENCODER "{ encode 8 | sed 1s/736/737/; echo -4 0; } | nqueens audit - --instance 8 | "
                   "grep -v '^[.Q] '",
           1,
           "The formula is wrong for N=8\n"
           "sound             yes: every model is a solution\n"
           "complete          no: it keeps 74 of the 92 solutions, and loses 18\n\n"
           "A solution that it loses:\n"
           "This clause rules it out:\n"
           "  line 738:  -4 0              1,4 has no queen\n"
           "So no queen may stand at 1,4.\n",
           NULL);
}

TEST(symmetry_breaking_is_right_only_with_fundamental)
{
    expect_words("nqueens encode 8 --symmetry full | nqueens audit -", 1,
                 "It keeps one board of each symmetry class (there are 12)");
    expect_words("nqueens encode 8 --symmetry mirror | nqueens audit - --fundamental", 0,
                 "a member of all 12 symmetry classes");
    expect_words("{ encode 8; echo 1 8 57 64 0; } | nqueens audit - --instance 8 --fundamental", 1,
                 "a member of 2 of the 12 symmetry classes");
}

TEST(a_sample_is_no_proof_but_finds_faults)
{
    expect_words("nqueens encode 16 --symmetry full | nqueens audit - --fundamental --json", 3,
                 "\"sound\":true,\"complete\":null,\"count_preserving\":null,\"propagation\":true,"
                 "\"exhaustive\":false,");
    expect_words(
        "{ nqueens encode 16 --amo ladder; echo -1 9000 0 -9000 -19 0; } | nqueens audit -", 1,
        "queens at 1,1 and 2,3 do not attack each other");
}

TEST(json_has_the_counter_examples)
{
    expect_words("{ encode 4; echo -2 0; } | nqueens audit - --instance 4 --json", 1,
                 "\"exhaustive\":true,\"solutions\":\"2\",\"kept\":\"1\",\"lost\":[2,4,1,3],"
                 "\"lines\":[82]");
    expect_words("encode 2 rising | nqueens audit - --instance 2 --json", 1,
                 "\"admitted\":[[1,2],[2,1]]");
}

TEST(a_picture_takes_the_output_and_the_words_become_remarks)
{
    expect(ENCODER "encode 6 rising | nqueens audit - --instance 6 -o f.svg; echo $?; "
                   "grep -c '<title>A board of N=6' f.svg",
           0, "1\n1\n", "rising diagonal: 55 pairs");
}

TEST(a_map_is_steps_or_a_table)
{
    expect_words("encode 8 ten | nqueens audit - --instance 8 --map 11:10:1", 0, "is right");
    expect_words("encode 8 two | nqueens audit - --instance 8 --map 2:N:1", 0, "is right");
    expect_words(
        "printf "
        "'\\357\\273\\27711,12,13,14\\r\\n21,22,23,24\\r\\n31,32,33,34\\r\\n41,42,4.300e+01,44.0' "
        "> m; encode 4 ten | nqueens audit - --instance 4 --map m",
        0, "is right");
    expect_error("echo 1 2.5 3 4 > m; echo 1 0 | nqueens audit - --instance 2 --map m",
                 "m:1:3: expected a variable");
    expect_error("echo 1 2 3 > m; echo 1 0 | nqueens audit - --instance 2 --map m",
                 "has 3 numbers, but N=2 has 4 squares");
    expect_error("echo 1 2 x > m; nqueens audit m --instance 2 --map m",
                 "m:1:5: expected a variable");
    expect_error("echo 1 0 | nqueens audit - --instance 4 --map 1:3:1",
                 "variable 4 to two squares");
    expect_error("echo 1 0 | nqueens audit - --instance 4 --map 0:4:1", "0 ends a clause");
    expect_error("nqueens audit f --map 1:4", "expected FIRST:ROW_STEP:COLUMN_STEP");
}

TEST(an_encoder_is_audited_over_a_range)
{
    expect_words(
        "nqueens audit --encoder 'e=awk -v n={n} -f e.awk' --instance 1..7 --json | tail -1", 0,
        "\"n\":7,\"verdict\":\"right\"");
    expect_words("nqueens audit --encoder 'e=awk -v n={n} -v slip=rising -f e.awk' --instance 1..7",
                 1, "\n\nThe encoder 'e' is wrong for N=5\n");
    expect_words("nqueens audit --encoder 'e=nqueens encode {instance}' --instance 7 --place 2,3",
                 0, "is right for N=7 with 1 given queen");
    expect_words("nqueens audit --encoder 'e=nqueens encode {n}' --instance 7 --place 2,3", 1,
                 "has no {instance}");
}

TEST(files_are_taken_as_people_write_them)
{
    static const char *const changes[] = {
        "sed 's/$/ c remark/; 5i c-----'",
        "sed '2,$s/ /\\n  /'",
        "{ cat; printf '%%\\n0\\n\\n'; }",
        "sed '2,$p'",
        "sed '1i c nqueens formula for N=5'",
        "sed '1d; s/$/\\r/' | gzip",
        "{ read -r header; tr '\\n' '\\t'; echo; echo $header; }",
        "iconv -t UTF-16",
    };
    for (size_t i = 0; i < NQ_LENGTH(changes); i++)
        expect_words(text_of("encode 5 | %s | nqueens audit - --instance 5", changes[i]), 0,
                     "keeps all 10 solutions");
}

TEST(what_cannot_be_audited_says_why)
{
    expect_error("printf 'p cnf 4 2\\n1 2 0\\n-1 x 0\\n' > f; nqueens audit f --instance 2",
                 "f:3:4: expected a literal, found 'x'");
    expect_error("printf '1 2 0\\n-1 -2\\n\\n' > f; nqueens audit f --instance 2",
                 "f:2:4: the last clause is cut off");
    expect_error("echo '[-1, -2]' | nqueens audit - --instance 2", "such as -1 -2 0");
    expect_error("printf '1 2 0\\n%% pairs\\n-1 -2 0\\n' > f; nqueens audit f --instance 2",
                 "f:3:1: this clause stands below the % on line 2");
    expect_error("nqueens encode 4 | nqueens audit - -o a.png", "cannot be written as .png");
    expect_error(": > f; nqueens audit f --instance 2", "no clause");
    expect_error(ENCODER "encode 6 | nqueens audit -", "as in --instance 6");
    expect_error("nqueens encode 4 | nqueens audit - --instance 5", "says N=4");
    expect_error("nqueens encode 4 | nqueens audit - --toroidal", "--toroidal needs --instance");
    expect_error("nqueens encode 4 --format opb > f; nqueens audit f", "OPB");
    expect_error("echo 1 0 | nqueens audit - --instance 4 --queens max", "audit cannot take");
    expect_error("nqueens audit f --instance 1..4", "goes with --encoder");
    expect_error("nqueens encode 4 --queens max -o f.opb; nqueens audit f.opb", "OPB");
    expect_error("printf '1 0\\nrow done\\n' | nqueens audit - --instance 1", "must start with c");
    expect_error("echo import sys > e.py; nqueens audit e.py --instance 4", "e.py is a program");
    expect_error("nqueens audit f 8", "unexpected argument '8'");
    expect_error("nqueens audit --encoder 'e=nqueens encode 8' --instance 4..8", "put {n} in");
    expect_error("touch e; nqueens audit --encoder e=./e --instance 4", "make it executable");
    expect_error("nqueens audit", "give a FORMULA or --encoder");
}

TEST(other_commands_point_to_it)
{
    expect_error("nqueens encode 6 | grep -v '^[cp]' | nqueens count -", "nqueens audit FORMULA");
    static const char *const commands[] = {"solve", "count", "check"};
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect_error(
            text_of(ENCODER "{ echo c my formula; encode 4; } > f; nqueens %s f", commands[i]),
            "nqueens audit");
}

RUN_TESTS(T(a_right_formula_gets_four_answers), T(a_formula_that_is_right_by_counting_is_proved),
          T(what_is_missing_is_said_in_general), T(the_admitted_board_has_one_fault_marked),
          T(the_usual_slips_are_recognised), T(at_most_one_miswritten_is_not_called_missing),
          T(a_gap_that_is_harmless_at_one_size_gets_a_hint), T(a_plain_loss_gets_no_hint),
          T(symmetry_breaking_is_right_only_with_fundamental),
          T(a_sample_is_no_proof_but_finds_faults), T(json_has_the_counter_examples),
          T(a_picture_takes_the_output_and_the_words_become_remarks), T(a_map_is_steps_or_a_table),
          T(an_encoder_is_audited_over_a_range), T(files_are_taken_as_people_write_them),
          T(what_cannot_be_audited_says_why), T(other_commands_point_to_it))
