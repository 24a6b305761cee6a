#include "board/checker.h"

#include "board/check.h"

static const nq_rule_check *const checks[] = {
    &nq_check_lines,
    &nq_check_leaps,
    &nq_check_regions,
    &nq_check_givens,
    &nq_check_number,
    &nq_check_domination,
    NULL,
};

static bool find_clash(const nq_checking *c)
{
    const nq_squares *surplus = &c->board->surplus;
    if (surplus->count > 0)
        return nq_found_pair(c, surplus->items[0].row, surplus->items[0],
                             "attack each other along a row");
    for (const nq_rule_check *const *check = checks; *check; check++)
        if ((*check)->find_clash && (*check)->find_clash(c))
            return true;
    return false;
}

static bool find_gap(const nq_checking *c)
{
    for (const nq_rule_check *const *check = checks; *check; check++)
        if ((*check)->find_gap && (*check)->find_gap(c))
            return true;
    return false;
}

bool nq_find_flaw(const nq_instance *instance, const nq_board *board, nq_flaw *flaw,
                  nq_error *error)
{
    const nq_checking c = {instance, board, checks, flaw, error};
    flaw->text[0] = '\0';
    if (board->n != instance->n)
        return NQ_FOUND(&c, "the board has %d rows, and the instance %d", board->n, instance->n);
    for (int row = 0; row < board->n; row++)
        if (board->columns[row] < NQ_NO_QUEEN || board->columns[row] >= board->n)
            return NQ_FOUND(&c, "the queen of row %d is off the board", row + 1);

    bool ended_early = find_clash(&c) || find_gap(&c);
    return !ended_early || flaw->text[0];
}

bool nq_find_flaw_in_givens(const nq_instance *instance, nq_flaw *flaw, nq_error *error)
{
    flaw->text[0] = '\0';
    if (instance->queens.count == 0)
        return true;

    nq_board givens;
    const nq_checking c = {instance, &givens, checks, flaw, error};
    bool ok = nq_board_of_givens(&givens, instance, error) && (!find_clash(&c) || flaw->text[0]);
    nq_board_release(&givens);
    return ok;
}

bool nq_require_solution(const nq_instance *instance, const nq_board *board, const char *source,
                         nq_error *error)
{
    nq_flaw flaw;
    return nq_find_flaw(instance, board, &flaw, error) &&
           (!flaw.text[0] ||
            NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s is no solution: %s", source, flaw.text));
}
