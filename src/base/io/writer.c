#include "base/io/writer.h"

#include "base/alloc.h"
#include "base/decimal.h"

#include <errno.h>

enum {
    LONGEST_FORMATTED = 4096,
    COMPRESSED_CHUNK = 1 << 14
};

bool nq_writer_init(nq_writer *writer, FILE *file, const char *name, nq_compression compression,
                    nq_error *error)
{
    *writer = (nq_writer){.file = file, .name = name};
    writer->buffer = NQ_NEW(char, NQ_WRITER_CAPACITY, error);
    if (!writer->buffer)
        return false;
    writer->next = writer->buffer;
    writer->end = writer->buffer + NQ_WRITER_CAPACITY;
    if (compression == NQ_UNCOMPRESSED)
        return true;

    writer->codec = nq_codec_new(compression, true, error);
    if (!writer->codec)
        nq_writer_release(writer);
    return writer->codec != NULL;
}

void nq_writer_release(nq_writer *writer)
{
    nq_codec_free(writer->codec);
    free(writer->buffer);
    *writer = (nq_writer){0};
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

void nq_writer_drain(nq_writer *writer)
{
    drain(writer, false);
}

bool nq_writer_check(const nq_writer *writer, nq_error *error)
{
    return !writer->failure || NQ_FAIL_ERRNO(error, writer->failure, "write", writer->name);
}

bool nq_writer_flush(nq_writer *writer, bool last, nq_error *error)
{
    drain(writer, last);
    return nq_writer_check(writer, error);
}

void nq_put_bytes(nq_writer *writer, const char *bytes, size_t size)
{
    while (size > 0) {
        size_t part = NQ_MIN(size, NQ_WRITER_CAPACITY);
        memcpy(nq_writer_room(writer, part), bytes, part);
        writer->next += part;
        bytes += part;
        size -= part;
    }
}

void nq_put_number(nq_writer *writer, int32_t number)
{
    writer->next = nq_store_decimal(nq_writer_room(writer, 16), number);
}

void nq_put_format(nq_writer *writer, const char *format, ...)
{
    char *out = nq_writer_room(writer, LONGEST_FORMATTED);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out, LONGEST_FORMATTED, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < LONGEST_FORMATTED)
        writer->next += length;
    else if (!writer->failure)
        writer->failure = EOVERFLOW;
}
