/* How the checker reads a rule. Each has a file check_*.c, and a row in checker.c. */
#pragma once

#include "base/names.h"
#include "board/checker.h"

typedef struct nq_rule_check nq_rule_check;

/* The board has the instance's size, and at most one queen in a row. */
typedef struct nq_checking {
    const nq_instance *instance;
    const nq_board *board;
    const nq_rule_check *const *checks; /* all of them, ending with NULL */
    nq_flaw *flaw;
    nq_error *error;
} nq_checking;

/* Each is optional, and does nothing on an instance without the rule. The first two return true
 * to end the check: they found a flaw, or memory ran out. */
struct nq_rule_check {
    bool (*find_clash)(const nq_checking *c); /* a flaw that further queens cannot mend */
    bool (*find_gap)(const nq_checking *c);   /* one that they might */

    /* Marks the squares of a row with no queen that are attacked under this rule. */
    void (*mark_attacked)(const nq_checking *c, int row, bool *attacked);
};

extern const nq_rule_check nq_check_lines, nq_check_leaps, nq_check_regions, nq_check_givens,
    nq_check_number, nq_check_domination;

#define NQ_FOUND(c, ...) (nq_append((c)->flaw->text, sizeof(c)->flaw->text, __VA_ARGS__), true)

/* The queen of `row` and another one; `how` ends the sentence. */
static inline bool nq_found_pair(const nq_checking *c, int row, nq_square other, const char *how)
{
    return NQ_FOUND(c, "the queens at %d,%d and %d,%d %s", row + 1, c->board->columns[row] + 1,
                    other.row + 1, other.column + 1, how);
}
