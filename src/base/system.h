/* What the machine offers this process. */
#pragma once

#include <stdint.h>

/* Seconds on a clock that never jumps. */
double nq_now(void);

int nq_available_cores(void);

/* The least of the physical memory, the resource limits and the control group's limit. */
uint64_t nq_available_memory(void);
