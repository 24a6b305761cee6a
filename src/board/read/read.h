/* Reads instances and boards in any known form. A board is an instance that has only queens. */
#pragma once

#include "base/io/reader.h"
#include "base/names.h"
#include "board/board.h"
#include "board/format_options.h"

/* The callback may take the instance over, by leaving it all zero. It returns false to stop. */
typedef bool (*nq_read_fn)(void *user, nq_instance *instance);

/* It is bad input if the file holds nothing. */
bool nq_read_each_instance(nq_reader *reader, const nq_format_options *options,
                           nq_read_fn on_instance, void *user);

/* A file with no size of its own, or with marks that are not plainly queens, can still be judged as
 * a solution. As an instance it would be a guess. While a board is handed on, *origin is the
 * rules and the other givens that the file states with it, or NULL. */
bool nq_read_each_board(nq_reader *reader, const nq_format_options *options, nq_board_fn on_board,
                        void *user, nq_instance **origin);

/* The file must hold exactly one. Release the instance even after a failure. */
bool nq_read_one(nq_reader *reader, const nq_format_options *options, nq_instance *instance);

const nq_label *nq_input_form_label(const void *unused, size_t index);
