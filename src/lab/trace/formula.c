#include "lab/trace/formula.h"

#include "solve/formula/export.h"

enum {
    MOST_LITERALS_SHOWN = 16
};

static bool take_clause(void *user, const nq_lit *literals, size_t count)
{
    nq_traced_formula *formula = user;
    nq_error *error = formula->tracer->error;
    if (formula->literals.count + count >= INT32_MAX / 2)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "the formula is too large to trace");
    for (size_t i = 0; i < count; i++)
        formula->variables = NQ_MAX(formula->variables, abs(literals[i]));
    formula->clauses++;
    nq_record(&formula->literals, literals, count, error);
    return NQ_PUSH(&formula->literals, 0, error) &&
           nq_budget_afford(formula->tracer->budget, 2 * sizeof(int) * formula->literals.capacity,
                            "the formula", error);
}

bool nq_traced_formula_init(nq_traced_formula *formula, const nq_tracer *tracer)
{
    *formula = (nq_traced_formula){.tracer = tracer};
    nq_export source = {.instance = tracer->instance,
                        .encoding = tracer->encoding,
                        .dialect = &nq_dimacs,
                        .budget = tracer->budget,
                        .error = tracer->error};
    if (!nq_formula_of_encoding(&formula->board, tracer->instance, &tracer->encoding,
                                tracer->budget, tracer->error) ||
        !nq_export_clauses(&source, take_clause, formula))
        return false;

    const nq_layout *layout = &formula->board.layout;
    formula->variables = NQ_MAX(formula->variables, nq_layout_variables(layout));
    formula->squares = NQ_NEW(int, formula->variables + 1, tracer->error);
    if (!formula->squares)
        return false;
    for (int variable = 0; variable <= formula->variables; variable++)
        formula->squares[variable] = -1;
    for (int r = 0; layout->model == &nq_direct_model && r < layout->n; r++) {
        nq_row row = nq_layout_row(layout, r);
        for (int value = 0; value < row.values; value++)
            formula->squares[nq_row_variable(row, value)] =
                r * layout->n + nq_layout_column(layout, r, value);
    }
    return true;
}

void nq_traced_formula_release(nq_traced_formula *formula)
{
    free(formula->squares);
    free(formula->literals.items);
    nq_formula_release(&formula->board);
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
static void describe_rule(const nq_traced_formula *formula, const nq_lit *clause, nq_writer *text)
{
    int count = 0;
    int negative = 0;
    for (; clause[count]; count++) {
        if (formula->squares[abs(clause[count])] < 0)
            return;
        negative += clause[count] < 0;
    }
    const nq_tracer *tracer = formula->tracer;
    int first = formula->squares[abs(clause[0])];
    if (count == 0)
        nq_put(text, ": a line that needs a queen has no square for one");
    else if (count == 1 && negative == 1)
        nq_put(text, ": the givens forbid it");
    else if (count == 1 && tracer->marks[first] == NQ_TRACE_GIVEN)
        nq_put(text, ": a given queen");
    if (count < 2)
        return;
    const char *line = nq_trace_shared_line(tracer, first, formula->squares[abs(clause[1])]);
    if (line && negative == 2 && count == 2)
        nq_put_format(text, ": same %s", line);
    else if (line && negative == 0)
        nq_put_format(text, ": %s %d needs a queen", line,
                      (strcmp(line, "row") == 0 ? first / tracer->n : first % tracer->n) + 1);
}

void nq_describe_clause(const nq_traced_formula *formula, const nq_lit *clause, nq_writer *text)
{
    size_t count = nq_clause_length(clause);
    nq_put(text, "(");
    for (size_t i = 0; i < count && i < MOST_LITERALS_SHOWN; i++)
        nq_put_format(text, "%s%s", i ? " or " : "", nq_describe_literal(formula, clause[i]).text);
    if (count > MOST_LITERALS_SHOWN)
        nq_put_format(text, " or %zu more", count - MOST_LITERALS_SHOWN);
    nq_put(text, ")");
    describe_rule(formula, clause, text);
    nq_put(text, "\n");
}

void nq_describe_formula(const nq_traced_formula *formula, nq_writer *text)
{
    const nq_layout *layout = &formula->board.layout;
    nq_put_format(text,
                  "It runs on the formula of 'nqueens encode': %d variables and %zu clauses. ",
                  formula->variables, formula->clauses);
    if (layout->model != &nq_direct_model) {
        nq_put_format(text, "The model is '%s', and x1, x2 and so on are its variables.",
                      layout->model->label.name);
        return;
    }
    nq_put(text, "Q(2,3) says that a queen stands on 2,3.");
    if (formula->variables > nq_layout_variables(layout))
        nq_put_format(text, " The variables from x%d on are auxiliary.",
                      nq_layout_variables(layout) + 1);
}
