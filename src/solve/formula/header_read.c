#include "base/number.h"
#include "logic/amo/table.h"
#include "solve/formula/header_rules.h"

#include <string.h>

typedef struct parser {
    nq_reader *reader;
    nq_error *error;
    nq_formula *formula;
    bool has_version, count_preserving;
    bool has_any_variables; /* the map may give a row any, not just its own stretch */
    const nq_model *model;
    size_t numbering;  /* plus one; 0 until it is read */
    nq_ints variables; /* of the map's rows so far */
} parser;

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

static bool read_choice(parser *p, nq_label_fn label, const void *table, const char *kind,
                        size_t *index)
{
    char word[NQ_WORD_SIZE];
    nq_error unknown = {0};
    nq_reader_word(p->reader, word);
    return nq_find_name(label, table, kind, word, index, &unknown) ||
           NQ_READER_FAIL(p->reader, "%s", unknown.message);
}

static bool parse_version(parser *p, const char *kind, const char *word, int known)
{
    int version = 0;
    return parse_number(p, word, INT32_MAX, &version) &&
           (version <= known ||
            NQ_READER_FAIL(
                p->reader,
                "the %s has version %d, newer than this release's %d; upgrade nqueens to read it",
                kind, version, known));
}

static bool read_size(parser *p)
{
    int n = 0;
    if (p->formula->instance.n > 0)
        return NQ_READER_FAIL(p->reader, "the size of the board is stated twice");
    return read_number(p, NQ_MAX_SIZE, &n) && nq_instance_init(&p->formula->instance, n, p->error);
}

static bool read_switch(parser *p, bool *is_on)
{
    static const nq_label values[] = {{"off", ""}, {"on", ""}, {NULL, NULL}};
    size_t index = 0;
    bool ok = read_choice(p, nq_label_in_array, values, "value", &index);
    *is_on = index == 1;
    return ok;
}

static bool read_toroidal(parser *p)
{
    return read_switch(p, &p->formula->instance.rules.toroidal);
}

static bool read_square(parser *p, bool (*add)(nq_instance *, int64_t, int64_t, nq_error *))
{
    nq_instance *instance = &p->formula->instance;
    nq_square square = {0, 0};
    return read_number(p, instance->n, &square.row) &&
           read_number(p, instance->n, &square.column) &&
           add(instance, square.row - 1, square.column - 1, p->error);
}

static bool read_queen(parser *p)
{
    return read_square(p, nq_instance_add_queen);
}

static bool read_blocked(parser *p)
{
    return read_square(p, nq_instance_add_blocked);
}

static bool read_excluded(parser *p, nq_slope slope)
{
    nq_instance *instance = &p->formula->instance;
    int number = 0;
    return read_number(p, 2 * instance->n - 1, &number) &&
           nq_instance_add_excluded(instance, slope, number - 1, p->error);
}

static bool read_falling(parser *p)
{
    return read_excluded(p, NQ_FALLING);
}

static bool read_rising(parser *p)
{
    return read_excluded(p, NQ_RISING);
}

static bool read_model(parser *p)
{
    size_t index = 0;
    if (p->model)
        return NQ_READER_FAIL(p->reader, "the model is stated twice");
    if (!read_choice(p, nq_model_label, NULL, "model", &index))
        return false;
    p->model = nq_model_at(index);
    return true;
}

static bool read_numbering(parser *p)
{
    size_t index = 0;
    bool ok = read_choice(p, nq_label_in_array, nq_numberings, "numbering", &index);
    p->numbering = index + 1;
    return ok;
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
    if (!nq_reader_word(p->reader, word) || strcmp(word, "columns") != 0)
        return NQ_READER_FAIL(p->reader, "expected 'columns'");
    for (int last = 0, column = 0; nq_reader_word(p->reader, word); last = column) {
        if (strcmp(word, "variables") == 0)
            return true;
        if (!parse_number(p, word, squares->n, &column) || !afford(p) ||
            !NQ_PUSH(&squares->columns, column - 1, p->error))
            return false;
        if (column <= last)
            return NQ_READER_FAIL(p->reader, "the columns of a row must rise");
    }
    return NQ_READER_FAIL(p->reader, "expected 'variables'");
}

