#include "lab/audit/completeness.h"

#include "base/random.h"
#include "lab/audit/doubts.h"
#include "lab/audit/extension.h"
#include "lab/audit/solutions.h"
#include "solve/run/classes.h"

#include <inttypes.h>

enum {
    LARGEST_TO_LIST = 12,
    MOST_LISTED = 500000,
    SQUARES_TO_TRY = 2000000, /* on a larger board, summed over the solutions that are tried */
    LARGEST_SAMPLE = 1000,
    LEAST_SAMPLE = 16
};

typedef struct trial {
    nq_subject *subject;
    nq_findings *findings;
    bool is_fundamental;
    nq_extender extender;
    nq_classes classes;
    nq_trials tally;
    bool keeps_several_of_a_class;
    bool has_broken_clause;
} trial;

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
        bool is_kept = false;
        if (!nq_extend(&t->extender, image, &is_kept) ||
            (!is_kept && !t->is_fundamental && !keep_as_lost(t, image)))
            return false;
        kept += is_kept;
    }
    t->tally.solutions += (uint64_t)size;
    t->tally.kept += (uint64_t)kept;
    t->tally.classes++;
    t->tally.kept_classes += kept > 0;
    t->keeps_several_of_a_class |= kept > 1;
    return kept > 0 || keep_as_lost(t, columns);
}

static uint64_t solutions_to_try(const trial *t)
{
    return NQ_MAX(SQUARES_TO_TRY / (uint64_t)t->subject->conditions.squares, LEAST_SAMPLE);
}

/* Does nothing if there are too many. */
static bool try_all(trial *t)
{
    const nq_audit_job *job = &t->subject->job;
    int n = job->instance->n;
    bool is_small = n <= LARGEST_TO_LIST;
    if (!is_small && nq_instance_is_plain(job->instance))
        return true;

    nq_solutions_wanted wanted = {job->instance, is_small ? MOST_LISTED : solutions_to_try(t),
                                  job->settings->run.seed, is_small};
    nq_collection all = nq_collection_empty(n, job->budget);
    bool are_all = false;
    bool ok = nq_fetch_solutions(job, wanted, &all, &are_all);
    if (are_all)
        t->tally = (nq_trials){0};
    for (size_t i = 0; ok && are_all && i < all.count; i++) {
        if (i % 256 == 0)
            nq_budget_report(job->budget, "trying the solutions", i, all.count);
        if (nq_classes_admit(&t->classes, nq_collection_at(&all, i)))
            ok = try_class(t, nq_collection_at(&all, i));
    }
    t->tally.is_of_all = ok && are_all;
    nq_collection_release(&all);
    return ok;
}

/* Solutions of one search are much alike, so each comes from a search of its own. */
static bool try_sample(trial *t)
{
    const nq_audit_job *job = &t->subject->job;
    uint64_t size = NQ_MIN(solutions_to_try(t), LARGEST_SAMPLE);
    nq_random seeds = {job->settings->run.seed};
    nq_collection seen = nq_collection_empty(job->instance->n, job->budget);
    bool ok = true;
    t->tally = (nq_trials){0};
    for (uint64_t i = 0; ok && i < size && t->tally.solutions < size; i++) {
        nq_solutions_wanted one = {job->instance, 1, nq_random_next(&seeds), false};
        nq_collection found = nq_collection_empty(job->instance->n, job->budget);
        bool is_all = false;
        bool is_new = false;
        nq_budget_report(job->budget, "trying a sample", t->tally.solutions, size);
        ok =
            nq_fetch_solutions(job, one, &found, &is_all) && found.count > 0 &&
            nq_collection_add_new(&seen, nq_classes_first(&t->classes, nq_collection_at(&found, 0)),
                                  &is_new, job->error) &&
            (!is_new || try_class(t, nq_collection_at(&found, 0)));
        nq_collection_release(&found);
    }
    nq_collection_release(&seen);
    return nq_ok(job->error);
}

/* An nq_suspect_fn. A clause that a solution breaks may only be choosing among its images. */
static bool try_suspect(void *user, const int *columns)
{
    enum {
        MOST_SUSPECTS = 64
    };
    trial *t = user;
    t->has_broken_clause = true;
    return try_class(t, columns) && !t->findings->lost.columns && t->tally.classes < MOST_SUSPECTS;
}

/* Sets *is_exact unless a solution that was not tried might be lost. */
static bool try_enough(trial *t, bool *is_exact)
{
    nq_subject *s = t->subject;
    bool lists_first = s->conditions.n <= LARGEST_TO_LIST || s->has_auxiliaries;
    *is_exact = true;
    if (lists_first && (!try_all(t) || t->tally.is_of_all))
        return nq_ok(s->job.error);

    nq_budget_report(s->job.budget, "asking each clause", 0, 0);
    if (!nq_doubt_clauses(s, try_suspect, t) || (!s->has_auxiliaries && !t->has_broken_clause))
        return nq_ok(s->job.error);
    if (!lists_first && (!try_all(t) || t->tally.is_of_all))
        return nq_ok(s->job.error);

    *is_exact = false;
    return (t->findings->lost.columns || nq_doubt_propagation(s, try_suspect, t)) && try_sample(t);
}

/* ---- Conclusions ---- */

