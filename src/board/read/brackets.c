/* Boards in brackets: a list of columns, pairs, a drawing, or a model. */
#include "board/read/record.h"

/* Where it is one, the scanner moves past it. */
static bool take_drawing(nq_scanner *s, nq_grid *grid)
{
    nq_scanner ahead = *s;
    *grid = (nq_grid){.r = s->r, .add_row = nq_add_glyphs, .end = s->at};
    bool is_drawing = nq_take_rows(grid, &ahead);
    if (is_drawing)
        *s = ahead;
    return is_drawing;
}

bool nq_is_at_columns(nq_scanner s)
{
    nq_list list;
    nq_atom first;
    nq_scanner inside = s;
    if (!nq_open(&inside, &list) || !nq_next(&inside, &list) || !nq_take_atom(&inside, &first) ||
        first.is_key || !nq_is_entry(first))
        return false;
    if (s.r->named == NQ_FORM_LIST)
        return true;
    nq_grid grid;
    bool is_drawing = take_drawing(&s, &grid) && grid.n >= NQ_FEWEST_ROWS - 1;
    free(grid.cells.items);
    return !is_drawing;
}

/* Keys that run through all rows may count from 0 and the columns from 1, or the reverse. */
static void align_keys(const nq_reading *r, nq_pairs *pairs)
{
    int64_t least = INT64_MAX;
    int64_t most = 0;
    int64_t base = 1;
    for (size_t i = 0; i < pairs->count; i++) {
        least = NQ_MIN(least, pairs->items[i].first);
        most = NQ_MAX(most, pairs->items[i].first);
        base = pairs->items[i].second == 0 ? 0 : base;
    }
    int64_t n = r->size != 0 ? r->size : (int64_t)pairs->count;
    if ((least != 0 && least != 1) || most - least + 1 != n)
        return;
    for (size_t i = 0; i < pairs->count; i++)
        pairs->items[i].first += (r->options->base == NQ_NOT_SET ? base : r->options->base) - least;
}

/* How many numbers a variable's name has, as in row_2 or x_1_2. */
static size_t scan_indices(nq_span name, int64_t indices[2])
{
    size_t count = 0;
    for (const char *c = name.start; c < name.end && count <= 2;) {
        int64_t index = 0;
        if (!nq_is_digit(*c) || !nq_scan_integer(&c, &index))
            c++;
        else if (count++ < 2)
            indices[count - 1] = index;
    }
    return count;
}

/* A model as Z3 prints it, in any order: [row_2 = 4, ...], or [x_1_2 = True, ...]. */
static bool read_model(nq_scanner *s, size_t indices)
{
    nq_reading *r = s->r;
    const char *place = s->at;
    nq_pairs queens = {0};
    nq_pair lines = {.first = 1}; /* the least and the greatest index */
    nq_list list;
    for (nq_open(s, &list); nq_next(s, &list);) {
        const char *entry = s->at;
        nq_atom name;
        nq_atom value;
        int64_t index[2] = {0};
        if (!nq_take_atom(s, &name) || !name.is_key || scan_indices(name.text, index) != indices ||
            !nq_take_atom(s, &value) || (value.kind != NQ_NUMBER && value.kind != NQ_TRUTH)) {
            nq_expected(r, entry, "a variable like the first, and its value");
            break;
        }
        lines.first = NQ_MIN(lines.first, NQ_MIN(index[0], index[1]));
        lines.second = NQ_MAX(lines.second, NQ_MAX(index[0], index[1]));
        nq_pair queen = {index[0], indices == 1 ? value.value : index[1], entry};
        if (indices == 1 || value.value != 0)
            (void)NQ_TEXT_PUSH(&r->text, &queens, queen);
    }
    if (indices == 1) {
        align_keys(r, &queens);
        return nq_deliver_pairs(r, place, &queens);
    }
    nq_instance board;
    if (nq_start_instance(r, place, lines.second - lines.first + 1, &board))
        nq_add_squares(r, &queens, (int)lines.first, &board.queens, board.n);
    free(queens.items);
    return nq_deliver(r, &board);
}

static bool read_pairs(nq_scanner *s, bool has_keys)
{
    const char *place = s->at;
    nq_pairs pairs = {0};
    if (nq_take_pairs(s, &pairs) && has_keys)
        align_keys(s->r, &pairs);
    return nq_deliver_pairs(s->r, place, &pairs);
}

