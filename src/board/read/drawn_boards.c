/* Finds a drawing among lines of text. Its first row gives the size, and so how many rows follow;
 * empty lines and frames between them do not count. Rows are taken to have labels only if those
 * count up or down all the way, which tells a label from a square drawn as 0 or 1. */
#include "base/text.h"
#include "board/read/drawing.h"
#include "board/read/forms.h"

typedef enum side {
    LEFT, /* and perhaps the right too */
    RIGHT,
    NO_LABELS
} side;

typedef struct attempt {
    nq_reading *r;
    side labels;
    nq_cells *cells; /* NULL for a dry run */
    size_t n, rows;
    const char *next; /* the line after the last row that fitted */
    size_t misfit;    /* the width of that line, if it is a row */
} attempt;

/* Dashes alone are an empty row only among rows that are drawn with dashes. */
static bool is_among_dashes(nq_reading *r, const char *line)
{
    const char *below = nq_next_line(r, line);
    const char *above = nq_text_previous_line(&r->text, line);
    return (nq_line_has(below, "-") && !nq_has_word(r, below)) ||
           (nq_line_has(above, "-") && !nq_has_word(r, above));
}

/* A line of a frame, or one that only separates. */
static bool is_rule(nq_reading *r, const char *line)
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
           (has_bar ? nq_find_bytes(line, (size_t)(nq_end_of_line(line) - line), "--", 2) != NULL
                    : !is_among_dashes(r, line));
}

static bool strip_right_label(nq_span *row, int64_t *value)
{
    while (row->end > row->start && nq_is_digit(row->end[-1]))
        row->end--;
    return row->end > row->start && nq_scan_integer(&(const char *){row->end}, value);
}

/* Cuts a number or a letter off the start of the row, and the same off its end. */
static bool strip_left_label(nq_span *row, int64_t *value)
{
    const char *label = row->start + strspn(row->start, " \"|");
    label += strncasecmp(label, "row ", 4) == 0 ? 4 : 0;
    const char *rest = label;
    if (isalpha((unsigned char)*rest))
        *value = tolower((unsigned char)*rest++) - 'a' + 2;
    else if (!isdigit((unsigned char)*rest) || !nq_scan_integer(&rest, value))
        return false;
    size_t length = (size_t)(rest - label);
    if (nq_ends_line(rest) || isalnum((unsigned char)*rest))
        return false;

    bool has_twin = isdigit((unsigned char)*label) && *value > 1;
    rest += strspn(rest, "\":");
    row->start = rest + (*rest && strchr(",;\t", *rest));
    const char *twin = row->end - length;
    if (twin > row->start && memcmp(twin, label, length) == 0 &&
        (has_twin || !memchr(row->start, '0', (size_t)(twin - row->start))))
        row->end = twin;
    return true;
}

static nq_row_shape shape_of(attempt *a, const char *line, int64_t *label, nq_cells *cells)
{
    nq_span row = nq_rest_of_line(line);
    while (row.end > row.start && row.end[-1] == ' ')
        row.end--;
    if (a->labels != NO_LABELS &&
        !(a->labels == LEFT ? strip_left_label : strip_right_label)(&row, label))
        return (nq_row_shape){0, 0, false};
    return nq_scan_row(a->r, row, cells);
}

static bool is_unframed_blank(const attempt *a, nq_row_shape shape)
{
    return shape.width > 0 && shape.blanks == shape.width && !shape.is_framed &&
           a->labels == NO_LABELS;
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
        bool is_filler = is_rule(a->r, line) || (is_unframed_blank(a, shape) && !keeps_blank_rows);
        if (*line && is_filler && a->rows > 0)
            continue;
        a->misfit = is_filler ? 0 : shape.width;
        a->n = a->rows == 0 ? a->misfit : a->n;
        first_label = a->rows == 0 ? label : first_label;
        if (a->misfit == 0 || a->misfit != a->n ||
            (a->labels != NO_LABELS && (size_t)llabs(label - first_label) != a->rows))
            return false;
        if (a->cells)
            shape_of(a, line, &label, a->cells);
        a->rows++;
    }
    a->next = line;
    return a->labels == NO_LABELS || (a->n > 1 && NQ_MAX(label, first_label) > 1);
}

/* Over "2 - - -", the line "1 - - -" is a list with empty rows, and has no label. */
static bool find_drawing(attempt *a, const char *line)
{
    bool is_list = nq_ends_line(line + strspn(line, NQ_DIGITS " -")) && nq_line_has(line, "-");
    for (a->labels = is_list ? NO_LABELS : LEFT; !try_rows(a, line); a->labels++)
        if (a->labels == NO_LABELS)
            return false;
    return true;
}

