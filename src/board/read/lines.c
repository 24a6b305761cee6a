/* The lines that hold no board, and the rule that an instance is read whole: below its title stand
 * only its form's own lines. */
#include "board/read/grid.h"

bool nq_is_own_line(const nq_reading *r, const char *line)
{
    line += strspn(line, NQ_SEPARATORS);
    if (!isalpha((unsigned char)*line))
        return false;
    if (NQ_MATCH(line, "language essence", "sol #: 9$", "answer: 9$", "answer: 9 (time:"))
        return r->delivered == 0 || !r->wants_one; /* These stand above a board. */
    if (r->form == NQ_FORM_ASP)
        return NQ_MATCH(line, "satisfiable$", "optimum found$", "optimization : 9",
                        "optimum : yes$", "models : 9", "calls : 9$", "time : 9.9s",
                        "cpu time : 9.9s$");
    if (r->form == NQ_FORM_GRID)
        return NQ_MATCH(line, "found 9 unique solution$", "found 9 unique solutions$");
    return r->form == NQ_FORM_DZN && NQ_MATCH(line, "false.$");
}

bool nq_is_last(nq_reading *r, const char *at)
{
    for (int lines = 0; *at && lines < NQ_GLANCE; lines++, at = nq_next_line(r, at))
        if (!nq_is_frame(at) && !nq_is_own_line(r, at))
            return false;
    return !*at;
}

void nq_pass_over(nq_reading *r, const char *line)
{
    if (r->wants_one && (r->is_past_title || r->delivered > 0))
        nq_complain(r, line,
                    "'%.*s' is no part of the instance; move it to the top if it is a title, or "
                    "make it a comment",
                    nq_quoted(nq_rest_of_line(line)), line);
    if (r->notes->other_lines++ == 0)
        r->notes->first_other_line = nq_text_locate(&r->text, line).line;
    if (!r->wants_one) /* It may say that the stated size has no solution. */
        r->size_is_used = true;
}

void nq_refuse_words(nq_reading *r, const char *at)
{
    if (!r->wants_one)
        return;
    at = nq_skip_space(r, at);
    if (!nq_has_word(r, nq_rest_of_line(at)) || nq_is_own_line(r, at))
        return;
    if (r->doubt[0] && r->is_past_title)
        nq_error_set(r->error, NQ_ERROR_INPUT, "%s", r->doubt);
    r->is_past_title = true;
    nq_pass_over(r, at);
}
