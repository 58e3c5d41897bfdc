#include "flood.h"

void flood_wet(Flood *flood, Tile tile)
{
    if (terrain_cost(flood->terrain, tile) > 0)
        allocated(flood->terrain, nodes_get(&flood->wet, tile));
}

/* Four directions are enough: where a diagonal step is allowed, so are two straight ones. */
Flooded flood_step(Flood *flood)
{
    if (flood->spilled == flood->wet.count)
        return CUT_OFF;
    Tile tile = flood->wet.at[++flood->spilled].tile;
    if (open_length(tile, flood->start, 1, 2) <= 1) /* the start itself may be blocked */
        return JOINED;
    for (Direction direction = RIGHT; direction < DIRECTIONS; direction++)
        flood_wet(flood, ahead(tile, direction, 1));
    return FLOODING;
}
