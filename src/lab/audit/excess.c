#include "lab/audit/clusters.h"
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

bool nq_quote_blame(nq_diagnosis *d)
{
    const nq_blame *blame = &d->blame;
    if (!nq_find_blame(d->subject, d->findings->lost.columns, &d->blame))
        return false;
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
        nq_clause blamed = blame->clauses.items[i];
        int line = nq_line_of_clause(d->subject, blamed);
        if (!NQ_PUSH(&d->findings->lines, line, d->subject->job.error))
            return false;
        if (i == MOST_QUOTED / 2 && listed > MOST_QUOTED)
            SAY(d, "  ... %zu more ...\n", listed - MOST_QUOTED);
        if (i < MOST_QUOTED / 2 || i + MOST_QUOTED / 2 >= listed)
            SAY(d, "  line %d:  %-*s  %.240s\n", line, QUOTE_WIDTH,
                nq_quote_clause(blamed.literals).text,
                nq_word_clause(d->subject, blamed.literals).text);
    }
    if (count > listed)
        SAY(d, "  and %zu more\n", count - listed);
    return true;
}

/* ---- Queens that are forbidden wrongly ---- */

/* Each is said if every such pair shows its pattern, in the order of add_pair. */
static const char *const patterns[] = {
    "Those pairs share a diagonal, but in a region puzzle only queens that touch attack each other "
    "along one.",
    "The diagonals wrap around the edges of the board, as on a torus. A diagonal must stop at the "
    "edge: is there a % N in its index, or a negative index? If a torus is meant, give --toroidal.",
    "The diagonals wrap around the edges of the board: stepping through the variables by N+1 or "
    "N-1 "
    "goes on from the end of one row into the next. Check that the column stays on the board.",
    "Those pairs are a knight's move apart. If amazons are meant, give --piece amazon.",
};

static void add_pair(nq_excess *e, int n, int one, int other)
{
    int rows = abs(one / n - other / n);
    int columns = abs(one % n - other % n);
    e->pairs++;
    e->alike[0] += rows == columns;
    e->alike[1] += rows + columns == n;
    e->alike[2] += abs(one - other) % (n + 1) == 0 || abs(one - other) % (n - 1) == 0;
    e->alike[3] += rows * columns == 2;
}

static void measure_excess(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    nq_propagator *p = &d->prohibitions;
    size_t assigned = p->assigned;
    for (int square = 0; square < s->conditions.squares && nq_subject_goes_on(s); square++) {
        if (!s->conditions.is_open[square])
            continue;
        bool can_stand = nq_propagator_assume(p, s->queens[square]);
        d->excess.squares += !can_stand;
        for (size_t i = assigned; can_stand && i < p->assigned; i++) {
            int other = nq_wrongly_excluded(s, p->trail[i], square);
            if (other > square)
                add_pair(&d->excess, s->conditions.n, square, other);
        }
        nq_propagator_undo(p, assigned);
    }
}

/* The two squares, or twice the one, if the blamed clauses only object to so few queens. */
static bool find_culprits(const nq_diagnosis *d, int squares[2])
{
    const nq_clauses *clauses = &d->blame.clauses;
    squares[0] = squares[1] = NQ_NOWHERE;
    for (size_t i = 0; i < (d->blame.is_joint ? clauses->count : NQ_MIN(clauses->count, 1)); i++) {
        for (const nq_lit *literal = clauses->items[i].literals; *literal; literal++) {
            int square = d->subject->squares[-*literal];
            if (d->subject->squares[*literal] != NQ_NOWHERE)
                return false;
            if (square == NQ_NOWHERE || square == squares[0] || square == squares[1])
                continue;
            if (squares[0] != squares[1])
                return false;
            squares[0] = squares[0] == NQ_NOWHERE ? square : squares[0];
            squares[1] = square;
        }
    }
    return squares[0] != NQ_NOWHERE;
}

