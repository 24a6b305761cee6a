/* Verifies a certificate with no SAT solver: the boards by the checker, the formula by making it
 * again, and the proof by src/logic/proof. */
#include "board/read/read.h"
#include "lab/evidence/certificate.h"
#include "logic/cnf/parse.h"
#include "logic/proof/proof.h"
#include "solve/encode/size.h"
#include "solve/formula/header.h"
#include "solve/run/run.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define REFUSE(v, ...) NQ_FAIL((v)->error, NQ_ERROR_DISAGREEMENT, __VA_ARGS__)

typedef struct verification {
    const char *folder;
    nq_budget *budget;
    nq_error *error;
    nq_formula stated;
    nq_collection boards;
    nq_cnf cnf; /* as in the file */
    nq_proof_check proof;
} verification;

static bool read_file(verification *v, const char *name, bool (*read)(verification *, nq_reader *))
{
    char path[PATH_MAX];
    if (!nq_path_in(path, v->folder, name, v->error))
        return false;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NQ_FAIL_ERRNO(v->error, errno, "read", path);
    nq_reader reader;
    bool ok = nq_reader_from_fd(&reader, fd, name, v->budget, v->error) && read(v, &reader);
    nq_reader_release(&reader);
    close(fd);
    return ok && nq_ok(v->error);
}

static bool read_header(verification *v, nq_reader *reader)
{
    return nq_read_header(reader, &v->stated) &&
           nq_require_certifiable(&v->stated.instance, v->error);
}

static bool read_clauses(verification *v, nq_reader *reader)
{
    return nq_parse_dimacs(reader, &v->cnf);
}

static bool take_board(void *user, const nq_board *board)
{
    verification *v = user;
    char source[64];
    snprintf(source, sizeof source, "board %zu of " NQ_BOARDS_FILE, v->boards.count + 1);
    bool is_new = false;
    return nq_require_solution(&v->stated.instance, board, source, v->error) &&
           nq_collection_add_new(&v->boards, board->columns, &is_new, v->error) &&
           (is_new || REFUSE(v, "%s is a duplicate of an earlier one", source));
}

static bool read_boards(verification *v, nq_reader *reader)
{
    nq_format_options options = nq_default_format_options();
    nq_read_notes notes = {0};
    nq_find_name(nq_input_form_label, NULL, "form", "list", &options.input_form, v->error);
    while (nq_reader_peek(reader) == '\n')
        nq_reader_take(reader);
    return nq_reader_peek(reader) == NQ_END ||
           nq_read_each_board(reader, &options, take_board, v, &notes);
}

static bool compare(verification *v, const nq_ints *expected, nq_size size)
{
    size_t clause = 1;
    for (size_t i = 0; i < NQ_MIN(expected->count, v->cnf.literals.count);
         clause += expected->items[i++] == 0) {
        if (expected->items[i] == v->cnf.literals.items[i])
            continue;
        size_t encoding_clauses = (size_t)size.clauses - v->boards.count;
        if (clause <= encoding_clauses)
            return REFUSE(v,
                          "clause %zu of " NQ_FORMULA_FILE
                          " is not that of the encoding of the stated instance",
                          clause);
        return REFUSE(v, "clause %zu of " NQ_FORMULA_FILE " is not the one that blocks board %zu",
                      clause, clause - encoding_clauses);
    }
    if (expected->count != v->cnf.literals.count)
        return REFUSE(
            v, NQ_FORMULA_FILE " has %s clauses than the encoding and one to block each board",
            expected->count < v->cnf.literals.count ? "more" : "fewer");
    return size.variables == v->cnf.size.variables ||
           REFUSE(v, NQ_FORMULA_FILE " declares the wrong number of variables");
}

