#include "lab/audit/audit.h"

#include "lab/audit/completeness.h"
#include "lab/audit/diagnosis.h"
#include "lab/audit/redundancy.h"
#include "lab/audit/soundness.h"
#include "solve/formula/header.h"

typedef struct input {
    nq_audit_job job;
    nq_formula header;
    nq_layout mapped; /* where no header gives the layout */
    nq_cnf cnf;
    nq_cnf_notes notes;
} input;

/* ---- The audit ---- */

static bool reach_verdict(nq_subject *subject, nq_findings *findings)
{
    const nq_finding *sound = &findings->topics[NQ_TOPIC_SOUND];
    nq_doubts doubts = {0};
    bool ok = nq_list_doubts(subject, &doubts) &&
              nq_examine_soundness(subject, findings, NQ_SHORT_SEARCH) &&
              nq_examine_completeness(subject, &doubts, findings);
    free(doubts.squares.items);
    if (ok && sound->answer == NQ_UNDECIDED && !nq_has_fault(findings))
        ok = nq_examine_soundness(subject, findings, NQ_FULL_SEARCH);
    if (ok && sound->answer == NQ_UNDECIDED)
        nq_conclude(findings, NQ_TOPIC_SOUND, NQ_UNDECIDED,
                    "a short search did not tell; mend the other fault first");
    if (sound->answer == NQ_YES && (subject->oracle.propagator.refuted ||
                                    (findings->tally.is_of_all && findings->tally.kept == 0)))
        nq_conclude(findings, NQ_TOPIC_SOUND, NQ_YES, "it has no model at all");
    return ok;
}

/* A header of ours is kept for its numbering, but no longer names an encoding. */
static void write_smaller(const input *in, const nq_cnf *smaller, nq_writer *text)
{
    nq_error *error = in->job.error;
    nq_encoding stated = in->header.encoding;
    stated.pipeline.encoder = (nq_stage){.name = "audit"};
    nq_encoder encoder = {in->job.instance, &stated, .layout = in->header.layout};
    nq_sink sink;
    nq_budget unlimited = {0};
    *text = (nq_writer){.error = error};
    if (in->job.layout == &in->header.layout)
        nq_write_header(text, &nq_dimacs, &encoder, smaller->size, false);
    else
        nq_dimacs.put_size_line(text, smaller->size);
    if (nq_sink_init(&sink, nq_dimacs.consumer, text, &unlimited, error))
        nq_cnf_replay(smaller, &sink);
    nq_sink_release(&sink);
}

/* Work that is cut short has not failed: what it left open stays undecided. */
static void note_stop(nq_findings *findings, nq_error *error)
{
    findings->stop = error->status;
    nq_append(findings->note.text, sizeof findings->note.text, "%s", error->message);
    for (int topic = 0; topic < NQ_TOPICS; topic++)
        if (!*findings->topics[topic].summary.text)
            nq_conclude(findings, (nq_topic)topic, NQ_UNDECIDED, "the audit was cut short");
    nq_error_clear(error);
}

static bool run(const input *in, nq_findings *findings)
{
    const nq_audit_job *job = &in->job;
    nq_subject subject;
    nq_cnf smaller = {0};
    if (nq_subject_init(&subject, job) && reach_verdict(&subject, findings))
        nq_diagnose(&subject, findings);
    if (!nq_option_number(job->settings, NQ_OPTION_REDUNDANT) || nq_has_fault(findings))
        nq_conclude(findings, NQ_TOPIC_REDUNDANT, NQ_UNDECIDED, "that was not looked at");
    else if (nq_ok(job->error))
        nq_find_redundant(&subject, findings, &smaller);
    nq_subject_release(&subject);
    if (nq_status_is_stop(job->error->status))
        note_stop(findings, job->error);
    if (smaller.literals.items && nq_ok(job->error))
        write_smaller(in, &smaller, &findings->smaller);
    nq_cnf_release(&smaller);

    nq_answer sound = findings->topics[NQ_TOPIC_SOUND].answer;
    findings->is_exhaustive &= sound != NQ_UNDECIDED;
    if (nq_has_fault(findings))
        nq_conclude(findings, NQ_TOPIC_COUNTS, NQ_NO, "its models are not the solutions");
    else if (sound == NQ_UNDECIDED && findings->topics[NQ_TOPIC_COUNTS].answer == NQ_YES)
        nq_conclude(findings, NQ_TOPIC_COUNTS, NQ_UNDECIDED, "that depends on its soundness");
    return nq_ok(job->error);
}

