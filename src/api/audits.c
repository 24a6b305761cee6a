#include "api/context.h"
#include "lab/audit/audit.h"
#include "lab/audit/series.h"

static nq_status end_audit(nq_context *context, const nq_findings *findings)
{
    if (findings && findings->stop == NQ_ERROR_INTERRUPTED)
        context->budget.interrupted = false;
    return nq_end(context);
}

nq_status nq_audit_formula(nq_context *context, nq_input *formula, const nq_instance *instance,
                           nq_findings **findings)
{
    nq_error *error = nq_begin(context);
    *findings = NULL;
    if (nq_require_readable(context, formula, error))
        *findings = nq_audit_file(&formula->reader, instance, &context->settings);
    return end_audit(context, *findings);
}

nq_status nq_audit_encoder(nq_context *context, const nq_instance *instance, nq_findings **findings)
{
    nq_error *error = nq_begin(context);
    *findings = NULL;
    if (NQ_REQUIRE(instance, error))
        *findings = nq_audit_own_encoder(instance, &context->settings, &context->budget, error);
    return end_audit(context, *findings);
}

void nq_findings_free(nq_findings *findings)
{
    nq_findings_delete(findings);
}

const nq_instance *nq_findings_instance(const nq_findings *findings)
{
    return &findings->instance;
}

nq_answer nq_findings_verdict(const nq_findings *findings)
{
    return nq_answers_of(findings).verdict;
}

static const nq_finding *finding_on(const nq_findings *findings, nq_topic topic)
{
    static const nq_finding unknown = {NQ_UNDECIDED, {"this release does not audit that"}, ""};
    return (unsigned)topic < NQ_TOPICS ? &findings->topics[topic] : &unknown;
}

nq_answer nq_findings_answer(const nq_findings *findings, nq_topic topic)
{
    return finding_on(findings, topic)->answer;
}

const char *nq_findings_summary(const nq_findings *findings, nq_topic topic)
{
    return finding_on(findings, topic)->summary.text;
}

const char *nq_findings_details(const nq_findings *findings, nq_topic topic)
{
    return finding_on(findings, topic)->details;
}

bool nq_findings_are_exhaustive(const nq_findings *findings)
{
    return findings->is_exhaustive;
}

const char *nq_findings_hint(const nq_findings *findings, size_t index)
{
    return index < findings->hint_count ? findings->hints[index].text : NULL;
}

const nq_board *nq_findings_admitted(const nq_findings *findings)
{
    return findings->admitted.columns ? &findings->admitted : NULL;
}

const nq_board *nq_findings_lost(const nq_findings *findings)
{
    return findings->lost.columns ? &findings->lost : NULL;
}

size_t nq_findings_line(const nq_findings *findings, size_t index)
{
    return index < findings->lines.count ? (size_t)findings->lines.items[index] : 0;
}

size_t nq_findings_redundant(const nq_findings *findings, size_t index, const char **kind)
{
    if (index >= findings->redundant.count)
        return 0;
    *kind = findings->redundant.items[index].kind;
    return (size_t)findings->redundant.items[index].line;
}

const char *nq_findings_smaller(const nq_findings *findings)
{
    return nq_writer_length(&findings->smaller) > 0 ? nq_writer_text(&findings->smaller) : NULL;
}

const char *nq_findings_solutions(const nq_findings *findings)
{
    return findings->tally.is_of_all ? findings->solutions_text.text : NULL;
}

const char *nq_findings_kept(const nq_findings *findings)
{
    return findings->tally.is_of_all ? findings->kept_text.text : NULL;
}

nq_status nq_findings_stop(const nq_findings *findings)
{
    return findings->stop;
}

const char *nq_findings_note(const nq_findings *findings)
{
    return findings->note.text;
}
