#include "report/words.h"

#include <stdio.h>
#include <string.h>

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

void report_put_xml(compare_text *text, const char *string)
{
    static const char *const pairs[][2] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {NULL, NULL}};
    put_replacing(text, string, pairs);
}

/* Quotes do not keep a spreadsheet from running a formula; a leading apostrophe does. */
void report_put_csv(compare_text *text, const char *string)
{
    static const char *const pairs[][2] = {{"\"", "\"\""}, {NULL, NULL}};
    bool is_formula = strspn(string + strspn(string, " "), "=+-@") > 0;
    const char *quote = strpbrk(string, ",;\"") ? "\"" : "";
    compare_put(text, "%s%s", quote, is_formula ? "'" : "");
    put_replacing(text, string, pairs);
    compare_put(text, "%s", quote);
}

void report_put_markdown(compare_text *text, const char *string)
{
    /* clang-format off */
    static const char *const pairs[][2] = {
        {"\\", "\\\\"}, {"`", "\\`"}, {"*", "\\*"}, {"_", "\\_"}, {"[", "\\["}, {"]", "\\]"},
        {"|", "\\|"}, {"~", "\\~"}, {"$", "\\$"}, {"#", "\\#"}, {"@", "\\@"}, {"&", "&amp;"},
        {"<", "&lt;"}, {">", "&gt;"}, {"://", "\\://"}, {"www.", "www\\."}, {NULL, NULL}};
    /* clang-format on */
    put_replacing(text, string, pairs);
}

void report_put_latex(compare_text *text, const char *string)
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

size_t report_width(const char *string)
{
    static const uint32_t combining[][2] = {{0x300, 0x36f}};
    static const uint32_t wide[][2] = {
        {0x2e80, 0xa4cf}, {0xac00, 0xd7a3}, {0xff01, 0xff60}, {0x1f300, 0x1faff}};
    size_t width = 0;
    while (*string) {
        uint32_t code = 0;
        size_t length = nq_decode_utf8(string, &code);
        string += NQ_MAX(length, 1);
        if (!nq_is_among(code, combining, NQ_LENGTH(combining)))
            width += nq_is_among(code, wide, NQ_LENGTH(wide)) ? 2 : 1;
    }
    return width;
}

static int decimals_for_three_digits(double number)
{
    return (number < 99.95) + (number < 9.995);
}

nq_number_text report_format_seconds(double seconds)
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

nq_number_text report_format_whole(double number)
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

nq_number_text report_format_ratio(double ratio)
{
    if (decimals_for_three_digits(ratio) == 0)
        return report_format_whole(ratio);
    nq_number_text result;
    snprintf(result.text, sizeof result.text, "%.*f", decimals_for_three_digits(ratio), ratio);
    return result;
}
