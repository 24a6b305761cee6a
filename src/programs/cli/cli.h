/* One invocation of the program, and the steps that its commands share. */
#pragma once

#include "api/context.h"
#include "base/ranges.h"
#include "solve/options/flags.h"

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

/* An option that a command takes, or what it has to say about one of a group that it takes. */
typedef struct cli_flag {
    nq_option_id option;
    bool is_main;       /* -h shows it */
    bool is_refused;    /* although the command takes its group */
    bool is_own;        /* the command reads its text, and the library never sees it */
    bool may_repeat;    /* for this command, although its row does not say so */
    nq_option_id needs; /* another flag, without which it has no use */

    /* Each is NULL for what its row says. */
    const char *argument, *summary;
    nq_label_fn choices;
    bool (*offers)(const nq_label *choice);
} cli_flag;

#define CLI_GROUP(NAME) (1U << NQ_GROUP_##NAME)

typedef struct cli_command {
    nq_label label;
    const char *program; /* NULL for nqueens */
    const char *usage;   /* what follows the command's name */
    const char *description;
    const char *examples; /* one a line; -h shows the first three */

    unsigned groups;        /* of options that it takes, besides the common ones */
    const cli_flag *flags;  /* ending with {0} */
    bool has_axes;          /* it takes lists, whose values it sets one by one */
    bool name_chooses_json; /* -o FILE.json means --json */

    size_t least_operands, most_operands;
    bool reads_operands; /* they may name files or folders */
    int (*run)(cli *c);  /* gives the exit status, which an error in c->error overrides */
} cli_command;

/* The operands of most commands. */
#define CLI_ONE_INPUT .least_operands = 1, .most_operands = 1, .reads_operands = true

struct cli {
    nq_context *context;
    const cli_command *command;
    NQ_VECTOR(const char *) operands;
    nq_flags flags;
    bool wants_short_help;
    nq_error error; /* the first failure, reported once at the end */

    /* What a command makes here, cli_main frees. */
    nq_instance *instance;
    nq_output *output;
    nq_printer *printer; /* of boards, to that output */
    nq_result *result;
    struct cli_watchdog *watchdog;
};

/* Returns the exit status. With a `command`, that is the only one, and every word is its own. */
int cli_main(int argc, char **argv, const cli_command *command);

/* The value that a flag was given ("on" for a switch), or NULL. Of several, it is the last. */
const char *cli_value(const cli *c, nq_option_id flag);

/* Each value of a flag that may repeat, and then NULL. Start with *position at 0. */
const char *cli_next_value(const cli *c, nq_option_id flag, size_t *position);

bool cli_is(const cli *c, nq_option_id flag, const char *value);

static inline bool cli_has(const cli *c, nq_option_id flag)
{
    return cli_value(c, flag) != NULL;
}

/* The value of a flag whose kind is a number, or its default, or else 0. */
uint64_t cli_number(const cli *c, nq_option_id flag);

/* Appends those of a flag that is a list with ranges, such as 1,4..12:2. The flag may repeat. */
bool cli_numbers(cli *c, nq_option_id flag, nq_numbers *numbers);

/* The first acts as if the flag had been typed. The second gives the library a value. */
bool cli_add_flag(cli *c, nq_option_id flag, const char *value);
bool cli_set(cli *c, nq_option_id option, const char *value);

#define CLI_FAIL(c, ...) NQ_FAIL(&(c)->error, NQ_ERROR_USAGE, __VA_ARGS__)

/* Takes over the error of a call to the library. */
bool cli_try(cli *c, nq_status status);

/* A line on standard error, made printable. The first is a remark, which --quiet drops. The second
 * starts with "nqueens: " and is always shown. */
void cli_say(cli *c, const char *format, ...) NQ_PRINTF(2, 3);
void cli_warn(cli *c, const char *format, ...) NQ_PRINTF(2, 3);

/* Standard output, or the file of -o. The first is for what the library writes. The second is for
 * plain text, or JSON with --json, and refuses a name that promises another format. */
bool cli_open_output(cli *c);
bool cli_open_text_output(cli *c);
bool cli_open_output_at(cli *c, const char *path);
bool cli_print(cli *c, const char *format, ...) NQ_PRINTF(2, 3);

/* The first puts the output in place, unless there was an error. The second drops it if not. */
bool cli_commit_output(cli *c);
void cli_close_output(cli *c);

/* Makes c->printer, and first opens the output unless it is open. */
bool cli_open_printer(cli *c);

/* Each gives the instance to the printer or, with a board, that board among the instance's givens.
 * The second draws a sketch on standard error instead, which --quiet drops. */
bool cli_draw(cli *c, const nq_instance *instance, const nq_board *board);
void cli_remark_with_sketch(cli *c, const nq_instance *instance, const nq_board *board);

/* `usual`, unless --exit-codes asks for the verdict's number. */
int cli_exit_status(const cli *c, nq_verdict verdict, cli_exit usual);

/* Sets c->instance from a size, a file or "-", and applies the flags that change it. */
bool cli_load_instance(cli *c, const char *operand);

/* Says so if it is going to wait for somebody to type. */
bool cli_open_input(cli *c, const char *path, nq_input **input);

bool cli_read_instance(cli *c, nq_input *input);
bool cli_apply_instance_flags(cli *c, nq_instance *instance);
bool cli_changes_instance(nq_option_id flag);
bool cli_parse_size(cli *c, const char *operand, int *n);

/* Whether an operand is a board size, perhaps a bad one, and not the name of a file. */
bool cli_means_size(const char *operand);

/* Says how many lines of the input held no board, if any, and where the first is. */
void cli_remark_on_other_lines(cli *c, const nq_input *input);

/* Such as "the torus N=8 with 5 queens and 2 blocked squares". */
void cli_describe_instance(const nq_instance *instance, char *text, size_t size);
