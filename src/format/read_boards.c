/* Boards, a line at a time. A line is a row of a drawing, a whole board as a list of columns, rows
 * in quotes, or a caption. Nothing that could be a mistyped board is skipped. */
#include "base/number.h"
#include "format/drawing.h"
#include "format/read.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef struct parser {
    nq_reader *reader;
    const nq_format_options *options;
    nq_board_fn on_board;
    void *user;
    bool stopped;
    uint64_t boards;
    NQ_VECTOR(char) line;
    nq_drawing drawing;
    bool drew_only_ones;
} parser;

static const char list_punctuation[] = " \t,;[]{}()";

static nq_reader *at(parser *p, const char *place)
{
    p->reader->word_column = (size_t)(place - p->line.items) + 1;
    return p->reader;
}

static bool deliver(parser *p, nq_board *board)
{
    p->boards++;
    p->stopped = !p->on_board(p->user, board);
    nq_board_release(board);
    return !p->stopped;
}

/* A list with a 0 counts from 0. Any other that could is no solution either way. */
static bool rebase(parser *p, nq_ints *columns)
{
    int n = (int)columns->count;
    int base = p->options->base;
    for (int row = 0; row < n && base == NQ_NOT_SET; row++)
        if (columns->items[row] == 0)
            base = 0;
    base = base == NQ_NOT_SET ? 1 : base;

    for (int row = 0; row < n; row++) {
        if (columns->items[row] < base || columns->items[row] >= n + base)
            return NQ_READER_FAIL(p->reader,
                                  "column %d of row %d is off the board: in a list of %d that "
                                  "counts from %d, the last column is %d",
                                  columns->items[row], row + 1, n, base, n - 1 + base);
        columns->items[row] -= base;
    }
    return true;
}

static bool scan_columns(parser *p, const char *text, nq_ints *columns)
{
    while (*(text += strspn(text, list_punctuation))) {
        const char *start = text;
        uint64_t column = 0;
        if (!nq_scan_unsigned(&text, &column) || !strchr(list_punctuation, *text))
            return NQ_READER_FAIL(at(p, start), "expected a column's number, found '%.*s'",
                                  (int)NQ_MIN(strcspn(start, list_punctuation), 40), start);
        if (column > NQ_MAX_SIZE || columns->count == NQ_MAX_SIZE)
            return NQ_READER_FAIL(at(p, start), "the board is past the limit of %d rows",
                                  NQ_MAX_SIZE);
        if (!NQ_PUSH(columns, (int)column, p->reader->error))
            return false;
    }
    return true;
}

static bool read_list(parser *p, const char *text)
{
    nq_ints columns = {0};
    bool ok = scan_columns(p, text, &columns) && rebase(p, &columns);
    if (ok && columns.count > 0)
        return deliver(p, &(nq_board){.n = (int)columns.count, .columns = columns.items});
    free(columns.items);
    return ok;
}

static bool read_row(parser *p, const char *text)
{
    nq_drawing *drawing = &p->drawing;
    nq_board board;
    p->drew_only_ones = drawing->rows == 0 && !text[strspn(text, "1 \t,;")];
    return nq_drawing_add_row(drawing, text, p->options, p->reader) &&
           (drawing->rows < drawing->width ||
            (nq_drawing_take(drawing, &board, p->reader->error) && deliver(p, &board)));
}

/* Whatever is not a row ends a drawing. "1 1 1 1" with no rows under it was a list after all. */
static bool end_drawing(parser *p)
{
    nq_drawing *drawing = &p->drawing;
    if (drawing->rows == 0)
        return true;
    if (!p->drew_only_ones)
        return NQ_READER_FAIL(p->reader, "the board ends after %d of its %d rows", drawing->rows,
                              drawing->width);
    nq_board board = {.n = drawing->width,
                      .columns = NQ_NEW(int, drawing->width, p->reader->error)};
    drawing->rows = 0;
    drawing->queens.count = 0;
    return board.columns && deliver(p, &board);
}

/* Unquotes in place the string that starts at *text, and moves past it. */
static char *take_string(char **text)
{
    char quote = **text;
    char *string = ++*text;
    char *out = string;
    for (; **text && **text != quote; ++*text) {
        *text += **text == '\\' && (*text)[1];
        *out++ = **text;
    }
    if (!**text)
        return NULL;
    ++*text;
    *out = '\0';
    return string;
}

