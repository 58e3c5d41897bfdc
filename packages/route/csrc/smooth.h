/* Straightening a way. */
#ifndef SMOOTH_H
#define SMOOTH_H

#include "way.h"

/* Drop points where a straight line touches no wall and costs no more. A line costs its length in
 * each tile times that tile's cost. The way has two points or more, and its ends stay. */
void way_smooth(Terrain *terrain, Way *way);

#endif
