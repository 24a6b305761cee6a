#include "logic/cnf/clauses.h"

#include "base/random.h"
#include "logic/cnf/dialect.h"

void nq_cnf_release(nq_cnf *cnf)
{
    free(cnf->literals.items);
    *cnf = (nq_cnf){0};
}

bool nq_cnf_begin_recording(nq_cnf *cnf, nq_sink *sink, nq_budget *budget, nq_error *error)
{
    bool ok = nq_sink_init(sink, &nq_recorder, &cnf->literals, budget, error);
    sink->size = cnf->size;
    return ok && NQ_RESERVE(&cnf->literals, 1, error); /* so that even none have an address */
}

bool nq_cnf_end_recording(nq_cnf *cnf, nq_sink *sink)
{
    bool ok = sink->batch && nq_sink_flush(sink);
    cnf->size = sink->size;
    nq_sink_release(sink);
    return ok;
}

bool nq_cnf_replay(const nq_cnf *cnf, nq_sink *sink)
{
    nq_sink_new_vars(sink, cnf->size.variables);
    for (size_t i = 0; i < cnf->literals.count && nq_ok(sink->error); i++) {
        if (cnf->literals.items[i])
            nq_sink_literal(sink, cnf->literals.items[i]);
        else
            nq_sink_end(sink);
    }
    return nq_sink_flush(sink);
}

bool nq_cnf_write(const nq_cnf *cnf, nq_writer *writer, nq_budget *budget, nq_error *error)
{
    nq_sink sink;
    nq_dimacs.put_size_line(writer, cnf->size);
    bool ok =
        nq_sink_init(&sink, nq_dimacs.consumer, writer, budget, error) && nq_cnf_replay(cnf, &sink);
    nq_sink_release(&sink);
    return ok;
}

static bool reorder(nq_cnf *cnf, const nq_lit *renamed, nq_random *random, nq_error *error)
{
    int *starts = NQ_NEW(int, cnf->size.clauses, error);
    nq_lit *literals = starts ? NQ_NEW(nq_lit, cnf->literals.count, error) : NULL;
    if (!literals) {
        free(starts);
        return false;
    }
    for (size_t i = 1; i < cnf->size.clauses; i++)
        starts[i] = starts[i - 1] + (int)nq_clause_length(cnf->literals.items + starts[i - 1]) + 1;
    nq_shuffle(random, starts, cnf->size.clauses);

    nq_lit *out = literals;
    for (size_t i = 0; i < cnf->size.clauses; i++) {
        const nq_lit *clause = cnf->literals.items + starts[i];
        size_t length = 0;
        for (; clause[length]; length++)
            out[length] = clause[length] > 0 ? renamed[clause[length]] : -renamed[-clause[length]];
        nq_shuffle(random, out, length);
        out += length + 1;
    }
    free(starts);
    free(cnf->literals.items);
    cnf->literals = (nq_ints){literals, cnf->literals.count, cnf->literals.count};
    return true;
}

nq_lit *nq_cnf_scramble(nq_cnf *cnf, uint64_t seed, nq_budget *budget, nq_error *error)
{
    uint64_t numbers = 2 * cnf->literals.count + cnf->size.clauses + cnf->size.variables;
    if (cnf->literals.count > INT32_MAX)
        nq_error_set(error, NQ_ERROR_LIMIT, "scrambling is limited to 2^31 literals");
    if (!nq_ok(error) || !nq_budget_afford(budget, numbers * sizeof(int), "scrambling", error))
        return NULL;
    nq_lit *renamed = NQ_NEW(nq_lit, cnf->size.variables + 1, error);
    if (!renamed)
        return NULL;
    for (size_t variable = 1; variable <= cnf->size.variables; variable++)
        renamed[variable] = (nq_lit)variable;

    nq_random random = {nq_mix(seed)};
    nq_shuffle(&random, renamed + 1, cnf->size.variables);
    if (reorder(cnf, renamed, &random, error))
        return renamed;
    free(renamed);
    return NULL;
}
