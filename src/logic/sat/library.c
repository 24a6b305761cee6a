#include "logic/sat/library.h"

#include <assert.h>
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct library {
    nq_backend backend; /* first, so that it leads back here */
    void *handle;
    char path[PATH_MAX];
    nq_version_text name;
    bool is_known; /* it is PicoSAT, CaDiCaL or MiniSat */

    const char *(*signature)(void);
    void *(*init)(void);
    void (*release)(void *solver);
    void (*add)(void *solver, int32_t literal);
    void (*assume)(void *solver, int32_t literal);
    int (*solve)(void *solver);
    int32_t (*val)(void *solver, int32_t literal);
    int (*failed)(void *solver, int32_t literal);
    void (*set_terminate)(void *solver, void *user, int (*terminate)(void *user));

    /* The first version of the interface lacks this one. */
    void (*set_learn)(void *solver, void *user, int longest, void (*learn)(void *, int32_t *));

    /* Only CaDiCaL has this one. Unless it is told to be quiet, it prints among the results. */
    void (*set_cadical_option)(void *solver, const char *name, int value);
} library;

typedef struct state {
    const library *ipasir;
    void *solver;
    nq_sink *sink;
    int last_variable; /* that the library has seen; some crash if asked about a later one */
    uint64_t conflicts, conflict_limit;
    bool is_counting, has_learnt;
} state;

static bool is_named(const library *ipasir, const char *name)
{
    return strncasecmp(ipasir->name.text, name, strlen(name)) == 0;
}

/* ---- The back end ---- */

static bool is_past_limit(const state *s)
{
    return s->conflict_limit > 0 && s->conflicts >= s->conflict_limit;
}

/* An unknown library may never report a clause. Until it does, each time that it asks whether to
 * stop stands for a conflict, so that it too can be restarted. */
static int should_stop(void *user)
{
    state *s = user;
    if (!s->ipasir->is_known && !s->has_learnt)
        s->conflicts++;
    return is_past_limit(s) || !nq_budget_check(s->sink->budget, s->sink->error);
}

/* A solver learns about one clause from each conflict, which is near enough for a limit. */
static void count_conflict(void *user,
                           int32_t *clause) /* NOLINT(readability-non-const-parameter) */
{
    state *s = user;
    (void)clause;
    s->has_learnt = true;
    s->conflicts++;
}

static bool start(nq_solver *solver)
{
    const library *ipasir = (const library *)solver->setup.backend;
    state *s = NQ_NEW(state, 1, solver->sink.error);
    if (!s)
        return false;
    *s = (state){ipasir, ipasir->init(), .sink = &solver->sink};
    if (!s->solver) {
        free(s);
        return NQ_FAIL(solver->sink.error, NQ_ERROR_INPUT, "the library '%s' gave no solver",
                       ipasir->name.text);
    }
    if (ipasir->set_cadical_option && is_named(ipasir, "cadical"))
        ipasir->set_cadical_option(s->solver, "quiet", 1);
    ipasir->set_terminate(s->solver, s, should_stop);
    solver->state = s;
    solver->effort = nq_unknown_effort();
    solver->version = ipasir->name;
    return true;
}

static void add_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    state *s = ((nq_solver *)sink->user)->state;
    for (size_t i = 0; i < size; i++) {
        s->last_variable = NQ_MAX(s->last_variable, abs(batch[i]));
        s->ipasir->add(s->solver, batch[i]);
    }
}

static int ask(state *s, const nq_question *question)
{
    s->conflicts = 0;
    s->conflict_limit = question->conflict_limit;
    if (s->conflict_limit > 0 && !s->is_counting) {
        assert(s->ipasir->set_learn);
        /* No clause is longer, and MiniSat allocates as many literals as it is told. */
        s->ipasir->set_learn(s->solver, s, s->last_variable + 1, count_conflict);
        s->is_counting = true;
    }
    for (size_t i = 0; i < question->assumption_count; i++) {
        s->last_variable = NQ_MAX(s->last_variable, abs(question->assumptions[i]));
        s->ipasir->assume(s->solver, question->assumptions[i]);
    }
    return s->ipasir->solve(s->solver);
}

static bool solve(nq_solver *solver, const nq_question *question, nq_verdict *verdict)
{
    state *s = solver->state;
    int answer = ask(s, question);
    if (!nq_ok(solver->sink.error))
        return false;
    if (answer != NQ_SATISFIABLE && answer != NQ_UNSATISFIABLE)
        return is_past_limit(s) || NQ_FAIL(solver->sink.error, NQ_ERROR_GAVE_UP,
                                           "the solver '%s' gave up", solver->version.text);

    *verdict = (nq_verdict)answer;
    if (answer == NQ_SATISFIABLE) {
        for (int variable = 1; variable <= solver->setup.model_variables; variable++) {
            bool is_true = variable <= s->last_variable && s->ipasir->val(s->solver, variable) > 0;
            solver->model[variable] = is_true ? 1 : -1;
        }
    } else if (question->was_used) {
        for (size_t i = 0; i < question->assumption_count; i++)
            question->was_used[i] = s->ipasir->failed(s->solver, question->assumptions[i]);
    }
    return true;
}

