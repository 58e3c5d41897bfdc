/* Sets of small numbers, as the bits of a word. */
#ifndef BITS_H
#define BITS_H

#include <stdint.h>

/* Of a set that is not empty. Each bit, times a de Bruijn number, has its own top six bits. */
static inline int lowest_bit(uint64_t bits)
{
    static const uint8_t by_top[64] = {
        0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
        43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
        44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    return by_top[(bits & (~bits + 1)) * UINT64_C(0x03F79D71B4CB0A89) >> 58];
}

static inline int count_bits(uint64_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* A place in a table of 2 ** bits, by Fibonacci hashing. */
static inline uint64_t hash_bits(uint64_t key, int bits)
{
    return key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - bits);
}

/* Which of eight bytes, each under 128, are at least `least`. Adding 128 - least to them all sets
 * the top bit of just those, and a multiplication gathers the top bits in the highest byte. */
static inline uint64_t bytes_at_least(const uint8_t bytes[8], int least)
{
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t word = (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
                    (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
                    (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
    uint64_t tops = (word + each * (uint64_t)(128 - least)) >> 7 & each;
    return tops * UINT64_C(0x0102040810204080) >> 56;
}

#endif
