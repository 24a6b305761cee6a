#include "board/read/text.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum {
    LONG_LINE = 1 << 20
};

struct nq_piece {
    nq_piece *previous, *next;
    nq_location start;
    bool is_filtered;
    NQ_VECTOR(char) bytes;
};

static uint64_t weight(const nq_piece *piece)
{
    return sizeof *piece + piece->bytes.count;
}

static bool afford(const nq_text *text, uint64_t more)
{
    return nq_reader_afford(text->reader, text->held + text->built + more);
}

/* A large array grows in small steps, so that nearly all of the limit can be used. */
bool nq_text_grow(nq_text *text, void *items_address, size_t *capacity, size_t needed, size_t size)
{
    size_t before = *capacity;
    size_t wanted = NQ_MAX(needed, before + before / (before < LONG_LINE ? 1 : 8) + 16);
    if (!afford(text, (wanted - before) * size) ||
        !nq_resize(items_address, capacity, wanted, size, text->reader->error))
        return false;
    text->built += (wanted - before) * size;
    return true;
}

static bool is_separator(unsigned char character)
{
    return character == ' ' || character == ',' || character == ';' || character == '\t';
}

/* As in `12 34`, `12, 34` and `],[`, or in `[[[`. Two digits in a row are no part of a drawing. */
static bool may_cut_before(const unsigned char *place)
{
    if (memcmp(place - 2, "[[[", 3) == 0)
        return true;
    const unsigned char *last = place - (place[-1] == ' ' && is_separator(place[-2]) ? 3 : 2);
    if (!is_separator(last[1]))
        return false;
    if (*place == '[')
        return *last == ']' && (last[-1] == '"' || nq_is_digit(last[-1]));
    return nq_is_digit(*place) && nq_is_digit(last[0]) && nq_is_digit(last[-1]);
}

/* Where in the reader's buffer a piece may end, or NULL. */
static const unsigned char *find_end(const nq_reader *reader, bool is_long)
{
    size_t size = (size_t)(reader->end - reader->next);
    const unsigned char *end = nq_find_last_byte(reader->next, '\n', size);
    end = end ? end : nq_find_last_byte(reader->next, '\r', size);
    if (end)
        return end + 1;
    for (size_t i = 4; is_long && i < size; i++)
        if (may_cut_before(reader->next + i))
            return reader->next + i;
    return NULL;
}

