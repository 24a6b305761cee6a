/* Fails each allocation in turn. The answer is then "memory ran out", or else the right one; no
 * file or descriptor is left; and the sanitizers see any leak. */
#include "api/failing_malloc.h"
#include "board/write/write.h"
#include "solve/engine/table.h"
#include "support/shell.h"

#include <dirent.h>
#include <unistd.h>

/* A sanitizer itself aborts when it cannot start a thread. */
#ifdef NQ_SANITIZED
#define SEVERAL_THREADS ""
#else
#define SEVERAL_THREADS "threads=2"
#endif

/* All that a job may make. */
typedef struct job {
    nq_context *context;
    const char *text; /* its input, or the name of its output */
    nq_status status;
    nq_input *input;
    nq_output *output;
    nq_printer *printer;
    nq_instance *instance, *other;
    nq_board *board;
    nq_formula *formula;
    nq_audit *audit;
    nq_findings *findings;
    nq_job_list *jobs;
    nq_result *result;
    size_t boards;
} job;

static bool ok(job *j, nq_status status)
{
    j->status = j->status == NQ_OK ? status : j->status;
    return j->status == NQ_OK;
}

/* For a call that gives a result. */
static bool finds(job *j, nq_status status, const char *count)
{
    if (ok(j, status) && ok(j, nq_result_stop(j->result))) {
        assert_int_equal(nq_result_verdict(j->result), NQ_SATISFIABLE);
        assert_true(!count || strcmp(nq_result_count(j->result), count) == 0);
    }
    nq_result_free(j->result);
    j->result = NULL;
    return j->status == NQ_OK;
}

static bool open_text(job *j, const char *text)
{
    return ok(j, nq_input_from_memory(j->context, "test", text, strlen(text), &j->input));
}

static size_t entries_in(const char *folder)
{
    DIR *listing = opendir(folder);
    size_t count = 0;
    while (listing && readdir(listing))
        count++;
    if (listing)
        closedir(listing);
    return count;
}

static void release(job *j)
{
    nq_job_list_free(j->jobs);
    nq_printer_free(j->printer);
    nq_output_free(j->output);
    nq_input_free(j->input);
    nq_instance_free(j->instance);
    nq_instance_free(j->other);
    nq_board_free(j->board);
    nq_formula_free(j->formula);
    nq_audit_free(j->audit);
    nq_findings_free(j->findings);
    nq_result_free(j->result);
}

/* One context serves all the runs, so a failure must leave it fit for use. */
static void fail_each(void (*run)(job *), const char *text, const char *options)
{
    nq_context *context = context_with(text_of("threads=1 %s", options));
    size_t entries = entries_in(".") + entries_in("/proc/self/fd");
    long failures = 0;
    for (long turn = 0;; turn++) {
        job j = {.context = context, .text = text};
        allocations_left = turn / 2;
        keeps_failing = turn % 2;
        is_failing = true;
        run(&j);
        release(&j);
        is_failing = false;

        bool one_failed = allocations_left < 0;
        if (j.status != NQ_OK && (j.status != NQ_ERROR_MEMORY || !one_failed))
            fail_msg("%s %s: allocation %ld: status %d: %s", text, options, turn / 2, j.status,
                     nq_error_message(context));
        assert_int_equal(entries_in(".") + entries_in("/proc/self/fd"), entries);
        failures += j.status != NQ_OK;
        if (!one_failed)
            break;
    }
    assert_true(failures > 0);
    nq_context_free(context);
}

static void solve(job *j)
{
    nq_instance instance = {.n = (int)strtol(j->text, NULL, 10)};
    finds(j, nq_solve(j->context, &instance, &j->result), NULL);
}

static void count(job *j)
{
    finds(j, nq_count(j->context, &(nq_instance){.n = 6}, &j->result), j->text);
}

static void list(job *j)
{
    (void)(open_text(j, "n = 9 blocks = [[1,1],[1,2],[1,3],[1,4],[1,6],[1,7],[1,8],[1,9]]") &&
           ok(j, nq_instance_read(j->context, j->input, &j->instance)) &&
           finds(j, nq_solve_all(j->context, j->instance, NULL, NULL, &j->result), "54"));
}

static void refute(job *j)
{
    if (open_text(j, j->text) && ok(j, nq_instance_read(j->context, j->input, &j->instance)) &&
        ok(j, nq_solve(j->context, j->instance, &j->result)) && ok(j, nq_result_stop(j->result)))
        assert_int_equal(nq_result_verdict(j->result), NQ_UNSATISFIABLE);
}

