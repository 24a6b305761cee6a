#include "solve/encode/stage.h"

#include "board/write/write.h"

static const nq_stage *find(const nq_stages *registered, const char *name)
{
    for (size_t i = 0; registered && i < registered->count; i++)
        if (strcmp(registered->items[i].name, name) == 0)
            return &registered->items[i];
    return NULL;
}

bool nq_stage_of_function(nq_stage *stage, const char *role, const char *name,
                          nq_encoder_fn function, void *user, nq_error *error)
{
    *stage = (nq_stage){.function = function, .user = user, .role = role};
    nq_append(stage->name, sizeof stage->name, "%s", name);
    return nq_check_own_name(name, "the", error);
}

bool nq_stage_parse(nq_stage *stage, const char *role, const char *text,
                    const nq_stages *registered, nq_error *error)
{
    const nq_stage *function = find(registered, text);
    nq_definition definition;
    *stage = function ? *function : (nq_stage){0};
    if (!function && nq_definition_parse(&definition, text, error) &&
        nq_stage_of_function(stage, role, definition.name, NULL, NULL, error))
        stage->command = nq_copy_string(definition.command, error);
    return nq_ok(error);
}

bool nq_stage_register(nq_stages *registered, nq_stage *stage, nq_error *error)
{
    size_t place = 0;
    while (place < registered->count && nq_stage_is_set(&registered->items[place]))
        place++;
    if (find(registered, stage->name))
        nq_error_set(error, NQ_ERROR_USAGE, "the name '%s' is taken; choose another", stage->name);
    if (nq_ok(error) && (place < registered->count || NQ_PUSH(registered, *stage, error)))
        registered->items[place] = *stage;
    else
        nq_stage_release(stage);
    return nq_ok(error);
}

void nq_stage_release(nq_stage *stage)
{
    free(stage->command);
    *stage = (nq_stage){0};
}

static bool write_instance(const void *instance, nq_writer *writer, nq_budget *budget,
                           nq_error *error)
{
    nq_sheet sheet = {writer, nq_default_format_options(),
                      .format = nq_board_format_of_name("instance.json")};
    bool ok = nq_sheet_add_instance(&sheet, instance, error) && nq_budget_check(budget, error);
    nq_sheet_release(&sheet);
    return ok;
}

nq_occasion nq_occasion_of(const nq_instance *instance, uint64_t seed)
{
    return (nq_occasion){
        .n = instance->n, .instance = {.write = write_instance, .what = instance}, .seed = seed};
}

/* One run of a stage's command. */
typedef struct call {
    const nq_stage *stage;
    nq_cnf *cnf; /* what it writes; for a preprocessor, at first what it reads */
    nq_cnf_notes *notes;
    bool is_preprocessor, is_silent;
} call;

static bool write_formula(const void *what, nq_writer *writer, nq_budget *budget, nq_error *error)
{
    const call *c = what;
    bool ok = nq_cnf_write(c->cnf, writer, budget, error);
    nq_cnf_release(c->cnf);
    return ok;
}

static void read_formula(void *user, nq_reader *output)
{
    call *c = user;
    char word[NQ_WORD_SIZE];
    c->is_silent = !nq_reader_first_word(output, word);
    if (!c->is_silent)
        nq_read_cnf(output, word, c->cnf, c->notes);
}

/* The simplest formulas have some N^3 clauses, and a slow program must get through them. */
static double patience_for(const nq_pipeline *pipeline, int64_t n)
{
    enum {
        CLAUSES_PER_SECOND = 2000
    };
    int64_t seconds = NQ_USUAL_PATIENCE + n * n * n / CLAUSES_PER_SECOND;
    return pipeline->patience > 0 ? pipeline->patience : (double)seconds;
}

static bool has_failed(const call *c, int status)
{
    if (c->is_preprocessor && (status == NQ_SATISFIABLE || status == NQ_UNSATISFIABLE))
        return false;
    return status > 0;
}

