#include "logic/proof/steps.h"

#include "base/number.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#define BINARY_FAIL(steps, cause)                                                                  \
    NQ_FAIL((steps)->reader->error, NQ_ERROR_INPUT, "%s (binary), after %" PRIu64 " lemmas: %s",   \
            (steps)->reader->name, (steps)->lemmas, cause)

static int take_byte(nq_reader *reader)
{
    if (reader->next == reader->end && !nq_reader_refill(reader))
        return NQ_END;
    return *reader->next++;
}

static bool read_binary_number(nq_steps *steps, int *number)
{
    uint64_t code = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        int byte = take_byte(steps->reader);
        if (byte == NQ_END)
            return BINARY_FAIL(steps, "the proof is cut short within a step");
        code |= (uint64_t)(byte & 0x7f) << shift;
        if (byte & 0x80)
            continue;
        if (code == 1 || code / 2 > INT_MAX)
            break;
        *number = code % 2 ? -(int)(code / 2) : (int)(code / 2);
        return true;
    }
    return BINARY_FAIL(steps, "expected a number below 2^31");
}

/* Takes the word in hand, which is empty at the end of the line, and reads the next. */
static bool read_text_number(nq_steps *steps, int *number)
{
    nq_reader *reader = steps->reader;
    char *word = steps->word;
    bool is_negative = *word == '-';
    uint64_t size = 0;
    if (!*word)
        return NQ_READER_FAIL(reader, "the step is cut short: it does not end with 0");
    if (!nq_parse_unsigned(word + is_negative, &size) || size > INT_MAX ||
        (is_negative && size == 0))
        return NQ_READER_FAIL(reader, "expected a number below 2^31, found '%s'", word);
    *number = is_negative ? -(int)size : (int)size;
    nq_reader_word(reader, word);
    return true;
}

static bool read_list(nq_steps *steps, nq_ints *list)
{
    int number = 0;
    while (steps->is_binary ? read_binary_number(steps, &number)
                            : read_text_number(steps, &number)) {
        if (number == 0)
            return true;
        if (!NQ_ACCOUNT_PUSH(steps->account, list, number))
            break;
    }
    return false;
}

/* These two read what comes before a step's first list. */
static bool begin_binary_step(nq_steps *steps)
{
    int kind = take_byte(steps->reader);
    if (kind == NQ_END)
        return false;
    if (kind != 'a' && kind != 'd')
        return BINARY_FAIL(steps, "expected the byte 'a' or 'd'");
    steps->is_deletion = kind == 'd';
    return !steps->is_lrat || steps->is_deletion || read_binary_number(steps, &steps->id);
}

static bool begin_text_step(nq_steps *steps)
{
    do {
        if (!nq_reader_first_word(steps->reader, steps->word))
            return false;
    } while (strcmp(steps->word, "c") == 0);
    if (steps->is_lrat && !read_text_number(steps, &steps->id))
        return false;
    steps->is_deletion = strcmp(steps->word, "d") == 0;
    if (steps->is_deletion)
        nq_reader_word(steps->reader, steps->word);
    return true;
}

nq_steps nq_steps_begin(nq_account *account, bool is_lrat)
{
    nq_reader *reader = account->proof;
    nq_steps steps = {.reader = reader, .account = account, .is_lrat = is_lrat};
    int first = nq_reader_peek(reader);
    if (first == 'a')
        steps.is_binary = true;
    if (first == 'd') /* Text may start so too, but has no zero byte. */
        steps.is_binary = memchr(reader->next, 0, (size_t)(reader->end - reader->next)) != NULL;
    return steps;
}

bool nq_steps_next(nq_steps *steps)
{
    steps->literals.count = steps->hints.count = 0;
    if (!(steps->is_binary ? begin_binary_step(steps) : begin_text_step(steps)))
        return false;
    bool has_literals = !steps->is_lrat || !steps->is_deletion;
    if (has_literals && !read_list(steps, &steps->literals))
        return false;
    if (steps->is_lrat && !read_list(steps, &steps->hints))
        return false;
    if (*steps->word)
        return NQ_READER_FAIL(steps->reader, "expected one step of %s on a line, but it goes on",
                              steps->is_lrat ? "LRAT" : "DRAT");
    if (!steps->is_deletion)
        steps->lemmas++;
    return nq_ok(steps->reader->error);
}

bool nq_steps_refuse(const nq_steps *steps, size_t line, uint64_t lemma, const char *cause)
{
    const nq_reader *reader = steps->reader;
    if (steps->is_binary)
        return NQ_FAIL(reader->error, NQ_ERROR_INPUT, "%s: lemma %" PRIu64 " %s", reader->name,
                       lemma, cause);
    return NQ_FAIL(reader->error, NQ_ERROR_INPUT, "%s:%zu: lemma %" PRIu64 " %s", reader->name,
                   line, lemma, cause);
}

bool nq_steps_refuse_end(const nq_steps *steps)
{
    return NQ_FAIL(steps->reader->error, NQ_ERROR_INPUT,
                   "%s is cut short: it ends before the empty clause", steps->reader->name);
}
