/* The table of options. Flags, help, the man page, the completion and the axes of `compare` all
 * follow from it. To add an option, add a row, and read it with nq_is_given or nq_option_number.
 *
 * A row is: identifier, name, group, kind, the placeholder for its value, its summary, and any more
 * fields of nq_option (table.h). Whoever includes this file defines the three forms of row:
 *
 *   OPTION   an option of the library, which is also a flag of the program
 *   SETTING  the same, but typed as --set NAME=VALUE
 *   FLAG     a flag of the program alone
 *
 * Stored comparisons list the axes of a configuration in the order of their rows. */

/* clang-format off */

/* ---- Task ---- */

FLAG(ALL, "all", TASK, SWITCH, NULL, "every solution, in lexicographic order")
FLAG(LIMIT, "limit", TASK, NUMBER, "K", "any K distinct solutions; with --all, the first K",
     .least = 1, .most = UINT64_MAX)
FLAG(EXPLAIN, "explain", TASK, SWITCH, NULL, "if there is no solution, write the few givens that are to blame")
FLAG(SIZE, "size", TASK, SWITCH, NULL, "print only the numbers of variables and clauses")
FLAG(INSTANCE, "instance", TASK, INPUT, "INSTANCE", "the instance that the boards must solve")
FLAG(COUNT, "count", TASK, NUMBER, "K", "how many queens, blocked squares or diagonals",
     .most = UINT64_MAX)
FLAG(INPUTS, "inputs", TASK, TEXT, "K|A..B", "the numbers of inputs to audit (default: 0..64, and fewer with --bound)")
OPTION(FUNDAMENTAL, "fundamental", TASK, SWITCH, NULL, "take turned and mirrored boards as one",
     FIELD(run.fundamental))
OPTION(REDUNDANT, "redundant", TASK, SWITCH, NULL, "list the clauses that can all go; -o writes the formula without them")
OPTION(CHECKPOINT, "checkpoint", TASK, OUTPUT, "FILE", "save progress there, and resume from it",
     FIELD(run.checkpoint), .holds_text = true)
OPTION(MIN_FREE, "min-free", TASK, NUMBER, "F", "leave each row and column of a random instance F free squares",
     FIELD(run.min_free), .usual = "0", .most = NQ_MAX_SIZE)
OPTION(STEPS, "steps", TASK, NUMBER, "K", "end each search after K steps",
     FIELD(run.steps), .usual = "2000", .least = 1, .most = 1000000)
OPTION(BOUND, "bound", TASK, NUMBER, "B", "how many of the inputs may be true",
     FIELD(encoding.bound), .usual = "1", .most = NQ_MAX_SIZE)

/* ---- Comparison ---- */

FLAG(TASK, "task", COMPARISON, CHOICE, "NAME", "what each run does", .usual = "solve")
FLAG(PROGRAM, "program", COMPARISON, NAMED_COMMAND, "NAME=COMMAND", "also time your own solver, which is told {n}, {instance} and {seed}; may repeat",
     .may_repeat = true)
FLAG(COUNT_PATTERN, "count-pattern", COMPARISON, TEXT, "REGEX", "your program's count is the first group of the last match")
FLAG(NONE_PATTERN, "none-pattern", COMPARISON, TEXT, "REGEX", "a match in your program's output means \"no solution\"")
FLAG(GENERATE, "generate", COMPARISON, TEXT, "KIND", "random instances of each size: completion, blocked or diagonals")
FLAG(SAMPLES, "samples", COMPARISON, NUMBER, "S", "random instances for each size and count",
     .usual = "10", .least = 1, .most = 100000)
FLAG(SHARD, "shard", COMPARISON, TEXT, "I/K", "make only the Ith of K parts of the runs; 'report' joins their files")
FLAG(SEEDS, "seeds", COMPARISON, NUMBER, "K", "runs of each configuration on each instance",
     .usual = "5", .least = 1, .most = 2000000)
