#include "api/context.h"
#include "lab/compare/runner.h"
#include "lab/compare/setups.h"
#include "programs/cli/comparison.h"
#include "programs/cli/operands.h"
#include "programs/cli/watchdog.h"

#include <strings.h>

/* All of it but the instances. */
static bool make_plan(cli *c, compare_plan *plan, compare_results *results)
{
    const char *task = cli_value(c, NQ_OPTION_TASK);
    size_t index = 0;
    if (task && !nq_find_name(nq_label_in_array, compare_tasks, "task", task, &index, &c->error))
        return false;
    results->task = compare_tasks[index].name;
    *plan = (compare_plan){
        .results = results,
        .flags = &c->flags,
        .context = c->context,
        .seeds = cli_number(c, NQ_OPTION_SEEDS),
        .jobs = cli_number(c, NQ_OPTION_JOBS),
        .shard = {.part = 1, .parts = 1},
        .subjects.fundamental = cli_has(c, NQ_OPTION_FUNDAMENTAL),
    };
    const char *shard = cli_value(c, NQ_OPTION_SHARD);
    if (shard && !compare_parse_shard(shard, &plan->shard))
        return CLI_FAIL(c, "--shard takes I/K with I from 1 to K, such as 2/8, not '%s'", shard);
    return compare_plan_read_flags(plan, &c->error) && compare_make_setups(plan, &c->error);
}

/* The results go to standard output, in place of the tables. */
static bool prints_results(const cli *c)
{
    return cli_has(c, NQ_OPTION_JSON) ||
           (cli_has(c, NQ_OPTION_OUTPUT) && strcmp(cli_value(c, NQ_OPTION_OUTPUT), "-") == 0);
}

static const char *results_path(const cli *c)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

/* An ending that is not known here may be the user's own word for results. */
static bool check_results_path(cli *c, const char *path)
{
    static const char *const packed[] = {".gz",  ".xz",   ".bz2", ".zst",
                                         ".lz4", ".lzma", ".zip", ".7z"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; i < NQ_LENGTH(packed); i++)
        if (ending && strcasecmp(ending, packed[i]) == 0)
            return CLI_FAIL(c, "results grow line by line, so -o cannot compress them");
    const report_format *mistaken = report_format_of_name(path);
    if (mistaken && mistaken != report_format_at(0))
        return CLI_FAIL(c, "-o names the results, which are JSON Lines; did you mean --report %s?",
                        path);
    const char *promised = nq_promised_extension(path);
    if (promised && !nq_starts_with(promised, ".json"))
        return CLI_FAIL(c,
                        "-o names the results, which are JSON Lines, and '%s' is no name for "
                        "those; for a plot give --report plot.svg, and for a table --report "
                        "table.csv",
                        path);
    return true;
}

/* A file that cannot be written should not come to light after hours of work. */
static bool check_files(cli *c, report_document *document, report_wishes *wishes)
{
    const char *results = results_path(c);
    if (results && !check_results_path(c, results))
        return false;

    unsigned contents = prints_results(c) ? 0 : REPORT_TABLES;
    const char *path = NULL;
    for (size_t i = 0; (path = cli_next_value(c, NQ_OPTION_REPORT, &i)); cli_close_output(c)) {
        if (!cli_format_of_report(c, path) || !cli_open_output_at(c, path))
            return false;
        contents |= report_format_of_name(path)->contents;
    }
    return cli_choose_contents(c, document, wishes, contents);
}

static void print_line(void *user, const nq_writer *line)
{
    cli *c = user;
    if (!prints_results(c))
        return;
    cli_before_output(c->watchdog);
    if (cli_try(c, nq_output_write(c->output, nq_writer_text(line), nq_writer_length(line))))
        cli_try(c, nq_output_flush(c->output));
}

/* Where not one run could be made, the fault is in the command. */
static bool check_some_ran(cli *c, const compare_results *results)
{
    NQ_EACH (run, results->runs)
        if (run->status != COMPARE_UNSUPPORTED)
            return true;
    return CLI_FAIL(c, "no configuration can take any instance: %s", results->runs.items[0].note);
}

/* The screen gets all the tables, whatever --table says. */
static int tell(cli *c, compare_results *results, report_document document,
                const report_wishes *wishes, bool is_complete)
{
    report_analysis analysis = {0};
    document.analysis = &analysis;
    bool ok = (!is_complete || check_some_ran(c, results)) &&
              report_analyse(&analysis, results, wishes, &c->error) &&
              (prints_results(c) || cli_write_report(c, NULL, report_format_at(0),
                                                     (report_document){.analysis = &analysis}));
    int status = ok ? cli_judge_answers(c, &analysis) : CLI_ERROR;

    const char *path = NULL;
    for (size_t i = 0; ok && is_complete && (path = cli_next_value(c, NQ_OPTION_REPORT, &i));)
        ok = cli_write_report(c, path, report_format_of_name(path), document);
    report_analysis_release(&analysis);
    return status;
}

