#include "logic/sat/external.h"

#include "base/io/process.h"
#include "base/io/temporary.h"
#include "base/number.h"
#include "logic/cnf/answer.h"
#include "logic/cnf/dialect.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum {
    LARGEST_NUMBER = 2000000000 /* that every known solver takes as a seed or a limit */
};

/* What lasts from question to question. */
typedef struct state {
    nq_ints clauses;
    nq_temporary formula, answer, proof;
    nq_guardian guardian;
} state;

/* One question, and so one run of the program. */
typedef struct call {
    nq_solver *solver;
    const nq_question *question;
    nq_budget *budget;
    const char *name;
    nq_command command;
    state *kept;
    bool has_limit, reads_stdin, has_model;
    nq_effort effort;
} call;

static bool write_formula(call *c, nq_error *error)
{
    const nq_question *question = c->question;
    nq_writer *writer = &c->kept->formula.writer;
    nq_size size = c->solver->sink.size;
    size.clauses += question->assumption_count;
    nq_dimacs.put_size_line(writer, size);
    const nq_ints *clauses = &c->kept->clauses;
    const size_t part = 1 << 20;
    for (size_t at = 0; at < clauses->count && nq_budget_check(c->budget, error); at += part)
        nq_put_dimacs_literals(writer, clauses->items + at, NQ_MIN(part, clauses->count - at));
    for (size_t i = 0; i < question->assumption_count; i++)
        nq_put_dimacs_literals(writer, (nq_lit[]){question->assumptions[i], 0}, 2);
    return nq_ok(error) && nq_temporary_finish(&c->kept->formula, error);
}

static bool add_words(call *c, bool are_wanted, const char *words, nq_error *error)
{
    return !are_wanted || !words || nq_command_split(&c->command, words, error);
}

static bool mentions(const call *c, const char *placeholder)
{
    for (size_t i = 0; i < c->command.count; i++)
        if (strstr(c->command.items[i], placeholder))
            return true;
    return false;
}

static bool put_number(call *c, const char *placeholder, uint64_t number, nq_error *error)
{
    return nq_command_replace(&c->command, placeholder, nq_format_count(number).text, error);
}

static bool put_file(call *c, const char *placeholder, nq_temporary *file, const char *suffix,
                     nq_error *error)
{
    return !mentions(c, placeholder) ||
           (nq_temporary_renew(file, suffix, error) &&
            nq_command_replace(&c->command, placeholder, file->path, error));
}

/* Makes the command, and the files that it names. */
static bool prepare(call *c, nq_error *error)
{
    const nq_solver_setup *setup = &c->solver->setup;
    const nq_solver_program *program = &setup->backend->program;
    uint64_t limit = NQ_MIN(c->question->conflict_limit, LARGEST_NUMBER);
    uint64_t seed = setup->seed;
    if (program->seed && seed > 0)
        seed = (seed - 1) % LARGEST_NUMBER + 1;
    c->has_limit = limit > 0 && program->conflict_limit;

    if (!add_words(c, true, setup->command ? setup->command : program->command, error) ||
        !add_words(c, seed > 0, program->seed, error) ||
        !add_words(c, c->has_limit, program->conflict_limit, error) ||
        !add_words(c, setup->proof != NULL, program->proof, error))
        return false;
    c->reads_stdin = !mentions(c, "{cnf}");
    return put_number(c, "{seed}", seed, error) &&
           (!c->has_limit || put_number(c, "{limit}", limit, error)) &&
           (!setup->proof || put_file(c, "{proof}", &c->kept->proof, ".drat", error)) &&
           put_file(c, "{out}", &c->kept->answer, ".out", error) &&
           (c->reads_stdin ? nq_temporary_renew(&c->kept->formula, NULL, error)
                           : put_file(c, "{cnf}", &c->kept->formula, ".cnf", error));
}

static bool take_model(void *user, const nq_truth *values)
{
    call *c = user;
    if (!c->has_model)
        memcpy(c->solver->model, values, (size_t)c->solver->setup.model_variables + 1);
    c->has_model = true;
    return true;
}

static void take_remark(void *user, const char *line)
{
    call *c = user;
    line += strncmp(line, "c ", 2) == 0 ? 2 : 0;
    nq_effort_read_line(&c->effort, line);
    nq_version_read_line(&c->solver->version, line);
}

/* With no verdict to fill in, this takes only the statistics. It always reads to the end, so that
 * the program does not block. */
