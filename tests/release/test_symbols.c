/* What the libraries add to the name space of a program that links them. */
#include "support/shell.h"

#define LIBRARY "\"$(dirname \"$(command -v nqueens)\")\"/libnqueens"

TEST(the_shared_library_exports_the_header_and_nothing_else)
{
    expect("sed 's|/\\*.*||' \"$SOURCE/include/nqueens/nqueens.h\" | "
           "sed -nE 's/^[a-z].*[ *](nq_[a-z0-9_]+)\\(.*/\\1@@NQUEENS_1/p' | sort > declared && "
           "nm -D --defined-only --with-symbol-versions " LIBRARY ".so | "
           "awk '$2 != \"A\" { print $3 }' | sort > exported && "
           "diff declared exported && grep -x nq_solve@@NQUEENS_1 exported",
           0, "nq_solve@@NQUEENS_1\n", NULL);
}

TEST(every_public_function_is_named_in_a_test)
{
    expect("grep -rhoE 'nq_[a-z0-9_]+' --include='*.[ch]' \"$SOURCE/tests\" | sort -u > named && "
           "nm -D --defined-only " LIBRARY ".so | grep -oE 'nq_[a-z0-9_]+' | sort > exported && "
           "comm -23 exported named",
           0, "", NULL);
}

TEST(the_soname_has_the_major_version)
{
    expect("objdump -p " LIBRARY ".so | awk '$1 == \"SONAME\" { print $2 }'", 0,
           "libnqueens.so.1\n", NULL);
    assert_memory_equal(nq_version(), "1.", 2);
}

/* Names that start with two underscores are the compiler's. */
TEST(every_global_of_the_static_library_has_the_prefix)
{
    expect("nm -g --defined-only " LIBRARY ".a | "
           "awk 'NF == 3 && ($3 !~ /^(nq_|__)/ || $3 == \"nq_solve\") { print $3 }'",
           0, "nq_solve\n", NULL);
}

RUN_TESTS(T(the_shared_library_exports_the_header_and_nothing_else),
          T(every_public_function_is_named_in_a_test), T(the_soname_has_the_major_version),
          T(every_global_of_the_static_library_has_the_prefix))
