/* Which bytes of a string are characters that can be shown. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The length of the first character, or 0 if it is not well-formed UTF-8. */
size_t nq_decode_utf8(const char *string, uint32_t *code);

bool nq_is_among(uint32_t code, const uint32_t ranges[][2], size_t count);

/* Replaces by '?' each byte that is not part of printable UTF-8. */
void nq_make_printable(char *string);
