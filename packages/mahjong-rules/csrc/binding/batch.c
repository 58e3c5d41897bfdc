#include "binding/batch.h"

#include <stdlib.h>
#include <string.h>

enum { TABLES_A_SHARE = 64 }; /* what a worker takes at a time */

Batch *batch_new(int count, int threads, bool rich, Rules rules, uint64_t seed)
{
    Batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        return NULL;
    int shares = (count + TABLES_A_SHARE - 1) / TABLES_A_SHARE;
    batch->count = count;
    batch->threads = threads < shares ? threads : shares;
    batch->tables = calloc((size_t)count, sizeof(Table));
    batch->legal = calloc((size_t)count, sizeof(Legal));
    batch->actions = calloc((size_t)count, 1);
    batch->workers = calloc((size_t)batch->threads, sizeof(Worker));
    batch->sharing = PyThread_allocate_lock();
    bool made = batch->tables && batch->legal && batch->actions && batch->workers && batch->sharing;
    for (int thread = 0; made && thread < batch->threads; thread++) {
        Worker *worker = &batch->workers[thread];
        *worker = (Worker){batch, rich ? calloc(1, sizeof(SuitCache)) : NULL,
                           PyThread_allocate_lock()};
        made = worker->working && (worker->cache || !rich);
    }
    if (!made) {
        batch_free(batch);
        return NULL;
    }
    for (int number = 0; number < count; number++)
        table_open(&batch->tables[number], rules, seed, number);
    return batch;
}

void batch_free(Batch *batch)
{
    for (int thread = 0; batch->workers && thread < batch->threads; thread++) {
        free(batch->workers[thread].cache);
        if (batch->workers[thread].working)
            PyThread_free_lock(batch->workers[thread].working);
    }
    for (int output = 0; output < OUTPUTS; output++)
        PyBuffer_Release(&batch->outputs[output]); /* which does nothing if it was never set */
    if (batch->sharing)
        PyThread_free_lock(batch->sharing);
    free(batch->workers);
    free(batch->actions);
    free(batch->legal);
    free(batch->tables);
    free(batch);
}

int batch_row_size(const Batch *batch, int output)
{
    const int sizes[OUTPUTS] = {observation_bytes(batch->workers[0].cache), ACTIONS,
                                sizeof(int64_t), sizeof(float[SEATS]), 1};
    return sizes[output];
}

static uint8_t *row(const Batch *batch, int output, int number)
{
    size_t size = (size_t)batch_row_size(batch, output);
    return (uint8_t *)batch->outputs[output].buf + size * (size_t)number;
}

static void note_legal(const Batch *batch, int number)
{
    const Board *board = &batch->tables[number].board;
    Legal legal = {{0}};
    for (int choice = 0; choice < board->choice_count; choice++)
        legal.words[board->choices[choice] / 32] |= 1u << board->choices[choice] % 32;
    batch->legal[number] = legal;
}

void batch_branch(Batch *batch, int number, const Table *source, uint64_t seed)
{
    Table table = *source;
    table_reshuffle(&table, seed);
    batch->tables[number] = table;
    note_legal(batch, number);
}

static void step_table(const Batch *batch, int number, SuitCache *cache)
{
    Table *table = &batch->tables[number];
    if (batch->is_dealt)
        table_act(table, batch->actions[number]);
    float rewards[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        rewards[seat] = (float)table->payments[seat];
    memcpy(row(batch, REWARDS, number), rewards, sizeof rewards);
    *row(batch, DONE, number) = table->ended;
    if (table->ended || !batch->is_dealt)
        table_deal(table);
    note_legal(batch, number);
    int64_t seat = table->board.chooser;
    memcpy(row(batch, SEATS_TO_ACT, number), &seat, sizeof seat);
    observe(row(batch, OBSERVATIONS, number), row(batch, MASKS, number), &table->board, cache);
}

static void work(void *argument)
{
    Worker *worker = argument;
    Batch *batch = worker->batch;
    for (;;) {
        PyThread_acquire_lock(batch->sharing, WAIT_LOCK);
        int first = batch->next;
        batch->next += TABLES_A_SHARE;
        PyThread_release_lock(batch->sharing);
        if (first >= batch->count)
            break;
        for (int number = first; number < first + TABLES_A_SHARE && number < batch->count; number++)
            step_table(batch, number, worker->cache);
    }
    PyThread_release_lock(worker->working);
}

/* Threads are started for each step, so none is left to go missing in a fork. The caller's is the
 * first worker, and does the share of any that could not be started. */
void batch_step(Batch *batch)
{
    batch->is_busy = true;
    batch->next = 0;
    for (int thread = 0; thread < batch->threads; thread++) {
        Worker *worker = &batch->workers[thread];
        PyThread_acquire_lock(worker->working, WAIT_LOCK);
        if (thread && PyThread_start_new_thread(work, worker) == (unsigned long)-1)
            PyThread_release_lock(worker->working);
    }
    PyThreadState *state = PyEval_SaveThread();
    work(&batch->workers[0]);
    for (int thread = 0; thread < batch->threads; thread++) {
        PyThread_acquire_lock(batch->workers[thread].working, WAIT_LOCK);
        PyThread_release_lock(batch->workers[thread].working);
    }
    PyEval_RestoreThread(state);
    batch->is_dealt = true;
    batch->is_busy = false;
}
