#include "fans.h"

FanTable fan_tables[BOOKS];

int settle_fans(FanList *list, const FanTable *table)
{
    int points = 0;
    for (FanSet left = list->fans; !no_fans(left);) {
        Fan fan = first_fan(left);
        points += table->points[fan] * list->times[fan];
        /* What a fan removes is never visited, and so removes nothing. */
        list->fans = fans_without(list->fans, table->excludes[fan]);
        left = fans_without(after_first(left), table->excludes[fan]);
    }
    return points;
}
