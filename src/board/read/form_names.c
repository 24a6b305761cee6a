/* The names of --input-format, and which boards each lets through. */
#include "board/read/reading.h"

/* A strict name lets no other form through. The rest only settle what could be read in two ways,
 * since `check` reads its boards and its instance under one flag. */
static const struct {
    nq_label label;
    bool is_strict;
} forms[] = {
    [NQ_FORM_AUTO] = {{"auto", "recognise it from the content"}, false},
    [NQ_FORM_PARAM] = {{"param", "CSPLib's Essence' parameters"}, true},
    [NQ_FORM_DZN] = {{"dzn", "MiniZinc data or output"}, true},
    [NQ_FORM_ASP] = {{"asp", "facts: board(5). block(2,1). queen(1,3)."}, true},
    [NQ_FORM_JSON] = {{"json", "ours, PyCSP3's, or arrays"}, true},
    [NQ_FORM_GRID] = {{"grid", "a drawing in which X and * are queens, or empty beside Q"}, false},
    [NQ_FORM_BLOCKED_GRID] = {{"blocked-grid", "a drawing in which X and * are blocked"}, false},
    [NQ_FORM_LIST] = {{"list", "each row's column"}, false},
    [NQ_FORM_PAIRS] = {{"pairs", "each queen's row and column"}, false},
    [NQ_FORM_ALGEBRAIC] = {{"algebraic", "chess squares"}, true},
    [NQ_FORM_FEN] = {{"fen", "a chess position"}, true},
    [NQ_FORM_CSV] = {{"csv", "a spreadsheet: a drawing, lists or pairs in cells"}, false},
    [NQ_FORM_REGIONS] = {{"regions", "the region puzzle: a mark for each square"}, false},
};

const nq_label *nq_input_form_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(forms) ? &forms[index].label : NULL;
}

/* Essence and MiniZinc have the same statements. */
bool nq_is_named_form(const nq_reading *r)
{
    if (r->named == NQ_FORM_PARAM || r->named == NQ_FORM_DZN)
        return r->form == NQ_FORM_PARAM || r->form == NQ_FORM_DZN;
    if (r->named != NQ_FORM_CSV)
        return !forms[r->named].is_strict || r->form == r->named;
    bool is_one_column =
        (r->form == NQ_FORM_LIST || r->form == NQ_FORM_PAIRS) && !strchr(r->start, ' ');
    return !forms[r->form].is_strict && (is_one_column || strpbrk(r->start, ",;\t"));
}
