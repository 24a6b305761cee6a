#include "programs/cli/json.h"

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

static bool put_line(cli *c, const char *line, const nq_board *board)
{
    if (!board)
        return cli_print(c, "%s\n", line);
    const char *gap = strstr(line, "\"queens\":null") + strlen("\"queens\":");
    nq_writer *writer = &c->output->writer;
    cli_before_output(c->watchdog);
    nq_put_bytes(writer, line, (size_t)(gap - line));
    for (int row = 0; row < board->n; row++) {
        nq_put_char(writer, row == 0 ? '[' : ',');
        if (board->columns[row] == NQ_NO_QUEEN)
            nq_put(writer, "null");
        else
            nq_put_number(writer, board->columns[row] + 1);
    }
    nq_put_char(writer, ']');
    nq_put(writer, gap + strlen("null"));
    nq_put_char(writer, '\n');
    return nq_writer_check(writer, &c->error);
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
    return put_line(c, "{\"queens\":null}", board);
}
