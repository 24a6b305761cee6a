/* The diagnosis: from a counter-example to what its author got wrong. It goes down a table of
 * slips, and changes no verdict. */
#pragma once

#include "lab/audit/blame.h"
#include "lab/audit/findings.h"

/* The pairs of queens that are forbidden though they do not attack each other, and how many of them
 * show each pattern that excess.c knows. */
typedef struct nq_excess {
    uint64_t squares; /* open ones on which no queen can stand at all */
    uint64_t pairs, alike[4];
} nq_excess;

typedef struct nq_diagnosis {
    nq_subject *subject;
    nq_findings *findings;

    /* The formula without its demands for a queen. What follows in it from a queen is what its
     * author says that she attacks, with no reasoning about the rest of the board mixed in. */
    nq_propagator prohibitions;

    nq_blame blame; /* for the lost solution */
    nq_excess excess;
    bool blames_two_queens;
} nq_diagnosis;

void nq_diagnose(nq_subject *subject, nq_findings *findings);

/* Each row of the table is one of these, and returns whether it has found its slip. */
typedef bool nq_slip_fn(nq_diagnosis *d);

nq_slip_fn nq_hint_at_numbering, nq_hint_at_unused_squares; /* numbering.c */
nq_slip_fn nq_load_prohibitions, nq_hint_at_plus, nq_hint_at_long_clause,
    nq_hint_at_overlap;                            /* signs.c */
nq_slip_fn nq_describe_gaps, nq_hint_at_lucky_gap; /* gaps.c */
nq_slip_fn nq_quote_blame, nq_describe_excess, nq_hint_at_pattern, nq_hint_at_demand,
    nq_hint_at_sharing, nq_hint_at_symmetry; /* excess.c */
