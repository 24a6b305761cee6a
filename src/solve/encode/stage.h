/* Stages that users put on a formula's way to the solver: an encoder of their own in place of ours,
 * and preprocessors after it. */
#pragma once

#include "base/io/program.h"
#include "base/names.h"
#include "board/instance.h"
#include "logic/cnf/parse.h"
#include "solve/encode/map.h"

/* All zero is none. */
typedef struct nq_stage {
    char name[NQ_OWN_NAME_SIZE];
    char *command;
    nq_encoder_fn function; /* in its place */
    void *user;
    const char *role;     /* for messages: "encoder" */
    uint64_t audited_for; /* of implied constraints: a hash of the rules; or 0 */
} nq_stage;

typedef NQ_VECTOR(nq_stage) nq_stages;

/* All zero is our encoder alone. solve/encode/pipeline.h runs it. */
typedef struct nq_pipeline {
    nq_stage encoder;
    nq_map map;              /* of that encoder's variables */
    nq_stages preprocessors; /* in the order in which they run */
    bool scramble;
    double patience; /* for one run of a command; 0 lets it grow with the board */
    uint64_t seed;   /* for {seed} */
} nq_pipeline;

static inline bool nq_stage_is_set(const nq_stage *stage)
{
    return *stage->name != '\0';
}

static inline bool nq_pipeline_has_stages(const nq_pipeline *pipeline)
{
    return nq_stage_is_set(&pipeline->encoder) || pipeline->preprocessors.count > 0;
}

static inline bool nq_pipeline_is_used(const nq_pipeline *pipeline)
{
    return nq_pipeline_has_stages(pipeline) || pipeline->scramble;
}

/* NAME=COMMAND, or the name of a registered function. `registered` may be NULL. */
bool nq_stage_parse(nq_stage *stage, const char *role, const char *text,
                    const nq_stages *registered, nq_error *error);
bool nq_stage_of_function(nq_stage *stage, const char *role, const char *name,
                          nq_encoder_fn function, void *user, nq_error *error);

/* Takes over the stage, even after an earlier failure. It fills the first place that is not set. */
bool nq_stage_register(nq_stages *registered, nq_stage *stage, nq_error *error);
void nq_stage_release(nq_stage *stage);

/* What {n}, {instance} and {seed} stand for in any user's command. It borrows the instance. */
nq_occasion nq_occasion_of(const nq_instance *instance, uint64_t seed);

/* Whether the instance has givens that the encoder is never shown. */
bool nq_cannot_know_givens(const nq_stage *encoder, const nq_instance *instance);

/* Fills an empty formula, which gets at least the board's `variables`. The notes of a function's
 * clauses count them as lines. Release both even after a failure. */
bool nq_run_own_encoder(const nq_pipeline *pipeline, const nq_instance *instance, int variables,
                        nq_cnf *cnf, nq_cnf_notes *notes, nq_budget *budget, nq_error *error);

/* The same for any stage that writes clauses, where a 0 that is meant as a variable is an error. */
bool nq_run_stage(const nq_stage *stage, const nq_pipeline *pipeline, const nq_instance *instance,
                  int variables, nq_cnf *cnf, nq_budget *budget, nq_error *error);

/* Puts what the pipeline's preprocessors make of the formula in its place. None can take away the
 * board's `variables`. */
bool nq_run_preprocessors(const nq_pipeline *pipeline, const nq_instance *instance, int variables,
                          nq_cnf *cnf, nq_budget *budget, nq_error *error);
