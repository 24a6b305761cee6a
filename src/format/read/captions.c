/* Lines that no form recognises. One is skipped only as far as it cannot be a board, even a damaged
 * one, and what it says of the size or of the order of pairs binds the boards below. */
#include "format/read/drawing.h"
#include "format/read/forms.h"

#define BANNER " #*_~=<>?`-"

/* What the next cells of a line are. */
typedef struct glance {
    size_t entries; /* that a board could have */
    size_t small;   /* of those, the ones that a board of so many cells could have */
    size_t others;
    bool is_closed; /* all its brackets are */
    const char *end;
} glance;

/* Such as "ooXo", or "o o X o": a row with glyphs that we were not told. */
static bool has_two_glyphs(nq_span text)
{
    const char *glyphs[2] = {NULL, NULL};
    size_t squares = 0;
    for (const char *c = text.start; c < text.end; c += nq_character_length(c)) {
        if (nq_is_in(*c, NQ_SEPARATORS))
            continue;
        const char **glyph =
            &glyphs[glyphs[0] && strncmp(glyphs[0], c, nq_character_length(c)) != 0];
        if (*glyph && strncmp(*glyph, c, nq_character_length(c)) != 0)
            return false;
        *glyph = c;
        squares++;
    }
    return squares >= NQ_FEWEST_ROWS && glyphs[1] && !nq_is_digit(*glyphs[0]) &&
           !(nq_is_in(*glyphs[0], BANNER) && nq_is_digit(*glyphs[1]));
}

/* From a bracket it goes as far as brackets follow each other, and else up to a bracket or a sign.
 */
static glance glance_at(nq_reading *r, const char *text)
{
    glance g = {0};
    int64_t values[NQ_GLANCE];
    bool has_brackets = nq_is_in(*text, "[({");
    int depth = 0;
    for (size_t steps = 0; steps < NQ_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS));
         steps++) {
        if (nq_is_in(*text, "[({") ? !has_brackets : has_brackets && depth == 0)
            break;
        if (nq_is_in(*text, "[](){}:=")) {
            depth += nq_is_in(*text, "[({") - nq_is_in(*text, "])}");
            text++;
            continue;
        }
        nq_pair square = {0};
        nq_atom atom = nq_scan_atom(&text);
        if (!has_brackets &&
            (atom.is_key || nq_starts_label(atom.text.start) ||
             (atom.kind == NQ_WORD && g.others > 0 && g.entries >= NQ_FEWEST_ROWS)))
            break;
        bool is_square = nq_scan_chess_square(&(const char *){atom.text.start}, &square);
        bool is_drawn = atom.kind == NQ_WORD && has_brackets &&
                        (has_two_glyphs(atom.text) || nq_scan_row(r, atom.text, NULL).width > 0);
        if ((atom.kind != NQ_WORD || is_square || is_drawn) && !atom.is_key)
            values[g.entries++] = is_square ? NQ_MAX(square.first, square.second) : atom.value;
        else
            g.others += !atom.is_key;
    }
    for (size_t i = 0; i < g.entries; i++)
        g.small += values[i] <= (int64_t)(g.entries + g.others) + 1 || g.entries > NQ_GLANCE / 2;
    g.is_closed = depth == 0;
    g.end = text;
    return g;
}

/* Brackets that go on in the next line, or hold an object, or mostly entries. */
static bool may_hold_board(const char *bracket, glance g, size_t least)
{
    char first = *nq_skip_blanks(bracket + 1);
    return (*bracket != '(' && (nq_is_in(first, "[{\"'") || (!g.is_closed && g.others == 0))) ||
           (g.entries >= least && g.entries >= 3 * g.others) ||
           (*bracket == '{' &&
            nq_scan_key_sign(&(const char *){nq_name_at(nq_skip_blanks(bracket + 1)).end}));
}

/* "[1] 2 4 1 3" starts with a label, and "(1)" is one. */
bool nq_recognises_brackets(nq_reading *r, const char *line)
{
    const char *text = nq_skip(r, line, NQ_SEPARATORS);
    if (!nq_is_in(*text, "[({"))
        return false;
    glance g = glance_at(r, text);
    return may_hold_board(text, g, *text != '(' && nq_ends_line(g.end) ? 0 : 2);
}

/* After a sign, as in "Solution 2: ", less will do than in the middle of a sentence. */
static bool may_start_board(nq_reading *r, const char *text, bool follows_sign, bool follows_label)
{
    glance g = glance_at(r, text);
    size_t least = r->wants_one && r->delivered > 0 ? 2 : NQ_FEWEST_ROWS - 1;
    if (nq_is_in(*text, "[({"))
        return may_hold_board(text, g, follows_label && *text == '[' ? 1 : least);
    nq_span name = nq_name_at(text);
    if (nq_is_in(*text, follows_sign ? ":=>)]}" : ":=>)]}*.") ||
        nq_scan_key_sign(&(const char *){text}))
        return false;
    if (nq_is_one_of(name, "queen q board block n") &&
        (nq_recognises_facts(r, text) ||
         (text[strcspn(text, "[\n")] == '[' && nq_recognises_statements(r, text))))
        return true;
    if (!follows_sign)
        return g.small >= NQ_FEWEST_ROWS - 1 && g.others < 2 &&
               (name.end < name.start + 2 || nq_is_digit(name.end[-1]));

    nq_span rest = {text, strchrnul(text, '\n')};
    bool has_queen = text[strcspn(text, "Qq\xe2\n")] != '\n';
    return (g.small >= NQ_FEWEST_ROWS - 1 && g.others < 2) ||
           (g.entries >= NQ_FEWEST_ROWS && g.others == 0) ||
           (follows_label && strspn(text, NQ_DIGITS) + 1 >= NQ_FEWEST_ROWS && g.entries == 1 &&
            g.others == 0) ||
           (has_queen &&
            (nq_recognises_fen(r, text) || nq_scan_row(r, rest, NULL).width >= NQ_FEWEST_ROWS));
}

