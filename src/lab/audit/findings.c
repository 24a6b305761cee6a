#include "lab/audit/findings.h"

#include <assert.h>
#include <stdio.h>

void nq_findings_delete(nq_findings *findings)
{
    if (!findings)
        return;
    nq_instance_release(&findings->instance);
    nq_board_release(&findings->admitted);
    nq_board_release(&findings->lost);
    free(findings->lines.items);
    free(findings->redundant.items);
    nq_writer_release(&findings->smaller);
    free(findings);
}

void nq_conclude(nq_findings *findings, nq_topic topic, nq_answer answer, const char *format, ...)
{
    nq_finding *finding = &findings->topics[topic];
    finding->answer = answer;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding->summary.text, sizeof finding->summary.text, format, arguments);
    va_end(arguments);
}

bool nq_hint(nq_findings *findings, const char *format, ...)
{
    assert(findings->hint_count < NQ_MOST_HINTS);
    nq_paragraph *hint = &findings->hints[findings->hint_count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(hint->text, sizeof hint->text, format, arguments);
    va_end(arguments);
    return true;
}

nq_number_text nq_name_square(const nq_conditions *conditions, int square)
{
    nq_number_text name;
    nq_square at = nq_square_of(conditions, square);
    snprintf(name.text, sizeof name.text, "%d,%d", at.row + 1, at.column + 1);
    return name;
}
