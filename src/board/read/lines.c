/* The lines that hold no board, and the rule that an instance is read whole: below its title stand
 * only its form's own lines. */
#include "board/read/grid.h"

/* What programs write above a board (AUTO), or below one in this form. */
static const struct {
    const char *pattern;
    nq_form form;
} own_lines[] = {
    {"language ESSENCE*", NQ_FORM_AUTO},
    {"Sol #: 9", NQ_FORM_AUTO},
    {"Found 9 unique solution", NQ_FORM_GRID},
    {"Found 9 unique solutions", NQ_FORM_GRID},
    {"Answer: 9", NQ_FORM_AUTO},
    {"Answer: 9 (Time:*", NQ_FORM_AUTO},
    {"SATISFIABLE", NQ_FORM_ASP},
    {"OPTIMUM FOUND", NQ_FORM_ASP},
    {"Optimization : 9*", NQ_FORM_ASP},
    {"Optimum : yes", NQ_FORM_ASP},
    {"Models : 9*", NQ_FORM_ASP},
    {"Calls : 9", NQ_FORM_ASP},
    {"Time : 9.9s*", NQ_FORM_ASP},
    {"CPU Time : 9.9s", NQ_FORM_ASP},
    {"false.", NQ_FORM_DZN},
};

bool nq_is_own_line(const nq_reading *r, const char *line)
{
    line += strspn(line, NQ_SEPARATORS);
    bool may_start_board = r->delivered == 0 || !r->wants_one;
    for (size_t i = 0; isalpha((unsigned char)*line) && i < NQ_LENGTH(own_lines); i++) {
        nq_form form = own_lines[i].form;
        if ((form == NQ_FORM_AUTO ? may_start_board : form == r->form) &&
            nq_matches(line, own_lines[i].pattern))
            return true;
    }
    return false;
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

bool nq_refuse_words(nq_reading *r, const char *at)
{
    if (!r->wants_one)
        return nq_ok(r->error);
    at = nq_skip_space(r, at);
    if (nq_has_word(r, nq_rest_of_line(at)) && !nq_is_own_line(r, at)) {
        if (r->doubt[0] && r->is_past_title)
            nq_error_set(r->error, NQ_ERROR_INPUT, "%s", r->doubt);
        r->is_past_title = true;
        nq_pass_over(r, at);
    }
    return nq_ok(r->error);
}
