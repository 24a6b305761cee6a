/* Comments, colour codes and Markdown's fences are taken out as each line is loaded, so that no
 * reader meets one. A comment is made blank, which keeps the columns for messages. */
#include "board/read/grid.h"

/* Also makes no-break spaces and form feeds plain blanks. */
static void remove_colour_codes(char *line)
{
    char *out = line;
    for (const char *in = line; *in; in++) {
        if (nq_starts_with(in, "\033[") || nq_starts_with(in, "\033(")) {
            const char *last = in + 2 + strspn(in + 2, NQ_DIGITS ";:?");
            in = isalpha((unsigned char)*last) ? last : last - 1;
        } else if (nq_starts_with(in, "\xc2\xa0") || *in == '\f') {
            in += *in != '\f';
            *out++ = ' ';
        } else {
            *out++ = *in;
        }
    }
    *out = '\0';
}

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
    while (r->comment_depth > 0 && !nq_ends_line(text)) {
        bool closes = text[0] == '*' && text[1] == r->comment_end;
        bool opens = r->comment_end == '%' && nq_starts_with(text, "%*");
        r->comment_depth = r->comment_depth + opens - closes;
        text = blank(text, opens || closes ? 2 : 1);
    }
    return text;
}

/* An apostrophe opens a string only where a value may start. */
static char *skip_string(const char *line, char *quote)
{
    const char *before = quote - (quote > line && quote[-1] == ' ');
    if (*quote == '\'' && (before == line || !nq_is_in(before[-1], "[({,:")))
        return quote + 1;
    char *end = quote + 1;
    while (*end != *quote && !nq_ends_line(end))
        end += *end == '\\' && !nq_ends_line(end + 1) ? 2 : 1;
    return nq_ends_line(end) ? quote + 1 : end + 1;
}

/* Of one of ASP's directives that say nothing of the board, with its full stop; or 0. */
static size_t length_of_directive(char *text)
{
    if (!nq_is_one_of(nq_name_at(text + 1), "show program defined project"))
        return 0;
    char *end = text;
    while (!nq_ends_line(end) && (*end != '.' || end[1] == '.'))
        end = *end == '"' ? skip_string(text, end) : end + 1 + (*end == '.');
    return *end == '.' ? (size_t)(end + 1 - text) : 0;
}

/* `#` is also a blocked square, a queen among regions, and the sign of a number. */
static bool hash_starts_comment(nq_reading *r, const char *line, const char *hash)
{
    const char *rest = hash + strspn(hash, "#");
    if (nq_is_in(*rest, NQ_DIGITS ":"))
        return false;
    if (nq_is_one_of(nq_name_at(hash + 1), "const include") && strpbrk(hash, "=\""))
        return false;
    const char *after = rest + strspn(rest, NQ_CAPITALS "#");
    if (after > rest && (nq_is_in(*after, "!?/") || nq_has_only(after, NQ_SEPARATORS)))
        return false; /* a spreadsheet's #VALUE! or #N/A, or regions */
    if (hash > line || *rest != ' ')
        return nq_has_word(r, nq_rest_of_line(rest));

    /* At the start of a line it is one unless it starts a row, which may end in a label. */
    nq_span row = {hash, rest + strcspn(rest, "#%$/\n")};
    while (row.end[-1] == ' ')
        row.end--;
    while (nq_is_digit(row.end[-1]))
        row.end--;
    const char *cell = nq_skip_blanks(rest);
    if (!strchr(" \n|", cell[nq_character_length(cell)]))
        return true;
    return nq_row_width(r, row) == 0 && !nq_has_only(rest, NQ_CAPITALS " #");
}

static bool starts_line_comment(nq_reading *r, const char *line, const char *text)
{
    if (*text == '#')
        return hash_starts_comment(r, line, text);
    if (*text != ';')
        return *text != '/' || text[1] == '/';

    /* Lisp's semicolon also starts a spreadsheet's row, and may stand before a statement. */
    const char *words = text == line ? text + strspn(text, ";") : "";
    return *words == ' ' && !strpbrk(words, ";=[(") && nq_has_word(r, nq_rest_of_line(words));
}

/* In MiniZinc, a banner such as %***** is a comment of one line. */
static bool starts_block_comment(const char *text)
{
    if (nq_starts_with(text, "%**"))
        return strstr(text + 2, "*%") != NULL;
    return nq_starts_with(text, "%*") || nq_starts_with(text, "/*");
}

/* Returns where to go on. */
static char *take_mark(nq_reading *r, const char *line, char *text)
{
    if (*text == *r->options->queen || *text == *r->options->empty)
        return text + 1;
    if (*text == '"' || *text == '\'')
        return skip_string(line, text);
    if (*text == '#' && length_of_directive(text) > 0)
        return blank(text, length_of_directive(text));
    if (starts_block_comment(text)) {
        r->comment_end = *text;
        r->comment_depth = 1;
        return blank(text, 2);
    }
    if (!starts_line_comment(r, line, text))
        return text + NQ_MAX(strspn(text, "#"), 1);
    r->comment_end = '\n';
    return text;
}

bool nq_clean_line(void *reading, char *line)
{
    nq_reading *r = reading;
    bool is_in_comment = r->comment_depth > 0 || r->comment_end == '\n';
    if (!is_in_comment && !strpbrk(line, "#%$*;`\033\f\xc2") && !strstr(line, "//"))
        return true;
    remove_colour_codes(line);
    if (nq_starts_with(line, "```") && !strchr(line + strspn(line, "`"), '`'))
        return false;
    if (!is_in_comment && nq_has_only(line, " "))
        return *line != '\0';

    /* NumPy writes a table's heading as a comment, and the heading changes what the table means. */
    if (nq_is_heading(line + strspn(line, "#%$/"), &(bool){false}))
        blank(line, strspn(line, "#%$/"));
    for (char *text = line; (text = strpbrk(blank_open_comment(r, text), "#%$/;\"'"));)
        text = take_mark(r, line, text);
    return !nq_has_only(line, " \t");
}
