/* Digits and capitals, in strokes. */
#include "board/picture/svg.h"

enum {
    HEIGHT = 100,
    WIDTH = 60,
    ADVANCE = 80
};

static const char *const strokes[] = {
    "M5 28a25 28 0 0 1 50 0v44a25 28 0 0 1-50 0z",
    "M12 20 34 0v100",
    "M6 24c2-32 50-32 48 2-1 24-48 48-48 74h50",
    "M7 16c12-26 46-18 45 10 0 14-12 22-26 22 38 0 38 52 2 52-12 0-20-6-24-16",
    "M44 100V0L2 70h58",
    "M52 0H12L8 44c20-14 48-4 48 26 0 34-42 38-52 14",
    "M50 6C22-12 5 18 5 69a25 31 0 0 0 50 0 25 29 0 0 0-50 0",
    "M4 0h52L22 100",
    "M30 46a22 23 0 0 1 0-46 22 23 0 0 1 0 46 26 27 0 0 0 0 54 26 27 0 0 0 0-54",
    "M10 94c28 18 45-12 45-63a25 31 0 0 0-50 0 25 29 0 0 0 50 0",
    "M0 100 30 0l30 100M11 66h38",
    "M6 48h24a24 24 0 0 0 0-48H6v100h26a26 26 0 0 0 0-52",
    "M56 18C44-12 4-6 4 50s40 62 52 32",
    "M6 0v100h14c50 0 50-100 0-100z",
    "M54 0H8v100h46M8 48h38",
    "M54 0H8v100M8 48h38",
    "M56 18C44-12 4-6 4 50s52 66 52 26V56H34",
    "M6 0v100M54 0v100M6 48h48",
    "M12 0h36M30 0v100M12 100h36",
    "M50 0v74c0 34-44 34-44 2",
    "M8 0v100M56 0 8 60m14-16 36 56",
    "M8 0v100h48",
    "M-4 100V0l34 66L64 0v100",
    "M6 100V0l48 100V0",
    "M30 0a32 50 0 0 0 0 100A32 50 0 0 0 30 0",
    "M8 100V0h22a27 27 0 0 1 0 54H8",
    "M30 0a32 50 0 0 0 0 100A32 50 0 0 0 30 0m4 72 32 34",
    "M8 100V0h22a26 26 0 0 1 0 52H8m22 0 26 48",
    "M54 14C40-10 6-2 6 24c0 32 50 20 50 52 0 28-38 32-52 8",
    "M0 0h60M30 0v100",
    "M6 0v72c0 38 48 38 48 0V0",
    "M0 0l30 100L60 0",
    "M-10 0 8 100l22-70 22 70L70 0",
    "M4 0l52 100M56 0 4 100",
    "M2 0l28 52L58 0M30 52v48",
    "M6 0h48L6 100h50",
};

void nq_svg_define_letters(nq_writer *writer, bool with_capitals)
{
    for (int i = 0; i < (with_capitals ? (int)NQ_LENGTH(strokes) : 10); i++)
        nq_put_format(writer, "<path id=\"d%c\" d=\"%s\"/>\n", i < 10 ? '0' + i : 'A' + i - 10,
                      strokes[i]);
}

int nq_svg_text_width(const char *text, int height)
{
    return (WIDTH + ((int)strlen(text) - 1) * ADVANCE) * height / HEIGHT;
}

int nq_svg_number_width(int number, int height)
{
    return nq_svg_text_width(nq_format_count((unsigned)number).text, height);
}

void nq_svg_text(nq_writer *writer, const char *text, int x, int y, int height)
{
    int width = nq_svg_text_width(text, HEIGHT);
    nq_put_format(writer, "<g transform=\"translate(%d %d)scale(%de-2)\">", x, y, height);
    for (int i = 0; text[i]; i++)
        nq_put_format(writer, "<use xlink:href=\"#d%c\" x=\"%d\" y=\"%d\"/>",
                      text[i] >= 'a' ? text[i] - 'a' + 'A' : text[i], i * ADVANCE - width / 2,
                      -HEIGHT / 2);
    nq_put(writer, "</g>\n");
}

void nq_svg_number(nq_writer *writer, int number, int x, int y, int height)
{
    nq_svg_text(writer, nq_format_count((unsigned)number).text, x, y, height);
}