size_t nq_count_labels(const char *text)
{
    size_t labels = 0;
    int64_t last = 0;
    for (size_t word = 0; !nq_ends_line(text += strspn(text, NQ_PUNCTUATION)); word++) {
        const char *start = text;
        int64_t value = 0;
        while (isalpha((unsigned char)*text) ||
               (text > start && (*text == '_' || (*text == ' ' && nq_is_digit(text[1])))))
            value = tolower((unsigned char)*text++);
        bool is_label = nq_scan_integer(&text, &value) || text == start + 1 || word == 0;
        if (!is_label || text == start || (word > 1 && value != last + 1))
            return 0;
        labels = word > 0 && value == last + 1 ? labels + 1 : 1;
        last = value;
    }
    return labels > 1 ? labels : 0;
}

static const char *skip_rules(nq_reading *r, const char *line, bool also_empty)
{
    while (*line && is_rule(r, line) && (also_empty || !nq_ends_line(nq_skip_blanks(line))))
        line = nq_next_line(r, line);
    return line;
}

/* The first row of the whole drawing that starts here, perhaps under labels; or NULL. */
static const char *find_first_row(attempt *a, const char *line)
{
    size_t labels = nq_count_labels(line);
    const char *below = labels > 0 ? skip_rules(a->r, nq_next_line(a->r, line), true) : "";
    while (*below && nq_ends_line(below + strspn(below, ",;\t ")) && !find_drawing(a, below))
        below = nq_next_line(a->r, below);
    if (*below && nq_count_labels(below) == 0 && find_drawing(a, below) && a->n > 2 &&
        labels - a->n < 2)
        return below;
    return find_drawing(a, line) ? line : NULL;
}

/* Python prints a drawing a list to a line. A list of lists, or of whole rows, is the scanner's. */
static bool may_be_one_row(nq_reading *r, const char *bracket)
{
    nq_span row = {bracket, bracket + 1 + strcspn(bracket + 1, "[](){}\n")};
    const char *comma = memchr(bracket, ',', (size_t)(row.end - bracket));
    return nq_is_in(*row.end, "])}") && nq_scan_row(r, row, NULL).width > 0 &&
           (!comma || nq_scan_row(r, (nq_span){bracket, comma}, NULL).width <= 1);
}

/* Rows that make no whole drawing are a damaged one, unless they are something else: "1 1 1 1" and
 * "0 - -" are lists, "1 0" is a pair, "10" a number, "# 1" a label and "*****" a banner. */
static bool is_damaged(const attempt *a, const char *text)
{
    bool is_numbers =
        nq_ends_line(text + strspn(text, nq_line_has(text, "-") ? "01- \t,;" : "1 \t,;")) ||
        (a->n == 2 && nq_is_digit(*text));
    bool is_banner = nq_is_in(*text, "#*_") &&
                     nq_ends_line(nq_skip_blanks(text + strspn(text, (char[]){*text, 0})));
    bool may_stand_alone = *text == '#' || (*text == '1' && nq_is_digit(text[1]));
    return a->rows > (may_stand_alone ? 1U : 0U) && !is_numbers && !is_banner && !nq_opens(*text) &&
           !nq_starts_label(text);
}

/* A board of one square is a glyph, and no number, list or word. */
bool nq_recognises_drawing(nq_reading *r, const char *line)
{
    const char *text = nq_skip_blanks(line);
    attempt a = {.r = r};
    if (r->hint == NQ_NUMBERS_ARE_LISTS || r->hint == NQ_NUMBERS_ARE_PAIRS ||
        (nq_opens(*text) && !may_be_one_row(r, text)))
        return false;
    if (!find_first_row(&a, line))
        return is_damaged(&a, text);
    return a.n > 1 || r->options->has_glyphs ||
           !(nq_opens(*text) || nq_is_digit(*text) || nq_has_word(r, text));
}

bool nq_read_drawing(nq_reading *r, const char **at)
{
    attempt a = {.r = r};
    const char *first = find_first_row(&a, *at);
    if (!first && a.misfit > 0)
        return NQ_FAIL_AT(r, a.next, "this row has %zu squares, and those above it %zu", a.misfit,
                          a.n);
    if (!first)
        return NQ_FAIL_AT(r, a.next,
                          "the board ends after %zu of its %zu rows; for other marks, "
                          "give --glyphs",
                          a.rows, a.n);
    nq_cells cells = {0};
    a.cells = &cells;
    bool ok = try_rows(&a, first) && nq_deliver_drawing(r, first, &cells, a.n);
    free(cells.items);
    *at = skip_rules(r, a.next, false);
    if (a.n > 2 && nq_count_labels(*at) - a.n < 2)
        *at = nq_next_line(r, *at);
    return ok;
}

/* "- - - -" with nothing else is the list of an empty board. */
bool nq_recognises_rule(nq_reading *r, const char *line)
{
    return is_rule(r, line) &&
           (r->delivered > 0 || *line != '-' || line[1] == '-' || *nq_next_line(r, line));
}
