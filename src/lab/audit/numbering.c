/* A formula that is read with the wrong numbering shows faults everywhere, none of which its author
 * would recognise. So the usual numberings are tried: under the right one, what a queen rules out
 * is what she attacks. */
#include "lab/audit/completeness.h"
#include "lab/audit/diagnosis.h"
#include "lab/audit/soundness.h"

#include <inttypes.h>

enum {
    MOST_PROBED_SQUARES = 160,
    PROBED_PAIRS = 200000,
    LARGEST_TINY = 3 /* on such a board, many numberings fit equally well */
};

typedef struct steps {
    int64_t first, row, column;
} steps;

/* How far a numbering is from the clauses, in pairs of squares. */
typedef struct misfit {
    uint64_t excess, missing, matching;
} misfit;

typedef struct search {
    nq_diagnosis *diagnosis;
    nq_lit *variables; /* by square, under the numbering being tried */
    nq_group group;
    steps best;
    misfit best_fit;
} search;

static bool is_ruled_out(const search *s, int square)
{
    nq_lit variable = s->variables[square];
    return variable <= s->diagnosis->subject->variables &&
           nq_propagator_value(&s->diagnosis->prohibitions, variable) < 0;
}

static void probe(const search *s, int square, misfit *m)
{
    const nq_subject *subject = s->diagnosis->subject;
    const nq_conditions *conditions = &subject->conditions;
    nq_propagator *propagator = &s->diagnosis->prohibitions;
    size_t assigned = propagator->assigned;
    bool can_stand = s->variables[square] > subject->variables ||
                     nq_propagator_assume(propagator, s->variables[square]);
    m->excess += !can_stand;
    for (int other = 0; can_stand && other < conditions->squares; other++) {
        bool should_be =
            !conditions->is_open[other] || nq_attack_each_other(conditions, square, other);
        m->excess += is_ruled_out(s, other) && !should_be;
        m->missing += should_be && !is_ruled_out(s, other);
        m->matching += should_be && is_ruled_out(s, other);
    }
    nq_propagator_undo(propagator, assigned);
}

/* Probes squares that are spread over the board. */
static misfit measure(const search *s, bool stops_at_excess)
{
    const nq_conditions *conditions = &s->diagnosis->subject->conditions;
    int64_t probes = NQ_MIN(MOST_PROBED_SQUARES, PROBED_PAIRS / conditions->squares + 4);
    probes = NQ_MIN(probes, conditions->squares);
    misfit m = {0, 0, 0};
    for (int64_t i = 0; i < probes && !(stops_at_excess && m.excess > 0); i++) {
        int square = (int)(i * (conditions->squares - 1) / NQ_MAX(probes - 1, 1));
        if (conditions->is_open[square])
            probe(s, square, &m);
    }
    return m;
}

static int64_t variable_at(steps numbering, nq_square square)
{
    return numbering.first + square.row * numbering.row + square.column * numbering.column;
}

/* The same numbers on a board that is turned or mirrored. */
static steps turned(steps numbering, int n, int symmetry)
{
    int64_t first = variable_at(numbering, nq_map_square(n, symmetry, (nq_square){0, 0}));
    return (steps){first,
                   variable_at(numbering, nq_map_square(n, symmetry, (nq_square){1, 0})) - first,
                   variable_at(numbering, nq_map_square(n, symmetry, (nq_square){0, 1})) - first};
}

static void try_steps(search *s, steps numbering)
{
    const nq_conditions *conditions = &s->diagnosis->subject->conditions;
    int n = conditions->n;
    if (numbering.first < 1 || numbering.row < n ||
        variable_at(numbering, (nq_square){n - 1, n - 1}) > NQ_MAX_VARIABLES)
        return;
    for (int symmetry = 0; symmetry < (s->group == NQ_FULL_GROUP ? 1 : NQ_SYMMETRIES); symmetry++) {
        steps candidate = turned(numbering, n, symmetry);
        for (int square = 0; square < conditions->squares; square++)
            s->variables[square] = (nq_lit)variable_at(candidate, nq_square_of(conditions, square));
        misfit m = measure(s, true);
        if (m.excess == 0 && m.missing < s->best_fit.missing) {
            s->best = candidate;
            s->best_fit = m;
        }
    }
}

static void try_usual_steps(search *s)
{
    const nq_subject *subject = s->diagnosis->subject;
    int64_t n = subject->conditions.n;
    int64_t smallest = 1;
    while (smallest < subject->variables && !subject->occurs[smallest])
        smallest++;
    const int64_t row_steps[] = {n, n + 1, n + 2, 10, 100, 1000, 16, 32, 64, 2 * n};
    for (size_t i = 0; i < NQ_LENGTH(row_steps) && nq_subject_goes_on(subject); i++) {
        int64_t step = row_steps[i];
        const int64_t firsts[] = {smallest, 1,        2,
                                  step + 1, step + 2, subject->variables - (n - 1) * (step + 1)};
        for (size_t j = 0; j < NQ_LENGTH(firsts); j++)
            try_steps(s, (steps){firsts[j], step, 1});
    }
}

