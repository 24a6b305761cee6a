#include "support/reading.h"

#include "api/context.h"

enum {
    TEXT_SIZE = 2000
};

static bool append_board(void *text, const nq_board *board)
{
    nq_append(text, TEXT_SIZE, "%s\n", nq_describe_columns(board->columns, board->n).text);
    return true;
}

static const char *read_boards(const char *text, const char *options, size_t at_once)
{
    char boards[TEXT_SIZE] = "";
    nq_context *context = context_with(options);
    nq_input *input = input_of(context, text);
    input->reader.limits = (nq_reader_limits){NQ_MAX_INPUT_BYTES, at_once};
    bool ok = nq_read_boards(context, input, append_board, boards) == NQ_OK;
    const char *result = text_of("%s", ok ? boards : nq_error_message(context));
    nq_input_free(input);
    nq_context_free(context);
    return result;
}

const char *boards_of(const char *text, const char *options)
{
    const char *boards = read_boards(text, options, SIZE_MAX);
    assert_string_equal(read_boards(text, options, 1), boards);
    return boards;
}

typedef struct verdict {
    nq_context *context;
    bool is_valid;
} verdict;

static bool judge(void *user, const nq_board *board)
{
    verdict *v = user;
    const char *flaw = NULL;
    assert_ok(nq_check(v->context, NULL, board, &flaw));
    v->is_valid = v->is_valid && !flaw;
    return true;
}

bool passes_check(const char *text)
{
    verdict v = {context_with(""), true};
    nq_input *input = input_of(v.context, text);
    bool is_read = nq_read_boards(v.context, input, judge, &v) == NQ_OK;
    nq_input_free(input);
    nq_context_free(v.context);
    return is_read && v.is_valid;
}

static const char *read_instance(const char *text, const char *options, nq_instance **instance)
{
    nq_context *context = context_with(options);
    nq_input *input = input_of(context, text);
    nq_instance_read(context, input, instance);
    const char *message = text_of("%s", nq_error_message(context));
    nq_input_free(input);
    nq_context_free(context);
    return message;
}

nq_instance *instance_of(const char *text, const char *options)
{
    nq_instance *instance = NULL;
    const char *message = read_instance(text, options, &instance);
    if (!instance)
        fail_msg("%s\n%s", text, message);
    return instance;
}

const char *refusal_of(const char *text, const char *options)
{
    nq_instance *instance = NULL;
    const char *message = read_instance(text, options, &instance);
    if (instance)
        fail_msg("not refused: %s", text);
    return message;
}
