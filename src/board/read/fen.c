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
    size_t length = strcspn(text, NQ_PUNCTUATION "\n");
    size_t ranks = 1;
    size_t fitting = strspn(text, NQ_DIGITS "Qq/");
    for (size_t i = fitting; i < length; i++)
        fitting += text[i] == '/' || is_in_rank(text[i]);
    for (const char *c = text; (c = memchr(c, '/', (size_t)(text + length - c))); c++)
        ranks++;
    size_t others = length - fitting;
    fitting -= ranks - 1;
    bool has_queen = memchr(text, 'Q', length) || memchr(text, 'q', length);
    if (has_queen && ranks >= NQ_FEWEST_ROWS && fitting >= ranks)
        return (int)ranks;
    bool has_enough = has_turn(text + length) || ranks >= (has_queen ? 2 : NQ_FEWEST_ROWS);
    return fitting > others && has_enough ? (int)ranks : 0;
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
