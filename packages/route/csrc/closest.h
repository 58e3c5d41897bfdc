/* Where to go when the aim cannot be reached. */
#ifndef CLOSEST_H
#define CLOSEST_H

#include "terrain.h"

/* Of the tiles within the limit, the start's too, the one whose centre is nearest the aim. Ties go
 * to the cheapest, then the lowest y, then the lowest x. */
Tile closest_tile(Terrain *terrain, Tile start, Point aim, double limit);

#endif
