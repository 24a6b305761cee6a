/* The type Context: the library's options, and the news that a call on one thread leaves for the
 * thread that waits for it. Its `lock` is never held while the interpreter's is being asked for. */
#include "core.h"

#include <time.h>

enum {
    /* In columns. The first board is handed over alone, and batches then double up to this. */
    LARGEST_BATCH = 1 << 14,
    NANOSECONDS = 1000000000
};

/* ---- On the library's threads ---- */

static void note_progress(void *user, const char *phase, uint64_t done, uint64_t total)
{
    core_context *c = user;
    pthread_mutex_lock(&c->lock);
    size_t length = strnlen(phase, sizeof c->phase - 1);
    memcpy(c->phase, phase, length);
    c->phase[length] = '\0';
    c->done = done;
    c->total = total;
    pthread_mutex_unlock(&c->lock);
}

static void note_warning(void *user, nq_log_level level, const char *text)
{
    core_context *c = user;
    if (level != NQ_LOG_WARNING)
        return;
    pthread_mutex_lock(&c->lock);
    size_t used = strlen(c->warnings);
    snprintf(c->warnings + used, sizeof c->warnings - used, "%s\n", text);
    pthread_mutex_unlock(&c->lock);
}

bool core_post_board(void *user, const nq_board *board)
{
    core_context *c = user;
    int n = nq_board_size(board);
    pthread_mutex_lock(&c->lock);
    c->lost_a_board |= !core_reserve(&c->boards, (size_t)n);
    for (int row = 0; row < n && !c->lost_a_board; row++)
        c->boards.items[c->boards.count++] = nq_board_column(board, row);
    while (c->boards.count >= c->batch && !c->is_interrupted) {
        c->has_news = true;
        pthread_cond_broadcast(&c->changed);
        pthread_cond_wait(&c->changed, &c->lock);
    }
    bool goes_on = !c->is_interrupted && !c->lost_a_board;
    pthread_mutex_unlock(&c->lock);
    return goes_on;
}

/* ---- Waiting for news ---- */

static PyObject *announce(core_context *c, bool *flag)
{
    pthread_mutex_lock(&c->lock);
    *flag = true;
    pthread_cond_broadcast(&c->changed);
    pthread_mutex_unlock(&c->lock);
    return Py_NewRef(Py_None);
}

static PyObject *wake(PyObject *self, PyObject *unused)
{
    core_context *c = (core_context *)self;
    (void)unused;
    return announce(c, &c->has_news);
}

static PyObject *interrupt(PyObject *self, PyObject *unused)
{
    core_context *c = (core_context *)self;
    (void)unused;
    nq_interrupt(c->library);
    return announce(c, &c->is_interrupted);
}

static void await_news(core_context *c, double seconds)
{
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    long long nanoseconds = end.tv_nsec + (long long)(seconds * NANOSECONDS);
    end.tv_sec += (time_t)(nanoseconds / NANOSECONDS);
    end.tv_nsec = (long)(nanoseconds % NANOSECONDS);

    pthread_mutex_lock(&c->lock);
    int code = 0;
    while (!c->has_news && code == 0)
        code = pthread_cond_timedwait(&c->changed, &c->lock, &end);
    c->has_news = false;
    pthread_mutex_unlock(&c->lock);
}

static PyObject *wait_for_news(PyObject *self, PyObject *arguments)
{
    double seconds = 0;
    if (!PyArg_ParseTuple(arguments, "d", &seconds))
        return NULL;
    WITHOUT_LOCK(await_news((core_context *)self, seconds));
    return Py_NewRef(Py_None);
}

