/* Formulas for other programs: measured, written to a file, or handed over clause by clause. */
#pragma once

#include "logic/cnf/dialect.h"
#include "solve/encode/encoding.h"

typedef struct nq_export {
    const nq_instance *instance;
    nq_encoding encoding;
    const nq_dialect *dialect;
    size_t cubes;      /* at least so many, where the dialect has them */
    bool has_comments; /* that explain the clauses */
    nq_budget *budget;
    nq_error *error;
} nq_export;

bool nq_export_size(const nq_export *task, nq_size *size);
bool nq_export_write(const nq_export *task, nq_writer *writer);
bool nq_export_clauses(const nq_export *task, nq_clause_fn on_clause, void *user);

/* One encoding alone, as DIMACS over the inputs 1 to `count`. */
bool nq_export_amo(const nq_amo *amo, size_t count, nq_writer *writer, nq_budget *budget,
                   nq_error *error);
