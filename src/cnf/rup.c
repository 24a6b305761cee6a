#include "cnf/rup.h"

#include "cnf/parse.h"

#include <inttypes.h>
#include <string.h>

/* Reads the literals of a line, with the closing 0. */
static bool read_lemma(nq_reader *proof, char word[NQ_WORD_SIZE], int variables, nq_ints *lemma)
{
    lemma->count = 0;
    for (nq_lit literal = 0;;) {
        if (!nq_parse_literal(proof, word, &literal) ||
            !nq_reader_afford(proof, 4 * lemma->count * sizeof literal) ||
            !NQ_PUSH(lemma, literal, proof->error))
            return false;
        if (abs(literal) > variables)
            return NQ_READER_FAIL(proof, "the formula has no variable %d", abs(literal));
        if (!nq_reader_word(proof, word))
            return literal == 0 || NQ_READER_FAIL(proof, "the proof is cut short within a lemma");
        if (literal == 0)
            return NQ_READER_FAIL(proof, "expected one lemma on a line");
    }
}

bool nq_check_refutation(nq_reader *proof, nq_propagator *propagator, uint64_t *lemmas)
{
    nq_ints lemma = {0};
    char word[NQ_WORD_SIZE];
    bool ok = true;
    for (*lemmas = 0; ok && lemma.count != 1;) {
        if (!nq_reader_first_word(proof, word))
            ok = NQ_READER_FAIL(proof, "the proof is cut short: it ends before the empty clause");
        else if (strcmp(word, "d") != 0 && strcmp(word, "c") != 0)
            ok = read_lemma(proof, word, propagator->variables, &lemma) &&
                 (++*lemmas % 64 != 0 || nq_budget_check(proof->budget, proof->error)) &&
                 (nq_propagator_implies(propagator, lemma.items, lemma.count - 1) ||
                  NQ_READER_FAIL(proof, "lemma %" PRIu64 " does not follow by unit propagation",
                                 *lemmas)) &&
                 nq_reader_afford(proof, nq_propagator_bytes(propagator)) &&
                 nq_propagator_add(propagator, lemma.items, lemma.count);
    }
    free(lemma.items);
    return ok && nq_ok(proof->error);
}
