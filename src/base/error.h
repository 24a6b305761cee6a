/* Errors. A function that can fail returns false and leaves the cause in an nq_error. The first
 * cause is kept, so clean-up on the way out cannot hide it. */
#pragma once

#include <nqueens/types.h>

#include <stdarg.h>

#define NQ_PRINTF(format_index, first_index)                                                       \
    __attribute__((format(printf, format_index, first_index)))

enum {
    NQ_MESSAGE_SIZE = 1024
};

typedef struct nq_error {
    nq_status status;
    nq_failure_cause cause;
    char message[NQ_MESSAGE_SIZE];
} nq_error;

/* The cause is for where the status alone does not tell a caller enough. */
void nq_error_set_caused(nq_error *error, nq_status status, nq_failure_cause cause,
                         const char *format, ...) NQ_PRINTF(4, 5);
#define nq_error_set(error, status, ...)                                                           \
    nq_error_set_caused(error, status, NQ_CAUSE_NONE, __VA_ARGS__)

/* Macros, so that compilers and analysers see that they are false. */
#define NQ_FAIL(...) (nq_error_set(__VA_ARGS__), false)
#define NQ_FAIL_BECAUSE(...) (nq_error_set_caused(__VA_ARGS__), false)

/* Puts "<context>: " before the message. */
void nq_error_prefix(nq_error *error, const char *format, ...) NQ_PRINTF(2, 3);

/* "cannot <action> <name>: <what the system says of `code`>" */
void nq_error_set_errno(nq_error *error, int code, const char *action, const char *name);
#define NQ_FAIL_ERRNO(...) (nq_error_set_errno(__VA_ARGS__), false)

static inline bool nq_ok(const nq_error *error)
{
    return error->status == NQ_OK;
}

static inline void nq_error_clear(nq_error *error)
{
    error->status = NQ_OK;
    error->cause = NQ_CAUSE_NONE;
    error->message[0] = '\0';
}

/* Whether the work was cut short, which makes an answer unknown, as opposed to being wrong. */
bool nq_status_is_stop(nq_status status);
