/* Input and output, and the methods that read and write instances and boards. */
#include "core.h"

int core_as_source(PyObject *pair, void *source)
{
    core_source *s = source;
    return PyArg_ParseTuple(pair, "yO", &s->name, &s->content);
}

int core_as_target(PyObject *path, void *target)
{
    core_target *t = target;
    *t = (core_target){.path = path == Py_None ? NULL : PyBytes_AsString(path)};
    return !PyErr_Occurred();
}

bool core_open_source(nq_context *library, const core_source *source, nq_input **input)
{
    nq_status status = NQ_OK;
    char *bytes = NULL;
    Py_ssize_t size = 0;
    if (source->content == Py_None)
        WITHOUT_LOCK(status = nq_input_open(library, source->name, input));
    else if (PyBytes_AsStringAndSize(source->content, &bytes, &size) == 0)
        status = nq_input_from_memory(library, source->name, bytes, (size_t)size, input);
    return core_succeeded(library, status);
}

static void release_target(core_target *target)
{
    nq_output_free(target->output);
    if (target->stream)
        fclose(target->stream);
    free(target->text);
}

bool core_open_target(nq_context *library, core_target *target)
{
    nq_status status = NQ_OK;
    if (target->path) {
        WITHOUT_LOCK(status = nq_output_open(library, target->path, &target->output));
    } else {
        target->stream = open_memstream(&target->text, &target->size);
        if (target->stream)
            status = nq_output_from_stream(library, "the text", target->stream, &target->output);
        else
            PyErr_NoMemory();
    }
    if (core_succeeded(library, status))
        return true;
    release_target(target);
    return false;
}

PyObject *core_close_target(nq_context *library, core_target *target, nq_status status)
{
    if (status == NQ_OK && !PyErr_Occurred())
        WITHOUT_LOCK(status = nq_output_commit(target->output));
    if (status == NQ_OK && target->stream && fflush(target->stream) != 0)
        PyErr_NoMemory();
    PyObject *text = NULL;
    if (core_succeeded(library, status))
        text = PyUnicode_DecodeUTF8(target->text, (Py_ssize_t)target->size, "replace");
    release_target(target);
    return text;
}

/* ---- Reading ---- */

PyObject *core_read(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    core_source source;
    nq_input *input = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_source, &source) ||
        !core_open_source(library, &source, &input))
        return NULL;
    nq_instance *instance = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_instance_read(library, input, &instance));
    nq_input_free(input);
    return core_succeeded(library, status) ? core_wrap_instance(instance) : NULL;
}

/* The readers call back on the thread that called them, where an exception then waits. */
static bool collect_instance(void *list, nq_instance *instance)
{
    PyGILState_STATE state = PyGILState_Ensure();
    bool ok = core_append(list, core_instance_fields(instance));
    PyGILState_Release(state);
    return ok;
}

bool core_collect_board(void *user, const nq_board *board)
{
    const core_collector *collector = user;
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *stated = core_instance_fields(nq_input_instance(collector->input));
    bool ok =
        stated && core_append(collector->list, Py_BuildValue("NN", core_board(board), stated));
    PyGILState_Release(state);
    return ok;
}

static PyObject *read_many(nq_context *library, PyObject *arguments, bool are_boards)
{
    core_source source;
    core_collector collector = {0};
    if (!PyArg_ParseTuple(arguments, "O&", core_as_source, &source) ||
        !core_open_source(library, &source, &collector.input))
        return NULL;
    collector.list = PyList_New(0);
    nq_status status = NQ_OK;
    if (collector.list && are_boards)
        WITHOUT_LOCK(status =
                         nq_read_boards(library, collector.input, core_collect_board, &collector));
    else if (collector.list)
        WITHOUT_LOCK(
            status = nq_read_instances(library, collector.input, collect_instance, collector.list));
    nq_input_free(collector.input);
    if (!core_succeeded(library, status))
        Py_CLEAR(collector.list);
    return collector.list;
}

PyObject *core_read_instances(PyObject *self, PyObject *arguments)
{
    return read_many(core_library(self), arguments, false);
}

PyObject *core_read_boards(PyObject *self, PyObject *arguments)
{
    return read_many(core_library(self), arguments, true);
}

/* ---- Writing ---- */

/* The item is a board, or None, and an instance, or None. With True for the board, it is the
 * instance's weighting. */
static bool print_item(nq_context *library, nq_printer *printer, PyObject *item)
{
    PyObject *queens = NULL;
    const nq_instance *instance = NULL;
    nq_board *board = NULL;
    if (!PyArg_ParseTuple(item, "OO&", &queens, core_as_instance_or_null, &instance))
        return false;
    nq_status status = NQ_OK;
    if (queens == Py_None)
        WITHOUT_LOCK(status = nq_printer_add_instance(printer, instance));
    else if (queens == Py_True)
        WITHOUT_LOCK(status = nq_printer_add_weighting(printer, instance));
    else if (core_take_board(library, queens, &board))
        WITHOUT_LOCK(status = nq_printer_add_with_givens(printer, board, instance));
    nq_board_free(board);
    return core_succeeded(library, status);
}

PyObject *core_write(PyObject *self, PyObject *arguments)
{
    core_context *c = (core_context *)self;
    PyObject *items = NULL;
    core_target target;
    if (!PyArg_ParseTuple(arguments, "O!O&", &PyList_Type, &items, core_as_target, &target) ||
        !core_open_target(c->library, &target))
        return NULL;
    nq_printer *printer = NULL;
    bool ok = core_succeeded(c->library, nq_printer_new(c->library, target.output, &printer));
    for (Py_ssize_t i = 0; ok && i < PyList_Size(items); i++) {
        /* It is set under the interpreter's lock. A printer does not look for interruptions. */
        if (c->is_interrupted)
            PyErr_SetNone(PyExc_KeyboardInterrupt);
        ok = !c->is_interrupted && print_item(c->library, printer, PyList_GetItem(items, i));
    }
    nq_status status = NQ_OK;
    if (ok)
        WITHOUT_LOCK(status = nq_printer_finish(printer, true));
    nq_printer_free(printer);
    return core_close_target(c->library, &target, status);
}
