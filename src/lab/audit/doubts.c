#include "lab/audit/doubts.h"

#include "lab/audit/tuning.h"
#include "lab/audit/ways.h"

typedef struct listing {
    nq_ways ways; /* first, so that it leads back here; its squares are the case at hand */
    nq_doubts *doubts;
    int listed;     /* of the present sort */
    bool *is_empty; /* by square */
} listing;

static bool queens_break_a_rule(const nq_conditions *conditions, const nq_ints *queens)
{
    for (size_t i = 0; i < queens->count; i++) {
        if (!conditions->is_open[queens->items[i]])
            return true;
        for (size_t j = 0; j < i; j++)
            if (nq_attack_each_other(conditions, queens->items[i], queens->items[j]))
                return true;
    }
    return false;
}

/* Of the squares that were listed last. */
static bool leaves_none(const listing *l, int count)
{
    const nq_conditions *conditions = &l->ways.subject->conditions;
    for (int i = 0; i < count; i++)
        if (conditions->is_open[conditions->list[i]] && !l->is_empty[conditions->list[i]])
            return false;
    return true;
}

/* On a full torus, each diagonal needs a queen too. */
static bool empties_too_much(const listing *l)
{
    const nq_conditions *c = &l->ways.subject->conditions;
    bool is_found = false;
    for (size_t i = 0; i < l->ways.queens.count; i++)
        is_found |= l->is_empty[l->ways.queens.items[i]];
    for (nq_condition_kind kind = NQ_QUEEN_IN_ROW; nq_is_group_kind(kind); kind++)
        for (int group = nq_count_anchors(c, kind); !is_found && group-- > 0;)
            is_found = leaves_none(l, nq_list_group(c, kind, group));
    if (c->instance->rules.toroidal && nq_fills_every_row(&c->instance->rules))
        for (nq_condition_kind kind = NQ_PAIR_ON_FALLING; kind <= NQ_PAIR_ON_RISING; kind++)
            for (int square = 0; !is_found && square < c->n && nq_count_anchors(c, kind); square++)
                is_found = leaves_none(l, nq_list_rivals(c, kind, square));
    return is_found;
}

/* Lists the case at hand, unless it plainly has no solution. Returns whether to go on. */
static bool consider(nq_ways *ways)
{
    listing *l = (listing *)ways;
    nq_error *error = ways->subject->job.error;
    if (queens_break_a_rule(&ways->subject->conditions, &ways->queens))
        return true;
    for (size_t i = 0; i < ways->empty.count; i++)
        l->is_empty[ways->empty.items[i]] = true;
    bool is_doubt = ways->empty.count == 0 || !empties_too_much(l);
    for (size_t i = 0; i < ways->empty.count; i++) {
        if (is_doubt && l->is_empty[ways->empty.items[i]])
            (void)NQ_PUSH(&l->doubts->squares, -ways->empty.items[i] - 1, error);
        l->is_empty[ways->empty.items[i]] = false;
    }
    for (size_t i = 0; is_doubt && i < ways->queens.count; i++)
        (void)NQ_PUSH(&l->doubts->squares, ways->queens.items[i] + 1, error);
    return !is_doubt || (NQ_PUSH(&l->doubts->squares, 0, error) && ++l->listed < MOST_DOUBTS);
}

/* One or two queens, with nothing said of the other squares. */
static bool consider_queens(listing *l, int one, int other)
{
    nq_error *error = l->ways.subject->job.error;
    l->ways.queens.count = l->ways.empty.count = 0;
    return NQ_PUSH(&l->ways.queens, one, error) &&
           (other == one || NQ_PUSH(&l->ways.queens, other, error)) && consider(&l->ways);
}

/* ---- Clauses ---- */

static bool is_satisfied_by(const nq_subject *s, const nq_lit *clause, int row, int value)
{
    const nq_layout *layout = s->job.layout;
    for (; *clause; clause++) {
        int slot = s->slots[abs(*clause)];
        if (slot >= layout->starts[row] && slot < layout->starts[row + 1] &&
            layout->model->is_true(value, slot - layout->starts[row]) == (*clause > 0))
            return true;
    }
    return false;
}

/* Where a row's variables spell a value, the clause fails only if no row takes one that satisfies
 * it. If that leaves a row a single square, its queen stands there. */
