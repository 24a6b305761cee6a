#include "solve/encode/implied.h"

/* In the order of their bits. */
static const nq_label words[NQ_IMPLIED_WORDS] = {
    {"counts", ""}, {"sums", ""}, {"squares", ""}, {"colours", ""},
    {"all", ""},    {"auto", ""}, {"none", ""},
};

static const char *name_at(const nq_stages *code, size_t bit)
{
    if (bit < NQ_IMPLIED_WORDS)
        return words[bit].name;
    return code && bit - NQ_IMPLIED_WORDS < code->count ? code->items[bit - NQ_IMPLIED_WORDS].name
                                                        : NULL;
}

/* The bit of the name that is so long, or 0. */
static uint64_t bit_named(const nq_stages *code, const char *name, size_t length)
{
    for (size_t bit = 0; length > 0 && name_at(code, bit); bit++)
        if (strlen(name_at(code, bit)) == length && strncmp(name_at(code, bit), name, length) == 0)
            return (uint64_t)1 << bit;
    return 0;
}

bool nq_implied_parse(nq_implied *implied, const char *text, nq_error *error)
{
    do {
        size_t length = strcspn(text, "+");
        uint64_t bit = bit_named(implied->code, text, length);
        if (!bit)
            return NQ_FAIL(error, NQ_ERROR_USAGE,
                           "unknown constraint '%.*s'; give none, all or auto, or join with + any "
                           "of counts, sums, squares, colours and your own",
                           (int)NQ_MIN(length, 80), text);
        implied->set |= bit;
        text += length;
    } while (*text++);
    if (implied->set & NQ_IMPLIED_NONE && implied->set != NQ_IMPLIED_NONE)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "'none' cannot be joined with another name");
    return true;
}

void nq_put_implied(nq_writer *writer, const nq_implied *implied)
{
    for (uint64_t rest = implied->set; rest; rest &= rest - 1)
        nq_put_format(writer, "%s%s", rest == implied->set ? "" : "+",
                      name_at(implied->code, (size_t)__builtin_ctzll(rest)));
}

bool nq_implied_names(const char *text, const char *name)
{
    size_t length = strlen(name);
    do {
        if (strcspn(text, "+") == length && strncmp(text, name, length) == 0)
            return true;
        text += strcspn(text, "+");
    } while (*text++);
    return false;
}

bool nq_implied_add(nq_stages *code, nq_stage *stage, nq_error *error)
{
    size_t count = code->count;
    if (strchr(stage->name, '+'))
        nq_error_set(error, NQ_ERROR_USAGE, "the name '%s' has a +, which joins names",
                     stage->name);
    if (bit_named(NULL, stage->name, strlen(stage->name)))
        nq_error_set(error, NQ_ERROR_USAGE, "the name '%s' is taken; choose another", stage->name);
    if (count == NQ_MOST_OWN_IMPLIED && nq_stage_is_set(&code->items[count - 1]))
        nq_error_set(error, NQ_ERROR_LIMIT, "you can define at most %zu constraints", count);
    return nq_stage_register(code, stage, error);
}

uint64_t nq_identities_that_hold(const nq_instance *instance)
{
    if (instance->rules.regions)
        return 0;
    bool has_colours = !instance->rules.toroidal || instance->n % 2 == 0;
    return has_colours ? NQ_IDENTITIES : NQ_IDENTITIES - NQ_IMPLIED_COLOURS;
}

bool nq_implied_fit(nq_implied *implied, const nq_instance *instance, nq_error *error)
{
    uint64_t holding = nq_identities_that_hold(instance);
    uint64_t wrong = implied->set & NQ_IDENTITIES & ~holding;
    if (wrong)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the identity '%s' does not hold %s",
                       words[__builtin_ctzll(wrong)].name,
                       holding ? "on a torus of odd size, where a diagonal has both colours"
                               : "with regions, where queens may share a diagonal");
    if (implied->set & NQ_IMPLIED_ALL)
        implied->set |= holding;
    implied->set &= ~(uint64_t)(NQ_IMPLIED_ALL | NQ_IMPLIED_NONE);
    return true;
}

void nq_add_own_implied(nq_sink *sink, const nq_cnf *cnf, int n, const nq_domain *domain,
                        const nq_lit *names)
{
    nq_lit squares = n * n;
    nq_lit first_own = nq_sink_new_vars(sink, cnf->size.variables - (size_t)squares);
    nq_ints clause = {0};
    bool is_met = false;
    for (size_t i = 0; i < cnf->literals.count && nq_ok(sink->error); i++) {
        nq_lit literal = cnf->literals.items[i];
        nq_lit variable = abs(literal);
        if (variable > squares)
            variable += first_own - squares - 1;
        else if (variable > 0 && domain)
            variable = nq_domain_literal(domain, names,
                                         (nq_square){(variable - 1) / n, (variable - 1) % n});

        if (variable) {
            (void)NQ_PUSH(&clause, literal > 0 ? variable : -variable, sink->error);
        } else if (literal) { /* The square is not free. */
            is_met |= literal < 0;
        } else {
            if (!is_met)
                nq_sink_clause(sink, clause.items, clause.count);
            clause.count = 0;
            is_met = false;
        }
    }
    free(clause.items);
}

bool nq_implied_load(const nq_implied *implied, const nq_pipeline *pipeline,
                     const nq_instance *instance, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    nq_sink sink;
    *cnf = (nq_cnf){0};
    if (nq_cnf_begin_recording(cnf, &sink, budget, error))
        nq_sink_new_vars(&sink, (size_t)instance->n * (size_t)instance->n);
    for (size_t place = 0; place < implied->code->count && nq_ok(error); place++) {
        nq_cnf part = {0};
        if (implied->set & nq_own_implied(place) &&
            nq_run_stage(&implied->code->items[place], pipeline, instance,
                         instance->n * instance->n, &part, budget, error))
            nq_add_own_implied(&sink, &part, instance->n, NULL, NULL);
        nq_cnf_release(&part);
    }
    return nq_cnf_end_recording(cnf, &sink);
}
