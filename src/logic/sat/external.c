/* Another program as the solver.
 *
 * It cannot be asked twice, so the clauses are kept, and each question is a new run on a plain
 * DIMACS file under a temporary name of our own. Nothing that it says is trusted further than it
 * can be checked, and however it fails, the answer is never "unsatisfiable". */
#include "base/number.h"
#include "logic/cnf/answer.h"
#include "logic/cnf/dialect.h"
#include "logic/sat/table.h"

#include <assert.h>
#include <errno.h>

enum {
    LARGEST_NUMBER = 2000000000, /* that every known solver takes as a seed or a limit */
    ALL_MODELS = 30              /* an exit status of clasp's */
};

/* What lasts from question to question. */
typedef struct state {
    nq_ints clauses;
    nq_program program;
    nq_temporary proof;
} state;

/* One question, and so one run of the program. */
typedef struct call {
    nq_solver *solver;
    const nq_question *question;
    nq_budget *budget;
    state *kept;
    bool has_limit, has_model;
    nq_verdict verdict;
    nq_effort effort;
} call;

static bool write_formula(const void *what, nq_writer *writer, nq_budget *budget, nq_error *error)
{
    const call *c = what;
    const nq_question *question = c->question;
    nq_size size = c->solver->sink.size;
    size.clauses += question->assumption_count;
    nq_dimacs.put_size_line(writer, size);
    const nq_ints *clauses = &c->kept->clauses;
    const size_t part = 1 << 20;
    for (size_t at = 0; at < clauses->count && nq_budget_check(budget, error); at += part)
        nq_put_dimacs_literals(writer, clauses->items + at, NQ_MIN(part, clauses->count - at));
    for (size_t i = 0; i < question->assumption_count; i++)
        nq_put_dimacs_literals(writer, (nq_lit[]){question->assumptions[i], 0}, 2);
    return nq_ok(error);
}

static bool add_words(nq_command *command, const char *words, const char *placeholder,
                      const char *value, nq_error *error)
{
    return nq_command_split(command, words, error) &&
           nq_command_replace(command, placeholder, value, error);
}

/* A known solver gets flags for the seed, the limit and the proof. */
static bool set_command(call *c, nq_error *error)
{
    const nq_solver_setup *setup = &c->solver->setup;
    const nq_solver_program *known = &setup->backend->program;
    nq_program *program = &c->kept->program;
    nq_command *command = &program->command;
    program->about = setup->about;
    program->about.seed = setup->seed;
    if (setup->command)
        return nq_program_set_command(program, nq_definition_in(setup->command).command, error);
    if (!nq_program_set_command(program, known->command, error))
        return false;

    if (known->seed && setup->seed > 0) {
        program->about.seed = (setup->seed - 1) % LARGEST_NUMBER + 1;
        nq_command_split(command, known->seed, error);
    }
    uint64_t limit = NQ_MIN(c->question->conflict_limit, LARGEST_NUMBER);
    c->has_limit = limit > 0 && known->conflict_limit;
    if (c->has_limit)
        add_words(command, known->conflict_limit, "{limit}", nq_format_count(limit).text, error);
    if (known->proof && setup->proof && nq_temporary_create(&c->kept->proof, ".drat", error))
        add_words(command, known->proof, "{proof}", c->kept->proof.path, error);
    return nq_ok(error);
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

static void read_answer(void *user, nq_reader *output)
{
    call *c = user;
    nq_solver_output answer = {.variables = c->solver->setup.model_variables,
                               .on_model = take_model,
                               .on_comment = take_remark,
                               .user = c};
    if (nq_read_answer(output, &answer))
        c->verdict = answer.verdict;
}

static void read_remarks(void *user, nq_reader *output)
{
    nq_read_remarks(output, take_remark, user);
}

/* A solver's exit status is 0, or else should say what its output says. */
static bool has_failed(const call *c)
{
    const nq_program *program = &c->kept->program;
    int status = program->process.exit_status;
    if (status <= 0)
        return false;
    if (!nq_ok(&program->problem))
        return status % 10 != 0;
    if (c->verdict == NQ_SATISFIABLE && (status == NQ_UNSATISFIABLE || status == ALL_MODELS))
        return false; /* It has listed all the models. */
    return c->verdict != NQ_UNKNOWN && status != (int)c->verdict;
}

/* CaDiCaL leaves out the counts that are zero. */
static void add_effort(call *c)
{
    bool *is_unknown = c->effort.is_unknown;
    if (!is_unknown[NQ_PROPAGATIONS] && nq_backend_can(c->solver->setup.backend, NQ_COUNTS_SEARCH))
        is_unknown[NQ_CONFLICTS] = is_unknown[NQ_DECISIONS] = false;
    nq_effort_add(&c->solver->effort, &c->effort);
}

static bool run(call *c, nq_error *error)
{
    nq_program *program = &c->kept->program;
    program->formula = (nq_handout){.write = write_formula, .what = c};
    program->user = c;
    bool ok = set_command(c, error) && nq_program_run(program, c->budget, error) &&
              nq_program_judge(program, has_failed(c), error);
    c->effort.peak_bytes = program->process.peak_bytes;
    if (ok && c->verdict == NQ_UNKNOWN && !c->has_limit)
        return NQ_FAIL(error, NQ_ERROR_GAVE_UP, "%s gave up", program->who);
    return ok;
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
    if (ferror(c->kept->proof.file))
        return NQ_FAIL_ERRNO(error, errno, "read", c->kept->proof.path);
    return true;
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
                           "the model from %s does not satisfy the formula", c->kept->program.who);
        if (literal == 0)
            may_hold = false;
        else if (abs(literal) > c->solver->setup.model_variables ||
                 nq_holds(c->solver->model, literal))
            may_hold = true;
    }
    return true;
}

