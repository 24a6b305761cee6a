#include "solve/run/own_implied.h"

#include "board/write/write.h"
#include "logic/sat/solver.h"
#include "solve/run/tuning.h"
#include "solve/search/backtrack.h"

typedef struct auditor {
    const nq_encoding *encoding;
    nq_stage *code;
    nq_budget *budget;
    nq_error *error;
} auditor;

static bool refuse(const auditor *a, const char *fault, const nq_board *board)
{
    nq_writer drawing = {.error = a->error};
    nq_sheet sheet = {.writer = &drawing, .options = nq_default_format_options()};
    if (board->n > LARGEST_DRAWN)
        sheet.format = nq_board_format_of_name("board.json");
    if (nq_sheet_add_board(&sheet, board, NULL, a->error)) {
        nq_error_set(a->error, NQ_ERROR_INPUT,
                     "the " NQ_IMPLIED_ROLE " '%s' %s this solution for N=%d:", a->code->name,
                     fault, board->n);
        nq_append(a->error->message, sizeof a->error->message, "\n%.*s",
                  (int)nq_writer_length(&drawing) - 1, nq_writer_text(&drawing));
    }
    nq_sheet_release(&sheet);
    nq_writer_release(&drawing);
    return false;
}

/* `literals` has room for all the variables. */
static bool try_board(const auditor *a, nq_solver *solver, const nq_board *board, nq_lit *literals)
{
    int n = board->n;
    nq_question question = {.assumptions = literals, .assumption_count = (size_t)n * (size_t)n};
    for (int i = 0; i < n * n; i++)
        literals[i] = board->columns[i / n] == i % n ? i + 1 : -(i + 1);
    nq_verdict verdict = NQ_UNKNOWN;
    if (!nq_solver_solve(solver, &question, &verdict))
        return false;
    if (verdict == NQ_UNSATISFIABLE)
        return refuse(a, "loses", board);
    if (!a->encoding->implied.must_preserve_counts)
        return true;

    for (int variable = 1; variable <= solver->setup.model_variables; variable++)
        nq_sink_literal(&solver->sink, nq_holds(solver->model, variable) ? -variable : variable);
    nq_sink_end(&solver->sink);
    return nq_solver_solve(solver, &question, &verdict) &&
           (verdict == NQ_UNSATISFIABLE ||
            refuse(a, "cannot serve --count-preserving: it has several models for", board));
}

static bool try_instance(const auditor *a, const nq_instance *instance)
{
    int squares = instance->n * instance->n;
    nq_cnf cnf = {0};
    nq_solver solver = {0};
    nq_backtracker reference = {0};
    bool ok =
        nq_run_stage(a->code, &a->encoding->pipeline, instance, squares, &cnf, a->budget, a->error);
    nq_solver_setup setup = {.backend = &nq_picosat, .model_variables = (int)cnf.size.variables};
    nq_lit *literals = ok ? NQ_NEW(nq_lit, squares, a->error) : NULL;
    ok = literals && nq_solver_init(&solver, &setup, a->budget, a->error) &&
         nq_cnf_replay(&cnf, &solver.sink) && nq_backtracker_init(&reference, instance, a->error);
    for (int tried = 0; ok && tried < AUDITED_SQUARES / squares; tried++) {
        if (nq_backtracker_next(&reference, AUDITED_NODES) != NQ_STEP_FOUND)
            break;
        ok = try_board(a, &solver, &(nq_board){.n = instance->n, .columns = reference.columns},
                       literals);
    }
    free(literals);
    nq_backtracker_release(&reference);
    nq_solver_release(&solver);
    nq_cnf_release(&cnf);
    return ok;
}

/* Regions have no other size, and nor has a command that is not told the size. */
static bool try_small_boards(const auditor *a, const nq_rules *rules)
{
    const char *command = a->code->command;
    if (rules->regions || (command && !strstr(command, "{n}") && !strstr(command, "{instance}")))
        return true;
    for (int n = SMALLEST_AUDITED; n <= LARGEST_AUDITED; n++) {
        nq_instance small = {.n = n, .rules = *rules};
        small.rules.queens = NQ_MIN(rules->queens, n - 1);
        if (!try_instance(a, &small))
            return false;
    }
    return true;
}

bool nq_audit_own_implied(const nq_encoding *encoding, const nq_instance *instance,
                          nq_budget *budget, nq_error *error)
{
    const nq_implied *implied = &encoding->implied;
    uint64_t occasion =
        2 * (nq_hash_rules(&instance->rules, instance->n) + 1) + implied->must_preserve_counts;
    for (size_t place = 0; nq_has_own_implied(implied) && place < implied->code->count; place++) {
        auditor a = {encoding, &implied->code->items[place], budget, error};
        if (!(implied->set & nq_own_implied(place)) || a.code->audited_for == occasion)
            continue;
        nq_budget_report(budget, "auditing", 0, 0);
        if (!try_small_boards(&a, &instance->rules))
            return false;
        if ((int64_t)instance->n * instance->n <= AUDITED_SQUARES && !try_instance(&a, instance))
            return false;
        a.code->audited_for = occasion;
    }
    return true;
}
