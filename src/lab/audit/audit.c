#include "lab/audit/audit.h"

#include "lab/audit/diagnosis.h"
#include "lab/audit/verdict.h"

#include <inttypes.h>

/* ---- Slips in the text ---- */

static void hint_at_zero(nq_diagnosis *d)
{
    const nq_cnf_notes *notes = d->subject->job.notes;
    if (!notes->zero_line)
        return;
    nq_hint(d->findings,
            "The numbering is off by one: line %zu, column %zu uses 0 as a variable, but in DIMACS "
            "0 ends a clause, and variables start at 1. Add 1 to every variable: the square in row "
            "r and column c, both from 0, is r*N + c + 1.",
            notes->zero_line, notes->zero_column);
    d->is_explained = true;
}

static void hint_at_header(const nq_audit_job *job, nq_findings *findings)
{
    const nq_cnf_notes *notes = job->notes;
    uint64_t clauses = job->cnf->size.clauses;
    uint64_t variables = NQ_MAX(notes->largest_variable, 1);
    bool has_too_few = notes->declared.variables < notes->largest_variable;
    bool is_swapped = notes->declared.variables == clauses && notes->declared.clauses != clauses &&
                      notes->declared.clauses == variables;
    if (notes->header_line && is_swapped)
        nq_hint(findings,
                "The header on line %zu has its numbers the wrong way round: the variables come "
                "first, as in \"p cnf %" PRIu64 " %" PRIu64 "\". Most solvers refuse such a file.",
                notes->header_line, variables, clauses);
    else if (notes->header_line && (has_too_few || notes->declared.clauses != clauses))
        nq_hint(findings,
                "The header on line %zu is wrong: it declares %" PRIu64 " variables and %" PRIu64
                " clauses, but should read \"p cnf %" PRIu64 " %" PRIu64 "\".%s Most solvers "
                "refuse such a file.",
                notes->header_line, notes->declared.variables, notes->declared.clauses,
                NQ_MAX(variables, notes->declared.variables), clauses,
                notes->declared.clauses > clauses && findings->admitted.columns
                    ? " Was the file cut off?"
                    : "");
    else if (notes->is_header_late)
        nq_hint(findings, "The header, 'p cnf', must come once and before the clauses. Most "
                          "solvers refuse such a file.");
    else if (!notes->header_line && !notes->needs_no_header)
        nq_hint(findings,
                "It has no header. Most solvers need \"p cnf %" PRIu64 " %" PRIu64
                "\" before the clauses.",
                variables, clauses);
}

/* A clause may span lines. It was not meant to if the header counts the lines. */
static bool counts_lines(const nq_audit_job *job)
{
    const nq_cnf_notes *notes = job->notes;
    return notes->run_on_lines > 0 && notes->header_line &&
           notes->declared.clauses == job->cnf->size.clauses + notes->run_on_lines;
}

static void hint_at_run_on(nq_diagnosis *d)
{
    const nq_cnf_notes *notes = d->subject->job.notes;
    d->is_explained = counts_lines(&d->subject->job);
    if (d->is_explained || (notes->run_on_lines > 0 && !notes->header_line))
        nq_hint(d->findings,
                "Line %zu does not end with 0, so its clause runs on into the next (%" PRIu64
                " such line%s). Is the 0 missing?",
                notes->run_on_line, notes->run_on_lines, nq_plural(notes->run_on_lines));
}

/* ---- The diagnosis ---- */

static bool is_demand(const nq_subject *s, const nq_lit *clause)
{
    if (!nq_is_direct(s) || (nq_clause_length(clause) == 1 && s->job.instance->queens.count > 0))
        return false;
    for (; *clause; clause++)
        if (*clause < 0)
            return false;
    return true;
}

static bool load_prohibitions(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    const nq_ints *ours = &s->definitions.literals;
    bool ok = nq_propagator_init(&d->prohibitions, s->propagator.variables, s->job.error) &&
              nq_propagator_add(&d->prohibitions, ours->items, ours->count);
    for (const nq_lit *clause = s->job.cnf->literals.items; ok && clause < nq_clauses_end(s);
         clause = nq_next_clause(clause))
        ok = is_demand(s, clause) ||
             nq_propagator_add(&d->prohibitions, clause, nq_clause_length(clause) + 1);
    return ok;
}

static bool diagnose(nq_subject *subject, nq_findings *findings)
{
    nq_diagnosis d = {.subject = subject, .findings = findings};
    nq_budget_report(subject->job.budget, "looking for the cause", 0, 0);
    nq_subject_restart(subject); /* which frees the solver's memory */
    hint_at_zero(&d);
    if (!d.is_explained)
        hint_at_run_on(&d);
    bool ok = load_prohibitions(&d) && (d.is_explained || nq_diagnose_numbering(&d));
    if (ok && !d.is_explained)
        nq_diagnose_signs(&d);
    ok = ok && (d.is_explained || nq_diagnose_gaps(&d)) &&
         (!findings->lost.columns || nq_diagnose_excess(&d));
    nq_propagator_release(&d.prohibitions);
    return ok;
}

static void look_for_luck(nq_subject *subject, nq_findings *findings)
{
    if (findings->topics[NQ_TOPIC_SOUND].answer != NQ_YES ||
        findings->topics[NQ_TOPIC_PROPAGATION].answer != NQ_NO || !nq_is_direct(subject))
        return;
    nq_diagnosis d = {.subject = subject, .findings = findings};
    if (load_prohibitions(&d))
        nq_diagnose_lucky_gap(&d);
    nq_propagator_release(&d.prohibitions);
}

static void note_stop(nq_findings *findings, nq_error *error)
{
    findings->stop = error->status;
    nq_append(findings->note.text, sizeof findings->note.text, "%s", error->message);
    for (int topic = 0; topic < NQ_TOPICS; topic++)
        if (!*findings->topics[topic].summary.text)
            nq_conclude(findings, (nq_topic)topic, NQ_UNDECIDED, "the audit was cut short");
    nq_error_clear(error);
}

bool nq_run_audit(const nq_audit_job *job, nq_findings *findings)
{
    nq_subject subject;
    if (nq_subject_init(&subject, job) && nq_reach_verdict(&subject, findings, true)) {
        if (nq_has_fault(findings))
            diagnose(&subject, findings);
        else
            look_for_luck(&subject, findings);
    }
    nq_subject_release(&subject);
    if (nq_status_is_stop(job->error->status))
        note_stop(findings, job->error);

    nq_answer sound = findings->topics[NQ_TOPIC_SOUND].answer;
    findings->is_exhaustive &= sound != NQ_UNDECIDED;
    if (nq_has_fault(findings))
        nq_conclude(findings, NQ_TOPIC_COUNTS, NQ_NO, "its models are not the solutions");
    else if (sound == NQ_UNDECIDED && findings->topics[NQ_TOPIC_COUNTS].answer == NQ_YES)
        nq_conclude(findings, NQ_TOPIC_COUNTS, NQ_UNDECIDED, "that depends on its soundness");
    if (!nq_has_fault(findings) || !(job->notes->zero_line || counts_lines(job)))
        hint_at_header(job, findings);
    return nq_ok(job->error);
}
