/* Reads instances and boards in any known form, by the rules that docs/formats.md states. A board
 * is an instance that has only queens. */
#pragma once

#include "base/io/reader.h"
#include "base/names.h"
#include "board/board.h"
#include "board/format_options.h"

/* What a reading learns besides its boards. Start it all zero, but for the callbacks. */
typedef struct nq_read_notes {
    size_t other_lines;      /* that held no board, and were no comment or line of a form */
    size_t first_other_line; /* from 1 */

    /* While a board is handed on: the rules and other givens that stand with it, or NULL. */
    nq_instance *origin;

    /* If set, it is told which lines held the boards just handed on, with the same `user`. */
    void (*on_board_lines)(void *user, size_t first, size_t last);

    /* If set, a damaged board does not end the reading: this is told why it was refused, perhaps
     * once for each of its parts, and the reading goes on below the fault. */
    void (*on_damaged_board)(void *user, const nq_error *cause);
} nq_read_notes;

/* The callback may take the instance over, by leaving it all zero. It returns false to stop. */
typedef bool (*nq_read_fn)(void *user, nq_instance *instance);

/* It is bad input if the file holds nothing. */
bool nq_read_each_instance(nq_reader *reader, const nq_format_options *options,
                           nq_read_fn on_instance, void *user, nq_read_notes *notes);

/* A file with no size of its own, or with marks that are not plainly queens, can still be judged as
 * a solution. As an instance it would be a guess. */
bool nq_read_each_board(nq_reader *reader, const nq_format_options *options, nq_board_fn on_board,
                        void *user, nq_read_notes *notes);

/* The file must hold exactly one, and is read whole. Release the instance even after a failure. */
bool nq_read_one(nq_reader *reader, const nq_format_options *options, nq_instance *instance,
                 nq_read_notes *notes);

const nq_label *nq_input_form_label(const void *unused, size_t index);
