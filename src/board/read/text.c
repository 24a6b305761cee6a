#include "board/read/text.h"

#include "base/number.h"

#include <string.h>

enum {
    LONG_LINE = 1 << 18, /* longer than any row of a drawing that fits the limit on input */
    CHUNK = 1 << 12,     /* bytes that are loaded between two looks at the memory limit */
    CUTTABLE = 32        /* of which the first few come one by one, to find a place for a cut */
};

struct nq_piece {
    nq_piece *previous, *next;
    nq_location start;
    size_t length;
    char bytes[];
};

bool nq_text_afford(nq_text *text, uint64_t bytes)
{
    text->built += bytes;
    return nq_reader_afford(text->reader, text->held + text->built + text->loading.count);
}

void *nq_text_alloc(nq_text *text, size_t bytes)
{
    if (!nq_text_afford(text, bytes) || !NQ_RESERVE(&text->arrays, 1, text->reader->error))
        return NULL;
    return text->arrays.items[text->arrays.count++] = nq_alloc(bytes, 1, text->reader->error);
}

/* A large array grows by an eighth, so that nearly all of the limit can be used. */
bool nq_text_grow(nq_text *text, void *items_address, size_t *capacity, size_t size)
{
    size_t more = (*capacity < CHUNK ? *capacity : *capacity / 8) + 8;
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    if (!items && !(items = nq_text_alloc(text, 0)))
        return false;
    void **array = &text->arrays.items[text->arrays.count - 1];
    while (*array != items)
        array--;
    if (!nq_text_afford(text, more * size) ||
        !nq_resize(array, capacity, *capacity + more, size, text->reader->error))
        return false;
    memcpy(items_address, array, sizeof *array);
    return true;
}

/* A long line is cut between two entries of a list. */
static bool may_cut(const char *end, int next)
{
    return end[-1] == ',' || (strchr(" \t;", end[-1]) && nq_is_digit(end[-2]) && nq_is_digit(next));
}

/* Puts the next piece's bytes into `loading`. */
static bool load_bytes(nq_text *text)
{
    nq_reader *reader = text->reader;
    size_t length = 0;
    for (int next = 0; next != NQ_END;) {
        text->loading.count = length;
        if (!nq_text_afford(text, 0) || !NQ_RESERVE(&text->loading, CHUNK + 2, reader->error))
            return false;
        char *bytes = text->loading.items;
        size_t wanted =
            length >= LONG_LINE && length % CHUNK < CUTTABLE ? 1 : CHUNK - length % CHUNK;
        size_t more = nq_reader_line(reader, bytes + length, wanted + 1);
        if (memchr(bytes + length, '\0', more))
            return NQ_FAIL(reader->error, NQ_ERROR_INPUT,
                           "%s: this is not text: it has a zero byte; if it is UTF-16, save it as "
                           "UTF-8 or with a byte-order mark",
                           reader->name);
        length += more;
        next = nq_reader_peek(reader);
        if (next == '\n') {
            bytes[length++] = (char)nq_reader_take(reader);
            bytes[length] = '\0';
            break;
        }
        if (length >= LONG_LINE && may_cut(bytes + length, next))
            break;
    }
    return length > 0 && nq_ok(reader->error);
}

static bool is_empty_line(const char *bytes)
{
    return bytes[strspn(bytes, " ")] == '\n';
}

static nq_piece *load(nq_text *text)
{
    nq_location start;
    bool follows_empty_line = text->last && is_empty_line(text->last->bytes);
    do {
        start = (nq_location){.line = text->reader->line, .column = text->reader->column};
        if (!nq_ok(text->reader->error) || !load_bytes(text))
            return NULL;
    } while (!text->filter(text->user, text->loading.items) ||
             (follows_empty_line && is_empty_line(text->loading.items)));

    size_t length = strlen(text->loading.items);
    nq_piece *piece = nq_alloc(1, sizeof *piece + length + 1, text->reader->error);
    if (!piece)
        return NULL;
    *piece = (nq_piece){.previous = text->last, .start = start, .length = length};
    memcpy(piece->bytes, text->loading.items, length + 1);
    if (text->last)
        text->last->next = piece;
    text->held += sizeof *piece + length;
    return text->last = piece;
}

const char *nq_text_start(nq_text *text)
{
    text->recent = load(text);
    return text->recent ? text->recent->bytes : "";
}

static bool holds(const nq_piece *piece, const char *place)
{
    return piece && (uintptr_t)place - (uintptr_t)piece->bytes <= piece->length;
}

bool nq_text_is_last_piece(const nq_text *text, const char *place)
{
    return holds(text->last, place);
}

/* Searches outwards from the last one used. NULL only for an empty text. */
static nq_piece *piece_of(nq_text *text, const char *place)
{
    nq_piece *before = text->recent;
    nq_piece *after = text->recent;
    while (before || after) {
        if (holds(before, place))
            return text->recent = before;
        if (holds(after, place))
            return text->recent = after;
        before = before ? before->previous : NULL;
        after = after ? after->next : NULL;
    }
    return NULL;
}

const char *nq_text_resume(nq_text *text, const char *place)
{
    nq_piece *piece = *place ? NULL : piece_of(text, place);
    if (!piece)
        return place;
    const nq_piece *next = piece->next ? piece->next : load(text);
    return next ? next->bytes : place;
}

const char *nq_text_next_line(nq_text *text, const char *place)
{
    while (*(place = nq_text_resume(text, place))) {
        place += strcspn(place, "\n");
        if (*place)
            return nq_text_resume(text, place + 1);
    }
    return place;
}

void nq_text_forget(nq_text *text, const char *from, const char *to)
{
    nq_piece *piece = piece_of(text, to);
    if (!piece || holds(piece, from))
        return;
    while (piece->previous && !holds(piece->previous, from)) {
        nq_piece *dropped = piece->previous;
        piece->previous = dropped->previous;
        text->held -= sizeof *dropped + dropped->length;
        free(dropped);
    }
    if (piece->previous)
        piece->previous->next = piece;
}

void nq_text_start_item(nq_text *text, const char *place)
{
    nq_text_forget(text, NULL, place);
    while (text->arrays.count > 0)
        free(text->arrays.items[--text->arrays.count]);
    text->built = 0;
}

void nq_text_release(nq_text *text)
{
    nq_text_start_item(text, text->last ? text->last->bytes : "");
    free(text->last);
    free(text->loading.items);
    free(text->arrays.items);
}

nq_location nq_text_locate(nq_text *text, const char *place)
{
    const nq_piece *piece = piece_of(text, place);
    if (!piece)
        return (nq_location){.line = 1, .column = 1};
    return (nq_location){.line = piece->start.line,
                         .column = piece->start.column + (size_t)(place - piece->bytes)};
}
