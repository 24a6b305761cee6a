#include "programs/cli/watchdog.h"

#include "base/os/system.h"
#include "programs/cli/progress.h"

#include <assert.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#define TICK_SECONDS 0.05 /* between two looks at the clock, and so the delay of a stop */
#define GRACE_SECONDS 0.4 /* for the library to stop by itself */
#define QUIET_SECONDS 0.7 /* before progress is shown, so that a short run shows none */
#define TICKS_PER_DRAWING 4

struct cli_watchdog {
    nq_context *context;
    double start, deadline;
    int unknown_status;
    bool is_quiet;
    pthread_t thread;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    bool has_started, is_stopped, is_claimed, timed_out;
    const nq_output *output;
    bool output_is_standard, output_is_terminal, has_written;
    int n;
    const char *usual_engine; /* NULL unless the result is JSON */
    cli_progress progress;
    bool shows_progress, has_drawn;
};

/* A signal handler can reach nothing but globals. */
static atomic_int caught_signal;
static nq_context *_Atomic signalled_context;

static void on_signal(int number)
{
    caught_signal = number;
    nq_context *context = signalled_context;
    if (context)
        nq_interrupt(context);
}

static void catch_signals(nq_context *context)
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP};
    assert(!signalled_context); /* One watchdog at a time. */
    signalled_context = context;
    for (size_t i = 0; i < NQ_LENGTH(fatal); i++) {
        struct sigaction action;
        sigaction(fatal[i], NULL, &action);
        if (fatal[i] == SIGHUP && action.sa_handler == SIG_IGN) /* as under nohup */
            continue;
        action = (struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART};
        sigaction(fatal[i], &action, NULL);
    }
}

static void die_if_signalled(void)
{
    if (!caught_signal)
        return;
    sigset_t caught; /* The watchdog's thread has it blocked. */
    sigemptyset(&caught);
    sigaddset(&caught, caught_signal);
    signal(caught_signal, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &caught, NULL);
    raise(caught_signal);
}

/* Avoids stdio, whose lock the main thread may hold, and drops what a full pipe would block. */
static void write_now(int fd, const char *text)
{
    struct pollfd room = {.fd = fd, .events = POLLOUT};
    if (poll(&room, 1, 0) > 0 && write(fd, text, strlen(text)) < 0)
        return;
}

static void erase_progress(cli_watchdog *w)
{
    if (w->has_drawn)
        write_now(STDERR_FILENO, "\r\033[K");
    w->has_drawn = false;
}

static void draw_progress(cli_watchdog *w)
{
    char line[80] = "\r";
    cli_progress_describe(&w->progress, w->start, line + 1, sizeof line - 1);
    write_now(STDERR_FILENO, line);
    write_now(STDERR_FILENO, "\033[K");
    w->has_drawn = true;
}

static void end_by_force(cli_watchdog *w)
{
    erase_progress(w);
    nq_output_abandon(w->output);
    if (w->output_is_standard && !w->has_written && w->usual_engine) {
        const char *engine = nq_running_engine(w->context);
        char line[256]; /* not by Jansson, as the main thread may hold the allocator's lock */
        snprintf(line, sizeof line,
                 "{\"schema\":1,\"n\":%d,\"engine\":\"%s\",\"verdict\":\"unknown\","
                 "\"cross_check\":\"skipped\"}\n",
                 w->n, engine ? engine : w->usual_engine);
        write_now(STDOUT_FILENO, line);
    }
    if (!w->is_quiet)
        write_now(STDERR_FILENO,
                  caught_signal ? "unknown: interrupted\n" : "unknown: time ran out\n");
    die_if_signalled();
    _exit(w->unknown_status);
}

static void *watch(void *argument)
{
    cli_watchdog *w = argument;
    double asked_at = 0;
    pthread_mutex_lock(&w->lock);
    w->has_started = true;
    pthread_cond_broadcast(&w->changed);
    for (unsigned tick = 0; !w->is_stopped; tick++) {
        double now = nq_now();
        bool is_late = w->deadline > 0 && now >= w->deadline && !w->is_claimed;
        if (is_late || caught_signal) {
            w->timed_out = is_late;
            if (asked_at == 0)
                asked_at = now;
            nq_interrupt(w->context);
            if (now >= asked_at + GRACE_SECONDS)
                end_by_force(w);
        }
        if (w->shows_progress && w->progress.phase && now >= w->start + QUIET_SECONDS &&
            tick % TICKS_PER_DRAWING == 0)
            draw_progress(w);
        nq_wait_at_most(&w->changed, &w->lock, TICK_SECONDS);
    }
    pthread_mutex_unlock(&w->lock);
    return NULL;
}

