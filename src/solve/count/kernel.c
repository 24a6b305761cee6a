#include "solve/count/kernel.h"

extern const nq_kernel nq_kernel_portable, nq_kernel_avx2, nq_kernel_avx512, nq_kernel_early_avx512;

const nq_kernel *nq_kernel_at(size_t index)
{
    const nq_kernel *usable[3];
    size_t count = 0;
#ifdef NQ_X86_KERNELS
    bool has_scalar_extensions = __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi");
    bool has_byte_extensions =
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512bitalg") &&
        __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vnni");
    if (has_scalar_extensions && __builtin_cpu_supports("avx512f"))
        usable[count++] = has_byte_extensions ? &nq_kernel_avx512 : &nq_kernel_early_avx512;
    if (has_scalar_extensions && __builtin_cpu_supports("avx2"))
        usable[count++] = &nq_kernel_avx2;
#endif
    usable[count++] = &nq_kernel_portable;
    return index < count ? usable[index] : NULL;
}
