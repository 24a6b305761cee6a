/* A trace: a search told step by step, for a person to follow.
 *
 * Two searches can tell one: plain backtracking, and DPLL on the encoder's formula. Both take the
 * rows from the top and the squares from the left, so they differ only in what they deduce. A
 * search marks squares and tells steps; a format writes each step at once, and nothing is kept. */
#pragma once

#include "base/io/writer.h"
#include "solve/run/result.h"
#include "solve/run/settings.h"

typedef struct nq_tracer nq_tracer;

/* What a square shows. */
typedef enum nq_trace_mark {
    NQ_TRACE_OPEN = '.',
    NQ_TRACE_CHOSEN = 'Q',
    NQ_TRACE_FORCED = 'F', /* a queen that the clauses call for */
    NQ_TRACE_RULED_OUT = 'x',
    NQ_TRACE_GIVEN = 'G', /* these three never change */
    NQ_TRACE_BLOCKED = '#',
    NQ_TRACE_EXCLUDED = '/'
} nq_trace_mark;

typedef enum nq_step_kind {
    NQ_TRACE_CHOICE,
    NQ_TRACE_DEDUCTION,
    NQ_TRACE_REJECTION,
    NQ_TRACE_CONFLICT,
    NQ_TRACE_RETREAT,
    NQ_TRACE_SOLUTION,
    NQ_TRACE_END
} nq_step_kind;

enum {
    NQ_TRACE_COUNTERS = 3
};

/* The step that a search is putting together. Squares are numbered row * n + column. */
typedef struct nq_trace_step {
    nq_step_kind kind;
    int depth; /* the number of choices that it rests on */
    char sentence[NQ_MESSAGE_SIZE];
    nq_writer details; /* whole lines */
    nq_ints squares;   /* that it is about */
    int cause;         /* the square that is to blame for them, or -1 */
} nq_trace_step;

typedef struct nq_trace_search {
    const char *engine, *title, *subtitle;
    nq_statistic counters[NQ_TRACE_COUNTERS];

    /* Calls the format's begin_search, and tells steps until it has none left or is to stop. */
    void (*run)(nq_tracer *tracer);
} nq_trace_search;

typedef struct nq_trace_format {
    nq_label label;
    void (*begin_search)(nq_tracer *tracer, const char *introduction);
    void (*put_step)(nq_tracer *tracer);
    void (*end_search)(nq_tracer *tracer, const char *outcome);
} nq_trace_format;

struct nq_tracer {
    /* The caller of nq_write_trace sets these. */
    const nq_instance *instance;
    const nq_settings *settings;
    uint64_t limit; /* of solutions */
    const nq_trace_format *format;
    nq_writer *writer;
    nq_budget *budget;
    nq_error *error;

    int n;
    nq_encoding encoding;
    nq_result *result;

    /* Each search has a copy of the tracer, in which these are its own. */
    const nq_trace_search *search;
    bool is_first, is_last; /* of the searches in this trace */
    char marks[NQ_MAX_TRACE_SIZE * NQ_MAX_TRACE_SIZE];
    char told_marks[NQ_MAX_TRACE_SIZE * NQ_MAX_TRACE_SIZE]; /* as of the step before */
    nq_trace_step step;
    uint64_t counters[NQ_TRACE_COUNTERS], told_counters[NQ_TRACE_COUNTERS];
    uint64_t steps, solutions;
    bool is_cut; /* by the limit on steps */
};

extern const nq_trace_search nq_traced_backtracking, nq_traced_dpll;
extern const nq_trace_format nq_trace_text, nq_trace_page;

/* Each label is the start of an nq_trace_format. */
const nq_label *nq_trace_format_label(const void *unused, size_t index);

/* Returns NULL on an error. */
nq_result *nq_write_trace(nq_tracer *tracer);

/* ---- For the searches ---- */

void nq_trace_set(nq_tracer *tracer, int square, nq_trace_mark mark);
void nq_trace_point_at(nq_tracer *tracer, int square);

/* Each ends a step, and returns false if the search is to stop. A solution is checked first. */
bool nq_trace_tell(nq_tracer *tracer, nq_step_kind kind, const char *format, ...) NQ_PRINTF(3, 4);
bool nq_trace_tell_solution(nq_tracer *tracer, const nq_board *board);

/* "row", "column" or "diagonal"; NULL if queens on the two squares would not attack each other. */
const char *nq_trace_shared_line(const nq_tracer *tracer, int a, int b);

/* "2,3" */
nq_number_text nq_trace_name(const nq_tracer *tracer, int square);
