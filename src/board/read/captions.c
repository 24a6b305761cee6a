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
    size_t cells, words;
    size_t entries;      /* numbers, squares, drawn rows and the marks of empty rows */
    size_t fitting;      /* entries that a board could have that is seen at a glance, or is known */
    bool has_neighbours; /* two of those stand side by side */
    bool words_differ, ends_line;
    const char *odd; /* the first cell that is no entry, or NULL */
} run;

static bool is_word(nq_reading *r, nq_atom atom)
{
    return atom.kind == NQ_WORD && nq_has_word(r, atom.text);
}

static run scan_run(nq_reading *r, const char *text, size_t most_words)
{
    run found = {0};
    nq_span last_word = {0};
    bool last_fits = false;
    while (found.cells < NQ_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS))) {
        const char *start = text;
        nq_atom atom = nq_scan_atom(&text);
        if (text == start || (!atom.is_joined && (atom.is_key || nq_starts_label(start))))
            return found;
        if (is_word(r, atom)) {
            if (found.words++ == most_words)
                return found;
            found.words_differ |= found.words > 1 && !nq_is_same(atom.text, last_word);
            last_word = atom.text;
        }
        int64_t needed = nq_size_needed(r, atom);
        bool fits = needed >= 0 && needed <= NQ_MAX(NQ_GLANCE, NQ_MAX(r->size, r->last_size));
        found.cells++;
        found.entries += needed >= 0 || atom.kind == NQ_NOTHING;
        found.fitting += fits;
        found.has_neighbours |= fits && last_fits;
        last_fits = fits;
        if (found.entries < found.cells && !found.odd)
            found.odd = start;
    }
    found.ends_line = nq_ends_line(text);
    return found;
}

/* Whether all the rest of the line has the shape of a board. Different words that keep the numbers
 * apart make a sentence, as in "Board 1 of 2", and numbers that are joined may be a date. */
static bool is_board_to_its_end(nq_reading *r, const char *text, bool one_will_do)
{
    run found = scan_run(r, text, SIZE_MAX);
    if (!found.ends_line || (nq_atom_at(text).is_joined && found.fitting < found.cells))
        return false;
    if (found.cells == 1)
        return one_will_do && found.fitting == 1 && isalpha((unsigned char)*text);
    if (found.entries == found.cells)
        return found.fitting >= 2 || found.cells >= NQ_FEWEST_ROWS;
    if (found.fitting < 2 || (found.words_differ && !found.has_neighbours))
        return false;
    bool repeats_word = found.words > 1 && !found.words_differ; /* as "undefined undefined 1 3" */
    return repeats_word || (int64_t)found.cells == (r->size ? r->size : r->last_size);
}

/* The size of the board in bare digits that stands above or below this line; or 0. */
static size_t digits_nearby(nq_reading *r, const char *line)
{
    if (r->was_digits)
        return (size_t)r->last_size;
    const char *below = nq_skip_space(r, nq_next_line(r, line));
    return !r->wants_one && nq_is_digit_list(r, below) ? strspn(below, NQ_DIGITS) : 0;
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
    if (nq_is_one_of(first.text, "q queen") && nq_starts_pair(first.text.end))
        return true;
    bool has_digits = nq_is_digit(*text) || (*text != '#' && nq_is_digit(text[1]));
    if (before == LINE_START && has_digits && nq_length(first.text) == digits_nearby(r, text))
        return !first.is_key; /* 24x3 beside 2413 */
    if (before == LABEL && first.kind == NQ_NUMBER && nq_is_digit_list(r, text))
        return true;
    if (before != WORDS && is_board_to_its_end(r, text, one_will_do))
        return true;
    bool is_bullet = !isalnum((unsigned char)*text) && *text != '?' && first.kind == NQ_WORD;
    if (is_bullet || first.is_key || is_word(r, first))
        return false;
    run found = scan_run(r, text, 1);
    return found.fitting >= SHORTEST_RUN || found.entries + 1 >= NQ_GLANCE;
}

/* Whether three of the line's next cells are pairs such as 1:2, whatever the others are. */
static bool has_keyed_pairs(const char *text)
{
    size_t pairs = 0;
    for (int i = 0; i < NQ_GLANCE && !nq_ends_line(text += strspn(text, " ,")); i++) {
        size_t length = strcspn(text, " ,\n");
        const char *colon = text + strspn(text, NQ_DIGITS);
        pairs += *colon == ':' && length > 2 &&
                 colon + 1 + strspn(colon + 1, NQ_DIGITS) == text + length;
        text += length;
    }
    return pairs >= SHORTEST_RUN;
}

