#include "base/io/codec.h"

#include "base/alloc.h"
#include "base/names.h"

#define ZLIB_CONST
#include <lzma.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

/* Formulas are large and regular: higher levels take several times as long and gain little. */
enum {
    GZIP_LEVEL = 3,
    XZ_PRESET = 1
};
enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    GZIP_MEMORY_LEVEL = 8
};

struct nq_codec {
    nq_compression compression;
    bool compress;
    bool between_members;
    z_stream gzip;
    lzma_stream xz;
};

nq_compression nq_compression_of_name(const char *path)
{
    if (nq_ends_with(path, ".gz"))
        return NQ_GZIP;
    return nq_ends_with(path, ".xz") ? NQ_XZ : NQ_UNCOMPRESSED;
}

const char *nq_foreign_compression(const char *path)
{
    static const char *const endings[] = {
        ".bz2", ".bz",  ".zst", ".zstd", ".lz4", ".lz",   ".lzma", ".lzo",   ".br", ".z", ".zip",
        ".7z",  ".rar", ".tar", ".tgz",  ".txz", ".tbz2", ".gzip", ".bzip2", ".gz", ".xz"};
    for (size_t i = 0; i < NQ_LENGTH(endings); i++)
        if (nq_has_extension(path, endings[i]))
            return endings[i];
    return NULL;
}

bool nq_has_extension(const char *path, const char *extension)
{
    size_t end =
        strlen(path) - (nq_compression_of_name(path) == NQ_UNCOMPRESSED ? 0 : strlen(".gz"));
    size_t length = strlen(extension);
    return end >= length && strncasecmp(path + end - length, extension, length) == 0;
}

static bool start(nq_codec *codec, uint64_t memory)
{
    if (codec->compression == NQ_XZ && codec->compress)
        return lzma_easy_encoder(&codec->xz, XZ_PRESET, LZMA_CHECK_CRC64) == LZMA_OK;
    if (codec->compression == NQ_XZ)
        return lzma_stream_decoder(&codec->xz, memory ? memory : UINT64_MAX, LZMA_CONCATENATED) ==
               LZMA_OK;
    if (codec->compress)
        return deflateInit2(&codec->gzip, GZIP_LEVEL, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY_LEVEL,
                            Z_DEFAULT_STRATEGY) == Z_OK;
    return inflateInit2(&codec->gzip, GZIP_WINDOW) == Z_OK;
}

nq_codec *nq_codec_new(nq_compression compression, bool compress, uint64_t memory, nq_error *error)
{
    nq_codec *codec = NQ_NEW(nq_codec, 1, error);
    if (!codec)
        return NULL;
    codec->compression = compression;
    codec->compress = compress;
    if (start(codec, memory))
        return codec;
    free(codec);
    (void)NQ_OUT_OF_MEMORY(error);
    return NULL;
}

void nq_codec_free(nq_codec *codec)
{
    if (!codec)
        return;
    if (codec->compression == NQ_XZ)
        lzma_end(&codec->xz);
    else if (codec->compress)
        deflateEnd(&codec->gzip);
    else
        inflateEnd(&codec->gzip);
    free(codec);
}

static nq_codec_state step_gzip(nq_codec *codec, nq_codec_buffers *buffers, bool last)
{
    z_stream *stream = &codec->gzip;
    if (codec->between_members) { /* Files joined with cat are one, and tapes pad with zeros. */
        for (; buffers->in_size > 0 && *buffers->in == 0; buffers->in_size--)
            buffers->in++;
        if (buffers->in_size == 0)
            return last ? NQ_CODEC_END : NQ_CODEC_MORE;
        inflateReset(stream);
    }
    stream->next_in = buffers->in;
    stream->avail_in = (uInt)buffers->in_size;
    stream->next_out = buffers->out;
    stream->avail_out = (uInt)buffers->out_size;
    int code = codec->compress ? deflate(stream, last ? Z_FINISH : Z_NO_FLUSH)
                               : inflate(stream, Z_NO_FLUSH);
    *buffers =
        (nq_codec_buffers){stream->next_in, stream->avail_in, stream->next_out, stream->avail_out};

    codec->between_members = code == Z_STREAM_END && !codec->compress;
    if (code == Z_STREAM_END)
        return codec->compress ? NQ_CODEC_END : NQ_CODEC_MORE;
    if (code == Z_OK || (code == Z_BUF_ERROR && !last))
        return NQ_CODEC_MORE;
    return code == Z_MEM_ERROR ? NQ_CODEC_NO_MEMORY : NQ_CODEC_DAMAGED;
}

static nq_codec_state step_xz(nq_codec *codec, nq_codec_buffers *buffers, bool last)
{
    lzma_stream *stream = &codec->xz;
    stream->next_in = buffers->in;
    stream->avail_in = buffers->in_size;
    stream->next_out = buffers->out;
    stream->avail_out = buffers->out_size;
    lzma_ret code = lzma_code(stream, last ? LZMA_FINISH : LZMA_RUN);
    *buffers =
        (nq_codec_buffers){stream->next_in, stream->avail_in, stream->next_out, stream->avail_out};

    if (code == LZMA_STREAM_END)
        return NQ_CODEC_END;
    if (code == LZMA_OK)
        return NQ_CODEC_MORE;
    if (code == LZMA_MEMLIMIT_ERROR)
        return NQ_CODEC_PAST_LIMIT;
    return code == LZMA_MEM_ERROR ? NQ_CODEC_NO_MEMORY : NQ_CODEC_DAMAGED;
}

nq_codec_state nq_codec_step(nq_codec *codec, nq_codec_buffers *buffers, bool last)
{
    return codec->compression == NQ_XZ ? step_xz(codec, buffers, last)
                                       : step_gzip(codec, buffers, last);
}
