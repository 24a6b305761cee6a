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

void nq_error_set(nq_error *error, nq_status status, const char *format, ...)
{
    if (!nq_ok(error))
        return;

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    hide_control_characters(error->message);
    error->status = status;
}

void nq_error_prefix(nq_error *error, const char *format, ...)
{
    char context[NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);

    nq_error cause = *error;
    nq_error_clear(error);
    nq_error_set(error, cause.status, "%s: %s", context, cause.message);
}

void nq_error_set_errno(nq_error *error, int code, const char *action, const char *name)
{
    nq_status status = NQ_ERROR_IO;
    if (code == ENOMEM)
        status = NQ_ERROR_MEMORY;
    else if (code == EPIPE)
        status = NQ_ERROR_CLOSED;
    nq_error_set(error, status, "cannot %s %s: %s", action, name, strerror(code));
}

bool nq_status_is_stop(nq_status status)
{
    return status == NQ_ERROR_MEMORY || status == NQ_ERROR_TIMEOUT ||
           status == NQ_ERROR_INTERRUPTED || status == NQ_ERROR_GAVE_UP;
}
