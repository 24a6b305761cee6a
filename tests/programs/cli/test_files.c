/* No output replaces an input or hides under another format's name. */
#include "support/shell.h"

#define INSTANCE "nqueens show 6 --block 1,1 -o in.json; mv in.json in"
#define FORMULA "nqueens encode 4 -o in"
#define RESULTS "cp \"$SOURCE/tests/samples/results-1.jsonl\" in"
#define SCRIPT "echo 'touch ran' > in"

/* How to make the file `in`, and a run that reads it and lacks the name of its output. */
static const char *const runs[][2] = {
    {INSTANCE, "solve in -o"},
    {INSTANCE, "solve - < in -o"},
    {INSTANCE, "count in -o"},
    {INSTANCE, "count in --checkpoint"},
    {INSTANCE, "encode in -o"},
    {INSTANCE, "show in -o"},
    {INSTANCE, "trace in -o"},
    {INSTANCE, "certify in -o"},
    {INSTANCE, "check --instance in -o"},
    {INSTANCE, "compare in -o"},
    {INSTANCE, "compare in --report"},
    {"echo 2 4 1 3 > in", "check in -o"},
    {"echo 2 4 1 3 > in", "check < in -o"},
    {FORMULA, "audit in -o"},
    {FORMULA, "decode in -o"},
    {"echo v 2 8 9 15 0 > in", "decode 4 in -o"},
    {"echo 1 > in", "decode 1 --map in -o"},
    {RESULTS, "report in --format csv -o"},
    {"nqueens certify 4 -o c > /dev/null; ln c/proof.drat in", "verify c -o"},
    {SCRIPT, "encode 4 --encoder 'e=sh in' -o"},
    {SCRIPT, "solve 4 --solver-command 'sh -c \"sh in\"' -o"},
};

TEST(no_output_replaces_an_input_by_any_path)
{
    for (size_t i = 0; i < NQ_LENGTH(runs); i++)
        expect(text_of("%s; cp in before; ln in hard; ln -s in soft; mkdir d; "
                       "for name in in d/../in hard soft; do nqueens %s $name 2>> said; echo $?; "
                       "done | xargs; cmp in before; grep -c 'would write over' said; [ ! -e ran ]",
                       runs[i][0], runs[i][1]),
               0, "2 2 2 2\n4\n", NULL);
}

TEST(standard_output_is_an_output_too)
{
    expect_error(INSTANCE "; nqueens solve in >> in", "would write over the input in");
    expect_error(INSTANCE "; nqueens solve - < in >> in", "would write over standard input");
    expect_error("nqueens count 6 --checkpoint c >> c", "would both write to c");
    expect("nqueens count 6 -o /dev/stdout > out; cat out", 0, "4\n", NULL);
    expect("nqueens count 6 -o /dev/null < /dev/null", 0, "", NULL);
}

TEST(two_outputs_never_share_a_file_even_a_new_one)
{
    expect_error("ln -s new link; nqueens count 6 --checkpoint new -o link", "would both write");
    expect_error("nqueens compare 4 -o r.csv --report ./r.csv", "would both write");
    expect_error("ln -s a.md b.csv; nqueens compare 4 --report a.md --report b.csv",
                 "would both write");
}

TEST(a_failed_run_leaves_an_older_output)
{
    static const char *const failures[] = {"solve bad",
                                           "count bad",
                                           "encode bad",
                                           "decode 4 bad",
                                           "check bad",
                                           "show bad",
                                           "trace bad",
                                           "audit bad",
                                           "report bad --format csv",
                                           "verify bad",
                                           "amo encode x 3",
                                           "generate blocked 2 --count 9",
                                           "count 30 --timeout 0.01",
                                           "solve 4 --encoder 'e=echo 1 0'"};
    for (size_t i = 0; i < NQ_LENGTH(failures); i++)
        expect(
            text_of("echo '[[' > bad; echo older > out; nqueens %s -o out; [ $? -ge 2 ] && cat out",
                    failures[i]),
            0, "older\n", NULL);
}

TEST(a_name_gives_its_format_or_a_refusal)
{
    /* A run, and the endings that it can write. */
    static const char *const cases[][2] = {
        {"solve 4", "json svg csv"},
        {"solve 4 --json", "json"},
        {"count 4", "json"},
        {"encode 4", "cnf"},
        {"encode 4 --size", ""},
        {"decode 4 model", "json svg csv"},
        {"check board", "json svg"},
        {"audit formula", "json svg"},
        {"show board", "json svg csv"},
        {"trace 4", "html"},
        {"generate completion 4 --count 1", "json svg csv"},
        {"verify proof", ""},
        {"amo list", ""},
        {"amo encode ladder 3", "cnf"},
        {"info", ""},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(
            text_of("echo v 2 8 9 15 0 > model; echo 2 4 1 3 > board; nqueens encode 4 > formula; "
                    "nqueens certify 4 -o proof > /dev/null; "
                    "for e in json svg csv cnf html png dzn; do nqueens %s -o x.$e; "
                    "case $? in 0) echo $e;; 2) [ ! -e x.$e ];; *) false;; esac || echo bad; "
                    "done | xargs; [ ! -e x.json ] || grep -q '^[[{]' x.json",
                    cases[i][0]),
            0, text_of("%s\n", cases[i][1]), NULL);
}

TEST(escape_codes_in_a_name_are_never_printed)
{
    static const char *const cases[] = {
        "nqueens encode 4 > $n; nqueens audit $n",
        "nqueens encode 4 > $n; nqueens audit $n --format grid",
        "nqueens count 8 --checkpoint $n; nqueens count 8 --checkpoint $n",
        "nqueens compare 4 --seeds 1 -o $n; nqueens compare 4 --seeds 1 -o $n",
        "nqueens show 4 > $n; nqueens compare $n --seeds 1",
        ": > $n; nqueens report $n $n",
        "nqueens solve $n",
        "nqueens --$n",
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(text_of("n=$'a\\e[31mb'; { %s; } > said 2>&1; grep -qF '[31mb' said && "
                       "! grep -q $'\\e' said",
                       cases[i]),
               0, "", NULL);
}

RUN_TESTS(T(no_output_replaces_an_input_by_any_path), T(standard_output_is_an_output_too),
          T(two_outputs_never_share_a_file_even_a_new_one), T(a_failed_run_leaves_an_older_output),
          T(a_name_gives_its_format_or_a_refusal), T(escape_codes_in_a_name_are_never_printed))
