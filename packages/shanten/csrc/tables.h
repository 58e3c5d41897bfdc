/* The walk of walk.h, done once for every pattern of counts and kept as tables.
 *
 * Groups with the same Costs form a class, and merging two classes gives another. */
#ifndef TABLES_H
#define TABLES_H

#include "chunks.h"
#include "costs.h"

/* Room for the classes and for the rows of class_of. Building fails rather than overrun it. */
enum { CLASSES = 180, ENDINGS = 1200 };

enum { CLASS_ROW = 192 }; /* a row of a table by class: three whole cache lines */

/* What a chunk's value stands for, and its neighbours. Arrays go by place in the chunk. */
typedef struct {
    uint8_t held[CHUNK_KINDS];
    uint8_t one_more[CHUNK_KINDS];   /* the value with one more tile; unchanged if all are held */
    uint8_t one_fewer[CHUNK_KINDS];  /* the value with one fewer; unchanged if none is held */
    uint8_t places_with[COPIES + 1]; /* by count: one bit for each place that has it */
    uint8_t padding[2];              /* to 16 bytes, so that a chunk is found by a shift */
} Chunk;

typedef struct {
    Chunk chunks[CHUNK_VALUES];
    /* [honours or not][first chunk][second chunk]: which row of class_of finishes the group */
    uint16_t ending[2][CHUNK_VALUES][CHUNK_ROW];
    uint8_t class_of[ENDINGS][CHUNK_ROW];
    uint8_t merged[CLASSES][CLASS_ROW];
    /* [sets][class][class]: what the two together lack for those sets and the pair */
    uint8_t lacking[MAX_SETS + 1][CLASSES][CLASS_ROW];
    Costs costs[CLASSES];
} Tables;

extern Tables tables;

/* Fill `tables`. False if memory ran out. */
bool tables_build(void);

static inline Index group_class(int group, Index first, Index second, Index third)
{
    return tables.class_of[tables.ending[group == HONOUR_GROUP][first][second]][third];
}

#endif
