#include "cli/comparison.h"
#include "cli/operands.h"
#include "cli/watchdog.h"
#include "compare/runner.h"
#include "io/codec.h"

#include <inttypes.h>
#include <string.h>

#define USUAL_MEMORY (UINT64_C(4) << 30)
#define LARGEST_SEED (UINT64_C(1) << 52) /* every reader of JSON keeps it exact */

enum {
    USUAL_SEEDS = 5,
    USUAL_TIMEOUT = 10,
    MOST_JOBS = 512,
    MOST_THREADS = 4096
};

static bool parse_number(cli *c, const char *flag, uint64_t least, uint64_t most, uint64_t *number)
{
    const char *text = cli_value(c, flag);
    return !text || (nq_parse_unsigned(text, number) && *number >= least && *number <= most) ||
           CLI_FAIL(c, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", flag,
                    least, most, text);
}

static bool parse_limits(cli *c, compare_plan *plan)
{
    const char *timeout = cli_value(c, "timeout");
    const char *memory = cli_value(c, "memory");
    if (timeout && !(nq_parse_seconds(timeout, &plan->timeout) && plan->timeout >= 1e-6))
        return CLI_FAIL(c, "--timeout takes a time such as 0.5, 90 or 10m, not '%s'", timeout);
    return !memory || (nq_parse_bytes(memory, &plan->memory) && plan->memory > 0) ||
           CLI_FAIL(c, "--memory takes a size such as 512M or 4G, not '%s'", memory);
}

static bool make_plan(cli *c, compare_plan *plan, compare_results *results)
{
    const char *task = cli_value(c, "task");
    size_t index = 0;
    if (task && !nq_find_name(nq_label_in_array, compare_tasks, "task", task, &index, &c->error))
        return false;
    results->task = compare_tasks[index].name;
    *plan = (compare_plan){
        .results = results,
        .seeds = USUAL_SEEDS,
        .timeout = USUAL_TIMEOUT,
        .memory = NQ_MIN(USUAL_MEMORY, nq_memory_limit(c->context)),
        .threads = 1,
        .jobs = 1,
        .fundamental = cli_has(c, "fundamental"),
    };
    bool ok = parse_number(c, "seeds", 1, COMPARE_MOST_RUNS, &plan->seeds) &&
              parse_number(c, "seed", 0, LARGEST_SEED, &plan->first_seed) &&
              parse_number(c, "threads", 1, MOST_THREADS, &plan->threads) &&
              parse_number(c, "jobs", 1, MOST_JOBS, &plan->jobs) && parse_limits(c, plan);
    for (size_t i = 0; ok && i < c->flags.count; i++)
        ok = compare_plan_choose(plan, c->flags.items[i].name, c->flags.items[i].value, &c->error);
    return ok && cli_add_operands(c, plan) && compare_plan_finish(plan, &c->error);
}

/* The results go to standard output, in place of the tables. */
static bool prints_results(const cli *c)
{
    return cli_has(c, "json") || (cli_has(c, "output") && strcmp(cli_value(c, "output"), "-") == 0);
}

