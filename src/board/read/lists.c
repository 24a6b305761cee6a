#include "board/read/lists.h"

#include <assert.h>

enum {
    DEEPEST = 64
};

nq_atom nq_entry(const nq_list *list, size_t index)
{
    assert(index < list->count);
    if (index < NQ_GLANCE)
        return list->atoms.items[index];
    if (index >= list->columns.count)
        return list->atoms.items[index - (list->count - list->atoms.count)];
    int value = list->columns.items[index];
    return (nq_atom){.kind = value == NQ_NO_QUEEN ? NQ_NOTHING : NQ_NUMBER,
                     .value = value,
                     .text = {list->place, list->place}};
}

/* A number as long as a glance is a drawn row, whose text is needed. */
bool nq_append_entry(nq_reading *r, nq_list *list, const nq_atom *atom)
{
    bool is_column = list->columns.count == list->count && nq_is_column(*atom) &&
                     nq_length(atom->text) < NQ_GLANCE;
    bool is_size = atom->value > NQ_MAX_SIZE && list->count > 0 &&
                   nq_is_one_of(nq_entry(list, list->count - 1).text, "n");
    if (is_size || (is_column && list->count == NQ_MAX_SIZE))
        return nq_allow_size(r, list->place, NQ_MAX_SIZE + 1);
    if (is_column && !NQ_TEXT_PUSH(&r->text, &list->columns, atom->value))
        return false;
    if (list->count < NQ_GLANCE || !is_column) {
        if (!NQ_TEXT_PUSH(&r->text, &list->atoms, *atom))
            return false;
    } else if (list->count % NQ_GLANCE == 0) {
        nq_text_forget(&r->text, list->atoms.items[NQ_GLANCE - 1].text.start, atom->text.start);
    }
    if (atom->kind == NQ_NOTHING && *atom->text.start == '-')
        list->is_ours = true;
    list->count++;
    return true;
}

void nq_append_pair(nq_reading *r, nq_list *list, const char *place, int first, int second)
{
    nq_atom pair = {.kind = NQ_PAIR, .value = first, .second = second, .text = {place, place}};
    nq_append_entry(r, list, &pair);
}

nq_list nq_list_of(nq_reading *r, nq_atom atom)
{
    nq_list list = {.place = atom.text.start};
    if (atom.kind == NQ_LIST)
        return *atom.list;
    if (atom.kind != NQ_PAIR || atom.is_joined)
        nq_expected(r, list.place, "a list in brackets");
    for (int i = 0; nq_ok(r->error) && i < 2; i++) {
        nq_atom number = {.kind = NQ_NUMBER, .text = {list.place, list.place}};
        number.value = i == 0 ? atom.value : atom.second;
        nq_append_entry(r, &list, &number);
    }
    return list;
}

nq_list nq_pair_up(nq_reading *r, const nq_list *numbers, size_t first)
{
    nq_list pairs = {.place = numbers->place};
    const int *items = numbers->columns.items;
    if ((numbers->count - first) % 2 != 0 ||
        nq_count_queens(items, (int)numbers->columns.count) < (int)numbers->count)
        nq_complain(r, pairs.place, "expected pairs of row and column, but a number is missing");
    for (size_t i = first; nq_ok(r->error) && i < numbers->count; i += 2)
        nq_append_pair(r, &pairs, pairs.place, items[i], items[i + 1]);
    return pairs;
}

const char *nq_opening_bracket(const char *at)
{
    if (nq_is_digit(*at) || nq_starts_with(at, "np.int64("))
        return NULL;
    const char *end = NQ_MATCH(at, "function ", "relation ", "sequence ", "np.@", "@", "");
    end += nq_is_in(*at, "'#") && at[1] == '('; /* Lisp's quote */
    return nq_opens(*end) ? end : NULL;
}

static void skip_to(nq_reading *r, const char **at, const char *characters)
{
    while (*(*at = nq_text_resume(&r->text, *at)) && !strchr(characters, **at))
        *at += strcspn(*at, characters);
}

/* The length of the range such as 1..4 that comes next, or 0; and on to the next square bracket. */
static size_t take_range(nq_reading *r, const char **at)
{
    int first = 0;
    int last = 0;
    bool is_range =
        nq_scan_integer(at, &first) && nq_accept(r, at, "..") && nq_scan_integer(at, &last);
    skip_to(r, at, "[]");
    return is_range && last >= first ? (size_t)((int64_t)last - first + 1) : 0;
}

/* In MiniZinc's matrices, the bar that closes one row opens the next. */
bool nq_open_list(nq_reading *r, const char **at, int depth, nq_list *list)
{
    const char *bracket = **at == '|' && depth > 0 ? *at : nq_opening_bracket(*at);
    if (!bracket)
        return false;
    nq_span name = {*at, bracket};
    *list = (nq_list){.place = *at, .is_flattened = nq_is_one_of(name, "array2d"), .depth = depth};
    *at = bracket + 1;
    if (list->is_flattened)
        skip_to(r, at, "[");
    if (nq_is_one_of(name, "array1d"))
        list->length = take_range(r, at);
    if (isalpha((unsigned char)*name.start) && *bracket == '(')
        list->is_wrapped = nq_accept(r, at, "[");
    list->closing = strchr("[](){}||", list->is_wrapped ? '[' : *bracket)[1];
    if (depth == DEEPEST)
        nq_complain(r, bracket, "the nesting is past the limit of %d", DEEPEST);
    return true;
}

