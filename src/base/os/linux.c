/* system.h for Linux. posix.c has the same functions for every other system. */
#include "base/alloc.h"
#include "base/number.h"
#include "base/os/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PATH_SIZE = 64,
    TEXT_SIZE = 4096 /* All that we read from a file in /proc is near its start. */
};

/* "" if it cannot be read. Not through stdio, which would give a watching thread a heap. */
static char *read_start(const char *path, char text[TEXT_SIZE])
{
    ssize_t size = 0;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        size = read(fd, text, TEXT_SIZE - 1);
        close(fd);
    }
    text[NQ_MAX(size, 0)] = '\0';
    return text;
}

static char *read_about(pid_t pid, const char *file, char text[TEXT_SIZE])
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)pid, file);
    return read_start(path, text);
}

/* ---- Processors and memory ---- */

/* Every run asks, and reading the control group takes longer than a small one. */
static nq_limits of_control_group;
static pthread_once_t is_read = PTHREAD_ONCE_INIT;

static void read_control_group(void)
{
    of_control_group = nq_control_group_limits("");
}

int nq_available_cores(void)
{
    pthread_once(&is_read, read_control_group);
    cpu_set_t allowed;
    bool has_mask = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    int cores = has_mask ? CPU_COUNT(&allowed) : nq_machine_cores();
    return (int)NQ_MIN((uint64_t)cores, of_control_group.cores);
}

uint64_t nq_available_memory(void)
{
    pthread_once(&is_read, read_control_group);
    uint64_t machine = nq_machine_memory();
    return NQ_MIN(machine, of_control_group.memory);
}

void nq_processor_name(char *name, size_t size)
{
    static const char label[] = "\nmodel name";
    char text[TEXT_SIZE];
    const char *model = strstr(read_start("/proc/cpuinfo", text), label);
    if (!model) {
        nq_architecture_name(name, size);
        return;
    }
    model += strlen(label);
    model += strspn(model, " \t:");
    snprintf(name, size, "%.*s", (int)strcspn(model, "\n"), model);
}

static uint64_t bytes_in_status(pid_t pid, const char *label)
{
    char text[TEXT_SIZE];
    const char *line = strstr(read_about(pid, "status", text), label);
    return line ? 1024 * (uint64_t)strtoull(line + strlen(label), NULL, 10) : 0;
}

uint64_t nq_data_bytes(void)
{
    return bytes_in_status(getpid(), "\nVmData:");
}

uint64_t nq_peak_bytes_of(pid_t pid)
{
    return bytes_in_status(pid, "\nVmHWM:");
}

void nq_return_free_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void nq_ask_for_huge_pages(void *memory, size_t size)
{
    const size_t page = 2 << 20;
    size_t skipped = (page - (uintptr_t)memory % page) % page;
    if (size >= skipped + page)
        madvise((char *)memory + skipped, (size - skipped) / page * page, MADV_HUGEPAGE);
}

/* ---- Files ---- */

bool nq_open_pipe(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0;
}

static const char *path_of_descriptor(pid_t pid, int fd, char path[PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "/proc/%ld/fd/%d", (long)pid, fd);
    return path;
}

static const char *path_of_ours(int fd, char path[PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "/proc/self/fd/%d", fd);
    return path;
}

int nq_open_nameless(const char *folder, mode_t mode)
{
    char path[PATH_SIZE];
    int fd = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
    if (fd >= 0 && access(path_of_ours(fd, path), F_OK) != 0) { /* It could never be named. */
        close(fd);
        return -1;
    }
    return fd;
}

bool nq_name_file(int nameless, const char *path)
{
    char own[PATH_SIZE];
    return linkat(AT_FDCWD, path_of_ours(nameless, own), AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

/* ---- Processes ---- */

void nq_end_with_parent(pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent)
        raise(SIGTERM);
}

bool nq_adopt_orphans(void)
{
    return prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

/* The line is "PID (NAME) STATE" and then numbers; see proc(5). */
static bool read_state(pid_t pid, nq_process_state *process)
{
    enum {
        PARENT = 0,
        GROUP = 1,
        FIRST_TIME = 10, /* in user and system mode, its own and its reaped children's */
        TIMES = 4
    };
    char text[TEXT_SIZE];
    char *at = strrchr(read_about(pid, "stat", text), ')');
    if (!at || strlen(at) < strlen(") S"))
        return false;
    char state = at[strlen(") ")];
    at += strlen(") S");
    long long numbers[FIRST_TIME + TIMES];
    for (size_t i = 0; i < NQ_LENGTH(numbers); i++)
        numbers[i] = strtoll(at, &at, 10);

    *process = (nq_process_state){.pid = pid,
                                  .parent = (pid_t)numbers[PARENT],
                                  .group = (pid_t)numbers[GROUP],
                                  .is_waiting = state != 'R' && state != 'D'};
    for (size_t i = FIRST_TIME; i < NQ_LENGTH(numbers); i++)
        process->cpu_seconds += (double)numbers[i] / (double)sysconf(_SC_CLK_TCK);
    return true;
}

void nq_each_process(void (*visit)(void *user, nq_process_state process), void *user)
{
    DIR *folder = opendir("/proc");
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        uint64_t pid = 0;
        nq_process_state process;
        if (nq_parse_unsigned(entry->d_name, &pid) && read_state((pid_t)pid, &process))
            visit(user, process);
    }
    closedir(folder);
}

bool nq_process_shares(pid_t pid, int fd, int ours)
{
    /* The links' texts are compared, since asking about a stranger's file could block. */
    char path[PATH_SIZE];
    char our_text[TEXT_SIZE];
    char their_text[TEXT_SIZE];
    ssize_t size = readlink(path_of_descriptor(pid, fd, path), their_text, TEXT_SIZE);
    if (size <= 0 || readlink(path_of_ours(ours, path), our_text, TEXT_SIZE) != size ||
        memcmp(our_text, their_text, (size_t)size) != 0)
        return false;
    struct stat our_file;
    struct stat their_file;
    if (fstat(ours, &our_file) != 0 || stat(path_of_descriptor(pid, fd, path), &their_file) != 0)
        return false;
    return our_file.st_dev == their_file.st_dev && our_file.st_ino == their_file.st_ino;
}
