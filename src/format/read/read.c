/* Reads a text a line at a time, each by the first form that recognises it. */
#include "format/read/forms.h"

static bool belongs_to_a_solver(nq_reading *r, const char *line)
{
    static const char *const starts[] = {"c nqueens ", "p cnf ", "s SATISFIABLE",
                                         "s UNSATISFIABLE"};
    for (int comments = 0; r->delivered == 0 && comments < 1000; comments++) {
        for (size_t i = 0; i < NQ_LENGTH(starts); i++)
            if (strncmp(line, starts[i], strlen(starts[i])) == 0)
                return true;
        if (*line != 'c' || !strchr(" \n", line[1]))
            break;
        line = nq_skip_space(r, nq_next_line(r, line));
    }
    return false;
}

static bool refuse_solver(nq_reading *r, const char **at)
{
    return NQ_FAIL_AT(r, *at,
                      "this is a formula or a solver's output, not a board or an "
                      "instance; use 'nqueens audit FORMULA' to judge a formula, and "
                      "'nqueens decode FORMULA OUTPUT' for a solver's boards");
}

static bool skip_line(nq_reading *r, const char **at)
{
    *at = nq_next_line(r, *at);
    return true;
}

/* The stricter a form's syntax, the earlier it stands. What none recognises is a caption. */
static const struct form {
    nq_recognises_fn *recognises;
    nq_read_form_fn *read;
} forms[] = {
    {belongs_to_a_solver, refuse_solver},
    {nq_recognises_rule, skip_line},
    {nq_recognises_facts, nq_read_facts},
    {nq_recognises_statements, nq_read_statements},
    {nq_recognises_regions, nq_read_regions},
    {nq_recognises_drawing, nq_read_drawing},
    {nq_recognises_fen, nq_read_fen},
    {nq_recognises_chess, nq_read_chess},
    {nq_recognises_numbers, nq_read_numbers},
    {nq_recognises_brackets, nq_read_brackets},
    {NULL, nq_read_caption},
};

/* What --input-format names: the one form that boards may have, or a hint for lines in doubt. */
static const struct choice {
    nq_label label;
    nq_read_form_fn *only;
    nq_hint hint;
} choices[] = {
    {{"auto", "recognise it from the content"}, NULL, NQ_NO_HINT},
    {{"param", "CSPLib's Essence' parameters"}, nq_read_statements, NQ_NO_HINT},
    {{"dzn", "MiniZinc data or output"}, nq_read_statements, NQ_NO_HINT},
    {{"asp", "facts: board(5). block(2,1). queen(1,3)."}, nq_read_facts, NQ_NO_HINT},
    {{"json", "ours, PyCSP3's, or arrays"}, nq_read_brackets, NQ_NO_HINT},
    {{"grid", "a drawing in which X and * are queens, or empty beside Q"},
     NULL,
     NQ_MARKS_ARE_QUEENS},
    {{"blocked-grid", "a drawing in which X and * are blocked squares"},
     NULL,
     NQ_MARKS_ARE_BLOCKED},
    {{"list", "each row's column"}, NULL, NQ_NUMBERS_ARE_LISTS},
    {{"pairs", "each queen's row and column"}, NULL, NQ_NUMBERS_ARE_PAIRS},
    {{"algebraic", "chess squares"}, NULL, NQ_NO_HINT},
    {{"fen", "a chess position"}, NULL, NQ_NO_HINT},
    {{"csv", "a spreadsheet"}, NULL, NQ_NO_HINT},
    {{"regions", "the region puzzle: a letter or a digit for each square"},
     NULL,
     NQ_MARKS_ARE_REGIONS},
};

const nq_label *nq_input_form_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(choices) ? &choices[index].label : NULL;
}

static bool read_line(nq_reading *r, const struct choice *choice, const char **at)
{
    const char *last_end = memrchr(*at, '\n', strspn(*at, " \n"));
    if (last_end) {
        *at = last_end + 1;
        return true;
    }
    const struct form *form = forms;
    r->is_recognising = true;
    while (form->recognises && !form->recognises(r, *at))
        form++;
    r->is_recognising = false;
    bool holds_board = form->recognises && form->read != skip_line && form->read != refuse_solver;
    return nq_ok(r->error) && (choice->only && holds_board ? choice->only : form->read)(r, at);
}

/* What only the end of the text shows. */
static void check_end(nq_reading *r, bool was_empty)
{
    const char *name = r->text.reader->name;
    if (r->delivered == 0 && r->hint == NQ_MARKS_ARE_REGIONS)
        nq_refuse_as_regions(r);
    if (r->delivered == 0)
        nq_error_set(
            r->error, NQ_ERROR_INPUT, "%s: holds no %s in any known form%s%s", name,
            r->on_board ? "board" : "instance",
            r->size || r->first_number ? ", but a size and other text" : "",
            r->on_board || was_empty ? "" : "; a region puzzle may need --input-format regions");
    if (r->size != 0 && !r->size_is_used && r->size != r->last_size)
        nq_error_set(r->error, NQ_ERROR_INPUT,
                     "%s: the size is stated as %" PRId64 ", but no such board follows", name,
                     r->size);
    if (r->first_number != 0 && r->first_number != (int64_t)r->delivered)
        nq_error_set(r->error, NQ_ERROR_INPUT,
                     "%s: the number %" PRId64 " at the top is neither the size "
                     "of a board below it nor how many there are",
                     name, r->first_number);
}

/* With boards to check, --input-format regions is meant for their instance. */
static bool read_each(nq_reader *reader, nq_reading r)
{
    const struct choice *choice = &choices[r.options->input_form];
    r.text = (nq_text){.reader = reader, .filter = nq_blank_comments, .user = &r};
    r.hint = r.on_board && choice->hint == NQ_MARKS_ARE_REGIONS ? NQ_NO_HINT : choice->hint;
    r.error = reader->error;
    const char *at = nq_text_start(&r.text);
    bool was_empty = !*at;
    bool ok = true;
    while (ok && *(at = nq_text_resume(&r.text, at))) {
        nq_text_start_item(&r.text, at);
        ok = nq_budget_check(reader->budget, r.error) && read_line(&r, choice, &at) &&
             nq_ok(r.error);
    }
    if (ok)
        check_end(&r, was_empty);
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
                        void *user, nq_instance **origin)
{
    return read_each(
        reader,
        (nq_reading){.options = options, .on_board = on_board, .origin = origin, .user = user});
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
                       "%s: holds several boards, and an instance is one; for a region puzzle, "
                       "give --input-format regions",
                       k->reader->name);
    *k->instance = *instance;
    *instance = (nq_instance){0};
    return true;
}

bool nq_read_one(nq_reader *reader, const nq_format_options *options, nq_instance *instance)
{
    *instance = (nq_instance){0};
    return read_each(reader, (nq_reading){.options = options,
                                          .on_instance = keep_only,
                                          .user = &(keeper){instance, reader},
                                          .wants_one = true});
}
