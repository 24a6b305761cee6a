#include "board/read/words.h"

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

bool nq_is_one_of(nq_span text, const char *words)
{
    size_t wanted = (size_t)(text.end - text.start);
    for (const char *end = words; *words; words = end + (*end == ' ')) {
        for (end = words; *end && *end != ' ';)
            end++;
        if ((size_t)(end - words) == wanted && strncasecmp(text.start, words, wanted) == 0)
            return true;
    }
    return false;
}

bool nq_scan_key_sign(const char **at)
{
    const char *sign = **at == ' ' || **at == '\t' ? nq_skip_blanks(*at) : *at;
    size_t shaft = *sign == '-' || *sign == '=' ? strspn(sign, "-=") : 0;
    bool is_arrow = shaft > 0 && sign[shaft] == '>';
    if (!is_arrow && *sign != ':' && (*sign != '=' || shaft > 1))
        return false;
    *at = sign + 1 + (is_arrow ? shaft : 0);
    return true;
}

nq_atom nq_scan_atom(const char **at)
{
    bool is_numpy = **at == 'n' && strncmp(*at, "np.int64(", 9) == 0;
    const char *end = is_numpy ? *at + 9 : *at;
    nq_atom atom = {.kind = NQ_NUMBER};
    bool is_whole = nq_scan_integer(&end, &atom.value) &&
                    (!nq_is_in(*end, ".eE") || scan_fraction(&end, &atom.value));
    bool is_joined =
        is_whole && (*end == '-' || *end == '/') && nq_is_digit(end[1]); /* Prolog's 1-2 */
    if (!is_whole ||
        !(ends_word(*end) || is_joined || strncmp(end, "->", 2) == 0 ||
          strncmp(end, "-->", 3) == 0) ||
        (is_numpy && *end++ != ')')) {
        for (end = *at; !ends_word(*end);)
            end++;
        nq_span word = {*at, end};
        atom.value = nq_is_one_of(word, "true");
        atom.kind = atom.value || nq_is_one_of(word, "false") ? NQ_TRUTH : NQ_WORD;
        if (nq_is_one_of(word, "- _ null none nil nan <>"))
            atom.kind = NQ_NOTHING;
    }
    atom.text = (nq_span){*at, end};
    atom.is_key = end > *at && (is_joined || nq_scan_key_sign(&end));
    *at = is_joined ? atom.text.end + 1 : end;
    return atom;
}

const char *nq_skip(nq_reading *r, const char *text, const char *characters)
{
    while (!nq_is_digit(*text) && !*(text += strspn(text, characters)) &&
           *(text = nq_text_resume(&r->text, text)))
        continue;
    return text;
}

const char *nq_skip_space(nq_reading *r, const char *at)
{
    for (const char *start = at; nq_is_in(*at, " \n\t#") || !*at;
         nq_text_forget(&r->text, start, at)) {
        at += strspn(at, " \t\n");
        if (*at == '#' && !isalpha((unsigned char)at[1]) && at[1] != '(')
            at = nq_next_line(r, at);
        else if (*at || !*(at = nq_text_resume(&r->text, at)))
            break;
    }
    return at;
}
