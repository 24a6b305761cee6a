#include "board/read/scanner.h"

enum {
    DEEPEST = 64
};

char nq_peek(nq_scanner *s)
{
    if (*s->at <= ' ')
        s->at = nq_skip_space(s->r, s->at);
    return *s->at;
}

bool nq_accept(nq_scanner *s, const char *token)
{
    bool found = nq_peek(s) == *token && strncmp(s->at, token, strlen(token)) == 0;
    s->at += found ? strlen(token) : 0;
    return found;
}

static void skip_to(nq_scanner *s, const char *characters)
{
    while (*(s->at = nq_text_resume(&s->r->text, s->at)) && !strchr(characters, *s->at))
        s->at += strcspn(s->at, characters);
}

const char *nq_opening_bracket(const char *at)
{
    if (nq_opens(*at) || nq_is_digit(*at) || *at == '"' || strncmp(at, "np.int64(", 9) == 0)
        return nq_opens(*at) ? at : NULL;
    nq_span name = nq_name_at(strncmp(at, "np.", 3) == 0 ? at + 3 : at);
    const char *end = nq_is_in(*at, "'#") && at[1] == '(' ? at + 1 : name.end; /* Lisp's quote */
    end = nq_is_one_of(name, "function relation sequence") ? nq_skip_blanks(end) : end;
    return nq_opens(*end) ? end : NULL;
}

/* The length of the range such as 1..4 that comes next, or 0; and on to the next square bracket. */
static size_t take_range(nq_scanner *s)
{
    int64_t first = 0;
    int64_t last = 0;
    bool is_range =
        nq_scan_integer(&s->at, &first) && nq_accept(s, "..") && nq_scan_integer(&s->at, &last);
    skip_to(s, "[]");
    return is_range && last >= first ? (size_t)(last - first + 1) : 0;
}

bool nq_open(nq_scanner *s, nq_list *list)
{
    const char *bracket = nq_peek(s) == '|' && s->depth > 0 ? s->at : nq_opening_bracket(s->at);
    if (!bracket)
        return false;
    nq_span name = {s->at, bracket};
    *list = (nq_list){.is_flattened = nq_is_one_of(name, "array2d")};
    s->at = bracket + 1;
    if (list->is_flattened)
        skip_to(s, "[");
    if (nq_is_one_of(name, "array1d"))
        list->length = take_range(s);
    list->is_wrapped = isalpha((unsigned char)*name.start) && *bracket == '(' && nq_accept(s, "[");
    list->closing = strchr("[](){}||", list->is_wrapped ? '[' : *bracket)[1];
    return ++s->depth <= DEEPEST ||
           NQ_FAIL_AT(s->r, bracket, "the nesting is past the limit of %d", DEEPEST);
}

/* In MiniZinc's matrices, the bar that closes one row opens the next. */
static bool closes(nq_scanner *s, const nq_list *list)
{
    if (nq_peek(s) == '|' && list->closing == ']') {
        nq_scanner after = {s->r, s->at + 1, s->depth};
        nq_accept(&after, "|");
        s->at = nq_peek(&after) == ']' ? after.at : s->at;
    }
    if (*s->at != list->closing)
        return false;
    if (list->length != 0 && list->length != list->count)
        nq_complain(s->r, s->at, "this list has %zu entries, and its indices say %zu", list->count,
                    list->length);
    s->depth--;
    s->at += list->closing != '|';
    if (list->is_wrapped && nq_accept(s, ",") && nq_accept(s, "dtype"))
        skip_to(s, ")");
    if (list->is_wrapped && !nq_accept(s, ")"))
        nq_expected(s->r, s->at, "')'");
    return true;
}

/* A semicolon separates entries only where nothing else does: else it would end a row. */
bool nq_next(nq_scanner *s, nq_list *list)
{
    char separator = nq_peek(s);
    if (list->count == 1)
        list->separator = separator;
    bool is_dotted =
        list->closing == ')' && separator == '.' && s->at[1] == ' ' && nq_is_digit(s->at[2]);
    if (list->count > 0 && (separator == ',' || is_dotted))
        s->at++;
    nq_scanner after = *s;
    bool has_semicolon = nq_peek(s) == ';' && nq_accept(&after, ";");
    bool has_domain = has_semicolon && nq_accept(&after, "int") && nq_accept(&after, "(");
    if (has_domain || (has_semicolon && list->separator == ';'))
        *s = after;
    if (has_domain)
        list->length = take_range(s);
    if (!nq_ok(s->r->error) || closes(s, list))
        return false;
    list->count++;
    return nq_is_digit(*s->at) || !strchr(",;)]}", *s->at) ||
           nq_expected(s->r, s->at, "an entry, or the bracket that closes this list");
}

