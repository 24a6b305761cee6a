/* Clauses that were read, written and read again are the same, and within their header's counts. */
#include "fuzz/fuzz.h"
#include "logic/cnf/dialect.h"
#include "logic/cnf/parse.h"

static bool parse(nq_context *context, part text, nq_ints *clauses, nq_size *size)
{
    nq_input *input = open_bytes(context, text.data, text.size);
    input->reader.limits = (nq_reader_limits){1 << 16, 1 + text.size % 64};
    nq_cnf cnf = {0};
    nq_begin(context);
    bool ok = nq_parse_dimacs(&input->reader, &cnf);
    REQUIRE(ok == succeeded(context, nq_end(context)));
    *clauses = cnf.literals;
    *size = cnf.size;
    nq_input_free(input);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    nq_context *context = small_context();
    nq_ints first = {0};
    nq_ints second = {0};
    nq_size counts;
    if (parse(context, (part){data, size}, &first, &counts) && first.count > 0) {
        page p;
        page_begin(&p, context);
        nq_dimacs.put_size_line(&p.output->writer, counts);
        nq_put_dimacs_literals(&p.output->writer, first.items, first.count);
        char *text = page_end(&p);
        REQUIRE(parse(context, (part){(const uint8_t *)text, p.size}, &second, &counts));
        REQUIRE(second.count == first.count &&
                memcmp(first.items, second.items, first.count * sizeof(int)) == 0);
        free(text);
    }
    free(first.items);
    free(second.items);
    nq_context_free(context);
    return 0;
}
