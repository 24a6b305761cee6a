include(PlainLibrary)
nq_find_plain_library(PicoSAT picosat/picosat.h picosat picosat)
