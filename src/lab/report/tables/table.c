#include "lab/report/tables/table.h"

#include "base/io/wrap.h"

#include <assert.h>
#include <string.h>

enum {
    TERMINAL_WIDTH = 100,
    PAPER_WIDTH = 84,
    PAPER_ROWS = 48, /* A tabular does not break across pages. */
    GAP = 2,
    HTML_ROWS = 400
};

void report_add(report_table *table, const char *heading, report_look look, const char *format, ...)
{
    nq_writer *text = &table->text;
    if (table->rows == 0) {
        report_field field = {nq_writer_length(text),
                              look == REPORT_WORDS ? REPORT_WORDS : REPORT_NUMBER};
        (void)NQ_PUSH(&table->headings, field, text->error);
        nq_put_bytes(text, heading, strlen(heading) + 1);
    }
    (void)NQ_PUSH(&table->fields, ((report_field){nq_writer_length(text), look}), text->error);
    va_list arguments;
    va_start(arguments, format);
    nq_put_arguments(text, format, arguments);
    va_end(arguments);
    nq_put_char(text, '\0');
}

void report_add_words(report_table *table, const char *heading, const char *words)
{
    report_add(table, heading, REPORT_WORDS, "%s", words);
}

void report_add_number(report_table *table, const char *heading, const char *number)
{
    report_add(table, heading, REPORT_NUMBER, "%s", number);
}

void report_end_row(report_table *table)
{
    table->rows++;
    assert(!nq_ok(table->text.error) || table->fields.count == table->rows * table->headings.count);
}

void report_table_release(report_table *table)
{
    nq_writer_release(&table->text);
    free(table->headings.items);
    free(table->fields.items);
}

/* The headings are row 0. */
static report_field field_at(const report_table *table, size_t row, size_t column)
{
    return row == 0 ? table->headings.items[column]
                    : table->fields.items[(row - 1) * table->headings.count + column];
}

static const char *text_at(const report_table *table, size_t row, size_t column)
{
    return nq_writer_text(&table->text) + field_at(table, row, column).start;
}

static bool is_numeric(const report_table *table, size_t column)
{
    return field_at(table, 0, column).look != REPORT_WORDS;
}

/* The columns that are set together: those before `repeated`, and those from `first` to `end`. */
typedef struct block {
    const report_table *table;
    size_t *widths;
    size_t repeated, first, end;
} block;

static size_t column_after(const block *b, size_t column)
{
    return column + 1 == b->repeated ? b->first : column + 1;
}

/* It is empty, and ends where the first real block starts. Free its widths. */
static block block_before_first(const report_table *table, nq_error *error)
{
    block b = {table, NQ_NEW(size_t, table->headings.count, error), .repeated = 1};
    for (size_t row = 0; b.widths && row <= table->rows; row++)
        for (size_t column = 0; column < table->headings.count; column++)
            b.widths[column] = NQ_MAX(b.widths[column], nq_width_of(text_at(table, row, column)));
    while (b.repeated + 1 < table->headings.count && !is_numeric(table, b.repeated))
        b.repeated++;
    if (table->keys > 0)
        b.repeated = table->keys;
    b.end = b.repeated;
    return b;
}

static bool next_block(block *b, size_t most_width)
{
    if (!b->widths || b->end >= b->table->headings.count)
        return false;
    size_t width = 0;
    for (size_t column = 0; column < b->repeated; column++)
        width += b->widths[column] + GAP;
    for (b->first = b->end; b->end < b->table->headings.count; b->end++) {
        width += b->widths[b->end] + GAP;
        if (width > most_width + GAP && b->end > b->first && is_numeric(b->table, b->end))
            break;
    }
    return true;
}

static void end_line(nq_writer *out)
{
    while (nq_writer_length(out) > 0 && nq_writer_text(out)[nq_writer_length(out) - 1] == ' ')
        nq_writer_cut(out, nq_writer_length(out) - 1);
    nq_put(out, "\n");
}

static void put_text_row(nq_writer *out, const block *b, size_t row)
{
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        const char *text = text_at(b->table, row, column);
        int padding = (int)(b->widths[column] - nq_width_of(text));
        int before = is_numeric(b->table, column) ? padding : 0;
        bool is_bold = b->table->has_bold && field_at(b->table, row, column).look == REPORT_BEST;
        nq_put_format(out, "%*s%s%s%s%*s", before, "", is_bold ? "\033[1m" : "", text,
                      is_bold ? "\033[0m" : "", padding - before + GAP, "");
    }
    end_line(out);
}

static void put_rule(nq_writer *out, const block *b)
{
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        for (size_t i = 0; i < b->widths[column]; i++)
            nq_put(out, "-");
        nq_put_format(out, "%*s", GAP, "");
    }
    end_line(out);
}

void report_put_text_table(nq_writer *out, const report_table *table)
{
    block b = block_before_first(table, out->error);
    while (next_block(&b, TERMINAL_WIDTH)) {
        put_text_row(out, &b, 0);
        put_rule(out, &b);
        for (size_t row = 1; row <= table->rows; row++)
            put_text_row(out, &b, row);
        nq_put(out, "\n");
    }
    free(b.widths);
}

