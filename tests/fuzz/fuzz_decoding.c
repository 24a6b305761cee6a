/* A formula's header and a solver's output, with '@' between; with no '@', the output alone, for
 * N=4. Only solutions come out, and "no solution" stands only where there is none. */
#include "fuzz/fuzz.h"

typedef struct decoding {
    nq_context *context;
    const nq_instance *instance;
    size_t boards;
} decoding;

static bool require_solution(void *user, const nq_board *board)
{
    decoding *d = user;
    const char *flaw = NULL;
    REQUIRE(nq_check(d->context, d->instance, board, &flaw) == NQ_OK && !flaw);
    d->boards++;
    return true;
}

static nq_formula *formula_of(nq_context *context, part *rest)
{
    nq_formula *formula = NULL;
    if (rest->size == 0 || !memchr(rest->data, '@', rest->size)) {
        REQUIRE(nq_formula_new(context, &(nq_instance){.n = 4}, &formula) == NQ_OK);
        return formula;
    }
    part header = take_part(rest);
    nq_input *input = open_bytes(context, header.data, header.size);
    bool is_formula = false;
    input->reader.limits = (nq_reader_limits){1 << 16, SIZE_MAX};
    if (succeeded(context, nq_input_is_formula(context, input, &is_formula)))
        REQUIRE(succeeded(context, nq_formula_read(context, input, &formula)) == !!formula);
    nq_input_free(input);
    return formula;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    nq_context *context = small_context();
    part rest = {data, size};
    nq_formula *formula = formula_of(context, &rest);
    if (formula && nq_formula_instance(formula)->n <= 100) {
        decoding d = {context, nq_formula_instance(formula), 0};
        nq_input *answer = open_bytes(context, rest.data, rest.size);
        answer->reader.limits = (nq_reader_limits){1 << 16, 1 + size % 64};
        nq_result *result = NULL;
        succeeded(context, nq_decode(context, formula, answer, require_solution, &d, &result));
        nq_verdict verdict = result ? nq_result_verdict(result) : NQ_UNKNOWN;
        bool has_best_so_far = verdict == NQ_UNKNOWN && nq_seeks_optimum(&d.instance->rules);
        REQUIRE(has_best_so_far || (verdict == NQ_SATISFIABLE) == (d.boards > 0));
        REQUIRE(rest.size < size || (d.boards <= 2 && verdict != NQ_UNSATISFIABLE));
        nq_result_free(result);
        nq_input_free(answer);
    }
    nq_formula_free(formula);
    nq_context_free(context);
    return 0;
}