static bool can(nq_task task, const char *options)
{
    nq_context *context = context_with(options);
    nq_result *result = NULL;
    nq_instance six = {.n = 6};
    nq_status status =
        task == NQ_TASK_COUNT ? nq_count(context, &six, &result) : nq_solve(context, &six, &result);
    bool has_answer = status == NQ_OK && nq_result_verdict(result) != NQ_UNKNOWN;
    nq_result_free(result);
    nq_context_free(context);
    return has_answer;
}

TEST(in_every_engine)
{
    for (size_t i = 0; nq_engine_at(i); i++) {
        const char *engine = text_of("engine=%s", nq_engine_at(i)->label.name);
        if (!can(NQ_TASK_FIND, engine) && !can(NQ_TASK_COUNT, engine))
            fail_each(refute, "n = 4 blocks = [[1,3],[1,4],[1,2],[2,2],[2,3],[2,4]]", engine);
        if (can(NQ_TASK_FIND, engine))
            fail_each(solve, "10", engine);
        if (can(NQ_TASK_COUNT, engine))
            fail_each(count, "4", text_of("%s " SEVERAL_THREADS, engine));
    }
    fail_each(solve, "26", "cross-check=off widen=on");
    fail_each(solve, "70", "engine=mrv cross-check=off");
    fail_each(count, "1", "fundamental=on");
    fail_each(count, "1", "fundamental=on amo=commander model=log");
    fail_each(list, "", "engine=mrv");
    fail_each(list, "", "symmetry=mirror");
}

/* Half the jobs by hand, and the rest by a count that goes on from their checkpoint. */
static void count_in_two_parts(job *j)
{
    static const nq_instance seven = {.n = 7};
    const char *share = NULL;
    bool goes_on = ok(j, nq_set_option(j->context, "checkpoint", "saved")) &&
                   ok(j, nq_job_list_new(j->context, &seven, &j->jobs));
    for (uint64_t i = 0; goes_on && i < nq_job_list_size(j->jobs); i += 2)
        goes_on = ok(j, nq_job_list_run(j->jobs, i, &share)) &&
                  ok(j, nq_job_list_record(j->jobs, i, share));
    goes_on = goes_on && ok(j, nq_job_list_finish(j->jobs, &j->result));
    nq_job_list_free(j->jobs);
    nq_result_free(j->result);
    j->jobs = NULL;
    j->result = NULL;
    if (goes_on)
        finds(j, nq_count(j->context, &seven, &j->result), "40");
    unlink("saved");
}

TEST(in_job_lists_and_checkpoints)
{
    fail_each(count_in_two_parts, "", "engine=bitboard");
    fail_each(count_in_two_parts, "", "engine=join");
    fail_each(count_in_two_parts, "", "engine=colour");
    fail_each(count_in_two_parts, "", "engine=sat");
}

TEST(around_another_solver)
{
    need_program("minisat");
    fail_each(solve, "4", "solver=minisat");
}

static bool check_board(void *user, const nq_board *board)
{
    job *j = user;
    const char *flaw = NULL;
    j->boards += ok(j, nq_check(j->context, NULL, board, &flaw)) && !flaw;
    return j->status == NQ_OK;
}

static void read_boards(job *j)
{
    if (open_text(j, j->text) && ok(j, nq_read_boards(j->context, j->input, check_board, j)))
        assert_int_equal(j->boards, 2);
}

static bool count_givens(void *user, nq_instance *instance)
{
    *(size_t *)user += nq_instance_queens(instance) + nq_instance_blocked(instance) +
                       nq_instance_excluded(instance);
    return true;
}

static void read_instances(job *j)
{
    if (open_text(j, j->text) &&
        ok(j, nq_read_instances(j->context, j->input, count_givens, &j->boards)))
        assert_int_equal(j->boards, 3);
}

TEST(in_every_reader)
{
    const char *boards[] = {"2 4 1 3\nFound: 3 1 4 2",
                            "2\n4\n1\n3\nand\n3142",
                            "row,col\n1,2\n2,4\n3,1\n4,3\nb4 d3 a2 c1",
                            "4 .Q..\n3 ...Q\n2 Q...\n1 ..Q.\n\n1Q2/3Q/Q3/2Q1",
                            "q = [2,4,1,3];\n---\nq = [1];",
                            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[2,4,1,3]]",
                            "{\"queens\":[1]} [[1,2],[2,4],[3,1],[4,3]]",
                            "q(1,1) row(1)\nq(1,2) q(2,4) q(3,1) q(4,3)"};
    const char *instances[] = {
        "n = 4 init = [[0,0]] row = [1] col = [2] diags = [[1,1]]", "Q#\n#.", "1 2 3",
        "num(1..4). block(1,1). block(2,2). queen(1,2).",
        "{\"n\":4,\"queens\":[[1,1]],\"blocked\":[[1,2]],\"excluded\":[[\"rising\",2]]}"};
    for (size_t i = 0; i < NQ_LENGTH(boards); i++)
        fail_each(read_boards, boards[i], "");
    for (size_t i = 0; i < NQ_LENGTH(instances); i++)
        fail_each(read_instances, instances[i], "");
}

