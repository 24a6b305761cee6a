#include "lab/compare/axes.h"

#include "api/context.h"
#include "base/io/command.h"
#include "base/ranges.h"
#include "base/text.h"

enum {
    USUAL_ENGINES = 3
};

typedef struct chooser {
    compare_plan *plan;
    nq_settings *settings;
    nq_flags *values; /* of the axis at hand */
    nq_error *error;
} chooser;

static bool is_chosen(const chooser *c, nq_option_id id)
{
    return nq_flag_value(c->plan->flags, id) != NULL;
}

bool compare_defines_for(const nq_option *definer, const nq_option *axis)
{
    if (definer->part != NQ_DEFINITION || !definer->adds_to || axis->part != NQ_AXIS)
        return false;
    return nq_starts_with(axis->label.name, nq_option_of(definer->adds_to)->label.name);
}

/* Results call a stage by its name alone. */
static void refuse_namesake(chooser *c, const nq_option *option, const char *value)
{
    for (size_t i = 0; i < c->values->count; i++) {
        const char *other = c->values->items[i].value;
        if (other != value &&
            strcmp(nq_definition_in(other).name, nq_definition_in(value).name) == 0)
            nq_error_set(c->error, NQ_ERROR_USAGE, "%s gives the name '%s' to two commands",
                         option->as_typed, nq_definition_in(value).name);
    }
}

static void add_value(chooser *c, const nq_option *option, const char *value)
{
    if (!nq_ok(c->error) || !nq_settings_set(c->settings, option->id, value, c->error))
        return;
    nq_settings_set(c->settings, option->id, NULL, c->error); /* It was only tried. */
    nq_flag kept = {.option = option->id,
                    .value = compare_keep(&c->plan->strings, value, c->error)};
    if (compare_is_stage(option))
        refuse_namesake(c, option, kept.value);
    if (option->id == NQ_OPTION_SOLVER && !nq_solver_is_installed(value))
        nq_error_set(c->error, NQ_ERROR_USAGE,
                     "the solver '%s' is not found on the PATH; install it, or give its path "
                     "with --solver-command",
                     value);
    (void)NQ_PUSH(c->values, kept, c->error);
}

static void add_all(chooser *c, const nq_option *option)
{
    const nq_label *choice = NULL;
    for (size_t i = 0; (choice = nq_choice_at(option, c->settings, i)); i++) {
        bool is_missing = option->id == NQ_OPTION_SOLVER && !nq_solver_is_installed(choice->name);
        bool lacks_value = option->kind == NQ_KIND_ENCODING &&
                           ((const nq_amo_kind *)choice)->parameter.is_required;
        if (strcmp(choice->name, "auto") != 0 && !is_missing && !lacks_value)
            add_value(c, option, choice->name);
    }
}

/* An item of a list is a value, "all", or a value that ends in a range. */
static void add_item(chooser *c, const nq_option *option, const char *item, int stem_length)
{
    if (strcmp(item, "all") == 0 && nq_choice_at(option, c->settings, 0)) {
        add_all(c, option);
        return;
    }
    if (!strstr(item, "..")) {
        add_value(c, option, item);
        return;
    }
    nq_numbers range = {0};
    if (!nq_parse_numbers(&range, item + stem_length, c->error))
        nq_error_prefix(c->error, "%s", option->as_typed);
    for (size_t i = 0; i < range.count; i++) {
        char value[NQ_MESSAGE_SIZE] = "";
        nq_append(value, sizeof value, "%.*s%s", stem_length, item,
                  nq_format_count(range.items[i]).text);
        add_value(c, option, value);
    }
    free(range.items);
}

/* A bare number goes on from the item before it, as in "commander:group=2,3,4". */
static void add_list(chooser *c, const nq_option *option, const char *list)
{
    char item[NQ_MESSAGE_SIZE] = "";
    int stem_length = 0; /* up to and with its "=" */
    do {
        int length = (int)strcspn(list, ",");
        item[nq_is_digit(*list) ? stem_length : 0] = '\0';
        nq_append(item, sizeof item, "%.*s", length, list);
        stem_length = strchr(item, '=') ? (int)strcspn(item, "=") + 1 : 0;
        add_item(c, option, item, stem_length);
        list += length;
    } while (*list++ == ',' && nq_ok(c->error));
}

