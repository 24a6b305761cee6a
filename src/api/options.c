/* A context's options: setting them, and telling what there is. */
#include "api/context.h"
#include "board/write/write.h"
#include "lab/trace/trace.h"
#include "logic/cnf/dialect.h"

nq_context *nq_context_new(void)
{
    nq_context *context = calloc(1, sizeof *context);
    if (!context)
        return NULL;
    nq_settings_init(&context->settings);
    context->budget.memory_limit = context->settings.memory;
    return context;
}

void nq_context_free(nq_context *context)
{
    if (context)
        nq_settings_release(&context->settings);
    free(context);
}

/* The table without the flags of the program. */
static const nq_option *public_option(size_t index)
{
    for (size_t i = 0; nq_option_at(i); i++)
        if (!nq_option_at(i)->is_for_program && index-- == 0)
            return nq_option_at(i);
    return NULL;
}

static const nq_label *public_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)public_option(index);
}

/* The library writes boards, formulas and traces. */
static const nq_label *format_label(const void *unused, size_t index)
{
    static const nq_label_fn tables[] = {nq_board_format_label, nq_dialect_label,
                                         nq_trace_format_label};
    for (size_t table = 0; table < NQ_LENGTH(tables); table++)
        for (size_t row = 0; tables[table](unused, row); row++)
            if (index-- == 0)
                return tables[table](unused, row);
    return NULL;
}

nq_status nq_set_option_of(nq_context *context, nq_option_id id, const char *text)
{
    nq_error error = {0};
    if (context->job_lists > 0)
        nq_error_set(&error, NQ_ERROR_USAGE, "options cannot change while there is a job list");
    else
        nq_settings_set(&context->settings, id, text, &error);
    context->budget.memory_limit = context->settings.memory;
    return nq_end_short(context, &error);
}

nq_status nq_set_option(nq_context *context, const char *name, const char *text)
{
    const nq_option *option = nq_option_named(name);
    nq_error error = {0};
    size_t index = 0;
    if (NQ_REQUIRE(name, &error) && (!option || option->is_for_program))
        nq_find_name(public_label, NULL, "option", name, &index, &error); /* for its message */
    else if (option && option->id == NQ_OPTION_FORMAT && text)
        nq_find_name(format_label, NULL, "format", text, &index, &error);
    if (!option || !nq_ok(&error))
        return nq_end_short(context, &error);
    return nq_set_option_of(context, option->id, text);
}

const char *nq_option_name(size_t index)
{
    return public_option(index) ? public_option(index)->label.name : NULL;
}

const char *nq_option_argument(size_t index)
{
    return public_option(index) ? public_option(index)->argument : NULL;
}

const char *nq_option_group(size_t index)
{
    const nq_option *option = public_option(index);
    if (!option)
        return NULL;
    return option->is_setting ? "setting" : nq_groups_of_options[option->group].name;
}

const char *nq_option_summary(size_t index)
{
    return public_option(index) ? public_option(index)->label.summary : NULL;
}

const char *nq_option_kind(size_t index)
{
    static const char *const names[] = {
        [NQ_KIND_SWITCH] = "switch",   [NQ_KIND_NUMBER] = "number",
        [NQ_KIND_SECONDS] = "seconds", [NQ_KIND_BYTES] = "bytes",
        [NQ_KIND_CHOICE] = "choice",   [NQ_KIND_ENCODING] = "encoding",
        [NQ_KIND_COMMAND] = "command", [NQ_KIND_NAMED_COMMAND] = "named command",
        [NQ_KIND_INPUT] = "input",     [NQ_KIND_OUTPUT] = "output",
        [NQ_KIND_TEXT] = "text"};
    return public_option(index) ? names[public_option(index)->kind] : NULL;
}

const char *nq_option_rival(size_t index, size_t rival)
{
    const nq_option *option = public_option(index);
    if (!option || rival >= NQ_LENGTH(option->rivals) || !option->rivals[rival])
        return NULL;
    return nq_option_of(option->rivals[rival])->label.name;
}

static const nq_label *choice_at(const nq_context *context, const char *name, size_t index)
{
    const nq_option *option = nq_option_named(name);
    if (!option || option->is_for_program)
        return NULL;
    if (option->id == NQ_OPTION_FORMAT)
        return format_label(NULL, index);
    return nq_choice_at(option, &context->settings, index);
}

const char *nq_choice_name(const nq_context *context, const char *option_name, size_t index)
{
    const nq_label *choice = choice_at(context, option_name, index);
    return choice ? choice->name : NULL;
}

const char *nq_choice_summary(const nq_context *context, const char *option_name, size_t index)
{
    const nq_label *choice = choice_at(context, option_name, index);
    return choice ? choice->summary : NULL;
}
