/* Many tables, stepped together on any number of threads. Each table depends only on its own past,
 * so it makes no difference which thread takes it. */
#ifndef BINDING_BATCH_H
#define BINDING_BATCH_H

#include <Python.h>

#include "learning/observation.h"
#include "learning/table.h"

enum { MAX_TABLES = 1 << 19, MAX_THREADS = 1024 };
enum { OBSERVATIONS, MASKS, SEATS_TO_ACT, REWARDS, DONE, OUTPUTS };

/* A table's legal actions as bits. They are kept apart from it, as one thread checks them all. */
typedef struct {
    uint32_t words[(ACTIONS + 31) / 32];
} Legal;

typedef struct Batch Batch;

typedef struct {
    Batch *batch;
    SuitCache *cache;
    PyThread_type_lock working; /* held while its thread runs */
} Worker;

struct Batch {
    int count, threads;
    Table *tables;
    Legal *legal;
    uint8_t *actions;           /* for the next step */
    Py_buffer outputs[OUTPUTS]; /* only ever written, so a caller cannot spoil the tables */
    Worker *workers;
    PyThread_type_lock sharing; /* guards `next` */
    int next;                   /* the first table that no worker has taken */
    bool is_dealt;
    bool is_busy; /* in a step. The GIL guards this */
};

/* NULL if memory ran out. Its `outputs` are still to be set, and its first step only deals. */
Batch *batch_new(int count, int threads, bool rich, Rules rules, uint64_t seed);
void batch_free(Batch *batch);

/* The bytes that one table has in an output. */
int batch_row_size(const Batch *batch, int output);

static inline bool batch_allows(const Batch *batch, int number, int action)
{
    return batch->legal[number].words[action / 32] >> action % 32 & 1;
}

/* Put another's table in place of one, with its wall shuffled afresh. The outputs stay as they are
 * until the next step. */
void batch_branch(Batch *batch, int number, const Table *source, uint64_t seed);

/* Take the `actions`, which must be legal, and write the outputs. It lets go of the GIL. */
void batch_step(Batch *batch);

#endif
