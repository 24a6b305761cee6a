/* The widths are enough for the widest of the usual fonts. */
#include "lab/report/plots/chart.h"

#include "base/io/wrap.h"

#include <math.h>

/* In units of the font's size. */
static double width_of_character(uint32_t code)
{
    static const struct {
        const char *characters;
        double width;
    } classes[] = {
        {" ijlI.,:;|'", 0.34}, {"ftr()[]/\\-!", 0.42}, {"mwMW@%", 1}, {"=+<>#~^&", 0.84}};
    if (code >= 0x80)
        return (double[]){0, 0.85, 1.1}[nq_columns_for(code)];
    for (size_t i = 0; i < NQ_LENGTH(classes); i++)
        if (strchr(classes[i].characters, (int)code))
            return classes[i].width;
    return code >= 'A' && code <= 'Z' ? 0.78 : 0.63;
}

typedef struct line {
    size_t length;
    double width;
} line;

/* It breaks after a blank if it can, or else after punctuation, or else anywhere. */
static line measure_line(const char *text, report_font font)
{
    line so_far = {0, 0};
    line at_blank = so_far;
    line at_punctuation = so_far;
    while (text[so_far.length]) {
        uint32_t code = '?';
        size_t length = nq_decode_utf8(text + so_far.length, &code);
        double width = width_of_character(code) * font.size * (font.is_bold ? 1.14 : 1);
        if (so_far.length > 0 && code != ' ' && so_far.width + width > font.room) {
            if (at_blank.length > 0)
                return at_blank;
            return at_punctuation.length > 0 ? at_punctuation : so_far;
        }
        so_far = (line){so_far.length + NQ_MAX(length, 1), so_far.width + width};
        if (code == ' ')
            at_blank = (line){so_far.length, so_far.width - width};
        else if (code < 0x80 && strchr("-/:_", (int)code))
            at_punctuation = so_far;
    }
    return so_far;
}

report_extent report_put_label(nq_writer *out, double x, double y, const char *attributes,
                               const char *text, report_font font)
{
    report_extent extent = {0, 0};
    bool is_broken = text[measure_line(text, font).length] != '\0';
    if (out)
        nq_put_format(out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%g\"%s%s>", x, y, font.size,
                      font.is_bold ? " font-weight=\"bold\"" : "", attributes);
    for (line l = {0, 0}; *text; text += l.length) {
        l = measure_line(text, font);
        if (out && is_broken)
            nq_put_format(out, "<tspan x=\"%.1f\" y=\"%.1f\">", x, y + extent.height);
        for (size_t i = 0; out && i < l.length; i++)
            report_put_xml(out, (char[]){text[i], '\0'});
        if (out && is_broken)
            nq_put(out, "</tspan>");
        extent = (report_extent){fmax(extent.width, l.width),
                                 extent.height + REPORT_LINE_HEIGHT * font.size};
    }
    if (out)
        nq_put(out, "</text>\n");
    return extent;
}
