/* The forms of the table in read.c. Each says whether it recognises a line, and reads from there,
 * moving `at` past what it has read. A line may also start after a caption or a board. */
#pragma once

#include "format/read/scanner.h"

enum {
    NQ_GLANCE = 32,    /* cells: enough to tell what they are, and few enough to read many times */
    NQ_FEWEST_ROWS = 4 /* of a solution, but for N=1 */
};

typedef bool nq_recognises_fn(nq_reading *r, const char *line);
typedef bool nq_read_form_fn(nq_reading *r, const char **at);

nq_recognises_fn nq_recognises_rule, nq_recognises_facts, nq_recognises_statements,
    nq_recognises_drawing, nq_recognises_fen, nq_recognises_chess, nq_recognises_numbers,
    nq_recognises_brackets, nq_recognises_regions;
nq_read_form_fn nq_read_facts, nq_read_statements, nq_read_drawing, nq_read_fen, nq_read_chess,
    nq_read_numbers, nq_read_brackets, nq_read_regions, nq_read_caption;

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
