#include "board/rules.h"

#include "base/random.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

unsigned nq_rules_in_use(const nq_rules *rules)
{
    return (rules->toroidal ? NQ_RULE_TORUS : 0U) | (rules->leaps.count > 0 ? NQ_RULE_LEAPS : 0U) |
           (rules->regions ? NQ_RULE_REGIONS : 0U) | (rules->dominating ? NQ_RULE_DOMINATION : 0U) |
           (rules->goal == NQ_PLACE_EXACTLY ? NQ_RULE_FEWER_QUEENS : 0U) |
           (nq_seeks_optimum(rules) ? NQ_RULE_OPTIMUM : 0U);
}

const char *nq_rule_name(unsigned set)
{
    static const char *const names[] = {
        "a torus (--toroidal)",
        "leaps (--leap, --piece)",
        "regions",
        "domination (--dominating)",
        "fewer queens than rows (--queens)",
        "the most or the fewest queens (--queens max, --queens min)",
    };
    static_assert(NQ_ALL_RULES == (1 << NQ_LENGTH(names)) - 1, "each rule has a name");
    assert(set & NQ_ALL_RULES);
    return names[__builtin_ctz(set)];
}

bool nq_require_rules(const nq_rules *rules, unsigned taken, const char *who, nq_error *error)
{
    if (rules->goal == NQ_PLACE_FEWEST && !rules->dominating)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--queens min needs --dominating: without it, no queen has to be added");
    unsigned refused = nq_rules_in_use(rules) & ~taken;
    return !refused ||
           NQ_FAIL(error, NQ_ERROR_USAGE, "%s cannot take %s", who, nq_rule_name(refused));
}

static int compare_leaps(const void *left, const void *right)
{
    const nq_leap *a = left;
    const nq_leap *b = right;
    return a->shorter != b->shorter ? a->shorter - b->shorter : a->longer - b->longer;
}

bool nq_rules_add_leap(nq_rules *rules, int64_t rows, int64_t columns, nq_error *error)
{
    if (rows == 0 && columns == 0)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "a leap of 0,0 goes nowhere; the knight's is 1,2");
    if (NQ_MIN(rows, columns) < 0 || NQ_MAX(rows, columns) > NQ_MAX_SIZE)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "a leap is two distances from 0 to %d, not %" PRId64 ",%" PRId64,
                       NQ_MAX_SIZE, rows, columns);

    nq_leap leap = {(int)NQ_MIN(rows, columns), (int)NQ_MAX(rows, columns)};
    size_t place = 0;
    while (place < rules->leaps.count && compare_leaps(&rules->leaps.items[place], &leap) < 0)
        place++;
    if (place < rules->leaps.count && compare_leaps(&rules->leaps.items[place], &leap) == 0)
        return true;
    if (rules->leaps.count == NQ_MAX_LEAPS)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "an instance is limited to %d leaps", NQ_MAX_LEAPS);
    if (!NQ_RESERVE(&rules->leaps, 1, error))
        return false;
    nq_leap *at = rules->leaps.items + place;
    memmove(at + 1, at, (rules->leaps.count++ - place) * sizeof leap);
    *at = leap;
    return true;
}

bool nq_rules_set_queens(nq_rules *rules, int n, int64_t queens, nq_error *error)
{
    if (queens < 0 || queens > n)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "a board of size %d holds 0 to %d queens, one a row, not %" PRId64, n, n,
                       queens);
    rules->goal = queens == n ? NQ_PLACE_ALL : NQ_PLACE_EXACTLY;
    rules->queens = queens == n ? 0 : (int)queens;
    return true;
}

bool nq_rules_set_goal(nq_rules *rules, int n, int queens, nq_error *error)
{
    if (queens != NQ_MOST_QUEENS && queens != NQ_FEWEST_QUEENS)
        return nq_rules_set_queens(rules, n, queens, error);
    rules->goal = queens == NQ_MOST_QUEENS ? NQ_PLACE_MOST : NQ_PLACE_FEWEST;
    rules->queens = 0;
    return true;
}

int nq_queens_to_place(const nq_rules *rules, int n)
{
    if (nq_seeks_optimum(rules))
        return rules->goal == NQ_PLACE_MOST ? NQ_MOST_QUEENS : NQ_FEWEST_QUEENS;
    return nq_fills_every_row(rules) ? n : rules->queens;
}

