/* Seeded random sequences of calls on one long-lived context. The test keeps its own picture of the
 * instance, and solves that by trying every permutation. */
#include "support/support.h"

enum {
    LARGEST = 7,
    MOST_SOLUTIONS = 40,
    SEEDS = 40,
    STEPS = 120
};

typedef struct world {
    nq_random random;
    nq_context *context;
    nq_instance *instance;

    int n;
    bool toroidal, is_placed[LARGEST][LARGEST], is_closed[LARGEST][LARGEST];
    int solutions[MOST_SOLUTIONS][LARGEST];
    size_t count;

    size_t shown;
    uint64_t seen; /* a bit for each solution */
    bool is_in_order;
} world;

static int below(world *w, int bound)
{
    return (int)nq_random_below(&w->random, (uint64_t)bound);
}

static bool fits(const world *w, const int *columns, int row)
{
    for (int column = 0; column < w->n; column++)
        if (column == columns[row] ? w->is_closed[row][column] : w->is_placed[row][column])
            return false;
    for (int above = 0; above < row; above++) {
        int apart = abs(columns[row] - columns[above]);
        if (apart == 0 || apart == row - above || (w->toroidal && apart + row - above == w->n))
            return false;
    }
    return true;
}

static void extend(world *w, int *columns, int row)
{
    if (row == w->n)
        memcpy(w->solutions[w->count++], columns, sizeof w->solutions[0]);
    else
        for (columns[row] = 0; columns[row] < w->n; columns[row]++)
            if (fits(w, columns, row))
                extend(w, columns, row + 1);
}

static size_t index_of(const world *w, const nq_board *board)
{
    int columns[LARGEST];
    for (int row = 0; row < w->n; row++)
        columns[row] = nq_board_column(board, row);
    size_t i = 0;
    while (i < w->count && memcmp(columns, w->solutions[i], (size_t)w->n * sizeof(int)) != 0)
        i++;
    return i;
}

/* ---- Steps that change something ---- */

static void start_again(world *w)
{
    nq_instance_free(w->instance);
    *w = (world){w->random, w->context, .n = 0};
    w->n = LARGEST - below(w, below(w, 4) ? 3 : LARGEST);
    assert_ok(nq_instance_new(w->context, w->n, &w->instance));
}

/* Some are off the board, and must change nothing. */
static void add_given(world *w)
{
    int row = below(w, w->n + 1);
    int column = below(w, w->n + 1) - 1;
    bool is_queen = below(w, 5) == 0;
    bool is_on_board = row < w->n && column >= 0;
    assert_int_equal(
        (is_queen ? nq_instance_place : nq_instance_block)(w->context, w->instance, row, column),
        is_on_board ? NQ_OK : NQ_ERROR_INPUT);
    if (is_on_board)
        (is_queen ? w->is_placed : w->is_closed)[row][column] = true;
}

static void exclude(world *w)
{
    nq_slope slope = below(w, 2) ? NQ_RISING : NQ_FALLING;
    int index = below(w, 2 * w->n);
    assert_int_equal(nq_instance_exclude(w->context, w->instance, slope, index) == NQ_OK,
                     index < 2 * w->n - 1);
    for (int row = 0; row < w->n; row++)
        for (int column = 0; column < w->n; column++)
            if (index == (slope == NQ_RISING ? row + column : row - column + w->n - 1))
                w->is_closed[row][column] = true;
}

static void wrap(world *w)
{
    w->toroidal = below(w, 3) == 0;
    nq_instance_set_toroidal(w->instance, w->toroidal);
}

/* An option of one engine stays set, and shuts the others out. So some steps start afresh. */
static void set_option(world *w)
{
    static const char *const names[] = {
        "engine",      "engine",   "amo",   "amo-rows", "model",   "numbering",       "symmetry",
        "cross-check", "textbook", "widen", "split",    "restart", "count-preserving"};
    if (below(w, 3) == 0) {
        nq_context_free(w->context);
        w->context = context_with(text_of("threads=%d", 1 + below(w, 3)));
        set_options(w->context, text_of("seed=%d", below(w, 100)));
    }
    const char *name = names[below(w, below(w, 2) ? 2 : NQ_LENGTH(names))];
    int choices = 0;
    while (nq_choice_name(w->context, name, (size_t)choices))
        choices++;
    const char *position = below(w, 2) ? "on" : "off";
    assert_ok(nq_set_option(w->context, name,
                            choices ? nq_choice_name(w->context, name, (size_t)below(w, choices))
                                    : position));
    assert_int_equal(nq_set_option(w->context, name, "nonsense"), NQ_ERROR_USAGE);
}

static void write_and_read_back(world *w)
{
    capture c;
    nq_printer *printer = NULL;
    assert_ok(nq_printer_new(w->context, capture_begin(&c, w->context), &printer));
    assert_ok(nq_printer_add_instance(printer, w->instance));
    nq_printer_free(printer);
    char *text = capture_end(&c);
    nq_input *input = input_of(w->context, text);
    nq_instance_free(w->instance);
    assert_ok(nq_instance_read(w->context, input, &w->instance));
    nq_input_free(input);
    free(text);
}

/* ---- Steps that ask ---- */