static void read_from(call *c, int fd, nq_verdict *verdict, nq_error *problem)
{
    nq_reader reader;
    if (!nq_reader_from_fd(&reader, fd, "output", c->budget, problem))
        return;
    if (verdict)
        nq_read_commented_answer(&reader, c->solver->setup.model_variables, take_model, take_remark,
                                 c, verdict);
    else
        nq_read_remarks(&reader, take_remark, c);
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
        return NQ_FAIL_BECAUSE(error, problem->status, problem->cause,
                               "%s gave no usable answer: %s", who, problem->message);
    return verdict != NQ_UNKNOWN || c->has_limit ||
           NQ_FAIL(error, NQ_ERROR_GAVE_UP, "%s gave up", who);
}

/* By its name, since the program may have put another file in its place. */
static void read_answer_file(call *c, nq_verdict *verdict, nq_error *problem)
{
    int fd = open(c->kept->answer.path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        nq_error_set_errno(problem, errno, "read", "its answer");
        return;
    }
    read_from(c, fd, verdict, problem);
    close(fd);
}

/* CaDiCaL leaves out the counts that are zero. */
static void add_effort(call *c)
{
    bool *is_unknown = c->effort.is_unknown;
    if (!is_unknown[NQ_PROPAGATIONS] && nq_backend_can(c->solver->setup.backend, NQ_COUNTS_SEARCH))
        is_unknown[NQ_CONFLICTS] = is_unknown[NQ_DECISIONS] = false;
    nq_effort_add(&c->solver->effort, &c->effort);
}

static bool run(call *c, nq_verdict *verdict, nq_error *error)
{
    nq_process process;
    if (!nq_process_start_next(&process, &c->command,
                               c->reads_stdin ? fileno(c->kept->formula.file) : -1,
                               &c->kept->guardian, error))
        return false;

    nq_error problem = {0};
    bool answers_in_file = c->kept->answer.file != NULL;
    read_from(c, process.output, answers_in_file ? NULL : verdict, &problem);
    nq_process_end(&process, c->budget, &problem);
    c->effort.peak_bytes = process.peak_bytes;
    if (answers_in_file && nq_ok(&problem))
        read_answer_file(c, verdict, &problem);
    return judge(c, &process, &problem, *verdict, error);
}

/* Each run starts its proof afresh, so only the last one's is wanted. */
static bool keep_proof(const call *c, nq_error *error)
{
    char part[1 << 14];
    assert(c->kept->proof.file);
    for (size_t size = 0; (size = fread(part, 1, sizeof part, c->kept->proof.file)) > 0;) {
        if (fwrite(part, 1, size, c->solver->setup.proof) < size)
            return NQ_FAIL_ERRNO(error, errno, "write", "the proof's temporary file");
        if (!nq_budget_check(c->budget, error))
            return false;
    }
    return !ferror(c->kept->proof.file) || NQ_FAIL_ERRNO(error, errno, "read", c->kept->proof.path);
}

/* The caller checks that a model is a solution. But one that ignores the clause that blocks it
 * would be, and would come back for ever. */
static bool check_model(const call *c, nq_error *error)
{
    const nq_ints *clauses = &c->kept->clauses;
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
    call c = {solver, question, solver->sink.budget, .kept = solver->state,
              .effort = nq_unknown_effort()};
    c.name = solver->setup.command ? solver->setup.command : solver->setup.backend->label.name;
    bool ok = prepare(&c, error) && write_formula(&c, error) && run(&c, verdict, error) &&
              (*verdict != NQ_SATISFIABLE || check_model(&c, error)) &&
              (*verdict != NQ_UNSATISFIABLE || !solver->setup.proof || keep_proof(&c, error));
    add_effort(&c);

    nq_command_release(&c.command);
    return ok;
}

static void keep_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    state *kept = ((nq_solver *)sink->user)->state;
    nq_record(&kept->clauses, batch, size, sink->error);
}

bool nq_external_start(nq_solver *solver)
{
    solver->state = NQ_NEW(state, 1, solver->sink.error);
    return solver->state != NULL;
}

void nq_external_release(nq_solver *solver)
{
    state *kept = solver->state;
    nq_guardian_dismiss(&kept->guardian);
    nq_temporary_release(&kept->formula);
    nq_temporary_release(&kept->answer);
    nq_temporary_release(&kept->proof);
    free(kept->clauses.items);
    free(kept);
}

uint64_t nq_external_bytes(nq_size size)
{
    return sizeof(nq_lit) * (size.literals + size.clauses);
}

const nq_consumer nq_external_consumer = {.clauses = keep_clauses};
