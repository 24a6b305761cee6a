#include "solve/encode/layout.h"

#include "base/random.h"

static int values_in(const nq_layout *layout, int row)
{
    return layout->squares ? (int)nq_domain_width(layout->squares, row) : layout->n;
}

bool nq_layout_init(nq_layout *layout, int n, const nq_model *model, const nq_domain *squares,
                    nq_error *error)
{
    *layout = (nq_layout){.n = n, .model = model, .squares = squares};
    if (!squares && (int64_t)n * model->variable_count(n) > NQ_MAX_VARIABLES)
        return nq_fail_too_many_variables(error);
    layout->starts = NQ_NEW(int, n + 1, error);
    if (!layout->starts)
        return false;
    for (int row = 0; row < n; row++)
        layout->starts[row + 1] =
            layout->starts[row] + model->variable_count(values_in(layout, row));
    layout->largest = nq_layout_slots(layout);
    return true;
}

/* A solver breaks ties by variable number. Numbered by rows, it starts with the queens in a
 * regular pattern that cannot be completed, and takes very long to find that out. */
static bool shuffle(nq_layout *layout, uint64_t seed, nq_error *error)
{
    layout->listed = NQ_NEW(nq_lit, nq_layout_variables(layout), error);
    if (!layout->listed)
        return false;
    for (int slot = 0; slot < nq_layout_variables(layout); slot++)
        layout->listed[slot] = slot + 1;

    nq_random random = {seed};
    for (int row = 0; row < layout->n; row++)
        nq_shuffle(&random, layout->listed + layout->starts[row],
                   (size_t)(layout->starts[row + 1] - layout->starts[row]));
    return true;
}

bool nq_layout_of_encoding(nq_layout *layout, const nq_encoding *encoding, const nq_domain *domain,
                           nq_error *error)
{
    const nq_domain *squares = encoding->numbering == NQ_NUMBERING_ROWS ? NULL : domain;
    return nq_layout_init(layout, domain->n, encoding->model, squares, error) &&
           (encoding->numbering != NQ_NUMBERING_SHUFFLED || shuffle(layout, encoding->seed, error));
}

bool nq_layout_of_map(nq_layout *layout, int n, const nq_map *map, nq_budget *budget,
                      nq_error *error)
{
    if (!nq_layout_init(layout, n, &nq_direct_model, NULL, error))
        return false;
    if (nq_map_is_given(map))
        nq_layout_list(layout, nq_map_variables(map, n, budget, error));
    return nq_ok(error);
}

void nq_layout_list(nq_layout *layout, nq_lit *variables)
{
    free(layout->listed);
    layout->listed = variables;
    layout->largest = 0;
    for (int slot = 0; slot < nq_layout_slots(layout); slot++)
        layout->largest = NQ_MAX(layout->largest, nq_layout_variable(layout, slot));
}

bool nq_layout_rename(nq_layout *layout, const nq_lit *renamed, nq_error *error)
{
    nq_lit *variables = NQ_NEW(nq_lit, nq_layout_slots(layout), error);
    if (!variables)
        return false;
    for (int slot = 0; slot < nq_layout_slots(layout); slot++)
        variables[slot] = renamed[nq_layout_variable(layout, slot)];
    nq_layout_list(layout, variables);
    return true;
}

void nq_layout_release(nq_layout *layout)
{
    free(layout->starts);
    free(layout->listed);
    *layout = (nq_layout){0};
}

nq_row nq_layout_row(const nq_layout *layout, int row)
{
    int start = layout->starts[row];
    return (nq_row){values_in(layout, row), start + 1,
                    layout->listed ? layout->listed + start : NULL};
}

int nq_layout_conjunction(const nq_layout *layout, nq_square square,
                          nq_lit literals[NQ_LONGEST_CONJUNCTION])
{
    int value = layout->squares ? nq_domain_find(layout->squares, square) : square.column;
    return layout->model->conjunction(nq_layout_row(layout, square.row), value, literals);
}

void nq_layout_deny(const nq_layout *layout, nq_square square, nq_sink *sink)
{
    nq_lit literals[NQ_LONGEST_CONJUNCTION];
    int count = nq_layout_conjunction(layout, square, literals);
    for (int i = 0; i < count; i++)
        nq_sink_literal(sink, -literals[i]);
}

void nq_layout_block(const nq_layout *layout, const int *columns, nq_sink *sink)
{
    for (int r = 0; r < layout->n; r++) {
        nq_row row = nq_layout_row(layout, r);
        if (columns[r] != NQ_NO_QUEEN)
            nq_layout_deny(layout, (nq_square){r, columns[r]}, sink);
        else /* Only the direct model has empty rows. */
            for (int value = 0; value < row.values; value++)
                nq_sink_literal(sink, nq_row_variable(row, value));
    }
    nq_sink_end(sink);
}

static bool takes_value(const nq_layout *layout, nq_row row, int value, const nq_truth *model)
{
    nq_lit literals[NQ_LONGEST_CONJUNCTION];
    int count = layout->model->conjunction(row, value, literals);
    while (count > 0 && nq_holds(model, literals[count - 1]))
        count--;
    return count == 0;
}

bool nq_layout_decode(const nq_layout *layout, const nq_truth *model, nq_board *board,
                      nq_error *error)
{
    nq_board_clear(board);
    for (int r = 0; r < layout->n; r++) {
        nq_row row = nq_layout_row(layout, r);
        for (int value = 0; value < row.values; value++)
            if (takes_value(layout, row, value, model) &&
                !nq_board_put(board, (nq_square){r, nq_layout_column(layout, r, value)}, error))
                return false;
    }
    return true;
}
