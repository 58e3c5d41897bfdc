#include "notation.h"

#include <string.h>

static const char SUIT_LETTERS[] = "mps", HONOUR_LETTERS[] = "ESWNRGB";

/* 1z to 7z and the Unicode tiles each have an order of their own. */
static const char NUMBERED_HONOURS[] = "ESWNBGR", UNICODE_SUITS[] = "msp";
enum { FIRST_UNICODE_TILE = 0x1F000, UNICODE_FLOWERS = 8, RED_FIVE_RANK = 4 };

/* Writing */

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
        if (name[1])
            *text++ = name[1];
    }
    *text = '\0';
}

/* Characters */

static bool is_digit(uint32_t c) { return c >= '0' && c <= '9'; }
static uint32_t lower(uint32_t c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; }

/* Where a letter stands in a list, whatever its case, or -1. */
static int place_in(const char *letters, uint32_t c)
{
    for (int place = 0; letters[place]; place++)
        if (lower((uint32_t)letters[place]) == lower(c))
            return place;
    return -1;
}

static bool is_separator(uint32_t c)
{
    return c == ' ' || c == ',' || (c >= '\t' && c <= '\r') ||
           c == 0xA0 || c == 0x202F || c == 0x3000 || /* no-break and ideographic spaces */
           (c >= 0x2000 && c <= 0x200B) ||            /* typographers' spaces */
           c == 0x3001 || c == 0xFF0C ||              /* Chinese commas */
           c == 0xFE0E || c == 0xFE0F ||              /* selectors that come with a pasted tile */
           c == 0xFEFF;                               /* the byte order mark */
}

/* The kind that one character stands for, or -1. */
static int single_kind(uint32_t c)
{
    if (c >= FIRST_UNICODE_TILE && c < FIRST_UNICODE_TILE + KINDS) {
        int index = (int)(c - FIRST_UNICODE_TILE) - HONOURS;
        if (index < 0)
            return KINDS + index;
        return place_in(SUIT_LETTERS, (uint32_t)UNICODE_SUITS[index / RANKS]) * RANKS + index % RANKS;
    }
    int honour = place_in(HONOUR_LETTERS, c);
    return honour < 0 ? -1 : FIRST_HONOUR + honour;
}

/* Reading */

typedef struct {
    const uint32_t *text;
    size_t length, at;
    Written *written;
    uint32_t closer;    /* the bracket that will end the open meld, or 0 */
    size_t meld_start;  /* where that meld began in the text */
    int meld_first;     /* and among the loose tiles, where its own wait until it ends */
} Reader;

static const Fault FINE = {NO_FAULT, 0, 0, 0};

static Fault fault(Problem problem, size_t start, size_t end)
{
    return (Fault){problem, start, end, 0};
}

static uint32_t peek(const Reader *reader, size_t at)
{
    return at < reader->length ? reader->text[at] : 0;
}

static Fault add_tile(Reader *reader, int kind)
{
    Written *written = reader->written;
    if (++written->counts[kind] > COPIES)
        return (Fault){FIFTH_COPY, 0, 0, kind};
    written->loose[written->loose_count++] = (uint8_t)kind;
    return FINE;
}

