/* What the machine offers this process, and what POSIX has no one way to do.
 *
 * This folder alone knows which system it runs on. system.c is for all. The build adds linux.c,
 * or else posix.c, where a function does the same more slowly or says that it cannot. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

/* ---- Time ---- */

/* Seconds on a clock that never jumps. */
double nq_now(void);

/* As pthread_cond_wait, but for no longer than this. */
void nq_wait_at_most(pthread_cond_t *condition, pthread_mutex_t *lock, double seconds);

/* Processor time that the calling thread has used. */
double nq_thread_seconds(void);

/* Processor time of the programs that this one has started and waited for. */
double nq_children_seconds(void);

/* ---- Processors and memory ---- */

/* The processor's model, or failing that its architecture. */
void nq_processor_name(char *name, size_t size);

/* Those that it may run on, or fewer if its control group has a quota. */
int nq_available_cores(void);

/* The least of the physical memory, the resource limits and the control group's limit. */
uint64_t nq_available_memory(void);

/* The same three as far as every system can tell, for linux.c and posix.c. */
void nq_architecture_name(char *name, size_t size);
int nq_machine_cores(void);
uint64_t nq_machine_memory(void);

typedef struct nq_limits {
    uint64_t cores, memory; /* UINT64_MAX for no limit; a part of a core counts as one */
} nq_limits;

/* `root` is where /proc and /sys are: "" but in tests. */
nq_limits nq_control_group_limits(const char *root);

/* What counts against RLIMIT_DATA at present; 0 where the system does not say. */
uint64_t nq_data_bytes(void);

/* The peak memory in a usage, whose unit differs from system to system. */
uint64_t nq_peak_bytes_in(const struct rusage *usage);

/* The peak memory so far of a process that lives; 0 where the system does not say. */
uint64_t nq_peak_bytes_of(pid_t pid);

/* Two hints, which a system may ignore. */
void nq_return_free_memory(void);
void nq_ask_for_huge_pages(void *memory, size_t size);

/* ---- Files. A failure leaves its cause in errno. ---- */

/* A pipe whose ends no program inherits. */
bool nq_open_pipe(int ends[2]);

/* A file on the folder's disk that vanishes when it is closed, unless it has been given a name;
 * or -1, as always where the system has none. */
int nq_open_nameless(const char *folder, mode_t mode);
bool nq_name_file(int nameless, const char *path);

/* Locks the file until every copy of this descriptor is closed, unless another has locked it. */
bool nq_try_lock(int fd);

/* ---- Processes ---- */

/* A thread with a small stack, which counts less against a memory limit, and with no signals. */
bool nq_start_small_thread(pthread_t *thread, void *(*run)(void *), void *argument);

/* Starts a program from the PATH, with all signals at their defaults, and returns an errno value.
 * `streams` become its standard input, output and error, with -1 for /dev/null. It joins the
 * process group, or with 0 leads a new one. */
int nq_spawn(pid_t *pid, char *const *words, char *const *environment, const int streams[3],
             pid_t group);

/* Held for writing while a descriptor is open that no program may inherit, but is not yet marked.
 */
extern pthread_rwlock_t nq_inheritance;

/* Waits for a child to end, and returns the status that waitpid would give. */
int nq_reap(pid_t child, struct rusage *usage);

/* In a forked child: asks for SIGTERM when the parent ends. */
void nq_end_with_parent(pid_t parent);

/* Asks to become the parent of any descendant whose own parent ends. False if it cannot. */
bool nq_adopt_orphans(void);

typedef struct nq_process_state {
    pid_t pid, parent, group;
    double cpu_seconds;
    bool is_waiting; /* for anything but a processor or a disk */
} nq_process_state;

/* Visits every process of the machine, as far as the system shows them. */
void nq_each_process(void (*visit)(void *user, nq_process_state process), void *user);

/* Whether its descriptor `fd` is the file or pipe that we have open as `ours`; false where the
 * system does not say. */
bool nq_process_shares(pid_t pid, int fd, int ours);
