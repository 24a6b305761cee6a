#include "board/picture/palette.h"

static const nq_colour palette[] = {
    {"#77aadd", 0, 110}, {"#ee8866", 1, 209}, {"#eedd88", 2, 222},
    {"#44bb99", 3, 72},  {"#ffaabb", 4, 217}, {"#99ddff", 5, 117},
    {"#aaaa00", 6, 142}, {"#dddddd", 7, 253}, {"#bbcc33", 8, 149},
};

enum {
    COLOURS = NQ_LENGTH(palette),
    LARGEST_WITH_CARE = 100 /* Looking for neighbours takes n^3 steps. */
};

/* A bit for each colour that an earlier region beside this one has. */
static unsigned colours_beside(const nq_position *position, const nq_colour *colours, int region)
{
    unsigned taken = 0;
    for (int line = 0; line < position->n; line++) {
        for (int step = 1; step < position->n; step++) {
            const nq_square sides[2][2] = {{{line, step - 1}, {line, step}},
                                           {{step - 1, line}, {step, line}}};
            for (int i = 0; i < 2; i++) {
                int one = nq_region_of(&position->givens, sides[i][0]);
                int other = nq_region_of(&position->givens, sides[i][1]);
                if (one != other && NQ_MAX(one, other) == region)
                    taken |= 1U << colours[NQ_MIN(one, other)].index;
            }
        }
    }
    return taken;
}

nq_colour *nq_colour_regions(const nq_position *position, nq_error *error)
{
    nq_colour *colours = NQ_NEW(nq_colour, position->n, error);
    for (int region = 0; colours && region < position->n; region++) {
        bool repeats = region >= COLOURS && position->n <= LARGEST_WITH_CARE;
        unsigned taken = repeats ? colours_beside(position, colours, region) : 0;
        int index = region % COLOURS;
        for (int tries = 0; tries < COLOURS && taken >> index & 1; tries++)
            index = (index + 1) % COLOURS;
        colours[region] = palette[index];
    }
    return colours;
}
