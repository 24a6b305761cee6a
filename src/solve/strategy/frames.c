/* Domination with about half as many queens as rows, frame by frame
 * (solve/encode/rule_domination.c).
 *
 * A fresh solver takes each frame. Of those that a symmetry turns into each other only the first is
 * searched, and its formula breaks the symmetries that leave it in place. So one board of each
 * class is found, as with the whole formula. */
#include "base/pool.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"

#include <string.h>

typedef struct framing {
    nq_sat_run *sat;
    const nq_instance *instance;
    const nq_conquest *conquest;
    NQ_VECTOR(nq_frame) frames;
} framing;

typedef struct part {
    nq_errand errand;
    size_t number, wanted;
    nq_collection solutions;
    nq_sat_costs costs;
} part;

bool nq_is_for_frames(const nq_sat_run *sat, int queens)
{
    const nq_instance *instance = sat->run->instance;
    const nq_settings *settings = sat->run->settings;
    int n = instance->n;
    if (!instance->rules.dominating || instance->rules.goal == NQ_PLACE_MOST ||
        nq_rules_in_use(&instance->rules) & (NQ_RULE_TORUS | NQ_RULE_LEAPS | NQ_RULE_REGIONS))
        return false;
    if (n < LEAST_FRAMED || queens > (n + 1) / 2 || (n > NQ_LARGEST_FRAME && queens >= n / 2))
        return false;
    return sat->encoding.leads_by_lines && !settings->encoding.breaking &&
           nq_is_tuned(&settings->solver, settings->solver.split) &&
           nq_backend_can(sat->solver.backend, NQ_OBEYS_LIMIT);
}

bool nq_is_too_few_for_frames(const nq_sat_run *sat, int queens)
{
    return queens < sat->run->instance->n / 2 && nq_is_for_frames(sat, queens);
}

/* Those of the group that leave the frame in place; or none if one turns it into an earlier frame.
 */
static nq_group symmetries_of(nq_frame frame, int n, nq_group group)
{
    nq_group kept = 0;
    for (int symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
        nq_square a = nq_map_square(n, symmetry, (nq_square){frame.top, frame.left});
        nq_square b = nq_map_square(n, symmetry, (nq_square){frame.bottom, frame.right});
        nq_frame image = {NQ_MIN(a.row, b.row), NQ_MAX(a.row, b.row), NQ_MIN(a.column, b.column),
                          NQ_MAX(a.column, b.column)};
        int order = nq_group_has(group, symmetry) ? memcmp(&image, &frame, sizeof frame) : 1;
        if (order < 0)
            return 0;
        kept |= (unsigned)(order == 0) << symmetry;
    }
    return kept;
}

/* Each line outside a frame takes a queen. */
static bool list_frames(framing *f, nq_error *error)
{
    int n = f->instance->n;
    int queens = f->instance->rules.queens;
    int least_span = n - 1 - queens;
    for (int top = 0; queens >= n / 2 && top <= queens; top++)
        for (int bottom = top + least_span; bottom < n; bottom++)
            for (int left = 0; left <= queens; left++)
                for (int right = left + least_span; right < n; right++) {
                    nq_frame frame = {top, bottom, left, right};
                    if (nq_spare_cover(frame, n, queens) >= 0 &&
                        symmetries_of(frame, n, f->sat->encoding.broken) &&
                        !NQ_PUSH(&f->frames, frame, error))
                        return false;
                }
    return true;
}

static nq_errand *make_part(void *user, size_t number, nq_error *error)
{
    const framing *f = user;
    const nq_run *run = f->sat->run;
    part *p = NQ_NEW(part, 1, error);
    if (!p)
        return NULL;
    *p = (part){.number = number,
                .wanted = f->conquest->hurries ? NQ_MAX(run->request.limit, 1) : SIZE_MAX,
                .solutions = nq_collection_empty(f->instance->n, run->budget)};
    return &p->errand;
}

static nq_flow search_frame(void *user, nq_errand *errand, nq_error *error)
{
    const framing *f = user;
    part *p = (part *)errand;
    nq_encoding encoding = f->sat->encoding;
    encoding.cost_to_beat = 0;
    encoding.frame = &f->frames.items[p->number];
    encoding.broken = symmetries_of(*encoding.frame, f->instance->n, encoding.broken);
    nq_solver_setup solver = f->sat->solver;
    solver.style = NQ_STYLE_GREEDY;
    solver.seed = encoding.seed;

    nq_session session;
    nq_verdict verdict;
    bool ok = nq_session_begin(&session, f->instance, NULL, &encoding, solver, f->sat->run->budget,
                               error) &&
              nq_session_collect(&session, 0, p->wanted, &p->solutions, &verdict);
    nq_sat_close_apart(f->sat, &session, &p->costs);
    return nq_go_on_if(ok);
}

static nq_flow commit_part(void *user, nq_errand *errand, nq_error *error)
{
    const framing *f = user;
    const part *p = (part *)errand;
    nq_sat_charge(f->sat, &p->costs);
    nq_budget_report(f->sat->run->budget, f->conquest->phase, p->number + 1, f->frames.count);
    return nq_show_each(&p->solutions, f->conquest->on_solution, f->conquest->user, error);
}

static void release_part(void *user, nq_errand *errand)
{
    (void)user;
    nq_collection_release(&((part *)errand)->solutions);
    free(errand);
}

nq_flow nq_sat_frames(nq_sat_run *sat, int queens, const nq_conquest *conquest, nq_error *error)
{
    nq_instance instance = nq_instance_with_queens(sat->run->instance, queens);
    framing f = {sat, &instance, conquest, {0}};
    bool ok = list_frames(&f, error);
    nq_errands parts = {
        .user = &f,
        .count = f.frames.count,
        .threads = conquest->threads,
        .lead = SLICES_AHEAD,
        .make = make_part,
        .run = search_frame,
        .commit = commit_part,
        .release = release_part,
    };
    nq_flow flow = ok ? nq_pool_run(&parts, sat->run->budget, error) : NQ_FAILED;
    free(f.frames.items);
    return flow;
}
