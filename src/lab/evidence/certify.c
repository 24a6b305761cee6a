/* One solver is asked for solution after solution, and logs what it learns. A lemma learnt before
 * some blocking clause was added follows all the more with it, so the whole log refutes the final
 * formula.
 *
 * Another program starts afresh for each question, so PicoSAT first lists for it the solutions that
 * come easily. The program then mostly runs once, and its proof is checked before it is kept.
 *
 * The log goes to a file with no name, and the folder is touched only when all is known. */
#include "base/io/target.h"
#include "base/io/temporary.h"
#include "board/write/write.h"
#include "lab/evidence/certificate.h"
#include "logic/proof/proof.h"
#include "logic/sat/table.h"
#include "solve/formula/header.h"
#include "solve/run/engine.h"
#include "solve/search/backtrack.h"
#include "solve/search/mrv.h"
#include "solve/strategy/session.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_BY_ROWS = 100,      /* above which the squares that are not free get no variables */
    SCOUTING_WORK = 1 << 26,    /* of mrv, to learn that there are too many solutions */
    SCOUTING_NODES = 1 << 22,   /* of the reference, likewise */
    EASY_PROPAGATIONS = 2000000 /* for one solution: about what starting a program again costs */
};

typedef struct certification {
    const nq_instance *instance;
    const nq_settings *settings;
    nq_budget *budget;
    nq_error *error;
    nq_encoding encoding;
    nq_solver_setup solver;
    nq_session session;
    nq_temporary proof;
    nq_collection boards;
} certification;

static bool check_solver(const nq_backend *backend, nq_error *error)
{
    char path[PATH_MAX];
    if (nq_backend_can(backend, NQ_WRITES_PROOF))
        return nq_find_program(backend, path, error);
    char able[128] = "";
    for (size_t i = 0; nq_backend_at(i); i++)
        if (nq_backend_can(nq_backend_at(i), NQ_WRITES_PROOF))
            nq_append(able, sizeof able, "%s%s", *able ? ", " : "", nq_backend_at(i)->label.name);
    return NQ_FAIL(error, NQ_ERROR_USAGE, "only these solvers write certificates: %s", able);
}

static bool uses_own_encoding(const certification *c)
{
    const nq_amo_table *own = &c->settings->encoding.own;
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        if (nq_amo_find_own(own, nq_encoding_along(&c->encoding, direction)->kind))
            return true;
    return nq_pipeline_is_used(&c->settings->solver.pipeline) ||
           nq_has_own_implied(&c->encoding.implied) ||
           (!nq_fills_every_row(&c->instance->rules) &&
            nq_amo_find_own(own, c->encoding.cardinality.kind));
}

static bool check_settings(const certification *c)
{
    const nq_settings *settings = c->settings;
    nq_error *error = c->error;
    if (c->encoding.breaking != NQ_BREAK_NONE)
        return NQ_FAIL(
            error, NQ_ERROR_USAGE,
            "a certificate takes no symmetry breaking, under which \"no others\" is false");
    const nq_engine *engine = settings->run.engine;
    if (engine && !nq_engine_can(engine, NQ_USES_SAT))
        return NQ_FAIL(error, NQ_ERROR_USAGE, "only the engine sat writes certificates");
    if (uses_own_encoding(c))
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "a certificate needs a built-in encoding, which 'verify' can make again");
    return check_solver(c->solver.backend, error);
}

/* It may exist already, if it is empty. */
static bool make_folder(const char *folder, bool *is_new, nq_error *error)
{
    *is_new = mkdir(folder, 0777) == 0;
    if (!*is_new && errno != EEXIST)
        return NQ_FAIL_ERRNO(error, errno, "make the folder", folder);
    DIR *listing = opendir(folder);
    if (!listing)
        return NQ_FAIL_ERRNO(error, errno, "use the folder", folder);
    const struct dirent *entry = NULL;
    do
        entry = readdir(listing);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0));
    closedir(listing);
    if (entry)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the folder %s is not empty", folder);
    return access(folder, W_OK) == 0 || NQ_FAIL_ERRNO(error, errno, "write to the folder", folder);
}

/* Tries now what would otherwise fail after all the work. */
static bool try_folder(const char *folder, nq_error *error)
{
    bool is_new = false;
    bool ok = make_folder(folder, &is_new, error);
    if (is_new && rmdir(folder) != 0)
        return NQ_FAIL_ERRNO(error, errno, "use the folder", folder);
    return ok;
}

static bool allows(size_t boards, nq_error *error)
{
    return boards <= NQ_MAX_CERTIFIED ||
           NQ_FAIL(error, NQ_ERROR_LIMIT,
                   "the instance has more solutions than the %d that a certificate may hold",
                   NQ_MAX_CERTIFIED);
}

static nq_flow count_within_limit(void *found, const int *columns, nq_error *error)
{
    (void)columns;
    return nq_go_on_if(allows(++*(size_t *)found, error));
}

