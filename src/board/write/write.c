#include "board/write/write.h"

enum {
    GRID,
    LIST,
    JSON,
    SKETCH,
    LARGEST_DEFAULT_GRID = 100
};
enum {
    DRAWN = NQ_LOOSE_QUEENS | NQ_BLOCKED_SQUARES | NQ_MIXED_GIVENS
};

/* clang-format off */
static const nq_board_format formats[] = {
    [GRID] = {.label = {"grid", ". Q . .  (the default up to N=100)"},
     .has_glyphs = true, .holds = DRAWN, .put = nq_put_grid, .between = " "},
    [LIST] = {.label = {"list", "2 4 1 3: each row's column (the default above)"},
     .holds = NQ_EMPTY_ROWS, .put = nq_put_list},
    [JSON] = {.label = {"json", "our own form, which holds any instance"},
     .extension = ".json", .holds = ~0U, .put = nq_put_json},
    [SKETCH] = {.label = {"sketch", "a picture in text that shows every rule and given"},
     .holds = NQ_PICTURE, .put = nq_put_picture},
    {.label = {"compact", ".Q.."},
     .has_glyphs = true, .holds = DRAWN, .put = nq_put_grid, .between = ""},
    {.label = {"rows", "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]"},
     .has_glyphs = true, .holds = DRAWN, .put = nq_put_rows, .put_end = nq_end_rows},
    {.label = {"numbered", "grids under 'Sol #: 1', and a total"},
     .has_glyphs = true, .holds = DRAWN, .put = nq_put_numbered, .put_end = nq_end_numbered},
    {.label = {"unicode", "chess glyphs: in a frame, or chequered on a terminal"},
     .holds = DRAWN, .put = nq_put_unicode},
    {.label = {"algebraic", "b4 d3 a2 c1"},
     .holds = NQ_EMPTY_ROWS, .put = nq_put_list, .is_for_chess = true},
    {.label = {"fen", "1Q2/3Q/Q3/2Q1 w - - 0 1"},
     .extension = ".fen", .holds = NQ_LOOSE_QUEENS, .put = nq_put_fen},
    {.label = {"csv", "0,1,0,0"},
     .extension = ".csv", .holds = DRAWN, .put = nq_put_grid, .between = ","},
    {.label = {"param", "CSPLib's form for queens, blocked squares or diagonals"},
     .extension = ".param", .holds = NQ_LOOSE_QUEENS | NQ_BLOCKED_SQUARES | NQ_EXCLUDED_DIAGONALS,
     .put = nq_put_param},
    {.label = {"svg", "a chessboard, a sheet of them, or a scatter plot"},
     .extension = ".svg", .holds = NQ_PICTURE, .put = nq_put_svg, .put_end = nq_end_svg},
};
/* clang-format on */

const nq_board_format *const nq_list_format = &formats[LIST];
const nq_board_format *const nq_sketch_format = &formats[SKETCH];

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

void nq_sheet_use_terminal(nq_sheet *sheet, bool has_colours)
{
    static const nq_board_format chequered = {
        .label = {"unicode", ""}, .holds = NQ_PICTURE, .put = nq_put_picture, .is_for_chess = true};
    bool is_unicode = sheet->format && sheet->format->put == nq_put_unicode;
    if (is_unicode || (!sheet->format && !sheet->options.has_glyphs))
        sheet->for_regions = has_colours ? &chequered : &formats[SKETCH];
    if (is_unicode && has_colours)
        sheet->format = &chequered;
}

/* NULL for the plainest. */
static const nq_board_format *format_for(const nq_sheet *sheet, const nq_instance *givens)
{
    return givens->rules.regions && sheet->for_regions ? sheet->for_regions : sheet->format;
}

static unsigned needs_of_rows(const nq_position *position)
{
    for (size_t i = 1; !position->columns && i < position->queens; i++)
        if (position->squares[i].row == position->squares[i - 1].row)
            return NQ_CROWDED_ROWS;
    return position->queens < (size_t)position->n ? NQ_EMPTY_ROWS : 0;
}

