#include "base/decimal.h"

/* Each digit is one byte of a hexadecimal constant, so the preprocessor can paste them together. */
#define UNITS(first)                                                                               \
    0x00##first, 0x01##first, 0x02##first, 0x03##first, 0x04##first, 0x05##first, 0x06##first,     \
        0x07##first, 0x08##first, 0x09##first
#define TENS(first)                                                                                \
    UNITS(00##first), UNITS(01##first), UNITS(02##first), UNITS(03##first), UNITS(04##first),      \
        UNITS(05##first), UNITS(06##first), UNITS(07##first), UNITS(08##first), UNITS(09##first)
#define HUNDREDS(first)                                                                            \
    TENS(00##first), TENS(01##first), TENS(02##first), TENS(03##first), TENS(04##first),           \
        TENS(05##first), TENS(06##first), TENS(07##first), TENS(08##first), TENS(09##first)

const uint32_t nq_four_digits[10000] = {
    HUNDREDS(00), HUNDREDS(01), HUNDREDS(02), HUNDREDS(03), HUNDREDS(04),
    HUNDREDS(05), HUNDREDS(06), HUNDREDS(07), HUNDREDS(08), HUNDREDS(09),
};