static bool note_board(void *user, const nq_board *board)
{
    world *w = user;
    size_t index = index_of(w, board);
    w->is_in_order = w->is_in_order && index == w->shown;
    w->seen |= UINT64_C(1) << index;
    w->shown++;
    return true;
}

static size_t answers;

/* An engine may decline a task, or give up on it, but never be wrong. */
static bool has_answer(world *w, nq_status status, const nq_result *result)
{
    if (status == NQ_ERROR_USAGE || (result && nq_result_stop(result) == NQ_ERROR_GAVE_UP))
        return false;
    assert_ok(status);
    assert_int_equal(nq_result_verdict(result), w->count ? NQ_SATISFIABLE : NQ_UNSATISFIABLE);
    assert_true(!nq_result_board(result) || index_of(w, nq_result_board(result)) < w->count);
    if (nq_result_count(result))
        assert_string_equal(nq_result_count(result), text_of("%zu", w->count));
    answers++;
    return true;
}

static void count(world *w)
{
    nq_result *result = NULL;
    nq_status status = nq_count(w->context, w->instance, &result);
    if (has_answer(w, status, result))
        assert_non_null(nq_result_count(result));
    nq_result_free(result);
}

/* From the last job to the first. */
static void count_job_by_job(world *w)
{
    nq_job_list *jobs = NULL;
    nq_result *result = NULL;
    nq_status status = nq_job_list_new(w->context, w->instance, &jobs);
    for (uint64_t job = jobs ? nq_job_list_size(jobs) : 0; job-- > 0;) {
        const char *share = NULL;
        assert_ok(nq_job_list_run(jobs, job, &share));
        assert_false(nq_job_list_is_recorded(jobs, job));
        assert_ok(nq_job_list_record(jobs, job, share));
        assert_int_not_equal(nq_job_list_record(jobs, job, "1"), NQ_OK);
    }
    status = jobs ? nq_job_list_finish(jobs, &result) : status;
    if (has_answer(w, status, result))
        assert_non_null(nq_result_count(result));
    nq_result_free(result);
    nq_job_list_free(jobs);
}

static void list_all(world *w)
{
    nq_result *result = NULL;
    nq_status status = nq_solve_all(w->context, w->instance, note_board, w, &result);
    if (has_answer(w, status, result))
        assert_true(w->is_in_order && w->shown == w->count);
    nq_result_free(result);
}

static void list_some(world *w)
{
    size_t limit = 1 + (size_t)below(w, 2) * (size_t)below(w, 6);
    nq_result *result = NULL;
    nq_status status = nq_solve_some(w->context, w->instance, limit, note_board, w, &result);
    if (has_answer(w, status, result)) {
        assert_int_equal(w->shown, NQ_MIN(limit, w->count));
        assert_int_equal(__builtin_popcountll(w->seen), w->shown);
        assert_int_equal(w->seen >> w->count, 0);
    }
    nq_result_free(result);
}

/* The interruption must not spill into the calls that follow. */
static void interrupt(world *w)
{
    nq_input *input = input_of(w->context, "1");
    nq_instance *instance = NULL;
    nq_interrupt(w->context);
    assert_int_equal(nq_instance_read(w->context, input, &instance), NQ_ERROR_INTERRUPTED);
    assert_null(instance);
    nq_input_free(input);
}

static void check(world *w)
{
    int columns[LARGEST] = {0};
    if (w->count > 0)
        memcpy(columns, w->solutions[below(w, (int)w->count)], sizeof columns);
    for (int changes = below(w, 3); changes > 0; changes--) {
        int row = below(w, w->n);
        columns[row] = below(w, w->n + 1) - 1;
    }
    nq_board *board = NULL;
    const char *flaw = NULL;
    assert_ok(nq_board_new(w->context, w->n, columns, &board));
    assert_ok(nq_check(w->context, w->instance, board, &flaw));
    assert_int_equal(flaw == NULL, index_of(w, board) < w->count);
    nq_board_free(board);
}

static void explain(world *w)
{
    nq_instance *explanation = NULL;
    bool is_minimal = false;
    if (w->count == 0 && nq_explain(w->context, w->instance, &explanation, &is_minimal) == NQ_OK)
        assert_true(is_minimal && count_of(explanation, "engine=backtrack") == 0);
    nq_instance_free(explanation);
}

TEST(any_sequence_of_calls_agrees_with_trying_every_permutation)
{
    static void (*const steps[])(world *) = {
        start_again, add_given,  add_given,           exclude,
        wrap,        set_option, set_option,          count,
        count,       list_all,   list_some,           interrupt,
        check,       explain,    write_and_read_back, count_job_by_job};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        world w = {{seed}, context_with(""), .n = 0};
        start_again(&w);
        for (int step = 0; step < STEPS; step++) {
            w.count = w.shown = w.seen = 0;
            w.is_in_order = true;
            extend(&w, (int[LARGEST]){0}, 0);
            steps[below(&w, NQ_LENGTH(steps))](&w);
        }
        nq_instance_free(w.instance);
        nq_context_free(w.context);
    }
    assert_true(answers > SEEDS * STEPS / 12);
}

RUN_TESTS(T(any_sequence_of_calls_agrees_with_trying_every_permutation))
