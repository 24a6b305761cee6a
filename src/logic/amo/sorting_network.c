/* Sorting network (Batcher 1968).
 *
 * Comparators sort the true inputs to the front, and the output after the bound must be false. This
 * is the merge-exchange form of the odd-even merge sort, which needs no padding to a power of two.
 * About k log2(k)^2 / 4 comparators, each two variables and three clauses. */
#include "base/number.h"
#include "logic/amo/gates.h"

#include <string.h>

/* Compares each wire i whose bit `stride` equals `phase` with the wire `distance` further on. */
static void compare_layer(nq_sink *sink, nq_lit *wires, size_t count, size_t stride, size_t phase,
                          size_t distance, const nq_amo *amo)
{
    for (size_t i = 0; i + distance < count && nq_ok(sink->error); i++)
        if ((i & stride) == phase)
            nq_comparator_gate(sink, &wires[i], &wires[i + distance], amo);
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    nq_lit *wires = nq_sink_scratch(sink, count);
    if (!wires)
        return;
    memcpy(wires, inputs, count * sizeof *wires);

    /* After the round for `stride`, wires that far apart are in order. */
    size_t half = ((size_t)1 << nq_ceil_log2(count)) / 2;
    for (size_t stride = half; stride > 0; stride /= 2) {
        compare_layer(sink, wires, count, stride, 0, stride, amo);
        for (size_t reach = half; reach > stride; reach /= 2)
            compare_layer(sink, wires, count, stride, stride, reach - stride, amo);
    }
    nq_sink_unit(sink, -wires[amo->bound]);
}

const nq_amo_kind nq_amo_sorting_network = {
    .label = {"sorting-network", "sorts the inputs by odd-even merging (Batcher 1968)"},
    .scope = NQ_ANY_BOUND,
    .encode = encode,
};
