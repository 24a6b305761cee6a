#include "solve/run/checkpoint.h"

#include "base/alloc.h"
#include "base/io/target.h"
#include "base/os/system.h"
#include "solve/run/tuning.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Some cluster file systems have no locks. There, a rival shows at the next save. */
static bool lock(int fd)
{
    return nq_try_lock(fd) || errno != EWOULDBLOCK;
}

static bool is_replaced(const nq_checkpoint *checkpoint)
{
    if (checkpoint->held >= 0 && nq_is_open_file(checkpoint->path, checkpoint->held))
        return false;
    return access(checkpoint->path, F_OK) == 0;
}

static bool fail_in_use(const char *path, nq_error *error)
{
    return NQ_FAIL(error, NQ_ERROR_IO,
                   "the checkpoint %s is in use by another count; end that, or name another file",
                   path);
}

static bool put_in_place(const nq_checkpoint *checkpoint, const nq_ledger *ledger,
                         nq_target *target, nq_error *error)
{
    nq_checkpoint_write(target->file, &checkpoint->identity, ledger);
    int code = ferror(target->file) ? errno : nq_target_sync(target);
    if (code == 0 && is_replaced(checkpoint))
        return fail_in_use(checkpoint->path, error);
    code = code ? code : nq_target_commit(target);
    return code == 0 || NQ_FAIL_ERRNO(error, code, "write", checkpoint->path);
}

static bool replace(nq_checkpoint *checkpoint, const nq_ledger *ledger, nq_error *error)
{
    nq_target target;
    if (!nq_target_open(&target, checkpoint->path, error))
        return false;
    /* A second descriptor keeps the lock when the target's is closed. */
    int held = fcntl(fileno(target.file), F_DUPFD_CLOEXEC, 0);
    bool ok = held >= 0 || NQ_FAIL_ERRNO(error, errno, "write", checkpoint->path);
    if (ok) {
        lock(held);
        ok = put_in_place(checkpoint, ledger, &target, error);
    }
    nq_target_release(&target);

    int let_go = ok ? checkpoint->held : held;
    if (let_go >= 0)
        close(let_go);
    if (!ok)
        return false;
    checkpoint->held = held;
    checkpoint->saved_jobs = ledger->done;
    return true;
}

bool nq_checkpoint_save(nq_checkpoint *checkpoint, const nq_ledger *ledger, nq_error *error)
{
    return !checkpoint->path || ledger->done == checkpoint->saved_jobs ||
           replace(checkpoint, ledger, error);
}

void nq_checkpoint_save_if_due(nq_checkpoint *checkpoint, const nq_ledger *ledger,
                               const nq_budget *budget)
{
    double start = checkpoint->path ? nq_now() : 0;
    if (!checkpoint->path || start < checkpoint->next_save)
        return;
    nq_error error = {0};
    if (!nq_checkpoint_save(checkpoint, ledger, &error) && !checkpoint->is_failing)
        nq_budget_log(budget, NQ_LOG_WARNING, "%s; the count goes on, and tries again",
                      error.message);
    checkpoint->is_failing = !nq_ok(&error);
    checkpoint->next_save =
        start + NQ_MAX((double)SECONDS_BETWEEN_SAVES, WORK_PER_SAVING_TIME * (nq_now() - start));
}

static bool require_same(const nq_checkpoint *checkpoint, const nq_count_identity *stored,
                         const nq_ledger *ledger, uint64_t jobs, nq_error *error)
{
    const nq_count_identity *own = &checkpoint->identity;
    bool has_other_code = ledger->done > 0 && !stored->lacks_code && stored->code != own->code;
    const char *code = "solver, library, encoding, encoder or preprocessor of your own";
    char difference[120] = "";
    if (stored->n != own->n)
        snprintf(difference, sizeof difference, "of N=%" PRIu64, stored->n);
    else if (stored->instance != own->instance)
        snprintf(difference, sizeof difference, "with other givens or rules");
    else if (strcmp(stored->engine, own->engine) != 0)
        snprintf(difference, sizeof difference, "by --engine %s", stored->engine);
    else if (has_other_code && stored->code == 0)
        snprintf(difference, sizeof difference, "with no %s", code);
    else if (has_other_code)
        snprintf(difference, sizeof difference, "with %s %s",
                 own->code ? "another or since changed" : "a", code);
    else if (stored->plan != own->plan || ledger->jobs != jobs)
        snprintf(difference, sizeof difference, "with other symmetry or splitting options");
    else
        return true;
    return NQ_FAIL(error, NQ_ERROR_INPUT,
                   "the checkpoint %s is from another count, %s; repeat that command, or name "
                   "another file",
                   checkpoint->path, difference);
}

static bool read_file(int fd, const char *path, nq_count_identity *identity, nq_ledger *ledger,
                      nq_error *error)
{
    nq_budget unlimited = {0};
    nq_reader reader;
    bool ok = nq_reader_from_fd(&reader, fd, path, &unlimited, error) &&
              nq_checkpoint_read(&reader, identity, ledger);
    nq_reader_release(&reader);
    return ok;
}

static bool resume(nq_checkpoint *checkpoint, nq_ledger *ledger, nq_error *error)
{
    const char *path = checkpoint->path;
    /* NFS locks only a file that is open for writing. */
    checkpoint->held = open(path, O_RDWR | O_CLOEXEC);
    if (checkpoint->held < 0)
        return NQ_FAIL_ERRNO(error, errno, "open", path);
    if (!lock(checkpoint->held) || is_replaced(checkpoint))
        return fail_in_use(path, error);

    uint64_t jobs = ledger->jobs;
    nq_count_identity stored = {0};
    nq_ledger_release(ledger);
    bool ok = read_file(checkpoint->held, path, &stored, ledger, error) &&
              require_same(checkpoint, &stored, ledger, jobs, error);
    checkpoint->lacked_code = stored.lacks_code;
    checkpoint->saved_jobs = ledger->done;
    return ok;
}

bool nq_checkpoint_open(nq_checkpoint *checkpoint, const char *path,
                        const nq_count_identity *identity, nq_ledger *ledger, nq_error *error)
{
    *checkpoint = (nq_checkpoint){.path = path, .identity = *identity, .held = -1};
    struct stat status;
    if (!path)
        return true;
    if (stat(path, &status) != 0)
        return replace(checkpoint, ledger, error);
    if (!S_ISREG(status.st_mode))
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the checkpoint %s must be a regular file", path);
    return resume(checkpoint, ledger, error);
}

void nq_checkpoint_close(nq_checkpoint *checkpoint)
{
    if (checkpoint->path && checkpoint->held >= 0)
        close(checkpoint->held);
    *checkpoint = (nq_checkpoint){0};
}

bool nq_checkpoint_remove(const char *path)
{
    char *file = realpath(path, NULL); /* A link stays, for the next count to write through. */
    bool is_removed = file && unlink(file) == 0;
    free(file);
    return is_removed;
}

bool nq_checkpoint_peek(const char *path, nq_count_identity *identity)
{
    struct stat status;
    int fd =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return false;
    nq_error ignored = {0};
    nq_ledger ledger = {0};
    bool ok = read_file(fd, path, identity, &ledger, &ignored);
    nq_ledger_release(&ledger);
    close(fd);
    return ok;
}
