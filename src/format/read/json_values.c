/* JSON: our own instances, PyCSP3's, the lines of --json, and boards as arrays of rows, of numbers
 * or of pairs. A file may hold several values. */
#include "format/instance_json.h"
#include "format/read/drawing.h"
#include "format/read/json.h"

#include <string.h>

static bool starts_list(nq_json json)
{
    return nq_json_open(&json, '[') && nq_json_peek(&json) && strchr("-0123456789", *json.at);
}

static bool scan_list(nq_json *json, nq_ints *columns)
{
    const char *start = json->at;
    nq_json_open(json, '[');
    while (nq_json_next_element(json)) {
        const char *place = json->at;
        int64_t column = 0;
        if (!nq_json_integer(json, &column) || column < 0 || column > NQ_MAX_SIZE)
            return NQ_FAIL_AT(json->r, place, "entry %zu of a list is no column's number",
                              columns->count + 1);
        if (!nq_reading_push_column(json->r, start, place, columns, (int)column))
            return false;
    }
    return nq_ok(json->r->error);
}

/* The first of the two is a number, or else the name of a slope. */
static bool scan_pair(nq_json *json, nq_pair *pair, nq_json_string *slope)
{
    *pair = (nq_pair){.place = json->at};
    if (!nq_json_open(json, '[') || !nq_json_next_element(json) ||
        !(slope ? nq_json_text(json, slope) : nq_json_integer(json, &pair->first)))
        return false;
    return nq_json_next_element(json) && nq_json_integer(json, &pair->second) &&
           !nq_json_next_element(json) && nq_ok(json->r->error);
}

static bool scan_pairs(nq_json *json, const char *name, nq_pairs *pairs)
{
    if (!nq_json_open(json, '['))
        return NQ_FAIL_AT(json->r, json->at, "'%s' must be a list of [row, column]", name);
    for (nq_pair pair; nq_json_next_element(json);) {
        if (!scan_pair(json, &pair, NULL))
            return NQ_FAIL_AT(json->r, pair.place, "entry %zu of '%s' is not [row, column]",
                              pairs->count + 1, name);
        nq_reading_push(json->r, pairs, pair);
    }
    return nq_ok(json->r->error);
}

/* ---- Objects ---- */

typedef enum key {
    SCHEMA,
    KIND,
    N,
    M,
    TOROIDAL,
    QUEENS,
    BLOCKED,
    BLOCKS,
    EXCLUDED,
    VERDICT,
    OTHER,
    KEYS
} key;

static const char *const key_names[] = {"schema", "kind",    "n",      "m",        "toroidal",
                                        "queens", "blocked", "blocks", "excluded", "verdict"};

typedef struct object {
    nq_json *json;
    const char *start;
    const char *place[KEYS]; /* of each value; NULL if there is none */
    char other_key[NQ_WORD_SIZE];
    nq_json_string string;
    int64_t n;
    bool toroidal;
    nq_ints columns;
    nq_pairs pairs[KEYS];
} object;

static bool scan_excluded(object *o)
{
    nq_json *json = o->json;
    bool ok = nq_json_open(json, '[');
    for (nq_pair pair; ok && nq_json_next_element(json);) {
        ok = scan_pair(json, &pair, &o->string);
        pair.first =
            ok && strcmp(o->string.items, nq_slope_name(NQ_RISING)) == 0 ? NQ_RISING : NQ_FALLING;
        ok = ok && strcmp(o->string.items, nq_slope_name((nq_slope)pair.first)) == 0 &&
             nq_reading_push(json->r, &o->pairs[EXCLUDED], pair);
    }
    return ok || NQ_FAIL_AT(json->r, o->place[EXCLUDED],
                            "entry %zu of 'excluded' must be [\"rising\" or \"falling\", a number]",
                            o->pairs[EXCLUDED].count + 1);
}

static bool scan_number(object *o, key k)
{
    nq_reading *r = o->json->r;
    int64_t number = 0;
    if (!nq_json_integer(o->json, &number))
        return NQ_FAIL_AT(r, o->place[k], "'%s' must be a whole number", key_names[k]);
    if (k == SCHEMA)
        return number == NQ_INSTANCE_SCHEMA ||
               NQ_FAIL_AT(r, o->place[k],
                          "'schema' must be %d; a newer one needs a newer release of nqueens",
                          NQ_INSTANCE_SCHEMA);
    o->n = number;
    return nq_reading_allow_size(r, o->place[k], number);
}

