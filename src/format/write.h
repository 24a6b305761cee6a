/* The table of formats for boards and instances. A board is an instance that has only queens. */
#pragma once

#include "base/names.h"
#include "base/writer.h"
#include "board/instance.h"
#include "format/options.h"

/* A sequence of them being written. */
typedef struct nq_sheet {
    nq_writer *writer;
    nq_format_options options;
    uint64_t boards; /* written so far */
} nq_sheet;

/* What an instance may have besides one queen in each row. */
enum {
    NQ_LOOSE_QUEENS = 1,
    NQ_BLOCKED_SQUARES = 2,
    NQ_EXCLUDED_DIAGONALS = 4,
    NQ_MIXED_GIVENS = 8,
    NQ_WRAPPING = 16,
    NQ_PICTURE = 63 /* holds all that, and cannot be read back */
};

typedef struct nq_board_format {
    nq_label label;
    const char *extension; /* or NULL */
    bool has_glyphs;
    unsigned holds;

    /* The queens and blocked squares are sorted, with no repeats. */
    void (*put)(const nq_sheet *sheet, const nq_instance *instance);

    /* Optional. `is_complete` is false when the search was cut short. */
    void (*put_end)(const nq_sheet *sheet, bool is_complete);
} nq_board_format;

const nq_board_format *nq_board_format_at(size_t index);
const nq_label *nq_board_format_label(const void *unused, size_t index);

/* NULL if the name implies none. */
const nq_board_format *nq_board_format_of_name(const char *path);

/* What the format cannot hold is refused, not trimmed. With no format, it takes the plainest that
 * holds the instance. */
bool nq_sheet_add(nq_sheet *sheet, const nq_board_format *format, const nq_instance *instance,
                  nq_error *error);

/* For the table. */
void nq_put_grid(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_compact(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_rows(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_numbered(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_csv(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_unicode(const nq_sheet *sheet, const nq_instance *instance);
void nq_end_rows(const nq_sheet *sheet, bool is_complete);
void nq_end_numbered(const nq_sheet *sheet, bool is_complete);
void nq_put_list(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_algebraic(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_fen(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_json(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_param(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_sketch(const nq_sheet *sheet, const nq_instance *instance);
void nq_put_svg(const nq_sheet *sheet, const nq_instance *instance);