/* Digits and the letter that gives their suit. */
static Fault read_run(Reader *reader)
{
    size_t start = reader->at, end = start;
    while (is_digit(peek(reader, end)))
        end++;
    size_t letter_at = end;
    while (is_separator(peek(reader, letter_at)))
        letter_at++;
    uint32_t letter = lower(peek(reader, letter_at));
    int suit = place_in(SUIT_LETTERS, letter);
    if (letter == 's' && letter_at > end)
        return fault(SUIT_OR_SOUTH, start, end);
    if (suit < 0 && letter != 'z') {
        bool flower = start > 0 && lower(reader->text[start - 1]) == 's' && end == start + 1 &&
                      reader->text[start] >= '1' && reader->text[start] <= '4' &&
                      (start == 1 || !is_digit(reader->text[start - 2]));
        return flower ? fault(FLOWER, start - 1, end) : fault(NO_SUIT, start, end);
    }
    reader->at = letter_at + 1;
    for (size_t at = start; at < end; at++) {
        int digit = (int)(reader->text[at] - '0');
        if (suit < 0 && (digit < 1 || digit > HONOURS))
            return fault(NO_SUCH_HONOUR, at, at + 1);
        int kind = suit < 0 ? single_kind((uint32_t)NUMBERED_HONOURS[digit - 1])
                            : suit * RANKS + (digit ? digit - 1 : RED_FIVE_RANK);
        Fault found = add_tile(reader, kind);
        if (found.problem)
            return found;
    }
    return FINE;
}

static bool is_set(const Meld *meld)
{
    const uint8_t *kinds = meld->kinds;
    if (kinds[0] == kinds[meld->size - 1])
        return true;
    return meld->size == 3 && kinds[2] < FIRST_HONOUR && kinds[0] / RANKS == kinds[2] / RANKS &&
           kinds[1] == kinds[0] + 1 && kinds[2] == kinds[0] + 2;
}

static Fault close_meld(Reader *reader)
{
    Written *written = reader->written;
    int size = written->loose_count - reader->meld_first;
    Meld meld = {.size = (uint8_t)size, .concealed = reader->closer == ')'};
    Fault wrong = fault(meld.concealed ? NOT_A_KONG : NOT_A_SET, reader->meld_start, reader->at);
    if (size > COPIES || size < (meld.concealed ? COPIES : 3))
        return wrong;
    for (int tile = 0; tile < size; tile++) { /* an insertion sort */
        uint8_t kind = written->loose[reader->meld_first + tile];
        int place = tile;
        for (; place > 0 && meld.kinds[place - 1] > kind; place--)
            meld.kinds[place] = meld.kinds[place - 1];
        meld.kinds[place] = kind;
    }
    if (!is_set(&meld))
        return wrong;
    written->melds[written->meld_count++] = meld;
    written->loose_count = reader->meld_first;
    reader->closer = 0;
    return FINE;
}

/* A character that does not begin a run of digits. */
static Fault read_character(Reader *reader)
{
    size_t start = reader->at++;
    uint32_t c = reader->text[start];
    if (is_separator(c))
        return FINE;
    if (c == '[' || c == '(') {
        if (reader->closer)
            return fault(NOT_CLOSED, reader->meld_start, start);
        reader->closer = c == '[' ? ']' : ')';
        reader->meld_start = start;
        reader->meld_first = reader->written->loose_count;
        return FINE;
    }
    if (c == ']' || c == ')')
        return c == reader->closer ? close_meld(reader) : fault(NOT_OPENED, start, start + 1);
    int kind = single_kind(c);
    if (kind >= 0)
        return add_tile(reader, kind);
    if (lower(c) == 'f' && is_digit(peek(reader, start + 1)))
        return fault(FLOWER, start, start + 2);
    if (c >= FIRST_UNICODE_TILE + KINDS && c < FIRST_UNICODE_TILE + KINDS + UNICODE_FLOWERS)
        return fault(FLOWER, start, start + 1);
    return fault(place_in("mpz", c) >= 0 ? NO_DIGITS : STRAY_CHARACTER, start, start + 1);
}

Fault notation_read(const uint32_t *text, size_t length, Written *written)
{
    Reader reader = {.text = text, .length = length, .written = written};
    written->loose_count = written->meld_count = 0;
    memset(written->counts, 0, KINDS);
    while (reader.at < length) {
        Fault found = is_digit(text[reader.at]) ? read_run(&reader) : read_character(&reader);
        if (found.problem)
            return found;
    }
    return reader.closer ? fault(NOT_CLOSED, reader.meld_start, length) : FINE;
}
