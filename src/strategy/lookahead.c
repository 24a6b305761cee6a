#include "strategy/lookahead.h"

/* The search under a queen is taken to halve with every so many squares that she rules out. */
enum {
    SQUARES_PER_HALVING = 8
};

typedef struct nq_line_score {
    double work; /* the sum over its squares */
    double most; /* the largest part of that, */
    nq_lit best; /* and whose it is */
} line_score;

static void add_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    nq_propagator_add(sink->user, batch, size);
}

bool nq_lookahead_init(nq_lookahead *ahead, const nq_instance *instance, const nq_domain *root,
                       nq_budget *budget, nq_error *error)
{
    static const nq_consumer consumer = {.clauses = add_clauses};
    nq_amo pairwise = nq_amo_default(&nq_amo_pairwise, false);
    nq_encoding encoding = {pairwise,
                            pairwise,
                            pairwise,
                            &nq_direct_model,
                            NQ_NUMBERING_COMPACT,
                            .broken = NQ_TRIVIAL_GROUP};
    nq_encoder encoder = {0};
    nq_sink sink = {0};
    *ahead = (nq_lookahead){.root = root, .lines = NQ_NEW(line_score, 2 * root->n, error)};
    bool ok = ahead->lines &&
              nq_propagator_init(&ahead->propagator, (int)root->columns.count, error) &&
              nq_encoder_init(&encoder, instance, &encoding, root, error) &&
              nq_sink_init(&sink, &consumer, &ahead->propagator, budget, error) &&
              nq_encoder_write(&encoder, &sink);
    nq_sink_release(&sink);
    nq_encoder_release(&encoder);
    return ok;
}

void nq_lookahead_release(nq_lookahead *ahead)
{
    nq_propagator_release(&ahead->propagator);
    free(ahead->lines);
}

static double work_left(size_t ruled_out)
{
    const size_t per_halving = SQUARES_PER_HALVING;
    double halved = 1.0 / (double)(UINT64_C(1) << NQ_MIN(ruled_out / per_halving, 60));
    return halved * (1 - 0.5 * (double)(ruled_out % per_halving) / (double)per_halving);
}

static void add_score(line_score *line, nq_lit square, double work)
{
    line->work += work;
    if (work > line->most) {
        line->most = work;
        line->best = square;
    }
}

/* Tries every open square once. Returns false on a conflict. */
static bool try_squares(nq_lookahead *ahead)
{
    nq_propagator *propagator = &ahead->propagator;
    const nq_domain *root = ahead->root;
    for (int line = 0; line < 2 * root->n; line++)
        ahead->lines[line] = (line_score){0, 0, 0};

    for (int row = 0; row < root->n; row++) {
        for (size_t i = root->starts[row]; i < root->starts[row + 1]; i++) {
            nq_lit square = (nq_lit)i + 1;
            if (nq_propagator_value(propagator, square) != 0)
                continue;
            size_t before = propagator->assigned;
            bool fails = !nq_propagator_assume(propagator, square);
            double work = work_left(propagator->assigned - before);
            nq_propagator_undo(propagator, before);
            if (fails && !nq_propagator_assume(propagator, -square))
                return false;
            add_score(&ahead->lines[row], square, work);
            add_score(&ahead->lines[root->n + root->columns.items[i]], square, work);
        }
    }
    return true;
}

bool nq_lookahead_prune(nq_lookahead *ahead, nq_lit *split)
{
    size_t before = 0;
    do {
        before = ahead->propagator.assigned;
        if (ahead->propagator.refuted || !try_squares(ahead))
            return false;
    } while (ahead->propagator.assigned > before);

    const line_score *tightest = NULL;
    for (const line_score *line = ahead->lines; line < ahead->lines + 2 * (size_t)ahead->root->n;
         line++)
        if (line->best && (!tightest || line->work < tightest->work))
            tightest = line;
    *split = tightest ? tightest->best : 0;
    return true;
}

bool nq_lookahead_domain(const nq_lookahead *ahead, nq_domain *domain, nq_error *error)
{
    const nq_domain *root = ahead->root;
    if (!nq_domain_init(domain, root->n, error) ||
        !NQ_RESERVE(&domain->columns, root->columns.count, error))
        return false;
    for (int row = 0; row < root->n; row++) {
        for (size_t i = root->starts[row]; i < root->starts[row + 1]; i++)
            if (nq_propagator_value(&ahead->propagator, (nq_lit)i + 1) >= 0)
                domain->columns.items[domain->columns.count++] = root->columns.items[i];
        nq_domain_end_row(domain);
    }
    return true;
}
