/* Lines that no form recognises. One is skipped only as far as it cannot be a board, even a damaged
 * one, and what it says of the size or of the order of pairs binds the boards below. */
#include "base/text.h"
#include "board/read/drawing.h"
#include "board/read/forms.h"

#define BANNER " #*_~=<>?`-"

enum {
    LONGEST_ANNOUNCEMENT = 80, /* in bytes, so that a long line is not read again at each key */
    DAMAGED_ROWS = NQ_FEWEST_ROWS - 1 /* what is left of the smallest board if it loses a row */
};

/* What the next atoms of a line are. */
typedef struct glance {
    size_t entries; /* that a board could have */
    size_t small;   /* of those, the ones that a board of so many rows could have */
    size_t words;
    int depth; /* of the brackets that are left open */
    const char *end;
} glance;

/* Such as "ooXo", or "o o X o": a row with glyphs that we were not told. */
static bool has_two_glyphs(nq_span text)
{
    nq_span glyphs[2] = {{NULL, NULL}, {NULL, NULL}};
    size_t squares = 0;
    for (nq_span c = {NULL, text.start};
         (c.start = c.end + strspn(c.end, NQ_SEPARATORS)) < text.end; squares++) {
        c.end = c.start + nq_character_length(c.start);
        nq_span *glyph = &glyphs[squares > 0 && !nq_is_same(glyphs[0], c)];
        if ((glyph->start && !nq_is_same(*glyph, c)) || nq_is_digit(*c.start))
            return false;
        *glyph = c;
    }
    return squares >= NQ_FEWEST_ROWS && glyphs[1].start;
}

/* From a bracket it looks as far as brackets follow each other. Else it looks up to a bracket, a
 * label, or the words after what is long enough for a board. */
static glance glance_at(nq_reading *r, const char *text)
{
    glance g = {0};
    int64_t values[NQ_GLANCE];
    bool has_brackets = nq_opens(*text);
    for (int i = 0; i < NQ_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS)); i++) {
        if (nq_opens(*text) ? !has_brackets : has_brackets && g.depth == 0)
            break;
        g.depth += nq_opens(*text) - nq_is_in(*text, "])}");
        nq_atom atom = nq_scan_atom(&text);
        text += text == atom.text.start;
        bool ends_run =
            atom.is_key || (atom.kind == NQ_WORD && g.words > 0 && g.entries >= NQ_FEWEST_ROWS);
        if (!has_brackets && (ends_run || nq_starts_label(atom.text.start)))
            break;
        if (atom.is_key || atom.text.end == atom.text.start)
            continue;
        nq_pair square = {0};
        if (nq_scan_chess_square(&(const char *){atom.text.start}, &square))
            values[g.entries++] = NQ_MAX(square.first, square.second);
        else if (atom.kind != NQ_WORD ||
                 (has_brackets &&
                  (has_two_glyphs(atom.text) || nq_scan_row(r, atom.text, NULL).width > 0)))
            values[g.entries++] = atom.value;
        else
            g.words += !(has_brackets && nq_opens(*text)); /* but for the name in [Point(1, 2)] */
    }
    for (size_t i = 0; i < g.entries; i++)
        g.small += values[i] <= (int64_t)(g.entries + g.words) + 1 || g.entries > NQ_GLANCE / 2;
    g.end = text;
    return g;
}

/* Brackets that hold mostly entries, or lists, strings or keys, or that go on in the next line. */
static bool may_hold_board(const char *bracket, glance g, size_t least)
{
    const char *first = nq_skip_blanks(bracket + 1);
    bool is_data = nq_is_in(*first, "[{\"'") || (g.depth > 0 && g.words == 0) ||
                   (*bracket == '{' && nq_scan_atom(&first).is_key);
    return (g.entries >= least && g.entries >= 3 * g.words) || (is_data && *bracket != '(');
}

/* "[1] 2 4 1 3" starts with a label, and "(1)" is one. */
bool nq_recognises_brackets(nq_reading *r, const char *line)
{
    const char *text = nq_skip(r, line, NQ_SEPARATORS);
    glance g = nq_opens(*text) ? glance_at(r, text) : (glance){0};
    return g.end && may_hold_board(text, g, *text != '(' && nq_ends_line(g.end) ? 0 : 2);
}

/* After a sign, as in "Solution 2: ", less will do than in the middle of a sentence. Under an
 * instance, even one pair may be a given. */
