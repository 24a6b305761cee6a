/* Text that is loaded as far as a reader looks, and let go once the reader is past it.
 *
 * It is a chain of pieces that never move, so a place in it is a plain pointer, and looking ahead
 * or going back costs nothing. A piece holds whole lines, each ended by '\n', and ends with '\0'.
 * Only a line of more than a megabyte is cut, and only between two numbers or two arrays.
 *
 * A failed read looks like the end, and leaves its cause in the reader's error. */
#pragma once

#include "base/alloc.h"
#include "base/io/reader.h"

typedef struct nq_piece nq_piece;

typedef struct nq_text {
    nq_reader *reader;
    nq_piece *first, *last, *recent;
    uint64_t held;                           /* bytes in pieces */
    uint64_t built;                          /* bytes in arrays, since nq_text_start_item */
    bool keeps_all;                          /* for a second reading: nothing is let go */
    void (*filter)(void *user, char *piece); /* changes it in place, before anybody reads it */
    void *user;
    const char *absent; /* what nq_text_has sought in vain */
} nq_text;

/* Returns the start of a text that has only its reader and its filter yet. */
const char *nq_text_start(nq_text *text);
void nq_text_release(nq_text *text);

/* From the end of a piece to the start of the next. */
const char *nq_text_next_piece(nq_text *text, const char *end);

/* The same place, which is at a '\0' only if the text is over. */
static inline const char *nq_text_resume(nq_text *text, const char *place)
{
    return *place ? place : nq_text_next_piece(text, place);
}

const char *nq_text_next_line(nq_text *text, const char *place);

/* An empty line if there is none. */
const char *nq_text_previous_line(nq_text *text, const char *line);

/* For the filter: whether the mark, which has no line end in it, comes anywhere after `place`. */
bool nq_text_has(nq_text *text, const char *place, const char *mark);

/* Lets go of what lies between the two places. */
void nq_text_forget(nq_text *text, const char *from, const char *to);

/* Lets go of all before the line above `place`, and says that the reader has freed its arrays. */
void nq_text_start_item(nq_text *text, const char *place);

typedef struct nq_location {
    size_t line, column; /* from 1 */
} nq_location;

nq_location nq_text_locate(nq_text *text, const char *place);

/* NQ_RESERVE and NQ_PUSH for what is built from the text. The two share the memory limit. */
bool nq_text_grow(nq_text *text, void *items_address, size_t *capacity, size_t needed, size_t size);

#define NQ_TEXT_RESERVE(text, vector, more)                                                        \
    (((vector)->items && (vector)->count + (more) <= (vector)->capacity) ||                        \
     (nq_text_grow(text, &(vector)->items, &(vector)->capacity, (vector)->count + (more),          \
                   sizeof *(vector)->items) &&                                                     \
      (vector)->items))

#define NQ_TEXT_PUSH(text, vector, item)                                                           \
    (NQ_TEXT_RESERVE(text, vector, 1) && ((vector)->items[(vector)->count++] = (item), true))
