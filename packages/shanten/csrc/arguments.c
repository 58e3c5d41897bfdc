#include "arguments.h"

#include <string.h>

#include "results.h"

enum { MAX_TEXT = 1000 }; /* characters; every tile of a wall, a comma and a space apart, is 544 */

/* Calls */

/* A str's characters, for comparing with ASCII words. */
typedef struct {
    const char *utf8;
    Py_ssize_t size;
} Spelling;

static Spelling spelling_of(PyObject *text)
{
    Spelling spelling;
    spelling.utf8 = PyUnicode_AsUTF8AndSize(text, &spelling.size);
    if (spelling.utf8)
        return spelling;
    PyErr_Clear(); /* it has a lone surrogate, so it is no word of ours */
    return (Spelling){"", 0};
}

static inline bool spells(Spelling spelling, const char *word)
{
    size_t size = strlen(word);
    return (size_t)spelling.size == size && memcmp(spelling.utf8, word, size) == 0;
}

/* Where the argument with that name goes, or NULL. */
static PyObject **place_of(PyObject *name, const Signature *signature, Arguments *bound)
{
    Spelling spelling = spelling_of(name);
    if (spells(spelling, "melded"))
        return &bound->melded;
    if (spells(spelling, "rules"))
        return &bound->rules;
    for (int place = 0; place < signature->required; place++)
        if (spells(spelling, signature->names[place]))
            return &bound->required[place];
    return NULL;
}

bool bind_any_call(const Signature *signature, PyObject *const *args, Py_ssize_t count,
                   PyObject *keywords, Arguments *bound)
{
    const char *function = signature->function;
    if (count > signature->required) {
        PyErr_Format(PyExc_TypeError, "%s() takes %d by position but was given %zd: name the rest",
                     function, signature->required, count);
        return false;
    }
    bind_positions(args, count, bound);
    for (Py_ssize_t extra = 0; keywords && extra < Py_SIZE(keywords); extra++) {
        PyObject *name = PyTuple_GetItem(keywords, extra);
        PyObject **place = place_of(name, signature, bound);
        if (!place || *place) {
            PyErr_Format(PyExc_TypeError, "%s() got %s argument %R", function,
                         place ? "multiple values for" : "an unexpected keyword", name);
            return false;
        }
        *place = args[count + extra];
    }
    for (int place = 0; place < signature->required; place++)
        if (!bound->required[place]) {
            PyErr_Format(PyExc_TypeError, "%s() is missing the argument '%s'", function,
                         signature->names[place]);
            return false;
        }
    return true;
}

/* Under the stable ABI only the check for the exact type is made without a call. */
static bool is_text(PyObject *value)
{
    return PyUnicode_CheckExact(value) || PyUnicode_Check(value);
}

static bool wrong_type(const char *name, const char *wanted, PyObject *value)
{
    PyObject *type = PyType_GetName(Py_TYPE(value));
    if (type)
        PyErr_Format(PyExc_TypeError, "%s must be %s, not %U", name, wanted, type);
    Py_XDECREF(type);
    return false;
}

/* Text */

static void raise_fault(PyObject *text, Fault fault)
{
    /* Each is given the whole text and then, twice, the part at fault. */
    static const char *const messages[] = {
        [NO_SUIT] = "%R has digits with no suit: add m, p or s after %R",
        [SUIT_OR_SOUTH] = "%R could mean the bamboo %Us, or %R with no suit and then South: "
                          "put each suit straight after its digits",
        [NO_DIGITS] = "%R has the suit %R with no digits before it",
        [NO_SUCH_HONOUR] = "%R has %Uz, but the honours are 1z to 7z",
        [FLOWER] = "%R has the flower %R, but flowers are never written in a hand",
        [STRAY_CHARACTER] = "%R has %R, which is no tile: write tiles as in 123m456p789sESWNRGB",
        [NOT_CLOSED] = "%R never closes the meld %R",
        [NOT_OPENED] = "%R has a %R that closes nothing",
        [NOT_A_SET] = "%R has the meld %R, which is not a chow, pung or kong",
        [NOT_A_KONG] = "%R has %R, but round brackets hold a concealed kong, such as (5555p)",
    };
    if (fault.problem == FIFTH_COPY) {
        char name[NAME_SIZE];
        kind_name(fault.kind, name);
        PyErr_Format(PyExc_ValueError, "%R has a fifth %s: there are four of each", text, name);
        return;
    }
    PyObject *part = PyUnicode_DecodeUTF8(fault.start, fault.end - fault.start, "surrogatepass");
    if (part)
        PyErr_Format(PyExc_ValueError, messages[fault.problem], text, part, part);
    Py_XDECREF(part);
}