bool nq_take_atom(nq_scanner *s, nq_atom *atom)
{
    char quote = nq_peek(s);
    if (nq_opening_bracket(s->at))
        return false;
    if (quote != '"' && quote != '\'') {
        *atom = nq_scan_atom(&s->at);
        return atom->text.end > atom->text.start;
    }
    const char *start = ++s->at;
    const char *cut = NULL; /* The text of an atom lies in one piece. */
    for (; *s->at != quote; s->at = nq_text_resume(&s->r->text, s->at)) {
        if (nq_ends_line(s->at))
            return NQ_FAIL_AT(s->r, start - 1, "this quote is not closed; is the file cut off?");
        s->at += *s->at == '\\' && s->at[1] ? 2 : 1;
        cut = !cut && !*s->at ? s->at : cut;
    }
    *atom = nq_scan_atom(&(const char *){start});
    atom->kind = atom->text.end == s->at && atom->kind != NQ_TRUTH ? atom->kind : NQ_WORD;
    atom->text = (nq_span){start, cut ? cut : s->at};
    atom->is_quoted = true;
    s->at++;
    atom->is_key = s->depth > 0 && nq_peek(s) && nq_scan_key_sign(&s->at);
    return true;
}

bool nq_skip_value(nq_scanner *s)
{
    nq_list list;
    nq_atom atom;
    if (!nq_open(s, &list))
        return nq_take_atom(s, &atom) || nq_expected(s->r, s->at, "a value");
    while (nq_next(s, &list))
        nq_skip_value(s);
    return nq_ok(s->r->error);
}

bool nq_take_two(nq_scanner *s, nq_atom two[2])
{
    nq_list list;
    bool ok = nq_open(s, &list);
    for (int i = 0; ok && i < 2; i++)
        ok = nq_next(s, &list) && nq_take_atom(s, &two[i]) && !two[i].is_key;
    return ok && !nq_next(s, &list) && nq_ok(s->r->error);
}

bool nq_is_at_pair(nq_scanner s)
{
    nq_atom two[2];
    return nq_take_two(&s, two) && two[0].kind == NQ_NUMBER && two[1].kind == NQ_NUMBER &&
           !two[0].is_quoted;
}

bool nq_take_pairs(nq_scanner *s, nq_pairs *pairs)
{
    nq_list list;
    if (!nq_open(s, &list))
        return nq_expected(s->r, s->at, "a list of pairs, such as [[1, 2], [3, 4]]");
    while (nq_next(s, &list)) {
        const char *place = s->at;
        nq_atom two[2];
        bool ok = nq_take_atom(s, &two[0])
                      ? (two[0].is_key || (list.is_flattened && nq_next(s, &list))) &&
                            nq_take_atom(s, &two[1]) && !two[1].is_key
                      : nq_take_two(s, two);
        if (!ok || two[0].kind != NQ_NUMBER || two[1].kind != NQ_NUMBER)
            return NQ_FAIL_AT(s->r, s->at, "entry %zu of this list is no pair of whole numbers",
                              pairs->count + 1);
        (void)NQ_TEXT_PUSH(&s->r->text, pairs, ((nq_pair){two[0].value, two[1].value, place}));
    }
    return nq_ok(s->r->error);
}

bool nq_take_columns(nq_scanner *s, nq_columns *columns)
{
    nq_list list;
    if (!nq_open(s, &list))
        return nq_expected(s->r, s->at, "a list in brackets");
    const char *start = s->at;
    for (nq_atom atom; nq_next(s, &list);) {
        if (!nq_take_atom(s, &atom))
            return nq_expected(s->r, s->at, "a column's number");
        nq_push_column(s->r, start, &atom, columns);
        if (list.closing == '}' && list.count == 2 && list.separator != ',' && *s->at == ',')
            nq_complain(s->r, start, "if these are pairs, write them as in {1: 2, 2: 4}");
    }
    return nq_ok(s->r->error);
}
