#include "programs/cli/flags.h"

#include "lab/compare/choices.h"

#include <string.h>

#define FLAG(in, name, value, text) {name, text}, NQ_GROUP_##in, value
#define MAIN .main_for = NQ_FOR_ALL

enum {
    FOR_VERDICTS = NQ_FOR_SOLVE | NQ_FOR_COUNT | NQ_FOR_DECODE
};

/* The program's own. The library's are in api/option_table.c. */
/* clang-format off */
static const cli_flag own_flags[] = {
    {FLAG(TASK, "all", NULL, "every solution, in lexicographic order"),
     .uses = NQ_FOR_SOLVE | NQ_FOR_TRACE, MAIN},
    {FLAG(TASK, "limit", "K", "any K distinct solutions; with --all, the first K"),
     .uses = NQ_FOR_SOLVE | NQ_FOR_TRACE},
    {FLAG(TASK, "explain", NULL, "if there is no solution, write the few givens that are to blame"),
     .uses = NQ_FOR_SOLVE},
    {FLAG(TASK, "size", NULL, "print only the numbers of variables and clauses"),
     .uses = NQ_FOR_ENCODE, MAIN},
    {FLAG(TASK, "instance", "INSTANCE", "the instance that the boards must solve"),
     .uses = NQ_FOR_CHECK | NQ_FOR_AUDIT, MAIN},
    {FLAG(TASK, "count", "K", "how many queens, blocked squares or diagonals"),
     .uses = NQ_FOR_GENERATE | NQ_FOR_COMPARE, .main_for = NQ_FOR_GENERATE},
    {FLAG(TASK, "inputs", "K|A..B", "the numbers of inputs to audit (default: 0..64, and fewer with --bound)"),
     .uses = NQ_FOR_AMO, MAIN},
    {FLAG(TASK, "task", "solve|count", "what each run does"), .usual = "solve",
     .uses = NQ_FOR_COMPARE, MAIN},
    {FLAG(TASK, "program", "NAME=COMMAND", "also time your own solver, which is told {n}, {instance} and {seed}; may repeat"),
     .uses = NQ_FOR_COMPARE, MAIN},
    {FLAG(TASK, "generate", "KIND", "random instances of each size: completion, blocked or diagonals"),
     .uses = NQ_FOR_COMPARE},
    {FLAG(TASK, "samples", "S", "random instances for each size and count"), .usual = "10",
     .uses = NQ_FOR_COMPARE},
    {FLAG(TASK, "shard", "I/K", "make only the Ith of K parts of the runs; 'report' joins their files"),
     .uses = NQ_FOR_COMPARE},
    {FLAG(TASK, "seeds", "K", "runs of each configuration on each instance"), .usual = "5",
     .uses = NQ_FOR_COMPARE},
    {FLAG(TASK, "jobs", "J", "runs at once; they may slow each other"), .usual = "1",
     .uses = NQ_FOR_COMPARE},
    {FLAG(TASK, "report", "FILE", "also write a .html, .csv, .md, .tex or .svg; may repeat"),
     .uses = NQ_FOR_COMPARE, MAIN},
    {FLAG(TASK, "plot", "NAME", "which plot an .svg shows"), .usual = "time",
     .uses = NQ_FOR_COMPARE | NQ_FOR_REPORT, .main_for = NQ_FOR_REPORT},
    {FLAG(TASK, "metric", "NAME", "what tables, ranking and plots are about"), .usual = "wall",
     .uses = NQ_FOR_COMPARE | NQ_FOR_REPORT, .main_for = NQ_FOR_REPORT},
    {FLAG(TASK, "x", "FACTOR", "the horizontal axis: n, givens, an option or a parameter"),
     .uses = NQ_FOR_COMPARE | NQ_FOR_REPORT, .main_for = NQ_FOR_REPORT},
    {FLAG(TASK, "rows", "LIST", "the factors of the table's rows, such as n,amo"),
     .uses = NQ_FOR_COMPARE | NQ_FOR_REPORT, .main_for = NQ_FOR_REPORT},
    {FLAG(TASK, "columns", "LIST", "the factors of its columns"),
     .uses = NQ_FOR_COMPARE | NQ_FOR_REPORT, .main_for = NQ_FOR_REPORT},
    {FLAG(TASK, "baseline", "NAME", "the scatter's horizontal configuration (default: the best)"),
     .uses = NQ_FOR_REPORT},
    {FLAG(TASK, "against", "NAME", "its vertical one (default: the next best)"),
     .uses = NQ_FOR_REPORT},
    {FLAG(INSTANCE, "place", "SQUARE", "a given queen, such as 5,2 (row,column) or b4"),
     .uses = NQ_FOR_INSTANCES, .main_for = NQ_FOR_SOLVE | NQ_FOR_COUNT | NQ_FOR_SHOW},
    {FLAG(INSTANCE, "block", "SQUARE", "a square where no queen may stand; like --place, it may repeat"),
     .uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "toroidal", NULL, "diagonals wrap around the edges"),
     .uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "piece", "queen|amazon", "an amazon also leaps like a knight"),
     .uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "leap", "A,B", "queens also attack A rows and B columns away; it may repeat"),
     .uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "queens", "K|max|min", "how many queens stand on the board (default: N)"),
     .uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "dominating", NULL, "every square must hold a queen or be attacked"),
     .uses = NQ_FOR_INSTANCES},
    {FLAG(ENGINE, "no-cross-check", NULL, "ask for no second opinion"),
     .uses = NQ_FOR_RUNS | NQ_FOR_DECODE},
    {FLAG(SOLVER, "set", "KEY=VALUE", "one of the settings below"),
     .tolerated = NQ_FOR_ALL},
    {FLAG(OUTPUT, "json", NULL, "one JSON object a line; the last is the result"),
     .uses = FOR_VERDICTS | NQ_FOR_ENCODE | NQ_FOR_CHECK | NQ_FOR_COMPARE | NQ_FOR_AUDIT, .main_for = NQ_FOR_CHECK | NQ_FOR_AUDIT},
    {FLAG(OUTPUT, "stats", NULL, "statistics, on standard error and in the JSON"),
     .uses = FOR_VERDICTS | NQ_FOR_ENCODE},
    {FLAG(OUTPUT, "exit-codes", "sat", "exit with 10, 20 and 0, as in SAT competitions"),
     .uses = FOR_VERDICTS},
    {FLAG(COMMON, "output", "FILE", "write to FILE; .gz and .xz are compressed"),
     .uses = NQ_FOR_ALL, .main_for = NQ_FOR_ALL & ~(NQ_FOR_COUNT | NQ_FOR_VERIFY | NQ_FOR_INFO)},
    {FLAG(COMMON, "quiet", NULL, "no progress and no remarks"), .uses = NQ_FOR_ALL},
    {FLAG(COMMON, "help", NULL, "this text"), .uses = NQ_FOR_ALL},
    {FLAG(COMMON, "version", NULL, "the version"), .uses = NQ_FOR_ALL},
};
/* clang-format on */