static void release(nq_solver *solver)
{
    state *s = solver->state;
    s->ipasir->release(s->solver);
    free(s);
}

/* Less than any solver takes: it is used to refuse work. */
static uint64_t estimate_bytes(nq_size size)
{
    return 50 * size.variables + 8 * size.literals;
}

static const nq_consumer consumer = {.clauses = add_clauses};

/* ---- Loading ---- */

/* ISO C has no cast from dlsym's result to a function, but POSIX says that the bytes are the same.
 * A function that is needed and absent is added to `missing`. */
static void find_function(const library *ipasir, const char *name, void *address, char *missing)
{
    void *found = dlsym(ipasir->handle, name);
    memcpy(address, &found, sizeof found);
    if (!found && missing)
        nq_append(missing, NQ_MESSAGE_SIZE, "%s%s", *missing ? ", " : "", name);
}

static bool find_functions(library *ipasir, const char *path, nq_error *error)
{
    char missing[NQ_MESSAGE_SIZE] = "";
    find_function(ipasir, "ipasir_signature", &ipasir->signature, missing);
    find_function(ipasir, "ipasir_init", &ipasir->init, missing);
    find_function(ipasir, "ipasir_release", &ipasir->release, missing);
    find_function(ipasir, "ipasir_add", &ipasir->add, missing);
    find_function(ipasir, "ipasir_assume", &ipasir->assume, missing);
    find_function(ipasir, "ipasir_solve", &ipasir->solve, missing);
    find_function(ipasir, "ipasir_val", &ipasir->val, missing);
    find_function(ipasir, "ipasir_failed", &ipasir->failed, missing);
    find_function(ipasir, "ipasir_set_terminate", &ipasir->set_terminate, missing);
    find_function(ipasir, "ipasir_set_learn", &ipasir->set_learn, NULL);
    find_function(ipasir, "ccadical_set_option", &ipasir->set_cadical_option, NULL);
    return !*missing ||
           NQ_FAIL(error, NQ_ERROR_INPUT, "%s is no IPASIR library: it lacks %s", path, missing);
}

/* dlopen would look for a bare name only where the system keeps libraries. The code is never
 * unmapped, since it may have left threads or exit handlers behind. */
static bool open_file(library *ipasir, const char *path, nq_error *error)
{
    char found[PATH_MAX + 2];
    bool is_bare = strchr(path, '/') == NULL;
    int code = access(path, R_OK) == 0 ? 0 : errno;
    snprintf(found, sizeof found, "%s%s", is_bare && code == 0 ? "./" : "", path);
    ipasir->handle = *path ? dlopen(found, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE) : NULL;
    if (ipasir->handle)
        return true;
    const char *cause = dlerror();
    if (code != 0)
        return NQ_FAIL_ERRNO(error, code, "read", path);
    if (nq_ends_with(path, ".a"))
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "%s is a static library; make a shared one with: c++ -shared -o solver.so "
                       "-Wl,--whole-archive %s -Wl,--no-whole-archive",
                       path, path);
    return NQ_FAIL(error, NQ_ERROR_INPUT, "%s does not load as a shared library (%s)", path, cause);
}

static void describe(library *ipasir)
{
    const char *signature = ipasir->signature();
    for (size_t i = 0; signature && signature[i] && i + 1 < sizeof ipasir->name.text; i++)
        ipasir->name.text[i] =
            (char)(signature[i] >= ' ' && signature[i] <= '~' ? signature[i] : '?');

    /* IPASIR does not say whether two solvers may run at once. These three keep all their state in
     * the solver. PicoSAT's ipasir_set_learn is empty, and it seldom asks whether to stop. */
    bool is_picosat = is_named(ipasir, "picosat");
    ipasir->is_known = is_picosat || is_named(ipasir, "cadical") || is_named(ipasir, "minisat");
    bool takes_limit = ipasir->set_learn && !is_picosat;
    ipasir->backend = (nq_backend){
        .label = {ipasir->name.text, "an IPASIR library"},
        .capabilities = NQ_TELLS_USED | (takes_limit ? NQ_OBEYS_CONFLICT_LIMIT : 0U),
        .may_fail_on_threads = !ipasir->is_known,
        .consumer = &consumer,
        .start = start,
        .solve = solve,
        .release = release,
        .estimate_bytes = estimate_bytes,
    };
}

nq_backend *nq_library_load(const char *path, nq_error *error)
{
    library *ipasir = NQ_NEW(library, 1, error);
    if (!ipasir)
        return NULL;
    if (!open_file(ipasir, path, error) || !find_functions(ipasir, path, error)) {
        nq_library_unload(&ipasir->backend);
        return NULL;
    }
    describe(ipasir);
    nq_append(ipasir->path, sizeof ipasir->path, "%s", path);
    return &ipasir->backend;
}

const char *nq_library_path(const nq_backend *backend)
{
    return ((const library *)backend)->path;
}

void nq_library_unload(nq_backend *backend)
{
    library *ipasir = (library *)backend;
    if (ipasir && ipasir->handle)
        dlclose(ipasir->handle);
    free(ipasir);
}