static bool run_command(call *c, const nq_pipeline *pipeline, nq_occasion about, nq_budget *budget,
                        nq_error *error)
{
    nq_program program = {.complaint = "printed something that is not DIMACS",
                          .about = about,
                          .output_suffix = ".cnf",
                          .patience = patience_for(pipeline, about.n),
                          .read = read_formula,
                          .user = c};
    if (c->is_preprocessor)
        program.formula = (nq_handout){.write = write_formula, .what = c};
    nq_append(program.who, sizeof program.who, "the %s '%s' (%.160s)", c->stage->role,
              c->stage->name, c->stage->command);
    bool has_run = nq_program_set_command(&program, c->stage->command, error) &&
                   nq_program_run(&program, budget, error);
    bool has_succeeded = has_run && !has_failed(c, program.process.exit_status);
    bool ok = has_run && nq_program_judge(&program, !has_succeeded, error) &&
              (!c->is_silent || NQ_FAIL(error, NQ_ERROR_INPUT, "%s printed nothing", program.who));
    if (!ok && has_succeeded && !program.process.signal && !program.writes_file &&
        c->cnf->size.clauses == 0)
        nq_append(error->message, sizeof error->message,
                  ". If it writes a file, put {out} in the command for the file's name, or print "
                  "the file: sh -c 'COMMAND >&2 && cat FILE'");
    if (error->status == NQ_ERROR_TIMEOUT)
        nq_append(error->message, sizeof error->message, " before %s had finished", program.who);
    nq_program_release(&program);
    return ok;
}

static bool call_function(const nq_stage *stage, const nq_instance *instance, nq_cnf *cnf,
                          nq_cnf_notes *notes, nq_budget *budget, nq_error *error)
{
    nq_sink sink;
    if (nq_cnf_begin_recording(cnf, &sink, budget, error))
        stage->function(stage->user, &sink, instance);
    bool ok = nq_cnf_end_recording(cnf, &sink);
    notes->needs_no_header = true;
    notes->largest_variable = cnf->size.variables;
    while (ok && notes->lines.count < cnf->size.clauses) {
        int line = (int)notes->lines.count + 1;
        ok = NQ_PUSH(&notes->lines, line, error);
    }
    return ok;
}

bool nq_cannot_know_givens(const nq_stage *encoder, const nq_instance *instance)
{
    return encoder->command && !strstr(encoder->command, "{instance}") &&
           (nq_instance_has_givens(instance) || instance->rules.regions);
}

bool nq_run_own_encoder(const nq_pipeline *pipeline, const nq_instance *instance, int variables,
                        nq_cnf *cnf, nq_cnf_notes *notes, nq_budget *budget, nq_error *error)
{
    const nq_stage *stage = &pipeline->encoder;
    *notes = (nq_cnf_notes){0};
    cnf->size.variables = (uint64_t)variables;
    if (stage->function)
        return call_function(stage, instance, cnf, notes, budget, error);

    call c = {.stage = stage, .cnf = cnf, .notes = notes};
    return run_command(&c, pipeline, nq_occasion_of(instance, pipeline->seed), budget, error);
}

bool nq_run_stage(const nq_stage *stage, const nq_pipeline *pipeline, const nq_instance *instance,
                  int variables, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    nq_pipeline alone = {.encoder = *stage, .patience = pipeline->patience, .seed = pipeline->seed};
    nq_cnf_notes notes;
    bool ok = nq_run_own_encoder(&alone, instance, variables, cnf, &notes, budget, error);
    free(notes.lines.items);
    if (ok && notes.zero_line)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "the %s '%s' uses 0 as a variable (output:%zu:%zu), but 0 ends a clause; "
                       "number the variables from 1",
                       stage->role, stage->name, notes.zero_line, notes.zero_column);
    return ok;
}

bool nq_run_preprocessors(const nq_pipeline *pipeline, const nq_instance *instance, int variables,
                          nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    for (size_t i = 0; i < pipeline->preprocessors.count && nq_ok(error); i++) {
        nq_cnf_notes notes = {0};
        call c = {.stage = &pipeline->preprocessors.items[i],
                  .cnf = cnf,
                  .notes = &notes,
                  .is_preprocessor = true};
        run_command(&c, pipeline, nq_occasion_of(instance, pipeline->seed), budget, error);
        free(notes.lines.items);
        cnf->size.variables = NQ_MAX(cnf->size.variables, (uint64_t)variables);
    }
    return nq_ok(error);
}
