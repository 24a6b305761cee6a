#include "lab/report/statistics/words.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Each pair is a piece of text and what stands for it. If one starts the string, this puts the
 * first that does, and moves past it. */
static bool put_replacement(nq_writer *text, const char **string, const char *const pairs[][2])
{
    for (size_t i = 0; pairs[i][0]; i++) {
        if (*pairs[i][0] == **string && nq_starts_with(*string, pairs[i][0])) {
            nq_put_bytes(text, pairs[i][1], strlen(pairs[i][1]));
            *string += strlen(pairs[i][0]);
            return true;
        }
    }
    return false;
}

static void put_replacing(nq_writer *text, const char *string, const char *const pairs[][2])
{
    while (*string)
        if (!put_replacement(text, &string, pairs))
            nq_put_bytes(text, string++, 1);
}

void report_put_xml(nq_writer *text, const char *string)
{
    static const char *const pairs[][2] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {NULL, NULL}};
    put_replacing(text, string, pairs);
}

/* Quotes do not keep a spreadsheet from running a formula; a leading apostrophe does. */
void report_put_csv(nq_writer *text, const char *string)
{
    static const char *const pairs[][2] = {{"\"", "\"\""}, {NULL, NULL}};
    bool is_formula = strspn(string + strspn(string, " "), "=+-@") > 0;
    const char *quote = strpbrk(string, ",;\"") ? "\"" : "";
    nq_put_format(text, "%s%s", quote, is_formula ? "'" : "");
    put_replacing(text, string, pairs);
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
    put_replacing(text, string, pairs);
}

/* What LaTeX can set with no package and its first fonts: the Latin letters, but for those with an
 * ogonek or a stroke, and a few more. */
static bool is_plain_latex(uint32_t code)
{
    static const uint32_t letters[][2] = {
        {0x20, 0x7e},   {0xc0, 0xcf},   {0xd1, 0xd6},   {0xd8, 0xdd},   {0xdf, 0xef},
        {0xf1, 0xf6},   {0xf8, 0xfd},   {0xff, 0x103},  {0x106, 0x10f}, {0x112, 0x117},
        {0x11a, 0x125}, {0x128, 0x12d}, {0x130, 0x137}, {0x139, 0x13e}, {0x141, 0x148},
        {0x14c, 0x165}, {0x168, 0x171}, {0x174, 0x17e}};
    return nq_is_among(code, letters, NQ_LENGTH(letters));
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
    while (*string) {
        if (put_replacement(text, &string, pairs))
            continue;
        uint32_t code = '?';
        size_t length = nq_decode_utf8(string, &code);
        length = NQ_MAX(length, 1);
        if (is_plain_latex(code))
            nq_put_bytes(text, string, length);
        else
            nq_put_format(text, "\\nqchar{%04X}{%.*s}", (unsigned)code, (int)length, string);
        string += length;
    }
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
    if (ratio > 0 && (ratio < 1e-4 || ratio >= 1e7)) {
        snprintf(result.text, sizeof result.text, "%.1e", ratio);
        return result;
    }
    if (decimals_for_three_digits(ratio) == 0)
        return report_format_whole(ratio);
    int decimals = decimals_for_three_digits(ratio);
    if (ratio > 0 && ratio < 0.1)
        decimals = 1 - (int)floor(log10(ratio));
    snprintf(result.text, sizeof result.text, "%.*f", decimals, ratio);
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
                  report_format_number_of((size_t)placed, "queen").text);
    return claim;
}

nq_number_text report_format_number_of(size_t count, const char *noun)
{
    nq_number_text words = report_format_whole((double)count);
    nq_append(words.text, sizeof words.text, " %s%s", noun, report_plural(count));
    return words;
}

void report_list_add(report_list *list, const char *format, ...)
{
    if (list->count++ >= REPORT_MOST_LISTED)
        return;
    list->last_comma = nq_writer_length(&list->text);
    nq_put(&list->text, list->count > 1 ? ", " : "");
    va_list arguments;
    va_start(arguments, format);
    nq_put_arguments(&list->text, format, arguments);
    va_end(arguments);
}

void report_put_list(nq_writer *out, report_list *list)
{
    const char *text = nq_writer_text(&list->text);
    if (list->count > REPORT_MOST_LISTED)
        nq_put_format(out, "%s and %zu more", text, list->count - REPORT_MOST_LISTED);
    else if (list->count > 1 && nq_ok(list->text.error))
        nq_put_format(out, "%.*s and%s", (int)list->last_comma, text, text + list->last_comma + 1);
    else
        nq_put(out, text);
    nq_writer_release(&list->text);
    *list = (report_list){.text.error = out->error};
}
