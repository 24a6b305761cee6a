/* Buffered output to a stream, compressed or not. It remembers its first failure and drops what
 * follows, so code that writes checks once. */
#pragma once

#include "base/io/codec.h"

#include <stdio.h>
#include <string.h>

enum {
    NQ_WRITER_CAPACITY = 1 << 17
};

typedef struct nq_writer {
    char *buffer, *next, *end;
    FILE *file;
    const char *name;
    nq_codec *codec;
    int failure; /* an errno value */
} nq_writer;

/* The stream stays the caller's, and `name` must outlive the writer. */
bool nq_writer_init(nq_writer *writer, FILE *file, const char *name, nq_compression compression,
                    nq_error *error);
void nq_writer_release(nq_writer *writer);

/* Empties the buffer into the stream. */
void nq_writer_drain(nq_writer *writer);

/* Whether all went well so far. */
bool nq_writer_check(const nq_writer *writer, nq_error *error);

/* Drains, flushes the stream and checks. `last` ends the compressed data. */
bool nq_writer_flush(nq_writer *writer, bool last, nq_error *error);

/* Room for `size` bytes, at most the capacity. The caller then sets writer->next past them. */
static inline char *nq_writer_room(nq_writer *writer, size_t size)
{
    if ((size_t)(writer->end - writer->next) < size)
        nq_writer_drain(writer);
    return writer->next;
}

static inline void nq_put_char(nq_writer *writer, char character)
{
    *nq_writer_room(writer, 1) = character;
    writer->next++;
}

void nq_put_bytes(nq_writer *writer, const char *bytes, size_t size);
void nq_put_number(nq_writer *writer, int32_t number);

/* For short pieces: at most a few thousand bytes. */
void nq_put_format(nq_writer *writer, const char *format, ...) NQ_PRINTF(2, 3);

static inline void nq_put(nq_writer *writer, const char *text)
{
    nq_put_bytes(writer, text, strlen(text));
}
