/* Lines that start in no form. One is a caption up to the first thing in it that has the shape of a
 * board, damaged or not. What a caption says of the size binds the boards below. */
#include "board/read/grid.h"

enum {
    SHORTEST_RUN = NQ_FEWEST_ROWS - 1 /* what is left of the smallest board if it loses a row */
};

/* What stands before a place in a line. */
typedef enum lead {
    LINE_START,
    WORDS,
    SIGN, /* "Solution:" */
    LABEL /* "Solution 2:", "2)" */
} lead;

/* The next cells of a line, up to a bracket or a caption's sign. */
typedef struct run {
    int cells, words;
    int entries;         /* numbers, pairs, squares, drawn rows and the marks of empty rows */
    int fitting;         /* entries of a board that is seen at a glance, or whose size is known */
    bool has_neighbours; /* two of those stand side by side */
    bool words_differ, ends_line;
} run;

static bool is_word(nq_reading *r, nq_atom atom)
{
    bool is_name = atom.kind == NQ_WORD || (atom.kind == NQ_SQUARE && atom.second > NQ_GLANCE);
    return is_name && nq_has_word(r, atom.text);
}

static run scan_run(nq_reading *r, const char *text, int most_words)
{
    run found = {0};
    nq_span last_word = {0};
    bool last_fits = false;
    while (found.cells < NQ_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS))) {
        const char *start = text;
        nq_atom atom = nq_scan_atom(&text);
        bool is_sign = atom.is_key && (atom.kind != NQ_NUMBER || nq_is_in(*text, " [({"));
        if (text == start || nq_opens(*start) || is_sign ||
            (!atom.is_key && !atom.is_joined && nq_after_label(start)))
            return found;
        if (is_word(r, atom)) {
            if (found.words++ == most_words)
                return found;
            found.words_differ |= found.words > 1 && !nq_is_same(atom.text, last_word);
            last_word = atom.text;
        }
        bool fits = nq_fits(r, atom, NQ_MAX(NQ_GLANCE, NQ_MAX(r->size, r->last_size)));
        found.cells++;
        found.entries += fits || nq_is_column(atom);
        found.fitting += fits;
        found.has_neighbours |= fits && last_fits;
        last_fits = fits;
    }
    found.ends_line = nq_ends_line(text);
    return found;
}

/* Whether all the rest of the line has the shape of a board. Different words that keep the numbers
 * apart make a sentence, as in "Board 1 of 2". */
static bool is_board_to_its_end(nq_reading *r, const char *text, bool one_will_do)
{
    run found = scan_run(r, text, NQ_GLANCE);
    if (!found.ends_line)
        return false;
    if (found.cells == 1)
        return one_will_do && found.fitting == 1 && isalpha((unsigned char)*text);
    if (found.entries == found.cells || (one_will_do && found.words == 0))
        return found.fitting >= 2 || found.entries >= NQ_FEWEST_ROWS;
    if (found.fitting < 2 || (found.words_differ && !found.has_neighbours))
        return false;
    bool repeats_word = found.words > 1 && !found.words_differ; /* as "undefined undefined 1 3" */
    int n = r->size ? r->size : r->last_size;
    return repeats_word || found.cells == (n ? n : NQ_FEWEST_ROWS);
}

/* After words, a dash ends a label too: "Solution 1 - 2 4 1 3". */
static const char *after_label(const char *text, lead before)
{
    const char *dash = before == WORDS ? NQ_MATCH(text, "9 -") : NULL;
    return dash && *dash == ' ' ? dash : nq_after_label(text);
}

/* Whether the word is a board in bare digits. It may be damaged, as 24x3 and 24undefined3 are
 * beside 2413. */
static bool is_digits(nq_reading *r, nq_atom word)
{
    size_t digits = 0;
    size_t letters = 0;
    for (const char *c = word.text.start; c < word.text.end; c++) {
        digits += nq_is_digit(*c);
        letters += isalpha((unsigned char)*c) != 0;
    }
    if (word.kind == NQ_NUMBER && nq_is_digit_list(r, word.text.start))
        return true;
    size_t n = digits > 1 ? nq_digits_nearby(r, word.text.start) : 0;
    bool lacks_one = letters > 0 && digits + letters == nq_length(word.text) && digits + 1 == n;
    return n > 0 && (nq_length(word.text) == n || lacks_one);
}

static bool has_shape_of_board(nq_reading *r, const char *text, lead before)
{
    /* Beside an instance, even one square may be a given. */
    bool one_will_do = before == LABEL || (before == SIGN && !r->on_board);
    if (nq_opens(*text)) {
        bool is_call_around_list = *text == '(' && text[strcspn(text, "[)")] == '[';
        size_t least = one_will_do && text[-1] == ' ' ? (*text == '[' ? 1 : 2) : SHORTEST_RUN;
        return !is_call_around_list && nq_holds_entries(r, text, least);
    }
    nq_atom first = nq_atom_at(text);
    if ((before == LABEL || before == LINE_START) && !first.is_key && is_digits(r, first))
        return true;
    if (first.is_key || after_label(text, before))
        return false;
    if (NQ_MATCH(text, "q(9, 9)", "queen(9, 9)") ||
        nq_count_ranks(text) >= (one_will_do ? 2 : NQ_FEWEST_ROWS))
        return true;
    if (before != WORDS && (NQ_MATCH(text, "9-9-9-9") || is_board_to_its_end(r, text, one_will_do)))
        return true;
    if (before >= SIGN && strchr(text, 'Q') &&
        nq_row_width(r, nq_rest_of_line(text)) >= NQ_FEWEST_ROWS)
        return true; /* a drawing's first row */
    bool is_bullet = !isalnum((unsigned char)*text) && *text != '?' && first.kind == NQ_WORD;
    if (is_bullet || is_word(r, first))
        return false;
    run found = scan_run(r, text, 1);
    return found.fitting >= SHORTEST_RUN || found.entries + 1 >= NQ_GLANCE;
}

