/* Sets of small numbers, as the bits of a word. */
#ifndef BITS_H
#define BITS_H

#include <stdint.h>

/* Define PLAIN_C to build what compilers without GNU extensions get. */
#if defined(__GNUC__) && !defined(PLAIN_C)
#define GNU_EXTENSIONS
#endif

/* Before a short loop that should become one vector operation. GCC would unroll it first. */
#if defined(GNU_EXTENSIONS) && __GNUC__ >= 8
#define KEEP_ROLLED _Pragma("GCC unroll 1")
#else
#define KEEP_ROLLED
#endif

#define EACH_NIBBLE UINT64_C(0x1111111111111111)
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Start fetching memory that is about to be written. It is only a hint. */
static inline void prefetch(const uint8_t *bytes, int size)
{
#ifdef GNU_EXTENSIONS
    for (int line = 0; line < size; line += 64)
        __builtin_prefetch(bytes + line, 1, 2);
#else
    (void)bytes, (void)size;
#endif
}

/* Of a set that is not empty. */
static inline int lowest_bit(uint64_t bits)
{
#ifdef GNU_EXTENSIONS
    return __builtin_ctzll(bits);
#else /* Each bit, times a de Bruijn number, has its own top six bits. */
    static const uint8_t by_top[64] = {
        0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
        43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
        44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    return by_top[(bits & (~bits + 1)) * UINT64_C(0x03F79D71B4CB0A89) >> 58];
#endif
}

/* Take the lowest bit out of a set that is not empty, and return its number. */
static inline int pop_bit(uint64_t *bits)
{
    int lowest = lowest_bit(*bits);
    *bits &= *bits - 1;
    return lowest;
}

/* Of bytes that add up to under 256. */
static inline int sum_bytes(uint64_t bytes) { return (int)(bytes * EACH_BYTE >> 56); }

/* Count within each two bits, then each four and each eight. */
static inline int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x55 * EACH_BYTE;
    bits = (bits & 0x33 * EACH_BYTE) + (bits >> 2 & 0x33 * EACH_BYTE);
    return sum_bytes((bits + (bits >> 4)) & 0x0F * EACH_BYTE);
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
    uint64_t word = (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
                    (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
                    (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
    uint64_t tops = (word + EACH_BYTE * (uint64_t)(128 - least)) >> 7 & EACH_BYTE;
    return tops * UINT64_C(0x0102040810204080) >> 56;
}

#endif
