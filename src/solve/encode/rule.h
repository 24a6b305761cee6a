/* How the encoder reads a rule. Each has a file rule_*.c, and a row in rules.c. */
#pragma once

#include "board/instance.h"

typedef struct nq_writing nq_writing;

typedef struct nq_rule_encoder {
    unsigned for_rules; /* it is asked if one of these is in use; with none, always */
    void (*write)(nq_writing *w);

    /* For a rule by which queens attack: whether they do, from two different squares. */
    bool (*attacks)(const nq_instance *instance, nq_square queen, nq_square square);

    /* If that is not by sharing a group: adds the literals of the square's attackers to the clause
     * being written. */
    void (*name_attackers)(const nq_writing *w, nq_square square);
} nq_rule_encoder;

extern const nq_rule_encoder nq_encode_lines, nq_encode_leaps, nq_encode_regions, nq_encode_number,
    nq_encode_domination;

enum {
    NQ_MOST_RULE_ENCODERS = 8
};

/* Those that an instance needs, in the order in which they write. The list ends with NULL. */
typedef struct nq_rule_encoders {
    const nq_instance *instance;
    const nq_rule_encoder *items[NQ_MOST_RULE_ENCODERS];
} nq_rule_encoders;

nq_rule_encoders nq_rule_encoders_of(const nq_instance *instance);

/* Whether queens on two different squares attack each other. */
static inline bool nq_attacks(const nq_rule_encoders *rules, nq_square queen, nq_square square)
{
    for (const nq_rule_encoder *const *rule = rules->items; *rule; rule++)
        if ((*rule)->attacks && (*rule)->attacks(rules->instance, queen, square))
            return true;
    return false;
}
