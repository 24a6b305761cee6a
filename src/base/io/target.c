#include "base/io/target.h"

#include "base/alloc.h"
#include "base/os/system.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    MOST_NAMES_TRIED = 1000,
    TEMPORARY_NAME_SIZE = 48
};

static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static int follow_links(const char *path, char resolved[PATH_MAX])
{
    if (snprintf(resolved, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        ssize_t length = readlink(resolved, link, sizeof link);
        if (length <= 0)
            return 0;
        int kept = link[0] == '/' ? 0 : folder_length(resolved);
        if (kept + length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(resolved + kept, link, (size_t)length);
        resolved[kept + length] = '\0';
    }
    return ELOOP;
}

static int create_nameless(const nq_target *target)
{
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(target->path), target->path);
    return nq_open_nameless(folder, 0666);
}

/* Gives a free name to the nameless file, or with -1 to a new one. Returns its descriptor, or -1.
 * Not mkstemp, whose files ignore the user's umask. */
static int take_temporary_name(nq_target *target, int nameless)
{
    for (int attempt = 0; attempt < MOST_NAMES_TRIED; attempt++) {
        snprintf(target->temporary, strlen(target->path) + TEMPORARY_NAME_SIZE,
                 "%.*s.nqueens-%ld-%d.part", folder_length(target->path), target->path,
                 (long)getpid(), attempt);
        int fd = -1;
        if (nameless < 0)
            fd = open(target->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        else if (nq_name_file(nameless, target->temporary))
            fd = nameless;
        if (fd >= 0)
            return fd;
        if (errno != EEXIST)
            break;
    }
    target->temporary[0] = '\0';
    return -1;
}

static bool open_beside(nq_target *target, const char *path, const struct stat *older,
                        nq_error *error)
{
    char resolved[PATH_MAX];
    int code = follow_links(path, resolved);
    if (code == 0 && older && access(resolved, W_OK) != 0)
        code = errno;
    if (code != 0)
        return NQ_FAIL_ERRNO(error, code, "write", path);

    target->path = nq_copy_string(resolved, error);
    target->temporary = NQ_NEW(char, strlen(resolved) + TEMPORARY_NAME_SIZE, error);
    if (!target->path || !target->temporary)
        return false;

    int fd = create_nameless(target);
    if (fd < 0)
        fd = take_temporary_name(target, -1);
    if (fd < 0)
        return NQ_FAIL_ERRNO(error, errno, "write", path);
    if (older)
        fchmod(fd, older->st_mode & 0777);
    target->file = fdopen(fd, "w");
    if (target->file)
        return true;
    close(fd);
    return NQ_OUT_OF_MEMORY(error);
}

/* These name a stream that is already open, even when it leads to a regular file. */
static bool is_open_stream(const char *path)
{
    return strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0 ||
           strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

bool nq_target_open(nq_target *target, const char *path, nq_error *error)
{
    *target = (nq_target){0};
    if (*path == '\0')
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the output file's name is empty");

    struct stat older;
    bool exists = stat(path, &older) == 0;
    if (!exists && errno != ENOENT)
        return NQ_FAIL_ERRNO(error, errno, "write", path);
    if (exists && (!S_ISREG(older.st_mode) || is_open_stream(path))) {
        target->file = fopen(path, "ae");
        if (!target->file)
            return NQ_FAIL_ERRNO(error, errno, "write", path);
        return true;
    }
    if (open_beside(target, path, exists ? &older : NULL, error))
        return true;
    nq_target_release(target);
    return false;
}

int nq_target_sync(nq_target *target)
{
    assert(target->file);
    if (fflush(target->file) != 0)
        return errno;
    if (target->temporary && fsync(fileno(target->file)) != 0)
        return errno;
    return 0;
}

int nq_target_commit(nq_target *target)
{
    int code = nq_target_sync(target);
    bool is_nameless = target->temporary && !target->temporary[0];
    if (code == 0 && is_nameless && take_temporary_name(target, fileno(target->file)) < 0)
        code = errno;
    if (fclose(target->file) != 0 && code == 0)
        code = errno;
    target->file = NULL;
    if (code == 0 && target->temporary) {
        if (rename(target->temporary, target->path) != 0)
            return errno;
        target->temporary[0] = '\0';
    }
    return code;
}

void nq_target_abandon(const nq_target *target)
{
    if (target->temporary && target->temporary[0])
        unlink(target->temporary);
}

void nq_target_release(nq_target *target)
{
    if (target->file)
        fclose(target->file);
    nq_target_abandon(target);
    free(target->path);
    free(target->temporary);
    *target = (nq_target){0};
}

static bool are_same(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* Where a file is, or would be made: its folder, and its name there. */
typedef struct place {
    struct stat folder;
    char path[PATH_MAX];
    const char *name;
} place;

static bool find_place(place *found, const char *path)
{
    char folder[PATH_MAX + 1];
    if (follow_links(path, found->path) != 0)
        return false;
    int length = folder_length(found->path);
    found->name = found->path + length;
    snprintf(folder, sizeof folder, "%.*s.", length, found->path);
    return stat(folder, &found->folder) == 0;
}

bool nq_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    if (stat(path, &one) == 0 && stat(other, &two) == 0)
        return are_same(&one, &two);

    place first;
    place second;
    if (!find_place(&first, path) || !find_place(&second, other))
        return strcmp(path, other) == 0;
    return are_same(&first.folder, &second.folder) && strcmp(first.name, second.name) == 0;
}

bool nq_is_open_file(const char *path, int fd)
{
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(fd, &opened) == 0 && are_same(&named, &opened);
}
