/* A record as a run of statements, in Essence, MiniZinc, Prolog or Python. */
#include "board/read/lists.h"

/* Moves past "=", ":" or "be", and past a domain before it, as in "n : int = 8". */
static bool take_sign(const char **at)
{
    *at = nq_skip_blanks(*at);
    if (**at == ':' && nq_is_one_of(nq_name_at(nq_skip_blanks(*at + 1)), "int matrix"))
        while (!nq_ends_line(*at) && **at != '=' && strncasecmp(*at, "be ", 3) != 0)
            ++*at;
    bool is_be = nq_is_one_of(nq_name_at(*at), "be");
    *at += is_be ? 2 : 0;
    return is_be || nq_scan_key_sign(at);
}

/* Whether a statement may end here: "N = 4 to 8" is none. */
static bool ends_statement(const char *text)
{
    text = nq_skip_blanks(text);
    nq_span next = nq_name_at(nq_skip_blanks(text + (*text == ',')));
    return nq_has_only(text, ",") || *text == ';' || nq_is_one_of(next, "letting") ||
           take_sign(&next.end);
}

/* Captions have colons and pairs too: "queens = (1,2) (2,4)". "x = f(4)" is a line of a program,
 * and a record starts with no stray "time = 3". */
static bool is_statement(nq_reading *r, nq_span name, const char *value, bool has_colon,
                         bool is_within)
{
    const char *bracket = nq_opening_bracket(value);
    bool is_known = nq_is_known_name(name);
    if (*value == '(' && nq_atom_at(value).kind == NQ_PAIR)
        return false;
    if (bracket && (is_known || has_colon))
        return is_known;
    if (bracket)
        return is_within || nq_holds_entries(r, bracket, *bracket == '(' ? 2 : 1);
    nq_atom atom = nq_scan_atom(&value);
    if (nq_length(atom.text) == 0 || !ends_statement(value))
        return false;
    if (atom.kind == NQ_TRUTH || (atom.kind == NQ_NUMBER && nq_is_one_of(name, "n size")))
        return is_known || is_within;
    return !has_colon &&
           (is_within || *nq_skip_blanks(value) == ';' || nq_is_one_of(name, "m numdiags"));
}

/* Returns its value, if a statement starts here. Else NULL. */
static const char *find_value(nq_reading *r, const char *text, nq_span *name, bool is_within)
{
    text = is_within ? nq_skip(r, text, " \t\n,;") : text;
    *name = nq_name_at(text);
    bool is_letting = nq_is_one_of(*name, "letting");
    if (is_letting)
        *name = nq_name_at(nq_skip_space(r, name->end));
    const char *value = name->end;
    if (nq_length(*name) == 0 || !take_sign(&value))
        return NULL;
    bool has_colon = value[-1] == ':';
    value = has_colon ? nq_skip_blanks(value) : nq_skip_space(r, value);
    return is_letting || is_statement(r, *name, value, has_colon, is_within) ? value : NULL;
}

/* Prolog and Python print one solution after another, under one name or under many. */
static bool starts_another(const nq_list *members, nq_span name)
{
    for (size_t i = 0; i < members->count; i += 2)
        if (nq_is_same(name, nq_entry(members, i).text))
            return true;
    return members->count / 2 >= NQ_GLANCE && !nq_is_known_name(name);
}

bool nq_read_statements(nq_reading *r, const char **at)
{
    nq_list members = {.place = nq_skip_blanks(*at)};
    nq_atom name = {.is_key = true};
    const char *text = find_value(r, members.place, &name.text, false);
    if (!text)
        return false;
    bool is_letting = nq_is_one_of(nq_name_at(members.place), "letting");
    bool is_ended = is_letting; /* as a whole file of parameters is */
    while (text && nq_ok(r->error) && !starts_another(&members, name.text)) {
        nq_atom value = nq_take_value(r, &text, 0);
        nq_append_entry(r, &members, &name);
        nq_append_entry(r, &members, &value);
        const char *end = text + strspn(text, " \t.,;");
        is_ended = is_ended || memchr(text, ';', (size_t)(end - text));
        text = *at = nq_skip_space(r, end);
        text = find_value(r, text, &name.text, true);
    }
    bool is_over =
        !*nq_skip(r, *at, " \t\n,;") || nq_starts_with(*at, "---") || nq_starts_with(*at, "===");
    r->form = is_letting ? NQ_FORM_PARAM : NQ_FORM_DZN;
    nq_read_record(r, &members, is_over ? NULL : *at,
                   is_ended ? is_over : r->delivered == 0 && nq_is_last(r, *at), nq_read_list);
    return true;
}
