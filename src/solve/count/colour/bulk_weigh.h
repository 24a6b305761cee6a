/* Sums the weights of the pairs of placements that fit, a few vectors at a time. */
#pragma once

#include "solve/count/colour/bulk_count.h"
#include "solve/count/colour/bulk_deal.h"

enum {
    SPAN = 2, /* the vectors that share each step through a paragraph */
    LARGEST_COUNT = NQ_LANE_BITS * NQ_LONGEST_WEIGHED_RUN
};

_Static_assert(LARGEST_COUNT <= 64, "add_products takes the counts");
_Static_assert(NQ_WEIGHED_LOOSE_ROWS <= 4, "a paragraph has at most 16^4 runs");
_Static_assert(UINT32_MAX >> 16 >= 4 * UINT8_MAX * LARGEST_COUNT,
               "a cell holds the products of a paragraph");

typedef struct span {
    words pieces[NQ_MOST_PIECES * SPAN];
    lane_map maps[SPAN];
} span;

static size_t weigh_scratch_size(const nq_list *list)
{
    return sizeof(span) + most_lanes(list) * DEALT_BYTES;
}

INLINE uint64_t total_of(const cells *sums, size_t width)
{
    words halves = {0};
    for (size_t v = 0; v < width; v++)
        halves += ((words)sums[v] & UINT32_MAX) + ((words)sums[v] >> 32);
    uint64_t total = 0;
    for (size_t i = 0; i < WORDS; i++)
        total += halves[i];
    return total;
}

/* `width`, in vectors, and the `bytes` of a weight are constants wherever this is called. */
INLINE void weigh_span(span *s, const nq_passage *passage, size_t width, size_t bytes)
{
    const nq_paragraph *paragraph = passage->paragraph;
    const nq_union *next = define_pieces(s->pieces, SPAN, width, passage->script, paragraph);
    const uint16_t *set = passage->script->sets.items + paragraph->first_run;
    const nq_weights *weights = passage->weights;
    cells sums[2][SPAN] = {0};
#pragma GCC unroll 8
    for (size_t length = 1; length <= NQ_LONGEST_WEIGHED_RUN; length++)
        for (const uint16_t *end = set + paragraph->runs[length]; set < end; next += length) {
            size_t row = *set++ * weights->width;
#pragma GCC unroll 4
            for (size_t v = 0; v < width; v++) {
                lanes counts = count_partners(s->pieces + v, SPAN, next, length);
                for (size_t byte = 0; byte < bytes; byte++)
                    sums[byte][v] =
                        add_products(sums[byte][v],
                                     pick_weights(weights->bytes[byte] + row,
                                                  s->maps[v].first_columns, s->maps[v].order),
                                     counts);
            }
        }
    for (size_t byte = 0; byte < bytes; byte++)
        passage->weights->sum += total_of(sums[byte], width) << 8 * byte;
}

/* Picks the copy of weigh_span that was compiled for the case. */
__attribute__((noinline)) static void run_passage(span *s, const nq_passage *passage, size_t width)
{
    if (width == SPAN && !passage->weights->has_high_bytes)
        weigh_span(s, passage, SPAN, 1);
    else if (width == SPAN)
        weigh_span(s, passage, SPAN, 2);
    else if (!passage->weights->has_high_bytes)
        weigh_span(s, passage, 1, 1);
    else
        weigh_span(s, passage, 1, 2);
}

static void weigh(const nq_list *list, const nq_passage *passages, size_t count, void *scratch)
{
    span *s = scratch;
    dealing d = {.starts = (uint32_t *)(s + 1)};
    d.columns = (uint16_t *)(d.starts + most_lanes(list));
    d.filled = (uint8_t *)(d.columns + most_lanes(list));
    size_t lane = 0;
    for (size_t vectors = deal(list, d); vectors > 0;) {
        size_t width = vectors >= SPAN ? SPAN : 1;
        for (size_t v = 0; v < width; v++, vectors--, lane += LANES) {
            slice(list->placements.items, d.starts + lane, d.filled + lane, s->pieces + v, SPAN);
            map_lanes(d.columns + lane, &s->maps[v]);
        }
        for (size_t i = 0; i < count; i++)
            run_passage(s, &passages[i], width);
    }
}
