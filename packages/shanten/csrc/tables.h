/* The walk of walk.h, done once for every pattern of counts and kept as tables.
 *
 * A chunk is three ranks' counts as a base-5 number, lowest rank least. A group is three chunks.
 * Groups with the same Costs form a class, and merging two classes gives another. */
#ifndef TABLES_H
#define TABLES_H

#include "walk.h"

enum {
    CHUNK_RANKS = 3,
    GROUP_CHUNKS = 3,
    CHUNKS = GROUPS * GROUP_CHUNKS,
    CHUNK_VALUES = 125,
    /* What building comes to. It fails rather than overrun these. */
    CLASSES = 180,
    ENDINGS = 1200,
};

typedef struct {
    /* [honours or not][first chunk][second chunk]: which row of class_of finishes the group */
    uint16_t ending[2][CHUNK_VALUES][CHUNK_VALUES];
    uint8_t class_of[ENDINGS][CHUNK_VALUES];
    uint8_t merged[CLASSES][CLASSES];
    /* [sets][class][class]: what the two together lack for those sets and the pair */
    uint8_t lacking[MAX_SETS + 1][CLASSES][CLASSES];
    Costs costs[CLASSES];
} Tables;

extern Tables tables;

/* Fill `tables`. False if memory ran out. */
bool tables_build(void);

static inline uint8_t group_class(int group, const uint8_t chunk[GROUP_CHUNKS])
{
    return tables.class_of[tables.ending[group == SUITS][chunk[0]][chunk[1]]][chunk[2]];
}

#endif
