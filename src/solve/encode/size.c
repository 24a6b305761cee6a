#include "solve/encode/size.h"

#include <string.h>

typedef struct census {
    const nq_instance *instance;
    const nq_encoding *encoding;
    bool native;
    nq_budget *budget;
    nq_error *error;
    int *lengths[NQ_DIRECTIONS]; /* free squares on each line */
    nq_measure measure;
} census;

static bool start(census *c)
{
    for (int direction = 0; direction < NQ_DIRECTIONS; direction++)
        c->lengths[direction] = NQ_NEW(int, 2 * c->instance->n, c->error);
    return nq_ok(c->error);
}

static bool count_row(census *c, int row, const int *columns, size_t count)
{
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        for (size_t i = 0; i < count; i++)
            c->lengths[direction]
                      [nq_line_through(c->instance, direction, (nq_square){row, columns[i]})]++;
    c->measure.squares += count;
    return nq_budget_check(c->budget, c->error) &&
           (c->measure.squares <= NQ_MAX_VARIABLES || nq_fail_too_many_variables(c->error));
}

static void count_empty_board(census *c)
{
    int n = c->instance->n;
    for (int line = 0; line < n; line++)
        c->lengths[NQ_ALONG_ROW][line] = c->lengths[NQ_ALONG_COLUMN][line] = n;
    for (int line = 0; line < (c->instance->rules.toroidal ? n : 2 * n - 1); line++)
        c->lengths[NQ_ALONG_FALLING][line] = c->lengths[NQ_ALONG_RISING][line] =
            c->instance->rules.toroidal ? n : n - abs(n - 1 - line);
    c->measure.squares = (uint64_t)n * (uint64_t)n;
}

static bool count_free_squares(census *c)
{
    nq_openings openings;
    bool ok = nq_openings_init(&openings, c->instance, c->error);
    const nq_ints *candidates = &openings.empty_columns;
    int *columns = NQ_NEW(int, candidates->count + 1, c->error);
    ok = ok && columns;
    for (int row = 0; ok && row < c->instance->n; row++)
        ok = count_row(
            c, row, columns,
            nq_free_in_row(&openings, row, candidates->items, candidates->count, columns));
    free(columns);
    nq_openings_release(&openings);
    return ok;
}

static bool add(census *c, nq_size each, uint64_t times)
{
    nq_size *size = &c->measure.size;
    size->variables += times * each.variables;
    size->clauses += times * each.clauses;
    size->literals += times * each.literals;
    return size->variables <= NQ_MAX_VARIABLES || nq_fail_too_many_variables(c->error);
}

static bool add_board(census *c)
{
    const nq_encoding *encoding = c->encoding;
    uint64_t n = (uint64_t)c->instance->n;
    bool by_rows = encoding->numbering == NQ_NUMBERING_ROWS;
    nq_size size = {0};
    for (uint64_t row = 0; row < n; row++)
        size.variables += (uint64_t)encoding->model->variable_count(
            by_rows ? (int)n : c->lengths[NQ_ALONG_ROW][row]);
    if (by_rows)
        size.clauses = size.literals = c->instance->queens.count + n * n - c->measure.squares;

    if (encoding->model == &nq_direct_model) { /* A queen in each row, each column, or both. */
        uint64_t kinds = encoding->at_least_one == NQ_IN_ROWS_AND_COLUMNS ? 2 : 1;
        size.clauses += kinds * n;
        size.literals += kinds * c->measure.squares;
        c->measure.size.equalities = c->native ? kinds * n : 0;
    } else if (nq_encoding_names_squares(encoding, c->instance)) {
        size.variables += c->measure.squares;
    }
    return add(c, size, 1);
}

static bool is_same(const nq_amo *a, const nq_amo *b)
{
    return a->kind == b->kind && a->parameter == b->parameter;
}

/* Longest first, so that a formula past the limit is found out soon. */
static bool add_lines(census *c, const nq_amo *amo, const uint64_t *lines_of_length)
{
    nq_sink counter;
    if (!nq_sink_init(&counter, &nq_counter, NULL, c->budget, c->error))
        return false;
    nq_lit *inputs = NQ_NEW(nq_lit, c->instance->n, c->error);
    for (int i = 0; inputs && i < c->instance->n; i++)
        inputs[i] = i + 1;

    for (size_t length = (size_t)c->instance->n; length > 1 && nq_ok(c->error); length--) {
        if (lines_of_length[length] == 0)
            continue;
        counter.size = (nq_size){.variables = length};
        if (c->native)
            counter.size = (nq_size){.variables = length, .clauses = 1, .literals = length};
        else
            nq_amo_encode(&counter, inputs, length, amo);
        counter.size.variables -= length;
        add(c, counter.size, lines_of_length[length]);
    }
    free(inputs);
    nq_sink_release(&counter);
    return nq_ok(c->error);
}

