#include "notation.h"

#include <string.h>

static const char SUIT_LETTERS[] = "mps", HONOUR_LETTERS[] = "ESWNRGB";

/* The writer */

void kind_name(int kind, char name[NAME_SIZE])
{
    bool suited = kind < FIRST_HONOUR;
    name[0] = suited ? (char)('1' + kind % RANKS) : HONOUR_LETTERS[kind - FIRST_HONOUR];
    name[1] = suited ? SUIT_LETTERS[kind / RANKS] : '\0';
    name[2] = '\0';
}

void notation_write(const uint8_t counts[KINDS], char text[TEXT_SIZE])
{
    for (int group = 0; group < GROUPS; group++) {
        char name[NAME_SIZE] = "";
        for (int kind = group * RANKS; kind < group * RANKS + group_size(group); kind++)
            for (int copy = 0; copy < counts[kind]; copy++) {
                kind_name(kind, name);
                *text++ = name[0];
            }
        if (name[1]) /* the suit, if it had any tiles */
            *text++ = name[1];
    }
    *text = '\0';
}

/* Characters */

enum { EAST = FIRST_HONOUR, SOUTH, WEST, NORTH, RED, GREEN, WHITE, NO_KIND };
enum { NO_LETTER, LETTER_M, LETTER_P, LETTER_S, LETTER_Z };
enum { ASCII = 128, DIGITS = 10, FIRST_UNICODE_TILE = 0x1F000, UNICODE_FLOWERS = 8 };

/* By byte: the letters that end a run of digits, and those that are tiles by themselves. */
static const uint8_t RUN_LETTERS[UINT8_MAX + 1] = {
    ['m'] = LETTER_M, ['p'] = LETTER_P, ['s'] = LETTER_S, ['z'] = LETTER_Z,
    ['M'] = LETTER_M, ['P'] = LETTER_P, ['S'] = LETTER_S, ['Z'] = LETTER_Z,
};
static const uint8_t LETTER_KINDS[UINT8_MAX + 1] = {
    ['E'] = EAST, ['S'] = SOUTH, ['W'] = WEST, ['N'] = NORTH,
    ['e'] = EAST, ['s'] = SOUTH, ['w'] = WEST, ['n'] = NORTH,
    ['R'] = RED, ['G'] = GREEN, ['B'] = WHITE,
    ['r'] = RED, ['g'] = GREEN, ['b'] = WHITE,
};

/* By a run's letter, the kind of each digit. 0 is a red five. */
static const uint8_t DIGIT_KINDS[][DIGITS] = {
    [LETTER_M] = {4, 0, 1, 2, 3, 4, 5, 6, 7, 8},
    [LETTER_P] = {13, 9, 10, 11, 12, 13, 14, 15, 16, 17},
    [LETTER_S] = {22, 18, 19, 20, 21, 22, 23, 24, 25, 26},
    [LETTER_Z] = {NO_KIND, EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED, NO_KIND, NO_KIND},
};

/* Unicode's order is the honours, then characters, bamboo and dots. */
static int unicode_kind(uint32_t c)
{
    static const int letters[SUITS] = {LETTER_M, LETTER_S, LETTER_P};
    int index = (int)(c - FIRST_UNICODE_TILE) - HONOURS;
    return index < 0 ? KINDS + index : DIGIT_KINDS[letters[index / RANKS]][1 + index % RANKS];
}

static bool is_digit(uint32_t c) { return c >= '0' && c <= '9'; }

static bool is_separator(uint32_t c)
{
    return c == ' ' || c == ',' || (c >= '\t' && c <= '\r') ||
           c == 0xA0 || c == 0x202F || c == 0x3000 || /* no-break and ideographic spaces */
           (c >= 0x2000 && c <= 0x200B) ||            /* typographers' spaces */
           c == 0x3001 || c == 0xFF0C ||              /* Chinese commas */
           c == 0xFE0E || c == 0xFE0F ||              /* selectors that come with a pasted tile */
           c == 0xFEFF;                               /* the byte order mark */
}

typedef struct {
    uint32_t code;
    const uint8_t *end;
} Character;

/* UTF-8: the first byte's leading ones count the bytes, and each later byte brings six bits. */
static inline Character character_at(const uint8_t *at)
{
    if (*at < ASCII)
        return (Character){*at, at + 1};
    int size = *at >= 0xF0 ? 4 : *at >= 0xE0 ? 3 : 2;
    uint32_t code = *at & (0x7Fu >> size);
    for (int byte = 1; byte < size; byte++)
        code = code << 6 | (at[byte] & 0x3F);
    return (Character){code, at + size};
}

static const uint8_t *skip_separators(const uint8_t *at)
{
    while (is_separator(character_at(at).code))
        at = character_at(at).end;
    return at;
}

/* The reader. Each step returns false once it has recorded a fault. */

typedef struct {
    const uint8_t *text, *at;
    Written *written;
    Fault *fault;
    uint8_t *next_tile;        /* the end of written->loose */
    uint32_t closer;           /* the bracket that will end the open meld, or 0 */
    const uint8_t *meld_start; /* where that meld began in the text */
    uint8_t *meld_tiles;       /* and among the loose tiles, where its own wait until it ends */
} Reader;

static inline bool refuse(Reader *reader, Problem problem, const uint8_t *start, const uint8_t *end)
{
    *reader->fault = (Fault){problem, (const char *)start, (const char *)end, 0};
    return false;
}

