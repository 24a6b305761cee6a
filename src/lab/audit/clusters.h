/* Clusters: the parts of a formula that share no auxiliary variable. A clause that has none is a
 * cluster by itself, and the encoding of one line is another. A board extends to a model exactly if
 * it does so in each cluster. */
#pragma once

#include "lab/audit/subject.h"

typedef struct nq_cluster {
    const nq_clause *clauses;
    size_t count;
    bool has_auxiliaries;
} nq_cluster;

bool nq_visit_clusters(const nq_subject *subject, void (*visit)(void *user, nq_cluster cluster),
                       void *user);

/* The kind of line that holds all its squares, if it has several; or NQ_LINE_KINDS. */
nq_condition_kind nq_line_of_cluster(const nq_subject *subject, nq_cluster cluster);

/* Whether a clause only asks for a queen on one of some squares. */
bool nq_is_demand(const nq_subject *subject, const nq_lit *clause);

/* How many clauses do so along one line of the kind. */
uint64_t nq_count_demands(const nq_subject *subject, nq_condition_kind kind);
