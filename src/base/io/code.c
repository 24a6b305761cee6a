#include "base/io/code.h"

#include <sys/stat.h>

void nq_put_file(nq_writer *text, const char *path)
{
    struct stat file;
    FILE *stream = stat(path, &file) == 0 && S_ISREG(file.st_mode) ? fopen(path, "re") : NULL;
    if (!stream)
        return;
    for (int byte = getc(stream); byte != EOF; byte = getc(stream))
        nq_put_char(text, (char)(byte == 0 ? ' ' : byte));
    fclose(stream);
}

void nq_put_code(nq_writer *text, char *const *words)
{
    bool is_path = strchr(words[0], '/') != NULL;
    if (is_path)
        nq_put_file(text, words[0]);
    if (is_path && !strstr(words[0], "/bin/"))
        return;
    do
        words++;
    while (*words && **words == '-');
    if (*words)
        nq_put_file(text, *words);
}
