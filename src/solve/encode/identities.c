#include "solve/encode/identities.h"

#include "base/number.h"
#include "logic/amo/equation.h"
#include "logic/cnf/dialect.h"
#include "solve/encode/tuning.h"

#include <inttypes.h>

/* A line that has a free square. */
typedef struct line {
    nq_direction direction;
    int index;
    int64_t position; /* x, y, d or s, measured from the middle of the board */
    bool is_taken;    /* in every solution */
    nq_lit holds;
    int64_t weight; /* in the last equation */
} line;

typedef struct board {
    const nq_instance *instance;
    int64_t queens; /* negative for any number */
    NQ_VECTOR(line) lines;
    nq_term *terms;
    int64_t tilt[2]; /* the squares are d*d - tilt[0]*d and s*s - tilt[1]*s, by adding the sums */
} board;

/* A line weighs its direction's factor times a function of its position. */
typedef struct identity {
    uint64_t bit;
    int factors[NQ_DIRECTIONS];
    const char *name, *meaning;
} identity;

static const identity identities[] = {
    {NQ_IMPLIED_SQUARES, {-2, -2, 1, 1}, "squares", "(r-c)^2 + (r+c)^2 adds up as 2r^2 + 2c^2"},
    {NQ_IMPLIED_SUMS, {-1, 1, 1, 0}, "sums", "r-c adds up as the rows less the columns"},
    {NQ_IMPLIED_SUMS, {-1, -1, 0, 1}, "sums", "r+c adds up as the rows and the columns"},
    {NQ_IMPLIED_COUNTS, {-1, 1, 0, 0}, "counts", "there are as many columns as rows"},
    {NQ_IMPLIED_COUNTS, {-1, 0, 1, 0}, "counts", "there are as many falling diagonals as rows"},
    {NQ_IMPLIED_COUNTS, {-1, 0, 0, 1}, "counts", "there are as many rising diagonals as rows"},
    {NQ_IMPLIED_COLOURS, {0, 0, 1, -1}, "colours", "as many have an odd r-c as an odd r+c"},
};
static const identity *const squares = &identities[0];

/* ---- From an identity to an equation ---- */

static int64_t function_of(const identity *id, int64_t position)
{
    if (id->bit == NQ_IMPLIED_COUNTS)
        return 1;
    if (id->bit == NQ_IMPLIED_COLOURS)
        return position % 2 != 0;
    return id == squares ? position * position : position;
}

static int64_t modulus_of(const identity *id, const nq_instance *instance)
{
    if (!instance->rules.toroidal || id->bit & (NQ_IMPLIED_COUNTS | NQ_IMPLIED_COLOURS))
        return 0;
    return id == squares && instance->n % 2 == 0 ? 2 * instance->n : instance->n;
}

static int64_t reduced(int64_t number, int64_t modulus)
{
    return modulus ? (number % modulus + modulus) % modulus : number;
}

static int lightest_first(const void *left, const void *right)
{
    const nq_term *a = left;
    const nq_term *b = right;
    return (a->weight > b->weight) - (a->weight < b->weight);
}

/* The weight of the last line that the queens take, if they take the lightest. */
static int64_t threshold(const board *b, nq_direction direction)
{
    int64_t queens = b->queens;
    size_t count = 0;
    for (const line *l = b->lines.items; l < b->lines.items + b->lines.count; l++) {
        if (l->direction == direction && l->is_taken)
            queens--;
        else if (l->direction == direction)
            b->terms[count++].weight = l->weight;
    }
    nq_sort(b->terms, count, sizeof *b->terms, lightest_first);
    return count > 0 && queens > 0 ? b->terms[NQ_MIN((size_t)queens, count) - 1].weight : 0;
}

/* With a known number of queens, all the weights of a direction may move alike. The squares are
 * measured from the threshold: a line then costs if it is heavy and taken, or light and left out,
 * and these costs add up to a gap that is small on a hard board. */
