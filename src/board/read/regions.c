/* The region puzzle: n rows of n marks, one mark for each region, in lines or in brackets. A mark
 * is a letter, a digit or a symbol; between separators, it may also be a number or a colour's name.
 */
#include "base/random.h"
#include "board/read/forms.h"

enum {
    WIDEST_UNNAMED = 100 /* that is recognised without --input-format */
};

#define NO_ROW SIZE_MAX

typedef struct grid {
    nq_reading *r;
    nq_ints marks;
    size_t n, rows;
    size_t widest;   /* row that is worth reading */
    size_t misfit;   /* the width of the row that is unlike the first, or NO_ROW; or 0 */
    const char *end; /* that row, or what follows the last */
    bool has_names;
} grid;

/* A number stands for itself, a letter for its code, and anything else for a hash above both. */
static int mark_of(nq_span text)
{
    if (text.end - text.start == 1)
        return nq_is_digit(*text.start) ? *text.start - '0' : *text.start;
    nq_atom atom = nq_scan_atom(&(const char *){text.start});
    if (atom.kind == NQ_NUMBER && atom.value <= NQ_MAX_SIZE)
        return (int)atom.value;
    uint64_t hash = 0;
    for (const char *c = text.start; c < text.end; c++)
        hash = nq_hash_on(hash, (unsigned char)*c);
    return (int)(hash >> 34 | 1U << 30);
}

/* Appends the marks of a row, and returns how many: 0 if it is none. */
static size_t add_marks(grid *g, nq_span row, bool is_one_mark)
{
    const char *text = row.start + strspn(row.start, NQ_PUNCTUATION);
    const char *first_end = text + strcspn(text, NQ_PUNCTUATION "\n");
    bool is_spaced = is_one_mark || first_end + strspn(first_end, NQ_PUNCTUATION) < row.end;
    size_t before = g->marks.count;
    for (; text < row.end; text += strspn(text, NQ_PUNCTUATION)) {
        nq_span mark = {text, text + nq_character_length(text)};
        while (is_spaced && mark.end < row.end && isalnum((unsigned char)*mark.end))
            mark.end++;
        if (is_spaced && nq_is_digit(*text) && nq_is_in(*mark.end, ".+")) /* 1.0 or 1E+00 */
            mark.end += strspn(mark.end, NQ_DIGITS ".eE+");
        g->has_names = g->has_names || (mark.end - text > 1 && isalpha((unsigned char)*text));
        bool is_mark = isalnum((unsigned char)*text) || *text & 0x80;
        if (!is_mark || g->marks.count - g->rows * g->n > g->widest ||
            !NQ_TEXT_PUSH(&g->r->text, &g->marks, mark_of(mark))) {
            g->marks.count = before;
            break;
        }
        bool has_emoji_style = strncmp(mark.end, "\xef\xb8\x8f", 3) == 0;
        text = mark.end + (has_emoji_style ? 3 : 0);
    }
    return g->marks.count - before;
}

/* Whether the row just added fits. */
static bool count_row(grid *g, size_t width)
{
    g->n = g->rows == 0 ? width : g->n;
    g->misfit = width == 0 ? NO_ROW : width != g->n ? width : 0;
    g->rows += width > 0 && width == g->n;
    return width > 0 && width == g->n && g->rows <= g->n;
}

static bool is_among_marks(const grid *g, size_t marks, int mark)
{
    while (marks > 0 && g->marks.items[marks - 1] != mark)
        marks--;
    return marks > 0;
}

/* How many of the marks from here to there are the first of their kind. */
static size_t count_new(const grid *g, size_t from, size_t to)
{
    size_t count = 0;
    for (size_t i = from; i < NQ_MIN(to, g->marks.count); i++)
        count += !is_among_marks(g, i, g->marks.items[i]);
    return count;
}

/* Empty lines and frames between rows do not count. Right under the last row, a line is one too
 * many only if it has the puzzle's marks. */
static void take_lines(grid *g, const char *line)
{
    for (g->end = line; *g->end; g->end = nq_next_line(g->r, g->end)) {
        size_t before = g->marks.count;
        size_t width = add_marks(g, nq_rest_of_line(g->end), false);
        bool is_whole = g->rows > 0 && g->rows == g->n;
        if (is_whole && (2 * width <= g->n || count_new(g, before, before + width) > 1)) {
            g->marks.count = before;
            return;
        }
        bool is_empty = g->rows > 0 && nq_ends_line(g->end + strspn(g->end, NQ_PUNCTUATION "+-="));
        if (!is_empty && !count_row(g, width))
            return;
    }
}

/* A row is a string or a list. */
static void take_rows(grid *g, nq_scanner *s)
{
    nq_list rows;
    nq_list row;
    nq_atom atom;
    for (bool fits = nq_open(s, &rows); fits && nq_next(s, &rows);) {
        size_t width = 0;
        g->end = s->at;
        if (nq_take_atom(s, &atom))
            width = atom.is_key ? 0 : add_marks(g, atom.text, false);
        else if (nq_open(s, &row))
            while (fits && nq_next(s, &row)) {
                fits = nq_take_atom(s, &atom) && !atom.is_key && add_marks(g, atom.text, true) == 1;
                width++;
            }
        fits = count_row(g, fits ? width : 0);
    }
}

