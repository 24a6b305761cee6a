#include "solve/encode/rule.h"

#include <assert.h>

nq_rule_encoders nq_rule_encoders_of(const nq_instance *instance)
{
    /* The last two speak of the groups that the others have made. */
    static const nq_rule_encoder *const all[] = {
        &nq_encode_lines,      &nq_encode_regions, &nq_encode_leaps,
        &nq_encode_domination, &nq_encode_number,
    };
    static_assert(NQ_LENGTH(all) < NQ_MOST_RULE_ENCODERS, "the list needs room for its end");

    nq_rule_encoders needed = {.instance = instance};
    unsigned in_use = nq_rules_in_use(&instance->rules);
    for (size_t i = 0, count = 0; i < NQ_LENGTH(all); i++)
        if (all[i]->for_rules == 0 || all[i]->for_rules & in_use)
            needed.items[count++] = all[i];
    return needed;
}
