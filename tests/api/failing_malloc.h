/* Stands in for malloc in the whole process: in PicoSAT, zlib, liblzma and the C library too. */
#pragma once

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_long allocations_left; /* before one fails */
static atomic_bool is_failing;       /* whether to count at all */
static atomic_bool keeps_failing;    /* after the first */

#ifdef NQ_SANITIZED
pid_t gettid(void); /* glibc's, like the allocator below */
#endif

/* A sanitizer allocates while it starts, before instrumented code may run. */
#define UNWATCHED __attribute__((no_sanitize("address", "thread", "undefined")))
#define EXPORTED __attribute__((visibility("default"))) UNWATCHED

UNWATCHED static bool may_allocate(void)
{
#ifdef NQ_SANITIZED
    if (is_failing && gettid() != getpid()) /* It aborts if it cannot set up a new thread. */
        return true;
#endif
    long left = is_failing ? allocations_left-- : 1;
    if (left > 0 || (left < 0 && !keeps_failing))
        return true;
    errno = ENOMEM;
    return false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
__attribute__((weak)) void *__interceptor_malloc(size_t size);
__attribute__((weak)) void *__interceptor_calloc(size_t count, size_t size);
__attribute__((weak)) void *__interceptor_realloc(void *memory, size_t size);
#define REAL(name) (__interceptor_##name ? __interceptor_##name : __libc_##name)

EXPORTED void *malloc(size_t size)
{
    return may_allocate() ? REAL(malloc)(size) : NULL;
}

EXPORTED void *calloc(size_t count, size_t size)
{
    return may_allocate() ? REAL(calloc)(count, size) : NULL;
}

EXPORTED void *realloc(void *memory, size_t size)
{
    return may_allocate() ? REAL(realloc)(memory, size) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
