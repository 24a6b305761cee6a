/* The table of forms, and which of them reads a text. */
#include "board/read/reading.h"

#include <assert.h>

/* In the order in which they try a text: the strictest syntax first. */
static const struct {
    nq_read_form_fn *read;
    nq_form form;
} readers[] = {
    {nq_read_facts, NQ_FORM_ASP},     {nq_read_statements, NQ_FORM_DZN},
    {nq_read_marks, NQ_FORM_REGIONS}, {nq_read_drawing, NQ_FORM_GRID},
    {nq_read_fen, NQ_FORM_FEN},       {nq_read_chess, NQ_FORM_ALGEBRAIC},
    {nq_read_numbers, NQ_FORM_LIST},  {nq_read_brackets, NQ_FORM_JSON},
};

/* A name with a reader lets no other through. The rest only settle what could be read in two ways,
 * since `check` reads its boards and its instance under one flag. */
static const struct {
    nq_label label;
    nq_read_form_fn *only;
} forms[] = {
    [NQ_FORM_AUTO] = {{"auto", "recognise it from the content"}, NULL},
    [NQ_FORM_PARAM] = {{"param", "CSPLib's Essence' parameters"}, nq_read_statements},
    [NQ_FORM_DZN] = {{"dzn", "MiniZinc data or output"}, nq_read_statements},
    [NQ_FORM_ASP] = {{"asp", "facts: board(5). block(2,1). queen(1,3)."}, nq_read_facts},
    [NQ_FORM_JSON] = {{"json", "ours, PyCSP3's, or arrays"}, nq_read_brackets},
    [NQ_FORM_GRID] = {{"grid", "a drawing in which X and * are queens, or empty beside Q"}, NULL},
    [NQ_FORM_BLOCKED_GRID] = {{"blocked-grid", "a drawing in which X and * are blocked"}, NULL},
    [NQ_FORM_LIST] = {{"list", "each row's column"}, NULL},
    [NQ_FORM_PAIRS] = {{"pairs", "each queen's row and column"}, NULL},
    [NQ_FORM_ALGEBRAIC] = {{"algebraic", "chess squares"}, nq_read_chess},
    [NQ_FORM_FEN] = {{"fen", "a chess position"}, nq_read_fen},
    [NQ_FORM_CSV] = {{"csv", "a spreadsheet: a drawing, lists or pairs in cells"}, NULL},
    [NQ_FORM_REGIONS] = {{"regions", "the region puzzle: a mark for each square"}, NULL},
};

const nq_label *nq_input_form_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(forms) ? &forms[index].label : NULL;
}

static bool is_wanted(const nq_reading *r, nq_read_form_fn *read, const char *line)
{
    if (r->named != NQ_FORM_CSV)
        return !forms[r->named].only || forms[r->named].only == read;
    if (read != nq_read_drawing && read != nq_read_numbers && read != nq_read_marks)
        return false;
    return strpbrk(line, ",;\t") || (!strchr(line, ' ') && read == nq_read_numbers);
}

bool nq_read_form(nq_reading *r, nq_read_form_fn *read, nq_form form, const char **at)
{
    nq_form last_form = r->form;
    uint64_t delivered = r->delivered;
    size_t first_line = nq_text_locate(&r->text, *at).line;
    r->form = form;
    r->start = *at;
    r->wanted_form = is_wanted(r, read, *at) ? NULL : forms[r->named].label.name;
    r->text.built = 0;
    bool is_read = read(r, at);
    if (r->delivered == delivered || !nq_ok(r->error)) {
        r->form = last_form;
        return is_read || !nq_ok(r->error);
    }
    assert(is_read);
    if (r->form != last_form)
        nq_budget_log(r->text.reader->budget, NQ_LOG_DETAIL, "%s:%zu: read in the form '%s'",
                      r->text.reader->name, first_line, forms[r->form].label.name);
    if (r->notes->on_board_lines) {
        nq_location end = nq_text_locate(&r->text, *at);
        r->notes->on_board_lines(r->user, first_line, end.line - (end.column == 1));
    }
    return true;
}

bool nq_read_any_form(nq_reading *r, const char **at)
{
    if (forms[r->named].only && nq_read_form(r, forms[r->named].only, r->named, at))
        return true;
    for (size_t i = 0; i < NQ_LENGTH(readers); i++)
        if (nq_read_form(r, readers[i].read, readers[i].form, at))
            return true;
    return false;
}
