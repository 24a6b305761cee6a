#include "logic/sat/effort.h"

#include "base/alloc.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>

void nq_effort_add(nq_effort *total, const nq_effort *part)
{
    for (nq_effort_kind kind = 0; kind < NQ_EFFORT_KINDS; kind++) {
        total->counts[kind] += part->counts[kind];
        total->is_unknown[kind] |= part->is_unknown[kind];
    }
    total->peak_bytes = NQ_MAX(total->peak_bytes, part->peak_bytes);
}

static const char *after_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

/* Moves past the name of a count. clasp calls decisions "choices". */
static bool scan_name(const char **text, nq_effort_kind *kind)
{
    static const struct {
        const char *name;
        nq_effort_kind kind;
    } names[] = {{"conflicts", NQ_CONFLICTS},
                 {"decisions", NQ_DECISIONS},
                 {"choices", NQ_DECISIONS},
                 {"propagations", NQ_PROPAGATIONS}};
    for (size_t i = 0; i < NQ_LENGTH(names); i++) {
        size_t length = strlen(names[i].name);
        if (strncasecmp(*text, names[i].name, length) == 0) {
            *text = after_blanks(*text + length);
            *kind = names[i].kind;
            return true;
        }
    }
    return false;
}

/* Moves past a whole number. CryptoMiniSat shortens a large one to "39K" or "21M". */
static bool scan_count(const char **text, uint64_t *count)
{
    *text = after_blanks(*text);
    if (!nq_scan_unsigned(text, count))
        return false;
    if (**text == 'K' || **text == 'M')
        *count *= *(*text)++ == 'K' ? 1000 : 1000000;
    const char *end = *text;
    *text = after_blanks(end);
    return *text > end || *end == '\0';
}

/* PicoSAT prints "183 conflicts". The others print "conflicts: 183", and may go on with a rate. */
void nq_effort_read_line(nq_effort *effort, const char *line)
{
    nq_effort_kind kind = NQ_CONFLICTS;
    uint64_t count = 0;
    line = after_blanks(line);
    bool is_count = nq_is_digit(*line)
                        ? scan_count(&line, &count) && scan_name(&line, &kind) && *line == '\0'
                        : scan_name(&line, &kind) && *line++ == ':' && scan_count(&line, &count);
    if (is_count) {
        effort->counts[kind] = count;
        effort->is_unknown[kind] = false;
    }
}

void nq_version_read_word(nq_version_text *version, const char *word)
{
    int length = 0;
    while (word[length] > ' ' && word[length] <= '~')
        length++;
    if (!*version->text && strcspn(word, "0123456789") < (size_t)length)
        nq_append(version->text, sizeof version->text, "%.*s", length, word);
}

void nq_version_read_line(nq_version_text *version, const char *line)
{
    const char *label = nq_find_ignoring_case(line, "version ");
    if (label && (label == line || label[-1] == ' '))
        nq_version_read_word(version, after_blanks(label + strlen("version ")));
}