static bool solve(nq_solver *solver, const nq_question *question, nq_verdict *verdict)
{
    nq_error *error = solver->sink.error;
    call c = {.solver = solver,
              .question = question,
              .budget = solver->sink.budget,
              .kept = solver->state,
              .verdict = NQ_UNKNOWN,
              .effort = nq_unknown_effort()};
    bool ok = run(&c, error);
    add_effort(&c);
    if (!ok)
        return false;
    *verdict = c.verdict;
    if (c.verdict == NQ_SATISFIABLE)
        return check_model(&c, error);
    if (c.verdict == NQ_UNSATISFIABLE && solver->setup.proof)
        return keep_proof(&c, error);
    return true;
}

static void keep_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    state *kept = ((nq_solver *)sink->user)->state;
    nq_record(&kept->clauses, batch, size, sink->error);
}

static bool start(nq_solver *solver)
{
    state *kept = solver->state = NQ_NEW(state, 1, solver->sink.error);
    if (!kept)
        return false;
    kept->program = (nq_program){
        .complaint = "gave no usable answer", .read = read_answer, .read_remarks = read_remarks};
    const char *command = solver->setup.command;
    nq_definition own = nq_definition_in(command ? command : solver->setup.backend->label.name);
    nq_append(kept->program.who, sizeof kept->program.who, "the solver '%s'",
              *own.name ? own.name : own.command);
    return true;
}

static void release(nq_solver *solver)
{
    state *kept = solver->state;
    nq_program_release(&kept->program);
    nq_temporary_release(&kept->proof);
    free(kept->clauses.items);
    free(kept);
}

static uint64_t estimate_bytes(nq_size size)
{
    return sizeof(nq_lit) * (size.literals + size.clauses);
}

static const nq_consumer consumer = {.clauses = keep_clauses};

#define PROGRAM(name, line)                                                                        \
    .label = {name, "runs: " line}, .program.command = (line), .consumer = &consumer,              \
    .start = start, .solve = solve, .release = release, .estimate_bytes = estimate_bytes

enum {
    COUNTS_ALL = NQ_COUNTS_SEARCH | NQ_COUNTS_PROPAGATIONS
};

/* clang-format off */
const nq_backend nq_known_programs[] = {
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
    {.label.name = NULL},
};
/* clang-format on */

const nq_backend nq_any_program = {PROGRAM("command", "")};
