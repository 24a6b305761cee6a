#include "lab/audit/series.h"

#include "lab/audit/tuning.h"

static nq_answer both(nq_answer one, nq_answer other)
{
    if (one == NQ_NO || other == NQ_NO)
        return NQ_NO;
    return one == NQ_YES && other == NQ_YES ? NQ_YES : NQ_UNDECIDED;
}

nq_answers nq_answers_of(const nq_findings *findings)
{
    nq_answers answers = {.is_exhaustive = findings->is_exhaustive};
    for (size_t topic = 0; topic < NQ_TOPICS; topic++)
        answers.topics[topic] = findings->topics[topic].answer;
    answers.verdict = both(answers.topics[NQ_TOPIC_SOUND], answers.topics[NQ_TOPIC_COMPLETE]);
    return answers;
}

static bool is_clearer(const nq_findings *next, const nq_findings *earlier)
{
    if (nq_has_fault(earlier))
        return nq_has_fault(next) && earlier->instance.n < CLEAREST_SIZE;
    return nq_answers_of(next).verdict != NQ_YES || nq_answers_of(earlier).verdict == NQ_YES;
}

void nq_series_add(nq_series *series, nq_findings *findings)
{
    nq_answers more = findings ? nq_answers_of(findings) : (nq_answers){0};
    if (!series->clearest) {
        *series = (nq_series){.answers = more, .clearest = findings};
        return;
    }
    nq_answers *all = &series->answers;
    all->verdict = both(all->verdict, more.verdict);
    all->is_exhaustive &= more.is_exhaustive;
    for (size_t topic = 0; topic < NQ_TOPICS; topic++)
        all->topics[topic] = both(all->topics[topic], more.topics[topic]);

    if (findings && is_clearer(findings, series->clearest)) {
        nq_findings_delete(series->clearest);
        series->clearest = findings;
    } else {
        nq_findings_delete(findings);
    }
}
