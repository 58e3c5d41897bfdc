/* The tile notation: its one reader and its one writer. */
#ifndef NOTATION_H
#define NOTATION_H

#include <stddef.h>

#include "tiles.h"

enum {
    ALL_TILES = KINDS * COPIES,
    MAX_MELDS = ALL_TILES / 3,
    NAME_SIZE = 3,
    TEXT_SIZE = ALL_TILES + SUITS + 1,
};

typedef struct {
    uint8_t kinds[COPIES]; /* ascending */
    uint8_t size;
    bool concealed;
} Meld;

typedef struct {
    uint8_t loose[ALL_TILES]; /* the tiles outside brackets, in the order written */
    int loose_count;
    Meld melds[MAX_MELDS];
    int meld_count;
    uint8_t counts[KINDS]; /* of every tile, loose or melded */
} Written;

typedef enum {
    NO_FAULT,
    NO_SUIT,
    SUIT_OR_SOUTH,
    NO_DIGITS,
    NO_SUCH_HONOUR,
    FLOWER,
    STRAY_CHARACTER,
    FIFTH_COPY,
    NOT_CLOSED,
    NOT_OPENED,
    NOT_A_SET,
    NOT_A_KONG,
} Problem;

typedef struct {
    Problem problem;
    size_t start, end; /* the characters at fault */
    int kind;          /* for FIFTH_COPY */
} Fault;

/* Read `length` code points. */
Fault notation_read(const uint32_t *text, size_t length, Written *written);

/* No count may exceed COPIES. */
void notation_write(const uint8_t counts[KINDS], char text[TEXT_SIZE]);

void kind_name(int kind, char name[NAME_SIZE]);

#endif
