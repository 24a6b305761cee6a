/* Boards in brackets: a drawing, pairs, or a list of columns. */
#include "base/utf8.h"
#include "board/read/drawing.h"
#include "board/read/forms.h"

typedef struct drawing {
    nq_scanner s;
    NQ_VECTOR(char) glyphs;
    nq_cells cells;
    size_t n, rows;
} drawing;

/* Appends the squares that the atom draws, and returns how many. A blank one is an empty square. */
static size_t add_squares(drawing *d, const nq_atom *atom)
{
    nq_text *text = &d->s.r->text;
    size_t length = (size_t)(atom->text.end - atom->text.start);
    if (atom->kind == NQ_NUMBER && !atom->is_quoted &&
        (atom->value < 0 || (atom->value > 1 && length < 4)))
        return 0;
    if (nq_skip_blanks(atom->text.start) == atom->text.end)
        return NQ_TEXT_PUSH(text, &d->cells, NQ_CELL_EMPTY);
    if (!NQ_TEXT_RESERVE(text, &d->glyphs, length + 1))
        return 0;
    char *end = nq_unescape(d->glyphs.items, atom->text.start, atom->text.end);
    return nq_scan_row(d->s.r, (nq_span){d->glyphs.items, end}, &d->cells).width;
}

/* A row is a list of squares, or a string of them. MiniZinc's keys only label rows and columns. */
static bool add_row(drawing *d)
{
    nq_list row;
    nq_atom atom;
    if (!nq_open(&d->s, &row))
        return nq_take_atom(&d->s, &atom) && !atom.is_key && add_squares(d, &atom) > 0;
    while (nq_next(&d->s, &row))
        if (!nq_take_atom(&d->s, &atom) ||
            !(atom.is_key ? row.closing == '|' : add_squares(d, &atom) == 1))
            return false;
    return true;
}

static bool scan_drawing(drawing *d)
{
    nq_list list;
    nq_open(&d->s, &list);
    bool is_one_run = nq_peek(&d->s) != '|' && !nq_opening_bracket(d->s.at);
    bool is_numbers = is_one_run && nq_is_in(*d->s.at, NQ_DIGITS "-nN");
    while (nq_next(&d->s, &list)) {
        if (!add_row(d))
            return false;
        d->n = d->rows == 0 ? d->cells.count : d->n;
        d->rows += d->n > 0;
        if (d->cells.count != d->rows * d->n || (d->rows > d->n && !(is_one_run && d->n == 1)))
            return false;
    }
    if (d->n != 1 || (d->rows == 1 && !is_numbers))
        return d->n > 0 && d->rows == d->n;

    /* All the squares in one run. Numbers are that only if it says so, or if they are n queens. */
    size_t queens = 0;
    for (size_t i = 0; i < d->rows; i++)
        queens += d->cells.items[i] == NQ_CELL_QUEEN;
    while (d->n * d->n < d->rows)
        d->n++;
    return d->n * d->n == d->rows && (list.is_flattened || (queens == d->n && d->n > 2));
}

static void release(drawing *d)
{
    free(d->glyphs.items);
    free(d->cells.items);
}

bool nq_starts_columns(nq_scanner s)
{
    nq_list list;
    nq_atom first;
    drawing d = {.s = s};
    bool is_list = nq_open(&s, &list) && nq_next(&s, &list) && nq_take_atom(&s, &first) &&
                   !first.is_key && (first.kind == NQ_NUMBER || first.kind == NQ_NOTHING) &&
                   (s.r->hint == NQ_NUMBERS_ARE_LISTS || !scan_drawing(&d));
    release(&d);
    return is_list;
}

/* Leaves `s` where it is if the list is no drawing, and not meant for one. */
static bool read_drawing(nq_scanner *s, bool has_pairs, bool is_meant)
{
    nq_reading *r = s->r;
    drawing d = {.s = *s};
    bool is_drawing = (is_meant || r->hint < NQ_NUMBERS_ARE_LISTS) && scan_drawing(&d);
    if (is_drawing && has_pairs && r->hint == NQ_NO_HINT)
        nq_complain(
            r, s->at,
            "this could be a 2 by 2 drawing or two pairs; give --input-format grid or pairs");
    else if (!is_drawing && is_meant)
        nq_complain(
            r, s->at,
            "a list must hold numbers, and a board of n rows must draw n squares in each; for "
            "other marks, give --glyphs; the name for a region puzzle is 'regions'");
    bool ok = nq_ok(r->error) && (!is_drawing || nq_deliver_drawing(r, s->at, &d.cells, d.n));
    *s = is_drawing ? d.s : *s;
    release(&d);
    return ok;
}

/* Keys that run through all rows may count from 0 while the columns count from 1, or the reverse.
 */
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
    for (size_t i = 0; (least == 0 || least == 1) && most - least + 1 == n && i < pairs->count; i++)
        pairs->items[i].first += (r->options->base == NQ_NOT_SET ? base : r->options->base) - least;
}

static bool read_numbers(nq_scanner *s, bool has_pairs, bool has_keys)
{
    const char *place = s->at;
    nq_pairs pairs = {0};
    nq_columns columns = {0};
    bool ok = has_pairs ? nq_take_pairs(s, &pairs) : nq_take_columns(s, &columns);
    if (has_keys)
        align_keys(s->r, &pairs);
    ok =
        ok && (has_pairs ? nq_deliver_pairs(s->r, &pairs) : nq_deliver_list(s->r, place, &columns));
    free(pairs.items);
    free(columns.list.items);
    return ok;
}

bool nq_read_board_in_brackets(nq_scanner *s)
{
    nq_list list;
    nq_atom first = {0};
    nq_scanner inside = *s;
    const char *place = s->at;
    if (nq_starts_columns(*s))
        return read_numbers(s, false, false);
    if (!nq_open(&inside, &list))
        return nq_expected(s->r, place, "a list or an object that holds a board");
    bool has_entry = nq_next(&inside, &list);
    bool is_flat = has_entry && nq_take_atom(&(nq_scanner){s->r, inside.at, inside.depth}, &first);
    if (first.is_key)
        return first.kind != NQ_NUMBER || read_numbers(s, true, true);
    bool has_pairs = has_entry && s->r->hint != NQ_NUMBERS_ARE_LISTS && nq_starts_pair(inside);
    return read_drawing(s, has_pairs, is_flat) &&
           (s->at != place || !has_pairs || read_numbers(s, true, false));
}
