/* Where a reader's bytes come from: a file descriptor or memory, and above that the filters that
 * turn whatever came (gzip, xz, UTF-16, a byte-order mark) into plain UTF-8. */
#include "base/alloc.h"
#include "base/io/codec.h"
#include "base/io/reader.h"
#include "base/number.h"

#include <assert.h>
#include <errno.h>
#include <iconv.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    BUFFER_SIZE = 1 << 16,
    POLL_MILLISECONDS = 50,
    LONGEST_MARK = 4,
    LONGEST_CHARACTER = 4
};

typedef struct nq_source nq_source;

/* Stores up to `room` bytes and says how many: 0 at the end and on an error. */
typedef size_t (*produce_fn)(nq_reader *reader, nq_source *source, unsigned char *out, size_t room);

struct nq_source {
    produce_fn produce;
    uint64_t produced;
    bool ended;

    int fd;
    const unsigned char *memory;
    size_t memory_size;
    nq_source *inner; /* what a filter reads */
    nq_codec *codec;
    iconv_t utf16;

    size_t start, end; /* the unread part of the buffer */
    unsigned char buffer[BUFFER_SIZE];
};

/* Tries to have `wanted` unread bytes, and returns how many there are. */
static size_t fill(nq_reader *reader, nq_source *source, size_t wanted)
{
    while (source->end - source->start < wanted && !source->ended) {
        source->end -= source->start;
        memmove(source->buffer, source->buffer + source->start, source->end);
        source->start = 0;

        size_t size = 0;
        if (nq_ok(reader->error) && nq_budget_check(reader->budget, reader->error))
            size = source->produce(reader, source, source->buffer + source->end,
                                   BUFFER_SIZE - source->end);
        source->produced += size;
        if (source->produced > reader->limits.total) {
            nq_error_set(reader->error, NQ_ERROR_LIMIT, "%s: longer than the limit of 2 GiB%s",
                         reader->name, source->codec ? " after decompression" : "");
            size = 0;
        }
        source->end += size;
        source->ended = size == 0;
    }
    return source->end - source->start;
}

/* Polls, so that a silent pipe or terminal cannot outlast the deadline. */
static size_t produce_from_fd(nq_reader *reader, nq_source *source, unsigned char *out, size_t room)
{
    do {
        struct pollfd wait = {.fd = source->fd, .events = POLLIN};
        if (poll(&wait, 1, POLL_MILLISECONDS) <= 0)
            continue;
        ssize_t size = read(source->fd, out, room);
        if (size >= 0)
            return (size_t)size;
        if (errno != EINTR && errno != EAGAIN) {
            nq_error_set_errno(reader->error, errno, "read", reader->name);
            return 0;
        }
    } while (nq_budget_check(reader->budget, reader->error));
    return 0;
}

static size_t produce_from_memory(nq_reader *reader, nq_source *source, unsigned char *out,
                                  size_t room)
{
    (void)reader;
    size_t size = NQ_MIN(room, source->memory_size);
    if (size > 0) {
        memcpy(out, source->memory, size);
        source->memory += size;
        source->memory_size -= size;
    }
    return size;
}

static size_t produce_decompressed(nq_reader *reader, nq_source *source, unsigned char *out,
                                   size_t room)
{
    nq_source *inner = source->inner;
    nq_codec_buffers buffers = {.out = out, .out_size = room};
    while (buffers.out_size == room && source->codec) {
        buffers.in_size = fill(reader, inner, 1);
        buffers.in = inner->buffer + inner->start;
        nq_codec_state state = nq_codec_step(source->codec, &buffers, buffers.in_size == 0);
        inner->start = inner->end - buffers.in_size;

        if (state == NQ_CODEC_NO_MEMORY)
            return NQ_OUT_OF_MEMORY(reader->error);
        if (state == NQ_CODEC_PAST_LIMIT)
            return NQ_FAIL(reader->error, NQ_ERROR_LIMIT,
                           "%s: the xz dictionary is too large for the memory limit of %s; raise "
                           "--memory",
                           reader->name, nq_format_bytes(reader->budget->memory_limit).text);
        if (state == NQ_CODEC_DAMAGED)
            return NQ_FAIL(reader->error, NQ_ERROR_INPUT,
                           "%s: the compressed data is cut off or damaged", reader->name);
        if (state == NQ_CODEC_END) {
            nq_codec_free(source->codec);
            source->codec = NULL;
        }
    }
    return room - buffers.out_size;
}

