/* From text to an option's value, as its kind says, and back to its default. */
#include "base/io/command.h"
#include "base/number.h"
#include "base/os/system.h"
#include "solve/options/table.h"

#include <assert.h>
#include <inttypes.h>

const nq_label *nq_choice_at(const nq_option *option, const nq_settings *settings, size_t index)
{
    static const nq_amo_table none;
    if (option->labels)
        return nq_label_in_array(option->labels, index);
    if (!option->choices)
        return NULL;
    return option->choices(settings ? &settings->encoding.own : &none, index);
}

static const nq_label *choice_label(const void *option, size_t index)
{
    return nq_choice_at(option, NULL, index);
}

static void *field_of(const nq_option *option, nq_settings *settings)
{
    return (char *)settings + option->offset;
}

/* The field may be of any type of integer, or absent. */
static bool store_number(const nq_option *option, nq_settings *settings, uint64_t number)
{
    uint32_t narrow = (uint32_t)number;
    assert(option->size == 0 || option->size == sizeof narrow || option->size == sizeof number);
    memcpy(field_of(option, settings),
           option->size == sizeof narrow ? (void *)&narrow : (void *)&number, option->size);
    settings->values[option->id].number = number;
    return true;
}

static bool store_switch(const nq_option *option, nq_settings *settings, bool is_on)
{
    if (option->size == sizeof(bool))
        *(bool *)field_of(option, settings) = is_on;
    else if (option->size == sizeof(nq_switch))
        *(nq_switch *)field_of(option, settings) = is_on ? NQ_ON : NQ_OFF;
    settings->values[option->id].number = is_on;
    return true;
}

static bool store_seconds(const nq_option *option, nq_settings *settings, double seconds)
{
    assert(option->size == sizeof seconds);
    *(double *)field_of(option, settings) = seconds;
    return true;
}

/* A row starts with its label, so the label's address is the row's. */
static bool store_choice(const nq_option *option, nq_settings *settings, size_t index)
{
    if (!option->holds_row)
        return store_number(option, settings, index);
    const void *row = choice_label(option, index);
    memcpy(field_of(option, settings), &row, sizeof row);
    return true;
}

/* With no field, the text stays with the program. */
static bool store_text(const nq_option *option, nq_settings *settings, const char *text,
                       nq_error *error)
{
    if (option->size == 0)
        return true;
    assert(option->holds_text);
    char *copy = nq_copy_string(text, error);
    if (!copy)
        return false;
    char **field = field_of(option, settings);
    free(*field);
    *field = copy;
    return true;
}

static bool store(const nq_option *option, nq_settings *settings, const char *text, nq_error *error)
{
    static const nq_label positions[] = {{"off", ""}, {"on", ""}, {NULL, NULL}};
    size_t index = 0;
    uint64_t number = 0;
    double seconds = 0;
    switch (option->kind) {
    case NQ_KIND_SWITCH:
        return nq_find_name(nq_label_in_array, positions, "value", text, &index, error) &&
               store_switch(option, settings, index == 1);
    case NQ_KIND_NUMBER:
        if (nq_parse_unsigned(text, &number) && number >= option->least && number <= option->most)
            return store_number(option, settings, number);
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "expected a whole number from %" PRIu64 " to %" PRIu64 ", not '%.80s'",
                       option->least, option->most, text);
    case NQ_KIND_BYTES:
        if (nq_parse_bytes(text, &number) && number > 0)
            return store_number(option, settings, number);
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected a size such as 512M or 4G, not '%.80s'",
                       text);
    case NQ_KIND_SECONDS:
        if (option->id == NQ_OPTION_TIMEOUT && strcmp(text, "none") == 0)
            return store_seconds(option, settings, 0);
        if (nq_parse_seconds(text, &seconds) && seconds > 0)
            return store_seconds(option, settings, seconds);
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected a time such as 0.5, 90 or 10m, not '%.80s'",
                       text);
    case NQ_KIND_CHOICE:
        if (!choice_label(option, 0)) /* The command has the choices, and checks the name. */
            return store_text(option, settings, text, error);
        return nq_find_name(choice_label, option, "value", text, &index, error) &&
               store_choice(option, settings, index);
    case NQ_KIND_ENCODING:
        return nq_amo_parse(&settings->encoding.own, option->choices, text,
                            field_of(option, settings), error);
    case NQ_KIND_COMMAND:
        return nq_is_command(nq_definition_in(text).command, error) &&
               store_text(option, settings, text, error);
    case NQ_KIND_INPUT:
    case NQ_KIND_OUTPUT:
        if (!*text)
            return NQ_FAIL(error, NQ_ERROR_USAGE, "expected the name of a file");
        return store_text(option, settings, text, error);
    default:
        return store_text(option, settings, text, error);
    }
}

static void restore(nq_settings *settings, const nq_option *option)
{
    static const nq_settings unset = {.forms = {.base = NQ_NOT_SET, .diagonals = NQ_NOT_SET}};
    nq_error error = {0};
    settings->values[option->id] = (nq_value){0};
    if (option->holds_text) {
        assert(!option->usual); /* So the field is cleared below. */
        free(*(char **)field_of(option, settings));
    }
    if (option->set)
        option->set(settings, NULL, &error);
    else if (option->usual)
        store(option, settings, option->usual, &error);
    else if (option->id == NQ_OPTION_MEMORY)
        settings->memory = nq_available_memory() / 2;
    else
        memcpy(field_of(option, settings), (const char *)&unset + option->offset, option->size);
    assert(nq_ok(&error));
}

static void restore_all(nq_settings *settings)
{
    for (size_t i = 0; nq_option_at(i); i++)
        restore(settings, nq_option_at(i));
}

void nq_settings_init(nq_settings *settings)
{
    *settings = (nq_settings){0};
    restore_all(settings);
}

void nq_settings_release(nq_settings *settings)
{
    restore_all(settings); /* which frees what the values own */
    nq_amo_table_release(&settings->encoding.own);
    free(settings->encoding.encoders.items);
    free(settings->encoding.implied_code.items);
}

bool nq_settings_set(nq_settings *settings, nq_option_id id, const char *text, nq_error *error)
{
    const nq_option *option = nq_option_of(id);
    if (!text) {
        restore(settings, option);
        return true;
    }
    if (!(option->set ? option->set(settings, text, error)
                      : store(option, settings, text, error))) {
        nq_error_prefix(error, "%s", option->as_typed);
        return false;
    }
    settings->values[id].demand = (nq_demand){option->needs, option->as_typed};
    for (size_t i = 0; i < NQ_LENGTH(option->rivals) && option->rivals[i]; i++)
        restore(settings, nq_option_of(option->rivals[i]));
    return true;
}
