#include "lab/audit/blame.h"
#include "lab/audit/diagnosis.h"
#include "lab/audit/doubts.h"
#include "lab/audit/wording.h"

#include <inttypes.h>

#define SAY(diagnosis, ...) NQ_DETAIL((diagnosis)->findings, NQ_TOPIC_COMPLETE, __VA_ARGS__)

enum {
    MOST_ALONE = 3,
    MOST_QUOTED = 18,
    QUOTE_WIDTH = 16
};

/* ---- The clauses ---- */

static bool quote(const nq_diagnosis *d, const nq_blame *blame)
{
    size_t count = blame->clauses.count;
    size_t listed = blame->is_joint ? count : NQ_MIN(count, MOST_ALONE);
    if (count == 0)
        SAY(d, "One of its queens stands on a square that has no variable.\n");
    else if (count == 1)
        SAY(d, "This clause rules it out:\n");
    else if (blame->is_joint)
        SAY(d, "These %zu clauses rule it out together:\n", count);
    else
        SAY(d, "Each of these clauses rules it out:\n");

    for (size_t i = 0; i < listed; i++) {
        nq_blamed blamed = blame->clauses.items[i];
        if (!NQ_PUSH(&d->findings->lines, blamed.line, d->subject->job.error))
            return false;
        if (i == MOST_QUOTED / 2 && listed > MOST_QUOTED)
            SAY(d, "  ... %zu more ...\n", listed - MOST_QUOTED);
        if (i < MOST_QUOTED / 2 || i + MOST_QUOTED / 2 >= listed)
            SAY(d, "  line %d:  %-*s  %.240s\n", blamed.line, QUOTE_WIDTH,
                nq_quote_clause(blamed.clause).text,
                nq_word_clause(d->subject, blamed.clause).text);
    }
    if (count > listed)
        SAY(d, "  and %zu more\n", count - listed);
    return true;
}

/* The squares whose queens some clauses object to: the first two, and how many there are. */
typedef struct culprits {
    int squares[2];
    int count;
    bool asks_for_queen;
} culprits;

static void add_culprits(culprits *c, const nq_subject *s, const nq_lit *clause)
{
    for (; *clause; clause++) {
        int square = s->squares[abs(*clause)];
        if (square == NQ_AUXILIARY)
            continue;
        c->asks_for_queen |= *clause > 0;
        if (*clause > 0 || (c->count > 0 && square == c->squares[0]) ||
            (c->count > 1 && square == c->squares[1]))
            continue;
        if (c->count < 2)
            c->squares[c->count] = square;
        c->count++;
    }
}

/* ---- Queens that are forbidden wrongly ---- */

typedef struct excess {
    uint64_t squares; /* open ones on which no queen can stand */
    uint64_t pairs, diagonal, around_torus, past_row_end, knights;
} excess;

static void add_pair(excess *e, const nq_conditions *conditions, int one, int other)
{
    int n = conditions->n;
    int rows = abs(one / n - other / n);
    int columns = abs(one % n - other % n);
    e->pairs++;
    e->diagonal += rows == columns;
    e->around_torus += rows + columns == n;
    e->past_row_end += abs(one - other) % (n + 1) == 0 || abs(one - other) % (n - 1) == 0;
    e->knights += rows * columns == 2;
}

static excess measure_excess(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    nq_propagator *propagator = &d->prohibitions;
    size_t assigned = propagator->assigned;
    excess e = {0};
    for (int square = 0; square < s->conditions.squares && nq_subject_goes_on(s); square++) {
        if (!s->conditions.is_open[square])
            continue;
        bool can_stand = nq_propagator_assume(propagator, s->queens[square]);
        e.squares += !can_stand;
        size_t position = assigned;
        for (int other = 0; can_stand && (other = nq_find_wrongly_excluded(s, propagator, &position,
                                                                           square)) >= 0;)
            if (other > square)
                add_pair(&e, &s->conditions, square, other);
        nq_propagator_undo(propagator, assigned);
    }
    return e;
}

static void say_pairs(nq_diagnosis *d, const culprits *c, bool is_joint)
{
    const nq_conditions *conditions = &d->subject->conditions;
    excess e = measure_excess(d);
    SAY(d, "%s queens at %s and %s do not attack each other.\n",
        is_joint ? "They forbid two queens, but" : "But",
        nq_name_square(conditions, c->squares[0]).text,
        nq_name_square(conditions, c->squares[1]).text);
    if (e.pairs < 2)
        return;
    SAY(d, "In all, it forbids %" PRIu64 " pairs of queens that do not attack each other.\n",
        e.pairs);
    if (e.diagonal == e.pairs)
        nq_hint(d->findings, "Those pairs share a diagonal, but in a region puzzle only queens "
                             "that touch attack each other along one.");
    else if (e.around_torus == e.pairs)
        nq_hint(d->findings,
                "The diagonals wrap around the edges of the board, as on a torus. A diagonal must "
                "stop at the edge: is there a %% N in its index, or a negative index? If a torus "
                "is meant, give --toroidal.");
    else if (e.past_row_end == e.pairs)
        nq_hint(d->findings,
                "The diagonals wrap around the edges of the board: stepping through the variables "
                "by %d or %d goes on from the end of one row into the next. Check that the column "
                "stays on the board.",
                conditions->n + 1, conditions->n - 1);
    else if (e.knights == e.pairs)
        nq_hint(d->findings, "Those pairs are a knight's move apart. If amazons are meant, give "
                             "--piece amazon.");
    else if (is_joint)
        nq_hint(d->findings, "Do two constraints share an auxiliary variable? Each needs its own.");
}

