#include "lab/compare/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Says the first setting of `ours` or `theirs` that the other does not share. */
static void put_difference(nq_writer *text, const compare_settings *ours,
                           const compare_settings *theirs)
{
    const compare_settings *sides[] = {ours, theirs};
    for (size_t side = 0; side < NQ_LENGTH(sides); side++) {
        for (size_t i = 0; i < sides[side]->count && nq_writer_length(text) == 0; i++) {
            const char *name = sides[side]->items[i].name;
            const char *our_value = compare_value_of(ours, name);
            const char *value = compare_value_of(theirs, name);
            if (value == our_value ||
                (value && strcmp(name, "version") == 0 && compare_can_continue(value)))
                continue;
            if (value && our_value && nq_ends_with(name, COMPARE_OWN_CLAUSES))
                nq_put_format(text, "your encoding, before it was changed");
            else if (value && our_value && nq_ends_with(name, COMPARE_OWN_CODE))
                nq_put_format(text, "%.*s, before it was changed",
                              (int)(strlen(name) - strlen(COMPARE_OWN_CODE)), name);
            else
                nq_put_format(text, "%s %s", name, value ? value : "not set");
        }
    }
}

static size_t count_lacking(const compare_settings *some, const compare_settings *others)
{
    size_t lacking = 0;
    for (size_t i = 0; i < some->count; i++)
        if (compare_value_of(others, some->items[i].name) != some->items[i].value)
            lacking++;
    return lacking;
}

/* The planned configuration of the same engine that differs in the fewest options; or NULL. */
static const compare_configuration *most_alike(const compare_plan *plan,
                                               const compare_configuration *theirs)
{
    const compare_configuration *best = NULL;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < plan->setups.count; i++) {
        const compare_configuration *ours = &plan->results->configurations.items[i];
        size_t differences = count_lacking(&ours->options, &theirs->options) +
                             count_lacking(&theirs->options, &ours->options);
        if (ours->engine == theirs->engine && differences < fewest) {
            best = ours;
            fewest = differences;
        }
    }
    return best;
}

static void put_configuration(nq_writer *text, const compare_plan *plan,
                              const compare_configuration *theirs)
{
    const compare_configuration *ours = most_alike(plan, theirs);
    put_difference(text, &plan->results->configurations.items[0].conditions, &theirs->conditions);
    if (ours)
        put_difference(text, &ours->options, &theirs->options);
    if (nq_writer_length(text) > 0)
        return;
    if (!ours)
        nq_put_format(text, "engine %s", theirs->engine);
    else if (compare_program_of(theirs))
        nq_put_format(text, "the program '%s', before it was changed", theirs->engine);
    else if (theirs->solver_version && ours->solver_version)
        nq_put_format(text, "another version of the solver: %s, and here it is %s",
                      theirs->solver_version, ours->solver_version);
    else
        nq_put_format(text, "version %s", theirs->version);
}

static void put_stranger(nq_writer *text, const compare_plan *plan, const compare_run *run)
{
    const compare_results *results = plan->results;
    size_t planned = plan->setups.count;
    if (run->configuration < planned && run->instance < plan->subjects.count) {
        nq_put_format(text, "seed %" PRIu64, run->seed);
    } else if (run->configuration < planned) {
        const char *name = results->instances.items[run->instance].name;
        bool has_changed = false;
        for (size_t i = 0; i < plan->subjects.count; i++)
            has_changed |= strcmp(results->instances.items[i].name, name) == 0;
        nq_put_format(text, has_changed ? "'%s', before it was changed" : "another instance, '%s'",
                      name);
    } else {
        put_configuration(text, plan, &results->configurations.items[run->configuration]);
    }
}

static bool check_runs(const compare_journal *journal, const compare_plan *plan, nq_error *error)
{
    const compare_results *results = plan->results;
    for (size_t i = 0; i < results->runs.count && nq_ok(error); i++) {
        const compare_run *run = &results->runs.items[i];
        if (compare_plan_number(plan, run) < compare_plan_size(plan))
            continue;
        nq_writer stranger = {.error = error};
        put_stranger(&stranger, plan, run);
        nq_error_set(error, NQ_ERROR_USAGE,
                     "%s holds results from other settings (%.300s) and is left as it is; repeat "
                     "its command, or give -o another file",
                     journal->path, nq_writer_text(&stranger));
        nq_writer_release(&stranger);
    }
    return nq_ok(error);
}

