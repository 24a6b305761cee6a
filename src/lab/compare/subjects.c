#include "lab/compare/subjects.h"

#include "board/write/write.h"

#include <assert.h>

void compare_subjects_release(compare_subjects *subjects)
{
    for (size_t i = 0; i < subjects->count; i++)
        nq_instance_release(&subjects->items[i].instance);
    free(subjects->items);
    *subjects = (compare_subjects){0};
}

bool compare_has_room(size_t instances, nq_error *error)
{
    return instances < COMPARE_MOST_INSTANCES ||
           NQ_FAIL(error, NQ_ERROR_LIMIT, "a comparison is limited to %d instances",
                   COMPARE_MOST_INSTANCES);
}

/* The hash is of the JSON form, which sorts the givens. Stored results have it with the lowest
 * schema that can state the rules. */
static compare_hash hash_of_instance(const nq_instance *instance, bool fundamental, nq_error *error)
{
    static const char start[] = "{\"schema\": ";
    nq_writer text = {.error = error};
    nq_sheet sheet = {.writer = &text, .format = nq_board_format_of_name("instance.json")};
    if (nq_sheet_add_instance(&sheet, instance, error) && nq_ok(error)) {
        assert(nq_starts_with(text.buffer, start));
        bool has_later_rules = nq_rules_in_use(&instance->rules) & ~(unsigned)NQ_RULE_TORUS;
        text.buffer[strlen(start)] = has_later_rules ? '2' : '1';
    }
    nq_put(&text, fundamental ? "fundamental" : "");
    compare_hash hash = compare_hash_of(nq_writer_text(&text));
    nq_sheet_release(&sheet);
    nq_writer_release(&text);
    return hash;
}

bool compare_add_subject(compare_subjects *subjects, compare_results *results,
                         compare_instance entry, compare_subject subject, nq_error *error)
{
    const nq_instance *given = &subject.instance;
    /* A sample's name says how to make it, and that gives the same instance in every release. */
    compare_hash hash = given->n > 0 ? hash_of_instance(given, subjects->fundamental, error)
                                     : compare_hash_of(entry.name);
    entry.hash = hash.digits;
    size_t index = 0;
    if (!compare_has_room(subjects->count, error) ||
        !compare_enter_instance(results, entry, &index, error))
        return false;
    if (index < subjects->count)
        return true;

    if (!NQ_PUSH(subjects, ((compare_subject){.recipe = subject.recipe}), error))
        return false;
    if (given->n == 0)
        return true;
    subjects->has_fewer_queens |= !nq_fills_every_row(&given->rules);
    return nq_instance_copy(&subjects->items[index].instance, given, error);
}
