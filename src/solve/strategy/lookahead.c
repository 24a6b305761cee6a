#include "solve/strategy/lookahead.h"

#include "solve/strategy/tuning.h"

#include <string.h>

/* A bit for each trial, in a vector of a size that nearly all processors have. */
typedef uint16_t trials __attribute__((vector_size(16)));

enum {
    TRIALS = 8 * sizeof(trials),
    TRIALS_PER_ELEMENT = 16,
    NO_ASSUMPTION = 0 /* the trial that places no queen, and so shows what is certain */
};

/* A line that is not certain of its queen, with the squares that are left of it. */
typedef struct empty_line {
    trials settled; /* those in which it has its queen */
    const int *squares;
    int length;
} empty_line;

struct nq_lookahead {
    const nq_pairwise_formula *formula;

    /* By square. */
    trials *free_in, *has_queen;
    uint8_t *trial_of; /* NO_ASSUMPTION if it is not tried */
    uint16_t *weights;

    int square_of[TRIALS];
    trials failed;

    empty_line *lines, *lines_end; /* the shortest first */
    empty_line *unsorted;
    int *line_squares;
    int *forced; /* on one line */
};

nq_lookahead *nq_lookahead_new(const nq_pairwise_formula *formula, nq_error *error)
{
    nq_lookahead *ahead = NQ_NEW(nq_lookahead, 1, error);
    if (!ahead)
        return NULL;
    size_t literals = 0;
    for (size_t line = 0; line < formula->lines.count; line++)
        literals += formula->lines.items[line].count;
    *ahead = (nq_lookahead){
        .formula = formula,
        .free_in = NQ_NEW(trials, formula->squares, error),
        .has_queen = NQ_NEW(trials, formula->squares, error),
        .trial_of = NQ_NEW(uint8_t, formula->squares, error),
        .weights = NQ_NEW(uint16_t, formula->squares, error),
        .lines = NQ_NEW(empty_line, formula->lines.count, error),
        .unsorted = NQ_NEW(empty_line, formula->lines.count, error),
        .line_squares = NQ_NEW(int, literals, error),
        .forced = NQ_NEW(int, formula->squares, error),
    };
    if (nq_ok(error))
        return ahead;
    nq_lookahead_free(ahead);
    return NULL;
}

void nq_lookahead_free(nq_lookahead *ahead)
{
    if (!ahead)
        return;
    free(ahead->free_in);
    free(ahead->has_queen);
    free(ahead->trial_of);
    free(ahead->weights);
    free(ahead->lines);
    free(ahead->unsorted);
    free(ahead->line_squares);
    free(ahead->forced);
    free(ahead);
}