static void narrow_row(nq_ways *ways, const nq_lit *clause, int row)
{
    const nq_subject *s = ways->subject;
    size_t emptied_before = ways->empty.count;
    int left = 0;
    int last_left = 0;
    for (int value = 0; value < nq_layout_row(s->job.layout, row).values; value++) {
        int square = row * s->conditions.n + nq_layout_column(s->job.layout, row, value);
        if (is_satisfied_by(s, clause, row, value)) {
            (void)NQ_PUSH(&ways->empty, square, s->job.error);
        } else {
            left++;
            last_left = square;
        }
    }
    if (left == 1 && NQ_PUSH(&ways->queens, last_left, s->job.error))
        ways->empty.count = emptied_before;
}

static void consider_clause(nq_ways *ways, const nq_lit *clause)
{
    const nq_subject *s = ways->subject;
    ways->queens.count = ways->empty.count = 0;
    const int *starts = s->job.layout->starts;
    int row = -1;
    for (const nq_lit *literal = clause; *literal; literal++) {
        int slot = s->slots[abs(*literal)];
        if (s->squares[-*literal] != NQ_NOWHERE) {
            (void)NQ_PUSH(&ways->queens, s->squares[-*literal], s->job.error);
        } else if (s->squares[*literal] != NQ_NOWHERE) {
            (void)NQ_PUSH(&ways->empty, s->squares[*literal], s->job.error);
        } else if (row < 0 || slot < starts[row] || slot >= starts[row + 1]) {
            for (row = 0; slot >= starts[row + 1];)
                row++;
            narrow_row(ways, clause, row);
        }
    }
    consider(ways);
}

/* ---- The whole formula ---- */

static void consider_cluster(void *user, nq_cluster cluster)
{
    listing *l = user;
    l->listed = 0;
    if (cluster.has_auxiliaries)
        l->doubts->are_all &= nq_try_ways(&l->ways, cluster);
    else
        consider_clause(&l->ways, cluster.clauses->literals);
}

int nq_wrongly_excluded(const nq_subject *subject, nq_lit literal, int square)
{
    int other = abs(literal) <= subject->variables ? subject->squares[-literal] : NQ_NOWHERE;
    bool is_wrong = other != NQ_NOWHERE && subject->conditions.is_open[other] &&
                    !nq_attack_each_other(&subject->conditions, square, other);
    return is_wrong ? other : NQ_NOWHERE;
}

/* A wide cluster still betrays queens, and pairs of them, that unit propagation refutes. */
static void probe_queens(listing *l)
{
    nq_subject *s = l->ways.subject;
    nq_propagator *p = &s->oracle.propagator;
    l->listed = 0;
    for (int square = 0; square < s->conditions.squares && nq_subject_goes_on(s); square++) {
        int other = nq_propagator_assume(p, s->queens[square]) ? NQ_NOWHERE : square;
        for (size_t i = s->oracle.units; other == NQ_NOWHERE && i < p->assigned; i++)
            other = nq_wrongly_excluded(s, p->trail[i], square);
        nq_propagator_undo(p, s->oracle.units);
        if (other != NQ_NOWHERE && !consider_queens(l, square, other))
            break;
    }
}

bool nq_list_doubts(nq_subject *subject, nq_doubts *doubts)
{
    nq_error *error = subject->job.error;
    const nq_domain *domain = subject->job.layout->squares;
    listing l = {{subject, .on_failure = consider}, .doubts = doubts};
    l.ways.renamed = NQ_NEW(int, subject->variables + 1, error);
    l.is_empty = NQ_NEW(bool, subject->conditions.squares, error);
    l.ways.passed = NQ_NEW(nq_ints, subject->conditions.n + 1, error);
    doubts->are_all = true;

    /* A layout may leave out squares, which is like a clause against each. */
    for (int square = 0; domain && square < subject->conditions.squares && nq_ok(error); square++)
        if (nq_domain_find(domain, nq_square_of(&subject->conditions, square)) < 0)
            consider_queens(&l, square, square);
    if (nq_ok(error) && nq_visit_clusters(subject, consider_cluster, &l) && !doubts->are_all)
        probe_queens(&l);
    doubts->has_free_variable = l.ways.has_free_variable;
    free(l.ways.queens.items);
    free(l.ways.empty.items);
    for (int length = 0; l.ways.passed && length <= subject->conditions.n; length++)
        free(l.ways.passed[length].items);
    free(l.ways.passed);
    free(l.ways.renamed);
    free(l.is_empty);
    return nq_ok(error);
}
