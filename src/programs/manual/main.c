/* Run by the build: copies a template, and fills in each @MARK@. */
#include "programs/manual/manual.h"

static void fill_line(const char *line)
{
    const char *version = strstr(line, "@VERSION@");
    if (strcmp(line, "@COMMANDS@\n") == 0)
        manual_put_commands();
    else if (strcmp(line, "@FLAGS@\n") == 0)
        manual_put_flags();
    else if (strcmp(line, "@COMPLETIONS@\n") == 0)
        manual_put_completions();
    else if (version)
        printf("%.*s%s%s", (int)(version - line), line, nq_version(),
               version + strlen("@VERSION@"));
    else
        fputs(line, stdout);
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
        fill_line(line);

    ok = ok && feof(stdin) && fflush(stdout) == 0 && !ferror(stdout);
    if (!ok)
        perror(argv[0]);
    free(line);
    return ok ? CLI_DONE : CLI_ERROR;
}
