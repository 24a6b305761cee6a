#include "lab/trace/formula.h"

#include "solve/formula/export.h"

enum {
    MOST_LITERALS_SHOWN = 16
};

static bool take_clause(void *user, const nq_lit *literals, size_t count)
{
    nq_traced_formula *formula = user;
    const nq_trace_job *job = &formula->tracer->job;
    if (formula->literals.count + count >= INT32_MAX / 2)
        return NQ_FAIL(job->error, NQ_ERROR_LIMIT, "the formula is too large to trace");
    for (size_t i = 0; i < count; i++)
        formula->variables = NQ_MAX(formula->variables, abs(literals[i]));
    formula->clauses++;
    nq_record(&formula->literals, literals, count, job->error);
    return NQ_PUSH(&formula->literals, 0, job->error) &&
           nq_budget_afford(job->budget, 2 * sizeof(int) * formula->literals.capacity,
                            "the formula", job->error);
}

static bool index_clauses(nq_traced_formula *formula, nq_error *error)
{
    for (int i = 0, clause = 0; i < (int)formula->literals.count; i++) {
        nq_lit literal = formula->literals.items[i];
        if (literal == 0)
            clause = i + 1;
        else if (!NQ_PUSH(nq_clauses_with(formula, literal), clause, error))
            return false;
    }
    return true;
}

static void name_squares(nq_traced_formula *formula)
{
    const nq_layout *layout = &formula->board.layout;
    for (int variable = 0; variable <= formula->variables; variable++)
        formula->squares[variable] = -1;
    for (int r = 0; layout->model == &nq_direct_model && r < layout->n; r++) {
        nq_row row = nq_layout_row(layout, r);
        for (int value = 0; value < row.values; value++)
            formula->squares[nq_row_variable(row, value)] =
                r * layout->n + nq_layout_column(layout, r, value);
    }
}

bool nq_traced_formula_init(nq_traced_formula *formula, const nq_tracer *tracer)
{
    const nq_trace_job *job = &tracer->job;
    nq_error *error = job->error;
    *formula = (nq_traced_formula){.tracer = tracer};
    if (!nq_settings_encoding(job->settings, job->instance, NQ_NUMBERING_ROWS, &formula->encoding,
                              error) ||
        !nq_formula_of_encoding(&formula->board, job->instance, &formula->encoding, job->budget,
                                error))
        return false;
    nq_export source = {job->instance, formula->encoding, &nq_dimacs, .budget = job->budget,
                        .error = error};
    if (!nq_export_clauses(&source, take_clause, formula))
        return false;

    formula->variables = NQ_MAX(formula->variables, nq_layout_variables(&formula->board.layout));
    size_t slots = (size_t)formula->variables + 1;
    if (!nq_budget_afford(job->budget, 3 * slots * sizeof(nq_ints), "the formula", error))
        return false;
    formula->holders = NQ_NEW(nq_ints, 2 * slots, error);
    formula->values = NQ_NEW(nq_truth, slots, error);
    formula->squares = NQ_NEW(int, slots, error);
    if (!formula->holders || !formula->values || !formula->squares)
        return false;
    name_squares(formula);
    return index_clauses(formula, error);
}

void nq_traced_formula_release(nq_traced_formula *formula)
{
    for (nq_lit literal = -formula->variables; formula->holders && literal <= formula->variables;
         literal++)
        free(nq_clauses_with(formula, literal)->items);
    free(formula->holders);
    free(formula->values);
    free(formula->squares);
    free(formula->literals.items);
    nq_formula_release(&formula->board);
}

int nq_square_value(const nq_traced_formula *formula, int square, nq_lit *open)
{
    const nq_layout *layout = &formula->board.layout;
    nq_square place = {square / layout->n, square % layout->n};
    if (layout->squares && nq_domain_find(layout->squares, place) < 0)
        return -1;
    nq_lit needed[NQ_LONGEST_CONJUNCTION];
    int value = 1;
    for (int i = nq_layout_conjunction(layout, place, needed) - 1; i >= 0; i--) {
        value = NQ_MIN(value, nq_literal_value(formula, needed[i]));
        if (nq_literal_value(formula, needed[i]) == 0)
            *open = needed[i];
    }
    return value;
}

nq_number_text nq_describe_literal(const nq_traced_formula *formula, nq_lit literal)
{
    nq_number_text words = {""};
    const char *sign = literal < 0 ? "not " : "";
    int square = formula->squares[abs(literal)];
    if (square < 0)
        nq_append(words.text, sizeof words.text, "%sx%d", sign, abs(literal));
    else
        nq_append(words.text, sizeof words.text, "%sQ(%s)", sign,
                  nq_trace_name(formula->tracer, square).text);
    return words;
}

/* Of a clause about squares alone: the rule of the puzzle that it states. */
static void describe_rule(const nq_traced_formula *formula, const nq_lit *clause, int count,
                          char *text, size_t size)
{
    int negative = 0;
    for (int i = 0; i < count; i++) {
        if (formula->squares[abs(clause[i])] < 0)
            return;
        negative += clause[i] < 0;
    }
    int n = formula->tracer->n;
    int first = formula->squares[abs(clause[0])];
    if (count == 0)
        nq_append(text, size, ": a line that needs a queen has no square for one");
    else if (count == 1 && negative == 1)
        nq_append(text, size, ": the givens forbid it");
    else if (count == 1 && formula->tracer->marks[first] == NQ_TRACE_GIVEN)
        nq_append(text, size, ": a given queen");
    if (count < 2)
        return;
    const char *line =
        nq_trace_shared_line(formula->tracer, first, formula->squares[abs(clause[1])]);
    if (line && negative == 2 && count == 2)
        nq_append(text, size, ": same %s", line);
    else if (line && negative == 0)
        nq_append(text, size, ": %s %d needs a queen", line,
                  (strcmp(line, "row") == 0 ? first / n : first % n) + 1);
}

void nq_describe_clause(const nq_traced_formula *formula, int clause, char *text, size_t size)
{
    const nq_lit *literals = formula->literals.items + clause;
    int count = 0;
    nq_append(text, size, "(");
    for (; literals[count]; count++)
        if (count < MOST_LITERALS_SHOWN)
            nq_append(text, size, "%s%s", count ? " or " : "",
                      nq_describe_literal(formula, literals[count]).text);
    if (count > MOST_LITERALS_SHOWN)
        nq_append(text, size, " or %d more", count - MOST_LITERALS_SHOWN);
    nq_append(text, size, ")");
    describe_rule(formula, literals, count, text, size);
}

void nq_describe_formula(const nq_traced_formula *formula, char *text, size_t size)
{
    const nq_encoding *encoding = &formula->encoding;
    bool is_direct = encoding->model == &nq_direct_model;
    nq_append(text, size,
              "It runs on the formula of 'nqueens encode': %d variables and %zu clauses. ",
              formula->variables, formula->clauses);
    int first_auxiliary = nq_layout_variables(&formula->board.layout) + 1;
    if (!is_direct)
        nq_append(text, size, "The model is '%s', and x1, x2 and so on are its variables.",
                  encoding->model->label.name);
    else
        nq_append(text, size, "Q(2,3) says that a queen stands on 2,3.");
    if (is_direct && formula->variables >= first_auxiliary)
        nq_append(text, size, " The variables from x%d on are auxiliary.", first_auxiliary);
}
