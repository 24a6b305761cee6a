#include "base/io/writer.h"

#include "base/alloc.h"
#include "base/decimal.h"

#include <assert.h>
#include <errno.h>

enum {
    SMALLEST_TEXT = 128, /* most texts in memory then need one allocation */
    COMPRESSED_CHUNK = 1 << 14
};

bool nq_writer_init(nq_writer *writer, FILE *file, const char *name, nq_compression compression,
                    nq_error *error)
{
    *writer = (nq_writer){.file = file, .name = name};
    writer->buffer = NQ_NEW(char, NQ_WRITER_CAPACITY + 1, error);
    if (!writer->buffer)
        return false;
    writer->next = writer->buffer;
    writer->end = writer->buffer + NQ_WRITER_CAPACITY;
    if (compression == NQ_UNCOMPRESSED)
        return true;

    writer->codec = nq_codec_new(compression, true, 0, error);
    if (!writer->codec)
        nq_writer_release(writer);
    return writer->codec != NULL;
}

void nq_writer_release(nq_writer *writer)
{
    nq_codec_free(writer->codec);
    free(writer->buffer);
    *writer = (nq_writer){.error = writer->error};
}

/* Nothing stays in the stream's buffer, where it could block the closing of a run that was stopped.
 */
static void write_raw(nq_writer *writer, const void *bytes, size_t size)
{
    if (!writer->failure &&
        (fwrite(bytes, 1, size, writer->file) != size || fflush(writer->file) != 0))
        writer->failure = errno ? errno : EIO;
}

static void write_compressed(nq_writer *writer, const char *bytes, size_t size, bool last)
{
    nq_codec_buffers buffers = {.in = (const unsigned char *)bytes, .in_size = size};
    nq_codec_state state = NQ_CODEC_MORE;
    while (!writer->failure && state == NQ_CODEC_MORE && (last || buffers.in_size > 0)) {
        unsigned char chunk[COMPRESSED_CHUNK];
        buffers.out = chunk;
        buffers.out_size = sizeof chunk;
        state = nq_codec_step(writer->codec, &buffers, last);
        write_raw(writer, chunk, sizeof chunk - buffers.out_size);
        if (state != NQ_CODEC_MORE && state != NQ_CODEC_END)
            writer->failure = ENOMEM;
    }
}

static void drain(nq_writer *writer, bool last)
{
    size_t size = (size_t)(writer->next - writer->buffer);
    if (writer->codec)
        write_compressed(writer, writer->buffer, size, last);
    else
        write_raw(writer, writer->buffer, size);
    writer->next = writer->buffer;
}

bool nq_writer_check(const nq_writer *writer, nq_error *error)
{
    if (!writer->failure)
        return true;
    if (!writer->file)
        return NQ_OUT_OF_MEMORY(error);
    return NQ_FAIL_ERRNO(error, writer->failure, "write", writer->name);
}

bool nq_writer_flush(nq_writer *writer, bool last, nq_error *error)
{
    if (writer->file)
        drain(writer, last);
    return nq_writer_check(writer, error);
}

const char *nq_writer_text(const nq_writer *writer)
{
    assert(!writer->file);
    return writer->buffer ? writer->buffer : "";
}

size_t nq_writer_length(const nq_writer *writer)
{
    return writer->buffer ? (size_t)(writer->next - writer->buffer) : 0;
}

void nq_writer_cut(nq_writer *writer, size_t length)
{
    assert(!writer->file && length <= nq_writer_length(writer));
    if (writer->buffer)
        nq_writer_advance(writer, writer->buffer + length);
}

static size_t room_left(const nq_writer *writer)
{
    return writer->buffer ? (size_t)(writer->end - writer->next) : 0;
}

static bool grow(nq_writer *writer, size_t more)
{
    assert(writer->error);
    size_t length = nq_writer_length(writer);
    size_t capacity = length + room_left(writer);
    size_t needed = NQ_MAX(length + more + 1, SMALLEST_TEXT);
    if (writer->failure || !nq_grow(&writer->buffer, &capacity, needed, 1, writer->error)) {
        writer->failure = ENOMEM;
        writer->end = writer->next;
        return false;
    }
    writer->end = writer->buffer + capacity - 1;
    nq_writer_advance(writer, writer->buffer + length);
    return true;
}

char *nq_writer_room(nq_writer *writer, size_t size)
{
    if (writer->buffer && size <= room_left(writer))
        return writer->next;
    if (!writer->file)
        return grow(writer, size) ? writer->next : NULL;
    assert(size <= NQ_WRITER_CAPACITY);
    drain(writer, false);
    return writer->next;
}

void nq_put_bytes(nq_writer *writer, const char *bytes, size_t size)
{
    while (size > 0) {
        size_t part = NQ_MIN(size, NQ_WRITER_CAPACITY);
        char *out = nq_writer_room(writer, part);
        if (!out)
            return;
        memcpy(out, bytes, part);
        nq_writer_advance(writer, out + part);
        bytes += part;
        size -= part;
    }
}

void nq_put_number(nq_writer *writer, int32_t number)
{
    const size_t longest = 16; /* nq_store_decimal may write past the digits */
    char *out = nq_writer_room(writer, longest);
    if (out)
        nq_writer_advance(writer, nq_store_decimal(out, number));
}

void nq_put_arguments(nq_writer *writer, const char *format, va_list arguments)
{
    char piece[1024];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(piece, sizeof piece, format, arguments);
    size_t size = (size_t)NQ_MAX(length, 0);
    char *text = size < sizeof piece ? piece : malloc(size + 1);
    if (!text) {
        writer->failure = ENOMEM;
        if (writer->error)
            (void)NQ_OUT_OF_MEMORY(writer->error);
    } else if (text == piece) {
        nq_put_bytes(writer, piece, size);
    } else {
        vsnprintf(text, size + 1, format, again);
        nq_put_bytes(writer, text, size);
        free(text);
    }
    va_end(again);
}

void nq_put_format(nq_writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    nq_put_arguments(writer, format, arguments);
    va_end(arguments);
}
