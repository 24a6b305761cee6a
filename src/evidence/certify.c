/* One PicoSAT lists the solutions and logs what it learns. A lemma learnt before some blocking
 * clause was added follows all the more with it, so the whole log refutes the final formula.
 *
 * The log goes to a file with no name, and the folder is touched only when all is known. */
#include "encode/header.h"
#include "evidence/certificate.h"
#include "format/write/write.h"
#include "io/target.h"
#include "run/engine.h"
#include "search/mrv.h"
#include "strategy/sat.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_BY_ROWS = 100,
    SCOUTING_WORK = 1 << 26
};

typedef struct certification {
    nq_run run;
    nq_sat_run sat;
    nq_domain domain;
    nq_session session;
    nq_collection boards;
} certification;

static bool check_settings(const nq_settings *settings, const nq_encoding *encoding,
                           nq_error *error)
{
    if (encoding->breaking != NQ_BREAK_NONE)
        return NQ_FAIL(
            error, NQ_ERROR_USAGE,
            "a certificate takes no symmetry breaking, under which \"no others\" is false");
    if (settings->backend != &nq_picosat ||
        (settings->engine && settings->engine != &nq_sat_engine))
        return NQ_FAIL(error, NQ_ERROR_USAGE, "only the built-in PicoSAT writes certificates");
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        if (nq_amo_find_own(&settings->own_encodings, nq_encoding_along(encoding, direction)->kind))
            return NQ_FAIL(
                error, NQ_ERROR_USAGE,
                "a certificate needs a built-in encoding, which 'verify' can make again");
    return true;
}

static bool check_folder(const char *folder, nq_error *error)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return (errno == ENOENT && *folder) ||
               NQ_FAIL_ERRNO(error, errno, "use the folder", folder);
    const struct dirent *entry = NULL;
    do
        entry = readdir(listing);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0));
    closedir(listing);
    return !entry || NQ_FAIL(error, NQ_ERROR_USAGE, "the folder %s is not empty", folder);
}

static bool allows(size_t boards, nq_error *error)
{
    return boards <= NQ_MAX_CERTIFIED ||
           NQ_FAIL(error, NQ_ERROR_LIMIT,
                   "the instance has more solutions than the %d that a certificate may hold",
                   NQ_MAX_CERTIFIED);
}

static bool count_within_limit(void *found, const int *columns, nq_error *error)
{
    (void)columns;
    return allows(++*(size_t *)found, error);
}

/* The solver would take minutes to reach the limit, and mrv takes a moment. */
static bool scout(const nq_run *run)
{
    size_t found = 0;
    uint64_t work = nq_instance_has_givens(run->instance) ? SCOUTING_WORK / 64 : SCOUTING_WORK;
    nq_mrv_task task = {run->instance, 0, true, work, count_within_limit, &found, 0, 0};
    nq_mrv_search(&task, run->budget, run->error);
    return nq_ok(run->error);
}

static bool list_and_refute(certification *c)
{
    nq_error *error = c->run.error;
    nq_budget_report(c->run.budget, "solving", 0, 0);
    bool ok = nq_sat_whole_domain(&c->sat, &c->domain, error) &&
              nq_session_begin(&c->session, &c->sat, &c->domain, c->sat.encoding.seed,
                               NQ_STYLE_GREEDY, error);
    for (nq_verdict verdict = NQ_SATISFIABLE; ok && verdict == NQ_SATISFIABLE;)
        ok = nq_session_next(&c->session, 0, &verdict) &&
             (verdict != NQ_SATISFIABLE ||
              (allows(c->boards.count + 1, error) &&
               nq_collection_add(&c->boards, c->session.board.columns, error)));
    nq_collection_sort(&c->boards);
    return ok && ((fflush(c->sat.proof) == 0 && !ferror(c->sat.proof)) ||
                  NQ_FAIL_ERRNO(error, errno ? errno : EIO, "write", "the proof's temporary file"));
}

static bool put_boards(certification *c, nq_writer *writer)
{
    nq_sheet sheet = {.writer = writer};
    int n = c->boards.n;
    for (size_t i = 0; i < c->boards.count; i++)
        nq_put_list(&sheet,
                    &(nq_position){n, (size_t)n, .columns = nq_collection_at(&c->boards, i)});
    return true;
}

static bool put_formula(certification *c, nq_writer *writer)
{
    nq_sink sink;
    nq_size size = c->session.costs.largest;
    size.clauses += c->boards.count;
    nq_write_header(writer, &nq_dimacs, &c->session.encoder, size, true);
    bool ok = nq_sink_init(&sink, nq_dimacs.consumer, writer, c->run.budget, c->run.error) &&
              nq_encode_certified(&c->session.encoder, &c->boards, &sink);
    nq_sink_release(&sink);
    return ok;
}