/* As tuple.__new__(type, columns), which skips the checks of Board's own constructor. */
static PyObject *new_board(PyTypeObject *type, const int *columns, int n)
{
    newfunc new_tuple = __extension__(newfunc) PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    PyObject *tuple = core_columns(columns, n);
    PyObject *arguments = tuple ? PyTuple_Pack(1, tuple) : NULL;
    PyObject *board = arguments ? new_tuple(type, arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    Py_XDECREF(tuple);
    return board;
}

static PyObject *take_boards(PyObject *self, PyObject *arguments)
{
    core_context *c = (core_context *)self;
    PyTypeObject *type = NULL;
    int n = 0;
    if (!PyArg_ParseTuple(arguments, "O!i", &PyType_Type, &type, &n))
        return NULL;

    pthread_mutex_lock(&c->lock);
    core_ints taken = c->boards;
    bool is_whole = !c->lost_a_board;
    c->boards = (core_ints){0};
    if (taken.count >= c->batch && c->batch < LARGEST_BATCH)
        c->batch = 2 * taken.count < LARGEST_BATCH ? 2 * taken.count : LARGEST_BATCH;
    pthread_cond_broadcast(&c->changed);
    pthread_mutex_unlock(&c->lock);

    PyObject *boards = is_whole ? PyList_New(0) : PyErr_NoMemory();
    for (size_t start = 0; boards && start < taken.count; start += (size_t)n)
        if (!core_append(boards, new_board(type, taken.items + start, n)))
            Py_CLEAR(boards);
    free(taken.items);
    return boards;
}

static PyObject *progress(PyObject *self, PyObject *unused)
{
    core_context *c = (core_context *)self;
    char phase[CORE_PHASE_SIZE];
    (void)unused;
    pthread_mutex_lock(&c->lock);
    memcpy(phase, c->phase, sizeof phase);
    unsigned long long done = c->done;
    unsigned long long total = c->total;
    pthread_mutex_unlock(&c->lock);
    return Py_BuildValue("sKK", phase, done, total);
}

/* Forgets the last call, and gives its warnings. */
static PyObject *finish(PyObject *self, PyObject *unused)
{
    core_context *c = (core_context *)self;
    char warnings[CORE_WARNINGS_SIZE];
    (void)unused;
    pthread_mutex_lock(&c->lock);
    memcpy(warnings, c->warnings, strlen(c->warnings) + 1);
    c->warnings[0] = c->phase[0] = '\0';
    c->done = c->total = 0;
    c->batch = 1;
    pthread_mutex_unlock(&c->lock);
    return core_text(warnings);
}

/* ---- Options ---- */

static PyObject *set_option(PyObject *self, PyObject *arguments)
{
    core_context *c = (core_context *)self;
    const char *name = NULL;
    PyObject *value = NULL;
    if (!PyArg_ParseTuple(arguments, "sO", &name, &value))
        return NULL;
    const char *text = value == Py_None ? NULL : PyBytes_AsString(value);
    if (PyErr_Occurred() || !core_succeeded(c->library, nq_set_option(c->library, name, text)))
        return NULL;
    return Py_NewRef(Py_None);
}

static PyObject *choices(PyObject *self, PyObject *arguments)
{
    const nq_context *library = core_library(self);
    const char *name = NULL;
    PyObject *rows = PyArg_ParseTuple(arguments, "s", &name) ? PyList_New(0) : NULL;
    for (size_t i = 0; rows && nq_choice_name(library, name, i); i++)
        if (!core_append(rows, Py_BuildValue("sN", nq_choice_name(library, name, i),
                                             core_text(nq_choice_summary(library, name, i)))))
            Py_CLEAR(rows);
    return rows;
}

static PyObject *memory_limit(PyObject *self, PyObject *unused)
{
    (void)unused;
    return PyLong_FromUnsignedLongLong(nq_memory_limit(core_library(self)));
}

/* ---- The type ---- */

static void free_context(PyObject *self)
{
    core_context *c = (core_context *)self;
    PyTypeObject *type = Py_TYPE(self);
    nq_context_free(c->library);
    Py_XDECREF(c->functions);
    free(c->boards.items);
    pthread_cond_destroy(&c->changed);
    pthread_mutex_destroy(&c->lock);
    PyObject_Free(self);
    Py_DECREF(type);
}

static PyObject *new_context(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    (void)arguments, (void)keywords;
    core_context *c = (core_context *)PyType_GenericAlloc(type, 0);
    if (!c)
        return NULL;
    pthread_mutex_init(&c->lock, NULL);
    pthread_cond_init(&c->changed, NULL);
    c->batch = 1;
    c->library = nq_context_new();
    c->functions = PyList_New(0);
    if (!c->library || !c->functions) {
        Py_DECREF(&c->head);
        return PyErr_NoMemory();
    }
    nq_on_progress(c->library, note_progress, c);
    nq_on_log(c->library, note_warning, c);
    return &c->head;
}

static PyMethodDef methods[] = {
    {"set", set_option, METH_VARARGS, NULL},
    {"choices", choices, METH_VARARGS, NULL},
    {"memory_limit", memory_limit, METH_NOARGS, NULL},
    {"wait", wait_for_news, METH_VARARGS, NULL},
    {"wake", wake, METH_NOARGS, NULL},
    {"interrupt", interrupt, METH_NOARGS, NULL},
    {"progress", progress, METH_NOARGS, NULL},
    {"take_boards", take_boards, METH_VARARGS, NULL},
    {"finish", finish, METH_NOARGS, NULL},
    {"register", core_register, METH_VARARGS, NULL},
    {"read", core_read, METH_VARARGS, NULL},
    {"read_instances", core_read_instances, METH_VARARGS, NULL},
    {"read_boards", core_read_boards, METH_VARARGS, NULL},
    {"write", core_write, METH_VARARGS, NULL},
    {"solve", core_solve, METH_VARARGS, NULL},
    {"count", core_count, METH_VARARGS, NULL},
    {"enumerate", core_enumerate, METH_VARARGS, NULL},
    {"generate", core_generate, METH_VARARGS, NULL},
    {"explain", core_explain, METH_VARARGS, NULL},
    {"certify", core_certify, METH_VARARGS, NULL},
    {"verify", core_verify, METH_VARARGS, NULL},
    {"trace", core_trace, METH_VARARGS, NULL},
    {"encode", core_encode, METH_VARARGS, NULL},
    {"size", core_size, METH_VARARGS, NULL},
    {"literals", core_literals, METH_VARARGS, NULL},
    {"formula", core_formula, METH_VARARGS, NULL},
    {"read_formula", core_read_formula, METH_VARARGS, NULL},
    {"variable", core_variable, METH_VARARGS, NULL},
    {"decode", core_decode, METH_VARARGS, NULL},
    {"audit_formula", core_audit_formula, METH_VARARGS, NULL},
    {"audit_encoder", core_audit_encoder, METH_VARARGS, NULL},
    {"audit_encoding", core_audit_encoding, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

/* A slot holds a function as a pointer to void, which POSIX allows and ISO C does not. */
PyObject *core_make_context_type(void)
{
    static PyType_Slot slots[] = {{Py_tp_new, __extension__(void *) new_context},
                                  {Py_tp_dealloc, __extension__(void *) free_context},
                                  {Py_tp_methods, methods},
                                  {0, NULL}};
    static PyType_Spec spec = {.name = "nqueens._core.Context",
                               .basicsize = sizeof(core_context),
                               .flags = Py_TPFLAGS_DEFAULT,
                               .slots = slots};
    return PyType_FromSpec(&spec);
}
