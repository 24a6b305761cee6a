#include "lab/compare/program.h"

#include "base/io/process.h"
#include "base/io/reader.h"
#include "base/io/temporary.h"
#include "base/os/system.h"

#include <ctype.h>

enum {
    /* Output is limited to the first, and the second for each square and row of the board. */
    SPARE_OUTPUT_BYTES = 16 << 20,
    BYTES_PER_SQUARE = 32,
    QUOTED_BYTES = 60
};

/* ---- Running it ---- */

typedef struct call {
    const compare_trial *trial;
    nq_budget *budget;
    nq_error *error;
    char who[128];
    nq_writer output;
} call;

static bool write_instance(const call *c, nq_temporary *file)
{
    char *text = compare_describe(c->trial->plan->plain_context, c->trial->instance, c->error);
    if (text && nq_temporary_create(file, ".json", c->error)) {
        nq_put(&file->writer, text);
        nq_temporary_finish(file, c->error);
    }
    free(text);
    return nq_ok(c->error);
}

static void read_output(call *c, int fd)
{
    uint64_t n = (uint64_t)nq_instance_size(c->trial->instance);
    uint64_t most =
        NQ_MIN(SPARE_OUTPUT_BYTES + BYTES_PER_SQUARE * n * (n + 1), c->trial->plan->memory / 2);
    nq_reader reader;
    if (!nq_reader_from_fd(&reader, fd, "output", c->budget, c->error))
        return;
    for (; nq_ok(c->error) && nq_reader_refill(&reader); reader.next = reader.end) {
        nq_put_bytes(&c->output, (const char *)reader.next, (size_t)(reader.end - reader.next));
        if (nq_writer_length(&c->output) > most)
            nq_error_set(c->error, NQ_ERROR_INPUT, "%s printed over %s, which is no answer", c->who,
                         nq_format_bytes(most).text);
    }
    nq_reader_release(&reader);
}

static bool run(call *c, const nq_command *command, nq_process *process, double *measures)
{
    double start = nq_now();
    c->budget->deadline = start + c->trial->plan->timeout;
    if (!nq_process_start(process, command, -1, c->error))
        return false;
    read_output(c, process->output);
    nq_process_end(process, c->budget, c->error);
    measures[NQ_STAT_WALL_SECONDS] = nq_now() - start;
    if (process->peak_bytes > 0)
        measures[NQ_STAT_PEAK_MEMORY_BYTES] = (double)process->peak_bytes;
    return nq_ok(c->error);
}

/* ---- Judging its answer ---- */

/* Cuts the blanks off both ends of the output. */
static const char *trimmed(nq_writer *output)
{
    size_t length = nq_writer_length(output);
    while (length > 0 && isspace((unsigned char)output->buffer[length - 1]))
        length--;
    nq_writer_cut(output, length);
    return nq_writer_text(output) + strspn(nq_writer_text(output), " \t\r\n");
}

static const char *last_line(const char *text)
{
    const char *line = text + strlen(text);
    while (line > text && line[-1] != '\n' && line[-1] != '\r')
        line--;
    return line + strspn(line, " \t");
}

static bool says_none(const char *text)
{
    static const char *const starts[] = {"unsat", "s unsat", "not possible", "impossible"};
    if (strcasestr(text, "no solution") || strcasestr(text, "solution does not exist"))
        return true;
    for (; *text; text += strcspn(text, "\r\n")) {
        text += strspn(text, " \t\r\n");
        for (size_t i = 0; i < NQ_LENGTH(starts); i++)
            if (strncasecmp(text, starts[i], strlen(starts[i])) == 0)
                return true;
    }
    return false;
}

/* What a search function returns for no solution, as its language prints it. */
static bool is_empty_value(const char *output)
{
    static const char *const values[] = {"none", "null", "nil", "nothing", "false", "false.", "[]"};
    for (size_t i = 0; i < NQ_LENGTH(values); i++)
        if (strcasecmp(output, values[i]) == 0)
            return true;
    return false;
}

/* The word that is the count in "92", "Found 92 solutions" or "Solutions for N=8: 92". A number
 * under any other label may be a time. */
static const char *find_count(const char *line)
{
    const char *noun = strcasestr(line, " solution");
    const char *word = noun ? noun : line;
    while (word > line && word[-1] != ' ')
        word--;
    if (noun && isdigit((unsigned char)*word) &&
        strncasecmp(noun, " solutions:", strlen(" solutions:")) != 0)
        return word;
    const char *colon = strrchr(line, ':');
    bool is_labelled = colon && !strcasestr(line, "time") &&
                       (strcasestr(line, "solutions") || strcasestr(line, "count:"));
    return is_labelled ? colon + 1 + strspn(colon + 1, " \t") : line;
}