static inline bool read_utf8(PyObject *text, const char *utf8, Py_ssize_t size, Written *written)
{
    if (size > MAX_TEXT && PyUnicode_GetLength(text) > MAX_TEXT) {
        PyErr_Format(PyExc_ValueError, "hand text of %zd characters is too long: the limit is %d",
                     PyUnicode_GetLength(text), MAX_TEXT);
        return false;
    }
    Fault fault;
    if (notation_read(utf8, (size_t)size, written, &fault))
        return true;
    raise_fault(text, fault);
    return false;
}

bool to_written(PyObject *text, Written *written)
{
    if (!is_text(text))
        return wrong_type("hand text", "a str", text);
    Py_ssize_t size;
    const char *utf8 = PyUnicode_AsUTF8AndSize(text, &size); /* no copy, if it is ASCII */
    if (utf8)
        return read_utf8(text, utf8, size, written);
    PyErr_Clear(); /* it has a lone surrogate, which the reader should refuse like any stray */
    PyObject *bytes = PyUnicode_AsEncodedString(text, "utf-8", "surrogatepass");
    bool read = bytes && read_utf8(text, PyBytes_AsString(bytes), Py_SIZE(bytes), written);
    Py_XDECREF(bytes);
    return read;
}

/* Counts */

static bool wrong_length(const char *name, Py_ssize_t length)
{
    PyErr_Format(PyExc_ValueError, "%s must be %d counts, one for each kind, not %zd", name, KINDS,
                 length);
    return false;
}

static bool wrong_count(const char *name, int kind, long long count)
{
    char tile[NAME_SIZE];
    kind_name(kind, tile);
    PyErr_Format(PyExc_ValueError, "%s has %lld of %s: a count is 0 to 4", name, count, tile);
    return false;
}

static bool counts_in_range(const char *name, const uint8_t counts[KINDS])
{
    if (counts_valid(counts))
        return true;
    int kind = 0;
    while (counts[kind] <= COPIES)
        kind++;
    return wrong_count(name, kind, counts[kind]);
}

static bool to_count(PyObject *item, const char *name, int kind, uint8_t *count)
{
    if (!PyIndex_Check(item))
        return wrong_type("each count", "an integer", item);
    Py_ssize_t number = PyNumber_AsSsize_t(item, NULL); /* clipped if huge */
    if (number < 0 || number > COPIES)
        return PyErr_Occurred() ? false : wrong_count(name, kind, number);
    *count = (uint8_t)number;
    return true;
}

/* The quick way for an exact list or tuple of 34 plain ints in range. It runs no Python code, so
 * the items may be borrowed. False, with no exception, for anything else. */
static bool from_plain_sequence(PyObject *sequence, uint8_t counts[KINDS])
{
    bool is_list = PyList_CheckExact(sequence);
    if (!(is_list || PyTuple_CheckExact(sequence)) || Py_SIZE(sequence) != KINDS)
        return false;
    for (int kind = 0; kind < KINDS; kind++) {
        PyObject *item = is_list ? PyList_GetItem(sequence, kind) : PyTuple_GetItem(sequence, kind);
        int count = 0;
        for (int copies = 1; copies <= COPIES; copies++)
            count += copies * (item == small_ints[copies]);
        if (item != small_ints[count])
            return false;
        counts[kind] = (uint8_t)count;
    }
    return true;
}

static bool from_sequence(PyObject *sequence, const char *name, uint8_t counts[KINDS])
{
    Py_ssize_t length = PySequence_Size(sequence);
    if (length != KINDS)
        return length < 0 ? false : wrong_length(name, length);
    for (int kind = 0; kind < KINDS; kind++) {
        PyObject *item = PySequence_GetItem(sequence, kind); /* owned: __index__ may drop it */
        if (!item)
            return false;
        bool read = to_count(item, name, kind, &counts[kind]);
        Py_DECREF(item);
        if (!read)
            return false;
    }
    return true;
}

