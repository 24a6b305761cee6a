#include "base/io/reader.h"

#include "base/alloc.h"
#include "base/number.h"

#include <stdio.h>
#include <string.h>

enum {
    STRIDE = 1024 /* bytes searched at once for a line ending, which the file may never use */
};

int nq_reader_take(nq_reader *reader)
{
    int character = nq_reader_peek(reader);
    if (character == NQ_END)
        return NQ_END;

    bool carriage_return = *reader->next++ == '\r';
    if (carriage_return && nq_reader_refill(reader) && *reader->next == '\n')
        reader->next++;
    reader->column++;
    if (character == '\n') {
        reader->line++;
        reader->column = 1;
    }
    return character;
}

/* Moves on within the line, by at most `most` bytes of the buffer, and returns how many. */
static size_t pass_within_line(nq_reader *reader, size_t most)
{
    if (!nq_reader_refill(reader))
        return 0;
    most = NQ_MIN(most, (size_t)(reader->end - reader->next));
    size_t length = NQ_MIN(most, STRIDE);
    for (const char *ending = "\n\r"; *ending; ending++) {
        const unsigned char *end = memchr(reader->next, *ending, length);
        length = end ? (size_t)(end - reader->next) : length;
    }
    reader->next += length;
    reader->column += length;
    return length;
}

void nq_reader_skip_line(nq_reader *reader)
{
    while (pass_within_line(reader, SIZE_MAX) > 0)
        continue;
    nq_reader_take(reader);
}

size_t nq_reader_line(nq_reader *reader, char *line, size_t size)
{
    size_t length = 0;
    for (size_t more = 0; (more = pass_within_line(reader, size - 1 - length)) > 0; length += more)
        memcpy(line + length, reader->next - more, more);
    line[length] = '\0';
    return length;
}

static bool is_blank(int character)
{
    return character == ' ' || character == '\t' || character == '\f';
}

bool nq_reader_word(nq_reader *reader, char word[NQ_WORD_SIZE])
{
    for (; is_blank(nq_reader_peek(reader)); reader->next++)
        reader->column++;
    reader->word_line = reader->line;
    reader->word_column = reader->column;

    size_t length = 0;
    for (int next = nq_reader_peek(reader); next != NQ_END && next != '\n' && !is_blank(next);
         next = nq_reader_peek(reader)) {
        if (length + 1 < NQ_WORD_SIZE)
            word[length++] = (char)(next ? next : '?');
        reader->next++;
        reader->column++;
    }
    word[length] = '\0';
    if (reader->column - reader->word_column > length) /* It must not pass for a shorter number. */
        memcpy(word + length - 3, "...", sizeof "...");
    return length > 0;
}

bool nq_reader_first_word(nq_reader *reader, char word[NQ_WORD_SIZE])
{
    if (reader->column > 1)
        nq_reader_skip_line(reader);
    for (; nq_reader_peek(reader) == '\n' && *reader->next == '\n'; reader->next++)
        reader->line++;
    while (!nq_reader_word(reader, word))
        if (nq_reader_take(reader) == NQ_END)
            return false;
    return true;
}

bool nq_reader_afford(nq_reader *reader, uint64_t bytes)
{
    uint64_t limit = reader->budget->memory_limit;
    return limit == 0 || bytes <= limit ||
           NQ_FAIL(reader->error, NQ_ERROR_LIMIT,
                   "%s:%zu: too large to hold within the memory limit of %s; raise --memory",
                   reader->name, reader->line, nq_format_bytes(limit).text);
}

void nq_reader_complain(nq_reader *reader, const char *format, ...)
{
    char cause[NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    nq_error_set(reader->error, NQ_ERROR_INPUT, "%s:%zu:%zu: %s", reader->name, reader->word_line,
                 reader->word_column, cause);
}
