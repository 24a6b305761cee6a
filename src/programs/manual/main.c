/* Run by the build: copies a template, and fills in each @MARK@. */
#include "programs/manual/manual.h"

#include <string.h>

static void put_version(FILE *stream)
{
    fputs(nq_version(), stream);
}

static const struct {
    const char *mark;
    void (*put)(FILE *stream);
} parts[] = {
    {"@VERSION@", put_version},
    {"@COMMANDS@\n", manual_put_commands},
    {"@FLAGS@\n", manual_put_flags},
    {"@COMPLETIONS@\n", manual_put_completions},
};

static void fill_line(const char *line, FILE *stream)
{
    for (size_t i = 0; i < NQ_LENGTH(parts); i++) {
        const char *mark = strstr(line, parts[i].mark);
        if (mark) {
            fwrite(line, 1, (size_t)(mark - line), stream);
            parts[i].put(stream);
            line = mark + strlen(parts[i].mark);
        }
    }
    fputs(line, stream);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "usage: %s TEMPLATE OUTPUT\n", argv[0]);
        return CLI_ERROR;
    }
    bool ok = freopen(argv[1], "r", stdin) && freopen(argv[2], "w", stdout);

    char *line = NULL;
    size_t capacity = 0;
    while (ok && getline(&line, &capacity, stdin) > 0)
        fill_line(line, stdout);

    ok = ok && feof(stdin) && fflush(stdout) == 0 && !ferror(stdout);
    if (!ok)
        perror(argv[0]);
    free(line);
    return ok ? CLI_DONE : CLI_ERROR;
}
