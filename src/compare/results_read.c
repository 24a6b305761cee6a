/* From the bytes of a results file to its lines. */
#include "compare/results.h"

#include <string.h>

enum {
    LONGEST_LINE = 1 << 20
};

/* Only what a kill can have left is forgiven, since resuming will remove it from the file. */
static bool is_cut_off(const compare_text *line, const json_error_t *problem)
{
    static const char start[] = "{\"schema\":1,\"task\":";
    return json_error_code(problem) != json_error_end_of_input_expected &&
           memcmp(compare_string(line), start, NQ_MIN(line->count, strlen(start))) == 0;
}

/* `ending` is NULL for a line that has its newline. */
static bool take_line(compare_results *results, const compare_text *line, compare_ending *ending)
{
    if (strspn(compare_string(line), " \t\r") == line->count)
        return true;
    json_error_t problem;
    json_t *parsed = json_loadb(line->items, line->count, 0, &problem);
    if (parsed)
        compare_add_line(results, parsed, line->error);
    else if (ending && is_cut_off(line, &problem))
        ending->cut_off_bytes = line->count;
    else
        nq_error_set(line->error, NQ_ERROR_INPUT, "this is not a result of 'nqueens compare': %s",
                     problem.text);
    if (parsed && ending)
        ending->lacks_newline = true;
    json_decref(parsed);
    return nq_ok(line->error);
}

/* Takes the whole lines, and leaves the rest in `line`. */
static bool take_bytes(compare_results *results, const char *bytes, size_t size, compare_text *line,
                       size_t *number)
{
    for (const char *end = bytes + size; bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        compare_put_bytes(line, bytes, (size_t)((newline ? newline : end) - bytes));
        if (line->count > LONGEST_LINE)
            return NQ_FAIL(line->error, NQ_ERROR_INPUT, "this line is too long to be a result");
        if (!newline || !nq_ok(line->error) || !take_line(results, line, NULL))
            break;
        line->count = 0;
        ++*number;
        bytes = newline + 1;
    }
    return nq_ok(line->error);
}

static bool read_source(compare_results *results, nq_source *source, const char *name,
                        compare_ending *ending, nq_error *error)
{
    compare_text line = {.error = error};
    size_t number = 1;
    bool lines_are_good = true;
    *ending = (compare_ending){0};
    if (source && nq_source_make_plain(&source)) {
        const unsigned char *bytes = NULL;
        for (size_t size = 0; lines_are_good && (size = nq_source_read(source, &bytes)) > 0;)
            lines_are_good = take_bytes(results, (const char *)bytes, size, &line, &number);
    }
    if (!lines_are_good || (nq_ok(error) && !take_line(results, &line, ending)))
        nq_error_prefix(error, "%s:%zu", name, number);
    free(line.items);
    nq_source_free(source);
    return nq_ok(error);
}

bool compare_read_fd(compare_results *results, int fd, const char *name, compare_ending *ending,
                     nq_error *error)
{
    nq_budget unlimited = {0};
    return read_source(results, nq_source_from_fd(fd, name, &unlimited, error), name, ending,
                       error);
}

bool compare_read_memory(compare_results *results, const void *bytes, size_t size, const char *name,
                         compare_ending *ending, nq_error *error)
{
    nq_budget unlimited = {0};
    return read_source(results, nq_source_from_memory(bytes, size, name, &unlimited, error), name,
                       ending, error);
}