static nq_equation equation_of(board *b, const identity *id)
{
    const int64_t *tilt = b->tilt;
    const int64_t slopes[NQ_DIRECTIONS] = {tilt[0] + tilt[1], tilt[1] - tilt[0], -tilt[0],
                                           -tilt[1]};
    for (line *l = b->lines.items; l < b->lines.items + b->lines.count; l++)
        l->weight = id->factors[l->direction] * function_of(id, l->position) +
                    (id == squares ? slopes[l->direction] * l->position : 0);

    nq_equation equation = {b->terms, .modulus = modulus_of(id, b->instance)};
    int64_t shifts[NQ_DIRECTIONS] = {0};
    for (nq_direction direction = 0; b->queens >= 0 && direction < NQ_DIRECTIONS; direction++) {
        if (id->bit == NQ_IMPLIED_COUNTS && direction == NQ_ALONG_ROW)
            shifts[direction] = id->factors[direction];
        if (id == squares && !equation.modulus)
            shifts[direction] = threshold(b, direction);
        equation.total -= shifts[direction] * b->queens;
    }
    for (line *l = b->lines.items; l < b->lines.items + b->lines.count; l++) {
        l->weight = reduced(l->weight - shifts[l->direction], equation.modulus);
        if (l->is_taken)
            equation.total -= l->weight;
        else if (l->weight != 0)
            b->terms[equation.count++] = (nq_term){l->weight, l->holds};
    }
    equation.total = reduced(equation.total, equation.modulus);
    return equation;
}

static int64_t gap_of(board *b)
{
    nq_equation equation = equation_of(b, squares);
    int64_t gap = equation.total;
    for (size_t i = 0; i < equation.count; i++)
        gap -= NQ_MIN(equation.terms[i].weight, 0);
    return gap;
}

/* Tilts the squares for as long as that narrows the gap. */
static void tilt_squares(board *b)
{
    int64_t gap = gap_of(b);
    for (int way = 0; way < 4 && gap >= 0; way++) {
        int step = way % 2 ? -1 : 1;
        for (b->tilt[way / 2] += step; gap >= 0 && gap_of(b) < gap; b->tilt[way / 2] += step)
            gap = gap_of(b);
        b->tilt[way / 2] -= step;
    }
}

/* ---- The lines ---- */

/* All diagrams have one order. A solver then learns what each slope can cost, and need not try them
 * in pairs. Lines that are all but decided stand at the two ends, which keeps the levels narrow. */
static int in_order(const void *left, const void *right)
{
    const line *a = left;
    const line *b = right;
    if (a->direction != b->direction)
        return (int)a->direction - (int)b->direction;
    if (llabs(a->weight) == llabs(b->weight))
        return a->index - b->index;
    return (llabs(a->weight) < llabs(b->weight)) == (a->direction == NQ_ALONG_RISING) ? -1 : 1;
}

static bool list_lines(board *b, const nq_domain *domain, nq_direction direction, nq_error *error)
{
    enum {
        HAS_SQUARE = 1,
        IS_TAKEN = 2
    };
    int n = domain->n;
    unsigned char *marks = NQ_NEW(unsigned char, 2 * n, error);
    bool are_all_taken = b->queens == n && direction <= NQ_ALONG_COLUMN;
    for (int row = 0; marks && row < n; row++) {
        int mark = are_all_taken || nq_domain_choices(domain, row) == 1 ? IS_TAKEN : HAS_SQUARE;
        for (size_t i = 0; i < nq_domain_width(domain, row); i++)
            marks[nq_line_through(b->instance, direction, nq_domain_choice(domain, row, i))] |=
                (unsigned char)mark;
    }
    const int middles[NQ_DIRECTIONS] = {n / 2, n / 2, n - 1, n / 2 * 2};
    for (int index = 0; marks && index < 2 * n; index++) {
        line l = {direction, index, index - middles[direction],
                  .is_taken = marks[index] & IS_TAKEN};
        if (marks[index])
            (void)NQ_PUSH(&b->lines, l, error);
    }
    free(marks);
    return nq_ok(error);
}

/* Release it even after a failure. */
static bool survey(board *b, const nq_instance *instance, const nq_domain *domain, nq_error *error)
{
    *b = (board){.instance = instance, .queens = nq_queens_to_place(&instance->rules, instance->n)};
    if (instance->n > LARGEST_WITH_IDENTITIES)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "the identities of --implied are limited to N=%d",
                       LARGEST_WITH_IDENTITIES);
    b->terms = NQ_NEW(nq_term, 6 * instance->n, error);
    if (!b->terms || !NQ_RESERVE(&b->lines, 1, error))
        return false;
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        if (!list_lines(b, domain, direction, error))
            return false;
    if (b->queens >= 0 && !instance->rules.toroidal)
        tilt_squares(b);
    equation_of(b, squares);
    nq_sort(b->lines.items, b->lines.count, sizeof(line), in_order);
    return true;
}

