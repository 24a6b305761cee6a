include(PlainLibrary)
nq_find_plain_library(Jansson jansson.h jansson libjansson-dev)