/* Directions that follow each other with the same encoding are measured together. */
static bool add_encodings(census *c)
{
    size_t n = (size_t)c->instance->n;
    uint64_t *lines_of_length = NQ_NEW(uint64_t, n + 1, c->error);
    bool ok = lines_of_length != NULL;
    nq_direction first = c->encoding->model->constrain ? NQ_ALONG_COLUMN : NQ_ALONG_ROW;
    if (c->native) /* "Exactly one" is a single constraint. */
        first = NQ_ALONG_FALLING;
    for (nq_direction direction = first; ok && direction < NQ_DIRECTIONS; direction++) {
        for (size_t line = 0; line < 2 * n; line++)
            lines_of_length[c->lengths[direction][line]]++;
        const nq_amo *amo = nq_encoding_along(c->encoding, direction);
        if (direction == NQ_ALONG_RISING ||
            !is_same(amo, nq_encoding_along(c->encoding, direction + 1))) {
            ok = add_lines(c, amo, lines_of_length);
            memset(lines_of_length, 0, (n + 1) * sizeof *lines_of_length);
        }
    }
    free(lines_of_length);
    return ok;
}

static bool finish(census *c, bool ok, nq_measure *measure)
{
    const nq_rules *rules = &c->instance->rules;
    for (int direction = nq_directions(c->instance); ok && direction < NQ_DIRECTIONS; direction++)
        memset(c->lengths[direction], 0, 2 * (size_t)c->instance->n * sizeof(int));
    ok = ok && add_board(c) && add_encodings(c);
    for (int direction = 0; direction < NQ_DIRECTIONS; direction++)
        free(c->lengths[direction]);
    *measure = c->measure;
    measure->is_exact = !c->encoding->implied.set && c->encoding->model == &nq_direct_model &&
                        c->encoding->broken == NQ_TRIVIAL_GROUP &&
                        (!c->native || c->encoding->at_least_one == NQ_IN_ROWS_AND_COLUMNS) &&
                        (nq_rules_in_use(rules) & ~(unsigned)NQ_RULE_TORUS) == 0;
    return ok;
}

bool nq_measure_instance(const nq_instance *instance, const nq_encoding *encoding, bool native,
                         nq_measure *measure, nq_budget *budget, nq_error *error)
{
    uint64_t n = (uint64_t)instance->n;
    bool by_rows = encoding->numbering == NQ_NUMBERING_ROWS;
    if ((by_rows ? n * n : nq_least_free_squares(instance)) > NQ_MAX_VARIABLES)
        return nq_fail_too_many_variables(error);

    census c = {.instance = instance,
                .encoding = encoding,
                .native = native,
                .budget = budget,
                .error = error};
    bool ok = start(&c);
    if (ok && nq_instance_has_givens(instance))
        ok = count_free_squares(&c);
    else if (ok)
        count_empty_board(&c);
    return finish(&c, ok, measure);
}

bool nq_measure_encoder(const nq_encoder *encoder, nq_measure *measure, nq_budget *budget,
                        nq_error *error)
{
    const nq_domain *domain = encoder->domain;
    census c = {.instance = encoder->instance,
                .encoding = encoder->encoding,
                .budget = budget,
                .error = error};
    bool ok = start(&c);
    for (int row = 0; ok && row < domain->n; row++)
        ok = count_row(&c, row, nq_domain_row(domain, row), nq_domain_width(domain, row));
    return finish(&c, ok, measure);
}

bool nq_measure_exactly(const nq_encoder *encoder, const nq_consumer *consumer, nq_measure *measure,
                        nq_budget *budget, nq_error *error)
{
    if (measure->is_exact)
        return true;
    nq_sink counter;
    bool ok = nq_sink_init(&counter, consumer, NULL, budget, error);
    counter.only_counts = true;
    measure->is_exact = ok && nq_encoder_write(encoder, &counter);
    measure->size = counter.size;
    nq_sink_release(&counter);
    return measure->is_exact;
}

bool nq_measure_least(uint64_t squares, nq_measure *measure, nq_error *error)
{
    /* A square on four long lines stands in at least two binary clauses for each. */
    *measure = (nq_measure){{.variables = squares, .literals = 16 * squares}, squares, false};
    return squares <= NQ_MAX_VARIABLES || nq_fail_too_many_variables(error);
}

bool nq_afford_formula(const nq_measure *measure, uint64_t sink_bytes, const nq_budget *budget,
                       nq_error *error)
{
    return nq_budget_afford(budget, nq_encoder_bytes(measure->squares) + sink_bytes, "the formula",
                            error);
}
