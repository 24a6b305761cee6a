/* The options that readers and writers of boards and instances take. */
#pragma once

#include "base/error.h"

enum {
    NQ_NOT_SET = -1,
    NQ_GLYPH_SIZE = 5
};

typedef struct nq_format_options {
    size_t input_form; /* its index in the table; 0 to recognise it from the content */
    int base;          /* what a file counts from, or NQ_NOT_SET for its form's own rule */
    int64_t diagonals; /* how many of a file's excluded diagonals to use, or NQ_NOT_SET */
    bool has_glyphs;
    char queen[NQ_GLYPH_SIZE], empty[NQ_GLYPH_SIZE]; /* one UTF-8 character each */
} nq_format_options;

static inline nq_format_options nq_default_format_options(void)
{
    return (nq_format_options){0, NQ_NOT_SET, NQ_NOT_SET, false, "Q", "."};
}

/* The bytes of the UTF-8 character that starts here; 0 at the end of the text. */
static inline size_t nq_character_length(const char *text)
{
    size_t length = *text != '\0';
    while (length > 0 && length + 1 < NQ_GLYPH_SIZE && (text[length] & 0xc0) == 0x80)
        length++;
    return length;
}