static size_t produce_from_utf16(nq_reader *reader, nq_source *source, unsigned char *out,
                                 size_t room)
{
    nq_source *inner = source->inner;
    size_t unread = fill(reader, inner, LONGEST_CHARACTER);
    char *in = (char *)inner->buffer + inner->start;
    size_t left = room;
    iconv(source->utf16, &in, &unread, &(char *){(char *)out}, &left);
    inner->start = inner->end - unread;
    if (left == room && unread > 0)
        return NQ_FAIL(reader->error, NQ_ERROR_INPUT, "%s: the UTF-16 text is cut off or damaged",
                       reader->name);
    return room - left;
}

/* Puts a new source on top of the reader's others. */
static bool push(nq_reader *reader, produce_fn produce)
{
    nq_source *source = NQ_NEW(nq_source, 1, reader->error);
    if (!source)
        return false;
    source->produce = produce;
    source->inner = reader->source;
    reader->source = source;
    return true;
}

bool nq_reader_from_fd(nq_reader *reader, int fd, const char *name, nq_budget *budget,
                       nq_error *error)
{
    *reader = (nq_reader){.name = name, .budget = budget, .error = error};
    reader->limits = (nq_reader_limits){.total = NQ_MAX_INPUT_BYTES, .at_once = BUFFER_SIZE};
    reader->line = reader->column = reader->word_line = reader->word_column = 1;
    if (!push(reader, produce_from_fd))
        return false;
    reader->source->fd = fd;
    return true;
}

bool nq_reader_from_memory(nq_reader *reader, const void *bytes, size_t size, const char *name,
                           nq_budget *budget, nq_error *error)
{
    if (!nq_reader_from_fd(reader, -1, name, budget, error))
        return false;
    reader->source->produce = produce_from_memory;
    reader->source->memory = bytes;
    reader->source->memory_size = size;
    return true;
}

void nq_reader_release(nq_reader *reader)
{
    for (nq_source *source = reader->source; source; source = reader->source) {
        reader->source = source->inner;
        nq_codec_free(source->codec);
        if (source->utf16)
            iconv_close(source->utf16);
        free(source);
    }
}

static bool starts_with(nq_reader *reader, const char *mark)
{
    assert(reader->source->start == 0 && strlen(mark) <= LONGEST_MARK);
    return fill(reader, reader->source, LONGEST_MARK) >= strlen(mark) &&
           memcmp(reader->source->buffer, mark, strlen(mark)) == 0;
}

static void undo_compression(nq_reader *reader, nq_compression compression)
{
    if (push(reader, produce_decompressed))
        reader->source->codec =
            nq_codec_new(compression, false, reader->budget->memory_limit, reader->error);
}

static void undo_utf16(nq_reader *reader, const char *encoding)
{
    if (!push(reader, produce_from_utf16))
        return;
    iconv_t utf16 = iconv_open("UTF-8", encoding);
    if ((intptr_t)utf16 == -1)
        nq_error_set_errno(reader->error, errno, "decode the UTF-16 of", reader->name);
    else
        reader->source->utf16 = utf16;
}

/* Stacks the filters that the first bytes call for. */
static void make_plain(nq_reader *reader)
{
    if (starts_with(reader, "\x1f\x8b"))
        undo_compression(reader, NQ_GZIP);
    else if (starts_with(reader, "\3757zX"))
        undo_compression(reader, NQ_XZ);
    if (starts_with(reader, "\xff\xfe"))
        undo_utf16(reader, "UTF-16LE");
    else if (starts_with(reader, "\xfe\xff"))
        undo_utf16(reader, "UTF-16BE");
    if (starts_with(reader, "\xef\xbb\xbf"))
        reader->source->start = 3;
}

bool nq_reader_refill(nq_reader *reader)
{
    if (reader->next != reader->end)
        return true;
    if (!reader->started) {
        reader->started = true;
        make_plain(reader);
    }
    if (!nq_ok(reader->error))
        return false;
    nq_source *source = reader->source;
    size_t size = fill(reader, source, 1);
    size = NQ_MIN(size, reader->limits.at_once);
    reader->next = source->buffer + source->start;
    reader->end = reader->next + size;
    source->start += size;
    return size > 0;
}
