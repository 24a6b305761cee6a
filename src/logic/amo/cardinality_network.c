/* Cardinality network (Asin, Nieuwenhuis, Oliveras and Rodriguez-Carbonell 2009).
 *
 * A sorting network that keeps only the outputs that matter: one more than the bound. Each block
 * of that many inputs is sorted, and merged into the best so far. For even k and a bound of one:
 * 4k - 6 variables, 6k - 8 clauses. */
#include "logic/amo/gates.h"

#include <string.h>

/* Every `stride`th wire of an array, sorted with the true ones first. */
typedef struct wires {
    const nq_lit *first;
    size_t count, stride;
} wires;

static wires every_second(wires all, size_t from)
{
    return (wires){all.first + from * all.stride, (all.count + 1 - from) / 2, 2 * all.stride};
}

/* Batcher's odd-even merge, of which only the first `keep` outputs are made. Writes them to `out`,
 * uses the room behind them, and returns how many there are. */
static size_t merge(nq_sink *sink, wires a, wires b, size_t keep, nq_lit *out, const nq_amo *amo)
{
    a.count = NQ_MIN(a.count, keep);
    b.count = NQ_MIN(b.count, keep);
    size_t count = NQ_MIN(a.count + b.count, keep);
    if (a.count == 0 || b.count == 0) {
        wires only = a.count ? a : b;
        for (size_t i = 0; i < count; i++)
            out[i] = only.first[i * only.stride];
    } else if (a.count == 1 && b.count == 1) {
        out[0] = *a.first;
        out[1] = *b.first;
        nq_comparator_gate(sink, &out[0], &out[1], amo);
    } else {
        nq_lit *odd = out + count + 1;
        size_t odds = merge(sink, every_second(a, 1), every_second(b, 1), keep / 2, odd, amo);
        nq_lit *even = odd + odds;
        size_t evens = merge(sink, every_second(a, 0), every_second(b, 0), keep / 2 + 1, even, amo);
        out[0] = even[0];
        for (size_t i = 0; 2 * i + 1 < count; i++) {
            out[2 * i + 1] = i < odds ? odd[i] : even[i + 1];
            if (i < odds && i + 1 < evens) {
                out[2 * i + 2] = even[i + 1];
                nq_comparator_gate(sink, &out[2 * i + 1], &out[2 * i + 2], amo);
            }
        }
    }
    return count;
}

/* Merges the first `front` wires of a list with the `back` that follow, in place. */
static void merge_in_place(nq_sink *sink, nq_lit *list, size_t front, size_t back, size_t keep,
                           nq_lit *room, const nq_amo *amo)
{
    size_t count =
        merge(sink, (wires){list, front, 1}, (wires){list + front, back, 1}, keep, room, amo);
    memcpy(list, room, count * sizeof *list);
}

static void sort(nq_sink *sink, nq_lit *list, size_t count, nq_lit *room, const nq_amo *amo)
{
    if (count < 2 || !nq_ok(sink->error))
        return;
    sort(sink, list, count / 2, room, amo);
    sort(sink, list + count / 2, count - count / 2, room, amo);
    merge_in_place(sink, list, count / 2, count - count / 2, count, room, amo);
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    /* The best so far, a block, and room to merge: each of at most 32 levels needs one and a half
     * times its outputs and a few more, and has half as many as the last. */
    size_t keep = amo->bound + 1;
    nq_lit *best = nq_sink_scratch(sink, 2 * keep + (4 * keep + 256));
    if (!best)
        return;
    nq_lit *room = best + 2 * keep;

    for (size_t done = 0; done < count && nq_ok(sink->error); done += keep) {
        size_t kept = NQ_MIN(done, keep);
        size_t block = NQ_MIN(count - done, keep);
        memcpy(best + kept, inputs + done, block * sizeof *best);
        sort(sink, best + kept, block, room, amo);
        merge_in_place(sink, best, kept, block, keep, room, amo);
    }
    nq_sink_unit(sink, -best[amo->bound]);
}

const nq_amo_kind nq_amo_cardinality_network = {
    .label = {"cardinality-network", "a sorting network cut at the bound (Asin et al. 2009)"},
    .scope = NQ_ANY_BOUND,
    .encode = encode,
};
