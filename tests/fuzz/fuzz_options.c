/* A command line, one word a line. It is parsed and handed to the library, but its command never
 * runs. Under any options that start no program and name no file, N=5 has its 10 solutions. */
#include "base/text.h"
#include "fuzz/fuzz.h"
#include "programs/cli/arguments.h"

enum {
    MOST_WORDS = 40
};

/* What is not listed is only parsed, so that a new option cannot start anything from here. */
static bool is_harmless(const char *name)
{
    static const char *const names[] = {
        "amo",    "amo-rows", "amo-columns", "amo-diagonals", "count-preserving", "cross-check",
        "engine", "kernel",   "model",       "numbering",     "restart",          "seed",
        "split",  "symmetry", "textbook",    "widen"};
    for (size_t i = 0; i < NQ_LENGTH(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static void count_with(const cli *c)
{
    nq_context *context = small_context();
    for (size_t i = 0; i < c->flags.count; i++) {
        const char *name = nq_option_of(c->flags.items[i].option)->label.name;
        if (is_harmless(name))
            succeeded(context, nq_set_option(context, name, c->flags.items[i].value));
    }
    nq_result *result = NULL;
    if (succeeded(context, nq_count(context, &(nq_instance){.n = 5}, &result)))
        REQUIRE(nq_result_stop(result) == NQ_ERROR_MEMORY ||
                (nq_result_count(result) && strcmp(nq_result_count(result), "10") == 0));
    nq_result_free(result);
    nq_context_free(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup(size ? (const char *)data : "", size);
    REQUIRE(text != NULL);
    if (strstr(text, "solver-l")) { /* Merely setting it loads a file. */
        free(text);
        return 0;
    }
    char *words[MOST_WORDS + 1] = {text};
    int count = 1;
    for (char *rest = text; rest && count < MOST_WORDS;)
        words[count++] = nq_next_field(&rest, "\n");
    count -= !*words[count - 1];
    words[count] = NULL;

    cli c = {.context = small_context()};
    nq_instance *instance = NULL;
    REQUIRE(nq_instance_new(c.context, 8, &instance) == NQ_OK);
    bool ok = cli_parse(&c, count, words) &&
              (!c.command || (cli_configure(&c) && cli_apply_instance_flags(&c, instance)));
    REQUIRE(ok == nq_ok(&c.error) && (ok || *c.error.message));
    if (ok)
        count_with(&c);

    nq_instance_free(instance);
    nq_context_free(c.context);
    free(c.operands.items);
    free(c.flags.items);
    free(text);
    return 0;
}