static const char *results_path(const cli *c)
{
    const char *path = cli_value(c, "output");
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

/* The path of the next --report from *index on, or NULL. */
static const char *next_report(const cli *c, size_t *index)
{
    while (*index < c->flags.count)
        if (strcmp(c->flags.items[(*index)++].name, "report") == 0)
            return c->flags.items[*index - 1].value;
    return NULL;
}

/* A file that cannot be written should not come to light after hours of work. */
static bool check_files(cli *c, report_document *document)
{
    const char *results = results_path(c);
    const report_format *mistaken = results ? report_format_of_name(results) : NULL;
    if (mistaken && mistaken != report_format_at(0))
        return CLI_FAIL(c, "-o names the results, which are JSON Lines; did you mean --report %s?",
                        results);
    if (results && nq_compression_of_name(results) != NQ_UNCOMPRESSED)
        return CLI_FAIL(c, "results grow line by line, so -o cannot compress them");

    bool has_svg = false;
    const char *path = NULL;
    for (size_t i = 0; (path = next_report(c, &i)); cli_close_output(c)) {
        if (!cli_format_of_report(c, path) || !cli_spare_results(c, path, results) ||
            !cli_open_output_at(c, path))
            return false;
        if (results && strcmp(path, results) == 0)
            return CLI_FAIL(c, "-o and --report name the same file");
        has_svg |= nq_has_extension(path, ".svg");
    }
    return cli_choose_plot(c, document, has_svg);
}

static void on_start(void *user, size_t done, size_t total)
{
    cli *c = user;
    if (done > 0 && !cli_has(c, "quiet"))
        fprintf(stderr, "%s already holds %zu of the %zu runs\n", results_path(c), done, total);
}

static void on_progress(void *user, size_t done, size_t total)
{
    cli_show_progress(((cli *)user)->watchdog, "comparing", done, total);
}

static bool on_line(void *user, const compare_text *line)
{
    cli *c = user;
    if (!prints_results(c))
        return true;
    cli_before_output(c->watchdog);
    return cli_try(c, nq_output_write(c->output, line->items, line->count)) &&
           cli_try(c, nq_output_flush(c->output));
}

static bool carry_out(cli *c, compare_plan *plan)
{
    const compare_observer observer = {c, cli_is_interrupted, on_start, on_progress, on_line};
    compare_journal journal;
    if (compare_journal_open(&journal, results_path(c), plan, &c->error) &&
        cli_open_output_at(c, NULL))
        compare_run_missing(plan, &journal, &observer, &c->error);
    cli_close_output(c);
    return compare_journal_close(&journal, &c->error);
}

/* Where not one run could be made, the fault is in the command. */
static bool check_some_ran(cli *c, const compare_results *results)
{
    for (size_t i = 0; i < results->runs.count; i++)
        if (results->runs.items[i].status != COMPARE_UNSUPPORTED)
            return true;
    return CLI_FAIL(c, "no configuration can take any instance: %s", results->runs.items[0].note);
}

static int tell(cli *c, compare_results *results, report_document document, bool is_complete)
{
    report_analysis analysis;
    document.analysis = &analysis;
    bool ok = report_analyse(&analysis, results, &c->error) &&
              (!is_complete || check_some_ran(c, results)) &&
              (prints_results(c) || cli_write_report(c, NULL, report_format_at(0), document));
    int status = ok ? cli_judge_answers(c, &analysis) : CLI_ERROR;

    const char *path = NULL;
    for (size_t i = 0; ok && is_complete && (path = next_report(c, &i));)
        ok = cli_choose_pair(c, &document) &&
             cli_write_report(c, path, report_format_of_name(path), document);
    report_analysis_release(&analysis);
    return status;
}

/* What was measured is worth seeing even so. */
static int tell_of_interruption(cli *c, const compare_plan *plan, compare_results *results,
                                report_document document)
{
    nq_error_clear(&c->error);
    if (results->runs.count > 0)
        tell(c, results, document, false);
    nq_error_set(&c->error, NQ_ERROR_INTERRUPTED, "interrupted after %zu of %zu runs; %s",
                 results->runs.count, compare_plan_size(plan),
                 results_path(c) ? "the same command goes on from there"
                                 : "with -o FILE, a comparison can be resumed");
    return CLI_UNKNOWN;
}

static int run(cli *c)
{
    compare_plan plan = {0};
    compare_results results = {0};
    report_document document = {0};
    int status = CLI_ERROR;
    if (check_files(c, &document) && make_plan(c, &plan, &results)) {
        if (carry_out(c, &plan))
            status = tell(c, &results, document, true);
        else if (c->error.status == NQ_ERROR_INTERRUPTED)
            status = tell_of_interruption(c, &plan, &results, document);
    }
    compare_results_release(&results);
    compare_plan_release(&plan);
    return status;
}

static const nq_label *task_label(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(compare_tasks, index);
}

static const cli_own_flag own_flags[] = {
    {"task", "NAME", "what each run does (default: solve)", task_label},
    CLI_PLOT_FLAG,
    {"engine", "LIST", "default: sat, backtrack, and mrv or, to count, bitboard", NULL},
    {"amo", "LIST", "at-most-one encodings; see 'nqueens amo list'", NULL},
    {"amo-rows", "LIST", "the same for rows alone", NULL},
    {"amo-columns", "LIST", "for columns", NULL},
    {"amo-diagonals", "LIST", "for diagonals", NULL},
    {"model", "LIST", "the board's variables (default: direct)", NULL},
    {"numbering", "LIST", "their numbers (default: shuffled)", NULL},
    {"symmetry", "LIST", "symmetry-breaking clauses (default: none)", NULL},
    {"solver", "LIST", "SAT solvers (default: picosat)", NULL},
    {"widen", "LIST", "on, off: offer the solver only some squares (default: off)", NULL},
    {"restart", "LIST", "on, off: reshuffle and start again when the solver stalls", NULL},
    {"split", "LIST", "on, off: work in cubes (default: only to count)", NULL},
    {"kernel", "LIST", "inner loops of the engines bitboard and join", NULL},
    {"cross-check", NULL, "confirm each run with the reference, inside its time", NULL},
    {"threads", "T", "threads for each run (default: 1)", NULL},
    {"seed", "S", "the first seed (default: 0)", NULL},
    {"timeout", "SECONDS", "time for each run (default: 10)", NULL},
    {"memory", "SIZE", "memory for each run (default: 4G, or half of what there is)", NULL},
    {"json", NULL, "print each result as it arrives, in place of the tables", NULL},
    {"output", "FILE", "add each result to FILE, and run only what it lacks", NULL},
    {NULL, NULL, NULL, NULL},
};

const cli_command cli_compare = {
    .label = {"compare", "time SAT against backtracking, or encodings against each other"},
    .usage = "INSTANCE...",
    .description =
        "Runs every configuration on every instance with several seeds, each run in a process\n"
        "of its own; checks that the answers agree; and says who wins and how surely.\n"
        "An INSTANCE may also be a folder, or a range such as 4..12 or 100..1000:100.\n"
        "A LIST is values with commas between them, or 'all'. Without --engine, an encoding\n"
        "or solver flag leaves only sat.\n",
    .examples = "  nqueens compare 4..12\n"
                "  nqueens compare 6..9 --task count --report report.html\n"
                "  nqueens compare 10..30:10 --amo all -o encodings.jsonl\n"
                "  nqueens compare 20 --engine sat,mrv --numbering rows,shuffled --timeout 1\n",
    .use = NQ_FOR_COMPARE,
    .own_flags = own_flags,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};
