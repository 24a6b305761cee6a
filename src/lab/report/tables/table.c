#include "lab/report/tables/table.h"

#include "base/io/wrap.h"

#include <assert.h>
#include <math.h>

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
        report_field field = {nq_writer_length(text), NQ_MIN(look, REPORT_NUMBER)};
        REPORT_PUSH(table->analysis, &table->headings, field);
        nq_put_bytes(text, heading, strlen(heading) + 1);
    }
    REPORT_PUSH(table->analysis, &table->fields, ((report_field){nq_writer_length(text), look}));
    va_list arguments;
    va_start(arguments, format);
    nq_put_arguments(text, format, arguments);
    va_end(arguments);
    nq_put_char(text, '\0');
}

nq_number_text report_format_padded(nq_statistic statistic, double value)
{
    nq_number_text number = report_format_statistic(statistic, value);
    if (nq_ends_with(number.text, " s"))
        nq_append(number.text, sizeof number.text, " ");
    return number;
}

void report_add_statistic(report_table *table, const char *heading, nq_statistic statistic,
                          double value)
{
    if (!heading)
        heading =
            statistic == NQ_STAT_WALL_SECONDS ? "Wall time" : nq_statistics[statistic].heading;
    report_add_number(table, heading,
                      isfinite(value) ? report_format_padded(statistic, value).text : "");
}