static bool scan_member(object *o)
{
    nq_json *json = o->json;
    key k = 0;
    while (k < OTHER && strcmp(o->string.items, key_names[k]) != 0)
        k++;
    if (k != OTHER && o->place[k])
        return NQ_FAIL_AT(json->r, json->at, "'%s' is given twice", key_names[k]);
    if (k == OTHER && !o->place[k])
        nq_append(o->other_key, sizeof o->other_key, "%s", o->string.items);
    const char *place = json->at;
    o->place[k] = o->place[k] ? o->place[k] : place;

    if (k == SCHEMA || k == N)
        return scan_number(o, k);
    if (k == TOROIDAL)
        return nq_json_boolean(json, &o->toroidal) ||
               NQ_FAIL_AT(json->r, place, "'toroidal' must be true or false");
    if (k == QUEENS && starts_list(*json))
        return scan_list(json, &o->columns);
    if (k == QUEENS || k == BLOCKED || k == BLOCKS)
        return scan_pairs(json, key_names[k], &o->pairs[k]);
    return k == EXCLUDED ? scan_excluded(o) : nq_json_skip(json);
}

/* A key that is not understood might be a given, so it cannot be passed over. */
static bool check_keys(const object *o)
{
    bool is_ours = o->place[SCHEMA] || o->place[QUEENS] || o->place[BLOCKED];
    for (key k = 0; k < KEYS; k++) {
        bool is_known = k == N || (k != OTHER && is_ours != (k == M || k == BLOCKS));
        if (o->place[k] && !is_known)
            return NQ_FAIL_AT(o->json->r, o->place[k], "unknown key '%s'; expected some of: %s",
                              k == OTHER ? o->other_key : key_names[k],
                              is_ours ? "schema kind n toroidal queens blocked excluded"
                                      : "n m blocks");
    }
    return o->place[N] || NQ_FAIL_AT(o->json->r, o->start, "the size is missing: add \"n\"");
}

static bool add_excluded(nq_reading *r, const nq_pairs *diagonals, nq_instance *instance)
{
    for (size_t i = 0; i < diagonals->count; i++) {
        nq_pair pair = diagonals->items[i];
        if (pair.second < 1 || pair.second >= 2LL * instance->n)
            return NQ_FAIL_AT(r, pair.place, "a diagonal's number is from 1 to %d",
                              2 * instance->n - 1);
        if (!nq_instance_add_excluded(instance, (nq_slope)pair.first, pair.second - 1, r->error))
            return false;
    }
    return true;
}

static bool deliver_object(object *o)
{
    nq_reading *r = o->json->r;
    if (o->columns.count > 0)
        return nq_reading_deliver_list(r, o->place[QUEENS], &o->columns);
    if (o->place[VERDICT]) /* A result with no board. */
        return true;

    nq_instance instance = {0};
    bool ok = check_keys(o) && nq_reading_start(r, o->place[N], o->n, &instance) &&
              nq_reading_add_squares(r, &o->pairs[QUEENS], 1, &instance.queens, instance.n) &&
              nq_reading_add_squares(r, &o->pairs[BLOCKED], 1, &instance.blocked, instance.n) &&
              nq_reading_add_squares(r, &o->pairs[BLOCKS], 0, &instance.blocked, instance.n) &&
              add_excluded(r, &o->pairs[EXCLUDED], &instance);
    instance.rules.toroidal = o->toroidal;
    return nq_reading_deliver(r, &instance, ok);
}

static bool read_object(nq_json *json)
{
    object o = {.json = json, .start = json->at};
    nq_json_open(json, '{');
    while (nq_json_next_key(json, &o.string))
        scan_member(&o);
    bool ok = nq_ok(json->r->error) && deliver_object(&o);
    free(o.string.items);
    free(o.columns.items);
    for (key k = 0; k < KEYS; k++)
        free(o.pairs[k].items);
    return ok;
}

/* ---- Arrays ---- */

typedef struct drawing {
    nq_json json;
    nq_json_string string;
    nq_cells cells;
    size_t rows;
} drawing;

static bool scan_glyphs(drawing *d)
{
    if (!nq_json_text(&d->json, &d->string))
        return false;
    nq_span text = {d->string.items, d->string.items + d->string.count - 1};
    return nq_scan_row(d->json.r, text, &d->cells).width > 0;
}

