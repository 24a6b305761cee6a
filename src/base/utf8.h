/* Characters beyond ASCII, as JSON's strings spell them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Copies the inside of a string with its escapes resolved, and returns the '\0' that ends the copy,
 * which is no longer than the string. */
char *nq_unescape(char *out, const char *start, const char *end);
