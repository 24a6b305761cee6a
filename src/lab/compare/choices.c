#include "lab/compare/choices.h"

#include "base/text.h"

static bool is(const char *name, const char *other)
{
    return other && strcmp(name, other) == 0;
}

static bool is_chosen(const compare_plan *plan, const char *option)
{
    return compare_value_of(&plan->choices, option) != NULL;
}

const char *compare_next_choice(const compare_plan *plan, const char *option, size_t *index)
{
    while (*index < plan->choices.count)
        if (is(plan->choices.items[(*index)++].name, option))
            return plan->choices.items[*index - 1].value;
    return NULL;
}

compare_name compare_name_in(const char *definition)
{
    compare_name name = {""};
    nq_append(name.text, sizeof name.text, "%.*s", (int)strcspn(definition, "="), definition);
    return name;
}

bool compare_takes_list(const nq_option *row)
{
    bool is_axis = row->part == NQ_AXIS || row->id == NQ_OPTION_ENGINE;
    return is_axis && row->argument && row->kind != NQ_KIND_NAMED_COMMAND;
}

static void add_choice(compare_plan *plan, const char *option, const char *value, nq_error *error)
{
    compare_setting choice = {option, compare_keep(&plan->strings, value, error)};
    (void)NQ_PUSH(&plan->choices, choice, error);
}

/* "commander:group=2..4" is three values, and so is "commander:group=2,3,4". */
static void add_list(compare_plan *plan, const char *option, char *list, nq_error *error)
{
    int stem_length = 0;
    for (const char *stem = ""; list && nq_ok(error);) {
        const char *numbers = nq_next_field(&list, ",");
        if (!nq_is_digit(*numbers)) {
            stem = numbers;
            stem_length = strchr(stem, '=') ? (int)(strchr(stem, '=') + 1 - stem) : 0;
            numbers += stem_length;
        }
        bool is_range = strstr(numbers, "..") != NULL;
        compare_numbers range = {0};
        if (is_range && !compare_add_numbers(&range, numbers, error))
            nq_error_prefix(error, "--%s", option);
        for (size_t i = 0; nq_ok(error) && i < (is_range ? range.count : 1); i++) {
            char value[256] = "";
            nq_append(value, sizeof value, "%.*s%s", stem_length, stem,
                      is_range ? nq_format_count(range.items[i]).text : numbers);
            add_choice(plan, option, value, error);
        }
        free(range.items);
    }
}

bool compare_choose(compare_plan *plan, const char *option, const char *values, nq_error *error)
{
    const nq_option *row = nq_option_named(option);
    char *list = row && compare_takes_list(row) ? nq_copy_string(values, error) : NULL;
    if (list)
        add_list(plan, option, list, error);
    else
        add_choice(plan, option, values, error);
    free(list);
    return nq_ok(error);
}

typedef struct chooser {
    compare_plan *plan;
    nq_context *scratch;
    nq_error *error;
    compare_settings values;
} chooser;

/* Results call a stage by its name alone. */
static void refuse_namesake(chooser *c, const char *option, const char *value)
{
    for (size_t i = 0; i < c->values.count; i++) {
        const char *other = c->values.items[i].value;
        if (!is(other, value) && is(compare_name_in(other).text, compare_name_in(value).text))
            nq_error_set(c->error, NQ_ERROR_USAGE, "--%s gives the name '%s' to two commands",
                         option, compare_name_in(value).text);
    }
}

static void add_value(chooser *c, const char *option, const char *value)
{
    if (compare_is_stage(nq_option_named(option)))
        refuse_namesake(c, option, value);
    if (!compare_try(c->scratch, nq_set_option(c->scratch, option, value), c->error))
        return;
    if (is(option, "solver") && !nq_solver_is_installed(value))
        nq_error_set(c->error, NQ_ERROR_USAGE,
                     "the solver '%s' is not found on the PATH; install it, or give its path "
                     "with --solver-command",
                     value);
    compare_setting setting = {option, compare_keep(&c->plan->strings, value, c->error)};
    (void)NQ_PUSH(&c->values, setting, c->error);
}

static void add_all(chooser *c, const char *option)
{
    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(c->scratch, option, i)); i++)
        if (!is(name, "auto") && (!is(option, "solver") || nq_solver_is_installed(name)))
            add_value(c, option, name);
}

