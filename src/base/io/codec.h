/* gzip and xz, in both directions, behind one streaming interface. */
#pragma once

#include "base/error.h"

typedef enum nq_compression {
    NQ_UNCOMPRESSED,
    NQ_GZIP,
    NQ_XZ
} nq_compression;

nq_compression nq_compression_of_name(const char *path);

/* The ending, such as ".bz2", by which the name promises a compression that we lack; or NULL. */
const char *nq_foreign_compression(const char *path);

/* Whether the name ends so, before any .gz or .xz. */
bool nq_has_extension(const char *path, const char *extension);

typedef struct nq_codec nq_codec;

typedef struct nq_codec_buffers {
    const unsigned char *in;
    size_t in_size;
    unsigned char *out;
    size_t out_size;
} nq_codec_buffers;

typedef enum nq_codec_state {
    NQ_CODEC_MORE,
    NQ_CODEC_END,
    NQ_CODEC_DAMAGED,
    NQ_CODEC_NO_MEMORY,
    NQ_CODEC_PAST_LIMIT
} nq_codec_state;

/* `memory` bounds the dictionary that an xz file may ask of its decoder; 0 is no bound. */
nq_codec *nq_codec_new(nq_compression compression, bool compress, uint64_t memory, nq_error *error);
void nq_codec_free(nq_codec *codec);

/* Converts what it can and advances the buffers. `last` says that no input follows this. */
nq_codec_state nq_codec_step(nq_codec *codec, nq_codec_buffers *buffers, bool last);
