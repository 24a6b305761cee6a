#include "board/picture/scene.h"

#include <limits.h>

/* A queen is in one group of each kind: a line of each family, and a region. The scene has two sets
 * of groups for each kind, and one of diagonals for each slope. */
enum {
    REGION = NQ_FAMILIES,
    KINDS,
    TAKEN = 0,
    CROWDED = KINDS,
    EXCLUDED = 2 * KINDS,
    SETS = EXCLUDED + 2
};

static bool counts(const nq_position *position, int kind)
{
    bool has_diagonals = nq_has_diagonals(&position->givens.rules);
    return kind <= NQ_COLUMNS || (kind == REGION ? !has_diagonals : has_diagonals);
}

/* Below 2n. */
static int group_of(const nq_position *position, int kind, nq_square square)
{
    const nq_instance *givens = &position->givens;
    return kind == REGION ? nq_region_of(givens, square)
                          : nq_family_line(givens, (nq_family)kind, square);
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

/* Stores the queens that this leap takes to the square, and returns how many. */
static int find_leapers(const nq_position *position, nq_square square, size_t leap,
                        nq_square queens[NQ_MOST_LANDINGS])
{
    const nq_instance *givens = &position->givens;
    int landings = nq_leap_landings(givens, square, nq_leap_at(&givens->rules, leap), queens);
    int found = 0;
    for (int i = 0; i < landings; i++)
        if (nq_has_queen_on(position, queens[i]))
            queens[found++] = queens[i];
    return found;
}

static bool has_leaper(const nq_position *position, nq_square square)
{
    for (size_t leap = 0; leap < nq_leap_count(&position->givens.rules); leap++)
        if (find_leapers(position, square, leap, (nq_square[NQ_MOST_LANDINGS]){0}) > 0)
            return true;
    return false;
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

/* Each queen attacks the one before it in its group. */
static void list_in_groups(const nq_position *position, int kind, size_t most, nq_attacks *attacks,
                           nq_error *error)
{
    size_t *seen = NQ_NEW(size_t, 2 * position->n, error); /* queens up to each group's last */
    for (size_t i = 0; seen && i < position->queens && attacks->count < most; i++) {
        nq_square to = nq_queen_at(position, i);
        size_t *previous = &seen[group_of(position, kind, to)];
        if (*previous > 0) {
            nq_square from = nq_queen_at(position, *previous - 1);
            int reach = to.column - from.column;
            if (kind == NQ_FALLING_LINES || kind == NQ_RISING_LINES)
                reach = kind == NQ_FALLING_LINES ? to.row - from.row : from.row - to.row;
            (void)NQ_PUSH(attacks, ((nq_attack){from, to, reach, kind != REGION}), error);
        }
        *previous = i + 1;
    }
    free(seen);
}

bool nq_list_attacks(const nq_scene *scene, size_t most, nq_attacks *attacks, nq_error *error)
{
    const nq_position *position = scene->position;
    size_t leaps = nq_leap_count(&position->givens.rules);
    for (int kind = 0; kind < KINDS; kind++)
        if (counts(position, kind))
            list_in_groups(position, kind, most, attacks, error);
    for (size_t i = 0; i < position->queens * leaps && attacks->count < most; i++) {
        nq_square from = nq_queen_at(position, i / leaps);
        nq_square to[NQ_MOST_LANDINGS];
        for (int k = 0, found = find_leapers(position, from, i % leaps, to); k < found; k++)
            if (from.row < to[k].row && attacks->count < most) /* It is found from both ends. */
                (void)NQ_PUSH(attacks,
                              ((nq_attack){from, to[k], to[k].column - from.column, false}), error);
    }
    return nq_ok(error);
}