/* A semicolon separates entries only where nothing else does: else it would end a row. */
static void skip_separator(nq_reading *r, const char **at, nq_list *list)
{
    char separator = nq_peek(r, at);
    if (list->taken == 1)
        list->separator = separator;
    if (list->closing == '}' && list->taken == 2 && list->columns.count == 2 && separator == ',' &&
        list->separator != ',')
        nq_complain(r, list->place, "if these are pairs, write them as in {1: 2, 2: 4}");
    *at += list->taken > 0 && separator == ',';
    if (nq_peek(r, at) != ';')
        return;
    const char *after = *at + 1;
    if (nq_accept(r, &after, "int") && nq_accept(r, &after, "(")) {
        list->length = take_range(r, &after);
        *at = after;
    } else if (list->separator == ';') {
        *at = nq_skip_space(r, *at + 1);
    }
}

static bool closes(nq_reading *r, const char **at, const nq_list *list)
{
    const char *after = *at;
    if (**at == '|' && list->closing == ']' && nq_accept(r, &after, "|")) {
        nq_accept(r, &after, "|");
        *at = nq_peek(r, &after) == ']' ? after : *at;
    }
    if (**at != list->closing)
        return false;
    if (list->length != 0 && list->length != list->taken)
        nq_complain(r, *at, "this list has %zu entries, and its indices say %zu", list->taken,
                    list->length);
    *at += list->closing != '|';
    if (list->is_wrapped && nq_accept(r, at, ",") && nq_accept(r, at, "dtype"))
        skip_to(r, at, ")");
    if (list->is_wrapped && !nq_accept(r, at, ")"))
        nq_expected(r, *at, "')'");
    return true;
}

/* In a matrix, keys only label rows and columns, and a row of them is left out. */
bool nq_take_entry(nq_reading *r, const char **at, nq_list *list)
{
    skip_separator(r, at, list);
    if (!nq_ok(r->error) || closes(r, at, list))
        return false;
    nq_atom entry = nq_take_value(r, at, list->depth + 1);
    list->taken++;
    if (list->closing == '|' && entry.is_key && entry.kind == NQ_NUMBER)
        return true;
    if (entry.list && entry.list->closing == '|' && entry.list->count == 0)
        return true;
    if (entry.is_key)
        nq_join_value(&entry, at);
    return nq_ok(r->error) && nq_append_entry(r, list, &entry);
}

/* The text of an atom lies in one piece, so a very long string is cut. */
static nq_atom take_string(nq_reading *r, const char **at)
{
    char quote = **at;
    const char *start = ++*at;
    const char *cut = NULL;
    nq_atom atom = nq_atom_at(start);
    for (; **at != quote; *at = nq_text_resume(&r->text, *at)) {
        if (nq_ends_line(*at)) {
            nq_complain(r, start - 1, "this quote is not closed; is the file cut off?");
            return atom;
        }
        *at += **at == '\\' && (*at)[1] ? 2 : 1;
        cut = !cut && !**at ? *at : cut;
    }
    if (atom.text.end != *at || atom.kind == NQ_TRUTH || atom.kind == NQ_PAIR)
        atom.kind = NQ_WORD;
    atom.text = (nq_span){start, cut ? cut : *at};
    atom.is_quoted = true;
    ++*at;
    atom.is_key = nq_scan_key_sign(at);
    return atom;
}

static bool is_plain_number(nq_atom atom)
{
    return atom.kind == NQ_NUMBER && !atom.is_key && !atom.is_quoted;
}

/* Two numbers are a pair, however they are spelt. */
static nq_atom atom_of(nq_reading *r, const nq_list *list)
{
    nq_atom atom = {.text = {list->place, list->place}};
    const nq_atom *two = list->atoms.items;
    if (list->count == 2 && !list->is_flattened && is_plain_number(two[0]) &&
        is_plain_number(two[1])) {
        atom.kind = NQ_PAIR;
        atom.value = two[0].value;
        atom.second = two[1].value;
    } else if ((atom.list = nq_text_alloc(&r->text, sizeof *list))) {
        atom.kind = NQ_LIST;
        *atom.list = *list;
    }
    return atom;
}

nq_atom nq_take_value(nq_reading *r, const char **at, int depth)
{
    nq_list list;
    bool is_pair = nq_opens(**at) && nq_atom_at(*at).kind == NQ_PAIR;
    if (!is_pair && nq_open_list(r, at, depth, &list)) {
        while (nq_take_entry(r, at, &list))
            continue;
        return atom_of(r, &list);
    }
    if (**at == '"' || **at == '\'')
        return take_string(r, at);
    nq_atom atom = nq_scan_atom(at);
    if (nq_length(atom.text) == 0)
        nq_expected(r, *at,
                    depth > 0 ? "an entry, or the bracket that closes this list" : "a value");
    return atom;
}