/* A row's variables are its own stretch of numbers, in some order. */
static bool read_row_variables(parser *p, int count)
{
    int before = (int)p->variables.count;
    if (count > NQ_MAX_VARIABLES - before)
        return nq_fail_too_many_variables(p->error);
    bool *is_used = NQ_NEW(bool, count, p->error);
    for (int slot = 0, variable = 0; slot < count && nq_ok(p->error); slot++) {
        if (!read_number(p, before + count, &variable) || !afford(p))
            break;
        if (variable <= before || is_used[variable - before - 1])
            nq_reader_complain(p->reader, "variable %d stands twice in the map", variable);
        else
            is_used[variable - before - 1] = NQ_PUSH(&p->variables, variable, p->error);
    }
    free(is_used);
    return nq_ok(p->error);
}

static bool read_any_variables(parser *p, int count)
{
    for (int slot = 0, variable = 0; slot < count; slot++)
        if (!read_number(p, NQ_MAX_VARIABLES, &variable) || !afford(p) ||
            !NQ_PUSH(&p->variables, variable, p->error))
            return false;
    return true;
}

static bool read_row(parser *p)
{
    nq_domain *squares = &p->formula->squares;
    int row = 0;
    int n = p->formula->instance.n;
    if (!squares->starts && !(nq_reader_afford(p->reader, (uint64_t)n * sizeof *squares->starts) &&
                              nq_domain_init(squares, n, p->error)))
        return false;
    if (!read_number(p, squares->n, &row))
        return false;
    if (row != squares->rows + 1 || !p->model)
        return NQ_READER_FAIL(p->reader, "expected the model, then the rows of the map in order");
    if (!read_row_columns(p, squares))
        return false;
    nq_domain_end_row(squares);
    int count = p->model->variable_count((int)nq_domain_width(squares, row - 1));
    return p->has_any_variables ? read_any_variables(p, count) : read_row_variables(p, count);
}

/* What a step of the pipeline was does not matter to decoding, only that there was one. */
static bool read_step(parser *p)
{
    p->has_any_variables = true;
    return true;
}

static bool read_seed(parser *p)
{
    char word[NQ_WORD_SIZE];
    nq_reader_word(p->reader, word);
    return nq_parse_unsigned(word, &p->formula->encoding.seed) ||
           NQ_READER_FAIL(p->reader, "expected a seed, found '%s'", word);
}

static bool read_symmetry(parser *p)
{
    size_t index = 0;
    bool ok = read_choice(p, nq_label_in_array, nq_breakings, "symmetry", &index);
    p->formula->encoding.breaking = (nq_breaking)index;
    return ok;
}

static bool read_at_least_one(parser *p)
{
    size_t index = 0;
    bool ok = read_choice(p, nq_label_in_array, nq_at_least_ones, "kind of line", &index);
    p->formula->encoding.at_least_one = (nq_at_least_one)index;
    return ok;
}

static bool read_count_preserving(parser *p)
{
    return read_switch(p, &p->count_preserving);
}

/* Decoding does not need the encoding, so somebody's own is no error. */
static bool read_amo(parser *p, nq_amo *amo)
{
    static const nq_amo_table built_in;
    char word[NQ_WORD_SIZE];
    nq_error ignored = {0};
    nq_reader_word(p->reader, word);
    *amo = (nq_amo){0};
    nq_amo_parse(&built_in, nq_amo_label, word, amo, &ignored);
    return true;
}

static bool read_amo_rows(parser *p)
{
    return read_amo(p, &p->formula->encoding.rows);
}

static bool read_amo_columns(parser *p)
{
    return read_amo(p, &p->formula->encoding.columns);
}

static bool read_amo_diagonals(parser *p)
{
    return read_amo(p, &p->formula->encoding.diagonals);
}