/* ---- Where the formula comes from ---- */

static bool take_instance(input *in, const nq_instance *instance)
{
    in->job.instance = instance;
    return nq_require_rules(&instance->rules, NQ_ALL_RULES & ~NQ_RULE_OPTIMUM, "audit",
                            in->job.error);
}

static bool lay_out_by_map(input *in)
{
    in->job.layout = &in->mapped;
    return nq_layout_of_map(&in->mapped, in->job.instance->n,
                            &in->job.settings->solver.pipeline.map, in->job.budget, in->job.error);
}

static nq_findings *finish(input *in, bool ok)
{
    nq_findings *findings = ok ? NQ_NEW(nq_findings, 1, in->job.error) : NULL;
    in->job.cnf = &in->cnf;
    in->job.notes = &in->notes;
    if (findings && !(nq_instance_copy(&findings->instance, in->job.instance, in->job.error) &&
                      run(in, findings))) {
        nq_findings_delete(findings);
        findings = NULL;
    }
    nq_formula_release(&in->header);
    nq_layout_release(&in->mapped);
    nq_cnf_release(&in->cnf);
    free(in->notes.lines.items);
    return findings;
}

/* A formula most often starts with the clause that asks for a queen in the first row. */
static int guess_size(const input *in)
{
    for (uint64_t n = 1; n * n <= in->notes.largest_variable; n++)
        if (n * n == in->notes.largest_variable)
            return (int)n;
    const nq_lit *first = in->cnf.literals.items;
    return in->cnf.size.clauses > 0 && *first > 0 && first[1] ? (int)nq_clause_length(first) : 8;
}

static bool choose_instance(input *in, const nq_instance *instance, const char *name)
{
    int stated = in->header.instance.n;
    if (!instance && stated == 0)
        return NQ_FAIL(in->job.error, NQ_ERROR_USAGE,
                       "%s does not say which board it is for; give the size or the instance's "
                       "file, as in --instance %d",
                       name, guess_size(in));
    if (!take_instance(in, instance ? instance : &in->header.instance))
        return false;
    if (stated == 0 || nq_map_is_given(&in->job.settings->solver.pipeline.map))
        return lay_out_by_map(in);
    in->job.layout = &in->header.layout;
    return stated == in->job.instance->n ||
           NQ_FAIL(in->job.error, NQ_ERROR_USAGE,
                   "the header of %s says N=%d, but the instance has N=%d", name, stated,
                   in->job.instance->n);
}

nq_findings *nq_audit_file(nq_reader *reader, const nq_instance *instance,
                           const nq_settings *settings)
{
    input in = {.job = {.settings = settings, .budget = reader->budget, .error = reader->error}};
    char word[NQ_WORD_SIZE];
    bool ok = nq_read_header_if_any(reader, &in.header, word) &&
              nq_read_cnf(reader, word, &in.cnf, &in.notes) &&
              choose_instance(&in, instance, reader->name);
    return finish(&in, ok);
}

nq_findings *nq_audit_own_encoder(const nq_instance *instance, const nq_settings *settings,
                                  nq_budget *budget, nq_error *error)
{
    input in = {.job = {.settings = settings, .budget = budget, .error = error}};
    nq_pipeline pipeline = settings->solver.pipeline;
    pipeline.patience = settings->encoding.patience;
    pipeline.seed = settings->run.seed;
    bool ok = (nq_stage_is_set(&pipeline.encoder) ||
               NQ_FAIL(error, NQ_ERROR_USAGE, "the option 'encoder' is not set")) &&
              take_instance(&in, instance) && lay_out_by_map(&in) &&
              nq_run_own_encoder(&pipeline, instance, nq_layout_variables(&in.mapped), &in.cnf,
                                 &in.notes, budget, error);
    nq_findings *findings = finish(&in, ok);
    if (findings && nq_has_fault(findings) && nq_cannot_know_givens(&pipeline.encoder, instance))
        nq_hint(findings, "The command has no {instance}, so it cannot know the givens.");
    return findings;
}
