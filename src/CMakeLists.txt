# A layer is a folder, and takes every file in it. scripts/check-layers says who may include whom.
function(nq_layer_sources variable)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

include_directories(. ../include)

nq_layer_sources(base_sources base)
add_library(nq_base OBJECT ${base_sources})
target_link_libraries(nq_base PRIVATE ${NQ_DEPENDENCIES})

nq_layer_sources(core_sources board cnf amo sat format encode search engine api)
if(NQ_X86_KERNELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  # Only these files may use the instructions; search/kernel.c asks the processor first.
  set_source_files_properties(search/kernel.c PROPERTIES COMPILE_DEFINITIONS NQ_X86_KERNELS)
  set_source_files_properties(search/kernel_avx2.c PROPERTIES
    COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt")
  set_source_files_properties(search/kernel_avx512.c PROPERTIES
    COMPILE_OPTIONS "-mavx512f;-mbmi;-mpopcnt")
else()
  list(FILTER core_sources EXCLUDE REGEX "kernel_avx")
endif()
add_library(nq_core OBJECT ${core_sources})
target_link_libraries(nq_core PRIVATE ${NQ_DEPENDENCIES})
target_compile_definitions(nq_core PRIVATE NQ_VERSION="${PROJECT_VERSION}")

add_library(nqueens_static STATIC $<TARGET_OBJECTS:nq_base> $<TARGET_OBJECTS:nq_core>)
add_library(nqueens_shared SHARED $<TARGET_OBJECTS:nq_base> $<TARGET_OBJECTS:nq_core>)
foreach(library nqueens_static nqueens_shared)
  target_include_directories(${library} INTERFACE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${library} PRIVATE ${NQ_DEPENDENCIES})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME nqueens
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(nqueens_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(nqueens::nqueens ALIAS nqueens_shared)

# Linked statically, so the program runs from anywhere and shares one copy of `base`.
nq_layer_sources(cli_sources cli)
add_executable(nqueens ${cli_sources})
target_link_libraries(nqueens PRIVATE nqueens_static Threads::Threads)
set_target_properties(nqueens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