static bool read_entry(parser *p)
{
    static const struct {
        const char *key;
        bool (*read)(parser *p);
    } entries[] = {
        {"toroidal", read_toroidal},
        {"queen", read_queen},
        {"blocked", read_blocked},
        {"excluded-falling", read_falling},
        {"excluded-rising", read_rising},
        {"model", read_model},
        {"numbering", read_numbering},
        {"row", read_row},
        {"n", read_size},
        {"seed", read_seed},
        {"at-least-one", read_at_least_one},
        {"encoder", read_step},
        {"preprocessor", read_step},
        {"scrambled", read_step},
        {"symmetry", read_symmetry},
        {"amo-rows", read_amo_rows},
        {"amo-columns", read_amo_columns},
        {"amo-diagonals", read_amo_diagonals},
        {"count-preserving", read_count_preserving},
    };
    char key[NQ_WORD_SIZE];
    nq_reader_word(p->reader, key);
    char version[NQ_WORD_SIZE];
    if (!p->has_version) { /* Anybody may write "c nqueens formula for N=8". */
        p->has_version = strcmp(key, "formula") == 0 && nq_reader_word(p->reader, version) &&
                         nq_is_all_digits(version);
        return !p->has_version || parse_version(p, key, version, NQ_FORMULA_VERSION);
    }
    if (strcmp(key, "certificate") == 0) {
        nq_reader_word(p->reader, version);
        return parse_version(p, key, version, NQ_CERTIFICATE_VERSION);
    }
    if (p->formula->instance.n == 0 && strcmp(key, "n") != 0)
        return NQ_READER_FAIL(p->reader, "expected 'n', the size of the board");
    for (size_t i = 0; i < NQ_LENGTH(entries); i++)
        if (strcmp(key, entries[i].key) == 0)
            return entries[i].read(p) && afford(p);
    return nq_read_header_rule(p->reader, key, p->formula);
}

static bool finish(parser *p, bool reached_clauses)
{
    nq_formula *formula = p->formula;
    nq_error senseless = {0};
    if (!nq_require_rules(&formula->instance.rules, NQ_ALL_RULES, "", &senseless))
        return NQ_READER_FAIL(p->reader, "%s", senseless.message);
    bool has_map = p->numbering != NQ_NUMBERING_ROWS + 1 ||
                   (p->has_any_variables && formula->squares.rows > 0);
    if (!reached_clauses || !p->model || p->numbering == 0 ||
        formula->squares.rows != (has_map ? formula->instance.n : 0))
        return NQ_READER_FAIL(p->reader, "the formula's header is cut off or incomplete");
    if (!nq_layout_init(&formula->layout, formula->instance.n, p->model,
                        has_map ? &formula->squares : NULL, p->error))
        return false;
    nq_lit twice = 0;
    if (p->has_any_variables &&
        !nq_find_repeated_variable(p->variables.items, p->variables.count, &twice, p->error))
        return false;
    if (twice)
        return NQ_READER_FAIL(p->reader, "variable %d stands twice in the map", twice);
    nq_layout_list(&formula->layout, p->variables.items);
    p->variables.items = NULL;

    nq_encoding *encoding = &formula->encoding;
    encoding->model = p->model;
    encoding->numbering = (nq_numbering)(p->numbering - 1);
    encoding->broken = NQ_TRIVIAL_GROUP;
    encoding->rows.count_preserving = encoding->columns.count_preserving =
        encoding->diagonals.count_preserving = encoding->cardinality.count_preserving =
            p->count_preserving;
    return true;
}

bool nq_read_header_if_any(nq_reader *reader, nq_formula *formula, char first_word[NQ_WORD_SIZE])
{
    *formula = (nq_formula){0};
    parser p = {.reader = reader, .error = reader->error, .formula = formula};
    bool ok = true;
    bool reached_clauses = false;
    char word[NQ_WORD_SIZE];
    while (ok && !reached_clauses && nq_reader_first_word(reader, first_word)) {
        reached_clauses = *first_word != 'c' && *first_word != '*';
        if (!reached_clauses && nq_reader_word(reader, word) && strcmp(word, "nqueens") == 0)
            ok = read_entry(&p);
    }
    ok = ok && nq_ok(p.error) && (!p.has_version || finish(&p, reached_clauses));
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
    if (!nq_reader_word(reader, word) ||
        (strcmp(word, "cnf") != 0 && strcmp(word, "wcnf") != 0 && strcmp(word, "knf") != 0))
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
        if (memmem(reader->next, (size_t)(reader->end - reader->next), marks[i], strlen(marks[i])))
            return true;
    return false;
}
