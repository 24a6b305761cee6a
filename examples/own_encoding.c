/* Registers an at-most-one encoding, audits it and counts with it. split.sh is the same encoding
 * as a program, and docs/tutorial-encodings.md explains it. */
#include <nqueens/nqueens.h>

/* Returns a literal that is true exactly when one of the inputs is. */
static nq_lit any_of(nq_sink *sink, const nq_lit *inputs, size_t count)
{
    if (count == 1)
        return inputs[0];

    nq_lit left = any_of(sink, inputs, count / 2);
    nq_lit right = any_of(sink, inputs + count / 2, count - count / 2);
    nq_lit either = nq_sink_add_variable(sink);
    nq_sink_add_clause(sink, (nq_lit[]){-left, -right}, 2);
    nq_sink_add_clause(sink, (nq_lit[]){-left, either}, 2);
    nq_sink_add_clause(sink, (nq_lit[]){-right, either}, 2);
    nq_sink_add_clause(sink, (nq_lit[]){-either, left, right}, 3);
    return either;
}

static void split(void *user, nq_sink *sink, const nq_lit *inputs, size_t count,
                  bool count_preserving)
{
    (void)user, (void)count_preserving; /* It always preserves the count. */
    any_of(sink, inputs, count);
}

int main(void)
{
    nq_context *context = nq_context_new();
    if (!context)
        return 1;

    nq_audit *audit = NULL;
    nq_instance *instance = NULL;
    nq_result *result = NULL;
    bool ok = nq_amo_register(context, "split", split, NULL) == NQ_OK &&
              nq_amo_audit(context, "split", 0, 100, &audit) == NQ_OK;
    if (ok) {
        const char *counter_example = nq_audit_counter_example(audit, NQ_CORRECT);
        puts(counter_example ? counter_example : "the audit passed");
    }
    ok = ok && nq_set_option(context, "amo", "split") == NQ_OK &&
         nq_instance_new(context, 8, &instance) == NQ_OK &&
         nq_count(context, instance, &result) == NQ_OK;
    if (!ok)
        fprintf(stderr, "%s\n", nq_error_message(context));
    else if (nq_result_count(result))
        printf("%s solutions\n", nq_result_count(result));

    nq_result_free(result);
    nq_instance_free(instance);
    nq_audit_free(audit);
    nq_context_free(context);
    return !ok;
}
