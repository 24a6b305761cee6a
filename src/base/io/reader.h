/* Text, a character, a word or a line at a time, with its position for error messages. Any line
 * ending reads as '\n'. A failed read looks like the end, and leaves its cause in the error. */
#pragma once

#include "base/budget.h"

#define NQ_MAX_INPUT_BYTES (UINT64_C(1) << 31)

enum {
    NQ_END = -1,
    NQ_WORD_SIZE = 64
};

/* The most bytes in all, and in one refill. Tests lower them, to reach with a short text what takes
 * gigabytes, or a slow pipe. */
typedef struct nq_reader_limits {
    uint64_t total;
    size_t at_once;
} nq_reader_limits;

typedef struct nq_reader {
    const char *name;
    nq_budget *budget;
    nq_error *error;
    struct nq_source *source;
    nq_reader_limits limits;
    bool started;
    const unsigned char *next, *end;
    size_t line, column;           /* of the next character, from 1 */
    size_t word_line, word_column; /* of the last word */
} nq_reader;

/* Neither reads anything yet. `name` must outlive the reader, and the descriptor stays the
 * caller's. */
bool nq_reader_from_fd(nq_reader *reader, int fd, const char *name, nq_budget *budget,
                       nq_error *error);
bool nq_reader_from_memory(nq_reader *reader, const void *bytes, size_t size, const char *name,
                           nq_budget *budget, nq_error *error);
void nq_reader_release(nq_reader *reader);

/* Makes next < end, unless the input is over. */
bool nq_reader_refill(nq_reader *reader);

static inline int nq_reader_peek(nq_reader *reader)
{
    if (reader->next == reader->end && !nq_reader_refill(reader))
        return NQ_END;
    return *reader->next == '\r' ? '\n' : *reader->next;
}

int nq_reader_take(nq_reader *reader);

/* Moves past the end of the line. */
void nq_reader_skip_line(nq_reader *reader);

/* Copies as much of the rest of the line as fits, and returns its length. It stops before the
 * line's end, so a peek tells whether that was all. */
size_t nq_reader_line(nq_reader *reader, char *line, size_t size);

/* The next word on this line, cut to fit with "..."; false if the line has no more. */
bool nq_reader_word(nq_reader *reader, char word[NQ_WORD_SIZE]);

/* Moves to the first word of the next line that has one, and reads it; false at the end. */
bool nq_reader_first_word(nq_reader *reader, char word[NQ_WORD_SIZE]);

/* Refuses an input that would take `bytes` to hold, if that is above the memory limit. */
bool nq_reader_afford(nq_reader *reader, uint64_t bytes);

/* Bad input, at the last word: "<name>:<line>:<column>: ...". */
void nq_reader_complain(nq_reader *reader, const char *format, ...) NQ_PRINTF(2, 3);
#define NQ_READER_FAIL(...) (nq_reader_complain(__VA_ARGS__), false)