/* The integer at `item`, whose sign and byte order a struct-module format gives. */
static long long read_integer(const uint8_t *item, Py_ssize_t size, char order, char code)
{
    bool little = order == '<' || (PY_LITTLE_ENDIAN && order != '>' && order != '!');
    bool negative = code >= 'a' && item[little ? size - 1 : 0] >= 0x80;
    uint64_t bits = negative ? UINT64_MAX : 0;
    for (Py_ssize_t byte = 0; byte < size; byte++)
        bits = bits << 8 | item[little ? size - 1 - byte : byte];
    return (long long)bits;
}

static bool from_view(const Py_buffer *view, const char *name, uint8_t counts[KINDS])
{
    const char *format = view->format ? view->format : "B";
    char order = *format && strchr("@=<>!", *format) ? *format++ : '@';
    if (strlen(format) != 1 || !strchr("bBhHiIlLqQnN", *format) || view->itemsize < 1) {
        PyErr_Format(PyExc_TypeError, "%s must hold integers, not items of format '%s'", name,
                     format);
        return false;
    }
    if (view->ndim != 1) {
        PyErr_Format(PyExc_ValueError, "%s must have one dimension, not %d", name, view->ndim);
        return false;
    }
    if (view->len != KINDS * view->itemsize)
        return wrong_length(name, view->len / view->itemsize);
    Py_ssize_t stride = view->strides ? view->strides[0] : view->itemsize;
    for (int kind = 0; kind < KINDS; kind++) {
        const uint8_t *item = (const uint8_t *)view->buf + kind * stride;
        long long count = read_integer(item, view->itemsize, order, *format);
        if (count < 0 || count > COPIES)
            return wrong_count(name, kind, count);
        counts[kind] = (uint8_t)count;
    }
    return true;
}

static bool is_plain_bytes(PyObject *value)
{
    return PyBytes_CheckExact(value) && Py_SIZE(value) == KINDS;
}

static const uint8_t *bytes_of(PyObject *bytes) { return (const uint8_t *)PyBytes_AsString(bytes); }

/* Like to_counts, but leaves the range of bytes to the caller. */
static bool to_unchecked_counts(PyObject *value, const char *name, uint8_t counts[KINDS])
{
    bool is_bytes = PyBytes_CheckExact(value);
    if (is_bytes || PyByteArray_CheckExact(value)) {
        if (Py_SIZE(value) != KINDS)
            return wrong_length(name, Py_SIZE(value));
        memcpy(counts, is_bytes ? PyBytes_AsString(value) : PyByteArray_AsString(value), KINDS);
        return true;
    }
    if (from_plain_sequence(value, counts))
        return true;
    if (is_text(value)) {
        Written written;
        if (!to_written(value, &written))
            return false;
        memcpy(counts, written.counts, KINDS);
        return true;
    }
    if (PyList_Check(value) || PyTuple_Check(value))
        return from_sequence(value, name, counts);
    if (!PyObject_CheckBuffer(value))
        return wrong_type(name, "text or 34 counts", value);
    Py_buffer view;
    if (PyObject_GetBuffer(value, &view, PyBUF_RECORDS_RO) < 0)
        return false;
    bool read = from_view(&view, name, counts);
    PyBuffer_Release(&view);
    return read;
}

bool to_counts(PyObject *value, const char *name, uint8_t counts[KINDS])
{
    return to_unchecked_counts(value, name, counts) && counts_in_range(name, counts);
}

/* Kinds and rules */

bool to_kind(PyObject *value, int *kind)
{
    Py_ssize_t number;
    int overflow;
    if (PyLong_CheckExact(value)) {
        number = PyLong_AsLongAndOverflow(value, &overflow); /* -1 if huge */
    } else if (is_text(value)) {
        Written written;
        if (!to_written(value, &written))
            return false;
        number = written.loose_count == 1 && !written.meld_count ? written.loose[0] : -1;
    } else if (!PyIndex_Check(value)) {
        return wrong_type("kind", "an integer or a tile's name", value);
    } else if ((number = PyNumber_AsSsize_t(value, NULL)) == -1 && PyErr_Occurred()) {
        return false;
    }
    if (number < 0 || number >= KINDS) {
        PyErr_Format(PyExc_ValueError, "kind must be 0 to 33 or one tile's name, not %R", value);
        return false;
    }
    *kind = (int)number;
    return true;
}