static void release(board *b)
{
    free(b->lines.items);
    free(b->terms);
}

/* ---- Writing ---- */

static bool afford(board *b, uint64_t set, const nq_budget *budget, nq_error *error)
{
    uint64_t nodes = 0;
    for (size_t i = NQ_LENGTH(identities); i-- > 0;) {
        if (!(set & identities[i].bit))
            continue;
        char what[64] = "";
        nq_append(what, sizeof what, "the identity '%s'", identities[i].name);
        nq_equation equation = equation_of(b, &identities[i]);
        nodes += nq_equation_nodes(&equation);
        if (!nq_budget_afford(budget, nodes * BYTES_PER_NODE, what, error))
            return false;
    }
    return true;
}

static void write_identity(board *b, const identity *id, nq_sink *sink)
{
    nq_equation equation = equation_of(b, id);
    if (equation.count == 0 && equation.total == 0)
        return;
    uint64_t before = sink->size.variables;
    nq_sink_comment(sink, "Implied (%s): of the lines with a queen, %s%s%s.", id->name, id->meaning,
                    equation.modulus ? ", modulo " : "",
                    equation.modulus ? nq_format_count((uint64_t)equation.modulus).text : "");
    nq_equation_encode(sink, &equation);
    if (sink->size.variables > before)
        nq_sink_comment(sink, "  Variables %" PRIu64 " to %" PRIu64 ", above, hold its %s.",
                        before + 1, sink->size.variables,
                        sink->consumer->equation ? "quotient" : "partial sums");
}

void nq_write_identities(nq_sink *sink, const nq_instance *instance, const nq_domain *domain,
                         const nq_family *families, uint64_t set)
{
    board b;
    if (survey(&b, instance, domain, sink->error) &&
        (sink->consumer->equation || afford(&b, set, sink->budget, sink->error))) {
        for (line *l = b.lines.items; l < b.lines.items + b.lines.count; l++)
            l->holds = l->is_taken ? 0 : families[l->direction].holds[l->index];
        for (const identity *id = identities; id < identities + NQ_LENGTH(identities); id++)
            if (set & id->bit && nq_ok(sink->error))
                write_identity(&b, id, sink);
    }
    release(&b);
}

/* ---- Where they pay ---- */

/* On a torus they refute N queens, or N - 1, only where 2 or 3 divides N. Elsewhere counts says
 * that every diagonal needs a queen. */
static uint64_t candidates_to_pay(const nq_instance *instance, int64_t rows)
{
    int n = instance->n;
    const nq_rules *rules = &instance->rules;
    if (rules->regions || n > LARGEST_TO_PAY)
        return 0;
    if (!rules->toroidal) {
        bool may_be_hard = nq_fills_every_row(rules) && nq_instance_has_givens(instance);
        return may_be_hard && rows >= LEAST_ROWS_TO_PAY ? NQ_IDENTITIES : 0;
    }
    bool is_crowded = rules->goal == NQ_PLACE_MOST || nq_queens_to_place(rules, n) >= n - 1;
    if (!is_crowded || rows < LEAST_TORUS_ROWS_TO_PAY)
        return 0;
    if (nq_gcd((uint64_t)n, 6) == 1)
        return nq_fills_every_row(rules) ? NQ_IMPLIED_COUNTS : 0;
    return nq_identities_that_hold(instance);
}

/* Twice the squares of the rows and columns come to about a third of the cube of their number. */
static bool is_scarce(board *b, int64_t rows)
{
    int64_t gap = gap_of(b);
    return gap < WIDEST_GAP && 100 * gap < SCARCE_GAP_PERCENT * rows * rows * rows / 3;
}

uint64_t nq_identities_that_pay(const nq_instance *instance, nq_budget *budget, nq_error *error)
{
    int64_t rows = instance->n - (int64_t)instance->queens.count;
    uint64_t set = candidates_to_pay(instance, rows);
    board b = {0};
    nq_domain domain = {0};
    bool pays = set && nq_domain_of_instance(&domain, instance, budget, error) &&
                survey(&b, instance, &domain, error) &&
                (instance->rules.toroidal || is_scarce(&b, rows)) &&
                afford(&b, set, budget, &(nq_error){0});
    release(&b);
    nq_domain_release(&domain);
    return pays ? set : 0;
}