bool nq_describe_excess(nq_diagnosis *d)
{
    int squares[2];
    measure_excess(d);
    if (!find_culprits(d, squares))
        return false;
    nq_number_text first = nq_name_square(&d->subject->conditions, squares[0]);
    d->blames_two_queens = squares[0] != squares[1];
    if (d->blames_two_queens)
        SAY(d, "%s queens at %s and %s do not attack each other.\n",
            d->blame.is_joint ? "They forbid two queens, but" : "But", first.text,
            nq_name_square(&d->subject->conditions, squares[1]).text);
    else if (d->excess.squares > 1)
        SAY(d, "So no queen may stand at %s; in all, it forbids %" PRIu64 " squares outright.\n",
            first.text, d->excess.squares);
    else
        SAY(d, "So no queen may stand at %s.\n", first.text);
    if (d->blames_two_queens && d->excess.pairs > 1)
        SAY(d, "In all, it forbids %" PRIu64 " pairs of queens that do not attack each other.\n",
            d->excess.pairs);
    return true;
}

bool nq_hint_at_pattern(nq_diagnosis *d)
{
    const nq_lit *clause = d->blame.clauses.count > 0 ? d->blame.clauses.items->literals : NULL;
    if (clause && clause[0] < 0 && clause[1] == clause[0] && !clause[2])
        return nq_hint(d->findings,
                       "A square is paired with itself, which forbids its queen. A loop "
                       "over pairs must leave out the square that it starts from.");
    for (size_t i = 0; i < NQ_LENGTH(patterns); i++)
        if (d->excess.pairs > 1 && d->excess.alike[i] == d->excess.pairs)
            return nq_hint(d->findings, "%s", patterns[i]);
    return false;
}

bool nq_hint_at_sharing(nq_diagnosis *d)
{
    return d->blames_two_queens && d->blame.is_joint && d->excess.pairs > 1 &&
           nq_hint(d->findings,
                   "Do two constraints share an auxiliary variable? Each needs its own.");
}

/* ---- Queens that are demanded wrongly ---- */

/* To demand a queen in half of one row is no slip, but how a mirror symmetry is broken. */
bool nq_hint_at_demand(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    const nq_clause *clause = d->blame.clauses.items;
    if (!clause || d->blame.is_joint || !nq_is_demand(s, clause->literals))
        return false;
    int n = s->conditions.n;
    int length = (int)nq_clause_length(clause->literals);
    nq_condition_kind kind = nq_line_of_cluster(s, (nq_cluster){clause, 1, false});
    bool is_straight = kind <= NQ_PAIR_IN_COLUMN;
    uint64_t diagonals =
        nq_count_demands(s, NQ_PAIR_ON_FALLING) + nq_count_demands(s, NQ_PAIR_ON_RISING);
    nq_square at = nq_square_of(&s->conditions, s->squares[*clause->literals]);
    if (!is_straight && diagonals > (uint64_t)n / 2)
        return nq_hint(d->findings,
                       "It demands a queen on %" PRIu64 " diagonal%s. A diagonal has at most one "
                       "queen, not exactly one: many stay empty.",
                       diagonals, nq_plural(diagonals));
    if (!nq_fills_every_row(&s->job.instance->rules) && length == n)
        return nq_hint(d->findings,
                       "With fewer queens than rows, a row or a column may stay empty.");
    return is_straight && length < n && (2 * length > n + 1 || d->blame.clauses.count > 1) &&
           nq_hint(d->findings,
                   "The clause that demands a queen in %s %d names only %d of its %d squares. Is a "
                   "loop too short?",
                   kind == NQ_PAIR_IN_ROW ? "row" : "column",
                   1 + (kind == NQ_PAIR_IN_ROW ? at.row : at.column), length, n);
}

/* ---- Symmetry ---- */

/* A formula that is simply wrong may happen to keep a member of each class. Breaking a symmetry
 * keeps about half of the solutions, or fewer. */
bool nq_hint_at_symmetry(nq_diagnosis *d)
{
    const nq_trials *tally = &d->findings->tally;
    if (d->subject->job.settings->run.fundamental || tally->kept_classes < tally->classes ||
        tally->kept == tally->solutions || 2 * tally->kept > tally->solutions + tally->classes)
        return false;
    nq_paragraph among = {"in the sample"};
    if (tally->is_of_all)
        snprintf(among.text, sizeof among.text,
                 "(there %s %" PRIu64 "): every lost solution is a kept one, turned or mirrored",
                 tally->classes == 1 ? "is" : "are", tally->classes);
    return nq_hint(d->findings,
                   "It keeps %s of each symmetry class %s. If it is meant to break symmetry, give "
                   "--fundamental.",
                   tally->kept == tally->classes ? "one board" : "at least one board", among.text);
}
