/* Decides what each line is: part of a drawing, numbers, chess notation, a title or a
 * comment. A line that could be a mistyped board is never skipped. */
#include "format/read/lines.h"
#include "format/read/drawing.h"

/* Two letters that are not both glyphs. */
static bool has_word(nq_reading *r, const char *text)
{
    for (; !nq_ends_line(text); text++)
        if (nq_is_letter(text[0]) && nq_is_letter(text[1]) &&
            nq_scan_row(r, (nq_span){text, text + 2}, NULL).width == 0)
            return true;
    return false;
}

/* `#` is also a blocked square, so it starts a comment only before words. */
bool nq_starts_comment(nq_reading *r, const char *text)
{
    if (*text == *r->options->queen || *text == *r->options->empty)
        return false;
    return *text == '%' || *text == '$' || (*text == '/' && text[1] == '/') ||
           (*text == '#' && has_word(r, text));
}

static void blank_out_comments(void *lines, char *text)
{
    nq_lines *p = lines;
    while (p->in_comment ? *text : (text = strpbrk(text, "#%$/")) != NULL) {
        bool is_comment = p->in_comment || nq_starts_comment(p->r, text);
        size_t length = is_comment || *text != '/' ? (size_t)(nq_line_end(text) - text) : 1;
        if (is_comment)
            memset(text, ' ', length);
        text += length;
        p->in_comment = is_comment && !*text;
    }
}

/* The labels of columns: "a b c d", "1 2 3 4" or "row,c1,c2,c3". */
static bool is_axis(const char *text)
{
    size_t labels = 0;
    int64_t last = 0;
    for (size_t word = 0; !nq_ends_line(text = nq_skip_punctuation(text)); word++) {
        const char *start = text;
        int64_t value = 0;
        while (nq_is_letter(*text) ||
               (text > start && (*text == '_' || (*text == ' ' && nq_is_digit(text[1])))))
            value = tolower((unsigned char)*text++);
        if (!nq_scan_integer(&text, &value) && text != start + 1 && word > 0)
            return false;
        if (text == start)
            return false;
        if (word > 1 && value != last + 1)
            return false;
        labels = word > 0 && value == last + 1 ? labels + 1 : 1;
        last = value;
    }
    return labels > 1;
}

static bool labels_a_drawing(nq_lines *p)
{
    if (!is_axis(p->line))
        return false;
    const char *next = nq_next_line(p->r, p->line);
    while (*next && !nq_starts_drawing(p->r, next) &&
           (nq_is_rule(p->r, next) || nq_ends_line(nq_skip_punctuation(next))))
        next = nq_next_line(p->r, next);
    return p->follows_drawing || (!is_axis(next) && nq_starts_drawing(p->r, next));
}

/* A line of words, unless it starts like a board. One such as "Solution 1: 2 4 1 3" has both. */
static bool skip_caption(nq_lines *p, const char *text)
{
    const char *after_number = text + strspn(text, "0123456789");
    bool names_a_size =
        nq_is_digit(*text) &&
        (after_number[0] == '-' || after_number[0] == 'x' || has_word(p->r, after_number)) &&
        !nq_is_digit(*nq_skip_punctuation(after_number));
    bool starts_with_word =
        (nq_is_letter(*text) || strchr("=*(<", *text) || *text & 0x80) && has_word(p->r, text);
    if (!names_a_size && !starts_with_word && strncasecmp(text, "n", 1) != 0)
        return false;

    size_t length = (size_t)(nq_line_end(text) - text);
    const char *second_heading = nq_skip_punctuation(text + strcspn(text, " \t,;\n"));
    p->column_first =
        strncasecmp(text, "col", 3) == 0 && strncasecmp(second_heading, "row", 3) == 0;

    const char *colon = memrchr(text, ':', length);
    bool has_list = colon && colon[1] == ' ' && nq_starts_numbers(p, colon + 1, 4);
    p->line = has_list ? colon + 1 : nq_next_line(p->r, p->line);
    return true;
}

/* 0 and 1 draw a board unless the numbers around them say otherwise. */
static bool may_be_drawing(nq_lines *p)
{
    const char *text = nq_skip_punctuation(p->line);
    if (p->r->hint == NQ_NUMBERS_ARE_LISTS || p->r->hint == NQ_NUMBERS_ARE_PAIRS)
        return false;
    if (!nq_is_digit(text[0]) || nq_is_digit(text[1]) ||
        !nq_ends_line(nq_skip_punctuation(text + 1)))
        return true;
    return nq_glance_at_column(p, 1) <= 1;
}

static bool read_item(nq_lines *p)
{
    const char *line = p->line;
    const char *text = nq_skip_punctuation(line);
    if (nq_is_rule(p->r, line) || labels_a_drawing(p)) {
        p->follows_drawing = p->follows_drawing && !nq_ends_line(text) && nq_is_rule(p->r, line);
        p->line = nq_next_line(p->r, line);
        return true;
    }

    /* "1 1 1 1" with no rows under it is a list, and so is "1 0" over "2 3" a list of pairs. */
    bool could_be_numbers = nq_ends_line(line + strspn(line, "1 \t,;")) ||
                            (nq_is_digit(*text) && nq_glance_at_column(p, 2) > 1);
    if (may_be_drawing(p) && !nq_read_drawing(p->r, &p->line, !could_be_numbers))
        return false;
    p->follows_drawing = p->line != line;
    if (p->follows_drawing)
        return true;

    if (nq_is_fen(text))
        return nq_read_fen(p, text);
    if (!(is_axis(text) && has_word(p->r, text)) && nq_scan_chess_squares(p, text) &&
        (p->pairs.count > 1 || p->pairs.items[0].second <= 26))
        return nq_read_chess_squares(p);
    if (nq_ends_line(text) || (nq_is_letter(*text) && is_axis(text))) {
        p->line = nq_next_line(p->r, line);
        return true;
    }
    if (skip_caption(p, text))
        return true;
    if (nq_is_digit(*text))
        return nq_read_numbers(p);
    return NQ_FAIL_AT(p->r, text,
                      "expected a row such as '. Q . .' or a list such as '2 4 1 3', found "
                      "'%.*s'; for other marks, give --glyphs",
                      (int)NQ_MIN(nq_line_end(text) - text, 40), text);
}

bool nq_read_lines(nq_reading *r, const char *start)
{
    nq_lines p = {.r = r, .line = start};
    nq_text_set_filter(&r->text, blank_out_comments, &p);
    bool ok = true;
    while (ok && *p.line) {
        nq_text_start_item(&r->text, p.line);
        const char *content = nq_skip_blank_lines(r, p.line);
        if (content == p.line) {
            ok = nq_budget_check(r->budget, r->error) && read_item(&p) && nq_ok(r->error);
        } else {
            p.line = content;
            p.follows_drawing = false;
        }
        free(p.numbers.items);
        free(p.pairs.items);
        p.numbers = (nq_ints){0};
        p.pairs = (nq_pairs){0};
    }
    nq_text_set_filter(&r->text, NULL, NULL);
    return ok;
}
