#include "cnf/dialect.h"

static const nq_dialect *const dialects[] = {&nq_dimacs, &nq_icnf, &nq_opb, &nq_wcnf, &nq_knf};

const nq_dialect *nq_dialect_at(size_t index)
{
    return index < NQ_LENGTH(dialects) ? dialects[index] : NULL;
}

const nq_label *nq_dialect_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_dialect_at(index);
}
