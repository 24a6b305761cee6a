#include "lab/report/tables/table.h"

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

static bool is_best(const report_table *table, size_t row, size_t column)
{
    return field_at(table, row, column).look == REPORT_BEST;
}

static const char *text_at(const report_table *table, size_t row, size_t column)
{
    return nq_writer_text(&table->text) + field_at(table, row, column).start;
}

static bool is_numeric(const report_table *table, size_t column)
{
    return field_at(table, 0, column).look != REPORT_WORDS;
}

/* Blanks in a number line up its parts on a terminal, and have no use elsewhere. */
static void put_field(nq_writer *out, const report_table *table, size_t row, size_t column,
                      report_escape_fn escape)
{
    nq_writer squeezed = {.error = out->error};
    for (const char *at = text_at(table, row, column); *at; at++)
        if (!is_numeric(table, column) || *at != ' ' || (at[1] && at[1] != ' '))
            nq_put_char(&squeezed, *at);
    escape(out, nq_writer_text(&squeezed));
    nq_writer_release(&squeezed);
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
            b.widths[column] = NQ_MAX(b.widths[column], report_width(text_at(table, row, column)));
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
        int padding = (int)(b->widths[column] - report_width(text));
        int before = is_numeric(b->table, column) ? padding : 0;
        bool is_bold = b->table->has_bold && is_best(b->table, row, column);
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

static void put_latex_row(nq_writer *out, const block *b, size_t row)
{
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        bool is_bold = is_best(b->table, row, column);
        nq_put_format(out, "%s%s", column > 0 ? " & " : "", is_bold ? "\\textbf{" : "");
        put_field(out, b->table, row, column, report_put_latex);
        nq_put(out, is_bold ? "}" : "");
    }
    nq_put(out, " \\\\\n");
}

static void put_tabular(nq_writer *out, const block *b, size_t first_row)
{
    nq_put_format(out, "\\begin{center}\\footnotesize\\setlength{\\tabcolsep}{4pt}\n"
                       "\\begin{tabular}{");
    for (size_t column = 0; column < b->end; column = column_after(b, column))
        nq_put(out, is_numeric(b->table, column) ? "r" : "l");
    nq_put(out, "}\n\\hline\n");
    put_latex_row(out, b, 0);
    nq_put(out, "\\hline\n");
    for (size_t row = first_row; row < NQ_MIN(first_row + PAPER_ROWS, b->table->rows + 1); row++)
        put_latex_row(out, b, row);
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
    for (size_t row = 0; row <= table->rows; row++) {
        for (size_t column = 0; column < table->headings.count; column++) {
            const char *stress = is_best(table, row, column) ? "**" : "";
            nq_put_format(out, "| %s", stress);
            put_field(out, table, row, column, report_put_markdown);
            nq_put_format(out, "%s ", stress);
        }
        nq_put(out, "|\n");
        for (size_t column = 0; row == 0 && column < table->headings.count; column++)
            nq_put_format(out, "|%s%s", is_numeric(table, column) ? "---:" : "---",
                          column + 1 == table->headings.count ? "|\n" : "");
    }
    nq_put(out, "\n");
}

void report_put_csv_table(nq_writer *out, const report_table *table)
{
    for (size_t row = 0; row <= table->rows; row++) {
        for (size_t column = 0; column < table->headings.count; column++) {
            report_put_csv(out, text_at(table, row, column));
            nq_put(out, column + 1 < table->headings.count ? "," : "\n");
        }
    }
}

static void put_html_row(nq_writer *out, const report_table *table, size_t row)
{
    static const char *const classes[] = {"", " class=\"number\"", " class=\"number best\""};
    nq_put(out, "<tr>");
    for (size_t column = 0; column < table->headings.count; column++) {
        nq_put_format(out, row == 0 ? "<th scope=\"col\"%s><button>" : "<td%s>",
                      classes[field_at(table, row, column).look]);
        put_field(out, table, row, column, report_put_xml);
        nq_put(out, row == 0 ? "</button></th>" : "</td>");
    }
    nq_put(out, "</tr>\n");
}

/* A line for each row, with tabs between its fields. A star, first, marks the best. */
static void put_waiting_row(nq_writer *out, const report_table *table, size_t row)
{
    for (size_t column = 0; column < table->headings.count; column++) {
        nq_put_format(out, "%s%s", column > 0 ? "\t" : "\n",
                      is_best(table, row, column) ? "*" : "");
        put_field(out, table, row, column, report_put_xml);
    }
}

void report_put_html_table(nq_writer *out, const report_table *table)
{
    nq_put(out, "<div class=\"table\"><div class=\"scroller\"><table>\n<thead>");
    for (size_t row = 0; row <= table->rows && row <= HTML_ROWS; row++) {
        put_html_row(out, table, row);
        nq_put(out, row == 0 ? "</thead><tbody>\n" : "");
    }
    nq_put(out, "</tbody></table></div>");
    if (table->rows > HTML_ROWS)
        nq_put_format(out, "<noscript>%zu more rows need scripts.</noscript>",
                      table->rows - HTML_ROWS);
    nq_put(out, "<template>");
    for (size_t row = HTML_ROWS + 1; row <= table->rows; row++)
        put_waiting_row(out, table, row);
    nq_put(out, "</template></div>\n");
}
