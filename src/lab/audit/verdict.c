#include "lab/audit/verdict.h"

#include "lab/audit/completeness.h"
#include "lab/audit/soundness.h"

/* Enough for the questions that are not hard. A hard one is worth more only while the verdict hangs
 * on it. */
enum {
    FIRST_ROUNDS = 4
};

bool nq_reach_verdict(nq_subject *subject, nq_findings *findings, bool is_thorough)
{
    nq_soundness soundness;
    if (!nq_soundness_begin(&soundness, subject, findings) ||
        !nq_soundness_go_on(&soundness, FIRST_ROUNDS) ||
        !nq_examine_completeness(subject, findings))
        return false;
    for (int rounds = FIRST_ROUNDS + 1; is_thorough && !nq_has_fault(findings) &&
                                        findings->topics[NQ_TOPIC_SOUND].answer == NQ_UNDECIDED;
         rounds++)
        if (!nq_soundness_go_on(&soundness, rounds))
            return false;
    if (findings->topics[NQ_TOPIC_SOUND].answer == NQ_YES && findings->tally.is_of_all &&
        findings->tally.kept == 0)
        nq_conclude(findings, NQ_TOPIC_SOUND, NQ_YES, "it has no model at all");
    if (findings->topics[NQ_TOPIC_SOUND].answer == NQ_UNDECIDED)
        nq_conclude(findings, NQ_TOPIC_SOUND, NQ_UNDECIDED,
                    "a short search did not tell; mend the other fault first");
    return true;
}