static bool is_right_under(const nq_subject *subject, steps numbering)
{
    nq_audit_job job = subject->job;
    nq_map map = nq_map_of_steps(numbering.first, numbering.row, numbering.column);
    nq_layout layout = {0};
    nq_subject renumbered = {0};
    nq_doubts doubts = {0};
    nq_findings *findings = NQ_NEW(nq_findings, 1, job.error);
    job.layout = &layout;
    bool ok = findings &&
              nq_layout_of_map(&layout, subject->conditions.n, &map, job.budget, job.error) &&
              nq_subject_init(&renumbered, &job) &&
              nq_examine_soundness(&renumbered, findings, NQ_TO_FIRST_FAULT) &&
              !nq_has_fault(findings) && nq_list_doubts(&renumbered, &doubts) &&
              nq_examine_completeness(&renumbered, &doubts, findings) && !nq_has_fault(findings);
    free(doubts.squares.items);
    nq_subject_release(&renumbered);
    nq_findings_delete(findings);
    nq_layout_release(&layout);
    return ok;
}

static nq_paragraph describe(steps numbering, int n)
{
    nq_paragraph p = {""};
    bool has_usual_steps = numbering.row == n && numbering.column == 1;
    const char *how = numbering.first == 2 && has_usual_steps ? "off by one" : "not as assumed";
    nq_append(p.text, sizeof p.text, "The numbering is %s: ", how);
    if (numbering.row == 1 && numbering.column >= n && n > 1)
        nq_append(p.text, sizeof p.text, "it goes down the columns, not along the rows");
    else if (numbering.row < 0 || numbering.column != 1)
        nq_append(p.text, sizeof p.text, "it sees the board turned or mirrored");
    else if (numbering.row != n)
        nq_append(p.text, sizeof p.text, "its step from row to row is %" PRId64 ", not %d",
                  numbering.row, n);
    else if (numbering.first == 1)
        nq_append(p.text, sizeof p.text, "it is the usual one, row by row from 1");
    if (numbering.first != 1)
        nq_append(p.text, sizeof p.text, "%sthe first square is variable %" PRId64 ", not 1",
                  has_usual_steps ? "" : ", and ", numbering.first);
    return p;
}

static bool hint_at_steps(const search *s, bool is_right)
{
    int n = s->diagnosis->subject->conditions.n;
    steps best = s->best;
    nq_paragraph other_size = {""};
    if (!is_right && best.first == 1 && best.column == 1 && best.row > n &&
        best.row * best.row <= s->diagnosis->subject->variables)
        nq_append(other_size.text, sizeof other_size.text, " Or is it a formula for N=%" PRId64 "?",
                  best.row);
    return nq_hint(s->diagnosis->findings,
                   "%s. %s --map %" PRId64 ":%" PRId64 ":%" PRId64
                   "%s Give that, or number the square in row r and column c, both from 0, as "
                   "r*N + c + 1.%s",
                   describe(best, n).text, is_right ? "No fault shows with" : "Its clauses fit",
                   best.first, best.row, best.column,
                   is_right ? "." : " better, though it has other faults too.", other_size.text);
}

bool nq_hint_at_unused_squares(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    int unused = 0;
    int first = 0;
    for (int square = s->conditions.squares; square-- > 0;) {
        if (s->queens[square] > 0 && !s->occurs[s->queens[square]]) {
            unused++;
            first = square;
        }
    }
    if (unused == 0 || s->job.cnf->size.clauses == 0)
        return false;
    int side = 0;
    while ((uint64_t)side * (uint64_t)side < s->job.notes->largest_variable)
        side++;
    if ((uint64_t)side * (uint64_t)side == s->job.notes->largest_variable && side < s->conditions.n)
        nq_hint(d->findings,
                "Its largest variable is %d, but N=%d has %d squares. Is it a formula for N=%d, "
                "or are the loops too short?",
                side * side, s->conditions.n, s->conditions.squares, side);
    else if (s->job.notes->largest_variable ==
             (uint64_t)s->conditions.squares - (uint64_t)s->conditions.n + 1)
        nq_hint(d->findings,
                "The numbering's step from row to row is %d, not %d, so the last square of a row "
                "and the first of the next share a variable. The square in row r and column c, "
                "both from 0, should be r*N + c + 1.",
                s->conditions.n - 1, s->conditions.n);
    else
        nq_hint(d->findings,
                "No clause mentions %d square%s, such as %s (variable %d). Do two squares share a "
                "number? The square in row r and column c, both from 0, should be r*N + c + 1, "
                "unless --map says otherwise.",
                unused, nq_plural((uint64_t)unused), nq_name_square(&s->conditions, first).text,
                s->queens[first]);
    return d->findings->admitted.columns && d->findings->lost.columns;
}

bool nq_hint_at_numbering(nq_diagnosis *diagnosis)
{
    const nq_subject *subject = diagnosis->subject;
    nq_error *error = subject->job.error;
    search s = {diagnosis, .variables = subject->queens, .best_fit.missing = UINT64_MAX};
    misfit assumed = measure(&s, false);
    if (assumed.excess == 0)
        s.best_fit.missing = assumed.missing + (subject->conditions.n <= LARGEST_TINY ? 1 : 0);
    s.variables = NQ_NEW(nq_lit, subject->conditions.squares, error);
    if (s.variables && nq_instance_group(subject->job.instance, &s.group, error))
        try_usual_steps(&s);
    free(s.variables);

    bool fits_better =
        s.best_fit.matching > assumed.matching && s.best_fit.missing < 2 * s.best_fit.matching;
    if (s.best.first == 0 || (!fits_better && subject->conditions.n > LARGEST_TINY))
        return false;
    bool is_right = is_right_under(subject, s.best);
    return nq_ok(error) && (is_right || fits_better) && hint_at_steps(&s, is_right);
}
