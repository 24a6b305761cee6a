#include "board/region_names.h"

static bool is_letter(int mark)
{
    return (mark >= 'A' && mark <= 'Z') || (mark >= 'a' && mark <= 'z');
}

nq_region_names nq_name_regions(const nq_rules *rules, int n)
{
    bool are_characters = true;
    bool are_numbers = true;
    for (int region = 0; region < n; region++) {
        int mark = rules->region_marks[region];
        are_characters = are_characters && (is_letter(mark) || (mark >= 0 && mark <= 9));
        are_numbers = are_numbers && mark >= 0 && mark <= n;
    }
    if (are_characters)
        return NQ_NAMED_BY_CHARACTERS;
    return are_numbers ? NQ_NAMED_BY_NUMBERS : NQ_NAMED_IN_ORDER;
}

nq_number_text nq_region_name(const nq_rules *rules, nq_region_names names, int region)
{
    int mark = names == NQ_NAMED_IN_ORDER ? region + 1 : rules->region_marks[region];
    if (names == NQ_NAMED_BY_CHARACTERS && is_letter(mark))
        return (nq_number_text){{(char)mark}};
    return nq_format_count((unsigned)mark);
}
