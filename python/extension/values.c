/* Numbers, text and boards, to and from Python. */
#include "core.h"

bool core_reserve(core_ints *ints, size_t more)
{
    if (more <= ints->capacity - ints->count)
        return true;
    size_t capacity = 2 * (ints->count + more);
    int *items = realloc(ints->items, capacity * sizeof *items);
    if (!items)
        return false;
    ints->items = items;
    ints->capacity = capacity;
    return true;
}

bool core_take_int(PyObject *value, const char *what, int *number)
{
    if (!PyLong_CheckExact(value) && (PyBool_Check(value) || !PyIndex_Check(value))) {
        PyErr_Format(core_bad_type, "%s: expected an int, not %.80R", what, value);
        return false;
    }
    int overflow = 0;
    long wide = PyLong_AsLongAndOverflow(value, &overflow);
    if (wide == -1 && PyErr_Occurred())
        return false;
    if (overflow || wide < -INT_MAX || wide > INT_MAX) {
        PyErr_Format(core_bad_value, "%s: %.80R is out of range", what, value);
        return false;
    }
    *number = (int)wide;
    return true;
}

PyObject *core_iterate(PyObject *value, const char *what, const char *wanted)
{
    bool is_text = PyUnicode_Check(value) || PyBytes_Check(value);
    bool is_iterable = PyType_GetSlot(Py_TYPE(value), Py_tp_iter) || PySequence_Check(value);
    if (is_text || !is_iterable)
        return PyErr_Format(core_bad_type, "%s: expected %s, not %.80R", what, wanted, value);
    return PyObject_GetIter(value);
}

bool core_append(PyObject *list, PyObject *item)
{
    bool ok = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return ok;
}

PyObject *core_text(const char *text)
{
    if (!text)
        return Py_NewRef(Py_None);
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

/* ---- Boards ---- */

static bool set_column(PyObject *columns, int row, int column)
{
    PyObject *item = column < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(column);
    return item && PyTuple_SetItem(columns, row, item) == 0;
}

PyObject *core_columns(const int *columns, int n)
{
    PyObject *tuple = PyTuple_New(n);
    for (int row = 0; tuple && row < n; row++)
        if (!set_column(tuple, row, columns[row]))
            Py_CLEAR(tuple);
    return tuple;
}

/* The queens that share a row with the one that the row's column names. */
static PyObject *surplus_of(const nq_board *board)
{
    PyObject *surplus = PyList_New(0);
    size_t position = 0;
    int row = 0;
    int column = 0;
    while (surplus && nq_board_next_queen(board, &position, &row, &column))
        if (column != nq_board_column(board, row) &&
            !core_append(surplus, Py_BuildValue("ii", row, column)))
            Py_CLEAR(surplus);
    return surplus;
}

PyObject *core_board(const nq_board *board)
{
    if (!board)
        return Py_NewRef(Py_None);
    int n = nq_board_size(board);
    PyObject *columns = PyTuple_New(n);
    for (int row = 0; columns && row < n; row++)
        if (!set_column(columns, row, nq_board_column(board, row)))
            Py_CLEAR(columns);
    return columns ? Py_BuildValue("NN", columns, surplus_of(board)) : NULL;
}

static bool take_columns(PyObject *tuple, int n, int *columns)
{
    for (int row = 0; row < n; row++) {
        PyObject *item = PyTuple_GetItem(tuple, row);
        columns[row] = -1;
        if (item != Py_None && !core_take_int(item, "a board's column", &columns[row]))
            return false;
        if (columns[row] < -1 || columns[row] >= n) {
            PyErr_Format(core_bad_value,
                         "(%d, %d) is off the board, whose rows and columns run from 0 to %d", row,
                         columns[row], n - 1);
            return false;
        }
    }
    return true;
}

/* The value is a tuple of columns, or an instance whose given queens are the board's. */
bool core_take_board(nq_context *library, PyObject *value, nq_board **board)
{
    const nq_instance *queens = NULL;
    *board = NULL;
    if (core_is_instance(value))
        return core_as_instance(value, &queens) &&
               core_succeeded(library, nq_board_of_queens(library, queens, board));

    Py_ssize_t size = PyTuple_Size(value);
    if (size < 0)
        return false;
    int n = size > NQ_MAX_SIZE ? NQ_MAX_SIZE + 1 : (int)size;
    int *columns = calloc((size_t)n + 1, sizeof *columns);
    if (!columns) {
        PyErr_NoMemory();
        return false;
    }
    bool ok = take_columns(value, n, columns) &&
              core_succeeded(library, nq_board_new(library, n, columns, board));
    free(columns);
    return ok;
}
