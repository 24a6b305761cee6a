#include "base/ranges.h"

#include "base/number.h"
#include "base/text.h"

bool nq_scan_range(const char **text, nq_range *range)
{
    *range = (nq_range){.step = 1};
    if (!nq_scan_unsigned(text, &range->first))
        return false;
    range->last = range->first;
    if (!nq_starts_with(*text, ".."))
        return true;
    *text += strlen("..");
    if (!nq_scan_unsigned(text, &range->last))
        return false;
    if (**text != ':')
        return true;
    ++*text;
    return nq_scan_unsigned(text, &range->step) && range->step > 0;
}

static bool add_range(nq_numbers *numbers, const char *text, int length, nq_error *error)
{
    const char *rest = text + strspn(text, " ");
    nq_range range;
    if (!nq_scan_range(&rest, &range) || rest != text + length)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "a range is like 4..12 or 100..1000:100, not '%.*s'",
                       length, text);
    if (range.first > range.last)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the range %.*s is empty; put the smaller number first", length, text);
    uint64_t steps = (range.last - range.first) / range.step;
    if (steps >= NQ_LONGEST_LIST - numbers->count)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the range %.*s is too large, as a list is limited to %d numbers; give it a "
                       "step, as in 100..1000:100",
                       length, text, NQ_LONGEST_LIST);
    for (uint64_t i = 0; i <= steps; i++)
        if (!NQ_PUSH(numbers, range.first + i * range.step, error))
            return false;
    return true;
}

bool nq_parse_numbers(nq_numbers *numbers, const char *list, nq_error *error)
{
    do {
        size_t length = strcspn(list, ",");
        if (!add_range(numbers, list, (int)length, error))
            return false;
        list += length;
    } while (*list++ == ',');
    return true;
}

uint64_t nq_largest_number(const nq_numbers *numbers)
{
    uint64_t largest = 0;
    for (size_t i = 0; i < numbers->count; i++)
        largest = NQ_MAX(largest, numbers->items[i]);
    return largest;
}