static void say_square(nq_diagnosis *d, int square, const nq_lit *clause)
{
    excess e = measure_excess(d);
    SAY(d, "So no queen may stand at %s", nq_name_square(&d->subject->conditions, square).text);
    if (e.squares > 1)
        SAY(d, "; in all, it forbids %" PRIu64 " squares outright", e.squares);
    SAY(d, ".\n");
    if (nq_clause_length(clause) == 2 && clause[0] == clause[1])
        nq_hint(d->findings, "A square is paired with itself, which forbids its queen. A loop over "
                             "pairs must leave out the square that it starts from.");
}

/* ---- Queens that are demanded wrongly ---- */

static bool asks_on_diagonal(const nq_subject *s, const nq_lit *clause)
{
    return nq_asks_for_queen_on(s, clause, NQ_PAIR_ON_FALLING) ||
           nq_asks_for_queen_on(s, clause, NQ_PAIR_ON_RISING);
}

static void say_demand(const nq_diagnosis *d, const nq_lit *clause)
{
    const nq_subject *s = d->subject;
    uint64_t on_diagonals = 0;
    for (const nq_lit *other = s->job.cnf->literals.items; other < nq_clauses_end(s);
         other = nq_next_clause(other))
        on_diagonals += (nq_clause_length(other) > 1 || s->job.instance->queens.count == 0) &&
                        asks_on_diagonal(s, other);

    size_t length = nq_clause_length(clause);
    bool is_row = nq_asks_for_queen_on(s, clause, NQ_PAIR_IN_ROW);
    if (on_diagonals > (uint64_t)s->conditions.n / 2 && asks_on_diagonal(s, clause))
        nq_hint(d->findings,
                "It demands a queen on %" PRIu64 " diagonal%s. A diagonal has at most one queen, "
                "not exactly one: many stay empty.",
                on_diagonals, nq_plural(on_diagonals));
    else if (!nq_fills_every_row(&s->job.instance->rules) && length == (size_t)s->conditions.n)
        nq_hint(d->findings, "With fewer queens than rows, a row or a column may stay empty.");
    else if (length > 1 && length < (size_t)s->conditions.n &&
             (is_row || nq_asks_for_queen_on(s, clause, NQ_PAIR_IN_COLUMN)))
        nq_hint(d->findings,
                "The clause that demands a queen in %s %d names only %zu of its %d squares. Is a "
                "loop too short?",
                is_row ? "row" : "column",
                nq_line_of(&s->conditions, is_row ? NQ_PAIR_IN_ROW : NQ_PAIR_IN_COLUMN,
                           s->squares[*clause]) +
                    1,
                length, s->conditions.n);
}

static void generalise(nq_diagnosis *d, const nq_blame *blame)
{
    const nq_lit *first = blame->clauses.items[0].clause;
    culprits c = {{0, 0}, 0, false};
    for (size_t i = 0; i < (blame->is_joint ? blame->clauses.count : 1); i++)
        add_culprits(&c, d->subject, blame->clauses.items[i].clause);
    if (c.asks_for_queen && c.count == 0 && !blame->is_joint)
        say_demand(d, first);
    else if (!c.asks_for_queen && c.count == 1)
        say_square(d, c.squares[0], first);
    else if (!c.asks_for_queen && c.count == 2)
        say_pairs(d, &c, blame->is_joint);
}

/* ---- Symmetry ---- */

/* A formula that is simply wrong may happen to keep a member of each class. Breaking a symmetry
 * keeps about half of the solutions, or fewer. */
static void hint_at_symmetry(nq_diagnosis *d)
{
    const nq_trials *tally = &d->findings->tally;
    if (tally->kept_classes < tally->classes || tally->kept == tally->solutions ||
        2 * tally->kept > tally->solutions + tally->classes)
        return;
    const char *how_many = tally->kept == tally->classes ? "one board" : "at least one board";
    if (tally->is_of_all)
        nq_hint(d->findings,
                "It keeps %s of each symmetry class (there %s %" PRIu64 "): every lost solution is "
                "a kept one, turned or mirrored. If it is meant to break symmetry, give "
                "--fundamental.",
                how_many, tally->classes == 1 ? "is" : "are", tally->classes);
    else
        nq_hint(d->findings,
                "It keeps %s of each symmetry class in the sample. If it is meant to break "
                "symmetry, give --fundamental.",
                how_many);
    d->is_explained = tally->classes > 2;
}

bool nq_diagnose_excess(nq_diagnosis *diagnosis)
{
    nq_blame blame;
    if (nq_find_blame(diagnosis->subject, diagnosis->findings->lost.columns, &blame) &&
        quote(diagnosis, &blame) && !diagnosis->is_explained) {
        if (!diagnosis->subject->job.settings->run.fundamental)
            hint_at_symmetry(diagnosis);
        if (blame.clauses.count > 0 && !diagnosis->is_explained)
            generalise(diagnosis, &blame);
    }
    free(blame.clauses.items);
    return nq_ok(diagnosis->subject->job.error);
}
