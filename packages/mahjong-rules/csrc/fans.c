#include "fans.h"

#include <string.h>

FanTable fan_tables[BOOKS];

bool install_fan_table(int book, const FanTable *table)
{
    static bool installed[BOOKS];
    if (!installed[book])
        fan_tables[book] = *table;
    installed[book] = true;
    return memcmp(fan_tables[book].points, table->points, sizeof table->points) == 0 &&
           memcmp(fan_tables[book].excludes, table->excludes, sizeof table->excludes) == 0;
}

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
