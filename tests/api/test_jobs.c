#include "board/instance.h"
#include "support/support.h"

#include <unistd.h>

static nq_job_list *jobs_of(nq_context *context, const nq_instance *instance)
{
    nq_job_list *jobs = NULL;
    assert_ok(nq_job_list_new(context, instance, &jobs));
    return jobs;
}

/* One list runs the jobs, backwards, and another keeps the score. */
static uint64_t count_apart(const nq_instance *instance, const char *options,
                            const char *runner_options)
{
    nq_context *keeper = context_with(options);
    nq_context *runner = context_with(text_of("%s %s", options, runner_options));
    nq_job_list *kept = jobs_of(keeper, instance);
    nq_job_list *run = jobs_of(runner, instance);
    assert_int_equal(nq_job_list_fingerprint(kept), nq_job_list_fingerprint(run));
    for (uint64_t job = nq_job_list_size(kept); job-- > 0;) {
        const char *solutions = NULL;
        assert_ok(nq_job_list_run(run, job, &solutions));
        assert_false(nq_job_list_is_recorded(kept, job));
        assert_ok(nq_job_list_record(kept, job, solutions));
        assert_true(nq_job_list_is_recorded(kept, job));
    }

    nq_result *result = NULL;
    assert_ok(nq_job_list_finish(kept, &result));
    assert_non_null(nq_result_count(result));
    uint64_t count = strtoull(nq_result_count(result), NULL, 10);
    nq_result_free(result);
    nq_job_list_free(kept);
    nq_job_list_free(run);
    nq_context_free(keeper);
    nq_context_free(runner);
    return count;
}

TEST(jobs_add_up_to_the_count_wherever_they_run)
{
    for (int n = 1; n <= 10; n++) {
        nq_instance board = {.n = n};
        assert_int_equal(count_apart(&board, "engine=join", "kernel=portable"), known_solutions[n]);
        assert_int_equal(count_apart(&board, "engine=sat", "amo=ladder seed=3"),
                         known_solutions[n]);
        assert_int_equal(count_apart(&board, "symmetry=mirror", ""), known_solutions[n]);
        assert_int_equal(count_apart(&board, "engine=sat fundamental=on", ""), known_classes[n]);
        assert_int_equal(count_apart(&board, "fundamental=on", ""), known_classes[n]);
    }
    nq_random random = {6};
    for (int round = 0; round < 100; round++) {
        nq_instance *instance = random_instance(&random, 1 + round % 10);
        uint64_t expected = count_of(instance, "engine=backtrack");
        assert_int_equal(count_apart(instance, "", ""), expected);
        assert_int_equal(count_apart(instance, "engine=sat", ""), expected);
        nq_instance_free(instance);
    }
}

TEST(a_list_is_unknown_until_whole_and_refuses_misuse)
{
    nq_context *context = context_with("");
    nq_instance board = {.n = 8};
    nq_job_list *jobs = jobs_of(context, &board);
    uint64_t size = nq_job_list_size(jobs);
    const char *solutions = "";
    assert_int_equal(nq_job_list_run(jobs, size, &solutions), NQ_ERROR_USAGE);
    assert_null(solutions);
    assert_int_equal(nq_job_list_record(jobs, size, "1"), NQ_ERROR_USAGE);
    assert_int_equal(nq_job_list_record(jobs, 0, "-1"), NQ_ERROR_USAGE);
    assert_int_equal(nq_job_list_record(jobs, 0, "340282366920938463463374607431768211456"),
                     NQ_ERROR_USAGE);
    assert_ok(nq_job_list_record(jobs, 0, "1"));
    assert_int_equal(nq_job_list_record(jobs, 0, "1"), NQ_ERROR_USAGE);
    assert_int_equal(nq_set_option(context, "seed", "1"), NQ_ERROR_USAGE);

    nq_result *result = NULL;
    assert_ok(nq_job_list_finish(jobs, &result));
    assert_int_equal(nq_result_verdict(result), NQ_UNKNOWN);
    assert_null(nq_result_count(result));
    nq_result_free(result);

    for (uint64_t job = 1; job < size; job++)
        assert_ok(nq_job_list_record(jobs, job, "0"));
    assert_ok(nq_job_list_finish(jobs, &result));
    assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_DISAGREED);
    nq_result_free(result);
    nq_job_list_free(jobs);

    set_options(context, "engine=mrv");
    assert_int_equal(nq_job_list_new(context, &board, &jobs), NQ_ERROR_USAGE);
    assert_null(jobs);
    nq_context_free(context);
}

static void assert_chooses(nq_instance instance, const char *options, const char *engine)
{
    nq_context *context = context_with(options);
    nq_job_list *jobs = jobs_of(context, &instance);
    assert_string_equal(nq_job_list_engine(jobs), engine);
    nq_job_list_free(jobs);
    nq_context_free(context);
}

