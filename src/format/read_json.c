/* JSON: our own instances, PyCSP3's, the lines of --json, and boards as arrays of rows, of numbers
 * or of pairs. A file may hold several values. */
#include "format/drawing.h"
#include "format/instance_json.h"

#include <jansson.h>
#include <string.h>

enum {
    DEEPEST = 64,
    BYTES_PER_CHARACTER = 24
};

typedef struct parser {
    nq_reading *r;
    const char *place; /* of the top value: Jansson keeps no positions */
} parser;

static bool read_pairs(parser *p, const json_t *array, const char *key, nq_pairs *pairs)
{
    if (array && !json_is_array(array))
        return NQ_FAIL_AT(p->r, p->place, "'%s' must be a list of [row, column]", key);
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_int_t row = 0;
        json_int_t column = 0;
        if (json_unpack(json_array_get(array, i), "[II!]", &row, &column) != 0)
            return NQ_FAIL_AT(p->r, p->place, "entry %zu of '%s' is not [row, column]", i + 1, key);
        if (!nq_reading_push(p->r, pairs, (nq_pair){row, column, p->place}))
            return false;
    }
    return true;
}

static bool add_squares(parser *p, const json_t *object, const char *key, int base,
                        nq_squares *squares, int n)
{
    nq_pairs pairs = {0};
    bool ok = read_pairs(p, json_object_get(object, key), key, &pairs) &&
              nq_reading_add_squares(p->r, &pairs, base, squares, n);
    free(pairs.items);
    return ok;
}

static bool add_excluded(parser *p, const json_t *array, nq_instance *instance)
{
    for (size_t i = 0; i < NQ_MAX(json_array_size(array), array && !json_is_array(array)); i++) {
        const char *slope = "";
        json_int_t number = 0;
        json_unpack(json_array_get(array, i), "[sI!]", &slope, &number);
        bool is_rising = strcmp(slope, nq_slope_name(NQ_RISING)) == 0;
        if ((!is_rising && strcmp(slope, nq_slope_name(NQ_FALLING)) != 0) || number < 1 ||
            number >= 2LL * instance->n)
            return NQ_FAIL_AT(
                p->r, p->place,
                "entry %zu of 'excluded' must be [\"rising\" or \"falling\", 1 to %d]", i + 1,
                2 * instance->n - 1);
        if (!nq_instance_add_excluded(instance, is_rising ? NQ_RISING : NQ_FALLING, number - 1,
                                      p->r->error))
            return false;
    }
    return true;
}

/* A key that is not understood might be a given, so it cannot be passed over. */
static bool check_keys(parser *p, json_t *object, const char *known)
{
    for (void *entry = json_object_iter(object); entry;
         entry = json_object_iter_next(object, entry)) {
        char key[NQ_WORD_SIZE] = "";
        nq_append(key, sizeof key, " %s ", json_object_iter_key(entry));
        if (!strstr(known, key))
            return NQ_FAIL_AT(p->r, p->place, "unknown key '%.60s'; expected some of:%s",
                              json_object_iter_key(entry), known);
    }
    return true;
}

static bool read_instance(parser *p, json_t *object, bool is_ours)
{
    const json_t *n = json_object_get(object, "n");
    const json_t *toroidal = json_object_get(object, "toroidal");
    if (!check_keys(p, object,
                    is_ours ? " schema kind n toroidal queens blocked excluded " : " n m blocks "))
        return false;
    if (!json_is_integer(n) || (toroidal && !json_is_boolean(toroidal)))
        return NQ_FAIL_AT(p->r, p->place,
                          "'n' must be a whole number, and 'toroidal' true or false");

    nq_instance instance;
    bool ok = nq_reading_start(p->r, p->place, json_integer_value(n), &instance) &&
              add_squares(p, object, "queens", 1, &instance.queens, instance.n) &&
              add_squares(p, object, "blocked", 1, &instance.blocked, instance.n) &&
              add_squares(p, object, "blocks", 0, &instance.blocked, instance.n) &&
              add_excluded(p, json_object_get(object, "excluded"), &instance);
    instance.toroidal = json_is_true(toroidal);
    return nq_reading_deliver(p->r, &instance, ok);
}

static bool read_list(parser *p, const json_t *array)
{
    nq_ints columns = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(array); i++) {
        const json_t *column = json_array_get(array, i);
        json_int_t value = json_integer_value(column);
        ok = json_is_integer(column) && value >= 0 && value <= NQ_MAX_SIZE
                 ? NQ_PUSH(&columns, (int)value, p->r->error)
                 : NQ_FAIL_AT(p->r, p->place, "entry %zu of a list is no column's number", i + 1);
    }
    ok = ok && nq_reading_deliver_list(p->r, p->place, &columns);
    free(columns.items);
    return ok;
}