static bool scout_by_reference(const certification *c)
{
    nq_backtracker search;
    size_t found = 0;
    bool ok = nq_backtracker_init(&search, c->instance, c->error);
    while (ok && nq_backtracker_next(&search, SCOUTING_NODES) == NQ_STEP_FOUND)
        ok = allows(++found, c->error);
    nq_backtracker_release(&search);
    return ok;
}

/* The solver would take minutes to reach the limit, and a backtracker takes a moment. */
static bool scout(const certification *c)
{
    if (nq_rules_in_use(&c->instance->rules) & ~(unsigned)NQ_MRV_RULES)
        return scout_by_reference(c);
    size_t found = 0;
    uint64_t work = nq_instance_has_givens(c->instance) ? SCOUTING_WORK / 64 : SCOUTING_WORK;
    nq_mrv_task task = {.instance = c->instance,
                        .restarts = true,
                        .work_limit = work,
                        .on_solution = count_within_limit,
                        .user = &found};
    nq_mrv_search(&task, c->budget, c->error);
    return nq_ok(c->error);
}

/* Adds the solutions that are not yet known, each within so many propagations; 0 for no limit. */
static bool list_rest(certification *c, nq_solver_setup solver, uint64_t propagations)
{
    nq_session *session = &c->session;
    nq_session_end(session);
    if (!nq_session_begin(session, c->instance, NULL, &c->encoding, solver, c->budget, c->error))
        return false;
    for (size_t i = 0; i < c->boards.count; i++)
        nq_layout_block(&session->encoder.layout, nq_collection_at(&c->boards, i),
                        &session->solver.sink);
    for (;;) {
        nq_verdict verdict = NQ_UNKNOWN;
        uint64_t spent = session->solver.effort.counts[NQ_PROPAGATIONS];
        if (!nq_session_next(session, propagations ? spent + propagations : 0, &verdict))
            return false;
        if (verdict != NQ_SATISFIABLE)
            return true;
        if (!allows(c->boards.count + 1, c->error) ||
            !nq_collection_add(&c->boards, session->board.columns, c->error))
            return false;
    }
}

/* A proof that is too large to check here is kept all the same, for a larger machine. */
static bool check_proof(certification *c)
{
    nq_error problem = {0};
    nq_ints clauses = {0};
    nq_sink sink;
    nq_reader reader = {0};
    if (nq_sink_init(&sink, &nq_recorder, &clauses, c->budget, &problem) &&
        nq_encode_certified(&c->session.encoder, &c->boards, &sink) &&
        nq_reader_from_fd(&reader, fileno(c->proof.file), NQ_PROOF_FILE, c->budget, &problem))
        nq_check_drat(&reader, &(nq_proof_check){&clauses, .variables = (int)sink.size.variables});
    nq_reader_release(&reader);
    nq_sink_release(&sink);
    free(clauses.items);

    if (problem.status == NQ_ERROR_INPUT)
        return NQ_FAIL(c->error, NQ_ERROR_DISAGREEMENT, "the proof from '%s' does not hold: %s",
                       c->solver.backend->label.name, problem.message);
    if (problem.status == NQ_ERROR_LIMIT)
        nq_budget_log(c->budget, NQ_LOG_WARNING,
                      "the proof is kept unchecked, for 'nqueens verify' with more memory: %s",
                      problem.message);
    else
        *c->error = problem;
    return nq_ok(c->error);
}

static bool list_and_refute(certification *c)
{
    bool is_program = c->solver.backend->program.command != NULL;
    nq_solver_setup lister = {&nq_picosat, .style = NQ_STYLE_GREEDY};
    nq_budget_report(c->budget, "solving", 0, 0);
    if ((is_program && !list_rest(c, lister, EASY_PROPAGATIONS)) || !list_rest(c, c->solver, 0))
        return false;
    nq_collection_sort(&c->boards);
    if (fflush(c->proof.file) != 0 || ferror(c->proof.file))
        return NQ_FAIL_ERRNO(c->error, errno ? errno : EIO, "write", "the proof's temporary file");
    rewind(c->proof.file);
    return !is_program || check_proof(c);
}

static bool put_boards(certification *c, nq_writer *writer)
{
    size_t format = 0;
    bool ok = nq_find_name(nq_board_format_label, NULL, "format", "list", &format, c->error);
    nq_sheet sheet = {.writer = writer, .format = nq_board_format_at(format)};
    for (size_t i = 0; ok && i < c->boards.count; i++) {
        nq_board board = {.n = c->boards.n, .columns = nq_collection_at(&c->boards, i)};
        ok = nq_sheet_add_board(&sheet, &board, NULL, c->error);
    }
    return ok;
}

