/* Runs a proof checker on bytes in memory. */
#pragma once

#include "logic/proof/proof.h"
#include "support/support.h"

/* The proof is named "proof". Asserts that all the memory taken from the budget is given back. */
static inline nq_error check_refutation(nq_proof_checker *checker, nq_proof_check *check,
                                        const char *proof, size_t size, uint64_t memory_limit)
{
    nq_error error = {0};
    nq_budget budget = {.memory_limit = memory_limit};
    nq_reader reader;
    assert_true(nq_reader_from_memory(&reader, proof, size, "proof", &budget, &error));
    bool holds = checker(&reader, check);
    nq_reader_release(&reader);
    assert_int_equal(holds, nq_ok(&error));
    assert_int_equal(budget.memory_used, 0);
    return error;
}
