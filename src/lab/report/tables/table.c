#include "lab/report/tables/table.h"

#include <stdio.h>
#include <string.h>

enum {
    TERMINAL_WIDTH = 100,
    PAPER_WIDTH = 84,
    PAPER_ROWS = 48, /* A tabular does not break across pages. */
    GAP = 2,
    HTML_ROWS = 400,
    LONGEST_FIELD = 1024
};

void report_add_field(report_table *table, report_look look, const char *format, ...)
{
    char text[LONGEST_FIELD];
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(text, sizeof text, format, arguments) >= LONGEST_FIELD)
        nq_make_printable(text); /* It may end within a character. */
    va_end(arguments);

    report_field field = {nq_writer_length(&table->text), look};
    nq_put_bytes(&table->text, text, strlen(text) + 1);
    if (nq_ok(table->text.error))
        (void)NQ_PUSH(&table->fields, field, table->text.error);
}

void report_add_heading(report_table *table, report_look look, const char *heading)
{
    report_add_field(table, look, "%s", heading);
    table->columns = table->fields.count;
}

void report_table_release(report_table *table)
{
    nq_writer_release(&table->text);
    free(table->fields.items);
}

/* The headings are row 0. */
static size_t count_rows(const report_table *table)
{
    return table->columns > 0 ? table->fields.count / table->columns : 0;
}

static report_look look_at(const report_table *table, size_t row, size_t column)
{
    return table->fields.items[row * table->columns + column].look;
}

static const char *text_at(const report_table *table, size_t row, size_t column)
{
    return nq_writer_text(&table->text) + table->fields.items[row * table->columns + column].start;
}

static bool is_numeric(const report_table *table, size_t column)
{
    return look_at(table, 0, column) != REPORT_WORDS;
}

/* Blanks in a number line up its parts on a terminal, and have no use elsewhere. */
static void put_field(nq_writer *out, const report_table *table, size_t row, size_t column,
                      report_escape_fn escape)
{
    char squeezed[LONGEST_FIELD];
    size_t length = 0;
    for (const char *at = text_at(table, row, column); *at; at++)
        if (!is_numeric(table, column) || *at != ' ' || (at[1] && at[1] != ' '))
            squeezed[length++] = *at;
    squeezed[length] = '\0';
    escape(out, squeezed);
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
    block b = {table, NQ_NEW(size_t, table->columns, error), .repeated = 1};
    for (size_t i = 0; b.widths && i < table->fields.count; i++) {
        size_t width = report_width(nq_writer_text(&table->text) + table->fields.items[i].start);
        b.widths[i % table->columns] = NQ_MAX(b.widths[i % table->columns], width);
    }
    while (b.repeated + 1 < table->columns && !is_numeric(table, b.repeated))
        b.repeated++;
    if (table->keys > 0)
        b.repeated = table->keys;
    b.end = b.repeated;
    return b;
}

static bool next_block(block *b, size_t most_width)
{
    if (!b->widths || b->end >= b->table->columns)
        return false;
    size_t width = 0;
    for (size_t column = 0; column < b->repeated; column++)
        width += b->widths[column] + GAP;
    for (b->first = b->end; b->end < b->table->columns; b->end++) {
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
    nq_put_format(out, "\n");
}

static void put_text_row(nq_writer *out, const block *b, size_t row, bool has_bold)
{
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        const char *text = text_at(b->table, row, column);
        int padding = (int)(b->widths[column] - report_width(text));
        int before = is_numeric(b->table, column) ? padding : 0;
        bool is_bold = has_bold && look_at(b->table, row, column) == REPORT_BEST;
        nq_put_format(out, "%*s%s%s%s%*s", before, "", is_bold ? "\033[1m" : "", text,
                      is_bold ? "\033[0m" : "", padding - before + GAP, "");
    }
    end_line(out);
}

static void put_rule(nq_writer *out, const block *b)
{
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        for (size_t i = 0; i < b->widths[column]; i++)
            nq_put_format(out, "-");
        nq_put_format(out, "%*s", GAP, "");
    }
    end_line(out);
}

static void put_terminal_table(nq_writer *out, const report_table *table, bool has_bold)
{
    block b = block_before_first(table, out->error);
    while (next_block(&b, TERMINAL_WIDTH)) {
        put_text_row(out, &b, 0, false);
        put_rule(out, &b);
        for (size_t row = 1; row < count_rows(table); row++)
            put_text_row(out, &b, row, has_bold);
        nq_put_format(out, "\n");
    }
    free(b.widths);
}

void report_put_text_table(nq_writer *out, const report_table *table)
{
    put_terminal_table(out, table, false);
}