FLAG(JOBS, "jobs", COMPARISON, NUMBER, "J", "runs at once; they may slow each other",
     .usual = "1", .least = 1, .most = 512)
FLAG(REPORT, "report", COMPARISON, OUTPUT, "FILE", "also write a .html, .csv, .md, .tex or .svg; may repeat",
     .may_repeat = true)

/* ---- Report ---- */

FLAG(PLOT, "plot", REPORT, CHOICE, "NAME", "which plot an .svg shows", .usual = "time")
FLAG(TABLE, "table", REPORT, CHOICE, "NAME", "write only this table, as text, Markdown or LaTeX")
FLAG(WHERE, "where", REPORT, TEXT, "FACTOR=LIST", "report only those runs, such as n=8..12; may repeat", .may_repeat = true)
FLAG(METRIC, "metric", REPORT, CHOICE, "NAME", "what tables, ranking and plots are about", .usual = "wall")
FLAG(X, "x", REPORT, TEXT, "FACTOR", "the horizontal axis: n, givens, an option or a parameter")
FLAG(ROWS, "rows", REPORT, TEXT, "LIST", "the factors of the table's rows, such as n,amo", .may_repeat = true)
FLAG(COLUMNS, "columns", REPORT, TEXT, "LIST", "the factors of its columns", .may_repeat = true)
FLAG(BASELINE, "baseline", REPORT, TEXT, "NAME", "ratios, tests and the scatter are against this configuration (default: the best)")
FLAG(AGAINST, "against", REPORT, TEXT, "NAME", "the scatter's other configuration (default: the next best)")
FLAG(DETAILS, "details", REPORT, SWITCH, NULL, "the long text, with the method")
FLAG(PARTIAL, "partial", REPORT, SWITCH, NULL, "report although shards are missing")

/* ---- Instance ---- */

FLAG(PLACE, "place", INSTANCE, TEXT, "SQUARE", "a given queen, such as 5,2 (row,column) or b4",
     .may_repeat = true)
FLAG(BLOCK, "block", INSTANCE, TEXT, "SQUARE", "a square where no queen may stand; like --place, it may repeat",
     .may_repeat = true)
FLAG(TOROIDAL, "toroidal", INSTANCE, SWITCH, NULL, "diagonals wrap around the edges")
FLAG(PIECE, "piece", INSTANCE, TEXT, "queen|amazon", "an amazon also leaps like a knight")
FLAG(LEAP, "leap", INSTANCE, TEXT, "A,B", "queens also attack A rows and B columns away; it may repeat",
     .may_repeat = true)
FLAG(QUEENS, "queens", INSTANCE, TEXT, "K|max|min", "how many queens stand on the board (default: N)")
FLAG(DOMINATING, "dominating", INSTANCE, SWITCH, NULL, "every square must hold a queen or be attacked")
OPTION(DIAGONALS, "diagonals", INSTANCE, NUMBER, "D", "use only the first D diagonals that a file excludes",
     FIELD(forms.diagonals), .most = INT32_MAX)
OPTION(BASE, "base", INSTANCE, NUMBER, "0|1", "whether a file counts squares from 0 or from 1 (default: as its form does)",
     FIELD(forms.base), .most = 1)
OPTION(INPUT_FORMAT, "input-format", INSTANCE, CHOICE, "NAME", "how to read a file whose content is ambiguous",
     FIELD(forms.input_form), .choices = nq_input_form_label)

/* ---- Engine ---- */

OPTION(ENGINE, "engine", ENGINE, CHOICE, "NAME", "the method of search",
     FIELD(run.engine), .usual = "auto", .choices = nq_engine_label, .set = set_engine)
OPTION(CROSS_CHECK, "cross-check", ENGINE, SWITCH, NULL, "have a second engine confirm the answer, however long that takes",
     FIELD(run.cross_check), .part = NQ_AXIS)
