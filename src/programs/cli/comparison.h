/* What the commands compare and report share: from results to files and an exit status. */
#pragma once

#include "lab/report/document.h"
#include "programs/cli/cli.h"

/* NULL, with an error, if the name implies no format. */
const report_format *cli_format_of_report(cli *c, const char *path);

/* Reads the flags of a report, and refuses those that no report has a use for. `contents` is what
 * the reports hold between them. */
bool cli_choose_contents(cli *c, report_document *document, report_wishes *wishes,
                         unsigned contents);

/* To standard output if `path` is NULL. */
bool cli_write_report(cli *c, const char *path, const report_format *format,
                      report_document document);

/* Tells of disagreements on standard error, --quiet or not, and returns the exit status. */
int cli_judge_answers(cli *c, const report_analysis *analysis);
