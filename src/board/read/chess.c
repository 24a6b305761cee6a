/* Boards in chess notation: squares such as b4, and FEN. Rank 1 is the bottom row. */
#include "board/read/forms.h"

bool nq_scan_chess_square(const char **at, nq_pair *square)
{
    const char *text = *at + (**at == 'Q' && islower((unsigned char)(*at)[1]));
    *square = (nq_pair){.place = *at};
    for (; isalpha((unsigned char)*text) && square->second <= NQ_MAX_SIZE; text++)
        square->second = 26 * square->second + tolower((unsigned char)*text) - 'a' + 1;
    bool ok = square->second > 0 && nq_is_digit(*text) && nq_scan_integer(&text, &square->first) &&
              strchr("\n" NQ_PUNCTUATION, *text);
    *at = ok ? text : *at;
    return ok;
}

/* Appends the squares, if the line has nothing else. Returns its cells: a dash is an empty row. */
static size_t scan_line(nq_reading *r, const char *text, nq_pairs *squares)
{
    size_t before = squares->count;
    size_t cells = 0;
    for (nq_pair square; !nq_ends_line(text = nq_skip(r, text, NQ_PUNCTUATION)); cells++) {
        if (*text == '-' && strchr(" \n", text[1])) {
            text++;
        } else if (!nq_scan_chess_square(&text, &square) ||
                   !NQ_TEXT_PUSH(&r->text, squares, square)) {
            squares->count = before;
            break;
        }
    }
    return squares->count > before ? cells : 0;
}

/* "Board1" is no square, and "q1,q2,q3,q4" a heading. */
bool nq_recognises_chess(nq_reading *r, const char *line)
{
    nq_pairs squares = {0};
    bool may_start = !nq_ends_line(line + strspn(line, NQ_PUNCTUATION));
    size_t cells = may_start ? scan_line(r, line, &squares) : 0;
    bool is_chess =
        cells > 0 && (squares.items[0].second <= 26 || (cells > 1 && nq_count_labels(line) == 0));
    free(squares.items);
    return is_chess && !(nq_count_labels(line) > 0 && nq_line_has(line, ",;\t"));
}

bool nq_read_chess(nq_reading *r, const char **at)
{
    nq_pairs squares = {0};
    size_t cells = scan_line(r, *at, &squares);
    for (*at = nq_next_line(r, *at); cells == 1 && scan_line(r, *at, &squares) > 0;)
        *at = nq_next_line(r, *at);

    int64_t span = 0;
    for (size_t i = 0; i < squares.count; i++)
        span = NQ_MAX(span, NQ_MAX(squares.items[i].first, squares.items[i].second));
    nq_instance board = {0};
    bool ok = squares.count > 0 &&
              (cells > squares.count
                   ? nq_start_instance(r, squares.items[0].place, (int64_t)cells, &board)
                   : nq_start_for_squares(r, &squares, span, &board));
    for (size_t i = 0; ok && i < squares.count; i++)
        ok = nq_instance_add_queen(&board, board.n - squares.items[i].first,
                                   squares.items[i].second - 1, r->error) ||
             nq_locate(r, squares.items[i].place);
    free(squares.items);
    return nq_deliver(r, &board, ok);
}

static bool names_a_turn(const char *text)
{
    return strncasecmp(text, " w ", 3) == 0 || strncasecmp(text, " b ", 3) == 0;
}

bool nq_recognises_fen(nq_reading *r, const char *line)
{
    (void)r;
    const char *text = line + strspn(line, NQ_PUNCTUATION);
    size_t length = strspn(text, NQ_DIGITS "Qq/");
    return length > 0 && (names_a_turn(text + length) ||
                          (memchr(text, '/', length) && strchr("\n" NQ_PUNCTUATION, text[length]) &&
                           (*line != '[' || strcspn(text, "Qq") < length)));
}

/* Whatever follows a position on its line speaks of it, up to another position. */
static const char *skip_fields(nq_reading *r, const char *text)
{
    for (; !nq_ends_line(text); text++) {
        size_t length = strspn(text, NQ_DIGITS "Qq/");
        if (memchr(text, '/', length) && (memchr(text, 'Q', length) || memchr(text, 'q', length)))
            return text;
        text += length - (length > 0);
    }
    return nq_next_line(r, text);
}

bool nq_read_fen(nq_reading *r, const char **at)
{
    const char *text = nq_skip(r, *at, NQ_PUNCTUATION);
    const char *end = text + strspn(text, NQ_DIGITS "Qq/");
    int64_t n = 1;
    for (const char *c = text; c < end; c++)
        n += *c == '/';

    nq_instance board;
    bool ok = nq_start_instance(r, text, n, &board);
    for (int64_t row = 0; ok && row < n; row++, text++) {
        const char *rank = text;
        int64_t column = 0;
        for (int64_t squares = 0; ok && text < end && *text != '/' && column <= n;
             column += squares) {
            if (nq_scan_integer(&text, &squares))
                continue;
            ok = column == n ||
                 NQ_TEXT_PUSH(&r->text, &board.queens, ((nq_square){(int)row, (int)column}));
            squares = 1;
            text++;
        }
        if (column != n)
            ok = NQ_FAIL_AT(r, rank, "this rank does not have %d squares, one for each rank",
                            board.n);
    }
    *at = names_a_turn(end) ? skip_fields(r, end) : end;
    return nq_deliver(r, &board, ok);
}