/* The headings are row 0. */
static report_field field_at(const report_table *table, size_t row, size_t column)
{
    assert(table->fields.count == table->rows * table->headings.count);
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

/* The columns that are set together: the keys, and those from `first` to `end`. */
typedef struct block {
    const report_table *table;
    size_t first, end;
    size_t *widths;
} block;

static size_t column_after(const block *b, size_t column)
{
    return column + 1 == b->table->keys ? b->first : column + 1;
}

/* Start with only the table set. */
static bool next_block(block *b, size_t most_width)
{
    const report_table *table = b->table;
    if (b->end == 0) {
        b->end = table->keys;
        b->widths = REPORT_NEW(table->analysis, size_t, table->headings.count);
        for (size_t row = 0; b->widths && row <= table->rows; row++)
            for (size_t column = 0; column < table->headings.count; column++)
                b->widths[column] =
                    NQ_MAX(b->widths[column], nq_width_of(text_at(table, row, column)));
    }
    if (!b->widths || b->end >= table->headings.count)
        return false;
    size_t width = 0;
    for (size_t column = 0; column < table->keys; column++)
        width += b->widths[column] + GAP;
    for (b->first = b->end; b->end < table->headings.count; b->end++) {
        width += b->widths[b->end] + GAP;
        if (width > most_width + GAP && b->end > b->first && is_numeric(table, b->end) &&
            !table->is_alone)
            break;
    }
    return true;
}

/* A rule is dashes in place of a row's text. */
static void put_text_row(nq_writer *out, const block *b, size_t row, bool is_rule)
{
    for (size_t column = 0; column < b->end; column = column_after(b, column)) {
        const char *text = is_rule ? "" : text_at(b->table, row, column);
        size_t padding = b->widths[column] - nq_width_of(text);
        nq_put(out, is_numeric(b->table, column) ? "" : text);
        for (size_t i = 0; i < padding; i++)
            nq_put_char(out, is_rule ? '-' : ' ');
        nq_put_format(out, "%s%*s", is_numeric(b->table, column) ? text : "", GAP, "");
    }
    while (nq_writer_length(out) > 0 && nq_writer_text(out)[nq_writer_length(out) - 1] == ' ')
        nq_writer_cut(out, nq_writer_length(out) - 1);
    nq_put(out, "\n");
}

void report_put_text_table(nq_writer *out, const report_table *table)
{
    for (block b = {.table = table}; next_block(&b, TERMINAL_WIDTH); nq_put(out, "\n")) {
        put_text_row(out, &b, 0, false);
        put_text_row(out, &b, 0, true);
        for (size_t row = 1; row <= table->rows; row++)
            put_text_row(out, &b, row, false);
    }
}

/* How a language writes a row. */
typedef struct dialect {
    report_escape_fn escape;
    const char *start, *between, *end;
    const char *before[REPORT_LOOKS], *after[REPORT_LOOKS]; /* a field; NULL for nothing */
} dialect;

/* From `first` up to `end` or the last. Blanks in a number line up its parts on a terminal, and
 * have no use elsewhere. */
static void put_rows(nq_writer *out, const block *b, size_t first, size_t end, const dialect *d)
{
    nq_writer field = {.error = out->error};
    for (size_t row = first; row < end && row <= b->table->rows; row++) {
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
    }
    nq_writer_release(&field);
}

#define WHOLE(table) (&(block){table, (table)->keys, (table)->headings.count, NULL})

void report_put_latex_table(nq_writer *out, const report_table *table)
{
    static const dialect latex = {
        report_put_latex,     "", " & ", " \\\\\n", {[REPORT_BEST] = "\\textbf{"},
        {[REPORT_BEST] = "}"}};
    size_t rows = table->is_alone ? table->rows : PAPER_ROWS;
    for (block b = {.table = table}; next_block(&b, PAPER_WIDTH);) {
        for (size_t row = 1; row <= table->rows; row += rows) {
            if (!table->is_alone)
                nq_put(out, "\\begin{center}\\footnotesize\\setlength{\\tabcolsep}{4pt}\n");
            nq_put(out, "\\begin{tabular}{");
            for (size_t column = 0; column < b.end; column = column_after(&b, column))
                nq_put(out, is_numeric(table, column) ? "r" : "l");
            nq_put(out, "}\n\\hline\n");
            put_rows(out, &b, 0, 1, &latex);
            nq_put(out, "\\hline\n");
            put_rows(out, &b, row, row + rows, &latex);
            nq_put_format(out, "\\hline\n\\end{tabular}\n%s",
                          table->is_alone ? "" : "\\end{center}\n\n");
        }
    }
}

void report_put_markdown_table(nq_writer *out, const report_table *table)
{
    static const dialect markdown = {
        report_put_markdown, "| ", " | ", " |\n", {[REPORT_BEST] = "**"}, {[REPORT_BEST] = "**"}};
    put_rows(out, WHOLE(table), 0, 1, &markdown);
    for (size_t column = 0; column < table->headings.count; column++)
        nq_put(out, is_numeric(table, column) ? "|---:" : "|---");
    nq_put(out, "|\n");
    put_rows(out, WHOLE(table), 1, SIZE_MAX, &markdown);
    nq_put(out, "\n");
}

void report_put_csv_table(nq_writer *out, const report_table *table)
{
    put_rows(out, WHOLE(table), 0, SIZE_MAX, &(dialect){report_put_csv, "", ",", .end = "\n"});
}

void report_put_html_table(nq_writer *out, const report_table *table)
{
    static const dialect headings = {
        report_put_xml, "<tr>", "</button></th>", "</button></th></tr>\n",
        .before = {"<th scope=\"col\"><button>", "<th scope=\"col\" class=\"number\"><button>"}};
    static const dialect body = {
        report_put_xml, "<tr>", "</td>", "</td></tr>\n",
        .before = {"<td>", "<td class=\"number\">", "<td class=\"number best\">"}};
    static const dialect waiting = {report_put_xml, "\n", "\t", "", .before[REPORT_BEST] = "*"};
    nq_put(out, "<div class=\"table\"><div class=\"scroller\"><table>\n<thead>");
    put_rows(out, WHOLE(table), 0, 1, &headings);
    nq_put(out, "</thead><tbody>\n");
    put_rows(out, WHOLE(table), 1, HTML_ROWS + 1, &body);
    nq_put(out, "</tbody></table></div><template>");
    put_rows(out, WHOLE(table), HTML_ROWS + 1, SIZE_MAX, &waiting);
    nq_put(out, "</template></div>\n");
    if (table->rows > HTML_ROWS)
        nq_put_format(out, "<noscript>%zu more rows need scripts.</noscript>\n",
                      table->rows - HTML_ROWS);
}