const cli_flag *cli_flag_at(size_t index)
{
    return index < NQ_LENGTH(own_flags) ? &own_flags[index]
                                        : nq_option_row_at(index - NQ_LENGTH(own_flags));
}

const cli_flag *cli_flag_named(const char *name)
{
    for (size_t i = 0; cli_flag_at(i); i++)
        if (strcmp(cli_flag_at(i)->label.name, name) == 0)
            return cli_flag_at(i);
    return NULL;
}

char cli_flag_letter(const cli_flag *flag)
{
    static const char *const shortened[] = {"output", "quiet", "help"};
    for (size_t i = 0; i < NQ_LENGTH(shortened); i++)
        if (strcmp(shortened[i], flag->label.name) == 0)
            return *shortened[i];
    return '\0';
}

bool cli_offers(const cli_command *command, const cli_flag *flag)
{
    return flag->uses & command->use;
}

const cli_own_flag *cli_own_flag_of(const cli_command *command, const char *flag)
{
    for (const cli_own_flag *own = command->own_flags; own && own->name; own++)
        if (strcmp(own->name, flag) == 0)
            return own;
    return NULL;
}

cli_flag_text cli_describe_flag(const cli_command *command, const cli_flag *flag)
{
    const cli_own_flag *own = command ? cli_own_flag_of(command, flag->label.name) : NULL;
    cli_flag_text text = {own ? own->argument : flag->argument, ""};
    nq_append(text.summary, sizeof text.summary, "%s", own ? own->summary : flag->label.summary);
    if (own)
        return text;

    const char *usual = flag->usual;
    if (command && command->use == NQ_FOR_COMPARE && flag->part == NQ_AXIS) {
        usual = flag->compared;
        if (compare_takes_list(flag))
            text.argument = "LIST";
        if (flag->argument && strchr(flag->argument, '|'))
            nq_append(text.summary, sizeof text.summary, ": %s", flag->argument);
        char *default_in_words = strstr(text.summary, " (default:");
        if (usual && default_in_words)
            *default_in_words = '\0';
    }
    if (usual)
        nq_append(text.summary, sizeof text.summary, " (default: %s)", usual);
    return text;
}

nq_label cli_choice_at(const nq_context *context, const cli_command *command, const cli_flag *flag,
                       size_t index)
{
    const char *option = flag->label.name;
    const cli_own_flag *own = command ? cli_own_flag_of(command, option) : NULL;
    if (own && own->choices)
        return own->choices(NULL, index) ? *own->choices(NULL, index) : (nq_label){NULL, NULL};

    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(context, option, i)); i++)
        if ((!command || nq_choice_uses(option, i) & command->use) && index-- == 0)
            return (nq_label){name, nq_choice_summary(context, option, i)};
    return (nq_label){NULL, NULL};
}