/* Leaves the different marks, sorted, at the start of `sorted`, and returns their number. */
static size_t sort_marks(int *sorted, const int *marks, size_t squares)
{
    memcpy(sorted, marks, squares * sizeof *marks);
    qsort(sorted, squares, sizeof *sorted, nq_compare_ints);
    size_t kept = 1;
    for (size_t i = 1; i < squares; i++)
        if (sorted[i] != sorted[kept - 1])
            sorted[kept++] = sorted[i];
    return kept;
}

/* `puzzle` has room for the regions and their marks. */
static bool number_regions(const nq_rules *puzzle, int n, const int *marks, nq_error *error)
{
    size_t squares = (size_t)n * (size_t)n;
    size_t different = sort_marks(puzzle->regions, marks, squares);
    if (different != (size_t)n)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "a region puzzle of size %d needs %d region%s, and this one has %zu", n, n,
                       n == 1 ? "" : "s", different);

    int *sorted = NQ_NEW(int, 2 * n, error);
    if (!sorted)
        return false;
    memcpy(sorted, puzzle->regions, different * sizeof *sorted);
    int *ordinals = sorted + n; /* of each sorted mark's region, from 1; 0 until it appears */
    int appeared = 0;
    for (size_t i = 0; i < squares; i++) {
        const int *mark = bsearch(&marks[i], sorted, different, sizeof *sorted, nq_compare_ints);
        int *ordinal = &ordinals[mark - sorted];
        if (*ordinal == 0) {
            puzzle->region_marks[appeared++] = *mark;
            *ordinal = appeared;
        }
        puzzle->regions[i] = *ordinal - 1;
    }
    free(sorted);
    return true;
}

bool nq_rules_set_regions(nq_rules *rules, int n, const int *marks, nq_error *error)
{
    nq_rules puzzle = {0};
    if (marks) {
        puzzle.regions = NQ_NEW(int, (size_t)n *(size_t)n, error);
        puzzle.region_marks = NQ_NEW(int, n, error);
        if (!puzzle.regions || !puzzle.region_marks || !number_regions(&puzzle, n, marks, error)) {
            nq_rules_release(&puzzle);
            return false;
        }
    }
    free(rules->regions);
    free(rules->region_marks);
    rules->regions = puzzle.regions;
    rules->region_marks = puzzle.region_marks;
    return true;
}

static int *copy_ints(const int *items, size_t count, nq_error *error)
{
    int *copy = items ? NQ_NEW(int, count, error) : NULL;
    return copy ? memcpy(copy, items, count * sizeof *copy) : NULL;
}

bool nq_rules_copy(nq_rules *copy, const nq_rules *rules, int n, nq_error *error)
{
    *copy = (nq_rules){
        .toroidal = rules->toroidal,
        .regions = copy_ints(rules->regions, (size_t)n * (size_t)n, error),
        .region_marks = copy_ints(rules->region_marks, (size_t)n, error),
        .goal = rules->goal,
        .queens = rules->queens,
        .dominating = rules->dominating,
    };
    bool ok = !rules->regions || (copy->regions && copy->region_marks);
    for (size_t i = 0; ok && i < rules->leaps.count; i++)
        ok = NQ_PUSH(&copy->leaps, rules->leaps.items[i], error);
    return ok;
}

void nq_rules_release(nq_rules *rules)
{
    free(rules->leaps.items);
    free(rules->regions);
    free(rules->region_marks);
    *rules = (nq_rules){0};
}

uint64_t nq_hash_rules(const nq_rules *rules, int n)
{
    uint64_t hash = nq_rules_in_use(rules);
    for (size_t i = 0; i < rules->leaps.count; i++) {
        hash = nq_hash_on(hash, (uint64_t)rules->leaps.items[i].shorter);
        hash = nq_hash_on(hash, (uint64_t)rules->leaps.items[i].longer);
    }
    for (size_t i = 0; rules->regions && i < (size_t)n * (size_t)n; i++)
        hash = nq_hash_on(hash, (uint64_t)rules->regions[i]);
    if (!nq_fills_every_row(rules))
        hash = nq_hash_on(nq_hash_on(hash, rules->goal), (uint64_t)rules->queens);
    return hash;
}
