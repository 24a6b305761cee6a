/* Boards and messages are the same whether the text comes at once or a few bytes at a time. */
#include "fuzz/fuzz.h"

typedef struct transcript {
    nq_context *context;
    uint64_t hash;
    nq_status status;
    char message[NQ_MESSAGE_SIZE];
} transcript;

static bool note_board(void *user, const nq_board *board)
{
    transcript *t = user;
    const char *flaw = NULL;
    REQUIRE(nq_check(t->context, NULL, board, &flaw) == NQ_OK);
    REQUIRE(!flaw || !strstr(flaw, "off the board"));
    t->hash = nq_mix(t->hash + board->surplus.count) + nq_hash_columns(board->columns, board->n);
    return true;
}

static transcript read_boards(const uint8_t *data, size_t size, size_t at_once)
{
    transcript t = {.context = reading_context(size)};
    nq_input *input = open_bytes(t.context, data, size);
    input->reader.limits = (nq_reader_limits){1 << 15, at_once};
    t.status = nq_read_boards(t.context, input, note_board, &t);
    if (!succeeded(t.context, t.status))
        memcpy(t.message, nq_error_message(t.context), sizeof t.message);
    nq_input_free(input);
    nq_context_free(t.context);
    return t;
}

/* How far a reader gets before it meets one of these does depend on how far it has loaded. */
static bool failed_to_load(const transcript *t)
{
    return t->status == NQ_ERROR_LIMIT || strncmp(t->message, "fuzz: th", 8) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    transcript whole = read_boards(data, size, SIZE_MAX);
    transcript slow = read_boards(data, size, 1 + size % 5);
    if (!failed_to_load(&whole) && !failed_to_load(&slow))
        REQUIRE(whole.hash == slow.hash && strcmp(whole.message, slow.message) == 0);
    return 0;
}
