#include "lab/audit/breaches.h"
#include "lab/audit/clusters.h"
#include "lab/audit/diagnosis.h"
#include "lab/audit/wording.h"
#include "solve/encode/openings.h"

#include <inttypes.h>

/* Beside the board that is drawn. */
#define SAY(gap, ...)                                                                              \
    NQ_DETAIL((gap)->findings,                                                                     \
              (gap)->findings->admitted.columns ? NQ_TOPIC_SOUND : NQ_TOPIC_COMPLETE, __VA_ARGS__)

enum {
    FIRST_ROW = 1,
    LAST_ROW = 2,
    FIRST_COLUMN = 4,
    LAST_COLUMN = 8
};

/* Edges of the board that a loop which is one step short would leave out. */
static const struct {
    unsigned edges;
    const char *name, *question;
} short_loops[] = {
    {LAST_ROW, "last row", "end one step early"},
    {LAST_COLUMN, "last column", "end one step early"},
    {FIRST_ROW, "first row", "start one step late"},
    {FIRST_COLUMN, "first column", "start one step late"},
    {LAST_ROW | LAST_COLUMN, "last row or the last column", "end one step early"},
    {FIRST_ROW | FIRST_COLUMN, "first row or the first column", "start one step late"},
    {LAST_ROW | FIRST_COLUMN, "last row or the first column", "stop one step short"},
    {FIRST_ROW | LAST_COLUMN, "first row or the last column", "stop one step short"},
};

/* The open breaches of one kind, and what they have in common. */
typedef struct gap {
    const nq_subject *subject;
    nq_findings *findings;
    nq_condition_kind kind;
    uint64_t count, all;
    nq_breach first;
    nq_paragraph remedy; /* the clause that the first one lacks */

    bool misses_edge[NQ_LENGTH(short_loops)];
    int nearest, farthest;
    uint64_t around_torus;
    bool *on_line;   /* by line: whether it has such a pair */
    int lines, last; /* how many have, and a square of the last that was found */
} gap;

static bool has_lines(nq_condition_kind kind)
{
    return kind <= NQ_PAIR_ON_RISING;
}

static unsigned edges_of(nq_square square, int n)
{
    return (square.row == 0 ? FIRST_ROW : 0U) | (square.row == n - 1 ? LAST_ROW : 0U) |
           (square.column == 0 ? FIRST_COLUMN : 0U) | (square.column == n - 1 ? LAST_COLUMN : 0U);
}

static void add_pair(gap *g, const nq_breach *breach)
{
    const nq_conditions *conditions = &g->subject->conditions;
    nq_square a = nq_square_of(conditions, breach->anchor);
    nq_square b = nq_square_of(conditions, breach->rival);
    unsigned edges = edges_of(a, conditions->n) | edges_of(b, conditions->n);
    for (size_t i = 0; i < NQ_LENGTH(short_loops); i++)
        g->misses_edge[i] |= !(edges & short_loops[i].edges);

    int distance = NQ_MAX(abs(a.row - b.row), abs(a.column - b.column));
    g->nearest = g->count == 0 ? distance : NQ_MIN(g->nearest, distance);
    g->farthest = NQ_MAX(g->farthest, distance);
    int sideways = g->kind == NQ_PAIR_ON_FALLING ? 1 : -1;
    if (g->kind == NQ_PAIR_ON_FALLING || g->kind == NQ_PAIR_ON_RISING)
        g->around_torus += b.column - a.column != sideways * (b.row - a.row);

    bool *on_line = &g->on_line[nq_line_through(conditions->instance, (nq_direction)g->kind, a)];
    if (!*on_line) {
        g->lines++;
        g->last = breach->anchor;
    }
    *on_line = true;
}

/* The clause that forbids a breach, if it can be written in the formula's own variables. */
static void keep_remedy(gap *g, const nq_breach *breach)
{
    nq_lit *clause = NQ_NEW(nq_lit, breach->count + 1, g->subject->job.error);
    size_t length = 0;
    for (size_t i = 0; clause && i < breach->count; i++)
        if (abs(breach->literals[i]) <= g->subject->variables)
            clause[length++] = -breach->literals[i];
    if (length > 0 && nq_is_direct(g->subject))
        g->remedy = nq_quote_clause(clause);
    free(clause);
}

