# Somebody else's project. scripts/check-install builds a copy of it outside the checkout.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)
enable_testing()

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(nqueens GIT_REPOSITORY ${GIT_URL} GIT_TAG ${GIT_TAG})
  FetchContent_MakeAvailable(nqueens)
else()
  find_package(nqueens 1.0 REQUIRED COMPONENTS ${COMPONENTS})
endif()

# A likely name for such a program, which must not clash with a target of ours.
add_executable(nqueens eight.c)
target_link_libraries(nqueens PRIVATE nqueens::nqueens)

if(TARGET nqueens::nqueens_static)
  add_executable(static eight.c)
  target_link_libraries(static PRIVATE nqueens::nqueens_static)
endif()
