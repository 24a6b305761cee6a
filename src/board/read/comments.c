/* Comments are made blank as the text is loaded, so that no reader meets one. */
#include "board/read/drawing.h"

static char *blank(char *text, size_t length)
{
    memset(text, ' ', length);
    return text + length;
}

static char *blank_open_comment(nq_reading *r, char *text)
{
    if (r->comment_end == '\n') {
        text = blank(text, strcspn(text, "\n"));
        r->comment_end = *text ? '\0' : '\n';
    }
    while (r->comment_depth > 0 && *text) {
        bool closes = text[0] == '*' && text[1] == r->comment_end;
        bool opens = r->comment_end == '%' && text[0] == '%' && text[1] == '*';
        r->comment_depth = r->comment_depth + opens - closes;
        text = *text == '\n' ? text + 1 : blank(text, opens || closes ? 2 : 1);
        if (r->comment_depth == 0)
            r->comment_end = '\0';
    }
    return text;
}

/* An apostrophe opens a string only where a value may start. */
static char *skip_string(const char *piece, char *quote)
{
    const char *before = quote - (quote > piece && quote[-1] == ' ');
    if (*quote == '\'' && (before == piece || !strchr("[({,:", before[-1])))
        return quote + 1;
    char *end = quote + 1;
    while (*end != *quote && !nq_ends_line(end))
        end += *end == '\\' && !nq_ends_line(end + 1) ? 2 : 1;
    return nq_ends_line(end) ? quote + 1 : end + 1;
}

/* With its full stop, which is none within a range or a string. */
static size_t length_of_directive(char *text)
{
    char *end = text;
    while (!nq_ends_line(end) && (*end != '.' || end[1] == '.'))
        end = *end == '"' ? skip_string(text, end) : end + 1 + (*end == '.');
    return (size_t)(end - text) + (*end == '.');
}

/* `#` is also a blocked square, so it starts a comment only before words. Of ASP's directives,
 * those that say nothing of the board end at their full stop, and the others stay. */
static char *take_hash(nq_reading *r, char *text)
{
    nq_span name = nq_name_at(text + 1);
    if (nq_is_one_of(name, "show program defined project") && nq_line_has(text, "."))
        return blank(text, length_of_directive(text));
    size_t length = strspn(text, "#");
    if (nq_is_in(text[length], NQ_DIGITS ":") || !nq_has_word(r, text + length) ||
        (nq_is_one_of(name, "const include") && nq_line_has(text, "=\"")))
        return text + length;
    r->comment_end = '\n';
    return text;
}

/* NumPy writes a table's heading as a comment, and this one changes what the table means. */
static bool is_heading(const char *text)
{
    nq_span first = nq_name_at(text + strspn(text, "#%$/" NQ_PUNCTUATION));
    nq_span second = nq_name_at(first.end + strspn(first.end, NQ_SEPARATORS));
    return nq_is_one_of(first, "col column") && nq_is_one_of(second, "row") &&
           nq_ends_line(second.end + strspn(second.end, NQ_PUNCTUATION));
}

/* A semicolon also starts a spreadsheet's row, and may stand before a statement. */
static bool is_lisp_comment(nq_reading *r, const char *piece, const char *text)
{
    const char *words = text + strspn(text, ";");
    return words > text && (text == piece || text[-1] == '\n') && *words == ' ' &&
           !nq_line_has(words, ";=[(") && nq_has_word(r, words);
}

/* A %* with no end is a line's comment, as in MiniZinc. An open block of C stays, to be refused. */
void nq_blank_comments(void *reading, char *piece)
{
    nq_reading *r = reading;
    char *text = blank_open_comment(r, piece);
    for (bool has_marks = strpbrk(text, "#%$/;");
         has_marks && (text = strpbrk(text, "#%$/;\"'"));) {
        if (*text == *r->options->queen || *text == *r->options->empty ||
            (*text == ';' && !is_lisp_comment(r, piece, text))) {
            text++;
            continue;
        }
        if (*text == '"' || *text == '\'') {
            text = skip_string(piece, text);
        } else if ((text == piece || text[-1] == '\n') && is_heading(text)) {
            text[1] = isalpha((unsigned char)text[1]) ? text[1] : ' ';
            *text++ = '#';
        } else if (*text == '#') {
            text = take_hash(r, text);
        } else if (*text != '$' && text[1] == '*' &&
                   nq_text_has(&r->text, text + 2, *text == '/' ? "*/" : "*%")) {
            r->comment_end = *text;
            r->comment_depth = 1;
            text = blank(text, 2);
        } else if (*text != '/' || text[1] == '/') {
            r->comment_end = '\n';
        } else {
            text++;
        }
        text = blank_open_comment(r, text);
    }
}
