#include "base/io/program.h"

#include "base/number.h"
#include "base/os/system.h"
#include "base/text.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* A program that has printed rubbish may be about to fail and say why. */
#define LAST_WORDS_SECONDS 0.25

bool nq_program_set_command(nq_program *program, const char *line, nq_error *error)
{
    nq_command_release(&program->command);
    return nq_command_split(&program->command, line, error);
}

void nq_program_release(nq_program *program)
{
    nq_guardian_dismiss(&program->guardian);
    nq_command_release(&program->command);
    nq_temporary_release(&program->instance_file);
    nq_temporary_release(&program->formula_file);
    nq_temporary_release(&program->output_file);
}

/* ---- Placeholders ---- */

static bool check_placeholders(const nq_program *program, nq_error *error)
{
    bool has_board = program->about.instance.write != NULL;
    const struct {
        const char *text;
        bool has_value;
        const char *lack;
    } placeholders[] = {
        {"{n}", has_board, "is not run for a board"},
        {"{instance}", has_board, "is not run for a board"},
        {"{seed}", has_board || program->formula.write, "is run once for all seeds"},
        {"{cnf}", program->formula.write != NULL, "is given no formula"},
    };
    for (size_t i = 0; i < NQ_LENGTH(placeholders); i++)
        if (!placeholders[i].has_value &&
            nq_command_mentions(&program->command, placeholders[i].text))
            return NQ_FAIL(error, NQ_ERROR_USAGE, "%s %s, so it cannot have %s", program->who,
                           placeholders[i].lack, placeholders[i].text);
    return true;
}

static bool put_number(nq_program *program, const char *placeholder, uint64_t number,
                       nq_error *error)
{
    return nq_command_replace(&program->command, placeholder, nq_format_count(number).text, error);
}

static bool write_handout(nq_temporary *file, const char *suffix, nq_handout handout,
                          nq_budget *budget, nq_error *error)
{
    return nq_temporary_create(file, suffix, error) &&
           handout.write(handout.what, &file->writer, budget, error) &&
           nq_temporary_finish(file, error);
}

/* `input` becomes the descriptor for its standard input. */
static bool fill_placeholders(nq_program *p, int *input, nq_budget *budget, nq_error *error)
{
    nq_command *command = &p->command;
    bool takes_instance = nq_command_mentions(command, "{instance}");
    bool takes_formula = nq_command_mentions(command, "{cnf}");
    p->writes_file = nq_command_mentions(command, "{out}");

    if (takes_instance &&
        !write_handout(&p->instance_file, ".json", p->about.instance, budget, error))
        return false;
    if (p->formula.write) {
        const char *suffix = takes_formula ? ".cnf" : NULL;
        if (!write_handout(&p->formula_file, suffix, p->formula, budget, error))
            return false;
        if (!takes_formula)
            *input = fileno(p->formula_file.file);
    }
    if (p->writes_file) {
        const char *suffix = p->output_suffix ? p->output_suffix : ".out";
        if (!nq_temporary_create(&p->output_file, suffix, error))
            return false;
        unlink(p->output_file.path); /* Some programs will not overwrite a file. */
    }
    return put_number(p, "{n}", (uint64_t)p->about.n, error) &&
           put_number(p, "{seed}", p->about.seed, error) &&
           nq_command_replace(command, "{instance}", p->instance_file.path, error) &&
           nq_command_replace(command, "{cnf}", p->formula_file.path, error) &&
           nq_command_replace(command, "{out}", p->output_file.path, error);
}

/* ---- Running ---- */

/* Reads on to the end, so that the program never blocks on a full pipe. */
static void read_from(nq_program *program, int fd, nq_output_reader read, nq_budget *budget)
{
    nq_reader reader;
    if (!nq_reader_from_fd(&reader, fd, "output", budget, &program->problem))
        return;
    if (read)
        read(program->user, &reader);
    while (nq_ok(&program->problem) && nq_reader_refill(&reader))
        reader.next = reader.end;
    nq_reader_release(&reader);
}

/* A program may ignore that a write failed, and what it has left in {out} is then not its work. */
static bool check_output_was_not_cut(const nq_program *program, nq_error *error)
{
    struct stat file;
    struct rlimit limit;
    if (stat(program->output_file.path, &file) == 0 && getrlimit(RLIMIT_FSIZE, &limit) == 0 &&
        (rlim_t)file.st_size >= limit.rlim_cur)
        return NQ_FAIL_BECAUSE(error, NQ_ERROR_IO, NQ_CAUSE_MACHINE,
                               "%s could not write a file: %s", program->who, strerror(EFBIG));
    return nq_check_temporary_room(error);
}

