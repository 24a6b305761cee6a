#include "lab/audit/soundness.h"

#include "board/checker.h"
#include "lab/audit/breaches.h"

enum {
    LARGEST_TO_TIDY = 32,
    MOST_TIDYING_STEPS = 400,
    MOST_UNTIDY_BOARDS = 16,
    MOST_DOUBLINGS = 30
};

/* ---- Propagation and counting ---- */

/* A square that the queen attacks and that is not false by now; or her own. */
static int find_standing_rival(const nq_subject *s, nq_condition_kind kind, int square)
{
    int count =
        nq_count_anchors(&s->conditions, kind) ? nq_list_rivals(&s->conditions, kind, square) : 0;
    for (int i = 0; i < count; i++) {
        int rival = s->conditions.list[i];
        if (rival != square && nq_propagator_value(&s->propagator, s->queens[rival]) >= 0)
            return rival;
    }
    return square;
}

static void survey_queen(nq_soundness *soundness, int square)
{
    nq_subject *s = soundness->subject;
    size_t assigned = s->propagator.assigned;
    bool can_stand = nq_propagator_assume(&s->propagator, s->queens[square]);
    for (nq_condition_kind kind = 0; can_stand && kind < NQ_ATTACK_KINDS; kind++) {
        int rival = soundness->is_met[kind] ? find_standing_rival(s, kind, square) : square;
        if (rival == square)
            continue;
        soundness->is_met[kind] = false;
        if (soundness->findings->topics[NQ_TOPIC_PROPAGATION].answer != NQ_NO)
            nq_conclude(soundness->findings, NQ_TOPIC_PROPAGATION, NQ_NO,
                        "with a queen at %s, unit propagation does not rule out %s",
                        nq_name_square(&s->conditions, square).text,
                        nq_name_square(&s->conditions, rival).text);
    }
    nq_propagator_undo(&s->propagator, assigned);
}

static bool survey_attacks(nq_soundness *soundness)
{
    const nq_subject *s = soundness->subject;
    for (nq_condition_kind kind = 0; kind < NQ_ATTACK_KINDS; kind++)
        soundness->is_met[kind] = true;
    for (int square = 0; square < s->conditions.squares && nq_subject_goes_on(s); square++)
        survey_queen(soundness, square);
    if (nq_ok(s->job.error) && soundness->findings->topics[NQ_TOPIC_PROPAGATION].answer != NQ_NO)
        nq_conclude(soundness->findings, NQ_TOPIC_PROPAGATION, NQ_YES,
                    "a queen rules out all that she attacks by unit propagation");
    return nq_ok(s->job.error);
}

/* Rows, columns and regions each divide the board into n parts. If every part of one division has a
 * queen, there are at least n; if no part of one has two, there are at most n. */
static void argue_by_counting(nq_soundness *soundness)
{
    static const nq_condition_kind divisions[][2] = {{NQ_QUEEN_IN_ROW, NQ_PAIR_IN_ROW},
                                                     {NQ_QUEEN_IN_COLUMN, NQ_PAIR_IN_COLUMN},
                                                     {NQ_QUEEN_IN_REGION, NQ_PAIR_IN_REGION}};
    bool *is_met = soundness->is_met;
    bool has_at_least_n = false;
    bool has_at_most_n = false;
    for (size_t i = 0; i < NQ_LENGTH(divisions); i++) {
        if (nq_count_anchors(&soundness->subject->conditions, divisions[i][0]) > 0) {
            has_at_least_n |= is_met[divisions[i][0]];
            has_at_most_n |= is_met[divisions[i][1]];
        }
    }
    for (size_t i = 0; has_at_least_n && has_at_most_n && i < NQ_LENGTH(divisions); i++)
        if (is_met[divisions[i][0]] || is_met[divisions[i][1]])
            is_met[divisions[i][0]] = is_met[divisions[i][1]] = true;
}

static bool stop_at_first(void *user, const nq_breach *breach)
{
    (void)user, (void)breach;
    return false;
}

bool nq_soundness_begin(nq_soundness *soundness, nq_subject *subject, nq_findings *findings)
{
    *soundness = (nq_soundness){.subject = subject, .findings = findings};
    if (!survey_attacks(soundness))
        return false;
    for (nq_condition_kind kind = 0; kind < NQ_CONDITION_KINDS; kind++)
        if (!soundness->is_met[kind])
            soundness->is_met[kind] =
                nq_visit_breaches(subject, &subject->propagator, kind, &soundness->anchors[kind],
                                  stop_at_first, NULL);
    argue_by_counting(soundness);
    return nq_ok(subject->job.error);
}

/* ---- The counter-example ---- */

static bool take_board(const nq_soundness *soundness, nq_ints *queens)
{
    const nq_subject *s = soundness->subject;
    nq_board *board = &soundness->findings->admitted;
    nq_board_clear(board);
    queens->count = 0;
    for (int square = 0; square < s->conditions.squares; square++)
        if (nq_subject_holds(s, s->queens[square]) &&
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
            nq_subject_add_switched(s, -s->queens[one], -s->queens[other]);
            has_any = true;
        }
    }
    return has_any;
}

