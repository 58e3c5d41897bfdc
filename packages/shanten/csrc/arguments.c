#include "arguments.h"

enum { MAX_TEXT = 1000 }; /* characters; every tile of a wall, a comma and a space apart, is 544 */

/* Calls */

static int parameter_named(const Signature *signature, PyObject *name)
{
    for (int place = 0; place < MAX_PARAMETERS && signature->names[place]; place++)
        if (PyUnicode_CompareWithASCIIString(name, signature->names[place]) == 0)
            return place;
    return -1;
}

bool bind_call(const Signature *signature, PyObject *const *args, Py_ssize_t count, PyObject *keywords,
          PyObject *bound[MAX_PARAMETERS])
{
    const char *function = signature->function;
    if (count > signature->required) {
        PyErr_Format(PyExc_TypeError, "%s() takes %d by position but was given %zd: name the rest",
                     function, signature->required, count);
        return false;
    }
    for (int place = 0; place < MAX_PARAMETERS; place++)
        bound[place] = place < count ? args[place] : NULL;
    for (Py_ssize_t extra = 0; keywords && extra < PyTuple_Size(keywords); extra++) {
        PyObject *name = PyTuple_GetItem(keywords, extra);
        int place = parameter_named(signature, name);
        if (place < 0 || bound[place]) {
            PyErr_Format(PyExc_TypeError, "%s() got %s argument %R", function,
                         place < 0 ? "an unexpected keyword" : "multiple values for", name);
            return false;
        }
        bound[place] = args[count + extra];
    }
    for (int place = 0; place < signature->required; place++)
        if (!bound[place]) {
            PyErr_Format(PyExc_TypeError, "%s() is missing the argument '%s'", function,
                         signature->names[place]);
            return false;
        }
    return true;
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
    PyObject *part = PyUnicode_Substring(text, (Py_ssize_t)fault.start, (Py_ssize_t)fault.end);
    if (part)
        PyErr_Format(PyExc_ValueError, messages[fault.problem], text, part, part);
    Py_XDECREF(part);
}

bool to_written(PyObject *text, Written *written)
{
    if (!PyUnicode_Check(text))
        return wrong_type("hand text", "a str", text);
    Py_UCS4 characters[MAX_TEXT];
    Py_ssize_t length = PyUnicode_GetLength(text);
    if (length > MAX_TEXT) {
        PyErr_Format(PyExc_ValueError, "hand text of %zd characters is too long: the limit is %d",
                     length, MAX_TEXT);
        return false;
    }
    if (!PyUnicode_AsUCS4(text, characters, MAX_TEXT, 0))
        return false;
    Fault fault = notation_read(characters, (size_t)length, written);
    if (fault.problem)
        raise_fault(text, fault);
    return !fault.problem;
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
    for (int kind = 0; kind < KINDS; kind++)
        if (counts[kind] > COPIES)
            return wrong_count(name, kind, counts[kind]);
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
        if (!PyIndex_Check(item)) {
            wrong_type("each count", "an integer", item);
            Py_DECREF(item);
            return false;
        }
        Py_ssize_t count = PyNumber_AsSsize_t(item, NULL); /* clipped if huge */
        Py_DECREF(item);
        if (count < 0 || count > COPIES)
            return PyErr_Occurred() ? false : wrong_count(name, kind, count);
        counts[kind] = (uint8_t)count;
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
        PyErr_Format(PyExc_TypeError, "%s must hold integers, not items of format '%s'", name, format);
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

/* Like to_counts, but leaves the range of plain bytes to the caller, who may check it faster. */
static bool to_unchecked_counts(PyObject *value, const char *name, uint8_t counts[KINDS])
{
    bool is_bytes = PyBytes_CheckExact(value);
    if (is_bytes || PyByteArray_CheckExact(value)) {
        if (Py_SIZE(value) != KINDS)
            return wrong_length(name, Py_SIZE(value));
        memcpy(counts, is_bytes ? PyBytes_AsString(value) : PyByteArray_AsString(value), KINDS);
        return true;
    }
    if (PyUnicode_Check(value)) {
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
    if (PyUnicode_Check(value)) {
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

static bool is_word(PyObject *text, const char *word)
{
    return PyUnicode_CompareWithASCIIString(text, word) == 0;
}

bool to_rules(PyObject *value, Rules *rules)
{
    *rules = MCR;
    if (!value)
        return true;
    if (!PyUnicode_Check(value))
        return wrong_type("rules", "'mcr' or 'riichi'", value);
    if (is_word(value, "riichi") || is_word(value, "Riichi") || is_word(value, "RIICHI"))
        *rules = RIICHI;
    else if (!is_word(value, "mcr") && !is_word(value, "MCR")) {
        PyErr_Format(PyExc_ValueError, "rules must be 'mcr' or 'riichi', not %R", value);
        return false;
    }
    return true;
}

/* Hands */

static int total(const uint8_t counts[KINDS])
{
    int tiles = 0;
    for (int kind = 0; kind < KINDS; kind++)
        tiles += counts[kind];
    return tiles;
}

static bool is_hand_size(int tiles) { return tiles <= FULL_HAND && tiles % 3 != 0; }
static int most_melded(int tiles) { return (MAX_SETS - tiles / 3) * COPIES; }

int hand_from_counts(const uint8_t held[KINDS], const uint8_t *melded, Rules rules, Hand *hand)
{
    uint8_t too_many = 0;
    for (int kind = 0; kind < KINDS; kind++)
        too_many |= held[kind] > COPIES;
    for (int kind = 0; melded && kind < KINDS; kind++)
        too_many |= held[kind] + melded[kind] > COPIES;
    int tiles = total(held), in_melds = melded ? total(melded) : 0;
    if (too_many || !is_hand_size(tiles) || in_melds > most_melded(tiles))
        return 0;
    pattern_init(&hand->pattern, held);
    hand->sets = tiles / 3;
    hand->melded = in_melds ? melded : NULL;
    hand->rules = rules;
    return tiles;
}

void explain_refusal(const char *subject, const uint8_t held[KINDS], const uint8_t *melded)
{
    if (!counts_in_range(subject, held))
        return;
    int tiles = total(held);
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
                 "%d melded tiles are too many", subject, tiles, MAX_SETS - tiles / 3, total(melded));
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

bool to_hand(PyObject *tiles, PyObject *melded, PyObject *rules, Hand *hand, uint8_t storage[KINDS],
             int *size)
{
    uint8_t held[KINDS];
    Rules chosen;
    bool has_melds = melded && melded != Py_None;
    if (!to_rules(rules, &chosen) || (has_melds && !to_counts(melded, "melded", storage)))
        return false;
    has_melds = has_melds && total(storage) > 0;
    bool is_text = !PyBytes_CheckExact(tiles) && PyUnicode_Check(tiles);
    if (!(is_text ? split_text(tiles, held, storage, &has_melds)
                  : to_unchecked_counts(tiles, "the hand", held)))
        return false;
    *size = hand_from_counts(held, has_melds ? storage : NULL, chosen, hand);
    if (!*size)
        explain_refusal("the hand", held, has_melds ? storage : NULL);
    return *size > 0;
}
