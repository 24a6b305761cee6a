/* Clauses as lists of ints, and packed: the bytes of their literals, with a 0 after each clause. */
#include "core.h"

enum {
    LITERALS_BETWEEN_SIGNAL_CHECKS = 1 << 16
};

int core_as_packed(PyObject *bytes, void *packed)
{
    core_packed *p = packed;
    p->literals = (const void *)PyBytes_AsString(bytes);
    p->count = p->literals ? (size_t)PyBytes_Size(bytes) / sizeof(nq_lit) : 0;
    return p->literals != NULL;
}

PyObject *core_bytes_of(const core_ints *literals)
{
    return PyBytes_FromStringAndSize((const char *)literals->items,
                                     (Py_ssize_t)(literals->count * sizeof(nq_lit)));
}

/* ---- Packing ---- */

typedef struct packer {
    const char *what; /* the clauses' origin, for messages */
    core_ints literals;
    size_t clauses;
    int largest_variable;
} packer;

static bool push(packer *p, int literal)
{
    if (!core_reserve(&p->literals, 1)) {
        PyErr_NoMemory();
        return false;
    }
    p->literals.items[p->literals.count++] = literal;
    return p->literals.count % LITERALS_BETWEEN_SIGNAL_CHECKS != 0 || PyErr_CheckSignals() == 0;
}

static bool pack_literal(packer *p, PyObject *clause, PyObject *value)
{
    int literal = 0;
    if (!core_take_int(value, p->what, &literal))
        return false;
    if (literal == 0) {
        PyErr_Format(core_bad_value,
                     "%s: the clause at index %zu, %.80R, has the literal 0; variables count from "
                     "1, and a clause needs no closing 0",
                     p->what, p->clauses, clause);
        return false;
    }
    if (abs(literal) > NQ_MAX_VARIABLES) {
        PyErr_Format(core_bad_value, "%s: the literal %d is past the limit of %d variables",
                     p->what, literal, NQ_MAX_VARIABLES);
        return false;
    }
    if (abs(literal) > p->largest_variable)
        p->largest_variable = abs(literal);
    return push(p, literal);
}

static bool pack_clause(packer *p, PyObject *clause)
{
    PyObject *iterator = core_iterate(clause, p->what, "each clause to be a list of ints");
    bool ok = iterator != NULL;
    for (PyObject *value = NULL; ok && (value = PyIter_Next(iterator));) {
        ok = pack_literal(p, clause, value);
        Py_DECREF(value);
    }
    Py_XDECREF(iterator);
    p->clauses++;
    return !PyErr_Occurred() && push(p, 0);
}

static PyObject *pack(PyObject *module, PyObject *arguments)
{
    packer p = {0};
    PyObject *clauses = NULL;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "Os", &clauses, &p.what))
        return NULL;
    PyObject *iterator = core_iterate(clauses, p.what, "clauses, such as [[1, 2], [-1, -2]]");
    bool ok = iterator != NULL;
    for (PyObject *clause = NULL; ok && (clause = PyIter_Next(iterator));) {
        ok = pack_clause(&p, clause);
        Py_DECREF(clause);
    }
    Py_XDECREF(iterator);

    PyObject *packed = PyErr_Occurred() ? NULL : core_bytes_of(&p.literals);
    free(p.literals.items);
    return packed ? Py_BuildValue("Ni", packed, p.largest_variable) : NULL;
}

/* ---- Unpacking ---- */

/* One int object for each literal up to `largest`, which all its clauses share. */
typedef struct literal_objects {
    PyObject **items;
    int largest;
} literal_objects;

static PyObject *object_of(const literal_objects *objects, int literal)
{
    if (abs(literal) > objects->largest)
        return PyLong_FromLong(literal);
    PyObject **object = &objects->items[(ptrdiff_t)objects->largest + literal];
    if (!*object)
        *object = PyLong_FromLong(literal);
    Py_XINCREF(*object);
    return *object;
}

/* A list of ints is in no cycle. Hiding it from the collector saves most of the time that millions
 * of small lists cost, here and in every later collection. */
static PyObject *unpack_clause(const literal_objects *objects, const int *literals, size_t length)
{
    PyObject *clause = PyList_New((Py_ssize_t)length);
    if (clause)
        PyObject_GC_UnTrack(clause);
    for (size_t i = 0; clause && i < length; i++) {
        PyObject *literal = object_of(objects, literals[i]);
        if (!literal || PyList_SetItem(clause, (Py_ssize_t)i, literal) != 0)
            Py_CLEAR(clause);
    }
    return clause;
}

static bool unpack_into(PyObject *clauses, const literal_objects *objects, const int *literals,
                        size_t count)
{
    size_t start = 0;
    for (size_t i = 0; i < count; i++) {
        if (i % LITERALS_BETWEEN_SIGNAL_CHECKS == 0 && PyErr_CheckSignals() != 0)
            return false;
        if (literals[i] != 0)
            continue;
        if (!core_append(clauses, unpack_clause(objects, literals + start, i - start)))
            return false;
        start = i + 1;
    }
    return true;
}

static PyObject *unpack(PyObject *module, PyObject *arguments)
{
    core_packed packed;
    literal_objects objects = {0};
    (void)module;
    if (!PyArg_ParseTuple(arguments, "O&i", core_as_packed, &packed, &objects.largest))
        return NULL;
    if ((size_t)objects.largest > packed.count) /* A map may leave most variables unused. */
        objects.largest = (int)packed.count;
    size_t slots = 2 * (size_t)objects.largest + 1;
    objects.items = calloc(slots, sizeof(PyObject *));
    if (!objects.items)
        return PyErr_NoMemory();

    PyObject *clauses = PyList_New(0);
    bool was_collecting = PyGC_Disable();
    if (clauses && !unpack_into(clauses, &objects, packed.literals, packed.count))
        Py_CLEAR(clauses);
    if (was_collecting)
        PyGC_Enable();
    for (size_t i = 0; i < slots; i++)
        Py_XDECREF(objects.items[i]);
    free(objects.items);
    return clauses;
}

PyMethodDef core_clause_functions[] = {
    {"pack", pack, METH_VARARGS, NULL},
    {"unpack", unpack, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
