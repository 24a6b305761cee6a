/* Buffered bytes from a file descriptor or from memory, and the filters that turn whatever came
 * (gzip, xz, UTF-16, a byte-order mark) into plain UTF-8. */
#pragma once

#include "base/budget.h"

#define NQ_MAX_INPUT_BYTES (UINT64_C(1) << 31)

typedef struct nq_source nq_source;

/* `name` must outlive the source, and the descriptor stays the caller's. */
nq_source *nq_source_from_fd(int fd, const char *name, nq_budget *budget, nq_error *error);
nq_source *nq_source_from_memory(const void *bytes, size_t size, const char *name,
                                 nq_budget *budget, nq_error *error);
void nq_source_free(nq_source *source);

/* The most bytes that it gives in all, and in one read. */
typedef struct nq_source_limits {
    uint64_t total;
    size_t at_once;
} nq_source_limits;

/* Lets tests reach with a short text what takes gigabytes, or a slow pipe. */
void nq_source_lower_limits(nq_source *source, nq_source_limits limits);

/* Looks at the first bytes and stacks on *source the filters that they call for. */
bool nq_source_make_plain(nq_source **source);

/* The next bytes, valid until the next call. Returns 0 at the end and on an error. */
size_t nq_source_read(nq_source *source, const unsigned char **bytes);
