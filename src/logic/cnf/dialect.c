#include "logic/cnf/dialect.h"

static const nq_dialect *const dialects[] = {&nq_dimacs, &nq_icnf,      &nq_opb, &nq_opb_2024,
                                             &nq_wcnf,   &nq_wcnf_2022, &nq_knf};

const nq_dialect *nq_dialect_at(size_t index)
{
    return index < NQ_LENGTH(dialects) ? dialects[index] : NULL;
}

const nq_label *nq_dialect_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_dialect_at(index);
}

void nq_sink_comment(nq_sink *sink, const char *format, ...)
{
    if (!sink->comment_mark || !nq_sink_flush(sink))
        return;
    char text[NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    nq_put_format(sink->user, "%s %s\n", sink->comment_mark, text);
}
