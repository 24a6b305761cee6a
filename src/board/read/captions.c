/* Lines that start in no form. One is a caption up to the first thing in it that has the shape of a
 * board, damaged or not. What a caption says of the size binds the boards below. */
#include "board/read/grid.h"

enum {
    SHORTEST_RUN = NQ_FEWEST_ROWS - 1, /* what is left of the smallest board if it loses a row */
    CHESSBOARD = 8                     /* the size that is assumed where none is known */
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
    size_t cells, words, numbers;
    size_t entries;      /* numbers, squares, drawn rows and the marks of empty rows */
    size_t fitting;      /* entries that name a place on a board of about this size */
    bool has_neighbours; /* two of those stand side by side */
    bool words_differ;
    const char *odd; /* the first cell that is no entry, or else the end */
    bool ends_line;
} run;

static bool is_word(nq_reading *r, nq_atom atom)
{
    char start[SHORTEST_RUN * NQ_GLYPH_SIZE] = "";
    memcpy(start, atom.text.start, NQ_MIN(nq_length(atom.text), sizeof start - 1));
    return atom.kind == NQ_WORD && nq_has_word(r, start);
}

static run scan_run(nq_reading *r, const char *text, size_t most_words)
{
    run cells = {0};
    int64_t needed[NQ_GLANCE];
    nq_span first_word = {0};
    while (cells.cells < NQ_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS))) {
        const char *next = text;
        nq_atom atom = nq_scan_atom(&next);
        if (next == text || (!atom.is_joined && (atom.is_key || nq_starts_label(text))))
            break;
        if (is_word(r, atom) && cells.words++ == most_words)
            break;
        if (is_word(r, atom) && cells.words == 1)
            first_word = atom.text;
        else if (is_word(r, atom) && !nq_is_same(atom.text, first_word))
            cells.words_differ = true;
        cells.numbers += atom.kind == NQ_NUMBER;
        needed[cells.cells] = nq_size_needed(r, atom);
        if (needed[cells.cells++] >= 0 || atom.kind == NQ_NOTHING)
            cells.entries++;
        else if (!cells.odd)
            cells.odd = text;
        text = next;
    }
    cells.odd = cells.odd ? cells.odd : text;
    cells.ends_line = nq_ends_line(text);

    int64_t size =
        NQ_MAX(NQ_MAX(r->size, r->last_size), NQ_MAX((int64_t)cells.cells + 1, CHESSBOARD));
    bool last_fits = false;
    for (size_t i = 0; i < cells.cells; i++) {
        bool fits = needed[i] >= 0 && (needed[i] <= size || cells.cells == NQ_GLANCE);
        cells.fitting += fits;
        cells.has_neighbours = cells.has_neighbours || (fits && last_fits);
        last_fits = fits;
    }
    return cells;
}

/* Whether all the rest of the line has the shape of a board. Different words that keep the numbers
 * apart make a sentence, as in "Board 1 of 2". */
static bool is_board_to_its_end(nq_reading *r, const char *text, bool one_will_do)
{
    run cells = scan_run(r, text, SIZE_MAX);
    if (!cells.ends_line || cells.cells == 0)
        return false;
    if (cells.entries == cells.cells && cells.cells == 1)
        return one_will_do && cells.fitting == 1 && isalpha((unsigned char)*text);
    if (cells.entries == cells.cells && cells.cells >= NQ_FEWEST_ROWS &&
        !nq_atom_at(text).is_joined)
        return true;
    if (cells.fitting < 2 || (cells.words_differ && !cells.has_neighbours))
        return false;
    if (cells.entries == cells.cells || (cells.words > 1 && !cells.words_differ))
        return !nq_atom_at(text).is_joined || cells.fitting == cells.cells;
    return (int64_t)cells.cells == (r->size ? r->size : r->last_size);
}

/* Such as 24x3, under 2413. */
static bool is_damaged_digits(const nq_reading *r, nq_span text)
{
    size_t digits = 0;
    for (const char *c = text.start; c < text.end; c++)
        digits += nq_is_digit(*c);
    return r->was_digits && nq_length(text) == (size_t)r->last_size && digits >= 2;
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
    if (before == LINE_START && !first.is_key && is_damaged_digits(r, first.text))
        return true;
    if (before == LABEL && first.kind == NQ_NUMBER && !first.is_key && nq_is_digit_list(r, text))
        return true;
    if (before != WORDS && is_board_to_its_end(r, text, one_will_do))
        return true;
    bool is_bullet = !isalnum((unsigned char)*text) && *text != '?' && first.kind == NQ_WORD;
    if (is_bullet || first.is_key || is_word(r, first))
        return false;
    return scan_run(r, text, 1).fitting >= SHORTEST_RUN;
}

/* After a sign there may also stand a position, a drawing's first row, or pairs such as 1:2. */
static bool may_be_board_after_sign(nq_reading *r, const char *text)
{
    size_t length = strcspn(text, " \n");
    if (nq_is_digit(*text) && text[length] == ' ' && nq_has_only(text, NQ_DIGITS ": "))
        return text[strspn(text, NQ_DIGITS)] == ':';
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

/* What the file calls a given or a rule is not to be dropped from an instance. */
static void refuse_given(nq_reading *r, nq_span name, bool is_heading)
{
    if (!nq_ok(r->error) || !nq_names_given(name) || (r->on_board && !is_heading))
        return;
    nq_complain(r, name.start,
                "'%.*s' names a given or a rule, which this form cannot hold; give it as a flag or "
                "in JSON, as in {\"n\": 8, \"blocked\": [[1, 1]]}, or make the line a comment",
                nq_quoted(name), name.start);
    if (!r->wants_one && !is_heading)
        nq_turn_into_doubt(r);
}

/* Squares under another name than `queens` might be blocked ones. */
static void doubt_name(nq_reading *r, nq_span name)
{
    if (!nq_ok(r->error) || !r->wants_one || nq_length(name) == 0 ||
        nq_is_one_of(name, "n size row col column") || nq_has_part(name, "q queen queens solution"))
        return;
    nq_complain(r, name.start, "'%.*s' might not mean queens; if it does, write 'queens'",
                nq_quoted(name), name.start);
    nq_turn_into_doubt(r);
}

/* Returns whether a board, or a damaged one, starts here. */
static bool read_board(nq_reading *r, const char **at, lead before, nq_span caption)
{
    const char *text = *at;
    if ((before == SIGN || before == LABEL) && may_be_board_after_sign(r, text) &&
        nq_read_any_form(r, at))
        return true;
    nq_atom first = take_atom(&(const char *){text}, before);
    bool is_label =
        first.kind == NQ_NUMBER && first.is_key && !first.is_joined && !nq_is_digit_list(r, text);
    if (is_label || !has_shape_of_board(r, text, before))
        return false;
    doubt_name(r, caption);
    if (before == LINE_START || !nq_read_any_form(r, at)) {
        const char *odd = scan_run(r, text, SIZE_MAX).odd;
        nq_expected(r, nq_ends_line(odd) ? text : odd,
                    "a column's number, or - for an empty row, as this has the shape of a board");
    }
    return true;
}

void nq_read_caption(nq_reading *r, const char **at)
{
    bool follows_board = nq_text_locate(&r->text, *at).column > 1;
    const char *line = nq_skip(r, *at, NQ_SEPARATORS);
    bool is_heading = nq_is_heading(line, &r->column_first);
    bool is_labels = nq_count_labels(line) > 2 && scan_run(r, line, SIZE_MAX).numbers == 0 &&
                     !strpbrk(line, "([");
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
        refuse_given(r, name, is_heading);
        if (is_heading)
            doubt_name(r, name);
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
