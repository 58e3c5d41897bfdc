/* Numbers records of one size from 0, giving equal records the same number. */
#ifndef POOL_H
#define POOL_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t record_size;
    int capacity, count;
    bool failed;   /* out of memory or of room; pool_add then answers 0 */
    char *records;
    int *slots;    /* a hash table of record numbers plus one; 0 is empty */
} Pool;

Pool pool_new(size_t record_size, int capacity);
int pool_add(Pool *pool, const void *record);
const void *pool_get(const Pool *pool, int number);
void pool_free(Pool *pool);

#endif