/* By its name, since the program has made the file. */
static void read_output_file(nq_program *program, nq_budget *budget)
{
    struct stat file;
    int fd = open(program->output_file.path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0 && fstat(fd, &file) == 0 && file.st_size > 0)
        read_from(program, fd, program->read, budget);
    else
        nq_error_set(&program->problem, NQ_ERROR_INPUT, "it wrote nothing to {out}");
    if (fd >= 0)
        close(fd);
}

static void read_and_end(nq_program *program, nq_budget *running)
{
    nq_process *process = &program->process;
    nq_output_reader read = program->writes_file ? program->read_remarks : program->read;
    read_from(program, process->output, read, running);
    nq_budget rest = {.parent = running};
    if (program->problem.status == NQ_ERROR_INPUT)
        rest.deadline = nq_now() + LAST_WORDS_SECONDS;
    else if (!nq_ok(&program->problem))
        rest.deadline = nq_now();
    nq_process_end(process, &rest);
}

bool nq_program_run(nq_program *program, nq_budget *budget, nq_error *error)
{
    assert(*program->who && program->read);
    nq_error_clear(&program->problem);
    program->process.peak_bytes = 0;
    int input = -1;
    if (!check_placeholders(program, error) || !fill_placeholders(program, &input, budget, error))
        return false;

    double start = nq_now();
    nq_budget running = {.parent = budget,
                         .deadline = program->timeout > 0 ? start + program->timeout : 0,
                         .memory_limit = budget->memory_limit};
    nq_patience patience = {.seconds = program->patience, .is_used_up = &running.cancelled};
    if (!nq_process_start(&program->process, &program->command, input, &program->guardian, patience,
                          error))
        return false;
    read_and_end(program, &running);
    program->seconds = nq_now() - start;

    if (running.cancelled && nq_budget_check(budget, error))
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "%s hangs: it had not finished after %g s of computing or idling (--set "
                       "patience=SECONDS allows more)",
                       program->who, program->patience);
    if (!nq_budget_check(&running, error))
        return false;
    if (program->writes_file && !check_output_was_not_cut(program, error))
        return false;
    if (program->writes_file && nq_ok(&program->problem))
        read_output_file(program, budget);
    return nq_budget_check(budget, error);
}

/* ---- Judging ---- */

/* A program can only tell us in words. These are C++'s, MiniSat's, Kissat's and Python's. */
static bool complains_of_memory(const nq_process *process)
{
    static const char *const words[] = {"bad_alloc", "out of memory", "out-of-memory",
                                        "MemoryError"};
    for (size_t i = 0; i < NQ_LENGTH(words); i++)
        if (nq_find_ignoring_case(process->last_complaint, words[i]))
            return true;
    return false;
}

/* A shell reports a signal that ended its command as a status above 128. */
static bool could_not_write(const nq_process *process)
{
    return process->signal == SIGXFSZ || process->exit_status == 128 + SIGXFSZ ||
           strstr(process->last_complaint, "File too large") ||
           strstr(process->last_complaint, "No space left on device") ||
           strstr(process->last_complaint, "Disk quota exceeded");
}

/* As the kernel does, with no word, when memory runs out. Our own kill leaves no signal. */
static bool was_killed(const nq_process *process)
{
    return process->signal == SIGKILL || process->exit_status == 128 + SIGKILL;
}

static bool judge_ending(const nq_process *process, bool has_failed, const char *who,
                         nq_error *error)
{
    if (could_not_write(process))
        return NQ_FAIL_BECAUSE(
            error, NQ_ERROR_IO, NQ_CAUSE_MACHINE, "%s could not write a file: %s", who,
            process->signal ? strsignal(process->signal) : process->last_complaint);
    if (!process->signal && !has_failed)
        return true;
    nq_failure_cause cause = process->signal ? NQ_CAUSE_PROGRAM_CRASHED : NQ_CAUSE_NONE;
    if (complains_of_memory(process) || was_killed(process))
        cause = NQ_CAUSE_PROGRAM_MEMORY;

    const char *separator = *process->last_complaint ? ": " : "";
    if (process->signal)
        return NQ_FAIL_BECAUSE(error, NQ_ERROR_INPUT, cause, "%s crashed (%s)%s%s", who,
                               strsignal(process->signal), separator, process->last_complaint);
    return NQ_FAIL_BECAUSE(error, NQ_ERROR_INPUT, cause, "%s failed with exit status %d%s%s", who,
                           process->exit_status, separator, process->last_complaint);
}

/* How the program ended explains more than what it printed, so that comes first. */
bool nq_program_judge(const nq_program *program, bool has_failed, nq_error *error)
{
    const nq_error *problem = &program->problem;
    if (!judge_ending(&program->process, has_failed, program->who, error))
        return false;
    if (nq_ok(problem))
        return true;
    if (problem->status == NQ_ERROR_INPUT)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "%s %s: %s", program->who, program->complaint,
                       problem->message);
    return NQ_FAIL_BECAUSE(error, problem->status, problem->cause, "%s: %s", program->who,
                           problem->message);
}
