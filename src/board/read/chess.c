/* Boards in chess notation: squares such as b4, and FEN. Rank 1 is the bottom row. */
#include "board/read/grid.h"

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

/* "Board1" is no square, and "q1,q2,q3,q4" is a heading. */
static bool are_squares(const char *line, const nq_pairs *squares)
{
    bool has_one_letter = squares->items[0].second <= 26;
    if (nq_count_labels(line) > 0)
        return has_one_letter && !strpbrk(line, ",;\t");
    return has_one_letter || squares->count > 1;
}

static void deliver_squares(nq_reading *r, const nq_pairs *squares, size_t cells)
{
    int64_t span = 0;
    for (size_t i = 0; i < squares->count; i++)
        span = NQ_MAX(span, NQ_MAX(squares->items[i].first, squares->items[i].second));
    nq_instance board = {0};
    if (cells > squares->count)
        nq_start_instance(r, squares->items[0].place, (int64_t)cells, &board);
    else
        nq_start_for_squares(r, squares, span, &board);
    for (size_t i = 0; nq_ok(r->error) && i < squares->count; i++) {
        nq_pair square = squares->items[i];
        if (!nq_instance_add_queen(&board, board.n - square.first, square.second - 1, r->error))
            nq_locate(r, square.place);
    }
    nq_deliver(r, &board);
}

/* The squares stand on one line, or one on each. */
bool nq_read_chess(nq_reading *r, const char **at)
{
    nq_pairs squares = {0};
    size_t cells = scan_line(r, *at, &squares);
    bool is_chess = cells > 0 && are_squares(*at, &squares);
    if (is_chess) {
        *at = nq_next_line(r, *at);
        while (cells == 1 && **at &&
               (scan_line(r, *at, &squares) > 0 || (r->wants_one && nq_is_frame(*at))))
            *at = nq_next_line(r, *at);
        if (nq_refuse_words(r, *at))
            deliver_squares(r, &squares, cells);
    }
    free(squares.items);
    return is_chess;
}

static bool names_a_turn(const char *text)
{
    return strncasecmp(text, " w ", 3) == 0 || strncasecmp(text, " b ", 3) == 0;
}

/* Past the turn, castling, en passant and the two counts of moves. */
static const char *skip_fields(const char *text)
{
    if (!names_a_turn(text))
        return text;
    text += strlen(" w ");
    text += strspn(text, "KQkq-");
    text += strspn(text, " -");
    return text + strspn(text, NQ_DIGITS " ");
}

static void read_ranks(nq_reading *r, nq_span ranks, nq_instance *board)
{
    const char *text = ranks.start;
    for (int row = 0; nq_ok(r->error) && row < board->n; row++, text++) {
        const char *rank = text;
        int64_t column = 0;
        while (text < ranks.end && nq_is_in(*text, NQ_DIGITS "Qq") && column <= board->n) {
            int64_t squares = 1;
            bool is_queen = !nq_scan_integer(&text, &squares);
            if (is_queen && column < board->n)
                (void)NQ_TEXT_PUSH(&r->text, &board->queens, ((nq_square){row, (int)column}));
            text += is_queen;
            column += squares;
        }
        if (column != board->n || (text < ranks.end && *text != '/'))
            nq_complain(r, rank, "this rank does not have %d squares, in numbers and queens",
                        board->n);
    }
}

/* Ranks that are mostly numbers and queens are a position, but a date such as 1/2/2027 is not. */
bool nq_read_fen(nq_reading *r, const char **at)
{
    const char *text = *at + strspn(*at, NQ_PUNCTUATION);
    nq_span ranks = {text, text + strcspn(text, NQ_PUNCTUATION "\n")};
    size_t slashes = 0;
    size_t fitting = 0;
    bool has_queen = false;
    for (const char *c = text; c < ranks.end; c++) {
        slashes += *c == '/';
        fitting += nq_is_in(*c, NQ_DIGITS "Qq");
        has_queen = has_queen || *c == 'Q' || *c == 'q';
    }
    bool has_shape = has_queen && slashes + 1 >= NQ_FEWEST_ROWS && fitting > slashes;
    if (!has_shape && 2 * fitting <= nq_length(ranks) - slashes)
        return false;
    if (!names_a_turn(ranks.end) && slashes + 1 < (has_queen ? 2 : NQ_FEWEST_ROWS))
        return false;
    nq_instance board;
    if (nq_start_instance(r, text, (int64_t)slashes + 1, &board))
        read_ranks(r, ranks, &board);
    *at = skip_fields(ranks.end);
    nq_deliver(r, &board);
    return true;
}
