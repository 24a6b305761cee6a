/* Text that is loaded as far as a reader looks, and let go once the reader is past it.
 *
 * It is a chain of pieces that never move, so a place in it is a plain pointer, and looking ahead
 * or going back costs nothing. A piece is a line with its '\n', and ends with '\0'. Only a line of
 * more than 256 kB is cut into several. Empty lines in a row are one piece.
 *
 * A failed read looks like the end, and leaves its cause in the reader's error. */
#pragma once

#include "base/alloc.h"
#include "base/io/reader.h"

typedef struct nq_piece nq_piece;

typedef struct nq_text {
    nq_reader *reader;
    bool (*filter)(void *user, char *piece); /* may shorten it in place, or drop it with false */
    void *user;

    nq_piece *last, *recent;
    NQ_VECTOR(char) loading;
    NQ_VECTOR(void *) arrays; /* made since nq_text_start_item */
    uint64_t held, built;     /* bytes in pieces, and in what is made of them */
} nq_text;

/* Returns the start of a text that has only its reader and its filter yet. */
const char *nq_text_start(nq_text *text);
void nq_text_release(nq_text *text);

/* The same place, which is at a '\0' only if the text is over. */
const char *nq_text_resume(nq_text *text, const char *place);
const char *nq_text_next_line(nq_text *text, const char *place);

/* If so, the reader stands just after it. */
bool nq_text_is_last_piece(const nq_text *text, const char *place);

/* Lets go of what lies between the two places. */
void nq_text_forget(nq_text *text, const char *from, const char *to);

/* Lets go of the lines above `place`, and frees all arrays. */
void nq_text_start_item(nq_text *text, const char *place);

typedef struct nq_location {
    size_t line, column; /* from 1; the column in bytes */
} nq_location;

nq_location nq_text_locate(nq_text *text, const char *place);

/* Counts more bytes as built. They share the memory limit with the text. */
bool nq_text_afford(nq_text *text, uint64_t bytes);

/* nq_alloc and NQ_PUSH for arrays that belong to the text, so that no reader frees anything. */
void *nq_text_alloc(nq_text *text, size_t bytes);
bool nq_text_grow(nq_text *text, void *items_address, size_t *capacity, size_t size);

#define NQ_TEXT_PUSH(text, vector, item)                                                           \
    (((vector)->count < (vector)->capacity ||                                                      \
      nq_text_grow(text, &(vector)->items, &(vector)->capacity, sizeof *(vector)->items)) &&       \
     (vector)->items && ((vector)->items[(vector)->count++] = (item), true))
