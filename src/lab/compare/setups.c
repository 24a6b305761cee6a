#include "lab/compare/setups.h"

#include "api/context.h"
#include "base/io/command.h"
#include "base/os/system.h"
#include "lab/compare/axes.h"
#include "lab/compare/definitions.h"

/* ---- Making them ---- */

typedef struct maker {
    compare_plan *plan;
    nq_flags axes[NQ_OPTION_IDS];
    char cpu[128];
    size_t tried; /* setups, with repeats */
    nq_error *error;
} maker;

/* One that is already there is dropped. */
static void add_setup(maker *m, compare_setup setup)
{
    compare_plan *plan = m->plan;
    if (++m->tried > COMPARE_MOST_CONFIGURATIONS)
        nq_error_set(m->error, NQ_ERROR_LIMIT, "a comparison is limited to %d configurations",
                     COMPARE_MOST_CONFIGURATIONS);
    compare_configuration c = {
        .engine = setup.values[NQ_OPTION_ENGINE],
        .options = compare_options_of(plan, &setup, m->error),
        .timeout = plan->timeout,
        .memory = plan->memory,
        .threads = plan->threads,
        .version = nq_version(),
        .picosat = nq_solver_version(),
        .cpu = m->cpu,
        .solver_version = setup.version && *setup.version ? setup.version : NULL,
        .is_planned = true,
        .is_sharded = plan->shard.parts > 1,
    };
    size_t index = 0;
    if (compare_enter_configuration(plan->results, &c, &index, m->error) &&
        index == plan->setups.count)
        (void)NQ_PUSH(&plan->setups, setup, m->error);
    free(c.options.items);
}

/* Of a solver's command only the code is known. If it cannot be started, its runs will say so. */
static void examine_solver(maker *m, compare_setup *setup, nq_flag solver)
{
    for (size_t i = 0; i < m->plan->setups.count; i++) {
        const compare_setup *earlier = &m->plan->setups.items[i];
        if (earlier->values[solver.option] == solver.value) {
            setup->version = earlier->version;
            setup->solver_capabilities = earlier->solver_capabilities;
            return;
        }
    }
    nq_context *context = m->plan->context;
    if (!nq_settings_set(&context->settings, solver.option, solver.value, m->error))
        return;
    setup->solver_capabilities = nq_chosen_solver(&context->settings.solver).backend->capabilities;
    compare_hash code = {""};
    const char *version = NULL;
    if (solver.option == NQ_OPTION_SOLVER_COMMAND)
        code = compare_hash_of_code(nq_definition_in(solver.value).command, &(nq_error){0});
    else if (nq_chosen_solver_version(context, &version) != NQ_OK)
        *m->error = context->last_failure;
    setup->version = compare_keep(&m->plan->strings, version ? version : code.digits, m->error);
    nq_settings_set(&context->settings, solver.option, NULL, m->error);
}

/* The user's encoder makes the options of ours void, and after any stage one solver gets the whole
 * formula. So some combinations come to the same. */
static void add_combination(maker *m, compare_setup setup)
{
    if (compare_has_stage(&setup) && !nq_flag_value(m->plan->flags, NQ_OPTION_SPLIT))
        setup.values[NQ_OPTION_SPLIT] = compare_keep(&m->plan->strings, "off", m->error);
    for (size_t i = 0; setup.values[NQ_OPTION_ENCODER] && nq_option_at(i); i++)
        if (nq_option_at(i)->is_for_our_encoder)
            setup.values[nq_option_at(i)->id] = NULL;
    add_setup(m, setup);

    /* Only for going on with the results of 1.1.0, in which a stage has no numbering. */
    setup.values[NQ_OPTION_NUMBERING] = NULL;
    if (compare_has_stage(&setup))
        add_setup(m, setup);
}

/* Adds each combination of the setup so far with the values along the axes from row `first` on. A
 * stage is compared with doing without it. */
static void combine(maker *m, const compare_setup *so_far, size_t first)
{
    const nq_option *axis = nq_option_at(first);
    if (!axis) {
        add_combination(m, *so_far);
        return;
    }
    nq_flags values = {0};
    if (axis->part == NQ_AXIS && compare_engine_takes(so_far->values[NQ_OPTION_ENGINE], axis))
        values = m->axes[axis->id];
    if (values.count == 0 || compare_is_stage(axis))
        combine(m, so_far, first + 1);
    for (size_t i = 0; nq_ok(m->error) && i < values.count; i++) {
        compare_setup setup = *so_far;
        setup.values[values.items[i].option] = values.items[i].value;
        if (axis->id == NQ_OPTION_SOLVER)
            examine_solver(m, &setup, values.items[i]);
        combine(m, &setup, first + 1);
    }
}

