#include "lab/audit/doubts.h"

#include "lab/audit/solutions.h"

enum {
    MOST_PROBES = 32
};

/* The boards that have all of `queens` and none of `empty`. */
typedef struct doubt {
    nq_subject *subject;
    nq_suspect_fn on_broken;
    void *user;
    bool has_stopped;
    nq_ints queens, empty;
    bool *is_empty; /* by square */
} doubt;

static bool begin(doubt *d, nq_subject *subject, nq_suspect_fn on_broken, void *user)
{
    nq_error *error = subject->job.error;
    *d = (doubt){subject, on_broken, user,
                 .is_empty = NQ_NEW(bool, subject->conditions.squares, error)};
    return nq_ok(error);
}

static bool end(doubt *d)
{
    free(d->queens.items);
    free(d->empty.items);
    free(d->is_empty);
    return nq_ok(d->subject->job.error);
}

static bool goes_on(const doubt *d)
{
    return !d->has_stopped && nq_ok(d->subject->job.error);
}

static bool queens_break_a_rule(const doubt *d)
{
    const nq_conditions *conditions = &d->subject->conditions;
    for (size_t i = 0; i < d->queens.count; i++) {
        if (!conditions->is_open[d->queens.items[i]])
            return true;
        for (size_t j = 0; j < i; j++)
            if (nq_attack_each_other(conditions, d->queens.items[i], d->queens.items[j]))
                return true;
    }
    return false;
}

static bool is_left_no_square(const doubt *d, nq_condition_kind kind, int group)
{
    const nq_conditions *conditions = &d->subject->conditions;
    int count = nq_list_group(conditions, kind, group);
    for (int i = 0; i < count; i++)
        if (conditions->is_open[conditions->list[i]] && !d->is_empty[conditions->list[i]])
            return false;
    return true;
}

static bool empties_a_group(const doubt *d)
{
    bool is_found = false;
    for (size_t i = 0; i < d->empty.count; i++)
        d->is_empty[d->empty.items[i]] = true;
    for (nq_condition_kind kind = NQ_QUEEN_IN_ROW; nq_is_group_kind(kind); kind++)
        for (int group = nq_count_anchors(&d->subject->conditions, kind); !is_found && group-- > 0;)
            is_found = is_left_no_square(d, kind, group);
    for (size_t i = 0; i < d->empty.count; i++)
        d->is_empty[d->empty.items[i]] = false;
    return is_found;
}

static bool add_givens(const doubt *d, const nq_ints *squares, nq_squares *givens)
{
    for (size_t i = 0; i < squares->count; i++)
        if (!NQ_PUSH(givens, nq_square_of(&d->subject->conditions, squares->items[i]),
                     d->subject->job.error))
            return false;
    return true;
}

static void resolve(doubt *d)
{
    if (queens_break_a_rule(d) || empties_a_group(d))
        return;
    const nq_audit_job *job = &d->subject->job;
    nq_instance narrowed;
    nq_solutions_wanted one = {&narrowed, 1, job->settings->run.seed, false};
    nq_collection found = nq_collection_empty(job->instance->n, job->budget);
    bool is_all = false;
    if (nq_instance_copy(&narrowed, job->instance, job->error) &&
        add_givens(d, &d->queens, &narrowed.queens) &&
        add_givens(d, &d->empty, &narrowed.blocked) &&
        nq_fetch_solutions(job, one, &found, &is_all) && found.count > 0)
        d->has_stopped = !d->on_broken(d->user, nq_collection_at(&found, 0));
    nq_collection_release(&found);
    nq_instance_release(&narrowed);
}

/* ---- Clauses ---- */

static int row_of_slot(const nq_layout *layout, int slot)
{
    int low = 0;
    for (int high = layout->n; high - low > 1;) {
        int middle = (low + high) / 2;
        *(layout->starts[middle] <= slot ? &low : &high) = middle;
    }
    return low;
}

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
static void narrow_row(doubt *d, const nq_lit *clause, int row)
{
    const nq_subject *s = d->subject;
    size_t emptied_before = d->empty.count;
    int left = 0;
    int last_left = 0;
    for (int value = 0; value < nq_layout_row(s->job.layout, row).values; value++) {
        int square = row * s->conditions.n + nq_layout_column(s->job.layout, row, value);
        if (is_satisfied_by(s, clause, row, value)) {
            (void)NQ_PUSH(&d->empty, square, s->job.error);
        } else {
            left++;
            last_left = square;
        }
    }
    if (left == 1 && NQ_PUSH(&d->queens, last_left, s->job.error))
        d->empty.count = emptied_before;
}