/* A row is a string of glyphs, or an array of glyphs, of 0 and 1, or of false and true. */
static void scan_squares(parser *p, const json_t *value, nq_cells *cells, bool is_row)
{
    const char *text = json_string_value(value);
    json_int_t number = json_is_boolean(value) ? json_is_true(value) : json_integer_value(value);
    if (text)
        nq_scan_row(p->r, (nq_span){text, text + strlen(text)}, cells);
    else if (is_row)
        for (size_t i = 0; i < json_array_size(value); i++)
            scan_squares(p, json_array_get(value, i), cells, false);
    else if ((json_is_integer(value) || json_is_boolean(value)) && (number == 0 || number == 1))
        (void)NQ_PUSH(cells, number ? NQ_CELL_QUEEN : NQ_CELL_EMPTY, p->r->error);
}

static bool is_drawing(parser *p, const json_t *rows, nq_cells *cells)
{
    size_t n = json_array_size(rows);
    for (size_t i = 0; i < n; i++) {
        const json_t *row = json_array_get(rows, i);
        scan_squares(p, row, cells, true);
        if (cells->count != (i + 1) * n || (json_is_array(row) && json_array_size(row) != n))
            return false;
    }
    return true;
}

static bool read_value(parser *p, json_t *value);

static bool read_array(parser *p, const json_t *array)
{
    const json_t *first = json_array_get(array, 0);
    bool has_numbers = json_is_integer(json_array_get(first, 0));
    bool has_pairs = has_numbers && json_array_size(first) == 2;
    nq_hint hint = p->r->hint;
    if (json_is_number(first))
        return read_list(p, array);

    nq_cells cells = {0};
    nq_pairs pairs = {0};
    bool ok = nq_ok(p->r->error);
    if (first && hint != NQ_NUMBERS_ARE_PAIRS && hint != NQ_NUMBERS_ARE_LISTS &&
        is_drawing(p, array, &cells))
        ok = has_pairs && hint == NQ_NO_HINT
                 ? NQ_FAIL_AT(p->r, p->place,
                              "this could be a 2 by 2 drawing or two pairs; give --input-format "
                              "grid or pairs")
                 : nq_deliver_drawing(p->r, p->place, &cells, json_array_size(array));
    else if (json_is_string(first))
        ok = NQ_FAIL_AT(p->r, p->place, "a board of %zu rows must draw as many squares in each",
                        json_array_size(array));
    else if (has_pairs && hint != NQ_NUMBERS_ARE_LISTS)
        ok = read_pairs(p, array, "the board", &pairs) && nq_reading_deliver_pairs(p->r, &pairs);
    else
        for (size_t i = 0; ok && i < json_array_size(array); i++)
            ok = read_value(p, json_array_get(array, i));
    free(cells.items);
    free(pairs.items);
    return ok;
}

static bool read_value(parser *p, json_t *value)
{
    if (json_is_array(value))
        return read_array(p, value);
    if (!json_is_object(value))
        return NQ_FAIL_AT(p->r, p->place, "expected an object or an array that holds a board");

    const json_t *schema = json_object_get(value, "schema");
    const json_t *queens = json_object_get(value, "queens");
    if (schema && (!json_is_integer(schema) || json_integer_value(schema) != NQ_INSTANCE_SCHEMA))
        return NQ_FAIL_AT(p->r, p->place,
                          "'schema' must be %d; a newer one needs a newer release of nqueens",
                          NQ_INSTANCE_SCHEMA);
    if (json_is_integer(json_array_get(queens, 0)))
        return read_list(p, queens);
    if (json_object_get(value, "verdict")) /* A result with no board. */
        return true;
    return read_instance(p, value, schema || queens || json_object_get(value, "blocked"));
}

static bool check_depth(nq_reading *r, const char *text)
{
    int depth = 0;
    for (; (text = strpbrk(text, "[]{}")); text++) {
        depth += *text == '[' || *text == '{' ? 1 : -1;
        if (depth > DEEPEST)
            return NQ_FAIL_AT(r, text, "the nesting is past the limit of %d", DEEPEST);
    }
    return true;
}

/* As Python prints lists and dictionaries. */
static void use_double_quotes(char *text)
{
    if (!strchr(text, '"'))
        while ((text = strchr(text, '\'')))
            *text = '"';
}

bool nq_read_json(nq_reading *r, char *start)
{
    use_double_quotes(start);
    bool ok = check_depth(r, start);
    for (const char *at = start; ok && *(at += strspn(at, " \t\n,;"));) {
        if (strchr("#%/", *at)) {
            at = nq_line_end(at);
            continue;
        }
        size_t length = (size_t)((r->delivered ? nq_line_end(at) : r->end) - at);
        if (!nq_budget_afford(r->budget, BYTES_PER_CHARACTER * length, r->name, r->error))
            return false;

        json_error_t problem;
        size_t most = NQ_MIN((size_t)(r->end - at), INT32_MAX);
        json_t *value =
            json_loadb(at, most, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &problem);
        if (!value && json_error_code(&problem) == json_error_out_of_memory)
            return NQ_OUT_OF_MEMORY(r->error);
        if (!value)
            return NQ_FAIL_AT(r, at + NQ_MAX(problem.position - 1, 0), "bad JSON: %s",
                              problem.text);
        ok = read_value(&(parser){r, at}, value);
        json_decref(value);
        at += problem.position;
    }
    return ok;
}