static bool read_quoted_rows(parser *p, char *text)
{
    while (*(text += strspn(text, " \t,["))) {
        nq_reader *reader = at(p, text);
        if (*text == ']') {
            text++;
            if (!end_drawing(p))
                return false;
            continue;
        }
        const char *row = *text == '"' || *text == '\'' ? take_string(&text) : NULL;
        if (!row || nq_drawn_squares(row, p->options) == 0)
            return NQ_READER_FAIL(reader, "expected a row in quotes, such as \".Q..\"");
        if (!read_row(p, row))
            return false;
    }
    return true;
}

/* A line of --json output. Those with no board, such as the result of a listing, are skipped. */
static bool read_json_line(parser *p, char *text)
{
    char *key = strstr(text, "\"queens\"");
    char *list = key ? strchr(key, '[') : NULL;
    char *end = list ? strchr(list, ']') : NULL;
    if (!strchr(end ? end : text, '}') || (key && !end))
        return NQ_READER_FAIL(p->reader, "expected one whole JSON object on the line");
    if (!end)
        return true;
    *end = '\0';
    return read_list(p, list);
}

static bool has_word(const char *text, const nq_format_options *options)
{
    for (; *text; text++) {
        char pair[] = {text[0], text[1], '\0'};
        if (isalpha((unsigned char)pair[0]) && isalpha((unsigned char)pair[1]) &&
            nq_drawn_squares(pair + 1, options) == 0)
            return true;
    }
    return false;
}

static bool is_caption(const char *text, const nq_format_options *options)
{
    char first[NQ_GLYPH_SIZE] = "";
    memcpy(first, text, nq_character_length(text));
    const char *after_number = text + strspn(text, "0123456789");
    bool starts_like_board = nq_drawn_squares(first, options) > 0 || nq_is_digit(*text);
    bool starts_with_word = isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1]);
    bool names_a_size = strncasecmp(after_number + strspn(after_number, "- "), "queens", 6) == 0;
    return has_word(text, options) &&
           (!starts_like_board || starts_with_word || names_a_size || *text == '#');
}

static bool read_line(parser *p)
{
    char *text = p->line.items + strspn(p->line.items, " \t");
    if (nq_drawn_squares(text, p->options) > 0)
        return read_row(p, text);
    if (*text == '{' && strchr(text, '"'))
        return end_drawing(p) && read_json_line(p, text);

    const char *first = text + strspn(text, list_punctuation);
    if (*first == '"' || *first == '\'')
        return read_quoted_rows(p, text);
    if (is_caption(text, p->options))
        return end_drawing(p);
    if (*first == '\0' || nq_is_digit(*first))
        return end_drawing(p) && read_list(p, text);
    return NQ_READER_FAIL(at(p, text),
                          "expected a row such as '. Q . .' or a list such as '2 4 1 3', found "
                          "'%.40s'; for other marks, give --glyphs",
                          text);
}

static bool load_line(parser *p)
{
    nq_reader *reader = p->reader;
    reader->word_line = reader->line;
    reader->word_column = 1;
    p->line.count = 0;
    for (int next = nq_reader_take(reader); next != '\n' && next != NQ_END;
         next = nq_reader_take(reader)) {
        if (next == 0)
            return NQ_READER_FAIL(reader, "this is not text: it has a zero byte");
        if (p->line.count == p->line.capacity &&
            !nq_budget_afford(reader->budget, 2 * p->line.count, reader->name, reader->error))
            return false;
        if (!NQ_PUSH(&p->line, (char)next, reader->error))
            return false;
    }
    return NQ_PUSH(&p->line, '\0', reader->error) && nq_ok(reader->error);
}

bool nq_read_board_text(nq_reader *reader, const nq_format_options *options, nq_board_fn on_board,
                        void *user)
{
    parser p = {.reader = reader, .options = options, .on_board = on_board, .user = user};
    bool ok = true;
    while (ok && nq_reader_peek(reader) != NQ_END)
        ok = load_line(&p) && read_line(&p);
    if (ok && nq_ok(reader->error) && end_drawing(&p) && p.boards == 0)
        nq_error_set(reader->error, NQ_ERROR_INPUT, "%s: holds no board", reader->name);
    free(p.line.items);
    nq_drawing_release(&p.drawing);
    return nq_ok(reader->error);
}
