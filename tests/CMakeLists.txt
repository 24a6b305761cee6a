include(PlainLibrary)
nq_find_plain_library(cmocka cmocka libcmocka-dev)
if(NOT cmocka_FOUND)
  message(STATUS "cmocka was not found, so the tests are not built, and ctest fails")
  add_test(NAME cmocka_is_missing
    COMMAND sh -c "echo 'No test was built. Install cmocka (libcmocka-dev).'; exit 1")
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(nq_test_support STATIC ${support_sources})
target_include_directories(nq_test_support PUBLIC . ../src)
target_link_libraries(nq_test_support PUBLIC nq_cli cmocka::cmocka)
target_compile_definitions(nq_test_support PRIVATE
  NQ_BUILD_DIR="${PROJECT_BINARY_DIR}" NQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PUBLIC NQ_DATA_DIR="${NQ_DATA_DIR}")
if(NQ_SANITIZE)
  target_compile_definitions(nq_test_support PUBLIC NQ_SANITIZED)
endif()

# A sanitizer's usual status, 1, is also the program's "no solution".
set(sanitizer_options ASAN_OPTIONS=exitcode=86:allocator_may_return_null=1 UBSAN_OPTIONS=exitcode=86
  TSAN_OPTIONS=exitcode=86:allocator_may_return_null=1:halt_on_error=1)

# Tests of what runs on threads: `ctest -L threads` runs those that `threaded_tests` builds.
set(threaded_topics "_(pool|counters|join|jobs|sat_listing|conquer|mrv_lanes|balance|checkpoints?)$")
add_custom_target(threaded_tests)

# Only `scripts/test --all` runs these, and the tests that call skip_among_core_tests. The rest
# should take 100 s of processor time at most, and have a test for every folder.
set(slow_tests api_allocation api_long_input cli_checkpoints cli_external_solvers cli_other_solvers
  cli_output cli_public_data cli_trace compare_replay compare_sweeps evidence_other_provers
  manual_pages report_page report_simulation strategy_fold strategy_sat_listing strategy_sat_solving)

# tests/WING/FOLDER/test_TOPIC.c is the test FOLDER_TOPIC.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS test_*.c)
include(CheckSymbolExists)
check_symbol_exists(__GLIBC__ stdlib.h NQ_HAS_GLIBC)
if(NOT NQ_HAS_GLIBC) # This test stands in for glibc's allocator.
  list(FILTER sources EXCLUDE REGEX "/api/test_allocation\\.c$")
endif()
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.c" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE nq_test_support)
  add_dependencies(${name} nqueens)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES
    TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT "NQ_TEST=${name};${sanitizer_options}")

  if(name MATCHES "(^|_)mpi(_|$)" AND TARGET nqueens-mpi)
    add_dependencies(${name} nqueens-mpi)
    # MPI itself leaks.
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
  elseif(name MATCHES "^manual_" AND TARGET nq_manual)
    add_dependencies(${name} nq_manual)
  elseif(name MATCHES "${threaded_topics}")
    add_dependencies(threaded_tests ${name})
    set_tests_properties(${name} PROPERTIES LABELS threads)
  endif()
  if(name IN_LIST slow_tests)
    set_property(TEST ${name} APPEND PROPERTY LABELS slow)
  endif()
endforeach()

add_dependencies(release_symbols nqueens_shared)

# scripts/check-install builds this as another project. Here it gets the warnings and clang-tidy.
add_library(release_consumer OBJECT release/consumer/eight.c)
target_link_libraries(release_consumer PRIVATE nqueens::nqueens)

# An IPASIR library for the tests, made from Debian's static CaDiCaL. Without it they are skipped.
find_library(NQ_CADICAL_ARCHIVE libcadical.a)
find_program(NQ_CXX_LINKER NAMES c++ g++ clang++)
set(ipasir_library ${PROJECT_BINARY_DIR}/libipasir-cadical.so)
if(NQ_CADICAL_ARCHIVE AND NQ_CXX_LINKER AND NOT APPLE)
  add_custom_command(OUTPUT ${ipasir_library} DEPENDS ${NQ_CADICAL_ARCHIVE} VERBATIM
    COMMAND ${NQ_CXX_LINKER} -shared -o ${ipasir_library}
      -Wl,--whole-archive ${NQ_CADICAL_ARCHIVE} -Wl,--no-whole-archive)
  add_custom_target(ipasir_cadical DEPENDS ${ipasir_library})
  add_dependencies(nq_test_support ipasir_cadical)
endif()
target_compile_definitions(nq_test_support PUBLIC NQ_IPASIR_LIBRARY="${ipasir_library}")
