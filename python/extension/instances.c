/* Instances: made from Python's values, taken apart again, and boards checked against them. */
#include "core.h"

static const char capsule_name[] = "nqueens.instance";
static const char *const slope_names[] = {[NQ_FALLING] = "falling", [NQ_RISING] = "rising"};

static void free_capsule(PyObject *capsule)
{
    nq_instance_free(PyCapsule_GetPointer(capsule, capsule_name));
}

PyObject *core_wrap_instance(nq_instance *instance)
{
    PyObject *capsule = PyCapsule_New(instance, capsule_name, free_capsule);
    if (!capsule)
        nq_instance_free(instance);
    return capsule;
}

bool core_is_instance(PyObject *value)
{
    return PyCapsule_IsValid(value, capsule_name);
}

int core_as_instance(PyObject *capsule, void *instance)
{
    const nq_instance **found = instance;
    *found = PyCapsule_GetPointer(capsule, capsule_name);
    return *found != NULL;
}

int core_as_instance_or_null(PyObject *capsule, void *instance)
{
    *(const nq_instance **)instance = NULL;
    return capsule == Py_None || core_as_instance(capsule, instance);
}

/* ---- From Python ---- */

/* An argument of Instance that is a list of pairs. */
typedef struct pair_list pair_list;
struct pair_list {
    const char *keyword;
    const char *form; /* of one pair, for messages */
    bool (*add)(const pair_list *list, nq_instance *instance, PyObject *first, PyObject *second);
    nq_status (*add_numbers)(nq_context *library, nq_instance *instance, int first, int second);
};

/* The library's own message would count from 1. */
static bool add_square(const pair_list *list, nq_instance *instance, PyObject *first,
                       PyObject *second)
{
    int row = 0;
    int column = 0;
    if (!core_take_int(first, list->keyword, &row) ||
        !core_take_int(second, list->keyword, &column))
        return false;
    nq_status status = list->add_numbers(core_shared_library, instance, row, column);
    if (status == NQ_ERROR_INPUT)
        PyErr_Format(core_bad_value,
                     "%s: (%d, %d) is off the board, whose rows and columns run from 0 to %d",
                     list->keyword, row, column, nq_instance_size(instance) - 1);
    return core_succeeded(core_shared_library, status);
}

static bool add_leap(const pair_list *list, nq_instance *instance, PyObject *first,
                     PyObject *second)
{
    int rows = 0;
    int columns = 0;
    return core_take_int(first, list->keyword, &rows) &&
           core_take_int(second, list->keyword, &columns) &&
           core_succeeded(core_shared_library,
                          list->add_numbers(core_shared_library, instance, rows, columns));
}

static bool is_word(PyObject *value, const char *word)
{
    return PyUnicode_Check(value) && PyUnicode_CompareWithASCIIString(value, word) == 0;
}

static bool add_diagonal(const pair_list *list, nq_instance *instance, PyObject *first,
                         PyObject *second)
{
    nq_slope slope = is_word(first, slope_names[NQ_RISING]) ? NQ_RISING : NQ_FALLING;
    if (!is_word(first, slope_names[slope])) {
        PyErr_Format(core_bad_value, "%s: a slope is 'rising' or 'falling', not %.80R",
                     list->keyword, first);
        return false;
    }
    int index = 0;
    return core_take_int(second, list->keyword, &index) &&
           core_succeeded(core_shared_library,
                          nq_instance_exclude(core_shared_library, instance, slope, index));
}

static bool add_pair(const pair_list *list, nq_instance *instance, PyObject *value)
{
    bool is_sequence = PySequence_Check(value) && !PyUnicode_Check(value) && !PyBytes_Check(value);
    if (!is_sequence || PySequence_Size(value) != 2) {
        PyErr_Clear();
        PyErr_Format(core_bad_type, "%s: expected a list of pairs %s, but it holds %.80R",
                     list->keyword, list->form, value);
        return false;
    }
    PyObject *first = PySequence_GetItem(value, 0);
    PyObject *second = first ? PySequence_GetItem(value, 1) : NULL;
    bool ok = second && list->add(list, instance, first, second);
    Py_XDECREF(first);
    Py_XDECREF(second);
    return ok;
}