static inline bool add_tile(Reader *reader, int kind)
{
    if (++reader->written->counts[kind] > COPIES) {
        *reader->fault = (Fault){.problem = FIFTH_COPY, .kind = kind};
        return false;
    }
    *reader->next_tile++ = (uint8_t)kind;
    return true;
}

/* Whether digits that have no suit are the number of a season, S1 to S4. */
static bool is_season(const uint8_t *text, const uint8_t *start, const uint8_t *end)
{
    return end == start + 1 && *start >= '1' && *start <= '4' && start > text &&
           RUN_LETTERS[start[-1]] == LETTER_S && (start - 1 == text || !is_digit(start[-2]));
}

/* Digits and the letter that gives their suit. */
static inline bool read_run(Reader *reader)
{
    const uint8_t *start = reader->at, *end = start + 1;
    while (is_digit(*end))
        end++;
    const uint8_t *letter = end;
    if (!RUN_LETTERS[*letter]) {
        letter = skip_separators(end);
        if (RUN_LETTERS[*letter] == LETTER_S)
            return refuse(reader, SUIT_OR_SOUTH, start, end);
        if (!RUN_LETTERS[*letter])
            return is_season(reader->text, start, end) ? refuse(reader, FLOWER, start - 1, end)
                                                       : refuse(reader, NO_SUIT, start, end);
    }
    const uint8_t *kinds = DIGIT_KINDS[RUN_LETTERS[*letter]];
    for (const uint8_t *digit = start; digit < end; digit++) {
        int kind = kinds[*digit - '0'];
        if (kind == NO_KIND)
            return refuse(reader, NO_SUCH_HONOUR, digit, digit + 1);
        if (!add_tile(reader, kind))
            return false;
    }
    reader->at = letter + 1;
    return true;
}

/* False if the tiles, in whatever order, are no set. */
static inline bool find_meld(const uint8_t *tiles, ptrdiff_t size, bool concealed, Meld *meld)
{
    if (size != COPIES && (concealed || size != SET_TILES))
        return false;
    KindSet kinds = only(tiles[0]) | only(tiles[1]) | only(tiles[2]) | only(tiles[size - 1]);
    int lowest = lowest_bit(kinds);
    meld->lowest = (uint8_t)lowest;
    if (kinds == only(lowest)) {
        meld->shape = size == SET_TILES ? PUNG : concealed ? CONCEALED_KONG : KONG;
        return true;
    }
    meld->shape = CHOW;
    return size == SET_TILES && kinds >> lowest == only(SET_TILES) - 1 &&
           chow_may_begin(lowest / RANKS, lowest % RANKS);
}

static inline bool open_meld(Reader *reader, uint32_t closer, const uint8_t *start)
{
    if (reader->closer)
        return refuse(reader, NOT_CLOSED, reader->meld_start, start);
    reader->closer = closer;
    reader->meld_start = start;
    reader->meld_tiles = reader->next_tile;
    return true;
}

static inline bool close_meld(Reader *reader)
{
    bool concealed = reader->closer == ')';
    Meld meld;
    if (!find_meld(reader->meld_tiles, reader->next_tile - reader->meld_tiles, concealed, &meld))
        return refuse(reader, concealed ? NOT_A_KONG : NOT_A_SET, reader->meld_start, reader->at);
    reader->written->melds[reader->written->meld_count++] = meld;
    reader->next_tile = reader->meld_tiles;
    reader->closer = 0;
    return true;
}

/* A character that does not begin a run of digits. */
static inline bool read_character(Reader *reader)
{
    const uint8_t *start = reader->at;
    Character character = character_at(start);
    uint32_t c = character.code;
    reader->at = character.end;
    if (LETTER_KINDS[*start])
        return add_tile(reader, LETTER_KINDS[*start]);
    if (c == '[' || c == '(')
        return open_meld(reader, c == '[' ? ']' : ')', start);
    if (c == ']' || c == ')')
        return c == reader->closer ? close_meld(reader)
                                   : refuse(reader, NOT_OPENED, start, reader->at);
    if (is_separator(c))
        return true;
    if (c >= FIRST_UNICODE_TILE && c < FIRST_UNICODE_TILE + KINDS + UNICODE_FLOWERS)
        return c < FIRST_UNICODE_TILE + KINDS ? add_tile(reader, unicode_kind(c))
                                              : refuse(reader, FLOWER, start, reader->at);
    if ((c == 'f' || c == 'F') && is_digit(*reader->at))
        return refuse(reader, FLOWER, start, reader->at + 1);
    return refuse(reader, RUN_LETTERS[*start] ? NO_DIGITS : STRAY_CHARACTER, start, reader->at);
}

bool notation_read(const char *utf8, size_t size, Written *written, Fault *fault)
{
    const uint8_t *text = (const uint8_t *)utf8, *end = text + size;
    Reader reader = {text, text, written, fault, .next_tile = written->loose};
    written->meld_count = 0;
    memset(written->counts, 0, KINDS);
    while (reader.at < end)
        if (!(is_digit(*reader.at) ? read_run(&reader) : read_character(&reader)))
            return false;
    written->loose_count = (int)(reader.next_tile - written->loose);
    return !reader.closer || refuse(&reader, NOT_CLOSED, reader.meld_start, end);
}
