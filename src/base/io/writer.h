/* Text on its way to a stream, compressed or not, or growing in memory. A writer remembers its
 * first failure and drops what follows, so code that writes checks once.
 *
 * One for memory needs no call to begin: `nq_writer text = {.error = error};`. If memory runs out,
 * it sets that error. */
#pragma once

#include "base/io/codec.h"

#include <stdio.h>
#include <string.h>

enum {
    NQ_WRITER_CAPACITY = 1 << 17 /* of a stream's buffer */
};

typedef struct nq_writer {
    char *buffer, *next, *end;
    int failure;     /* an errno value */
    nq_error *error; /* of a writer to memory */
    FILE *file;      /* NULL for memory */
    const char *name;
    nq_codec *codec;
} nq_writer;

/* One for a stream, which stays the caller's. `name` must outlive the writer. */
bool nq_writer_init(nq_writer *writer, FILE *file, const char *name, nq_compression compression,
                    nq_error *error);
void nq_writer_release(nq_writer *writer);

/* Whether all went well so far. */
bool nq_writer_check(const nq_writer *writer, nq_error *error);

/* Empties the buffer into the stream, if there is one, and checks. `last` ends compressed data. */
bool nq_writer_flush(nq_writer *writer, bool last, nq_error *error);

/* What a writer to memory holds. The string is never NULL, and lasts until the next write. */
const char *nq_writer_text(const nq_writer *writer);
size_t nq_writer_length(const nq_writer *writer);

/* Keeps only the first `length` bytes of it. */
void nq_writer_cut(nq_writer *writer, size_t length);

void nq_put_bytes(nq_writer *writer, const char *bytes, size_t size);
void nq_put_number(nq_writer *writer, int32_t number);
void nq_put_format(nq_writer *writer, const char *format, ...) NQ_PRINTF(2, 3);
void nq_put_arguments(nq_writer *writer, const char *format, va_list arguments) NQ_PRINTF(2, 0);

static inline void nq_put(nq_writer *writer, const char *text)
{
    nq_put_bytes(writer, text, strlen(text));
}

static inline void nq_put_char(nq_writer *writer, char character)
{
    if (writer->file && writer->next != writer->end)
        *writer->next++ = character;
    else
        nq_put_bytes(writer, &character, 1);
}

/* For inner loops: room for `size` bytes, at most the capacity, or NULL if memory ran out. The
 * caller then passes the end of what it stored to nq_writer_advance. */
char *nq_writer_room(nq_writer *writer, size_t size);

static inline void nq_writer_advance(nq_writer *writer, char *end)
{
    writer->next = end;
    *end = '\0'; /* Every buffer has a byte to spare for this. */
}
