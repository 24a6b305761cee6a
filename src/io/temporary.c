#include "io/temporary.h"

#include "base/alloc.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool nq_temporary_create(nq_temporary *temporary, const char *suffix, nq_error *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    *temporary = (nq_temporary){0};
    snprintf(temporary->path, PATH_MAX, "%s/nqueens-XXXXXX%s", folder, suffix);
    int fd = mkostemps(temporary->path, (int)strlen(suffix), O_CLOEXEC);
    if (fd < 0) {
        *temporary->path = '\0';
        return NQ_FAIL_ERRNO(error, errno, "make a temporary file in", folder);
    }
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
    return nq_writer_flush(&temporary->writer, true, error) &&
           (lseek(fileno(temporary->file), 0, SEEK_SET) == 0 ||
            NQ_FAIL_ERRNO(error, errno, "read", temporary->path));
}

void nq_temporary_release(nq_temporary *temporary)
{
    nq_writer_release(&temporary->writer);
    if (temporary->file)
        fclose(temporary->file);
    if (*temporary->path)
        unlink(temporary->path);
    temporary->file = NULL;
    *temporary->path = '\0';
}
