#include "solve/run/checkpoint.h"

#include "base/names.h"
#include "base/random.h"
#include "base/text.h"

#include <inttypes.h>

#define TITLE "nqueens checkpoint"

enum {
    VERSION = 2,
    LINE_SIZE = 80
};

typedef struct text {
    FILE *file;           /* to write */
    nq_reader *reader;    /* or to read */
    char line[LINE_SIZE]; /* without its end */
    int line_number;
    uint64_t checksum; /* of the lines before this one */
} text;

static void add_to_checksum(text *t)
{
    for (size_t i = 0; i <= strlen(t->line); i++)
        t->checksum = nq_hash_on(t->checksum, (unsigned char)t->line[i]);
}

NQ_PRINTF(2, 3) static void write_line(text *t, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(t->line, sizeof t->line, format, arguments);
    va_end(arguments);
    fprintf(t->file, "%s\n", t->line);
    add_to_checksum(t);
}

void nq_checkpoint_write(FILE *file, const nq_count_identity *identity, const nq_ledger *ledger)
{
    text t = {.file = file};
    write_line(&t, TITLE " %d", VERSION);
    write_line(&t, "n %" PRIu64, identity->n);
    write_line(&t, "instance %" PRIu64, identity->instance);
    write_line(&t, "engine %s", identity->engine);
    write_line(&t, "plan %" PRIu64, identity->plan);
    write_line(&t, "code %" PRIu64, identity->code);
    write_line(&t, "jobs %" PRIu64, ledger->jobs);
    write_line(&t, "solutions %s", nq_format_count(ledger->solutions).text);
    for (uint64_t first, end = 0; (first = nq_ledger_find(ledger, end, true)) < ledger->jobs;) {
        end = nq_ledger_find(ledger, first, false);
        write_line(&t, "done %" PRIu64 "..%" PRIu64, first, end - 1);
    }
    write_line(&t, "checksum %" PRIu64, t.checksum);
}

/* Line ends do not count, so a file survives being copied between systems. A line that no
 * checkpoint could have reads as empty. */
static void read_line(text *t)
{
    if (t->line_number++ > 0)
        add_to_checksum(t);
    size_t length = nq_reader_line(t->reader, t->line, sizeof t->line);
    int end = nq_reader_take(t->reader);
    if (strlen(t->line) < length || (end != '\n' && end != NQ_END))
        t->line[0] = '\0';
}

/* What follows the key on the line, or else "". */
static const char *value_of(const text *t, const char *key)
{
    size_t length = strlen(key);
    return nq_starts_with(t->line, key) && t->line[length] == ' ' ? t->line + length + 1 : "";
}

static const char *read_value(text *t, const char *key)
{
    read_line(t);
    return value_of(t, key);
}

static bool read_identity(text *t, nq_count_identity *identity)
{
    if (!nq_parse_unsigned(read_value(t, "n"), &identity->n) ||
        !nq_parse_unsigned(read_value(t, "instance"), &identity->instance))
        return false;
    const char *engine = read_value(t, "engine");
    nq_append(identity->engine, sizeof identity->engine, "%s", engine);
    if (!*engine || strcmp(identity->engine, engine) != 0 ||
        !nq_parse_unsigned(read_value(t, "plan"), &identity->plan))
        return false;
    return identity->lacks_code || nq_parse_unsigned(read_value(t, "code"), &identity->code);
}

static bool read_ledger(text *t, nq_ledger *ledger, nq_error *error)
{
    uint64_t jobs = 0;
    if (!nq_parse_unsigned(read_value(t, "jobs"), &jobs) || jobs > NQ_MOST_JOBS ||
        !nq_ledger_init(ledger, jobs, error) ||
        !nq_parse_count(read_value(t, "solutions"), &ledger->solutions))
        return false;

    const char *range = NULL;
    for (uint64_t first = 0, last = 0, end = 0; *(range = read_value(t, "done")); end = last + 1) {
        if (!nq_scan_unsigned(&range, &first) || !nq_starts_with(range, "..") ||
            !nq_parse_unsigned(range + 2, &last) || first < end || last < first || last >= jobs)
            return false;
        nq_ledger_mark(ledger, first, last);
    }
    return true;
}

static bool is_at_end(text *t)
{
    t->line_number++;
    return nq_reader_peek(t->reader) == NQ_END;
}

bool nq_checkpoint_read(nq_reader *reader, nq_count_identity *identity, nq_ledger *ledger)
{
    text t = {.reader = reader};
    const char *name = reader->name;
    nq_error *error = reader->error;
    *identity = (nq_count_identity){0};
    *ledger = (nq_ledger){0};
    uint64_t version = 0;
    uint64_t checksum = 0;
    bool has_title = nq_parse_unsigned(read_value(&t, TITLE), &version);
    identity->lacks_code = version == 1;
    bool is_whole = version >= 1 && version <= VERSION && read_identity(&t, identity) &&
                    read_ledger(&t, ledger, error) &&
                    nq_parse_unsigned(value_of(&t, "checksum"), &checksum) && is_at_end(&t);

    if (!nq_ok(error))
        return false;
    if (!has_title)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "%s is not a checkpoint; to start a count, name a file that does not exist",
                       name);
    if (version > VERSION)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "%s is a checkpoint of version %" PRIu64
                       ", newer than this program knows; upgrade nqueens",
                       name, version);
    if (!is_whole)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "%s:%d: the checkpoint is damaged; restore a copy, or name another file",
                       name, t.line_number);
    return checksum == t.checksum ||
           NQ_FAIL(error, NQ_ERROR_INPUT,
                   "%s: the checkpoint is damaged (its checksum is wrong); restore a copy, or name "
                   "another file",
                   name);
}
