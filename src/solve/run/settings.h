/* The values of the options. solve/options/rows.h describes each, with its default. */
#pragma once

#include "board/format_options.h"
#include "logic/amo/table.h"
#include "logic/sat/solver.h"
#include "solve/count/kernel.h"
#include "solve/encode/encoding.h"
#include "solve/run/abilities.h"

/* NQ_OPTION_AMO and so on: one for each row of the table. */
typedef enum nq_option_id {
    NQ_NO_OPTION,
#define OPTION(ID, ...) NQ_OPTION_##ID,
#define SETTING(ID, ...) NQ_OPTION_##ID,
#define FLAG(ID, ...) NQ_OPTION_##ID,
#include "solve/options/rows.h"
#undef OPTION
#undef SETTING
#undef FLAG
    NQ_OPTION_IDS
} nq_option_id;

typedef enum nq_switch {
    NQ_AUTO,
    NQ_OFF,
    NQ_ON
} nq_switch;

typedef struct nq_encoding_options {
    nq_amo_table own;       /* the user's at-most-one and cardinality encodings */
    nq_stages encoders;     /* and whole encodings in C */
    nq_stages implied_code; /* and implied constraints */
    uint64_t implied;       /* a set; 0 leaves it to the task */
    double patience;        /* 0 for the usual */
    bool audit;
    nq_amo amo;
    nq_amo amo_rows, amo_columns, amo_diagonals; /* where `kind` is NULL, `amo` holds */
    nq_amo cardinality;
    size_t bound; /* of an encoding that is written or audited alone */
    bool count_preserving;
    const nq_model *model;
    const nq_label *numbering; /* among nq_numberings; NULL leaves it to the task */
    const nq_label *breaking;  /* among nq_breakings; NULL leaves it to the task */
    nq_at_least_one at_least_one;
    nq_order order;
    bool comments;
    nq_projection projection;
    nq_counted counted;
    uint64_t cubes;
} nq_encoding_options;

typedef struct nq_solver_options {
    const nq_backend *named;
    char *command;       /* which takes its place; or NULL */
    nq_backend *library; /* likewise */
    bool textbook;
    nq_switch widen, restart, split;
    nq_pipeline pipeline; /* which makes its formula */
} nq_solver_options;

typedef struct nq_run_options {
    const struct nq_engine *engine; /* NULL for auto */
    int threads;                    /* 0 for all cores */
    uint64_t seed;
    nq_switch cross_check;
    bool fundamental;
    char *checkpoint;        /* or NULL */
    uint64_t stored_plan;    /* the plan in a checkpoint that another MPI rank keeps; or 0 */
    const nq_kernel *kernel; /* NULL for the fastest */
    uint64_t min_free;       /* squares in each line of a random instance */
    uint64_t steps;          /* of each search in a trace */
} nq_run_options;

/* An option that was given a value, and the ability that an engine needs to take it, or 0. */
typedef struct nq_demand {
    nq_ability ability;
    const char *option; /* as it is typed */
} nq_demand;

typedef struct nq_value {
    nq_demand demand; /* all zero while the option has its default */
    uint64_t number;
} nq_value;

typedef struct nq_settings {
    nq_encoding_options encoding;
    nq_solver_options solver;
    nq_run_options run;
    nq_format_options forms;
    char *format;   /* or NULL */
    double timeout; /* 0 for none */
    uint64_t memory;
    nq_value values[NQ_OPTION_IDS];
} nq_settings;

/* Whether the option was given a value, be it the same as its default. */
static inline bool nq_is_given(const nq_settings *settings, nq_option_id id)
{
    return settings->values[id].demand.option != NULL;
}

/* The value or default of a number, 1 for a switch that is on, or the index of a choice. An option
 * of these kinds needs no field of its own. */
static inline uint64_t nq_option_number(const nq_settings *settings, nq_option_id id)
{
    return settings->values[id].number;
}

/* An option in force that needs one of these abilities, or NULL. */
const nq_demand *nq_demand_for(const nq_settings *settings, unsigned abilities);

/* For a second count of the same instance: no checkpoint, no cross-check, and no demands. */
nq_settings nq_settings_to_recount(const nq_settings *settings);

int nq_thread_count(const nq_settings *settings);

static inline const nq_kernel *nq_kernel_of(const nq_settings *settings)
{
    return settings->run.kernel ? settings->run.kernel : nq_kernel_at(0);
}

/* The solver in force: its back end, and its command if it has one. */
nq_solver_setup nq_chosen_solver(const nq_solver_options *options);

/* Whether a piece of tuning is in use: as it was set, or else unless one solver is to get one
 * whole formula, as with `textbook` and with a user's encoder or preprocessor. */
static inline bool nq_is_tuned(const nq_solver_options *options, nq_switch tuning)
{
    if (tuning != NQ_AUTO)
        return tuning == NQ_ON;
    return !options->textbook && !nq_pipeline_has_stages(&options->pipeline);
}

/* The encoding that the settings describe for the instance, with `numbering` unless one was set. */
bool nq_settings_encoding(const nq_settings *settings, const nq_instance *instance,
                          nq_numbering numbering, nq_encoding *encoding, nq_error *error);

/* Adds the settings' pipeline to that encoding, for the tasks that can run one. */
bool nq_settings_pipeline(const nq_settings *settings, nq_encoding *encoding, nq_error *error);

/* Fails if a part of it is the user's own and is not fit for use. */
bool nq_audit_before_use(const nq_encoding_options *options, const nq_encoding *encoding,
                         const nq_instance *instance, nq_budget *budget, nq_error *error);