TEST(auto_takes_the_fastest_counter_that_fits)
{
    assert_chooses((nq_instance){.n = 10}, "", "bitboard");
    assert_chooses((nq_instance){.n = 20}, "threads=1 memory=128M", "colour");
    assert_chooses((nq_instance){.n = 22}, "memory=128M", "colour"); /* on fewer threads */
    assert_chooses((nq_instance){.n = 20}, "threads=64 memory=128M", "bitboard");
    assert_chooses((nq_instance){.n = 19, .rules.toroidal = true}, "", "bitboard");
    assert_chooses((nq_instance){.n = 28}, "threads=1 memory=1G", "colour");
}

static void count_warning(void *warnings, nq_log_level level, const char *text)
{
    (void)text;
    *(int *)warnings += level == NQ_LOG_WARNING;
}

static nq_result *finish_all(nq_job_list *jobs, const char *forged_share)
{
    for (uint64_t job = 0; job < nq_job_list_size(jobs); job++) {
        const char *solutions = forged_share;
        if (!forged_share)
            assert_ok(nq_job_list_run(jobs, job, &solutions));
        assert_ok(nq_job_list_record(jobs, job, solutions));
    }
    nq_result *result = NULL;
    assert_ok(nq_job_list_finish(jobs, &result));
    nq_job_list_free(jobs);
    return result;
}

/* A file in a new folder. */
typedef struct place {
    char folder[32], path[40];
} place;

static nq_context *context_with_checkpoint(place *p)
{
    *p = (place){.folder = "checkpoint-XXXXXX"};
    assert_non_null(mkdtemp(p->folder));
    snprintf(p->path, sizeof p->path, "%s/saved", p->folder);
    return context_with(text_of("checkpoint=%s", p->path));
}

TEST(a_finished_list_has_its_count_though_it_cannot_be_saved)
{
    place p;
    int warnings = 0;
    nq_instance board = {.n = 8};
    nq_context *context = context_with_checkpoint(&p);
    nq_on_log(context, count_warning, &warnings);
    nq_job_list *jobs = jobs_of(context, &board);
    assert_int_equal(unlink(p.path) | rmdir(p.folder), 0);

    nq_result *result = finish_all(jobs, NULL);
    assert_string_equal(nq_result_count(result), "92");
    assert_contains(nq_result_checkpoint_error(result), "cannot write");
    assert_int_equal(warnings, 1);
    nq_result_free(result);
    nq_context_free(context);
}

TEST(a_refuted_list_is_not_kept)
{
    place p;
    nq_instance board = {.n = 8};
    nq_context *context = context_with_checkpoint(&p);
    nq_result *result = finish_all(jobs_of(context, &board), "0");
    assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_DISAGREED);
    assert_contains(nq_result_remark(result), "is removed");
    assert_int_equal(rmdir(p.folder), 0);
    nq_result_free(result);
    nq_context_free(context);
}

/* Pairwise, with the literals of each clause in either order. */
static void encode_pairs(void *is_edited, nq_sink *sink, const nq_lit *inputs, size_t count,
                         bool count_preserving)
{
    (void)count_preserving;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            nq_lit literals[] = {-inputs[i], -inputs[j], -inputs[i]};
            nq_sink_add_clause(sink, literals + *(bool *)is_edited, 2);
        }
    }
}

TEST(a_list_refuses_the_checkpoint_of_a_function_that_has_changed)
{
    place p;
    bool is_edited = false;
    nq_instance board = {.n = 6};
    nq_context *context = context_with_checkpoint(&p);
    assert_ok(nq_amo_register(context, "mine", encode_pairs, &is_edited));
    set_options(context, "amo=mine");
    nq_result_free(finish_all(jobs_of(context, &board), NULL));
    nq_job_list_free(jobs_of(context, &board));

    is_edited = true;
    nq_job_list *jobs = NULL;
    assert_int_equal(nq_job_list_new(context, &board, &jobs), NQ_ERROR_INPUT);
    assert_contains(nq_error_message(context), "since changed");
    assert_int_equal(unlink(p.path) | rmdir(p.folder), 0);
    nq_context_free(context);
}

RUN_TESTS(T(a_finished_list_has_its_count_though_it_cannot_be_saved), T(a_refuted_list_is_not_kept),
          T(a_list_refuses_the_checkpoint_of_a_function_that_has_changed),
          T(jobs_add_up_to_the_count_wherever_they_run),
          T(a_list_is_unknown_until_whole_and_refuses_misuse),
          T(auto_takes_the_fastest_counter_that_fits))