/* `is_flat` if the list starts with an atom, and `has_pairs` if with two numbers in brackets. */
static nq_value read_rows(nq_scanner *s, bool is_flat, bool has_pairs)
{
    nq_reading *r = s->r;
    const char *place = s->at;
    bool are_numbers = r->named == NQ_FORM_LIST || r->named == NQ_FORM_PAIRS;
    nq_grid grid = {.end = place};
    bool is_drawing = (is_flat || !are_numbers) && take_drawing(s, &grid);
    bool is_damaged = is_flat || (grid.rows > 1 && grid.n > 2 && grid.rows <= grid.n);
    if (is_drawing && has_pairs && r->named != NQ_FORM_GRID && r->named != NQ_FORM_BLOCKED_GRID)
        nq_complain(
            r, place,
            "this could be a 2 by 2 drawing or two pairs; give --input-format grid or pairs");
    else if (is_drawing)
        nq_deliver_drawing(&grid, place);
    else if (is_damaged)
        nq_complain(r, grid.end,
                    "a list must hold numbers, and a board of n rows must draw n squares in each; "
                    "for other marks, give --glyphs; the name for a region puzzle is 'regions'");
    else if (has_pairs)
        read_pairs(s, false);
    free(grid.cells.items);
    return is_drawing || is_damaged || has_pairs ? NQ_VALUE_BOARD : NQ_VALUE_LIST;
}

nq_value nq_read_board_in_brackets(nq_scanner *s)
{
    const char *place = s->at;
    if (nq_is_at_columns(*s)) {
        nq_columns columns = {0};
        nq_take_columns(s, &columns);
        nq_deliver_list(s->r, place, &columns);
        return NQ_VALUE_BOARD;
    }
    nq_list list;
    nq_scanner inside = *s;
    if (!nq_open(&inside, &list))
        nq_expected(s->r, place, "a list or an object that holds a board");
    if (!nq_ok(s->r->error) || !nq_next(&inside, &list))
        return NQ_VALUE_LIST;
    bool has_pairs = s->r->named != NQ_FORM_LIST && nq_is_at_pair(inside);
    nq_atom first = {0};
    bool is_flat = nq_take_atom(&inside, &first);
    if (!first.is_key)
        return read_rows(s, is_flat, has_pairs);
    size_t indices = scan_indices(first.text, (int64_t[2]){0});
    if (first.kind == NQ_NUMBER)
        read_pairs(s, true);
    else if (list.closing == ']' && (indices == 1 || indices == 2))
        read_model(s, indices);
    else
        return NQ_VALUE_OBJECT;
    return NQ_VALUE_BOARD;
}

int64_t nq_size_needed(nq_reading *r, nq_atom atom)
{
    nq_pair square;
    if (atom.kind == NQ_NUMBER)
        return llabs(atom.value);
    if (nq_scan_chess_square(&(const char *){atom.text.start}, &square) && square.second <= 26)
        return NQ_MAX(square.first, square.second);
    bool has_queen = memchr(atom.text.start, 'Q', nq_length(atom.text)) != NULL;
    return has_queen && nq_row_width(r, atom.text) >= NQ_FEWEST_ROWS ? 0 : -1;
}

/* Keys are no entries, and neither is the name in Point(1, 2). */
bool nq_holds_entries(nq_reading *r, const char *bracket, size_t least)
{
    const char *text = bracket;
    size_t entries = 0;
    size_t words = 0;
    int depth = 0;
    for (int i = 0; i < NQ_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS)); i++) {
        if (depth == 0 && *text != *bracket)
            break;
        depth += nq_opens(*text) - nq_is_in(*text, "])}");
        nq_atom atom = nq_scan_atom(&text);
        if (nq_length(atom.text) == 0)
            text++;
        else if (atom.is_key)
            words += *bracket != '{' && !nq_is_digit(atom.text.end[-1]);
        else if (atom.kind != NQ_WORD || nq_size_needed(r, atom) >= 0 ||
                 nq_row_width(r, atom.text) > 0)
            entries++;
        else
            words += !nq_opens(*text);
    }
    bool goes_on_below = depth > 0 && words == 0 && *bracket != '(';
    return goes_on_below || (entries >= least && entries > words);
}
