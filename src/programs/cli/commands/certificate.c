/* certify and verify, which tell the same claim. */
#include "programs/cli/outcome.h"
#include "programs/cli/watchdog.h"

#include <string.h>

static void print_claim(cli *c, const char *start, const nq_result *result)
{
    const char *count = nq_result_count(result);
    char instance[200];
    cli_describe_instance(c->instance, instance, sizeof instance);
    if (strcmp(count, "0") == 0)
        cli_print(c, "%s: %s has no solution\n", start, instance);
    else
        cli_print(c, "%s: %s has exactly %s solution%s, in boards.txt\n", start, instance, count,
                  strcmp(count, "1") == 0 ? "" : "s");
}

static int conclude(cli *c, const char *start, nq_result *result, cli_exit when_refused)
{
    int status = CLI_DONE;
    nq_status stop = nq_result_stop(result);
    if (stop == NQ_ERROR_DISAGREEMENT) {
        cli_print(c, "not %s: %s\n", start, nq_result_note(result));
        status = (int)when_refused;
    } else if (stop != NQ_OK) {
        nq_error_set(&c->error, stop, "%s", nq_result_note(result));
    } else {
        print_claim(c, start, result);
    }
    nq_result_free(result);
    return nq_ok(&c->error) && cli_commit_output(c) ? status : CLI_ERROR;
}

static int certify(cli *c)
{
    const char *folder = cli_value(c, NQ_OPTION_OUTPUT);
    nq_result *result = NULL;
    bool ok = (folder || CLI_FAIL(c, "give the folder for the certificate: -o DIR")) &&
              cli_load_instance(c, c->operands.items[0]) && cli_open_output_at(c, "-") &&
              cli_try(c, nq_certify(c->context, c->instance, folder, &result));
    return ok ? conclude(c, "certified", result, CLI_DISAGREED) : CLI_ERROR;
}

static int verify(cli *c)
{
    nq_result *result = NULL;
    bool ok = cli_open_text_output(c) &&
              cli_try(c, nq_verify(c->context, c->operands.items[0], &c->instance, &result));
    return ok ? conclude(c, "verified", result, CLI_NO) : CLI_ERROR;
}

static bool writes_proofs(const nq_label *solver)
{
    return nq_backend_can((const nq_backend *)solver, NQ_WRITES_PROOF);
}

static const cli_flag certify_flags[] = {
    {.option = NQ_OPTION_OUTPUT,
     .is_main = true,
     .argument = "DIR",
     .summary = "the folder for the certificate"},
    {.option = NQ_OPTION_SOLVER, .is_main = true, .offers = writes_proofs},
    {.option = NQ_OPTION_TEXTBOOK},
    {.option = NQ_OPTION_PROJECTION},
    {.option = NQ_OPTION_GLYPHS},
    {.option = NQ_OPTION_VERBOSE},
    {.option = NQ_OPTION_SYMMETRY, .is_refused = true},
    {0},
};

const cli_command cli_certify = {
    .label = {"certify", "prove \"these boards, and no others\""},
    .usage = "INSTANCE -o DIR",
    .description =
        "Writes boards.txt, formula.cnf (the formula, and a clause to block each board) and\n"
        "proof.drat (the solver's refutation of it) to DIR, which must be new or empty.\n",
    .examples = "  nqueens certify 8 -o eight && nqueens verify eight\n"
                "  nqueens certify 6 --toroidal --amo sequential -o torus\n"
                "  nqueens certify 7 --solver cadical -o seven\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(ENCODING) | CLI_GROUP(RESOURCES),
    .flags = certify_flags,
    .reads_operands = true,
    .least_operands = 1,
    .most_operands = 1,
    .run = certify,
};

static const cli_flag verify_flags[] = {
    {.option = NQ_OPTION_SEED, .is_refused = true},
    {0},
};

const cli_command cli_verify = {
    .label = {"verify", "check a certificate, with no SAT solver"},
    .usage = "DIR",
    .description =
        "Checks that the boards are distinct solutions, that the formula is the encoding of the\n"
        "stated instance with those blocked, and that the proof refutes it. The proof is\n"
        "proof.drat or proof.lrat, in text or binary.\n",
    .examples = "  nqueens certify 5 --block 1,1 -o five && nqueens verify five\n",
    .groups = CLI_GROUP(RESOURCES),
    .flags = verify_flags,
    .reads_operands = true,
    .least_operands = 1,
    .most_operands = 1,
    .run = verify,
};
