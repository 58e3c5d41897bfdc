/* What the seat that has a choice sees, as bytes. docs/learning.md lists them. */
#ifndef LEARNING_OBSERVATION_H
#define LEARNING_OBSERVATION_H

#include "learning/board.h"
#include "learning/suits.h"

enum { PLAIN_PLANES = 2 + COPIES, PLAIN_BYTES = PLAIN_PLANES * SLOTS };

enum { RICH_PLANES = 88, OPTIONS = 6, OPTION_BYTES = 32, SCALARS = 128 };
enum { RICH_BYTES = RICH_PLANES * SLOTS + OPTIONS * OPTION_BYTES + SCALARS };

void write_mask(uint8_t mask[ACTIONS], const Board *board);
void write_plain(uint8_t planes[PLAIN_BYTES], const Board *board);
void write_rich(uint8_t bytes[RICH_BYTES], const Board *board, SuitCache *cache);

/* Only the rich features have a cache. */
static inline int observation_bytes(const SuitCache *cache)
{
    return cache ? RICH_BYTES : PLAIN_BYTES;
}

static inline void observe(uint8_t *bytes, uint8_t *mask, const Board *board, SuitCache *cache)
{
    write_mask(mask, board);
    if (cache)
        write_rich(bytes, board, cache);
    else
        write_plain(bytes, board);
}

#endif
