#include "solve/search/mrv_lanes.h"

#include <assert.h>
#include <string.h>

enum {
    NO_LANE = -1
};

nq_lane_kernel *nq_lane_kernel_named(const char *name)
{
    if (name && strcmp(name, "portable") == 0)
        return nq_lanes_portable;
#ifdef NQ_X86_KERNELS
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("avx2"))
        return nq_lanes_avx2;
#endif
    return nq_lanes_portable;
}

static int lane_bytes_for(int squares)
{
    if (squares <= 16)
        return 2;
    return squares <= 32 ? 4 : 8;
}

static size_t state_bytes_for(int lanes, int lane_bytes)
{
    size_t bytes = (size_t)lanes * (size_t)lane_bytes;
    return (bytes + NQ_STATE_ALIGNMENT - 1) / NQ_STATE_ALIGNMENT * NQ_STATE_ALIGNMENT;
}

/* A branch places a queen, and so closes two lines or more. */
static size_t most_branches(const nq_free_squares *board)
{
    return (size_t)board->lines / 2 + 1;
}

uint64_t nq_lanes_bytes(const nq_free_squares *board)
{
    size_t states = board->all.count + most_branches(board) + 1;
    return states * state_bytes_for(board->lines, lane_bytes_for(board->widest)) +
           NQ_STATE_ALIGNMENT;
}

bool nq_lanes_init(nq_lanes *lanes, const nq_free_squares *board, nq_error *error)
{
    size_t squares = board->all.count;
    *lanes = (nq_lanes){
        .board = board,
        .squares = NQ_NEW(nq_lane_square, squares, error),
        .square_at = NQ_NEW(uint16_t, board->lines * 8 * lane_bytes_for(board->widest), error),
        .closing = NQ_NEW(uint64_t, squares * (size_t)nq_lanes_words(board->lines), error),
        .branches = NQ_NEW(nq_branch, most_branches(board), error),
        .memory = nq_alloc(nq_lanes_bytes(board), 1, error),
    };
    return lanes->squares && lanes->square_at && lanes->closing && lanes->branches && lanes->memory;
}

void nq_lanes_release(nq_lanes *lanes)
{
    free(lanes->squares);
    free(lanes->square_at);
    free(lanes->closing);
    free(lanes->branches);
    free(lanes->memory);
}

static size_t take_lowest(uint64_t *bits, size_t word)
{
    size_t member = 64 * word + (size_t)__builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return member;
}

static void assign_lanes(nq_lanes *lanes, const int *order, int *lane_of)
{
    const nq_free_squares *board = lanes->board;
    const uint64_t *queens = lanes->subtree->sets + board->words;
    memset(lane_of, 0, (size_t)board->lines * sizeof *lane_of);
    for (size_t word = 0; word < board->words; word++) {
        for (uint64_t bits = queens[word]; bits;) {
            const nq_free_square *queen = &board->all.items[take_lowest(&bits, word)];
            for (int i = 0; i < queen->line_count; i++)
                lane_of[queen->lines[i]] = NO_LANE;
        }
    }
    lanes->count = 0;
    for (int i = 0; i < board->lines; i++) {
        if (lane_of[order[i]] != NO_LANE) {
            lane_of[order[i]] = lanes->count;
            lanes->line_of[lanes->count++] = (uint16_t)order[i];
        }
    }
}

/* Gives each free square a bit in each of its lanes, and returns the most that a lane needs. */
static int assign_bits(nq_lanes *lanes, const int *lane_of)
{
    const nq_free_squares *board = lanes->board;
    uint8_t widths[NQ_MOST_LINES] = {0};
    int widest = 0;
    lanes->square_count = 0;
    for (size_t word = 0; word < board->words; word++) {
        for (uint64_t bits = lanes->subtree->sets[word]; bits;) {
            nq_lane_square *square = &lanes->squares[lanes->square_count++];
            square->number = (uint16_t)take_lowest(&bits, word);
            square->lane_count = (uint8_t)board->all.items[square->number].line_count;
            for (int i = 0; i < square->lane_count; i++) {
                int lane = lane_of[board->all.items[square->number].lines[i]];
                assert(lane != NO_LANE);
                square->lanes[i] = (uint16_t)lane;
                square->bits[i] = widths[lane]++;
                widest = NQ_MAX(widest, widths[lane]);
            }
        }
    }
    return widest;
}

/* Where one of a square's bits is in a state. */
typedef struct place {
    uint16_t byte;
    uint8_t bit;
} place;

static place place_of(const nq_lanes *lanes, int lane, int bit)
{
    int byte = bit / 8;
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        byte = lanes->lane_bytes - 1 - byte;
    return (place){(uint16_t)(lane * lanes->lane_bytes + byte), (uint8_t)(1 << bit % 8)};
}

