/* What the tests share: published numbers, and short ways to use the library. */
#pragma once

#include <nqueens/nqueens.h>

#include "base/alloc.h"
#include "base/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }
#define T(name) cmocka_unit_test(name)

/* Every skip for a lack goes through these, so that scripts/test can name it: "TEST needs WHAT".
 * The first ends the present test. The second returns the exit status of a program that runs none.
 */
#undef skip
void skip_for_lack_of(const char *what);
int skip_all_for_lack_of(const char *what);

/* For a slow test in a program that is otherwise quick. scripts/test runs it only with --all. */
void skip_among_core_tests(void);

#define assert_ok(status) assert_int_equal(status, NQ_OK)

/* By N, from the OEIS: A000170, A002562 and A051906. */
extern const uint64_t known_solutions[21], known_classes[17], known_toroidal[14];

void assert_contains(const char *text, const char *part);

/* Text that lives until some 30 further calls. */
const char *text_of(const char *format, ...) NQ_PRINTF(1, 2);

/* `options` is like "engine=sat amo=product". */
nq_context *context_with(const char *options);
void set_options(nq_context *context, const char *options);

nq_instance *empty_board(int n);

/* Givens of every kind; some instances are symmetric and some toroidal. */
nq_instance *random_instance(nq_random *random, int n);

/* Free the result. */
nq_result *result_of_solve(const nq_instance *instance, const char *options);

/* These assert that the run completes and that nobody disagrees. */
uint64_t count_of(const nq_instance *instance, const char *options);
uint64_t count_empty(int n, const char *options);

/* The solutions in the `list` format. Free the text. */
char *listing_of(const nq_instance *instance, const char *options);
void assert_lists_the_reference(const nq_instance *instance, const char *options);

/* An input of the text, named "test". */
nq_input *input_of(nq_context *context, const char *text);

/* Collects an output in memory. */
typedef struct capture {
    FILE *stream;
    char *text;
    size_t size;
    nq_output *output;
} capture;

nq_output *capture_begin(capture *c, nq_context *context);
char *capture_end(capture *c);