static bool add_pairs(const pair_list *list, nq_instance *instance, PyObject *pairs)
{
    if (pairs == Py_None || (PyTuple_CheckExact(pairs) && PyTuple_Size(pairs) == 0))
        return true;
    PyObject *iterator = core_iterate(pairs, list->keyword, "a list of pairs");
    bool ok = iterator != NULL;
    for (PyObject *pair = NULL; ok && (pair = PyIter_Next(iterator));) {
        ok = add_pair(list, instance, pair) && PyErr_CheckSignals() == 0;
        Py_DECREF(pair);
    }
    Py_XDECREF(iterator);
    return !PyErr_Occurred();
}

/* The marks are the bytes of n * n ints. */
static bool set_regions(nq_instance *instance, PyObject *marks)
{
    if (marks == Py_None)
        return true;
    const void *bytes = PyBytes_AsString(marks);
    size_t n = (size_t)nq_instance_size(instance);
    if (bytes && (size_t)PyBytes_Size(marks) != n * n * sizeof(int))
        PyErr_Format(core_bad_value, "regions: expected %zu rows of %zu marks", n, n);
    return !PyErr_Occurred() &&
           core_succeeded(core_shared_library,
                          nq_instance_set_regions(core_shared_library, instance, bytes));
}

static bool set_queens_to_place(nq_instance *instance, PyObject *place)
{
    int queens = 0;
    if (place == Py_None)
        return true;
    if (is_word(place, "max")) {
        queens = NQ_MOST_QUEENS;
    } else if (is_word(place, "min")) {
        queens = NQ_FEWEST_QUEENS;
    } else if (!PyIndex_Check(place)) {
        PyErr_Format(PyUnicode_Check(place) ? core_bad_value : core_bad_type,
                     "place: expected a number of queens, 'max' or 'min', not %.80R; given queens "
                     "go in queens=",
                     place);
        return false;
    } else if (!core_take_int(place, "place", &queens)) {
        return false;
    } else if (queens < 0) {
        PyErr_Format(core_bad_value, "place: %d is no number of queens", queens);
        return false;
    }
    return core_succeeded(core_shared_library,
                          nq_instance_set_queens_to_place(core_shared_library, instance, queens));
}

static bool set_switch(nq_instance *instance, void (*set)(nq_instance *, bool), const char *keyword,
                       PyObject *value)
{
    if (!PyBool_Check(value)) {
        PyErr_Format(core_bad_type, "%s: expected True or False, not %.80R", keyword, value);
        return false;
    }
    set(instance, value == Py_True);
    return true;
}

static PyObject *new_instance(PyObject *module, PyObject *arguments)
{
    static const pair_list queen_list = {"queens", "(row, column)", add_square, nq_instance_place};
    static const pair_list blocked_list = {"blocked", "(row, column)", add_square,
                                           nq_instance_block};
    static const pair_list excluded_list = {"excluded", "(slope, index)", add_diagonal, NULL};
    static const pair_list leap_list = {"leaps", "(rows, columns)", add_leap, nq_instance_add_leap};
    PyObject *size, *queens, *blocked, *excluded, *toroidal, *leaps, *marks, *place, *dominating;
    int n = 0;
    nq_instance *instance = NULL;
    (void)module;
    if (!PyArg_UnpackTuple(arguments, "instance", 9, 9, &size, &queens, &blocked, &excluded,
                           &toroidal, &leaps, &marks, &place, &dominating) ||
        !core_take_int(size, "the size", &n) ||
        !core_succeeded(core_shared_library, nq_instance_new(core_shared_library, n, &instance)))
        return NULL;

    bool ok =
        add_pairs(&queen_list, instance, queens) && add_pairs(&blocked_list, instance, blocked) &&
        add_pairs(&excluded_list, instance, excluded) && add_pairs(&leap_list, instance, leaps) &&
        set_switch(instance, nq_instance_set_toroidal, "toroidal", toroidal) &&
        set_switch(instance, nq_instance_set_dominating, "dominating", dominating) &&
        set_regions(instance, marks) && set_queens_to_place(instance, place);
    if (ok)
        return core_wrap_instance(instance);
    nq_instance_free(instance);
    return NULL;
}

/* ---- To Python ---- */

