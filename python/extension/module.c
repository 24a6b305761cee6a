#include "core.h"

PyObject *core_bad_type, *core_bad_value;
nq_context *core_shared_library;
static PyObject *error_of_status;

void core_raise(nq_status status, const char *message)
{
    PyObject *error = PyObject_CallFunction(error_of_status, "iN", (int)status, core_text(message));
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
}

bool core_succeeded(const nq_context *library, nq_status status)
{
    if (PyErr_Occurred())
        return false;
    if (status != NQ_OK)
        core_raise(status, nq_error_message(library));
    return status == NQ_OK;
}

static PyObject *option_row(size_t index)
{
    PyObject *rivals = PyList_New(0);
    for (size_t i = 0; rivals && nq_option_rival(index, i); i++)
        if (!core_append(rivals, core_text(nq_option_rival(index, i))))
            Py_CLEAR(rivals);
    return Py_BuildValue("ssssN", nq_option_name(index), nq_option_kind(index),
                         nq_option_group(index), nq_option_summary(index), rivals);
}

static PyObject *option_table(void)
{
    PyObject *rows = PyList_New(0);
    for (size_t i = 0; rows && nq_option_name(i); i++)
        if (!core_append(rows, option_row(i)))
            Py_CLEAR(rows);
    return rows;
}

/* Raises the exception in that thread at its next Python statement. None takes it back. */
static PyObject *abandon(PyObject *module, PyObject *arguments)
{
    unsigned long thread = 0;
    PyObject *exception = NULL;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "kO", &thread, &exception))
        return NULL;
    PyThreadState_SetAsyncExc(thread, exception == Py_None ? NULL : exception);
    return Py_NewRef(Py_None);
}

static bool import_errors(void)
{
    const struct {
        const char *name;
        PyObject **object;
    } wanted[] = {{"BadType", &core_bad_type},
                  {"BadValue", &core_bad_value},
                  {"error_of_status", &error_of_status}};
    PyObject *errors = PyImport_ImportModule("nqueens._errors");
    bool ok = errors != NULL;
    for (size_t i = 0; ok && i < sizeof wanted / sizeof *wanted; i++) {
        *wanted[i].object = PyObject_GetAttrString(errors, wanted[i].name);
        ok = *wanted[i].object != NULL;
    }
    Py_XDECREF(errors);
    return ok;
}

static bool add(PyObject *module, const char *name, PyObject *value)
{
    bool ok = PyModule_AddObjectRef(module, name, value) == 0;
    Py_XDECREF(value);
    return ok;
}

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void)
{
    static PyMethodDef functions[] = {{"abandon", abandon, METH_VARARGS, NULL},
                                      {NULL, NULL, 0, NULL}};
    static PyModuleDef definition = {.m_base = PyModuleDef_HEAD_INIT,
                                     .m_name = "nqueens._core",
                                     .m_size = -1,
                                     .m_methods = functions};
    core_shared_library = nq_context_new();
    if (!core_shared_library)
        return PyErr_NoMemory();
    PyObject *module = import_errors() ? PyModule_Create(&definition) : NULL;
    bool ok = module && PyModule_AddFunctions(module, core_instance_functions) == 0 &&
              PyModule_AddFunctions(module, core_clause_functions) == 0 &&
              add(module, "Context", core_make_context_type()) &&
              add(module, "OPTIONS", option_table()) &&
              add(module, "VERSION", core_text(nq_version()));
    if (!ok)
        Py_CLEAR(module);
    return module;
}
