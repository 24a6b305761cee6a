/* Input that is long or has no end, with the limits lowered: 2 MB of memory, and 4 MB for 2 GiB. */
#include "api/context.h"
#include "support/support.h"

enum {
    INPUT_LIMIT = 4 << 20
};

typedef struct tally {
    nq_context *context;
    size_t boards, rows;
} tally;

static bool count_valid(void *user, const nq_board *board)
{
    tally *t = user;
    const char *flaw = NULL;
    assert_ok(nq_check(t->context, NULL, board, &flaw));
    t->boards += !flaw;
    t->rows += (size_t)board->n;
    return true;
}

static nq_status read_boards(tally *t, nq_input *input)
{
    return nq_read_boards(t->context, input, count_valid, t);
}

static nq_status read_formula(tally *t, nq_input *input)
{
    nq_formula *formula = NULL;
    nq_status status = nq_formula_read(t->context, input, &formula);
    nq_formula_free(formula);
    return status;
}

static nq_status read_answer(tally *t, nq_input *input)
{
    nq_formula *formula = NULL;
    nq_result *result = NULL;
    assert_ok(nq_formula_new(t->context, &(nq_instance){.n = 4}, &formula));
    nq_status status = nq_decode(t->context, formula, input, NULL, NULL, &result);
    nq_result_free(result);
    nq_formula_free(formula);
    return status;
}

typedef struct endless {
    nq_status (*read)(tally *t, nq_input *input);
    const char *start, *repeated, *message;
} endless;

static tally assert_refused(const endless *e, const char *memory, size_t limit)
{
    size_t size = limit + (1 << 17);
    size_t length = strlen(e->repeated);
    char *text = malloc(size + length);
    for (char *end = stpcpy(text, e->start); end < text + size; end += length)
        memcpy(end, e->repeated, length);

    tally t = {context_with(text_of("memory=%s", memory)), 0, 0};
    nq_input *input = NULL;
    assert_ok(nq_input_from_memory(t.context, "test", text, size, &input));
    input->reader.limits = (nq_reader_limits){limit, SIZE_MAX};
    if (e->read(&t, input) == NQ_OK || !strstr(nq_error_message(t.context), e->message))
        fail_msg("%s%s...: %s", e->start, e->repeated, nq_error_message(t.context));
    nq_input_free(input);
    nq_context_free(t.context);
    free(text);
    return t;
}

#define HEADER "c nqueens formula 1\nc nqueens n 4\nc nqueens model direct\n"
#define TOO_LONG "test: longer than the limit of 2 GiB"
#define TOO_LARGE "too large to hold within the memory limit of 2.0 MB"

TEST(what_has_no_end_is_refused_at_a_limit)
{
    static const endless cases[] = {
        {read_boards, "", " ", TOO_LARGE},
        {read_boards, "", "\r\n", TOO_LONG},
        {read_boards, "", "% a comment\n", TOO_LONG},
        {read_boards, "", "Words, and more words, and still no board to be seen\n", TOO_LONG},
        {read_boards, "letting n = 8\n", "$ a comment\n", TOO_LONG},
        {read_boards, "board(8).\n", "% a comment\n", TOO_LONG},
        {read_boards, "[[1]]", "\n", TOO_LONG},
        {read_boards, "", "a", TOO_LARGE},
        {read_boards, "", "7", TOO_LARGE},
        {read_boards, "", ". ", TOO_LARGE},
        {read_boards, "", "12 ", TOO_LARGE},
        {read_boards, "", "12\n", TOO_LARGE},
        {read_boards, "", "a1\n", TOO_LARGE},
        {read_boards, "", "1,3\n", TOO_LARGE},
        {read_boards, "letting blocks = [", "[1,1],\n", TOO_LARGE},
        {read_boards, "letting n = 8 /*", "a comment\n", TOO_LONG},
        {read_boards, "", "block(1,1).\n", TOO_LARGE},
        {read_boards, "{\"blocks\": [", "[1,1],\n", TOO_LARGE},
        {read_boards, "{\"", "key", TOO_LARGE},
        {read_boards, "", "[\n", "test:65:1: the nesting is past the limit of 64"},
        {read_boards, "", "{\"a\":\n", "test:65:1: the nesting is past the limit of 64"},
        {read_boards, "letting n = 100000001\n", "\n", "past the limit of 100000000 rows"},
        {read_boards, "board(100000001).\n", "\n", "past the limit of 100000000 rows"},
        {read_boards, "{\"n\": 100000001,\n", "\n", "past the limit of 100000000 rows"},
        {read_formula, HEADER, "c a comment\n", TOO_LONG},
        {read_formula, HEADER, "c", TOO_LONG},
        {read_formula, HEADER, "c nqueens queen 1 1\n", TOO_LARGE},
        {read_answer, "", "\n", TOO_LONG},
        {read_answer, "", "thinking\n", TOO_LONG},
        {read_answer, "v ", "1", TOO_LONG},
        {read_answer, "v ", "-1 ", TOO_LONG},
        {read_answer, "", "v 2 8 9 15 -1 -3 -4 -5 -6 -7 -10 -11 -12 -13 -14 -16 0\n", TOO_LONG},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        assert_refused(&cases[i], "2M", INPUT_LIMIT);
}

TEST(a_stream_of_boards_may_be_larger_than_memory)
{
    enum {
        LIMIT = 600000
    };
    static const char *const streams[][2] = {
        {"", "2 4 1 3\n"},
        {"", "15863724\n"},
        {"", "-q--\n---q\nq---\n--q-\n\n"},
        {"", "b4 d3 a2 c1\n"},
        {"", "{\"queens\":[2,4,1,3]}\n"},
        {"[", "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],\n"},
        {"", "q = [2, 4, 1, 3];\n----------\n"},
        {"", "Answer: 1\nq(1,2) q(2,4) q(3,1) q(4,3)\n"},
    };
    for (size_t i = 0; i < NQ_LENGTH(streams); i++) {
        endless e = {read_boards, streams[i][0], streams[i][1], TOO_LONG};
        tally t = assert_refused(&e, "300K", LIMIT);
        assert_true(t.boards * strlen(e.repeated) > LIMIT * 3 / 4);
    }
}

/* With n mod 6 = 4, the even columns and then the odd ones are a solution. */
TEST(a_long_line_of_numbers_is_not_held_as_text)
{
    enum {
        N = 1000000
    };
    static const char *const styles[][3] = {
        {"", " ", " % 12 34\n[1]"}, {"[", ", ", "]\n[1]"}, {"{\"queens\":[", ",", "]} [1]"}};
    char *text = malloc((size_t)9 * N);
    for (size_t i = 0; i < NQ_LENGTH(styles); i++) {
        char *end = text;
        for (int row = 0; row < N; row++)
            end += sprintf(end, "%s%d", styles[i][row > 0],
                           row < N / 2 ? 2 * row + 2 : 2 * row - N + 1);
        stpcpy(end, styles[i][2]);

        tally t = {context_with("memory=8M"), 0, 0};
        nq_input *input = input_of(t.context, text);
        if (read_boards(&t, input) != NQ_OK)
            fail_msg("%s", nq_error_message(t.context));
        assert_true(t.boards == 2 && t.rows == N + 1);
        nq_input_free(input);
        nq_context_free(t.context);
    }
    free(text);
}

RUN_TESTS(T(what_has_no_end_is_refused_at_a_limit), T(a_stream_of_boards_may_be_larger_than_memory),
          T(a_long_line_of_numbers_is_not_held_as_text))
