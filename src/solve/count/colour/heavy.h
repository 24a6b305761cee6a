/* The two ways to add up the heavy colour's placements, each worth its cell of the light table. */
#pragma once

#include "solve/count/colour/work.h"

/* In bulk, never looking at one. This suits a colour that has several for each cell. */
bool nq_weigh_heavy(nq_tile_work *work);

/* One by one. This suits a colour that has none for most cells. */
bool nq_search_heavy(nq_tile_work *work);
