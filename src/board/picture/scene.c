#include "board/picture/scene.h"

#include <limits.h>

/* The directions of attack, as a step down and a step to the right. */
static const nq_square steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/* A queen is in one group of each kind: a line in each direction, and a region. */
enum {
    DIRECTIONS = NQ_LENGTH(steps),
    REGION = DIRECTIONS,
    KINDS
};

/* Where each sort of set starts. There is a set for each kind of group, or for each slope. */
enum {
    TAKEN = 0,
    CROWDED = KINDS,
    EXCLUDED = 2 * KINDS,
    SETS = EXCLUDED + 2
};

static bool counts(const nq_position *position, int kind)
{
    const nq_rules *rules = &position->givens.rules;
    if (kind == REGION)
        return rules->regions != NULL;
    return steps[kind].row == 0 || steps[kind].column == 0 || nq_has_diagonals(rules);
}

/* Below 2n. */
static int group_of(const nq_position *position, int kind, nq_square square)
{
    if (kind == REGION)
        return nq_region_at(position, square);
    nq_square step = steps[kind];
    if (step.row == 0 || step.column == 0)
        return step.row == 0 ? square.row : square.column;
    int index = nq_diagonal_index(position->n, step.column < 0 ? NQ_RISING : NQ_FALLING, square);
    return position->givens.rules.toroidal ? index % position->n : index;
}

static size_t bit_of(const nq_scene *scene, int set, int line)
{
    return (size_t)set * 2 * (size_t)scene->position->n + (size_t)line;
}

static bool has(const nq_scene *scene, int set, int line)
{
    size_t bit = bit_of(scene, set, line);
    return scene->lines[bit / CHAR_BIT] >> bit % CHAR_BIT & 1;
}

static void add(nq_scene *scene, int set, int line)
{
    size_t bit = bit_of(scene, set, line);
    scene->lines[bit / CHAR_BIT] |= (unsigned char)(1 << bit % CHAR_BIT);
}

/* Calls for each queen that is a leap from the square. False if the visit was ended. */
static bool visit_leapers(const nq_position *position, nq_square from, nq_attack_fn on_attack,
                          void *user)
{
    const nq_rules *rules = &position->givens.rules;
    for (size_t leap = 0; leap < nq_leap_count(rules); leap++) {
        nq_square to[NQ_MOST_LANDINGS];
        int landings = nq_leap_landings(&position->givens, from, nq_leap_at(rules, leap), to);
        for (int i = 0; i < landings; i++)
            if (nq_has_queen_on(position, to[i]) &&
                !on_attack(user, (nq_attack){from, to[i], to[i].column - from.column, false}))
                return false;
    }
    return true;
}

static bool end_visit(void *user, nq_attack attack)
{
    (void)user;
    (void)attack;
    return false;
}

static bool has_leaper(const nq_position *position, nq_square square)
{
    return !visit_leapers(position, square, end_visit, NULL);
}

bool nq_scene_init(nq_scene *scene, const nq_position *position, nq_error *error)
{
    *scene = (nq_scene){.position = position};
    scene->lines = NQ_NEW(unsigned char, bit_of(scene, SETS, 0) / CHAR_BIT + 1, error);
    if (!scene->lines)
        return false;
    for (int kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; counts(position, kind) && i < position->queens; i++) {
            int group = group_of(position, kind, nq_queen_at(position, i));
            bool is_taken = has(scene, TAKEN + kind, group);
            add(scene, (is_taken ? CROWDED : TAKEN) + kind, group);
            scene->has_attacks |= is_taken;
        }
    }
    for (size_t i = 0; !scene->has_attacks && i < position->queens; i++)
        scene->has_attacks = has_leaper(position, nq_queen_at(position, i));
    for (size_t i = 0; i < position->givens.excluded.count; i++) {
        nq_diagonal diagonal = position->givens.excluded.items[i];
        add(scene, EXCLUDED + (int)diagonal.slope, diagonal.index);
    }
    return true;
}

