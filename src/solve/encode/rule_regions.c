/* Regions are one more family of groups. They take the place of the diagonals, and their encoding.
 */
#include "solve/encode/writing.h"

static void write_regions(nq_writing *w)
{
    nq_write_family(w, (nq_family){NQ_ALONG_FALLING, w->instance->rules.regions, w->domain->n,
                                   .is_full = true});
}

static bool attacks(const nq_instance *instance, nq_square queen, nq_square square)
{
    return nq_region_of(instance, queen) == nq_region_of(instance, square);
}

const nq_rule_encoder nq_encode_regions = {NQ_RULE_REGIONS, write_regions, .attacks = attacks};
