#include "base/text.h"

#include "base/number.h"

/* Every system has these three, but strict POSIX hides them from the other files. */

const void *nq_find_bytes(const void *bytes, size_t size, const void *part, size_t part_size)
{
    return memmem(bytes, size, part, part_size);
}

const char *nq_find_ignoring_case(const char *text, const char *part)
{
    return strcasestr(text, part);
}

char *nq_next_field(char **rest, const char *separators)
{
    return strsep(rest, separators);
}

/* Moves both past the numbers that they start with. */
static int compare_numbers(const char **left, const char **right)
{
    const char *a = *left + strspn(*left, "0");
    const char *b = *right + strspn(*right, "0");
    size_t a_length = strspn(a, "0123456789");
    size_t b_length = strspn(b, "0123456789");
    *left = a + a_length;
    *right = b + b_length;
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    return memcmp(a, b, a_length);
}

int nq_compare_naturally(const char *left, const char *right)
{
    const char *a = left;
    const char *b = right;
    while (*a || *b) {
        int order = 0;
        if (nq_is_digit(*a) && nq_is_digit(*b))
            order = compare_numbers(&a, &b);
        else
            order = (unsigned char)*a++ - (unsigned char)*b++;
        if (order != 0)
            return order;
    }
    return strcmp(left, right); /* They differ in leading zeros at most. */
}
