/* The types of options: each is an nq_parse_fn, named for the field that it fills. */
#pragma once

#include "api/option_table.h"

#define NQ_PARSER(name)                                                                            \
    bool name(const nq_option *option, nq_context *context, void *field, const char *text,         \
              nq_error *error)

NQ_PARSER(nq_option_bool);
NQ_PARSER(nq_option_switch);  /* an nq_switch, which is NQ_AUTO until it is set */
NQ_PARSER(nq_option_number);  /* an integer of 32 or 64 bits */
NQ_PARSER(nq_option_index);   /* the same, for the position of a choice */
NQ_PARSER(nq_option_choice);  /* a pointer to the row of a choice */
NQ_PARSER(nq_option_engine);  /* the same, with NULL for auto */
NQ_PARSER(nq_option_seconds); /* a double */
NQ_PARSER(nq_option_timeout); /* the same, or "none" */
NQ_PARSER(nq_option_bytes);
NQ_PARSER(nq_option_path);    /* a string, which the field owns */
NQ_PARSER(nq_option_command); /* the same */
NQ_PARSER(nq_option_library); /* a back end, which the field owns */
NQ_PARSER(nq_option_amo);
NQ_PARSER(nq_option_amo_command); /* adds to an nq_amo_table */
NQ_PARSER(nq_option_cardinality_command);
NQ_PARSER(nq_option_encoder); /* an nq_stage: a command, or a registered function */
NQ_PARSER(nq_option_stage);   /* the same, but only a command */
NQ_PARSER(nq_option_map);
NQ_PARSER(nq_option_glyphs); /* a part of nq_format_options */

void nq_restore_string(nq_context *context, void *field);
void nq_restore_library(nq_context *context, void *field);
void nq_restore_stage(nq_context *context, void *field);
void nq_restore_map(nq_context *context, void *field);
