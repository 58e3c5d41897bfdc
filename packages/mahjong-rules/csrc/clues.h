/* What a player can tell about one opponent and one kind, as numbers for the fitted network. */
#ifndef CLUES_H
#define CLUES_H

#include "target.h"

enum { MAX_THROWS = 136, CLUES = 64 };

typedef struct {
    Hand hand;                  /* its exposed melds, and the winds */
    uint8_t throws[MAX_THROWS]; /* oldest first, claimed or not */
    int throw_count;
    KindSet let_go, let_go_lately; /* what others have thrown: ever, and since its last throw */
} Opponent;

void gather_clues(const Outlook *outlook, const Opponent *opponent, float clues[KINDS][CLUES]);

#endif
