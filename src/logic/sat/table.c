#include "logic/sat/table.h"

#include "base/io/command.h"
#include "logic/sat/external.h"

#include <string.h>

#define PROGRAM(name, line)                                                                        \
    .label = {name, "runs: " line}, .program.command = (line), .consumer = &nq_external_consumer,  \
    .start = nq_external_start, .solve = nq_external_solve, .release = nq_external_release,        \
    .estimate_bytes = nq_external_bytes

enum {
    COUNTS_ALL = NQ_COUNTS_SEARCH | NQ_COUNTS_PROPAGATIONS
};

/* clang-format off */
static const nq_backend programs[] = {
    {PROGRAM("cadical", "cadical"),
     .capabilities = COUNTS_ALL | NQ_OBEYS_CONFLICT_LIMIT | NQ_WRITES_PROOF,
     .program.seed = "--seed={seed}", .program.conflict_limit = "-c {limit}",
     .program.proof = "--no-binary {cnf} {proof}"},
    {PROGRAM("kissat", "kissat"),
     .capabilities = COUNTS_ALL | NQ_OBEYS_CONFLICT_LIMIT | NQ_WRITES_PROOF,
     .program.seed = "--seed={seed}", .program.conflict_limit = "--conflicts={limit}",
     .program.proof = "--no-binary {cnf} {proof}"},
    {PROGRAM("minisat", "minisat {cnf} {out}"),
     .capabilities = COUNTS_ALL,
     .program.seed = "-rnd-seed={seed}"},
    {PROGRAM("cryptominisat", "cryptominisat5"),
     .capabilities = COUNTS_ALL | NQ_OBEYS_CONFLICT_LIMIT,
     .program.seed = "--random {seed}", .program.conflict_limit = "--maxconfl {limit}"},
    {PROGRAM("clasp", "clasp --stats"),
     .capabilities = NQ_COUNTS_SEARCH | NQ_OBEYS_CONFLICT_LIMIT,
     .program.seed = "--seed={seed}", .program.conflict_limit = "--solve-limit={limit}"},
};
/* clang-format on */

const nq_backend nq_any_program = {PROGRAM("command", "")};

const nq_backend *nq_backend_at(size_t index)
{
    if (index == 0)
        return &nq_picosat;
    return index - 1 < NQ_LENGTH(programs) ? &programs[index - 1] : NULL;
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
