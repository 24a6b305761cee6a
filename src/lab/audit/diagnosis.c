#include "lab/audit/diagnosis.h"

#include <inttypes.h>

/* ---- Slips in the text ---- */

static bool hint_at_zero(nq_diagnosis *d)
{
    const nq_cnf_notes *notes = d->subject->job.notes;
    return notes->zero_line &&
           nq_hint(d->findings,
                   "The numbering is off by one: line %zu, column %zu uses 0 as a variable, but in "
                   "DIMACS 0 ends a clause, and variables start at 1. Add 1 to every variable: the "
                   "square in row r and column c, both from 0, is r*N + c + 1.",
                   notes->zero_line, notes->zero_column);
}

/* A clause may span lines. It was surely not meant to if the header counts the lines. */
static bool hint_at_run_on(nq_diagnosis *d)
{
    const nq_cnf_notes *notes = d->subject->job.notes;
    bool is_sure =
        notes->run_on_lines > 0 &&
        notes->declared.clauses == d->subject->job.cnf->size.clauses + notes->run_on_lines;
    if (is_sure || (notes->run_on_lines > 0 && !notes->header_line))
        nq_hint(d->findings,
                "Line %zu does not end with 0, so its clause runs on into the next (%" PRIu64
                " such line%s). Is the 0 missing?",
                notes->run_on_line, notes->run_on_lines, nq_plural(notes->run_on_lines));
    return is_sure;
}

static bool hint_at_prompt(nq_diagnosis *d)
{
    size_t line = d->subject->job.notes->prompt_line;
    return line && nq_hint(d->findings,
                           "Line %zu has words before the header, such as a prompt for the size. "
                           "Solvers refuse such a file: print a prompt on standard error.",
                           line);
}

static bool hint_at_header(nq_diagnosis *d)
{
    const nq_cnf_notes *notes = d->subject->job.notes;
    nq_size declared = notes->declared;
    uint64_t clauses = d->subject->job.cnf->size.clauses;
    uint64_t variables = NQ_MAX(notes->largest_variable, 1);
    if (!notes->header_line)
        return !notes->needs_no_header &&
               nq_hint(d->findings,
                       "It has no header. Most solvers need \"p cnf %" PRIu64 " %" PRIu64
                       "\" before the clauses.",
                       variables, clauses);
    if (declared.variables == clauses && declared.clauses == variables && variables != clauses)
        return nq_hint(d->findings,
                       "The header on line %zu has its numbers the wrong way round: the variables "
                       "come first, as in \"p cnf %" PRIu64 " %" PRIu64
                       "\". Most solvers refuse such a file.",
                       notes->header_line, variables, clauses);
    if (declared.variables < notes->largest_variable || declared.clauses != clauses)
        return nq_hint(d->findings,
                       "The header on line %zu is wrong: it declares %" PRIu64
                       " variables and %" PRIu64 " clauses, but should read \"p cnf %" PRIu64
                       " %" PRIu64 "\".%s Most solvers refuse such a file.",
                       notes->header_line, declared.variables, declared.clauses,
                       NQ_MAX(variables, declared.variables), clauses,
                       declared.clauses > clauses && d->findings->admitted.columns
                           ? " Was the file cut off?"
                           : "");
    return notes->is_header_late &&
           nq_hint(d->findings, "The header, 'p cnf', must come once and before the clauses. Most "
                                "solvers refuse such a file.");
}

/* ---- The table ---- */

/* What may want explaining. */
enum {
    TEXT = 1 << 0,
    FAULT = 1 << 1,
    MAPPED_FAULT = 1 << 2, /* where each square of the board has a variable */
    LOST_BOARD = 1 << 3,   /* there is one to show */
    LOSS = 1 << 4,         /* also of solutions that --fundamental lets go */
    LUCK = 1 << 5,         /* it is sound, though a queen does not rule out all that she attacks */
    CLAUSES = FAULT | MAPPED_FAULT | LOSS | LUCK
};

/* A row is tried while something that it is about is open. A slip that is found closes what it
 * explains, since more words on that would mislead. So symmetry is the last resort. */
static const struct {
    nq_slip_fn *find;
    unsigned about, explains;
} slips[] = {
    {hint_at_zero, FAULT, CLAUSES | TEXT},
    {hint_at_run_on, FAULT, CLAUSES | TEXT},
    {nq_load_prohibitions, CLAUSES, 0},
    {nq_quote_blame, LOST_BOARD, 0},
    {nq_hint_at_numbering, MAPPED_FAULT, CLAUSES},
    {nq_hint_at_plus, MAPPED_FAULT, LOSS},
    {nq_hint_at_overlap, LOSS, LOSS | MAPPED_FAULT},
    {nq_hint_at_unused_squares, MAPPED_FAULT, CLAUSES},
    {nq_hint_at_long_clause, FAULT, 0},
    {nq_describe_excess, LOSS, 0},
    {nq_describe_gaps, FAULT, 0},
    {nq_hint_at_lucky_gap, LUCK, 0},
    {nq_hint_at_pattern, LOSS, LOSS},
    {nq_hint_at_demand, LOSS, LOSS},
    {nq_hint_at_sharing, LOSS, LOSS},
    {nq_hint_at_symmetry, LOSS, LOSS},
    {hint_at_prompt, TEXT, 0},
    {hint_at_header, TEXT, 0},
};

void nq_diagnose(nq_subject *subject, nq_findings *findings)
{
    nq_diagnosis d = {.subject = subject, .findings = findings};
    unsigned open = TEXT;
    if (nq_has_fault(findings))
        open |=
            nq_is_direct(subject) && !subject->job.layout->squares ? FAULT | MAPPED_FAULT : FAULT;
    else if (nq_is_direct(subject) && findings->topics[NQ_TOPIC_PROPAGATION].answer == NQ_NO)
        open |= LUCK;
    if (findings->lost.columns)
        open |= LOST_BOARD | LOSS;
    else if (findings->tally.kept < findings->tally.solutions)
        open |= LOSS;

    nq_budget_report(subject->job.budget, "looking for the cause", 0, 0);
    nq_oracle_restart(&subject->oracle); /* which frees the solver's memory */
    for (size_t i = 0; i < NQ_LENGTH(slips) && nq_ok(subject->job.error); i++)
        if (open & slips[i].about && slips[i].find(&d))
            open &= ~slips[i].explains;
    nq_propagator_release(&d.prohibitions);
    free(d.blame.clauses.items);
}
