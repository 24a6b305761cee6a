/* What an audit of a formula has established, as values and in words. */
#pragma once

#include "base/io/writer.h"
#include "base/number.h"
#include "board/board.h"
#include "lab/audit/conditions.h"

enum {
    NQ_TOPICS = NQ_TOPIC_REDUNDANT + 1,
    NQ_MOST_HINTS = 12
};

typedef struct nq_paragraph {
    char text[NQ_MESSAGE_SIZE];
} nq_paragraph;

typedef struct nq_finding {
    nq_answer answer;
    nq_paragraph summary;
    char details[8 * NQ_MESSAGE_SIZE]; /* whole lines, on the counter-example */
} nq_finding;

/* Of the solutions that were tried. A class is a solution with its turned and mirrored images. */
typedef struct nq_trials {
    uint64_t solutions, kept;
    uint64_t classes, kept_classes;
    bool is_of_all;
} nq_trials;

typedef struct nq_redundant {
    int line;
    const char *kind;
} nq_redundant;

struct nq_findings {
    nq_instance instance;
    nq_finding topics[NQ_TOPICS];
    bool is_exhaustive; /* no answer rests on a sample */
    nq_status stop;     /* why a topic is undecided, if the work was cut short */
    nq_paragraph note;

    nq_board admitted;                 /* with no columns if there is none */
    bool is_unmet[NQ_CONDITION_KINDS]; /* the kinds of condition that some model fails */

    nq_board lost;
    nq_ints lines; /* of the clauses that rule it out */
    nq_trials tally;
    nq_number_text solutions_text, kept_text;

    NQ_VECTOR(nq_redundant) redundant;
    nq_writer smaller; /* the formula without those, in memory */

    nq_paragraph hints[NQ_MOST_HINTS];
    size_t hint_count;
};

void nq_findings_delete(nq_findings *findings); /* takes NULL */

static inline bool nq_has_fault(const nq_findings *findings)
{
    return findings->topics[NQ_TOPIC_SOUND].answer == NQ_NO ||
           findings->topics[NQ_TOPIC_COMPLETE].answer == NQ_NO;
}

/* Sets a topic's answer and its summary. */
void nq_conclude(nq_findings *findings, nq_topic topic, nq_answer answer, const char *format, ...)
    NQ_PRINTF(4, 5);

#define NQ_DETAIL(findings, topic, ...)                                                            \
    nq_append((findings)->topics[topic].details, sizeof(findings)->topics[topic].details,          \
              __VA_ARGS__)

/* Returns true. */
bool nq_hint(nq_findings *findings, const char *format, ...) NQ_PRINTF(2, 3);

/* "3,5" for row 3 and column 5, from 1. */
nq_number_text nq_name_square(const nq_conditions *conditions, int square);

static inline const char *nq_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
