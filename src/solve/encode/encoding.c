#include "solve/encode/encoding.h"

#include "solve/encode/identities.h"

const nq_label nq_numberings[] = {
    {"rows", "row r, column c is variable (r-1)*N + c"},
    {"compact", "only free squares, in row order"},
    {"shuffled", "compact, permuted within each row by the seed"},
    {NULL, NULL},
};

const nq_label nq_breakings[] = {
    {"none", "a model for every solution"},
    {"mirror", "one model for a solution and its mirror image"},
    {"full", "one model for each class under turns and reflections"},
    {NULL, NULL},
};

const nq_label nq_projections[] = {
    {"auto", "show, or none if each solution has one model"},
    {"show", "'c t pmc' and 'c p show', as in the model counting competition"},
    {"ind", "'c ind', for older counters"},
    {"none", "no such line"},
    {NULL, NULL},
};

const nq_label nq_countings[] = {
    {"lines", "the rows, the columns and the diagonals that hold a queen"},
    {"rows", "only the rows"},
    {"squares", "the queens themselves"},
    {NULL, NULL},
};

const nq_label nq_at_least_ones[] = {
    {"both", "rows and columns, which spares the solver a pigeonhole argument"},
    {"rows", "only rows, as in most textbooks"},
    {"columns", "only columns"},
    {NULL, NULL},
};

const nq_label nq_orders[] = {
    {"natural", "along the line"},
    {"outside-in", "the first, the last, the second, and so on to the middle"},
    {"random", "permuted for each line by the seed"},
    {NULL, NULL},
};

static bool fit_at_least_one(const nq_encoding *encoding, const nq_rules *rules, nq_error *error)
{
    if (encoding->at_least_one == NQ_IN_COLUMNS && encoding->model->constrain)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--set at-least-one=columns needs --model direct: in the others, a row "
                       "always has a queen");
    return encoding->at_least_one == NQ_IN_ROWS_AND_COLUMNS ||
           nq_require_rules(rules, NQ_ALL_RULES & ~(NQ_RULE_FEWER_QUEENS | NQ_RULE_OPTIMUM),
                            "--set at-least-one is for lines that all hold a queen, and", error);
}

bool nq_encoding_fit(nq_encoding *encoding, const nq_instance *instance, nq_error *error)
{
    encoding->broken = NQ_TRIVIAL_GROUP;
    unsigned taken = NQ_ALL_RULES;
    if (encoding->model->constrain)
        taken &= ~(unsigned)(NQ_RULE_FEWER_QUEENS | NQ_RULE_OPTIMUM);
    if (!nq_require_rules(&instance->rules, taken,
                          "a --model other than direct has a queen in every row, and", error))
        return false;
    if (!fit_at_least_one(encoding, &instance->rules, error))
        return false;
    nq_implied *implied = &encoding->implied;
    if (implied->set & NQ_IMPLIED_AUTO)
        implied->set = (implied->set - NQ_IMPLIED_AUTO) |
                       nq_identities_that_pay(instance, &(nq_budget){0}, error);
    if (!nq_ok(error) || !nq_implied_fit(implied, instance, error))
        return false;
    if (encoding->breaking == NQ_BREAK_NONE)
        return true;
    if (!nq_instance_group(instance, &encoding->broken, error))
        return false;
    if (encoding->breaking == NQ_BREAK_MIRROR)
        encoding->broken &= NQ_MIRROR_GROUP;
    return true;
}

void nq_encoding_preserve_counts(nq_encoding *encoding, bool is_on)
{
    encoding->rows.count_preserving = encoding->columns.count_preserving = is_on;
    encoding->diagonals.count_preserving = encoding->cardinality.count_preserving = is_on;
}

const nq_amo *nq_encoding_along(const nq_encoding *encoding, nq_direction direction)
{
    if (direction == NQ_ALONG_ROW)
        return &encoding->rows;
    return direction == NQ_ALONG_COLUMN ? &encoding->columns : &encoding->diagonals;
}

bool nq_encoding_names_squares(const nq_encoding *encoding, const nq_instance *instance)
{
    int n = instance->n;
    if (nq_leap_count(&instance->rules) > 0 || encoding->implied.set)
        return true;
    return encoding->model == &nq_direct_model || encoding->broken != NQ_TRIVIAL_GROUP ||
           !nq_amo_is_pairwise(&encoding->columns, (size_t)n) ||
           !nq_amo_is_pairwise(&encoding->diagonals, (size_t)n);
}