/* "N = 8", "size 8" and "8x8" state the size, but not "N = 4..8"; "8 queens" is at most that. */
static bool note_size(nq_reading *r, const char *text, nq_span before)
{
    int64_t n = 0;
    int64_t again = 0;
    const char *end = text;
    if (!nq_is_digit(*text) || !nq_scan_integer(&end, &n))
        return true;
    const char *next = nq_skip_blanks(end);
    const char *other =
        nq_skip_blanks(next + (strncmp(next, "×", 2) == 0 ? 2 : nq_is_in(*next, "xX")));
    bool is_square = other > next && nq_scan_integer(&other, &again) && again == n;
    bool goes_on = nq_is_digit(end[strspn(end, ".,-")]) || isalpha((unsigned char)*end) ||
                   nq_is_one_of(nq_name_at(next), "to and or");
    nq_span noun = nq_name_at(next + (*next == '-'));
    if (nq_is_one_of(noun, "queens") && *noun.end != '.')
        r->queens = n;
    return !(is_square || (nq_is_one_of(before, "n size") && !goes_on)) || n == 0 ||
           nq_state_size(r, text, n);
}

static void note_word(nq_reading *r, nq_span word, nq_span before)
{
    if (nq_is_one_of(before, "col column") && nq_is_one_of(word, "row"))
        r->column_first = true;
    if (nq_is_one_of(before, "row") && nq_is_one_of(word, "col column"))
        r->column_first = false;
    if (nq_is_one_of(word, "block blocks blocked forbidden excluded"))
        r->speaks_of_blocks = true;
    if (nq_is_one_of(word, "no none unsatisfiable")) /* So no board has to follow a size. */
        r->size_is_used = true;
}

/* With no word, a caption is a label, a size, a date, a row of labels or a banner. */
static bool is_caption(nq_reading *r, nq_span line)
{
    const char *text = line.start + strspn(line.start, "([" BANNER);
    const char *end = text + strspn(text, NQ_DIGITS);
    if (*line.start == '#' && (line.start[1] == ' ' || end > text))
        return true;
    if (has_two_glyphs(line) || strncmp(line.start, "/*", 2) == 0)
        return false;
    return nq_has_word(r, line.start) || nq_is_in(*text, "nN") || nq_count_labels(text) > 0 ||
           nq_starts_label(text) || (end > text && !r->size_is_used && r->size != 0) ||
           (end == text + 4 && *end == '-') || end + strspn(end, NQ_PUNCTUATION BANNER) == line.end;
}

bool nq_read_caption(nq_reading *r, const char **at)
{
    nq_span line = {nq_skip(r, *at, NQ_SEPARATORS), NULL};
    line.end = strchrnul(line.start, '\n');
    nq_span before = {"", ""};
    bool is_after_sign = false;
    const char *text = line.start;
    for (; text < line.end; text += strspn(text, NQ_SEPARATORS)) {
        bool follows_number = before.end > before.start && nq_is_digit(before.end[-1]);
        bool is_call = *text == '(' && text == before.end && text[strcspn(text, "[\n")] == '[';
        bool is_dash = *text == '-' && text[1] == ' ' && follows_number;
        bool is_before_dash = nq_is_digit(*text) && text > line.start && !is_after_sign &&
                              strncmp(text + strspn(text, NQ_DIGITS), " - ", 3) == 0;
        if (!is_call && !is_dash && !is_before_dash &&
            !(*line.start == '#' && line.start[1] == ' ') &&
            may_start_board(r, text, is_after_sign, is_after_sign && follows_number))
            break;
        size_t length =
            nq_is_digit(*text) ? strspn(text, NQ_DIGITS) : (size_t)(nq_name_at(text).end - text);
        is_after_sign =
            length == 0 && (nq_is_in(*text, ":=>") || (follows_number && nq_is_in(*text, "-.)]")));
        nq_span word = {text, text + length};
        note_word(r, word, before);
        if (!note_size(r, text, before))
            return false;
        before = length > 0 ? word : before;
        text += NQ_MAX(length, 1);
    }
    *at = text < line.end ? text : nq_next_line(r, text);
    return (text < line.end ? text > line.start : is_caption(r, line)) ||
           NQ_FAIL_AT(r, line.start,
                      "expected a row such as '. Q . .' or a list such as '2 4 1 3', found "
                      "'%.*s'; for other marks, give --glyphs, or --input-format regions",
                      (int)NQ_MIN(line.end - line.start, 40), line.start);
}
