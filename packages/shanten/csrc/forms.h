/* A hand's distance by each form of complete hand, and the least of them. */
#ifndef FORMS_H
#define FORMS_H

#include "hand.h"

typedef enum {
    REGULAR,
    SEVEN_PAIRS,
    THIRTEEN_ORPHANS,
    HONOURS_KNITTED,
    KNITTED_STRAIGHT,
    SEVEN_DISTINCT_PAIRS,
    FORMS
} Form;

enum { RULED_OUT = NEVER - 1 }; /* the distance by a form that melds make impossible */

bool rules_allow(Rules rules, Form form);
int form_distance(const Hand *hand, Form form);
int hand_distance(const Hand *hand);

typedef struct {
    int distance;
    KindSet useful; /* the kinds whose draw lowers it */
} Outlook;

/* For a hand of 3n+1 tiles. */
Outlook hand_outlook(const Hand *hand);

typedef struct {
    int kind;
    Outlook leaves;
} Discard;

/* What each discard from a hand of 3n+2 tiles leaves, by ascending kind. Returns how many. */
int hand_discards(const Hand *hand, Discard discards[FULL_HAND]);

#endif
