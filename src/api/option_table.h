/* An option: its row in the catalogue, where its value lives, and how text becomes that value. */
#pragma once

#include "api/catalogue.h"
#include "api/context.h"

typedef struct nq_option nq_option;

/* Stores the value of `text` at `field`, or fails and changes nothing. */
typedef bool (*nq_parse_fn)(const nq_option *option, nq_context *context, void *field,
                            const char *text, nq_error *error);

struct nq_option {
    nq_option_row row;
    const char *as_typed;
    nq_parse_fn parse;

    /* Of its field in the context. With no `usual` text, the default is all zero, unless `restore`
     * says otherwise. */
    size_t offset, size;
    void (*restore)(nq_context *context, void *field);

    uint64_t least, most;                  /* of a number */
    nq_label_fn choices;                   /* given the context's table of encodings */
    unsigned (*choice_uses)(size_t index); /* NULL if every command can use every choice */
    const char *replaces[2];               /* the options that this one sets back; or NULL */
};

/* NULL past the end. */
const nq_option *nq_option_at(size_t index);