static void show_progress(void *watchdog, const char *phase, uint64_t done, uint64_t total)
{
    cli_watchdog *w = watchdog;
    pthread_mutex_lock(&w->lock);
    cli_progress_update(&w->progress, phase, done, total);
    pthread_mutex_unlock(&w->lock);
}

bool cli_start_watchdog(cli *c, int unknown_status)
{
    cli_watchdog *w = NQ_NEW(cli_watchdog, 1, &c->error);
    if (!w)
        return false;
    *w = (cli_watchdog){
        .context = c->context,
        .start = nq_now(),
        .unknown_status = unknown_status,
        .is_quiet = nq_flag_value(&c->flags, NQ_OPTION_QUIET) != NULL,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
    };
    if (c->context->settings.timeout > 0)
        w->deadline = w->start + c->context->settings.timeout;

    const char *terminal = getenv("TERM");
    w->shows_progress =
        !w->is_quiet && isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    if (w->shows_progress)
        nq_on_progress(c->context, show_progress, w);

    if (!nq_start_small_thread(&w->thread, watch, w)) {
        free(w);
        return NQ_OUT_OF_MEMORY(&c->error);
    }
    /* A thread that is starting may hold an allocator's lock, which a fork would copy locked. */
    pthread_mutex_lock(&w->lock);
    while (!w->has_started)
        pthread_cond_wait(&w->changed, &w->lock);
    pthread_mutex_unlock(&w->lock);

    catch_signals(c->context);
    c->watchdog = w;
    return true;
}

/* Runs a statement with the lock held, if there is a watchdog. */
#define WITH_LOCK(w, statement)                                                                    \
    do {                                                                                           \
        if (w) {                                                                                   \
            pthread_mutex_lock(&(w)->lock);                                                        \
            statement;                                                                             \
            pthread_mutex_unlock(&(w)->lock);                                                      \
        }                                                                                          \
    } while (0)

void cli_stop_watchdog(cli_watchdog *watchdog)
{
    if (!watchdog)
        return;
    WITH_LOCK(watchdog, watchdog->is_stopped = true);
    pthread_cond_signal(&watchdog->changed);
    pthread_join(watchdog->thread, NULL);
    signalled_context = NULL;
    free(watchdog);
    die_if_signalled();
}

void cli_watch_output(cli_watchdog *watchdog, const nq_output *output, bool is_standard)
{
    WITH_LOCK(watchdog, {
        watchdog->output = output;
        watchdog->output_is_standard = is_standard;
        watchdog->output_is_terminal = is_standard && isatty(STDOUT_FILENO);
    });
}

void cli_end_with_json(cli_watchdog *watchdog, int n, const char *engine)
{
    WITH_LOCK(watchdog, {
        watchdog->n = n;
        watchdog->usual_engine = engine;
    });
}

void cli_hide_progress(cli_watchdog *watchdog)
{
    WITH_LOCK(watchdog, {
        watchdog->shows_progress = false;
        erase_progress(watchdog);
    });
}

void cli_claim_ending(cli_watchdog *watchdog)
{
    WITH_LOCK(watchdog, watchdog->is_claimed = true);
    cli_hide_progress(watchdog);
}

void cli_before_output(cli_watchdog *watchdog)
{
    /* Only the writing thread changes these, so it may read them without the lock. */
    if (!watchdog || watchdog->has_written)
        return;
    WITH_LOCK(watchdog, watchdog->has_written = true);
    if (watchdog->output_is_terminal)
        cli_hide_progress(watchdog);
}

const char *cli_stop_reason(cli_watchdog *watchdog, nq_status status, const char *reason)
{
    bool timed_out = false;
    WITH_LOCK(watchdog, timed_out = watchdog->timed_out);
    return status == NQ_ERROR_INTERRUPTED && timed_out ? "time ran out" : reason;
}

bool cli_must_stop(cli_watchdog *watchdog)
{
    bool timed_out = false;
    WITH_LOCK(watchdog, timed_out = watchdog->timed_out);
    return timed_out || caught_signal;
}
