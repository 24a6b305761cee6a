/* A scene: what a picture shows on each square of a position, and which queens attack each other.
 * It takes a few bits for each line of the board. */
#pragma once

#include "board/position.h"

enum {
    NQ_MARK_QUEEN = 1,
    NQ_MARK_GIVEN = 2, /* with no queen, a given one that is missing */
    NQ_MARK_BLOCKED = 4,
    NQ_MARK_FALLING = 8, /* on an excluded diagonal */
    NQ_MARK_RISING = 16,
    NQ_MARK_WRONG = 32,    /* a queen that breaks a rule, or is missing */
    NQ_MARK_UNCOVERED = 64 /* where the queens must dominate, and there are some */
};

typedef struct nq_scene {
    const nq_position *position;
    unsigned char *lines; /* sets of lines and regions: with a queen, with several, and excluded */
    bool has_attacks;
} nq_scene;

bool nq_scene_init(nq_scene *scene, const nq_position *position, nq_error *error);
void nq_scene_release(nq_scene *scene);

unsigned nq_marks_at(const nq_scene *scene, nq_square square);
bool nq_is_excluded(const nq_scene *scene, nq_diagonal diagonal);

/* Two queens that are neighbours on a line, follow each other in a region, or are a leap apart. On
 * a torus a line may leave the board at one side: `reach` is how far it goes to the right, and need
 * not be the difference of the columns. */
typedef struct nq_attack {
    nq_square from, to;
    int reach;
    bool is_along_line;
} nq_attack;

typedef NQ_VECTOR(nq_attack) nq_attacks;

/* Appends the first `most` of them. */
bool nq_list_attacks(const nq_scene *scene, size_t most, nq_attacks *attacks, nq_error *error);
