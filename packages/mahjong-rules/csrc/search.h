/* Finds every target within so many tiles of a hand, and adds up their weights. */
#ifndef SEARCH_H
#define SEARCH_H

#include "target.h"

typedef struct {
    double whole;          /* for a hand of 3n+1 tiles */
    double without[KINDS]; /* for 3n+2: the weight that is left after throwing each kind */
} Weights;

/* `bound` is 1 to MAX_LACKING. Not for two threads at once: it keeps a cache. */
Weights weigh_targets(const Outlook *outlook, int bound);

#endif
