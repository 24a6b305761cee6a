/* Recognises the form of a text. The first line that only one form could have decides;
 * whatever stands above it is a title. */
#include "format/read/json.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_TITLE = 1 << 16 /* in bytes, without comments and empty lines */
};

typedef bool (*form_reader)(nq_reading *r, const char *start);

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

static bool starts_json(nq_reading *r, const char *line)
{
    if (*line != '{' && *line != '[')
        return false;
    char second = nq_json_peek(&(nq_json){.r = r, .at = line + 1});
    if (*line == '{')
        return second == '"' || second == '\'';
    size_t length = (size_t)(nq_line_end(line) - line);
    bool has_commas = memchr(line, ',', length) || !memchr(line, ' ', length);
    bool goes_on = !memchr(line, ']', length) && (has_commas || length < LONGEST_TITLE);
    return goes_on || (strchr("[\"'", second) && has_commas);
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

static bool belongs_to_a_solver(const char *line)
{
    static const char *const starts[] = {"c nqueens ", "p cnf ", "s SATISFIABLE",
                                         "s UNSATISFIABLE"};
    for (size_t i = 0; i < NQ_LENGTH(starts); i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* "N = 4" alone may be the title of a drawing. With more than a number, it is no title. */
static bool is_more_than_a_title(const char *line)
{
    size_t length = (size_t)(nq_line_end(line) - line);
    return memchr(line, '[', length) || memchr(line, ';', length);
}

static bool says_something(nq_reading *r, const char *line)
{
    return *line != '\n' && !nq_starts_comment(r, line);
}

static const char *skip_to_content(nq_reading *r, const char *line)
{
    while (*line && !says_something(r, nq_skip_blanks(line))) {
        line = nq_skip_blank_lines(r, nq_next_line(r, line));
        nq_text_start_item(&r->text, line);
    }
    return line;
}

static bool recognise_and_read(nq_reading *r, const char *start)
{
    start = skip_to_content(r, start);
    const char *size_line = NULL;
    size_t title = 0;
    for (const char *next = start; *next; next = nq_skip_blank_lines(r, nq_next_line(r, next))) {
        const char *line = nq_skip_blanks(next);
        bool states_size = has_word(line, "n", "=:") || strncasecmp(line, "n be ", 5) == 0;
        size_line = states_size && !size_line ? line : size_line;
        if (belongs_to_a_solver(line))
            return NQ_FAIL_AT(r, line,
                              "this is a formula or a solver's output, not a board or an "
                              "instance; use 'nqueens audit FORMULA' to judge a formula, and "
                              "'nqueens decode FORMULA OUTPUT' for a solver's boards");
        if (starts_json(r, line))
            return nq_read_json(r, line);
        if (nq_starts_fact(line))
            return nq_read_facts(r, line);
        if (starts_parameters(line) || (states_size && is_more_than_a_title(line)))
            return nq_read_parameters(r, size_line ? size_line : line);
        title += says_something(r, line) ? (size_t)(nq_line_end(line) - line) + 1 : 0;
        if (title > LONGEST_TITLE)
            return nq_read_lines(r, start);
    }
    r->text.keeps_all = size_line != NULL;
    return nq_read_lines(r, start) &&
           (r->delivered > 0 || !size_line || nq_read_parameters(r, size_line));
}

static bool read_each(nq_reader *reader, nq_reading r)
{
    const struct form *form = &forms[r.options->input_form];
    r.name = reader->name;
    r.hint = form->hint;
    r.budget = reader->budget;
    r.error = reader->error;
    const char *start = nq_text_init(&r.text, reader);
    if ((form->read ? form->read : recognise_and_read)(&r, start) && r.delivered == 0)
        nq_error_set(r.error, NQ_ERROR_INPUT, "%s: holds no %s in any known form", r.name,
                     r.on_board ? "board" : "instance");
    nq_text_release(&r.text);
    return nq_ok(r.error);
}

bool nq_read_each_instance(nq_reader *reader, const nq_format_options *options,
                           nq_read_fn on_instance, void *user)
{
    return read_each(reader,
                     (nq_reading){.options = options, .on_instance = on_instance, .user = user});
}

bool nq_read_each_board(nq_reader *reader, const nq_format_options *options, nq_board_fn on_board,
                        void *user)
{
    return read_each(reader, (nq_reading){.options = options, .on_board = on_board, .user = user});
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
    return nq_read_each_instance(reader, options, keep_only, &(keeper){instance, reader});
}
