#include "solve/formula/header_rules.h"

#include "base/number.h"
#include "logic/amo/table.h"

#include <string.h>

static void put_regions(nq_writer *writer, const char *comment, const nq_instance *instance)
{
    nq_put_format(writer, "%s nqueens regions", comment);
    for (size_t i = 0; i < (size_t)instance->n * (size_t)instance->n; i++)
        nq_put_format(writer, " %d", instance->rules.regions[i] + 1);
    nq_put_char(writer, '\n');
}

void nq_write_header_rules(nq_writer *writer, const char *comment, const nq_encoder *encoder,
                           bool is_encoded)
{
    const nq_rules *rules = &encoder->instance->rules;
    for (size_t i = 0; i < rules->leaps.count; i++)
        nq_put_format(writer, "%s nqueens leap %d %d\n", comment, rules->leaps.items[i].shorter,
                      rules->leaps.items[i].longer);
    if (rules->regions)
        put_regions(writer, comment, encoder->instance);
    if (rules->dominating)
        nq_put_format(writer, "%s nqueens dominating on\n", comment);
    if (nq_fills_every_row(rules))
        return;

    const char *optimum = rules->goal == NQ_PLACE_MOST ? "max" : "min";
    nq_put_format(writer, "%s nqueens place %s\n", comment,
                  nq_seeks_optimum(rules) ? optimum
                                          : nq_format_count((unsigned)rules->queens).text);
    nq_put_format(writer, "%s nqueens counted %s\n", comment,
                  nq_countings[encoder->encoding->counted].name);
    if (is_encoded && !nq_seeks_optimum(rules))
        nq_put_format(writer, "%s nqueens cardinality %s\n", comment,
                      nq_amo_describe(&encoder->encoding->cardinality).text);
}

typedef struct entry {
    nq_reader *reader;
    nq_formula *formula;
    char word[NQ_WORD_SIZE]; /* the last that was read */
    nq_error refusal;        /* of a value, which is reported with its place */
} entry;

static bool parse_number(entry *e, int *number)
{
    uint64_t value = 0;
    if (!nq_parse_unsigned(e->word, &value) || value > NQ_MAX_SIZE)
        return NQ_FAIL(&e->refusal, NQ_ERROR_INPUT, "expected a number, found '%s'", e->word);
    *number = (int)value;
    return true;
}

static bool read_leap(entry *e)
{
    int rows = 0;
    int columns = 0;
    if (!parse_number(e, &rows))
        return false;
    nq_reader_word(e->reader, e->word);
    return parse_number(e, &columns) &&
           nq_rules_add_leap(&e->formula->instance.rules, rows, columns, &e->refusal);
}

static bool read_regions(entry *e)
{
    nq_instance *instance = &e->formula->instance;
    size_t squares = (size_t)instance->n * (size_t)instance->n;
    nq_ints marks = {0};
    bool ok = nq_reader_afford(e->reader, 3 * squares * sizeof(int));
    for (int mark = 0; ok && marks.count < squares; nq_reader_word(e->reader, e->word))
        ok = parse_number(e, &mark) && NQ_PUSH(&marks, mark, &e->refusal);
    ok = ok && nq_rules_set_regions(&instance->rules, instance->n, marks.items, &e->refusal);
    free(marks.items);
    return ok;
}

static bool read_dominating(entry *e)
{
    e->formula->instance.rules.dominating = strcmp(e->word, "on") == 0;
    return e->formula->instance.rules.dominating || strcmp(e->word, "off") == 0 ||
           NQ_FAIL(&e->refusal, NQ_ERROR_INPUT, "expected on or off, found '%s'", e->word);
}

static bool read_place(entry *e)
{
    nq_instance *instance = &e->formula->instance;
    int queens = 0;
    if (strcmp(e->word, "max") == 0)
        nq_rules_seek(&instance->rules, NQ_PLACE_MOST);
    else if (strcmp(e->word, "min") == 0)
        nq_rules_seek(&instance->rules, NQ_PLACE_FEWEST);
    else
        return parse_number(e, &queens) &&
               nq_rules_set_queens(&instance->rules, instance->n, queens, &e->refusal);
    return true;
}

static bool read_counted(entry *e)
{
    size_t index = 0;
    bool ok = nq_find_name(nq_label_in_array, nq_countings, "thing to count", e->word, &index,
                           &e->refusal);
    e->formula->encoding.counted = (nq_counted)index;
    return ok;
}

/* Decoding does not need the encoding, so somebody's own is no error. */
static bool read_cardinality(entry *e)
{
    static const nq_amo_table built_in;
    nq_error ignored = {0};
    nq_amo *cardinality = &e->formula->encoding.cardinality;
    *cardinality = (nq_amo){0};
    nq_amo_parse(&built_in, nq_cardinality_label, e->word, cardinality, &ignored);
    return true;
}

bool nq_read_header_rule(nq_reader *reader, const char *key, nq_formula *formula)
{
    static const struct {
        const char *key;
        bool (*read)(entry *e);
    } entries[] = {
        {"leap", read_leap},   {"regions", read_regions}, {"dominating", read_dominating},
        {"place", read_place}, {"counted", read_counted}, {"cardinality", read_cardinality},
    };
    for (size_t i = 0; i < NQ_LENGTH(entries); i++) {
        if (strcmp(key, entries[i].key) != 0)
            continue;
        entry e = {.reader = reader, .formula = formula};
        nq_reader_word(reader, e.word);
        if (entries[i].read(&e))
            return true;
        return e.refusal.status == NQ_ERROR_MEMORY
                   ? NQ_OUT_OF_MEMORY(reader->error)
                   : NQ_READER_FAIL(reader, "%s", e.refusal.message);
    }
    return NQ_READER_FAIL(reader, "unknown entry '%s' in the header", key);
}
