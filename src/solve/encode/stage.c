#include "solve/encode/stage.h"

#include "base/io/program.h"
#include "base/io/temporary.h"
#include "base/number.h"
#include "board/write/write.h"

#include <unistd.h>

static bool set_name(nq_stage *stage, const char *name, size_t length, nq_error *error)
{
    char typed[2 * NQ_OWN_NAME_SIZE] = "";
    nq_append(typed, sizeof typed, "%.*s", (int)length, name);
    nq_append(stage->name, sizeof stage->name, "%s", typed);
    return nq_check_own_name(typed, "the", error);
}

static const nq_stage *find(const nq_stages *registered, const char *name)
{
    for (size_t i = 0; registered && i < registered->count; i++)
        if (strcmp(registered->items[i].name, name) == 0)
            return &registered->items[i];
    return NULL;
}

bool nq_stage_parse(nq_stage *stage, const char *text, const nq_stages *registered, nq_error *error)
{
    const nq_stage *function = find(registered, text);
    *stage = function ? *function : (nq_stage){0};
    if (function)
        return true;
    size_t length = strcspn(text, "= ");
    if (text[length] != '=')
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected NAME=COMMAND, such as 'mine=%.80s'", text);
    if (set_name(stage, text, length, error) &&
        nq_is_command_without_shell(text + length + 1, error))
        stage->command = nq_copy_string(text + length + 1, error);
    return stage->command != NULL;
}

bool nq_stage_register(nq_stages *registered, const char *name, nq_encoder_fn function, void *user,
                       nq_error *error)
{
    nq_stage stage = {.function = function, .user = user};
    if (find(registered, name))
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the name '%s' is taken; choose another", name);
    return set_name(&stage, name, strlen(name), error) && NQ_PUSH(registered, stage, error);
}

void nq_stage_release(nq_stage *stage)
{
    free(stage->command);
    *stage = (nq_stage){0};
}

/* One run of a stage's command. */
typedef struct call {
    nq_program program;
    char who[NQ_MESSAGE_SIZE / 4];
    nq_temporary input, output;
    nq_cnf *cnf;
    nq_cnf_notes *notes;
} call;

static bool read_formula(void *user, nq_reader *output)
{
    const call *c = user;
    return nq_read_cnf(output, "", c->cnf, c->notes);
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

static bool begin_call(call *c, const char *role, const nq_stage *stage, int n, double patience,
                       nq_error *error)
{
    nq_append(c->who, sizeof c->who, "the %s '%s' (%.160s)", role, stage->name, stage->command);
    c->program = (nq_program){
        c->who, "DIMACS", .input = -1, .patience = patience, .read = read_formula, .user = c};
    return nq_command_split(&c->program.command, stage->command, error) &&
           nq_command_replace(&c->program.command, "{n}", nq_format_count((unsigned)n).text, error);
}

static bool run_call(const call *c, nq_budget *budget, nq_error *error)
{
    if (!nq_program_run(&c->program, budget, error) && error->status == NQ_ERROR_TIMEOUT)
        nq_append(error->message, sizeof error->message, " before %s had finished", c->who);
    return nq_ok(error);
}

static void end_call(call *c)
{
    nq_command_release(&c->program.command);
    nq_temporary_release(&c->input);
    nq_temporary_release(&c->output);
}

static bool pass_instance(call *c, const nq_instance *instance, nq_error *error)
{
    nq_sheet sheet = {&c->input.writer, nq_default_format_options(),
                      .format = nq_board_format_of_name("instance.json")};
    bool ok = nq_temporary_create(&c->input, ".json", error) &&
              nq_sheet_add_instance(&sheet, instance, error) &&
              nq_temporary_finish(&c->input, error) &&
              nq_command_replace(&c->program.command, "{instance}", c->input.path, error);
    nq_sheet_release(&sheet);
    return ok;
}

/* The program gets only the name, since some will not overwrite a file. */
static bool take_output_from_file(call *c, nq_error *error)
{
    c->program.output_path = c->output.path;
    if (!nq_temporary_create(&c->output, ".cnf", error))
        return false;
    unlink(c->output.path);
    return nq_command_replace(&c->program.command, "{out}", c->output.path, error);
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

    call c = {.cnf = cnf, .notes = notes};
    int n = instance->n;
    bool ok = begin_call(&c, "encoder", stage, n, patience_for(pipeline, n), error) &&
              (!strstr(stage->command, "{instance}") || pass_instance(&c, instance, error)) &&
              (!strstr(stage->command, "{out}") || take_output_from_file(&c, error)) &&
              run_call(&c, budget, error);
    end_call(&c);
    return ok;
}

static bool pass_formula(call *c, const char *command, nq_budget *budget, nq_error *error)
{
    if (!nq_temporary_create(&c->input, ".cnf", error) ||
        !nq_cnf_write(c->cnf, &c->input.writer, budget, error) ||
        !nq_temporary_finish(&c->input, error))
        return false;
    if (!strstr(command, "{cnf}"))
        c->program.input = fileno(c->input.file);
    return nq_command_replace(&c->program.command, "{cnf}", c->input.path, error);
}

bool nq_run_preprocessor(const nq_pipeline *pipeline, int n, nq_cnf *cnf, nq_budget *budget,
                         nq_error *error)
{
    const nq_stage *stage = &pipeline->preprocessor;
    nq_cnf_notes notes = {0};
    call c = {.cnf = cnf, .notes = &notes};
    bool ok = begin_call(&c, "preprocessor", stage, n, patience_for(pipeline, n), error) &&
              pass_formula(&c, stage->command, budget, error) &&
              (!strstr(stage->command, "{out}") || take_output_from_file(&c, error));
    c.program.exits_like_solver = true;
    nq_cnf_release(cnf);
    ok = ok && run_call(&c, budget, error);
    free(notes.lines.items);
    end_call(&c);
    return ok;
}
