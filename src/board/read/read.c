/* Reads a text a line at a time: as a frame, a form's own line, a board, or a caption. */
#include "board/read/grid.h"

static bool belongs_to_a_solver(nq_reading *r, const char *line)
{
    for (int i = 0; i < NQ_GLANCE; i++) {
        /* No list has a number below -1, which is an empty row. */
        if (NQ_MATCH(line, "c nqueens formula") ||
            (NQ_MATCH(line, "-9 -9 0$") && !NQ_MATCH(line, "-1 -1 0$")))
            return true;
        bool is_comment = line[0] == 'c' && nq_is_in(line[1], " \n");
        const char *end = line + strspn(line, "0123456789 ");
        bool is_demand = *end == '\n' && end - line > 2 && end[-2] == ' ' && end[-1] == '0';
        if (!is_comment && !is_demand)
            break;
        line = nq_next_line(r, line);
    }
    return NQ_MATCH(line, "p cnf 9", "v 9 -9", "v -9", "s satisfiable$", "s unsatisfiable$");
}

/* Besides frames there are banners such as #####, unless that would be one row too many, and lines
 * such as - - - -, unless that is the whole input and so the list of an empty board. */
static bool only_separates(nq_reading *r, const char *line)
{
    if (nq_is_frame(line))
        return true;
    if (nq_has_only(line, "#*_ "))
        return (int)nq_row_width(r, nq_rest_of_line(line)) != r->last_size || r->last_size == 1;
    return nq_has_only(line, "- ") && (r->delivered > 0 || !nq_is_last(r, nq_next_line(r, line)));
}

static void read_line(nq_reading *r, const char **at)
{
    const char *line = *at;
    bool follows_board = nq_text_locate(&r->text, line).column > 1;
    if (nq_has_only(line, follows_board ? NQ_SEPARATORS ".?)`" : " ")) {
        *at = nq_next_line(r, line);
    } else if (r->delivered == 0 && belongs_to_a_solver(r, line)) {
        nq_complain(r, line,
                    "this is a formula or a solver's output, not a board or an instance; use "
                    "'nqueens audit FORMULA' to judge a formula, and 'nqueens decode FORMULA "
                    "OUTPUT' for a solver's boards");
    } else if (nq_is_own_line(r, line)) {
        r->is_past_title = true;
        *at = nq_next_line(r, line);
    } else if (only_separates(r, line)) {
        if (nq_read_form(r, NQ_FORM_GRID, at)) /* It was a first row after all. */
            return;
        if (strstr(line, "-+-") || strstr(line, "┬")) /* the top of a drawing */
            r->is_past_title = true;
        *at = nq_next_line(r, line);
    } else if (!nq_read_any_form(r, at)) {
        nq_read_caption(r, at);
    }
}

/* Returns where to go on: at the line of the fault, but below the board's first. */
static const char *pass_damaged_board(nq_reading *r)
{
    r->notes->on_damaged_board(r->user, r->error);
    nq_error_clear(r->error);
    nq_instance_release(&r->instance);
    const char *line = nq_next_line(r, r->start);
    while (*line && nq_text_locate(&r->text, line).line < r->fault_line)
        line = nq_next_line(r, line);
    return line;
}

/* What only the end of the text shows. */
static void check_end(nq_reading *r)
{
    if (r->comment_depth > 0)
        nq_complain(r, NULL, "a comment that starts with %c* is never closed", r->comment_end);
    if (r->delivered == 0 && r->named == NQ_FORM_REGIONS && !r->on_board)
        nq_complain(r, NULL, NQ_NO_PUZZLE);
    if (r->delivered == 0 && r->notes->other_lines > 0 && !r->on_board)
        nq_complain(r, NULL,
                    "holds no instance in any known form; other marks for the squares need "
                    "--glyphs, and a region puzzle may need --input-format regions");
    if (r->delivered == 0)
        nq_complain(r, NULL, "holds no %s in any known form", r->on_board ? "board" : "instance");
    if (r->size != 0 && !r->size_is_used && r->size != r->last_size)
        nq_complain(r, NULL, "the size is stated as %d, but no such board follows", r->size);
    if (r->first_number != 0 && r->first_number != r->delivered)
        nq_complain(r, NULL,
                    "the number %d at the top is neither the size of a board below it nor "
                    "how many there are",
                    r->first_number);
    if (r->doubt[0] && r->delivered == 1 && !r->on_board)
        nq_error_set(r->error, NQ_ERROR_INPUT, "%s", r->doubt);
}

static bool read_each(nq_reader *reader, const nq_format_options *options, nq_read_notes *notes,
                      nq_reading r)
{
    r.options = options;
    r.notes = notes;
    r.named = (nq_form)r.options->input_form;
    r.error = reader->error;
    r.text = (nq_text){.reader = reader, .filter = nq_clean_line, .user = &r};
    const char *at = nq_text_start(&r.text);
    while (nq_ok(r.error) && !r.is_stopped && *(at = nq_text_resume(&r.text, at))) {
        nq_text_start_item(&r.text, at);
        r.start = at;
        r.fault_line = 0;
        if (nq_budget_check(reader->budget, r.error))
            read_line(&r, &at);
        if (r.notes->on_damaged_board && r.error->status == NQ_ERROR_INPUT && r.fault_line > 0)
            at = pass_damaged_board(&r);
    }
    if (!r.is_stopped)
        check_end(&r);
    nq_instance_release(&r.instance);
    nq_text_release(&r.text);
    return nq_ok(r.error);
}

bool nq_read_each_instance(nq_reader *reader, const nq_format_options *options,
                           nq_read_fn on_instance, void *user, nq_read_notes *notes)
{
    return read_each(reader, options, notes,
                     (nq_reading){.on_instance = on_instance, .user = user});
}

bool nq_read_each_board(nq_reader *reader, const nq_format_options *options, nq_board_fn on_board,
                        void *user, nq_read_notes *notes)
{
    return read_each(reader, options, notes, (nq_reading){.on_board = on_board, .user = user});
}

static bool keep_only(void *user, nq_instance *instance)
{
    *(nq_instance *)user = *instance;
    *instance = (nq_instance){0};
    return true;
}

bool nq_read_one(nq_reader *reader, const nq_format_options *options, nq_instance *instance,
                 nq_read_notes *notes)
{
    *instance = (nq_instance){0};
    nq_reading r = {.on_instance = keep_only, .user = instance, .wants_one = true};
    return read_each(reader, options, notes, r);
}
