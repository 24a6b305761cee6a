/* The table of forms. To add one, write nq_recognises_READER and nq_read_READER in a file of this
 * folder, and a row here. The first judges a line, or its rest after a caption or a board. The
 * second reads from there, and moves `at` past what it has read. */
#pragma once

#include "board/read/scanner.h"

enum {
    NQ_GLANCE = 32,    /* cells: enough to tell what they are, and few enough to read many times */
    NQ_FEWEST_ROWS = 4 /* of a solution, but for N=1 */
};

/* Name for --input-format, reader, turn, what naming it does, and summary. Readers try a line in
 * turn from 1, the strictest syntax first; 0 is for a further name of a reader. */
#define NQ_FORMS(ROW)                                                                              \
    ROW("param", statements, 2, NQ_NO_OTHER_FORM, "CSPLib's Essence' parameters")                  \
    ROW("dzn", statements, 0, NQ_NO_OTHER_FORM, "MiniZinc data or output")                         \
    ROW("asp", facts, 1, NQ_NO_OTHER_FORM, "facts: board(5). block(2,1). queen(1,3).")             \
    ROW("json", brackets, 7, NQ_NO_OTHER_FORM, "ours, PyCSP3's, or arrays")                        \
    ROW("grid", drawing, 4, NQ_MARKS_ARE_QUEENS,                                                   \
        "a drawing in which X and * are queens, or empty beside Q")                                \
    ROW("blocked-grid", drawing, 0, NQ_MARKS_ARE_BLOCKED,                                          \
        "a drawing in which X and * are blocked squares")                                          \
    ROW("list", numbers, 6, NQ_NUMBERS_ARE_LISTS, "each row's column")                             \
    ROW("pairs", numbers, 0, NQ_NUMBERS_ARE_PAIRS, "each queen's row and column")                  \
    ROW("algebraic", chess, 5, NQ_NO_HINT, "chess squares")                                        \
    ROW("fen", fen, 5, NQ_NO_HINT, "a chess position")                                             \
    ROW("csv", drawing, 0, NQ_NO_HINT, "a spreadsheet")                                            \
    ROW("regions", regions, 3, NQ_MARKS_ARE_REGIONS,                                               \
        "the region puzzle: a letter or a digit for each square")

typedef bool nq_recognises_fn(nq_reading *r, const char *line);
typedef bool nq_read_form_fn(nq_reading *r, const char **at);

#define NQ_DECLARE_FORM(name, reader, ...)                                                         \
    nq_recognises_fn nq_recognises_##reader;                                                       \
    nq_read_form_fn nq_read_##reader;
NQ_FORMS(NQ_DECLARE_FORM)

/* For lines that hold no board: those of a frame, and those that no form recognises. */
nq_recognises_fn nq_recognises_rule;
nq_read_form_fn nq_read_caption;

/* Leaves `s` where it is if the value is no board itself, but an object or a list of values. */
bool nq_read_board_in_brackets(nq_scanner *s);
bool nq_starts_columns(nq_scanner s);

/* Gives the instance these regions, and their size if it has none yet. */
bool nq_take_regions(nq_scanner *s, nq_instance *instance);

/* How many labels of columns the line is: "a b c d", "1 2 3 4" or "row,c1,c2,c3". 0 if none. */
size_t nq_count_labels(const char *text);

/* Takes a square such as b4 or Qb4, as its rank and its file. */
bool nq_scan_chess_square(const char **at, nq_pair *square);

/* Whether a number that labels the rest of the line starts here, as in "1: " or "2) ". */
bool nq_starts_label(const char *text);
