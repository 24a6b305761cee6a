/* Short names for configurations: "mrv", "sat ladder", "ladder cadical", "sat widen=on". */
#include "compare/configurations.h"
#include "report/analysis.h"

#include <string.h>

/* For each setting: its first value, how many configurations have it, and whether they differ. */
static bool tally(json_t *tallies, json_t *settings)
{
    int failed = 0;
    for (void *at = json_object_iter(settings); at; at = json_object_iter_next(settings, at)) {
        const char *name = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        json_t *first = value;
        int count = 0;
        int differs = 0;
        json_unpack(json_object_get(tallies, name), "[oib]", &first, &count, &differs);
        failed |= json_object_set_new(
            tallies, name,
            json_pack("[Oib]", first, count + 1, differs || !json_equal(first, value)));
    }
    return !failed;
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

static void put_differences(compare_text *label, json_t *settings, const json_t *tallies,
                            size_t peers)
{
    for (void *at = json_object_iter(settings); at; at = json_object_iter_next(settings, at)) {
        const char *name = json_object_iter_key(at);
        const json_t *counted = json_object_get(tallies, name);
        bool is_implied = strncmp(name, COMPARE_OWN_ENCODING, strlen(COMPARE_OWN_ENCODING)) == 0;
        bool some_lack = (size_t)json_integer_value(json_array_get(counted, 1)) < peers;
        if (!json_is_true(json_array_get(counted, 2)) && (is_implied || !some_lack))
            continue;
        compare_put(label, "%s", label->count > 0 ? " " : "");
        if (!speaks_for_itself(name))
            compare_put(label, "%s=", name);
        compare_put(label, "%s", json_string_value(json_object_iter_value(at)));
    }
}

/* Options are compared among the configurations of one engine, and conditions among all. */
static json_t *tally_all(const compare_results *results)
{
    json_t *tallies = json_pack("{s{} s{} s{}}", "conditions", "options", "peers");
    json_t *options = json_object_get(tallies, "options");
    json_t *peers = json_object_get(tallies, "peers");
    bool ok = tallies != NULL;
    for (size_t i = 0; ok && i < results->configurations.count; i++) {
        const compare_configuration *c = &results->configurations.items[i];
        json_int_t count = json_integer_value(json_object_get(peers, c->engine));
        ok = (count > 0 || json_object_set_new(options, c->engine, json_object()) == 0) &&
             json_object_set_new(peers, c->engine, json_integer(count + 1)) == 0 &&
             tally(json_object_get(options, c->engine), c->options) &&
             tally(json_object_get(tallies, "conditions"), c->conditions);
    }
    if (ok)
        return tallies;
    json_decref(tallies);
    return NULL;
}

static char *make_label(const compare_configuration *c, size_t count, const json_t *tallies,
                        nq_error *error)
{
    size_t peers =
        (size_t)json_integer_value(json_object_get(json_object_get(tallies, "peers"), c->engine));
    compare_text label = {.error = error};
    if (peers < count)
        compare_put(&label, "%s", c->engine);
    put_differences(&label, c->options,
                    json_object_get(json_object_get(tallies, "options"), c->engine), peers);
    if (label.count == 0)
        compare_put(&label, "%s", c->engine);
    put_differences(&label, c->conditions, json_object_get(tallies, "conditions"), count);
    return label.items;
}

char **compare_make_labels(const compare_results *results, nq_error *error)
{
    size_t count = results->configurations.count;
    json_t *tallies = tally_all(results);
    char **labels = tallies || NQ_OUT_OF_MEMORY(error) ? NQ_NEW(char *, count, error) : NULL;
    for (size_t i = 0; labels && i < count; i++)
        labels[i] = make_label(&results->configurations.items[i], count, tallies, error);
    json_decref(tallies);
    return labels;
}
