#include "logic/amo/table.h"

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
    ROW(nq_amo_adder)                                                                              \
    ROW(nq_amo_auto)

#define DECLARE(kind) extern const nq_amo_kind kind;
#define ADDRESS(kind) &(kind),
BUILT_IN(DECLARE)
static const nq_amo_kind *const built_in[] = {BUILT_IN(ADDRESS)};

static const nq_amo_kind *kind_at(const nq_amo_table *table, size_t index)
{
    if (index < NQ_LENGTH(built_in))
        return built_in[index];
    index -= NQ_LENGTH(built_in);
    return index < table->count ? &table->items[index]->kind : NULL;
}

static const nq_amo_kind *kind_outside(nq_amo_scope scope, const nq_amo_table *table, size_t index)
{
    const nq_amo_kind *kind = NULL;
    for (size_t i = 0; (kind = kind_at(table, i)); i++)
        if (kind->scope != scope && index-- == 0)
            break;
    return kind;
}

const nq_amo_kind *nq_amo_at(const nq_amo_table *table, size_t index)
{
    return kind_outside(NQ_CARDINALITY_ONLY, table, index);
}

const nq_label *nq_amo_label(const void *table, size_t index)
{
    return (const nq_label *)nq_amo_at(table, index);
}

const nq_label *nq_cardinality_label(const void *table, size_t index)
{
    return (const nq_label *)kind_outside(NQ_AMO_ONLY, table, index);
}

const nq_label *nq_any_encoding_label(const void *table, size_t index)
{
    return (const nq_label *)kind_at(table, index);
}

static const nq_amo_kind *kind_named(const nq_amo_table *table, const char *name)
{
    /* The user's own come first: one of them may have had its name before we used it. */
    for (size_t i = NQ_LENGTH(built_in) + table->count; i-- > 0;)
        if (strcmp(kind_at(table, i)->label.name, name) == 0)
            return kind_at(table, i);
    return NULL;
}

nq_own_amo *nq_amo_find_own(const nq_amo_table *table, const nq_amo_kind *kind)
{
    for (size_t i = 0; i < table->count; i++)
        if (&table->items[i]->kind == kind)
            return table->items[i];
    return NULL;
}

static bool check_new_name(const nq_amo_table *table, const char *name, nq_amo_scope scope,
                           nq_error *error)
{
    if (!nq_check_own_name(name, "an encoding's", error))
        return false;

    const nq_amo_kind *namesake = kind_named(table, name);
    bool taken = strcmp(name, "all") == 0 ||
                 (namesake && (namesake->scope == scope || namesake->scope == NQ_ANY_BOUND));
    return !taken || NQ_FAIL(error, NQ_ERROR_USAGE, "the name '%s' is taken; choose another", name);
}

nq_own_amo *nq_amo_table_add(nq_amo_table *table, const char *name, nq_amo_scope scope,
                             nq_error *error)
{
    if (!check_new_name(table, name, scope, error) || !NQ_RESERVE(table, 1, error))
        return NULL;
    nq_own_amo *own = NQ_NEW(nq_own_amo, 1, error);
    if (own) {
        snprintf(own->name, sizeof own->name, "%s", name);
        own->kind.label = (nq_label){own->name, "your own"};
        own->kind.scope = scope;
        table->items[table->count++] = own;
    }
    return own;
}

static void call_function(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    const nq_own_amo *own = (const nq_own_amo *)amo->kind;
    if (own->function.amo)
        own->function.amo(own->user, sink, inputs, count, amo->count_preserving);
    else
        own->function.cardinality(own->user, sink, inputs, count, amo->bound,
                                  amo->count_preserving);
}

bool nq_amo_table_add_function(nq_amo_table *table, const char *name, nq_own_function function,
                               void *user, nq_error *error)
{
    nq_own_amo *own =
        nq_amo_table_add(table, name, function.amo ? NQ_AMO_ONLY : NQ_CARDINALITY_ONLY, error);
    if (!own)
        return false;
    own->kind.encode = call_function;
    own->function = function;
    own->user = user;
    return true;
}

static bool is_command(const nq_own_amo *own, nq_amo_scope scope)
{
    return own->kind.encode != call_function && own->kind.scope == scope;
}

bool nq_amo_is_command(const nq_amo_table *table, const nq_amo_kind *kind, nq_amo_scope scope)
{
    const nq_own_amo *own = nq_amo_find_own(table, kind);
    return own && is_command(own, scope);
}

static void release_own(nq_own_amo *own)
{
    if (own->release)
        own->release(own->user);
    free(own->audited.items);
    free(own);
}

void nq_amo_table_drop_commands(nq_amo_table *table, nq_amo_scope scope)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->count; i++) {
        if (!is_command(table->items[i], scope))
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

static bool parse_parameter(const char *text, bool is_own, nq_amo *amo, nq_error *error)
{
    const char *encoding = amo->kind->label.name;
    const nq_amo_parameter *parameter = &amo->kind->parameter;
    if (!parameter->name)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the encoding '%s' has no parameter%s", encoding,
                       is_own ? "; a command takes one as {k}" : "");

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

static bool find_kind(const nq_amo_table *table, nq_label_fn among, const char *name,
                      const nq_amo_kind **kind, nq_error *error)
{
    const nq_amo_kind *namesake = kind_named(table, name);
    nq_error unknown = {0};
    size_t index = 0;
    if (nq_find_name(among, table, "encoding", name, &index, &unknown)) {
        *kind = among == nq_any_encoding_label && namesake
                    ? namesake
                    : (const nq_amo_kind *)among(table, index);
        return true;
    }
    if (namesake && namesake->scope == NQ_AMO_ONLY)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the encoding '%s' can only say 'at most one'; 'nqueens amo list --bound 2' "
                       "names those that take a bound",
                       name);
    if (namesake)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the encoding '%s' is for --cardinality", name);
    return NQ_FAIL(error, unknown.status, "%s", unknown.message);
}

bool nq_amo_parse(const nq_amo_table *table, nq_label_fn among, const char *text, nq_amo *amo,
                  nq_error *error)
{
    const char *colon = strchr(text, ':');
    nq_amo_text name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)NQ_MIN(strcspn(text, ":"), 80), text);

    const nq_amo_kind *kind = NULL;
    if (!find_kind(table, among, name.text, &kind, error))
        return false;
    nq_amo chosen = nq_amo_default(kind, false);
    bool is_own = nq_amo_find_own(table, kind) != NULL;
    if ((colon || kind->parameter.is_required) &&
        !parse_parameter(colon ? colon + 1 : text, is_own, &chosen, error))
        return false;
    *amo = chosen;
    return true;
}

bool nq_amo_is_named(const char *text, const char *name)
{
    return strcspn(text, ":") == strlen(name) && strncmp(text, name, strlen(name)) == 0;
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
