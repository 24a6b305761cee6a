cmake_minimum_required(VERSION 3.21)
project(nqueens VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "N-Queens as SAT, cross-checked by backtracking")

option(NQ_TESTS "Build the tests and examples, where cmocka is found" ${PROJECT_IS_TOP_LEVEL})
option(NQ_BENCH "Build the baselines that bench/run measures against" OFF)
option(NQ_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(NQ_X86_KERNELS "Build the AVX2 and AVX-512 kernels on x86-64" ON)
option(NQ_MPI "Build nqueens-mpi, where MPI is found" ${PROJECT_IS_TOP_LEVEL})
option(NQ_WERROR "Treat warnings as errors" OFF)
set(NQ_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")
set(NQ_DATA_DIR "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
  "Public test data; tests that need it are skipped without it")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CompilerSettings)
include(Embed)

find_package(PicoSAT REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(Jansson REQUIRED)
set(NQ_DEPENDENCIES PicoSAT::PicoSAT Threads::Threads ZLIB::ZLIB LibLZMA::LibLZMA Jansson::Jansson)

if(NQ_MPI)
  find_package(MPI COMPONENTS C)
endif()

add_subdirectory(src)

if(NQ_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
if(NQ_TESTS OR NQ_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(NQ_BENCH)
  add_subdirectory(bench)
endif()
