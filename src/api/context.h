/* The objects behind the public header, and the frame of every public call. */
#pragma once

#include <nqueens/nqueens.h>

#include "base/io/reader.h"
#include "base/io/target.h"
#include "base/io/writer.h"
#include "board/checker.h"
#include "board/read/read.h"
#include "solve/options/table.h"

struct nq_context {
    nq_error error; /* of the long call that is running */
    nq_error last_failure;
    nq_budget budget;
    nq_settings settings;

    size_t job_lists; /* while there are any, the options stay as they are */
    nq_flaw flaw;
    nq_version_text solver_version;
};

struct nq_input {
    nq_reader reader;
    int fd; /* to close, or -1 */
    nq_read_notes notes;
    char name[];
};

struct nq_output {
    nq_context *context;
    nq_writer writer;
    nq_target target;
    bool is_committed;
    char name[];
};

/* nq_set_option for the programs, whose own flags it takes too. A format is checked only by the
 * call that writes it, whose message offers just the formats that fit. */
nq_status nq_set_option_of(nq_context *context, nq_option_id id, const char *text);

/* Starts a call that may take long: it clears the error and starts the clock. */
nq_error *nq_begin(nq_context *context);

/* The status of that call. An interruption is used up by the call that it stopped. */
nq_status nq_end(nq_context *context);
nq_status nq_end_run(nq_context *context, const nq_result *result);

/* A short call has an error of its own, since a callback may make it while a long one runs. */
nq_status nq_end_short(nq_context *context, const nq_error *error);

#define NQ_REQUIRE(argument, error)                                                                \
    ((argument) || NQ_FAIL(error, NQ_ERROR_USAGE, "the argument '%s' is NULL", #argument))

bool nq_require_writable(const nq_output *output, nq_error *error);

/* Whether the environment allows colours on a terminal. */
bool nq_wants_colour(void);

/* The ending by which a name promises some format, such as ".png"; or NULL. */
const char *nq_promised_extension(const char *path);

/* For a name that chose no format: refuses it if it promises one. */
bool nq_require_plain_name(const char *path, nq_error *error);

bool nq_require_readable(const nq_context *context, const nq_input *input, nq_error *error);

/* Takes back what a call was making at *address, if the call has failed. */
#define NQ_DROP_ON_FAILURE(address, free_it, error)                                                \
    (nq_ok(error) ? (void)0 : (free_it(*(address)), (void)(*(address) = NULL)))
