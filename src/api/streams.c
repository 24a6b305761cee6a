#include "api/context.h"
#include "solve/formula/header.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static nq_input *new_input(const char *name, nq_error *error)
{
    nq_input *input = nq_alloc(1, sizeof *input + strlen(name) + 1, error);
    if (input) {
        memcpy(input->name, name, strlen(name) + 1);
        input->fd = -1;
    }
    return input;
}

nq_status nq_input_open(nq_context *context, const char *path, nq_input **input)
{
    nq_error *error = nq_begin(context);
    bool is_standard = path && strcmp(path, "-") == 0;
    nq_input *in = *input =
        NQ_REQUIRE(path, error) ? new_input(is_standard ? "standard input" : path, error) : NULL;
    if (in && !is_standard && (in->fd = open(path, O_RDONLY | O_CLOEXEC)) < 0)
        nq_error_set_errno(error, errno, "read", path);
    else if (in)
        nq_reader_from_fd(&in->reader, is_standard ? STDIN_FILENO : in->fd, in->name,
                          &context->budget, error);
    NQ_DROP_ON_FAILURE(input, nq_input_free, error);
    return nq_end(context);
}

nq_status nq_input_from_memory(nq_context *context, const char *name, const void *bytes,
                               size_t size, nq_input **input)
{
    nq_error *error = nq_begin(context);
    nq_input *in = *input =
        NQ_REQUIRE(name, error) && NQ_REQUIRE(bytes, error) ? new_input(name, error) : NULL;
    if (in)
        nq_reader_from_memory(&in->reader, bytes, size, in->name, &context->budget, error);
    NQ_DROP_ON_FAILURE(input, nq_input_free, error);
    return nq_end(context);
}

void nq_input_free(nq_input *input)
{
    if (!input)
        return;
    nq_reader_release(&input->reader);
    if (input->fd >= 0)
        close(input->fd);
    free(input);
}

nq_status nq_input_is_formula(nq_context *context, nq_input *input, bool *is_formula)
{
    nq_error *error = nq_begin(context);
    *is_formula =
        nq_require_readable(context, input, error) && nq_looks_like_formula(&input->reader);
    return nq_end(context);
}

const char *nq_promised_extension(const char *path)
{
    static const char *const promises[] = {
        /* What some command writes. */
        ".json", ".jsonl", ".csv", ".fen", ".param", ".svg", ".html", ".tex", ".cnf", ".icnf",
        ".wcnf", ".knf", ".opb",
        /* Other tools' data. */
        ".dzn", ".mzn", ".lp", ".smt2", ".drat", ".lrat", ".pgn", ".tsv", ".xml", ".yaml", ".yml",
        ".toml", ".npy",
        /* Pictures and documents. */
        ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".pdf", ".eps", ".ps",
        ".htm", ".xls", ".xlsx", ".ods", ".docx", ".odt"};
    for (size_t i = 0; i < NQ_LENGTH(promises); i++)
        if (nq_has_extension(path, promises[i]))
            return promises[i];
    return NULL;
}

bool nq_require_plain_name(const char *path, nq_error *error)
{
    const char *promise = nq_promised_extension(path);
    if (!promise)
        return true;
    return NQ_FAIL(error, NQ_ERROR_USAGE,
                   "%s: this cannot be written as %s; choose another name, or give --format", path,
                   promise);
}

bool nq_require_readable(const nq_context *context, const nq_input *input, nq_error *error)
{
    return NQ_REQUIRE(input, error) &&
           (input->reader.budget == &context->budget ||
            NQ_FAIL(error, NQ_ERROR_USAGE, "%s was opened with another context", input->name));
}

static nq_output *new_output(nq_context *context, const char *name, nq_error *error)
{
    nq_output *output =
        NQ_REQUIRE(name, error) ? nq_alloc(1, sizeof *output + strlen(name) + 1, error) : NULL;
    if (output) {
        memcpy(output->name, name, strlen(name) + 1);
        output->context = context;
    }
    return output;
}

nq_status nq_output_open(nq_context *context, const char *path, nq_output **output)
{
    nq_error error = {0};
    nq_output *out = *output = new_output(context, path, &error);
    if (out && nq_foreign_compression(path))
        nq_error_set(&error, NQ_ERROR_USAGE,
                     "%s: this cannot be compressed as %s; end the name with .gz or .xz", path,
                     nq_foreign_compression(path));
    else if (out && nq_target_open(&out->target, path, &error))
        nq_writer_init(&out->writer, out->target.file, out->name, nq_compression_of_name(path),
                       &error);
    NQ_DROP_ON_FAILURE(output, nq_output_free, &error);
    return nq_end_short(context, &error);
}

nq_status nq_output_from_stream(nq_context *context, const char *name, FILE *stream,
                                nq_output **output)
{
    nq_error error = {0};
    nq_output *out = *output = new_output(context, name, &error);
    if (out && NQ_REQUIRE(stream, &error))
        nq_writer_init(&out->writer, stream, out->name, NQ_UNCOMPRESSED, &error);
    NQ_DROP_ON_FAILURE(output, nq_output_free, &error);
    return nq_end_short(context, &error);
}

bool nq_require_writable(const nq_output *output, nq_error *error)
{
    return NQ_REQUIRE(output, error) &&
           (!output->is_committed ||
            NQ_FAIL(error, NQ_ERROR_USAGE, "%s is committed already", output->name));
}

nq_status nq_output_write(nq_output *output, const char *bytes, size_t size)
{
    nq_error error = {0};
    if (nq_require_writable(output, &error) && NQ_REQUIRE(bytes, &error)) {
        nq_put_bytes(&output->writer, bytes, size);
        nq_writer_check(&output->writer, &error);
    }
    return nq_end_short(output->context, &error);
}

nq_status nq_output_flush(nq_output *output)
{
    nq_error error = {0};
    if (nq_require_writable(output, &error))
        nq_writer_flush(&output->writer, false, &error);
    return nq_end_short(output->context, &error);
}

nq_status nq_output_commit(nq_output *output)
{
    nq_error error = {0};
    if (nq_require_writable(output, &error) && nq_writer_flush(&output->writer, true, &error)) {
        int code = output->target.file ? nq_target_commit(&output->target) : 0;
        if (code != 0)
            nq_error_set_errno(&error, code, "write", output->name);
    }
    output->is_committed = true;
    return nq_end_short(output->context, &error);
}

void nq_output_free(nq_output *output)
{
    if (!output)
        return;
    nq_writer_release(&output->writer);
    nq_target_release(&output->target);
    free(output);
}

void nq_output_abandon(const nq_output *output)
{
    if (output)
        nq_target_abandon(&output->target);
}
