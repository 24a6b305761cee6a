#include "lab/compare/numbers.h"

#include "lab/compare/text.h"

static bool skip(const char **text, const char *mark)
{
    bool is_there = compare_starts_with(*text, mark);
    if (is_there)
        *text += strlen(mark);
    return is_there;
}

static bool add_range(compare_numbers *numbers, const char *range, int length, nq_error *error)
{
    const char *rest = range + strspn(range, " ");
    uint64_t first = 0;
    uint64_t step = 1;
    bool ok = nq_scan_unsigned(&rest, &first);
    uint64_t last = first;
    if (ok && skip(&rest, ".."))
        ok =
            nq_scan_unsigned(&rest, &last) && (!skip(&rest, ":") || nq_scan_unsigned(&rest, &step));
    if (!ok || rest != range + length || step == 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "a range is like 4..12 or 100..1000:100, not '%.*s'",
                       length, range);
    if (first > last)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the range %.*s is empty; put the smaller number first", length, range);
    if ((last - first) / step >= COMPARE_MOST_INSTANCES - numbers->count)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the range %.*s is too large, as a comparison is limited to %d instances; "
                       "give it a step, as in 100..1000:100",
                       length, range, COMPARE_MOST_INSTANCES);
    for (uint64_t i = 0; ok && i <= (last - first) / step; i++)
        ok = NQ_PUSH(numbers, first + i * step, error);
    return ok;
}

bool compare_add_numbers(compare_numbers *numbers, const char *list, nq_error *error)
{
    do {
        size_t length = strcspn(list, ",");
        if (!add_range(numbers, list, (int)length, error))
            return false;
        list += length;
    } while (skip(&list, ","));
    return true;
}

uint64_t compare_largest(const compare_numbers *numbers)
{
    uint64_t largest = 0;
    for (size_t i = 0; i < numbers->count; i++)
        largest = NQ_MAX(largest, numbers->items[i]);
    return largest;
}