static bool is_on_board(const nq_subject *s, const nq_lit *clause)
{
    for (; *clause; clause++)
        if (s->slots[abs(*clause)] == NQ_AUXILIARY)
            return false;
    return true;
}

static void doubt_clause(doubt *d, const nq_lit *clause)
{
    const nq_subject *s = d->subject;
    d->queens.count = d->empty.count = 0;
    int last_row = -1;
    for (const nq_lit *literal = clause; *literal; literal++) {
        if (nq_is_direct(s)) {
            (void)NQ_PUSH(*literal < 0 ? &d->queens : &d->empty, s->squares[abs(*literal)],
                          s->job.error);
        } else if (row_of_slot(s->job.layout, s->slots[abs(*literal)]) != last_row) {
            last_row = row_of_slot(s->job.layout, s->slots[abs(*literal)]);
            narrow_row(d, clause, last_row);
        }
    }
    resolve(d);
}

/* A layout may leave out squares, which is like a clause against each. */
static void doubt_missing_squares(doubt *d)
{
    const nq_subject *s = d->subject;
    const nq_domain *squares = s->job.layout->squares;
    for (int square = 0; squares && square < s->conditions.squares && goes_on(d); square++) {
        d->queens.count = d->empty.count = 0;
        if (nq_domain_find(squares, nq_square_of(&s->conditions, square)) < 0 &&
            NQ_PUSH(&d->queens, square, s->job.error))
            resolve(d);
    }
}

bool nq_doubt_clauses(nq_subject *subject, nq_suspect_fn on_broken, void *user)
{
    enum {
        CLAUSES_PER_CHECK = 1024
    };
    doubt d;
    if (begin(&d, subject, on_broken, user))
        doubt_missing_squares(&d);
    const nq_lit *clause = subject->job.cnf->literals.items;
    for (uint64_t i = 0; i < subject->job.cnf->size.clauses && goes_on(&d); i++) {
        if ((i % CLAUSES_PER_CHECK != 0 || nq_subject_goes_on(subject)) &&
            is_on_board(subject, clause))
            doubt_clause(&d, clause);
        clause = nq_next_clause(clause);
    }
    return end(&d);
}

/* ---- Propagation ---- */

int nq_find_wrongly_excluded(const nq_subject *subject, const nq_propagator *propagator,
                             size_t *position, int square)
{
    for (; *position < propagator->assigned; ++*position) {
        nq_lit literal = propagator->trail[*position];
        int other = literal < 0 && -literal <= subject->variables ? subject->squares[-literal] : -1;
        if (other >= 0 && subject->conditions.is_open[other] &&
            !nq_attack_each_other(&subject->conditions, square, other)) {
            ++*position;
            return other;
        }
    }
    return -1;
}

bool nq_doubt_propagation(nq_subject *subject, nq_suspect_fn on_broken, void *user)
{
    doubt d;
    nq_propagator *propagator = &subject->propagator;
    size_t assigned = propagator->assigned;
    int probes = begin(&d, subject, on_broken, user) ? 0 : MOST_PROBES;
    for (int square = 0; square < subject->conditions.squares && probes < MOST_PROBES &&
                         goes_on(&d) && nq_subject_goes_on(subject);
         square++) {
        if (!subject->conditions.is_open[square])
            continue;
        size_t position = assigned;
        int other = nq_propagator_assume(propagator, subject->queens[square])
                        ? nq_find_wrongly_excluded(subject, propagator, &position, square)
                        : square;
        nq_propagator_undo(propagator, assigned);
        d.queens.count = 0;
        if (other >= 0 && NQ_PUSH(&d.queens, square, subject->job.error) &&
            NQ_PUSH(&d.queens, other, subject->job.error)) {
            resolve(&d);
            probes++;
        }
    }
    return end(&d);
}
