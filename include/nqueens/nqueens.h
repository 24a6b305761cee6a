/* libnqueens: N-Queens as SAT, cross-checked by backtracking.
 *
 * A context holds options and the last error. Use it from one thread at a time; different contexts
 * are independent, and may share instances that nobody changes. The library never prints, exits or
 * aborts. Rows and columns count from 0 here, and from 1 in all text.
 *
 * A function that returns an nq_status leaves a message in its context, and sets the object it
 * was to create to NULL, when it fails. The nq_*_free functions take NULL. Strings that the
 * library returns live as long as the object they came from. */
#ifndef NQUEENS_NQUEENS_H
#define NQUEENS_NQUEENS_H

#include <nqueens/types.h>

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

const char *nq_version(void);
const char *nq_solver_version(void); /* of the PicoSAT in use */

/* Whether a value of the option `solver` is built in, or found on the PATH. */
bool nq_solver_is_installed(const char *name);

/* ---- Contexts ---- */

nq_context *nq_context_new(void); /* NULL if memory ran out */
void nq_context_free(nq_context *context);

/* Why the last call failed: in words, which may change between releases, and as a value. */
const char *nq_error_message(const nq_context *context);
nq_failure_cause nq_error_cause(const nq_context *context);

/* Stops the call that is running, or else the next long one. Safe in a signal handler and from any
 * thread. Inside PicoSAT a stop can take some seconds on the largest formulas. */
void nq_interrupt(nq_context *context);

/* The engine that is at work or last was, or NULL. Safe in a signal handler and from any thread. */
const char *nq_running_engine(const nq_context *context);

/* The callback may run on the library's threads, and must not call back with this context. */
void nq_on_progress(nq_context *context, nq_progress_fn on_progress, void *user);

/* Gives lines for people while a call runs. The callback is bound as that of nq_on_progress is. */
void nq_on_log(nq_context *context, nq_log_fn on_log, void *user);

/* The option `memory`, in bytes, or its default. */
uint64_t nq_memory_limit(const nq_context *context);

/* ---- Options ---- */

/* Names are the program's flags without the dashes, and the keys of its --set. A switch takes "on"
 * or "off". An unknown name or a bad value is an error, and changes nothing.
 *
 * A NULL text sets the option back to its default. An option that only some engines take, such as
 * "amo", rules out the others from when it is given a value until it is set back. */
nq_status nq_set_option(nq_context *context, const char *name, const char *text);

/* The table of options. Each is NULL past the end; the argument is NULL for a switch, too. */
const char *nq_option_name(size_t index);
const char *nq_option_argument(size_t index);
const char *nq_option_group(size_t index);
const char *nq_option_summary(size_t index);

/* What its value is: "switch", "number", "seconds", "bytes", "choice", "encoding", "command",
 * "named command", "input" or "output" for a file, or "text". Later releases may add kinds. */
const char *nq_option_kind(size_t index);

/* The options that it sets back when it is given a value; NULL past the last. */
const char *nq_option_rival(size_t index, size_t rival);

/* The values of an option that is a choice, such as "amo" or "engine"; NULL past the end. */
const char *nq_choice_name(const nq_context *context, const char *option_name, size_t index);
const char *nq_choice_summary(const nq_context *context, const char *option_name, size_t index);

/* ---- Input and output ----
 * Both belong to their context: use them with no other, and close them first. */

/* Input may be compressed (gzip, xz) or UTF-16. The path "-" is standard input. Memory is not
 * copied, and `name` is for messages. */
nq_status nq_input_open(nq_context *context, const char *path, nq_input **input);
nq_status nq_input_from_memory(nq_context *context, const char *name, const void *bytes,
                               size_t size, nq_input **input);
void nq_input_free(nq_input *input);

/* Whether the input starts like a formula, as opposed to an instance. It consumes nothing. */
nq_status nq_input_is_formula(nq_context *context, nq_input *input, bool *is_formula);

/* A path that ends in .gz or .xz is compressed. The file appears, whole, at nq_output_commit;
 * without that, an older one stays as it was. An output to a stream needs its commit too, or its
 * last bytes are never written. The stream stays the caller's, and is not closed. */