static int carry_out(cli *c, compare_plan *plan, compare_workers *workers, report_document document,
                     const report_wishes *wishes)
{
    compare_journal journal;
    report_analysis trial = {0}; /* of the wishes, before any run */
    bool has_begun = compare_journal_open(&journal, results_path(c), plan, &c->error) &&
                     compare_drop_twins(plan, &c->error) &&
                     report_begin(&trial, plan->results, wishes, &c->error) &&
                     cli_open_output_at(c, NULL);
    report_analysis_release(&trial);
    if (has_begun)
        compare_run_missing(plan, workers, &journal, print_line, c, &c->error);
    cli_close_output(c);
    compare_journal_close(&journal, &c->error);
    compare_workers_stop(workers);

    /* What was measured is worth seeing even so. */
    if (c->error.status == NQ_ERROR_INTERRUPTED && has_begun && plan->results->runs.count > 0) {
        nq_error interruption = c->error;
        nq_error_clear(&c->error);
        tell(c, plan->results, document, wishes, false);
        nq_error_set(&c->error, interruption.status, "%s", interruption.message);
    }
    if (c->error.status == NQ_ERROR_INTERRUPTED)
        return CLI_UNKNOWN;
    if (!nq_ok(&c->error))
        return CLI_ERROR;
    if (plan->results->runs.count > 0)
        return tell(c, plan->results, document, wishes, true);
    /* A fixed number of tasks on a cluster may be more than a small comparison needs. */
    cli_say(c, "shard %s has no runs to make", cli_value(c, NQ_OPTION_SHARD));
    return CLI_DONE;
}

static int run(cli *c)
{
    compare_plan plan = {0};
    compare_results results = {0};
    report_document document = {0};
    report_wishes wishes;
    compare_workers workers = {0};
    int status = CLI_ERROR;
    if (check_files(c, &document, &wishes) && make_plan(c, &plan, &results) &&
        compare_workers_start(&workers, &plan, &c->error) && cli_add_operands(c, &plan))
        status = carry_out(c, &plan, &workers, document, &wishes);
    compare_workers_stop(&workers);
    compare_results_release(&results);
    compare_plan_release(&plan);
    return status;
}

static const nq_label *task_label(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(compare_tasks, index);
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_TASK, .is_main = true, .choices = task_label},
    {.option = NQ_OPTION_ENGINE,
     .is_main = true,
     .is_own = true,
     .may_repeat = true,
     .argument = "LIST",
     .summary = "default: sat, backtrack, and mrv or, to count, bitboard"},
    {.option = NQ_OPTION_AMO,
     .is_main = true,
     .argument = "LIST",
     .summary = "the at-most-one encodings (default: auto)"},
    {.option = NQ_OPTION_PROGRAM, .is_main = true},
    {.option = NQ_OPTION_REPORT, .is_main = true},
    {.option = NQ_OPTION_TIMEOUT,
     .is_main = true,
     .is_own = true,
     .summary = "time for each run (default: 10)"},
    {.option = NQ_OPTION_OUTPUT,
     .is_main = true,
     .summary = "add each result to FILE, and run only what it lacks"},
    {.option = NQ_OPTION_COUNT,
     .is_own = true,
     .may_repeat = true,
     .argument = "LIST",
     .summary = "with --generate: the numbers of givens, such as 4..12"},
    {.option = NQ_OPTION_DIAGONALS,
     .is_own = true,
     .may_repeat = true,
     .argument = "LIST",
     .summary = "each file with each number of its diagonals, such as 4..12"},
    {.option = NQ_OPTION_CROSS_CHECK,
     .summary = "confirm each run with the reference, inside its time"},
    {.option = NQ_OPTION_SPLIT,
     .argument = "LIST",
     .summary = "solve the formula in parts: on|off (default: off to solve, on to count)"},
    {.option = NQ_OPTION_THREADS, .summary = "threads for each run (default: 1)"},
    {.option = NQ_OPTION_SEED, .summary = "the first seed (default: 0)"},
    {.option = NQ_OPTION_MEMORY,
     .is_own = true,
     .summary = "memory for each run (default: 4G, or half of what there is)"},
    {.option = NQ_OPTION_JSON,
     .summary = "print each result as it arrives, in place of the tables"},
    {.option = NQ_OPTION_METRIC, .choices = report_metric_label},
    {.option = NQ_OPTION_TABLE, .choices = report_excerpt_label},
    {.option = NQ_OPTION_PLOT, .choices = report_plot_label},
    {.option = NQ_OPTION_COUNT_PATTERN, .needs = NQ_OPTION_PROGRAM},
    {.option = NQ_OPTION_NONE_PATTERN, .needs = NQ_OPTION_PROGRAM},
    {.option = NQ_OPTION_GLYPHS,
     .is_own = true,
     .needs = NQ_OPTION_PROGRAM,
     .summary = "how your program draws a queen and an empty square"},
    {.option = NQ_OPTION_FUNDAMENTAL},
    {.option = NQ_OPTION_MIN_FREE},
    {.option = NQ_OPTION_MAP, .needs = NQ_OPTION_ENCODER},
    {.option = NQ_OPTION_AGAINST, .is_refused = true},
    {.option = NQ_OPTION_PARTIAL, .is_refused = true},
    {0},
};

const cli_command cli_compare = {
    .label = {"compare", "time SAT against backtracking, or encodings against each other"},
    .usage = "INSTANCE...",
    .description =
        "Runs every configuration on every instance with several seeds, each run in a process\n"
        "of its own; checks that the answers agree; and says who wins and how surely.\n"
        "An INSTANCE may also be a folder, or a range such as 4..12 or 100..1000:100.\n"
        "A LIST is values with commas between them, or 'all'; its numbers may be ranges, as in\n"
        "commander:group=2..6. Without --engine, an encoding or solver flag leaves only sat.\n",
    .examples = "  nqueens compare 4..12\n"
                "  nqueens compare 6..9 --task count --report report.html\n"
                "  nqueens compare 10..30:10 --amo all -o encodings.jsonl\n"
                "  nqueens compare 12 --generate diagonals --count 4..12 --min-free 4\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(ENGINE) | CLI_GROUP(ENCODING) | CLI_GROUP(OWN_CODE) |
              CLI_GROUP(SOLVER) | CLI_GROUP(RESOURCES) | CLI_GROUP(COMPARISON) | CLI_GROUP(REPORT),
    .flags = flags,
    .has_axes = true,
    .reads_operands = true,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};
