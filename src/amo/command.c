#include "amo/command.h"

#include "base/system.h"
#include "cnf/parse.h"
#include "io/process.h"

#include <pthread.h>
#include <string.h>

typedef struct pattern {
    size_t inputs, auxiliaries;
    nq_ints clauses;
} pattern;

typedef struct program {
    char *command;
    const double *patience;
    pthread_mutex_t lock; /* guards the patterns: cubes are encoded on several threads */
    NQ_VECTOR(pattern) patterns;
} program;

static bool read_pattern(int output, pattern *result, nq_budget *budget, nq_error *error)
{
    nq_reader reader;
    nq_sink sink = {0};
    bool ok = nq_reader_from_fd(&reader, output, "output", budget, error) &&
              nq_sink_init(&sink, &nq_recorder, &result->clauses, budget, error) &&
              nq_parse_dimacs(&reader, &sink);
    result->auxiliaries = NQ_MAX(sink.size.variables, result->inputs) - result->inputs;
    nq_sink_release(&sink);
    nq_reader_release(&reader);
    return ok;
}

/* How the program ended explains more than what it printed, so that comes first. */
static bool judge(const nq_process *process, const nq_error *problem, const char *who,
                  double patience, nq_error *error)
{
    if (!nq_process_judge(process, process->exit_status > 0, who, error))
        return false;
    if (problem->status == NQ_ERROR_TIMEOUT)
        return NQ_FAIL(
            error, NQ_ERROR_INPUT,
            "%s hangs: it had not finished after %g s (--set patience=SECONDS allows more)", who,
            patience);
    if (problem->status == NQ_ERROR_INPUT)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "%s printed something that is not DIMACS: %s", who,
                       problem->message);
    *error = *problem;
    return nq_ok(error);
}

static bool run(const program *p, pattern *result, nq_budget *budget, nq_error *error)
{
    char count[32];
    snprintf(count, sizeof count, "%zu", result->inputs);
    nq_command command = {0};
    nq_process process;
    bool ok = nq_command_split(&command, p->command, error) &&
              nq_command_add(&command, count, error) &&
              nq_process_start(&process, &command, -1, error);
    nq_command_release(&command);
    if (!ok)
        return false;

    nq_budget patient = {.parent = budget,
                         .deadline = nq_now() + *p->patience,
                         .memory_limit = budget->memory_limit};
    nq_error problem = {0};
    read_pattern(process.output, result, &patient, &problem);
    nq_process_end(&process, &patient, &problem);
    char who[NQ_MESSAGE_SIZE / 2] = "";
    nq_append(who, sizeof who, "the encoding command '%s %s'", p->command, count);
    return nq_budget_check(budget, error) && judge(&process, &problem, who, *p->patience, error);
}

static bool find_pattern(program *p, size_t inputs, pattern *found, nq_sink *sink)
{
    for (size_t i = 0; i < p->patterns.count; i++) {
        *found = p->patterns.items[i];
        if (found->inputs == inputs)
            return true;
    }
    *found = (pattern){.inputs = inputs};
    if (run(p, found, sink->budget, sink->error) && NQ_PUSH(&p->patterns, *found, sink->error))
        return true;
    free(found->clauses.items);
    return false;
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    program *p = ((const nq_own_amo *)amo->kind)->user;
    pattern found;
    pthread_mutex_lock(&p->lock);
    bool ok = find_pattern(p, count, &found, sink);
    pthread_mutex_unlock(&p->lock);
    if (!ok)
        return;

    nq_lit first_auxiliary = nq_sink_new_vars(sink, found.auxiliaries);
    for (size_t i = 0; i < found.clauses.count; i++) {
        nq_lit literal = found.clauses.items[i];
        size_t variable = (size_t)abs(literal);
        if (variable == 0) {
            nq_sink_end(sink);
            continue;
        }
        nq_lit renamed = variable <= count ? inputs[variable - 1]
                                           : first_auxiliary + (nq_lit)(variable - count - 1);
        nq_sink_literal(sink, literal > 0 ? renamed : -renamed);
    }
}

static void release(void *user)
{
    program *p = user;
    for (size_t i = 0; i < p->patterns.count; i++)
        free(p->patterns.items[i].clauses.items);
    free(p->patterns.items);
    free(p->command);
    pthread_mutex_destroy(&p->lock);
    free(p);
}

bool nq_amo_table_add_command(nq_amo_table *table, const char *name, const char *command,
                              const double *patience, nq_error *error)
{
    program *p = nq_is_command(command, error) ? NQ_NEW(program, 1, error) : NULL;
    if (!p)
        return false;

    *p = (program){.command = nq_copy_string(command, error),
                   .patience = patience,
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    nq_own_amo *own = p->command ? nq_amo_table_add(table, name, error) : NULL;
    if (!own) {
        release(p);
        return false;
    }
    own->kind.label.summary = p->command;
    own->kind.encode = encode;
    own->user = p;
    own->release = release;
    return true;
}
