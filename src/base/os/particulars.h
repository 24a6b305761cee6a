/* What linux.c and posix.c tell system.c. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What the system allows this process, beyond resource limits. UINT64_MAX is no limit. */
uint64_t nq_os_core_limit(void);
uint64_t nq_os_memory_limit(void);

bool nq_os_processor_model(char *name, size_t size);
