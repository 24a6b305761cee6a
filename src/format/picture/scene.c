#include "format/picture/scene.h"

#include <limits.h>

/* The directions of attack, as a step down and a step to the right. */
static const nq_square steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/* Where each kind of set starts. There is a set for each direction, or for each slope. */
enum {
    DIRECTIONS = NQ_LENGTH(steps),
    TAKEN = 0,
    CROWDED = DIRECTIONS,
    EXCLUDED = 2 * DIRECTIONS,
    SETS = EXCLUDED + 2
};

/* Below 2n. */
static int line_through(const nq_position *position, int direction, nq_square square)
{
    nq_square step = steps[direction];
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

bool nq_scene_init(nq_scene *scene, const nq_position *position, nq_error *error)
{
    *scene = (nq_scene){.position = position};
    scene->lines = NQ_NEW(unsigned char, bit_of(scene, SETS, 0) / CHAR_BIT + 1, error);
    if (!scene->lines)
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (size_t i = 0; i < position->queens; i++) {
            int line = line_through(position, direction, nq_queen_at(position, i));
            bool is_taken = has(scene, TAKEN + direction, line);
            add(scene, (is_taken ? CROWDED : TAKEN) + direction, line);
            scene->has_attacks |= is_taken;
        }
    }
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

static bool is_attacked(const nq_scene *scene, nq_square queen)
{
    for (int direction = 0; scene->has_attacks && direction < DIRECTIONS; direction++)
        if (has(scene, CROWDED + direction, line_through(scene->position, direction, queen)))
            return true;
    return false;
}

unsigned nq_marks_at(const nq_scene *scene, nq_square square)
{
    const nq_instance *givens = &scene->position->givens;
    unsigned bans = (nq_squares_contain(&givens->blocked, square) ? NQ_MARK_BLOCKED : 0) |
                    (is_on_excluded(scene, NQ_FALLING, square) ? NQ_MARK_FALLING : 0) |
                    (is_on_excluded(scene, NQ_RISING, square) ? NQ_MARK_RISING : 0);
    bool is_queen = nq_has_queen_on(scene->position, square);
    bool is_given = nq_squares_contain(&givens->queens, square);
    bool is_wrong = is_queen ? bans || is_attacked(scene, square) : is_given;
    return bans | (is_queen ? NQ_MARK_QUEEN : 0) | (is_given ? NQ_MARK_GIVEN : 0) |
           (is_wrong ? NQ_MARK_WRONG : 0);
}

static bool visit_direction(const nq_scene *scene, int direction, size_t *seen,
                            nq_attack_fn on_attack, void *user)
{
    const nq_position *position = scene->position;
    for (size_t i = 0; i < position->queens; i++) {
        nq_square to = nq_queen_at(position, i);
        int line = line_through(position, direction, to);
        if (!has(scene, CROWDED + direction, line))
            continue;
        size_t previous = seen[line];
        seen[line] = i + 1;
        if (previous == 0)
            continue;
        nq_square from = nq_queen_at(position, previous - 1);
        int reach = steps[direction].row == 0 ? to.column - from.column
                                              : steps[direction].column * (to.row - from.row);
        if (!on_attack(user, (nq_attack){from, to, reach}))
            return false;
    }
    return true;
}

bool nq_visit_attacks(const nq_scene *scene, nq_attack_fn on_attack, void *user, nq_error *error)
{
    bool goes_on = scene->has_attacks;
    for (int direction = 0; goes_on && direction < DIRECTIONS; direction++) {
        /* For each line, how many queens were seen up to its last. */
        size_t *seen = NQ_NEW(size_t, 2 * scene->position->n, error);
        goes_on = seen && visit_direction(scene, direction, seen, on_attack, user);
        free(seen);
    }
    return nq_ok(error);
}
