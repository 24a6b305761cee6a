#include "board/read/reading.h"

#include <stdio.h>

const char *nq_skip(nq_reading *r, const char *text, const char *characters)
{
    while (!nq_is_digit(*text) && !*(text += strspn(text, characters)) &&
           *(text = nq_text_resume(&r->text, text)))
        continue;
    return text;
}

bool nq_accept(nq_reading *r, const char **at, const char *token)
{
    bool found = nq_peek(r, at) == *token && nq_starts_with(*at, token);
    *at += found ? strlen(token) : 0;
    return found;
}

bool nq_locate(nq_reading *r, const char *place)
{
    nq_location at = nq_text_locate(&r->text, place);
    r->fault_line = at.line;
    if (!place)
        nq_error_prefix(r->error, "%s", r->text.reader->name);
    else if (!nq_status_is_stop(r->error->status))
        nq_error_prefix(r->error, "%s:%zu:%zu", r->text.reader->name, at.line, at.column);
    return false;
}

void nq_complain(nq_reading *r, const char *place, const char *format, ...)
{
    if (!nq_ok(r->error))
        return;
    va_list arguments;
    va_start(arguments, format);
    r->error->status = NQ_ERROR_INPUT;
    vsnprintf(r->error->message, sizeof r->error->message, format, arguments);
    va_end(arguments);
    nq_locate(r, place);
}

bool nq_expected(nq_reading *r, const char *place, const char *what)
{
    if (!*place)
        return NQ_FAIL_AT(r, place, "expected %s, but the file ends here; is it cut off?", what);
    if (nq_is_in(*place, ",;\t\n"))
        return NQ_FAIL_AT(r, place, "expected %s, but this cell is empty", what);
    nq_span found = {place,
                     place + 1 + strcspn(place + 1, nq_opens(*place) ? "])}\n" : " \t,;\"])\n")};
    found.end += nq_opens(*place) && !nq_ends_line(found.end);
    return NQ_FAIL_AT(r, place, "expected %s, found '%.*s'", what, nq_quoted(found), place);
}

void nq_turn_into_doubt(nq_reading *r)
{
    memcpy(r->doubt, r->error->message, sizeof r->doubt);
    nq_error_clear(r->error);
}

bool nq_allow_size(nq_reading *r, const char *place, int n)
{
    return nq_ok(r->error) &&
           (nq_instance_init(&(nq_instance){0}, n, r->error) || nq_locate(r, place));
}

void nq_state_size(nq_reading *r, const char *place, int n)
{
    bool stands_under_its_board = r->size == 0 && n == r->last_size;
    r->size = stands_under_its_board ? 0 : n;
    r->size_is_used = false;
    nq_allow_size(r, place, n);
}

bool nq_start_board(nq_reading *r, const char *place, int n)
{
    int stated = r->instance.n != 0 ? r->instance.n : r->size;
    if (stated != 0 && stated != n)
        nq_complain(r, place, "this board has %d rows, but the size is stated as %d", n, stated);
    if (!nq_is_named_form(r))
        nq_complain(r, place, "this is not in the form '%s', which --input-format names",
                    nq_input_form_label(NULL, r->named)->name);
    r->instance.n = n;
    return nq_allow_size(r, place, n);
}

void nq_add_square(nq_reading *r, const char *place, nq_square square, bool is_blocked)
{
    if (!nq_ok(r->error) || !nq_text_afford(&r->text, sizeof square))
        return;
    if (is_blocked ? !nq_instance_add_blocked(&r->instance, square.row, square.column, r->error)
                   : !nq_instance_add_queen(&r->instance, square.row, square.column, r->error))
        nq_locate(r, place);
}

static bool keep_first_diagonals(nq_reading *r)
{
    int64_t wanted = r->options->diagonals;
    size_t *listed = &r->instance.excluded.count;
    if (wanted == NQ_NOT_SET)
        return true;
    if ((size_t)wanted > *listed)
        return NQ_FAIL(r->error, NQ_ERROR_USAGE,
                       "%s: --diagonals is %zu, but the file lists %zu diagonals",
                       r->text.reader->name, (size_t)wanted, *listed);
    *listed = (size_t)wanted;
    return true;
}

/* After a failed read, what looks whole may be only the start of a board. */
static bool may_deliver(nq_reading *r)
{
    int n = r->instance.n;
    if (r->named == NQ_FORM_REGIONS && !r->on_board && !r->instance.rules.regions)
        nq_complain(r, NULL, NQ_NO_PUZZLE);
    if (*r->doubt && !r->on_board && r->instance.queens.count != (size_t)n)
        return NQ_FAIL(r->error, NQ_ERROR_INPUT, "%s", r->doubt);
    if (r->queens > n && r->size == 0)
        return NQ_FAIL_AT(r, NULL, "a board of %d rows stands under the caption '%d queens'", n,
                          r->queens);
    if (r->wants_one && r->delivered > 0)
        return NQ_FAIL_AT(r, r->start,
                          "holds several boards, and an instance is one; put each in a file of "
                          "its own, or, if all is one region puzzle, give --input-format regions");
    if (!nq_ok(r->error) || r->is_stopped)
        return false;
    r->delivered++;
    r->last_size = n;
    r->was_digits = r->has_heading = false;
    r->size_is_used = true;
    r->queens = 0;
    *r->doubt = '\0';
    if (r->first_number == n)
        r->first_number = 0;
    return nq_budget_check(r->text.reader->budget, r->error);
}

static void hand_on_board(nq_reading *r, const nq_board *board)
{
    r->instance.queens.count = 0;
    r->notes->origin = nq_instance_is_plain(&r->instance) ? NULL : &r->instance;
    if (may_deliver(r))
        r->is_stopped = !r->on_board(r->user, board);
    r->notes->origin = NULL;
    nq_instance_release(&r->instance);
}

void nq_deliver(nq_reading *r)
{
    nq_board board = {0};
    if (!r->on_board && may_deliver(r) && keep_first_diagonals(r))
        r->is_stopped = !r->on_instance(r->user, &r->instance);
    if (r->on_board && nq_ok(r->error) &&
        nq_reader_afford(r->text.reader, (uint64_t)r->instance.n * sizeof(int)) &&
        nq_board_of_givens(&board, &r->instance, r->error))
        hand_on_board(r, &board);
    nq_board_release(&board);
    nq_instance_release(&r->instance);
}

void nq_deliver_board(nq_reading *r, const nq_board *board)
{
    if (r->on_board)
        hand_on_board(r, board);
    else if (nq_text_afford(&r->text, (uint64_t)board->n * sizeof(nq_square)) &&
             nq_add_queens_of(&r->instance.queens, board, r->error))
        nq_deliver(r);
}
