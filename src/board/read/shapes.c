/* Whether a text could be the entries of a board. */
#include "board/read/grid.h"

bool nq_fits(nq_reading *r, nq_atom atom, int n)
{
    if (atom.kind == NQ_NUMBER || atom.kind == NQ_PAIR || atom.kind == NQ_SQUARE)
        return abs(atom.value) <= n && abs(atom.second) <= n;
    return memchr(atom.text.start, 'Q', nq_length(atom.text)) &&
           nq_row_width(r, atom.text) >= NQ_FEWEST_ROWS;
}

/* Keys are no entries, and neither is the name in Point(1, 2). */
bool nq_holds_entries(nq_reading *r, const char *bracket, size_t least)
{
    const char *text = bracket;
    size_t entries = 0;
    size_t words = 0;
    size_t last_length = 0;
    int depth = 0;
    for (int i = 0; i < NQ_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS)); i++) {
        if (depth == 0 && *text != *bracket)
            break;
        nq_atom atom = nq_scan_atom(&text);
        bool is_name =
            atom.kind == NQ_WORD || (atom.kind == NQ_SQUARE && !nq_fits(r, atom, NQ_GLANCE));
        if (*bracket == '[' && nq_length(atom.text) >= NQ_FEWEST_ROWS &&
            nq_length(atom.text) == last_length)
            is_name = false; /* rows in other marks */
        last_length = nq_length(atom.text);
        if (nq_length(atom.text) == 0) {
            depth += nq_opens(*text) - nq_is_in(*text, "])}");
            text++;
        } else if (atom.is_key) {
            words += *bracket != '{' && !nq_is_digit(atom.text.end[-1]);
        } else if (is_name && nq_row_width(r, atom.text) == 0) {
            words += !nq_opens(*text);
        } else {
            entries += atom.kind == NQ_PAIR && !atom.is_joined ? 2 : 1;
        }
    }
    bool goes_on_below = depth > 0 && words == 0 && *bracket != '(';
    return goes_on_below || (entries >= least && entries > words);
}
