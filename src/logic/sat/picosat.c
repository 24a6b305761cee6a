/* PicoSAT, in process.
 *
 * PicoSAT aborts when an allocation fails. So its allocator never returns a failure: it jumps
 * back out to the function here that called in. The instance is then beyond repair, and is never
 * touched again; all its memory is the arena's, so nothing leaks. */
#include "base/text.h"
#include "logic/sat/arena.h"
#include "logic/sat/solver.h"

#include <limits.h>
#include <picosat.h>
#include <setjmp.h>
#include <string.h>

/* Exported since long before 965, though not in its header. Between it and picosat_leave, calls do
 * not ask the system for the time, which takes as long as solving a small cube. */
void picosat_enter(PicoSAT *picosat);

enum {
    HEADER = 16,        /* bytes that Debian's build puts before each allocation */
    TABLES = 7,         /* that PicoSAT indexes by variable, and allocates one after another */
    READ_TO_ADD = 0x33, /* those that adding a clause reads: values, scores, lists, variables */
    CACHED_VARIABLES = 1 << 13, /* with no more, the tables stay in the cache */
    AHEAD = 24                  /* literals, which take about as long to add as memory to answer */
};

typedef struct table {
    const char *start;
    size_t stride;
} table;

typedef struct state {
    PicoSAT *picosat;
    nq_arena arena;
    jmp_buf escape;
    bool is_broken, is_searching;

    /* For prefetching alone, so that a wrong guess about the tables can only cost time. */
    table tables[TABLES];
    int table_count;
    size_t table_rows; /* 0 if it is not worth it */
} state;

/* PicoSAT asks whether to stop only every 1,024 decisions, which can take seconds on a large
 * formula. But it allocates each clause that it learns, and always minds its limit. */
static void *allocate(void *user, size_t size)
{
    state *s = user;
    if (s->is_searching && !nq_budget_check(s->arena.budget, s->arena.error))
        picosat_set_propagation_limit(s->picosat, 0);
    void *memory = size ? nq_arena_alloc(&s->arena, size) : NULL;
    if (size && !memory) {
        s->is_broken = true;
        longjmp(s->escape, 1);
    }
    return memory;
}

static void deallocate(void *user, void *memory, size_t size)
{
    if (memory)
        nq_arena_free(&((state *)user)->arena, memory, size);
}

static void *reallocate(void *user, void *memory, size_t old_size, size_t size)
{
    state *s = user;
    if (memory && size > 0 && nq_arena_is_same_size(&s->arena, old_size, size))
        return memory;
    char *moved = allocate(user, size);
    if (s->table_rows > 0 && s->table_count < TABLES)
        s->tables[s->table_count++] = (table){moved + HEADER, size / s->table_rows};
    if (moved && memory)
        memcpy(moved, memory, NQ_MIN(old_size, size));
    deallocate(user, memory, old_size);
    return moved;
}

static int should_stop(void *user)
{
    nq_sink *sink = user;
    return !nq_budget_check(sink->budget, sink->error);
}

static void configure(nq_solver *solver, state *s)
{
    enum {
        PHASE_FALSE = 0
    };
    s->picosat = picosat_minit(s, allocate, reallocate, deallocate);
    picosat_set_interrupt(s->picosat, &solver->sink, should_stop);
    picosat_set_seed(s->picosat, (unsigned)solver->setup.seed);
    picosat_enter(s->picosat);
    if (solver->setup.style == NQ_STYLE_GREEDY) {
        picosat_set_global_default_phase(s->picosat, PHASE_FALSE);
        picosat_set_plain(s->picosat, 1);
    }
    int variables = NQ_MAX((int)solver->setup.expected.variables, solver->setup.model_variables);
    if (variables > CACHED_VARIABLES && solver->setup.style == NQ_STYLE_GREEDY) {
        /* Unless it has just simplified, it begins a search by reading every clause. It agrees to
         * simplify only after an answer, and with a variable left. */
        picosat_sat(s->picosat, -1);
        picosat_adjust(s->picosat, 1);
        picosat_simplify(s->picosat);
    }
    s->table_rows = variables > CACHED_VARIABLES ? (size_t)variables + 1 : 0;
    picosat_adjust(s->picosat, variables);
    if (solver->setup.proof) /* It aborts on more clauses than are announced here. */
        picosat_set_incremental_rup_file(s->picosat, solver->setup.proof, INT_MAX, INT_MAX);
}

/* Each literal has a list of implications that doubles from one entry. Where most will reach
 * eight, starting there saves the copies, and the smaller lists that nothing would use again. */
static size_t least_allocation(nq_size expected)
{
    enum {
        ENTRIES = 8,
        DENSE = 12
    };
    return expected.literals >= DENSE * expected.variables ? HEADER + ENTRIES * sizeof(void *) : 0;
}