static void tabulate(nq_lanes *lanes)
{
    const nq_free_squares *board = lanes->board;
    size_t lane_words = (size_t)nq_lanes_words(lanes->count);
    int most_lanes = 0;
    place places[NQ_MOST_SQUARES][NQ_LINES_PER_SQUARE];
    memset(lanes->closing, 0, (size_t)lanes->square_count * lane_words * sizeof *lanes->closing);
    for (int index = 0; index < lanes->square_count; index++) {
        const nq_lane_square *square = &lanes->squares[index];
        memset(places[square->number], 0, sizeof *places); /* a place with no bit changes nothing */
        most_lanes = NQ_MAX(most_lanes, (int)square->lane_count);
        for (int i = 0; i < square->lane_count; i++) {
            place at = place_of(lanes, square->lanes[i], square->bits[i]);
            places[square->number][i] = at;
            lanes->states[at.byte] |= at.bit;
            lanes->square_at[square->lanes[i] * 8 * lanes->lane_bytes + square->bits[i]] =
                (uint16_t)index;
            nq_set_add(lanes->closing + (size_t)index * lane_words, square->lanes[i]);
        }
    }

    memset(lanes->spared, UINT8_MAX, (size_t)lanes->square_count * lanes->state_bytes);
    for (int index = 0; index < lanes->square_count; index++) {
        uint8_t *spared = lanes->spared + (size_t)index * lanes->state_bytes;
        const uint64_t *attacks = board->attacks + lanes->squares[index].number * board->words;
        for (size_t word = 0; word < board->words; word++) {
            for (uint64_t bits = attacks[word] & lanes->subtree->sets[word]; bits;) {
                const place *at = places[take_lowest(&bits, word)];
                for (int i = 0; i < most_lanes; i++)
                    spared[at[i].byte] ^= at[i].bit;
            }
        }
    }
}

void nq_lanes_load(nq_lanes *lanes, const nq_mrv_subtree *subtree, const int *order)
{
    int lane_of[NQ_MOST_LINES];
    lanes->subtree = subtree;
    assign_lanes(lanes, order, lane_of);
    lanes->lane_bytes = lane_bytes_for(assign_bits(lanes, lane_of));
    lanes->state_bytes = state_bytes_for(lanes->count, lanes->lane_bytes);

    uint8_t *memory = lanes->memory;
    lanes->dead_ends = memory + -(uintptr_t)memory % NQ_STATE_ALIGNMENT;
    lanes->spared = lanes->dead_ends + lanes->state_bytes;
    lanes->states = lanes->spared + (size_t)lanes->square_count * lanes->state_bytes;
    memset(lanes->dead_ends, 0, lanes->state_bytes);

    /* Lanes with no line are closed, and must never look dead. */
    size_t used = (size_t)lanes->count * (size_t)lanes->lane_bytes;
    memset(lanes->states, 0, used);
    memset(lanes->states + used, UINT8_MAX, lanes->state_bytes - used);
    lanes->branches[0] = (nq_branch){0};
    if (lanes->count % 64 != 0)
        lanes->branches[0].closed[lanes->count / 64] = UINT64_MAX << lanes->count % 64;

    tabulate(lanes);
    lanes->depth = 0;
    lanes->nodes = 0;
    lanes->has_begun = false;
}

static bool is_in_state(const nq_lanes *lanes, const nq_lane_square *square, const uint8_t *state)
{
    return nq_lane_of(state, square->lanes[0], lanes->lane_bytes) >> square->bits[0] & 1;
}

void nq_lanes_solution(const nq_lanes *lanes, uint64_t *queens)
{
    size_t words = lanes->board->words;
    const uint8_t *state = nq_lanes_state(lanes, lanes->depth);
    memcpy(queens, lanes->subtree->sets + words, words * sizeof *queens);
    for (int lane = 0; lane < lanes->count; lane++) {
        int bit = __builtin_ctzll(nq_lane_of(state, lane, lanes->lane_bytes));
        int index = lanes->square_at[lane * 8 * lanes->lane_bytes + bit];
        nq_set_add(queens, lanes->squares[index].number);
    }
}

static bool was_tried(const nq_lane_square *square, const nq_branch *branch)
{
    for (int i = 0; i < square->lane_count; i++)
        if (square->lanes[i] == branch->lane)
            return !(branch->untried >> square->bits[i] & 1);
    return false;
}

void nq_lanes_untried(const nq_lanes *lanes, int depth, nq_mrv_subtree *subtree)
{
    size_t words = lanes->board->words;
    const nq_branch *branch = &lanes->branches[depth];
    uint64_t *queens = subtree->sets + words;
    memcpy(queens, lanes->subtree->sets + words, words * sizeof *queens);
    for (int index = 0; index < lanes->square_count; index++) {
        const nq_lane_square *square = &lanes->squares[index];
        if (!is_in_state(lanes, square, nq_lanes_state(lanes, depth)) || was_tried(square, branch))
            continue;
        if (nq_set_has(branch->closed, square->lanes[0])) {
            nq_set_add(queens, square->number);
        } else {
            nq_set_add(subtree->sets, square->number);
            subtree->free_count++;
        }
    }
}
