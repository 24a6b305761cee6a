#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Messages quote input, whose control characters must not reach a terminal. */
static void hide_control_characters(char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7f')
            *text = '?';
}

static void NQ_PRINTF(4, 0) set(nq_error *error, nq_status status, nq_failure_cause cause,
                                const char *format, va_list arguments)
{
    if (!nq_ok(error))
        return;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    hide_control_characters(error->message);
    error->status = status;
    error->cause = cause;
}

void nq_error_set(nq_error *error, nq_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set(error, status, NQ_CAUSE_NONE, format, arguments);
    va_end(arguments);
}

void nq_error_set_caused(nq_error *error, nq_status status, nq_failure_cause cause,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set(error, status, cause, format, arguments);
    va_end(arguments);
}

void nq_error_prefix(nq_error *error, const char *format, ...)
{
    char context[NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);

    nq_error first = *error;
    nq_error_clear(error);
    nq_error_set_caused(error, first.status, first.cause, "%s: %s", context, first.message);
}

static bool is_fault_of_machine(int code)
{
    return code == ENOSPC || code == EDQUOT || code == EFBIG || code == EIO || code == EMFILE ||
           code == ENFILE || code == EAGAIN;
}

void nq_error_set_errno(nq_error *error, int code, const char *action, const char *name)
{
    nq_status status = NQ_ERROR_IO;
    if (code == ENOMEM)
        status = NQ_ERROR_MEMORY;
    else if (code == EPIPE)
        status = NQ_ERROR_CLOSED;
    nq_error_set_caused(error, status, is_fault_of_machine(code) ? NQ_CAUSE_MACHINE : NQ_CAUSE_NONE,
                        "cannot %s %s: %s", action, name, strerror(code));
}

bool nq_status_is_stop(nq_status status)
{
    return status == NQ_ERROR_MEMORY || status == NQ_ERROR_TIMEOUT ||
           status == NQ_ERROR_INTERRUPTED || status == NQ_ERROR_GAVE_UP;
}
