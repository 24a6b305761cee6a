/* One invocation of the program, and the steps that its commands share. */
#pragma once

#include "api/catalogue.h"
#include "base/alloc.h"

typedef enum cli_exit {
    CLI_DONE = 0,
    CLI_NO = 1,
    CLI_ERROR = 2,
    CLI_UNKNOWN = 3,
    CLI_DISAGREED = 4
} cli_exit;

/* A larger board is not drawn in the middle of a message. */
enum {
    CLI_LARGEST_REMARKED_BOARD = 50
};

typedef struct cli cli;

/* A flag that means something else to one command, which reads it in place of the library. */
typedef struct cli_own_flag {
    const char *name, *argument, *summary;
    nq_label_fn choices; /* NULL for those of the library's option */
} cli_own_flag;

typedef struct cli_command {
    nq_label label;
    const char *program; /* NULL for nqueens */
    const char *usage;   /* what follows the command's name */
    const char *description;
    const char *examples;
    nq_use use;                    /* by which the rows of the flags name it */
    const cli_own_flag *own_flags; /* among those it takes, ending with a NULL name; or NULL */
    size_t least_operands, most_operands;
    int (*run)(cli *c);
} cli_command;

typedef struct cli_given_flag {
    const char *name;
    const char *value;
} cli_given_flag;

struct cli {
    nq_context *context;
    const cli_command *command;
    NQ_VECTOR(const char *) operands;
    NQ_VECTOR(cli_given_flag) flags;
    nq_error error; /* the first failure, reported once at the end */

    nq_instance *instance;
    nq_output *output;
    struct cli_watchdog *watchdog;
};

/* Returns the exit status. With a `command`, that is the only one, and every word is its own. */
int cli_main(int argc, char **argv, const cli_command *command);

/* The value that a flag was last given ("on" for a switch), or NULL. A test reads the sources
 * and fails if `flag` is misspelt. */
const char *cli_value(const cli *c, const char *flag);

static inline bool cli_has(const cli *c, const char *flag)
{
    return cli_value(c, flag) != NULL;
}

#define CLI_FAIL(c, ...) NQ_FAIL(&(c)->error, NQ_ERROR_USAGE, __VA_ARGS__)

/* Takes over the error of a call to the library. */
bool cli_try(cli *c, nq_status status);

/* A message on standard error, unless --quiet was given. */
void cli_say(cli *c, const char *format, ...) NQ_PRINTF(2, 3);

/* Standard output, or the file of -o. */
bool cli_open_output(cli *c);
bool cli_open_output_at(cli *c, const char *path);
bool cli_print(cli *c, const char *format, ...) NQ_PRINTF(2, 3);
bool cli_print_json_string(cli *c, const char *text);
bool cli_commit_output(cli *c);

/* Sets c->instance from a size, a file or "-", and applies the flags that change it. */
bool cli_load_instance(cli *c, const char *operand);

/* Says so if it is going to wait for somebody to type. */
bool cli_open_input(cli *c, const char *path, nq_input **input);

bool cli_read_instance(cli *c, nq_input *input);
bool cli_apply_instance_flags(cli *c, nq_instance *instance);
bool cli_changes_instance(const char *flag);
bool cli_parse_size(cli *c, const char *operand, int *n);

/* Whether an operand is a board size, perhaps a bad one, and not the name of a file. */
bool cli_means_size(const char *operand);
