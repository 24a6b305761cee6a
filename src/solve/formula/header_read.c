#include "base/number.h"
#include "base/text.h"
#include "board/fields.h"
#include "logic/amo/table.h"
#include "solve/formula/header.h"

#include <string.h>

/* Its first error stays in the reader, so the loop over the entries checks once for each. */
typedef struct parser {
    nq_reader *reader;
    nq_error *error;
    nq_formula *formula;
    bool has_version, has_numbering, is_count_preserving;
    bool has_any_variables; /* the map may give a row any, not just its own stretch */
    bool has_no_clauses;    /* as its size line says, so the header may end the file */
    nq_ints variables;      /* of the map's rows so far */
} parser;

static bool is(const char *word, const char *other)
{
    return strcmp(word, other) == 0;
}

static bool parse_number(parser *p, const char *word, int most, int *number)
{
    uint64_t value = 0;
    if (!nq_parse_unsigned(word, &value) || value < 1 || value > (uint64_t)most)
        return NQ_READER_FAIL(p->reader, "expected a number from 1 to %d, found '%s'", most, word);
    *number = (int)value;
    return true;
}

static bool read_number(parser *p, int most, int *number)
{
    char word[NQ_WORD_SIZE];
    nq_reader_word(p->reader, word);
    return parse_number(p, word, most, number);
}

/* The index of the next word in the table; 0 after an error. */
static size_t read_choice(parser *p, nq_label_fn label, const void *table, const char *kind)
{
    char word[NQ_WORD_SIZE];
    nq_error unknown = {0};
    size_t index = 0;
    nq_reader_word(p->reader, word);
    if (!nq_find_name(label, table, kind, word, &index, &unknown))
        nq_reader_complain(p->reader, "%s", unknown.message);
    return index;
}

static void check_version(parser *p, const char *kind, const char *word, int known)
{
    int version = 0;
    if (parse_number(p, word, INT32_MAX, &version) && version > known)
        nq_reader_complain(
            p->reader,
            "the %s has version %d, newer than this release's %d; upgrade nqueens to read it", kind,
            version, known);
}

/* Gives a refusal by the instance its place in the file. */
static void locate(parser *p, const nq_error *refusal)
{
    if (refusal->status == NQ_ERROR_MEMORY)
        (void)NQ_OUT_OF_MEMORY(p->error);
    else if (!nq_ok(refusal))
        nq_reader_complain(p->reader, "%s", refusal->message);
}

static void read_regions(parser *p)
{
    nq_instance *instance = &p->formula->instance;
    size_t squares = (size_t)instance->n * (size_t)instance->n;
    nq_ints marks = {0};
    nq_error refusal = {0};
    bool ok = nq_reader_afford(p->reader, 3 * squares * sizeof(int));
    for (int mark = 0; ok && marks.count < squares;)
        ok = read_number(p, NQ_MAX_SIZE, &mark) && NQ_PUSH(&marks, mark, p->error);
    if (ok)
        nq_rules_set_regions(&instance->rules, instance->n, marks.items, &refusal);
    locate(p, &refusal);
    free(marks.items);
}

/* A value's first word may be joined to the key by a dash, as in "excluded-rising 3". */
static void read_field(parser *p, const char *key)
{
    char words[3 * NQ_WORD_SIZE] = "";
    char word[NQ_WORD_SIZE];
    size_t length = strcspn(key, "-");
    nq_field_id field = 0;
    while (field < NQ_FIELD_COUNT && (strlen(nq_fields[field].entry) != length ||
                                      strncmp(key, nq_fields[field].entry, length) != 0))
        field++;
    if (field == NQ_FIELD_COUNT) {
        nq_reader_complain(p->reader, "unknown entry '%s' in the header", key);
        return;
    }
    if (field == NQ_FIELD_REGIONS) {
        read_regions(p);
        return;
    }
    if (key[length])
        nq_append(words, sizeof words, "%s", key + length + 1);
    while (nq_reader_word(p->reader, word))
        nq_append(words, sizeof words, "%s%s", *words ? " " : "", word);
    nq_error refusal = {0};
    nq_field_add(field, &p->formula->instance, nq_fields[field].entry, words, &refusal);
    locate(p, &refusal);
}

