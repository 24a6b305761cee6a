#include "base/io/wrap.h"

#include "base/alloc.h"
#include "base/names.h"
#include "base/printable.h"

size_t nq_columns_for(uint32_t code)
{
    static const uint32_t combining[][2] = {{0x300, 0x36f}};
    static const uint32_t wide[][2] = {
        {0x2e80, 0xa4cf}, {0xac00, 0xd7a3}, {0xff01, 0xff60}, {0x1f300, 0x1faff}};
    if (nq_is_among(code, combining, NQ_LENGTH(combining)))
        return 0;
    return nq_is_among(code, wide, NQ_LENGTH(wide)) ? 2 : 1;
}

size_t nq_width_of(const char *string)
{
    size_t width = 0;
    while (*string) {
        uint32_t code = 0;
        size_t length = nq_decode_utf8(string, &code);
        string += NQ_MAX(length, 1);
        width += nq_columns_for(code);
    }
    return width;
}

const char *nq_last_line(const nq_writer *text)
{
    const char *line = nq_writer_text(text) + nq_writer_length(text);
    while (line > nq_writer_text(text) && line[-1] != '\n')
        line--;
    return line;
}

void nq_put_wrapped(nq_writer *text, const char *words, size_t indent, size_t width)
{
    while (*(words += strspn(words, " \n"))) {
        size_t length = strcspn(words, " \n");
        const char *line = nq_last_line(text);
        bool follows_word = *line && !nq_ends_with(line, " ");
        if (follows_word && nq_width_of(line) + 1 + length > width)
            nq_put_format(text, "\n%*s", (int)indent, "");
        else if (follows_word)
            nq_put(text, " ");
        nq_put_bytes(text, words, length);
        words += length;
    }
}