nq_status nq_output_open(nq_context *context, const char *path, nq_output **output);
nq_status nq_output_from_stream(nq_context *context, const char *name, FILE *stream,
                                nq_output **output);
nq_status nq_output_write(nq_output *output, const char *bytes, size_t size);
nq_status nq_output_flush(nq_output *output);
nq_status nq_output_commit(nq_output *output);
void nq_output_free(nq_output *output);

/* Removes the unfinished file, for a program about to die. Safe in a signal handler. */
void nq_output_abandon(const nq_output *output);

/* ---- Instances ----
 * Givens that contradict each other make an instance with no solution, not an error. */

nq_status nq_instance_new(nq_context *context, int n, nq_instance **instance);

/* Read any known form: exactly one instance, or as many as there are. A board is an instance with
 * only queens. Options: input-format, base, diagonals, glyphs. */
nq_status nq_instance_read(nq_context *context, nq_input *input, nq_instance **instance);
nq_status nq_read_instances(nq_context *context, nq_input *input, nq_instance_fn on_instance,
                            void *user);

/* A random instance with `count` givens, the same for the option `seed` in every release. The kind
 * is "completion", "blocked" or "diagonals". Option: min-free. */
nq_status nq_generate(nq_context *context, const char *kind, int n, uint64_t count,
                      nq_instance **instance);
void nq_instance_free(nq_instance *instance);

nq_status nq_instance_place(nq_context *context, nq_instance *instance, int row, int column);
nq_status nq_instance_block(nq_context *context, nq_instance *instance, int row, int column);
nq_status nq_instance_exclude(nq_context *context, nq_instance *instance, nq_slope slope,
                              int index);
int nq_instance_size(const nq_instance *instance);

/* How many givens of each kind it has. */
size_t nq_instance_queens(const nq_instance *instance);
size_t nq_instance_blocked(const nq_instance *instance);
size_t nq_instance_excluded(const nq_instance *instance);

/* Each given, in the order in which they were added. They return false past the end. */
bool nq_instance_queen_at(const nq_instance *instance, size_t index, int *row, int *column);
bool nq_instance_blocked_at(const nq_instance *instance, size_t index, int *row, int *column);
bool nq_instance_excluded_at(const nq_instance *instance, size_t index, nq_slope *slope,
                             int *diagonal);

/* Whether a square has a given queen, and whether it is blocked or on an excluded diagonal. Each
 * call goes through those givens. */
bool nq_instance_has_queen(const nq_instance *instance, int row, int column);
bool nq_instance_forbids(const nq_instance *instance, int row, int column);

/* ---- Rules ----
 * A new instance has those of N-Queens. They combine freely, and under all of them a row and a
 * column hold at most one queen. An engine or a format that cannot take a rule refuses it. */

/* On a torus, diagonals and leaps wrap around the edges. */
void nq_instance_set_toroidal(nq_instance *instance, bool toroidal);
bool nq_instance_is_toroidal(const nq_instance *instance);

/* Queens also attack so many rows and columns away, in all eight directions. An amazon has the
 * knight's leap, 1 and 2. nq_instance_leap lists the leaps, and returns false past the end. */
nq_status nq_instance_add_leap(nq_context *context, nq_instance *instance, int rows, int columns);
bool nq_instance_leap(const nq_instance *instance, size_t index, int *shorter, int *longer);

/* Makes it a region puzzle: a queen attacks her region and the squares that she touches, and not
 * along diagonals. `marks` has any number for each square, row by row, and n different ones; NULL
 * removes the regions. nq_instance_region numbers them from 0, and gives -1 if there is none. */
nq_status nq_instance_set_regions(nq_context *context, nq_instance *instance, const int *marks);
int nq_instance_region(const nq_instance *instance, int row, int column);

/* How many queens a solution has, the given ones included: from 0 to n, NQ_MOST_QUEENS, or on a
 * dominating instance NQ_FEWEST_QUEENS. With those two, the solutions are the optimal boards. */
