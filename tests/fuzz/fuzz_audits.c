/* Any text is audited or refused. A counter-example is what it claims to be, and a formula that is
 * called right keeps every solution. The text before an '@' is the formula, and after it a map. */
#include "fuzz/fuzz.h"

static void judge(nq_context *context, const nq_findings *findings)
{
    const nq_instance *instance = nq_findings_instance(findings);
    const nq_board *admitted = nq_findings_admitted(findings);
    const nq_board *lost = nq_findings_lost(findings);
    const char *flaw = NULL;
    REQUIRE(!admitted || (nq_check(context, instance, admitted, &flaw) == NQ_OK && flaw));
    REQUIRE(!lost || (nq_check(context, instance, lost, &flaw) == NQ_OK && !flaw));
    REQUIRE((nq_findings_verdict(findings) == NQ_NO) == (admitted || lost));
    if (nq_findings_verdict(findings) == NQ_YES && nq_findings_kept(findings))
        REQUIRE(strcmp(nq_findings_kept(findings), nq_findings_solutions(findings)) == 0);
    for (nq_topic topic = NQ_TOPIC_SOUND; topic <= NQ_TOPIC_PROPAGATION; topic++)
        REQUIRE(*nq_findings_summary(findings, topic));
}

/* Only as steps: any other text would be the name of a file. */
static void set_map(nq_context *context, part text)
{
    char steps[32] = "";
    if (text.size > 0 && text.size < sizeof steps)
        memcpy(steps, text.data, text.size);
    if (strchr(steps, ':') && !strchr(steps, '/'))
        nq_set_option(context, "map", steps);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    part rest = {data, size};
    part formula = take_part(&rest);
    nq_context *context = small_context();
    REQUIRE(nq_set_option(context, "timeout", "1") == NQ_OK);
    set_map(context, rest);

    /* A formula with our header may speak for itself. */
    nq_instance *instance = NULL;
    if (size == 0 || *data != 'c')
        REQUIRE(nq_instance_new(context, 1 + (int)(size % 5), &instance) == NQ_OK);
    nq_input *input = open_bytes(context, formula.data, formula.size);
    input->reader.limits = (nq_reader_limits){1 << 16, 1 + size % 64};
    nq_findings *findings = NULL;
    nq_status status = nq_audit_formula(context, input, instance, &findings);
    if (status != NQ_ERROR_TIMEOUT && succeeded(context, status))
        judge(context, findings);

    nq_findings_free(findings);
    nq_input_free(input);
    nq_instance_free(instance);
    nq_context_free(context);
    return 0;
}
