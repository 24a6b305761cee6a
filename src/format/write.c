#include "format/write.h"

enum {
    GRID,
    LIST,
    JSON,
    LARGEST_DEFAULT_GRID = 100
};
enum {
    DRAWN = NQ_LOOSE_QUEENS | NQ_BLOCKED_SQUARES | NQ_MIXED_GIVENS
};

static const nq_board_format formats[] = {
    [GRID] = {{"grid", ". Q . .  (the default up to N=100)"}, NULL, true, DRAWN, nq_put_grid, NULL},
    [LIST] = {{"list", "2 4 1 3: each row's column (the default above)"},
              NULL,
              false,
              0,
              nq_put_list,
              NULL},
    [JSON] = {{"json", "our own form, which holds any instance"},
              ".json",
              false,
              ~0U,
              nq_put_json,
              NULL},
    {{"compact", ".Q.."}, NULL, true, DRAWN, nq_put_compact, NULL},
    {{"rows", "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]"},
     NULL,
     true,
     DRAWN,
     nq_put_rows,
     nq_end_rows},
    {{"numbered", "grids under 'Sol #: 1', and a total"},
     NULL,
     true,
     DRAWN,
     nq_put_numbered,
     nq_end_numbered},
    {{"unicode", "a framed board with chess glyphs"}, NULL, false, DRAWN, nq_put_unicode, NULL},
    {{"algebraic", "b4 d3 a2 c1"}, NULL, false, 0, nq_put_algebraic, NULL},
    {{"fen", "1Q2/3Q/Q3/2Q1 w - - 0 1"}, ".fen", false, NQ_LOOSE_QUEENS, nq_put_fen, NULL},
    {{"csv", "0,1,0,0"}, ".csv", false, DRAWN, nq_put_csv, NULL},
    {{"param", "CSPLib's form for queens, blocked squares or diagonals"},
     ".param",
     false,
     NQ_LOOSE_QUEENS | NQ_BLOCKED_SQUARES | NQ_EXCLUDED_DIAGONALS,
     nq_put_param,
     NULL},
    {{"sketch", "a picture in text that also shows excluded diagonals"},
     NULL,
     false,
     NQ_PICTURE,
     nq_put_sketch,
     NULL},
    {{"svg", "a picture of one board"}, ".svg", false, NQ_PICTURE, nq_put_svg, NULL},
};

const nq_board_format *nq_board_format_at(size_t index)
{
    return index < NQ_LENGTH(formats) ? &formats[index] : NULL;
}

const nq_label *nq_board_format_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_board_format_at(index);
}

const nq_board_format *nq_board_format_of_name(const char *path)
{
    for (size_t i = 0; i < NQ_LENGTH(formats); i++)
        if (formats[i].extension && nq_has_extension(path, formats[i].extension))
            return &formats[i];
    return NULL;
}

static bool is_one_queen_a_row(const nq_instance *instance)
{
    size_t row = 0;
    while (row < instance->queens.count && instance->queens.items[row].row == (int)row)
        row++;
    return row == (size_t)instance->n && row == instance->queens.count;
}

static unsigned needs_of(const nq_instance *instance)
{
    int kinds = (instance->queens.count > 0) + (instance->blocked.count > 0) +
                (instance->excluded.count > 0);
    return (is_one_queen_a_row(instance) ? 0 : NQ_LOOSE_QUEENS) |
           (instance->blocked.count > 0 ? NQ_BLOCKED_SQUARES : 0) |
           (instance->excluded.count > 0 ? NQ_EXCLUDED_DIAGONALS : 0) |
           (kinds > 1 ? NQ_MIXED_GIVENS : 0) | (instance->toroidal ? NQ_WRAPPING : 0);
}

/* The first thing that the format lacks, or NULL. */
static const char *lack_of(const nq_board_format *format, const nq_instance *instance)
{
    static const char *const names[] = {"rows without exactly one queen", "blocked squares",
                                        "excluded diagonals", "givens of several kinds", "a torus"};
    unsigned lacking = needs_of(instance) & ~format->holds;
    if (lacking)
        return names[31 - __builtin_clz(lacking)];
    for (size_t i = 0;
         format->holds == DRAWN && instance->blocked.count > 0 && i < instance->queens.count; i++)
        if (nq_squares_contain(&instance->blocked, instance->queens.items[i]))
            return "a queen on a blocked square";
    return NULL;
}

static const nq_board_format *plainest(const nq_sheet *sheet, const nq_instance *instance)
{
    bool draws = instance->n <= LARGEST_DEFAULT_GRID || sheet->options.has_glyphs;
    const nq_board_format *format = &formats[draws ? GRID : LIST];
    return lack_of(format, instance) ? &formats[JSON] : format;
}

bool nq_sheet_add(nq_sheet *sheet, const nq_board_format *format, const nq_instance *instance,
                  nq_error *error)
{
    nq_instance sorted = *instance;
    nq_squares queens = {0};
    bool ok = nq_squares_sorted(&sorted.blocked, &instance->blocked, error);
    if (ok && !is_one_queen_a_row(instance)) {
        ok = nq_squares_sorted(&queens, &instance->queens, error);
        sorted.queens = queens;
    }
    if (ok) {
        format = format ? format : plainest(sheet, &sorted);
        bool is_full = format->put == nq_put_svg && sheet->boards > 0;
        const char *lack = is_full ? "a second board" : lack_of(format, &sorted);
        ok = !lack || NQ_FAIL(error, NQ_ERROR_USAGE, "the format '%s' cannot hold %s; 'json' can",
                              format->label.name, lack);
    }
    if (ok) {
        format->put(sheet, &sorted);
        sheet->boards++;
    }
    free(queens.items);
    free(sorted.blocked.items);
    return ok;
}