static PyObject *pairs_of(const nq_instance *instance,
                          bool (*pair_at)(const nq_instance *, size_t, int *, int *))
{
    PyObject *pairs = PyList_New(0);
    int first = 0;
    int second = 0;
    for (size_t i = 0; pairs && pair_at(instance, i, &first, &second); i++)
        if (!core_append(pairs, Py_BuildValue("ii", first, second)))
            Py_CLEAR(pairs);
    return pairs;
}

static PyObject *diagonals_of(const nq_instance *instance)
{
    PyObject *pairs = PyList_New(0);
    nq_slope slope = NQ_FALLING;
    int index = 0;
    for (size_t i = 0; pairs && nq_instance_excluded_at(instance, i, &slope, &index); i++)
        if (!core_append(pairs, Py_BuildValue("si", slope_names[slope], index)))
            Py_CLEAR(pairs);
    return pairs;
}

static PyObject *regions_in_row(const nq_instance *instance, int row)
{
    PyObject *regions = PyList_New(0);
    for (int column = 0; regions && column < nq_instance_size(instance); column++)
        if (!core_append(regions, PyLong_FromLong(nq_instance_region(instance, row, column))))
            Py_CLEAR(regions);
    return regions;
}

static PyObject *regions_of(const nq_instance *instance)
{
    if (nq_instance_region(instance, 0, 0) < 0)
        return Py_NewRef(Py_None);
    PyObject *rows = PyList_New(0);
    for (int row = 0; rows && row < nq_instance_size(instance); row++)
        if (!core_append(rows, regions_in_row(instance, row)))
            Py_CLEAR(rows);
    return rows;
}

static PyObject *queens_to_place(const nq_instance *instance)
{
    int queens = nq_instance_queens_to_place(instance);
    if (queens == NQ_MOST_QUEENS || queens == NQ_FEWEST_QUEENS)
        return core_text(queens == NQ_MOST_QUEENS ? "max" : "min");
    if (queens == nq_instance_size(instance))
        return Py_NewRef(Py_None);
    return PyLong_FromLong(queens);
}

/* In the order of Instance's arguments. None for NULL. */
PyObject *core_instance_fields(const nq_instance *instance)
{
    if (!instance)
        return Py_NewRef(Py_None);
    return Py_BuildValue(
        "iNNNNNNNN", nq_instance_size(instance), pairs_of(instance, nq_instance_queen_at),
        pairs_of(instance, nq_instance_blocked_at), diagonals_of(instance),
        PyBool_FromLong(nq_instance_is_toroidal(instance)), pairs_of(instance, nq_instance_leap),
        regions_of(instance), queens_to_place(instance),
        PyBool_FromLong(nq_instance_is_dominating(instance)));
}

static PyObject *fields(PyObject *module, PyObject *capsule)
{
    const nq_instance *instance = NULL;
    (void)module;
    return core_as_instance(capsule, &instance) ? core_instance_fields(instance) : NULL;
}

static PyObject *size_of(PyObject *module, PyObject *capsule)
{
    const nq_instance *instance = NULL;
    (void)module;
    if (!core_as_instance(capsule, &instance))
        return NULL;
    return PyLong_FromLong(nq_instance_size(instance));
}

static PyObject *flaw_of(PyObject *module, PyObject *arguments)
{
    nq_context *library = core_shared_library;
    const nq_instance *instance = NULL;
    PyObject *queens = NULL;
    nq_board *board = NULL;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "OO&", &queens, core_as_instance_or_null, &instance) ||
        !core_take_board(library, queens, &board))
        return NULL;
    const char *flaw = NULL;
    nq_status status = nq_check(library, instance, board, &flaw);
    nq_board_free(board);
    return core_succeeded(library, status) ? core_text(flaw) : NULL;
}

static PyObject *normal_board(PyObject *module, PyObject *queens)
{
    nq_board *board = NULL;
    (void)module;
    PyObject *value =
        core_take_board(core_shared_library, queens, &board) ? core_board(board) : NULL;
    nq_board_free(board);
    return value;
}

PyMethodDef core_instance_functions[] = {
    {"instance", new_instance, METH_VARARGS, NULL},
    {"fields", fields, METH_O, NULL},
    {"size", size_of, METH_O, NULL},
    {"flaw", flaw_of, METH_VARARGS, NULL},
    {"board", normal_board, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
