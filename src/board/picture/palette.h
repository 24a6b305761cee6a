/* The colours of regions: Paul Tol's "light" scheme, whose nine colours stay apart under the common
 * kinds of colour blindness and take black marks well. With more regions they repeat, so a picture
 * also names each square's region. */
#pragma once

#include "board/position.h"

typedef struct nq_colour {
    const char *rgb;
    int index;
    int ansi; /* the nearest of a terminal's 256 */
} nq_colour;

/* One for each region, with neighbours apart where that is easy; or NULL. Free the array. */
nq_colour *nq_colour_regions(const nq_position *position, nq_error *error);