static bool is_any(trials set)
{
    uint64_t halves[2];
    memcpy(halves, &set, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

static bool is_certain(trials set)
{
    return set[0] >> NO_ASSUMPTION & 1;
}

static trials all_if(bool condition)
{
    return (trials){0} - (uint16_t)condition;
}

static trials only(int trial)
{
    const trials elements = {0, 1, 2, 3, 4, 5, 6, 7};
    return (trials)(elements == (uint16_t)(trial / TRIALS_PER_ELEMENT)) &
           (uint16_t)(1 << trial % TRIALS_PER_ELEMENT);
}

/* In the order of their lengths, the loops over their squares are also easy to predict. */
static void list_empty_lines(nq_lookahead *ahead)
{
    const nq_pairwise_formula *formula = ahead->formula;
    int starts[LONG_LINE + 2] = {0};
    int *squares = ahead->line_squares;
    int count = 0;
    for (size_t index = 0; index < formula->lines.count; index++) {
        const nq_ints line = formula->lines.items[index];
        int length = 0;
        trials has_queen = {0};
        for (size_t i = 0; i < line.count; i++) {
            squares[length] = line.items[i];
            length += is_certain(ahead->free_in[line.items[i]]);
            has_queen |= ahead->has_queen[line.items[i]];
        }
        if (is_certain(has_queen))
            continue;
        ahead->unsorted[count++] = (empty_line){.squares = squares, .length = length};
        starts[NQ_MIN(length, LONG_LINE) + 1]++;
        squares += length;
    }
    for (int length = 0; length < LONG_LINE; length++)
        starts[length + 1] += starts[length];
    for (int i = 0; i < count; i++)
        ahead->lines[starts[NQ_MIN(ahead->unsorted[i].length, LONG_LINE)]++] = ahead->unsorted[i];
    ahead->lines_end = ahead->lines + count;
}

static inline void place_queen(nq_lookahead *ahead, int square, trials where)
{
    const nq_ints conflicts = ahead->formula->conflicts[square];
    trials *free_in = ahead->free_in;
    ahead->has_queen[square] |= where;
    for (size_t i = 0; i < conflicts.count; i++)
        free_in[conflicts.items[i]] &= ~where;
}

/* The squares of the shortest lines are the likeliest to fail, and the best to split on. */
static void begin_trials(nq_lookahead *ahead)
{
    int trial = NO_ASSUMPTION + 1;
    for (const empty_line *line = ahead->lines; line < ahead->lines_end; line++) {
        for (int i = 0; line->length > 1 && i < line->length; i++) {
            int square = line->squares[i];
            if (trial == TRIALS)
                return;
            if (ahead->trial_of[square] != NO_ASSUMPTION)
                continue;
            ahead->trial_of[square] = (uint8_t)trial;
            ahead->square_of[trial] = square;
            place_queen(ahead, square, only(trial++));
        }
    }
}

/* In the trials `where`, the line has one square left. Returns whether that is news in any. */
static bool place_forced_queens(nq_lookahead *ahead, const empty_line *line, trials where)
{
    /* Which squares those are is a coin toss, so they are gathered without a jump. */
    int count = 0;
    for (int i = 0; i < line->length; i++) {
        int square = line->squares[i];
        ahead->forced[count] = square;
        count += is_any(where & ahead->free_in[square] & ~ahead->has_queen[square]);
    }
    for (int i = 0; i < count; i++)
        place_queen(ahead, ahead->forced[i], where & ahead->free_in[ahead->forced[i]]);
    return count > 0;
}

/* One pass of unit propagation over the lines. Returns whether it has placed a queen. */
static bool sweep(nq_lookahead *ahead)
{
    const trials *free_in = ahead->free_in;
    trials failed = ahead->failed;
    bool has_placed = false;
    for (empty_line *line = ahead->lines; line < ahead->lines_end; line++) {
        trials one_or_more = {0};
        trials two_or_more = {0};
        for (int i = 0; i < line->length; i++) {
            two_or_more |= one_or_more & free_in[line->squares[i]];
            one_or_more |= free_in[line->squares[i]];
        }
        failed |= ~one_or_more;
        trials forced = ~(two_or_more | line->settled | failed);
        if (is_any(forced)) {
            line->settled |= forced;
            has_placed |= place_forced_queens(ahead, line, forced);
        }
    }
    ahead->failed = failed;
    return has_placed;
}

/* A trial that was not begun fails only with NO_ASSUMPTION, so each of these has a square. */
static void rule_out_squares_of(nq_lookahead *ahead, trials failed)
{
    for (int element = 0; element < TRIALS / TRIALS_PER_ELEMENT; element++) {
        for (unsigned bits = failed[element]; bits; bits &= bits - 1) {
            int trial = element * TRIALS_PER_ELEMENT + __builtin_ctz(bits);
            ahead->free_in[ahead->square_of[trial]] = all_if(false);
        }
    }
}

/* Returns false on a conflict that needs no assumption. */
static bool propagate(nq_lookahead *ahead)
{
    for (;;) {
        trials failed_before = ahead->failed;
        bool has_placed = sweep(ahead);
        trials newly_failed = ahead->failed & ~failed_before;
        if (is_certain(newly_failed))
            return false;
        if (!has_placed && !is_any(newly_failed))
            return true;
        rule_out_squares_of(ahead, newly_failed);
    }
}

/* The weight that each trial has ruled out, by its bit and then its element. It may wrap around,
 * which can only spoil the choice of a split. Returns the number of undecided squares. */
static int weigh_trials(nq_lookahead *ahead, trials lost[TRIALS_PER_ELEMENT])
{
    memset(ahead->weights, 0, (size_t)ahead->formula->squares * sizeof *ahead->weights);
    for (const empty_line *line = ahead->lines; line < ahead->lines_end; line++) {
        int length = NQ_MIN(line->length, LONG_LINE);
        for (int i = 0; i < line->length; i++)
            ahead->weights[line->squares[i]] += (uint16_t)(LINE_WEIGHT / (length * length));
    }
    int undecided = 0;
    for (int square = 0; square < ahead->formula->squares; square++) {
        if (ahead->weights[square] == 0)
            continue;
        undecided++;
        trials dead = ~ahead->free_in[square];
#pragma GCC unroll 16
        for (int bit = 0; bit < TRIALS_PER_ELEMENT; bit++)
            lost[bit] += (dead >> bit & 1) * ahead->weights[square];
    }
    return undecided;
}

/* About 2 to the power of -weight / WEIGHT_PER_HALVING, and the same on every platform. */
static uint64_t search_left(unsigned weight)
{
    uint64_t fraction = 2 * WEIGHT_PER_HALVING - weight % WEIGHT_PER_HALVING;
    return (fraction << 32 >> NQ_MIN(weight / WEIGHT_PER_HALVING, 63)) + 1;
}

/* A square that was not tried counts as ruling out nothing. */
static nq_prospect choose_split(nq_lookahead *ahead)
{
    trials lost[TRIALS_PER_ELEMENT] = {0};
    nq_prospect prospect = {.undecided = weigh_trials(ahead, lost)};
    uint64_t least = UINT64_MAX;
    for (const empty_line *line = ahead->lines; line < ahead->lines_end; line++) {
        uint64_t sum = 0;
        uint64_t most = 0;
        int roomiest = 0;
        for (int i = 0; i < line->length && sum < least; i++) {
            int trial = ahead->trial_of[line->squares[i]];
            uint64_t left =
                search_left(lost[trial % TRIALS_PER_ELEMENT][trial / TRIALS_PER_ELEMENT]);
            sum += left;
            roomiest = left > most ? line->squares[i] : roomiest;
            most = NQ_MAX(most, left);
        }
        if (sum < least) {
            least = sum;
            prospect.split = roomiest;
            prospect.share = (double)most / (double)sum;
        }
    }
    return prospect;
}

bool nq_lookahead_prune(nq_lookahead *ahead, bool *is_free, nq_prospect *prospect)
{
    int squares = ahead->formula->squares;
    for (int square = 0; square < squares; square++) {
        ahead->free_in[square] = all_if(is_free[square]);
        ahead->has_queen[square] = all_if(false);
        ahead->trial_of[square] = NO_ASSUMPTION;
    }
    ahead->failed = all_if(false);
    list_empty_lines(ahead);
    begin_trials(ahead);
    if (!propagate(ahead))
        return false;

    list_empty_lines(ahead);
    *prospect = choose_split(ahead);
    for (int square = 0; square < squares; square++)
        is_free[square] = is_certain(ahead->free_in[square]);
    return true;
}
