#include "lab/audit/completeness.h"

#include "base/random.h"
#include "lab/audit/solutions.h"
#include "lab/audit/tuning.h"
#include "solve/run/classes.h"

#include <inttypes.h>

typedef struct trial {
    nq_subject *subject;
    nq_findings *findings;
    nq_trials *tally;
    bool is_fundamental;
    nq_classes classes;
    nq_collection found;
    bool is_proved;       /* that it keeps every solution, with no need to try them */
    nq_lit free_variable; /* which takes both values with the same board; or 0 */
    bool keeps_several_of_a_class;
} trial;

/* The true literals go first, as they imply most of the others. */
static bool is_kept(trial *t, const int *columns)
{
    nq_subject *s = t->subject;
    nq_propagator *p = &s->oracle.propagator;
    int slots = nq_layout_slots(s->job.layout);
    bool fits = !p->refuted && nq_take_solution(s, columns);
    for (int i = 0; fits && i < slots; i++)
        fits = s->board[i] < 0 || nq_propagator_assume(p, s->board[i]);
    for (int i = 0; fits && i < slots; i++)
        fits = nq_propagator_value(p, s->board[i]) > 0 || nq_propagator_assume(p, s->board[i]);
    fits = fits && nq_oracle_has_model(&s->oracle);
    if (fits && !t->free_variable)
        t->free_variable = nq_oracle_free_variable(&s->oracle);
    nq_propagator_undo(p, s->oracle.units);
    return fits;
}

static bool keep_as_lost(const trial *t, const int *columns)
{
    nq_board *lost = &t->findings->lost;
    int n = t->subject->conditions.n;
    if (lost->columns && nq_compare_columns(lost->columns, columns, n) <= 0)
        return true;
    if (!lost->columns && !nq_board_init(lost, n, t->subject->job.error))
        return false;
    memcpy(lost->columns, columns, (size_t)n * sizeof *columns);
    return true;
}

/* Tries a solution and all its images. */
static bool try_class(trial *t, const int *columns)
{
    int size = nq_classes_orbit(&t->classes, columns).size;
    int kept = 0;
    for (int i = 0; i < size; i++) {
        const int *image = nq_classes_image(&t->classes, columns, i);
        bool is_lost = !is_kept(t, image);
        if (!nq_subject_goes_on(t->subject) ||
            (is_lost && !t->is_fundamental && !keep_as_lost(t, image)))
            return false;
        kept += !is_lost;
    }
    t->tally->solutions += (uint64_t)size;
    t->tally->kept += (uint64_t)kept;
    t->tally->classes++;
    t->tally->kept_classes += kept > 0;
    t->keeps_several_of_a_class |= kept > 1;
    return kept > 0 || keep_as_lost(t, columns);
}

/* Returns false if there are too many. */
static bool try_all(trial *t, nq_solutions_wanted wanted)
{
    const nq_audit_job *job = &t->subject->job;
    if (!nq_fetch_solutions(job, wanted, &t->found))
        return false;
    *t->tally = (nq_trials){0};
    for (size_t i = 0; i < t->found.count && nq_ok(job->error); i++) {
        if (i % 256 == 0)
            nq_budget_report(job->budget, "trying the solutions", i, t->found.count);
        if (nq_classes_admit(&t->classes, nq_collection_at(&t->found, i)))
            try_class(t, nq_collection_at(&t->found, i));
    }
    t->tally->is_of_all = nq_ok(job->error);
    return t->tally->is_of_all;
}

/* Solutions of one search are much alike, so each comes from a search of its own. */
static void try_sample(trial *t, uint64_t size)
{
    const nq_audit_job *job = &t->subject->job;
    nq_random seeds = {job->settings->run.seed};
    nq_collection seen = nq_collection_empty(job->instance->n, job->budget);
    *t->tally = (nq_trials){0};
    for (uint64_t i = 0; i < size && t->tally->solutions < size && nq_ok(job->error); i++) {
        nq_budget_report(job->budget, "trying a sample", t->tally->solutions, size);
        nq_fetch_solutions(job, (nq_solutions_wanted){1, .seed = nq_random_next(&seeds)},
                           &t->found);
        if (t->found.count == 0) {
            t->tally->is_of_all = nq_ok(job->error);
            break;
        }
        const int *columns = nq_collection_at(&t->found, 0);
        bool is_new = false;
        if (nq_collection_add_new(&seen, nq_classes_first(&t->classes, columns), &is_new,
                                  job->error) &&
            is_new)
            try_class(t, columns);
    }
    nq_collection_release(&seen);
}

/* Returns whether no solution fits any. One that does may only be choosing among its images. */
static bool dispel(trial *t, const nq_ints *doubts)
{
    const nq_audit_job *job = &t->subject->job;
    nq_solutions_wanted one = {1, .seed = job->settings->run.seed};
    nq_budget_report(job->budget, "looking for a solution that it loses", 0, 0);
    for (size_t at = 0; at < doubts->count && nq_ok(job->error) && !t->findings->lost.columns &&
                        t->tally->classes < MOST_DOUBTS;
         at += nq_clause_length(one.doubt) + 1) {
        one.doubt = doubts->items + at;
        nq_fetch_solutions(job, one, &t->found);
        if (t->found.count > 0)
            try_class(t, nq_collection_at(&t->found, 0));
    }
    return t->tally->classes == 0 && nq_ok(job->error);
}

