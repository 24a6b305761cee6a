/* What the user asks of a report: its runs, its metric, its baseline and its layout. */
#include "lab/report/statistics/analyse.h"
#include "lab/report/statistics/pivot.h"

#include "base/ranges.h"
#include "solve/options/table.h"

/* clang-format off */
static const report_metric metrics[] = {
    {{"wall", "time on the clock"}, "wall time", "Wall time", NQ_STAT_WALL_SECONDS, false},
    {{"cpu", "processor time, that of other programs included"}, "CPU time", "CPU time", NQ_STAT_CPU_SECONDS, false},
    {{"solve", "the solver's time on the clock, without encoding"}, "solver time", "Solver time", NQ_STAT_SOLVE_SECONDS, false},
    {{"conflicts", "a SAT solver's dead ends"}, "conflicts", "Conflicts", NQ_STAT_CONFLICTS, true},
    {{"decisions", "the values that it guessed"}, "decisions", "Decisions", NQ_STAT_DECISIONS, true},
    {{"propagations", "the values that it deduced"}, "propagations", "Propagations", NQ_STAT_PROPAGATIONS, true},
    {{"nodes", "a backtracker's steps"}, "search nodes", "Search nodes", NQ_STAT_NODES, false},
};
/* clang-format on */

const report_metric *report_metric_at(size_t index)
{
    return index < NQ_LENGTH(metrics) ? &metrics[index] : NULL;
}

const nq_label *report_metric_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)report_metric_at(index);
}

static void refuse(const report_analysis *a, const char *kind, const char *name, report_names known)
{
    char list[NQ_MESSAGE_SIZE / 2] = "";
    NQ_EACH (other, known)
        if (**other && strlen(list) + 1 < sizeof list &&
            !report_is_named((report_names){known.items, (size_t)(other - known.items), 0}, *other))
            nq_append(list, sizeof list, "%s'%s'", *list ? ", " : "", *other);
    nq_error_set(a->error, NQ_ERROR_USAGE, "no %s is called '%.80s'; there are: %s", kind, name,
                 list);
}

static report_names split(const report_analysis *a, const char *list)
{
    report_names items = {0};
    do {
        int length = (int)strcspn(list, ",");
        REPORT_PUSH(a, &items, report_keep(a, "%.*s", length, list));
        list += length;
    } while (*list++);
    return items;
}

/* "N" is how tables spell the factor n. */
static const char *find_factor(const report_analysis *a, const char *name)
{
    static const char *const general[] = {"n", "givens", "instance", "configuration"};
    report_names known = report_factor_names(a);
    for (size_t i = 0; i < NQ_LENGTH(general); i++)
        REPORT_PUSH(a, &known, general[i]);
    name = strcmp(name, "N") == 0 ? "n" : name;
    if (!report_is_named(known, name))
        refuse(a, "factor", name, known);
    return name;
}

static void add_factors(report_analysis *a, report_names *side, const char *list)
{
    report_names names = split(a, list);
    NQ_EACH (name, names) {
        const char *factor = find_factor(a, *name);
        if (report_is_named(a->row_factors, factor) || report_is_named(a->column_factors, factor))
            nq_error_set(a->error, NQ_ERROR_USAGE, "--rows and --columns name '%s' twice", factor);
        REPORT_PUSH(a, side, factor);
    }
    if (side->count > REPORT_MOST_FACTORS)
        nq_error_set(a->error, NQ_ERROR_USAGE, "--rows and --columns take up to %d factors each",
                     REPORT_MOST_FACTORS);
}

/* ---- --where ---- */

/* An item is a value, a range of numbers, or an encoding without its parameter. */
static bool is_meant(const char *item, const char *level)
{
    nq_range range;
    uint64_t number = 0;
    const char *rest = item;
    if (nq_scan_range(&rest, &range) && !*rest && nq_parse_unsigned(level, &number))
        return number >= range.first && number <= range.last &&
               (number - range.first) % range.step == 0;
    return *level && (strcmp(level, item) == 0 || nq_amo_is_named(level, item));
}

/* Marks the instances or the entries that FACTOR=LIST leaves out. */
static void apply_where(report_analysis *a, const char *text, bool *is_entry_left_out)
{
    const char *list = strchr(text, '=');
    if (!list++) {
        nq_error_set(a->error, NQ_ERROR_USAGE,
                     "--where takes FACTOR=LIST, such as n=8..12, not '%.80s'", text);
        return;
    }
    const char *factor = find_factor(a, report_keep(a, "%.*s", (int)(list - 1 - text), text));
    REPORT_PUSH(a, &a->selection, report_keep(a, "%s", text));
    bool is_of_instances = report_is_of_instances(factor);
    report_names levels = {0};
    if (is_of_instances) {
        NQ_EACH (instance, a->results->instances)
            REPORT_PUSH(a, &levels, report_level_of_instance(a, instance, factor));
    } else {
        NQ_EACH (e, a->entries)
            REPORT_PUSH(a, &levels,
                        strcmp(factor, "configuration") == 0
                            ? e->long_label
                            : report_level_of(e, factor, (report_names){0}));
    }

    report_names items = report_is_named(levels, list) ? REPORT_NAMES(list) : split(a, list);
    bool *is_wanted = REPORT_NEW(a, bool, levels.count);
    for (size_t k = 0; is_wanted && k < items.count; k++) {
        bool is_met = false;
        for (size_t i = 0; i < levels.count; i++)
            if (is_meant(items.items[k], levels.items[i]))
                is_met = is_wanted[i] = true;
        if (!is_met)
            refuse(a, report_keep(a, "value of %s", factor), items.items[k], levels);
    }
    for (size_t i = 0; is_wanted && i < levels.count; i++)
        (is_of_instances ? a->is_left_out : is_entry_left_out)[i] |= !is_wanted[i];
}