nq_status nq_instance_set_queens_to_place(nq_context *context, nq_instance *instance, int queens);
int nq_instance_queens_to_place(const nq_instance *instance);

/* Every square, even a blocked one, must hold a queen or be attacked. */
void nq_instance_set_dominating(nq_instance *instance, bool dominating);
bool nq_instance_is_dominating(const nq_instance *instance);

/* ---- Boards ---- */

/* `columns` has one entry for each row: its queen's column, or -1. */
nq_status nq_board_new(nq_context *context, int n, const int *columns, nq_board **board);

/* The board of an instance's given queens, which may have several in a row. */
nq_status nq_board_of_queens(nq_context *context, const nq_instance *instance, nq_board **board);
void nq_board_free(nq_board *board);
int nq_board_size(const nq_board *board);
int nq_board_column(const nq_board *board, int row); /* -1 for an empty row, or none such */

/* Lists all the queens of a board, which may have several in a row if it is no solution. Start with
 * *position at 0; it returns false after the last. */
bool nq_board_next_queen(const nq_board *board, size_t *position, int *row, int *column);

/* As nq_read_instances, but it takes each for an attempt at a solution, and shows its queens. */
nq_status nq_read_boards(nq_context *context, nq_input *input, nq_board_fn on_board, void *user);

/* In that callback: the rules, blocked squares and excluded diagonals that the file states with the
 * board, or NULL if it states none. The callback may change them, and must not keep or free them.
 */
nq_instance *nq_input_instance(nq_input *input);

/* After reading: how many lines held no board and were passed over, comments aside. Sets *first to
 * the number of the first of them, from 1, or to 0. */
size_t nq_input_other_lines(const nq_input *input, size_t *first);

/* Sets *flaw to NULL if the board is a full solution, and otherwise to what is wrong with it, which
 * lives until the next check. A NULL instance is the empty board. This may be called from a
 * board callback of nq_read_boards. */
nq_status nq_check(nq_context *context, const nq_instance *instance, const nq_board *board,
                   const char **flaw);

/* Writes boards and instances as the option `format` or else the output's name says, or in the
 * plainest form that holds each. What a format cannot hold is refused. Adding may happen in a
 * callback. A closing line, such as a total, is written only if the boards are complete, and
 * SVG is written only by nq_printer_finish. `unicode` is in colour if the output is a terminal,
 * unless NO_COLOR is set. */
nq_status nq_printer_new(nq_context *context, nq_output *output, nq_printer **printer);
nq_status nq_printer_add_instance(nq_printer *printer, const nq_instance *instance);
nq_status nq_printer_add(nq_printer *printer, const nq_board *board);
nq_status nq_printer_finish(nq_printer *printer, bool is_complete);
void nq_printer_free(nq_printer *printer);

/* As nq_printer_add, but a picture also shows the givens of the instance, if that has the board's
 * size, and which of its rules the board breaks. */
nq_status nq_printer_add_with_givens(nq_printer *printer, const nq_board *board,
                                     const nq_instance *instance);

/* ---- Solving ----
 * Every board has passed the checker. Callbacks come one at a time, perhaps on the library's
 * threads, and may be NULL. When time or memory runs out, the run is interrupted, or two opinions
 * disagree, the status is still NQ_OK: the verdict is NQ_UNKNOWN, and the result says why. */

nq_status nq_solve(nq_context *context, const nq_instance *instance, nq_result **result);

/* Any `limit` distinct solutions, or all if there are fewer. */
nq_status nq_solve_some(nq_context *context, const nq_instance *instance, uint64_t limit,
                        nq_board_fn on_board, void *user, nq_result **result);

/* Every solution, in lexicographic order. */
nq_status nq_solve_all(nq_context *context, const nq_instance *instance, nq_board_fn on_board,
                       void *user, nq_result **result);

nq_status nq_count(nq_context *context, const nq_instance *instance, nq_result **result);

/* The version of the SAT solver that the options choose, valid until the next such call. It runs a
 * named program with --version, and gives a checksum of one that has none. It is "" for a
 * `solver-command`, which is not run. */
nq_status nq_chosen_solver_version(nq_context *context, const char **version);

