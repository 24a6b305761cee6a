#include "programs/cli/operands.h"

#include "base/text.h"
#include "programs/cli/sweep.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

/* The operands, with ranges and folders spelt out. */
typedef struct gathering {
    cli *c;
    compare_plan *plan;
    NQ_VECTOR(const char *) operands;
    compare_strings ends; /* of the files' paths, each with the number of files that end so */
    const char *sweep;    /* as in compare_instance */
} gathering;

/* ---- Paths ---- */

/* From the root, so that two ways to one file are one path. A link keeps its own name. */
static const char *whole_path(gathering *g, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    nq_writer text = {.error = &g->c->error};
    nq_put_format(&text, "%.*s.", (int)(file - path), path);
    char *folder = realpath(nq_writer_text(&text), NULL);
    nq_writer_cut(&text, 0);
    nq_put_format(&text, "%s/%s", folder && folder[1] ? folder : "", file);
    free(folder);
    const char *whole = compare_keep(&g->ends, nq_writer_text(&text), &g->c->error);
    nq_writer_release(&text);
    return whole;
}

/* A file that is given twice counts once. */
static bool count_ends(gathering *g, const char *path)
{
    const char *end = whole_path(g, path);
    size_t *files = compare_number_of(&g->ends, end, &g->c->error);
    if (files && *files > 0)
        return true;
    while (files) {
        ++*files;
        end = strchr(end, '/');
        files = end ? compare_number_of(&g->ends, ++end, &g->c->error) : NULL;
    }
    return nq_ok(&g->c->error);
}

/* The shortest end of its path that no other file has. So "a/1.json" and "b/1.json" keep their
 * folders, and a lone "c/2.json" is "2.json". */
static const char *name_of_path(gathering *g, const char *path)
{
    const char *name = whole_path(g, path);
    for (const char *end = name; (end = strchr(end, '/'));) {
        const size_t *files = compare_number_of(&g->ends, ++end, &g->c->error);
        if (files && *files == 1)
            name = end;
    }
    return name;
}

/* ---- Gathering ---- */

static bool add_operand(gathering *g, const char *operand)
{
    nq_error *error = &g->c->error;
    return compare_has_room(g->operands.count, error) &&
           NQ_PUSH(&g->operands, compare_keep(&g->plan->strings, operand, error), error) &&
           (cli_means_size(operand) || count_ends(g, operand));
}

static bool add_range(gathering *g, const char *range)
{
    nq_numbers sizes = {0};
    bool ok = nq_parse_numbers(&sizes, range, &g->c->error);
    for (size_t i = 0; ok && i < sizes.count; i++)
        ok = add_operand(g, nq_format_count(sizes.items[i]).text);
    free(sizes.items);
    return ok;
}

/* 4-8 is no range, but is meant as one. */
static bool means_range(const char *operand)
{
    uint64_t first = 0;
    const char *rest = operand;
    return strstr(operand, "..") ||
           (nq_scan_unsigned(&rest, &first) && (*rest == '-' || *rest == ','));
}

