#include "solve/encode/map.h"

#include "base/io/reader.h"
#include "base/number.h"
#include "board/read/words.h"
#include "logic/cnf/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* 7, -7, N, -N or N+1, and then `end`. */
static bool scan_term(const char **text, char end, nq_map_term *term)
{
    bool has_n = strncasecmp(*text + (**text == '-'), "n", 1) == 0;
    *term = (nq_map_term){0, 0};
    if (has_n) {
        term->times_n = **text == '-' ? -1 : 1;
        *text += **text == '-' ? 2 : 1;
    }
    if (!has_n || **text == '+' || **text == '-') {
        bool negative = **text == '-';
        uint64_t number = 0;
        *text += negative || has_n;
        if (!nq_scan_unsigned(text, &number) || number > NQ_MAX_VARIABLES)
            return false;
        term->plus = negative ? -(int64_t)number : (int64_t)number;
    }
    return *(*text)++ == end;
}

static bool parse_steps(nq_map *map, const char *text)
{
    map->has_steps = scan_term(&text, ':', &map->first) && scan_term(&text, ':', &map->row_step) &&
                     scan_term(&text, '\0', &map->column_step);
    return map->has_steps;
}

/* A spreadsheet may write 12.0, and NumPy 1.2e+01. */
static bool read_entry(nq_map *map, nq_reader *reader)
{
    char word[64] = "";
    size_t length = 0;
    while (length + 1 < sizeof word && nq_is_in((char)nq_reader_peek(reader), NQ_DIGITS ".eE+"))
        word[length++] = (char)nq_reader_take(reader);
    nq_atom variable = nq_scan_atom(&(const char *){word});
    if (variable.kind != NQ_NUMBER || variable.value < 1 || variable.value > NQ_MAX_VARIABLES ||
        length + 1 == sizeof word)
        return NQ_READER_FAIL(reader, "expected a variable: a whole number from 1 to 2^30");
    return nq_reader_afford(reader, 2 * map->table.count * sizeof(int)) &&
           NQ_PUSH(&map->table, (int)variable.value, reader->error);
}

/* The numbers may stand as in a spreadsheet's file, or in a program's list of lists. */
static bool read_table(nq_map *map, nq_reader *reader)
{
    for (int next = 0; (next = nq_reader_peek(reader)) != NQ_END;) {
        reader->word_line = reader->line;
        reader->word_column = reader->column;
        if (next == '#' || next == 'c')
            nq_reader_skip_line(reader);
        else if (next && strchr(" \t\n,;|[]\"", next))
            nq_reader_take(reader);
        else if (!read_entry(map, reader))
            return false;
    }
    return nq_ok(reader->error) &&
           (map->table.count > 0 || NQ_READER_FAIL(reader, "expected a table of variables"));
}

bool nq_map_parse(nq_map *map, const char *text, nq_budget *budget, nq_error *error)
{
    *map = (nq_map){0};
    if (parse_steps(map, text))
        return true;
    int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0 && errno == ENOENT)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "expected FIRST:ROW_STEP:COLUMN_STEP, such as 11:10:1, or a file that "
                       "exists, not '%.200s'",
                       text);
    if (fd < 0)
        return NQ_FAIL_ERRNO(error, errno, "read", text);

    nq_reader reader;
    bool ok = nq_reader_from_fd(&reader, fd, text, budget, error) && read_table(map, &reader);
    nq_reader_release(&reader);
    close(fd);
    if (!ok)
        nq_map_release(map);
    return ok;
}

void nq_map_release(nq_map *map)
{
    free(map->table.items);
    *map = (nq_map){0};
}

bool nq_find_repeated_variable(const nq_lit *variables, size_t count, nq_lit *twice,
                               nq_error *error)
{
    nq_lit *sorted = NQ_NEW(nq_lit, count, error);
    if (!sorted)
        return false;
    for (size_t i = 0; i < count; i++)
        sorted[i] = variables[i];
    nq_sort(sorted, count, sizeof *sorted, nq_compare_ints);
    *twice = 0;
    for (size_t i = 1; i < count && !*twice; i++)
        if (sorted[i] == sorted[i - 1])
            *twice = sorted[i];
    free(sorted);
    return true;
}

static int64_t value_of(nq_map_term term, int n)
{
    return term.times_n * n + term.plus;
}

static int64_t variable_at(const nq_map *map, int n, int row, int column)
{
    if (map->has_steps)
        return value_of(map->first, n) + row * value_of(map->row_step, n) +
               column * value_of(map->column_step, n);
    return map->table.count > 0 ? map->table.items[row * n + column] : row * n + column + 1;
}

static bool fill(const nq_map *map, int n, nq_lit *variables, nq_error *error)
{
    for (int i = 0; i < n * n; i++) {
        int64_t variable = variable_at(map, n, i / n, i % n);
        if (variable < 1 || variable > NQ_MAX_VARIABLES)
            return NQ_FAIL(error, NQ_ERROR_USAGE,
                           "--map gives the square %d,%d the variable %" PRId64
                           ", but variables run from 1 to 2^30%s",
                           i / n + 1, i % n + 1, variable,
                           variable == 0 ? ": in DIMACS, 0 ends a clause" : "");
        variables[i] = (nq_lit)variable;
    }
    nq_lit twice = 0;
    return nq_find_repeated_variable(variables, (size_t)n * (size_t)n, &twice, error) &&
           (!twice || NQ_FAIL(error, NQ_ERROR_USAGE,
                              "--map gives the variable %d to two squares of N=%d", twice, n));
}

nq_lit *nq_map_variables(const nq_map *map, int n, nq_budget *budget, nq_error *error)
{
    uint64_t squares = (uint64_t)n * (uint64_t)n;
    if (squares > NQ_MAX_VARIABLES)
        nq_fail_too_many_variables(error);
    if (map->table.count > 0 && map->table.count != squares)
        nq_error_set(error, NQ_ERROR_USAGE,
                     "the table of --map has %zu numbers, but N=%d has %" PRIu64 " squares",
                     map->table.count, n, squares);
    if (!nq_ok(error) || !nq_budget_afford(budget, 2 * squares * sizeof(nq_lit), "the map", error))
        return NULL;
    nq_lit *variables = NQ_NEW(nq_lit, squares, error);
    if (variables && fill(map, n, variables, error))
        return variables;
    free(variables);
    return NULL;
}
