/* A formula and a proof, with '@' between. No proof refutes a formula that has a model. */
#include "cnf/parse.h"
#include "cnf/rup.h"
#include "fuzz/fuzz.h"

enum {
    VARIABLES = 9
};

static bool is_model(const nq_ints *clauses, unsigned assignment)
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    nq_context *context = small_context();
    part rest = {data, size};
    part first = take_part(&rest);
    nq_input *formula = open_bytes(context, first.data, first.size);
    nq_input *proof = open_bytes(context, rest.data, rest.size);
    nq_error *error = nq_begin(context);

    nq_ints clauses = {0};
    nq_sink sink;
    nq_propagator propagator = {0};
    uint64_t lemmas = 0;
    bool is_refuted = nq_sink_init(&sink, &nq_recorder, &clauses, &context->budget, error) &&
                      nq_parse_dimacs(&formula->reader, &sink) &&
                      sink.size.variables <= VARIABLES &&
                      nq_propagator_init(&propagator, VARIABLES, error) &&
                      nq_propagator_add(&propagator, clauses.items, clauses.count) &&
                      nq_check_refutation(&proof->reader, &propagator, &lemmas);
    succeeded(context, nq_end(context));
    for (unsigned assignment = 0; is_refuted && assignment < 1U << VARIABLES; assignment++)
        REQUIRE(!is_model(&clauses, assignment));

    nq_propagator_release(&propagator);
    nq_sink_release(&sink);
    free(clauses.items);
    nq_input_free(formula);
    nq_input_free(proof);
    nq_context_free(context);
    return 0;
}
