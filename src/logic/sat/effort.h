/* What a solver says of itself: how hard it worked, and which version it is. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum nq_effort_kind {
    NQ_CONFLICTS,
    NQ_DECISIONS,
    NQ_PROPAGATIONS,
    NQ_EFFORT_KINDS
} nq_effort_kind;

/* All zero is no effort. */
typedef struct nq_effort {
    uint64_t counts[NQ_EFFORT_KINDS];
    bool is_unknown[NQ_EFFORT_KINDS]; /* some part of the work did not report it */
    uint64_t peak_bytes;              /* of a solver that is another program */
} nq_effort;

void nq_effort_add(nq_effort *total, const nq_effort *part);

static inline nq_effort nq_unknown_effort(void)
{
    return (nq_effort){.is_unknown = {true, true, true}};
}

typedef struct nq_version_text {
    char text[64]; /* empty if it is not known */
} nq_version_text;

/* These take a line of a solver's output, without a comment's "c", and pass over one that is about
 * something else. A later count replaces an earlier one, but the first version stays. */
void nq_effort_read_line(nq_effort *effort, const char *line);
void nq_version_read_line(nq_version_text *version, const char *line);

/* The same, where the version stands alone. */
void nq_version_read_word(nq_version_text *version, const char *word);