static unsigned needs_of(const nq_position *position)
{
    const nq_instance *givens = &position->givens;
    int kinds = (position->queens > 0) + (givens->blocked.count > 0) + (givens->excluded.count > 0);
    return needs_of_rows(position) | (givens->blocked.count > 0 ? NQ_BLOCKED_SQUARES : 0) |
           (givens->excluded.count > 0 ? NQ_EXCLUDED_DIAGONALS : 0) |
           (kinds > 1 ? NQ_MIXED_GIVENS : 0) |
           (nq_rules_in_use(&givens->rules) ? NQ_OTHER_RULES : 0);
}

/* The first thing that the format lacks, or NULL. */
static const char *lack_of(const nq_board_format *format, const nq_position *position)
{
    static const char *const names[] = {"empty rows", "rows with several queens", "blocked squares",
                                        "excluded diagonals", "givens of several kinds"};
    unsigned lacking = needs_of(position) & ~format->holds;
    if (lacking & NQ_OTHER_RULES)
        return nq_rule_name(nq_rules_in_use(&position->givens.rules));
    if (lacking)
        return names[31 - __builtin_clz(lacking)];
    const nq_squares *blocked = &position->givens.blocked;
    for (size_t i = 0; format->holds == DRAWN && i < blocked->count; i++)
        if (nq_has_queen_on(position, blocked->items[i]))
            return "a queen on a blocked square";
    return NULL;
}

/* A large instance with a few given queens is shorter as JSON than as a list. */
static const nq_board_format *plainest(const nq_sheet *sheet, const nq_position *position,
                                       bool is_instance)
{
    bool draws = position->n <= LARGEST_DEFAULT_GRID || sheet->options.has_glyphs;
    const nq_board_format *format = &formats[draws ? GRID : LIST];
    bool lists_givens = !draws && is_instance && !nq_is_one_queen_a_row(position);
    return lists_givens || lack_of(format, position) ? &formats[JSON] : format;
}

static bool add(nq_sheet *sheet, const nq_position *position, bool is_instance, nq_error *error)
{
    const nq_board_format *format = format_for(sheet, &position->givens);
    format = format ? format : plainest(sheet, position, is_instance);
    const char *lack = lack_of(format, position);
    if (lack)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the format '%s' cannot hold %s; 'json' can, and 'sketch' and 'svg' draw it",
                       format->label.name, lack);
    sheet->error = error;
    sheet->current = format;
    format->put(sheet, position);
    sheet->boards += nq_ok(error);
    return nq_ok(error) && nq_writer_check(sheet->writer, error);
}

bool nq_sheet_add_instance(nq_sheet *sheet, const nq_instance *instance, nq_error *error)
{
    nq_position position;
    bool ok =
        nq_position_of_instance(&position, instance, error) && add(sheet, &position, true, error);
    nq_position_release(&position);
    return ok;
}

bool nq_sheet_add_board(nq_sheet *sheet, const nq_board *board, const nq_instance *givens,
                        nq_error *error)
{
    const nq_board_format *format =
        givens && givens->n == board->n ? format_for(sheet, givens) : NULL;
    bool shows_givens = format && format->holds == NQ_PICTURE;
    nq_position position;
    bool ok = nq_position_of_board(&position, board, error) &&
              (!shows_givens || nq_position_add_givens(&position, givens, error));
    if (format == &formats[JSON])
        position.givens.rules = givens->rules;
    ok = ok && add(sheet, &position, false, error);
    nq_position_release(&position);
    return ok;
}

bool nq_sheet_finish(nq_sheet *sheet, bool is_complete, nq_error *error)
{
    sheet->error = error;
    if (sheet->format && sheet->format->put_end)
        sheet->format->put_end(sheet, is_complete);
    return nq_ok(error) && nq_writer_check(sheet->writer, error);
}
