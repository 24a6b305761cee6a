/* A context's options: their defaults, setting them, and telling what there is. */
#include "api/option_table.h"
#include "solve/engine/table.h"

#include <assert.h>

static const nq_label *option_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_option_at(index);
}

/* Past the end if there is none of that name. */
static size_t index_of(const char *name)
{
    size_t index = 0;
    while (nq_option_at(index) && !(name && strcmp(nq_option_at(index)->row.label.name, name) == 0))
        index++;
    return index;
}

static void *field_of(nq_context *context, const nq_option *option)
{
    return (char *)context + option->offset;
}

static void restore(nq_context *context, size_t index)
{
    const nq_option *option = nq_option_at(index);
    nq_error error = {0};
    if (option->restore)
        option->restore(context, field_of(context, option));
    else if (option->row.usual)
        option->parse(option, context, field_of(context, option), option->row.usual, &error);
    else
        memset(field_of(context, option), 0, option->size);
    assert(nq_ok(&error));
    context->settings.demands[index] = (nq_demand){0};
}

static void restore_all(nq_context *context)
{
    for (size_t i = 0; nq_option_at(i); i++)
        restore(context, i);
}

nq_context *nq_context_new(void)
{
    nq_context *context = calloc(1, sizeof *context);
    if (context)
        restore_all(context);
    return context;
}

void nq_context_free(nq_context *context)
{
    if (!context)
        return;
    restore_all(context); /* which frees what the values own */
    nq_amo_table_release(&context->settings.encoding.own);
    free(context->settings.encoding.encoders.items);
    free(context);
}

static bool set(nq_context *context, size_t index, const char *text, nq_error *error)
{
    const nq_option *option = nq_option_at(index);
    if (context->job_lists > 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "options cannot change while there is a job list");
    if (!text) {
        restore(context, index);
        return true;
    }
    if (!option->parse(option, context, field_of(context, option), text, error))
        return false;
    context->settings.demands[index] = (nq_demand){option->row.needs, option->as_typed};
    for (size_t i = 0; i < NQ_LENGTH(option->replaces) && option->replaces[i]; i++)
        restore(context, index_of(option->replaces[i]));
    return true;
}

nq_status nq_set_option(nq_context *context, const char *name, const char *text)
{
    nq_error error = {0};
    size_t index = 0;
    if (NQ_REQUIRE(name, &error) &&
        nq_find_name(option_label, NULL, "option", name, &index, &error) &&
        !set(context, index, text, &error))
        nq_error_prefix(&error, "%s", nq_option_at(index)->as_typed);
    return nq_end_short(context, &error);
}

const nq_option_row *nq_option_row_at(size_t index)
{
    return nq_option_at(index) ? &nq_option_at(index)->row : NULL;
}

const nq_option_row *nq_option_row_named(const char *name)
{
    return nq_option_row_at(index_of(name));
}

const char *nq_option_name(size_t index)
{
    return nq_option_at(index) ? nq_option_at(index)->row.label.name : NULL;
}

const char *nq_option_argument(size_t index)
{
    return nq_option_at(index) ? nq_option_at(index)->row.argument : NULL;
}

const char *nq_option_group(size_t index)
{
    return nq_option_at(index) ? nq_groups_of_options[nq_option_at(index)->row.group].name : NULL;
}

const char *nq_option_summary(size_t index)
{
    return nq_option_at(index) ? nq_option_at(index)->row.label.summary : NULL;
}

static nq_label choice_at(const nq_context *context, const char *name, size_t index)
{
    const nq_option *option = nq_option_at(index_of(name));
    const nq_label *choice =
        option && option->choices ? option->choices(&context->settings.encoding.own, index) : NULL;
    return choice ? *choice : (nq_label){NULL, NULL};
}

const char *nq_choice_name(const nq_context *context, const char *option_name, size_t index)
{
    return choice_at(context, option_name, index).name;
}

const char *nq_choice_summary(const nq_context *context, const char *option_name, size_t index)
{
    return choice_at(context, option_name, index).summary;
}

unsigned nq_choice_uses(const char *option_name, size_t index)
{
    const nq_option *option = nq_option_at(index_of(option_name));
    return option && option->choice_uses ? option->choice_uses(index) : NQ_FOR_ALL;
}

unsigned nq_abilities_of_engine(const char *name)
{
    return nq_engine_named(name) ? nq_abilities(nq_engine_named(name)) : 0;
}