bool to_rules(PyObject *value, Rules *rules)
{
    *rules = MCR;
    if (!value)
        return true;
    if (!is_text(value))
        return wrong_type("rules", "'mcr' or 'riichi'", value);
    Spelling name = spelling_of(value);
    if (spells(name, "riichi") || spells(name, "Riichi") || spells(name, "RIICHI"))
        *rules = RIICHI;
    else if (!spells(name, "mcr") && !spells(name, "MCR")) {
        PyErr_Format(PyExc_ValueError, "rules must be 'mcr' or 'riichi', not %R", value);
        return false;
    }
    return true;
}

/* Hands */

void explain_refusal(const char *subject, const uint8_t held[KINDS], const uint8_t *melded)
{
    if (!counts_in_range(subject, held))
        return;
    int tiles = counts_total(held);
    if (!is_hand_size(tiles)) {
        PyErr_Format(PyExc_ValueError, "%s has %d concealed tiles, but needs 13 or 14, "
                     "less three for each meld", subject, tiles);
        return;
    }
    for (int kind = 0; kind < KINDS; kind++)
        if (held[kind] + melded[kind] > COPIES) {
            char name[NAME_SIZE];
            kind_name(kind, name);
            PyErr_Format(PyExc_ValueError, "%s has %d of %s with its melds: there are four of each",
                         subject, held[kind] + melded[kind], name);
            return;
        }
    PyErr_Format(PyExc_ValueError, "%s has %d concealed tiles, which leave room for %d melds: "
                 "%d melded tiles are too many", subject, tiles, MAX_SETS - tiles / 3,
                 counts_total(melded));
}

/* Hand text may bring its own melds, in brackets. */
static bool split_text(PyObject *text, uint8_t held[KINDS], uint8_t melded[KINDS], bool *has_melds)
{
    Written written;
    if (!to_written(text, &written))
        return false;
    if (written.meld_count && *has_melds) {
        PyErr_Format(PyExc_ValueError, "%R has melds in brackets: leave out melded=", text);
        return false;
    }
    if (written.meld_count && written.meld_count + written.loose_count / 3 > MAX_SETS) {
        PyErr_Format(PyExc_ValueError, "%R has too many tiles: a hand has 13 or 14, "
                     "counting three for each meld", text);
        return false;
    }
    memset(held, 0, KINDS);
    for (int tile = 0; tile < written.loose_count; tile++)
        held[written.loose[tile]]++;
    for (int kind = 0; written.meld_count && kind < KINDS; kind++)
        melded[kind] = written.counts[kind] - held[kind];
    *has_melds |= written.meld_count > 0;
    return true;
}

static int to_any_hand(const Arguments *arguments, Rules rules, Hand *hand)
{
    PyObject *tiles = arguments->required[0];
    uint8_t held[KINDS], melded[KINDS];
    bool has_melds = arguments->melded && arguments->melded != Py_None;
    if (has_melds && !to_counts(arguments->melded, "melded", melded))
        return 0;
    has_melds = has_melds && counts_total(melded) > 0;
    if (!(is_text(tiles) ? split_text(tiles, held, melded, &has_melds)
                         : to_unchecked_counts(tiles, "the hand", held)))
        return 0;
    int size = hand_init(hand, held, has_melds ? melded : NULL, rules);
    if (!size)
        explain_refusal("the hand", held, has_melds ? melded : NULL);
    return size;
}

int to_hand(const Arguments *arguments, Hand *hand)
{
    PyObject *tiles = arguments->required[0], *melded = arguments->melded;
    Rules rules = MCR;
    if (arguments->rules && !to_rules(arguments->rules, &rules))
        return 0;
    /* Bytes are read in place. If they are no hand, the long way says why. */
    int size = 0;
    if (is_plain_bytes(tiles) && (!melded || is_plain_bytes(melded)))
        size = hand_init(hand, bytes_of(tiles), melded ? bytes_of(melded) : NULL, rules);
    return size ? size : to_any_hand(arguments, rules, hand);
}
