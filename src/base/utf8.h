/* Characters beyond ASCII, as JSON's strings spell them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Stores the character as UTF-8, in at most four bytes, and returns their end. */
char *nq_store_utf8(char *out, uint32_t code);

/* Copies the inside of a string with its escapes resolved, and returns the '\0' that ends the copy,
 * which is no longer than the string. */
char *nq_unescape(char *out, const char *start, const char *end);
