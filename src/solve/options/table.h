/* What a row of rows.h says about an option, and how text becomes the option's value. */
#pragma once

#include "base/names.h"
#include "solve/run/settings.h"

/* The sections of help, in order. A command may take a whole group. */
typedef enum nq_group_of_options {
    NQ_GROUP_TASK,
    NQ_GROUP_COMPARISON,
    NQ_GROUP_REPORT,
    NQ_GROUP_INSTANCE,
    NQ_GROUP_ENGINE,
    NQ_GROUP_ENCODING,
    NQ_GROUP_OWN_CODE,
    NQ_GROUP_SOLVER,
    NQ_GROUP_OUTPUT,
    NQ_GROUP_RESOURCES,
    NQ_GROUP_COMMON,
    NQ_GROUPS
} nq_group_of_options;

/* Each group's name in nq_option_group, and its heading. */
extern const nq_label nq_groups_of_options[NQ_GROUPS];

/* What an option's value is. */
typedef enum nq_kind {
    NQ_KIND_SWITCH,        /* on or off; its field is a bool or an nq_switch */
    NQ_KIND_NUMBER,        /* whole, from `least` to `most` */
    NQ_KIND_SECONDS,       /* such as 0.5 or 10m */
    NQ_KIND_BYTES,         /* such as 4G */
    NQ_KIND_CHOICE,        /* a name from a table; its number is the name's index */
    NQ_KIND_ENCODING,      /* the same, perhaps with a parameter: commander:group=4 */
    NQ_KIND_COMMAND,       /* a user's program, with its arguments */
    NQ_KIND_NAMED_COMMAND, /* NAME=COMMAND */
    NQ_KIND_INPUT,         /* may name a file that is read */
    NQ_KIND_OUTPUT,        /* names a file that is written */
    NQ_KIND_TEXT           /* anything else, which whoever uses it takes apart */
} nq_kind;

/* What `compare` makes of an option. */
typedef enum nq_part_in_compare {
    NQ_SAME_FOR_ALL, /* it is no part of a configuration */
    NQ_AXIS,         /* it takes a list, and each value is a configuration */
    NQ_DEFINITION    /* it defines the user's own values, or how they are run */
} nq_part_in_compare;

/* Sets an option to `text`, or fails and changes nothing. A NULL text sets its default. */
typedef bool (*nq_setter)(nq_settings *settings, const char *text, nq_error *error);

typedef struct nq_option {
    nq_label label;
    nq_option_id id;
    nq_group_of_options group;
    nq_kind kind;
    nq_ability needs;     /* of an engine that takes it; or 0 */
    const char *as_typed; /* "--amo", or "--set widen" */
    const char *argument; /* the placeholder in help; NULL for a flag that takes no value */
    const char *usual;    /* the default, as it would be typed; NULL if it depends, or is "off" */
    char letter;          /* of its short form, or 0 */
    bool is_setting;
    bool is_for_program;     /* and so unknown to nq_set_option */
    bool may_repeat;         /* each value adds to the earlier ones */
    bool is_for_our_encoder; /* and so has no use beside the user's */
    bool holds_row;          /* its field points at a choice's row, and is not its index */
    bool holds_text;         /* its field owns a copy of the text */

    uint64_t least, most;   /* of a number */
    nq_label_fn choices;    /* with neither these nor `labels`, each command has its own */
    const nq_label *labels; /* the choices as an array, ending with a NULL name */

    nq_option_id rivals[2]; /* the library sets these back, and the program refuses them with it */

    nq_part_in_compare part;
    nq_option_id adds_to; /* the axis to which this option adds the user's own values */
    const char *compared; /* what `compare` sets and records if no value is chosen; or NULL */

    /* Its field in nq_settings. With none, it has only the number that nq_option_number gives. */
    size_t offset, size;
    nq_setter set; /* NULL if its kind says how it is stored */
} nq_option;

/* NULL past the end, for NQ_NO_OPTION, or if there is none of that name. */
const nq_option *nq_option_at(size_t index);
const nq_option *nq_option_of(nq_option_id id);
const nq_option *nq_option_named(const char *name);

/* NULL past the end. The settings may be NULL, and then the user's own encodings are left out. */
const nq_label *nq_choice_at(const nq_option *option, const nq_settings *settings, size_t index);

/* "auto", and then the engines. */
const nq_label *nq_engine_label(const void *unused, size_t index);

/* 0 for a name that is no engine's, such as "auto". */
unsigned nq_abilities_of_engine(const char *name);

void nq_settings_init(nq_settings *settings);
void nq_settings_release(nq_settings *settings);

/* A NULL text sets the option back to its default. A bad value changes nothing. */
bool nq_settings_set(nq_settings *settings, nq_option_id id, const char *text, nq_error *error);
