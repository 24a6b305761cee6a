#include "base/text.h"

#include "base/number.h"

#include <strings.h>

const void *nq_find_bytes(const void *bytes, size_t size, const void *part, size_t part_size)
{
    const char *start = bytes;
    if (part_size == 0)
        return start;
    while (size >= part_size) {
        const char *place = memchr(start, *(const char *)part, size - part_size + 1);
        if (!place || memcmp(place, part, part_size) == 0)
            return place;
        size -= (size_t)(place + 1 - start);
        start = place + 1;
    }
    return NULL;
}

const char *nq_find_ignoring_case(const char *text, const char *part)
{
    size_t length = strlen(part);
    for (; strncasecmp(text, part, length) != 0; text++)
        if (!*text)
            return NULL;
    return text;
}

char *nq_next_field(char **rest, const char *separators)
{
    char *field = *rest;
    if (!field)
        return NULL;
    char *end = field + strcspn(field, separators);
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return field;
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