void nq_result_free(nq_result *result);
nq_verdict nq_result_verdict(const nq_result *result);
const char *nq_result_engine(const nq_result *result);
const nq_board *nq_result_board(const nq_result *result); /* the first one found, or NULL */

/* For NQ_MOST_QUEENS and NQ_FEWEST_QUEENS. If the verdict is unknown, nq_result_board is the best
 * board so far. The first gives its number of queens, or -1 if there is none. The second gives
 * bounds on the optimum, which are equal once it is proved, and false if there is no optimum. */
int nq_result_placed(const nq_result *result);
bool nq_result_bounds(const nq_result *result, int *lower, int *upper);

/* In decimal; NULL unless all solutions were accounted for. */
const char *nq_result_count(const nq_result *result);

/* Why the verdict is unknown; NQ_OK if it is not. */
nq_status nq_result_stop(const nq_result *result);

/* The same in words, or an evident reason why there is no solution; or "". */
const char *nq_result_note(const nq_result *result);

/* For people: why "auto" took another engine than SAT to solve; or "". */
const char *nq_result_engine_note(const nq_result *result);

/* For people: what else the run has to say, such as how far its checkpoint has got; or "". */
const char *nq_result_remark(const nq_result *result);

/* Why the option `checkpoint` could not be saved in the end; or "". A count goes on when its
 * checkpoint cannot be written, so the result may have both this and the count. */
const char *nq_result_checkpoint_error(const nq_result *result);

/* What the SAT solver gave as its version during the run; or "". */
const char *nq_result_solver_version(const nq_result *result);

/* The outcome of the cross-check, and the engine that gave the second opinion, or NULL. */
nq_cross_check nq_result_cross_check(const nq_result *result);
const char *nq_result_cross_checker(const nq_result *result);
nq_skip_reason nq_result_skip_reason(const nq_result *result);

/* Statistics depend on the engine. The name is NULL past the end. */
const char *nq_result_statistic_name(const nq_result *result, size_t index);
double nq_result_statistic_value(const nq_result *result, size_t index);

/* ---- A count, job by job ----
 * nq_count runs a numbered list of jobs on threads. These calls run the same list anywhere else.
 * A list belongs to its context. While it lives it needs the instance, and the options cannot
 * change. With the option `checkpoint`, it starts from that file and saves to it. Any stretch of
 * job numbers is a fair sample of the work. */

nq_status nq_job_list_new(nq_context *context, const nq_instance *instance, nq_job_list **jobs);
void nq_job_list_free(nq_job_list *jobs);
const char *nq_job_list_engine(const nq_job_list *jobs);
uint64_t nq_job_list_size(const nq_job_list *jobs);

/* The same for two lists only if each job means the same to both. */
uint64_t nq_job_list_fingerprint(const nq_job_list *jobs);

/* Sets *solutions to the job's share of the count, in decimal, until the next call. */
nq_status nq_job_list_run(nq_job_list *jobs, uint64_t job, const char **solutions);

/* Adds a job's share to the count. A job that is recorded twice is an error. */
nq_status nq_job_list_record(nq_job_list *jobs, uint64_t job, const char *solutions);
bool nq_job_list_is_recorded(const nq_job_list *jobs, uint64_t job);

/* Saves the checkpoint and gives the count, cross-checked; or "unknown" if a job is missing. */
nq_status nq_job_list_finish(nq_job_list *jobs, nq_result **result);

/* ---- Certificates and explanations ---- */

/* Writes evidence of all the solutions to a new or empty folder. The result has their count. If the
 * verdict is unknown, nothing was written. */
nq_status nq_certify(nq_context *context, const nq_instance *instance, const char *folder,
                     nq_result **result);

/* Checks such a folder with no SAT solver, and gives the instance that it is about. If it holds,
 * the result has a verdict and a count. If not, the stop is NQ_ERROR_DISAGREEMENT and the note says
 * why. */
nq_status nq_verify(nq_context *context, const char *folder, nq_instance **instance,
                    nq_result **result);

/* For an instance that is known to have no solution: some of its givens that have none already.
 * If it is minimal, dropping any one gives a solution. It is not when time or memory ran out, or
 * the call was interrupted; it is then the smallest found. */
