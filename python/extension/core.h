/* nqueens._core: the public functions of libnqueens, for the package's modules alone.
 * _core.pyi describes what Python sees. Only the limited API is used, so one build serves every
 * Python from 3.10 on. That rules out "#" in a format, and Py_RETURN_NONE: with newer headers, they
 * break an older Python. A function that fails returns NULL or false, with an exception set. */
#pragma once

#include <Python.h>

#include <nqueens/nqueens.h>

#include <pthread.h>

/* Other Python threads run during the statement, which must touch no Python object. */
#define WITHOUT_LOCK(statement)                                                                    \
    do {                                                                                           \
        PyThreadState *saved_state = PyEval_SaveThread();                                          \
        statement;                                                                                 \
        PyEval_RestoreThread(saved_state);                                                         \
    } while (0)

/* ---- module.c: errors ---- */

extern PyObject *core_bad_type, *core_bad_value;

void core_raise(nq_status status, const char *message);

/* Raises the library's last error, unless the status is NQ_OK or an exception is set already. */
bool core_succeeded(const nq_context *library, nq_status status);

/* ---- values.c: numbers, text and boards ---- */

typedef struct core_ints {
    int *items;
    size_t count, capacity;
} core_ints;

/* Room for so many more. It needs no lock, and so sets no exception. */
bool core_reserve(core_ints *ints, size_t more);

/* `what` names the value in a message. */
bool core_take_int(PyObject *value, const char *what, int *number);
PyObject *core_iterate(PyObject *value, const char *what, const char *wanted);

/* Appends the item and gives up the reference to it. The item may be NULL, after a failure. */
bool core_append(PyObject *list, PyObject *item);

/* None for NULL. */
PyObject *core_text(const char *text);
PyObject *core_board(const nq_board *board);

PyObject *core_columns(const int *columns, int n);
bool core_take_board(nq_context *library, PyObject *value, nq_board **board);

/* ---- instances.c ---- */

/* The capsule owns the instance, which never changes from then on. */
PyObject *core_wrap_instance(nq_instance *instance);
PyObject *core_instance_fields(const nq_instance *instance);
bool core_is_instance(PyObject *value);

/* For "O&". The second takes None for NULL. */
int core_as_instance(PyObject *capsule, void *instance);
int core_as_instance_or_null(PyObject *capsule, void *instance);

extern PyMethodDef core_instance_functions[];

/* ---- clauses.c ---- */

/* The literals of packed clauses, which live as long as the bytes object does. */
typedef struct core_packed {
    const nq_lit *literals;
    size_t count;
} core_packed;

/* For "O&". */
int core_as_packed(PyObject *bytes, void *packed);
PyObject *core_bytes_of(const core_ints *literals);

extern PyMethodDef core_clause_functions[];

/* ---- context.c ---- */

enum {
    CORE_PHASE_SIZE = 64,
    CORE_WARNINGS_SIZE = 2048
};

typedef struct core_context {
    PyObject head;
    nq_context *library;
    PyObject *functions; /* keeps alive what is registered */

    /* What a running call leaves for the thread that waits for it. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool has_news, is_interrupted;
    core_ints boards; /* their columns, one after another */
    size_t batch;     /* the search waits while `boards` has so many */
    bool lost_a_board;
    char phase[CORE_PHASE_SIZE];
    uint64_t done, total;
    char warnings[CORE_WARNINGS_SIZE]; /* a line each */
} core_context;

PyObject *core_make_context_type(void);

/* An nq_board_fn whose user is the context. */
bool core_post_board(void *user, const nq_board *board);

/* For small calls that keep the interpreter's lock, and need no option. */
extern nq_context *core_shared_library;

/* ---- streams.c ---- */

/* A file, or with `content` its name. */
typedef struct core_source {
    const char *name;
    PyObject *content; /* bytes, or None */
} core_source;

/* A file, or with no path a text in memory. */
typedef struct core_target {
    const char *path;
    nq_output *output;
    FILE *stream;
    char *text;
    size_t size;
} core_target;

/* For "O&". */
int core_as_source(PyObject *pair, void *source);
int core_as_target(PyObject *path, void *target);

bool core_open_source(nq_context *library, const core_source *source, nq_input **input);
bool core_open_target(nq_context *library, core_target *target);

/* Commits the output if `status` is NQ_OK. Gives its text, which is "" for a file. */
PyObject *core_close_target(nq_context *library, core_target *target, nq_status status);

/* Boards that a callback collects, each with the instance that `input` states for it, or None. */
typedef struct core_collector {
    PyObject *list;
    nq_input *input;
} core_collector;

bool core_collect_board(void *user, const nq_board *board);

/* ---- The methods of a context, by their files ---- */

typedef PyObject *core_method(PyObject *self, PyObject *arguments);

static inline nq_context *core_library(PyObject *self)
{
    return ((core_context *)self)->library;
}

/* streams.c */
core_method core_read;
core_method core_read_instances;
core_method core_read_boards;
core_method core_write;

/* searches.c */
PyObject *core_result(const nq_context *library, nq_status status, nq_result *result);
core_method core_solve;
core_method core_count;
core_method core_enumerate;
core_method core_generate;
core_method core_explain;
core_method core_certify;
core_method core_verify;
core_method core_trace;

/* formulas.c */
core_method core_encode;
core_method core_size;
core_method core_literals;
core_method core_formula;
core_method core_read_formula;
core_method core_variable;
core_method core_decode;

/* audits.c */
core_method core_audit_formula;
core_method core_audit_encoder;
core_method core_audit_encoding;

/* functions.c */
core_method core_register;
