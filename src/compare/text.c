#include "compare/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void compare_put(compare_text *text, const char *format, ...)
{
    for (size_t room = 128; NQ_RESERVE(text, room, text->error);) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(text->items + text->count, room, format, arguments);
        va_end(arguments);
        if (length < 0 || (size_t)length < room) {
            text->count += (size_t)NQ_MAX(length, 0);
            break;
        }
        room = (size_t)length + 1;
    }
}

void compare_put_bytes(compare_text *text, const char *bytes, size_t size)
{
    if (!NQ_RESERVE(text, size + 1, text->error))
        return;
    memcpy(text->items + text->count, bytes, size);
    text->count += size;
    text->items[text->count] = '\0';
}

/* Each pair is a piece of text and what stands for it; the first that fits is used. */
static void put_replacing(compare_text *text, const char *string, const char *const pairs[][2])
{
    while (*string) {
        size_t i = 0;
        while (pairs[i][0] &&
               (*pairs[i][0] != *string || strncmp(string, pairs[i][0], strlen(pairs[i][0])) != 0))
            i++;
        if (pairs[i][0])
            compare_put_bytes(text, pairs[i][1], strlen(pairs[i][1]));
        else
            compare_put_bytes(text, string, 1);
        string += pairs[i][0] ? strlen(pairs[i][0]) : 1;
    }
}

void compare_put_xml(compare_text *text, const char *string)
{
    static const char *const pairs[][2] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {NULL, NULL}};
    put_replacing(text, string, pairs);
}

/* Quotes do not keep a spreadsheet from running a formula; a leading apostrophe does. */
void compare_put_csv(compare_text *text, const char *string)
{
    static const char *const pairs[][2] = {{"\"", "\"\""}, {NULL, NULL}};
    bool is_formula = strspn(string + strspn(string, " "), "=+-@") > 0;
    const char *quote = strpbrk(string, ",;\"") ? "\"" : "";
    compare_put(text, "%s%s", quote, is_formula ? "'" : "");
    put_replacing(text, string, pairs);
    compare_put(text, "%s", quote);
}

void compare_put_markdown(compare_text *text, const char *string)
{
    /* clang-format off */
    static const char *const pairs[][2] = {
        {"\\", "\\\\"}, {"`", "\\`"}, {"*", "\\*"}, {"_", "\\_"}, {"[", "\\["}, {"]", "\\]"},
        {"|", "\\|"}, {"~", "\\~"}, {"$", "\\$"}, {"#", "\\#"}, {"@", "\\@"}, {"&", "&amp;"},
        {"<", "&lt;"}, {">", "&gt;"}, {"://", "\\://"}, {"www.", "www\\."}, {NULL, NULL}};
    /* clang-format on */
    put_replacing(text, string, pairs);
}

void compare_put_latex(compare_text *text, const char *string)
{
    /* After the end of a row, [ and * would be its arguments. */
    /* clang-format off */
    static const char *const pairs[][2] = {
        {"\\", "\\textbackslash{}"}, {"{", "\\{"}, {"}", "\\}"}, {"$", "\\$"}, {"&", "\\&"},
        {"#", "\\#"}, {"%", "\\%"}, {"_", "\\_"}, {"^", "\\textasciicircum{}"},
        {"~", "\\textasciitilde{}"}, {"<", "\\textless{}"}, {">", "\\textgreater{}"},
        {"|", "\\textbar{}"}, {"\"", "\\texttt{\\char34}"}, {"`", "{}`"}, {"[", "{[}"},
        {"*", "{*}"}, {"--", "-{}-{}"}, {"µ", "$\\mu$"}, {"±", "$\\pm$"}, {NULL, NULL}};
    /* clang-format on */
    put_replacing(text, string, pairs);
}

/* The length of the character at `bytes`, or 0 if it is not well-formed UTF-8. */
static size_t decode(const unsigned char *bytes, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = (size_t)__builtin_clz(~((uint32_t)bytes[0] << 24));
    *code = bytes[0] & (0x7fU >> length);
    if (length == 0)
        return 1;
    if (length == 1 || length > 4)
        return 0;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    return *code >= least[length] && *code <= 0x10ffff ? length : 0;
}

static bool is_among(uint32_t code, const uint32_t ranges[][2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return true;
    return false;
}

void compare_clean(char *string)
{
    /* Controls, changes of writing direction, and what XML forbids. */
    static const uint32_t unprintable[][2] = {{0, 0x1f},        {0x7f, 0x9f},     {0x2028, 0x202e},
                                              {0x2066, 0x2069}, {0xd800, 0xdfff}, {0xfffe, 0xffff}};
    while (*string) {
        uint32_t code = 0;
        size_t length = decode((const unsigned char *)string, &code);
        if (length == 0 || is_among(code, unprintable, NQ_LENGTH(unprintable)))
            *string++ = '?';
        else
            string += length;
    }
}

size_t compare_width(const char *string)
{
    static const uint32_t combining[][2] = {{0x300, 0x36f}};
    static const uint32_t wide[][2] = {
        {0x2e80, 0xa4cf}, {0xac00, 0xd7a3}, {0xff01, 0xff60}, {0x1f300, 0x1faff}};
    size_t width = 0;
    while (*string) {
        uint32_t code = 0;
        size_t length = decode((const unsigned char *)string, &code);
        string += NQ_MAX(length, 1);
        if (!is_among(code, combining, NQ_LENGTH(combining)))
            width += is_among(code, wide, NQ_LENGTH(wide)) ? 2 : 1;
    }
    return width;
}

static int decimals_for_three_digits(double number)
{
    return (number < 99.95) + (number < 9.995);
}

nq_number_text compare_format_seconds(double seconds)
{
    static const char *const units[] = {"s", "ms", "µs"};
    size_t unit = 0;
    for (; seconds < 0.9995 && unit + 1 < NQ_LENGTH(units); unit++)
        seconds *= 1000;
    nq_number_text result;
    snprintf(result.text, sizeof result.text, "%.*f %s", decimals_for_three_digits(seconds),
             seconds, units[unit]);
    return result;
}

nq_number_text compare_format_whole(double number)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.0f", number);
    nq_number_text result = {{0}};
    for (size_t i = 0, length = strlen(digits), at = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            result.text[at++] = ',';
        result.text[at++] = digits[i];
    }
    return result;
}

nq_number_text compare_format_ratio(double ratio)
{
    if (decimals_for_three_digits(ratio) == 0)
        return compare_format_whole(ratio);
    nq_number_text result;
    snprintf(result.text, sizeof result.text, "%.*f", decimals_for_three_digits(ratio), ratio);
    return result;
}

compare_hash compare_hash_of(const char *text, const char *more) /* FNV-1a */
{
    const char *const parts[] = {text, more};
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < NQ_LENGTH(parts); i++)
        for (const char *byte = parts[i]; *byte; byte++)
            hash = (hash ^ (unsigned char)*byte) * UINT64_C(0x100000001b3);
    compare_hash result;
    snprintf(result.digits, sizeof result.digits, "%016" PRIx64, hash);
    return result;
}
