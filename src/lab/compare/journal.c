#include "lab/compare/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Counts the settings that the two do not share, and sets *first to the name of the first. */
static size_t count_differences(const compare_settings *ours, const compare_settings *theirs,
                                const char **first)
{
    size_t count = 0;
    for (size_t i = 0; i < ours->count + theirs->count; i++) {
        const char *name =
            i < ours->count ? ours->items[i].name : theirs->items[i - ours->count].name;
        const char *value = compare_value_of(theirs, name);
        bool is_earlier_release =
            value && strcmp(name, "version") == 0 && compare_can_continue(value);
        if (value != compare_value_of(ours, name) && !is_earlier_release && count++ == 0)
            *first = name;
    }
    return count;
}

/* Says how a stored configuration differs from the planned one that is most like it. */
static void put_configuration(nq_writer *text, const compare_plan *plan,
                              const compare_configuration *theirs)
{
    const compare_configuration *planned = plan->results->configurations.items;
    const char *name = NULL;
    if (count_differences(&planned->conditions, &theirs->conditions, &name) > 0) {
        nq_put_format(text, "%s %s", name, compare_value_of(&theirs->conditions, name));
        return;
    }
    const compare_configuration *ours = NULL;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < plan->setups.count; i++) {
        const char *first = NULL;
        size_t differences = count_differences(&planned[i].options, &theirs->options, &first);
        if (planned[i].engine == theirs->engine && differences < fewest) {
            ours = &planned[i];
            fewest = differences;
            name = first;
        }
    }
    const char *value = name ? compare_value_of(&theirs->options, name) : NULL;
    if (!ours)
        nq_put_format(text, "engine %s", theirs->engine);
    else if (value && nq_ends_with(name, COMPARE_OWN_CLAUSES))
        nq_put_format(text, "your encoding, before it was changed: %.*s",
                      (int)(strrchr(name, ':') - strchr(name, ':') - 1), strchr(name, ':') + 1);
    else if (value && nq_ends_with(name, COMPARE_OWN_CODE))
        nq_put_format(text, "%.*s, before it was changed", (int)(strrchr(name, ':') - name), name);
    else if (name)
        nq_put_format(text, "%s %s", name, value ? value : "not set");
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
    compare_ending ending;
    compare_read(plan->results, &reader, &ending);
    nq_reader_release(&reader);
    if (!nq_ok(error) || !check_runs(journal, plan, error))
        return false;
    if (ending.cut_off_bytes > 0 &&
        ftruncate(journal->fd, lseek(journal->fd, 0, SEEK_END) - (off_t)ending.cut_off_bytes) != 0)
        return NQ_FAIL_ERRNO(error, errno, "write", path);
    return !ending.lacks_newline || write_all(journal, "\n", 1, error);
}

bool compare_journal_append(const compare_journal *journal, const nq_writer *line, nq_error *error)
{
    return !journal->path ||
           write_all(journal, nq_writer_text(line), nq_writer_length(line), error);
}

bool compare_journal_close(compare_journal *journal, nq_error *error)
{
    bool is_refused = error->status == NQ_ERROR_USAGE || error->status == NQ_ERROR_LIMIT;
    if (journal->path && journal->is_new && is_refused && lseek(journal->fd, 0, SEEK_END) == 0)
        unlink(journal->path);
    if (journal->path && close(journal->fd) != 0)
        nq_error_set_errno(error, errno, "write", journal->path);
    journal->path = NULL;
    return nq_ok(error);
}