/* Arrays grow by half, and the instance and the map are all that grows. */
static bool afford(parser *p)
{
    const nq_instance *instance = &p->formula->instance;
    size_t givens = instance->queens.count + instance->blocked.count + instance->excluded.count;
    size_t numbers = p->formula->squares.columns.count + p->variables.count;
    return nq_reader_afford(p->reader,
                            (givens * sizeof(nq_square) + numbers * sizeof(int)) * 3 / 2);
}

static bool read_row_columns(parser *p, nq_domain *squares)
{
    char word[NQ_WORD_SIZE];
    if (!nq_reader_word(p->reader, word) || !is(word, "columns"))
        return NQ_READER_FAIL(p->reader, "expected 'columns'");
    for (int last = 0, column = 0; nq_reader_word(p->reader, word); last = column) {
        if (is(word, "variables"))
            return true;
        if (!parse_number(p, word, squares->n, &column) || !afford(p) ||
            !NQ_PUSH(&squares->columns, column - 1, p->error))
            return false;
        if (column <= last)
            return NQ_READER_FAIL(p->reader, "the columns of a row must rise");
    }
    return NQ_READER_FAIL(p->reader, "expected 'variables'");
}

/* Unless they may be any, a row's variables are its own stretch of numbers, in some order. */
static bool read_row_variables(parser *p, int count)
{
    int before = (int)p->variables.count;
    if (count > NQ_MAX_VARIABLES - before)
        return nq_fail_too_many_variables(p->error);
    int most = p->has_any_variables ? NQ_MAX_VARIABLES : before + count;
    for (int slot = 0, variable = 0; slot < count; slot++)
        if (!read_number(p, most, &variable) || !afford(p) ||
            !NQ_PUSH(&p->variables, variable, p->error))
            return false;
    return true;
}

static bool read_row(parser *p)
{
    nq_domain *squares = &p->formula->squares;
    const nq_model *model = p->formula->encoding.model;
    int row = 0;
    int n = p->formula->instance.n;
    if (!squares->starts && !(nq_reader_afford(p->reader, (uint64_t)n * sizeof *squares->starts) &&
                              nq_domain_init(squares, n, p->error)))
        return false;
    if (!read_number(p, squares->n, &row))
        return false;
    if (row != squares->rows + 1 || !model)
        return NQ_READER_FAIL(p->reader, "expected the model, then the rows of the map in order");
    if (!read_row_columns(p, squares))
        return false;
    nq_domain_end_row(squares);
    return read_row_variables(p, model->variable_count((int)nq_domain_width(squares, row - 1)));
}

/* Decoding does not need the encoding, so a user's own is no error. It has no kind. */
static nq_amo read_amo(parser *p, nq_label_fn among)
{
    static const nq_amo_table built_in;
    char word[NQ_WORD_SIZE];
    nq_amo amo = {0};
    nq_reader_word(p->reader, word);
    nq_amo_parse(&built_in, among, word, &amo, &(nq_error){0});
    return amo;
}

/* Nor is a user's implied constraint, whose name comes after ours. */
static void read_implied(parser *p)
{
    char word[NQ_WORD_SIZE];
    nq_reader_word(p->reader, word);
    nq_implied_parse(&p->formula->encoding.implied, word, &(nq_error){0});
}

static uint64_t read_seed(parser *p)
{
    char word[NQ_WORD_SIZE];
    uint64_t seed = 0;
    nq_reader_word(p->reader, word);
    if (!nq_parse_unsigned(word, &seed))
        nq_reader_complain(p->reader, "expected a seed, found '%s'", word);
    return seed;
}

