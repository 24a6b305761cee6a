/* The rows of the options and the engines, as the programs see them. Flags, help, the man page,
 * the completion and the axes of `compare` all follow from these. It is not installed. */
#pragma once

#include <nqueens/nqueens.h>

#include "base/names.h"
#include "solve/run/abilities.h"

/* The commands, as a set. */
typedef enum nq_use {
    NQ_FOR_SOLVE = 1 << 0,
    NQ_FOR_COUNT = 1 << 1,
    NQ_FOR_ENCODE = 1 << 2,
    NQ_FOR_DECODE = 1 << 3,
    NQ_FOR_CHECK = 1 << 4,
    NQ_FOR_SHOW = 1 << 5,
    NQ_FOR_TRACE = 1 << 6,
    NQ_FOR_GENERATE = 1 << 7,
    NQ_FOR_COMPARE = 1 << 8,
    NQ_FOR_REPORT = 1 << 9,
    NQ_FOR_CERTIFY = 1 << 10,
    NQ_FOR_VERIFY = 1 << 11,
    NQ_FOR_AMO = 1 << 12,
    NQ_FOR_INFO = 1 << 13,
    NQ_FOR_AUDIT = 1 << 14,

    NQ_FOR_ALL = 0x7fffffff,
    NQ_FOR_RUNS = NQ_FOR_SOLVE | NQ_FOR_COUNT | NQ_FOR_COMPARE,
    NQ_FOR_FORMULAS = NQ_FOR_RUNS | NQ_FOR_ENCODE | NQ_FOR_DECODE | NQ_FOR_TRACE | NQ_FOR_CERTIFY,
    NQ_FOR_INSTANCES = NQ_FOR_FORMULAS | NQ_FOR_CHECK | NQ_FOR_SHOW | NQ_FOR_AUDIT,
    NQ_FOR_WORK = NQ_FOR_INSTANCES | NQ_FOR_GENERATE | NQ_FOR_VERIFY | NQ_FOR_AMO
} nq_use;

/* What `compare` makes of an option. */
typedef enum nq_part_in_compare {
    NQ_SAME_FOR_ALL, /* it is no part of a configuration */
    NQ_AXIS,         /* it takes a list, and each value is a configuration */
    NQ_DEFINITION    /* it defines the user's own values, or how they are run */
} nq_part_in_compare;

/* The sections of help, in order. */
typedef enum nq_group_of_options {
    NQ_GROUP_TASK,
    NQ_GROUP_INSTANCE,
    NQ_GROUP_ENGINE,
    NQ_GROUP_ENCODING,
    NQ_GROUP_SOLVER,
    NQ_GROUP_SETTING, /* the keys of --set */
    NQ_GROUP_OUTPUT,
    NQ_GROUP_RESOURCES,
    NQ_GROUP_COMMON,
    NQ_GROUPS
} nq_group_of_options;

/* Each group's name in nq_option_group, and its heading. */
extern const nq_label nq_groups_of_options[NQ_GROUPS];

typedef struct nq_option_row {
    nq_label label;
    nq_group_of_options group;
    const char *argument; /* NULL for a switch */
    const char *usual;    /* the default, as it would be typed; NULL if it depends, or is "off" */

    unsigned uses;      /* the commands that take it */
    unsigned main_for;  /* those that show it on the first screen of their help */
    unsigned tolerated; /* those that take it, for old scripts, but do not offer it */
    nq_ability needs;   /* of an engine that takes it; or 0 */

    nq_part_in_compare part;
    bool is_for_our_encoder; /* and so is no axis beside the user's */
    const char *compared;    /* what `compare` sets and records if no value is chosen; or NULL */
    const char *adds_to;     /* the axis to which this option adds the user's own values; or NULL */
} nq_option_row;

/* NULL past the end, or if there is none of that name. */
const nq_option_row *nq_option_row_at(size_t index);
const nq_option_row *nq_option_row_named(const char *name);

/* The commands that can use nq_choice_name(context, option_name, index). */
unsigned nq_choice_uses(const char *option_name, size_t index);

/* 0 for a name that is no engine's, such as "auto". */
unsigned nq_abilities_of_engine(const char *name);