FLAG(NO_CROSS_CHECK, "no-cross-check", ENGINE, SWITCH, NULL, "ask for no second opinion",
     .rivals = {NQ_OPTION_CROSS_CHECK})

/* ---- Encoding ---- */

OPTION(AMO, "amo", ENCODING, ENCODING, "NAME[:KEY=K]", "the at-most-one encoding; 'nqueens amo list' names them",
     FIELD(encoding.amo), .usual = "auto", .choices = nq_amo_label, ENCODER_AXIS, .compared = "auto")
OPTION(AMO_ROWS, "amo-rows", ENCODING, ENCODING, "NAME", "the same for the rows alone",
     FIELD(encoding.amo_rows), .choices = nq_amo_label, ENCODER_AXIS)
OPTION(AMO_COLUMNS, "amo-columns", ENCODING, ENCODING, "NAME", "the same for the columns alone",
     FIELD(encoding.amo_columns), .choices = nq_amo_label, ENCODER_AXIS)
OPTION(AMO_DIAGONALS, "amo-diagonals", ENCODING, ENCODING, "NAME", "the same for the diagonals alone",
     FIELD(encoding.amo_diagonals), .choices = nq_amo_label, ENCODER_AXIS)
OPTION(CARDINALITY, "cardinality", ENCODING, ENCODING, "NAME[:KEY=K]", "the encoding of \"at most K\", for --queens",
     FIELD(encoding.cardinality), .usual = "totalizer", .choices = nq_cardinality_label, ENCODER_AXIS)
OPTION(COUNT_PRESERVING, "count-preserving", ENCODING, SWITCH, NULL, "give the formula one model for each solution",
     FIELD(encoding.count_preserving), ENCODER_AXIS)
OPTION(MODEL, "model", ENCODING, CHOICE, "NAME", "what the board's variables stand for",
     FIELD(encoding.model), .usual = "direct", .choices = nq_model_label, .holds_row = true,
     ENCODER_AXIS, .compared = "direct")
OPTION(NUMBERING, "numbering", ENCODING, CHOICE, "NAME", "how the variables are numbered (default: shuffled to solve, rows to export)",
     FIELD(encoding.numbering), .labels = nq_numberings, .holds_row = true, SAT_AXIS, .compared = "shuffled")
OPTION(SYMMETRY, "symmetry", ENCODING, CHOICE, "NAME", "which symmetries to break (default: none, but full where other rules gain by it)",
     FIELD(encoding.breaking), .labels = nq_breakings, .holds_row = true, SAT_AXIS, .compared = "none")
OPTION(IMPLIED, "implied", ENCODING, TEXT, "NAMES", "add implied constraints: none, all, auto, or some of counts+sums+squares+colours (default: auto to solve and count, else none)",
     FIELD(encoding.implied), .set = set_implied, ENCODER_AXIS)

/* ---- The user's own code ---- */

OPTION(AMO_COMMAND, "amo-command", OWN_CODE, NAMED_COMMAND, "NAME=COMMAND", "your own at-most-one encoding: 'COMMAND K' prints it for K inputs, as DIMACS",
     FIELD(encoding.own), .set = set_amo_command, .may_repeat = true,
     SAT_DEFINITION, .adds_to = NQ_OPTION_AMO)
OPTION(CARDINALITY_COMMAND, "cardinality-command", OWN_CODE, NAMED_COMMAND, "NAME=COMMAND", "your own: 'COMMAND K B' prints \"at most B of K inputs\", as DIMACS",
     FIELD(encoding.own), .set = set_cardinality_command, .may_repeat = true,
     SAT_DEFINITION, .adds_to = NQ_OPTION_CARDINALITY)
