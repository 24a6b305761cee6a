#include "support/support.h"

#include "board/symmetry.h"

const uint64_t known_solutions[21] = {
    0,    1,     0,     0,      2,       10,       4,        40,        92,         352,        724,
    2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624, 4968057848, 39029188884};
const uint64_t known_classes[17] = {0,  1,  0,   0,    1,    2,     1,      6,      12,
                                    46, 92, 341, 1787, 9233, 45752, 285053, 1846955};
const uint64_t known_toroidal[14] = {0, 1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524};

int skip_all_for_lack_of(const char *what)
{
    const char *path = getenv("NQ_SKIP_LOG");
    const char *name = getenv("NQ_TEST");
    FILE *log = path ? fopen(path, "a") : NULL;
    fprintf(log ? log : stdout, "%s needs %s\n", name ? name : "this test", what);
    if (log)
        fclose(log);
    return 77;
}

void skip_for_lack_of(const char *what)
{
    skip_all_for_lack_of(what);
    _skip(__FILE__, __LINE__);
}

void skip_among_core_tests(void)
{
    if (getenv("NQ_CORE_TESTS"))
        _skip(__FILE__, __LINE__);
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("expected '%s' in '%s'", part, text ? text : "(null)");
}

const char *text_of(const char *format, ...)
{
    static char texts[32][2048];
    static size_t next;
    char *text = texts[next++ % NQ_LENGTH(texts)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof texts[0], format, arguments);
    va_end(arguments);
    return text;
}

void set_options(nq_context *context, const char *options)
{
    char name[64];
    char value[64];
    for (int used = 0; sscanf(options, " %63[^=]=%63s%n", name, value, &used) == 2; options += used)
        if (nq_set_option(context, name, value) != NQ_OK)
            fail_msg("%s", nq_error_message(context));
    assert_string_equal(options + strspn(options, " "), "");
}

nq_context *context_with(const char *options)
{
    nq_context *context = nq_context_new();
    assert_non_null(context);
    set_options(context, options);
    return context;
}

nq_instance *empty_board(int n)
{
    nq_context *context = context_with("");
    nq_instance *instance = NULL;
    assert_ok(nq_instance_new(context, n, &instance));
    nq_context_free(context);
    return instance;
}

static int below(nq_random *random, int bound)
{
    return (int)nq_random_below(random, (uint64_t)bound);
}

nq_instance *random_instance(nq_random *random, int n)
{
    static const nq_group groups[] = {1, 1, 1, 3, 9, 17, 15, 105, 255};
    nq_group group = groups[below(random, NQ_LENGTH(groups))];
    nq_instance *instance = empty_board(n);
    nq_error error = {0};
    instance->rules.toroidal = below(random, 8) == 0;

    for (int i = below(random, group == 1 ? 2 * n : 3); i > 0; i--) {
        nq_square square = {below(random, n), 0};
        square.column = below(random, n);
        for (int symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
            nq_square image = nq_map_square(n, symmetry, square);
            if (nq_group_has(group, symmetry))
                nq_instance_add_blocked(instance, image.row, image.column, &error);
        }
    }
    for (int i = group == 1 ? below(random, 3) : 0; i > 0; i--) {
        int row = below(random, n);
        nq_instance_add_queen(instance, row, below(random, n), &error);
    }
    for (int i = below(random, 2) * below(random, 3); i > 0; i--) {
        nq_slope slope = (nq_slope)below(random, 2);
        nq_instance_add_excluded(instance, slope, below(random, 2 * n - 1), &error);
    }
    assert_ok(error.status);
    return instance;
}

static uint64_t finish(nq_context *context, nq_status status, nq_result *result)
{
    if (status != NQ_OK)
        fail_msg("%s", nq_error_message(context));
    if (!nq_result_count(result))
        fail_msg("no count: %s", nq_result_note(result));
    uint64_t count = strtoull(nq_result_count(result), NULL, 10);
    assert_int_equal(nq_result_verdict(result), count ? NQ_SATISFIABLE : NQ_UNSATISFIABLE);
    nq_result_free(result);
    return count;
}

nq_result *result_of_solve(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    nq_result *result = NULL;
    assert_ok(nq_solve(context, instance, &result));
    nq_context_free(context);
    return result;
}

uint64_t count_of(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    nq_result *result = NULL;
    nq_status status = nq_count(context, instance, &result);
    uint64_t count = finish(context, status, result);
    nq_context_free(context);
    return count;
}

uint64_t count_empty(int n, const char *options)
{
    nq_instance *instance = empty_board(n);
    uint64_t count = count_of(instance, options);
    nq_instance_free(instance);
    return count;
}

static bool print(void *printer, const nq_board *board)
{
    return nq_printer_add(printer, board) == NQ_OK;
}

char *listing_of(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with("format=list");
    set_options(context, options);
    capture c;
    nq_printer *printer = NULL;
    nq_result *result = NULL;
    assert_ok(nq_printer_new(context, capture_begin(&c, context), &printer));
    nq_status status = nq_solve_all(context, instance, print, printer, &result);
    finish(context, status, result);
    assert_ok(nq_printer_finish(printer, true));
    nq_printer_free(printer);
    char *text = capture_end(&c);
    nq_context_free(context);
    return text;
}

void assert_lists_the_reference(const nq_instance *instance, const char *options)
{
    bool fundamental = strstr(options, "fundamental=on") != NULL;
    char *expected =
        listing_of(instance, fundamental ? "engine=backtrack fundamental=on" : "engine=backtrack");
    char *listed = listing_of(instance, text_of("engine=sat cross-check=off %s", options));
    if (strcmp(listed, expected) != 0)
        fail_msg("N=%d with '%s' lists\n%s\nand not\n%s", instance->n, options, listed, expected);
    free(expected);
    free(listed);
}

nq_input *input_of(nq_context *context, const char *text)
{
    nq_input *input = NULL;
    assert_ok(nq_input_from_memory(context, "test", text, strlen(text), &input));
    return input;
}

nq_output *capture_begin(capture *c, nq_context *context)
{
    c->stream = open_memstream(&c->text, &c->size);
    assert_ok(nq_output_from_stream(context, "test", c->stream, &c->output));
    return c->output;
}

char *capture_end(capture *c)
{
    assert_ok(nq_output_commit(c->output));
    nq_output_free(c->output);
    fclose(c->stream);
    return c->text;
}