static void try_enough(trial *t, const nq_doubts *doubts)
{
    const nq_audit_job *job = &t->subject->job;
    uint64_t squares = (uint64_t)t->subject->conditions.squares;
    nq_solutions_wanted few = {NQ_MAX(SQUARES_TO_TRY / squares, LEAST_SAMPLE),
                               .seed = job->settings->run.seed};
    bool is_small = job->instance->n <= LARGEST_TO_LIST;
    if (is_small && try_all(t, (nq_solutions_wanted){MOST_LISTED, .by_reference = true}))
        return;
    t->is_proved = dispel(t, &doubts->squares) && doubts->are_all;

    /* What is left then is whether a solution has several models, which the first mostly shows. */
    if (t->is_proved && doubts->has_free_variable)
        try_sample(t, 1);
    if (t->is_proved && (!doubts->has_free_variable || t->free_variable))
        return;
    if (is_small || nq_instance_is_plain(job->instance) || !try_all(t, few))
        try_sample(t, NQ_MIN(few.most, LARGEST_SAMPLE));
}

/* ---- Conclusions ---- */

static void conclude_on_completeness(const trial *t)
{
    nq_findings *f = t->findings;
    const nq_topic topic = NQ_TOPIC_COMPLETE;
    uint64_t all = t->is_fundamental ? t->tally->classes : t->tally->solutions;
    uint64_t kept = t->is_fundamental ? t->tally->kept_classes : t->tally->kept;
    const char *what = t->is_fundamental ? "symmetry classes" : "solutions";
    const char *member = t->is_fundamental ? "a member of " : "";
    if (t->tally->is_of_all && all == 0)
        nq_conclude(f, topic, NQ_YES, "there is no solution to lose");
    else if (t->tally->is_of_all && all == 1)
        nq_conclude(f, topic, kept ? NQ_YES : NQ_NO, "it %s the only %s", kept ? "keeps" : "loses",
                    t->is_fundamental ? "symmetry class" : "solution");
    else if (t->tally->is_of_all && kept == all)
        nq_conclude(f, topic, NQ_YES, "it keeps %sall %" PRIu64 " %s", member, all, what);
    else if (t->tally->is_of_all && kept == 0)
        nq_conclude(f, topic, NQ_NO, "it loses all %" PRIu64 " %s", all, what);
    else if (t->tally->is_of_all)
        nq_conclude(f, topic, NQ_NO,
                    "it keeps %s%" PRIu64 " of the %" PRIu64 " %s, and loses %" PRIu64, member,
                    kept, all, what, all - kept);
    else if (kept < all)
        nq_conclude(f, topic, NQ_NO, "it loses %s; of a sample of %" PRIu64 " it keeps %" PRIu64,
                    what, all, kept);
    else if (f->lost.columns)
        nq_conclude(f, topic, NQ_NO, "it loses at least one solution");
    else if (t->is_proved)
        nq_conclude(f, topic, NQ_YES, "no solution breaks any %sof its clauses",
                    t->subject->has_auxiliaries ? "group " : "");
    else if (nq_ok(t->subject->job.error))
        nq_conclude(f, topic, NQ_UNDECIDED,
                    "it keeps a sample of %" PRIu64 " %s, but there are too many to try them all",
                    all, what);
}

/* A variable that is declared or skipped, and that no clause and no square has; or 0. */
static uint64_t find_idle_variable(const nq_subject *s)
{
    for (int variable = 1; variable <= s->variables; variable++)
        if (!s->occurs[variable] && s->slots[variable] == NQ_NOWHERE)
            return (uint64_t)variable;
    return s->job.cnf->size.variables > (uint64_t)s->variables ? (uint64_t)s->variables + 1 : 0;
}

static void conclude_on_counts(const trial *t, bool is_exact)
{
    nq_findings *f = t->findings;
    bool has_models = !t->tally->is_of_all || t->tally->kept > 0;
    uint64_t idle = has_models ? find_idle_variable(t->subject) : 0;
    if (idle)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO,
                    "variable %" PRIu64 " is in no clause, so it can be true or false", idle);
    else if (t->free_variable)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO,
                    "a solution has several models: variable %d can be true or false",
                    t->free_variable);
    else if (t->is_fundamental && t->keeps_several_of_a_class)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO, "it keeps several members of a class");
    else if (t->is_fundamental && t->is_proved && t->tally->classes == 0 && has_models &&
             t->classes.group != NQ_TRIVIAL_GROUP)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO, "it keeps every member of each class");
    else
        nq_conclude(f, NQ_TOPIC_COUNTS, is_exact ? NQ_YES : NQ_UNDECIDED, "each %s %shas one model",
                    t->is_fundamental ? "class" : "solution", is_exact ? "" : "of the sample ");
}

bool nq_examine_completeness(nq_subject *subject, const nq_doubts *doubts, nq_findings *findings)
{
    const nq_audit_job *job = &subject->job;
    trial t = {subject, findings, &findings->tally, job->settings->run.fundamental,
               .found = nq_collection_empty(job->instance->n, job->budget)};
    nq_group group = NQ_TRIVIAL_GROUP;
    if (nq_instance_group(job->instance, &group, job->error) &&
        nq_classes_init(&t.classes, job->instance->n, group, job->error))
        try_enough(&t, doubts);
    conclude_on_completeness(&t);
    if (nq_ok(job->error))
        conclude_on_counts(&t, t.tally->is_of_all || (t.is_proved && !doubts->has_free_variable));
    findings->is_exhaustive =
        t.tally->is_of_all || t.is_proved || (findings->lost.columns && doubts->are_all);
    findings->solutions_text = nq_format_count(t.tally->solutions);
    findings->kept_text = nq_format_count(t.tally->kept);
    nq_classes_release(&t.classes);
    nq_collection_release(&t.found);
    return nq_ok(job->error);
}