OPTION(IMPLIED_COMMAND, "implied-command", OWN_CODE, NAMED_COMMAND, "NAME=COMMAND", "your own clauses, added to ours: COMMAND prints DIMACS, with the squares numbered by rows",
     FIELD(encoding.implied_code), .set = set_implied_command, .may_repeat = true,
     SAT_DEFINITION, .adds_to = NQ_OPTION_IMPLIED)
OPTION(ENCODER, "encoder", OWN_CODE, NAMED_COMMAND, "NAME=COMMAND", "your own whole encoding: COMMAND prints DIMACS; {n} is the size, {instance} the instance's JSON file",
     FIELD(solver.pipeline.encoder), .set = set_encoder, SAT_AXIS)
OPTION(MAP, "map", OWN_CODE, INPUT, "MAP", "which of your variables is which square: FIRST:ROW_STEP:COLUMN_STEP, or a file with a table",
     FIELD(solver.pipeline.map), .set = set_map, SAT_DEFINITION)
OPTION(PREPROCESS, "preprocess", OWN_CODE, NAMED_COMMAND, "NAME=COMMAND", "rewrite the formula before the solver: COMMAND reads {cnf} and writes {out}; may repeat",
     FIELD(solver.pipeline.preprocessors), .set = set_preprocessor, .may_repeat = true, SAT_AXIS)

/* ---- Solver ---- */

OPTION(SCRAMBLE, "scramble", SOLVER, SWITCH, NULL, "permute the variables, clauses and literals by the seed",
     FIELD(solver.pipeline.scramble), SAT_AXIS)
OPTION(SOLVER, "solver", SOLVER, CHOICE, "NAME", "the SAT solver",
     FIELD(solver.named), .usual = "picosat", .choices = solver_label, .holds_row = true,
     .rivals = {NQ_OPTION_SOLVER_COMMAND, NQ_OPTION_SOLVER_LIBRARY}, SAT_AXIS, .compared = "picosat")
OPTION(SOLVER_COMMAND, "solver-command", SOLVER, COMMAND, "COMMAND", "any other solver, as COMMAND or NAME=COMMAND; {cnf} and {out} become the paths of the formula and the answer",
     FIELD(solver.command), .holds_text = true,
     .rivals = {NQ_OPTION_SOLVER_LIBRARY}, .needs = NQ_USES_SAT, .adds_to = NQ_OPTION_SOLVER)
OPTION(SOLVER_LIBRARY, "solver-library", SOLVER, INPUT, "PATH", "any solver that is a shared library with the IPASIR interface",
     FIELD(solver.library), .set = set_library,
     .rivals = {NQ_OPTION_SOLVER_COMMAND}, .needs = NQ_USES_SAT, .adds_to = NQ_OPTION_SOLVER)
OPTION(TEXTBOOK, "textbook", SOLVER, SWITCH, NULL, "no tuning: one solver gets the whole formula, numbered by rows",
     FIELD(solver.textbook), SAT_AXIS)

/* ---- Settings ---- */

SETTING(WIDEN, "widen", SOLVER, SWITCH, "on|off", "offer the solver a random part of the board first",
     FIELD(solver.widen), SAT_AXIS, .compared = "off")
SETTING(SPLIT, "split", SOLVER, SWITCH, "on|off", "split the formula into parts, each for a solver of its own",
     FIELD(solver.split), SAT_AXIS, .compared = "off")
SETTING(RESTART, "restart", SOLVER, SWITCH, "on|off", "renumber the variables and start again when the solver stalls",
     FIELD(solver.restart), SAT_AXIS)
SETTING(AT_LEAST_ONE, "at-least-one", ENCODING, CHOICE, "NAME", "which lines get the clause that asks for a queen",
     FIELD(encoding.at_least_one), .usual = "both", .labels = nq_at_least_ones, ENCODER_AXIS)
SETTING(ORDER, "order", ENCODING, CHOICE, "NAME", "the order in which an encoding gets the squares of a line",
     FIELD(encoding.order), .usual = "natural", .labels = nq_orders, ENCODER_AXIS)