void nq_scene_release(nq_scene *scene)
{
    free(scene->lines);
    scene->lines = NULL;
}

bool nq_is_excluded(const nq_scene *scene, nq_diagonal diagonal)
{
    return scene->position->givens.excluded.count > 0 &&
           has(scene, EXCLUDED + (int)diagonal.slope, diagonal.index);
}

static bool is_on_excluded(const nq_scene *scene, nq_slope slope, nq_square square)
{
    return nq_is_excluded(
        scene, (nq_diagonal){slope, nq_diagonal_index(scene->position->n, slope, square)});
}

/* With TAKEN, whether a queen reaches the square; with CROWDED, whether another than its own does.
 */
static bool is_reached(const nq_scene *scene, int sets, nq_square square)
{
    const nq_position *position = scene->position;
    for (int kind = 0; kind < KINDS; kind++)
        if (counts(position, kind) && has(scene, sets + kind, group_of(position, kind, square)))
            return true;
    return has_leaper(position, square);
}

unsigned nq_marks_at(const nq_scene *scene, nq_square square)
{
    const nq_instance *givens = &scene->position->givens;
    unsigned bans = (nq_squares_contain(&givens->blocked, square) ? NQ_MARK_BLOCKED : 0) |
                    (is_on_excluded(scene, NQ_FALLING, square) ? NQ_MARK_FALLING : 0) |
                    (is_on_excluded(scene, NQ_RISING, square) ? NQ_MARK_RISING : 0);
    bool is_queen = nq_has_queen_on(scene->position, square);
    bool is_given = nq_squares_contain(&givens->queens, square);
    bool is_wrong =
        is_queen ? bans || (scene->has_attacks && is_reached(scene, CROWDED, square)) : is_given;
    bool is_uncovered = givens->rules.dominating && scene->position->queens > 0 &&
                        !is_reached(scene, TAKEN, square);
    return bans | (is_queen ? NQ_MARK_QUEEN : 0) | (is_given ? NQ_MARK_GIVEN : 0) |
           (is_wrong ? NQ_MARK_WRONG : 0) | (is_uncovered ? NQ_MARK_UNCOVERED : 0);
}

static bool visit_groups(const nq_scene *scene, int kind, size_t *seen, nq_attack_fn on_attack,
                         void *user)
{
    const nq_position *position = scene->position;
    for (size_t i = 0; counts(position, kind) && i < position->queens; i++) {
        nq_square to = nq_queen_at(position, i);
        int group = group_of(position, kind, to);
        if (!has(scene, CROWDED + kind, group))
            continue;
        size_t previous = seen[group];
        seen[group] = i + 1;
        if (previous == 0)
            continue;
        nq_square from = nq_queen_at(position, previous - 1);
        int reach = kind == REGION || steps[kind].row == 0
                        ? to.column - from.column
                        : steps[kind].column * (to.row - from.row);
        if (!on_attack(user, (nq_attack){from, to, reach, kind != REGION}))
            return false;
    }
    return true;
}

typedef struct visitor {
    nq_attack_fn on_attack;
    void *user;
} visitor;

/* A leap is found from both of its ends. */
static bool visit_once(void *user, nq_attack attack)
{
    const visitor *v = user;
    return attack.from.row > attack.to.row || v->on_attack(v->user, attack);
}

bool nq_visit_attacks(const nq_scene *scene, nq_attack_fn on_attack, void *user, nq_error *error)
{
    const nq_position *position = scene->position;
    bool goes_on = scene->has_attacks;
    for (int kind = 0; goes_on && kind < KINDS; kind++) {
        /* For each group, how many queens were seen up to its last. */
        size_t *seen = NQ_NEW(size_t, 2 * position->n, error);
        goes_on = seen && visit_groups(scene, kind, seen, on_attack, user);
        free(seen);
    }
    for (size_t i = 0; goes_on && i < position->queens; i++)
        goes_on = visit_leapers(position, nq_queen_at(position, i), visit_once,
                                &(visitor){on_attack, user});
    return nq_ok(error);
}
