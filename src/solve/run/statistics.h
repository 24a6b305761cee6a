/* The one list of statistics. It makes a result's fields, --stats, the JSON of a result, and the
 * columns of a comparison. To add one, write its row at the end, and call nq_result_add where it is
 * counted. A statistic is only ever shown: nothing is decided by it. */
#pragma once

#include <stdbool.h>

typedef enum nq_statistic_kind {
    NQ_SUM,  /* a whole number: the sum of its parts */
    NQ_PEAK, /* a whole number: the largest of its parts */
    NQ_TIME  /* seconds: the sum of its parts */
} nq_statistic_kind;

/* ROW(identifier, name, kind, heading). `compare` records those that have a heading for its tables,
 * in this order, which stored CSV files rely on. It measures the wall time, the processor time and
 * the memory itself, from outside the run. */
#define NQ_STATISTIC_ROWS(ROW)                                                                     \
    ROW(WALL_SECONDS, "wall_seconds", NQ_TIME, "Median")                                           \
    ROW(ENCODE_SECONDS, "encode_seconds", NQ_TIME, "Encoding")                                     \
    ROW(SOLVE_SECONDS, "solve_seconds", NQ_TIME, "Solving")                                        \
    ROW(CPU_SECONDS, "cpu_seconds", NQ_TIME, "CPU")                                                \
    ROW(ENCODE_CPU_SECONDS, "encode_cpu_seconds", NQ_TIME, "Encoding CPU")                         \
    ROW(SOLVE_CPU_SECONDS, "solve_cpu_seconds", NQ_TIME, "Solving CPU")                            \
    ROW(PEAK_MEMORY_BYTES, "peak_memory_bytes", NQ_PEAK, "Memory")                                 \
    /* Of the largest formula that a solver was given. */                                          \
    ROW(VARIABLES, "variables", NQ_PEAK, "Variables")                                              \
    ROW(CLAUSES, "clauses", NQ_PEAK, "Clauses")                                                    \
    ROW(DECISIONS, "decisions", NQ_SUM, "Decisions")                                               \
    ROW(PROPAGATIONS, "propagations", NQ_SUM, "Propagations")                                      \
    ROW(NODES, "nodes", NQ_SUM, "Nodes")                                                           \
    ROW(CONFLICTS, "conflicts", NQ_SUM, "Conflicts")                                               \
    /* Parts of the time for encoding. */                                                          \
    ROW(ENCODER_SECONDS, "encoder_seconds", NQ_TIME, "Encoder")                                    \
    ROW(PREPROCESS_SECONDS, "preprocess_seconds", NQ_TIME, "Preprocessing")                        \
    ROW(PREPROCESS_CPU_SECONDS, "preprocess_cpu_seconds", NQ_TIME, NULL)                           \
    /* The help that a solver had: 1 if its own settings were changed, how often it was stopped    \
     * and begun again, how many cubes it got, and 1 if it got only some of the squares. */        \
    ROW(TUNED, "tuned", NQ_PEAK, "Tuned")                                                          \
    ROW(RESTARTS, "restarts", NQ_SUM, "Restarts")                                                  \
    ROW(CUBES, "cubes", NQ_SUM, "Cubes")                                                           \
    ROW(WIDENED, "widened", NQ_PEAK, NULL)                                                         \
    ROW(SYMMETRIES, "symmetries", NQ_PEAK, NULL) /* by which a count was folded */                 \
    ROW(LOOKAHEADS, "lookaheads", NQ_SUM, NULL)                                                    \
    ROW(SOLVERS, "solvers", NQ_SUM, NULL)                                                          \
    ROW(SOLVER_PEAK_BYTES, "solver_peak_bytes", NQ_PEAK, NULL) /* of another program */            \
    ROW(PLACED, "placed", NQ_PEAK, "Queens")                   /* an optimum that is proved */     \
    ROW(JOBS, "jobs", NQ_SUM, NULL)                                                                \
    ROW(RESUMED_JOBS, "resumed_jobs", NQ_SUM, NULL)                                                \
    ROW(SAVED_JOBS, "saved_jobs", NQ_SUM, NULL)                                                    \
    ROW(SECONDS, "seconds", NQ_TIME, NULL) /* of the run, without its cross-check */               \
    ROW(CROSS_CHECK_SECONDS, "cross_check_seconds", NQ_TIME, NULL)                                 \
    /* Of decoding. */                                                                             \
    ROW(MODELS, "models", NQ_SUM, NULL)                                                            \
    ROW(BOARDS, "boards", NQ_SUM, NULL)                                                            \
    ROW(SOLUTIONS, "solutions", NQ_SUM, NULL)                                                      \
    /* Of verifying a certificate. */                                                              \
    ROW(LEMMAS, "lemmas", NQ_SUM, NULL)                                                            \
    ROW(CHECKED_LEMMAS, "checked_lemmas", NQ_SUM, NULL)                                            \
    /* Of a trace of backtracking. */                                                              \
    ROW(TRIES, "tries", NQ_SUM, NULL)                                                              \
    ROW(PLACEMENTS, "placements", NQ_SUM, NULL)                                                    \
    ROW(BACKTRACKS, "backtracks", NQ_SUM, NULL)                                                    \
    /* Of balance: with none, the identities alone have refuted the instance. */                   \
    ROW(SELECTIONS, "selections", NQ_SUM, "Selections")

#define NQ_STATISTIC_IDENTIFIER(identifier, name, kind, heading) NQ_STAT_##identifier,
typedef enum nq_statistic {
    NQ_STATISTIC_ROWS(NQ_STATISTIC_IDENTIFIER) NQ_STATISTICS
} nq_statistic;

typedef struct nq_statistic_row {
    const char *name;
    nq_statistic_kind kind;
    const char *heading; /* NULL unless `compare` records it */
} nq_statistic_row;

extern const nq_statistic_row nq_statistics[NQ_STATISTICS];

static inline bool nq_is_time(nq_statistic statistic)
{
    return nq_statistics[statistic].kind == NQ_TIME;
}