SETTING(COUNTED, "counted", ENCODING, CHOICE, "NAME", "what the formula counts, with fewer queens than rows",
     FIELD(encoding.counted), .usual = "lines", .labels = nq_countings, ENCODER_AXIS)
SETTING(CUBES, "cubes", OUTPUT, NUMBER, "K", "write at least K cubes to iCNF",
     FIELD(encoding.cubes), .usual = "64", .least = 1, .most = 1000000, .needs = NQ_USES_SAT)
SETTING(PROJECTION, "projection", OUTPUT, CHOICE, "NAME", "how the header names the board's variables to a model counter",
     FIELD(encoding.projection), .usual = "auto", .labels = nq_projections, .needs = NQ_USES_SAT)
SETTING(AUDIT, "audit", OWN_CODE, SWITCH, "on|off", "audit your own encoding before using it",
     FIELD(encoding.audit), .usual = "on", SAT_DEFINITION)
SETTING(PATIENCE, "patience", OWN_CODE, SECONDS, "SECONDS", "the time for one run of your own encoding, encoder or preprocessor (default: 5, and more for a large formula)",
     FIELD(encoding.patience), SAT_DEFINITION)
SETTING(KERNEL, "kernel", ENGINE, CHOICE, "NAME", "the instruction set of the inner loop (default: the fastest here)",
     FIELD(run.kernel), .choices = kernel_label, .holds_row = true, .needs = NQ_HAS_KERNELS, .part = NQ_AXIS)

/* ---- Output ---- */

OPTION(FORMAT, "format", OUTPUT, CHOICE, "NAME", "how to write the result",
     FIELD(format), .holds_text = true)
OPTION(COMMENTS, "comments", OUTPUT, SWITCH, NULL, "explain each group of clauses, and each auxiliary variable",
     FIELD(encoding.comments))
OPTION(GLYPHS, "glyphs", OUTPUT, TEXT, "QE", "the characters for a queen and for an empty square (default: Q.)",
     FIELD(forms), .set = set_glyphs)
FLAG(JSON, "json", OUTPUT, SWITCH, NULL, "one JSON object a line; the last is the result")
FLAG(STATS, "stats", OUTPUT, SWITCH, NULL, "statistics, on standard error and in the JSON")
FLAG(VERBOSE, "verbose", OUTPUT, SWITCH, NULL, "say which form was read, and why each engine was tried",
     .rivals = {NQ_OPTION_QUIET})
FLAG(EXIT_CODES, "exit-codes", OUTPUT, CHOICE, "sat", "exit with 10, 20 and 0, as in SAT competitions",
     .labels = exit_codes)

/* ---- Resources ---- */

OPTION(THREADS, "threads", RESOURCES, NUMBER, "T", "how many threads to use (default: one for each core)",
     FIELD(run.threads), .least = 1, .most = 4096)
OPTION(SEED, "seed", RESOURCES, NUMBER, "S", "the seed of all random choices",
     FIELD(run.seed), .usual = "0", .most = UINT64_MAX)
OPTION(TIMEOUT, "timeout", RESOURCES, SECONDS, "SECONDS", "stop after this long, as \"unknown\"",
     FIELD(timeout))
OPTION(MEMORY, "memory", RESOURCES, BYTES, "SIZE", "the most memory to use, such as 4G (default: half of what the process may use)",
     FIELD(memory))

/* ---- For every command ---- */

FLAG(OUTPUT, "output", COMMON, OUTPUT, "FILE", "write to FILE; .gz and .xz are compressed", .letter = 'o')
FLAG(QUIET, "quiet", COMMON, SWITCH, NULL, "no progress and no remarks", .letter = 'q')
FLAG(HELP, "help", COMMON, SWITCH, NULL, "all the flags; -h gives one screen", .letter = 'h')
FLAG(VERSION, "version", COMMON, SWITCH, NULL, "the version")

/* clang-format on */
