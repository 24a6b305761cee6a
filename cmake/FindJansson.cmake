include(${CMAKE_CURRENT_LIST_DIR}/PlainLibrary.cmake)
nq_find_plain_library(Jansson jansson libjansson-dev)
