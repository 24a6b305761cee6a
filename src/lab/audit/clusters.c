#include "lab/audit/clusters.h"

typedef struct forest {
    const nq_subject *subject;
    int *parents; /* by variable; 0 at a root */
} forest;

static int root_of(const forest *f, int variable)
{
    int root = variable;
    while (f->parents[root])
        root = f->parents[root];
    for (int next = 0; variable != root; variable = next) {
        next = f->parents[variable];
        f->parents[variable] = root;
    }
    return root;
}

/* Joins the trees of the clause's auxiliary variables, and returns their root; or 0. */
static int join(const forest *f, const nq_lit *clause)
{
    int first = 0;
    for (; *clause; clause++) {
        if (f->subject->slots[abs(*clause)] != NQ_NOWHERE ||
            nq_square_in(f->subject, *clause) != NQ_NOWHERE)
            continue;
        int root = root_of(f, abs(*clause));
        if (!first)
            first = root;
        else if (root != first)
            f->parents[root] = first;
    }
    return first;
}

static int compare_clusters(const void *left, const void *right)
{
    const nq_clause *one = left;
    const nq_clause *other = right;
    return one->cluster != other->cluster ? one->cluster - other->cluster
                                          : one->index - other->index;
}

bool nq_visit_clusters(const nq_subject *subject, void (*visit)(void *user, nq_cluster cluster),
                       void *user)
{
    nq_error *error = subject->job.error;
    forest f = {subject, NQ_NEW(int, subject->variables + 1, error)};
    nq_clauses joined = {0};
    for (nq_clause clause = {0}; nq_ok(error) && nq_each_clause(subject, &clause);) {
        if (join(&f, clause.literals))
            (void)NQ_PUSH(&joined, clause, error);
        else if (clause.index % 1024 != 0 || nq_subject_goes_on(subject))
            visit(user, (nq_cluster){&clause, 1, false});
    }
    for (size_t i = 0; i < joined.count; i++)
        joined.items[i].cluster = join(&f, joined.items[i].literals);
    nq_sort(joined.items, joined.count, sizeof *joined.items, compare_clusters);
    for (size_t first = 0, end = 0; first < joined.count && nq_subject_goes_on(subject);
         first = end) {
        while (end < joined.count && joined.items[end].cluster == joined.items[first].cluster)
            end++;
        visit(user, (nq_cluster){joined.items + first, end - first, true});
    }
    free(joined.items);
    free(f.parents);
    return nq_ok(error);
}

bool nq_is_demand(const nq_subject *subject, const nq_lit *clause)
{
    const nq_lit *literal = clause;
    while (*literal && subject->squares[*literal] != NQ_NOWHERE)
        literal++;
    return !*literal && literal > clause;
}

nq_condition_kind nq_line_of_cluster(const nq_subject *subject, nq_cluster cluster)
{
    int first = NQ_NOWHERE;
    unsigned shared = ~0U;
    for (size_t i = 0; i < cluster.count; i++) {
        for (const nq_lit *literal = cluster.clauses[i].literals; *literal; literal++) {
            int square = nq_square_in(subject, *literal);
            if (first == NQ_NOWHERE)
                first = square;
            else if (square != NQ_NOWHERE && square != first)
                shared &= nq_shared_lines(&subject->conditions, first, square);
        }
    }
    return shared == 0 || shared == ~0U ? NQ_LINE_KINDS : (nq_condition_kind)__builtin_ctz(shared);
}

uint64_t nq_count_demands(const nq_subject *subject, nq_condition_kind kind)
{
    uint64_t count = 0;
    for (nq_clause clause = {0}; nq_each_clause(subject, &clause);)
        count += nq_is_demand(subject, clause.literals) &&
                 nq_line_of_cluster(subject, (nq_cluster){&clause, 1, false}) == kind;
    return count;
}
