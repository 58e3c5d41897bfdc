/* A hand's outlook: its patterns summed up by family and by tile, and its waits. */
#ifndef LEARNING_OUTLOOK_H
#define LEARNING_OUTLOOK_H

#include "learning/patterns.h"

/* Unlike a pattern, these come from the scorer. */
typedef struct {
    KindSet any;                    /* that completes the hand */
    KindSet on_discard, self_drawn; /* for 8 points */
    int points;                     /* a mean over those that can win */
} Waits;

enum { KINDS_IN_FOURS = 36 };
enum { AS_IT_IS = KINDS }; /* in place of a discard, for a hand that has none to make */

typedef struct {
    Reach families[FAMILIES];
    float weights[FAMILIES]; /* rough chances, each summed over a family's patterns */
    uint8_t with_chow[2][KINDS];

    /* The rest are of the families worth playing for. */
    int nearest;
    KindSet useful;                 /* to the nearest patterns */
    float weight;                   /* of those within two tiles of the nearest */
    float kept[KINDS_IN_FOURS];     /* of that weight, after each discard */
    float helped[KINDS_IN_FOURS];   /* by each draw, among those within one tile of the nearest */
    KindSet useful_after[2][KINDS]; /* each discard: to the nearest, and to those a tile further */

    KindSet waiting; /* the discards that leave the hand waiting, or bit AS_IT_IS */
    Waits waits[KINDS + 1]; /* set only for those */
} Outlook;

/* `shown` is as on a Board. The hand has at most 14 tiles, and `unseen` at most 4 of a kind. */
void find_outlook(Outlook *outlook, const Hand *hand, const uint8_t unseen[KINDS],
                  const uint8_t shown[KINDS], SuitCache *cache);

#endif
