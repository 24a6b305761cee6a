/* Short names for configurations: "mrv", "sat ladder", "ladder cadical", "sat widen=on". */
#include "report/analysis.h"

/* What the configurations of one engine, or of all, say of one setting. */
typedef struct tally {
    const char *engine; /* NULL for all */
    compare_setting first;
    size_t count;
    bool differs;
} tally;

typedef struct labeller {
    NQ_VECTOR(tally) tallies;
    nq_error *error;
} labeller;

static tally *find_tally(labeller *l, const char *engine, const char *name)
{
    for (size_t i = 0; i < l->tallies.count; i++)
        if (l->tallies.items[i].engine == engine && l->tallies.items[i].first.name == name)
            return &l->tallies.items[i];
    return NULL;
}

static void count_setting(labeller *l, const char *engine, compare_setting setting)
{
    tally *t = find_tally(l, engine, setting.name);
    if (!t) {
        (void)NQ_PUSH(&l->tallies, ((tally){engine, setting, 1, false}), l->error);
        return;
    }
    t->count++;
    t->differs |= setting.value != t->first.value;
}

/* Options are compared among the configurations of one engine, and conditions among all. The
 * tally with no name counts the engine's configurations. */
static void count_configuration(labeller *l, const compare_configuration *c)
{
    count_setting(l, c->engine, (compare_setting){NULL, NULL});
    for (size_t i = 0; i < c->options.count; i++)
        count_setting(l, c->engine, c->options.items[i]);
    for (size_t i = 0; i < c->conditions.count; i++)
        count_setting(l, NULL, c->conditions.items[i]);
}

/* The values of these need no name. */
static bool speaks_for_itself(const char *name)
{
    static const char *const names[] = {"amo",    "model",          "numbering",
                                        "solver", "solver-command", "kernel"};
    for (size_t i = 0; i < NQ_LENGTH(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static void put_differences(compare_text *label, labeller *l, const char *engine,
                            const compare_settings *settings, size_t peers)
{
    for (size_t i = 0; i < settings->count; i++) {
        compare_setting s = settings->items[i];
        const tally *t = find_tally(l, engine, s.name);
        bool is_implied = strncmp(s.name, COMPARE_OWN_ENCODING, strlen(COMPARE_OWN_ENCODING)) == 0;
        if (!t || (!t->differs && (is_implied || t->count == peers)))
            continue;
        compare_put(label, "%s", label->count > 0 ? " " : "");
        if (!speaks_for_itself(s.name))
            compare_put(label, "%s=", s.name);
        compare_put(label, "%s", s.value);
    }
}

static char *make_label(labeller *l, const compare_configuration *c, size_t count)
{
    const tally *peers = find_tally(l, c->engine, NULL);
    compare_text label = {.error = l->error};
    if (peers && peers->count < count)
        compare_put(&label, "%s", c->engine);
    put_differences(&label, l, c->engine, &c->options, peers ? peers->count : 0);
    if (label.count == 0)
        compare_put(&label, "%s", c->engine);
    put_differences(&label, l, NULL, &c->conditions, count);
    return label.items;
}

char **report_make_labels(const compare_results *results, nq_error *error)
{
    size_t count = results->configurations.count;
    labeller l = {.error = error};
    for (size_t i = 0; i < count; i++)
        count_configuration(&l, &results->configurations.items[i]);
    char **labels = NQ_NEW(char *, count, error);
    for (size_t i = 0; labels && i < count; i++)
        labels[i] = make_label(&l, &results->configurations.items[i], count);
    free(l.tallies.items);
    return labels;
}