static void add_chosen(chooser *c, const char *option)
{
    const char *value = NULL;
    for (size_t i = 0; (value = compare_next_choice(c->plan, option, &i));) {
        if (is(value, "all") && nq_choice_name(c->scratch, option, 0))
            add_all(c, option);
        else
            add_value(c, option, value);
    }
}

/* Counting in one solver is a straw man, and the cubes together are the whole formula. */
static const char *usual_value(const compare_plan *plan, const nq_option *axis)
{
    bool is_textbook = is_chosen(plan, "textbook");
    if (is(axis->label.name, "numbering") && is_textbook)
        return "rows";
    if (is(axis->label.name, "split") && plan->counts && !is_textbook)
        return "on";
    return axis->compared;
}

/* Values that the user defines are compared with the default, unless any is asked for by name: on
 * the axis itself, such as amo, or on one of its kin, such as amo-rows. */
static void add_defined(chooser *c, const nq_option *definer)
{
    const nq_option *axis = nq_option_of(definer->adds_to);
    const nq_option *row = NULL;
    for (size_t i = 0; (row = nq_option_at(i)); i++)
        if (row->part == NQ_AXIS && row->choices == axis->choices &&
            is_chosen(c->plan, row->label.name))
            return;
    if (c->values.count == 0 && is_chosen(c->plan, definer->label.name))
        add_value(c, axis->label.name, axis->usual);
    const char *definition = NULL;
    for (size_t i = 0; (definition = compare_next_choice(c->plan, definer->label.name, &i));)
        add_value(c, axis->label.name, compare_name_in(definition).text);
}

compare_settings compare_values_along(compare_plan *plan, const nq_option *axis,
                                      nq_context *scratch, nq_error *error)
{
    chooser c = {plan, scratch, error, {0}};
    const char *name = axis->label.name;
    const nq_option *row = NULL;
    add_chosen(&c, name);
    for (size_t i = 0; (row = nq_option_at(i)); i++)
        if (row->adds_to == axis->id && row->part != NQ_DEFINITION)
            add_chosen(&c, row->label.name);
    if (c.values.count == 0 && usual_value(plan, axis))
        add_value(&c, name, usual_value(plan, axis));
    for (size_t i = 0; (row = nq_option_at(i)); i++)
        if (row->adds_to == axis->id && row->part == NQ_DEFINITION)
            add_defined(&c, row);
    return c.values;
}

bool compare_engine_takes(const char *engine, const nq_option *row)
{
    return (nq_abilities_of_engine(engine) & row->needs) == row->needs;
}

enum {
    USUAL_ENGINES = 3
};

/* First the usual ones: SAT, plain backtracking, and backtracking as it is done for speed. Then
 * all, and then NULL. */
static const char *engine_at(const chooser *c, size_t index)
{
    const char *const usual[USUAL_ENGINES] = {"sat", "backtrack",
                                              c->plan->counts ? "bitboard" : "mrv"};
    return index < USUAL_ENGINES ? usual[index]
                                 : nq_choice_name(c->scratch, "engine", index - USUAL_ENGINES);
}

/* An option that was chosen brings in an engine for it, unless the engines were chosen too. */
static void add_engine_for(chooser *c, const nq_option *row)
{
    for (size_t i = 0; i < c->values.count; i++)
        if (compare_engine_takes(c->values.items[i].value, row))
            return;
    const char *engine = NULL;
    for (size_t i = 0; (engine = engine_at(c, i)); i++)
        if (compare_engine_takes(engine, row))
            break;
    if (is_chosen(c->plan, "engine"))
        nq_error_set(c->error, NQ_ERROR_USAGE,
                     "'%s' is for the engine %s, which --engine does not list", row->label.name,
                     engine);
    add_value(c, "engine", engine);
}

compare_settings compare_engines(compare_plan *plan, nq_context *scratch, nq_error *error)
{
    chooser c = {plan, scratch, error, {0}};
    add_chosen(&c, "engine");
    const nq_option *row = NULL;
    for (size_t i = 0; (row = nq_option_at(i)); i++)
        if (row->needs && (row->part == NQ_AXIS || row->adds_to) &&
            is_chosen(plan, row->label.name))
            add_engine_for(&c, row);
    if (c.values.count == 0)
        for (size_t i = 0; i < USUAL_ENGINES; i++)
            add_value(&c, "engine", engine_at(&c, i));
    return c.values;
}
