#include "base/io/temporary.h"

#include "base/alloc.h"
#include "base/names.h"
#include "base/os/system.h"
#include "base/random.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_NAMES_TRIED = 100
};

bool nq_fail_to_make_temporary(nq_error *error, int code, const char *folder)
{
    if (code == ENOMEM)
        return NQ_OUT_OF_MEMORY(error);
    return NQ_FAIL_BECAUSE(error, NQ_ERROR_IO, NQ_CAUSE_MACHINE,
                           "cannot make a temporary file in %s: %s", folder, strerror(code));
}

/* Not mkdtemp, since the guardian must know the name before the folder exists. */
static bool make_guarded_folder(nq_temporary *temporary, const char *parent, nq_error *error)
{
    nq_random random = {nq_hash_on((uint64_t)(nq_now() * 1e9), (uint64_t)getpid()) ^
                        (uintptr_t)temporary};
    int code = EEXIST;
    for (int i = 0; i < MOST_NAMES_TRIED && code == EEXIST; i++) {
        if (snprintf(temporary->path, PATH_MAX, "%s/nqueens-%016" PRIx64, parent,
                     nq_random_next(&random)) >= PATH_MAX - NAME_MAX)
            return nq_fail_to_make_temporary(error, ENAMETOOLONG, parent);
        if (!nq_guard_folder(&temporary->guardian, temporary->path, error))
            return false;
        if (mkdir(temporary->path, 0700) == 0)
            return true;
        code = errno;
        nq_guardian_dismiss(&temporary->guardian);
    }
    return nq_fail_to_make_temporary(error, code, parent);
}

/* In a folder of its own: once that is removed, a program that still runs cannot make it again. */
static int create_named(nq_temporary *temporary, const char *parent, const char *suffix,
                        nq_error *error)
{
    if (!temporary->has_name) {
        if (!make_guarded_folder(temporary, parent, error))
            return -1;
        nq_append(temporary->path, PATH_MAX, "/file%s", suffix);
        temporary->has_name = true;
    }
    int fd = open(temporary->path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        nq_fail_to_make_temporary(error, errno, parent);
    return fd;
}

static void remove_file(nq_temporary *temporary)
{
    nq_writer_release(&temporary->writer);
    if (temporary->file)
        fclose(temporary->file);
    temporary->file = NULL;
    if (temporary->has_name)
        unlink(temporary->path);
}

bool nq_temporary_create(nq_temporary *temporary, const char *suffix, nq_error *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    remove_file(temporary);
    int fd = -1;
    if (!suffix && !temporary->has_name) {
        snprintf(temporary->path, PATH_MAX, "a temporary file in %s", folder);
        fd = nq_open_nameless(folder, 0600);
    }
    if (fd < 0)
        fd = create_named(temporary, folder, suffix ? suffix : "", error);
    if (fd < 0)
        return false;
    temporary->file = fdopen(fd, "w+");
    if (!temporary->file) {
        close(fd);
        return NQ_OUT_OF_MEMORY(error);
    }
    return nq_writer_init(&temporary->writer, temporary->file, temporary->path, NQ_UNCOMPRESSED,
                          error);
}

bool nq_temporary_finish(nq_temporary *temporary, nq_error *error)
{
    if (!nq_writer_flush(&temporary->writer, true, error))
        return false;
    if (lseek(fileno(temporary->file), 0, SEEK_SET) != 0)
        return NQ_FAIL_ERRNO(error, errno, "read", temporary->path);
    return true;
}

void nq_temporary_release(nq_temporary *temporary)
{
    remove_file(temporary);
    if (temporary->has_name) {
        *strrchr(temporary->path, '/') = '\0';
        rmdir(temporary->path);
    }
    nq_guardian_dismiss(&temporary->guardian);
    temporary->has_name = false;
    *temporary->path = '\0';
}

bool nq_check_temporary_room(nq_error *error)
{
    nq_temporary probe = {0};
    if (nq_temporary_create(&probe, NULL, error)) {
        nq_put_char(&probe.writer, '\n');
        nq_temporary_finish(&probe, error);
    }
    nq_temporary_release(&probe);
    return nq_ok(error);
}
