#include "fans.h"

FanTable fan_tables[BOOKS];

bool has_fan(const FanList *list, Fan fan)
{
    for (int place = 0; place < list->size; place++)
        if (list->fans[place] == fan)
            return true;
    return false;
}

static void sort_fans(FanList *list)
{
    for (int next = 1; next < list->size; next++) {
        uint8_t fan = list->fans[next];
        int place = next;
        for (; place > 0 && list->fans[place - 1] > fan; place--)
            list->fans[place] = list->fans[place - 1];
        list->fans[place] = fan;
    }
}

int settle_fans(FanList *list, const FanTable *table)
{
    sort_fans(list);
    int standing = 0, points = 0;
    for (int next = 0; next < list->size; next++) {
        uint8_t fan = list->fans[next], removed = 0;
        for (int higher = 0; higher < standing; higher++) /* a removed fan removes nothing */
            removed |= table->excludes[list->fans[higher]][fan];
        if (!removed) {
            list->fans[standing++] = fan;
            points += table->points[fan];
        }
    }
    list->size = standing;
    return points;
}