/* Returns whether the key is an option's. */
static bool read_option(parser *p, const char *key)
{
    static const nq_label switches[] = {{"off", ""}, {"on", ""}, {NULL, NULL}};
    nq_encoding *e = &p->formula->encoding;
    p->has_numbering |= is(key, "numbering");
    if (is(key, "model") && e->model)
        nq_reader_complain(p->reader, "the model is stated twice");
    else if (is(key, "model"))
        e->model = nq_model_at(read_choice(p, nq_model_label, NULL, key));
    else if (is(key, "numbering"))
        e->numbering = (nq_numbering)read_choice(p, nq_label_in_array, nq_numberings, key);
    else if (is(key, "seed"))
        e->seed = read_seed(p);
    else if (is(key, "symmetry"))
        e->breaking = (nq_breaking)read_choice(p, nq_label_in_array, nq_breakings, key);
    else if (is(key, "at-least-one"))
        e->at_least_one =
            (nq_at_least_one)read_choice(p, nq_label_in_array, nq_at_least_ones, "value");
    else if (is(key, "order"))
        e->order = (nq_order)read_choice(p, nq_label_in_array, nq_orders, key);
    else if (is(key, "counted"))
        e->counted = (nq_counted)read_choice(p, nq_label_in_array, nq_countings, "value");
    else if (is(key, "count-preserving"))
        p->is_count_preserving = read_choice(p, nq_label_in_array, switches, "value") == 1;
    else if (is(key, "amo-rows"))
        e->rows = read_amo(p, nq_amo_label);
    else if (is(key, "amo-columns"))
        e->columns = read_amo(p, nq_amo_label);
    else if (is(key, "amo-diagonals"))
        e->diagonals = read_amo(p, nq_amo_label);
    else if (is(key, "cardinality"))
        e->cardinality = read_amo(p, nq_cardinality_label);
    else if (is(key, "implied"))
        read_implied(p);
    else if (is(key, "encoder") || is(key, "preprocessor") || is(key, "scrambled"))
        p->has_any_variables = true;
    else
        return false;
    return true;
}

static void read_entry(parser *p)
{
    nq_instance *instance = &p->formula->instance;
    char key[NQ_WORD_SIZE];
    char word[NQ_WORD_SIZE];
    int n = 0;
    nq_reader_word(p->reader, key);
    if (!p->has_version) { /* Anybody may write "c nqueens formula for N=8". */
        p->has_version =
            is(key, "formula") && nq_reader_word(p->reader, word) && nq_is_all_digits(word);
        if (p->has_version)
            check_version(p, key, word, NQ_FORMULA_VERSION);
    } else if (is(key, "certificate")) {
        nq_reader_word(p->reader, word);
        check_version(p, key, word, NQ_CERTIFICATE_VERSION);
    } else if (instance->n == 0) {
        if (!is(key, "n"))
            nq_reader_complain(p->reader, "expected 'n', the size of the board");
        else if (read_number(p, NQ_MAX_SIZE, &n))
            nq_instance_init(instance, n, p->error);
    } else if (is(key, "n")) {
        nq_reader_complain(p->reader, "the size of the board is stated twice");
    } else if (is(key, "row")) {
        read_row(p);
    } else if (!read_option(p, key)) {
        read_field(p, key);
    }
}

/* The size line of OPB and of wcnf-2022 is a comment: "#variable= 16 #constraint= 84". */
static void read_comment(parser *p)
{
    char word[NQ_WORD_SIZE];
    nq_reader_word(p->reader, word);
    if (is(word, "nqueens"))
        read_entry(p);
    if (!is(word, "#variable="))
        return;
    for (int i = 0; i < 3; i++)
        nq_reader_word(p->reader, word);
    p->has_no_clauses = is(word, "0");
}