static bool scan_square(drawing *d)
{
    size_t before = d->cells.count;
    int64_t number = 0;
    bool is_queen = false;
    if (nq_json_integer(&d->json, &number))
        is_queen = number == 1;
    else if (!nq_json_boolean(&d->json, &is_queen))
        return scan_glyphs(d) && d->cells.count == before + 1;
    return number == is_queen &&
           NQ_TEXT_PUSH(&d->json.r->text, &d->cells, is_queen ? NQ_CELL_QUEEN : NQ_CELL_EMPTY);
}

/* A row is a string of glyphs, or an array of glyphs, of 0 and 1, or of false and true. */
static bool scan_row(drawing *d)
{
    if (!nq_json_open(&d->json, '['))
        return scan_glyphs(d);
    while (nq_json_next_element(&d->json))
        if (!scan_square(d))
            return false;
    return true;
}

static bool scan_drawing(drawing *d)
{
    size_t n = 0;
    nq_json_open(&d->json, '[');
    while (nq_json_next_element(&d->json)) {
        if (!scan_row(d))
            return false;
        n = ++d->rows == 1 ? d->cells.count : n;
        if (d->rows > n || d->cells.count != d->rows * n)
            return false;
    }
    return n > 0 && d->rows == n && nq_ok(d->json.r->error);
}

static bool starts_pairs(nq_json json)
{
    nq_pair pair;
    return nq_json_open(&json, '[') && nq_json_next_element(&json) && scan_pair(&json, &pair, NULL);
}

/* Leaves `json` where it is if the array is no drawing. */
static bool read_drawing(nq_json *json)
{
    nq_reading *r = json->r;
    drawing d = {.json = *json};
    bool ok = true;
    if (r->hint != NQ_NUMBERS_ARE_PAIRS && r->hint != NQ_NUMBERS_ARE_LISTS && scan_drawing(&d)) {
        ok = r->hint == NQ_NO_HINT && starts_pairs(*json)
                 ? NQ_FAIL_AT(r, json->at,
                              "this could be a 2 by 2 drawing or two pairs; give --input-format "
                              "grid or pairs")
                 : nq_deliver_drawing(r, json->at, &d.cells, d.rows);
        *json = d.json;
    }
    free(d.string.items);
    free(d.cells.items);
    return ok && nq_ok(r->error);
}

static bool read_list(nq_json *json)
{
    const char *place = json->at;
    nq_ints columns = {0};
    bool ok = scan_list(json, &columns) && nq_reading_deliver_list(json->r, place, &columns);
    free(columns.items);
    return ok;
}

static bool read_pairs(nq_json *json)
{
    nq_pairs pairs = {0};
    bool ok = scan_pairs(json, "the board", &pairs) && nq_reading_deliver_pairs(json->r, &pairs);
    free(pairs.items);
    return ok;
}

static bool refuse_rows(nq_json *json, const char *place)
{
    size_t rows = 0;
    for (; nq_json_next_element(json); rows++)
        nq_json_skip(json);
    return NQ_FAIL_AT(json->r, place, "a board of %zu rows must draw as many squares in each",
                      rows);
}

static bool read_value(nq_json *json);

static bool read_array(nq_json *json)
{
    const char *place = json->at;
    if (starts_list(*json))
        return read_list(json);
    bool ok = read_drawing(json);
    if (!ok || json->at != place)
        return ok;
    if (json->r->hint != NQ_NUMBERS_ARE_LISTS && starts_pairs(*json))
        return read_pairs(json);

    nq_json_open(json, '[');
    if (nq_json_peek(json) == '"' || *json->at == '\'')
        return refuse_rows(json, place);
    while (nq_json_next_element(json))
        if (!read_value(json))
            return false;
    return nq_ok(json->r->error);
}

static bool read_value(nq_json *json)
{
    const char *place = json->at;
    nq_text_start_item(&json->r->text, place);
    if (*place == '[' || *place == '{')
        return *place == '[' ? read_array(json) : read_object(json);
    return nq_json_skip(json) &&
           NQ_FAIL_AT(json->r, place, "expected an object or an array that holds a board");
}

bool nq_read_json(nq_reading *r, const char *start)
{
    nq_json json = {.r = r, .at = start};
    bool ok = true;
    while (ok && *(json.at = nq_text_resume(&r->text, json.at))) {
        nq_text_start_item(&r->text, json.at);
        if (strchr("#%/", *json.at))
            json.at = nq_next_line(r, json.at);
        else if (strchr(" \t\n,;", *json.at))
            json.at += strspn(json.at, " \t\n,;");
        else
            ok = read_value(&json);
    }
    return ok;
}
