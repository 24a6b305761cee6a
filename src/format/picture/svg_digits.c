/* Numbers, in strokes. */
#include "format/picture/svg.h"

enum {
    HEIGHT = 100,
    WIDTH = 60,
    ADVANCE = 80
};

static const char *const digits[] = {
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
};

void nq_svg_define_digits(nq_writer *writer)
{
    for (size_t digit = 0; digit < NQ_LENGTH(digits); digit++)
        nq_put_format(writer, "<path id=\"d%zu\" d=\"%s\"/>\n", digit, digits[digit]);
}

int nq_svg_number_width(int number, int height)
{
    int width = WIDTH;
    for (; number >= 10; number /= 10)
        width += ADVANCE;
    return width * height / HEIGHT;
}

void nq_svg_number(nq_writer *writer, int number, int x, int y, int height)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    int width = nq_svg_number_width(number, HEIGHT);
    nq_put_format(writer, "<g transform=\"translate(%d %d)scale(%de-2)\">", x, y, height);
    for (int i = 0; text[i]; i++)
        nq_put_format(writer, "<use xlink:href=\"#d%c\" x=\"%d\" y=\"%d\"/>", text[i],
                      i * ADVANCE - width / 2, -HEIGHT / 2);
    nq_put(writer, "</g>\n");
}
