/* The methods that encode and decode. */
#include "core.h"

static const char capsule_name[] = "nqueens.formula";

PyObject *core_encode(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    core_target target;
    if (!PyArg_ParseTuple(arguments, "O&O&", core_as_instance, &instance, core_as_target,
                          &target) ||
        !core_open_target(library, &target))
        return NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_encode(library, instance, target.output));
    return core_close_target(library, &target, status);
}

PyObject *core_size(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_instance, &instance))
        return NULL;
    uint64_t variables = 0;
    uint64_t clauses = 0;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_encode_size(library, instance, &variables, &clauses));
    if (!core_succeeded(library, status))
        return NULL;
    return Py_BuildValue("KK", (unsigned long long)variables, (unsigned long long)clauses);
}

typedef struct recording {
    core_ints literals;
    bool ran_out;
} recording;

static bool record_clause(void *user, const nq_lit *literals, size_t count)
{
    recording *r = user;
    r->ran_out = !core_reserve(&r->literals, count + 1);
    if (r->ran_out)
        return false;
    int *end = r->literals.items + r->literals.count;
    for (size_t i = 0; i < count; i++)
        end[i] = literals[i];
    end[count] = 0;
    r->literals.count += count + 1;
    return true;
}

/* The clauses, packed as in clauses.c. */
PyObject *core_literals(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_instance, &instance))
        return NULL;
    recording r = {0};
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_encode_clauses(library, instance, record_clause, &r));
    if (r.ran_out)
        PyErr_NoMemory();
    PyObject *packed = core_succeeded(library, status) ? core_bytes_of(&r.literals) : NULL;
    free(r.literals.items);
    return packed;
}

/* ---- What decoding needs to know ---- */

static void free_capsule(PyObject *capsule)
{
    nq_formula_free(PyCapsule_GetPointer(capsule, capsule_name));
}

static PyObject *wrap_formula(nq_formula *formula)
{
    PyObject *capsule = PyCapsule_New(formula, capsule_name, free_capsule);
    if (!capsule)
        nq_formula_free(formula);
    return capsule;
}

static int as_formula(PyObject *capsule, void *formula)
{
    const nq_formula **found = formula;
    *found = PyCapsule_GetPointer(capsule, capsule_name);
    return *found != NULL;
}

PyObject *core_formula(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_instance, &instance))
        return NULL;
    nq_formula *formula = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_formula_new(library, instance, &formula));
    return core_succeeded(library, status) ? wrap_formula(formula) : NULL;
}

PyObject *core_read_formula(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    core_source source;
    nq_input *input = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_source, &source) ||
        !core_open_source(library, &source, &input))
        return NULL;
    nq_formula *formula = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_formula_read(library, input, &formula));
    nq_input_free(input);
    if (!core_succeeded(library, status))
        return NULL;
    PyObject *fields = core_instance_fields(nq_formula_instance(formula));
    return Py_BuildValue("NN", wrap_formula(formula), fields);
}

PyObject *core_variable(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_formula *formula = NULL;
    int row = 0;
    int column = 0;
    nq_lit variable = 0;
    if (!PyArg_ParseTuple(arguments, "O&ii", as_formula, &formula, &row, &column) ||
        !core_succeeded(library, nq_formula_variable(library, formula, row, column, &variable)))
        return NULL;
    return PyLong_FromLong(variable);
}

PyObject *core_decode(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_formula *formula = NULL;
    core_source source;
    core_collector collector = {0};
    if (!PyArg_ParseTuple(arguments, "O&O&", as_formula, &formula, core_as_source, &source) ||
        !core_open_source(library, &source, &collector.input))
        return NULL;
    collector.list = PyList_New(0);
    nq_result *result = NULL;
    nq_status status = NQ_OK;
    if (collector.list)
        WITHOUT_LOCK(status = nq_decode(library, formula, collector.input, core_collect_board,
                                        &collector, &result));
    nq_input_free(collector.input);
    bool is_rejected = result && nq_result_rejected(result);
    if (is_rejected && !PyErr_Occurred())
        core_raise(NQ_ERROR_INPUT, nq_result_note(result));
    return Py_BuildValue("NN", core_result(library, status, result), collector.list);
}