static bool add_breach(void *user, const nq_breach *breach)
{
    gap *g = user;
    if (g->count == 0) {
        g->first = *breach;
        keep_remedy(g, breach);
    }
    if (has_lines(g->kind))
        add_pair(g, breach);
    g->count++;
    return true;
}

static uint64_t count_pairs(const nq_conditions *conditions, nq_condition_kind kind)
{
    uint64_t pairs = 0;
    for (int square = 0; square < conditions->squares; square++)
        for (int i = nq_list_rivals(conditions, kind, square);
             conditions->is_open[square] && i-- > 0;)
            pairs += conditions->list[i] > square && conditions->is_open[conditions->list[i]];
    return pairs;
}

static void say_lines(const gap *g)
{
    const nq_conditions *conditions = &g->subject->conditions;
    const char *name = g->kind == NQ_PAIR_IN_ROW ? "row" : "column";
    nq_square at = nq_square_of(conditions, g->last);
    if (g->lines > 1)
        SAY(g, "They lie on %d %ss, such as those through %s and %s.\n", g->lines,
            g->kind <= NQ_PAIR_IN_COLUMN ? name : "diagonal",
            nq_name_square(conditions, g->first.anchor).text,
            nq_name_square(conditions, g->last).text);
    else if (g->kind <= NQ_PAIR_IN_COLUMN)
        SAY(g, "They all lie in %s %d.\n", name,
            1 + (g->kind == NQ_PAIR_IN_ROW ? at.row : at.column));
    else
        SAY(g, "They all lie on the diagonal through %s.\n",
            nq_name_square(conditions, g->last).text);
}

static void say_pattern(const gap *g)
{
    size_t loop = 0;
    while (loop < NQ_LENGTH(short_loops) && g->misses_edge[loop])
        loop++;
    if (g->around_torus == g->count)
        SAY(g, "Each goes around an edge: the formula's diagonals do not wrap as a torus's do.\n");
    else if (g->lines > 1 && loop < NQ_LENGTH(short_loops) && g->nearest < g->farthest)
        SAY(g, "Each pair has a square in the %s. Does a loop %s?\n", short_loops[loop].name,
            short_loops[loop].question);
    else if (g->lines > 1 && g->nearest > 1)
        SAY(g, "In each pair the squares are at least %d steps apart.\n", g->nearest);
    else if (g->lines > 2 && g->farthest == 1)
        SAY(g, "In each pair the squares are neighbours.\n");
    else
        say_lines(g);
}

static void say_pairs(const gap *g)
{
    static const char *const places[] = {
        [NQ_PAIR_IN_ROW] = "in a row",
        [NQ_PAIR_IN_COLUMN] = "in a column",
        [NQ_PAIR_ON_FALLING] = "on a falling diagonal",
        [NQ_PAIR_ON_RISING] = "on a rising diagonal",
        [NQ_PAIR_IN_REGION] = "in a region",
        [NQ_PAIR_BY_LEAP] = "a leap apart",
    };
    const nq_conditions *conditions = &g->subject->conditions;
    bool is_touch = g->kind == NQ_PAIR_BY_LEAP && conditions->instance->rules.leaps.count == 0;
    uint64_t all = g->all;
    SAY(g, "no clause forbids two queens %s: %" PRIu64 " pair%s",
        is_touch ? "that touch at a corner" : places[g->kind], g->count, nq_plural(g->count));
    if (g->count < all)
        SAY(g, " of the %" PRIu64 ".\n", all);
    else
        SAY(g, "%s.\n", g->count > 1 ? ", which is all of them" : "");
    if (g->kind == NQ_PAIR_ON_FALLING && g->count >= all)
        SAY(g, "A falling diagonal runs like \\, and row - column is the same along it.\n");
    if (g->kind == NQ_PAIR_ON_RISING && g->count >= all)
        SAY(g, "A rising diagonal runs like /, and row + column is the same along it.\n");
    if (has_lines(g->kind) && g->count > 1 && g->count < all)
        say_pattern(g);
    SAY(g, "%s %s and %s", g->count > 1 ? "One such pair is" : "The pair is",
        nq_name_square(conditions, g->first.anchor).text,
        nq_name_square(conditions, g->first.rival).text);
}