void report_put_bold_table(nq_writer *out, const report_table *table)
{
    put_terminal_table(out, table, true);
}

static void put_latex_row(nq_writer *out, const block *b, size_t row)
{
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        bool is_best = look_at(b->table, row, column) == REPORT_BEST;
        nq_put_format(out, "%s%s", column > 0 ? " & " : "", is_best ? "\\textbf{" : "");
        put_field(out, b->table, row, column, report_put_latex);
        nq_put_format(out, "%s", is_best ? "}" : "");
    }
    nq_put_format(out, " \\\\\n");
}

static void put_tabular(nq_writer *out, const block *b, size_t first_row)
{
    nq_put_format(out, "\\begin{center}\\footnotesize\\setlength{\\tabcolsep}{4pt}\n"
                       "\\begin{tabular}{");
    for (size_t column = 0; column < b->end; column = column_after(b, column))
        nq_put_format(out, "%s", is_numeric(b->table, column) ? "r" : "l");
    nq_put_format(out, "}\n\\hline\n");
    put_latex_row(out, b, 0);
    nq_put_format(out, "\\hline\n");
    for (size_t row = first_row; row < NQ_MIN(first_row + PAPER_ROWS, count_rows(b->table)); row++)
        put_latex_row(out, b, row);
    nq_put_format(out, "\\hline\n\\end{tabular}\n\\end{center}\n\n");
}

void report_put_latex_table(nq_writer *out, const report_table *table)
{
    block b = block_before_first(table, out->error);
    while (next_block(&b, PAPER_WIDTH))
        for (size_t row = 1; row < count_rows(table); row += PAPER_ROWS)
            put_tabular(out, &b, row);
    free(b.widths);
}

void report_put_markdown_table(nq_writer *out, const report_table *table)
{
    for (size_t row = 0; row < count_rows(table); row++) {
        for (size_t column = 0; column < table->columns; column++) {
            const char *stress = look_at(table, row, column) == REPORT_BEST ? "**" : "";
            nq_put_format(out, "| %s", stress);
            put_field(out, table, row, column, report_put_markdown);
            nq_put_format(out, "%s ", stress);
        }
        nq_put_format(out, "|\n");
        for (size_t column = 0; row == 0 && column < table->columns; column++)
            nq_put_format(out, "|%s%s", is_numeric(table, column) ? "---:" : "---",
                          column + 1 == table->columns ? "|\n" : "");
    }
    nq_put_format(out, "\n");
}

void report_put_csv_table(nq_writer *out, const report_table *table)
{
    for (size_t row = 0; row < count_rows(table); row++) {
        for (size_t column = 0; column < table->columns; column++) {
            report_put_csv(out, text_at(table, row, column));
            nq_put_format(out, "%s", column + 1 < table->columns ? "," : "\n");
        }
    }
}

static void put_html_row(nq_writer *out, const report_table *table, size_t row)
{
    static const char *const classes[] = {"", " class=\"number\"", " class=\"number best\""};
    nq_put_format(out, "<tr>");
    for (size_t column = 0; column < table->columns; column++) {
        nq_put_format(out, row == 0 ? "<th scope=\"col\"%s><button>" : "<td%s>",
                      classes[look_at(table, row, column)]);
        put_field(out, table, row, column, report_put_xml);
        nq_put_format(out, "%s", row == 0 ? "</button></th>" : "</td>");
    }
    nq_put_format(out, "</tr>\n");
}

/* A line for each row, with tabs between its fields. A star, first, marks the best. */
static void put_waiting_row(nq_writer *out, const report_table *table, size_t row)
{
    for (size_t column = 0; column < table->columns; column++) {
        nq_put_format(out, "%s%s", column > 0 ? "\t" : "\n",
                      look_at(table, row, column) == REPORT_BEST ? "*" : "");
        put_field(out, table, row, column, report_put_xml);
    }
}

void report_put_html_table(nq_writer *out, const report_table *table, const char *id)
{
    size_t rows = count_rows(table);
    nq_put_format(out, "<div class=\"table\" id=\"%s\"><div class=\"scroller\"><table>\n<thead>",
                  id);
    for (size_t row = 0; row < rows && row <= HTML_ROWS; row++) {
        put_html_row(out, table, row);
        nq_put_format(out, "%s", row == 0 ? "</thead><tbody>\n" : "");
    }
    nq_put_format(out, "</tbody></table></div><template>");
    for (size_t row = HTML_ROWS + 1; row < rows; row++)
        put_waiting_row(out, table, row);
    nq_put_format(out, "</template></div>\n");
}
