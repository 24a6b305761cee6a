/* What the fuzz targets share. Each checks a property, and aborts where that fails. */
#pragma once

#include "api/context.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition, __LINE__)

static inline void require(bool holds, const char *condition, int line)
{
    if (!holds) {
        fprintf(stderr, "line %d: not true: %s\n", line, condition);
        abort();
    }
}

/* With little memory, so that a size of many digits is refused and not worked on. */
static inline nq_context *small_context(void)
{
    nq_context *context = nq_context_new();
    REQUIRE(context && nq_set_option(context, "memory", "2M") == NQ_OK &&
            nq_set_option(context, "threads", "1") == NQ_OK);
    return context;
}

static inline nq_input *open_bytes(nq_context *context, const void *data, size_t size)
{
    nq_input *input = NULL;
    REQUIRE(nq_input_from_memory(context, "fuzz", size ? data : "", size, &input) == NQ_OK);
    return input;
}

/* A failure is one of those that bad input may cause, with a message of one line. */
static inline bool succeeded(const nq_context *context, nq_status status)
{
    const char *message = nq_error_message(context);
    REQUIRE(status == NQ_OK || (*message && !strchr(message, '\n')));
    REQUIRE(status == NQ_OK || status == NQ_ERROR_INPUT || status == NQ_ERROR_LIMIT ||
            status == NQ_ERROR_USAGE || status == NQ_ERROR_MEMORY);
    return status == NQ_OK;
}

/* The data is several files, with '@' between them. Takes the first off it. */
typedef struct part {
    const uint8_t *data;
    size_t size;
} part;

static inline part take_part(part *rest)
{
    const uint8_t *end = rest->size ? memchr(rest->data, '@', rest->size) : NULL;
    part first = {rest->data, end ? (size_t)(end - rest->data) : rest->size};
    *rest = end ? (part){end + 1, rest->size - first.size - 1} : (part){rest->data, 0};
    return first;
}

/* The reading options vary with the size, so that a seed is a plain file. */
static inline nq_context *reading_context(size_t size)
{
    nq_context *context = small_context();
    const char *form = nq_choice_name(context, "input-format", size / 8 % 16);
    if (size % 8 == 0 && form)
        nq_set_option(context, "input-format", form);
    if (size % 16 == 1)
        nq_set_option(context, "base", size % 32 == 1 ? "0" : "1");
    if (size % 32 == 2)
        nq_set_option(context, "glyphs", size % 64 == 2 ? "%$" : "♛/");
    return context;
}

/* Text in memory, written by a printer. */
typedef struct page {
    FILE *stream;
    char *text;
    size_t size;
    nq_output *output;
    nq_printer *printer;
} page;

static inline void page_begin(page *p, nq_context *context)
{
    p->stream = open_memstream(&p->text, &p->size);
    REQUIRE(nq_output_from_stream(context, "page", p->stream, &p->output) == NQ_OK &&
            nq_printer_new(context, p->output, &p->printer) == NQ_OK);
}

/* Free the text. */
static inline char *page_end(page *p)
{
    REQUIRE(nq_printer_finish(p->printer, true) == NQ_OK && nq_output_commit(p->output) == NQ_OK);
    nq_printer_free(p->printer);
    nq_output_free(p->output);
    fclose(p->stream);
    return p->text;
}