nq_status nq_explain(nq_context *context, const nq_instance *instance, nq_instance **explanation,
                     bool *is_minimal);

/* Finds a weighting of the lines which shows that the instance has no solution, and writes it: as
 * sentences, or in the format "json" or "svg". It returns NQ_ERROR_GAVE_UP if there is none. So it
 * does where nq_explain says more, unless the option `engine` is "weights". */
nq_status nq_printer_add_weighting(nq_printer *printer, const nq_instance *instance);

/* ---- Traces ---- */

/* Writes a search step by step, up to its `limit`th solution (UINT64_MAX for all), as the option
 * `format` ("text" or "html") or else the output's name says. The option `engine` picks plain
 * backtracking or, with "sat", DPLL on the formula of nq_encode; by default a page has both.
 * If the option `steps` cuts a search short, the trace is still whole and the result's note says
 * so; if no verdict is left then, the stop is NQ_ERROR_LIMIT. After any other stop the trace is
 * unfinished. The statistics are the searches' counters. */
nq_status nq_trace(nq_context *context, const nq_instance *instance, uint64_t limit,
                   nq_output *output, nq_result **result);

/* ---- Formulas ---- */

/* Writes a self-describing formula, as the option `format` or else the output's name says. */
nq_status nq_encode(nq_context *context, const nq_instance *instance, nq_output *output);

/* The same clauses, one by one. If the callback stops it, the status is NQ_ERROR_INTERRUPTED. */
nq_status nq_encode_clauses(nq_context *context, const nq_instance *instance,
                            nq_clause_fn on_clause, void *user);

/* The exact size, with nothing written. */
nq_status nq_encode_size(nq_context *context, const nq_instance *instance, uint64_t *variables,
                         uint64_t *clauses);

/* What decoding needs to know: from an exported file's header, or for the formula that nq_encode
 * gives under the present options. */
nq_status nq_formula_read(nq_context *context, nq_input *input, nq_formula **formula);
nq_status nq_formula_new(nq_context *context, const nq_instance *instance, nq_formula **formula);
void nq_formula_free(nq_formula *formula);
const nq_instance *nq_formula_instance(const nq_formula *formula);

/* The variable that says "a queen stands here". It is an error if the formula has none. */
nq_status nq_formula_variable(nq_context *context, const nq_formula *formula, int row, int column,
                              nq_lit *variable);

/* The distinct boards in a solver's output. The result's verdict is the solver's, cross-checked.
 * If the solver has listed all its models, and the instance is quickly counted, the statistic
 * "solutions" says how many boards there should be. With the option `fundamental`, both are
 * classes. */
nq_status nq_decode(nq_context *context, const nq_formula *formula, nq_input *answer,
                    nq_board_fn on_board, void *user, nq_result **result);

/* The model that nq_decode found to be no solution, or NULL. */
const nq_board *nq_result_rejected(const nq_result *result);

/* ---- Your own formulas ---- */

/* Adds a whole encoding, which is used in place of ours while the option `encoder` is its name. The
 * function fills its sink with nq_sink_add_variable and nq_sink_add_clause. For a program in place
 * of a function, set that option to NAME=COMMAND. */
nq_status nq_encoder_register(nq_context *context, const char *name, nq_encoder_fn encode,
                              void *user);

/* Adds clauses of your own to our formula, while the option `implied` has their name. The function
 * fills its sink as above; row r, column c, from 0, is variable r*N + c + 1 in it, whatever our
 * numbering and model. It is first called for small boards, and refused if it loses a solution. For
 * a program in place of a function, set the option `implied-command`. */
nq_status nq_implied_register(nq_context *context, const char *name, nq_encoder_fn encode,
                              void *user);

/* Decides whether the models of a formula, seen on the board, are exactly the instance's solutions:
 * for anybody's DIMACS, or for what the option `encoder` makes. The first takes a NULL instance if
 * the formula has the header of nq_encode. Options: map, fundamental, seed. When time or memory
 * runs out after the formula was read, the status is still NQ_OK, and what is open stays undecided.
 */
