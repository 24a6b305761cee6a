/* A record as a run of statements, in Essence, MiniZinc, Prolog or Python. */
#include "board/read/record.h"

#include <strings.h>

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
    return nq_ends_line(text) || *text == ';' || nq_is_one_of(next, "letting") ||
           take_sign(&next.end);
}

/* Captions have colons and pairs too, and a record starts with no stray "time = 3". */
static bool is_statement(nq_scanner value, field f, bool has_colon, bool is_within)
{
    if (nq_opening_bracket(value.at))
        return (f != OTHER || !has_colon) && !(*value.at == '(' && nq_starts_pair(value));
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
    bool found =
        is_letting || is_statement(value, nq_field_of(*name, STATEMENTS), has_colon, is_within);
    *s = found ? value : *s;
    return found;
}

bool nq_recognises_statements(nq_reading *r, const char *line)
{
    return take_name(&(nq_scanner){r, nq_skip_blanks(line), 0}, &(nq_span){0}, false);
}

/* Prolog and Python print one solution after another under the same name. */
static bool starts_another(const record *c, nq_span name)
{
    field f = nq_field_of(name, STATEMENTS);
    bool is_repeated = f != OTHER ? has(c, f) : c->others.count == NQ_GLANCE;
    for (size_t i = 0; i < c->others.count; i++)
        is_repeated = is_repeated || nq_is_same(name, c->others.items[i].name);
    return is_repeated && !nq_has_givens(c);
}

bool nq_read_statements(nq_reading *r, const char **at)
{
    record c = {.r = r, .language = STATEMENTS};
    nq_scanner s = {r, *at, 0};
    nq_span name;
    bool is_letting = nq_peek(&s) && nq_is_one_of(nq_name_at(s.at), "letting");
    bool is_ended = is_letting;
    for (nq_scanner value = s; take_name(&value, &name, true) && !starts_another(&c, name);
         value = s) {
        s = value;
        if (!nq_add_member(&c, &s, name))
            return nq_release_record(&c, false);
        s.at += strspn(s.at, " .");
        while (nq_is_in(nq_peek(&s), ";,"))
            is_ended = *s.at++ == ';' || is_ended;
    }
    bool is_over = !*s.at || strncmp(s.at, "---", 3) == 0 || strncmp(s.at, "===", 3) == 0;
    if (s.at == *at || (!is_over && (nq_has_givens(&c) || (is_letting && !nq_has_lists(&c)))))
        return nq_release_record(&c,
                                 nq_expected(r, s.at, "a statement such as 'blocks = [[1, 2]]'"));
    *at = s.at;
    bool is_whole =
        is_ended ? is_over && has(&c, N) : r->delivered == 0 && !*nq_skip(r, s.at, "-= \n");
    return nq_release_record(&c, nq_deliver_record(&c, s.at, is_whole));
}