/* Children do not inherit this kind of lock, so it ends with this process. Where the file system
 * has no locks, the comparison goes on without. */
static bool lock(const compare_journal *journal, nq_error *error)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(journal->fd, F_SETLK, &whole) == 0 || (errno != EACCES && errno != EAGAIN) ||
           NQ_FAIL(error, NQ_ERROR_IO, "another comparison is writing to %s", journal->path);
}

/* A line can be added only to a file that needs no filter to be read. An editor may have put a
 * byte-order mark or an empty line first. */
static bool check_plain(const compare_journal *journal, nq_error *error)
{
    char start[64] = "";
    ssize_t size = pread(journal->fd, start, sizeof start - 1, 0);
    const char *text = start + strspn(start, "\xef\xbb\xbf \t\r\n");
    return (size >= 0 && strlen(start) == (size_t)size && (*text == '{' || !*text)) ||
           NQ_FAIL(error, NQ_ERROR_USAGE,
                   "%s is not a plain results file and is left as it is; give -o another file",
                   journal->path);
}

bool compare_journal_open(compare_journal *journal, const char *path, const compare_plan *plan,
                          nq_error *error)
{
    *journal = (compare_journal){.fd = -1};
    if (!path)
        return true;
    struct stat file;
    journal->is_new = lstat(path, &file) != 0;
    bool is_stream = stat(path, &file) == 0 && !S_ISREG(file.st_mode);
    journal->fd =
        open(path, (is_stream ? O_WRONLY : O_RDWR | O_CREAT) | O_APPEND | O_CLOEXEC, 0666);
    if (journal->fd < 0)
        return NQ_FAIL_ERRNO(error, errno, "write", path);
    journal->path = path;
    if (is_stream)
        return true;
    if (!lock(journal, error) || !check_plain(journal, error))
        return false;
    nq_budget unlimited = {0};
    nq_reader reader;
    if (!nq_reader_from_fd(&reader, journal->fd, path, &unlimited, error))
        return false;
    compare_read(plan->results, &reader, &journal->ending);
    nq_reader_release(&reader);
    return nq_ok(error) && check_runs(journal, plan, error);
}

static bool write_all(const compare_journal *journal, const char *bytes, size_t size,
                      nq_error *error)
{
    while (size > 0) {
        ssize_t written = write(journal->fd, bytes, size);
        if (written < 0 && errno != EINTR)
            return NQ_FAIL_ERRNO(error, errno, "write", journal->path);
        bytes += NQ_MAX(written, 0);
        size -= (size_t)NQ_MAX(written, 0);
    }
    return true;
}

static bool mend(compare_journal *journal, nq_error *error)
{
    compare_ending ending = journal->ending;
    journal->ending = (compare_ending){0};
    if (ending.cut_off_bytes > 0 &&
        ftruncate(journal->fd, lseek(journal->fd, 0, SEEK_END) - (off_t)ending.cut_off_bytes) != 0)
        return NQ_FAIL_ERRNO(error, errno, "write", journal->path);
    return !ending.lacks_newline || write_all(journal, "\n", 1, error);
}

bool compare_journal_append(compare_journal *journal, const nq_writer *line, nq_error *error)
{
    return !journal->path || (mend(journal, error) && write_all(journal, nq_writer_text(line),
                                                                nq_writer_length(line), error));
}

bool compare_journal_close(compare_journal *journal, nq_error *error)
{
    if (journal->path && nq_ok(error))
        mend(journal, error);
    bool is_refused = error->status == NQ_ERROR_USAGE || error->status == NQ_ERROR_LIMIT;
    if (journal->path && journal->is_new && is_refused && lseek(journal->fd, 0, SEEK_END) == 0)
        unlink(journal->path);
    if (journal->path && close(journal->fd) != 0)
        nq_error_set_errno(error, errno, "write", journal->path);
    journal->path = NULL;
    return nq_ok(error);
}