/* Reads back what can be. */
static void print(job *j)
{
    static const int columns[] = {1, 3, 0, 2};
    bool is_written = ok(j, nq_board_new(j->context, 4, columns, &j->board)) &&
                      ok(j, nq_instance_new(j->context, 4, &j->instance)) &&
                      ok(j, nq_instance_place(j->context, j->instance, 0, 1)) &&
                      ok(j, nq_instance_block(j->context, j->instance, 0, 0)) &&
                      ok(j, nq_instance_exclude(j->context, j->instance, NQ_RISING, 0)) &&
                      ok(j, nq_output_open(j->context, j->text, &j->output)) &&
                      ok(j, nq_printer_new(j->context, j->output, &j->printer)) &&
                      ok(j, nq_printer_add(j->printer, j->board)) &&
                      ok(j, nq_printer_add_with_givens(j->printer, j->board, j->instance)) &&
                      ok(j, nq_printer_finish(j->printer, true)) &&
                      ok(j, nq_output_commit(j->output));
    if (is_written && strchr(j->text, '.') &&
        ok(j, nq_input_open(j->context, j->text, &j->input)) &&
        ok(j, nq_read_boards(j->context, j->input, check_board, j)))
        assert_int_equal(j->boards, 2);
    assert_int_equal(unlink(j->text) == 0, is_written);
}

TEST(in_every_writer_and_in_compression)
{
    for (size_t i = 0; nq_board_format_at(i); i++)
        fail_each(print, "boards", text_of("format=%s", nq_board_format_at(i)->label.name));
    fail_each(print, "boards.gz", "");
    fail_each(print, "boards.xz", "");
}

static void generate(job *j)
{
    if (ok(j, nq_generate(j->context, j->text, 12, 4, &j->instance)) &&
        count_givens(&j->boards, j->instance))
        assert_int_equal(j->boards, 4);
}

static bool count_clause(void *user, const nq_lit *literals, size_t count)
{
    (void)literals, (void)count;
    return ++*(size_t *)user;
}

static void encode(job *j)
{
    nq_instance instance = {.n = 13};
    uint64_t variables = 0;
    uint64_t clauses = 0;
    bool is_formula = false;
    if (ok(j, nq_output_open(j->context, j->text, &j->output)) &&
        ok(j, nq_encode(j->context, &instance, j->output)) && ok(j, nq_output_commit(j->output)) &&
        ok(j, nq_input_open(j->context, j->text, &j->input)) &&
        ok(j, nq_input_is_formula(j->context, j->input, &is_formula)) &&
        ok(j, nq_formula_read(j->context, j->input, &j->formula)) &&
        ok(j, nq_encode_size(j->context, &instance, &variables, &clauses)) &&
        ok(j, nq_encode_clauses(j->context, &instance, count_clause, &j->boards)))
        assert_true(is_formula && j->boards == clauses);
    unlink(j->text);
}

static void decode(job *j)
{
    (void)(open_text(j, "s SATISFIABLE\nv 2 8 9 15 0\n") &&
           ok(j, nq_formula_new(j->context, &(nq_instance){.n = 4}, &j->formula)) &&
           finds(j, nq_decode(j->context, j->formula, j->input, check_board, j, &j->result), NULL));
}

static void audit(job *j)
{
    if (ok(j, nq_amo_audit(j->context, j->text, 5, 5, &j->audit)))
        assert_null(nq_audit_counter_example(j->audit, NQ_CORRECT));
    (void)(ok(j, nq_output_open(j->context, "/dev/null", &j->output)) &&
           ok(j, nq_amo_write(j->context, j->text, 30, j->output)));
}

TEST(in_generators_formulas_and_every_encoding)
{
    fail_each(generate, "completion", "");
    fail_each(generate, "blocked", "");
    fail_each(generate, "diagonals", "");
    fail_each(encode, "f.icnf", "numbering=shuffled amo-rows=nested");
    fail_each(encode, "f.opb", "symmetry=full");
    fail_each(encode, "f.cnf", "model=order");
    fail_each(decode, "", "numbering=compact");

    nq_context *context = context_with("");
    for (size_t i = 0; nq_choice_name(context, "amo", i); i++)
        fail_each(audit, nq_choice_name(context, "amo", i), "");
    nq_context_free(context);
}

static void pairwise(void *user, nq_sink *sink, const nq_lit *inputs, size_t count, bool preserving)
{
    (void)user, (void)preserving;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < i; k++)
            nq_sink_add_clause(sink, (nq_lit[]){-inputs[i], -inputs[k]}, 2);
}

