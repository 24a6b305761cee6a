/* Which code of the user's own takes part in a SAT run. A count is only as right as that code, so
 * its jobs must not be mixed with those of any other. */
#include "base/io/code.h"
#include "base/io/command.h"
#include "base/random.h"
#include "logic/sat/library.h"
#include "solve/formula/export.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"

static void put_command(nq_writer *text, const char *role, const char *command)
{
    if (!command)
        return;
    nq_put_format(text, "%s %s\n", role, command);
    size_t length = nq_writer_length(text);
    nq_command words = {0};
    if (nq_command_split(&words, command, text->error)) {
        nq_put_code(text, words.items);
        char path[PATH_MAX];
        if (nq_writer_length(text) == length && nq_find_on_path(words.items[0], path))
            nq_put_file(text, path);
    }
    nq_command_release(&words);
}

/* An encoding is known by its clauses, which follow what its script calls, and a function in C. */
static void put_encoding(nq_writer *text, const nq_run *run, const nq_amo *chosen, size_t bound)
{
    const nq_amo_table *table = &run->settings->encoding.own;
    if (!nq_amo_find_own(table, chosen->kind))
        return;
    if (nq_amo_is_command(table, chosen->kind, chosen->kind->scope))
        put_command(text, "encoding", chosen->kind->label.summary);
    nq_amo amo = nq_amo_default(chosen->kind, false);
    amo.parameter = chosen->parameter;
    amo.bound = bound;
    size_t longest = (size_t)NQ_MIN(run->instance->n, (int)LONGEST_SAMPLE);
    for (size_t inputs = bound + 1; inputs <= longest && nq_ok(run->error); inputs++)
        nq_export_amo(&amo, inputs, text, run->budget, run->error);
}

static void put_literals(nq_writer *text, const nq_lit *literals, size_t count)
{
    for (size_t i = 0; literals && i < count; i++)
        nq_put_format(text, "%d ", literals[i]);
}

static void put_encoder(nq_writer *text, const nq_run *run, const nq_pipeline *pipeline)
{
    if (!nq_stage_is_set(&pipeline->encoder))
        return;
    int n = run->instance->n;
    put_command(text, "encoder", pipeline->encoder.command);
    nq_lit *variables = nq_map_variables(&pipeline->map, n, run->budget, run->error);
    put_literals(text, variables, (size_t)n * (size_t)n);
    free(variables);
    if (!pipeline->encoder.function)
        return;

    nq_cnf cnf = {0};
    nq_cnf_notes notes = {0};
    if (nq_run_own_encoder(pipeline, run->instance, n * n, &cnf, &notes, run->budget, run->error))
        put_literals(text, cnf.literals.items, cnf.literals.count);
    free(notes.lines.items);
    nq_cnf_release(&cnf);
}

bool nq_sat_own_code(const nq_sat_run *sat, uint64_t *hash)
{
    const nq_run *run = sat->run;
    const nq_encoding *encoding = &sat->encoding;
    const nq_backend *library = run->settings->solver.library;
    nq_writer text = {.error = run->error};
    if (sat->solver.command)
        put_command(&text, "solver", nq_definition_in(sat->solver.command).command);
    if (library) {
        nq_put_format(&text, "library %s\n", library->label.name);
        nq_put_file(&text, nq_library_path(library));
    }
    put_encoding(&text, run, &encoding->rows, 1);
    put_encoding(&text, run, &encoding->columns, 1);
    put_encoding(&text, run, &encoding->diagonals, 1);
    put_encoding(&text, run, &encoding->cardinality, 2);
    put_encoder(&text, run, &encoding->pipeline);
    for (size_t i = 0; i < encoding->pipeline.preprocessors.count; i++)
        put_command(&text, "preprocessor", encoding->pipeline.preprocessors.items[i].command);
    for (size_t place = 0; place < encoding->implied.code->count; place++)
        if (encoding->implied.set & nq_own_implied(place))
            put_command(&text, "implied", encoding->implied.code->items[place].command);
    put_literals(&text, sat->own_implied.literals.items, sat->own_implied.literals.count);

    *hash = 0;
    for (const char *byte = nq_writer_text(&text); *byte; byte++)
        *hash = nq_hash_on(*hash, (unsigned char)*byte);
    nq_writer_release(&text);
    return nq_ok(run->error);
}
