#include "programs/cli/json.h"

#include "base/decimal.h"
#include "base/printable.h"
#include "programs/cli/watchdog.h"

json_t *cli_json_text(const char *text)
{
    char clean[NQ_MESSAGE_SIZE] = "";
    nq_append(clean, sizeof clean, "%s", text);
    nq_make_printable(clean);
    return json_string(clean);
}

void cli_json_set(cli *c, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        (void)NQ_OUT_OF_MEMORY(&c->error);
}

void cli_json_append(cli *c, json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        (void)NQ_OUT_OF_MEMORY(&c->error);
}

static bool put(cli *c, const char *start, const char *end)
{
    return cli_try(c, nq_output_write(c->output, start, (size_t)(end - start)));
}

static bool put_columns(cli *c, const nq_board *board)
{
    char text[4096];
    text[0] = '[';
    char *end = text + 1;
    for (int row = 0, n = nq_board_size(board); row < n; row++) {
        if (row > 0)
            *end++ = ',';
        int column = nq_board_column(board, row);
        end = column < 0 ? stpcpy(end, "null") : nq_store_decimal(end, column + 1);
        if (end < text + sizeof text - 16)
            continue;
        if (!put(c, text, end))
            return false;
        end = text;
    }
    *end++ = ']';
    return put(c, text, end);
}

static bool put_line(cli *c, const char *line, const nq_board *board)
{
    if (board) {
        const char *gap = strstr(line, "\"queens\":null") + strlen("\"queens\":");
        if (!put(c, line, gap) || !put_columns(c, board))
            return false;
        line = gap + strlen("null");
    }
    return put(c, line, line + strlen(line)) && cli_print(c, "\n");
}

bool cli_print_json(cli *c, json_t *line, const nq_board *board)
{
    char *text = json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(line);
    if (!text)
        return NQ_OUT_OF_MEMORY(&c->error);
    bool ok = nq_ok(&c->error) && put_line(c, text, board);
    free(text);
    return ok;
}

bool cli_print_json_board(cli *c, const nq_board *board)
{
    cli_before_output(c->watchdog);
    return put_line(c, "{\"queens\":null}", board);
}
