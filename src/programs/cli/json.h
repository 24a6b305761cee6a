/* Lines of JSON. Jansson writes all of them but a board, which may be too large to hold twice. */
#pragma once

#include "programs/cli/cli.h"

#include <jansson.h>

/* Printable, since a message may quote bytes that are not UTF-8. */
json_t *cli_json_text(const char *text);

/* These take over the value. If either is NULL, as when memory ran out, they set c->error. */
void cli_json_set(cli *c, json_t *object, const char *key, json_t *value);
void cli_json_append(cli *c, json_t *array, json_t *value);

/* Prints the line and releases it. If there is a board, it takes the place of "queens":null. */
bool cli_print_json(cli *c, json_t *line, const nq_board *board);

/* {"queens":[2,4,1,3]} */
bool cli_print_json_board(cli *c, const nq_board *board);
