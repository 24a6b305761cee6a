/* Registers a whole encoding with a bug, and lets the audit find it. encoder.py is the same encoder
 * as a program, and docs/tutorial-compare.md mends it. */
#include <nqueens/nqueens.h>

static void encode(void *user, nq_sink *sink, const nq_instance *instance)
{
    (void)user;
    int n = nq_instance_size(instance);
    nq_lit row[64];
    for (int one = 0; n <= 64 && one < n * n; one++) {
        row[one % n] = one + 1;
        if (one % n == n - 1)
            nq_sink_add_clause(sink, row, (size_t)n);
        for (int other = one + 1; other < n * n; other++) {
            int down = other / n - one / n;
            int right = other % n - one % n;
            if (down == 0 || right == 0 || down == right)
                nq_sink_add_clause(sink, (nq_lit[]){-(one + 1), -(other + 1)}, 2);
        }
    }
}

int main(void)
{
    nq_context *context = nq_context_new();
    if (!context)
        return 1;

    nq_instance *instance = NULL;
    nq_findings *findings = NULL;
    bool ok = nq_encoder_register(context, "mine", encode, NULL) == NQ_OK &&
              nq_set_option(context, "encoder", "mine") == NQ_OK &&
              nq_instance_new(context, 8, &instance) == NQ_OK &&
              nq_audit_encoder(context, instance, &findings) == NQ_OK;
    if (!ok)
        fprintf(stderr, "%s\n", nq_error_message(context));
    else if (nq_findings_verdict(findings) == NQ_YES)
        puts("the encoder is right");
    else
        printf("%s%s", nq_findings_details(findings, NQ_TOPIC_SOUND),
               nq_findings_details(findings, NQ_TOPIC_COMPLETE));

    nq_findings_free(findings);
    nq_instance_free(instance);
    nq_context_free(context);
    return !ok;
}
