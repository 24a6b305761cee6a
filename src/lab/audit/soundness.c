#include "lab/audit/soundness.h"

#include "board/checker.h"
#include "lab/audit/breaches.h"
#include "lab/audit/tuning.h"

typedef struct inquiry {
    nq_subject *subject;
    nq_findings *findings;
    nq_thoroughness thoroughness;
    bool is_met[NQ_CONDITION_KINDS];
    int anchors[NQ_CONDITION_KINDS]; /* all before these are refuted */
    uint64_t effort;
    bool wants_better_board; /* the counter-example so far has several faults */
    int untidy_boards;
} inquiry;

/* ---- Propagation and counting ---- */

/* Unmeets the kind if a square that the assumed queen attacks in that way is not false by now. */
static void survey_rivals(inquiry *q, nq_condition_kind kind, int square)
{
    const nq_subject *s = q->subject;
    int count = nq_list_rivals(&s->conditions, kind, square);
    for (int i = 0; i < count && q->is_met[kind]; i++) {
        int rival = s->conditions.list[i];
        q->is_met[kind] =
            rival == square || nq_propagator_value(&s->oracle.propagator, s->queens[rival]) < 0;
        if (!q->is_met[kind] && q->findings->topics[NQ_TOPIC_PROPAGATION].answer != NQ_NO)
            nq_conclude(q->findings, NQ_TOPIC_PROPAGATION, NQ_NO,
                        "with a queen at %s, unit propagation does not rule out %s",
                        nq_name_square(&s->conditions, square).text,
                        nq_name_square(&s->conditions, rival).text);
    }
}

static void survey_attacks(inquiry *q)
{
    nq_subject *s = q->subject;
    for (nq_condition_kind kind = 0; kind < NQ_ATTACK_KINDS; kind++)
        q->is_met[kind] = true;
    for (int square = 0; square < s->conditions.squares && nq_subject_goes_on(s); square++) {
        for (nq_condition_kind kind = 0; kind < NQ_ATTACK_KINDS; kind++) {
            if (!q->is_met[kind] || s->propagating[square] & 1U << kind ||
                nq_count_anchors(&s->conditions, kind) == 0)
                continue;
            if (!nq_propagator_assume(&s->oracle.propagator, s->queens[square]))
                break;
            survey_rivals(q, kind, square);
        }
        nq_propagator_undo(&s->oracle.propagator, s->oracle.units);
    }
    if (nq_ok(s->job.error) && q->findings->topics[NQ_TOPIC_PROPAGATION].answer != NQ_NO)
        nq_conclude(q->findings, NQ_TOPIC_PROPAGATION, NQ_YES,
                    "a queen rules out all that she attacks by unit propagation");
}

/* Rows, columns and regions each divide the board into n parts. If every part of one division has a
 * queen, there are at least n; if no part of one has two, there are at most n. */
static void argue_by_counting(inquiry *q)
{
    static const nq_condition_kind divisions[][2] = {{NQ_QUEEN_IN_ROW, NQ_PAIR_IN_ROW},
                                                     {NQ_QUEEN_IN_COLUMN, NQ_PAIR_IN_COLUMN},
                                                     {NQ_QUEEN_IN_REGION, NQ_PAIR_IN_REGION}};
    bool *is_met = q->is_met;
    bool has_at_least_n = false;
    bool has_at_most_n = false;
    for (size_t i = 0; i < NQ_LENGTH(divisions); i++) {
        if (nq_count_anchors(&q->subject->conditions, divisions[i][0]) > 0) {
            has_at_least_n |= is_met[divisions[i][0]];
            has_at_most_n |= is_met[divisions[i][1]];
        }
    }
    for (size_t i = 0; has_at_least_n && has_at_most_n && i < NQ_LENGTH(divisions); i++)
        if (is_met[divisions[i][0]] || is_met[divisions[i][1]])
            is_met[divisions[i][0]] = is_met[divisions[i][1]] = true;
}

/* ---- The counter-example ---- */

static bool take_board(const inquiry *q, nq_ints *queens)
{
    const nq_subject *s = q->subject;
    nq_board *board = &q->findings->admitted;
    nq_board_clear(board);
    queens->count = 0;
    for (int square = 0; square < s->conditions.squares; square++)
        if (nq_holds(s->oracle.model, s->queens[square]) &&
            !(nq_board_put(board, nq_square_of(&s->conditions, square), s->job.error) &&
              NQ_PUSH(queens, square, s->job.error)))
            return false;
    return true;
}

/* Returns whether there were any. */
static bool forbid_other_attacks(nq_subject *s, const nq_ints *queens, const nq_breach *breach)
{
    bool has_any = false;
    for (size_t i = 0; i < queens->count; i++) {
        for (size_t j = i + 1; j < queens->count; j++) {
            int one = queens->items[i];
            int other = queens->items[j];
            bool is_shown =
                breach->kind < NQ_ATTACK_KINDS && one == breach->anchor && other == breach->rival;
            if (is_shown || !nq_attack_each_other(&s->conditions, one, other))
                continue;
            nq_oracle_lend(&s->oracle, -s->queens[one], -s->queens[other]);
            has_any = true;
        }
    }
    return has_any;
}

/* A board with one fault is the easiest to understand, so the solver is asked for better ones while
 * that is cheap. Not every breach has such a board, so the next few may get a turn. */
