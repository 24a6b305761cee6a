/* certify and verify, which tell the same claim. */
#include "programs/cli/cli.h"

static int conclude(cli *c, const char *start, cli_exit when_refused)
{
    const nq_result *result = c->result;
    char instance[200];
    cli_describe_instance(c->instance, instance, sizeof instance);
    if (result->stop == NQ_ERROR_DISAGREEMENT)
        cli_print(c, "not %s: %s\n", start, result->note);
    else if (result->stop != NQ_OK)
        nq_error_set(&c->error, result->stop, "%s", result->note);
    else if (result->count == 0)
        cli_print(c, "%s: %s has no solution\n", start, instance);
    else
        cli_print(c, "%s: %s has exactly %s solution%s, in boards.txt\n", start, instance,
                  nq_result_count(result), result->count == 1 ? "" : "s");
    if (*result->remark)
        cli_print(c, "%s\n", result->remark);
    cli_commit_output(c);
    return result->stop == NQ_OK ? CLI_DONE : (int)when_refused;
}

static int certify(cli *c)
{
    const char *folder = cli_value(c, NQ_OPTION_OUTPUT);
    if (!folder || strcmp(folder, "-") == 0)
        (void)CLI_FAIL(c, "give the folder for the certificate: -o DIR");
    else if (cli_load_instance(c, c->operands.items[0]) && cli_open_output_at(c, "-"))
        cli_try(c, nq_certify(c->context, c->instance, folder, &c->result));
    return nq_ok(&c->error) ? conclude(c, "certified", CLI_DISAGREED) : CLI_ERROR;
}

static int verify(cli *c)
{
    if (cli_open_text_output(c))
        cli_try(c, nq_verify(c->context, c->operands.items[0], &c->instance, &c->result));
    return nq_ok(&c->error) ? conclude(c, "verified", CLI_NO) : CLI_ERROR;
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
    CLI_ONE_INPUT,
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
    CLI_ONE_INPUT,
    .run = verify,
};
