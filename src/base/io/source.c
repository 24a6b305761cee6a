#include "base/io/source.h"

#include "base/alloc.h"
#include "base/io/codec.h"
#include "base/number.h"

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

/* Stores up to `room` bytes and says how many: 0 at the end and on an error. */
typedef size_t (*produce_fn)(nq_source *source, unsigned char *out, size_t room);

struct nq_source {
    produce_fn produce;
    const char *name;
    nq_budget *budget;
    nq_error *error;
    nq_source_limits limits;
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
static size_t fill(nq_source *source, size_t wanted)
{
    while (source->end - source->start < wanted && !source->ended) {
        source->end -= source->start;
        memmove(source->buffer, source->buffer + source->start, source->end);
        source->start = 0;

        size_t size = 0;
        if (nq_budget_check(source->budget, source->error))
            size = source->produce(source, source->buffer + source->end, BUFFER_SIZE - source->end);
        source->produced += size;
        if (source->produced > source->limits.total) {
            nq_error_set(source->error, NQ_ERROR_LIMIT, "%s: longer than the limit of 2 GiB%s",
                         source->name, source->codec ? " after decompression" : "");
            size = 0;
        }
        source->end += size;
        source->ended = size == 0;
    }
    return source->end - source->start;
}

/* Polls, so that a silent pipe or terminal cannot outlast the deadline. */
static size_t produce_from_fd(nq_source *source, unsigned char *out, size_t room)
{
    do {
        struct pollfd wait = {.fd = source->fd, .events = POLLIN};
        if (poll(&wait, 1, POLL_MILLISECONDS) <= 0)
            continue;
        ssize_t size = read(source->fd, out, room);
        if (size >= 0)
            return (size_t)size;
        if (errno != EINTR && errno != EAGAIN) {
            nq_error_set_errno(source->error, errno, "read", source->name);
            return 0;
        }
    } while (nq_budget_check(source->budget, source->error));
    return 0;
}

static size_t produce_from_memory(nq_source *source, unsigned char *out, size_t room)
{
    size_t size = NQ_MIN(room, source->memory_size);
    if (size > 0) {
        memcpy(out, source->memory, size);
        source->memory += size;
        source->memory_size -= size;
    }
    return size;
}

static size_t produce_decompressed(nq_source *source, unsigned char *out, size_t room)
{
    nq_source *inner = source->inner;
    nq_codec_buffers buffers = {.out = out, .out_size = room};
    while (buffers.out_size == room && source->codec) {
        buffers.in_size = fill(inner, 1);
        buffers.in = inner->buffer + inner->start;
        nq_codec_state state = nq_codec_step(source->codec, &buffers, buffers.in_size == 0);
        inner->start = inner->end - buffers.in_size;

        if (state == NQ_CODEC_NO_MEMORY)
            return NQ_OUT_OF_MEMORY(source->error);
        if (state == NQ_CODEC_PAST_LIMIT)
            return NQ_FAIL(source->error, NQ_ERROR_LIMIT,
                           "%s: the xz dictionary is too large for the memory limit of %s; raise "
                           "--memory",
                           source->name, nq_format_bytes(source->budget->memory_limit).text);
        if (state == NQ_CODEC_DAMAGED)
            return NQ_FAIL(source->error, NQ_ERROR_INPUT,
                           "%s: the compressed data is cut off or damaged", source->name);
        if (state == NQ_CODEC_END) {
            nq_codec_free(source->codec);
            source->codec = NULL;
        }
    }
    return room - buffers.out_size;
}

static size_t produce_from_utf16(nq_source *source, unsigned char *out, size_t room)
{
    nq_source *inner = source->inner;
    size_t unread = fill(inner, LONGEST_CHARACTER);
    char *in = (char *)inner->buffer + inner->start;
    size_t left = room;
    iconv(source->utf16, &in, &unread, &(char *){(char *)out}, &left);
    inner->start = inner->end - unread;
    if (left == room && unread > 0)
        return NQ_FAIL(source->error, NQ_ERROR_INPUT, "%s: the UTF-16 text is cut off or damaged",
                       source->name);
    return room - left;
}

static nq_source *new_source(produce_fn produce, const char *name, nq_budget *budget,
                             nq_error *error)
{
    nq_source *source = NQ_NEW(nq_source, 1, error);
    if (source) {
        source->produce = produce;
        source->name = name;
        source->budget = budget;
        source->error = error;
        source->limits = (nq_source_limits){NQ_MAX_INPUT_BYTES, BUFFER_SIZE};
    }
    return source;
}

nq_source *nq_source_from_fd(int fd, const char *name, nq_budget *budget, nq_error *error)
{
    nq_source *source = new_source(produce_from_fd, name, budget, error);
    if (source)
        source->fd = fd;
    return source;
}

nq_source *nq_source_from_memory(const void *bytes, size_t size, const char *name,
                                 nq_budget *budget, nq_error *error)
{
    nq_source *source = new_source(produce_from_memory, name, budget, error);
    if (source) {
        source->memory = bytes;
        source->memory_size = size;
    }
    return source;
}

void nq_source_free(nq_source *source)
{
    while (source) {
        nq_source *inner = source->inner;
        nq_codec_free(source->codec);
        if (source->utf16)
            iconv_close(source->utf16);
        free(source);
        source = inner;
    }
}

void nq_source_lower_limits(nq_source *source, nq_source_limits limits)
{
    source->limits = limits;
}

static bool push_filter(nq_source **source, produce_fn produce)
{
    nq_source *filter = new_source(produce, (*source)->name, (*source)->budget, (*source)->error);
    if (!filter)
        return false;
    filter->limits = (*source)->limits;
    filter->inner = *source;
    *source = filter;
    return true;
}

static bool undo_compression(nq_source **source)
{
    size_t size = fill(*source, LONGEST_MARK);
    nq_compression compression = nq_compression_of_content((*source)->buffer, size);
    if (compression == NQ_UNCOMPRESSED)
        return true;
    if (!push_filter(source, produce_decompressed))
        return false;
    (*source)->codec = nq_codec_new(compression, false, (*source)->error);
    if ((*source)->codec)
        nq_codec_limit_memory((*source)->codec, (*source)->budget->memory_limit);
    return (*source)->codec != NULL;
}

static bool starts_with(nq_source *source, const char *mark)
{
    return fill(source, LONGEST_MARK) >= strlen(mark) &&
           memcmp(source->buffer, mark, strlen(mark)) == 0;
}

static bool undo_utf16(nq_source **source)
{
    bool little = starts_with(*source, "\xff\xfe");
    bool big = starts_with(*source, "\xfe\xff");
    if (!little && !big)
        return true;
    if (!push_filter(source, produce_from_utf16))
        return false;
    iconv_t utf16 = iconv_open("UTF-8", big ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)utf16 == -1) {
        nq_error_set_errno((*source)->error, errno, "decode the UTF-16 of", (*source)->name);
        return false;
    }
    (*source)->utf16 = utf16;
    return true;
}

bool nq_source_make_plain(nq_source **source)
{
    if (!undo_compression(source) || !undo_utf16(source))
        return false;
    if (starts_with(*source, "\xef\xbb\xbf"))
        (*source)->start = 3;
    return nq_ok((*source)->error);
}

size_t nq_source_read(nq_source *source, const unsigned char **bytes)
{
    size_t size = fill(source, 1);
    size = NQ_MIN(size, source->limits.at_once);
    *bytes = source->buffer + source->start;
    source->start += size;
    return size;
}
