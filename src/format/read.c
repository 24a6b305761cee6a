/* Loads the text and recognises its form. The first line that only one form could have decides;
 * whatever stands above it is a title. */
#include "format/reading.h"

#include <ctype.h>
#include <string.h>

typedef bool (*form_reader)(nq_reading *r, char *start);

static const struct form {
    nq_label label;
    form_reader read;
    nq_hint hint;
} forms[] = {
    {{"auto", "recognise it from the content"}, NULL, NQ_NO_HINT},
    {{"param", "CSPLib's Essence' parameters"}, nq_read_parameters, NQ_NO_HINT},
    {{"dzn", "MiniZinc data or output"}, nq_read_parameters, NQ_NO_HINT},
    {{"asp", "facts: board(5). block(2,1). queen(1,3)."}, nq_read_facts, NQ_NO_HINT},
    {{"json", "ours, PyCSP3's, or arrays"}, nq_read_json, NQ_NO_HINT},
    {{"grid", "a drawing in which X and * are queens, or empty beside Q"},
     NULL,
     NQ_MARKS_ARE_QUEENS},
    {{"blocked-grid", "a drawing in which X and * are blocked squares"},
     NULL,
     NQ_MARKS_ARE_BLOCKED},
    {{"list", "each row's column"}, NULL, NQ_NUMBERS_ARE_LISTS},
    {{"pairs", "each queen's row and column"}, NULL, NQ_NUMBERS_ARE_PAIRS},
    {{"algebraic", "chess squares"}, nq_read_lines, NQ_NO_HINT},
    {{"fen", "a chess position"}, nq_read_lines, NQ_NO_HINT},
    {{"csv", "a spreadsheet"}, nq_read_lines, NQ_NO_HINT},
};

const nq_label *nq_input_form_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(forms) ? &forms[index].label : NULL;
}

/* Makes every line end with '\n' and no-break spaces plain, and empties Markdown's fences. */
static char *normalise(char *text, const char *end)
{
    char *out = text;
    for (const char *in = text; in < end; in++) {
        if (*in == '`' && (out == text || out[-1] == '\n') && strncmp(in, "```", 3) == 0)
            in += strcspn(in, "\r\n");
        if (in == end || (*in == '\r' && in[1] == '\n'))
            continue;
        bool is_no_break_space = *in == '\xc2' && in[1] == '\xa0';
        *out++ = (char)(*in == '\r' || *in == '\f' ? '\n' : is_no_break_space ? ' ' : *in);
        in += is_no_break_space;
    }
    *out = '\0';
    return out;
}

static bool load(nq_reading *r, nq_reader *reader)
{
    NQ_VECTOR(char) text = {0};
    bool ok = NQ_RESERVE(&text, 1, r->error);
    for (; ok && nq_reader_refill(reader); reader->next = reader->end) {
        size_t size = (size_t)(reader->end - reader->next);
        if (memchr(reader->next, 0, size))
            nq_error_set(r->error, NQ_ERROR_INPUT, "%s: this is not text: it has a zero byte",
                         r->name);
        ok = nq_ok(r->error) && nq_budget_afford(r->budget, 2 * text.count, r->name, r->error) &&
             NQ_RESERVE(&text, size + 1, r->error);
        if (ok)
            memcpy(text.items + text.count, reader->next, size);
        text.count += size;
    }
    r->text = text.items;
    if (!ok || !nq_ok(r->error))
        return false;
    r->text[text.count] = '\0';
    r->end = normalise(r->text, r->text + text.count);
    return true;
}

static bool starts_json(const char *line)
{
    const char *second = line + 1 + strspn(line + (*line != '\0'), " \t\n");
    if (*line == '{')
        return *second == '"' || *second == '\'';
    size_t length = (size_t)(nq_line_end(line) - line);
    bool goes_on = *line == '[' && !memchr(line, ']', length);
    return goes_on || (*line == '[' && strchr("[\"'", *second) &&
                       (memchr(line, ',', length) || !memchr(line, ' ', length)));
}

static bool has_word(const char *line, const char *word, const char *followers)
{
    size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0 || isalnum((unsigned char)line[length]))
        return false;
    const char *rest = nq_skip_blanks(line + length);
    return !followers || (*rest && strchr(followers, *rest));
}

static bool starts_parameters(const char *line)
{
    static const char *const names[] = {"init", "blocks", "numdiags", "diags", "m",
                                        "row",  "col",    "q",        "queens"};
    for (size_t i = 0; i < NQ_LENGTH(names); i++)
        if (has_word(line, names[i], "="))
            return true;
    return has_word(line, "letting", NULL) || strncasecmp(line, "language essence", 16) == 0;
}

/* "N = 4" alone may be the title of a drawing. With more than a number, it is no title. */
static bool is_more_than_a_title(const char *line)
{
    size_t length = (size_t)(nq_line_end(line) - line);
    return memchr(line, '[', length) || memchr(line, ';', length);
}

static bool recognise_and_read(nq_reading *r)
{
    char *size_line = NULL;
    for (char *next = r->text; *next; next += nq_next_line(next) - next) {
        char *line = next + strspn(next, " \t");
        bool states_size = has_word(line, "n", "=:") || strncasecmp(line, "n be ", 5) == 0;
        size_line = states_size && !size_line ? line : size_line;
        if (*line && starts_json(line))
            return nq_read_json(r, line);
        if (nq_starts_fact(line))
            return nq_read_facts(r, line);
        if (starts_parameters(line) || (states_size && is_more_than_a_title(line)))
            return nq_read_parameters(r, size_line ? size_line : line);
    }
    return nq_read_lines(r, r->text) &&
           (r->delivered > 0 || !size_line || nq_read_parameters(r, size_line));
}

bool nq_read_any(nq_reader *reader, const nq_format_options *options, nq_purpose purpose,
                 nq_read_fn on_instance, void *user)
{
    const struct form *form = &forms[options->input_form];
    nq_reading r = {reader->name,   NULL,          NULL,        options, purpose, form->hint,
                    reader->budget, reader->error, on_instance, user,    0};
    bool ok = load(&r, reader) && (form->read ? form->read(&r, r.text) : recognise_and_read(&r));
    if (ok && r.delivered == 0)
        nq_error_set(r.error, NQ_ERROR_INPUT, "%s: holds no %s in any known form", r.name,
                     purpose == NQ_AS_INSTANCE ? "instance" : "board");
    free(r.text);
    return nq_ok(r.error);
}

typedef struct keeper {
    nq_instance *instance;
    nq_reader *reader;
} keeper;

static bool keep_only(void *user, nq_instance *instance)
{
    keeper *k = user;
    if (k->instance->n > 0)
        return NQ_FAIL(k->reader->error, NQ_ERROR_INPUT,
                       "%s: holds several boards, and an instance is one", k->reader->name);
    *k->instance = *instance;
    *instance = (nq_instance){0};
    return true;
}

bool nq_read_one(nq_reader *reader, const nq_format_options *options, nq_instance *instance)
{
    *instance = (nq_instance){0};
    return nq_read_any(reader, options, NQ_AS_INSTANCE, keep_only, &(keeper){instance, reader});
}