/* PicoSAT's log starts with a line that is not DRAT, and does not always end with the empty clause.
 */
static bool put_proof(certification *c, nq_writer *writer)
{
    char part[4096];
    bool starts_line = true;
    rewind(c->sat.proof);
    for (bool is_drat = true; fgets(part, sizeof part, c->sat.proof);) {
        if ((starts_line && strcmp(part, "0\n") == 0) ||
            !nq_budget_check(c->run.budget, c->run.error))
            break;
        is_drat = starts_line ? *part != '%' : is_drat;
        starts_line = strchr(part, '\n') != NULL;
        nq_put(writer, is_drat ? part : "");
    }
    nq_put(writer, "0\n");
    return nq_ok(c->run.error) &&
           (!ferror(c->sat.proof) ||
            NQ_FAIL_ERRNO(c->run.error, errno, "read", "the proof's temporary file"));
}

static const struct {
    const char *name;
    bool (*put)(certification *c, nq_writer *writer);
} files[] = {
    {NQ_PROOF_FILE, put_proof}, {NQ_BOARDS_FILE, put_boards}, {NQ_FORMULA_FILE, put_formula}};

static bool prepare_file(certification *c, size_t file, const char *path, nq_target *target)
{
    nq_error *error = c->run.error;
    nq_writer writer = {0};
    bool ok = nq_target_open(target, path, error) &&
              nq_writer_init(&writer, target->file, path, NQ_UNCOMPRESSED, error) &&
              files[file].put(c, &writer) && nq_writer_flush(&writer, true, error);
    nq_writer_release(&writer);
    int code = ok ? nq_target_sync(target) : 0;
    return ok && (code == 0 || NQ_FAIL_ERRNO(error, code, "write", path)) &&
           nq_budget_check(c->run.budget, error);
}

/* No file gets its name until all are on the disk. */
static bool write_files(certification *c, const char *folder)
{
    nq_error *error = c->run.error;
    bool is_new = mkdir(folder, 0777) == 0;
    bool ok =
        (is_new || errno == EEXIST || NQ_FAIL_ERRNO(error, errno, "make the folder", folder)) &&
        check_folder(folder, error);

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

/* Tries now what would otherwise fail after all the work. */
static bool check_writable(const char *folder, nq_error *error)
{
    if (mkdir(folder, 0777) == 0)
        return rmdir(folder) == 0 || NQ_FAIL_ERRNO(error, errno, "use the folder", folder);
    if (errno != EEXIST)
        return NQ_FAIL_ERRNO(error, errno, "make the folder", folder);
    return access(folder, W_OK) == 0 || NQ_FAIL_ERRNO(error, errno, "write to the folder", folder);
}

static bool certify(certification *c, const char *folder)
{
    const nq_run *run = &c->run;
    nq_numbering numbering =
        run->instance->n <= LARGEST_BY_ROWS ? NQ_NUMBERING_ROWS : NQ_NUMBERING_COMPACT;
    if (!nq_settings_encoding(run->settings, run->instance, numbering, &c->sat.encoding,
                              run->error) ||
        !check_settings(run->settings, &c->sat.encoding, run->error) ||
        !check_folder(folder, run->error) || !check_writable(folder, run->error) ||
        !nq_sat_afford_squares(&c->sat, nq_least_live_squares(run->instance)) || !scout(run))
        return false;
    c->sat.proof = tmpfile();
    if (!c->sat.proof)
        return NQ_FAIL_ERRNO(run->error, errno, "make", "a temporary file for the proof");
    return nq_openings_init(&c->sat.openings, run->instance, run->error) && list_and_refute(c) &&
           write_files(c, folder);
}

nq_result *nq_write_certificate(const nq_instance *instance, const nq_settings *settings,
                                const char *folder, nq_budget *budget, nq_error *error)
{
    nq_result *result = nq_result_new(instance->n, "sat", error);
    certification c = {
        .run = {instance, settings, .budget = budget, .error = error},
        .sat = {.run = &c.run, .lock = PTHREAD_MUTEX_INITIALIZER},
        .session = {.sat = &c.sat},
        .boards = nq_collection_empty(instance->n, budget),
    };
    if (result && certify(&c, folder))
        nq_result_set_count(result, c.boards.count);

    nq_session_end(&c.session);
    if (c.sat.proof)
        fclose(c.sat.proof);
    nq_collection_release(&c.boards);
    nq_domain_release(&c.domain);
    nq_openings_release(&c.sat.openings);
    return nq_result_finish(result, error);
}
