/* Reads instances and boards in any known form. A board is an instance that has only queens. */
#pragma once

#include "base/names.h"
#include "base/reader.h"
#include "board/instance.h"
#include "format/options.h"

/* A file with no size of its own, or with marks that are not plainly queens, can still be judged as
 * a solution. As an instance it would be a guess. */
typedef enum nq_purpose {
    NQ_AS_INSTANCE,
    NQ_AS_SOLUTION
} nq_purpose;

/* The callback may take the instance over, by leaving it all zero. It returns false to stop. */
typedef bool (*nq_read_fn)(void *user, nq_instance *instance);

/* It is bad input if the file holds nothing. */
bool nq_read_any(nq_reader *reader, const nq_format_options *options, nq_purpose purpose,
                 nq_read_fn on_instance, void *user);

/* The file must hold exactly one. Release the instance even after a failure. */
bool nq_read_one(nq_reader *reader, const nq_format_options *options, nq_instance *instance);

const nq_label *nq_input_form_label(const void *unused, size_t index);
