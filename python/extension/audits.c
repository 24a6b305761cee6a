/* The methods that audit, and their findings. */
#include "core.h"

static PyObject *topics_of(const nq_findings *findings)
{
    PyObject *topics = PyList_New(0);
    for (nq_topic topic = NQ_TOPIC_SOUND; topics && topic <= NQ_TOPIC_PROPAGATION; topic++)
        if (!core_append(topics, Py_BuildValue("iNN", (int)nq_findings_answer(findings, topic),
                                               core_text(nq_findings_summary(findings, topic)),
                                               core_text(nq_findings_details(findings, topic)))))
            Py_CLEAR(topics);
    return topics;
}

static PyObject *hints_of(const nq_findings *findings)
{
    PyObject *hints = PyList_New(0);
    for (size_t i = 0; hints && nq_findings_hint(findings, i); i++)
        if (!core_append(hints, core_text(nq_findings_hint(findings, i))))
            Py_CLEAR(hints);
    return hints;
}

static PyObject *lines_of(const nq_findings *findings)
{
    PyObject *lines = PyList_New(0);
    for (size_t i = 0; lines && nq_findings_line(findings, i); i++)
        if (!core_append(lines, PyLong_FromSize_t(nq_findings_line(findings, i))))
            Py_CLEAR(lines);
    return lines;
}

static PyObject *redundant_of(const nq_findings *findings)
{
    PyObject *clauses = PyList_New(0);
    const char *kind = NULL;
    size_t line = 0;
    for (size_t i = 0; clauses && (line = nq_findings_redundant(findings, i, &kind)); i++)
        if (!core_append(clauses, Py_BuildValue("sn", kind, (Py_ssize_t)line)))
            Py_CLEAR(clauses);
    return clauses;
}

/* The fields of _core.pyi's RawFindings. It frees the findings. */
static PyObject *fields_of(const nq_context *library, nq_status status, nq_findings *findings)
{
    PyObject *fields = NULL;
    if (core_succeeded(library, status))
        fields = Py_BuildValue(
            "NiNNNNNNzzNNz", core_instance_fields(nq_findings_instance(findings)),
            (int)nq_findings_verdict(findings), topics_of(findings),
            PyBool_FromLong(nq_findings_are_exhaustive(findings)),
            core_board(nq_findings_admitted(findings)), core_board(nq_findings_lost(findings)),
            lines_of(findings), hints_of(findings), nq_findings_solutions(findings),
            nq_findings_kept(findings), core_text(nq_findings_note(findings)),
            redundant_of(findings), nq_findings_smaller(findings));
    nq_findings_free(findings);
    return fields;
}

PyObject *core_audit_formula(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    core_source source;
    const nq_instance *instance = NULL;
    nq_input *input = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O&", core_as_source, &source, core_as_instance_or_null,
                          &instance) ||
        !core_open_source(library, &source, &input))
        return NULL;
    nq_findings *findings = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_audit_formula(library, input, instance, &findings));
    nq_input_free(input);
    return fields_of(library, status, findings);
}

PyObject *core_audit_encoder(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const nq_instance *instance = NULL;
    if (!PyArg_ParseTuple(arguments, "O&", core_as_instance, &instance))
        return NULL;
    nq_findings *findings = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_audit_encoder(library, instance, &findings));
    return fields_of(library, status, findings);
}

PyObject *core_audit_encoding(PyObject *self, PyObject *arguments)
{
    nq_context *library = core_library(self);
    const char *encoding = NULL;
    Py_ssize_t least = 0;
    Py_ssize_t most = 0;
    if (!PyArg_ParseTuple(arguments, "ynn", &encoding, &least, &most))
        return NULL;
    nq_audit *audit = NULL;
    nq_status status = NQ_OK;
    WITHOUT_LOCK(status = nq_amo_audit(library, encoding, (size_t)least, (size_t)most, &audit));
    PyObject *examples = NULL;
    if (core_succeeded(library, status))
        examples = Py_BuildValue("zzzzi", nq_audit_counter_example(audit, NQ_CORRECT),
                                 nq_audit_counter_example(audit, NQ_PROPAGATING),
                                 nq_audit_counter_example(audit, NQ_COUNT_PRESERVING),
                                 nq_audit_counter_example(audit, NQ_PROPAGATION_COMPLETE),
                                 (int)nq_audit_answer(audit, NQ_PROPAGATION_COMPLETE));
    nq_audit_free(audit);
    return examples;
}