static bool is_folder(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

static int by_name(const struct dirent **left, const struct dirent **right)
{
    return nq_compare_naturally((*left)->d_name, (*right)->d_name);
}

static bool add_folder(gathering *g, const char *folder)
{
    cli *c = g->c;
    struct dirent **files = NULL;
    int count = scandir(folder, &files, NULL, by_name);
    if (count < 0)
        return NQ_FAIL_ERRNO(&c->error, errno, "read", folder);
    size_t before = g->operands.count;
    for (int i = 0; i < count; i++) {
        nq_writer path = {.error = &c->error};
        nq_put_format(&path, "%s%s%s", folder, nq_ends_with(folder, "/") ? "" : "/",
                      files[i]->d_name);
        bool is_wanted = nq_ok(&c->error) && files[i]->d_name[0] != '.';
        if (is_wanted && is_folder(nq_writer_text(&path)))
            cli_say(c, "skipped the subfolder %s; name it to compare its files too",
                    nq_writer_text(&path));
        else if (is_wanted)
            add_operand(g, nq_writer_text(&path));
        nq_writer_release(&path);
        free(files[i]);
    }
    free(files);
    return nq_ok(&c->error) &&
           (g->operands.count > before || CLI_FAIL(c, "the folder %s holds no files", folder));
}

static bool gather(gathering *g)
{
    cli *c = g->c;
    for (size_t i = 0; i < c->operands.count && nq_ok(&c->error); i++) {
        const char *operand = c->operands.items[i];
        if (!cli_means_size(operand) && is_folder(operand))
            add_folder(g, operand);
        else if (cli_means_size(operand) && means_range(operand))
            add_range(g, operand);
        else
            add_operand(g, operand);
    }
    return nq_ok(&c->error);
}

/* ---- Naming ---- */

static bool changes_instance(nq_flag flag)
{
    if (flag.option == NQ_OPTION_MIN_FREE)
        return strcmp(flag.value, "0") != 0;
    return flag.option == NQ_OPTION_FUNDAMENTAL ||
           (cli_changes_instance(flag.option) && flag.option != NQ_OPTION_BASE);
}

/* The flags that make it another instance end its name: "8 (toroidal, place 1,1)". `diagonals` is
 * the one number of that list which it has. */
static void put_changes(nq_writer *name, const cli *c, const char *diagonals)
{
    size_t told = 0;
    for (size_t i = 0; i < c->flags.count; i++) {
        nq_flag flag = c->flags.items[i];
        if (flag.option == NQ_OPTION_DIAGONALS) {
            flag.value = diagonals;
            diagonals = NULL;
        }
        if (!flag.value || !changes_instance(flag))
            continue;
        nq_put_format(name, "%s%s", told++ ? ", " : " (", nq_option_of(flag.option)->label.name);
        if (nq_option_of(flag.option)->argument)
            nq_put_format(name, " %s", flag.value);
    }
    nq_put_format(name, "%s", told > 0 ? ")" : "");
}

/* ---- Loading ---- */

static void add_loaded(gathering *g, const char *operand, const char *diagonals)
{
    cli *c = g->c;
    nq_writer name = {.error = &c->error};
    if (strcmp(operand, "-") == 0)
        nq_put(&name, "standard input");
    else if (cli_means_size(operand))
        nq_put(&name, operand);
    else
        nq_put(&name, name_of_path(g, operand));
    put_changes(&name, c, diagonals);
    compare_instance entry = {.name = nq_writer_text(&name),
                              .n = c->instance->n,
                              .givens = compare_givens_of(c->instance),
                              .sweep = g->sweep};
    compare_add_subject(&g->plan->subjects, g->plan->results, entry,
                        (compare_subject){.instance = *c->instance}, &c->error);
    nq_writer_release(&name);
}

/* The file may be a pipe, so it is read once, with the most diagonals. The rest come from that. */
static bool load(gathering *g, const char *operand, const nq_numbers *diagonals)
{
    cli *c = g->c;
    if (diagonals->count > 0)
        c->context->settings.forms.diagonals =
            (int64_t)NQ_MIN(nq_largest_number(diagonals), INT64_MAX);
    if (!cli_load_instance(c, operand))
        return false;
    if (diagonals->count == 0)
        add_loaded(g, operand, NULL);
    for (size_t i = 0; i < diagonals->count && nq_ok(&c->error); i++) {
        c->instance->excluded.count = diagonals->items[i];
        add_loaded(g, operand, nq_format_count(diagonals->items[i]).text);
    }
    nq_instance_free(c->instance);
    c->instance = NULL;
    return nq_ok(&c->error);
}

static bool add_instances(gathering *g)
{
    static const nq_option_id for_samples[] = {NQ_OPTION_COUNT, NQ_OPTION_SAMPLES,
                                               NQ_OPTION_MIN_FREE};
    cli *c = g->c;
    for (size_t i = 0; i < NQ_LENGTH(for_samples); i++)
        if (cli_has(c, for_samples[i]))
            return CLI_FAIL(c, "%s needs --generate KIND%s", nq_option_of(for_samples[i])->as_typed,
                            i == 0 ? "; to count solutions, give --task count" : "");

    nq_numbers diagonals = {0};
    bool ok = cli_numbers(c, NQ_OPTION_DIAGONALS, &diagonals);
    g->sweep = diagonals.count > 1 ? "diagonals" : NULL;
    for (size_t i = 0; ok && i < g->operands.count; i++)
        ok = load(g, g->operands.items[i], &diagonals);
    free(diagonals.items);
    return ok;
}

static bool add_samples(gathering *g)
{
    cli *c = g->c;
    nq_numbers sizes = {0};
    nq_writer suffix = {.error = &c->error};
    put_changes(&suffix, c, NULL);
    bool ok = !cli_has(c, NQ_OPTION_DIAGONALS) ||
              CLI_FAIL(c, "--diagonals is for files; with --generate, give --count");
    for (size_t i = 0; ok && i < g->operands.count; i++) {
        const char *operand = g->operands.items[i];
        int n = 0;
        ok = (nq_is_all_digits(operand) ||
              CLI_FAIL(c, "--generate takes board sizes, not '%s'", operand)) &&
             cli_parse_size(c, operand, &n) && NQ_PUSH(&sizes, (uint64_t)n, &c->error);
    }
    ok = ok && cli_add_samples(c, g->plan, &sizes, nq_writer_text(&suffix));
    free(sizes.items);
    nq_writer_release(&suffix);
    return ok;
}

bool cli_add_operands(cli *c, compare_plan *plan)
{
    gathering g = {.c = c, .plan = plan};
    bool ok = gather(&g) && (cli_has(c, NQ_OPTION_GENERATE) ? add_samples(&g) : add_instances(&g));
    free(g.operands.items);
    compare_strings_release(&g.ends);
    return ok;
}
