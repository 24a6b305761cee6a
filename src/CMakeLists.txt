# Takes every file in and below the folders. scripts/check-layers says who may include whom.
function(nq_sources variable)
  set(sources)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE folder_sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(APPEND sources ${folder_sources})
    nq_embed_text(sources ${folder})
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

include_directories(. ../include)

nq_sources(base_sources base)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT NQ_PLAIN_POSIX)
  list(FILTER base_sources EXCLUDE REGEX "/os/posix\\.c$")
  add_library(nq_plain_posix OBJECT EXCLUDE_FROM_ALL base/os/posix.c) # for clang-tidy
else()
  list(FILTER base_sources EXCLUDE REGEX "/os/linux\\.c$")
endif()
set_source_files_properties(base/text.c base/os/system.c base/os/linux.c PROPERTIES
  COMPILE_OPTIONS "-U_XOPEN_SOURCE;-D_GNU_SOURCE")
add_library(nq_base OBJECT ${base_sources})
target_link_libraries(nq_base PRIVATE ${NQ_DEPENDENCIES})

nq_sources(core_sources logic board solve lab/audit lab/evidence lab/trace api)
if(NQ_X86_KERNELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  # Only these files may use the instructions; their callers ask the processor first.
  set_source_files_properties(solve/count/kernel.c solve/search/mrv_lanes.c PROPERTIES
    COMPILE_DEFINITIONS NQ_X86_KERNELS)
  file(GLOB_RECURSE avx2_sources CONFIGURE_DEPENDS *_avx2.c)
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt")
  set_source_files_properties(solve/count/kernel_avx512.c PROPERTIES
    COMPILE_OPTIONS "-mavx512f;-mbmi;-mpopcnt")
  set_source_files_properties(solve/count/colour/kernel_avx512.c PROPERTIES
    COMPILE_OPTIONS "-mavx512bw;-mavx512bitalg;-mavx512vbmi;-mavx512vnni;-mbmi;-mpopcnt")
else()
  list(FILTER core_sources EXCLUDE REGEX "_avx[0-9]+\\.c$")
endif()
add_library(nq_core OBJECT ${core_sources})
target_link_libraries(nq_core PRIVATE ${NQ_DEPENDENCIES})
target_compile_definitions(nq_core PRIVATE NQ_VERSION="${PROJECT_VERSION}")

add_library(nqueens_static STATIC $<TARGET_OBJECTS:nq_base> $<TARGET_OBJECTS:nq_core>)
add_library(nqueens_shared SHARED $<TARGET_OBJECTS:nq_base> $<TARGET_OBJECTS:nq_core>)
add_library(nqueens::nqueens_static ALIAS nqueens_static)
add_library(nqueens::nqueens ALIAS nqueens_shared)
foreach(library nqueens_static nqueens_shared)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE ${NQ_DEPENDENCIES})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME nqueens
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map)
if(NOT APPLE)
  target_link_options(nqueens_shared PRIVATE LINKER:--version-script=${exports})
endif()
set_target_properties(nqueens_shared PROPERTIES EXPORT_NAME nqueens LINK_DEPENDS ${exports}
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

if(NOT NQ_PROGRAMS)
  return()
endif()

# Linked statically, so the programs run from anywhere and share one copy of `base`.
nq_sources(cli_sources lab/compare lab/report programs/cli)
list(FILTER cli_sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(nq_cli STATIC ${cli_sources})
target_link_libraries(nq_cli PUBLIC nqueens_static Threads::Threads Jansson::Jansson m)

add_executable(nqueens programs/cli/main.c)
target_link_libraries(nqueens PRIVATE nq_cli)
set_target_properties(nqueens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

nq_sources(mpi_sources programs/mpi)
if(NQ_MPI AND MPI_C_FOUND AND mpi_sources)
  add_executable(nqueens-mpi ${mpi_sources})
  target_link_libraries(nqueens-mpi PRIVATE nq_cli MPI::MPI_C)
  set_target_properties(nqueens-mpi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

# The man page and the completion are templates, filled in from the program's tables.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  nq_sources(manual_sources programs/manual)
  add_executable(nq_fill_template ${manual_sources})
  target_link_libraries(nq_fill_template PRIVATE nq_cli)
  foreach(name nqueens.1 nqueens.bash)
    set(template ${CMAKE_CURRENT_SOURCE_DIR}/programs/manual/${name}.in)
    add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${name} DEPENDS nq_fill_template ${template}
      COMMAND nq_fill_template ${template} ${PROJECT_BINARY_DIR}/${name} VERBATIM)
  endforeach()
  add_custom_target(nq_manual ALL
    DEPENDS ${PROJECT_BINARY_DIR}/nqueens.1 ${PROJECT_BINARY_DIR}/nqueens.bash)
endif()
