#include "solve/strategy/agenda.h"

#include "base/pool.h"

#include <pthread.h>

/* How far threads may work ahead of the front, which bounds the results that wait. */
enum {
    TASKS_AHEAD_PER_THREAD = 64
};

typedef struct crew {
    const nq_agenda *agenda;
    size_t reach;

    pthread_mutex_t lock; /* guards all below, and the tasks' links and flags */
    pthread_cond_t changed;
    nq_agenda_task *front;
    bool has_failed;
} crew;

/* Waits for a task. NULL if there will be none. */
static nq_agenda_task *take_task(crew *c)
{
    while (c->front && !c->has_failed) {
        nq_agenda_task *task = c->front;
        for (size_t passed = 0; task && task->is_taken && passed < c->reach; passed++)
            task = task->next;
        if (task && !task->is_taken) {
            task->is_taken = true;
            return task;
        }
        pthread_cond_wait(&c->changed, &c->lock);
    }
    return NULL;
}

static void insert_after(nq_agenda_task *task, nq_agenda_task *list)
{
    nq_agenda_task **end = &list;
    while (*end)
        end = &(*end)->next;
    *end = task->next;
    task->next = list;
}

static void drop_front(crew *c)
{
    nq_agenda_task *task = c->front;
    c->front = task->next;
    c->agenda->release(c->agenda->user, task);
}

static bool commit_front(crew *c, nq_error *error)
{
    for (; c->front && c->front->is_done && !c->has_failed; drop_front(c))
        if (!c->agenda->commit(c->agenda->user, c->front, error))
            return false;
    return true;
}

static bool work(void *user, nq_pool *pool, size_t job, int worker, nq_error *error)
{
    (void)pool, (void)job;
    crew *c = user;
    bool ok = true;
    pthread_mutex_lock(&c->lock);
    for (nq_agenda_task *task = NULL; (task = take_task(c));) {
        nq_agenda_task *rest = NULL;
        pthread_mutex_unlock(&c->lock);
        ok = c->agenda->run(c->agenda->user, task, worker, &rest, error);
        pthread_mutex_lock(&c->lock);

        insert_after(task, rest);
        task->is_done = ok;
        ok = ok && commit_front(c, error);
        c->has_failed |= !ok;
        pthread_cond_broadcast(&c->changed);
    }
    pthread_mutex_unlock(&c->lock);
    return ok;
}

bool nq_agenda_run(const nq_agenda *agenda, nq_agenda_task *first, int threads, nq_budget *budget,
                   nq_error *error)
{
    crew c = {
        .agenda = agenda,
        .reach = (size_t)threads * TASKS_AHEAD_PER_THREAD,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .front = first,
    };
    nq_jobs workers = {.count = (size_t)threads, .user = &c, .run = work};
    bool ok =
        threads == 1 ? work(&c, NULL, 0, 0, error) : nq_pool_run(&workers, threads, budget, error);
    while (c.front)
        drop_front(&c);
    pthread_cond_destroy(&c.changed);
    pthread_mutex_destroy(&c.lock);
    return ok;
}
