#include "solve/formula/export.h"

#include "logic/amo/table.h"
#include "solve/encode/pipeline.h"
#include "solve/encode/size.h"
#include "solve/formula/cubes.h"
#include "solve/formula/header.h"

typedef struct formula {
    nq_measure measure;
    nq_encoder encoder;
    bool is_held; /* in `cnf`, as it has come through the pipeline */
    nq_cnf cnf;
} formula;

static void release(formula *f)
{
    nq_encoder_release(&f->encoder);
    nq_cnf_release(&f->cnf);
}

static bool check_native(const nq_export *task)
{
    const char *format = task->dialect->title;
    if (task->encoding.model != &nq_direct_model)
        return NQ_FAIL(task->error, NQ_ERROR_USAGE,
                       "%s's cardinality constraints need --model direct", format);
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        if (nq_encoding_along(&task->encoding, direction)->kind != &nq_amo_auto)
            return NQ_FAIL(task->error, NQ_ERROR_USAGE,
                           "%s states 'at most one' natively, so it takes no --amo", format);
    if (task->encoding.cardinality.kind != &nq_amo_totalizer)
        return NQ_FAIL(task->error, NQ_ERROR_USAGE,
                       "%s states 'at most K' natively, so it takes no --cardinality", format);
    return true;
}

static bool check_objective(const nq_export *task)
{
    return !nq_seeks_optimum(&task->instance->rules) || task->dialect->consumer->objective ||
           NQ_FAIL(task->error, NQ_ERROR_USAGE,
                   "%s cannot take %s; use --format wcnf or opb, or give a number of queens",
                   task->dialect->title, nq_rule_name(NQ_RULE_OPTIMUM));
}

static bool measure(const nq_export *task, formula *f)
{
    bool is_native = task->dialect->consumer->cardinality != NULL;
    f->is_held = nq_pipeline_is_used(&task->encoding.pipeline);
    if (f->is_held && task->dialect->consumer != nq_dimacs.consumer)
        return NQ_FAIL(task->error, NQ_ERROR_USAGE,
                       "--encoder, --preprocess and --scramble work on plain clauses, and cannot "
                       "write the format '%s'",
                       task->dialect->label.name);
    if (f->is_held && task->has_comments)
        return NQ_FAIL(task->error, NQ_ERROR_USAGE,
                       "--comments explains our encoder's clauses in their order, so it cannot go "
                       "with --encoder, --preprocess or --scramble");
    bool ok = check_objective(task) && (!is_native || check_native(task)) &&
              nq_measure_instance(task->instance, &task->encoding, is_native, &f->measure,
                                  task->budget, task->error);
    if (is_native && !task->dialect->consumer->has_equality) /* The measure assumes equalities. */
        f->measure.is_exact = false;
    return ok;
}

static bool run_pipeline(const nq_export *task, formula *f)
{
    nq_pipeline_costs costs = {0};
    bool ok = nq_pipeline_run(&f->encoder, &f->cnf, &costs, task->budget, task->error);
    f->measure.size = f->cnf.size;
    return ok;
}

static bool write_clauses(const formula *f, nq_sink *sink)
{
    return f->is_held ? nq_cnf_replay(&f->cnf, sink) : nq_encoder_write(&f->encoder, sink);
}

static bool lay_out(const nq_export *task, formula *f)
{
    return nq_afford_formula(&f->measure, 0, task->budget, task->error) &&
           nq_encoder_init_whole(&f->encoder, task->instance, &task->encoding, task->budget,
                                 task->error) &&
           (f->is_held ? run_pipeline(task, f)
                       : nq_measure_exactly(&f->encoder, task->dialect->consumer, &f->measure,
                                            task->budget, task->error));
}

bool nq_export_size(const nq_export *task, nq_size *size)
{
    formula f = {0};
    bool ok = measure(task, &f) && ((f.measure.is_exact && !f.is_held) || lay_out(task, &f));
    *size = f.measure.size;
    release(&f);
    return ok;
}

/* The header is written by then, so an encoding that varies from call to call must not pass. */
static bool check_size(nq_size written, nq_size promised, nq_error *error)
{
    return (written.variables == promised.variables && written.clauses == promised.clauses) ||
           NQ_FAIL(error, NQ_ERROR_USAGE,
                   "the encoding must give the same clauses whenever it has as many inputs");
}