/* Returns where it ends. */
static const char *take_grid(grid *g, const char *line)
{
    nq_scanner s = {g->r, nq_skip_blanks(line), 0};
    const char *first = s.at + strspn(s.at, "[ \"'");
    bool is_line_a_row = *s.at != '[' || (*nq_skip_blanks(s.at + 1) != '[' &&
                                          strcspn(first, NQ_PUNCTUATION "\n") == 1 &&
                                          s.at[strcspn(s.at, "]\n")] == ']');
    if (is_line_a_row)
        take_lines(g, line);
    else
        take_rows(g, &s);
    return is_line_a_row ? g->end : s.at;
}

static bool set_regions(grid *g, const char *place, nq_instance *instance)
{
    if (g->misfit == NO_ROW || g->n == 0)
        return nq_expected(g->r, g->end, "a row of regions, such as \"AABB\" or [1, 1, 2, 2]");
    if (g->misfit > 0)
        return NQ_FAIL_AT(g->r, g->end,
                          "row %zu of the regions has %zu marks, and the first row %zu",
                          g->rows + 1, g->misfit, g->n);
    if (g->rows != g->n)
        return NQ_FAIL_AT(g->r, g->end,
                          "the regions are %zu marks wide, so they need %zu rows; there are %s",
                          g->n, g->n, g->rows > g->n ? "more" : nq_format_count(g->rows).text);
    if (instance->n != 0 && (size_t)instance->n != g->n)
        return NQ_FAIL_AT(g->r, place, "the regions have %zu rows, but the size is stated as %d",
                          g->n, instance->n);
    if (g->n <= 26 && count_new(g, 0, g->marks.count) > g->n) /* Then a and A must be one region. */
        for (size_t i = 0; i < g->marks.count; i++)
            g->marks.items[i] -=
                g->marks.items[i] >= 'a' && g->marks.items[i] <= 'z' ? 'a' - 'A' : 0;
    return (instance->n != 0 || nq_start_instance(g->r, place, (int64_t)g->n, instance)) &&
           (nq_rules_set_regions(&instance->rules, instance->n, g->marks.items, g->r->error) ||
            nq_locate(g->r, place));
}

bool nq_take_regions(nq_scanner *s, nq_instance *instance)
{
    grid g = {.r = s->r, .widest = SIZE_MAX, .end = s->at};
    const char *place = s->at;
    take_rows(&g, s);
    bool ok = set_regions(&g, place, instance);
    free(g.marks.items);
    return ok;
}

/* A title has several marks that no row below it has; a row has at most one or two. */
static bool starts_with_title(const grid *g)
{
    grid below = {.marks = {g->marks.items + g->n, g->marks.count - g->n, 0}};
    size_t own = 0;
    for (size_t i = 0; i < g->n; i++) {
        int mark = g->marks.items[i];
        own += !is_among_marks(g, i, mark) && !is_among_marks(&below, below.marks.count, mark);
    }
    return own > 2;
}

/* Unless the user named the form, it must be plain that this is nothing else. Two marks are the
 * glyphs of a drawing, and numbers are lists unless they make a whole puzzle and repeat in its
 * first row. */
static bool is_plainly_a_puzzle(const grid *g, size_t different, bool is_whole)
{
    if (g->n < NQ_FEWEST_ROWS || g->n > WIDEST_UNNAMED || g->has_names || different < 3)
        return false;
    bool has_letters = g->marks.items[0] >= 'A' && g->marks.items[0] <= 'z' && (int)g->n < 'A';
    return (has_letters && (g->rows > 2 || count_new(g, 0, g->n) + 1 < g->n)) ||
           (is_whole && count_new(g, 0, g->n) < g->n);
}

/* A damaged puzzle is recognised too, so that it gets its own message. Boards to check are never
 * puzzles. */
bool nq_recognises_regions(nq_reading *r, const char *line)
{
    bool is_named = r->hint == NQ_MARKS_ARE_REGIONS;
    if (r->on_board || (!is_named && (r->hint != NQ_NO_HINT || r->options->has_glyphs)))
        return false;
    grid g = {.r = r, .widest = is_named ? SIZE_MAX : WIDEST_UNNAMED};
    const char *end = take_grid(&g, line);
    bool is_small = g.n <= WIDEST_UNNAMED;
    /* If the second row is too long or too short, only the third may show that it is a puzzle. */
    if (g.rows == 1 && g.misfit > 1 && g.misfit != NO_ROW)
        add_marks(&g, nq_rest_of_line(nq_next_line(r, g.end)), false);
    size_t different = is_small ? count_new(&g, 0, g.n * g.n) : g.n;
    bool is_square = g.n > 0 && g.rows == g.n && g.misfit == 0;
    bool is_all = is_square && !*nq_skip_space(r, end);
    bool is_whole = is_square && different == g.n && (g.n > 1 || is_all);

    bool is_damaged = g.n > 1 && (g.rows > 1 || (g.misfit > 1 && g.misfit != NO_ROW)) &&
                      (!is_small || is_all || !starts_with_title(&g));
    bool is_puzzle =
        (is_whole || is_damaged) && (is_named || is_plainly_a_puzzle(&g, different, is_whole));
    free(g.marks.items);
    return is_puzzle;
}

bool nq_read_regions(nq_reading *r, const char **at)
{
    grid g = {.r = r, .widest = SIZE_MAX};
    nq_instance puzzle = {0};
    const char *place = *at;
    *at = take_grid(&g, place);
    bool ok = set_regions(&g, place, &puzzle);
    free(g.marks.items);
    return nq_deliver(r, &puzzle, ok);
}
