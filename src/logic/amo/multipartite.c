/* Multipartite: a construction after Krapivin, Przybocki and Subercaseaux (2026).
 *
 * The inputs are edges of a complete multipartite graph, and each implies its two ends. Two edges
 * have three ends or more, so either two ends share a part or three parts are in use; both are
 * forbidden. The product encoding is the case of two parts. With more, fewer vertices carry the
 * same edges: about sqrt(2k) variables and 2k + 2 sqrt(2k) clauses as the parts grow. */
#include "logic/amo/amo.h"

/* Vertex v lies in part v % parts. Edges are listed by their higher end, then their lower end, so
 * the first k edges need the fewest vertices. */
typedef struct graph {
    size_t parts, vertices;
    nq_lit first_vertex;
} graph;

static size_t edges_among(size_t parts, size_t vertices)
{
    size_t rounds = vertices / parts;
    size_t within_parts = parts * (rounds * rounds - rounds) / 2 + vertices % parts * rounds;
    return (vertices * vertices - vertices) / 2 - within_parts;
}

static size_t edge_between(const graph *g, size_t a, size_t b)
{
    size_t low = NQ_MIN(a, b);
    size_t high = NQ_MAX(a, b);
    size_t skipped = (low + g->parts - 1 - high % g->parts) / g->parts;
    return edges_among(g->parts, high) + low - skipped;
}

static void imply_ends(nq_sink *sink, const graph *g, const nq_lit *inputs, size_t count)
{
    for (size_t high = 1, edge = 0; edge < count; high++) {
        size_t same_part = high % g->parts;
        for (size_t low = 0; low < high && edge < count; low++) {
            if (low == same_part) {
                same_part += g->parts;
                continue;
            }
            nq_sink_binary(sink, -inputs[edge], g->first_vertex + (nq_lit)low);
            nq_sink_binary(sink, -inputs[edge++], g->first_vertex + (nq_lit)high);
        }
    }
}

static void define_vertices(nq_sink *sink, const graph *g, const nq_lit *inputs, size_t count)
{
    for (size_t vertex = 0; vertex < g->vertices; vertex++) {
        nq_sink_literal(sink, -(g->first_vertex + (nq_lit)vertex));
        for (size_t other = 0; other < g->vertices; other++)
            if (other % g->parts != vertex % g->parts && edge_between(g, vertex, other) < count)
                nq_sink_literal(sink, inputs[edge_between(g, vertex, other)]);
        nq_sink_end(sink);
    }
}

static void constrain_part(nq_sink *sink, const graph *g, size_t part, nq_lit in_use,
                           bool count_preserving)
{
    nq_lit *members = nq_sink_scratch(sink, g->vertices / g->parts + 1);
    if (!members)
        return;
    size_t size = 0;
    for (size_t vertex = part; vertex < g->vertices; vertex += g->parts) {
        members[size] = g->first_vertex + (nq_lit)vertex;
        nq_sink_binary(sink, -members[size++], in_use);
    }
    if (count_preserving)
        nq_sink_implies_any(sink, in_use, members, size);

    nq_amo product = nq_amo_default(&nq_amo_product, count_preserving);
    if (size >= 2)
        nq_amo_product.encode(sink, members, size, &product);
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    graph g = {.parts = amo->parameter, .vertices = 2};
    while (edges_among(g.parts, g.vertices) < count)
        g.vertices++;
    g.first_vertex = nq_sink_new_vars(sink, g.vertices);
    imply_ends(sink, &g, inputs, count);
    if (amo->count_preserving)
        define_vertices(sink, &g, inputs, count);

    int parts = (int)NQ_MIN(g.parts, g.vertices);
    nq_lit in_use = nq_sink_new_vars(sink, (size_t)parts);
    for (int a = 0; a < parts; a++) {
        constrain_part(sink, &g, (size_t)a, in_use + a, amo->count_preserving);
        for (int b = 0; b < a; b++)
            for (int c = 0; c < b; c++)
                nq_sink_ternary(sink, -(in_use + a), -(in_use + b), -(in_use + c));
    }
}

const nq_amo_kind nq_amo_multipartite = {
    .label = {"multipartite", "inputs as edges of a graph of parts=5 (after Krapivin et al. 2026)"},
    .parameter = {"parts", .least = 2, .most = 64, .fallback = 5},
    .encode = encode,
};