static bool may_start_board(nq_reading *r, const char *text, nq_atom before)
{
    glance g = glance_at(r, text);
    bool is_numbered = before.is_key && nq_is_digit(before.text.end[-1]);
    if (nq_opens(*text)) {
        size_t least = r->wants_one && r->delivered > 0 ? 2 : DAMAGED_ROWS;
        least = is_numbered && *text == '[' && *g.end != ':' ? 1 : least;
        bool is_call_around_board =
            text == before.text.end && *text == '(' && nq_line_has(text, "[");
        return may_hold_board(text, g, least) && !is_call_around_board;
    }
    nq_atom first = nq_scan_atom(&(const char *){text});
    if (nq_is_one_of(first.text, "queen q board block n") &&
        (nq_recognises_facts(r, text) ||
         (nq_line_has(text, "[") && nq_recognises_statements(r, text))))
        return true;
    if (first.text.end == text || nq_is_one_of(first.text, "* > -> --> •"))
        return false;
    bool is_list = g.small >= DAMAGED_ROWS && g.words < 2;
    bool ends_remark = /* as in "(found in 3 ms): 2 4 1 3" */
        !nq_is_digit(first.text.end[strspn(first.text.end, NQ_SEPARATORS)]) &&
        nq_find_bytes(text, (size_t)(g.end - text), "):", 2);
    if (!before.is_key)
        return is_list && !ends_remark &&
               (first.kind != NQ_WORD || first.text.end == text + 1 ||
                nq_is_digit(first.text.end[-1]));

    bool is_short_list = is_numbered && g.entries == 1 && strspn(text, NQ_DIGITS) >= DAMAGED_ROWS;
    bool is_drawn = nq_line_has(text, "Qq\xe2") &&
                    (nq_recognises_fen(r, text) ||
                     nq_scan_row(r, nq_rest_of_line(text), NULL).width >= NQ_FEWEST_ROWS);
    return is_list || is_drawn || (g.words == 0 && (g.entries >= NQ_FEWEST_ROWS || is_short_list));
}

/* Such as "4321 ok", under a list such as 2413. */
static bool is_short_list_with_remark(const nq_reading *r, const char *line)
{
    int length = 0;
    while (nq_is_digit(line[length]) && line[length] - '0' <= r->last_size)
        length++;
    return r->was_short_list && length == r->last_size && length >= NQ_FEWEST_ROWS &&
           line[length] == ' ' && !nq_is_in(line[length + 1], ":=");
}

/* After "Solution 2: ", any two numbers with signs between them, and any chess squares, are meant
 * for a board. */
static bool is_announced_board(nq_reading *r, const char *line, const char *text)
{
    if (text - line > LONGEST_ANNOUNCEMENT ||
        !nq_is_one_of(nq_name_at(line), "solution sol board answer placement"))
        return false;
    const char *end = text + strspn(text, NQ_DIGITS NQ_SEPARATORS ":-?<>()");
    const char *number = text + strcspn(text, NQ_DIGITS "\n");
    const char *after = number + strspn(number, NQ_DIGITS);
    return is_short_list_with_remark(r, text) ||
           (nq_ends_line(end) && nq_line_has(after, NQ_DIGITS)) ||
           (nq_scan_chess_square(&(const char *){text}, &(nq_pair){0}) &&
            glance_at(r, text).words == 0);
}

/* "N = 8", "size 8" and "8x8" state the size, but not "N = 4..8"; "8 queens" is at most that. */
static bool note_size(nq_reading *r, const char *text, nq_span before)
{
    int64_t n = 0;
    int64_t again = 0;
    const char *end = text;
    if (!nq_scan_integer(&end, &n) || n <= 0)
        return true;
    const char *next = end + strspn(end, " -");
    const char *other = next + strspn(next, "xX× ");
    if (nq_is_one_of(nq_name_at(next), "queens") && *nq_name_at(next).end != '.')
        r->queens = n;
    bool is_square = other > next && nq_scan_integer(&other, &again) && again == n;
    bool goes_on = isalnum((unsigned char)end[strspn(end, ".,-")]) ||
                   nq_is_one_of(nq_name_at(next), "to and or");
    return !(is_square || (nq_is_one_of(before, "n size") && !goes_on)) ||
           nq_state_size(r, text, n);
}

