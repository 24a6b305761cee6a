/* The table of forms, and which of them reads a text. */
#include "board/read/reading.h"

/* A strict name lets no other form through. The rest only settle what could be read in two ways,
 * since `check` reads its boards and its instance under one flag. */
static const struct {
    nq_label label;
    nq_read_form_fn *read;
    bool is_strict;
} forms[] = {
    [NQ_FORM_AUTO] = {{"auto", "recognise it from the content"}, NULL, false},
    [NQ_FORM_PARAM] = {{"param", "CSPLib's Essence' parameters"}, nq_read_statements, true},
    [NQ_FORM_DZN] = {{"dzn", "MiniZinc data or output"}, nq_read_statements, true},
    [NQ_FORM_ASP] = {{"asp", "facts: board(5). block(2,1). queen(1,3)."}, nq_read_facts, true},
    [NQ_FORM_JSON] = {{"json", "ours, PyCSP3's, or arrays"}, nq_read_brackets, true},
    [NQ_FORM_GRID] = {{"grid", "a drawing in which X and * are queens, or empty beside Q"},
                      nq_read_drawing,
                      false},
    [NQ_FORM_BLOCKED_GRID] = {{"blocked-grid", "a drawing in which X and * are blocked"},
                              NULL,
                              false},
    [NQ_FORM_LIST] = {{"list", "each row's column"}, nq_read_cells, false},
    [NQ_FORM_PAIRS] = {{"pairs", "each queen's row and column"}, nq_read_cells, false},
    [NQ_FORM_ALGEBRAIC] = {{"algebraic", "chess squares"}, nq_read_cells, true},
    [NQ_FORM_FEN] = {{"fen", "a chess position"}, nq_read_fen, true},
    [NQ_FORM_CSV] = {{"csv", "a spreadsheet: a drawing, lists or pairs in cells"}, NULL, false},
    [NQ_FORM_REGIONS] = {{"regions", "the region puzzle: a mark for each square"}, NULL, false},
};

const nq_label *nq_input_form_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(forms) ? &forms[index].label : NULL;
}

static bool is_wanted(const nq_reading *r)
{
    nq_read_form_fn *read = forms[r->form].read;
    if (r->named == NQ_FORM_ALGEBRAIC)
        return r->form == NQ_FORM_ALGEBRAIC;
    if (r->named != NQ_FORM_CSV)
        return !forms[r->named].is_strict || forms[r->named].read == read;
    bool is_one_column = read == nq_read_cells && !strchr(r->start, ' ');
    return !forms[r->form].is_strict && (is_one_column || strpbrk(r->start, ",;\t"));
}

bool nq_allow_form(nq_reading *r, const char *place)
{
    return is_wanted(r) ||
           NQ_FAIL_AT(r, place, "this is not in the form '%s', which --input-format names",
                      forms[r->named].label.name);
}

bool nq_read_form(nq_reading *r, nq_form form, const char **at)
{
    nq_form last_form = r->form;
    int delivered = r->delivered;
    size_t first_line = nq_text_locate(&r->text, *at).line;
    r->form = form;
    r->start = *at;
    bool is_read = forms[form].read(r, at);
    if (r->delivered == delivered || !nq_ok(r->error)) {
        r->form = last_form;
        return is_read || !nq_ok(r->error);
    }
    if (r->form != last_form)
        nq_budget_log(r->text.reader->budget, NQ_LOG_DETAIL, "%s:%zu: read in the form '%s'",
                      r->text.reader->name, first_line, forms[r->form].label.name);
    if (r->notes->on_board_lines) {
        nq_location end = nq_text_locate(&r->text, *at);
        r->notes->on_board_lines(r->user, first_line, end.line - (end.column == 1));
    }
    return true;
}

/* The strictest syntax tries a text first. */
bool nq_read_any_form(nq_reading *r, const char **at)
{
    static const nq_form order[] = {NQ_FORM_ASP, NQ_FORM_DZN,  NQ_FORM_GRID,
                                    NQ_FORM_FEN, NQ_FORM_LIST, NQ_FORM_JSON};
    if (r->named == NQ_FORM_JSON && nq_read_form(r, NQ_FORM_JSON, at))
        return true;
    for (size_t i = 0; i < NQ_LENGTH(order); i++)
        if (nq_read_form(r, order[i], at))
            return true;
    return false;
}
