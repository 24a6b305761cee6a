/* What the machine offers this process. */
#pragma once

#include <pthread.h>
#include <stddef.h>
#include <stdint.h>

/* Seconds on a clock that never jumps. */
double nq_now(void);

/* As pthread_cond_wait, but for no longer than this. */
void nq_wait_at_most(pthread_cond_t *condition, pthread_mutex_t *lock, double seconds);

/* Processor time that the calling thread has used. */
double nq_thread_seconds(void);

/* Processor time of the programs that this one has started and waited for. */
double nq_children_seconds(void);

/* The processor's model, or failing that its architecture. */
void nq_processor_name(char *name, size_t size);

/* What counts against RLIMIT_DATA at present; 0 where the system does not say. */
uint64_t nq_data_bytes(void);

/* Those that it may run on, or fewer if its control group has a quota. */
int nq_available_cores(void);

/* The least of the physical memory, the resource limits and the control group's limit. */
uint64_t nq_available_memory(void);
