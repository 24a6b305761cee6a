/* Short ways to read a text. `options` is as for context_with. */
#pragma once

#include "support/support.h"

/* The boards in the text as lists, or the error. A slow pipe must make no difference. */
const char *boards_of(const char *text, const char *options);

/* Whether `check` would exit with 0. */
bool passes_check(const char *text);

/* The first asserts that the text is an instance, and the second that it is none. */
nq_instance *instance_of(const char *text, const char *options);
const char *refusal_of(const char *text, const char *options);
