/* A record as a run of statements, in Essence, MiniZinc, Prolog or Python. */
#include "board/read/record.h"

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

/* In "queens = (1,2) (2,4)" the name is a caption, and "x = f(4)" is a line of a program. */
static bool is_list_of_statement(nq_scanner value, int f, bool has_colon, bool is_within)
{
    if (*value.at == '(' && nq_starts_pair(value.at))
        return false;
    if (f != OTHER || has_colon)
        return f != OTHER;
    const char *bracket = nq_opening_bracket(value.at);
    return is_within || nq_holds_entries(value.r, bracket, *bracket == '(' ? 2 : 1);
}

/* Captions have colons and pairs too, and a record starts with no stray "time = 3". */
static bool is_statement(nq_scanner value, int f, bool has_colon, bool is_within)
{
    if (nq_opening_bracket(value.at))
        return is_list_of_statement(value, f, has_colon, is_within);
    nq_atom atom = nq_scan_atom(&value.at);
    if (atom.text.end == atom.text.start || !ends_statement(value.at))
        return false;
    if (atom.kind == NQ_TRUTH || (f == N && atom.kind == NQ_NUMBER))
        return f != OTHER || is_within;
    return !has_colon && (is_within || *nq_skip_blanks(value.at) == ';' || f == M || f == NUMDIAGS);
}

/* Moves to the value, if a statement starts here. */
static bool take_name(nq_scanner *s, nq_span *name, bool is_within)
{
    *name = nq_name_at(s->at);
    bool is_letting = nq_is_one_of(*name, "letting");
    if (is_letting)
        *name = nq_name_at(nq_skip_space(s->r, name->end));
    nq_scanner value = {s->r, name->end, 0};
    if (name->end == name->start || !take_sign(&value.at))
        return false;
    bool has_colon = value.at[-1] == ':';
    value.at = has_colon ? nq_skip_blanks(value.at) : nq_skip_space(s->r, value.at);
    bool found = is_letting || is_statement(value, nq_field_of(*name, false), has_colon, is_within);
    *s = found ? value : *s;
    return found;
}

/* Prolog and Python print one solution after another under the same name. */
static bool starts_another(const record *c, nq_span name)
{
    int f = nq_field_of(name, false);
    bool is_repeated = f != OTHER ? has(c, f) : c->others.count == NQ_GLANCE;
    for (size_t i = 0; i < c->others.count; i++)
        is_repeated = is_repeated || nq_is_same(name, c->others.items[i].name);
    return is_repeated && !nq_has_givens(c);
}

bool nq_read_statements(nq_reading *r, const char **at)
{
    nq_scanner s = {.r = r, .at = nq_skip_blanks(*at)};
    nq_scanner value = s;
    nq_span name;
    if (!take_name(&value, &name, false))
        return false;
    record c = {.r = r};
    bool is_letting = nq_is_one_of(nq_name_at(s.at), "letting");
    bool is_ended = is_letting; /* as a whole file of parameters is */
    bool has_more = true;
    while (has_more && !starts_another(&c, name) && nq_add_member(&c, &value, name)) {
        value.at += strspn(value.at, " .");
        while (nq_is_in(nq_peek(&value), ";,"))
            is_ended = *value.at++ == ';' || is_ended;
        s = value;
        has_more = take_name(&value, &name, true);
    }
    bool is_over = !*s.at || nq_starts_with(s.at, "---") || nq_starts_with(s.at, "===");
    if (!is_over && (nq_has_givens(&c) || (is_letting && !nq_has_lists(&c))))
        nq_expected(r, s.at, "a statement such as 'blocks = [[1, 2]]'");
    if (!has_more && nq_has_lists(&c))
        nq_refuse_words(r, s.at);
    r->form = is_letting ? NQ_FORM_PARAM : NQ_FORM_DZN;
    *at = s.at;
    nq_deliver_record(&c, s.at,
                      is_ended ? is_over && has(&c, N) : r->delivered == 0 && nq_is_last(r, s.at));
    return true;
}
