#include "programs/cli/numbers.h"

#include "base/number.h"

#include <inttypes.h>
#include <string.h>

bool cli_parse_number(cli *c, nq_option_id flag, uint64_t least, uint64_t most, uint64_t *number)
{
    const char *text = cli_value(c, flag);
    return !text || (nq_parse_unsigned(text, number) && *number >= least && *number <= most) ||
           CLI_FAIL(c, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    nq_option_of(flag)->as_typed, least, most, text);
}

bool cli_parse_numbers(cli *c, nq_option_id flag, compare_numbers *numbers)
{
    for (size_t i = 0; i < c->flags.count && nq_ok(&c->error); i++)
        if (c->flags.items[i].option == flag &&
            !compare_add_numbers(numbers, c->flags.items[i].value, &c->error))
            nq_error_prefix(&c->error, "%s", nq_option_of(flag)->as_typed);
    return nq_ok(&c->error);
}
