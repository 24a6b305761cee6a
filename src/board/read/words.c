#include "board/read/words.h"

#include "base/number.h"
#include "board/board.h"

static int append_digit(int value, char digit)
{
    return value < INT32_MAX / 10 ? value * 10 + (digit - '0') : INT32_MAX - 1;
}

bool nq_scan_integer(const char **at, int *value)
{
    const char *digits = *at + (**at == '-');
    if (!nq_is_digit(*digits))
        return false;
    int size = 0;
    for (; nq_is_digit(*digits); digits++)
        size = append_digit(size, *digits);
    *value = **at == '-' ? -size : size;
    *at = digits;
    return true;
}

/* Spreadsheets and NumPy write whole numbers as 12.0 or 1.2e+01. False if it is not whole. */
static bool scan_fraction(const char **at, int *value)
{
    const char *digit = *at + (**at == '.');
    const char *end = digit + strspn(digit, NQ_DIGITS);
    int shift = 0;
    *at = strncasecmp(end, "e+", 2) == 0 ? end + 2 : end;
    for (nq_scan_integer(at, &shift); shift > 0 && *value > 0 && *value < INT32_MAX - 1; shift--)
        *value = append_digit(*value, (char)(digit < end ? *digit++ : '0'));
    return digit + strspn(digit, "0") == end;
}

static bool ends_word(char character)
{
    return character == ' ' || character == ',' || strchr("\n:=" NQ_PUNCTUATION, character);
}

nq_span nq_name_at(const char *text)
{
    const char *end = text;
    while (isalpha((unsigned char)*end) || (end > text && (*end == '_' || nq_is_digit(*end))))
        end++;
    return (nq_span){text, end};
}

bool nq_is_one_of(nq_span text, const char *names)
{
    for (size_t length = 0; *names; names += length + (names[length] == ' ')) {
        length = strcspn(names, " ");
        if (length == nq_length(text) && strncasecmp(text.start, names, length) == 0)
            return true;
    }
    return false;
}

bool nq_scan_key_sign(const char **at)
{
    const char *sign = nq_skip_blanks(*at);
    size_t shaft = *sign == '-' || *sign == '=' ? strspn(sign, "-=") : 0;
    if (shaft > 0 && sign[shaft] == '>')
        *at = sign + shaft + 1;
    else if (*sign == ':' || (*sign == '=' && shaft == 1))
        *at = sign + 1;
    else
        return false;
    return true;
}

static bool scan_number(const char **at, int *value)
{
    static const char numpy[] = "np.int64(";
    bool is_numpy = **at == 'n' && nq_starts_with(*at, numpy);
    *at += is_numpy ? strlen(numpy) : 0;
    if (!nq_scan_integer(at, value))
        return false;
    if (**at == '.' || **at == 'e' || **at == 'E')
        return scan_fraction(at, value);
    return !is_numpy || *(*at)++ == ')';
}

static bool is_joint(const char *text)
{
    return (*text == '-' || *text == '/' || *text == ':') && nq_is_digit(text[1]);
}

/* A number, or two that are joined. Each of these scanners returns the atom's end, or NULL. */
static const char *scan_numbers(const char *text, nq_atom *atom)
{
    if (!scan_number(&text, &atom->value))
        return NULL;
    atom->is_joined = is_joint(text);
    atom->kind = atom->is_joined ? NQ_PAIR : NQ_NUMBER;
    text += atom->is_joined;
    if (atom->is_joined && (!scan_number(&text, &atom->second) || is_joint(text)))
        return NULL;
    return ends_word(*text) || text[strspn(text, "-")] == '>' ? text : NULL;
}

/* Lisp writes one as (1 . 2). */
static const char *scan_pair(const char *text, nq_atom *atom)
{
    if (!nq_opens(*text))
        return NULL;
    char closing = strchr("[](){}", *text)[1];
    text = nq_skip_blanks(text + 1);
    if (!scan_number(&text, &atom->value) || !nq_is_in(*text, " ,;"))
        return NULL;
    text += nq_starts_with(text, " . ") ? strlen(" . ") : strspn(text, " ,;");
    if (!scan_number(&text, &atom->second) || *(text = nq_skip_blanks(text)) != closing)
        return NULL;
    atom->kind = NQ_PAIR;
    return text + 1;
}

static const char *scan_square(const char *text, nq_atom *atom)
{
    int file = 0;
    text += *text == 'Q' && islower((unsigned char)text[1]);
    for (; isalpha((unsigned char)*text) && file < INT32_MAX / 27; text++)
        file = 26 * file + *text % 32; /* a letter's place in the alphabet */
    if (file == 0 || !nq_is_digit(*text) || !nq_scan_integer(&text, &atom->value))
        return NULL;
    atom->kind = NQ_SQUARE;
    atom->second = file;
    return ends_word(*text) ? text : NULL;
}