/* How a language writes a row. */
typedef struct dialect {
    const char *start, *between, *end;
    const char *before[REPORT_LOOKS], *after[REPORT_LOOKS]; /* a field; NULL for nothing */
    report_escape_fn escape;
} dialect;

/* Blanks in a number line up its parts on a terminal, and have no use elsewhere. */
static void put_row(nq_writer *out, const block *b, size_t row, const dialect *d)
{
    nq_writer field = {.error = out->error};
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        report_look look = field_at(b->table, row, column).look;
        nq_writer_cut(&field, 0);
        for (const char *at = text_at(b->table, row, column); *at; at++)
            if (look == REPORT_WORDS || *at != ' ' || (at[1] && at[1] != ' '))
                nq_put_char(&field, *at);
        nq_put(out, column == 0 ? d->start : d->between);
        nq_put(out, d->before[look] ? d->before[look] : "");
        d->escape(out, nq_writer_text(&field));
        nq_put(out, d->after[look] ? d->after[look] : "");
    }
    nq_put(out, d->end);
    nq_writer_release(&field);
}

/* From `first` up to `end` or the last, with all their columns. */
static void put_rows(nq_writer *out, const report_table *table, size_t first, size_t end,
                     const dialect *d)
{
    const block whole = {.table = table, .end = table->headings.count};
    for (size_t row = first; row < end && row <= table->rows; row++)
        put_row(out, &whole, row, d);
}

static void put_tabular(nq_writer *out, const block *b, size_t first_row)
{
    static const dialect latex = {"",
                                  " & ",
                                  " \\\\\n",
                                  .before[REPORT_BEST] = "\\textbf{",
                                  .after[REPORT_BEST] = "}",
                                  .escape = report_put_latex};
    nq_put_format(out, "\\begin{center}\\footnotesize\\setlength{\\tabcolsep}{4pt}\n"
                       "\\begin{tabular}{");
    for (size_t column = 0; column < b->end; column = column_after(b, column))
        nq_put(out, is_numeric(b->table, column) ? "r" : "l");
    nq_put(out, "}\n\\hline\n");
    put_row(out, b, 0, &latex);
    nq_put(out, "\\hline\n");
    for (size_t row = first_row; row < NQ_MIN(first_row + PAPER_ROWS, b->table->rows + 1); row++)
        put_row(out, b, row, &latex);
    nq_put(out, "\\hline\n\\end{tabular}\n\\end{center}\n\n");
}

void report_put_latex_table(nq_writer *out, const report_table *table)
{
    block b = block_before_first(table, out->error);
    while (next_block(&b, PAPER_WIDTH))
        for (size_t row = 1; row <= table->rows; row += PAPER_ROWS)
            put_tabular(out, &b, row);
    free(b.widths);
}

void report_put_markdown_table(nq_writer *out, const report_table *table)
{
    static const dialect markdown = {"| ",
                                     " | ",
                                     " |\n",
                                     .before[REPORT_BEST] = "**",
                                     .after[REPORT_BEST] = "**",
                                     .escape = report_put_markdown};
    put_rows(out, table, 0, 1, &markdown);
    for (size_t column = 0; column < table->headings.count; column++)
        nq_put(out, is_numeric(table, column) ? "|---:" : "|---");
    nq_put(out, "|\n");
    put_rows(out, table, 1, SIZE_MAX, &markdown);
    nq_put(out, "\n");
}

void report_put_csv_table(nq_writer *out, const report_table *table)
{
    put_rows(out, table, 0, SIZE_MAX, &(dialect){"", ",", "\n", .escape = report_put_csv});
}

void report_put_html_table(nq_writer *out, const report_table *table)
{
    static const dialect headings = {
        "<tr>", "</button></th>", "</button></th></tr>\n",
        .before = {"<th scope=\"col\"><button>", "<th scope=\"col\" class=\"number\"><button>"},
        .escape = report_put_xml};
    static const dialect body = {
        "<tr>", "</td>", "</td></tr>\n",
        .before = {"<td>", "<td class=\"number\">", "<td class=\"number best\">"},
        .escape = report_put_xml};
    static const dialect waiting = {"\n", "\t", "", .before[REPORT_BEST] = "*",
                                    .escape = report_put_xml};
    nq_put(out, "<div class=\"table\"><div class=\"scroller\"><table>\n<thead>");
    put_rows(out, table, 0, 1, &headings);
    nq_put(out, "</thead><tbody>\n");
    put_rows(out, table, 1, HTML_ROWS + 1, &body);
    nq_put(out, "</tbody></table></div><template>");
    put_rows(out, table, HTML_ROWS + 1, SIZE_MAX, &waiting);
    nq_put(out, "</template></div>\n");
    if (table->rows > HTML_ROWS)
        nq_put_format(out, "<noscript>%zu more rows need scripts.</noscript>\n",
                      table->rows - HTML_ROWS);
}