static bool check_formula(verification *v)
{
    const nq_instance *instance = &v->stated.instance;
    nq_encoding *encoding = &v->stated.encoding;
    if (encoding->breaking != NQ_BREAK_NONE)
        return REFUSE(v, "the formula breaks symmetries, so it says nothing of all the solutions");
    if (!encoding->rows.kind || !encoding->columns.kind || !encoding->diagonals.kind)
        return REFUSE(v, "the formula does not name a built-in encoding for each kind of line");
    if (!nq_fills_every_row(&instance->rules) && !encoding->cardinality.kind)
        return REFUSE(v, "the formula does not name a built-in encoding for the number of queens");
    nq_error unfit = {0};
    if (!nq_encoding_fit(encoding, instance, &unfit))
        return REFUSE(v, "%s", unfit.message);

    /* Measured first: a header may state an instance far larger than the file. */
    nq_measure measure;
    if (!nq_measure_instance(instance, encoding, false, &measure, v->budget, v->error))
        return false;
    if (measure.size.clauses > 2 * v->cnf.size.clauses + 1000)
        return REFUSE(v, NQ_FORMULA_FILE
                      " has far fewer clauses than the encoding of the stated instance");

    /* The encoder, and the clauses twice: as read, and as made again. */
    uint64_t bytes = nq_encoder_bytes(measure.squares) + 2 * v->cnf.literals.count * sizeof(nq_lit);
    if (!nq_budget_afford(v->budget, bytes, "the certificate", v->error))
        return false;

    nq_encoder encoder = {0};
    nq_ints expected = {0};
    nq_sink sink = {0};
    bool ok = nq_encoder_init_whole(&encoder, instance, encoding, v->budget, v->error) &&
              nq_sink_init(&sink, &nq_recorder, &expected, v->budget, v->error) &&
              nq_encode_certified(&encoder, &v->boards, &sink) && compare(v, &expected, sink.size);
    nq_sink_release(&sink);
    free(expected.items);
    nq_encoder_release(&encoder);
    return ok;
}

static bool read_drat(verification *v, nq_reader *reader)
{
    return nq_check_drat(reader, &v->proof);
}

static bool read_lrat(verification *v, nq_reader *reader)
{
    return nq_check_lrat(reader, &v->proof);
}

static bool has_file(const verification *v, const char *name)
{
    char path[PATH_MAX];
    return nq_path_in(path, v->folder, name, v->error) && access(path, F_OK) == 0;
}

/* Where there are two proofs, both must hold, so that "verified" covers the whole folder. */
static bool check_proofs(verification *v)
{
    v->proof =
        (nq_proof_check){.formula = &v->cnf.literals, .variables = (int)v->cnf.size.variables};
    uint64_t formula_bytes = v->cnf.literals.count * sizeof(nq_lit);
    if (!nq_budget_take(v->budget, formula_bytes, v->error))
        return false;
    nq_budget_report(v->budget, "checking the proof", 0, 0);
    bool has_lrat = has_file(v, NQ_LRAT_FILE);
    bool ok = !has_lrat || read_file(v, NQ_LRAT_FILE, read_lrat);
    if (ok && (!has_lrat || has_file(v, NQ_PROOF_FILE)))
        ok = read_file(v, NQ_PROOF_FILE, read_drat);
    nq_budget_give_back(v->budget, formula_bytes);
    return ok;
}

nq_result *nq_verify_certificate(const char *folder, nq_instance *instance, nq_budget *budget,
                                 nq_error *error)
{
    verification v = {.folder = folder, .budget = budget, .error = error};
    bool has_header = read_file(&v, NQ_FORMULA_FILE, read_header);
    nq_result *result = has_header ? nq_result_new(v.stated.instance.n, "verify", error) : NULL;
    v.boards = nq_collection_empty(v.stated.instance.n, budget);

    if (result && read_file(&v, NQ_BOARDS_FILE, read_boards) &&
        read_file(&v, NQ_FORMULA_FILE, read_clauses) && check_formula(&v) && check_proofs(&v)) {
        nq_conclude_certificate(result, &v.stated.encoding, v.boards.count);
        nq_result_add(result, NQ_STAT_CLAUSES, (double)v.cnf.size.clauses);
        nq_result_add(result, NQ_STAT_LEMMAS, (double)v.proof.lemmas);
        nq_result_add(result, NQ_STAT_CHECKED_LEMMAS, (double)v.proof.checked);
    }
    if (result && error->status == NQ_ERROR_INPUT)
        error->status = NQ_ERROR_DISAGREEMENT;

    *instance = v.stated.instance;
    v.stated.instance = (nq_instance){0};
    nq_formula_release(&v.stated);
    nq_collection_release(&v.boards);
    nq_cnf_release(&v.cnf);
    return nq_result_finish(result, error);
}
