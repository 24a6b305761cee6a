#include "lab/compare/program.h"

#include "api/context.h"
#include "board/read/read.h"
#include "solve/encode/stage.h"

#include <ctype.h>
#include <strings.h>

enum {
    /* Output is limited to the first, and the second for each square and row of the board. */
    SPARE_OUTPUT_BYTES = 16 << 20,
    BYTES_PER_SQUARE = 32,
    QUOTED_BYTES = 60
};

/* ---- Running it ---- */

typedef struct call {
    const compare_trial *trial;
    nq_error *error;
    const char *who;
    nq_writer output;
} call;

static void read_output(void *user, nq_reader *output)
{
    call *c = user;
    uint64_t n = (uint64_t)nq_instance_size(c->trial->instance);
    uint64_t most =
        NQ_MIN(SPARE_OUTPUT_BYTES + BYTES_PER_SQUARE * n * (n + 1), c->trial->plan->memory / 2);
    for (; nq_ok(output->error) && nq_reader_refill(output); output->next = output->end) {
        nq_put_bytes(&c->output, (const char *)output->next, (size_t)(output->end - output->next));
        if (nq_writer_length(&c->output) > most)
            nq_error_set(output->error, NQ_ERROR_INPUT, "over %s, which is no answer",
                         nq_format_bytes(most).text);
    }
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
    if (nq_find_ignoring_case(text, "no solution") ||
        nq_find_ignoring_case(text, "solution does not exist"))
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
    const char *noun = nq_find_ignoring_case(line, " solution");
    const char *word = noun ? noun : line;
    while (word > line && word[-1] != ' ')
        word--;
    if (noun && isdigit((unsigned char)*word) &&
        strncasecmp(noun, " solutions:", strlen(" solutions:")) != 0)
        return word;
    const char *colon = strrchr(line, ':');
    bool is_labelled =
        colon && !nq_find_ignoring_case(line, "time") &&
        (nq_find_ignoring_case(line, "solutions") || nq_find_ignoring_case(line, "count:"));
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
    size_t boards;
    int queens;       /* on the last board */
    nq_error problem; /* a disagreement if a board is no solution */
} reading;

static bool check_board(void *user, const nq_board *board)
{
    reading *r = user;
    r->boards++;
    r->queens = 0;
    for (int row = 0; row < board->n; row++)
        if (board->columns[row] != NQ_NO_QUEEN)
            r->queens++;
    return nq_require_solution(r->instance, board, "its board", &r->problem);
}

static reading read_boards(const call *c)
{
    reading r = {.instance = c->trial->instance};
    nq_format_options usual = nq_default_format_options();
    nq_budget budget = {.memory_limit = c->trial->plan->context->settings.memory};
    nq_reader reader;
    if (nq_reader_from_memory(&reader, nq_writer_text(&c->output), nq_writer_length(&c->output),
                              "output", &budget, &r.problem))
        nq_read_each_board(&reader, &usual, check_board, &r, &(nq_read_notes){0});
    nq_reader_release(&reader);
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
static bool judge(call *c, const nq_program *program, compare_outcome *outcome)
{
    bool counts = compare_counts(c->trial->plan->results);
    const char *output = trimmed(&c->output);
    if ((!*output && program->process.exit_status == NQ_UNSATISFIABLE) ||
        (!counts && is_empty_value(output)) || strstr(output, "\"verdict\":\"unsat\""))
        output = "unsat";
    const char *line = last_line(output);
    int status = program->process.exit_status;
    bool is_verdict = status == NQ_SATISFIABLE || status == NQ_UNSATISFIABLE ||
                      (status == 1 && (says_none(output) || (counts && *line == '0')));
    if (!nq_program_judge(program, status > 0 && !is_verdict, c->error))
        return false;
    if (!*line)
        return NQ_FAIL(c->error, NQ_ERROR_INPUT, "%s printed nothing", c->who);
    if (counts)
        return read_count(c, says_none(line) ? "0" : line, &outcome->answer);
    outcome->answer = (nq_number_text){"unsat"};
    return says_none(line) || judge_boards(c, output, outcome);
}

void compare_run_program(const compare_trial *trial, compare_outcome *outcome)
{
    nq_error *error = &outcome->error;
    nq_program program = {.complaint = "printed too much",
                          .about = nq_occasion_of(trial->instance, trial->seed),
                          .timeout = trial->plan->timeout,
                          .read = read_output};
    nq_append(program.who, sizeof program.who, "the program '%.100s'",
              trial->setup->values[NQ_OPTION_ENGINE]);
    call c = {.trial = trial, .error = error, .who = program.who, .output.error = &program.problem};
    program.user = &c;
    bool ok = nq_program_set_command(&program, trial->setup->values[NQ_OPTION_PROGRAM], error) &&
              nq_program_run(&program, &trial->plan->context->budget, error);
    nq_program_release(&program);
    outcome->measures[NQ_STAT_WALL_SECONDS] = program.seconds;
    if (program.process.peak_bytes > 0)
        outcome->measures[NQ_STAT_PEAK_MEMORY_BYTES] = (double)program.process.peak_bytes;
    if (ok)
        judge(&c, &program, outcome);
    nq_writer_release(&c.output);
}
