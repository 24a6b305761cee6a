#include "board/fields.h"

#include "base/number.h"

#include <assert.h>
#include <ctype.h>

/* clang-format off */
const nq_field nq_fields[NQ_FIELD_COUNT] = {
    [NQ_FIELD_TOROIDAL]   = {"toroidal",   "toroidal",   "toroidal",   NQ_SHAPE_SWITCH,    true},
    [NQ_FIELD_LEAPS]      = {"leaps",      "leap",       "leap",       NQ_SHAPE_PAIRS,     false},
    [NQ_FIELD_REGIONS]    = {"regions",    "regions",    NULL,         NQ_SHAPE_GRID,      false},
    [NQ_FIELD_PLACE]      = {"place",      "place",      "queens",     NQ_SHAPE_GOAL,      false},
    [NQ_FIELD_DOMINATING] = {"dominating", "dominating", "dominating", NQ_SHAPE_SWITCH,    false},
    [NQ_FIELD_QUEENS]     = {"queens",     "queen",      "place",      NQ_SHAPE_SQUARES,   true},
    [NQ_FIELD_BLOCKED]    = {"blocked",    "blocked",    "block",      NQ_SHAPE_SQUARES,   true},
    [NQ_FIELD_EXCLUDED]   = {"excluded",   "excluded",   NULL,         NQ_SHAPE_DIAGONALS, true},
};
/* clang-format on */

static bool found(nq_field_value *value, int first, int second)
{
    *value = (nq_field_value){first, second};
    return true;
}

bool nq_field_value_at(nq_field_id field, const nq_position *position, size_t index,
                       nq_field_value *value)
{
    const nq_instance *givens = &position->givens;
    const nq_rules *rules = &givens->rules;
    const nq_leap *leaps = rules->leaps.items;
    const nq_square *blocked = givens->blocked.items;
    const nq_diagonal *excluded = givens->excluded.items;
    switch (field) {
    case NQ_FIELD_TOROIDAL:
        return index == 0 && rules->toroidal && found(value, 1, 0);
    case NQ_FIELD_LEAPS:
        return index < rules->leaps.count &&
               found(value, leaps[index].shorter, leaps[index].longer);
    case NQ_FIELD_REGIONS:
        return rules->regions && index < (size_t)position->n * (size_t)position->n &&
               found(value, rules->regions[index] + 1, 0);
    case NQ_FIELD_PLACE:
        return index == 0 && !nq_fills_every_row(rules) &&
               found(value, nq_queens_to_place(rules, position->n), 0);
    case NQ_FIELD_DOMINATING:
        return index == 0 && rules->dominating && found(value, 1, 0);
    case NQ_FIELD_QUEENS:
        return index < position->queens && found(value, nq_queen_at(position, index).row + 1,
                                                 nq_queen_at(position, index).column + 1);
    case NQ_FIELD_BLOCKED:
        return index < givens->blocked.count &&
               found(value, blocked[index].row + 1, blocked[index].column + 1);
    case NQ_FIELD_EXCLUDED:
        return index < givens->excluded.count &&
               found(value, (int)excluded[index].slope, excluded[index].index + 1);
    case NQ_FIELD_COUNT:
        break;
    }
    return false;
}

void nq_put_field_value(nq_writer *writer, nq_field_id field, nq_field_value value)
{
    nq_field_shape shape = nq_fields[field].shape;
    if (shape == NQ_SHAPE_SWITCH)
        nq_put(writer, "on");
    else if (shape == NQ_SHAPE_GOAL && value.first < 0)
        nq_put(writer, value.first == NQ_MOST_QUEENS ? "max" : "min");
    else if (shape == NQ_SHAPE_GOAL || shape == NQ_SHAPE_GRID)
        nq_put_number(writer, value.first);
    else if (shape == NQ_SHAPE_DIAGONALS)
        nq_put_format(writer, "%s %d", nq_slope_name((nq_slope)value.first), value.second);
    else
        nq_put_format(writer, "%d %d", value.first, value.second);
}

/* The words of a value. After something that is not what was expected, `is_wrong` stays set. */
typedef struct scan {
    const char *rest;
    bool is_wrong;
} scan;

