#include "api/context.h"
#include "lab/compare/answer.h"
#include "solve/encode/stage.h"

enum {
    /* Output is limited to the first, and the second for each square and row of the board. */
    SPARE_OUTPUT_BYTES = 16 << 20,
    BYTES_PER_SQUARE = 32,
    QUOTED_BYTES = 80
};

typedef struct capture {
    nq_writer text;
    uint64_t most_bytes;
} capture;

static void read_output(void *user, nq_reader *output)
{
    capture *c = user;
    for (; nq_ok(output->error) && nq_reader_refill(output); output->next = output->end) {
        nq_put_bytes(&c->text, (const char *)output->next, (size_t)(output->end - output->next));
        if (nq_writer_length(&c->text) > c->most_bytes)
            nq_error_set(output->error, NQ_ERROR_INPUT, "over %s, which is no answer",
                         nq_format_bytes(c->most_bytes).text);
    }
}

/* Drops colour codes and zero bytes, and makes every line end in "\n". */
static const char *cleaned(nq_writer *output)
{
    size_t kept = 0;
    char *text = output->buffer;
    for (size_t i = 0; i < nq_writer_length(output); i++) {
        if (text[i] == '\033' && text[i + 1] == '[')
            i += 2 + strspn(text + i + 2, "0123456789;?");
        else if (text[i] && !(text[i] == '\r' && text[i + 1] == '\n'))
            text[kept++] = (char)(text[i] == '\r' ? '\n' : text[i]);
    }
    nq_writer_cut(output, kept);
    return nq_writer_text(output) + strspn(nq_writer_text(output), "\n");
}

/* Exit status 1 and 20 are common ways to say "no solution", and 10 to say that there is one. */
static void judge(const compare_trial *trial, const nq_program *program, const char *output,
                  compare_outcome *outcome)
{
    int status = program->process.exit_status;
    compare_judge_output(trial, !*output && status == NQ_UNSATISFIABLE ? "unsat" : output, outcome);
    bool is_verdict = status == NQ_SATISFIABLE || status == NQ_UNSATISFIABLE ||
                      (status == 1 && compare_means_none(outcome->answer.text));
    nq_error ending = {0};
    if (nq_program_judge(program, status > 0 && !is_verdict, &ending))
        return;
    if (*output && !*program->process.last_complaint)
        nq_append(ending.message, sizeof ending.message,
                  " after printing '%.*s'; to ignore that, run it as sh -c \"...; true\"",
                  (int)NQ_MIN(strcspn(output, "\n"), QUOTED_BYTES), output);
    outcome->error = ending;
}

void compare_run_program(const compare_trial *trial, compare_outcome *outcome)
{
    nq_error *error = &outcome->error;
    uint64_t n = (uint64_t)trial->instance->n;
    capture c = {.most_bytes = NQ_MIN(SPARE_OUTPUT_BYTES + BYTES_PER_SQUARE * n * (n + 1),
                                      trial->plan->memory / 2)};
    nq_program program = {.complaint = "printed too much",
                          .about = nq_occasion_of(trial->instance, trial->seed),
                          .timeout = trial->plan->timeout,
                          .read = read_output,
                          .user = &c};
    c.text.error = &program.problem;
    nq_append(program.who, sizeof program.who, "the program '%.100s'",
              trial->setup->values[NQ_OPTION_ENGINE]);
    bool ok = nq_program_set_command(&program, trial->setup->values[NQ_OPTION_PROGRAM], error) &&
              nq_program_run(&program, &trial->plan->context->budget, error);
    nq_program_release(&program);
    outcome->measures[NQ_STAT_WALL_SECONDS] = program.seconds;
    if (program.process.peak_bytes > 0)
        outcome->measures[NQ_STAT_PEAK_MEMORY_BYTES] = (double)program.process.peak_bytes;
    if (ok && nq_program_judge(&program, false, error))
        judge(trial, &program, cleaned(&c.text), outcome);
    nq_writer_release(&c.text);
}