/* ---- Entries ---- */

static int by_position(const void *left, const void *right)
{
    const compare_configuration *a = ((const report_entry *)left)->configuration;
    const compare_configuration *b = ((const report_entry *)right)->configuration;
    return a->position != b->position ? REPORT_ORDER(a->position, b->position) : REPORT_ORDER(a, b);
}

/* As they were planned, whichever shard happened to be read first. */
static void make_entries(report_analysis *a)
{
    NQ_EACH (c, a->results->configurations) {
        report_entry entry = {.configuration = c};
        report_find_traits(a, &entry);
        if (!c->is_dropped)
            REPORT_PUSH(a, &a->entries, entry);
    }
    const char **labels = NULL;
    if (nq_ok(a->error)) {
        nq_sort(a->entries.items, a->entries.count, sizeof(report_entry), by_position);
        labels = report_make_labels(a, (report_names){0});
    }
    for (size_t i = 0; labels && i < a->entries.count; i++)
        a->entries.items[i].long_label = labels[i];
}

static void choose_entries(report_analysis *a, const bool *is_left_out)
{
    size_t kept = 0;
    for (size_t i = 0; i < a->entries.count; i++)
        if (!is_left_out[i])
            a->entries.items[kept++] = a->entries.items[i];
    a->entries.count = kept;
    if (kept == 0 || !memchr(a->is_left_out, false, a->results->instances.count))
        nq_error_set(a->error, NQ_ERROR_USAGE, "no run meets every --where");

    const char **labels = report_make_labels(a, (report_names){0});
    const char **short_labels = report_make_labels(a, REPORT_NAMES("solver"));
    bool has_metric = !a->metric->needs_sat;
    for (size_t i = 0; labels && short_labels && i < kept; i++) {
        report_entry *e = &a->entries.items[i];
        e->index = i;
        e->label = labels[i];
        e->short_label = short_labels[i];
        /* What is no engine of ours, such as "auto", may turn out to use SAT. */
        unsigned abilities = nq_abilities_of_engine(e->configuration->engine);
        has_metric |= abilities == 0 || abilities & NQ_USES_SAT;
    }
    if (!has_metric)
        nq_error_set(a->error, NQ_ERROR_USAGE,
                     "--metric %s is for the engine sat; the backtrackers have --metric nodes",
                     a->metric->label.name);
}

static const report_entry *find_entry(const report_analysis *a, const char *name)
{
    report_names labels = {0};
    const report_entry *found = NULL;
    NQ_EACH (e, a->entries) {
        if (strcmp(e->label, name) == 0)
            return e;
        if (!found && (strcmp(e->long_label, name) == 0 || strcmp(e->short_label, name) == 0))
            found = e;
        REPORT_PUSH(a, &labels, e->label);
    }
    if (!found)
        refuse(a, "configuration", name, labels);
    return found;
}

bool report_begin(report_analysis *a, compare_results *results, const report_wishes *wishes,
                  nq_error *error)
{
    *a = (report_analysis){.results = results,
                           .error = error,
                           .first_block = results->blocks.count,
                           .metric = wishes->metric};
    make_entries(a);
    a->is_left_out = REPORT_NEW(a, bool, results->instances.count);
    bool *is_entry_left_out = REPORT_NEW(a, bool, a->entries.count);
    NQ_EACH (flag, wishes->flags)
        if (flag->option == NQ_OPTION_WHERE && nq_ok(error))
            apply_where(a, flag->value, is_entry_left_out);
    if (nq_ok(error))
        choose_entries(a, is_entry_left_out);

    NQ_EACH (flag, wishes->flags) {
        if (!nq_ok(error))
            break;
        if (flag->option == NQ_OPTION_X)
            a->x = find_factor(a, flag->value);
        else if (flag->option == NQ_OPTION_ROWS)
            add_factors(a, &a->row_factors, flag->value);
        else if (flag->option == NQ_OPTION_COLUMNS)
            add_factors(a, &a->column_factors, flag->value);
        else if (flag->option == NQ_OPTION_BASELINE)
            a->baseline = find_entry(a, flag->value);
        else if (flag->option == NQ_OPTION_AGAINST)
            a->against = find_entry(a, flag->value);
    }
    return nq_ok(error);
}
