#include "programs/cli/sweep.h"

#include "api/context.h"

#include <inttypes.h>

static nq_instance *generate(void *user, compare_recipe recipe)
{
    cli *c = user;
    nq_instance *instance = NULL;
    c->context->settings.run.seed = recipe.seed;
    if (cli_try(c, nq_generate(c->context, cli_value(c, NQ_OPTION_GENERATE), (int)recipe.n,
                               recipe.count, &instance)) &&
        cli_apply_instance_flags(c, instance))
        return instance;
    nq_instance_free(instance);
    return NULL;
}

/* A seed that reaches a count reaches every smaller one, so it is enough to try the largest. Gives
 * the number of givens that flags such as --place add. */
static int64_t try_largest(cli *c, compare_subjects *subjects, compare_recipe recipe)
{
    nq_instance *instance = generate(c, recipe);
    if (!instance)
        return 0;
    int64_t more_givens = compare_givens_of(instance) - (int64_t)recipe.count;
    subjects->has_fewer_queens |= !nq_fills_every_row(&instance->rules);
    nq_instance_free(instance);
    return more_givens;
}

typedef struct sweep {
    nq_numbers counts;
    uint64_t samples;
    const char *suffix;
} sweep;

/* "12 diagonals=8 #3" is what `generate diagonals 12 --count 8 --seed 3` writes. */
static bool add_size(cli *c, compare_plan *plan, const sweep *s, uint64_t n)
{
    const char *kind = cli_value(c, NQ_OPTION_GENERATE);
    uint64_t largest = nq_largest_number(&s->counts);
    int64_t more_givens = 0;
    for (uint64_t k = 0; k < s->samples && nq_ok(&c->error); k++)
        more_givens =
            try_largest(c, &plan->subjects,
                        (compare_recipe){.n = n, .count = largest, .seed = plan->first_seed + k});

    for (size_t i = 0; i < s->counts.count; i++) {
        for (uint64_t k = 0; k < s->samples && nq_ok(&c->error); k++) {
            compare_recipe recipe = {
                .n = n, .count = s->counts.items[i], .seed = plan->first_seed + k};
            nq_writer name = {.error = &c->error};
            nq_put_format(&name, "%" PRIu64 " %s=%" PRIu64 " #%" PRIu64 "%s", n, kind, recipe.count,
                          recipe.seed, s->suffix);
            compare_instance entry = {.name = nq_writer_text(&name),
                                      .n = (int)n,
                                      .givens = (int64_t)recipe.count + more_givens,
                                      .sweep = kind};
            compare_add_subject(&plan->subjects, plan->results, entry,
                                (compare_subject){.recipe = recipe}, &c->error);
            nq_writer_release(&name);
        }
    }
    return nq_ok(&c->error);
}

static bool read_sweep(cli *c, sweep *s, size_t sizes)
{
    if (!cli_has(c, NQ_OPTION_COUNT))
        return CLI_FAIL(c, "--generate needs --count, the numbers of givens, such as 4..12");
    if (!cli_numbers(c, NQ_OPTION_COUNT, &s->counts))
        return false;
    uint64_t instances = sizes * s->counts.count * s->samples;
    return instances <= COMPARE_MOST_INSTANCES ||
           NQ_FAIL(&c->error, NQ_ERROR_LIMIT,
                   "that is %" PRIu64 " instances; a comparison is limited to %d instances",
                   instances, COMPARE_MOST_INSTANCES);
}

bool cli_add_samples(cli *c, compare_plan *plan, const nq_numbers *sizes, const char *suffix)
{
    plan->subjects.generate = generate;
    plan->subjects.user = c;
    sweep s = {.samples = cli_number(c, NQ_OPTION_SAMPLES), .suffix = suffix};
    bool ok = read_sweep(c, &s, sizes->count);
    for (size_t i = 0; ok && i < sizes->count; i++)
        ok = add_size(c, plan, &s, sizes->items[i]);
    free(s.counts.items);
    return ok;
}