static bool finish(parser *p, bool reached_clauses)
{
    nq_formula *formula = p->formula;
    nq_encoding *encoding = &formula->encoding;
    nq_error senseless = {0};
    if (!nq_require_rules(&formula->instance.rules, NQ_ALL_RULES, "", &senseless))
        return NQ_READER_FAIL(p->reader, "%s", senseless.message);
    bool has_map = encoding->numbering != NQ_NUMBERING_ROWS ||
                   (p->has_any_variables && formula->squares.rows > 0);
    bool has_end = reached_clauses || p->has_no_clauses;
    if (!has_end || !encoding->model || !p->has_numbering ||
        formula->squares.rows != (has_map ? formula->instance.n : 0))
        return NQ_READER_FAIL(p->reader, "the formula's header is cut off or incomplete");

    nq_lit twice = 0;
    if (p->variables.count > 0 &&
        !nq_find_repeated_variable(p->variables.items, p->variables.count, &twice, p->error))
        return false;
    if (twice)
        return NQ_READER_FAIL(p->reader, "variable %d stands twice in the map", twice);
    if (!nq_layout_init(&formula->layout, formula->instance.n, encoding->model,
                        has_map ? &formula->squares : NULL, p->error))
        return false;
    nq_layout_list(&formula->layout, p->variables.items);
    p->variables.items = NULL;
    encoding->broken = NQ_TRIVIAL_GROUP;
    nq_encoding_preserve_counts(encoding, p->is_count_preserving);
    return true;
}

bool nq_read_header_if_any(nq_reader *reader, nq_formula *formula, char first_word[NQ_WORD_SIZE])
{
    *formula = (nq_formula){0};
    parser p = {.reader = reader, .error = reader->error, .formula = formula};
    bool reached_clauses = false;
    while (nq_ok(p.error) && !reached_clauses && nq_reader_first_word(reader, first_word)) {
        reached_clauses = *first_word != 'c' && *first_word != '*';
        if (!reached_clauses)
            read_comment(&p);
        afford(&p);
    }
    bool ok = nq_ok(p.error) && (!p.has_version || finish(&p, reached_clauses));
    free(p.variables.items);
    return ok;
}

bool nq_read_header(nq_reader *reader, nq_formula *formula)
{
    char first_word[NQ_WORD_SIZE];
    if (!nq_read_header_if_any(reader, formula, first_word))
        return false;
    if (formula->instance.n > 0)
        return true;
    if (!*first_word)
        return NQ_READER_FAIL(reader, "the formula's header is cut off or incomplete");
    return NQ_FAIL(reader->error, NQ_ERROR_INPUT,
                   "%s: this formula has no header from 'nqueens encode'; give the board size in "
                   "its place, and --map unless its squares are numbered by rows",
                   reader->name);
}

/* A formula may have more variables than the board has, but never fewer. */
bool nq_check_size_line(nq_reader *reader, const nq_formula *formula)
{
    char word[NQ_WORD_SIZE];
    uint64_t declared = 0;
    if (!nq_reader_word(reader, word) || !(is(word, "cnf") || is(word, "wcnf") || is(word, "knf")))
        return nq_ok(reader->error);
    if (!nq_reader_word(reader, word) || !nq_parse_unsigned(word, &declared))
        return NQ_READER_FAIL(reader, "expected 'p cnf VARIABLES CLAUSES'");
    if (declared > NQ_MAX_VARIABLES)
        return NQ_READER_FAIL(reader, "the formula is past the limit of 2^30 variables");
    int needed = nq_layout_variables(&formula->layout);
    return declared >= (uint64_t)needed ||
           NQ_READER_FAIL(reader,
                          "the header's board has %d variables, but the formula only %s; was it "
                          "edited or cut off?",
                          needed, word);
}

bool nq_looks_like_formula(nq_reader *reader)
{
    static const char *const marks[] = {"c nqueens formula", "p cnf ", "p inccnf",
                                        "p wcnf ",           "p knf ", "* #variable="};
    if (!nq_reader_refill(reader))
        return false;
    for (size_t i = 0; i < NQ_LENGTH(marks); i++)
        if (nq_find_bytes(reader->next, (size_t)(reader->end - reader->next), marks[i],
                          strlen(marks[i])))
            return true;
    return false;
}
