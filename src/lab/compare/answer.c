#include "lab/compare/answer.h"

#include "board/checker.h"
#include "board/read/read.h"

#include <ctype.h>

enum {
    QUOTED_BYTES = 160
};

/* The fixed phrases. Each is matched within a line, in any case. */
enum {
    NONE,
    EMPTY_VALUE, /* what a search function returns for no solution, if it is all the output */
    FOUND,
    LABELLED,
    ALONE,
    PHRASES
};

/* Where there is a count, it is the second group, and the first is any word before the phrase. */
static const char *const phrases[PHRASES] = {
    [NONE] = ("no solution|solution does not exist|\"verdict\":\"unsat\"|"
              "found 0 solutions|solutions *[:=] *0$|^=*(s )?unsat(isfiable)?([^a-z]|$)"),
    [EMPTY_VALUE] = "^(none|null|nil|nothing|false\\.?|\\[])$",
    [FOUND] = "^(.*)found ([0-9]+) solution",
    [LABELLED] = "^(.*)solutions: *([0-9]+)\\.?( |, |$)",
    [ALONE] = "^()(0|[1-9][0-9]*)$",
};

typedef struct quotation {
    char text[QUOTED_BYTES];
} quotation;

/* The numbers of one kind that may be the count. */
typedef struct candidates {
    nq_number_text last; /* "" if there is none */
    bool differ;
    quotation lines;
} candidates;

typedef struct reading {
    const compare_plan *plan;
    const nq_instance *instance;
    regex_t phrases[PHRASES];
    const char *rest; /* the lines that have not been looked at, */
    size_t line;      /* and the number of those that have */

    size_t boards, boards_above, distinct; /* of size N; the second, above the lines at hand */
    compare_strings seen;
    int queens;
    nq_error flaw;   /* of the last board; or in a listing, of the first that has one */
    quotation board; /* that board, as it was printed */
    bool wants_quotation, is_unfinished;
    bool is_one_number; /* the whole output */
    const char *unread; /* why something like a board, after that one, was not taken; or NULL */

    quotation none, prose;
    bool ends_with_none, matches_none;
    candidates matched, stated, alone, others;
    bool is_stated_plainly, ends_alone, has_size;
    nq_error error;
} reading;

/* Of a long text it keeps the end, where an answer tends to be. */
static void quote(quotation *q, const char *line)
{
    char all[2 * QUOTED_BYTES] = "";
    nq_append(all, sizeof all, "%s%s%.*s", q->text, *q->text ? " / " : "", QUOTED_BYTES - 4, line);
    size_t excess = strlen(all) < QUOTED_BYTES ? 0 : strlen(all) - (QUOTED_BYTES - 4);
    *q->text = '\0';
    nq_append(q->text, sizeof q->text, "%s%s", excess > 0 ? "..." : "", all + excess);
}

/* ---- Outside the boards ---- */

static void add(candidates *c, const char *line, regmatch_t place)
{
    nq_number_text digits = {""};
    for (regoff_t i = place.rm_so; i < place.rm_eo; i++)
        if (line[i] != ',')
            nq_append(digits.text, sizeof digits.text, "%c", line[i]);
    if (strcmp(digits.text, c->last.text) != 0 && !nq_ends_with(c->lines.text, line))
        quote(&c->lines, line);
    c->differ |= *c->last.text && strcmp(digits.text, c->last.text) != 0;
    c->last = digits;
}

/* The end of a number such as 92, 2,680, 0.5 or 1e-05. Only the first two are whole. */
static const char *end_of_number(const char *start, bool *is_whole)
{
    const char *at = start + strspn(start, "0123456789");
    *is_whole = *start != '0' || at == start + 1;
    while (*at && strchr(".,e", *at) && nq_is_digit(at[1 + (*at == 'e' && at[1] == '-')])) {
        size_t digits = 1 + strspn(at + 2, "0123456789");
        *is_whole &= *at == ',' && digits == 3;
        at += 1 + digits;
    }
    return at;
}