static void add_program(maker *m, const char *text)
{
    compare_plan *plan = m->plan;
    nq_definition own;
    if (!nq_definition_parse(&own, text, m->error)) {
        nq_error_prefix(m->error, "--program");
        return;
    }
    const char *name = compare_keep(&plan->strings, own.name, m->error);
    bool is_taken = strcmp(name, "auto") == 0 || nq_abilities_of_engine(name) != 0;
    for (size_t i = 0; i < plan->setups.count; i++)
        is_taken |= plan->setups.items[i].values[NQ_OPTION_ENGINE] == name;
    if (is_taken)
        nq_error_set(m->error, NQ_ERROR_USAGE,
                     "an engine or another program is called '%s'; give yours another name", name);

    compare_hash code = compare_hash_of_code(own.command, m->error);
    compare_setup setup = {.version = compare_keep(&plan->strings, code.digits, m->error)};
    setup.values[NQ_OPTION_ENGINE] = name;
    setup.values[NQ_OPTION_PROGRAM] = own.command;
    add_setup(m, setup);
}

bool compare_make_setups(compare_plan *plan, nq_error *error)
{
    maker m = {.plan = plan, .error = error};
    nq_processor_name(m.cpu, sizeof m.cpu);
    compare_choose_axes(plan, m.axes, error);
    for (size_t i = 0; nq_ok(error) && i < m.axes[NQ_OPTION_ENGINE].count; i++) {
        compare_setup setup = {.values[NQ_OPTION_ENGINE] = m.axes[NQ_OPTION_ENGINE].items[i].value};
        combine(&m, &setup, 0);
    }
    for (size_t i = 0; nq_ok(error) && i < plan->flags->count; i++)
        if (plan->flags->items[i].option == NQ_OPTION_PROGRAM)
            add_program(&m, plan->flags->items[i].value);
    for (size_t id = 0; id < NQ_OPTION_IDS; id++)
        free(m.axes[id].items);
    return nq_ok(error);
}

/* ---- Using one ---- */

bool compare_apply_setup(const compare_plan *plan, const compare_setup *setup, nq_error *error)
{
    nq_settings *settings = &plan->context->settings;
    const nq_option *option = NULL;
    for (size_t i = 0; nq_ok(error) && (option = nq_option_at(i)); i++) {
        bool varies = option->part != NQ_DEFINITION && (option->part == NQ_AXIS || option->adds_to);
        if (varies || !compare_engine_takes(setup->values[NQ_OPTION_ENGINE], option))
            nq_settings_set(settings, option->id, NULL, error);
        if (setup->values[option->id])
            nq_settings_set(settings, option->id, setup->values[option->id], error);
    }
    if (compare_has_stage(setup) && !setup->values[NQ_OPTION_NUMBERING])
        settings->encoding.numbering = &nq_numberings[NQ_NUMBERING_ROWS];
    if (!setup->values[NQ_OPTION_IMPLIED])
        settings->encoding.implied = NQ_IMPLIED_NONE;
    if (!setup->values[NQ_OPTION_CROSS_CHECK])
        settings->run.cross_check = NQ_OFF;
    settings->run.threads = (int)plan->threads;
    settings->memory = plan->memory;
    plan->context->budget.memory_limit = plan->memory;
    return nq_ok(error);
}

/* What is wrong with one instance or configuration will be a row. A wrong encoding is an error. */
bool compare_prepare(const compare_plan *plan, const compare_setup *setup,
                     const nq_instance *instance, nq_error *error)
{
    if (!compare_uses_own_encoding(plan, setup))
        return true;
    compare_setup without_stage = *setup;
    without_stage.values[NQ_OPTION_PREPROCESS] = NULL;
    if (!compare_apply_setup(plan, &without_stage, error))
        return false;
    uint64_t variables = 0;
    uint64_t clauses = 0;
    nq_status status = nq_encode_size(plan->context, instance, &variables, &clauses);
    if (status == NQ_ERROR_INPUT || status == NQ_ERROR_IO)
        *error = plan->context->last_failure;
    return nq_ok(error);
}