static void add_chosen(chooser *c, const nq_option *option)
{
    for (size_t i = 0; i < c->plan->flags->count && nq_ok(c->error); i++) {
        nq_flag flag = c->plan->flags->items[i];
        if (flag.option == option->id && compare_takes_list(option))
            add_list(c, option, flag.value);
        else if (flag.option == option->id)
            add_value(c, option, flag.value);
    }
}

/* Counting in one solver is a straw man, and the cubes together are the whole formula. */
static const char *usual_value(const chooser *c, const nq_option *axis)
{
    bool is_textbook = is_chosen(c, NQ_OPTION_TEXTBOOK);
    if (axis->id == NQ_OPTION_NUMBERING && is_textbook)
        return "rows";
    if (axis->id == NQ_OPTION_SPLIT && compare_counts(c->plan->results) && !is_textbook)
        return "on";
    return axis->compared;
}

/* Values that the user defines are compared with the default, unless any is asked for by name. */
static void add_defined(chooser *c, const nq_option *definer, const nq_option *axis)
{
    const nq_flags *flags = c->plan->flags;
    for (size_t i = 0; i < flags->count; i++)
        if (compare_defines_for(definer, nq_option_of(flags->items[i].option)))
            return;
    for (size_t i = 0; i < flags->count; i++) {
        if (flags->items[i].option != definer->id)
            continue;
        if (c->values->count == 0)
            add_value(c, axis, axis->id == NQ_OPTION_IMPLIED ? "none" : axis->usual);
        add_value(c, axis, nq_definition_in(flags->items[i].value).name);
    }
}

static void choose_along(chooser *c, const nq_option *axis)
{
    const nq_option *other = NULL;
    add_chosen(c, axis);
    for (size_t i = 0; (other = nq_option_at(i)); i++)
        if (other->adds_to == axis->id && other->part != NQ_DEFINITION)
            add_chosen(c, other);
    if (c->values->count == 0 && usual_value(c, axis))
        add_value(c, axis, usual_value(c, axis));
    for (size_t i = 0; (other = nq_option_at(i)); i++)
        if (other->adds_to == axis->id && other->part == NQ_DEFINITION)
            add_defined(c, other, axis);
}

/* First the usual ones: SAT, plain backtracking, and backtracking as it is done for speed. Then
 * all of them. */
static const char *engine_at(const chooser *c, size_t index)
{
    const char *const usual[USUAL_ENGINES] = {
        "sat", "backtrack", compare_counts(c->plan->results) ? "bitboard" : "mrv"};
    return index < USUAL_ENGINES ? usual[index]
                                 : nq_engine_label(NULL, index - USUAL_ENGINES)->name;
}

/* An option that was chosen brings in an engine for it, unless the engines were chosen too. */
static void add_engine_for(chooser *c, const nq_option *option)
{
    for (size_t i = 0; i < c->values->count; i++)
        if (compare_engine_takes(c->values->items[i].value, option))
            return;
    size_t first = 0;
    while (!compare_engine_takes(engine_at(c, first), option))
        first++;
    if (is_chosen(c, NQ_OPTION_ENGINE))
        nq_error_set(c->error, NQ_ERROR_USAGE,
                     "%s is for the engine %s, which --engine does not list", option->as_typed,
                     engine_at(c, first));
    add_value(c, nq_option_of(NQ_OPTION_ENGINE), engine_at(c, first));
}

static void choose_engines(chooser *c)
{
    add_chosen(c, nq_option_of(NQ_OPTION_ENGINE));
    const nq_option *option = NULL;
    for (size_t i = 0; (option = nq_option_at(i)); i++)
        if (option->needs && (option->part == NQ_AXIS || option->adds_to) &&
            is_chosen(c, option->id))
            add_engine_for(c, option);
    if (c->values->count == 0)
        for (size_t i = 0; i < USUAL_ENGINES; i++)
            add_value(c, nq_option_of(NQ_OPTION_ENGINE), engine_at(c, i));
}

bool compare_choose_axes(compare_plan *plan, nq_flags axes[NQ_OPTION_IDS], nq_error *error)
{
    chooser c = {.plan = plan, .settings = &plan->context->settings, .error = error};
    const nq_option *option = NULL;
    for (size_t i = 0; nq_ok(error) && (option = nq_option_at(i)); i++) {
        c.values = &axes[option->id];
        if (option->id == NQ_OPTION_ENGINE)
            choose_engines(&c);
        else if (option->part == NQ_AXIS)
            choose_along(&c, option);
    }
    return nq_ok(error);
}