/* Above a board, its place in the listing is its label. */
static void find_numbers(reading *r, const char *line, bool is_above_board)
{
    for (const char *at = line; *(at += strcspn(at, "0123456789"));) {
        bool is_whole = false;
        const char *start = at;
        at = end_of_number(start, &is_whole);
        if (!is_whole || (start > line && (isalpha((unsigned char)start[-1]) || start[-1] == '-')))
            continue;
        uint64_t value =
            memchr(start, ',', (size_t)(at - start)) ? UINT64_MAX : strtoull(start, NULL, 10);
        if (value == (uint64_t)r->instance->n)
            r->has_size = true;
        else if (!is_above_board || value - r->boards_above > 1)
            add(&r->others, line, (regmatch_t){(regoff_t)(start - line), (regoff_t)(at - line)});
    }
}

static bool matches(const regex_t *pattern, const char *line, regmatch_t groups[3])
{
    return pattern && regexec(pattern, line, groups ? 3 : 0, groups, 0) == 0;
}

static void read_prose(reading *r, const char *line, bool is_above_board)
{
    bool is_all = !*r->prose.text && r->boards == 0 && !r->rest[strspn(r->rest, " \t\n")];
    r->ends_with_none = matches(&r->phrases[NONE], line, NULL);
    if (r->ends_with_none || (is_all && matches(&r->phrases[EMPTY_VALUE], line, NULL)))
        quote(&r->none, line);
    quote(&r->prose, line);
    if (!compare_counts(r->plan->results))
        return;

    regmatch_t groups[3];
    if (matches(&r->phrases[FOUND], line, groups) || matches(&r->phrases[LABELLED], line, groups)) {
        add(&r->stated, line, groups[2]);
        r->is_stated_plainly = groups[1].rm_eo == 0;
    }
    r->ends_alone = matches(&r->phrases[ALONE], line, groups);
    if (r->ends_alone)
        add(&r->alone, line, groups[2]);
    find_numbers(r, line, is_above_board);
}

static void apply_patterns(reading *r, const char *line)
{
    regmatch_t groups[3];
    for (const char *at = line;
         *at && r->plan->count_pattern &&
         regexec(r->plan->count_pattern, at, 3, groups, at > line ? REG_NOTBOL : 0) == 0;
         at += NQ_MAX(groups[0].rm_eo, 1)) {
        r->matched = (candidates){0};
        add(&r->matched, at, groups[1]);
    }
    if (matches(r->plan->none_pattern, line, NULL)) {
        r->matches_none = true;
        quote(&r->none, line);
    }
}

/* Goes on to the line `last`. Those from `first` on hold boards. */
static void read_lines(reading *r, size_t first, size_t last)
{
    nq_writer copy = {.error = &r->error};
    while (*r->rest && r->line++ < last) {
        size_t length = strcspn(r->rest, "\n");
        nq_writer_cut(&copy, 0);
        nq_put_bytes(&copy, r->rest, length);
        r->rest += length + (r->rest[length] == '\n');
        if (length > 0)
            apply_patterns(r, nq_writer_text(&copy));
        while (nq_ends_with(nq_writer_text(&copy), " ") ||
               nq_ends_with(nq_writer_text(&copy), "\t"))
            nq_writer_cut(&copy, --length);
        const char *line = nq_writer_text(&copy) + strspn(nq_writer_text(&copy), " \t");
        if (*line && r->line < first)
            read_prose(r, line, first <= last);
        else if (*line && r->wants_quotation)
            quote(&r->board, line);
    }
    r->line = NQ_MIN(r->line, last);
    nq_writer_release(&copy);
}

/* ---- The boards ---- */

