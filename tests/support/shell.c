#include "support/shell.h"

#include "base/os/system.h"

#include <ctype.h>
#include <sys/wait.h>
#include <unistd.h>

/* BSD's wc pads its numbers. */
static const char frame[] = "set -o pipefail; solve_with() { \"$@\" || true; }; "
                            "wc() { command wc \"$@\" | sed 's/^ *//'; }; "
                            "folder=$(mktemp -d) && cd \"$folder\" || exit 99; "
                            "(eval \"$1\"); status=$?; rm -rf \"$folder\"; exit $status";

static void take(FILE *file, char *text, size_t size)
{
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

static const outcome *run(const char *command)
{
    static outcome result;
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_true(out && err);
    pid_t child = fork();
    if (child == 0) {
        const char *path = getenv("PATH");
        setenv("PATH", text_of("%s:%s", NQ_BUILD_DIR, path ? path : "/usr/bin:/bin"), 1);
        setenv("SOURCE", NQ_SOURCE_DIR, 1);
        setenv("DATA", NQ_DATA_DIR, 1);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        if (freopen("/dev/null", "r", stdin))
            execlp("bash", "bash", "-c", frame, "bash", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    take(out, result.out, sizeof result.out);
    take(err, result.err, sizeof result.err);
    return &result;
}

/* Programs and uses that POSIX does not have, or whose GNU form the tests lean on. */
static bool may_need_gnu(const char *command)
{
    static const char *const uses[] = {"sed ",      "timeout ",  "tac",         "truncate ",
                                       "stat ",     "head -c -", "head -n -",   "script -",
                                       "nm ",       "objdump ",  "ulimit -v",   "ulimit -d",
                                       "/dev/full", "/proc/",    "nqueens.bash"};
    for (size_t i = 0; i < NQ_LENGTH(uses); i++)
        for (const char *at = strstr(command, uses[i]); at; at = strstr(at + 1, uses[i]))
            if (at == command || (!isalnum((unsigned char)at[-1]) && at[-1] != '-'))
                return true;
    return false;
}

static bool is_gnu_system(void)
{
    static int status = -1;
    if (status < 0)
        status = run("sed --version | grep '(GNU sed)' && timeout --version && "
                     "[ -e /dev/full ]")
                     ->status;
    return status == 0;
}

const outcome *shell(const char *command)
{
    if (may_need_gnu(command) && !is_gnu_system())
        skip_for_lack_of("a system with the GNU tools");
    return run(command);
}

static void complain(const char *command, const outcome *o)
{
    fail_msg("\n$ %s\n%.600s\n[standard error] %s[exit status %d]", command, o->out, o->err,
             o->status);
}

void expect(const char *command, int status, const char *out, const char *err)
{
    const outcome *o = shell(command);
    if (o->status != status || (out && strcmp(o->out, out) != 0) || (err && !strstr(o->err, err)))
        complain(command, o);
}

void expect_error(const char *command, const char *message)
{
    const outcome *o = shell(command);
    const char *line_end = strchr(o->err, '\n');
    if (o->status != 2 || *o->out || !strstr(o->err, message) || !line_end || line_end[1])
        complain(command, o);
}

void need_program(const char *name)
{
    if (shell(text_of("command -v %s", name))->status != 0)
        skip_for_lack_of(text_of("%s, which is not installed", name));
}

void need_linux(void)
{
    if (nq_peak_bytes_of(getpid()) == 0)
        skip_for_lack_of("the build for Linux");
}

void need_list_of_processes(void)
{
    if (nq_peak_bytes_of(getpid()) == 0)
        need_program("ps");
}

void need_ipasir_library(void)
{
    if (access(NQ_IPASIR_LIBRARY, R_OK) != 0)
        skip_for_lack_of("libcadical-dev or c++, which is not installed");
}