static void use_own_encodings(job *j)
{
    nq_context *c = nq_context_new();
    if (ok(j, c ? NQ_OK : NQ_ERROR_MEMORY) && ok(j, nq_amo_register(c, "mine", pairwise, NULL)) &&
        ok(j, nq_set_option(c, "solver-command", "'a solver' {cnf}")) &&
        ok(j, nq_set_option(c, "amo-command", "theirs=sh -c 'echo -1 -2 0'")) &&
        ok(j, nq_amo_audit(c, j->text, 2, 2, &j->audit)))
        assert_null(nq_audit_counter_example(j->audit, NQ_CORRECT));
    nq_context_free(c);
}

TEST(in_contexts_and_own_encodings)
{
    fail_each(use_own_encodings, "mine", "");
    fail_each(use_own_encodings, "theirs", "");
}

static void audit_formula(job *j)
{
    if (open_text(j, j->text) &&
        ok(j, nq_audit_formula(j->context, j->input, &(nq_instance){.n = *j->text == 'c' ? 4 : 1},
                               &j->findings)) &&
        ok(j, nq_findings_stop(j->findings)))
        assert_int_equal(nq_findings_verdict(j->findings), NQ_NO);
}

static void encode_with_comments(job *j)
{
    (void)(ok(j, nq_output_open(j->context, "/dev/null", &j->output)) &&
           ok(j, nq_encode(j->context, &(nq_instance){.n = 3}, j->output)));
}

TEST(in_audits_and_the_pipeline)
{
    fail_each(audit_formula, "c loses a solution, and admits more\n-2 17 0 -17 -8 0", "");
    fail_each(audit_formula, "p cnf 2 1 c off by one\n2 0", "");
    fail_each(solve, "4", "scramble=on preprocess=p=cat");
    fail_each(encode_with_comments, "", "comments=on amo=ladder");
}

static void trace(job *j)
{
    (void)(ok(j, nq_output_open(j->context, "/dev/null", &j->output)) &&
           finds(j, nq_trace(j->context, &(nq_instance){.n = 4}, 1, j->output, &j->result), NULL));
}

static void certify(job *j)
{
    if (!finds(j, nq_certify(j->context, &(nq_instance){.n = 4}, "c", &j->result), "2"))
        return;
    finds(j, nq_verify(j->context, "c", &j->instance, &j->result), "2");
    assert_false(unlink("c/formula.cnf") || unlink("c/boards.txt") || unlink("c/proof.drat") ||
                 rmdir("c"));
}

/* An explanation that is cut short is still one, and says that it is not minimal. */
static void explain(job *j)
{
    bool is_minimal = false;
    if (open_text(j, "n = 4 blocks = [[1,2],[1,1],[1,3]]") &&
        ok(j, nq_instance_read(j->context, j->input, &j->instance)) &&
        ok(j, nq_explain(j->context, j->instance, &j->other, &is_minimal)))
        assert_in_range(nq_instance_blocked(j->other), 2, is_minimal ? 2 : 3);
}

static void count_under_rules(job *j)
{
    (void)(open_text(j, "{\"schema\": 2, \"regions\": [\"AABB\", \"AABB\", \"CCDD\", \"CCDD\"], "
                        "\"leaps\": [[1, 2]], \"dominating\": true, \"place\": \"min\"}") &&
           ok(j, nq_instance_read(j->context, j->input, &j->instance)) &&
           finds(j, nq_count(j->context, j->instance, &j->result), NULL));
}

static void dominate(job *j)
{
    nq_instance instance = {.n = 11,
                            .rules = {.goal = NQ_PLACE_EXACTLY, .queens = 9, .dominating = true}};
    finds(j, nq_solve(j->context, &instance, &j->result), NULL);
}

TEST(under_every_rule)
{
    fail_each(dominate, "", "cross-check=off");
    fail_each(count_under_rules, "", "engine=sat");
    fail_each(count_under_rules, "", "engine=backtrack");
}

TEST(in_certificates_explanations_and_traces)
{
    fail_each(certify, "", "");
    fail_each(explain, "", "");
    fail_each(trace, "", "");
    fail_each(trace, "", "engine=sat");
    fail_each(trace, "", "format=html amo=sequential");
}

int main(void)
{
    const struct CMUnitTest tests[] = {T(in_every_engine),
                                       T(in_job_lists_and_checkpoints),
                                       T(around_another_solver),
                                       T(in_every_reader),
                                       T(in_every_writer_and_in_compression),
                                       T(in_generators_formulas_and_every_encoding),
                                       T(in_contexts_and_own_encodings),
                                       T(in_audits_and_the_pipeline),
                                       T(under_every_rule),
                                       T(in_certificates_explanations_and_traces)};
    char folder[] = "allocation-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return 1;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed || chdir("..") != 0 || rmdir(folder) != 0;
}
