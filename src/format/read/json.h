/* JSON, a token at a time, so that a value may be larger than memory. Strings may have single
 * quotes, as Python prints them. Jansson cannot do this job: it builds a whole value at once, at
 * many times the size of its text. */
#pragma once

#include "format/read/reading.h"

/* Copy it to look ahead, or to go back. */
typedef struct nq_json {
    nq_reading *r;
    const char *at;
    int depth;
    bool is_at_first; /* nothing of the innermost array or object has been read */
} nq_json;

typedef NQ_VECTOR(char) nq_json_string;

/* Moves to the next token and returns its first character. */
char nq_json_peek(nq_json *json);

/* Each takes the next token if it is of that kind. `bracket` is '[' or '{'. */
bool nq_json_open(nq_json *json, char bracket);
bool nq_json_integer(nq_json *json, int64_t *value);
bool nq_json_boolean(nq_json *json, bool *value);
bool nq_json_text(nq_json *json, nq_json_string *string); /* ended by '\0'; NULL to skip it */

/* Each moves to the next element or value, or else past the closing bracket. False on errors. */
bool nq_json_next_element(nq_json *json);
bool nq_json_next_key(nq_json *json, nq_json_string *key);

/* Moves past any value. */
bool nq_json_skip(nq_json *json);