/* A board with one fault is the easiest to understand, so the solver is asked for better ones while
 * that is cheap. Not every breach has such a board, so the next few may get a turn. */
static bool keep_tidy_board(nq_soundness *soundness, const nq_breach *breach)
{
    nq_subject *s = soundness->subject;
    nq_ints queens = {0};
    nq_board_release(&soundness->findings->admitted);
    nq_lit *literals = NQ_NEW(nq_lit, breach->count + 1, s->job.error);
    bool ok = literals &&
              nq_board_init(&soundness->findings->admitted, s->conditions.n, s->job.error) &&
              take_board(soundness, &queens);
    for (size_t i = 0; ok && i <= breach->count; i++)
        literals[i] = i < breach->count ? breach->literals[i] : nq_subject_switch(s);

    nq_verdict verdict = s->conditions.n <= LARGEST_TO_TIDY ? NQ_SATISFIABLE : NQ_UNKNOWN;
    for (int step = 0; ok && verdict == NQ_SATISFIABLE && step < MOST_TIDYING_STEPS &&
                       forbid_other_attacks(s, &queens, breach);
         step++)
        ok = nq_subject_ask(s, literals, breach->count + 1, nq_usual_effort(s), &verdict) &&
             (verdict != NQ_SATISFIABLE || take_board(soundness, &queens));
    bool may_be_better =
        verdict == NQ_UNSATISFIABLE && ++soundness->untidy_boards < MOST_UNTIDY_BOARDS;
    soundness->wants_better_board = may_be_better;
    if (may_be_better)
        nq_subject_restart(s);
    free(queens.items);
    free(literals);
    return ok;
}

static bool admit(nq_soundness *soundness, const nq_breach *breach)
{
    const nq_audit_job *job = &soundness->subject->job;
    nq_findings *findings = soundness->findings;
    findings->is_unmet[breach->kind] = true;
    if (findings->admitted.columns && !soundness->wants_better_board)
        return true;

    nq_flaw flaw;
    if (!keep_tidy_board(soundness, breach) ||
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

static bool refute(void *user, const nq_breach *breach)
{
    nq_soundness *soundness = user;
    nq_verdict verdict = NQ_UNKNOWN;
    if (nq_subject_ask(soundness->subject, breach->literals, breach->count, soundness->effort,
                       &verdict) &&
        verdict == NQ_SATISFIABLE)
        admit(soundness, breach);
    return verdict == NQ_UNSATISFIABLE ||
           (verdict == NQ_SATISFIABLE && soundness->wants_better_board);
}

/* Such conditions matter only as steps of the counting argument. */
static bool is_implied(nq_condition_kind kind)
{
    return kind == NQ_QUEEN_IN_COLUMN || kind == NQ_QUEEN_IN_REGION;
}

static bool is_open(const nq_soundness *soundness, nq_condition_kind kind)
{
    return !soundness->is_met[kind] && !soundness->findings->is_unmet[kind];
}

static bool is_settled(const nq_soundness *soundness)
{
    for (nq_condition_kind kind = 0; kind < NQ_CONDITION_KINDS; kind++)
        if (is_open(soundness, kind) && !is_implied(kind))
            return false;
    return true;
}

static void make_round(nq_soundness *soundness)
{
    nq_subject *s = soundness->subject;
    bool wants_implied = soundness->round > 0 && !soundness->findings->admitted.columns;
    if (soundness->round > 0)
        nq_subject_restart(s);
    soundness->effort = nq_usual_effort(s) << NQ_MIN(soundness->round, MOST_DOUBLINGS);
    for (nq_condition_kind kind = 0; kind < NQ_CONDITION_KINDS && nq_ok(s->job.error); kind++) {
        if (!is_open(soundness, kind) || (is_implied(kind) && !wants_implied))
            continue;
        bool came_to_end = nq_visit_breaches(s, &s->propagator, kind, &soundness->anchors[kind],
                                             refute, soundness);
        soundness->is_met[kind] = came_to_end && !soundness->findings->is_unmet[kind];
        soundness->wants_better_board = false;
        argue_by_counting(soundness);
    }
    soundness->round++;
}

bool nq_soundness_go_on(nq_soundness *soundness, int rounds)
{
    const nq_audit_job *job = &soundness->subject->job;
    nq_budget_report(job->budget, "looking for a model that is no solution", 0, 0);
    while (!is_settled(soundness) && soundness->round < rounds && nq_ok(job->error))
        make_round(soundness);
    if (nq_ok(job->error) && is_settled(soundness) && !soundness->findings->admitted.columns)
        nq_conclude(soundness->findings, NQ_TOPIC_SOUND, NQ_YES, "%s",
                    soundness->subject->propagator.refuted ? "it has no model at all"
                                                           : "every model is a solution");
    return nq_ok(job->error);
}