static void conclude_on_all(const trial *t)
{
    nq_findings *f = t->findings;
    nq_answer answer = f->lost.columns ? NQ_NO : NQ_YES;
    uint64_t all = t->is_fundamental ? t->tally.classes : t->tally.solutions;
    uint64_t kept = t->is_fundamental ? t->tally.kept_classes : t->tally.kept;
    const char *what = t->is_fundamental ? "symmetry classes" : "solutions";
    const char *member = t->is_fundamental ? "a member of " : "";
    if (all == 0)
        nq_conclude(f, NQ_TOPIC_COMPLETE, answer, "there is no solution to lose");
    else if (all == 1)
        nq_conclude(f, NQ_TOPIC_COMPLETE, answer, "it %s the only %s", kept > 0 ? "keeps" : "loses",
                    t->is_fundamental ? "symmetry class" : "solution");
    else if (kept == all)
        nq_conclude(f, NQ_TOPIC_COMPLETE, answer, "it keeps %sall %" PRIu64 " %s", member, all,
                    what);
    else if (kept == 0)
        nq_conclude(f, NQ_TOPIC_COMPLETE, answer, "it loses all %" PRIu64 " %s", all, what);
    else
        nq_conclude(f, NQ_TOPIC_COMPLETE, answer,
                    "it keeps %s%" PRIu64 " of the %" PRIu64 " %s, and loses %" PRIu64, member,
                    kept, all, what, all - kept);
}

static void conclude_on_completeness(const trial *t, bool is_exact)
{
    nq_findings *f = t->findings;
    uint64_t tried = t->is_fundamental ? t->tally.classes : t->tally.solutions;
    uint64_t kept = t->is_fundamental ? t->tally.kept_classes : t->tally.kept;
    const char *what = t->is_fundamental ? "symmetry classes" : "solutions";
    if (t->tally.is_of_all)
        conclude_on_all(t);
    else if (f->lost.columns && kept < tried)
        nq_conclude(f, NQ_TOPIC_COMPLETE, NQ_NO,
                    "it loses %s; of a sample of %" PRIu64 " it keeps %" PRIu64, what, tried, kept);
    else if (f->lost.columns)
        nq_conclude(f, NQ_TOPIC_COMPLETE, NQ_NO, "it loses at least one solution");
    else if (is_exact)
        nq_conclude(f, NQ_TOPIC_COMPLETE, NQ_YES, "no solution breaks any of its clauses");
    else
        nq_conclude(f, NQ_TOPIC_COMPLETE, NQ_UNDECIDED,
                    "it keeps a sample of %" PRIu64 " %s, but there are too many to try them all",
                    tried, what);
}

/* A variable that is declared or skipped, and that no clause and no square has; or 0. */
static uint64_t find_idle_variable(const nq_subject *s)
{
    for (int variable = 1; variable <= s->variables; variable++)
        if (!s->occurs[variable] && s->slots[variable] == NQ_AUXILIARY)
            return (uint64_t)variable;
    return s->job.cnf->size.variables > (uint64_t)s->variables ? (uint64_t)s->variables + 1 : 0;
}

static void conclude_on_counts(const trial *t, bool is_exact)
{
    nq_findings *f = t->findings;
    bool has_models = !t->tally.is_of_all || t->tally.kept > 0;
    uint64_t idle = has_models ? find_idle_variable(t->subject) : 0;
    if (idle)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO,
                    "variable %" PRIu64 " is in no clause, so it can be true or false", idle);
    else if (t->extender.free_variable)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO,
                    "a solution has several models: variable %d can be true or false",
                    t->extender.free_variable);
    else if (t->is_fundamental && t->keeps_several_of_a_class)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO, "it keeps several members of a class");
    else if (t->is_fundamental && !t->has_broken_clause && t->tally.classes == 0 && has_models &&
             t->classes.group != NQ_TRIVIAL_GROUP)
        nq_conclude(f, NQ_TOPIC_COUNTS, NQ_NO, "it keeps every member of each class");
    else
        nq_conclude(f, NQ_TOPIC_COUNTS, is_exact ? NQ_YES : NQ_UNDECIDED, "each %s %shas one model",
                    t->is_fundamental ? "class" : "solution", is_exact ? "" : "of the sample ");
}

bool nq_examine_completeness(nq_subject *subject, nq_findings *findings)
{
    const nq_audit_job *job = &subject->job;
    trial t = {subject, findings, .is_fundamental = job->settings->run.fundamental};
    nq_group group = NQ_TRIVIAL_GROUP;
    bool is_exact = false;
    bool ok = nq_extender_init(&t.extender, subject) &&
              nq_instance_group(job->instance, &group, job->error) &&
              nq_classes_init(&t.classes, job->instance->n, group, job->error) &&
              try_enough(&t, &is_exact);
    findings->tally = t.tally;
    findings->solutions_text = nq_format_count(t.tally.solutions);
    findings->kept_text = nq_format_count(t.tally.kept);
    if (ok) {
        conclude_on_completeness(&t, is_exact);
        conclude_on_counts(&t, is_exact);
        findings->is_exhaustive = is_exact || (findings->lost.columns && !subject->has_auxiliaries);
    } else if (findings->lost.columns) {
        nq_conclude(findings, NQ_TOPIC_COMPLETE, NQ_NO, "it loses at least one solution");
    }
    nq_classes_release(&t.classes);
    nq_extender_release(&t.extender);
    return ok;
}
