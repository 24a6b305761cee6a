#include "base/error.h"

#include "base/printable.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void nq_error_set_caused(nq_error *error, nq_status status, nq_failure_cause cause,
                         const char *format, ...)
{
    if (!nq_ok(error))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    nq_make_printable(error->message); /* It may quote input, and goes to a terminal. */
    error->status = status;
    error->cause = cause;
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
