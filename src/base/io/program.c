#include "base/io/program.h"

#include "base/os/system.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reads to the end, so that the program never blocks on a full pipe. */
static void read_from(const nq_program *program, int fd, bool is_output, nq_budget *budget,
                      nq_error *problem)
{
    nq_reader reader;
    if (!nq_reader_from_fd(&reader, fd, "output", budget, problem))
        return;
    if (!is_output || program->read(program->user, &reader))
        while (nq_reader_refill(&reader))
            reader.next = reader.end;
    nq_reader_release(&reader);
}

static void read_file(const nq_program *program, nq_budget *budget, nq_error *problem,
                      nq_error *error)
{
    struct stat file;
    int fd = open(program->output_path, O_RDONLY | O_CLOEXEC);
    if (fd < 0 || fstat(fd, &file) != 0 || file.st_size == 0)
        nq_error_set(error, NQ_ERROR_INPUT, "%s wrote nothing to {out}", program->who);
    else
        read_from(program, fd, true, budget, problem);
    if (fd >= 0)
        close(fd);
}

static bool has_failed(const nq_program *program, int status)
{
    bool is_verdict = status == NQ_SATISFIABLE || status == NQ_UNSATISFIABLE;
    return status > 0 && !(program->exits_like_solver && is_verdict);
}

/* How the program ended explains more than what it printed, so that comes first. */
static bool judge(const nq_program *program, const nq_process *process, const nq_error *problem,
                  nq_error *error)
{
    if (!nq_process_judge(process, has_failed(program, process->exit_status), program->who, error))
        return false;
    if (problem->status == NQ_ERROR_TIMEOUT)
        return NQ_FAIL(
            error, NQ_ERROR_INPUT,
            "%s hangs: it had not finished after %g s (--set patience=SECONDS allows more)",
            program->who, program->patience);
    if (problem->status == NQ_ERROR_INPUT)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "%s printed something that is not %s: %s",
                       program->who, program->expected, problem->message);
    if (!nq_ok(problem))
        return NQ_FAIL_BECAUSE(error, problem->status, problem->cause, "%s: %s", program->who,
                               problem->message);
    return true;
}

/* A program that has printed rubbish may be about to fail and say why. */
static void wait_for_end(nq_process *process, nq_budget *patient, nq_error *problem)
{
    const double last_words_seconds = 0.25;
    if (problem->status != NQ_ERROR_INPUT) {
        nq_process_end(process, patient, problem);
        return;
    }
    nq_budget brief = {.parent = patient, .deadline = nq_now() + last_words_seconds};
    nq_error ignored = {0};
    nq_process_end(process, &brief, &ignored);
}

bool nq_program_run(const nq_program *program, nq_budget *budget, nq_error *error)
{
    nq_process process;
    if (!nq_process_start(&process, &program->command, program->input, error))
        return false;

    nq_budget patient = {.parent = budget,
                         .deadline = nq_now() + program->patience,
                         .memory_limit = budget->memory_limit};
    nq_error problem = {0};
    read_from(program, process.output, !program->output_path, &patient, &problem);
    wait_for_end(&process, &patient, &problem);
    if (program->output_path && nq_ok(&problem) && !process.signal &&
        !has_failed(program, process.exit_status))
        read_file(program, budget, &problem, error);
    if (!nq_ok(error))
        return false;
    return nq_budget_check(budget, error) && judge(program, &process, &problem, error);
}
