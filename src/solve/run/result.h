/* What a run established, and what it cost. */
#pragma once

#include "base/number.h"
#include "logic/sat/effort.h"
#include "solve/run/optimum.h"
#include "solve/run/statistics.h"

/* What a run by SAT chose for its formula. All zero unless it had one, which `encode` can write. */
typedef struct nq_replay {
    const char *numbering, *symmetry; /* names, which last for ever */
    uint64_t identities;              /* a set of implied constraints */
    uint64_t seed;
} nq_replay;

struct nq_result {
    nq_uint128 count; /* if it has one */
    const char *engine;
    int n;
    char engine_note[200];
    nq_version_text solver_version;
    nq_replay replay;
    nq_verdict verdict;
    nq_status stop; /* why the verdict is unknown */
    char note[NQ_MESSAGE_SIZE];
    char remark[NQ_MESSAGE_SIZE];           /* what else people should know */
    char checkpoint_error[NQ_MESSAGE_SIZE]; /* why the work is not saved */

    nq_cross_check cross_check;
    const char *cross_checker; /* the engine that agreed or disagreed, or NULL */
    nq_skip_reason skip_reason;

    nq_board first;    /* with no columns if there is none */
    nq_board rejected; /* a model that is no solution; likewise */
    nq_optimum optimum;
    bool has_count;
    nq_number_text count_text;

    double statistics[NQ_STATISTICS]; /* NAN for those that the run has not counted */
};

nq_result *nq_result_new(int n, const char *engine, nq_error *error);
void nq_result_delete(nq_result *result);

/* Adds a part of a statistic, as its kind says. NAN adds nothing. */
void nq_result_add(nq_result *result, nq_statistic statistic, double part);

/* Adds a clause to the remark. It may quote the user's text. */
void nq_result_remark_on(nq_result *result, const char *format, ...) NQ_PRINTF(2, 3);

void nq_result_set_count(nq_result *result, nq_uint128 count);

/* Keeps a copy of the board if it is the first. */
bool nq_result_offer(nq_result *result, const int *columns, nq_error *error);

/* Work that was cut short, or on which two opinions disagree, has not failed: its verdict is
 * unknown. This moves such an error into the result. After any other, it deletes the result and
 * returns NULL. */
nq_result *nq_result_finish(nq_result *result, nq_error *error);