static bool on_board(void *user, const nq_board *board)
{
    reading *r = user;
    bool is_listed = compare_counts(r->plan->results);
    int queens = nq_count_queens(board->columns, board->n) + (int)board->surplus.count;
    if (board->n != r->instance->n || (is_listed && board->n == 1 && r->is_one_number)) {
        if (r->boards == 0 && !is_listed)
            r->unread = "a board of another size";
        return true;
    }
    /* A search may print where it starts, and a listing its steps. */
    r->is_unfinished =
        queens == 0 || (is_listed && queens < nq_queens_to_place(&r->instance->rules, board->n));
    if (r->is_unfinished)
        return true;
    r->boards++;
    size_t *uses = compare_number_of(
        &r->seen, nq_format_count(nq_hash_columns(board->columns, board->n)).text, &r->error);
    r->distinct += uses && ++*uses == 1;
    if (is_listed && !nq_ok(&r->flaw))
        return true;

    nq_error_clear(&r->flaw);
    nq_require_solution(r->instance, board, "its board", &r->flaw);
    r->queens = queens;
    r->board = (quotation){""};
    r->wants_quotation = true;
    if (!is_listed)
        r->unread = NULL;
    return true;
}

/* A board with no queen is one only if it is drawn: "n = 8" is read as such a board too. */
static void on_board_lines(void *user, size_t first, size_t last)
{
    reading *r = user;
    bool is_drawn = r->is_unfinished && last - first + 1 >= (size_t)r->instance->n;
    r->is_unfinished = false;
    if (is_drawn)
        r->unread = "a board that lacks its queens";
    else if (r->boards == r->boards_above)
        return;
    r->wants_quotation |= r->boards == 0;
    read_lines(r, first, last);
    r->boards_above = r->boards;
    r->wants_quotation = r->ends_with_none = r->ends_alone = false;
}

/* The reader's own advice may be of a flag that here applies to the instance. */
static void on_damaged_board(void *user, const nq_error *cause)
{
    (void)cause;
    ((reading *)user)->unread = "something like a board that cannot be read";
}

static void read_output(reading *r, const char *output)
{
    nq_budget budget = {.memory_limit = r->plan->memory};
    nq_error problem = {0}; /* At worst, there is no board. */
    nq_read_notes notes = {.on_board_lines = on_board_lines, .on_damaged_board = on_damaged_board};
    nq_reader reader;
    r->rest = output;
    r->is_one_number = !output[strspn(output, "0123456789 \n")];
    if (nq_reader_from_memory(&reader, output, strlen(output), "output", &budget, &problem))
        nq_read_each_board(&reader, &r->plan->answer_forms, on_board, r, &notes);
    nq_reader_release(&reader);
    read_lines(r, SIZE_MAX, SIZE_MAX - 1);
}

/* ---- The verdict ---- */

/* `advice` is NULL unless the answer is a guess. */
static void answer(compare_outcome *outcome, const char *answer, const quotation *q,
                   const char *advice)
{
    nq_append(outcome->answer.text, sizeof outcome->answer.text, "%s", answer);
    nq_append(outcome->error.message, sizeof outcome->error.message, "it printed '%s'", q->text);
    outcome->advice = advice;
}

#define FAIL(outcome, ...) nq_error_set(&(outcome)->error, NQ_ERROR_INPUT, __VA_ARGS__)

static const char to_count[] = "give --count-pattern for its count, or --none-pattern for 0";
static const char to_draw[] = "give --glyphs if it draws with other marks";

static void judge_flaw(const reading *r, compare_outcome *outcome)
{
    if (r->unread)
        FAIL(outcome, "it printed '%s', which is no solution, but also %s; %s", r->board.text,
             r->unread, compare_counts(r->plan->results) ? to_count : to_draw);
    else
        nq_error_set(&outcome->error, r->flaw.status, "%s; it printed '%s'", r->flaw.message,
                     r->board.text);
}