static bool is_all_blanks(const unsigned char *bytes, size_t size)
{
    return *bytes == ' ' && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static bool fill(nq_text *text, nq_piece *piece)
{
    nq_reader *reader = text->reader;
    const unsigned char *end = NULL;
    while (!end && nq_reader_refill(reader)) {
        bool is_long = piece->bytes.count >= LONG_LINE && *piece->bytes.items != '`'; /* no fence */
        const unsigned char *bytes = reader->next;
        bool is_blank = is_long && is_all_blanks(bytes, (size_t)(reader->end - bytes));
        end = is_blank ? NULL : find_end(reader, is_long);
        size_t size = (size_t)((end ? end : reader->end) - bytes);
        reader->next += size;
        if (memchr(bytes, 0, size))
            return NQ_FAIL(reader->error, NQ_ERROR_INPUT,
                           "%s: this is not text: it has a zero byte", reader->name);
        size = is_blank ? 1 : size;
        if (!afford(text, weight(piece) + size) ||
            !NQ_RESERVE(&piece->bytes, size + 1, reader->error))
            return false;
        memcpy(piece->bytes.items + piece->bytes.count, bytes, size);
        piece->bytes.count += size;
        piece->bytes.items[piece->bytes.count] = '\0';
    }
    if (end && end[-1] == '\r' && nq_reader_refill(reader) && *reader->next == '\n')
        reader->next++;
    return nq_ok(reader->error) && piece->bytes.count > 0;
}

/* Backticks that close on the same line are no fence, and may hold a board. */
static bool is_fence(const char *line)
{
    const char *rest = line + strspn(line, "`");
    return rest >= line + 3 && rest[strcspn(rest, "`\r\n")] != '`';
}

/* Makes every line end with '\n' and no-break spaces plain, and empties Markdown's fences. */
static void normalise(nq_piece *piece)
{
    char *start = piece->bytes.items;
    char *out = start + strcspn(start, "`\r\f\xc2");
    for (const char *in = out; *in; in++) {
        if (*in == '`' && (out == start || out[-1] == '\n') && is_fence(in))
            in += strcspn(in, "\r\n");
        if (!*in) { /* No piece is empty. */
            *out++ = '\n';
            break;
        }
        if (*in == '\r' && in[1] == '\n')
            continue;
        bool is_no_break_space = *in == '\xc2' && in[1] == '\xa0';
        *out++ = (char)(*in == '\r' || *in == '\f' ? '\n' : is_no_break_space ? ' ' : *in);
        in += is_no_break_space;
    }
    *out = '\0';
    piece->bytes.count = (size_t)(out - start);
}

static nq_location locate_in(const nq_piece *piece, const char *place)
{
    nq_location location = piece->start;
    const char *start = piece->bytes.items;
    const char *last_end = nq_find_last_byte(start, '\n', (size_t)(place - start));
    if (last_end)
        location.column = 1;
    for (; last_end && start <= last_end; start++)
        location.line += *start == '\n';
    for (; start < place; start++)
        location.column += (*start & 0xc0) != 0x80;
    return location;
}

static void free_piece(nq_piece *piece)
{
    free(piece->bytes.items);
    free(piece);
}

static nq_piece *load(nq_text *text)
{
    nq_reader *reader = text->reader;
    nq_piece *piece = nq_ok(reader->error) && nq_reader_refill(reader)
                          ? NQ_NEW(nq_piece, 1, reader->error)
                          : NULL;
    if (!piece)
        return NULL;
    if (!fill(text, piece)) {
        free_piece(piece);
        return NULL;
    }
    normalise(piece);
    piece->start = (nq_location){reader->line, reader->column};
    nq_location end = locate_in(piece, piece->bytes.items + piece->bytes.count);
    reader->line = end.line;
    reader->column = end.column;
    piece->previous = text->last;
    *(text->last ? &text->last->next : &text->first) = piece;
    text->held += weight(piece);
    return text->last = piece;
}

static const char *hand_out(nq_text *text, nq_piece *piece)
{
    if (!piece->is_filtered)
        text->filter(text->user, piece->bytes.items);
    piece->is_filtered = true;
    return piece->bytes.items;
}

const char *nq_text_start(nq_text *text)
{
    text->recent = load(text);
    return text->recent ? hand_out(text, text->recent) : "";
}

static bool holds(const nq_piece *piece, const char *place)
{
    return (uintptr_t)place - (uintptr_t)piece->bytes.items <= piece->bytes.count;
}

/* Searches outwards from the last one used. NULL only for an empty text. */
static nq_piece *piece_of(nq_text *text, const char *place)
{
    nq_piece *before = text->recent;
    nq_piece *after = text->recent;
    while (before || after) {
        if (before && holds(before, place))
            return text->recent = before;
        if (after && holds(after, place))
            return text->recent = after;
        before = before ? before->previous : NULL;
        after = after ? after->next : NULL;
    }
    return NULL;
}

const char *nq_text_next_piece(nq_text *text, const char *end)
{
    nq_piece *piece = piece_of(text, end);
    nq_piece *next = !piece ? NULL : piece->next ? piece->next : load(text);
    return next ? hand_out(text, next) : end;
}

const char *nq_text_next_line(nq_text *text, const char *place)
{
    while (*(place = nq_text_resume(text, place))) {
        place = nq_end_of_line(place);
        if (*place)
            return nq_text_resume(text, place + 1);
    }
    return place;
}

const char *nq_text_previous_line(nq_text *text, const char *line)
{
    const nq_piece *piece = piece_of(text, line);
    if (piece && line == piece->bytes.items) {
        piece = piece->previous;
        line = piece ? piece->bytes.items + piece->bytes.count : line;
    }
    if (!piece)
        return "";
    const char *start = piece->bytes.items;
    const char *before = nq_find_last_byte(start, '\n', (size_t)(line - 1 - start));
    return before ? before + 1 : start;
}

bool nq_text_has(nq_text *text, const char *place, const char *mark)
{
    nq_piece *piece = mark == text->absent ? NULL : piece_of(text, place);
    while (piece && !strstr(holds(piece, place) ? place : piece->bytes.items, mark))
        piece = piece->next ? piece->next : load(text);
    text->absent = piece ? text->absent : mark;
    return piece != NULL;
}

/* Drops this piece and those before it, back to the one that holds `kept`. */
static void drop_back(nq_text *text, nq_piece *piece, const char *kept)
{
    for (nq_piece *previous = NULL; piece && !holds(piece, kept); piece = previous) {
        previous = piece->previous;
        *(previous ? &previous->next : &text->first) = piece->next;
        *(piece->next ? &piece->next->previous : &text->last) = previous;
        text->held -= weight(piece);
        free_piece(piece);
    }
}

void nq_text_release(nq_text *text)
{
    drop_back(text, text->last, NULL);
}

void nq_text_forget(nq_text *text, const char *from, const char *to)
{
    const nq_piece *piece = piece_of(text, to);
    if (piece && !text->keeps_all && !holds(piece, from))
        drop_back(text, piece->previous, from);
}

void nq_text_start_item(nq_text *text, const char *place)
{
    const nq_piece *piece = piece_of(text, place);
    if (piece && !text->keeps_all && piece->previous)
        drop_back(text, piece->previous->previous, NULL);
    text->built = 0;
}

nq_location nq_text_locate(nq_text *text, const char *place)
{
    const nq_piece *piece = piece_of(text, place);
    return piece ? locate_in(piece, place) : (nq_location){1, 1};
}
