/* Finds a drawing among lines of text. Its first row gives the size, and so how many rows follow;
 * empty lines and frames between them do not count. Rows are taken to have labels only if those
 * count up or down all the way, which tells a label from a square drawn as 0 or 1. */
#include "format/read/drawing.h"

#include <ctype.h>
#include <string.h>

typedef struct attempt {
    nq_reading *r;
    bool has_labels;
    nq_cells *cells; /* NULL for a dry run */
    size_t n, rows;
    const char *next; /* the line after the last row that fitted */
    size_t misfit;    /* the width of that line, if it is a row */
} attempt;

static bool line_has_dash(const char *line)
{
    return memchr(line, '-', (size_t)(nq_line_end(line) - line)) != NULL;
}

/* Dashes alone are an empty row only among rows that are drawn with dashes. */
static bool is_among_dashes(nq_reading *r, const char *line)
{
    return line_has_dash(nq_next_line(r, line)) ||
           line_has_dash(nq_text_previous_line(&r->text, line));
}

bool nq_is_rule(nq_reading *r, const char *line)
{
    size_t dashes = 0;
    bool has_corner = false;
    bool has_bar = false;
    for (const char *c = line; *c && *c != '\n'; c += nq_character_length(c)) {
        bool is_bar = *c == '|' || strncmp(c, "│", 3) == 0 || strncmp(c, "┃", 3) == 0 ||
                      strncmp(c, "║", 3) == 0;
        bool is_box = *c == '\xe2' && (c[1] == '\x94' || c[1] == '\x95');
        if (!is_bar && !is_box && !strchr(" -+=:", *c))
            return false;
        dashes += *c == '-';
        has_bar = has_bar || is_bar;
        has_corner = has_corner || *c == '+' || *c == '=' || (is_box && !is_bar);
    }
    if (has_corner || (dashes == 0 && !has_bar))
        return true;
    return dashes > 0 &&
           (has_bar ? memmem(line, (size_t)(nq_line_end(line) - line), "--", 2) != NULL
                    : !is_among_dashes(r, line));
}

/* Cuts a number or a letter off the start of the row, and the same off its end. */
static bool strip_label(nq_span *row, int64_t *value)
{
    const char *label = row->start + strspn(row->start, " \"|");
    const char *rest = label;
    if (isalpha((unsigned char)*rest))
        *value = tolower((unsigned char)*rest++) - 'a' + 2;
    else if (!isdigit((unsigned char)*rest) || !nq_scan_integer(&rest, value))
        return false;
    size_t length = (size_t)(rest - label);
    if (rest >= row->end || isalnum((unsigned char)*rest))
        return false;

    bool has_twin = isdigit((unsigned char)*label) && *value > 1;
    rest += strspn(rest, "\":");
    row->start = rest + (*rest && strchr(",;\t", *rest));
    while (row->end > row->start && row->end[-1] == ' ')
        row->end--;
    const char *twin = row->end - length;
    if (twin > row->start && memcmp(twin, label, length) == 0 &&
        (has_twin || !memchr(row->start, '0', (size_t)(twin - row->start))))
        row->end = twin;
    return true;
}

static nq_row_shape shape_of(attempt *a, const char *line, int64_t *label, nq_cells *cells)
{
    nq_span row = {line, nq_line_end(line)};
    if (a->has_labels && !strip_label(&row, label))
        return (nq_row_shape){0, 0, false};
    return nq_scan_row(a->r, row, cells);
}

static bool is_unframed_blank(const attempt *a, nq_row_shape shape)
{
    return shape.width > 0 && shape.blanks == shape.width && !shape.is_framed && !a->has_labels;
}

/* A spreadsheet's empty row is a row of the board only where the board needs it: where exactly n
 * lines follow, all drawn with blanks. */
static bool needs_blank_rows(attempt *a, const char *line)
{
    size_t rows = 0;
    int64_t label = 0;
    size_t width = shape_of(a, line, &label, NULL).width;
    for (; *line && rows <= width; line = nq_next_line(a->r, line), rows++) {
        nq_row_shape shape = shape_of(a, line, &label, NULL);
        if (shape.width == 0)
            break;
        if (shape.width != width || shape.blanks == 0)
            return false;
    }
    return rows == width;
}

static bool try_rows(attempt *a, const char *line)
{
    bool keeps_blank_rows = needs_blank_rows(a, line);
    int64_t first_label = 0;
    int64_t label = 0;
    for (a->rows = 0; a->rows == 0 || a->rows < a->n; line = nq_next_line(a->r, line)) {
        a->next = line;
        nq_row_shape shape = shape_of(a, line, &label, NULL);
        bool is_filler =
            nq_is_rule(a->r, line) || (is_unframed_blank(a, shape) && !keeps_blank_rows);
        if (*line && is_filler && a->rows > 0)
            continue;
        a->misfit = is_filler ? 0 : shape.width;
        a->n = a->rows == 0 ? a->misfit : a->n;
        first_label = a->rows == 0 ? label : first_label;
        if (a->misfit == 0 || a->misfit != a->n ||
            (a->has_labels && (size_t)llabs(label - first_label) != a->rows))
            return false;
        if (a->cells)
            shape_of(a, line, &label, a->cells);
        a->rows++;
    }
    a->next = line;
    return !a->has_labels || NQ_MAX(label, first_label) > 1;
}

static bool find_drawing(attempt *a, const char *line)
{
    a->has_labels = true;
    if (try_rows(a, line) && a->n > 1)
        return true;
    a->has_labels = false;
    return try_rows(a, line);
}

bool nq_starts_drawing(nq_reading *r, const char *line)
{
    return find_drawing(&(attempt){.r = r}, line);
}

bool nq_read_drawing(nq_reading *r, const char **line, bool insist)
{
    attempt a = {.r = r};
    if (find_drawing(&a, *line)) {
        nq_cells cells = {0};
        a.cells = &cells;
        bool ok =
            try_rows(&a, *line) && nq_ok(r->error) && nq_deliver_drawing(r, *line, &cells, a.n);
        free(cells.items);
        *line = a.next;
        return ok;
    }
    if (!insist || a.rows == 0)
        return true;
    if (a.misfit > 0)
        return NQ_FAIL_AT(r, a.next, "this row has %zu squares, and those above it %zu", a.misfit,
                          a.n);
    return NQ_FAIL_AT(r, a.next, "the board ends after %zu of its %zu rows", a.rows, a.n);
}
