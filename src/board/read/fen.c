/* A chess position in FEN. */
#include "board/read/reading.h"

static bool is_in_rank(char character)
{
    return nq_is_digit(character) || character == 'Q' || character == 'q';
}

/* Returns its end. */
static const char *read_rank(nq_reading *r, int row, const char *rank)
{
    const char *text = rank;
    int n = r->instance.n;
    int64_t column = 0;
    for (int squares = 1; is_in_rank(*text) && column < n; column += squares) {
        squares = 1;
        if (!nq_scan_integer(&text, &squares))
            nq_add_square(r, text++, (nq_square){row, (int)column}, false);
    }
    if (column != n || (*text != '/' && !strchr("\n" NQ_PUNCTUATION, *text)))
        nq_complain(r, rank, "this rank does not have %d squares, in numbers and queens", n);
    return text;
}

static bool has_turn(const char *end)
{
    return strncasecmp(end, " w ", 3) == 0 || strncasecmp(end, " b ", 3) == 0;
}

/* Ranks that are mostly numbers and queens are a position, but a date such as 1/2/2027 is not. */
int nq_count_ranks(const char *text)
{
    int ranks = 1;
    int fitting = 0;
    const char *start = text;
    bool has_queen = false;
    for (const char *end = text + strcspn(text, NQ_PUNCTUATION "\n"); text < end; text++) {
        ranks += *text == '/';
        fitting += is_in_rank(*text);
        has_queen = has_queen || *text == 'Q' || *text == 'q';
    }
    ptrdiff_t others = text - start - fitting - (ranks - 1);
    if (has_queen && ranks >= NQ_FEWEST_ROWS && fitting >= ranks)
        return ranks;
    return fitting > others && (has_turn(text) || ranks >= (has_queen ? 2 : NQ_FEWEST_ROWS)) ? ranks
                                                                                             : 0;
}

bool nq_read_fen(nq_reading *r, const char **at)
{
    const char *text = *at + strspn(*at, NQ_PUNCTUATION);
    int n = nq_count_ranks(text);
    if (n == 0)
        return false;
    nq_start_board(r, text, n);
    for (int row = 0; row < n && nq_ok(r->error); row++)
        text = read_rank(r, row, text + (row > 0));
    if (has_turn(text)) { /* and then castling, en passant and the two counts of moves */
        text += strlen(" w ");
        text += strspn(text, "KQkq-");
        text += strspn(text, " -");
        text += strspn(text, NQ_DIGITS " ");
    }
    *at = text;
    nq_deliver(r);
    return true;
}
