#include "terrain.h"

double terrain_ask(Terrain *terrain, Tile tile)
{
    if (terrain->trouble || !terrain_holds(terrain, tile))
        return 0;
    Nodes *answers = &terrain->answers;
    NodeId id = nodes_find(answers, tile);
    if (id)
        return answers->at[id].cost;
    double cost;
    if (!terrain_call(terrain, tile, &cost)) {
        terrain->trouble = STOPPED;
        return 0;
    }
    id = nodes_get(answers, tile);
    if (!allocated(terrain, id))
        return 0;
    answers->at[id].cost = cost;
    return cost;
}
