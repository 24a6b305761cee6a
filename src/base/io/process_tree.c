#include "base/io/process_tree.h"

#include "base/alloc.h"
#include "base/os/system.h"

#include <signal.h>
#include <unistd.h>

/* The machine's processes. The first `members` are the tree. */
typedef struct census {
    NQ_VECTOR(nq_process_state) all;
    size_t members;
    nq_error error; /* If memory runs out, we know only a part. */
} census;

static void count_in(void *user, nq_process_state process)
{
    census *c = user;
    if (process.pid > 1 && process.pid != getpid())
        (void)NQ_PUSH(&c->all, process, &c->error);
}

static void admit(census *c, size_t index)
{
    nq_process_state member = c->all.items[index];
    c->all.items[index] = c->all.items[c->members];
    c->all.items[c->members++] = member;
}

static bool is_founder(nq_process_tree tree, pid_t pid)
{
    return pid == tree.child || pid == tree.guardian ||
           nq_process_shares(pid, STDOUT_FILENO, tree.output) ||
           nq_process_shares(pid, STDERR_FILENO, tree.complaints);
}

static void take_census(census *c, nq_process_tree tree)
{
    nq_each_process(count_in, c);
    const nq_process_state *all = c->all.items;
    for (size_t i = 0; i < c->all.count; i++)
        if (is_founder(tree, all[i].pid))
            admit(c, i);
    for (size_t member = 0; member < c->members; member++)
        for (size_t i = c->members; i < c->all.count; i++)
            if (all[i].parent == all[member].pid || all[i].group == all[member].pid)
                admit(c, i);
}

nq_activity nq_process_tree_activity(nq_process_tree tree)
{
    census c = {0};
    take_census(&c, tree);
    nq_activity activity = {.is_waiting = true};
    for (size_t i = 0; i < c.members; i++) {
        activity.cpu_seconds += c.all.items[i].cpu_seconds;
        activity.is_waiting &= c.all.items[i].is_waiting;
    }
    free(c.all.items);
    return activity;
}

void nq_process_tree_kill(nq_process_tree tree)
{
    census c = {0};
    take_census(&c, tree);
    for (size_t i = 0; i < c.members; i++) {
        pid_t pid = c.all.items[i].pid;
        kill(-pid, SIGKILL); /* with any child that it has had since the census */
        kill(pid, SIGKILL);
    }
    free(c.all.items);
}