static void judge_solution(const reading *r, compare_outcome *outcome)
{
    bool has_solution = r->boards > 0 && nq_ok(&r->flaw);
    if (r->matches_none || (*r->none.text && !has_solution)) {
        answer(outcome, "unsat", &r->none, r->unread && !r->matches_none ? to_draw : NULL);
    } else if (has_solution && r->ends_with_none && !r->plan->none_pattern) {
        FAIL(outcome,
             "it printed a solution, and then '%s'; give --none-pattern to say what means that "
             "there is none",
             r->none.text);
    } else if (has_solution) {
        outcome->answer = (nq_number_text){"sat"};
        if (nq_seeks_optimum(&r->instance->rules))
            outcome->measures[NQ_STAT_PLACED] = r->queens;
    } else if (r->boards > 0) {
        judge_flaw(r, outcome);
    } else {
        FAIL(outcome,
             "it printed '%s', which is %s; %s, or --none-pattern if that means 'no solution'",
             *r->prose.text ? r->prose.text : r->board.text, r->unread ? r->unread : "no board",
             to_draw);
    }
}

static void judge_number(const candidates *c, bool is_sure, compare_outcome *outcome)
{
    nq_uint128 count = 0;
    if (nq_parse_count(c->last.text, &count))
        answer(outcome, nq_format_count(count).text, &c->lines,
               is_sure && !c->differ ? NULL : to_count);
    else
        FAIL(outcome, "'%s' in '%s' is no count; %s", c->last.text, c->lines.text, to_count);
}

static void judge_count(const reading *r, compare_outcome *outcome)
{
    bool says_none = *r->none.text && r->boards == 0;
    bool may_be_row = r->instance->n > 3 && strlen(r->alone.last.text) == (size_t)r->instance->n;
    if (*r->matched.lines.text)
        judge_number(&r->matched, true, outcome);
    else if (r->matches_none || (says_none && r->plan->count_pattern))
        answer(outcome, "0", &r->none, NULL);
    else if (r->plan->count_pattern)
        FAIL(outcome, "--count-pattern matches nothing in '%s'", r->prose.text);
    else if (*r->stated.last.text)
        judge_number(&r->stated, r->is_stated_plainly && !r->ends_alone, outcome);
    else if (r->ends_alone)
        judge_number(&r->alone, !may_be_row, outcome);
    else if (says_none)
        answer(outcome, "0", &r->none,
               r->ends_with_none && !*r->others.last.text ? NULL : to_count);
    else if (r->others.differ)
        FAIL(outcome, "it printed several numbers, in '%s'; %s", r->others.lines.text, to_count);
    else if (*r->others.last.text)
        judge_number(&r->others, false, outcome);
    else if (!nq_ok(&r->flaw))
        judge_flaw(r, outcome);
    else if (r->boards > 0)
        answer(outcome, nq_format_count(r->distinct).text, &r->board, r->unread ? to_count : NULL);
    else if (r->has_size && r->instance->n == 1) /* where the count is N too */
        answer(outcome, "1", &r->prose, to_count);
    else
        FAIL(outcome, "it printed no count and no board, but '%s'; %s", r->prose.text, to_count);
}

void compare_judge_output(const compare_trial *trial, const char *output, compare_outcome *outcome)
{
    reading r = {.plan = trial->plan, .instance = trial->instance};
    size_t compiled = 0;
    while (compiled < PHRASES &&
           regcomp(&r.phrases[compiled], phrases[compiled], REG_EXTENDED | REG_ICASE) == 0)
        compiled++;
    if (compiled == PHRASES || NQ_OUT_OF_MEMORY(&r.error))
        read_output(&r, output);
    r.matches_none |= !*output && matches(r.plan->none_pattern, "", NULL);
    if (!*output && !r.matches_none)
        nq_error_set(&r.error, NQ_ERROR_INPUT,
                     "it printed nothing; if that means 'no solution', give --none-pattern '^$'");
    outcome->error = r.error;
    if (nq_ok(&r.error))
        (compare_counts(trial->plan->results) ? judge_count : judge_solution)(&r, outcome);
    while (compiled > 0)
        regfree(&r.phrases[--compiled]);
    compare_strings_release(&r.seen);
}
