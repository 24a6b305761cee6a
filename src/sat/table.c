#include "sat/table.h"

#include "io/process.h"
#include "sat/external.h"

#include <string.h>

#define PROGRAM(name, line)                                                                        \
    {                                                                                              \
        .label = {name, "runs: " line}, .command = (line), .consumer = &nq_external_consumer,      \
        .start = nq_external_start, .solve = nq_external_solve, .release = nq_external_release,    \
        .estimate_bytes = nq_external_bytes                                                        \
    }

static const nq_backend programs[] = {
    PROGRAM("cadical", "cadical -q"),
    PROGRAM("kissat", "kissat -q"),
    PROGRAM("minisat", "minisat -verb=0 {cnf} {out}"),
    PROGRAM("cryptominisat", "cryptominisat5 --verb 0"),
    PROGRAM("clasp", "clasp"),
};

const nq_backend nq_any_program = PROGRAM("command", "");

const nq_backend *nq_backend_at(size_t index)
{
    if (index == 0)
        return &nq_picosat;
    return index - 1 < NQ_LENGTH(programs) ? &programs[index - 1] : NULL;
}

bool nq_backend_is_installed(const nq_backend *backend)
{
    char program[64] = "";
    if (backend->command)
        nq_append(program, sizeof program, "%.*s", (int)strcspn(backend->command, " "),
                  backend->command);
    return !*program || nq_is_on_path(program);
}
