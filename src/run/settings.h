/* The options that engines read, as the option table has parsed them. */
#pragma once

#include "amo/table.h"
#include "count/kernel.h"
#include "encode/encoding.h"
#include "sat/solver.h"

typedef enum nq_switch {
    NQ_AUTO,
    NQ_OFF,
    NQ_ON
} nq_switch;

typedef struct nq_settings {
    const struct nq_engine *engine; /* NULL for auto */
    int threads;                    /* 0 for all cores */
    uint64_t seed;
    nq_switch cross_check;
    bool fundamental;
    char *checkpoint; /* or NULL */

    nq_amo_table own_encodings;
    nq_amo amo;
    nq_amo amo_rows, amo_columns, amo_diagonals; /* where `kind` is NULL, `amo` holds */
    bool count_preserving;
    const nq_model *model;
    bool has_numbering;
    nq_numbering numbering;
    nq_breaking breaking;
    double patience;
    bool audit;
    size_t cubes;
    uint64_t steps; /* of each search in a trace */

    const nq_backend *backend;
    char *solver_command; /* for nq_any_program */
    bool textbook;
    nq_switch widen, restart, split;
    const nq_kernel *kernel; /* NULL for the fastest */

    /* An option that was set and that only one kind of engine understands, as it is typed. */
    const char *sat_option, *counter_option;
} nq_settings;

nq_settings nq_default_settings(void);

int nq_thread_count(const nq_settings *settings);

static inline const nq_kernel *nq_kernel_of(const nq_settings *settings)
{
    return settings->kernel ? settings->kernel : nq_kernel_at(0);
}

/* Whether a piece of tuning is in use: as it was set, or else unless `textbook` is. */
static inline bool nq_is_tuned(const nq_settings *settings, nq_switch tuning)
{
    return tuning == NQ_AUTO ? !settings->textbook : tuning == NQ_ON;
}

/* The encoding that the settings describe for the instance, with `numbering` unless one was set. */
bool nq_settings_encoding(const nq_settings *settings, const nq_instance *instance,
                          nq_numbering numbering, nq_encoding *encoding, nq_error *error);
