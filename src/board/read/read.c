/* Reads a text a line at a time, each by the first form that recognises it. */
#include "base/text.h"
#include "board/read/forms.h"

static bool belongs_to_a_solver(nq_reading *r, const char *line)
{
    static const char *const starts[] = {"c nqueens ", "p cnf ", "s SATISFIABLE",
                                         "s UNSATISFIABLE"};
    for (int comments = 0; r->delivered == 0 && comments < 1000; comments++) {
        for (size_t i = 0; i < NQ_LENGTH(starts); i++)
            if (strncmp(line, starts[i], strlen(starts[i])) == 0)
                return true;
        const char *end = line + strspn(line, NQ_DIGITS " -");
        bool is_clause = nq_ends_line(end) && end - line > 2 && strncmp(end - 2, " 0", 2) == 0;
        if (is_clause && *line == '-' && nq_is_in(line[1], "23456789")) /* -1 is an empty row. */
            return true;
        if (!is_clause && (*line != 'c' || !strchr(" \n", line[1])))
            break;
        line = nq_skip_space(r, nq_next_line(r, line));
    }
    return false;
}

#define FORM(name, reader, turn, hint, summary)                                                    \
    {{name, summary}, nq_recognises_##reader, nq_read_##reader, turn, hint},

static const struct form {
    nq_label label;
    nq_recognises_fn *recognises;
    nq_read_form_fn *read;
    unsigned turn;
    nq_hint hint;
} forms[] = {{.label = {"auto", "recognise it from the content"}}, NQ_FORMS(FORM)};

const nq_label *nq_input_form_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(forms) ? &forms[index].label : NULL;
}

/* NULL for a caption. */
static const struct form *recognise(nq_reading *r, const char *line)
{
    for (unsigned turn = 1; turn < NQ_LENGTH(forms); turn++)
        for (size_t i = 0; i < NQ_LENGTH(forms); i++)
            if (forms[i].turn == turn && forms[i].recognises(r, line))
                return &forms[i];
    return NULL;
}

static bool read_line(nq_reading *r, const struct form *named, const char **at)
{
    if (belongs_to_a_solver(r, *at))
        return NQ_FAIL_AT(r, *at,
                          "this is a formula or a solver's output, not a board or an "
                          "instance; use 'nqueens audit FORMULA' to judge a formula, and "
                          "'nqueens decode FORMULA OUTPUT' for a solver's boards");
    const char *last_end = nq_find_last_byte(*at, '\n', strspn(*at, " \n"));
    if (last_end || (!r->is_after_caption && nq_recognises_rule(r, *at))) {
        *at = last_end ? last_end + 1 : nq_next_line(r, *at);
        return true;
    }
    r->is_after_caption = false;
    r->is_recognising = true;
    const struct form *form = recognise(r, *at);
    r->is_recognising = false;
    form = form && named->hint == NQ_NO_OTHER_FORM ? named : form;
    return nq_ok(r->error) && (form ? form->read : nq_read_caption)(r, at);
}

/* What only the end of the text shows. */
static void check_end(nq_reading *r, bool was_empty)
{
    if (r->delivered == 0 && r->hint == NQ_MARKS_ARE_REGIONS)
        nq_refuse_as_regions(r);
    if (r->delivered == 0)
        nq_complain(
            r, NULL, "holds no %s in any known form%s%s", r->on_board ? "board" : "instance",
            r->size || r->first_number ? ", but a size and other text" : "",
            r->on_board || was_empty ? "" : "; a region puzzle may need --input-format regions");
    if (r->size != 0 && !r->size_is_used && r->size != r->last_size)
        nq_complain(r, NULL, "the size is stated as %" PRId64 ", but no such board follows",
                    r->size);
    if (r->first_number != 0 && r->first_number != (int64_t)r->delivered)
        nq_complain(r, NULL,
                    "the number %" PRId64 " at the top is neither the size "
                    "of a board below it nor how many there are",
                    r->first_number);
}

/* With boards to check, --input-format regions is meant for their instance. */
static bool read_each(nq_reader *reader, nq_reading r)
{
    const struct form *named = &forms[r.options->input_form];
    r.text = (nq_text){.reader = reader, .filter = nq_blank_comments, .user = &r};
    if (named->hint != NQ_NO_OTHER_FORM && !(r.on_board && named->hint == NQ_MARKS_ARE_REGIONS))
        r.hint = named->hint;
    r.error = reader->error;
    const char *at = nq_text_start(&r.text);
    bool was_empty = !*at;
    bool ok = true;
    while (ok && *(at = nq_text_resume(&r.text, at))) {
        nq_text_start_item(&r.text, at);
        ok =
            nq_budget_check(reader->budget, r.error) && read_line(&r, named, &at) && nq_ok(r.error);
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

static bool keep_only(void *user, nq_instance *instance)
{
    *(nq_instance *)user = *instance;
    *instance = (nq_instance){0};
    return true;
}

bool nq_read_one(nq_reader *reader, const nq_format_options *options, nq_instance *instance)
{
    *instance = (nq_instance){0};
    nq_reading r = {
        .options = options, .on_instance = keep_only, .user = instance, .wants_one = true};
    return read_each(reader, r);
}
