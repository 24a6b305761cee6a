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
    for (; place < rules->leaps.count; place++) {
        nq_leap other = rules->leaps.items[place];
        int order = other.shorter != leap.shorter ? other.shorter - leap.shorter
                                                  : other.longer - leap.longer;
        if (order == 0)
            return true;
        if (order > 0)
            break;
    }
    if (rules->leaps.count == NQ_MAX_LEAPS)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "an instance is limited to %d leaps", NQ_MAX_LEAPS);
    if (!NQ_RESERVE(&rules->leaps, 1, error))
        return false;
    nq_leap *at = rules->leaps.items + place;
    memmove(at + 1, at, (rules->leaps.count++ - place) * sizeof leap);
    *at = leap;
    return true;
}

bool nq_rules_set_goal(nq_rules *rules, int n, int queens, nq_error *error)
{
    if (queens == NQ_MOST_QUEENS || queens == NQ_FEWEST_QUEENS)
        rules->goal = queens == NQ_MOST_QUEENS ? NQ_PLACE_MOST : NQ_PLACE_FEWEST;
    else if (queens >= 0 && queens <= n)
        rules->goal = queens == n ? NQ_PLACE_ALL : NQ_PLACE_EXACTLY;
    else
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "a board of size %d holds 0 to %d queens, one a row, not %d", n, n, queens);
    rules->queens = rules->goal == NQ_PLACE_EXACTLY ? queens : 0;
    return true;
}

int nq_queens_to_place(const nq_rules *rules, int n)
{
    if (nq_seeks_optimum(rules))
        return rules->goal == NQ_PLACE_MOST ? NQ_MOST_QUEENS : NQ_FEWEST_QUEENS;
    return nq_fills_every_row(rules) ? n : rules->queens;
}

static int *copy_ints(const int *items, size_t count, nq_error *error)
{
    int *copy = items ? NQ_NEW(int, count, error) : NULL;
    return copy ? memcpy(copy, items, count * sizeof *copy) : NULL;
}

/* Sorts them to find out. */
static size_t count_different(int *marks, size_t count)
{
    nq_sort(marks, count, sizeof *marks, nq_compare_ints);
    size_t different = 1;
    for (size_t i = 1; i < count; i++)
        different += marks[i] != marks[i - 1];
    return different;
}

/* Marks stay as names if all are letters or digits, or all are numbers up to n. */
static void number_regions(int *regions, int *names, int n, const int *marks)
{
    bool are_characters = true;
    bool are_numbers = true;
    int appeared = 0;
    for (size_t i = 0; i < (size_t)n * (size_t)n; i++) {
        int mark = marks[i];
        int region = i > 0 && mark == marks[i - 1] ? regions[i - 1] : 0;
        while (region < appeared && names[region] != mark)
            region++;
        regions[i] = region;
        names[region] = mark;
        appeared += region == appeared;
        are_characters &= (mark >= 0 && mark <= 9) || ((mark | ' ') >= 'a' && (mark | ' ') <= 'z');
        are_numbers &= mark >= 0 && mark <= n;
    }
    for (int region = 0; !are_characters && !are_numbers && region < n; region++)
        names[region] = region + 1;
}

bool nq_rules_set_regions(nq_rules *rules, int n, const int *marks, nq_error *error)
{
    size_t squares = (size_t)n * (size_t)n;
    int *regions = copy_ints(marks, squares, error);
    size_t different = regions ? count_different(regions, squares) : 0;
    int *names = different == (size_t)n ? NQ_NEW(int, n, error) : NULL;
    if (marks && !names) { /* An earlier failure to allocate remains the cause. */
        free(regions);
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "a region puzzle of size %d needs %d region%s, and this one has %zu", n, n,
                       n == 1 ? "" : "s", different);
    }
    if (marks)
        number_regions(regions, names, n, marks);
    free(rules->regions);
    free(rules->region_marks);
    rules->regions = regions;
    rules->region_marks = names;
    return true;
}

/* There are too few letters for a board on which their codes could be numbers. */
nq_number_text nq_region_name(const nq_rules *rules, int n, int region)
{
    int mark = rules->region_marks[region];
    return mark >= 'A' && mark > n ? (nq_number_text){{(char)mark}}
                                   : nq_format_count((unsigned)mark);
}

int nq_longest_region_name(const nq_rules *rules, int n)
{
    int longest = 0;
    for (int region = 0; rules->regions && region < n; region++)
        longest = NQ_MAX(longest, (int)strlen(nq_region_name(rules, n, region).text));
    return longest;
}

bool nq_rules_copy(nq_rules *copy, const nq_rules *rules, int n, nq_error *error)
{
    *copy = *rules;
    memset(&copy->leaps, 0, sizeof copy->leaps);
    copy->regions = copy_ints(rules->regions, (size_t)n * (size_t)n, error);
    copy->region_marks = copy_ints(rules->region_marks, (size_t)n, error);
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
