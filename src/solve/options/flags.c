#include "solve/options/flags.h"

#include "base/io/command.h"
#include "solve/options/table.h"

#include <assert.h>

const char *nq_flag_value(const nq_flags *flags, nq_option_id option)
{
    for (size_t i = flags->count; i > 0; i--)
        if (flags->items[i - 1].option == option)
            return flags->items[i - 1].value;
    return NULL;
}

static void put_for_shell(nq_writer *text, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789+,-./:=_";
    if (*word && !word[strspn(word, plain)]) {
        nq_put(text, word);
        return;
    }
    nq_put_char(text, '\'');
    for (; *word; word++) {
        if (*word == '\'')
            nq_put(text, "'\\''");
        else
            nq_put_char(text, *word);
    }
    nq_put_char(text, '\'');
}

static void put_flag(nq_writer *text, nq_option_id id, const char *value)
{
    const nq_option *option = nq_option_of(id);
    nq_put_format(text, "%s%s", nq_writer_length(text) > 0 ? " " : "", option->as_typed);
    if (!option->argument)
        return;
    nq_put_char(text, option->is_setting ? '=' : ' ');
    put_for_shell(text, value);
}

/* The run itself has the last word on the numbering and the symmetry. */
static bool is_replayed_as_typed(const nq_option *option)
{
    if (option->id == NQ_OPTION_NUMBERING || option->id == NQ_OPTION_SYMMETRY)
        return false;
    return option->group == NQ_GROUP_INSTANCE || option->group == NQ_GROUP_ENCODING ||
           option->group == NQ_GROUP_OWN_CODE || option->id == NQ_OPTION_SCRAMBLE;
}

/* Unasked, `encode` adds the user's constraints but no identities. */
static void put_implied(nq_writer *text, const nq_flags *flags, uint64_t identities)
{
    nq_put_format(text, " %s ", nq_option_of(NQ_OPTION_IMPLIED)->as_typed);
    nq_put_implied(text, &(nq_implied){.set = identities});
    for (size_t i = 0; i < flags->count; i++)
        if (flags->items[i].option == NQ_OPTION_IMPLIED_COMMAND)
            nq_put_format(text, "+%s", nq_definition_in(flags->items[i].value).name);
}

void nq_put_replay(nq_writer *text, const nq_flags *flags, nq_replay replay)
{
    assert(replay.numbering);
    for (size_t i = 0; i < flags->count; i++)
        if (is_replayed_as_typed(nq_option_of(flags->items[i].option)))
            put_flag(text, flags->items[i].option, flags->items[i].value);

    /* With no encoding named, `encode` chooses another than a search does. */
    if (!nq_flag_value(flags, NQ_OPTION_AMO) && !nq_flag_value(flags, NQ_OPTION_AMO_COMMAND) &&
        !nq_flag_value(flags, NQ_OPTION_ENCODER))
        put_flag(text, NQ_OPTION_AMO, nq_option_of(NQ_OPTION_AMO)->usual);
    if (replay.identities && !nq_flag_value(flags, NQ_OPTION_IMPLIED))
        put_implied(text, flags, replay.identities);
    put_flag(text, NQ_OPTION_NUMBERING, replay.numbering);
    put_flag(text, NQ_OPTION_SYMMETRY, replay.symmetry);
    put_flag(text, NQ_OPTION_SEED, nq_format_count(replay.seed).text);
}
