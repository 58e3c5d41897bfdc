/* A hand's counts together with their table indexes, which a change of one kind keeps current. */
#ifndef PATTERN_H
#define PATTERN_H

#include <string.h>

#include "tables.h"

typedef struct {
    uint8_t held[CHUNKS * CHUNK_RANKS]; /* by kind; the last two are always 0 */
    uint8_t chunks[CHUNKS];
    uint8_t classes[GROUPS];
} Pattern;

/* What one more tile of this kind adds to its chunk. */
static inline int chunk_weight(int kind)
{
    static const uint8_t weights[CHUNK_RANKS] = {1, 5, 25};
    return weights[kind % CHUNK_RANKS];
}

/* No count may exceed COPIES. */
static inline void pattern_init(Pattern *pattern, const uint8_t held[KINDS])
{
    memcpy(pattern->held, held, KINDS);
    pattern->held[KINDS] = pattern->held[KINDS + 1] = 0;
    for (int chunk = 0; chunk < CHUNKS; chunk++) {
        const uint8_t *counts = &pattern->held[chunk * CHUNK_RANKS];
        pattern->chunks[chunk] = (uint8_t)(counts[0] + 5 * counts[1] + 25 * counts[2]);
    }
    for (int group = 0; group < GROUPS; group++)
        pattern->classes[group] = group_class(group, &pattern->chunks[group * GROUP_CHUNKS]);
}

/* The count must stay within 0 to COPIES. */
static inline void pattern_add(Pattern *pattern, int kind, int tiles)
{
    int group = kind / RANKS, chunk = kind / CHUNK_RANKS;
    pattern->held[kind] = (uint8_t)(pattern->held[kind] + tiles);
    pattern->chunks[chunk] = (uint8_t)(pattern->chunks[chunk] + tiles * chunk_weight(kind));
    pattern->classes[group] = group_class(group, &pattern->chunks[group * GROUP_CHUNKS]);
}

#endif