static bool put_formula(certification *c, nq_writer *writer)
{
    nq_sink sink;
    nq_size size = c->session.costs.largest;
    size.clauses += c->boards.count;
    nq_write_header(writer, &nq_dimacs, &c->session.encoder, size, true);
    bool ok = nq_sink_init(&sink, nq_dimacs.consumer, writer, c->budget, c->error) &&
              nq_encode_certified(&c->session.encoder, &c->boards, &sink);
    nq_sink_release(&sink);
    return ok;
}

/* PicoSAT's log starts with a line that is not DRAT, and a log may lack the empty clause. */
static bool put_proof(certification *c, nq_writer *writer)
{
    char part[4096];
    bool starts_line = true;
    rewind(c->solver.proof);
    for (bool is_drat = true; fgets(part, sizeof part, c->solver.proof);) {
        if ((starts_line && strcmp(part, "0\n") == 0) || !nq_budget_check(c->budget, c->error))
            break;
        is_drat = starts_line ? *part != '%' : is_drat;
        starts_line = strchr(part, '\n') != NULL;
        nq_put(writer, is_drat ? part : "");
    }
    nq_put(writer, "0\n");
    return nq_ok(c->error) &&
           (!ferror(c->solver.proof) ||
            NQ_FAIL_ERRNO(c->error, errno, "read", "the proof's temporary file"));
}

static const struct {
    const char *name;
    bool (*put)(certification *c, nq_writer *writer);
} files[] = {
    {NQ_PROOF_FILE, put_proof}, {NQ_BOARDS_FILE, put_boards}, {NQ_FORMULA_FILE, put_formula}};

static bool prepare_file(certification *c, size_t file, const char *path, nq_target *target)
{
    nq_error *error = c->error;
    nq_writer writer = {0};
    bool ok = nq_target_open(target, path, error) &&
              nq_writer_init(&writer, target->file, path, NQ_UNCOMPRESSED, error) &&
              files[file].put(c, &writer) && nq_writer_flush(&writer, true, error);
    nq_writer_release(&writer);
    int code = ok ? nq_target_sync(target) : 0;
    return ok && (code == 0 || NQ_FAIL_ERRNO(error, code, "write", path)) &&
           nq_budget_check(c->budget, error);
}

/* No file gets its name until all are on the disk. */
static bool write_files(certification *c, const char *folder)
{
    nq_error *error = c->error;
    bool is_new = false;
    bool ok = make_folder(folder, &is_new, error);
    char paths[NQ_LENGTH(files)][PATH_MAX];
    nq_target targets[NQ_LENGTH(files)] = {{0}};
    for (size_t i = 0; ok && i < NQ_LENGTH(files); i++)
        ok = nq_path_in(paths[i], folder, files[i].name, error) &&
             prepare_file(c, i, paths[i], &targets[i]);

    size_t named = 0;
    for (; ok && named < NQ_LENGTH(files); named += ok) {
        int code = nq_target_commit(&targets[named]);
        ok = code == 0 || NQ_FAIL_ERRNO(error, code, "write", paths[named]);
    }
    for (size_t i = 0; i < NQ_LENGTH(files); i++)
        nq_target_release(&targets[i]);
    while (!ok && named > 0)
        unlink(paths[--named]);
    if (!ok && is_new)
        rmdir(folder);
    return ok;
}

static bool certify(certification *c, const char *folder)
{
    nq_numbering numbering =
        c->instance->n <= LARGEST_BY_ROWS ? NQ_NUMBERING_ROWS : NQ_NUMBERING_COMPACT;
    if (!nq_require_certifiable(c->instance, c->error) ||
        !nq_settings_encoding(c->settings, c->instance, numbering, &c->encoding, c->error) ||
        !check_settings(c) || !try_folder(folder, c->error) ||
        !nq_afford_squares(nq_least_free_squares(c->instance), c->solver.backend, c->budget,
                           c->error) ||
        !scout(c) || !nq_temporary_create(&c->proof, NULL, c->error))
        return false;
    c->solver.proof = c->proof.file;
    return list_and_refute(c) && write_files(c, folder);
}

nq_result *nq_write_certificate(const nq_instance *instance, const nq_settings *settings,
                                const char *folder, nq_budget *budget, nq_error *error)
{
    nq_result *result = nq_result_new(instance->n, "sat", error);
    certification c = {
        instance,
        settings,
        budget,
        error,
        .solver = nq_chosen_solver(&settings->solver),
        .boards = nq_collection_empty(instance->n, budget),
    };
    c.solver.about = nq_occasion_of(instance, settings->run.seed);
    c.solver.style = settings->solver.textbook ? NQ_STYLE_DEFAULTS : NQ_STYLE_GREEDY;
    c.solver.seed = settings->run.seed;
    if (result && certify(&c, folder))
        nq_conclude_certificate(result, &c.encoding, c.boards.count);

    nq_session_end(&c.session);
    nq_temporary_release(&c.proof);
    nq_collection_release(&c.boards);
    return nq_result_finish(result, error);
}
