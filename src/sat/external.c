#include "sat/external.h"

#include "cnf/answer.h"
#include "cnf/dialect.h"
#include "io/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

typedef struct call {
    nq_solver *solver;
    nq_budget *budget;
    const char *name;
    char formula[PATH_MAX], answer[PATH_MAX]; /* empty until the file exists */
    FILE *formula_file;
    int answer_fd;
    bool has_model;
} call;

static const char *command_of(const nq_solver *solver)
{
    return solver->setup.command ? solver->setup.command : solver->setup.backend->command;
}

static int create_temporary(char path[PATH_MAX], const char *suffix, nq_error *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    snprintf(path, PATH_MAX, "%s/nqueens-XXXXXX%s", folder, suffix);
    int fd = mkostemps(path, (int)strlen(suffix), O_CLOEXEC);
    if (fd < 0) {
        nq_error_set_errno(error, errno, "make a temporary file in", folder);
        *path = '\0';
    }
    return fd;
}

static bool write_formula(call *c, const nq_question *question, nq_error *error)
{
    int fd = create_temporary(c->formula, ".cnf", error);
    if (fd < 0)
        return false;
    c->formula_file = fdopen(fd, "w+");
    if (!c->formula_file) {
        close(fd);
        return NQ_OUT_OF_MEMORY(error);
    }
    nq_writer writer;
    if (!nq_writer_init(&writer, c->formula_file, c->formula, NQ_UNCOMPRESSED, error))
        return false;

    nq_size size = c->solver->sink.size;
    size.clauses += question->assumption_count;
    nq_dimacs.put_size_line(&writer, size);
    const nq_ints *clauses = c->solver->state;
    const size_t part = 1 << 20;
    for (size_t at = 0; at < clauses->count && nq_budget_check(c->budget, error); at += part)
        nq_put_dimacs_literals(&writer, clauses->items + at, NQ_MIN(part, clauses->count - at));
    for (size_t i = 0; i < question->assumption_count; i++)
        nq_put_dimacs_literals(&writer, (nq_lit[]){question->assumptions[i], 0}, 2);

    bool ok = nq_ok(error) && nq_writer_flush(&writer, true, error);
    nq_writer_release(&writer);
    return ok && lseek(fd, 0, SEEK_SET) == 0;
}

static bool take_model(void *user, const nq_truth *values)
{
    call *c = user;
    if (!c->has_model)
        memcpy(c->solver->model, values, (size_t)c->solver->setup.model_variables + 1);
    c->has_model = true;
    return true;
}

/* With no verdict to fill in, this only empties the pipe, so that the program does not block. */
static void read_from(call *c, int fd, nq_verdict *verdict, nq_error *problem)
{
    nq_reader reader;
    if (!nq_reader_from_fd(&reader, fd, "output", c->budget, problem))
        return;
    if (verdict)
        nq_read_answer(&reader, c->solver->setup.model_variables, take_model, c, verdict);
    while (nq_reader_refill(&reader))
        reader.next = reader.end;
    nq_reader_release(&reader);
}

static bool is_verdict_status(int status, nq_verdict verdict)
{
    enum {
        ALL_MODELS = 30
    }; /* clasp's */
    return status <= 0 || status == (int)verdict || verdict == NQ_UNKNOWN ||
           (verdict == NQ_SATISFIABLE && (status == NQ_UNSATISFIABLE || status == ALL_MODELS));
}

static bool judge(const call *c, const nq_process *process, const nq_error *problem,
                  nq_verdict verdict, nq_error *error)
{
    if (!nq_budget_check(c->budget, error))
        return false;

    char who[NQ_MESSAGE_SIZE / 2] = "";
    nq_append(who, sizeof who, "the solver '%s'", c->name);
    int status = process->exit_status;
    bool has_failed =
        nq_ok(problem) ? !is_verdict_status(status, verdict) : status > 0 && status % 10;
    if (!nq_process_judge(process, has_failed, who, error))
        return false;
    if (!nq_ok(problem))
        return NQ_FAIL(error, problem->status, "%s gave no usable answer: %s", who,
                       problem->message);
    return verdict != NQ_UNKNOWN || NQ_FAIL(error, NQ_ERROR_GAVE_UP, "%s gave up", who);
}

static bool run(call *c, nq_command *command, nq_verdict *verdict, nq_error *error)
{
    const char *line = command_of(c->solver);
    bool answers_in_file = strstr(line, "{out}") != NULL;
    if (answers_in_file && (c->answer_fd = create_temporary(c->answer, ".out", error)) < 0)
        return false;

    nq_process process;
    int input = strstr(line, "{cnf}") ? -1 : fileno(c->formula_file);
    if (!nq_command_replace(command, "{cnf}", c->formula, error) ||
        !nq_command_replace(command, "{out}", c->answer, error) ||
        !nq_process_start(&process, command, input, error))
        return false;

    nq_error problem = {0};
    read_from(c, process.output, answers_in_file ? NULL : verdict, &problem);
    nq_process_end(&process, c->budget, &problem);
    if (answers_in_file && nq_ok(&problem)) {
        close(c->answer_fd); /* The program may have put another file in its place. */
        c->answer_fd = open(c->answer, O_RDONLY | O_CLOEXEC);
        if (c->answer_fd < 0)
            nq_error_set_errno(&problem, errno, "read", "its answer");
        else
            read_from(c, c->answer_fd, verdict, &problem);
    }
    return judge(c, &process, &problem, *verdict, error);
}

/* The caller checks that a model is a solution. But one that ignores the clause that blocks it
 * would be, and would come back for ever. */
static bool check_model(const call *c, nq_error *error)
{
    const nq_ints *clauses = c->solver->state;
    bool may_hold = false;
    for (size_t i = 0; i < clauses->count; i++) {
        nq_lit literal = clauses->items[i];
        if (literal == 0 && !may_hold)
            return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT,
                           "the model from the solver '%s' does not satisfy the formula", c->name);
        may_hold = literal != 0 && (may_hold || abs(literal) > c->solver->setup.model_variables ||
                                    nq_holds(c->solver->model, literal));
    }
    return true;
}

bool nq_external_solve(nq_solver *solver, const nq_question *question, nq_verdict *verdict)
{
    nq_error *error = solver->sink.error;
    nq_command command = {0};
    call c = {.solver = solver, .budget = solver->sink.budget, .answer_fd = -1};
    c.name = solver->setup.command ? solver->setup.command : solver->setup.backend->label.name;
    bool ok = nq_command_split(&command, command_of(solver), error) &&
              write_formula(&c, question, error) && run(&c, &command, verdict, error) &&
              (*verdict != NQ_SATISFIABLE || check_model(&c, error));

    if (c.formula_file)
        fclose(c.formula_file);
    if (c.answer_fd >= 0)
        close(c.answer_fd);
    if (*c.formula)
        unlink(c.formula);
    if (*c.answer)
        unlink(c.answer);
    nq_command_release(&command);
    return ok;
}

static void keep_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    nq_record(((nq_solver *)sink->user)->state, batch, size, sink->error);
}

bool nq_external_start(nq_solver *solver)
{
    solver->state = NQ_NEW(nq_ints, 1, solver->sink.error);
    return solver->state != NULL;
}

void nq_external_release(nq_solver *solver)
{
    free(((nq_ints *)solver->state)->items);
    free(solver->state);
}

uint64_t nq_external_bytes(nq_size size)
{
    return sizeof(nq_lit) * (size.literals + size.clauses);
}

const nq_consumer nq_external_consumer = {keep_clauses, NULL, NULL};