static bool read_count(const call *c, const char *line, nq_number_text *answer)
{
    nq_number_text digits = {""};
    const char *word = find_count(line);
    size_t length = strspn(word, "0123456789");
    const char *rest = word + length;
    nq_uint128 count = 0;
    nq_append(digits.text, sizeof digits.text, "%.*s", (int)length, word);
    if ((*rest && strncasecmp(rest, " solution", strlen(" solution")) != 0) ||
        !nq_parse_count(digits.text, &count))
        return NQ_FAIL(c->error, NQ_ERROR_INPUT,
                       "%s must end with a number on a line of its own, and printed '%.*s'", c->who,
                       QUOTED_BYTES, line);
    *answer = nq_format_count(count);
    return true;
}

typedef struct reading {
    const nq_instance *instance;
    nq_context *context;
    size_t boards;
    int queens;       /* on the last board */
    nq_error problem; /* a disagreement if a board is no solution */
} reading;

static bool check_board(void *user, const nq_board *board)
{
    reading *r = user;
    const char *flaw = NULL;
    r->boards++;
    r->queens = 0;
    for (int row = 0; row < nq_board_size(board); row++)
        if (nq_board_column(board, row) >= 0)
            r->queens++;
    return compare_try(r->context, nq_check(r->context, r->instance, board, &flaw), &r->problem) &&
           (!flaw ||
            NQ_FAIL(&r->problem, NQ_ERROR_DISAGREEMENT, "its board is no solution: %s", flaw));
}

static reading read_boards(const call *c)
{
    reading r = {c->trial->instance, nq_context_new(), .boards = 0};
    nq_input *input = NULL;
    if ((r.context || NQ_OUT_OF_MEMORY(&r.problem)) &&
        compare_try(r.context,
                    nq_input_from_memory(r.context, "output", nq_writer_text(&c->output),
                                         nq_writer_length(&c->output), &input),
                    &r.problem))
        compare_try(r.context, nq_read_boards(r.context, input, check_board, &r), &r.problem);
    nq_input_free(input);
    nq_context_free(r.context);
    return r;
}

static bool judge_boards(const call *c, const char *output, compare_outcome *outcome)
{
    reading r = read_boards(c);
    if (r.boards > 0 && nq_ok(&r.problem) && nq_instance_queens_to_place(r.instance) < 0)
        outcome->measures[NQ_STAT_PLACED] = r.queens;
    outcome->answer = (nq_number_text){"sat"};
    if (r.boards == 0 && says_none(output))
        outcome->answer = (nq_number_text){"unsat"};
    else if (r.boards == 0)
        nq_error_set(c->error, NQ_ERROR_INPUT,
                     "%s printed '%.*s', which is neither a board nor 'no solution' (%s)", c->who,
                     (int)NQ_MIN(strcspn(output, "\r\n"), QUOTED_BYTES), output, r.problem.message);
    else if (!nq_ok(&r.problem))
        *c->error = r.problem;
    return nq_ok(c->error);
}

/* Exit status 1 and 20 are common ways to say "no solution", and 10 to say that there is one. */
static bool judge(call *c, const nq_process *process, compare_outcome *outcome)
{
    bool counts = c->trial->plan->counts;
    const char *output = trimmed(&c->output);
    if ((!*output && process->exit_status == NQ_UNSATISFIABLE) ||
        (!counts && is_empty_value(output)) || strstr(output, "\"verdict\":\"unsat\""))
        output = "unsat";
    const char *line = last_line(output);
    int status = process->exit_status;
    bool is_verdict = status == NQ_SATISFIABLE || status == NQ_UNSATISFIABLE ||
                      (status == 1 && (says_none(output) || (counts && *line == '0')));
    if (!nq_process_judge(process, status > 0 && !is_verdict, c->who, c->error))
        return false;
    if (!*line)
        return NQ_FAIL(c->error, NQ_ERROR_INPUT, "%s printed nothing", c->who);
    if (counts)
        return read_count(c, says_none(line) ? "0" : line, &outcome->answer);
    outcome->answer = (nq_number_text){"unsat"};
    return says_none(line) || judge_boards(c, output, outcome);
}

bool compare_run_program(const compare_trial *trial, nq_budget *budget, compare_outcome *outcome,
                         nq_error *error)
{
    const char *line = compare_program_of(trial->configuration);
    call c = {trial, budget, error, .output.error = error};
    nq_append(c.who, sizeof c.who, "the program '%.100s'", trial->configuration->engine);
    nq_number_text n = nq_format_count((unsigned)nq_instance_size(trial->instance));
    nq_temporary file = {0};
    nq_command command = {0};
    nq_process process;
    bool ok = nq_command_split(&command, line, error) &&
              (!strstr(line, "{instance}") || write_instance(&c, &file)) &&
              nq_command_replace(&command, "{n}", n.text, error) &&
              nq_command_replace(&command, "{seed}", nq_format_count(trial->seed).text, error) &&
              nq_command_replace(&command, "{instance}", file.path, error) &&
              run(&c, &command, &process, outcome->measures);
    nq_temporary_release(&file);
    ok = ok && judge(&c, &process, outcome);
    nq_command_release(&command);
    nq_writer_release(&c.output);
    return ok;
}
