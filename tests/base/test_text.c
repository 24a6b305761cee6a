#include "base/decimal.h"
#include "base/io/command.h"
#include "base/io/writer.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "support/support.h"

static void assert_formats(int32_t number)
{
    char text[16];
    *nq_store_decimal(text, number) = '\0';
    assert_string_equal(text, text_of("%d", number));
}

TEST(decimals_match_printf)
{
    for (int64_t power = 1; power < INT32_MAX; power *= 10)
        for (int offset = -1; offset <= 1; offset++)
            assert_formats((int32_t)(offset - power)), assert_formats((int32_t)(power + offset));
    nq_random random = {1};
    for (int i = 0; i < 200000; i++)
        assert_formats((int32_t)nq_random_next(&random) >> i % 31);
    assert_formats(INT32_MIN);
}

TEST(counts_are_exact_past_64_bits)
{
    assert_string_equal(nq_format_count(0).text, "0");
    assert_string_equal(nq_format_count(234907967154122528).text, "234907967154122528");
    assert_string_equal(nq_format_count(~(nq_uint128)0).text,
                        "340282366920938463463374607431768211455");
}

TEST(numbers_are_taken_whole_or_not_at_all)
{
    uint64_t value = 0;
    assert_true(nq_parse_unsigned("18446744073709551615", &value) && value == UINT64_MAX);
    const char *bad[] = {"", "-3", "+3", "8.5", "8 ", "1e3", "18446744073709551616"};
    for (size_t i = 0; i < NQ_LENGTH(bad); i++)
        assert_false(nq_parse_unsigned(bad[i], &value));

    assert_true(nq_parse_bytes("1.5G", &value) && value == 1610612736);
    assert_true(nq_parse_bytes("2mib", &value) && value == 2097152);
    assert_false(nq_parse_bytes("G", &value) || nq_parse_bytes("1X", &value) ||
                 nq_parse_bytes("99E", &value));

    double seconds = 0;
    assert_true(nq_parse_seconds("1.5m", &seconds) && seconds == 90);
    assert_false(nq_parse_seconds("nan", &seconds) || nq_parse_seconds("-1", &seconds));
}

/* The first outputs for seed 0 in the generator's published reference code. */
TEST(random_numbers_are_splitmix64)
{
    nq_random random = {0};
    assert_int_equal(nq_random_next(&random), 0xe220a8397b1dcdaf);
    assert_int_equal(nq_random_next(&random), 0x6e789e6aa1b965f4);
}

TEST(a_mistyped_name_gets_the_nearest)
{
    static const nq_label names[] = {{"product", ""}, {"pairwise", ""}, {NULL, NULL}};
    const char *cases[][2] = {{"prodcut", "did you mean 'product'"},
                              {"pair", "did you mean 'pairwise'"},
                              {"zebra", "choose from product, pairwise"}};
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        nq_error error = {0};
        size_t index = 0;
        assert_false(nq_find_name(nq_label_in_array, names, "name", cases[i][0], &index, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(commands_split_at_blanks_and_honour_quotes)
{
    nq_command command = {0};
    nq_error error = {0};
    assert_true(nq_command_split(&command, " a 'b  c'\t\"d\\\"e\" f\\ g '' '$(h)'", &error));
    const char *words[] = {"a", "b  c", "d\"e", "f g", "", "$(h)"};
    assert_int_equal(command.count, NQ_LENGTH(words));
    for (size_t i = 0; i < NQ_LENGTH(words); i++)
        assert_string_equal(command.items[i], words[i]);
    assert_false(nq_command_split(&command, "a 'b", &error));
    nq_command_release(&command);
}

TEST(numbers_in_names_are_ordered_by_value)
{
    static const char *const names[] = {"", "a", "a01", "a1", "a1.9", "a1.10", "a9", "a10", "ab"};
    for (size_t i = 0; i < NQ_LENGTH(names); i++) {
        assert_int_equal(nq_compare_naturally(names[i], names[i]), 0);
        for (size_t j = i + 1; j < NQ_LENGTH(names); j++) {
            assert_true(nq_compare_naturally(names[i], names[j]) < 0);
            assert_true(nq_compare_naturally(names[j], names[i]) > 0);
        }
    }
}

TEST(searches_stay_within_their_bytes)
{
    const char *text = "aabAab";
    assert_ptr_equal(nq_find_bytes(text, 6, "ab", 2), text + 1);
    assert_null(nq_find_bytes(text, 2, "ab", 2));
    assert_ptr_equal(nq_find_ignoring_case(text, "BA"), text + 2);
    assert_null(nq_find_ignoring_case(text, "bb"));
}

TEST(a_writer_to_memory_holds_text_of_any_length)
{
    nq_error error = {0};
    nq_writer text = {.error = &error};
    assert_string_equal(nq_writer_text(&text), "");
    nq_put_format(&text, "%*d", 3 * NQ_WRITER_CAPACITY, 7);
    nq_put_char(&text, '!');
    assert_int_equal(nq_writer_length(&text), 3 * NQ_WRITER_CAPACITY + 1);
    assert_true(nq_ends_with(nq_writer_text(&text), " 7!"));
    nq_writer_cut(&text, 1);
    nq_put_number(&text, -12);
    assert_string_equal(nq_writer_text(&text), " -12");
    nq_writer_release(&text);
}

RUN_TESTS(T(numbers_in_names_are_ordered_by_value), T(searches_stay_within_their_bytes),
          T(a_writer_to_memory_holds_text_of_any_length), T(decimals_match_printf),
          T(counts_are_exact_past_64_bits), T(numbers_are_taken_whole_or_not_at_all),
          T(random_numbers_are_splitmix64), T(a_mistyped_name_gets_the_nearest),
          T(commands_split_at_blanks_and_honour_quotes))
