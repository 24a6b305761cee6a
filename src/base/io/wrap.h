/* Text as a terminal lays it out. */
#pragma once

#include "base/io/writer.h"

/* The columns that a character and a string take. */
size_t nq_columns_for(uint32_t code);
size_t nq_width_of(const char *string);

/* The last line of a writer to memory, which may be empty. */
const char *nq_last_line(const nq_writer *text);

/* Adds words to that line. Where it would pass `width`, they go on in a new one, at `indent`. */
void nq_put_wrapped(nq_writer *text, const char *words, size_t indent, size_t width);
