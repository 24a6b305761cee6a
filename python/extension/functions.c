/* Python functions as encodings and encoders. The library calls them on any of its threads.
 *
 * What is registered is a relay of _functions.py: relay(context, variables, *arguments), where
 * `variables` is how many the formula has so far. It gives the packed clauses and how many
 * variables there are with them, or None if the call is being stopped. */
#include "core.h"

typedef struct registered {
    PyObject *context; /* which owns this */
    PyObject *relay;
} registered;

static const char capsule_name[] = "nqueens.function";

static bool fill_sink(nq_sink *sink, PyObject *answer)
{
    core_packed packed;
    int variables = 0;
    if (!answer || answer == Py_None ||
        !PyArg_ParseTuple(answer, "O&i", core_as_packed, &packed, &variables))
        return false;

    PyThreadState *state = PyEval_SaveThread();
    for (nq_lit known = nq_sink_variables(sink); known < variables; known++)
        nq_sink_add_variable(sink);
    for (size_t i = 0, start = 0; i < packed.count; i++) {
        if (packed.literals[i] != 0)
            continue;
        nq_sink_add_clause(sink, packed.literals + start, i - start);
        start = i + 1;
    }
    PyEval_RestoreThread(state);
    return true;
}

/* Takes over the reference to the arguments, which are NULL after a failure. */
static void call(const registered *function, nq_sink *sink, PyObject *arguments)
{
    PyObject *answer = NULL;
    if (arguments)
        answer = PyObject_CallFunction(function->relay, "OiN", function->context,
                                       (int)nq_sink_variables(sink), arguments);
    if (!fill_sink(sink, answer))
        nq_sink_fail(sink, "the Python function gave no clauses");
    Py_XDECREF(answer);
    PyErr_Clear(); /* This thread has nobody to tell, and the sink has the failure. */
}

static PyObject *list_of(const nq_lit *literals, size_t count)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        if (!core_append(list, PyLong_FromLong(literals[i])))
            Py_CLEAR(list);
    return list;
}

static void call_amo(void *user, nq_sink *sink, const nq_lit *inputs, size_t count,
                     bool count_preserving)
{
    (void)count_preserving;
    PyGILState_STATE state = PyGILState_Ensure();
    call(user, sink, Py_BuildValue("(N)", list_of(inputs, count)));
    PyGILState_Release(state);
}

static void call_cardinality(void *user, nq_sink *sink, const nq_lit *inputs, size_t count,
                             size_t bound, bool count_preserving)
{
    (void)count_preserving;
    PyGILState_STATE state = PyGILState_Ensure();
    call(user, sink, Py_BuildValue("Nn", list_of(inputs, count), (Py_ssize_t)bound));
    PyGILState_Release(state);
}

static void call_with_instance(void *user, nq_sink *sink, const nq_instance *instance)
{
    PyGILState_STATE state = PyGILState_Ensure();
    call(user, sink, Py_BuildValue("(N)", core_instance_fields(instance)));
    PyGILState_Release(state);
}

/* One case for each role of _functions.py. */
static nq_status register_as(nq_context *library, const char *role, const char *name,
                             registered *function)
{
    if (strcmp(role, "amo") == 0)
        return nq_amo_register(library, name, call_amo, function);
    if (strcmp(role, "cardinality") == 0)
        return nq_cardinality_register(library, name, call_cardinality, function);
    if (strcmp(role, "encoder") == 0)
        return nq_encoder_register(library, name, call_with_instance, function);
    if (strcmp(role, "implied") == 0)
        return nq_implied_register(library, name, call_with_instance, function);
    PyErr_Format(core_bad_value, "a function cannot serve as %s", role);
    return NQ_ERROR_USAGE;
}

static void free_capsule(PyObject *capsule)
{
    free(PyCapsule_GetPointer(capsule, capsule_name));
}

PyObject *core_register(PyObject *self, PyObject *arguments)
{
    const core_context *c = (core_context *)self;
    const char *role = NULL;
    const char *name = NULL;
    PyObject *relay = NULL;
    if (!PyArg_ParseTuple(arguments, "ssO", &role, &name, &relay))
        return NULL;
    registered *function = malloc(sizeof *function);
    if (!function)
        return PyErr_NoMemory();
    *function = (registered){.context = self, .relay = relay};
    PyObject *capsule = PyCapsule_New(function, capsule_name, free_capsule);
    if (!capsule) {
        free(function);
        return NULL;
    }
    if (!core_append(c->functions, Py_BuildValue("NO", capsule, relay)) ||
        !core_succeeded(c->library, register_as(c->library, role, name, function)))
        return NULL;
    return Py_NewRef(Py_None);
}
