#include "cli/operands.h"

#include "cli/rules.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* The flags that make it another instance are part of its name: "8 (toroidal, place 1,1)". */
static void put_name(compare_text *name, const cli *c, const char *operand)
{
    static const char *const changes[] = {"place", "block", "diagonals", "fundamental"};
    const char *slash = strrchr(operand, '/');
    compare_put(name, "%s", slash ? slash + 1 : operand);
    size_t told = 0;
    for (size_t i = 0; i < c->flags.count; i++) {
        cli_given_flag flag = c->flags.items[i];
        bool is_switch = strcmp(flag.value, "on") == 0;
        bool is_change = cli_is_rule_flag(flag.name);
        for (size_t k = 0; k < NQ_LENGTH(changes); k++)
            is_change = is_change || strcmp(flag.name, changes[k]) == 0;
        if (is_change)
            compare_put(name, "%s%s%s%s", told++ ? ", " : " (", flag.name, is_switch ? "" : " ",
                        is_switch ? "" : flag.value);
    }
    compare_put(name, "%s", told > 0 ? ")" : "");
}

static bool add_instance(cli *c, compare_plan *plan, const char *operand)
{
    if (!cli_load_instance(c, operand))
        return false;
    nq_instance *instance = c->instance;
    c->instance = NULL;
    compare_text name = {.error = &c->error};
    put_name(&name, c, strcmp(operand, "-") == 0 ? "standard input" : operand);
    compare_plan_add_instance(plan, compare_string(&name), instance, &c->error);
    free(name.items);
    return nq_ok(&c->error);
}

static bool add_range(cli *c, compare_plan *plan, const char *range)
{
    const char *rest = range;
    uint64_t first = 0;
    uint64_t last = 0;
    uint64_t step = 1;
    bool ok = nq_scan_unsigned(&rest, &first) && strncmp(rest, "..", 2) == 0;
    rest += ok ? 2 : 0;
    if (!ok || !nq_scan_unsigned(&rest, &last) ||
        (*rest && (*rest != ':' || !nq_parse_unsigned(rest + 1, &step))) || step == 0)
        return CLI_FAIL(c, "a range is like 4..12 or 100..1000:100, not '%s'", range);
    if (first > last)
        return CLI_FAIL(c, "the range %s is empty; put the smaller size first", range);
    if ((last - first) / step >= COMPARE_MOST_INSTANCES)
        return CLI_FAIL(c, "a comparison is limited to %d instances; give %s a step, as in %s",
                        COMPARE_MOST_INSTANCES, range, "100..1000:100");
    for (uint64_t i = 0; ok && i <= (last - first) / step; i++)
        ok = add_instance(c, plan, nq_format_count(first + i * step).text);
    return ok;
}

/* Such as 4-8, which is no range, but is meant as one. */
static bool is_dashed_range(const char *operand)
{
    uint64_t first = 0;
    return nq_scan_unsigned(&operand, &first) && *operand == '-';
}

static bool is_folder(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

static bool add_folder(cli *c, compare_plan *plan, const char *folder)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, NULL, versionsort);
    if (count < 0)
        return NQ_FAIL_ERRNO(&c->error, errno, "read", folder);
    size_t before = plan->instances.count;
    for (int i = 0; i < count; i++) {
        compare_text path = {.error = &c->error};
        compare_put(&path, "%s%s%s", folder, nq_ends_with(folder, "/") ? "" : "/",
                    files[i]->d_name);
        if (nq_ok(&c->error) && files[i]->d_name[0] != '.' && !is_folder(path.items))
            add_instance(c, plan, path.items);
        free(path.items);
        free(files[i]);
    }
    free(files);
    return nq_ok(&c->error) &&
           (plan->instances.count > before || CLI_FAIL(c, "the folder %s holds no files", folder));
}

bool cli_add_operands(cli *c, compare_plan *plan)
{
    for (size_t i = 0; i < c->operands.count && nq_ok(&c->error); i++) {
        const char *operand = c->operands.items[i];
        if (!cli_means_size(operand) && is_folder(operand))
            add_folder(c, plan, operand);
        else if (cli_means_size(operand) && (strstr(operand, "..") || is_dashed_range(operand)))
            add_range(c, plan, operand);
        else
            add_instance(c, plan, operand);
    }
    return nq_ok(&c->error);
}
