/* A weighting of the lines, as sentences, as JSON or as a picture. */
#include "board/write/write.h"

#include <inttypes.h>

static const struct {
    const char *key, *name;
} families[NQ_FAMILIES] = {
    [NQ_ROWS] = {"rows", "row"},
    [NQ_COLUMNS] = {"columns", "column"},
    [NQ_FALLING_LINES] = {"falling", "falling diagonal, row - column ="},
    [NQ_RISING_LINES] = {"rising", "rising diagonal, row + column ="},
};

static void put_json(nq_writer *writer, const nq_weighting *weighting)
{
    nq_put_format(writer, "{\"queens\": %d, \"bound\": %d", weighting->queens, weighting->bound);
    for (nq_family family = 0; family < NQ_FAMILIES; family++) {
        nq_put_format(writer, ", \"%s\": [", families[family].key);
        for (int line = 0; line < weighting->lines[family]; line++)
            nq_put_format(writer, "%s%d", line > 0 ? ", " : "", weighting->weights[family][line]);
        nq_put(writer, "]");
    }
    nq_put(writer, "}\n");
}

static void put_sentences(nq_writer *writer, const nq_weighting *weighting,
                          const nq_instance *instance)
{
    /* What the first line of each family is called, with rows and columns counted from 1. */
    const int first_names[NQ_FAMILIES] = {1, 1, 1 - instance->n, 2};
    for (nq_family family = 0; family < NQ_FAMILIES; family++) {
        const int *weights = weighting->weights[family];
        bool wraps = instance->rules.toroidal && family >= NQ_FALLING_LINES;
        for (int first = 0, end = 0; first < weighting->lines[family]; first = end) {
            while (end < weighting->lines[family] && weights[end] == weights[first])
                end++;
            if (weights[first] == 0)
                continue;
            nq_put_format(writer, "weight %d: %s %d", weights[first], families[family].name,
                          first_names[family] + first);
            if (end - first > 1)
                nq_put_format(writer, " to %d", first_names[family] + end - 1);
            nq_put(writer, wraps ? " (modulo N)\n" : "\n");
        }
    }
    nq_put_format(writer,
                  "The four lines through any free square weigh at least %d together.\n"
                  "Queens share no line, so placing %d takes lines that weigh %" PRId64 ".\n"
                  "All the lines together weigh only %" PRId64 ".\n",
                  weighting->bound, weighting->queens,
                  (int64_t)weighting->queens * weighting->bound, nq_total_weight(weighting));
}

bool nq_sheet_add_weighting(nq_sheet *sheet, const nq_instance *instance,
                            const nq_weighting *weighting, nq_error *error)
{
    const nq_board_format *format = sheet->format;
    if (!format) {
        put_sentences(sheet->writer, weighting, instance);
    } else if (format->put == nq_put_json) {
        put_json(sheet->writer, weighting);
    } else if (format->put == nq_put_svg) {
        nq_position position;
        sheet->error = error;
        if (nq_position_of_instance(&position, instance, error)) {
            position.weighting = weighting;
            nq_put_svg(sheet, &position);
            sheet->boards += nq_ok(error);
        }
        nq_position_release(&position);
    } else {
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the format '%s' cannot hold a weighting; 'json' can, and 'svg' draws it",
                       format->label.name);
    }
    return nq_ok(error) && nq_writer_check(sheet->writer, error);
}
