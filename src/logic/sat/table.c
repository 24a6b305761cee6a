#include "logic/sat/table.h"

#include "logic/cnf/answer.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

const nq_backend *nq_backend_at(size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (!nq_known_programs[i].label.name)
            return NULL;
    return index == 0 ? &nq_picosat : &nq_known_programs[index - 1];
}

bool nq_find_program(const nq_backend *backend, char path[PATH_MAX], nq_error *error)
{
    const char *command = backend->program.command;
    char name[64] = "";
    if (command)
        nq_append(name, sizeof name, "%.*s", (int)strcspn(command, " "), command);
    return !*name || nq_find_on_path(name, path) ||
           NQ_FAIL(error, NQ_ERROR_IO,
                   "the solver '%s' is not found on the PATH; install it, or give its path with "
                   "--solver-command",
                   backend->label.name);
}

bool nq_backend_is_installed(const nq_backend *backend)
{
    char path[PATH_MAX];
    return nq_find_program(backend, path, &(nq_error){0});
}

/* CaDiCaL and Kissat print the version alone, and the others after the word "version". */
static void take_line(void *version, const char *line)
{
    if (strchr(line, ' '))
        nq_version_read_line(version, line);
    else
        nq_version_read_word(version, line);
}

static void read_version(void *version, nq_reader *output)
{
    nq_read_remarks(output, take_line, version);
}

/* How it ends does not matter: some solvers print their version and then fail. */
static bool ask_program(const char *path, nq_version_text *version, nq_budget *budget,
                        nq_error *error)
{
    nq_program program = {.who = "the solver", .read = read_version, .user = version};
    bool ok = nq_command_add(&program.command, path, error) &&
              nq_command_add(&program.command, "--version", error) &&
              nq_program_run(&program, budget, error);
    if (ok && program.problem.status == NQ_ERROR_MEMORY)
        ok = NQ_OUT_OF_MEMORY(error);
    nq_program_release(&program);
    return ok;
}

static bool sum_program(const char *path, nq_version_text *version, nq_error *error)
{
    FILE *file = fopen(path, "re");
    if (!file && errno == EACCES)
        return true;
    if (!file)
        return NQ_FAIL_ERRNO(error, errno, "read", path);
    unsigned char part[4096];
    unsigned long sum = 0;
    for (size_t size = 0; (size = fread(part, 1, sizeof part, file)) > 0;)
        sum = crc32(sum, part, (unsigned)size);
    fclose(file);
    nq_append(version->text, sizeof version->text, "crc32-%08lx", sum);
    return true;
}

bool nq_find_version(const nq_backend *backend, nq_version_text *version, nq_budget *budget,
                     nq_error *error)
{
    *version = (nq_version_text){""};
    if (backend == &nq_any_program)
        return true;
    if (backend->program.command) {
        char path[PATH_MAX];
        if (!nq_find_program(backend, path, error) || !ask_program(path, version, budget, error))
            return false;
        return *version->text || sum_program(path, version, error);
    }
    nq_solver solver;
    bool ok = nq_solver_init(&solver, &(nq_solver_setup){.backend = backend}, budget, error);
    *version = solver.version;
    nq_solver_release(&solver);
    return ok;
}
