/* A formula and a proof, with '@' between. No proof refutes a formula that has a model. */
#pragma once

#include "fuzz/fuzz.h"
#include "logic/cnf/parse.h"
#include "logic/proof/proof.h"

enum {
    VARIABLES = 9
};

static inline bool is_model(const nq_ints *clauses, unsigned assignment)
{
    bool is_satisfied = false;
    for (size_t i = 0; i < clauses->count; i++) {
        int literal = clauses->items[i];
        if (literal == 0 && !is_satisfied)
            return false;
        is_satisfied = literal != 0 &&
                       (is_satisfied || (assignment >> (abs(literal) - 1) & 1) == (literal > 0));
    }
    return true;
}

static inline void fuzz_refutation(nq_proof_checker *checker, const uint8_t *data, size_t size)
{
    nq_context *context = small_context();
    part rest = {data, size};
    part first = take_part(&rest);
    nq_input *formula = open_bytes(context, first.data, first.size);
    nq_input *proof = open_bytes(context, rest.data, rest.size);
    nq_begin(context);

    nq_cnf cnf = {0};
    nq_proof_check check = {.formula = &cnf.literals, .variables = VARIABLES};
    bool is_refuted = nq_parse_dimacs(&formula->reader, &cnf) && cnf.size.variables <= VARIABLES &&
                      checker(&proof->reader, &check);
    succeeded(context, nq_end(context));
    for (unsigned assignment = 0; is_refuted && assignment < 1U << VARIABLES; assignment++)
        REQUIRE(!is_model(&cnf.literals, assignment));

    nq_cnf_release(&cnf);
    nq_input_free(formula);
    nq_input_free(proof);
    nq_context_free(context);
}
