/* The vocabulary of libnqueens. Include <nqueens/nqueens.h>, which documents the functions. */
#ifndef NQUEENS_TYPES_H
#define NQUEENS_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Limits. */
#define NQ_MAX_SIZE 100000000       /* rows of a board */
#define NQ_MAX_COUNT_SIZE 32        /* rows of an empty board whose solutions are counted */
#define NQ_MAX_VARIABLES 1073741824 /* variables of a formula: 2^30 */
#define NQ_MAX_CERTIFIED 20000      /* boards in a certificate */
#define NQ_MAX_TRACE_SIZE 64        /* rows of a board whose search is traced */
#define NQ_MAX_LEAPS 1000           /* different leaps of an instance */

/* In place of a number of queens to place. */
#define NQ_MOST_QUEENS (-1)
#define NQ_FEWEST_QUEENS (-2)

/* Did the call work? Later releases may add values. */
typedef enum nq_status {
    NQ_OK = 0,
    NQ_ERROR_USAGE = 1,       /* a bad argument, option or combination of options */
    NQ_ERROR_INPUT = 2,       /* a file, or a program's output, that makes no sense */
    NQ_ERROR_LIMIT = 3,       /* refused: past a documented limit */
    NQ_ERROR_IO = 4,          /* a read or a write failed */
    NQ_ERROR_CLOSED = 5,      /* nobody reads the output any more */
    NQ_ERROR_MEMORY = 6,      /* memory ran out */
    NQ_ERROR_TIMEOUT = 7,     /* time ran out */
    NQ_ERROR_INTERRUPTED = 8, /* nq_interrupt was called */
    NQ_ERROR_GAVE_UP = 9,     /* a solver stopped without an answer */
    NQ_ERROR_DISAGREEMENT = 10
} nq_status;

/* More about a failure than its status says. Later releases may add values. */
typedef enum nq_failure_cause {
    NQ_CAUSE_NONE = 0,
    NQ_CAUSE_MEMORY_LIMIT = 1,    /* refused, since it would not fit the option `memory` */
    NQ_CAUSE_PROGRAM_CRASHED = 2, /* a signal ended a program that the library had started */
    NQ_CAUSE_PROGRAM_MEMORY = 3,  /* such a program failed, saying that it ran out of memory */
    NQ_CAUSE_MACHINE = 4 /* a full disk, no temporary file or no process: try again later */
} nq_failure_cause;

/* What was established about an instance. The values are those of the SAT competitions. */
typedef enum nq_verdict {
    NQ_UNKNOWN = 0,
    NQ_SATISFIABLE = 10,
    NQ_UNSATISFIABLE = 20
} nq_verdict;

/* What the second opinion said. */
typedef enum nq_cross_check {
    NQ_CROSS_CHECK_SKIPPED = 0,
    NQ_CROSS_CHECK_AGREED = 1,
    NQ_CROSS_CHECK_DISAGREED = 2
} nq_cross_check;

/* Why a verdict was not cross-checked. Later releases may add values. */
typedef enum nq_skip_reason {
    NQ_NOT_SKIPPED = 0,
    NQ_SKIPPED_ON_REQUEST = 1,    /* the option `cross-check` is off */
    NQ_SKIPPED_FOR_REFERENCE = 2, /* the engine was the reference itself */
    NQ_SKIPPED_FOR_TIME = 3,      /* a second opinion would take long */
    NQ_SKIPPED_FOR_MEMORY = 4     /* or would not fit the option `memory` */
} nq_skip_reason;

/* The two families of diagonals. Each is numbered from 0 to 2n - 2. */
typedef enum nq_slope {
    NQ_FALLING = 0, /* down to the right: row - column + n - 1 */
    NQ_RISING = 1   /* up to the right: row + column */
} nq_slope;

/* What an audit establishes about an encoding of "at most B inputs are true". */
typedef enum nq_property {
    NQ_CORRECT = 0,             /* it allows any B true inputs or fewer, and never more */
    NQ_PROPAGATING = 1,         /* B true inputs make unit propagation set the others false */
    NQ_COUNT_PRESERVING = 2,    /* each allowed choice of inputs has exactly one model */
    NQ_PROPAGATION_COMPLETE = 3 /* unit propagation finds all that follows from any literals */
} nq_property;

/* What an audit asks of a whole formula. Later releases may add values. */
typedef enum nq_topic {
    NQ_TOPIC_SOUND = 0,       /* no model is a non-solution */
    NQ_TOPIC_COMPLETE = 1,    /* no solution is lost */
    NQ_TOPIC_COUNTS = 2,      /* it has exactly one model for each solution */
    NQ_TOPIC_PROPAGATION = 3, /* a queen's attacks follow by unit propagation */
    NQ_TOPIC_REDUNDANT = 4    /* some clauses can go; undecided without the option `redundant` */
} nq_topic;

typedef enum nq_answer {
    NQ_UNDECIDED = 0,
    NQ_YES = 1,
    NQ_NO = 2
} nq_answer;

/* A literal as in DIMACS: variable v is v, and its negation is -v. */
typedef int32_t nq_lit;

typedef struct nq_context nq_context;
typedef struct nq_instance nq_instance;
typedef struct nq_board nq_board;
typedef struct nq_result nq_result;
typedef struct nq_job_list nq_job_list;
typedef struct nq_formula nq_formula;
typedef struct nq_audit nq_audit;
typedef struct nq_findings nq_findings;
typedef struct nq_sink nq_sink;
typedef struct nq_input nq_input;
typedef struct nq_output nq_output;
typedef struct nq_printer nq_printer;

/* Callbacks. What they are shown lives only during the call; returning false stops the work. */
typedef bool (*nq_board_fn)(void *user, const nq_board *board);
typedef bool (*nq_instance_fn)(void *user, nq_instance *instance); /* which it may change */
typedef bool (*nq_clause_fn)(void *user, const nq_lit *literals, size_t count);

/* `done` of `total` steps of `phase` are finished; `total` is 0 where it is not known. */
typedef void (*nq_progress_fn)(void *user, const char *phase, uint64_t done, uint64_t total);

typedef enum nq_log_level {
    NQ_LOG_DETAIL, /* what the library chose, and why */
    NQ_LOG_WARNING /* something is amiss, and the work goes on */
} nq_log_level;

/* The text is one printable line, without its end. */
typedef void (*nq_log_fn)(void *user, nq_log_level level, const char *text);

/* Writes to `sink` clauses that let at most one of `inputs` be true. With `count_preserving`,
 * the inputs must determine every auxiliary variable. */
typedef void (*nq_amo_fn)(void *user, nq_sink *sink, const nq_lit *inputs, size_t count,
                          bool count_preserving);

/* The same for at most `bound` of them. The bound is at least 1, and less than `count`. */
typedef void (*nq_cardinality_fn)(void *user, nq_sink *sink, const nq_lit *inputs, size_t count,
                                  size_t bound, bool count_preserving);

/* Writes to `sink` a whole formula for the instance. The sink already has the board's variables,
 * numbered as the option `map` says. */
typedef void (*nq_encoder_fn)(void *user, nq_sink *sink, const nq_instance *instance);

#endif
