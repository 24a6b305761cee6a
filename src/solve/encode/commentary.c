#include "solve/encode/commentary.h"

#include "logic/amo/table.h"
#include "logic/cnf/clauses.h"
#include "logic/cnf/propagate.h"

#include <inttypes.h>

#define SAY(phrase, ...) nq_append((phrase)->text, sizeof(phrase)->text, __VA_ARGS__)

enum {
    MOST_STRETCHES = 6
};

typedef struct phrase {
    char text[320];
} phrase;

/* ---- Groups ---- */

/* Stores a group's first free squares, in the order of their literals, and returns how many. */
static size_t list_squares(const nq_writing *w, const nq_family *family, int group,
                           nq_square *squares, size_t most)
{
    size_t count = 0;
    for (int row = 0; row < w->domain->n; row++) {
        for (size_t i = w->domain->starts[row]; i < w->domain->starts[row + 1] && count < most;
             i++) {
            nq_square square = {row, w->domain->columns.items[i]};
            if (nq_group_of(w->instance, family, square) == group)
                squares[count++] = square;
        }
    }
    return count;
}

static phrase name_of(const nq_writing *w, const nq_family *family, int group)
{
    phrase name = {""};
    nq_square first;
    bool has_number = !family->table && family->direction <= NQ_ALONG_COLUMN;
    if (!has_number && list_squares(w, family, group, &first, 1) > 0)
        SAY(&name, "the %s through %d,%d", nq_kind_of_group(family), first.row + 1,
            first.column + 1);
    else
        SAY(&name, "%s %d", nq_kind_of_group(family), group + 1);
    return name;
}

void nq_comment_on_demand(const nq_writing *w, const nq_family *family, int group)
{
    if (w->sink->comment_mark)
        nq_sink_comment(w->sink, "At least one queen in %s.", name_of(w, family, group).text);
}

void nq_comment_on_holding(const nq_writing *w, const nq_family *family, int group)
{
    if (w->sink->comment_mark)
        nq_sink_comment(w->sink, "Variable %" PRIu64 " is true exactly if %s holds a queen.",
                        w->sink->size.variables + 1, name_of(w, family, group).text);
}

/* ---- The variables of an at-most-one encoding ---- */

/* Says the squares whose effect is `wanted`, as stretches along the group. */
static phrase name_squares(const nq_square *squares, const nq_truth *effects, size_t count,
                           nq_truth wanted)
{
    phrase list = {""};
    int stretches = 0;
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        if (effects[first] != wanted)
            continue;
        while (last + 1 < count && effects[last + 1] == wanted)
            last++;
        if (stretches++ == MOST_STRETCHES) {
            SAY(&list, " or ...");
            break;
        }
        SAY(&list, "%s%d,%d", *list.text ? " or " : "", squares[first].row + 1,
            squares[first].column + 1);
        if (last > first)
            SAY(&list, " %s %d,%d", last > first + 1 ? "to" : "or", squares[last].row + 1,
                squares[last].column + 1);
    }
    return list;
}

static void describe_variable(nq_sink *sink, uint64_t variable, const nq_square *squares,
                              const nq_truth *effects, size_t count)
{
    phrase if_true = name_squares(squares, effects, count, 1);
    phrase if_false = name_squares(squares, effects, count, -1);
    if (*if_true.text && *if_false.text)
        nq_sink_comment(
            sink, "  Variable %" PRIu64 " is true with a queen at %s, and false with one at %s.",
            variable, if_true.text, if_false.text);
    else if (memchr(effects, 0, count) == NULL && *if_false.text)
        nq_sink_comment(
            sink, "  Variable %" PRIu64 " stands for a second queen: it is false with any one.",
            variable);
    else if (*if_true.text || *if_false.text)
        nq_sink_comment(sink, "  Variable %" PRIu64 " is %s with a queen at %s%s.", variable,
                        *if_true.text ? "true" : "false", if_true.text, if_false.text);
    else
        nq_sink_comment(sink, "  Variable %" PRIu64 " comes into play only with a second queen.",
                        variable);
}

/* What each input alone makes of each auxiliary variable: a row of squares for each, in which
 * `places` has the place of each input. NULL on an error. */
static nq_truth *find_effects(const nq_cnf *alone, const int *places, size_t inputs,
                              const nq_sink *sink)
{
    size_t auxiliaries = alone->size.variables - inputs;
    nq_propagator propagator = {0};
    nq_truth *effects = NULL;
    if (nq_budget_afford(sink->budget, auxiliaries * inputs, "the comments", sink->error) &&
        nq_propagator_init(&propagator, (int)alone->size.variables, sink->error) &&
        nq_propagator_add(&propagator, alone->literals.items, alone->literals.count))
        effects = NQ_NEW(nq_truth, auxiliaries * inputs, sink->error);
    size_t assigned = propagator.assigned;
    for (size_t input = 0; effects && input < inputs; input++) {
        nq_propagator_assume(&propagator, (nq_lit)input + 1);
        for (size_t i = 0; i < auxiliaries; i++)
            effects[i * inputs + (size_t)places[input]] =
                (nq_truth)nq_propagator_value(&propagator, (nq_lit)(inputs + i) + 1);
        nq_propagator_undo(&propagator, assigned);
    }
    nq_propagator_release(&propagator);
    return effects;
}

static void describe_variables(const nq_writing *w, const nq_family *family, int group,
                               size_t count, const nq_amo *amo)
{
    nq_sink *sink = w->sink;
    nq_cnf alone = {0};
    nq_sink recorder;
    if (nq_cnf_begin_recording(&alone, &recorder, sink->budget, sink->error))
        nq_amo_encode_alone(&recorder, count, amo);
    bool has_any = nq_cnf_end_recording(&alone, &recorder) && alone.size.variables > count;
    int *places = has_any ? NQ_NEW(int, count, sink->error) : NULL;
    for (size_t i = 0; places && i < count; i++)
        places[i] = (int)i;
    nq_truth *effects =
        places ? find_effects(&alone, nq_in_order(w, family, group, places, count), count, sink)
               : NULL;
    nq_square *squares = effects ? NQ_NEW(nq_square, count, sink->error) : NULL;
    if (squares)
        list_squares(w, family, group, squares, count);
    for (size_t i = 0; squares && i < alone.size.variables - count; i++)
        describe_variable(sink, sink->size.variables + i + 1, squares, effects + i * count, count);
    free(squares);
    free(effects);
    free(places);
    nq_cnf_release(&alone);
}

void nq_comment_on_exclusion(const nq_writing *w, const nq_family *family, int group, size_t count)
{
    if (!w->sink->comment_mark || count < 2)
        return;
    const nq_amo *amo = nq_encoding_along(w->encoder->encoding, family->direction);
    bool is_diagonal = !family->table && family->direction > NQ_ALONG_COLUMN;
    phrase how = {""};
    if (!nq_sink_is_native(w->sink))
        SAY(&how, " (%s)", nq_amo_is_pairwise(amo, count) ? "pairwise" : nq_amo_describe(amo).text);
    nq_sink_comment(w->sink, "At most one queen %s %s%s.", is_diagonal ? "on" : "in",
                    name_of(w, family, group).text, how.text);
    if (!nq_sink_is_native(w->sink) && !nq_amo_is_pairwise(amo, count))
        describe_variables(w, family, group, count, amo);
}