/* A time such as 12:30:45 is one word. */
static const char *scan_word(const char *text, nq_atom *atom)
{
    nq_span word = {text, text};
    while (!ends_word(*word.end) || (nq_is_digit(*text) && is_joint(word.end)))
        word.end++;
    *atom = (nq_atom){.kind = NQ_WORD};
    if (nq_is_one_of(word, "true false"))
        *atom = (nq_atom){.kind = NQ_TRUTH, .value = nq_is_one_of(word, "true")};
    if (nq_is_one_of(word, "- _ null none nil nan <>"))
        *atom = (nq_atom){.kind = NQ_NOTHING, .value = NQ_NO_QUEEN};
    return word.end;
}

nq_atom nq_scan_atom(const char **at)
{
    nq_atom atom = {0};
    const char *end = scan_numbers(*at, &atom);
    if (!end)
        end = scan_pair(*at, &atom);
    if (!end)
        end = scan_square(*at, &atom);
    if (!end)
        end = scan_word(*at, &atom);
    atom.text = (nq_span){*at, end};
    *at = end;
    atom.is_key = nq_length(atom.text) > 0 && nq_scan_key_sign(at);
    return atom;
}

void nq_join_value(nq_atom *key, const char **at)
{
    if (!key->is_key || key->kind != NQ_NUMBER)
        return;
    const char *text = nq_skip_blanks(*at);
    nq_atom value = nq_scan_atom(&text);
    if (value.kind != NQ_NUMBER || value.is_key)
        return;
    key->kind = NQ_PAIR;
    key->second = value.value;
    key->is_key = false;
    key->is_joined = true;
    *at = text;
}

/* A whole list may stand in one field of a table: `1,2 4 1 3`, `1,"2,4,1,3"` or `1 | 2 4 1 3`. */
static bool is_before_field(const char *end, const char *next)
{
    if (!nq_is_in(*nq_skip_blanks(end), "|;") && *end != '\t' && (*end != ',' || end[1] == ' '))
        return false;
    bool is_quoted = *end != '"' && next[-1] == '"';
    return NQ_MATCH(next, "9 9 9 9") || (is_quoted && NQ_MATCH(next, "9, 9, 9, 9"));
}

const char *nq_after_label(const char *text)
{
    const char *end = text + strspn(text, NQ_DIGITS);
    const char *next = end + strspn(end, NQ_SEPARATORS ".");
    if (end == text || (is_joint(end) && strchr(end + 1, ':'))) /* a time, or pairs */
        return NULL;
    if (*end == '.' && next > end + 1 && next[strspn(next, NQ_DIGITS)] != '.')
        return next; /* but not NumPy's "1. 3. 0. 2." */
    if (nq_is_in(*next, ":=)]"))
        return next + 1;
    return nq_opens(*next) || is_before_field(end, next) ? next : NULL;
}

bool nq_has_part(nq_span name, const char *parts)
{
    for (nq_span part = {name.start, name.start}; part.end < name.end; part.start = ++part.end) {
        while (part.end < name.end && *part.end != '_')
            part.end++;
        if (nq_is_one_of(part, parts))
            return true;
    }
    return false;
}

bool nq_is_heading(const char *line, bool *column_first)
{
    nq_span first = nq_name_at(line + strspn(line, NQ_PUNCTUATION));
    nq_span second = nq_name_at(first.end + strspn(first.end, NQ_SEPARATORS));
    bool starts_with_row = nq_has_part(first, "row");
    if (!nq_has_only(second.end, NQ_PUNCTUATION) ||
        !nq_has_part(starts_with_row ? second : first, "col column") ||
        !nq_has_part(starts_with_row ? first : second, "row"))
        return false;
    *column_first = !starts_with_row;
    return true;
}

static const char *match_one(const char *text, char wanted)
{
    if (wanted == ' ')
        return text + strspn(text, " ");
    if (wanted == '$')
        return nq_has_only(text, NQ_SEPARATORS) ? text : NULL;
    if (wanted == '9')
        return nq_is_digit(*text) ? text + strspn(text, NQ_DIGITS) : NULL;
    if (wanted == '@')
        return isalpha((unsigned char)*text) ? nq_name_at(text).end : NULL;
    return tolower((unsigned char)*text) == wanted ? text + 1 : NULL;
}

const char *nq_match(const char *text, const char *const *patterns)
{
    const char *end = NULL;
    for (; !end && *patterns; patterns++) {
        end = text;
        for (const char *wanted = *patterns; end && *wanted; wanted++)
            end = match_one(end, *wanted);
    }
    return end;
}
