#include "board/read/words.h"

#include "base/alloc.h"
#include "base/number.h"

#include <nqueens/types.h>

static const int64_t far = INT64_C(1000000000000000);

bool nq_scan_integer(const char **at, int64_t *value)
{
    const char *digits = *at + (**at == '-');
    if (!nq_is_digit(*digits))
        return false;
    int64_t size = 0;
    for (; nq_is_digit(*digits); digits++)
        size = NQ_MIN(size * 10 + (*digits - '0'), far);
    *value = **at == '-' ? -size : size;
    *at = digits;
    return true;
}

/* Spreadsheets and NumPy write whole numbers as 12.0 or 1.2e+01. False if it is not whole. */
static bool scan_fraction(const char **at, int64_t *value)
{
    const char *digit = *at + (**at == '.');
    const char *end = digit + strspn(digit, NQ_DIGITS);
    int64_t shift = 0;
    *at = strncasecmp(end, "e+", 2) == 0 ? end + 2 : end;
    for (nq_scan_integer(at, &shift); shift > 0 && *value > 0 && *value < far; shift--)
        *value = *value * 10 + (digit < end ? *digit++ - '0' : 0);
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
    for (const char *end = names; *names; names = end + (*end == ' ')) {
        for (end = names; *end && *end != ' ';)
            end++;
        size_t length = (size_t)(end - names);
        if (length == nq_length(text) && strncasecmp(text.start, names, length) == 0)
            return true;
    }
    return false;
}

bool nq_scan_key_sign(const char **at)
{
    const char *sign = *at;
    while (*sign == ' ' || *sign == '\t')
        sign++;
    size_t shaft = *sign == '-' || *sign == '=' ? strspn(sign, "-=") : 0;
    if (shaft > 0 && sign[shaft] == '>')
        *at = sign + shaft + 1;
    else if (*sign == ':' || (*sign == '=' && shaft == 1))
        *at = sign + 1;
    else
        return false;
    return true;
}

static bool scan_number(const char **at, nq_atom *atom)
{
    static const char numpy[] = "np.int64(";
    bool is_numpy = nq_starts_with(*at, numpy);
    const char *end = is_numpy ? *at + strlen(numpy) : *at;
    if (!nq_scan_integer(&end, &atom->value))
        return false;
    if (nq_is_in(*end, ".eE") && !scan_fraction(&end, &atom->value))
        return false;
    if (is_numpy && *end++ != ')')
        return false;
    atom->is_joined = (*end == '-' || *end == '/') && nq_is_digit(end[1]);
    if (!atom->is_joined && !ends_word(*end) && !nq_starts_with(end + strspn(end, "-"), ">"))
        return false;
    *at = end;
    return true;
}

nq_atom nq_scan_atom(const char **at)
{
    nq_atom atom = {.kind = NQ_NUMBER, .text.start = *at};
    if (!scan_number(at, &atom)) {
        while (!ends_word(**at))
            ++*at;
        nq_span word = {atom.text.start, *at};
        atom.value = nq_is_one_of(word, "true");
        atom.kind = nq_is_one_of(word, "true false") ? NQ_TRUTH : NQ_WORD;
        if (nq_is_one_of(word, "- _ null none nil nan <>"))
            atom.kind = NQ_NOTHING;
    }
    atom.text.end = *at;
    *at += atom.is_joined;
    atom.is_key = atom.is_joined || (nq_length(atom.text) > 0 && nq_scan_key_sign(at));
    return atom;
}

bool nq_scan_chess_square(const char **at, nq_pair *square)
{
    const char *text = *at + (**at == 'Q' && islower((unsigned char)(*at)[1]));
    *square = (nq_pair){.place = *at};
    for (; isalpha((unsigned char)*text) && square->second <= NQ_MAX_SIZE; text++)
        square->second = 26 * square->second + tolower((unsigned char)*text) - 'a' + 1;
    if (square->second == 0 || !nq_is_digit(*text))
        return false;
    nq_scan_integer(&text, &square->first);
    if (!strchr("\n" NQ_PUNCTUATION, *text))
        return false;
    *at = text;
    return true;
}

bool nq_starts_pair(const char *text)
{
    if (!nq_opens(*text++))
        return false;
    for (int i = 0; i < 2; i++) {
        text += strspn(text, " ,;");
        nq_atom atom = nq_scan_atom(&text);
        if (atom.kind != NQ_NUMBER || atom.is_key)
            return false;
    }
    return nq_is_in(*nq_skip_blanks(text), ")]}");
}

/* A whole list may stand in one field of a table: `1,2 4 1 3`, `1,"2,4,1,3"` or `1 | 2 4 1 3`. */
static bool is_before_field(const char *end, const char *next)
{
    if (!nq_is_in(*nq_skip_blanks(end), "|;") && *end != '\t' && (*end != ',' || end[1] == ' '))
        return false;
    bool is_quoted = *end != '"' && next[-1] == '"';
    for (int cells = 0; cells < 4; cells++) { /* the smallest solution */
        if (!nq_is_digit(*next))
            return false;
        next += strspn(next, NQ_DIGITS);
        next += strspn(next, is_quoted ? " ," : " ");
    }
    return true;
}

bool nq_starts_label(const char *text)
{
    const char *end = text + strspn(text, NQ_DIGITS);
    const char *next = end + strspn(end, NQ_SEPARATORS ".");
    if (end == text)
        return false;
    if (*end == '.' && next > end + 1 && next[strspn(next, NQ_DIGITS)] != '.')
        return true; /* but not NumPy's "1. 3. 0. 2." */
    return nq_is_in(*next, ":=)][({") || is_before_field(end, next);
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

bool nq_matches(const char *line, const char *pattern)
{
    for (; *pattern && *pattern != '*'; pattern++) {
        if (*pattern == ' ')
            line = nq_skip_blanks(line);
        else if (*pattern == '9' && nq_is_digit(*line))
            line += strspn(line, NQ_DIGITS);
        else if (tolower((unsigned char)*line++) != tolower((unsigned char)*pattern))
            return false;
    }
    return *pattern == '*' || nq_has_only(line, NQ_SEPARATORS);
}