static bool take_word(scan *s, const char *word)
{
    bool is_there = strncmp(s->rest, word, strlen(word)) == 0;
    if (is_there)
        s->rest += strlen(word);
    return is_there;
}

static int take_number(scan *s)
{
    uint64_t number = 0;
    s->rest += strspn(s->rest, " ");
    s->is_wrong |= !nq_scan_unsigned(&s->rest, &number) || number > INT32_MAX;
    return s->is_wrong ? 0 : (int)number;
}

static nq_field_value take_pair(scan *s)
{
    int first = take_number(s);
    take_word(s, ",");
    return (nq_field_value){first, take_number(s)};
}

/* In "b4", the letters are the file, and ranks count from the bottom. */
static nq_field_value take_square(scan *s, int n)
{
    if (!isalpha((unsigned char)*s->rest))
        return take_pair(s);
    int file = 0;
    for (; isalpha((unsigned char)*s->rest) && file < INT32_MAX / 27; s->rest++)
        file = file * 26 + tolower((unsigned char)*s->rest) - 'a' + 1;
    return (nq_field_value){n + 1 - take_number(s), file};
}

static nq_field_value take_value(scan *s, nq_field_shape shape, int n)
{
    nq_field_value value = {0, 0};
    if (shape == NQ_SHAPE_SWITCH) {
        value.first = take_word(s, "on");
        s->is_wrong = !value.first && !take_word(s, "off");
    } else if (shape == NQ_SHAPE_GOAL && take_word(s, "max")) {
        value.first = NQ_MOST_QUEENS;
    } else if (shape == NQ_SHAPE_GOAL) {
        value.first = take_word(s, "min") ? NQ_FEWEST_QUEENS : take_number(s);
    } else if (shape == NQ_SHAPE_DIAGONALS) {
        value.first = take_word(s, "rising") ? NQ_RISING : NQ_FALLING;
        s->is_wrong = value.first == NQ_FALLING && !take_word(s, "falling");
        value.second = take_number(s);
        s->is_wrong |= value.second < 1 || value.second >= 2 * n;
    } else {
        value = shape == NQ_SHAPE_SQUARES ? take_square(s, n) : take_pair(s);
    }
    return value;
}

bool nq_field_add(nq_field_id field, nq_instance *instance, const char *name, const char *words,
                  nq_error *error)
{
    static const char *const expected[] = {
        [NQ_SHAPE_SWITCH] = "on or off",
        [NQ_SHAPE_GOAL] = "a number of queens, max or min",
        [NQ_SHAPE_PAIRS] = "two distances, such as 1,2",
        [NQ_SHAPE_SQUARES] = "row,column such as 5,2 or a chess square such as b4",
        [NQ_SHAPE_DIAGONALS] = "rising or falling, and a number from 1 to 2N - 1",
    };
    nq_field_shape shape = nq_fields[field].shape;
    assert(shape != NQ_SHAPE_GRID);
    int n = instance->n;
    scan s = {.rest = words};
    nq_field_value v = take_value(&s, shape, n);
    if (s.is_wrong || *s.rest)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "%s takes %s, not '%s'", name, expected[shape],
                       words);
    bool is_off_board = NQ_MIN(v.first, v.second) < 1 || NQ_MAX(v.first, v.second) > n;
    if (shape == NQ_SHAPE_SQUARES && is_off_board)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "%s %s is off the board, whose rows and columns run from 1 to %d", name,
                       words, n);

    switch (field) {
    case NQ_FIELD_LEAPS:
        return nq_rules_add_leap(&instance->rules, v.first, v.second, error);
    case NQ_FIELD_PLACE:
        return nq_rules_set_goal(&instance->rules, n, v.first, error);
    case NQ_FIELD_QUEENS:
        return nq_instance_add_queen(instance, v.first - 1, v.second - 1, error);
    case NQ_FIELD_BLOCKED:
        return nq_instance_add_blocked(instance, v.first - 1, v.second - 1, error);
    case NQ_FIELD_EXCLUDED:
        return nq_instance_add_excluded(instance, (nq_slope)v.first, v.second - 1, error);
    case NQ_FIELD_TOROIDAL:
        instance->rules.toroidal = v.first;
        return true;
    default:
        assert(field == NQ_FIELD_DOMINATING);
        instance->rules.dominating = v.first;
        return true;
    }
}
