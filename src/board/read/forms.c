/* The table of readers, and which of them takes a text. */
#include "board/read/reading.h"

/* The strictest syntax tries a text first. A reader may then tell its form more exactly. */
static const struct {
    nq_form form;
    nq_read_form_fn *read;
} readers[] = {
    {NQ_FORM_ASP, nq_read_facts},    {NQ_FORM_DZN, nq_read_statements},
    {NQ_FORM_GRID, nq_read_drawing}, {NQ_FORM_FEN, nq_read_fen},
    {NQ_FORM_LIST, nq_read_cells},   {NQ_FORM_JSON, nq_read_brackets},
};

bool nq_read_form(nq_reading *r, nq_form form, const char **at)
{
    size_t i = 0;
    while (readers[i].form != form)
        i++;
    nq_form last_form = r->form;
    int delivered = r->delivered;
    size_t first_line = nq_text_locate(&r->text, *at).line;
    r->form = form;
    r->start = *at;
    bool is_read = readers[i].read(r, at);
    if (r->delivered == delivered || !nq_ok(r->error)) {
        r->form = last_form;
        return is_read || !nq_ok(r->error);
    }
    if (r->form != last_form)
        nq_budget_log(r->text.reader->budget, NQ_LOG_DETAIL, "%s:%zu: read in the form '%s'",
                      r->text.reader->name, first_line, nq_input_form_label(NULL, r->form)->name);
    if (r->notes->on_board_lines) {
        nq_location end = nq_text_locate(&r->text, *at);
        r->notes->on_board_lines(r->user, first_line, end.line - (end.column == 1));
    }
    return true;
}

bool nq_read_any_form(nq_reading *r, const char **at)
{
    if (r->named == NQ_FORM_JSON && nq_read_form(r, NQ_FORM_JSON, at))
        return true;
    for (size_t i = 0; i < NQ_LENGTH(readers); i++)
        if (nq_read_form(r, readers[i].form, at))
            return true;
    return false;
}
