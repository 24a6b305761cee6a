/* From text to an option's value. Each kind has its parser; a row may name one of these instead. */
#pragma once

#include "solve/options/table.h"

bool nq_store_value(const nq_option *option, nq_settings *settings, const char *text,
                    nq_error *error);

#define NQ_PARSER(name)                                                                            \
    bool name(const nq_option *option, nq_settings *settings, void *field, const char *text,       \
              nq_error *error)

NQ_PARSER(nq_parse_row);         /* a pointer to the row of a choice */
NQ_PARSER(nq_parse_engine);      /* the same, with NULL for auto */
NQ_PARSER(nq_parse_timeout);     /* seconds, or "none" */
NQ_PARSER(nq_parse_string);      /* a copy, which the field owns */
NQ_PARSER(nq_parse_library);     /* a back end, which the field owns */
NQ_PARSER(nq_parse_amo_command); /* adds to an nq_amo_table */
NQ_PARSER(nq_parse_cardinality_command);
NQ_PARSER(nq_parse_encoder); /* an nq_stage: a command, or a registered function */
NQ_PARSER(nq_parse_stage);   /* only a command, which follows the earlier ones */
NQ_PARSER(nq_parse_implied); /* a set of implied constraints */
NQ_PARSER(nq_parse_implied_command);
NQ_PARSER(nq_parse_map);
NQ_PARSER(nq_parse_glyphs); /* a part of nq_format_options */

void nq_restore_string(nq_settings *settings, void *field);
void nq_restore_library(nq_settings *settings, void *field);
void nq_restore_stage(nq_settings *settings, void *field);
void nq_restore_stages(nq_settings *settings, void *field);
void nq_restore_map(nq_settings *settings, void *field);