/* "N = 8" and "8x8" state the size anywhere, and "size: 8" at the start of the line. Returns what
 * follows such a statement, or NULL. */
static const char *take_size(nq_reading *r, const char *text, bool starts_line)
{
    const char *number = NQ_MATCH(text, "n = ", "n : ");
    if (!number && starts_line)
        number = NQ_MATCH(text, "size = ", "size : ", "board size = ", "board size : ");
    const char *end = number ? number : text;
    int n = 0;
    int again = 0;
    if (!nq_scan_integer(&end, &n) || n <= 0)
        return NULL;
    if (NQ_MATCH(end, " queens", "-queens") && !NQ_MATCH(end, " queens.@", "-queens.@"))
        r->queens = n;
    const char *other = NQ_MATCH(end, " x ", " × ");
    bool is_square =
        other && nq_scan_integer(&other, &again) && again == n && !NQ_MATCH(other, " 9");
    bool is_range = isalnum((unsigned char)end[strspn(end, ".,-")]);
    if (!is_square && (!number || is_range))
        return NULL;
    nq_state_size(r, text, n);
    return is_square ? other : end;
}

/* Moves past a word, a sign or a label, and says which it was. */
static lead pass_atom(const char **text, lead before)
{
    const char *end = after_label(*text, before);
    if (end) {
        *text = end;
        return LABEL;
    }
    if (nq_length(nq_atom_at(*text).text) == 0 || nq_opens(**text))
        return nq_is_in(*(*text)++, ":=") ? SIGN : WORDS;
    nq_atom atom = nq_scan_atom(text);
    if (!atom.is_key)
        return WORDS;
    return atom.kind == NQ_NUMBER ? LABEL : SIGN;
}

/* What the file calls a given or a rule is not to be dropped from an instance, nor are its squares
 * to become queens. Squares under another name than `queens` might be blocked ones too. */
static void judge_name(nq_reading *r, nq_span name, bool names_squares)
{
    if (!nq_ok(r->error) || nq_length(name) == 0)
        return;
    if (nq_names_given(name) && (!r->on_board || r->has_heading)) {
        nq_complain(r, name.start,
                    "'%.*s' names a given or a rule, which this form cannot hold; give it as a "
                    "flag or in JSON, or make the line a comment",
                    nq_quoted(name), name.start);
        if (!r->wants_one && !names_squares)
            nq_turn_into_doubt(r);
    } else if (r->wants_one && names_squares && !nq_is_one_of(name, "n size row col column") &&
               !nq_has_part(name, "q queen queens")) {
        nq_complain(r, name.start, "'%.*s' might not mean queens; if it does, write 'queens'",
                    nq_quoted(name), name.start);
        nq_turn_into_doubt(r);
    }
}

void nq_read_caption(nq_reading *r, const char **at)
{
    bool follows_board = nq_text_locate(&r->text, *at).column > 1;
    const char *line = nq_skip(r, *at, NQ_SEPARATORS);
    bool is_heading = nq_is_heading(line, &r->column_first);
    const char *second = line + strcspn(line, NQ_SEPARATORS);
    bool is_labels =
        nq_count_labels(line) > 2 && isalpha((unsigned char)second[strspn(second, NQ_SEPARATORS)]);
    r->has_heading = r->has_heading || is_heading;
    nq_span last_word = {line, line};
    lead before = follows_board ? WORDS : LINE_START;
    for (*at = line; !nq_ends_line(*at); *at = nq_skip(r, *at, NQ_SEPARATORS)) {
        if (!nq_ok(r->error) || !nq_budget_check(r->text.reader->budget, r->error))
            return;
        const char *after_size = take_size(r, *at, *at == line);
        if (!after_size && !is_labels && has_shape_of_board(r, *at, before)) {
            judge_name(r, last_word, true);
            if (!nq_read_any_form(r, at))
                nq_read_line_of_cells(r, at);
            return;
        }
        nq_span name = nq_name_at(*at + strspn(*at, "-*_"));
        last_word = nq_length(name) > 0 ? name : last_word;
        judge_name(r, name, is_heading);
        *at = after_size ? after_size : *at;
        before = after_size ? WORDS : pass_atom(at, before);
    }
    *at = nq_next_line(r, *at);
    bool is_size = r->size != 0 && nq_has_only(line, NQ_DIGITS "xX× ");
    if ((is_heading || is_labels || is_size) && (r->delivered == 0 || !r->wants_one))
        r->is_past_title = true;
    else if (!follows_board || r->wants_one)
        nq_pass_over(r, line);
}