static void say_groups(const gap *g)
{
    const nq_conditions *conditions = &g->subject->conditions;
    const char *name = g->kind == NQ_QUEEN_IN_ROW ? "row" : "column";
    name = g->kind == NQ_QUEEN_IN_REGION ? "region" : name;
    if (g->count == 1)
        SAY(g, "no clause requires a queen in %s %d", name, g->first.anchor + 1);
    else
        SAY(g, "no clause requires a queen in a %s: %" PRIu64 " %ss of the %d.\nOne is %s %d", name,
            g->count, name, conditions->n, name, g->first.anchor + 1);
}

static void say_squares(const gap *g, const char *lack, int square)
{
    nq_number_text name = nq_name_square(&g->subject->conditions, square);
    if (g->count == 1)
        SAY(g, "no clause %s: %s", lack, name.text);
    else
        SAY(g, "no clause %s: %" PRIu64 " squares.\nOne is %s", lack, g->count, name.text);
}

static void say_gap(const gap *g)
{
    const nq_conditions *conditions = &g->subject->conditions;
    const nq_instance *instance = conditions->instance;
    int anchor = g->first.anchor;
    SAY(g, "Missing: ");
    if (g->kind < NQ_ATTACK_KINDS)
        say_pairs(g);
    else if (g->kind == NQ_QUEEN_GIVEN)
        say_squares(g, "places a given queen",
                    nq_number_of(conditions, instance->queens.items[anchor]));
    else if (g->kind == NQ_QUEEN_COVERING)
        say_squares(g, "requires that a square holds a queen or is attacked", anchor);
    else if (g->kind == NQ_NONE_ON_FORBIDDEN)
        say_squares(g, "keeps a queen off a blocked or excluded square", anchor);
    else if (nq_is_group_kind(g->kind))
        say_groups(g);
    else
        SAY(g, "nothing forbids %s than %d queen%s", g->kind == NQ_NOT_TOO_FEW ? "fewer" : "more",
            instance->rules.queens, nq_plural((uint64_t)instance->rules.queens));
    if (*g->remedy.text)
        SAY(g, ", which lacks the clause \"%s\"", g->remedy.text);
    SAY(g, ".\n");
}

static gap measure(nq_diagnosis *d, nq_condition_kind kind)
{
    nq_subject *s = d->subject;
    gap g = {s, d->findings, kind, .on_line = NQ_NEW(bool, 2 * s->conditions.n, s->job.error)};
    bool is_attack = kind < NQ_ATTACK_KINDS;
    int anchor = 0;
    if (g.on_line)
        nq_visit_breaches(s, is_attack ? &d->prohibitions : &s->oracle.propagator, kind, &anchor,
                          add_breach, &g);
    g.all = is_attack && g.count > 0 ? count_pairs(&s->conditions, kind) : 0;
    free(g.on_line);
    return g;
}

/* Clauses that forbid too much can hide that a whole kind is missing. But where rows or columns
 * each demand a queen, their pairs may be left out on purpose. */
static bool may_be_hidden(const nq_diagnosis *d, nq_condition_kind kind)
{
    return kind < NQ_ATTACK_KINDS && d->findings->lost.columns && nq_is_direct(d->subject) &&
           (kind > NQ_PAIR_IN_COLUMN || nq_count_demands(d->subject, kind) == 0);
}

bool nq_describe_gaps(nq_diagnosis *d)
{
    for (nq_condition_kind kind = 0; kind < NQ_CONDITION_KINDS; kind++) {
        bool is_unmet = d->findings->is_unmet[kind];
        if (!is_unmet && !may_be_hidden(d, kind))
            continue;
        gap g = measure(d, kind);
        if (nq_ok(d->subject->job.error) && g.count > 0 && (is_unmet || g.count >= g.all))
            say_gap(&g);
    }
    return true;
}

/* Only diagonals: the clauses of the rows or of the columns may be left out at every size. */
bool nq_hint_at_lucky_gap(nq_diagnosis *d)
{
    const nq_conditions *conditions = &d->subject->conditions;
    gap g = measure(d, NQ_PAIR_ON_FALLING);
    if (g.count == 0)
        g = measure(d, NQ_PAIR_ON_RISING);
    return g.count > 0 &&
           nq_hint(d->findings,
                   "No clause seems to forbid queens at %s and %s, which share a diagonal. That "
                   "does no harm on this board, but may on another. Is a loop over the diagonals "
                   "too short? --encoder with --instance 1..10 audits several sizes.",
                   nq_name_square(conditions, g.first.anchor).text,
                   nq_name_square(conditions, g.first.rival).text);
}
