/* The methods that search, and their results. */
#include "core.h"

static PyObject *statistics_of(const nq_result *result)
{
    static const char seconds[] = "seconds"; /* in the name of each time; the rest are counts */
    PyObject *statistics = PyDict_New();
    const char *name = NULL;
    for (size_t i = 0; statistics && (name = nq_result_statistic_name(result, i)); i++) {
        double number = nq_result_statistic_value(result, i);
        PyObject *value =
            strstr(name, seconds) ? PyFloat_FromDouble(number) : PyLong_FromDouble(number);
        PyObject *key = value ? PyUnicode_FromString(name) : NULL;
        if (!key || PyDict_SetItem(statistics, key, value) != 0)
            Py_CLEAR(statistics);
        Py_XDECREF(key);
        Py_XDECREF(value);
    }
    return statistics;
}

static PyObject *bounds_of(const nq_result *result)
{
    int lower = 0;
    int upper = 0;
    if (!nq_result_bounds(result, &lower, &upper))
        return Py_NewRef(Py_None);
    return Py_BuildValue("ii", lower, upper);
}

/* The fields of _core.pyi's RawResult. It frees the result. */
PyObject *core_result(const nq_context *library, nq_status status, nq_result *result)
{
    PyObject *fields = NULL;
    if (core_succeeded(library, status))
        fields = Py_BuildValue(
            "iNzziziNNiNN", (int)nq_result_verdict(result), core_board(nq_result_board(result)),
            nq_result_count(result), nq_result_engine(result), (int)nq_result_cross_check(result),
            nq_result_cross_checker(result), nq_result_placed(result), bounds_of(result),
            statistics_of(result), (int)nq_result_stop(result), core_text(nq_result_note(result)),
            core_text(nq_result_checkpoint_error(result)));
    nq_result_free(result);
    return fields;
}

static PyObject *search(PyObject *self, PyObject *arguments,
                        nq_status (*run)(nq_context *, const nq_instance *, nq_result **))
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_instance, &instance))
        return NULL;
    nq_result *result = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = run(library, instance, &result));
    return core_result(library, status, result);
}

PyObject *core_solve(PyObject *self, PyObject *arguments)
{
    return search(self, arguments, nq_solve);
}

PyObject *core_count(PyObject *self, PyObject *arguments)
{
    return search(self, arguments, nq_count);
}

/* The limit 0 is all solutions, in order. */
PyObject *core_enumerate(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    unsigned long long limit = 0;
    if (!PyArg_ParseTuple(arguments, "O&K", core_as_instance, &instance, &limit))
        return NULL;
    nq_result *result = NULL;
    nq_status status = NQ_OK;
    if (limit == 0)
        WITHOUT_LOCK(status = nq_solve_all(library, instance, core_post_board, self, &result));
    else
        WITHOUT_LOCK(status =
                         nq_solve_some(library, instance, limit, core_post_board, self, &result));
    return core_result(library, status, result);
}

PyObject *core_generate(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const char *kind = NULL;
    int n = 0;
    unsigned long long count = 0;
    if (!PyArg_ParseTuple(arguments, "yiK", &kind, &n, &count))
        return NULL;
    nq_instance *instance = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_generate(library, kind, n, count, &instance));
    return core_succeeded(library, status) ? core_wrap_instance(instance) : NULL;
}

PyObject *core_explain(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_instance, &instance))
        return NULL;
    nq_instance *explanation = NULL;
    bool is_minimal = false;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_explain(library, instance, &explanation, &is_minimal));
    if (!core_succeeded(library, status))
        return NULL;
    return Py_BuildValue("NN", core_wrap_instance(explanation), PyBool_FromLong(is_minimal));
}

PyObject *core_certify(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    const char *folder = NULL;
    if (!PyArg_ParseTuple(arguments, "O&y", core_as_instance, &instance, &folder))
        return NULL;
    nq_result *result = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_certify(library, instance, folder, &result));
    return core_result(library, status, result);
}

PyObject *core_verify(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const char *folder = NULL;
    if (!PyArg_ParseTuple(arguments, "y", &folder))
        return NULL;
    nq_instance *instance = NULL;
    nq_result *result = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_verify(library, folder, &instance, &result));
    PyObject *fields = core_result(library, status, result);
    if (fields)
        return Py_BuildValue("NN", fields, core_wrap_instance(instance));
    nq_instance_free(instance);
    return NULL;
}

/* A trace that was stopped is unfinished, and is not kept. One that used up its steps is whole. */
PyObject *core_trace(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    unsigned long long limit = 0;
    core_target target;
    if (!PyArg_ParseTuple(arguments, "O&KO&", core_as_instance, &instance, &limit, core_as_target,
                          &target) ||
        !core_open_target(library, &target))
        return NULL;
    nq_result *result = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_trace(library, instance, limit, target.output, &result));
    nq_status stop = result ? nq_result_stop(result) : NQ_OK;
    if (stop != NQ_OK && stop != NQ_ERROR_LIMIT)
        core_raise(stop, nq_result_note(result));
    PyObject *text = core_close_target(library, &target, status);
    PyObject *fields = core_result(library, status, result);
    return Py_BuildValue("NN", fields, text);
}