/* After a sign there may also stand a position, or a drawing's first row. */
static bool may_be_board_after_sign(nq_reading *r, const char *text)
{
    size_t length = strcspn(text, " \n");
    if (memchr(text, '/', length))
        return memchr(text, 'Q', length) != NULL;
    return strchr(text, 'Q') && nq_row_width(r, nq_rest_of_line(text)) >= NQ_FEWEST_ROWS;
}

/* "N = 8" and "8x8" state the size anywhere, and "size: 8" at the start of the line. */
static void note_size(nq_reading *r, const char *line, const char *text, nq_atom before)
{
    int64_t n = 0;
    int64_t again = 0;
    const char *end = text;
    if (!nq_scan_integer(&end, &n) || n <= 0)
        return;
    nq_span next = nq_name_at(end + strspn(end, " -"));
    if (nq_is_one_of(next, "queens") && *next.end != '.')
        r->queens = n;
    const char *other = end + strspn(end, "xX× ");
    bool is_square = other > nq_skip_blanks(end) && nq_scan_integer(&other, &again) && again == n;

    if (strncasecmp(line, "board ", strlen("board ")) == 0)
        line += strlen("board ");
    bool is_named = nq_is_one_of(before.text, before.text.start == line ? "n size" : "n");
    bool is_range = isalnum((unsigned char)end[strspn(end, ".,-")]);
    if (is_square || (is_named && before.is_key && !is_range))
        nq_state_size(r, text, n);
}

/* A number that labels the rest of the line counts as a key, also in "Solution 1 - 2 4 1 3". */
static nq_atom take_atom(const char **text, lead before)
{
    bool is_label = nq_starts_label(*text);
    nq_atom atom = nq_scan_atom(text);
    if (nq_length(atom.text) == 0) {
        atom.is_key = nq_is_in(*(*text)++, ":=");
    } else if (atom.kind == NQ_NUMBER && !atom.is_key) {
        atom.is_key = is_label || (before == WORDS && nq_starts_with(*text, " - "));
        if (atom.is_key)
            *text += strspn(*text, is_label ? ")]" : " -");
    }
    return atom;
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

/* Returns whether a board, or a damaged one, starts here. */
static bool read_board(nq_reading *r, const char **at, lead before, nq_span caption)
{
    const char *text = *at;
    if (before >= SIGN && may_be_board_after_sign(r, text) && nq_read_any_form(r, at))
        return true;
    nq_atom first = take_atom(&(const char *){text}, before);
    bool is_label = first.kind == NQ_NUMBER && first.is_key && !first.is_joined;
    bool is_pairs = *first.text.end == ':' && first.text.end[1] != ' ' && has_keyed_pairs(text);
    if (!is_pairs &&
        ((is_label && !nq_is_digit_list(r, text)) || !has_shape_of_board(r, text, before)))
        return false;
    judge_name(r, caption, true);
    if (before == LINE_START || !nq_read_any_form(r, at)) {
        const char *odd = scan_run(r, text, SIZE_MAX).odd;
        nq_expected(r, odd ? odd : text, "a column's number, as this has the shape of a board");
    }
    return true;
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
    nq_atom last = {.text = {line, line}};
    nq_span last_word = last.text;
    lead before = follows_board ? WORDS : LINE_START;
    for (*at = line; !nq_ends_line(*at); *at = nq_skip(r, *at, NQ_SEPARATORS)) {
        if (!nq_ok(r->error) || !nq_budget_check(r->text.reader->budget, r->error))
            return;
        if (!is_labels && read_board(r, at, before, last_word))
            return;
        nq_atom atom = take_atom(at, before);
        nq_span name = nq_name_at(atom.text.start + strspn(atom.text.start, "-*_"));
        last_word = nq_length(name) > 0 ? name : last_word;
        judge_name(r, name, is_heading);
        note_size(r, line, atom.text.start, last);
        last = atom;
        before = WORDS;
        if (atom.is_key && !atom.is_joined)
            before = atom.kind == NQ_NUMBER ? LABEL : SIGN;
    }
    *at = nq_next_line(r, *at);
    bool is_size = r->size != 0 && nq_has_only(line, NQ_DIGITS "xX× ");
    if ((is_heading || is_labels || is_size) && (r->delivered == 0 || !r->wants_one))
        r->is_past_title = true;
    else if (!follows_board || r->wants_one)
        nq_pass_over(r, line);
}
