#include "solve/count/symmetric.h"

#include "solve/count/free_list.h"
#include "solve/count/tuning.h"

typedef struct search {
    nq_free_board board;
    int symmetry;
    nq_budget *budget;
    nq_error *error;
    uint64_t work;
} search;

/* How many queens she is with her images; 0 unless all are in the list from her on, and at peace.
 */
static int count_images(const search *s, nq_free_list list, size_t index)
{
    const nq_position *queen = list.items + index;
    int count = 1;
    for (nq_position image = *queen; (image = nq_image_of(&s->board, s->symmetry, image)) != *queen;
         count++)
        if (s->board.attacks[image - *queen] ||
            !bsearch(&image, queen, list.count - index, sizeof image, nq_compare_ints))
            return 0;
    return count;
}

static uint64_t count_fixed(search *s, nq_free_list list, int queens, nq_position *room)
{
    if (queens == 0)
        return 1;
    s->work += list.count;
    if (s->work >= SQUARES_PER_CHECK && nq_budget_check(s->budget, s->error))
        s->work = 0;

    uint64_t count = 0;
    size_t end = nq_possible_firsts(&s->board, list, queens);
    for (size_t i = 0; i < end && nq_ok(s->error); i++) {
        int images = count_images(s, list, i);
        count += images == queens;
        if (images == 0 || images >= queens)
            continue;
        nq_position queen = list.items[i];
        nq_free_list rest = nq_spared_by(&s->board, queen, list, i + 1, room);
        for (int placed = 1; placed < images; placed++) {
            queen = nq_image_of(&s->board, s->symmetry, queen);
            rest = nq_spared_by(&s->board, queen, rest, 0, room);
        }
        count += count_fixed(s, rest, queens - images, room + rest.count);
    }
    return count;
}

bool nq_count_classes(const nq_instance *instance, nq_uint128 *count, nq_budget *budget,
                      nq_error *error)
{
    if (*count == 0)
        return true;
    search s = {.budget = budget, .error = error};
    nq_position *room = nq_free_board_init(&s.board, instance, error)
                            ? NQ_NEW(nq_position, nq_room_to_search(&s.board), error)
                            : NULL;
    for (s.symmetry = 1; room && s.symmetry < NQ_SYMMETRIES; s.symmetry++)
        if (nq_group_has(s.board.group, s.symmetry))
            *count += count_fixed(&s, s.board.free, s.board.queens, room);
    if (room)
        *count /= (unsigned)__builtin_popcount(s.board.group);
    free(room);
    nq_free_board_release(&s.board);
    return nq_ok(error);
}
