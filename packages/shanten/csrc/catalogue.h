/* Numbers entries of one size from 0, giving equal entries the same number. */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t entry_size;
    int capacity, count;
    bool failed; /* out of memory or of room; catalogue_add then answers 0 */
    char *entries;
    int *slots; /* a hash table of entry numbers plus one; 0 is empty */
} Catalogue;

Catalogue catalogue_new(size_t entry_size, int capacity);

/* The entry's number. It is copied in, unless an equal one is there. */
int catalogue_add(Catalogue *catalogue, const void *entry);

const void *catalogue_get(const Catalogue *catalogue, int number);
void catalogue_free(Catalogue *catalogue);

#endif
