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

/* The kinds that bring a hand of 3n+1 tiles nearer than `distance`, which is its own. */
KindSet hand_useful(const Hand *hand, int distance);

#endif
