/* The table of formats for boards and instances. A board is an instance that has only queens. */
#pragma once

#include "base/io/writer.h"
#include "base/names.h"
#include "board/format_options.h"
#include "board/position.h"

typedef struct nq_gallery nq_gallery;

/* A sequence of them being written. */
typedef struct nq_sheet {
    nq_writer *writer;
    nq_format_options options;
    const struct nq_board_format *format;      /* NULL for the plainest that holds each */
    const struct nq_board_format *for_regions; /* stands in for it on a terminal; or NULL */
    const struct nq_board_format *current;     /* of the one that is being written */
    uint64_t boards;                           /* written so far */
    nq_gallery *gallery;                       /* drawings that wait for the end, or NULL */
    nq_error *error;                           /* of the call that is running */
} nq_sheet;

/* What an instance may have besides one queen in each row. */
enum {
    NQ_EMPTY_ROWS = 1,
    NQ_CROWDED_ROWS = 2,
    NQ_BLOCKED_SQUARES = 4,
    NQ_EXCLUDED_DIAGONALS = 8,
    NQ_MIXED_GIVENS = 16,
    NQ_OTHER_RULES = 32,
    NQ_LOOSE_QUEENS = NQ_EMPTY_ROWS | NQ_CROWDED_ROWS,
    NQ_PICTURE = 127 /* holds all that, and cannot be read back */
};

typedef struct nq_board_format {
    nq_label label;
    const char *extension; /* or NULL */
    bool has_glyphs;
    bool is_for_chess; /* its squares are named so, or chequered */
    unsigned holds;

    void (*put)(nq_sheet *sheet, const nq_position *position);
    const char *between; /* the squares of a drawn row */

    /* Optional. `is_complete` is false when the search was cut short. */
    void (*put_end)(nq_sheet *sheet, bool is_complete);
} nq_board_format;

extern const nq_board_format *const nq_list_format, *const nq_sketch_format;

const nq_board_format *nq_board_format_at(size_t index);
const nq_label *nq_board_format_label(const void *unused, size_t index);

/* NULL if the name implies none. */
const nq_board_format *nq_board_format_of_name(const char *path);

/* On a terminal, `unicode` is chequered if there are colours, and a region puzzle is drawn as a
 * picture unless another format was asked for. */
void nq_sheet_use_terminal(nq_sheet *sheet, bool has_colours);

/* What the format cannot hold is refused, not trimmed. A picture shows a board among the `givens`,
 * which may be NULL. JSON keeps their rules, and the other formats write the board alone. */
bool nq_sheet_add_instance(nq_sheet *sheet, const nq_instance *instance, nq_error *error);
bool nq_sheet_add_board(nq_sheet *sheet, const nq_board *board, const nq_instance *givens,
                        nq_error *error);

/* As a picture in `svg`, as numbers in `json`, and with no format as sentences. */
bool nq_sheet_add_weighting(nq_sheet *sheet, const nq_instance *instance,
                            const nq_weighting *weighting, nq_error *error);
bool nq_sheet_finish(nq_sheet *sheet, bool is_complete, nq_error *error);
void nq_sheet_release(nq_sheet *sheet);

/* A line for each rule that a picture's squares do not show, such as "leaps: 1 2", and one for the
 * excluded diagonals, which other marks can hide. */
void nq_put_caption(nq_writer *writer, const nq_position *position);

/* For the table. */
typedef void nq_put_fn(nq_sheet *sheet, const nq_position *position);
nq_put_fn nq_put_grid, nq_put_rows, nq_put_numbered, nq_put_unicode, nq_put_list, nq_put_fen,
    nq_put_json, nq_put_param, nq_put_picture, nq_put_svg;
void nq_end_rows(nq_sheet *sheet, bool is_complete);
void nq_end_numbered(nq_sheet *sheet, bool is_complete);
void nq_end_svg(nq_sheet *sheet, bool is_complete);
