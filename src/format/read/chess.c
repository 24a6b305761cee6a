/* Boards in chess notation: squares such as b4, and FEN. Rank 1 is the bottom row. */
#include "format/read/lines.h"

bool nq_scan_chess_squares(nq_lines *p, const char *text)
{
    size_t before = p->pairs.count;
    while (!nq_ends_line(text = nq_next_token(p, text))) {
        nq_pair square = {.place = text};
        text += text[0] == 'Q' && islower((unsigned char)text[1]);
        for (; nq_is_letter(*text) && square.second <= NQ_MAX_SIZE; text++)
            square.second = 26 * square.second + tolower((unsigned char)*text) - 'a' + 1;
        if (square.second == 0 || !nq_is_digit(*text) || !nq_scan_integer(&text, &square.first) ||
            !(nq_is_punctuation(*text) || nq_ends_line(text)) ||
            !nq_reading_push(p->r, &p->pairs, square)) {
            p->pairs.count = before;
            break;
        }
    }
    return p->pairs.count > before;
}

bool nq_read_chess_squares(nq_lines *p)
{
    nq_pairs *squares = &p->pairs;
    bool one_a_line = squares->count == 1;
    for (p->line = nq_next_line(p->r, p->line); one_a_line && nq_scan_chess_squares(p, p->line);)
        p->line = nq_next_line(p->r, p->line);

    int64_t n = (int64_t)squares->count;
    for (size_t i = 0; i < squares->count; i++)
        n = NQ_MAX(n, NQ_MAX(squares->items[i].first, squares->items[i].second));
    nq_instance board = {0};
    bool ok = nq_reading_may_guess_size(p->r, squares, n) &&
              nq_reading_start(p->r, squares->items[0].place, n, &board);
    for (size_t i = 0; ok && i < squares->count; i++)
        ok = nq_instance_add_queen(&board, n - squares->items[i].first,
                                   squares->items[i].second - 1, p->r->error) ||
             nq_reading_locate(p->r, squares->items[i].place);
    return nq_reading_deliver(p->r, &board, ok);
}

bool nq_is_fen(const char *text)
{
    size_t length = strspn(text, "0123456789Qq/");
    bool has_turn =
        strncasecmp(text + length, " w ", 3) == 0 || strncasecmp(text + length, " b ", 3) == 0;
    return length > 0 &&
           (has_turn || (memchr(text, '/', length) &&
                         (nq_ends_line(text + length) || nq_is_punctuation(text[length]))));
}

bool nq_read_fen(nq_lines *p, const char *text)
{
    const char *end = text + strspn(text, "0123456789Qq/");
    int64_t n = 1;
    for (const char *c = text; c < end; c++)
        n += *c == '/';

    nq_instance board;
    bool ok = nq_reading_start(p->r, text, n, &board);
    for (int64_t row = 0; ok && row < n; row++, text++) {
        const char *rank = text;
        int64_t column = 0;
        for (int64_t squares = 0; ok && text < end && *text != '/' && column <= n;
             column += squares) {
            if (nq_scan_integer(&text, &squares))
                continue;
            ok = column == n ||
                 NQ_TEXT_PUSH(&p->r->text, &board.queens, ((nq_square){(int)row, (int)column}));
            squares = 1;
            text++;
        }
        if (column != n)
            ok = NQ_FAIL_AT(p->r, rank, "this rank does not have %d squares, one for each rank",
                            board.n);
    }
    p->line = nq_next_line(p->r, p->line);
    return nq_reading_deliver(p->r, &board, ok);
}