static void put_choice(nq_writer *writer, const nq_layout *layout, nq_square queen)
{
    if (queen.column == NQ_NO_QUEEN) {
        nq_row row = nq_layout_row(layout, queen.row);
        for (int value = 0; value < row.values; value++)
            nq_put_dimacs_literals(writer, &(nq_lit){-nq_row_variable(row, value)}, 1);
        return;
    }
    nq_lit literals[NQ_LONGEST_CONJUNCTION];
    int count = nq_layout_conjunction(layout, queen, literals);
    nq_put_dimacs_literals(writer, literals, (size_t)count);
}

static bool write_cubes(const nq_export *task, const formula *f, nq_writer *writer)
{
    nq_cubes cubes;
    bool ok = nq_cubes_split(&cubes, f->encoder.domain, task->instance, NQ_SPLIT_FROM_TOP,
                             task->cubes, 0, task->budget, task->error);
    for (size_t cube = 0; ok && cube < cubes.ends.count; cube++) {
        nq_put(writer, "a ");
        for (size_t i = nq_cube_start(&cubes, cube); i < cubes.ends.items[cube]; i++)
            put_choice(writer, &f->encoder.layout, cubes.queens.items[i]);
        nq_put(writer, "0\n");
    }
    nq_cubes_release(&cubes);
    return ok;
}

bool nq_export_write(const nq_export *task, nq_writer *writer)
{
    formula f = {0};
    nq_sink sink = {0};
    nq_budget_report(task->budget, "encoding", 0, 0);
    bool ok = measure(task, &f) && lay_out(task, &f) &&
              nq_sink_init(&sink, task->dialect->consumer, writer, task->budget, task->error);
    if (ok) {
        sink.comment_mark = task->has_comments ? task->dialect->comment : NULL;
        sink.expected_clauses = f.measure.size.clauses;
        nq_write_header(writer, task->dialect, &f.encoder, f.measure.size, false);
    }
    ok = ok && write_clauses(&f, &sink) && check_size(sink.size, f.measure.size, task->error) &&
         (!task->dialect->has_cubes || write_cubes(task, &f, writer));
    nq_sink_release(&sink);
    release(&f);
    return ok && nq_writer_check(writer, task->error);
}

typedef struct receiver {
    nq_clause_fn on_clause;
    void *user;
} receiver;

static void hand_over(nq_sink *sink, const nq_lit *batch, size_t size)
{
    const receiver *r = sink->user;
    for (size_t i = 0, start = 0; i < size && nq_ok(sink->error); i++) {
        if (batch[i] != 0)
            continue;
        if (!r->on_clause(r->user, batch + start, i - start))
            nq_error_set(sink->error, NQ_ERROR_INTERRUPTED, "stopped by the callback");
        start = i + 1;
    }
}

bool nq_export_clauses(const nq_export *task, nq_clause_fn on_clause, void *user)
{
    static const nq_consumer consumer = {.clauses = hand_over};
    formula f = {0};
    nq_sink sink = {0};
    receiver r = {on_clause, user};
    bool ok = measure(task, &f) && lay_out(task, &f) &&
              nq_sink_init(&sink, &consumer, &r, task->budget, task->error) &&
              write_clauses(&f, &sink);
    nq_sink_release(&sink);
    release(&f);
    return ok;
}

bool nq_export_amo(const nq_amo *amo, size_t count, nq_writer *writer, nq_budget *budget,
                   nq_error *error)
{
    nq_sink counter = {0};
    nq_sink sink = {0};
    bool ok = nq_sink_init(&counter, &nq_counter, NULL, budget, error) &&
              nq_amo_encode_alone(&counter, count, amo) &&
              nq_sink_init(&sink, nq_dimacs.consumer, writer, budget, error);
    if (ok) {
        if (amo->bound == 1)
            nq_put(writer, "c at most one");
        else
            nq_put_format(writer, "c at most %zu", amo->bound);
        nq_put_format(writer, " of the first %zu variables: %s%s\n", count,
                      nq_amo_describe(amo).text, amo->count_preserving ? ", count-preserving" : "");
        nq_dimacs.put_size_line(writer, counter.size);
    }
    ok = ok && nq_amo_encode_alone(&sink, count, amo) && check_size(sink.size, counter.size, error);
    nq_sink_release(&counter);
    nq_sink_release(&sink);
    return ok && nq_writer_check(writer, error);
}
