/* The audits of one encoder on several sizes, taken together. */
#pragma once

#include "lab/audit/findings.h"

/* All zero is "undecided". */
typedef struct nq_answers {
    nq_answer verdict; /* yes if it is sound and complete */
    nq_answer topics[NQ_TOPICS];
    bool is_exhaustive;
} nq_answers;

nq_answers nq_answers_of(const nq_findings *findings);

typedef struct nq_series {
    nq_answers answers;
    nq_findings *clearest; /* the first clear fault, or else the last of the worst; or NULL */
} nq_series;

/* Takes over the findings. NULL stands for sizes that were not reached. */
void nq_series_add(nq_series *series, nq_findings *findings);
