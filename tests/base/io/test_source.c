/* Compression and UTF-16, as the usual tools write them. */
#include "support/shell.h"

#define SHOW " | nqueens show - --format list"

TEST(utf16_is_read_in_either_byte_order)
{
    static const char *const encodings[] = {"UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < NQ_LENGTH(encodings); i++)
        expect(text_of("(printf '\\xef\\xbb\\xbf'; printf '%%%% %%s\\n' {1..20000}𝄞; "
                       " printf '.♛..\\n...♛\\n♛...\\n..♛.') | "
                       "iconv -f UTF-8 -t %s" SHOW,
                       encodings[i]),
               0, "2 4 1 3\n", NULL);
    expect_error("echo 2 4 1 3 | iconv -t UTF-16LE" SHOW, "with a byte-order mark");
    expect_error("printf '\\xff\\xfe1\\0002'" SHOW, "UTF-16 text is cut off");
    expect_error("printf '\\xff\\xfe1\\0\\0\\xdc1\\0'" SHOW, "or damaged");
}

TEST(gzip_may_be_padded_with_zeros)
{
    expect("(echo 2 4 1 3 | gzip; head -c 100000 /dev/zero)" SHOW, 0, "2 4 1 3\n", NULL);
    assert_int_equal(shell("(echo 2 4 1 3 | gzip; printf '\\0\\0rest')" SHOW)->status, 2);
}

TEST(the_limit_on_an_xz_dictionary_is_the_memory_limit)
{
    need_program("xz");
#define LARGE_DICTIONARY "echo 2 4 1 3 | xz --lzma2=dict=300M,mf=hc3"
    expect(LARGE_DICTIONARY SHOW " --memory 500M", 0, "2 4 1 3\n", NULL);
    expect_error("echo 2 4 1 3 | xz" SHOW " --memory 4M", "raise --memory");
}

RUN_TESTS(T(utf16_is_read_in_either_byte_order), T(gzip_may_be_padded_with_zeros),
          T(the_limit_on_an_xz_dictionary_is_the_memory_limit))