/* Such as that of "Population size: 100". */
static bool is_another_size(nq_span word, nq_atom before)
{
    bool is_qualified = before.kind == NQ_WORD && !before.is_key && before.text.end[0] == ' ' &&
                        before.text.end + 1 == word.start &&
                        isalpha((unsigned char)*before.text.start);
    return is_qualified && nq_is_one_of(word, "size") &&
           !nq_is_one_of(before.text, "board chessboard grid problem instance puzzle input queens "
                                      "solution solutions solving for of with at on the a");
}

static bool note(nq_reading *r, nq_span word, nq_span before)
{
    if (nq_is_one_of(before, "col column #col #column") && nq_is_one_of(word, "row"))
        r->column_first = true;
    if (nq_is_one_of(before, "row") && nq_is_one_of(word, "col column"))
        r->column_first = false;
    if (nq_is_one_of(word, "block blocks blocked forbidden excluded"))
        r->speaks_of_blocks = true;
    if (nq_is_one_of(word, "no none unsatisfiable")) /* So no board has to follow a size. */
        r->size_is_used = true;
    return note_size(r, word.start, before);
}

/* A number that labels the rest of the line counts as a key, also in "Solution 1 - 2 4 1 3". */
static nq_atom take_atom(const char **text, nq_atom before)
{
    bool is_label = nq_starts_label(*text);
    nq_atom atom = nq_scan_atom(text);
    bool follows_word =
        before.kind == NQ_WORD && !before.is_key && before.text.end > before.text.start;
    if (atom.kind == NQ_NUMBER && !atom.is_key &&
        (is_label || (follows_word && strncmp(*text, " - ", 3) == 0))) {
        *text += strspn(*text, is_label ? ")]" : " -");
        atom.text.end -= atom.text.end[-1] == '.';
        atom.is_key = true;
    }
    if (atom.text.end > atom.text.start)
        return atom;
    before.is_key = before.text.end > before.text.start && nq_is_in(**text, ":=");
    ++*text;
    return before;
}

/* With no word, a caption is a label, a size, a date, a row of labels or a banner. */
static bool is_caption(nq_reading *r, const char *line)
{
    const char *text = line + strspn(line, "([" BANNER);
    const char *end = text + strspn(text, NQ_DIGITS);
    bool states_size = nq_is_in(*text, "nN") || (end > text && r->size != 0 && !r->size_is_used);
    bool is_date = end == text + 4 && *end == '-';
    return !has_two_glyphs(nq_rest_of_line(line)) && strncmp(line, "/*", 2) != 0 &&
           (nq_has_word(r, line) || states_size || is_date || nq_starts_label(text) ||
            nq_count_labels(text) > 0 || nq_ends_line(end + strspn(end, NQ_PUNCTUATION BANNER)));
}

bool nq_read_caption(nq_reading *r, const char **at)
{
    const char *line = nq_skip(r, *at, NQ_SEPARATORS);
    bool is_comment = line[0] == '#' && line[1] == ' ';
    if (!is_comment && is_short_list_with_remark(r, line))
        return nq_expected(r, line + r->last_size + 1, "nothing after a list such as 2413");
    nq_atom before = {.text = {line, line}};
    for (*at = line; !nq_ends_line(*at); *at += strspn(*at, NQ_SEPARATORS)) {
        const char *next = *at;
        nq_atom atom = take_atom(&next, before);
        bool is_label = atom.text.start == *at && atom.kind == NQ_NUMBER && atom.is_key;
        if (!is_comment && ((before.is_key && is_announced_board(r, line, *at)) ||
                            (!is_label && may_start_board(r, *at, before))))
            break;
        *at = next;
        if (!nq_budget_check(r->text.reader->budget, r->error) ||
            (atom.text.end != before.text.end && !note(r, atom.text, before.text)))
            return false;
        before = is_another_size(atom.text, before) ? (nq_atom){.text = {next, next}} : atom;
    }
    bool has_board = !nq_ends_line(*at);
    r->is_after_caption = has_board && strncmp(*at, "- -", 3) == 0;
    *at = has_board ? *at : nq_next_line(r, *at);
    return (has_board ? *at != line : is_comment || is_caption(r, line)) ||
           NQ_FAIL_AT(r, line,
                      "expected a row such as '. Q . .' or a list such as '2 4 1 3', found "
                      "'%.*s'; for other marks, give --glyphs, or --input-format regions",
                      (int)NQ_MIN(strcspn(line, "\n"), 40), line);
}
