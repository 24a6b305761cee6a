/* Receives a formula clause by clause, as a solver of your own would. */
#include <nqueens/nqueens.h>

typedef struct census {
    int binary, longer;
} census;

static bool tally(void *user, const nq_lit *literals, size_t count)
{
    (void)literals;
    census *c = user;
    c->binary += count == 2;
    c->longer += count > 2;
    return true;
}

int main(void)
{
    nq_context *context = nq_context_new();
    if (!context)
        return 1;

    census c = {0, 0};
    nq_instance *instance = NULL;
    bool ok = nq_set_option(context, "amo", "pairwise") == NQ_OK &&
              nq_instance_new(context, 8, &instance) == NQ_OK &&
              nq_encode_clauses(context, instance, tally, &c) == NQ_OK;
    if (ok)
        printf("%d binary clauses, %d longer\n", c.binary, c.longer);
    else
        fprintf(stderr, "%s\n", nq_error_message(context));

    nq_instance_free(instance);
    nq_context_free(context);
    return !ok;
}
