/* Whatever is read as an instance reads back the same from each format that can hold it. */
#include "board/write/write.h"
#include "fuzz/fuzz.h"

enum {
    LARGEST_DRAWN = 12
};

/* NULL if the format cannot hold it. */
static char *text_of(const nq_instance *instance, const char *format)
{
    nq_context *context = small_context();
    page p;
    REQUIRE(nq_set_option(context, "format", format) == NQ_OK);
    page_begin(&p, context);
    bool is_held = succeeded(context, nq_printer_add_instance(p.printer, instance));
    char *text = page_end(&p);
    nq_context_free(context);
    if (is_held)
        return text;
    free(text);
    return NULL;
}

/* As an instance to solve, a list that repeats a column is refused, and so is the lone 0 of N=1. */
static void require_same(const char *text, const char *json, bool may_be_refused)
{
    nq_context *context = small_context();
    nq_input *input = open_bytes(context, text, strlen(text));
    nq_instance *instance = NULL;
    REQUIRE(nq_set_option(context, "memory", "100M") == NQ_OK);
    REQUIRE(nq_instance_read(context, input, &instance) == NQ_OK || may_be_refused);
    char *again = instance ? text_of(instance, "json") : NULL;
    REQUIRE(!instance || (again && strcmp(again, json) == 0));
    free(again);
    nq_instance_free(instance);
    nq_input_free(input);
    nq_context_free(context);
}

static bool round_trip(void *user, nq_instance *instance)
{
    size_t *turn = user;
    char *json = text_of(instance, "json");
    REQUIRE(json != NULL);
    require_same(json, json, false);

    const nq_board_format *format = nq_board_format_at(++*turn % 16);
    if (format && format->holds != NQ_PICTURE && instance->n <= LARGEST_DRAWN) {
        char *text = text_of(instance, format->label.name);
        if (text)
            require_same(text, json, strcmp(format->label.name, "list") == 0 || instance->n == 1);
        free(text);
    }
    free(json);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    nq_context *context = reading_context(size);
    nq_input *input = open_bytes(context, data, size);
    input->reader.limits = (nq_reader_limits){1 << 13, 1 + size % 64};
    succeeded(context, nq_read_instances(context, input, round_trip, &size));
    nq_input_free(input);
    nq_context_free(context);
    return 0;
}
