/* The table of board formats. */
#pragma once

#include "base/names.h"
#include "base/writer.h"
#include "board/board.h"
#include "format/options.h"

/* A sequence of boards being written. */
typedef struct nq_sheet {
    nq_writer *writer;
    nq_format_options options;
    uint64_t boards; /* written so far */
} nq_sheet;

typedef struct nq_board_format {
    nq_label label;
    bool has_glyphs;
    void (*put_board)(const nq_sheet *sheet, const nq_board *board);

    /* Optional. `is_complete` is false when the search was cut short. */
    void (*put_end)(const nq_sheet *sheet, bool is_complete);
} nq_board_format;

const nq_board_format *nq_board_format_at(size_t index);
const nq_label *nq_board_format_label(const void *unused, size_t index);
const nq_board_format *nq_default_board_format(int n);

/* A board that the format cannot hold is refused, not trimmed. */
bool nq_sheet_add(nq_sheet *sheet, const nq_board_format *format, const nq_board *board,
                  nq_error *error);
