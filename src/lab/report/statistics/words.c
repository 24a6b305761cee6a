#include "lab/report/statistics/words.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Each pair is a piece of text and what stands for it. Any other character is left to `put_other`,
 * which returns its length; or for NULL, put as it is. */
static void put_replacing(nq_writer *text, const char *string, const char *const pairs[][2],
                          size_t (*put_other)(nq_writer *text, const char *string))
{
    while (*string) {
        size_t i = 0;
        while (pairs[i][0] && (*pairs[i][0] != *string || !nq_starts_with(string, pairs[i][0])))
            i++;
        if (pairs[i][0]) {
            nq_put(text, pairs[i][1]);
            string += strlen(pairs[i][0]);
        } else if (put_other) {
            string += put_other(text, string);
        } else {
            nq_put_char(text, *string++);
        }
    }
}

void report_put_xml(nq_writer *text, const char *string)
{
    static const char *const pairs[][2] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {NULL, NULL}};
    put_replacing(text, string, pairs, NULL);
}

/* Quotes do not keep a spreadsheet from running a formula; a leading apostrophe does. */
void report_put_csv(nq_writer *text, const char *string)
{
    static const char *const pairs[][2] = {{"\"", "\"\""}, {NULL, NULL}};
    bool is_formula = strspn(string + strspn(string, " "), "=+-@") > 0;
    const char *quote = strpbrk(string, ",;\"") ? "\"" : "";
    nq_put_format(text, "%s%s", quote, is_formula ? "'" : "");
    put_replacing(text, string, pairs, NULL);
    nq_put(text, quote);
}

void report_put_markdown(nq_writer *text, const char *string)
{
    /* clang-format off */
    static const char *const pairs[][2] = {
        {"\\", "\\\\"}, {"`", "\\`"}, {"*", "\\*"}, {"_", "\\_"}, {"[", "\\["}, {"]", "\\]"},
        {"|", "\\|"}, {"~", "\\~"}, {"$", "\\$"}, {"#", "\\#"}, {"@", "\\@"}, {"&", "&amp;"},
        {"<", "&lt;"}, {">", "&gt;"}, {"://", "\\://"}, {"www.", "www\\."}, {NULL, NULL}};
    /* clang-format on */
    put_replacing(text, string, pairs, NULL);
}

/* With no package and its first fonts, LaTeX can set the Latin letters, but for those with an
 * ogonek or a stroke, and a few more. */
static size_t put_latex_character(nq_writer *text, const char *string)
{
    static const uint32_t letters[][2] = {
        {0x20, 0x7e},   {0xc0, 0xcf},   {0xd1, 0xd6},   {0xd8, 0xdd},   {0xdf, 0xef},
        {0xf1, 0xf6},   {0xf8, 0xfd},   {0xff, 0x103},  {0x106, 0x10f}, {0x112, 0x117},
        {0x11a, 0x125}, {0x128, 0x12d}, {0x130, 0x137}, {0x139, 0x13e}, {0x141, 0x148},
        {0x14c, 0x165}, {0x168, 0x171}, {0x174, 0x17e}};
    uint32_t code = '?';
    size_t length = nq_decode_utf8(string, &code);
    length = NQ_MAX(length, 1);
    if (nq_is_among(code, letters, NQ_LENGTH(letters)))
        nq_put_bytes(text, string, length);
    else
        nq_put_format(text, "\\nqchar{%04X}{%.*s}", (unsigned)code, (int)length, string);
    return length;
}

const char report_latex_preamble[] =
    "% For \\input; it needs no package.\n"
    "% \\nqchar{CODE}{CHARACTER} sets a character that the font may lack, or else its code.\n"
    "\\providecommand{\\nqchar}[2]{\\ifnum0\\ifdefined\\Umathcode\\iffontchar\\font\"#1 "
    "1\\fi\\fi>0 "
    "#2\\else{\\tiny[U+#1]}\\allowbreak\\fi}\n";

void report_put_latex(nq_writer *text, const char *string)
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
    put_replacing(text, string, pairs, put_latex_character);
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
    nq_number_text result;
    int decimals =
        ratio > 0 && ratio < 0.1 ? 1 - (int)floor(log10(ratio)) : decimals_for_three_digits(ratio);
    if (ratio > 0 && (ratio < 1e-4 || ratio >= 1e7))
        snprintf(result.text, sizeof result.text, "%.1e", ratio);
    else if (decimals > 0)
        snprintf(result.text, sizeof result.text, "%.*f", decimals, ratio);
    else
        result = report_format_whole(ratio);
    return result;
}

nq_number_text report_format_statistic(nq_statistic statistic, double value)
{
    if (value > 0 && nq_is_time(statistic))
        return report_format_seconds(value);
    if (statistic == NQ_STAT_PEAK_MEMORY_BYTES)
        return nq_format_bytes((uint64_t)value);
    return value == floor(value) || value >= 100 ? report_format_whole(value)
                                                 : report_format_ratio(value);
}

report_claim report_claim_of(const compare_run *run)
{
    report_claim claim = {""};
    double placed = run->measures[NQ_STAT_PLACED];
    if (nq_is_digit(*run->answer))
        nq_append(claim.text, sizeof claim.text, "counts %s", run->answer);
    else if (isnan(placed))
        nq_append(claim.text, sizeof claim.text, "finds %s solution",
                  compare_means_none(run->answer) ? "no" : "a");
    if (!isnan(placed))
        nq_append(claim.text, sizeof claim.text, "%s %s", *claim.text ? " with" : "places",
                  report_amount((size_t)placed, "queen").text);
    return claim;
}

nq_number_text report_amount(size_t count, const char *noun)
{
    nq_number_text words = report_format_whole((double)count);
    nq_append(words.text, sizeof words.text, " %s%s", noun, count == 1 ? "" : "s");
    return words;
}
