#include "logic/amo/command.h"

#include "base/io/program.h"
#include "base/number.h"
#include "logic/cnf/parse.h"

#include <pthread.h>
#include <string.h>

#define PLACEHOLDER "{k}"

typedef struct pattern {
    size_t inputs, bound, parameter, auxiliaries;
    nq_ints clauses;
} pattern;

typedef struct program {
    char *command;
    bool takes_bound;
    const double *patience;
    pthread_mutex_t lock; /* guards the patterns: cubes are encoded on several threads */
    NQ_VECTOR(pattern) patterns;
} program;

static void read_pattern(void *user, nq_reader *output)
{
    pattern *result = user;
    nq_cnf cnf = {0};
    nq_parse_dimacs(output, &cnf);
    result->clauses = cnf.literals;
    result->auxiliaries = NQ_MAX(cnf.size.variables, result->inputs) - result->inputs;
}

static bool run(const program *p, pattern *result, nq_budget *budget, nq_error *error)
{
    char arguments[64] = "";
    nq_append(arguments, sizeof arguments, "%zu", result->inputs);
    if (p->takes_bound)
        nq_append(arguments, sizeof arguments, " %zu", result->bound);
    nq_program call = {.complaint = "printed something that is not DIMACS",
                       .output_suffix = ".cnf",
                       .patience = *p->patience > 0 ? *p->patience : NQ_USUAL_PATIENCE,
                       .read = read_pattern,
                       .user = result};
    nq_append(call.who, sizeof call.who, "the encoding command '%s %s'", p->command, arguments);
    bool ok = nq_program_set_command(&call, p->command, error) &&
              nq_command_replace(&call.command, PLACEHOLDER,
                                 nq_format_count(result->parameter).text, error) &&
              nq_command_split(&call.command, arguments, error) &&
              nq_program_run(&call, budget, error) &&
              nq_program_judge(&call, call.process.exit_status > 0, error);
    nq_program_release(&call);
    return ok;
}

static bool find_pattern(program *p, size_t inputs, const nq_amo *amo, pattern *found,
                         nq_sink *sink)
{
    for (size_t i = 0; i < p->patterns.count; i++) {
        *found = p->patterns.items[i];
        if (found->inputs == inputs && found->bound == amo->bound &&
            found->parameter == amo->parameter)
            return true;
    }
    *found = (pattern){.inputs = inputs, .bound = amo->bound, .parameter = amo->parameter};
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
    bool ok = find_pattern(p, count, amo, &found, sink);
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

bool nq_amo_table_add_command(nq_amo_table *table, const char *name, nq_amo_scope scope,
                              const char *command, const double *patience, nq_error *error)
{
    if (!nq_is_command(command, error))
        return false;
    program *p = NQ_NEW(program, 1, error);
    if (!p)
        return false;

    *p = (program){.command = nq_copy_string(command, error),
                   .takes_bound = scope != NQ_AMO_ONLY,
                   .patience = patience,
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    nq_own_amo *own = p->command ? nq_amo_table_add(table, name, scope, error) : NULL;
    if (!own) {
        release(p);
        return false;
    }
    own->kind.label.summary = p->command;
    own->kind.encode = encode;
    if (strstr(command, PLACEHOLDER))
        own->kind.parameter =
            (nq_amo_parameter){.name = "k", .least = 1, .most = INT_MAX, .is_required = true};
    own->user = p;
    own->release = release;
    return true;
}
