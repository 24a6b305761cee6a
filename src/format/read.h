/* Readers of instances and boards. */
#pragma once

#include "base/reader.h"
#include "board/board.h"
#include "format/options.h"

/* CSPLib's three kinds of Essence' parameter file. Release the instance even after a failure. */
bool nq_read_param(nq_reader *reader, const nq_format_options *options, nq_instance *instance);

/* Every form that the program writes, and their near relatives. It is bad input if there is no
 * board. The callback may stop the reading, which is no error. */
bool nq_read_board_text(nq_reader *reader, const nq_format_options *options, nq_board_fn on_board,
                        void *user);
