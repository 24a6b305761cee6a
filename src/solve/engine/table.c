#include "solve/engine/table.h"

#include <string.h>

#define ADDRESS(engine) &(engine),
static const nq_engine *const engines[] = {NQ_ENGINES(ADDRESS)};

const nq_engine *nq_engine_at(size_t index)
{
    return index < NQ_LENGTH(engines) ? engines[index] : NULL;
}

const nq_engine *nq_engine_named(const char *name)
{
    for (size_t i = 0; i < NQ_LENGTH(engines); i++) {
        const char *other = engines[i]->other_spelling;
        if (strcmp(engines[i]->label.name, name) == 0 || (other && strcmp(other, name) == 0))
            return engines[i];
    }
    return NULL;
}
