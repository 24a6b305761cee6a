# The Python package. pip installs it through pyproject.toml. Any other build puts it together in
# BUILD/python, from links to the sources, so that PYTHONPATH=build/python imports it.
if(NOT SKBUILD)
  # The system's own comes first, as that is the one with the system's pytest.
  find_program(Python_EXECUTABLE python3 HINTS /usr/bin)
  find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
else()
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
endif()
if(NOT Python_FOUND)
  message(STATUS "Python 3.10 or later was not found with its headers, so the package is not built")
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/nqueens)
file(GLOB sources CONFIGURE_DEPENDS extension/*.c)
Python_add_library(nqueens_python MODULE ${sources})
target_link_libraries(nqueens_python PRIVATE nqueens_static Threads::Threads)
target_compile_definitions(nqueens_python PRIVATE Py_LIMITED_API=0x030A0000)
set_target_properties(nqueens_python PROPERTIES
  OUTPUT_NAME _core SUFFIX .abi3.so LIBRARY_OUTPUT_DIRECTORY ${package})
add_dependencies(nqueens_python nqueens)

if(SKBUILD)
  install(TARGETS nqueens_python LIBRARY DESTINATION nqueens)
  install(TARGETS nqueens RUNTIME DESTINATION nqueens/bin)
  # scripts/wheel copies those libraries into the wheel.
  foreach(carried IN LISTS NQ_CARRIED_PACKAGES)
    install(FILES /usr/share/doc/${carried}/copyright
      DESTINATION ${SKBUILD_METADATA_DIR}/licenses/${carried})
  endforeach()
  return()
endif()

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/nqueens
  nqueens/*.py nqueens/*.pyi nqueens/py.typed nqueens/bin/*)
file(MAKE_DIRECTORY ${package}/bin)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/nqueens/${file} ${package}/${file} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_BINARY_DIR}/nqueens ${package}/bin/nqueens SYMBOLIC)

if(NQ_TESTS)
  add_test(NAME python_package WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${Python_EXECUTABLE} -B -m pytest -q)
  set_tests_properties(python_package PROPERTIES
    TIMEOUT 900 ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()
