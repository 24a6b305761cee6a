#include "amo/table.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

/* One row for each encoding. Help, audits, comparisons and tests all iterate over it. */
#define BUILT_IN(ROW)                                                                              \
    ROW(nq_amo_pairwise)                                                                           \
    ROW(nq_amo_sequential)                                                                         \
    ROW(nq_amo_ladder)                                                                             \
    ROW(nq_amo_bitwise)                                                                            \
    ROW(nq_amo_commander)                                                                          \
    ROW(nq_amo_product)                                                                            \
    ROW(nq_amo_bimander)                                                                           \
    ROW(nq_amo_nested)                                                                             \
    ROW(nq_amo_totalizer)                                                                          \
    ROW(nq_amo_modulo_totalizer)                                                                   \
    ROW(nq_amo_sorting_network)                                                                    \
    ROW(nq_amo_cardinality_network)                                                                \
    ROW(nq_amo_multipartite)                                                                       \
    ROW(nq_amo_auto)

#define DECLARE(kind) extern const nq_amo_kind kind;
#define ADDRESS(kind) &(kind),
BUILT_IN(DECLARE)
static const nq_amo_kind *const built_in[] = {BUILT_IN(ADDRESS)};

const nq_amo_kind *nq_amo_at(const nq_amo_table *table, size_t index)
{
    if (index < NQ_LENGTH(built_in))
        return built_in[index];
    index -= NQ_LENGTH(built_in);
    return index < table->count ? &table->items[index]->kind : NULL;
}

const nq_label *nq_amo_label(const void *table, size_t index)
{
    return (const nq_label *)nq_amo_at(table, index);
}

nq_own_amo *nq_amo_find_own(const nq_amo_table *table, const nq_amo_kind *kind)
{
    for (size_t i = 0; i < table->count; i++)
        if (&table->items[i]->kind == kind)
            return table->items[i];
    return NULL;
}

static bool check_new_name(const nq_amo_table *table, const char *name, nq_error *error)
{
    if (!nq_check_own_name(name, "an encoding's", error))
        return false;

    bool taken = strcmp(name, "all") == 0;
    for (size_t i = 0; !taken && nq_amo_at(table, i); i++)
        taken = strcmp(nq_amo_at(table, i)->label.name, name) == 0;
    return !taken || NQ_FAIL(error, NQ_ERROR_USAGE, "the name '%s' is taken; choose another", name);
}

nq_own_amo *nq_amo_table_add(nq_amo_table *table, const char *name, nq_error *error)
{
    if (!check_new_name(table, name, error) || !NQ_RESERVE(table, 1, error))
        return NULL;
    nq_own_amo *own = NQ_NEW(nq_own_amo, 1, error);
    if (own) {
        snprintf(own->name, sizeof own->name, "%s", name);
        own->kind.label = (nq_label){own->name, "your own"};
        table->items[table->count++] = own;
    }
    return own;
}

static void call_function(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    const nq_own_amo *own = (const nq_own_amo *)amo->kind;
    own->function(own->user, sink, inputs, count, amo->count_preserving);
}

bool nq_amo_table_add_function(nq_amo_table *table, const char *name, nq_amo_fn function,
                               void *user, nq_error *error)
{
    nq_own_amo *own = nq_amo_table_add(table, name, error);
    if (!own)
        return false;
    own->kind.encode = call_function;
    own->function = function;
    own->user = user;
    return true;
}

static void release_own(nq_own_amo *own)
{
    if (own->release)
        own->release(own->user);
    free(own);
}

void nq_amo_table_drop_commands(nq_amo_table *table)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->count; i++) {
        if (table->items[i]->function)
            table->items[kept++] = table->items[i];
        else
            release_own(table->items[i]);
    }
    table->count = kept;
}

void nq_amo_table_release(nq_amo_table *table)
{
    for (size_t i = 0; i < table->count; i++)
        release_own(table->items[i]);
    free(table->items);
    *table = (nq_amo_table){0};
}

static bool parse_parameter(const char *text, nq_amo *amo, nq_error *error)
{
    const char *encoding = amo->kind->label.name;
    const nq_amo_parameter *parameter = &amo->kind->parameter;
    if (!parameter->name)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the encoding '%s' has no parameter", encoding);

    size_t length = strlen(parameter->name);
    uint64_t value = 0;
    if (strncmp(text, parameter->name, length) != 0 || text[length] != '=' ||
        !nq_parse_unsigned(text + length + 1, &value) || value < (uint64_t)parameter->least ||
        value > (uint64_t)parameter->most)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected %s:%s=K with K from %d to %d, not '%.80s'",
                       encoding, parameter->name, parameter->least, parameter->most, text);
    amo->parameter = value;
    return true;
}

bool nq_amo_parse(const nq_amo_table *table, const char *text, nq_amo *amo, nq_error *error)
{
    const char *colon = strchr(text, ':');
    nq_amo_text name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)NQ_MIN(strcspn(text, ":"), 80), text);

    size_t index = 0;
    if (!nq_find_name(nq_amo_label, table, "encoding", name.text, &index, error))
        return false;
    nq_amo chosen = nq_amo_default(nq_amo_at(table, index), false);
    if (colon && !parse_parameter(colon + 1, &chosen, error))
        return false;
    *amo = chosen;
    return true;
}

nq_amo_text nq_amo_describe(const nq_amo *amo)
{
    nq_amo_text result = {""};
    nq_append(result.text, sizeof result.text, "%s", amo->kind->label.name);
    if (amo->parameter != 0)
        nq_append(result.text, sizeof result.text, ":%s=%zu", amo->kind->parameter.name,
                  amo->parameter);
    return result;
}
