/* The scripts that users run, on a mock of a Mac that has CMake and no Homebrew packages. */
#include "support/shell.h"

#define MAC                                                                                        \
    "mkdir bin; mock() { printf '#!/bin/sh\\n%s\\n' \"$2\" > bin/$1; chmod +x bin/$1; }; "         \
    "mock uname 'echo Darwin'; mock brew false; mock cmake true; "                                 \
    "export PATH=$PWD/bin:$PATH NQ_BUILD_DIR=$PWD/build; "

TEST(what_was_skipped_is_listed_after_a_failure_too)
{
    const outcome *o = shell(MAC "mock ctest 'echo one needs two >> $NQ_SKIP_LOG; exit 8'; "
                                 "\"$SOURCE/scripts/test\"");
    assert_int_equal(o->status, 8);
    assert_contains(o->out, "1 one needs two\n");
}

TEST(the_slow_tests_are_left_out_unless_all_are_wanted)
{
    expect(MAC "mock ctest 'echo $* >> calls'; \"$SOURCE/scripts/test\" > log; "
               "\"$SOURCE/scripts/test\" --all > log; grep -n -o 'exclude slow' calls",
           0, "1:exclude slow\n", NULL);
}

TEST(a_mac_is_told_the_packages_of_homebrew)
{
    expect(MAC "mock cmake false; \"$SOURCE/scripts/run\" 8", 2, "",
           "brew install cmake xz jansson");
}

RUN_TESTS(T(what_was_skipped_is_listed_after_a_failure_too),
          T(the_slow_tests_are_left_out_unless_all_are_wanted),
          T(a_mac_is_told_the_packages_of_homebrew))