nq_status nq_audit_formula(nq_context *context, nq_input *formula, const nq_instance *instance,
                           nq_findings **findings);
nq_status nq_audit_encoder(nq_context *context, const nq_instance *instance,
                           nq_findings **findings);
void nq_findings_free(nq_findings *findings);
const nq_instance *nq_findings_instance(const nq_findings *findings);

/* Yes if it is sound and complete, no if it is not one of them. */
nq_answer nq_findings_verdict(const nq_findings *findings);

/* An answer, its reason in a line, and whole lines on its counter-example, or "". A sample of the
 * solutions that shows no fault leaves completeness undecided, and is not exhaustive. */
nq_answer nq_findings_answer(const nq_findings *findings, nq_topic topic);
const char *nq_findings_summary(const nq_findings *findings, nq_topic topic);
const char *nq_findings_details(const nq_findings *findings, nq_topic topic);
bool nq_findings_are_exhaustive(const nq_findings *findings);

/* Slips that were recognised, in words; NULL past the end. A right formula can have some. */
const char *nq_findings_hint(const nq_findings *findings, size_t index);

/* A non-solution that it admits, and a solution that it loses; or NULL. The lines are those of the
 * clauses that rule out the second, from 1, and 0 past the end; a function's clauses are a line
 * each. */
const nq_board *nq_findings_admitted(const nq_findings *findings);
const nq_board *nq_findings_lost(const nq_findings *findings);
size_t nq_findings_line(const nq_findings *findings, size_t index);

/* With the option `redundant`: the line and the kind of each of the clauses that can all go, and 0
 * past the end; and the formula without them as DIMACS, or NULL if it is wrong. */
size_t nq_findings_redundant(const nq_findings *findings, size_t index, const char **kind);
const char *nq_findings_smaller(const nq_findings *findings);

/* How many solutions there are, and how many it keeps, in decimal; NULL unless all were tried. */
const char *nq_findings_solutions(const nq_findings *findings);
const char *nq_findings_kept(const nq_findings *findings);

/* Why the audit was cut short, or NQ_OK; and the same in words, or "". */
nq_status nq_findings_stop(const nq_findings *findings);
const char *nq_findings_note(const nq_findings *findings);

/* ---- At-most-one and cardinality encodings ----
 * `encoding` is as for the option `amo` or `cardinality`, such as "commander:group=4". */

/* Adds an encoding, which is audited before its first use. The function is called with two inputs
 * or more, perhaps on several threads at once, and must depend on nothing but its arguments. For a
 * program in place of a function, set the option `amo-command`. */
nq_status nq_amo_register(nq_context *context, const char *name, nq_amo_fn encode, void *user);

/* The same for the options `cardinality` and `cardinality-command`. */
nq_status nq_cardinality_register(nq_context *context, const char *name, nq_cardinality_fn encode,
                                  void *user);

/* For those functions. A sink keeps its first error, so there is nothing to check. */
nq_lit nq_sink_add_variable(nq_sink *sink);
void nq_sink_add_clause(nq_sink *sink, const nq_lit *literals, size_t count);
nq_lit nq_sink_variables(const nq_sink *sink); /* how many there are so far */

/* For a function that cannot go on: the call that is running fails, with this message. */
void nq_sink_fail(nq_sink *sink, const char *message);

/* Writes DIMACS in which 1 to `inputs` are the inputs. Options: bound, count-preserving. */
nq_status nq_amo_write(nq_context *context, const char *encoding, size_t inputs, nq_output *output);

/* Audits every number of inputs from `least` to `most`. Options: bound, count-preserving. */
nq_status nq_amo_audit(nq_context *context, const char *encoding, size_t least, size_t most,
                       nq_audit **audit);
void nq_audit_free(nq_audit *audit);

/* NULL if the property holds. The audit ends at the first size that is not correct. Propagation
 * completeness may be undecided, and the text then says from which size on. */
const char *nq_audit_counter_example(const nq_audit *audit, nq_property property);
nq_answer nq_audit_answer(const nq_audit *audit, nq_property property);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
