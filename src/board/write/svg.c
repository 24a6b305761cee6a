/* SVG: one board with its rows and columns numbered, or a sheet of numbered boards. A document
 * states its size first, so the boards are drawn into memory and laid out at the end. */
#include "board/picture/svg.h"
#include "board/write/write.h"

enum {
    MOST_BOARDS = 1000,
    DIGIT_HEIGHT = 11, /* this and all other lengths here are pixels */
    GAP = 8,
    TOP = DIGIT_HEIGHT + 2 * GAP
};

struct nq_gallery {
    nq_writer drawings;
    size_t starts[MOST_BOARDS + 1];
    int largest; /* N */
    bool has_regions;
};

void nq_sheet_release(nq_sheet *sheet)
{
    if (sheet->gallery)
        nq_writer_release(&sheet->gallery->drawings);
    free(sheet->gallery);
    sheet->gallery = NULL;
}

void nq_put_svg(nq_sheet *sheet, const nq_position *position)
{
    if (sheet->boards == MOST_BOARDS) {
        nq_error_set(sheet->error, NQ_ERROR_LIMIT,
                     "the format 'svg' cannot hold more than %d boards; give --limit, or take "
                     "another format",
                     MOST_BOARDS);
        return;
    }
    if (!sheet->gallery)
        sheet->gallery = NQ_NEW(nq_gallery, 1, sheet->error);
    nq_gallery *gallery = sheet->gallery;
    nq_scene scene;
    if (!gallery || !nq_scene_init(&scene, position, sheet->error))
        return;

    nq_writer *drawings = &gallery->drawings;
    drawings->error = sheet->error;
    if (nq_rules_in_use(&position->givens.rules) & ~(unsigned)NQ_RULE_REGIONS) {
        nq_put(drawings, "<title>");
        nq_put_caption(drawings, position);
        nq_put(drawings, "</title>\n");
    }
    bool has_regions = position->givens.rules.regions != NULL;
    if (position->n <= NQ_LARGEST_CHESSBOARD || has_regions)
        nq_svg_chessboard(drawings, &scene, sheet->error);
    else
        nq_svg_scatter(drawings, &scene, sheet->error);
    nq_scene_release(&scene);
    if (!nq_ok(sheet->error)) { /* Half a board must not be shown. */
        nq_writer_cut(drawings, gallery->starts[sheet->boards]);
        return;
    }
    gallery->starts[sheet->boards + 1] = nq_writer_length(drawings);
    gallery->has_regions |= has_regions;
    gallery->largest = NQ_MAX(gallery->largest, position->n);
}

/* It leaves a group open, in which numbers are drawn. */
static void begin(const nq_sheet *sheet, int width, int height)
{
    bool is_one = sheet->boards == 1;
    nq_put_format(
        sheet->writer,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" "
        "xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\" "
        "viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\">\n<title>%s%d%s</title>\n<defs>\n",
        width, height, width, height, is_one ? "A board of N=" : "",
        is_one ? sheet->gallery->largest : (int)sheet->boards, is_one ? "" : " boards");
    nq_svg_define_pieces(sheet->writer);
    nq_svg_define_letters(sheet->writer, sheet->gallery->has_regions);
    nq_put_format(sheet->writer,
                  "</defs>\n<path d=\"M0 0H%dV%dH0z\" fill=\"#fff\"/>\n"
                  "<g class=\"numbers\" fill=\"none\" stroke=\"#555\" stroke-width=\"12\" "
                  "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                  width, height);
}

static void hang(const nq_sheet *sheet, int index, int x, int y, int side)
{
    const size_t *start = &sheet->gallery->starts[index];
    nq_put_format(sheet->writer, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">\n", x, y, side,
                  side);
    nq_put_bytes(sheet->writer, sheet->gallery->drawings.buffer + start[0], start[1] - start[0]);
    nq_put(sheet->writer, "</svg>\n");
}

/* Whole pixels for each square keep their edges sharp. */
static int side_for(int n, int square, int most)
{
    return n > NQ_LARGEST_CHESSBOARD ? most : n * NQ_MIN(square, most / n);
}

/* The least of 1, 2, 5, 10, 20 and so on that leaves room between the numbers. */
static int numbering_step(int n, int side)
{
    static const int factors[] = {1, 2, 5};
    int64_t room = nq_svg_number_width(n, DIGIT_HEIGHT) + (n > NQ_LARGEST_CHESSBOARD ? 4 : 1) * GAP;
    for (int power = 1;; power *= 10)
        for (size_t i = 0; i < NQ_LENGTH(factors); i++)
            if ((int64_t)power * factors[i] * side >= room * n)
                return power * factors[i];
}

static void lay_out_one(const nq_sheet *sheet)
{
    int n = sheet->gallery->largest;
    int side = side_for(n, 48, 800);
    int widest = nq_svg_number_width(n, DIGIT_HEIGHT);
    int left = widest + 2 * GAP;
    begin(sheet, left + side + widest / 2 + GAP, TOP + side + GAP);
    for (int step = numbering_step(n, side), line = step; line <= n; line += step) {
        int middle = (int)((2 * (int64_t)line - 1) * side / 2 / n);
        nq_svg_number(sheet->writer, line, left + middle, TOP / 2, DIGIT_HEIGHT);
        nq_svg_number(sheet->writer, line, left - GAP - nq_svg_number_width(line, DIGIT_HEIGHT) / 2,
                      TOP + middle, DIGIT_HEIGHT);
    }
    nq_put(sheet->writer, "</g>\n");
    hang(sheet, 0, left, TOP, side);
}

static void lay_out_many(const nq_sheet *sheet)
{
    int boards = (int)sheet->boards;
    int columns = 1;
    while (columns * columns < boards)
        columns++;
    int rows = (boards + columns - 1) / columns;
    int side = side_for(sheet->gallery->largest, boards <= 16 ? 32 : 16, 400);
    int across = side + 2 * GAP;
    int down = side + TOP + GAP;
    begin(sheet, columns * across, rows * down);
    for (int i = 0; i < boards; i++)
        nq_svg_number(sheet->writer, i + 1, i % columns * across + across / 2,
                      i / columns * down + TOP / 2 + GAP / 4, DIGIT_HEIGHT);
    nq_put(sheet->writer, "</g>\n");
    for (int i = 0; i < boards; i++)
        hang(sheet, i, i % columns * across + GAP, i / columns * down + TOP, side);
}

/* An empty file would be no SVG, but an empty sheet claims that there is no solution. */
void nq_end_svg(nq_sheet *sheet, bool is_complete)
{
    if (sheet->gallery && !nq_writer_check(&sheet->gallery->drawings, sheet->error))
        return;
    if (sheet->gallery && sheet->boards > 0) {
        (sheet->boards == 1 ? lay_out_one : lay_out_many)(sheet);
        nq_put(sheet->writer, "</svg>\n");
    } else if (is_complete) {
        nq_put(sheet->writer, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"1\" height=\"1\">"
                              "<title>No board</title></svg>\n");
    }
}