static bool start(nq_solver *solver)
{
    solver->state = NQ_NEW(state, 1, solver->sink.error);
    state *s = solver->state;
    if (!s)
        return false;
    nq_append(solver->version.text, sizeof solver->version.text, "%s", picosat_version());
    s->arena = (nq_arena){.budget = solver->sink.budget,
                          .error = solver->sink.error,
                          .least_size = least_allocation(solver->setup.expected)};
    if (setjmp(s->escape))
        return false;
    configure(solver, s);
    return true;
}

/* The squares of a column or a diagonal lie far apart in each table, so loading a large formula
 * would be half waiting for memory if we did not ask ahead. */
static void add_all(const state *s, const nq_lit *batch, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (s->table_rows > 0 && i + AHEAD < size && batch[i + AHEAD] != 0) {
            size_t variable = (size_t)abs(batch[i + AHEAD]);
#pragma GCC unroll 7
            for (int t = 0; t < TABLES; t++)
                if (READ_TO_ADD >> t & 1)
                    __builtin_prefetch(s->tables[t].start + s->tables[t].stride * variable);
        }
        picosat_add(s->picosat, batch[i]);
    }
}

static void add_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    state *s = ((nq_solver *)sink->user)->state;
    if (!setjmp(s->escape))
        add_all(s, batch, size);
}

static nq_verdict ask(nq_solver *solver, PicoSAT *picosat, const nq_question *question)
{
    for (size_t i = 0; i < question->assumption_count; i++)
        picosat_assume(picosat, question->assumptions[i]);
    picosat_set_propagation_limit(picosat, question->propagation_limit ? question->propagation_limit
                                                                       : UINT64_MAX);
    int answer = picosat_sat(picosat, -1);
    solver->effort.counts[NQ_DECISIONS] = picosat_decisions(picosat);
    solver->effort.counts[NQ_PROPAGATIONS] = picosat_propagations(picosat);

    for (size_t i = 0;
         question->was_used && answer == PICOSAT_UNSATISFIABLE && i < question->assumption_count;
         i++)
        question->was_used[i] = picosat_failed_assumption(picosat, question->assumptions[i]);
    if (answer != PICOSAT_SATISFIABLE)
        return answer == PICOSAT_UNSATISFIABLE ? NQ_UNSATISFIABLE : NQ_UNKNOWN;

    /* Copied now: reading it after the next clause would abort. */
    for (int variable = 1; variable <= solver->setup.model_variables; variable++)
        solver->model[variable] = (nq_truth)picosat_deref(picosat, variable);
    return NQ_SATISFIABLE;
}

static bool solve(nq_solver *solver, const nq_question *question, nq_verdict *verdict)
{
    state *s = solver->state;
    s->is_searching = true;
    if (!setjmp(s->escape))
        *verdict = ask(solver, s->picosat, question);
    s->is_searching = false;
    return nq_ok(solver->sink.error);
}

/* PicoSAT has no function for its conflicts, but prints them. That is too slow to do after every
 * question. */
static void update_effort(nq_solver *solver)
{
    const state *s = solver->state;
    char printed[2048] = "";
    FILE *stream = s->is_broken ? NULL : fmemopen(printed, sizeof printed - 1, "w");
    solver->effort.is_unknown[NQ_CONFLICTS] = true;
    if (!stream)
        return;
    picosat_set_output(s->picosat, stream);
    picosat_stats(s->picosat);
    picosat_set_output(s->picosat, stdout);
    fclose(stream);
    char *rest = printed;
    while (rest && solver->effort.is_unknown[NQ_CONFLICTS]) {
        const char *line = nq_next_field(&rest, "\n");
        nq_effort_read_line(&solver->effort, line + strspn(line, "c"));
    }
}

static void release(nq_solver *solver)
{
    nq_arena_release(&((state *)solver->state)->arena);
    free(solver->state);
}

/* Measured with version 965, and rounded down: it is used to refuse work. */
static uint64_t estimate_bytes(nq_size size)
{
    return 100 * size.variables + 10 * size.literals;
}

static void decide_first(nq_sink *sink, nq_lit variable)
{
    const nq_solver *solver = sink->user;
    state *s = solver->state;
    if (solver->setup.style == NQ_STYLE_DEFAULTS)
        return;
    if (!setjmp(s->escape))
        picosat_set_more_important_lit(s->picosat, variable);
}

static const nq_consumer consumer = {.clauses = add_clauses, .decide_first = decide_first};

const nq_backend nq_picosat = {
    .label = {"picosat", "built in"},
    .capabilities = NQ_STARTS_CHEAPLY | NQ_OBEYS_LIMIT | NQ_COUNTS_SEARCH | NQ_COUNTS_PROPAGATIONS |
                    NQ_TELLS_USED | NQ_WRITES_PROOF | NQ_HAS_STYLES,
    .consumer = &consumer,
    .start = start,
    .solve = solve,
    .update_effort = update_effort,
    .release = release,
    .estimate_bytes = estimate_bytes,
};

const char *nq_picosat_version(void)
{
    return picosat_version();
}