static bool keep_tidy_board(inquiry *q, const nq_breach *breach)
{
    nq_subject *s = q->subject;
    nq_ints queens = {0};
    nq_board_release(&q->findings->admitted);
    bool ok = nq_board_init(&q->findings->admitted, s->conditions.n, s->job.error) &&
              take_board(q, &queens);
    nq_verdict verdict = s->conditions.n <= LARGEST_TO_TIDY ? NQ_SATISFIABLE : NQ_UNKNOWN;
    for (int step = 0; ok && verdict == NQ_SATISFIABLE && step < MOST_TIDYING_STEPS &&
                       forbid_other_attacks(s, &queens, breach);
         step++) {
        verdict = nq_oracle_solve(&s->oracle, q->effort);
        ok = verdict == NQ_SATISFIABLE ? take_board(q, &queens) : nq_ok(s->job.error);
    }
    q->wants_better_board = verdict == NQ_UNSATISFIABLE && ++q->untidy_boards < MOST_UNTIDY_BOARDS;
    nq_oracle_restart(&s->oracle);
    free(queens.items);
    return ok;
}

static bool admit(inquiry *q, const nq_breach *breach)
{
    const nq_audit_job *job = &q->subject->job;
    nq_findings *findings = q->findings;
    findings->is_unmet[breach->kind] = true;
    if (q->thoroughness == NQ_TO_FIRST_FAULT)
        findings->topics[NQ_TOPIC_SOUND].answer = NQ_NO;
    if (findings->topics[NQ_TOPIC_SOUND].answer == NQ_NO && !q->wants_better_board)
        return true;

    nq_flaw flaw;
    if (!keep_tidy_board(q, breach) ||
        !nq_find_flaw(job->instance, &findings->admitted, &flaw, job->error)) {
        nq_board_release(&findings->admitted);
        findings->topics[NQ_TOPIC_SOUND] = (nq_finding){0};
        return false;
    }
    if (!*flaw.text)
        return NQ_FAIL(job->error, NQ_ERROR_DISAGREEMENT,
                       "the checker takes the audit's counter-example for a solution");
    nq_conclude(findings, NQ_TOPIC_SOUND, NQ_NO, "it admits a board on which %s", flaw.text);
    return true;
}

/* ---- The solver ---- */

/* With no effort to spend, any open breach stops it. */
static bool refute(void *user, const nq_breach *breach)
{
    inquiry *q = user;
    nq_verdict verdict = q->effort ? nq_oracle_solve(&q->subject->oracle, q->effort) : NQ_UNKNOWN;
    if (verdict == NQ_SATISFIABLE)
        return admit(q, breach) && q->wants_better_board;
    return verdict == NQ_UNSATISFIABLE;
}

/* Such conditions matter only as steps of the counting argument. */
static bool is_implied(nq_condition_kind kind)
{
    return kind == NQ_QUEEN_IN_COLUMN || kind == NQ_QUEEN_IN_REGION;
}

static bool is_open(const inquiry *q, nq_condition_kind kind)
{
    if (q->thoroughness == NQ_TO_FIRST_FAULT && nq_has_fault(q->findings))
        return false;
    return !q->is_met[kind] && !q->findings->is_unmet[kind];
}

/* Round 0 is for propagation alone. Returns whether every kind is settled. */
static bool make_round(inquiry *q, int round)
{
    nq_subject *s = q->subject;
    bool wants_implied = round != 1 && !nq_has_fault(q->findings);
    uint64_t least = LEAST_EFFORT + EFFORT_PER_VARIABLE * s->definitions.size.variables;
    q->effort = round == 0 ? 0 : least << NQ_MIN(round - 1, MOST_DOUBLINGS);
    nq_oracle_restart(&s->oracle);
    for (nq_condition_kind i = 0; i < NQ_CONDITION_KINDS && nq_ok(s->job.error); i++) {
        /* Where any fault will do, the pairs of rows and columns come last, as the hardest. */
        nq_condition_kind kind =
            q->thoroughness == NQ_TO_FIRST_FAULT ? NQ_CONDITION_KINDS - 1 - i : i;
        if (!is_open(q, kind) || (is_implied(kind) && !wants_implied))
            continue;
        q->is_met[kind] =
            nq_visit_breaches(s, &s->oracle.propagator, kind, &q->anchors[kind], refute, q) &&
            !q->findings->is_unmet[kind];
        q->wants_better_board = false;
        argue_by_counting(q);
    }
    for (nq_condition_kind kind = 0; kind < NQ_CONDITION_KINDS; kind++)
        if (is_open(q, kind) && !is_implied(kind))
            return false;
    return true;
}

bool nq_examine_soundness(nq_subject *subject, nq_findings *findings, nq_thoroughness thoroughness)
{
    const nq_audit_job *job = &subject->job;
    inquiry q = {subject, findings, .thoroughness = thoroughness};
    bool is_settled = false;
    nq_budget_report(job->budget, "looking for a model that is no solution", 0, 0);
    survey_attacks(&q);
    for (int round = 0; !is_settled && nq_ok(job->error); round++) {
        if (round > SHORT_ROUNDS && (thoroughness != NQ_FULL_SEARCH || nq_has_fault(findings)))
            break;
        is_settled = make_round(&q, round);
    }
    if (nq_ok(job->error) && is_settled && findings->topics[NQ_TOPIC_SOUND].answer != NQ_NO)
        nq_conclude(findings, NQ_TOPIC_SOUND, NQ_YES, "every model is a solution");
    return nq_ok(job->error);
}
